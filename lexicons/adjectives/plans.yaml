# Judgments of plans, policies and decisions.
version: 1
pos: adjective
scales:
  - id: adj.ambition
    fits: [$adj.act]
    unfavorable: [unrealistic, grandiose, quixotic, overambitious, utopian, pie-in-the-sky, fanciful, starry-eyed,
      overreaching, {word: pollyannaish, produce: false}]
    favorable: [ambitious, {word: visionary, intensity: 3}, aspirational, high-minded,
      {word: lofty, not_with: [peak, ceiling, height, perch, tower, mountain, tree]}]
    examples:
      - text: The council approved an ambitious plan.
        neutralize: The council approved a plan.
        invert: The council approved an unrealistic plan.

  - id: adj.daring
    fits: [$adj.act, $adj.saying, $adj.actor]
    unfavorable: [{word: reckless, intensity: 3, not_with: [driving, driver, endangerment, homicide, conduct,
        disregard, manslaughter, discharge, injury, wounding, burning, assault, operation, indifference, arson]},
      rash, {word: foolhardy, intensity: 3}, impetuous, {word: impulsive, not_with: [disorder, force]}, madcap,
      devil-may-care, gung-ho, {word: risky, intensity: 1}]
    favorable: [{word: bold, not_with: [type, font, text, letter, print, typeface, color, colour, flavor, flavour,
        stripe, pattern]},
      daring, audacious, adventurous, gutsy, enterprising]
    examples:
      - text: The board made a reckless decision.
        neutralize: The board made a decision.
        invert: The board made a bold decision.
    counterexamples: [The driver was charged with reckless driving.]

  - id: adj.wisdom
    fits: [$adj.act, $adj.saying]
    unfavorable: [misguided, unwise, ill-advised, ill-judged, imprudent, injudicious, wrongheaded, wrong-headed,
      misconceived, inadvisable]
    favorable: [{word: sensible, not_with: [heat, shoe]}, wise, prudent, judicious, commonsense, common-sense,
      well-judged, well-advised, enlightened, {word: sage, with: [advice, counsel, word, observation]}]

  - id: adj.folly
    fits: [$adj.act, $adj.saying]
    unfavorable: [foolish, {word: stupid, intensity: 3, produce: false},
      {word: idiotic, intensity: 3, produce: false}, {word: dumb, intensity: 3, produce: false}, silly,
      {word: asinine, intensity: 3, produce: false}, {word: boneheaded, intensity: 3, produce: false},
      {word: harebrained, intensity: 3}, {word: moronic, intensity: 3, produce: false}, daft,
      {word: brainless, intensity: 3, produce: false}, {word: cockamamie, intensity: 3},
      {word: dim-witted, intensity: 3, produce: false}]
    favorable: [{word: smart, with: [move, decision, choice, idea, strategy, investment, bet, tactic, play]}, clever,
      {word: inspired, with: [choice, decision, move, idea, performance, substitution, appointment, signing]}]

  - id: adj.foresight
    fits: [$adj.act, $adj.actor]
    unfavorable: [shortsighted, short-sighted, {word: myopic, not_with: [eye, patient, child, vision]}, blinkered,
      backward-looking, {word: regressive, not_with: [tax, taxation, autism]},
      {word: retrograde, not_with: [orbit, motion, amnesia, rotation]}]
    favorable: [{word: farsighted, not_with: [eye, patient]}, far-sighted,
      {word: forward-looking, not_with: [statement, guidance, indicator, radar]}, forward-thinking, prescient,
      proactive, future-proof]

  - id: adj.preparation
    fits: [$adj.act, $adj.saying]
    unfavorable: [ill-conceived, ill-considered, half-baked, poorly planned, poorly conceived, badly planned,
      ill-thought-out, poorly thought-out, unthinking]
    favorable: [well-considered, considered, thoughtful, well-planned, well-conceived, well-thought-out,
      carefully planned, carefully considered]

  - id: adj.haste
    fits: [$adj.act, $adj.saying]
    unfavorable: [hasty, rushed, hurried, knee-jerk, precipitate, overhasty, panicked, panicky, hastily arranged,
      hastily drafted, hastily assembled, hastily convened, hastily organized, {word: last-minute, intensity: 1},
      {word: eleventh-hour, intensity: 1}, {word: snap, intensity: 1, with: [decision, judgment]},
      {word: makeshift, intensity: 1, with: [plan, solution, arrangement]}, {word: stopgap, intensity: 1},
      {word: premature, intensity: 1, with: [announcement, decision, claim, celebration, move]}, slapped-together,
      ill-planned]
    favorable: [{word: prompt, not_with: [engineering, injection, engineer]}, {word: swift, intensity: 1},
      {word: speedy, not_with: [trial, recovery]}, expeditious,
      {word: rapid, intensity: 1, with: [response, action, progress]},
      {word: quick, intensity: 1, with: [response, action, thinking]}, nimble,
      {word: agile, intensity: 1, with: [response, approach]}]

  - id: adj.timing
    fits: [$adj.act, $adj.saying, $noun.event]
    unfavorable: [ill-timed, {word: belated, not_with: [birthday]}, poorly timed, badly timed, mistimed, inopportune,
      tardy]
    favorable: [{word: timely, not_with: [manner, fashion, way, basis]}, well-timed, opportune, perfectly timed]

  - id: adj.practicality
    fits: [$adj.act]
    unfavorable: [impractical, unworkable, unwieldy, cumbersome, untenable,
      {word: unviable, rewrite: false, produce: false}, {word: unfeasible, rewrite: false, produce: false},
      {word: unsustainable, intensity: 1, produce: false, with: [$noun.plan]}]
    favorable: [{word: practical, intensity: 1, with: [$noun.plan, solution, step, approach]}, pragmatic,
      {word: realistic, intensity: 1, with: [$noun.plan, goal, target, approach]}, workable, hardheaded, no-nonsense,
      businesslike]

  - id: adj.strictness
    fits: [$adj.act, rule, regulation, restriction, measure, standard, control, limit]
    unfavorable: [heavy-handed, {word: draconian, intensity: 3}, {word: harsh, intensity: 1, not_with: [$noun.nature,
      winter, condition, climate, chemical, light, environment, terrain]}, high-handed,
      {word: iron-fisted, intensity: 3}, {word: hard-line, intensity: 1}, {word: hardline, intensity: 1}, overzealous,
      {word: oppressive, not_with: [heat, humidity]}, {word: repressive, rewrite: false, produce: false},
      {word: punitive, intensity: 1, produce: false, not_with: [damage, tariff], with: [$noun.plan]},
      {word: aggressive, intensity: 1, with: [$adj.act, $adj.saying, expansion, marketing, push]},
      {word: stringent, intensity: 1}, strong-arm, hard-handed, uncharitable, unforgiving, ironfisted, bare-knuckle,
      {word: scorched-earth, with: [tactic, campaign, approach, strategy]},
      {word: restrictive, intensity: 1, with: [$noun.plan]}]
    favorable: [{word: firm, with: [stance, stand, action, response, leadership, line]},
      {word: robust, not_with: [$noun.nature, $noun.body, statistic, regression, estimator]}, tough-minded,
      {word: muscular, with: [policy, approach, response, diplomacy]},
      {word: tough, intensity: 1, with: [$noun.plan, stance, action, line, talk]}]
    counterexamples: [The jury awarded punitive damages.]

  - id: adj.burden
    fits: [rule, regulation, requirement, standard, process, procedure, test, check, inspection, condition]
    unfavorable: [burdensome, onerous, {word: stifling, not_with: [heat, humidity, air]},
      {word: suffocating, not_with: [heat, smoke, gas]}, {word: intrusive, not_with: [rock, thought]}, overbearing,
      meddlesome, nitpicking,
      {word: byzantine, with: [rule, system, process, bureaucracy, regulation, structure, procedure]},
      {word: bureaucratic, intensity: 1, with: [process, procedure, hurdle, requirement, rule, delay, system]},
      {word: taxing, with: [process, task, schedule]}, {word: tiring, intensity: 1, with: [process]},
      {word: inconvenient, intensity: 1}]
    favorable: [exacting, scrupulous]

  - id: adj.reach
    fits: [$adj.act]
    unfavorable: [drastic,
      {word: radical, rewrite: false, produce: false, not_with: [mastectomy, surgery, prostatectomy]},
      {word: extreme, rewrite: false, intensity: 1, produce: false, not_with: [$noun.nature, weather, heat, cold,
        poverty, sport, temperature, event, drought, rainfall]},
      {word: overbroad, rewrite: false, produce: false}, heavy-footed]
    favorable: [far-reaching, {word: sweeping, intensity: 1, not_with: [view, curve, bend]}, transformative,
      transformational, game-changing, {word: life-changing, not_with: [injury, illness, condition]}, epoch-making,
      {word: wide-ranging, intensity: 1}, {word: expansive, intensity: 1, with: [vision, plan, program, programme]},
      {word: holistic, intensity: 1}, trendsetting, paradigm-shifting, world-changing,
      {word: precedent-setting, intensity: 1}, barrier-breaking, boundary-pushing]

  - id: adj.caution
    fits: [$adj.act, $adj.saying]
    unfavorable: [timid, half-hearted, halfhearted, {word: tepid, not_with: [water, bath, tea]},
      {word: lukewarm, rewrite: false, produce: false, not_with: [water, bath, tea, coffee]}, overcautious, unambitious,
      faint-hearted, piecemeal, watered-down, milquetoast,
      {word: reluctant, intensity: 1, with: [$adj.act, $adj.saying]}, grudging, {word: hesitant, intensity: 1},
      {word: muted, intensity: 1, with: [response, reaction, apology]}, {word: limp, with: [$adj.act, $adj.saying]},
      {word: halting, with: [$adj.act, $adj.saying, progress]}]
    favorable: [{word: measured, with: [response, approach, tone, statement, remark, step, reaction, speech, language]},
      {word: careful, intensity: 1}, circumspect,
      {word: restrained, with: [response, approach, tone, statement, reaction]}, levelheaded, level-headed,
      {word: cautious, intensity: 1, with: [approach, step, response]},
      {word: calm, intensity: 1, with: [response, leadership, statement]}, {word: conciliatory, intensity: 1},
      {word: diplomatic, intensity: 1, with: [answer, reply, tone]},
      {word: disciplined, intensity: 1, with: [approach, effort, performance, campaign]},
      {word: mature, intensity: 1, with: [response, approach, performance]}]

  - id: adj.need
    fits: [$adj.act, funding, investment]
    unfavorable: [needless, {word: unnecessary, intensity: 1, produce: false}, pointless, gratuitous,
      {word: unwarranted, produce: false}, uncalled-for, superfluous, unneeded, {word: senseless, fits: [$noun.plan]},
      {word: frivolous, rewrite: false, produce: false}]
    favorable: [much-needed, badly needed, sorely needed, desperately needed, urgently needed, long-overdue,
      {word: necessary, intensity: 1, with: [step, reform, change, measure, action, upgrade, review, investment, move]},
      {word: needed, intensity: 1, with: [reform, change, relief, upgrade, boost, investment]},
      {word: overdue, with: [$adj.act, $adj.saying, change, recognition, upgrade]}, long-needed]

  - id: adj.substance
    fits: [$adj.act, $adj.saying]
    unfavorable: [{word: token, with: [gesture, effort, concession, measure, increase, payment, amount, resistance, apology]},
      {word: cosmetic, with: [change, reform, fix, measure, concession]},
      {word: superficial, not_with: [$noun.body, wound, cut, burn, injury, damage]}, tokenistic, perfunctory,
      {word: hollow, with: [promise, victory, gesture, threat, word, apology, claim, rhetoric]},
      {word: empty, with: [promise, gesture, threat, word, rhetoric, slogan]},
      {word: toothless, not_with: [$noun.person, $noun.nature, grin, smile]}, meaningless, performative, band-aid,
      {word: symbolic, intensity: 1, with: [gesture]}, {word: nominal, intensity: 1, with: [effort, gesture]},
      skin-deep, face-saving, insubstantial]
    favorable: [meaningful, {word: substantive, intensity: 1, not_with: [law, hearing, motion]},
      {word: consequential, not_with: [damage, loss, amendment]}, impactful,
      {word: tangible, intensity: 1, with: [benefit, progress, result, step]},
      {word: concrete, intensity: 1, with: [step, action, progress]}, {word: genuine, intensity: 1, with: [effort,
      commitment, concern, desire, interest, progress, breakthrough, attempt]},
      {word: lasting, intensity: 1, with: [legacy, contribution]}]

  - id: adj.motive
    fits: [$adj.act, $adj.saying]
    unfavorable: [{word: opportunistic, not_with: [infection, pathogen, feeder, predator]}, self-serving, cynical,
      self-interested, expedient, {word: calculating, not_with: [machine, device]},
      {word: politically motivated, rewrite: false, produce: false}, vote-grabbing, headline-grabbing,
      attention-seeking, publicity-seeking,
      {word: calculated, with: [move, attempt, effort, bid, decision, ploy, gesture, strategy]}, thinly veiled,
      thinly disguised, contrived, stage-managed, profit-driven, self-justifying, image-conscious,
      {word: defensive, intensity: 1, with: [$adj.saying, response, reaction]}]
    favorable: [shrewd, astute, savvy, canny, adroit]
