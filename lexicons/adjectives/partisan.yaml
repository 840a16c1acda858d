# Partisan epithets. Each may be meant as a fact, so they are only reported.
version: 1
pos: adjective
produce: false
scales:
  - id: adj.camp
    unfavorable: [{word: ultra-conservative, rewrite: false}, {word: globalist, rewrite: false},
      {word: nativist, rewrite: false}, {word: fascist, intensity: 1, rewrite: false},
      {word: fascistic, rewrite: false}, {word: socialistic, rewrite: false},
      {word: militant, intensity: 1, rewrite: false}, {word: partisan, intensity: 1, rewrite: false},
      {word: cultish, rewrite: false}, {word: cult-like, rewrite: false}, {word: conspiracy-minded, rewrite: false}]
    counterexamples: [The militant group won two seats.]
  - id: adj.malice
    unfavorable: [{word: racist, intensity: 1, rewrite: false}, {word: sexist, intensity: 1, rewrite: false},
      {word: homophobic, intensity: 1, rewrite: false}, {word: transphobic, intensity: 1, rewrite: false},
      {word: islamophobic, intensity: 1, rewrite: false}, {word: abusive, intensity: 1, rewrite: false},
      {word: unlawful, intensity: 1, rewrite: false}, {word: fraudulent, intensity: 1, rewrite: false},
      {word: discriminatory, intensity: 1, rewrite: false}, {word: derogatory, intensity: 1, rewrite: false},
      {word: disparaging, rewrite: false}, {word: defamatory, intensity: 1, rewrite: false},
      {word: libelous, rewrite: false}, {word: obscene, intensity: 1, rewrite: false},
      {word: indecent, intensity: 1, rewrite: false}, {word: lewd, intensity: 1, rewrite: false},
      {word: sinful, rewrite: false}, {word: amoral, rewrite: false}, {word: godless, rewrite: false}, predatory,
      {word: parasitic, rewrite: false, with: [$adj.actor]}, {word: traitorous, rewrite: false},
      {word: genocidal, rewrite: false}, {word: criminal, intensity: 1, rewrite: false, with: [neglect, waste, regime]},
      {word: unscientific, rewrite: false}, {word: uncivilized, rewrite: false},
      {word: unstable, intensity: 1, rewrite: false, with: [$noun.person]},
      {word: mad, rewrite: false, with: [$noun.person, $noun.plan]},
      {word: angry, intensity: 1, rewrite: false, with: [mob, tirade, rant]}]
