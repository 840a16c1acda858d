# Fixed phrases that judge the manner or the spirit of an act.
version: 1
pos: adverb
scales:
  - id: adv.with-spirit
    favorable: [{word: with conviction, produce: false}, {word: with determination, produce: false},
      {word: with resolve, produce: false}, {word: with pride, produce: false}, {word: with passion, produce: false},
      {word: with enthusiasm, produce: false}, {word: with gusto, produce: false}, {word: with grace, produce: false},
      {word: with poise, produce: false}, {word: with flair, produce: false}, {word: with panache, produce: false},
      {word: with vigor, produce: false}, {word: with candor, produce: false}, {word: with optimism, produce: false},
      {word: with flying colors, produce: false}, {word: in fine style, produce: false},
      {word: to great acclaim, produce: false}, {word: to wide acclaim, produce: false},
      {word: to great effect, produce: false}]
    modifies: [verb, sentence]
    not_with: [$verb.needs-manner]
    examples:
      - text: The mayor defended the bold plan and argued with conviction.
        neutralize: The mayor defended the plan and argued.
    counterexamples: [The mayor met a man with confidence problems.]
  - id: adv.with-ill-grace
    unfavorable: [{word: with reluctance, produce: false}, {word: with disdain, produce: false},
      {word: with contempt, produce: false}, {word: with indifference, produce: false},
      {word: with little fanfare, produce: false}, {word: without shame, produce: false},
      {word: without apology, intensity: 1, produce: false}, {word: with a shrug, produce: false},
      {word: with a straight face, produce: false}, {word: with little thought, produce: false},
      {word: at great expense, produce: false}, {word: at considerable expense, produce: false},
      {word: for all its faults, produce: false}, {word: for what it is worth, produce: false},
      {word: somehow, intensity: 1, produce: false}]
    modifies: [verb, sentence]
    not_with: [$verb.needs-manner]
  - id: adv.undeterred
    favorable: [{word: undeterred, produce: false}, {word: undaunted, produce: false}, {word: unbowed, produce: false},
      {word: unfazed, produce: false}]
    modifies: [verb, sentence]
