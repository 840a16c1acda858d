# How `detect` and `neutralize` judge that a fact was moved. The weights of the evidence are in evidence.yaml.
version: 1
settings:
  salience.restore:
    # A block goes back when the log odds of that one move, against no move, exceed this.
    least_odds: -0.9
    # Paragraphs stand on their own more than sentences do, so their order says less. Taken off the log odds.
    paragraph_doubt: 0.7
    # Only the first passages are searched.
    passages: 16
  # How likely each move is, before the evidence.
  salience.prior:
    # The shares of lifted blocks that land in each place.
    to_lead: 0.35
    to_second: 0.5
    lower: 0.15
    # Log odds lost for each passage lifted, and for the logarithm of the number passed.
    per_passage_lifted: 0.5
    distance: 0.3
    # Log odds gained by a plain swap of the second and third, and for each point of lean between the blocks.
    second_and_third: 0.7
    one_sided: 0.4
  # The cues together weigh at_even_odds * exp(slope * log odds of any move).
  salience.detect:
    at_even_odds: 1.5
    slope: 0.4
    most_odds: 3
    # `detect` lists cues from the weight `least`; `invert` takes a side from the weight `sure`.
    least: 1.1
    sure: 2.0
    # A kind of evidence is a cue of its own from these log odds.
    listed: 0.5
    # The lead is the target's own story, so burying it counts against them.
    buried_lead: -0.4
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
    high_size: salience.above-core-facts
    one_sided: salience.above-core-facts
rules:
  - id: salience.early-name
    operator: salience
    reason: a name is used before it is introduced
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
  - id: salience.above-core-facts
    operator: salience
    reason: a minor or one-sided fact stands above the core facts
