# How the main actor is inferred. It is the one whom most sentences are about, and each mention also scores by the part
# that it plays in its clause.
version: 1
settings:
  # What each sentence after an actor's first counts, and how many times more if the headline or the lead has the actor,
  # or the actor is the subject of the lead. `kin` is the share that it gets of its administration, campaign or wings.
  # A person whom the headline only describes is looked for in so many `opening` sentences.
  actor.coverage: {sentence: 0.5, in_headline: 1.0, in_lead: 0.5, leads: 0.5, kin: 0.7, opening: 3}
  actor.prominence:
    main_doer: 1.0
    doer: 0.8
    speaker: 0.6
    undergoer: 0.5
    owner: 0.6
    other: 0.25
    modifier: 0.3
    place: 0.0
    by_pronoun: 0.6
    # The sum over mentions is raised to this power.
    repetition: 0.7
    # The best mention in the lead, and in the headline, counts this many times more, with `up_front` added to its part.
    in_lead: 1.2
    in_headline: 1.0
    up_front: 0.5
    kind_person: 1.0
    kind_organization: 1.1
    kind_group: 0.9
    kind_unknown: 0.8
    kind_place: 0.6
    kind_thing: 0.2
    unnamed: 0.8
    vague: 0.5
    # An actor whose parts score less is no clear main actor.
    threshold: 1.0
  # Whom a pronoun means: the mention with the highest sum, if that reaches `least`. It is sure with this `margin`,
  # also across so many sentences that tell only `of_things`.
  pronoun.salience: {subject: 1.5, main_clause: 0.7, own_clause: 1.2, owner: 0.9, other: 0.3, quoted: -1.5, by_sentence: -1.0, agrees: 0.4,
    no_kind: -0.8, least: -5.0, margin: 0.8, of_things: 2}
