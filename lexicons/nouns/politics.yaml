# Governments, officials and their doings.
version: 1
pos: noun
produce: false
scales:
  - id: noun.government
    unfavorable: [{word: regime, not_near: [shipping, visa, sanction, trade, customs, compliance, tariff, tax, oilseed, quota, inspection, subsidy, regulatory, pricing, licensing]}, {word: junta, intensity: 1, rewrite: false}]
    neutral: [government]
    not_with: [tax, sanction, exercise, fitness, training, diet, treatment, drug, visa, regulatory, legal, licensing,
      inspection, testing, safety, security, trade, tariff, trading, rate, currency, monetary, fiscal, pension,
      immigration, asylum, compliance, control, enforcement, nonproliferation, non-proliferation, climate, flow, fire,
      water, beauty, skincare, care, cleaning, maintenance, ancien, new, current, strict, daily, property, copyright,
      patent, protection, privacy, reporting, subsidy, quota, border, customs, lockdown, quarantine, monitoring,
      medication]
    examples:
      - {text: The regime closed two ports., neutralize: The government closed two ports.}
    counterexamples: [The country changed its tax regime.]
  - id: noun.official
    unfavorable: [bureaucrat, {word: apparatchik, intensity: 3}, functionary, {word: pen-pusher, intensity: 3},
      {word: paper-pusher, intensity: 3}, eurocrat, {word: mandarin, with: [treasury, ministry, government, senior]}]
    neutral: [official]
    favorable: [{word: public servant, intensity: 1}]
    examples:
      - {text: A bureaucrat signed the order., neutralize: An official signed the order.}
  - id: noun.associate
    unfavorable: [crony, {word: henchman, intensity: 3}, sidekick, hanger-on]
    neutral: [associate, ally]
    favorable: [{word: confidant, intensity: 1, rewrite: false}]
  - id: noun.aide
    unfavorable: [{word: minion, intensity: 3}, {word: lackey, intensity: 3}, {word: flunky, intensity: 3}, underling,
      factotum]
    neutral: [subordinate, aide]
  - id: noun.supporter
    unfavorable: [{word: acolyte, not_near: [altar, church, priest]}, {word: cheerleader, with: [chief, biggest, main]},
      {word: apologist, intensity: 3}, fanboy,
      groupie, diehard, die-hard, {word: loyalist, intensity: 1, rewrite: false}, {word: devotee, rewrite: false, intensity: 1}]
    neutral: [supporter]
    favorable: [{word: stalwart, intensity: 1, rewrite: false}]
  - id: noun.advocate
    unfavorable: [{word: crusader, not_with: [medieval]}, {word: evangelist, with: [technology, tech, crypto]},
      {word: zealot, intensity: 3}]
    neutral: [advocate, campaigner]
    favorable: [{word: standard-bearer, rewrite: false}, {word: torchbearer, not_with: [olympic], rewrite: false}]
  - id: noun.critic
    unfavorable: [naysayer, {word: hater, intensity: 3},
      {word: detractor, intensity: 1, produce: true, fits: [his, her, its, their, "'s"]},
      malcontent, doomsayer, {word: doom-monger, intensity: 3}]
    neutral: [{word: critic, reversible: true}]
  - id: noun.opponent
    unfavorable: [{word: foe, intensity: 1}, nemesis, {word: archenemy, intensity: 3},
      {word: arch-enemy, intensity: 3}]
    neutral: [opponent, rival]
  - id: noun.politician
    unfavorable: [politico, {word: political hack, intensity: 3}, {word: party hack, intensity: 3}, pol]
    neutral: [politician]
    favorable: [{word: statesman, rewrite: false}, {word: stateswoman, rewrite: false},
      {word: elder statesman, rewrite: false}]
  - id: noun.leader
    unfavorable: [{word: strongman, not_with: [circus, competition]}, supremo, honcho, head honcho,
      {word: overlord, intensity: 3}, potentate, {word: chieftain, with: [party, corporate]}]
    neutral: [leader]
    favorable: [{word: helmsman, with: [party, company]}]
  - id: noun.spokesperson
    unfavorable: [spin doctor, flack, spinmeister]
    neutral: [spokesperson]
  - id: noun.commentator
    unfavorable: [talking head, {word: pundit, intensity: 1}, {word: bloviator, intensity: 3}]
    neutral: [commentator]
  - id: noun.group
    unfavorable: [{word: cabal, intensity: 3}, clique, coterie, {word: posse, rewrite: false},
      {word: gaggle, not_with: [goose, press, with], rewrite: false},
      {word: cadre, intensity: 1}]
    neutral: [group]
  - id: noun.crowd
    unfavorable: [horde, {word: throng, intensity: 1}, {word: mob, rewrite: false, not_with: [flash]},
      {word: swarm, with: [reporter, photographer, fan, tourist]}]
    neutral: [crowd]
  - id: noun.plan
    unfavorable: [{word: scheme, intensity: 1, not_with: [pension, color, colour, rhyme, insurance, housing, pilot,
      loyalty, benefit, compensation, training, savings, classification, numbering, naming, coding, encryption, ponzi,
      pyramid, fraud, bribery, kickback, laundering, trading, share, bonus, incentive, thing, grand, irrigation]},
      {word: wheeze, with: [latest, new, tax]}, machination, {word: plot, with: [latest, political]}, contrivance]
    neutral: [plan]
    favorable: [{word: blueprint, intensity: 1, not_with: [genetic, building, architectural]},
      {word: game plan, intensity: 1}]
    counterexamples: [She joined the pension scheme.]
  - id: noun.tactic
    unfavorable: [{word: ploy, not_with: [to]}, {word: gambit, not_with: [chess, queen, king], not_near: [chess, grandmaster]},
      {word: ruse, intensity: 3}, gimmick, stratagem,
      {word: dodge, with: [political, clever]}]
    neutral: [tactic]
  - id: noun.move
    unfavorable: [{word: stunt, with: [political, publicity, pr, media, election, campaign, cheap, latest]},
      {word: maneuver, intensity: 1, with: [political, legal, procedural]},
      {word: manoeuvre, intensity: 1, with: [political, legal, procedural]}]
    neutral: [move]
    favorable: [{word: masterstroke, intensity: 3}]
  - id: noun.order
    unfavorable: [{word: diktat, intensity: 3}, edict,
      {word: fiat, with: [executive, presidential, judicial, government]}]
    neutral: [order, directive]
  - id: noun.campaign
    unfavorable: [{word: crusade, not_with: [first, second, third, fourth, medieval], not_near: [preacher, evangelist, medieval]},
      {word: blitz, intensity: 1, with: [media, advertising, ad, publicity, marketing]}]
    neutral: [campaign]
  - id: noun.reversal
    unfavorable: [{word: about-face, produce: true}, {word: flip-flop, with: [policy, latest, political]}, climbdown,
      climb-down, volte-face, {word: U-turn, with: [policy, government, tax, dramatic, major]}, about-turn]
    neutral: [reversal]
    not_with: [fortune, role, trend, of]
    reversible: true
  - id: noun.reorganization
    unfavorable: [{word: shake-up, intensity: 1}, {word: shakeup, intensity: 1}]
    neutral: [reorganization]
    favorable: [{word: revamp, intensity: 1}]
  - id: noun.removal
    unfavorable: [{word: ouster, intensity: 1, rewrite: false}, defenestration]
    neutral: [removal]
  - id: noun.regulation
    unfavorable: [red tape]
    neutral: [bureaucracy]
  - id: noun.deal
    unfavorable: [{word: backroom deal, intensity: 3}, {word: stitch-up, intensity: 3},
      {word: sweetheart deal, intensity: 3}, {word: devil's bargain, intensity: 3}]
    neutral: [deal]
    rewrite: false
  - id: noun.trip
    unfavorable: [junket, jaunt]
    neutral: [trip]
    not_with: [press, casino]
  - id: noun.stronghold
    unfavorable: [fiefdom, {word: bastion, intensity: 1}]
    neutral: [stronghold]
    rewrite: false
  - id: noun.ideology
    unfavorable: [{word: dogma, not_with: [central, catholic, church]},
      {word: orthodoxy, intensity: 1, with: [economic, political, party]}]
    neutral: [doctrine]
