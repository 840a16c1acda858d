# Words around a verb that only admire or sneer. framing/operators/wrappers.py explains the patterns.
version: 1
rules:
  - id: lexical.wrapper.honor
    operator: lexical
    reason: The words around the verb only present the fact as an honor.
    lean: 2
    patterns:
      - '(?:have|hold|enjoy|earn) the (?:rare |unique |proud )?(?:distinction|honou?r|privilege) of'
      - 'have the (?:courage|foresight|vision|wisdom|good sense) to'
    examples:
      - text: The town has the distinction of being the oldest port on the coast.
        neutralize: The town is the oldest port on the coast.

  - id: lexical.wrapper.sneer
    operator: lexical
    reason: The words around the verb only sneer at the act.
    lean: -2
    patterns:
      - '(?:have|hold|earn) the (?:dubious|unenviable|unfortunate) (?:distinction|honou?r) of'
      - 'have the (?:audacity|gall|nerve|temerity|cheek|effrontery) to'
      - 'go (?:so|as) far as to'
      - '(?:deign|condescend) to'
    examples:
      - {text: The landlord had the gall to raise the rent., neutralize: The landlord raised the rent.}
    counterexamples: [The landlord did not have the nerve to raise the rent.]
