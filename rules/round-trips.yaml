# The sentences in which `rules test` tries a scale that has no example. They are filled from the scale's own lists.
version: 1
maps:
  # By part of speech and frame. A "|" parts sentences that are tried in turn.
  round_trip.sentences:
    adjective: The {subject} discussed the {word} {head} on Monday.
    adverb: "The {subject} {word} {did} the plan.|{word}, the {subject} {did} the plan.|The {subject} opened a {word} {head}
      office.|The {subject} {did} the plan {word}.|The {subject} carried on {word}."
    quantity: The {subject} counted {word} 40 {heads} on Monday.
    noun: The {subject} discussed the {word} of {heads}.|The {subject} discussed the {head} {word} on Monday.
    phrase: The {subject} closed the office {word} the {head}.|The {subject} was {word} the {head}.
    object: The {subject} {word} the {head} on Monday.
    clause: The {subject} {word} that the bridge would open in May.
    that: The {subject} {word} that the bridge would open in May.
    quote: '"The bridge will open in May," the {subject} {word}.'
    infinitive: The {subject} {word} to open the bridge.
    gerund: The {subject} {word} opening the bridge.
    none: The {subject} {word}.
    prep: The {subject} {word} {link} the {head}.
    object+: The {subject} {word} the {head} {link} the bridge.
    object+that: The {subject} {word} the {head} that the bridge would open in May.
    object+infinitive: The {subject} {word} the {head} to open the bridge.
    object+label: The {subject} {word} the {head} a mistake.
  # What fills a slot where the scale sets no limit, or allows it.
  round_trip.fillers: {subject: council|law, head: plan|excavation|firm, verb: approve, adjective: large}
