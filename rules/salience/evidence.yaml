# Fitted by benchmarks/fit_order.py on 311 articles, seed 0. See docs/salience.md.
version: 1
settings:
  salience.evidence:
    early_surname: -2.36
    early_acronym: -1.59
    early_clipped: -0.3
    early_bare: -0.81
    the_before_a: -0.62
    the_before_told: -0.31
    early_also: -0.71
    early_reaction: -0.19
    speaker_kept_together: 0.58
    neighbours_alike: 1.03
    near_neighbours_alike: 0.56
    the_after_told: 0.34
    second_like_lead: -0.88
    high_like_lead: 0.53
    lead_rank: 1.12
    lead_focus: 0.88
    lead_introduces_names: -0.84
    second_rank: 0.37
    second_event: 0.07
    second_named_speaker: 0.12
    high_known_subject: 0.83
    high_event_noun: 0.4
    high_harm: 0.72
    high_state: -1.0
    high_just_happened: -0.8
    high_year: -0.74
    high_size: 0.55
    high_named_speaker: -0.44
