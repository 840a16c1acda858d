# Fitted by benchmarks/fit_order.py on 311 articles, seed 0. See docs/salience.md.
version: 1
settings:
  salience.evidence:
    early_surname: -2.61
    early_acronym: -1.54
    early_clipped: -0.45
    early_bare: -0.74
    the_before_a: -0.57
    the_before_told: -0.35
    early_also: -0.64
    early_reaction: -0.16
    speaker_kept_together: 0.56
    neighbours_alike: 0.9
    near_neighbours_alike: 0.59
    the_after_told: 0.34
    rare_word_shared: 0.09
    high_echo_of_lead: -0.57
    second_like_lead: -0.92
    high_like_lead: 0.51
    lead_rank: 1.12
    lead_focus: 0.76
    lead_introduces_names: -0.81
    second_rank: 0.33
    second_event: 0.09
    second_named_speaker: 0.12
    second_leans_on_previous: -0.26
    second_introduces_things: 0.06
    high_known_subject: 0.93
    high_event_noun: 0.31
    high_harm: 0.79
    high_state: -1.09
    high_just_happened: -0.75
    high_year: -0.92
    high_numbers: 0.65
    high_named_speaker: -0.46
