# Judgments of plans, policies and decisions.
version: 1
pos: adjective
produce: false
scales:
  - id: adj.ambition
    unfavorable: [{word: quixotic, produce: true, fits: [bid, campaign, quest]}, {word: unrealistic,
      produce: true, fits: [$fit.plan, goal, target, timetable, promise, pledge, commitment, vision]},
      {word: grandiose, produce: true, fits: [plan, project, vision, scheme, agenda]}, overambitious, utopian,
      pie-in-the-sky, fanciful, starry-eyed, overreaching, pollyannaish]
    favorable: [{word: ambitious, produce: true, fits: [$fit.plan, $fit.effort, goal, target, timetable, vision]},
      {word: visionary, intensity: 3}, aspirational, high-minded,
      {word: lofty, not_with: [peak, ceiling, height, perch, tower, mountain, tree]}]
    examples:
      - text: The council approved an ambitious plan.
        neutralize: The council approved a plan.
        invert: The council approved an unrealistic plan.

  - id: adj.daring
    unfavorable: [{word: reckless, intensity: 3, not_with: [driving, driver, endangerment, homicide, conduct, disregard,
      manslaughter, discharge, injury, wounding, burning, assault, operation, indifference, arson], produce: true,
      fits: [$fit.plan, $fit.decision, policy, approach, bid]},
      {word: risky, intensity: 1, produce: true, fits: [$fit.plan, $fit.decision, policy, approach, bid], not_with: [loan, asset, mortgage, investment, behavior, behaviour]}, rash,
      {word: foolhardy, intensity: 3}, impetuous, {word: impulsive, not_with: [disorder, force]}, madcap,
      devil-may-care, gung-ho]
    favorable: [{word: bold, not_with: [type, font, text, letter, print, typeface, color, colour, flavor, flavour,
      stripe, pattern], produce: true, fits: [$fit.plan, $fit.decision, policy, approach, bid, statement, claim, pledge,
      promise]}, daring, audacious, adventurous, gutsy, enterprising]
    examples:
      - text: The board made a reckless decision.
        neutralize: The board made a decision.
        invert: The board made a bold decision.
    counterexamples: [The driver was charged with reckless driving.]

  - id: adj.wisdom
    unfavorable: [{word: misguided, produce: true, fits: [$fit.plan, $fit.decision, $fit.effort, $fit.rule, approach, idea]},
      unwise, {word: ill-advised, produce: true, fits: [$fit.decision, $fit.remark]}, ill-judged, imprudent,
      injudicious, wrongheaded, wrong-headed, misconceived, inadvisable]
    favorable: [{word: sensible, not_with: [heat, shoe], produce: true, fits: [$fit.plan, $fit.decision, $fit.rule,
      approach, idea]}, wise, {word: prudent, produce: true, fits: [$fit.decision, approach, measure]}, judicious,
      commonsense, common-sense, well-judged, well-advised, enlightened,
      {word: sage, with: [advice, counsel, word, observation]}]

  - id: adj.folly
    unfavorable: [{word: foolish, produce: true, fits: [$fit.decision, idea, strategy]}, {word: stupid, intensity: 3},
      {word: idiotic, intensity: 3}, {word: dumb, intensity: 3}, silly, {word: asinine, intensity: 3},
      {word: boneheaded, intensity: 3}, {word: harebrained, intensity: 3}, {word: moronic, intensity: 3}, daft,
      {word: brainless, intensity: 3}, {word: cockamamie, intensity: 3}, {word: dim-witted, intensity: 3}]
    favorable: [{word: smart, with: [move, decision, choice, idea, strategy, investment, bet, tactic, play, $noun.plan,
      $noun.effort, $noun.action, $noun.result], produce: true, fits: [$fit.decision, idea, strategy]}, clever,
      {word: inspired, with: [choice, decision, move, idea, performance, substitution, appointment, signing]}]

  - id: adj.foresight
    unfavorable: [{word: shortsighted, produce: true, fits: [$fit.plan, $fit.decision, policy, approach]},
      short-sighted, {word: myopic, not_with: [eye, patient, child, vision]}, blinkered, backward-looking,
      {word: regressive, not_with: [tax, taxation, autism]},
      {word: retrograde, not_with: [orbit, motion, amnesia, rotation]}]
    favorable: [{word: forward-looking, not_with: [statement, guidance, indicator, radar], produce: true,
      fits: [$fit.plan, policy, approach]}, {word: farsighted, not_with: [eye, patient]}, far-sighted, forward-thinking,
      prescient, proactive, future-proof]

  - id: adj.preparation
    unfavorable: [{word: ill-conceived, produce: true, fits: [$fit.plan, $fit.effort, $fit.rule, idea]}, ill-considered,
      half-baked, poorly planned, poorly conceived, badly planned, ill-thought-out, poorly thought-out, unthinking]
    favorable: [{word: thoughtful, produce: true, fits: [plan, proposal, approach, response, strategy]},
      well-considered, considered, well-planned, well-conceived, well-thought-out, carefully planned,
      carefully considered]

  - id: adj.haste
    unfavorable: [{word: hasty, produce: true, fits: [decision, response, action, move, approval, reversal, passage,
      departure, exit, withdrawal, review]}, rushed, hurried, knee-jerk, precipitate, overhasty, panicked, panicky,
      {word: hastily arranged, rewrite: false}, {word: hastily convened, rewrite: false},
      {word: hastily drafted, rewrite: false}, {word: hastily organized, rewrite: false},
      {word: hastily assembled, rewrite: false}, {word: last-minute, intensity: 1, rewrite: false},
      {word: eleventh-hour, intensity: 1, rewrite: false},
      {word: snap, intensity: 1, with: [decision, judgment]},
      {word: makeshift, intensity: 1, with: [plan, solution, arrangement], rewrite: false},
      {word: stopgap, intensity: 1, rewrite: false}, {word: premature, intensity: 1, with: [announcement, decision,
      claim, celebration, move, $noun.plan, $noun.effort]}, slapped-together, ill-planned]
    favorable: [{word: swift, intensity: 1, produce: true, fits: [decision, response, action, move, approval, reversal,
      passage, departure, exit, withdrawal, review]}, {word: prompt, not_with: [engineering, injection, engineer]},
      {word: speedy, not_with: [trial, recovery]}, expeditious,
      {word: rapid, intensity: 1, with: [response, action, progress]},
      {word: quick, intensity: 1, with: [response, action, thinking]}, nimble,
      {word: agile, intensity: 1, with: [response, approach]}]

  - id: adj.timing
    unfavorable: [{word: ill-timed, produce: true, fits: [$fit.decision, announcement, visit, intervention]},
      {word: belated, not_with: [birthday]}, poorly timed, badly timed, mistimed, inopportune, tardy]
    favorable: [{word: timely, not_with: [manner, fashion, way, basis, filing, notice, payment, appeal], produce: true, fits: [$fit.decision,
      announcement, visit, intervention]}, well-timed, opportune, perfectly timed]

  - id: adj.practicality
    unfavorable: [{word: impractical, produce: true, fits: [plan, proposal, approach, solution, idea]}, unworkable,
      unwieldy, cumbersome, untenable, {word: unviable, rewrite: false}, {word: unfeasible, rewrite: false},
      {word: unsustainable, intensity: 1, with: [$noun.plan]}]
    favorable: [{word: pragmatic, produce: true, fits: [plan, proposal, approach, solution, idea]}, {word: practical,
      intensity: 1, with: [$noun.plan, solution, step, approach, $noun.plan, $noun.effort, $noun.action, $noun.result]},
      {word: realistic, intensity: 1, with: [$noun.plan, goal, target, approach, $noun.plan, $noun.effort, $noun.action,
      $noun.result]}, workable, hardheaded, no-nonsense, businesslike]

  - id: adj.strictness
    unfavorable: [{word: heavy-handed, produce: true, fits: [$fit.rule, approach, response, tactic, enforcement, action]},
      {word: draconian, intensity: 3}, {word: harsh, intensity: 1, not_with: [$noun.nature, taste, winter, condition, climate,
      chemical, light, environment, terrain, sentence, penalty, punishment]}, high-handed, {word: iron-fisted, intensity: 3},
      {word: hard-line, intensity: 1, produce: true, fits: [stance, position]}, {word: hardline, intensity: 1},
      overzealous, {word: oppressive, not_with: [heat, humidity]}, {word: repressive, rewrite: false},
      {word: punitive, intensity: 1, not_with: [damage, tariff], with: [$noun.plan]}, {word: aggressive, intensity: 1,
      with: [$adj.act, $adj.saying, expansion, marketing, push, $noun.plan, $noun.effort, $noun.action, $noun.result]},
      {word: stringent, intensity: 1, not_with: [standard, limit, test, requirement]}, strong-arm, hard-handed,
      uncharitable, unforgiving, ironfisted, bare-knuckle,
      {word: scorched-earth, rewrite: false, with: [tactic, campaign, approach, strategy]},
      {word: restrictive, intensity: 1, with: [$noun.plan]}]
    favorable: [{word: tough, intensity: 1, with: [$noun.plan, stance, action, line, talk, response, enforcement],
      produce: true, fits: [$fit.rule, approach, response, tactic, enforcement, action]}, {word: firm, with: [stance,
      stand, action, response, leadership, line], produce: true, fits: [stance, response, action]},
      {word: robust, not_with: [$noun.nature, $noun.body, statistic, regression, estimator]}, tough-minded,
      {word: muscular, with: [policy, approach, response, diplomacy]}]
    counterexamples: [The jury awarded punitive damages.]

  - id: adj.burden
    unfavorable: [{word: onerous, produce: true, fits: [rule, regulation, requirement, standard]}, burdensome,
      {word: stifling, not_with: [heat, humidity, air]}, {word: suffocating, not_with: [heat, smoke, gas]},
      {word: intrusive, not_with: [rock, thought]}, overbearing, meddlesome, nitpicking,
      {word: byzantine, with: [rule, system, process, bureaucracy, regulation, structure, procedure]},
      {word: bureaucratic, intensity: 1, with: [process, procedure, hurdle, requirement, rule, delay, system]},
      {word: taxing, with: [process, task, schedule]}, {word: tiring, intensity: 1, with: [process]},
      {word: inconvenient, intensity: 1}]
    favorable: [{word: exacting, produce: true, fits: [rule, regulation, requirement, standard]}, scrupulous]

  - id: adj.reach
    unfavorable: [{word: drastic, produce: true, fits: [change, reform, measure, overhaul, step, action, plan, proposal]},
      {word: radical, rewrite: false, not_with: [mastectomy, surgery, prostatectomy]}, {word: extreme, rewrite: false,
      intensity: 1, not_with: [$noun.nature, weather, heat, cold, poverty, sport, temperature, event, drought,
      rainfall]}, {word: overbroad, rewrite: false}, heavy-footed]
    favorable: [{word: far-reaching, produce: true, fits: [change, reform, measure, overhaul, step, action, plan, proposal]},
      {word: sweeping, not_with: [view, curve, bend]}, transformative, transformational, game-changing,
      {word: life-changing, not_with: [injury, illness, condition]}, epoch-making,
      {word: wide-ranging, intensity: 1, rewrite: false},
      {word: expansive, intensity: 1, with: [vision, plan, program, programme]}, {word: holistic, intensity: 1},
      trendsetting, paradigm-shifting, world-changing, {word: precedent-setting, intensity: 1, rewrite: false}, barrier-breaking,
      boundary-pushing]

  - id: adj.caution
    unfavorable: [{word: timid, produce: true, fits: [response, approach, step, reaction]}, half-hearted, halfhearted,
      {word: tepid, rewrite: false, not_with: [water, bath, tea]},
      {word: lukewarm, rewrite: false, not_with: [water, bath, tea, coffee]}, overcautious, unambitious, faint-hearted,
      piecemeal, {word: watered-down, rewrite: false}, milquetoast,
      {word: reluctant, intensity: 1, with: [$adj.act, $adj.saying]}, grudging,
      {word: hesitant, intensity: 1}, {word: muted, intensity: 1, with: [response, reaction, apology]},
      {word: limp, with: [$adj.act, $adj.saying]}, {word: halting, with: [$adj.act, $adj.saying, progress]}, timorous,
      diffident, irresolute, {word: noncommittal, rewrite: false}, unenthusiastic, spiritless,
      {word: lenient, with: [$adj.abstract, sentence]},
      {word: passive, intensity: 1, rewrite: false, with: [approach, response, stance, role]}]
    favorable: [{word: measured, with: [response, approach, tone, statement, remark, step, reaction, speech, language,
      $noun.plan, $noun.effort, $noun.action, $noun.result], produce: true, fits: [response, approach, step, reaction]},
      {word: careful, intensity: 1}, circumspect, {word: restrained, with: [response, approach, tone, statement,
      reaction, $noun.plan, $noun.effort, $noun.action, $noun.result]}, levelheaded, level-headed, {word: cautious,
      intensity: 1, with: [approach, step, response, $noun.plan, $noun.effort, $noun.action, $noun.result]},
      {word: calm, intensity: 1, with: [response, leadership, statement, $noun.plan, $noun.effort, $noun.action,
      $noun.result]}, {word: conciliatory, intensity: 1}, {word: diplomatic, intensity: 1, with: [answer, reply, tone]},
      {word: disciplined, intensity: 1, with: [approach, effort, performance, campaign, $noun.plan, $noun.effort,
      $noun.action, $noun.result]}, {word: mature, intensity: 1, with: [response, approach, performance]}]

  - id: adj.need
    unfavorable: [{word: needless, produce: true, fits: [change, reform, review, upgrade, overhaul, renovation, expansion]},
      {word: unnecessary, intensity: 1}, pointless, gratuitous, unwarranted, uncalled-for, superfluous, unneeded,
      senseless, {word: frivolous, rewrite: false}]
    favorable: [{word: much-needed, produce: true, fits: [change, reform, review, upgrade, overhaul, renovation, expansion]},
      badly needed, sorely needed, desperately needed, urgently needed, long-overdue, {word: necessary, intensity: 1,
      with: [step, reform, change, measure, action, upgrade, review, investment, move, decision], not_with: [the]},
      {word: needed, intensity: 1, with: [reform, change, relief, upgrade, boost, investment], rewrite: false},
      {word: overdue, with: [$adj.act, $adj.saying, change, recognition, upgrade]}, long-needed]

  - id: adj.substance
    unfavorable: [{word: token, with: [gesture, effort, concession, measure, increase, payment, amount, resistance,
      apology], produce: true, fits: [gesture, concession]},
      {word: cosmetic, with: [change, reform, fix, measure, concession]},
      {word: superficial, not_with: [$noun.body, wound, cut, burn, injury, damage]}, tokenistic, perfunctory,
      {word: hollow, with: [promise, victory, gesture, threat, word, apology, claim, rhetoric]},
      {word: empty, with: [promise, gesture, threat, word, rhetoric, slogan]},
      {word: toothless, not_with: [$noun.person, $noun.nature, grin, smile]}, meaningless, performative, band-aid,
      {word: symbolic, intensity: 1, with: [gesture]}, {word: nominal, intensity: 1, with: [effort, gesture]},
      skin-deep, face-saving, insubstantial]
    favorable: [{word: meaningful, produce: true, fits: [gesture, concession]},
      {word: substantive, intensity: 1, not_with: [law, hearing, motion, change, law, right]},
      {word: consequential, not_with: [damage, loss, amendment]}, impactful, {word: tangible, intensity: 1,
      with: [benefit, progress, result, step, $noun.plan, $noun.effort, $noun.action, $noun.result]},
      {word: concrete, intensity: 1, with: [step, action, progress, $noun.plan, $noun.effort]}, {word: genuine,
      intensity: 1, with: [effort, commitment, concern, desire, interest, progress, breakthrough, attempt, $noun.plan,
      $noun.effort, $noun.action, $noun.result]},
      {word: lasting, intensity: 1, with: [legacy, contribution, $noun.plan, $noun.effort, $noun.action, $noun.result]}]

  - id: adj.motive
    unfavorable: [{word: cynical, produce: true, fits: [move, decision, strategy, tactic]},
      {word: opportunistic, not_with: [infection, pathogen, feeder, predator]}, self-serving, self-interested,
      expedient, {word: calculating, not_with: [machine, device]}, {word: politically motivated, rewrite: false},
      vote-grabbing, {word: headline-grabbing, rewrite: false}, attention-seeking, publicity-seeking,
      {word: calculated, with: [move, attempt, effort, bid, decision, ploy, gesture, strategy]},
      {word: thinly veiled, rewrite: false},
      {word: thinly disguised, rewrite: false}, contrived, stage-managed, profit-driven, self-justifying, image-conscious,
      {word: defensive, intensity: 1, with: [$adj.saying, response, reaction]}]
    favorable: [{word: shrewd, produce: true, fits: [move, decision, strategy, tactic]}, astute, savvy, canny, adroit]
