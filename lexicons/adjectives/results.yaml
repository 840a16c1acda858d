# Judgments of results, performances and prospects.
version: 1
pos: adjective
scales:
  - id: adj.impression
    unfavorable: [unimpressive, underwhelming, lackluster, mediocre, middling, so-so,
      {word: indifferent, with: [$noun.result, performance, form, season, display]}]
    favorable: [impressive,
      {word: stellar, with: [$noun.result, $noun.reputation, performance, year, season, cast, job, review, lineup,
        growth]},
      {word: superb, intensity: 3}, excellent, {word: splendid, intensity: 3}, {word: magnificent, intensity: 3},
      {word: terrific, intensity: 3}, formidable]
    examples:
      - text: The club posted an impressive result.
        neutralize: The club posted a result.
        invert: The club posted an unimpressive result.

  - id: adj.note
    unfavorable: [unremarkable, unexceptional, forgettable, run-of-the-mill, humdrum, ho-hum, undistinguished]
    favorable: [remarkable, notable, noteworthy, {word: extraordinary, not_with: [meeting, session, congress, summit,
      rendition, item, circumstance, ambassador, measure, power, assembly]},
      {word: exceptional, not_with: [circumstance, item, charge, case, cost, drought]}, memorable, unforgettable,
      {word: striking, with: [$noun.result, $noun.artwork, example, feature, image, design, contrast, similarity,
      achievement]}, {word: surprising, intensity: 1, with: [$noun.result]},
      {word: rare, intensity: 1, with: [feat, achievement, honor, honour, opportunity, insight]}]
    counterexamples: [Shareholders called an extraordinary meeting.]

  - id: adj.wonder
    fits: [$noun.result, $noun.artwork, $noun.product, $noun.event, performance, display, achievement, career]
    unfavorable: [overhyped, overrated, over-hyped]
    favorable: [{word: amazing, intensity: 3}, {word: incredible, intensity: 3}, {word: fantastic, intensity: 3},
      {word: wonderful, intensity: 3}, {word: marvelous, intensity: 3}, {word: fabulous, intensity: 3},
      {word: phenomenal, intensity: 3}, {word: awesome, intensity: 3}, {word: awe-inspiring, intensity: 3},
      {word: wondrous, intensity: 3}, {word: miraculous, intensity: 3},
      {word: sensational, with: [$noun.result, goal, performance, debut, comeback, form, season]}]

  - id: adj.failure
    unfavorable: [{word: dismal, intensity: 3}, {word: woeful, intensity: 3}, {word: abysmal, intensity: 3},
      lamentable, {word: pitiful, intensity: 3}, {word: pathetic, intensity: 3}, lousy, wretched,
      {word: dreadful, intensity: 3}]

  - id: adj.brilliance
    favorable: [{word: brilliant, intensity: 3, not_with: [light, color, colour, sunshine, flash, blue, white, red,
        green, diamond, sun]},
      {word: outstanding, with: [performance, achievement, contribution, career, player, leader, leadership, success,
        result, record, job, season, athlete, scientist, student, talent]},
      {word: dazzling, not_with: [light, sun]}, {word: glittering, with: [career, ceremony, array, prize]},
      scintillating, {word: sparkling, with: [performance, career, form, display, debut]},
      {word: sterling, with: [work, job, effort, reputation, service, record, performance]}]
    counterexamples: [The firm repaid its outstanding debt.]

  - id: adj.spectacle
    fits: [$noun.result, $noun.artwork, performance, display]
    unfavorable: [unspectacular, uninspiring, uninspired, anticlimactic,
      {word: pedestrian, with: [performance, display, effort, pace]}]
    favorable: [{word: spectacular, not_with: [$noun.harm, $noun.problem, failure, collapse, crash]},
      {word: stunning, not_with: [$noun.harm, $noun.problem, defeat, failure, loss, collapse, admission, reversal]},
      {word: breathtaking, not_with: [$noun.problem, arrogance, hypocrisy, incompetence]}, spellbinding, mesmerizing,
      electrifying, show-stopping, virtuoso, bravura, barnstorming]

  - id: adj.perfection
    favorable: [{word: flawless, not_with: [diamond]}, impeccable, faultless,
      {word: immaculate, not_with: [conception]}, peerless, matchless, unrivaled,
      {word: unparalleled, not_with: [$noun.harm, $noun.problem]}, {word: unmatched, not_with: [data, record]},
      unsurpassed, incomparable, consummate, sublime, picture-perfect, pitch-perfect, surefire, foolproof, invincible,
      unbeatable, unstoppable, unassailable, unequaled, unexcelled,
      {word: supreme, with: [effort, skill, talent, achievement]},
      {word: ultimate, intensity: 1, with: [triumph, achievement]}]

  - id: adj.victory
    with: [victory, win, success, triumph, endorsement, majority, mandate, comeback, return, performance, display, lead,
      finish, title, showing, result, response, support, approval, vote]
    favorable: [resounding, triumphant, emphatic, {word: commanding, intensity: 1}, {word: convincing, intensity: 1},
      thumping, {word: glorious, intensity: 3}, storming, rip-roaring, roaring, smashing,
      {word: dominant, intensity: 1}, {word: overwhelming, intensity: 1}, {word: comfortable, intensity: 1}, crowning,
      swashbuckling]

  - id: adj.desert
    fits: [victory, win, success, title, award, promotion, lead, reputation]
    unfavorable: [{word: lucky, intensity: 1, with: [victory, win, goal, break]}, undeserved,
      {word: unearned, not_with: [income, run, revenue]}, fluky, unmerited, pyrrhic]
    favorable: [hard-won, hard-earned, well-deserved, well-earned, richly deserved, deserved,
      {word: hard-fought, intensity: 1}]

  - id: adj.humiliation
    unfavorable: [embarrassing, {word: humiliating, intensity: 3},
      {word: crushing, not_with: [injury, machine, plant, weight]}, bruising, chastening, humbling, mortifying,
      abject, {word: calamitous, intensity: 3}, {word: disastrous, intensity: 3}, {word: ruinous, intensity: 3},
      cringeworthy]
    examples:
      - text: The party suffered a humiliating defeat.
        neutralize: The party suffered a defeat.

  - id: adj.disappointment
    favorable: []
    unfavorable: [disappointing, discouraging, dispiriting, disheartening, inauspicious, demoralizing]

  - id: adj.hope
    unfavorable: [{word: unpromising, fits: [$adj.act, $noun.result, $noun.product, start, sign]},
      {word: doubtful, intensity: 1, with: [$noun.plan, prospect, start, effort]}, {word: iffy, produce: false},
      {word: chancy, produce: false}]
    favorable: [promising, encouraging, heartening, auspicious,
      {word: hopeful, intensity: 1, with: [sign, note, message, start, development]}, reassuring, gratifying]

  - id: adj.outlook
    unfavorable: [bleak, grim, {word: gloomy, not_with: [$noun.nature, sky, weather, day]},
      {word: dire, not_with: [wolf]}, ominous, cheerless, hopeless,
      {word: sorry, with: [state, record, saga, affair, tale, episode, history]}, parlous,
      {word: precarious, intensity: 1}]

  - id: adj.futility
    unfavorable: [{word: futile, rewrite: false, produce: false}, {word: fruitless, rewrite: false, produce: false},
      ill-fated, doomed, ill-starred, star-crossed,
      {word: vain, rewrite: false, produce: false, with: [attempt, effort, hope, bid]}, forlorn,
      {word: abortive, rewrite: false, intensity: 1, produce: false}, self-defeating,
      {word: counterproductive, rewrite: false, produce: false}]

  - id: adj.use
    fits: [$adj.act, $adj.saying, $noun.product, meeting, talk, discussion]
    unfavorable: [unhelpful, unproductive, unconstructive, ineffectual, {word: useless, intensity: 3},
      {word: worthless, intensity: 3}, {word: ineffective, rewrite: false, intensity: 1, produce: false},
      {word: inefficient, rewrite: false, produce: false},
      {word: unhealthy, with: [obsession, reliance, dependence, interest, influence]},
      {word: detrimental, intensity: 1, rewrite: false, produce: false},
      {word: deleterious, rewrite: false, produce: false},
      {word: unwanted, intensity: 1, rewrite: false, produce: false}, bothersome,
      {word: misplaced, with: [confidence, optimism, faith, priority, trust]}]
    favorable: [{word: constructive, not_with: [dismissal, trust, possession, notice, interference, manslaughter]},
      helpful, {word: productive, intensity: 1, with: [meeting, talk, discussion, dialogue, conversation, exchange,
      relationship, session]}, fruitful, {word: useful, intensity: 1, not_with: [life, load]}, worthwhile,
      {word: beneficial, intensity: 1, not_with: [owner, ownership, interest, bacterium, insect]},
      {word: advantageous, intensity: 1}, {word: desirable, intensity: 1, with: [outcome, result]},
      {word: optimal, intensity: 1, with: [solution, outcome, approach]}, salutary]

  - id: adj.value
    fits: [$adj.act, $noun.result]
    unfavorable: [unimportant, {word: trivial, not_with: [solution, name]}, inconsequential,
      {word: negligible, rewrite: false, intensity: 1, produce: false}, trifling,
      {word: insignificant, rewrite: false, intensity: 1, produce: false}, piddling,
      {word: petty, not_with: [officer, cash, crime, theft, criminal, offense, offence, thief, larceny]}]
    favorable: [{word: valuable, not_with: [$noun.object, cargo, painting, jewelry, item, metal, mineral, company,
      brand, property, artwork, player, stock, possession, hide, fur, land, timber, asset, resource]}, invaluable,
      {word: priceless, not_with: [painting, artifact, artwork, treasure]}, indispensable,
      {word: vital, intensity: 1, not_with: [sign, organ, statistic, record]}, {word: crucial, intensity: 1},
      {word: pivotal, not_with: [trial, study]}, {word: important, intensity: 1},
      {word: precious, intensity: 1, with: [time, moment, opportunity, heritage, insight]}, life-affirming,
      {word: life-saving, intensity: 1, with: [work, effort]}, {word: lifesaving, intensity: 1, with: [work, effort]}]

  - id: adj.milestone
    fits: [$adj.act, $noun.result, $noun.document]
    unfavorable: [much-hyped, much-vaunted, vaunted, much-touted, ballyhooed, hyped]
    favorable: [{word: landmark, not_with: [building, status, designation, tower, hotel]}, {word: historic,
      intensity: 1, not_with: [$noun.place, building, site, district, center, centre, abuse, high, low, house, church,
      town, city]}, momentous, {word: watershed, with: [moment, decision, event, year, ruling, election]},
      {word: seminal, not_with: [fluid, vesicle]}, history-making,
      {word: milestone, with: [agreement, achievement, decision, deal, moment, victory]},
      {word: monumental, with: [achievement, effort, decision, victory, success, contribution]}, record-shattering,
      record-smashing, {word: defining, with: [moment, achievement]}, {word: unprecedented, intensity: 1,
      with: [success, achievement, commitment, effort, opportunity, cooperation]},
      {word: banner, with: [year, season, day]}]

  - id: adj.adequacy
    unfavorable: [inadequate, {word: insufficient, intensity: 1, rewrite: false, produce: false},
      {word: deficient, rewrite: false, produce: false}, {word: substandard, rewrite: false, produce: false}, subpar,
      {word: unsatisfactory, rewrite: false, produce: false}, second-rate, third-rate,
      {word: inferior, rewrite: false, produce: false, not_with: [court, vena]},
      {word: patchy, not_with: [rain, fog, cloud, frost]}, {word: poor, rewrite: false, intensity: 1, produce: false,
      with: [performance, record, result, showing, decision, judgment, management, handling, planning, quality]},
      {word: imperfect, intensity: 1}, {word: incomplete, intensity: 1, with: [explanation, picture, answer]},
      {word: half-finished, rewrite: false, produce: false}, below-par,
      {word: underpowered, rewrite: false, produce: false}, ill-suited, {word: ill-fitting, with: [$noun.plan]}]

  - id: adj.soundness
    fits: [$adj.act, $adj.saying, $noun.document]
    unfavorable: [flawed, ill-founded, {word: unsound, not_with: [mind]},
      {word: shaky, not_with: [hand, voice, footage, video, camera]}, problematic, half-cocked, debatable,
      {word: suspect, with: [$adj.saying, $noun.plan, timing, logic]},
      {word: speculative, intensity: 1, with: [$adj.saying, $noun.plan]}, deeply flawed, error-ridden, ill-supported]
    favorable: [{word: sound, with: [decision, plan, policy, judgment, advice, strategy, approach, reasoning,
        investment, management]},
      {word: solid, intensity: 1, with: [$noun.result, performance, record, plan, start, growth, reputation]},
      {word: rock-solid, produce: false}, {word: well-founded, produce: false},
      {word: watertight, produce: false, with: [case, argument, plan, alibi]}]
