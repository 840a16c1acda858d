# Adverbs that give the writer's view of a whole event.
version: 1
pos: adverb
produce: false
scales:
  # `fits` keeps "fortunately" away from a death, and "unfortunately" away from a survival.
  - id: adv.fortune
    unfavorable: [unfortunately, regrettably, disappointingly, frustratingly, annoyingly, unluckily, alas,
      inconveniently, discouragingly, dishearteningly, depressingly]
    favorable: [fortunately, thankfully, encouragingly, luckily,
      {word: happily, modifies: [sentence], not_with: [marry, married]}, mercifully, refreshingly, hearteningly,
      promisingly, gratifyingly, pleasingly, auspiciously, fortuitously, serendipitously]
    not_with: [start, begin]
    examples:
      - {text: "Fortunately, the council approved the permit.", neutralize: The council approved the permit.}
    counterexamples: ["\"Fortunately, we were insured,\" she said."]

  - id: adv.grief
    unfavorable: [
      sadly, {word: tragically, intensity: 3}, {word: heartbreakingly, intensity: 3},
      {word: devastatingly, intensity: 3}, {word: horrifically, intensity: 3}, {word: horrifyingly, intensity: 3},
      distressingly, {word: harrowingly, intensity: 3}, {word: gruesomely, intensity: 3},
      {word: disastrously, intensity: 3, not_with: [go, end, fare]},
      {word: catastrophically, intensity: 3, not_with: [fail]}
    ]
    examples:
      - text: "Tragically, two miners died."
        neutralize: Two miners died.

  - id: adv.alarm
    unfavorable: [
      alarmingly, worryingly, troublingly, disturbingly, {word: shockingly, intensity: 3}, concerningly, ominously,
      {word: appallingly, intensity: 3}, disconcertingly, unsettlingly, {word: chillingly, intensity: 3},
      frighteningly, {word: terrifyingly, intensity: 3}, worrisomely, startlingly, {word: damningly, intensity: 3},
      problematically
    ]
    examples:
      - text: "Alarmingly, the agency met on Friday."
        neutralize: The agency met on Friday.

  - id: adv.oddity
    unfavorable: [bizarrely, inexplicably, strangely,
      {word: oddly, not_with: [$verb.needs-manner, shaped, shape, numbered]}, curiously, bafflingly, puzzlingly,
      perplexingly, {word: mysteriously, intensity: 1, rewrite: false}, {word: absurdly, intensity: 3},
      {word: ludicrously, intensity: 3}, {word: ridiculously, intensity: 3}, {word: laughably, intensity: 3},
      {word: preposterously, intensity: 3}, {word: farcically, intensity: 3}, comically,
      {word: ironically, intensity: 1}, oddly enough, strangely enough, curiously enough, for some reason,
      incomprehensibly, incongruously, improbably, eerily, uncannily, unaccountably, inconceivably, unbelievably,
      unfathomably, mystifyingly, freakishly, weirdly]
    not_with: [$verb.needs-manner]

  - id: adv.disgrace
    unfavorable: [
      embarrassingly, {word: humiliatingly, intensity: 3}, {word: ignominiously, intensity: 3},
      {word: pathetically, intensity: 3}, {word: pitifully, intensity: 3}, infamously, notoriously,
      to make matters worse, to make things worse, worse still, worse yet, adding insult to injury,
      to add insult to injury
    ]

  - id: adv.expectation
    unfavorable: [predictably, unsurprisingly, not surprisingly, true to form, tellingly, revealingly, conspicuously,
      all too predictably, needless to say, {word: characteristically, intensity: 1}, {word: inevitably, intensity: 1},
      {word: of course, intensity: 1, modifies: [sentence]}, {word: as usual, intensity: 1, modifies: [sentence]},
      {word: actually, intensity: 1, modifies: [verb], rewrite: false}]
    not_with: [$verb.needs-manner]
    counterexamples: [The shops opened as usual.]

  - id: adv.credit
    unfavorable: [to its shame, to his shame, to her shame, to their shame, to its discredit, to their discredit]
    favorable: [to its credit, to his credit, to her credit, to their credit, in fairness, to be fair, better still,
      better yet, best of all]
    modifies: [sentence]
    examples:
      - {text: "To its credit, the airline refunded the fares.", neutralize: The airline refunded the fares.}
    counterexamples: [The director has nine films to her credit.]

  - id: adv.wonder
    favorable: [impressively, remarkably, amazingly, astonishingly, astoundingly,
      {word: incredibly, modifies: [verb, sentence]}, {word: miraculously, intensity: 3},
      {word: spectacularly, not_with: [$verb.needs-manner, go, $verb.fail, crash]}, {word: magnificently, intensity: 3},
      splendidly, {word: gloriously, intensity: 3}, wonderfully, marvelously, beautifully, elegantly, exquisitely,
      stunningly, delightfully, excitingly, inspiringly, stylishly, {word: famously, intensity: 1}, against all odds,
      against the odds, with aplomb, {word: with distinction, rewrite: false},
      {word: in style, intensity: 1, rewrite: false}, superlatively, in spectacular fashion, in impressive fashion,
      in fine fashion]
    not_with: [$verb.needs-manner, go]

  - id: adv.weight
    favorable: [{word: importantly, intensity: 1}, crucially, {word: notably, intensity: 1},
      {word: significantly, intensity: 1}, most importantly, more importantly, {word: interestingly, intensity: 1},
      intriguingly, fascinatingly, vitally]
    modifies: [sentence]
    counterexamples: [Output was significantly lower in June.]

  - id: adv.doubt
    unfavorable: [{word: ostensibly, rewrite: false}, {word: purportedly, intensity: 1, rewrite: false},
      {word: supposedly, rewrite: false},
      {word: nominally, intensity: 1, rewrite: false}]

  - id: adv.repetition
    unfavorable: [yet again]
    neutral: [again]

  - id: adv.frequency
    unfavorable: [time and again, time and time again, over and over again, again and again]
    neutral: [repeatedly]
