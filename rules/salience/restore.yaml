# How `detect` and `neutralize` judge that a fact was moved. The weights of the evidence are in evidence.yaml.
version: 1
settings:
  salience.restore:
    # A block goes back when the log odds of that move, against no move, exceed this.
    least_odds: -1.25
    # Above these, `invert` buries the block that was lifted.
    least_odds_to_invert: -0.8
    # Paragraphs stand on their own more than sentences do, so their order says less. Taken off the log odds.
    paragraph_doubt: 2.7
    # A return to a place one passage off counts as this share of a right one.
    near_miss: 0.6
    # Only the first passages are searched.
    passages: 16
  # The log odds of each move, before the evidence.
  salience.prior:
    # Of one passage, by where it landed.
    to_lead: -4.4
    to_second: -4.0
    lower: -6.0
    per_further_passage: -0.3
    # Added for a plain swap of the second and third, and for each point of lean between the blocks.
    second_and_third: 1.5
    one_sided: 0.4
  # The cues together weigh at_even_odds * exp(slope * log odds of any move).
  salience.detect:
    at_even_odds: 1.55
    slope: 0.4
    most_odds: 3
    # `detect` lists cues from the weight `least`; `invert` takes a side from the weight `sure`.
    least: 1.1
    sure: 2.0
    # A kind of evidence is a cue of its own from these log odds.
    listed: 0.5
    # The lead is the target's own story, so burying it counts against them, and keeping it a little for them.
    buried_lead: -0.7
    kept_lead: 0.05
maps:
  salience.evidence_rules:
    early_surname: salience.early-name
    early_acronym: salience.early-name
    early_clipped: salience.early-name
    early_bare: salience.early-name
    the_before_a: salience.early-reference
    the_before_told: salience.early-reference
    early_also: salience.early-reference
    early_reaction: salience.early-reaction
    second_named_speaker: salience.early-reaction
    high_named_speaker: salience.early-reaction
    speaker_kept_together: salience.split-topic
    neighbours_alike: salience.split-topic
    near_neighbours_alike: salience.split-topic
    the_after_told: salience.split-topic
    rare_word_shared: salience.split-topic
    lead_rank: salience.weak-lead
    lead_focus: salience.weak-lead
    lead_introduces_names: salience.weak-lead
    second_like_lead: salience.above-core-facts
    high_like_lead: salience.above-core-facts
    second_rank: salience.above-core-facts
    second_event: salience.above-core-facts
    high_known_subject: salience.above-core-facts
    high_event_noun: salience.above-core-facts
    high_harm: salience.above-core-facts
    high_state: salience.above-core-facts
    high_just_happened: salience.above-core-facts
    high_year: salience.above-core-facts
    high_numbers: salience.above-core-facts
    high_echo_of_lead: salience.above-core-facts
    second_leans_on_previous: salience.above-core-facts
    second_introduces_things: salience.above-core-facts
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
