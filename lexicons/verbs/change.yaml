# Rising, falling, causing and hurrying.
version: 1
pos: verb
produce: false
scales:
  - id: verb.burden-rises
    unfavorable: [soar, {word: skyrocket, intensity: 3}, rocket, spiral, explode, {word: surge, intensity: 1},
      {word: leap, intensity: 1}]
    neutral: [rise, increase]
    subject: [$heads.burden]
    frames: [none, "prep:to", "prep:by", "prep:from", "prep:in"]
  - id: verb.rise
    unfavorable: [balloon, mushroom, {word: swell, intensity: 1}, {word: spike, intensity: 1}, shoot up]
    neutral: [rise, increase]
    favorable: [{word: soar, not_subject: [$heads.burden]},
      {word: skyrocket, intensity: 3, not_subject: [$heads.burden]}, {word: rocket, not_subject: [$heads.burden]},
      {word: surge, intensity: 1, not_subject: [$heads.burden]},
      {word: leap, intensity: 1, not_subject: [$heads.burden]}]
    subject: [$heads.measure]
    frames: [none, "prep:to", "prep:by", "prep:from", "prep:in"]
    examples:
      - {text: Sales skyrocketed in March., neutralize: Sales rose in March.}
    counterexamples: [The eagle soared over the lake.]
  - id: verb.fall
    unfavorable: [plummet, plunge, tumble, {word: nosedive, intensity: 3}, {word: crater, intensity: 3},
      {word: tank, not_subject: [bill]},
      {word: nose-dive, intensity: 3}, {word: slump, intensity: 1}, {word: dive, intensity: 1}]
    neutral: [fall, drop]
    subject: [$heads.measure]
    frames: [none, "prep:to", "prep:by", "prep:from", "prep:in"]
    examples:
      - {text: Profits plummeted in June., neutralize: Profits fell in June.}
    counterexamples: [The bus plunged into a ravine.]
  - id: verb.burden-rises-by
    unfavorable: [soar, {word: skyrocket, intensity: 3}, rocket, {word: surge, intensity: 1},
      {word: leap, intensity: 1}]
    neutral: [rise, increase]
    subject: [$heads.burden]
    with: [percent, "%", cent, point]
  - id: verb.rise-by
    unfavorable: [balloon, {word: spike, intensity: 1}, shoot up]
    neutral: [rise, increase]
    favorable: [{word: soar, not_subject: [$heads.burden]},
      {word: skyrocket, intensity: 3, not_subject: [$heads.burden]}, {word: rocket, not_subject: [$heads.burden]},
      {word: surge, intensity: 1, not_subject: [$heads.burden]},
      {word: leap, intensity: 1, not_subject: [$heads.burden]}]
    subject: [$heads.measure]
    with: [percent, "%", cent, point]
  - id: verb.fall-by
    unfavorable: [plummet, plunge, tumble, {word: nosedive, intensity: 3}, {word: crater, intensity: 3}, tank,
      {word: slump, intensity: 1}, {word: dive, intensity: 1}]
    neutral: [fall, drop]
    subject: [$heads.measure]
    with: [percent, "%", cent, point]
  - id: verb.decline
    unfavorable: [{word: dwindle, intensity: 1}, shrivel, wither]
    neutral: [decline]
    subject: [$heads.measure]
    frames: [none, "prep:to", "prep:in"]
  - id: verb.increase
    unfavorable: [ratchet up, crank up, dial up]
    neutral: [{word: increase, reversible: true}]
    favorable: [{word: bolster, with: [production, output, spending, funding, capacity, sale, revenue, investment]},
      beef up, {word: boost, intensity: 1, produce: true, fits: [production, output, funding, capacity, investment, sale]},
      {word: ramp up, intensity: 1}, {word: step up, intensity: 1}]
    with: [production, output, spending, funding, security, pressure, effort, capacity, sale, revenue, investment,
      presence, patrol, support]
  - id: verb.cause-reaction
    unfavorable: [{word: ignite, produce: true, fits: [$fit.outcry]}, unleash, whip up, stir up, touch off, {word: set off, intensity: 1},
      {word: spark, intensity: 1, produce: true, fits: [$fit.outcry]}, {word: provoke, intensity: 1}, {word: trigger, intensity: 1, not_with: [process, procedure, mechanism, negotiation]},
      {word: fan, intensity: 1, with: [controversy, debate]}, kindle, spawn]
    neutral: [{word: prompt, reversible: true, not_with: [tension, hatred, trouble]}, {word: cause, reversible: true, not_with: [criticism, debate, discussion, question, call]}]
    with: [$heads.reaction, $noun.conflict, alarm, panic, confusion, question, doubt, condemnation, $noun.effort,
      $noun.change, evacuation, call]
  - id: verb.increase-tension
    unfavorable: [{word: stoke, rewrite: false}, inflame, fan, {word: fuel, intensity: 1}, add fuel to]
    neutral: [increase, heighten]
    with: [tension, fear, anger, concern, division, resentment, anxiety, speculation, inflation]
  - id: verb.anger
    unfavorable: [{word: enrage, intensity: 3}, infuriate, incense, rile, rile up]
    neutral: [anger]
    not_with: [$adj.literal]
  - id: verb.annoy
    unfavorable: [irk, rankle, nettle, vex]
    neutral: [annoy]
    with: [$heads.actor]
  - id: verb.surprise
    unfavorable: [{word: stun, not_subject: [$noun.person, police, officer]}, astound,
      {word: flabbergast, intensity: 3}, blindside, dumbfound]
    neutral: [surprise]
    with: [observer, analyst, expert, investor, market, world, audience, fan]
  - id: verb.impress
    neutral: [impress]
    favorable: [wow, dazzle, captivate, {word: mesmerize, intensity: 3}, {word: enthrall, intensity: 3}, electrify]
    with: [audience, crowd, fan, critic, judge, visitor, viewer, spectator]
  - id: verb.affect
    unfavorable: [plague, bedevil, beset, {word: dog, rewrite: false}, blight,
      {word: rock, intensity: 1, subject: [scandal, crisis, controversy]}]
    neutral: [affect]
    with: [$noun.organization, $noun.plan, $noun.product, $noun.effort, industry, project]
    bears_on: object
  - id: verb.damage-standing
    unfavorable: [tarnish, sully, besmirch, stain, taint, {word: shred, intensity: 3}, {word: shatter, intensity: 3},
      tar]
    neutral: [damage, harm]
    with: [reputation, image, credibility, legacy, standing]
  - id: verb.hurt-trade
    unfavorable: [batter, hammer, pummel, {word: ravage, intensity: 3}, {word: wreak havoc on, intensity: 3}, clobber,
      wallop, {word: roil, intensity: 1}]
    neutral: [hurt, affect]
    with: [economy, market, industry, sector, business, sale, profit, stock, share, currency, retailer, exporter]
  - id: verb.break-record
    neutral: [break]
    favorable: [shatter, smash, {word: obliterate, intensity: 3}, demolish]
    with: [record]
  - id: verb.exceed
    neutral: [exceed]
    favorable: [eclipse, blow past, smash, crush, trounce, sail past, soar past, surge past, shatter,
      {word: outstrip, intensity: 1}]
    with: [expectation, forecast, estimate, target, goal, threshold, mark, total, seat, limit]
  - id: verb.hurry-to
    unfavorable: [scramble, scurry]
    neutral: [rush, hurry]
    favorable: [{word: race, intensity: 1}]
    frames: [infinitive]
    subject: [$heads.actor]
  - id: verb.go-to
    unfavorable: [flock, swarm, {word: stampede, intensity: 3}, throng]
    neutral: [go]
    frames: ["prep:to"]
    subject: [$noun.person]
    rewrite: false
  - id: verb.travel-to
    unfavorable: [jet, jet off, swan off]
    neutral: [travel, fly]
    frames: ["prep:to"]
    subject: [$heads.actor]
  - id: verb.remain
    unfavorable: [languish, {word: fester, intensity: 3}]
    neutral: [remain]
    frames: ["prep:in"]
    rewrite: false
  - id: verb.involve
    unfavorable: [embroil, {word: mire, not_near: [debt, poverty, recession, gridlock]}, ensnare, entangle]
    neutral: [involve]
    frames: [object+in]
    with: [$heads.actor]
    bears_on: object
  - id: verb.fill
    unfavorable: [{word: riddle, not_with: [$noun.body, $noun.object, $noun.person]},
      {word: litter, with: [$noun.document]}, {word: pepper, rewrite: false, with: [$noun.document, $noun.statement]}]
    neutral: [fill]
    frames: [object+with]
    with: [$noun.document, $noun.statement, $noun.plan]
  - id: verb.continue
    unfavorable: [drag on, grind on, rumble on, limp on, rage on]
    neutral: [continue]
    frames: [none, "prep:for", "prep:into", "prep:until"]
    subject: [$noun.conflict, $noun.event, talk, negotiation, case, trial, war, process]
  - id: verb.mishandle
    unfavorable: [botch, bungle, fumble, flub, muff, make a mess of, make a hash of]
    neutral: [mishandle]
    with: [$noun.plan, $noun.action, $noun.effort, case, investigation, rollout, launch, handling, job]
  - id: verb.fail
    unfavorable: [flop, fizzle, fizzle out, fall flat, {word: bomb, subject: [film, movie, show, album]},
      {word: implode, intensity: 3}]
    neutral: [fail]
    frames: [none]
    subject: [$noun.plan, $noun.effort, $noun.artwork, $noun.product, talk, deal]
  - id: verb.arrest
    unfavorable: [nab, collar, bust]
    neutral: [arrest]
    with: [suspect, man, woman, thief, driver, dealer]
    subject: [police, officer, agent, detective, authority]
  - id: verb.leave
    unfavorable: [{word: flounce out of, intensity: 3}, {word: storm out of, rewrite: false},
      {word: bail out of, with: [deal, agreement]}, {word: bolt from, with: [party, coalition]}]
    neutral: [leave]
    subject: [$heads.actor]
  - id: verb.show-quality
    unfavorable: [{word: reek of, intensity: 3}, smack of]
    neutral: [suggest]
    not_subject: [$noun.person, $noun.object, $noun.place]
    with: [desperation, hypocrisy, arrogance, favoritism, opportunism, politics]
  - id: verb.face
    unfavorable: [reel from]
    neutral: [suffer from]
    subject: [$heads.actor]
