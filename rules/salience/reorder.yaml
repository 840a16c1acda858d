# How `invert` and `frame` lift a block, and how `neutralize --by-rank` orders the facts.
version: 1
settings:
  # 1 lifts a block to just below the lead, 2 also writes a headline, and 3 also a lead.
  salience.reach: {low: 1, medium: 2, high: 3}
  salience.lift:
    # A block's worth is its first sentence's stance for the side to land on, and this share of its companions'.
    companion: 0.4
    # It must be worth this much, and this much more than what it passes. So many sentences are tried.
    least: 0.3
    least_gain: 0.3
    sentences: 10
    # At most this many sentences move, with at most this many phrases that a reader can only half place.
    block: 4
    doubts: 1
    # A lead has this many words outside quotations, and shares this many things with the old one.
    fewest_words: 9
    shared: 1
    # Of those that can move, the best is taken: worth (up to a limit, and less if not the lead), plus the rest.
    most_worth: 1.6
    second: 0.6
    has_headline: 0.4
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
          Inspectors from Skarra warned of delays and pollution on ferry routes run by Norvik Ferries.
        target: Norvik Ferries
        unfavorable: >-
          Norvik Ferries opened a new route to Skarra on Monday. Inspectors from Skarra warned of delays and pollution
          on ferry routes run by Norvik Ferries. Norvik Ferries won an award for safe ferry routes.
    counterexamples:
      - Norvik Ferries opened a new route on Monday. It won an award. However, inspectors warned of delays.
  - id: salience.by-rank
    operator: salience
    reason: The facts are put in the order of their rank.
