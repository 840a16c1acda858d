# Words around a verb that only admire or sneer.
version: 1
rules:
  - id: lexical.wrapper.honor
    operator: lexical
    reason: The words around the verb only present the fact as an honor.
    lean: 2
    match:
      wrap:
        is: verb
        run:
          - 'have|hold|enjoy|earn the rare|unique|proud? distinction|honor|honour|privilege of'
          - 'have the courage|foresight|vision|wisdom|good_sense to'
      how: {after: wrap, tag: RB, not: $negation.words, optional: true}
      act: {after: how, is: verb, tag: [VB, VBG]}
    unless: [negated(wrap), hedged(wrap), passive(wrap)]
    tellings:
      plain: {loses: wrap, write: "{act:verb like=wrap}"}
    examples:
      - text: The town has the distinction of being the oldest port on the coast.
        neutralize: The town is the oldest port on the coast.

  - id: lexical.wrapper.sneer
    operator: lexical
    reason: The words around the verb only sneer at the act.
    lean: -2
    match:
      wrap:
        is: verb
        run:
          - 'have|hold|earn the dubious|unenviable|unfortunate distinction|honor|honour of'
          - 'have the audacity|gall|nerve|temerity|cheek|effrontery to'
          - 'go so|as far as to'
          - 'deign|condescend to'
      how: {after: wrap, tag: RB, not: $negation.words, optional: true}
      act: {after: how, is: verb, tag: [VB, VBG]}
    unless: [negated(wrap), hedged(wrap), passive(wrap)]
    tellings:
      plain: {loses: wrap, write: "{act:verb like=wrap}"}
    examples:
      - {text: The landlord had the gall to raise the rent., neutralize: The landlord raised the rent.}
    counterexamples: [The landlord did not have the nerve to raise the rent.]
