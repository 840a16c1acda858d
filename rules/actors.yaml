# How the main actor is inferred. Each mention scores by the part that it plays in its clause.
version: 1
settings:
  actor.prominence:
    main_doer: 1.0
    doer: 0.8
    speaker: 0.6
    undergoer: 0.5
    owner: 0.6
    other: 0.25
    place: 0.0
    by_pronoun: 0.6
    # The sum over mentions is raised to this power.
    repetition: 0.7
    # The best mention in the lead or the headline counts this many times more.
    in_lead: 2.0
    kind_person: 1.0
    kind_organization: 1.1
    kind_group: 0.9
    kind_name: 0.8
    vague: 0.5
    # Below this, the article has no clear actor.
    threshold: 1.0
