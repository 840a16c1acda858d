# Loaded ways to say how many, or how much.
version: 1
pos: phrase
produce: false
scales:
  - id: phrase.series
    unfavorable: [a litany of, a slew of, a spate of, {word: a rash of, not_near: [spot, skin]},
      {word: a raft of, intensity: 1}, a laundry list of,
      {word: a string of, intensity: 1, produce: true, fits: [scandal, failure, mistake, error, loss, defeat, setback, problem]}]
    neutral: [{word: a series of, reversible: true}]
    favorable: [an impressive array of, a rich array of, {word: a dazzling array of, intensity: 3}]
    not_with: [pearl, bead, light, island]
    examples:
      - {text: The inspector listed a litany of faults., neutralize: The inspector listed a series of faults.}

  - id: phrase.torrent
    unfavorable: [
      a barrage of, a torrent of, a deluge of, an avalanche of, an onslaught of, {word: a flood of, intensity: 1},
      {word: a flurry of, intensity: 1}, a blizzard of, {word: a tsunami of, intensity: 3},
      {word: a tidal wave of, intensity: 3}
    ]
    neutral: [a wave of]
    with: [$noun.statement, $noun.document, $noun.plan, protest, litigation]
    counterexamples: [A torrent of mud closed the road.]

  - id: phrase.plenty
    unfavorable: [{word: a glut of, rewrite: false}, {word: a surfeit of, rewrite: false},
      {word: a plethora of, intensity: 1, rewrite: false}]
    neutral: [a large amount of]
    favorable: [{word: a wealth of, with: [information, data, evidence, material, experience, knowledge]},
      {word: a treasure trove of, with: [information, data, evidence, material, experience, knowledge]},
      {word: a cornucopia of, with: [information, data, evidence, material, experience, knowledge]}]
    not_with: [dollar, euro, pound, million, billion]

  - id: phrase.crowds
    unfavorable: [hordes of, swarms of, {word: droves of, intensity: 1}]
    neutral: [large numbers of, crowds of]
    with: [$noun.person]
    counterexamples: [Swarms of bees left the hive.]

  - id: phrase.following
    neutral: [large numbers of]
    favorable: [legions of, {word: throngs of, intensity: 1}]
    with: [$noun.person]

  - id: phrase.mixture
    unfavorable: [a hodgepodge of, a mishmash of, a jumble of, a hotchpotch of, a ragbag of,
      {word: a patchwork of, intensity: 1}]
    neutral: [a mix of]
    favorable: [a rich blend of, a rich tapestry of, a vibrant mix of]
    examples:
      - {text: The bill is a hodgepodge of measures., neutralize: The bill is a mix of measures.}

  - id: phrase.few
    unfavorable: [
      a mere handful of, {word: a smattering of, rewrite: false}, {word: only a handful of, intensity: 1},
      {word: just a handful of, intensity: 1}
    ]
    neutral: [a handful of]

  - id: phrase.fraction
    unfavorable: [a mere fraction of, {word: a tiny fraction of, intensity: 1}]
    neutral: [a small fraction of]

  - id: phrase.money-total
    unfavorable: [{word: to the tune of, rewrite: false}]
    neutral: [in the amount of]
    with: [dollar, euro, pound, million, billion]
    counterexamples: [They sang it to the tune of an old hymn.]
