# How `invert`, `frame` and `neutralize --by-rank` put facts in a new order.
version: 1
settings:
  # How many passages each strength moves.
  salience.moves: {low: 1, medium: 1, high: 5}
  salience.reorder:
    # The most that an ordinary order can lean.
    lean: 0.3
    # What the first move must be worth, in lean brought forward, and each move after it.
    least_gain: 0.02
    least_further_gain: 0.2
    # In `invert`, what led is buried: standing last is worth this much lean more than standing first.
    depth: 3.0
    # A local move passes at most this many passages.
    local: 2
    # Moves are sought among this many passages, in this many runs of paragraphs or sentences.
    passages: 24
    runs: 8
  # A new lead has this many words outside quotations, and shares this many common words with the old lead.
  salience.lead: {fewest_words: 10, shared_with_a_name: 0, shared_without: 2}
rules:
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
