# The clauses of one sentence: how they rank, and when they trade places.
version: 1
settings:
  # Set by judgment: the order of an article's sentences says nothing about these.
  rank.clause: {subordinate_clause: -1.0, harm_in_clause: 0.3, number_in_clause: 0.1}
  # Clauses trade places only if their leans differ by this much.
  salience.clauses: {least_contrast: 0.4}
lists:
  # In a main clause, these may bear on the subordinate one: "only after".
  clause.scope_words: [no, only, just, even, shortly, soon, long, immediately, right, mainly, partly, largely, days,
    hours, minutes, weeks, months, years, allegedly, reportedly, apparently, may, might, could]
rules:
  - id: salience.concession
    operator: salience
    reason: The main clause is the point, and the "although" clause an aside, so the two facts trade roles.
    words: [although, though, even though, whereas]
    lean: 0.3
    examples:
      - text: Although inspectors found serious faults, Norvik Ferries won a safety award.
        target: Norvik Ferries
        unfavorable: Although Norvik Ferries won a safety award, inspectors found serious faults.
      - text: Norvik Ferries lost two contracts, although profits improved.
        target: Norvik Ferries
        favorable: Profits improved, although Norvik Ferries lost two contracts.
    counterexamples:
      - Although Norvik Ferries lost two contracts, it won a safety award.
  - id: salience.clause-order
    operator: salience
    reason: The clause that comes first sets the tone.
    words: [after, before, because, when]
    lean: 0.15
    examples:
      - text: Norvik Ferries improved two vessels after inspectors found serious faults.
        target: Norvik Ferries
        unfavorable: After inspectors found serious faults, Norvik Ferries improved two vessels.
      - text: After inspectors found serious faults, Norvik Ferries improved two vessels.
        target: Norvik Ferries
        favorable: Norvik Ferries improved two vessels after inspectors found serious faults.
    counterexamples:
      # Fronted, "because" would escape the "not".
      - Norvik Ferries did not win the award because inspectors found faults.
      - Norvik Ferries said profits improved after rivals failed.
