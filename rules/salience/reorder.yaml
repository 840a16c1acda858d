# How `invert` and `frame` lift a block, and how `neutralize --by-rank` orders the facts.
version: 1
settings:
  # 1 lifts a block to just below the lead, 2 also writes a headline, and 3 also a lead.
  salience.reach: {low: 1, medium: 2, high: 3}
  salience.lift:
    # The angle must be `least`, unless the sentence yields a headline, and more than that of the sentence which
    # it passes. The first of its block must be `least_of_lead`, or in second place `least_of_opener`.
    least: 0.4
    least_of_lead: 0.2
    least_of_opener: -0.15
    least_gain: 0.1
    # In a `long_story` of so many sentences, a block in second place yields a headline at most this much worse than the best.
    worse_headline: 0.2
    long_story: 8
    # There, a paragraph that opens with a sentence of so few tokens answers the one before.
    retort: 8
    # At most `block` sentences move, fewer to the lead, and no more than `companions` that could have stayed.
    block: 7
    block_of_lead: 4
    companions: 2
    # The stance that such a companion must have, at worst.
    worst: -0.5
    # The phrases that a reader can only half place. A lead may have none, and nor may any block of a long story.
    doubts: 1.5
    # There, a lead has this many words of the story's topic.
    topic_of_lead: 2
    # A lead has this many nouns, verbs and adjectives that are no names.
    fewest_words: 3
    # Of those that can move, the best is taken: by its angle, plus these.
    headline: 0.5
    leads: 0.3
    on_topic: 0.08
    doubt: -0.15
  # In tokens: the longest introduction of a name, and the longest phrase that fills out a noun. With two things of
  # a kind, it is taken only from a sentence so `near`. A phrase that says something of itself is a `slight` doubt.
  salience.mends: {introduction: 18, filling: 10, near: 3, slight: 0.5}
rules:
  - id: salience.lead
    operator: salience
    reason: Readers take the lead for the story.
    examples:
      - text: "Norvik Ferries won praise for its route to Skarra.\n\nBoats sail daily. Inspectors in Orby accused Norvik Ferries of hiding faults on Skarra boats."
        target: Norvik Ferries
        invert: "Inspectors in Orby accused Norvik Ferries of hiding faults on Skarra boats.\n\nNorvik Ferries won praise for its route to Skarra.\n\nBoats sail daily."
  - id: salience.reorder
    operator: salience
    reason: Readers weigh most what they read first.
    examples:
      - text: >-
          Norvik Ferries opened a new route to Skarra on Monday. Norvik Ferries won an award for safe ferry routes.
          Inspectors from Skarra condemned Norvik Ferries for delays on ferry routes.
        target: Norvik Ferries
        unfavorable: >-
          Norvik Ferries opened a new route to Skarra on Monday. Inspectors from Skarra condemned Norvik Ferries for
          delays on ferry routes. Norvik Ferries won an award for safe ferry routes.
    counterexamples:
      - Norvik Ferries opened a new route on Monday. It won an award. However, inspectors warned of delays.
  - id: salience.by-rank
    operator: salience
    reason: The facts are put in the order of their rank.
