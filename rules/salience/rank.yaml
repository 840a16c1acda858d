# Fitted by benchmarks/fit_rank.py on 115 articles, seed 0. See docs/facts.md.
version: 1
settings:
  rank.weights:
    harm: 0.72
    size: 0.1
    recency: 1.94
    event: 0.24
    just_happened: -0.71
    state: -0.57
    background: -0.42
    outlook: -0.29
    reaction: -0.46
    quotation: -1.27
    located: 0.42
    describes_actor: 0.33
    new_subject: 0.45
    known_subject: 0.23
    takes_as_known: -0.23
    leans_on_previous: -0.46
    length: -0.81
    centrality: 1.1
    focus: -0.51
    headline: 2.23
    main_actor: 0.09
    introduces_names: 1.07
    introduces_things: 0.8
    short_name: -0.35
