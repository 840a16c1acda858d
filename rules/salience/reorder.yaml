# How `invert` and `frame` lift a block, and how `neutralize --by-rank` orders the facts.
version: 1
settings:
  # 1 lifts a block to just below the lead, 2 also writes a headline, and 3 also a lead.
  salience.reach: {low: 1, medium: 2, high: 3}
  salience.lift:
    # So many sentences are tried: those whose headline is at most this much worse than the best or, if none yields
    # a headline, those of the first `reach` that name the target and have the best angles.
    worse_headline: 0.7
    reach: 60
    # That second way, and a move to just below the lead, are for stories with no headline, or with fewer
    # sentences than this.
    short_story: 14
    sentences: 10
    # The angle must be this much, and this much more than the stance of the sentence which it passes. No sentence of the
    # block may be below `worst`.
    least: 0.7
    least_of_lead: 0.4
    least_gain: 0.1
    worst: -0.8
    # At most this many sentences move, with at most this many phrases that a reader can only half place: none in a lead.
    block: 7
    block_of_lead: 6
    doubts: 1
    # A lead has this many words, and unless the target is its subject, this many things of the story's topic.
    fewest_words: 8
    shared: 1
    # Of those that can move, the best is taken: by its headline's merit or its angle, plus these.
    leads: 0.7
    on_topic: 0.15
    doubt: -0.25
  # In tokens: the longest introduction of a name, and the longest phrase that fills out a noun.
  salience.mends: {introduction: 18, filling: 8}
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
