# Judgments of results, performances and prospects.
version: 1
pos: adjective
produce: false
scales:
  - id: adj.impression
    unfavorable: [unimpressive, underwhelming, lackluster, mediocre, middling, so-so,
      {word: indifferent, with: [$noun.result, performance, form, season, display]}]
    neutral: [{word: strong, instead_of: favorable, with: [$adj.showing, result]},
      {word: good, instead_of: favorable, with: [job, review, reputation, idea]},
      {word: weak, instead_of: unfavorable, with: [$adj.showing, result]}]
    favorable: [impressive, {word: stellar, with: [$noun.result, $noun.reputation, performance, year, season, cast, job,
      review, lineup, growth, $noun.plan, $noun.effort, $noun.action, $noun.result]}, {word: superb, intensity: 3},
      excellent, {word: splendid, intensity: 3}, {word: magnificent, intensity: 3}, {word: terrific, intensity: 3},
      formidable]
    examples:
      - text: The club posted an impressive result.
        neutralize: The club posted a strong result.
        invert: The club posted a strong result.
      - {text: The club sold its impressive stadium., neutralize: The club sold its stadium.}

  - id: adj.note
    unfavorable: [unremarkable, unexceptional, forgettable, run-of-the-mill, humdrum, ho-hum, undistinguished]
    neutral: [{word: strong, instead_of: favorable, with: [$adj.showing]},
      {word: good, instead_of: favorable, with: [job, review, reputation, idea]}]
    favorable: [remarkable, notable, noteworthy, {word: extraordinary, not_with: [meeting, session, congress, summit,
      rendition, item, gain, loss, charge, credit, circumstance, ambassador, measure, power, assembly, cost]},
      {word: exceptional, not_with: [circumstance, item, charge, case, cost, drought, profit, loss, gain, income]},
      memorable, unforgettable,
      {word: striking, with: [$noun.result, $noun.artwork, example, feature, image, design, contrast, similarity,
      achievement, $noun.plan, $noun.effort, $noun.action, $noun.result]},
      {word: surprising, intensity: 1, with: [$noun.result]},
      {word: rare, intensity: 1, with: [feat, achievement, honor, honour, opportunity, insight]}]
    counterexamples: [Shareholders called an extraordinary meeting.]

  - id: adj.wonder
    unfavorable: [overhyped, overrated, over-hyped]
    neutral: [{word: strong, instead_of: favorable, with: [$adj.showing]},
      {word: good, instead_of: favorable, with: [job, review, reputation, idea]}]
    favorable: [{word: amazing, intensity: 3}, {word: incredible, intensity: 3}, {word: fantastic, intensity: 3},
      {word: wonderful, intensity: 3}, {word: marvelous, intensity: 3}, {word: fabulous, intensity: 3},
      {word: phenomenal, intensity: 3}, {word: awesome, intensity: 3}, {word: awe-inspiring, intensity: 3},
      {word: wondrous, intensity: 3}, {word: miraculous, intensity: 3}, {word: sensational, with: [$noun.result, goal,
      performance, debut, comeback, form, season, $noun.plan, $noun.effort, $noun.action, $noun.result]}]

  - id: adj.failure
    unfavorable: [{word: dismal, intensity: 3}, {word: woeful, intensity: 3}, {word: abysmal, intensity: 3}, lamentable,
      {word: pitiful, intensity: 3}, {word: pathetic, intensity: 3}, lousy, wretched, {word: dreadful, intensity: 3}]
    neutral: [{word: poor, instead_of: unfavorable, with: [$adj.showing, result, job, review, reputation]}]
    examples:
      - {text: The party ran a dismal campaign., neutralize: The party ran a poor campaign.}

  - id: adj.brilliance
    neutral: [{word: strong, instead_of: favorable, with: [$adj.showing, result]},
      {word: good, instead_of: favorable, with: [job, review, reputation, idea]}]
    favorable: [{word: brilliant, intensity: 3, not_with: [light, color, colour, sunshine, flash, blue, white, red,
      green, diamond, sun]}, {word: outstanding, with: [performance, achievement, contribution, career, player, leader,
      leadership, success, result, record, job, season, athlete, scientist, student, talent, $noun.person,
      $noun.artwork, $noun.effort, $noun.result, service, quality, design, example], not_with: [suspect, return,
      investigation, inquiry, repair, task, work, judgment, ruling]}, {word: dazzling, not_with: [light, sun]},
      {word: glittering, with: [career, ceremony, array, prize]}, scintillating,
      {word: sparkling, with: [performance, career, form, display, debut]},
      {word: sterling, with: [work, job, effort, reputation, service, record, performance]}]
    counterexamples: [The firm repaid its outstanding debt.]

  - id: adj.spectacle
    unfavorable: [unspectacular, uninspiring, uninspired, anticlimactic,
      {word: pedestrian, with: [performance, display, effort, pace]}]
    neutral: [{word: strong, instead_of: favorable, with: [$adj.showing]},
      {word: good, instead_of: favorable, with: [job, review, reputation, idea]}]
    favorable: [{word: spectacular, not_with: [$noun.harm, $noun.problem, failure, collapse, crash]},
      {word: stunning, not_with: [$noun.harm, $noun.problem, defeat, failure, loss, collapse, admission, reversal]},
      {word: breathtaking, not_with: [$noun.problem, arrogance, hypocrisy, incompetence]}, spellbinding, mesmerizing,
      electrifying, show-stopping, virtuoso, bravura, barnstorming]
    examples:
      - {text: The firm had a stunning quarter., neutralize: The firm had a strong quarter.}

  - id: adj.perfection
    neutral: [{word: strong, instead_of: favorable, with: [$adj.showing]},
      {word: good, instead_of: favorable, with: [job, review, reputation, idea]}]
    favorable: [{word: flawless, not_with: [diamond]}, impeccable, faultless,
      {word: immaculate, not_with: [conception]}, peerless, matchless, unrivaled,
      {word: unparalleled, not_with: [$noun.harm, $noun.problem]}, {word: unmatched, not_with: [data, record]},
      unsurpassed, incomparable, consummate, sublime, picture-perfect, pitch-perfect, surefire, foolproof, invincible,
      unbeatable, unstoppable, unassailable, unequaled, unexcelled,
      {word: supreme, with: [effort, skill, talent, achievement]},
      {word: ultimate, intensity: 1, with: [triumph, achievement]}]

  - id: adj.victory
    favorable: [resounding, triumphant, emphatic, {word: commanding, intensity: 1}, {word: convincing, intensity: 1},
      thumping, {word: glorious, intensity: 3}, storming, rip-roaring, roaring, smashing,
      {word: dominant, intensity: 1}, {word: overwhelming, intensity: 1}, {word: comfortable, intensity: 1}, crowning,
      swashbuckling, romping]
    with: [victory, win, success, triumph, endorsement, majority, mandate, comeback, return, performance, display, lead,
      finish, title, showing, result, response, support, approval, vote]

  - id: adj.desert
    unfavorable: [{word: lucky, intensity: 1, with: [victory, win, goal, break]}, undeserved,
      {word: unearned, not_with: [income, run, revenue]}, fluky, unmerited, pyrrhic]
    favorable: [hard-won, hard-earned, well-deserved, well-earned, richly deserved, deserved,
      {word: hard-fought, intensity: 1}]

  - id: adj.humiliation
    unfavorable: [embarrassing, {word: humiliating, intensity: 3},
      {word: crushing, not_with: [injury, machine, market, plant, weight]}, {word: bruising, not_with: [$noun.time]},
      chastening, humbling, mortifying, abject,
      {word: calamitous, intensity: 3}, {word: disastrous, intensity: 3}, {word: ruinous, intensity: 3}, cringeworthy]
    neutral: [{word: poor, instead_of: unfavorable, with: [$adj.showing, result, job, review, reputation]}]
    examples:
      - {text: The party suffered a humiliating defeat., neutralize: The party suffered a defeat.}

  - id: adj.disappointment
    unfavorable: [disappointing, discouraging, dispiriting, disheartening, inauspicious, demoralizing]
    neutral: [{word: weak, instead_of: unfavorable, with: [$adj.showing, result]}]

  - id: adj.hope
    unfavorable: [unpromising, {word: doubtful, intensity: 1, with: [$noun.plan, prospect, start, effort]}, iffy,
      chancy]
    favorable: [promising, encouraging, heartening, auspicious,
      {word: hopeful, intensity: 1, with: [sign, note, message, start, development]}, reassuring, gratifying,
      propitious, morale-boosting, {word: rosy, with: [future, outlook]}]

  - id: adj.outlook
    unfavorable: [bleak, grim, {word: gloomy, not_with: [$noun.nature, sky, weather, day]},
      {word: dire, not_with: [wolf]}, ominous, cheerless, hopeless,
      {word: sorry, with: [state, record, saga, affair, tale, episode, history]}, parlous,
      {word: precarious, intensity: 1}]

  - id: adj.futility
    unfavorable: [{word: futile, rewrite: false}, {word: fruitless, rewrite: false}, ill-fated, doomed, ill-starred,
      star-crossed, {word: vain, rewrite: false, with: [attempt, effort, hope, bid]}, forlorn,
      {word: abortive, rewrite: false, intensity: 1}, self-defeating, {word: counterproductive, rewrite: false}]

  - id: adj.use
    unfavorable: [unhelpful, unproductive, unconstructive, ineffectual, {word: useless, intensity: 3},
      {word: worthless, intensity: 3}, {word: ineffective, rewrite: false, intensity: 1},
      {word: inefficient, rewrite: false},
      {word: unhealthy, with: [obsession, reliance, dependence, interest, influence]},
      {word: detrimental, intensity: 1, rewrite: false}, {word: deleterious, rewrite: false},
      {word: unwanted, intensity: 1, rewrite: false}, bothersome,
      {word: misplaced, with: [confidence, optimism, faith, priority, trust]}, unavailing, profitless, unrewarding,
      time-wasting, disadvantageous, distracting, {word: idle, with: [threat, boast, promise]}]
    favorable: [{word: constructive, not_with: [dismissal, trust, possession, notice, interference, manslaughter]},
      helpful, {word: productive, intensity: 1, with: [meeting, talk, discussion, dialogue, conversation, exchange,
      relationship, session]}, fruitful, {word: useful, intensity: 1, not_with: [life, load]}, worthwhile,
      {word: beneficial, intensity: 1, not_with: [owner, ownership, interest, bacterium, insect]},
      {word: advantageous, intensity: 1}, {word: desirable, intensity: 1, with: [outcome, result]},
      {word: optimal, intensity: 1, with: [solution, outcome, approach]}, salutary, advisable, efficacious, instructive,
      {word: enriching, rewrite: false}, edifying, life-enhancing, mutually beneficial, win-win,
      {word: protective, intensity: 1, with: [role, environment]}]

  - id: adj.value
    unfavorable: [unimportant, {word: trivial, not_with: [solution, name]}, inconsequential,
      {word: negligible, rewrite: false, intensity: 1}, trifling, {word: insignificant, rewrite: false, intensity: 1},
      piddling, {word: petty, not_with: [officer, cash, crime, theft, criminal, offense, offence, thief, larceny]}]
    favorable: [{word: valuable, not_with: [$noun.object, cargo, painting, jewelry, item, metal, mineral, company,
      brand, property, artwork, player, stock, possession, hide, fur, land, timber, asset, resource]}, invaluable,
      {word: priceless, not_with: [painting, artifact, artwork, treasure]}, indispensable,
      {word: vital, intensity: 1, not_with: [sign, organ, statistic, record]}, {word: crucial, intensity: 1},
      {word: pivotal, not_with: [trial, study]}, {word: important, intensity: 1},
      {word: precious, intensity: 1, with: [time, moment, opportunity, heritage, insight]}, life-affirming,
      {word: life-saving, intensity: 1, with: [work, effort]}, {word: lifesaving, intensity: 1, with: [work, effort]}]

  - id: adj.milestone
    unfavorable: [{word: much-hyped, produce: true, fits: [deal, agreement, accord, project, plan, initiative,
      announcement, summit, launch, report, study]}, much-vaunted, much-publicized,
      much-trumpeted, much-heralded, vaunted, much-touted, ballyhooed, hyped]
    favorable: [{word: landmark, not_with: [$noun.person, building, status, designation, tower, hotel, time]}, {word: historic,
      intensity: 1, not_with: [$noun.place, building, site, district, center, centre, abuse, high, low, house, church,
      town, city, preservation, <object>]}, momentous,
      {word: watershed, with: [moment, decision, event, year, ruling, election,
      $noun.plan, $noun.effort, $noun.action, $noun.result]}, {word: seminal, not_with: [fluid, vesicle]},
      history-making, {word: milestone, with: [agreement, achievement, decision, deal, moment, victory, $noun.plan,
      $noun.effort, $noun.action, $noun.result]}, {word: monumental, with: [achievement, effort, decision, victory,
      success, contribution, $noun.plan, $noun.effort, $noun.action, $noun.result]}, {word: record-shattering,
      rewrite: false}, {word: record-smashing, rewrite: false},
      {word: defining, with: [moment, achievement]},
      {word: unprecedented, intensity: 1, with: [success, achievement, commitment, effort, opportunity, cooperation]},
      {word: banner, with: [year, season, day]}]

  - id: adj.adequacy
    unfavorable: [{word: inadequate, rewrite: false}, {word: insufficient, intensity: 1, rewrite: false},
      {word: deficient, rewrite: false},
      {word: substandard, rewrite: false}, {word: subpar, rewrite: false}, {word: unsatisfactory, rewrite: false},
      second-rate, third-rate,
      {word: inferior, rewrite: false, not_with: [court, vena]}, {word: patchy, not_with: [rain, fog, cloud, frost]},
      {word: poor, rewrite: false, intensity: 1, with: [performance, record, result, showing, decision, judgment,
      management, handling, planning, quality]}, {word: imperfect, intensity: 1},
      {word: incomplete, intensity: 1, with: [explanation, picture, answer]}, {word: half-finished, rewrite: false},
      {word: below-par, rewrite: false}, {word: underpowered, rewrite: false}, ill-suited,
      {word: ill-fitting, with: [$noun.plan]}]

  - id: adj.soundness
    unfavorable: [flawed, ill-founded, {word: unsound, not_with: [mind]},
      {word: shaky, not_with: [hand, voice, footage, video, camera]}, problematic, half-cocked, debatable,
      {word: suspect, with: [$adj.saying, $noun.plan, timing, logic]},
      {word: speculative, intensity: 1, with: [$adj.saying, $noun.plan]}, deeply flawed, error-ridden, ill-supported]
    favorable: [{word: sound, with: [decision, plan, policy, judgment, advice, recommendation, proposal, strategy,
      approach, reasoning,
      investment, management]}, {word: solid, intensity: 1, with: [$noun.result, performance, record, plan, start,
      growth, reputation, $noun.plan, $noun.effort]}, rock-solid, well-founded,
      {word: watertight, with: [case, argument, plan, alibi]}]
