# Intensifiers and minimizers. Those that take their lean from the adjective stand on a scale for each side.
version: 1
pos: adverb
produce: false
scales:
  - id: adv.degree-blame
    unfavorable: [{word: extremely, intensity: 1}, {word: highly, intensity: 1}, deeply, profoundly, hugely, immensely,
      enormously, tremendously, incredibly, exceedingly, extraordinarily, exceptionally, truly, thoroughly, decidedly,
      {word: distinctly, intensity: 1}, {word: particularly, intensity: 1, rewrite: false},
      {word: especially, intensity: 1, rewrite: false}, wildly,
      massively, strikingly, undeniably, {word: absolutely, intensity: 1}, downright, supremely,
      {word: surprisingly, intensity: 1}, utterly, {word: totally, intensity: 1}, {word: completely, intensity: 1},
      {word: wholly, intensity: 1}, {word: seriously, intensity: 1}, {word: fundamentally, intensity: 1}, remarkably,
      plainly, {word: clearly, intensity: 1}, obviously, transparently, {word: rather, intensity: 1},
      {word: somewhat, intensity: 1}, {word: increasingly, intensity: 1, with: [desperate, erratic]}, starkly,
      {word: bitterly, with: [disappointing, divided, divisive]}, {word: very, intensity: 1}]
    with: [$graded.unfavorable]
    modifies: [adjective]
    examples:
      - {text: The process was utterly chaotic., neutralize: The process was chaotic.}
    counterexamples: [Two riders were seriously injured., The gas is highly flammable.]

  - id: adv.degree-praise
    favorable: [{word: extremely, intensity: 1}, {word: highly, intensity: 1}, deeply, profoundly, hugely, immensely,
      enormously, tremendously, incredibly, exceedingly, extraordinarily, exceptionally, truly, thoroughly, decidedly,
      {word: distinctly, intensity: 1}, {word: particularly, intensity: 1, rewrite: false},
      {word: especially, intensity: 1, rewrite: false}, wildly,
      massively, strikingly, undeniably, {word: absolutely, intensity: 1}, downright, supremely,
      {word: surprisingly, intensity: 1}, genuinely, eminently, {word: uniquely, intensity: 1}, outstandingly,
      phenomenally, fantastically, fabulously, sensationally, breathtakingly, {word: very, intensity: 1},
      {word: really, intensity: 1}, richly, {word: firmly, intensity: 1},
      {word: fully, intensity: 1, with: [committed, dedicated]}]
    with: [$graded.favorable]
    modifies: [adjective]

  - id: adv.excess
    unfavorable: [woefully, {word: grossly, not_with: [negligent]}, hopelessly, painfully, dreadfully, horribly,
      terribly, {word: abysmally, intensity: 3}, dismally, {word: atrociously, intensity: 3},
      {word: hideously, intensity: 3}, {word: grotesquely, intensity: 3}, {word: obscenely, intensity: 3},
      {word: insanely, intensity: 3}, glaringly, patently, manifestly,
      {word: chronically, intensity: 1, not_with: [ill, sick, homeless, infected, absent], rewrite: false},
      {word: dangerously, intensity: 1, rewrite: false}, perilously, excruciatingly, agonizingly, maddeningly, unbearably,
      intolerably,
      eye-wateringly, ruinously, exorbitantly, inordinately, staggeringly, {word: overly, intensity: 1, rewrite: false},
      {word: excessively, intensity: 1, rewrite: false}, impossibly, insufferably, blindingly, palpably,
      {word: demonstrably, intensity: 1}, {word: inherently, intensity: 1, with: [$graded.unfavorable]}, irredeemably,
      mind-bogglingly, uncomfortably, punishingly, cripplingly, laughably, frighteningly, suspiciously]
    modifies: [adjective]
    counterexamples: [The clinic treats chronically ill patients.]

  - id: adv.failure
    unfavorable: [miserably, dismally, woefully, {word: abysmally, intensity: 3}, spectacularly, utterly, abjectly,
      signally, grossly, {word: badly, intensity: 1}, sorely, {word: completely, intensity: 1},
      {word: totally, intensity: 1}]
    with: [fail, underestimate, overestimate, misjudge, miscalculate, mishandle, mismanage, botch, bungle, neglect,
      ignore, lack, flop, backfire, underperform, exaggerate]
    modifies: [verb]
    examples:
      - {text: The firm woefully underestimated the cost., neutralize: The firm underestimated the cost.}
    counterexamples: [The roof was badly damaged.]

  - id: adv.gain
    favorable: [greatly, vastly, immensely, enormously, tremendously, hugely, {word: dramatically, intensity: 1},
      {word: substantially, intensity: 1}, {word: markedly, intensity: 1}, profoundly, {word: significantly,
      intensity: 1, with: [improve, enhance, strengthen, benefit, help, boost, enrich, advance, contribute]},
      {word: considerably, intensity: 1, with: [improve, enhance, strengthen, benefit, help, contribute]}, immeasurably,
      incalculably, richly]
    with: [improve, enhance, strengthen, benefit, help, boost, enrich, advance, contribute, outperform, transform, aid,
      assist]
    modifies: [verb]

  - id: adv.loss
    unfavorable: [
      drastically, {word: dramatically, intensity: 1}, massively, {word: savagely, intensity: 3},
      {word: severely, intensity: 1}, {word: deeply, intensity: 1}
    ]
    with: [cut, curtail, restrict, limit, undermine, weaken, worsen, disrupt, hamper, erode]
    modifies: [verb]

  - id: adv.victory
    favorable: [resoundingly, {word: handily, rewrite: false}, {word: comfortably, intensity: 1, rewrite: false},
      {word: convincingly, intensity: 1, rewrite: false}, {word: decisively, intensity: 1, rewrite: false},
      {word: emphatically, intensity: 1}, {word: soundly, intensity: 1, rewrite: false},
      {word: easily, intensity: 1, rewrite: false}, handsomely]
    with: [win, beat, defeat, prevail, outperform, outscore]
    modifies: [verb]
    counterexamples: [The mayor easily won the election., The firm paid handsomely.]

  - id: adv.belittle
    unfavorable: [merely, {word: simply, intensity: 1, with: [$verb.speech, $verb.oppose, $verb.decide, $verb.create,
      $verb.give, ignore, repeat, copy, abandon, walk, shrug, call, use, move, replace, rename, point, cite],
      not_with: [call, name, title, know]}, {word: only, intensity: 1, with: [manage, muster, reduce, cut, achieve,
      reach, attract, state, note, mention, attempt, scrape, garner, score, finish, commit, promise, pledge, hope,
      gain, add]}, whatsoever]
    examples:
      - {text: The committee merely noted the complaint., neutralize: The committee noted the complaint.}
    counterexamples: [The rule applies only to trucks.]

  - id: adv.certainty
    favorable: [undoubtedly, unquestionably, indisputably, undeniably, without a doubt, without doubt, certainly,
      surely, definitely, indubitably, unmistakably, incontrovertibly, doubtless, {word: truly, modifies: [verb]},
      {word: indeed, modifies: [verb], rewrite: false}]
    intensity: 1
