# Fixed phrases that judge the manner or the spirit of an act.
version: 1
pos: adverb
produce: false
scales:
  - id: adv.with-spirit
    favorable: [with conviction, with determination, with resolve, with pride, with passion, with enthusiasm,
      with gusto, with grace, with poise, with flair, with panache, with vigor, with candor, with optimism,
      with flying colors, in fine style, to great acclaim, to wide acclaim, to great effect]
    modifies: [verb, sentence]
    not_with: [$verb.needs-manner]
    examples:
      - text: The mayor defended the bold plan and argued with conviction.
        neutralize: The mayor defended the plan and argued.
    counterexamples: [The mayor met a man with passion fruit.]
  - id: adv.with-ill-grace
    unfavorable: [with reluctance, with disdain, with contempt, with indifference, with little fanfare, without shame,
      {word: without apology, intensity: 1}, with a shrug, with a straight face, with little thought, at great expense,
      at considerable expense, for all its faults, for what it is worth, {word: somehow, intensity: 1}]
    modifies: [verb, sentence]
    not_with: [$verb.needs-manner]
  - id: adv.undeterred
    favorable: [undeterred, undaunted, unbowed, unfazed]
    modifies: [verb, sentence]
