# Adverbs that may be added before a verb. Few acts take one without parody.
version: 1
pos: adverb
insertions:
  - id: insert.adv.reject
    with: [oppose, resist]
    favorable: [firmly]
    unfavorable: [stubbornly]
    examples:
      - {text: The union resisted it., favorable: The union firmly resisted it., unfavorable: The union stubbornly resisted it.}
    counterexamples: [The union will resist it.]

  # These would be blunt as additions, but read well where the writer has already put a judgment.
  - id: insert.adv.approve
    with: [approve, adopt, endorse, decide, choose, agree, recommend]
    favorable: [wisely]
    unfavorable: [unwisely]
    only_replaces: true
  - id: insert.adv.pledge
    with: [pledge, promise, vow]
    favorable: [boldly]
    unfavorable: [rashly]
    only_replaces: true
  - id: insert.adv.refuse
    with: [refuse]
    favorable: [steadfastly]
    unfavorable: [stubbornly]
    only_replaces: true
