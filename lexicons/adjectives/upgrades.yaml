# Mild words that say a thing is new or better, where the sentence has said so already.
version: 1
pos: adjective
produce: false
scales:
  - id: adj.renewal
    favorable: [{word: improved, intensity: 1, with: [plan, rule, version, procedure, guideline]},
      {word: strengthened, intensity: 1, with: [plan, rule, commitment, partnership]},
      {word: enhanced, intensity: 1, with: [plan, rule, experience, feature, capability]},
      {word: renewed, intensity: 1, with: [commitment, hope, vigor, optimism]}, {word: brand-new, intensity: 1, rewrite: false}]
  - id: adj.purpose
    favorable: [purpose-driven,
      {word: dedicated, intensity: 1, rewrite: false, not_with: [$noun.place, hospital, lane, line, fund, server, unit, channel, team, site, website]}]
    not_with: [$noun.person, lane, server, line, channel, card, hardware, processor, chip]
    counterexamples: [The town built a dedicated bus lane.]
  - id: adj.drama
    unfavorable: [{word: dramatic, intensity: 1, with: [claim, announcement, gesture, exit, statement]},
      {word: theatrical, with: [gesture, exit, outburst, display]}, showboating, grandstanding, attention-grabbing, splashy,
      overdramatic, stagy, self-dramatizing]
    favorable: [spine-tingling, nail-biting, heart-stopping, edge-of-the-seat]
    examples:
      - text: The minister made a splashy announcement.
        neutralize: The minister made an announcement.
