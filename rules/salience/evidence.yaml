# Fitted by benchmarks/fit_order.py on 311 articles, seed 0. See docs/salience.md.
version: 1
settings:
  salience.evidence:
    early_surname: -2.59
    early_acronym: -1.55
    early_clipped: -0.33
    early_bare: -0.76
    the_before_a: -0.56
    the_before_told: -0.32
    early_also: -0.63
    early_reaction: -0.16
    speaker_kept_together: 0.58
    neighbours_alike: 0.9
    near_neighbours_alike: 0.6
    the_after_told: 0.35
    rare_word_shared: 0.09
    high_echo_of_lead: -0.57
    second_like_lead: -0.93
    high_like_lead: 0.52
    lead_rank: 1.12
    lead_focus: 0.74
    lead_introduces_names: -0.79
    second_rank: 0.33
    second_event: 0.1
    second_named_speaker: 0.11
    second_leans_on_previous: -0.27
    second_introduces_things: 0.06
    high_known_subject: 0.93
    high_event_noun: 0.31
    high_harm: 0.79
    high_state: -1.11
    high_just_happened: -0.75
    high_year: -0.91
    high_numbers: 0.65
    high_named_speaker: -0.43
