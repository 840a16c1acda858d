# How `detect` and `neutralize` judge that a fact was moved. The weights of the evidence are in evidence.yaml.
version: 1
settings:
  salience.restore:
    # A block goes back when the log odds that it was lifted, against no move, exceed this.
    least_odds: -0.4
    # Once one block has gone back, the order is known to be tampered with, and these are enough for the next.
    least_further_odds: -0.8
    # To move a true lead does the most harm, and one article in ten has an odd one. Taken off the log odds.
    lead_doubt: 1.45
    # Above these, `invert` buries the block that was lifted.
    least_odds_to_invert: -0.6
    # Paragraphs stand on their own more than sentences do, so their order says less. Taken off the log odds.
    paragraph_doubt: 0.7
    # So is this for each sentence that a text has fewer than `brief`, and this if its sentences tell no one story.
    brief: 6
    brief_doubt: 0.3
    loose_doubt: 6
    # In choosing where a block goes back, a true neighbour counts as this many pairs the right way round.
    neighbours: 2
    # A lead is meant as one if it shares this many content words with the headline, or is a paragraph of so few.
    headline_words: 4
    hook_words: 3
    # Only the first passages are searched: 24 at most.
    passages: 16
  # The evidence is fitted on whole articles. A summary, or another paper, keeps their habits only in part.
  salience.trust: {introductions: 0.75, habits: 0.55}
  # The log odds of each move, before the evidence.
  salience.prior:
    # That one passage was lifted, from anywhere, by where it landed.
    to_lead: -1.1
    to_second: -2.2
    lower: -1.9
    per_further_passage: -0.35
    meant_lead: -3
    # Added for a plain swap of the second and third, and for each point of lean between the blocks.
    second_and_third: 0.9
    one_sided: 0.7
  # The cues together weigh at_even_odds * exp(slope * log odds of any move).
  salience.detect:
    at_even_odds: 1.55
    slope: 0.4
    most_odds: 3
    # `detect` lists cues from the weight `least`; `invert` takes a side from the weight `sure`.
    least: 1.4
    sure: 2.0
    # A kind of evidence is a cue of its own from these log odds.
    listed: 0.5
    # The lead is the target's own story, so burying it counts against them, and keeping it a little for them.
    buried_lead: -0.7
    kept_lead: 0.05
maps:
  salience.evidence_rules:
    # A kind of evidence that is not listed goes by its first word.
    early: salience.early-name
    early_also: salience.early-reference
    the: salience.early-reference
    first: salience.early-reference
    early_reaction: salience.early-reaction
    second_reaction: salience.early-reaction
    second_named_speaker: salience.early-reaction
    next: salience.split-topic
    near: salience.split-topic
    above: salience.split-topic
    lead: salience.weak-lead
    opening: salience.above-core-facts
    upper: salience.above-core-facts
    second: salience.above-core-facts
    high: salience.above-core-facts
    one_sided: salience.above-core-facts
rules:
  - id: salience.early-name
    operator: salience
    reason: a name is used before it is introduced
    examples:
      - text: >-
          The town of Skarra closed its harbour on Monday after a storm. Holt said repairs to the sea wall would be slow.
          Mayor Ida Holt said the storm had broken the sea wall. Ferries will sail from Norvik until spring.
        neutralize: >-
          The town of Skarra closed its harbour on Monday after a storm. Mayor Ida Holt said the storm had broken the sea
          wall. Holt said repairs to the sea wall would be slow. Ferries will sail from Norvik until spring.
    counterexamples:
      - >-
        The town of Skarra closed its harbour on Monday after a storm. Mayor Ida Holt said the storm had broken the sea
        wall. Holt said repairs to the sea wall would be slow. Ferries will sail from Norvik until spring.
  - id: salience.early-reference
    operator: salience
    reason: it refers to something that is only told further down
  - id: salience.early-reaction
    operator: salience
    reason: a reaction stands before its event
  - id: salience.split-topic
    operator: salience
    reason: it parts sentences that share a speaker or a topic
  - id: salience.weak-lead
    operator: salience
    reason: the lead is not the news
    examples:
      - text: >-
          Boats were first built in 1850. A ferry crash killed three people in Skarra harbour on Monday. The crash closed
          the harbour.
        neutralize: >-
          A ferry crash killed three people in Skarra harbour on Monday. The crash closed the harbour. Boats were first
          built in 1850.
  - id: salience.above-core-facts
    operator: salience
    reason: a minor or one-sided fact stands above the core facts
