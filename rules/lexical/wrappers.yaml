# Words around a verb that only admire, sneer or blame.
version: 1
lists:
  wrapper.accounting: [answer, explain, respond, specify, mention, disclose, provide, address, clarify, offer, cite, apologize]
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

  # Plain news has both wordings of the next two, so neither is marked.
  - id: lexical.wrapper.failed-to
    operator: lexical
    reason: To "fail to" answer or explain implies that one was bound to.
    lean: -1
    marked: false
    match:
      wrap: {word: failed, tag: VBD, without: [auxiliary, adverb, conjunct]}
      who: {of: wrap, role: subject}
      to: {after: wrap, word: to}
      act: {after: to, lemma: $wrapper.accounting, without: [conjunct]}
      # ", as did Lund" borrows the verb.
      borrowed: {of: [wrap, act], lemma: do, absent: true}
    unless: [not own_side(who), reported(wrap)]
    tellings:
      plain: {loses: [wrap, to], write: "did not {act:word}"}
    examples:
      - {text: The mayor failed to explain the delay., favorable: The mayor did not explain the delay.}
    counterexamples: [The union said that the mayor failed to explain the delay.]

  - id: lexical.wrapper.silence
    operator: lexical
    reason: To "fail to" answer or explain implies that one was bound to.
    marked: false
    match:
      act: {lemma: $wrapper.accounting, tag: VB, without: [adverb, conjunct]}
      who: {of: act, role: subject, is: actor}
      did: {of: act, role: auxiliary, word: did}
      negation: {after: did, word: not}
      nor: {after: act, run: ... nor, absent: true}
    unless: [not own_side(who), reported(act), question(act)]
    tellings:
      loaded: {lean: -1, loses: [did, negation], write: "failed to {act:word}"}
    examples:
      - {text: The mayor did not explain the delay., unfavorable: The mayor failed to explain the delay.}
    counterexamples: [The mayor said that she did not explain the delay., The mayor did not immediately respond.]
