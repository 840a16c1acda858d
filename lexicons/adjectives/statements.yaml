# Judgments of statements, arguments and reports.
version: 1
pos: adjective
produce: false
scales:
  - id: adj.persuasion
    unfavorable: [{word: unconvincing, produce: true, fits: [argument, case, explanation]}, unpersuasive,
      {word: flimsy, not_with: [$noun.object, $noun.place]}, {word: tenuous, not_with: [atmosphere]}, feeble,
      {word: lame, with: [excuse, joke, attempt, response, explanation]}, implausible, far-fetched, specious,
      {word: strained, with: [argument, analogy, interpretation]}]
    favorable: [{word: compelling, not_with: [interest], produce: true, fits: [argument, case, explanation]},
      persuasive, cogent, well-argued, well-reasoned]
    examples:
      - text: The lawyer made a compelling argument.
        neutralize: The lawyer made an argument.
        invert: The lawyer made an unconvincing argument.

  - id: adj.eloquence
    unfavorable: [bombastic,
      {word: rambling, not_with: [$noun.place, rose, house]}, verbose, wordy,
      {word: meandering, rewrite: false, not_with: [river, stream, path, road]}, incoherent, garbled,
      {word: windy, with: [speech, rhetoric]}, pompous, pretentious, grandiloquent]
    favorable: [rousing, eloquent, articulate,
      {word: lucid, not_with: [dream, interval]}, {word: resonant, with: [$adj.saying]}]

  - id: adj.clarity
    unfavorable: [vague, nebulous, {word: woolly, not_with: [mammoth, $noun.nature, hat, jumper]},
      {word: hazy, with: [$noun.plan, $adj.saying, detail]}, sketchy, ill-defined, mealy-mouthed,
      {word: equivocal, rewrite: false}, {word: confusing, intensity: 1},
      {word: cryptic, not_with: [crossword, species]}, {word: uncertain, rewrite: false, intensity: 1},
      {word: fuzzy, with: [$noun.plan, math, thinking, promise]}, {word: ambiguous, intensity: 1, with: [$adj.saying]},
      unspecific, ill-explained, {word: muddy, with: [$adj.saying]}, {word: oblique, with: [$adj.saying, reference]},
      incomprehensible, unintelligible, inscrutable, muddle-headed, self-contradictory,
      {word: foggy, with: [$adj.saying]}, {word: unclear, intensity: 1, with: [$noun.plan]}]
    favorable: [ {word: clear, intensity: 1, with: [vision, commitment, leadership]},
      {word: unequivocal, intensity: 1}, {word: unambiguous, intensity: 1}, crystal-clear, clear-cut, unmistakable,
      {word: straightforward, intensity: 1, with: [$adj.saying, $noun.plan]},
      {word: coherent, intensity: 1, with: [$adj.saying, $noun.plan]},
      {word: concise, intensity: 1, with: [$adj.saying, $noun.plan]}]

  - id: adj.candor
    unfavorable: [{word: blunt, intensity: 1, with: [$adj.saying, assessment, warning], produce: true,
      fits: [assessment, remark, comment, statement, answer, message, speech]}, brusque, curt, undiplomatic, indiscreet,
      intemperate, tone-deaf, gaffe-prone]
    favorable: [{word: candid, not_with: [camera, photo, shot], produce: true, fits: [assessment, remark, comment,
      statement, answer, message, speech]}, frank, forthright, plainspoken, straight-talking,
      {word: unvarnished, not_with: [wood]}]

  - id: adj.insight
    unfavorable: [simplistic, {word: shallow, with: [$adj.saying, analysis, understanding]}, facile,
      {word: reductive, not_with: [reaction]}, fatuous, inane, vacuous, platitudinous]
    favorable: [insightful, incisive, nuanced, illuminating, enlightening, informative, trenchant, well-researched]

  - id: adj.passion
    unfavorable: [{word: strident, produce: true, fits: [speech, plea, defense, defence, appeal, advocate, critic,
      supporter, opponent, statement]}, {word: shrill, not_with: [sound, whistle, alarm]}, overwrought,
      {word: histrionic, not_with: [disorder]}, hysterical, {word: overheated, with: [$adj.saying, rhetoric]},
      hectoring, {word: breathless, with: [$adj.saying, coverage]}, vociferous]
    favorable: [{word: passionate, produce: true, fits: [speech, plea, defense, defence, appeal, advocate, critic,
      supporter, opponent, statement]}, impassioned, ardent, fervent, {word: enthusiastic, intensity: 1},
      {word: avid, intensity: 1}, exuberant, {word: eager, intensity: 1, with: [$noun.person]},
      {word: vivid, intensity: 1, with: [account, description]}, zestful]
    examples:
      - {text: She gave a passionate speech., neutralize: She gave a speech., invert: She gave a strident speech.}

  - id: adj.piety
    unfavorable: [sanctimonious, self-righteous, preachy, moralizing, holier-than-thou, condescending, patronizing,
      virtue-signaling, {word: pious, with: [platitude, hope, lecture]}]
    favorable: [uplifting, idealistic]

  - id: adj.venom
    unfavorable: [scathing, {word: blistering, not_with: [heat, pace, speed, agent]}, withering, vitriolic,
      {word: venomous, with: [$adj.saying, attack]}, {word: caustic, with: [$adj.saying, wit]}, snide, scornful,
      sneering, {word: dismissive, intensity: 1}, derisive, {word: stinging, with: [$adj.saying, rebuke, defeat]},
      {word: searing, with: [$adj.saying, indictment]}, {word: barbed, with: [$adj.saying]}, nasty]
    neutral: [{word: critical, with: [review, report, assessment, letter, editorial, article, statement, speech,
      comment, remark, audit]}]
    examples:
      - {text: The auditor published a scathing report., neutralize: The auditor published a critical report.}
    counterexamples: [The keeper found a venomous snake.]

  - id: adj.exaggeration
    unfavorable: [overblown, {word: exaggerated, rewrite: false}, {word: hyperbolic, with: [$adj.saying, rhetoric]},
      alarmist, sensationalist, sensationalized, scaremongering, fearmongering, fear-mongering, lurid, salacious,
      rose-tinted, overoptimistic, {word: wishful, rewrite: false}]

  - id: adj.falsity
    rewrite: false
    unfavorable: [baseless, groundless, unfounded, bogus, spurious, phony, sham, trumped-up, fallacious, misleading,
      deceptive, disingenuous, mendacious, deceitful, fact-free, debunked, insincere, {word: fake, intensity: 1},
      {word: fabricated, intensity: 1}, untruthful, deceiving, concocted, doctored,
      {word: unsubstantiated, intensity: 1}, {word: unsupported, intensity: 1, with: [$adj.saying]}, evidence-free,
      made-up]
    counterexamples: [The senator repeated the baseless claim.]

  - id: adj.slant
    rewrite: false
    unfavorable: [biased, slanted, distorted, skewed, cherry-picked, tendentious, propagandistic, revisionist,
      slanderous, scurrilous, conspiratorial, pseudoscientific, hyperpartisan, agenda-driven]

  - id: adj.absurdity
    unfavorable: [{word: absurd, intensity: 3}, {word: ridiculous, intensity: 3}, {word: ludicrous, intensity: 3},
      {word: preposterous, intensity: 3}, {word: laughable, intensity: 3}, {word: risible, intensity: 3},
      {word: nonsensical, intensity: 3}, outlandish, illogical, {word: irrational, not_with: [number]}, comical,
      clownish, buffoonish, cartoonish]

  - id: adj.weariness
    with: [$adj.saying, excuse, cliché, trope, slogan, idea, rhetoric, narrative, line]
    unfavorable: [tired, well-worn, shopworn, warmed-over, worn-out, timeworn, predictable, canned, boilerplate,
      rehashed]
