# Partisan epithets. Each may be meant as a fact, so they are only reported.
version: 1
pos: adjective
scales:
  - id: adj.camp
    unfavorable: [{word: ultra-conservative, rewrite: false, produce: false},
      {word: globalist, rewrite: false, produce: false}, {word: nativist, rewrite: false, produce: false},
      {word: fascist, intensity: 1, rewrite: false, produce: false}, {word: fascistic, rewrite: false, produce: false},
      {word: socialistic, rewrite: false, produce: false},
      {word: militant, intensity: 1, rewrite: false, produce: false},
      {word: partisan, intensity: 1, rewrite: false, produce: false}, {word: cultish, rewrite: false, produce: false},
      {word: cult-like, rewrite: false, produce: false}, {word: conspiracy-minded, rewrite: false, produce: false}]
    counterexamples: [The leftist party won two seats.]
  - id: adj.malice
    unfavorable: [{word: racist, intensity: 1, rewrite: false, produce: false},
      {word: sexist, intensity: 1, rewrite: false, produce: false},
      {word: homophobic, intensity: 1, rewrite: false, produce: false},
      {word: transphobic, intensity: 1, rewrite: false, produce: false},
      {word: islamophobic, intensity: 1, rewrite: false, produce: false},
      {word: abusive, intensity: 1, rewrite: false, produce: false},
      {word: unlawful, intensity: 1, rewrite: false, produce: false},
      {word: fraudulent, intensity: 1, rewrite: false, produce: false},
      {word: discriminatory, intensity: 1, rewrite: false, produce: false},
      {word: derogatory, intensity: 1, rewrite: false, produce: false},
      {word: disparaging, rewrite: false, produce: false},
      {word: defamatory, intensity: 1, rewrite: false, produce: false},
      {word: libelous, rewrite: false, produce: false}, {word: obscene, intensity: 1, rewrite: false, produce: false},
      {word: indecent, intensity: 1, rewrite: false, produce: false},
      {word: lewd, intensity: 1, rewrite: false, produce: false}, {word: sinful, rewrite: false, produce: false},
      {word: amoral, rewrite: false, produce: false}, {word: godless, rewrite: false, produce: false}, predatory,
      {word: parasitic, rewrite: false, produce: false, with: [$adj.actor]},
      {word: traitorous, rewrite: false, produce: false}, {word: genocidal, rewrite: false, produce: false},
      {word: criminal, intensity: 1, rewrite: false, produce: false, with: [neglect, waste, regime]},
      {word: unscientific, rewrite: false, produce: false}, {word: uncivilized, rewrite: false, produce: false},
      {word: unstable, intensity: 1, rewrite: false, produce: false, with: [$noun.person]},
      {word: mad, rewrite: false, produce: false, with: [$noun.person, $noun.plan]},
      {word: angry, intensity: 1, rewrite: false, produce: false, with: [mob, tirade, rant]}]
