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
    hours, minutes, weeks, months, years, then, allegedly, reportedly, apparently, may, might, could]
rules:
  - id: salience.concession
    operator: salience
    reason: The main clause is the point, and the "although" clause an aside, so the two facts trade roles.
    lean: 0.3
    words: [although, though, even though, whereas]
    match:
      link: {run: ^ $salience.concession}
      aside: {after: link, run: ..., is: simple_clause}
      comma: {after: aside, word: ","}
      main: {after: comma, run: ... $, is: simple_clause, not: $clause.scope_words}
    unless: [negated(main), "leans_on(main, aside)", taken_up(main)]
    contrast: [main, aside]
    marked: false
    tellings:
      turned: {lean: -0.3, write: "{link} {main}, {aside}"}
    examples:
      - text: Although inspectors found serious faults, Norvik Ferries won a safety award.
        target: Norvik Ferries
        unfavorable: Although Norvik Ferries won a safety award, inspectors found serious faults.
    counterexamples:
      - Although Norvik Ferries lost two contracts, it won a safety award.
  - id: salience.clause-order
    operator: salience
    reason: The clause that comes first sets the tone.
    lean: 0.15
    # Not "when", which as often describes a year.
    words: [after, before, because]
    match:
      main: {run: ^ ..., not: $clause.scope_words}
      link: {after: main, run: $salience.clause-order}
      aside: {after: link, run: ... $, is: simple_clause}
    unless: [not simple_clause(main), negated(main), "leans_on(aside, main)", taken_up(main)]
    contrast: [main, aside]
    marked: false
    tellings:
      turned: {lean: -0.15, write: "{link} {aside}, {main}"}
    examples:
      - text: Norvik Ferries improved two vessels after inspectors found serious faults.
        target: Norvik Ferries
        unfavorable: After inspectors found serious faults, Norvik Ferries improved two vessels.
    counterexamples:
      # Fronted, "because" would escape the "not".
      - Norvik Ferries did not win the award because inspectors found faults.
      - Norvik Ferries said profits improved after rivals failed.
  - id: salience.concession.trailing
    operator: salience
    reason: The main clause is the point, and the "although" clause an aside, so the two facts trade roles.
    lean: 0.3
    match:
      main: {run: ^ ..., not: $clause.scope_words}
      comma: {after: main, word: ","}
      link: {after: comma, run: $salience.concession}
      aside: {after: link, run: ... $, is: simple_clause}
    unless: [not simple_clause(main), negated(main), pronoun(main), "leans_on(aside, main)", taken_up(main)]
    contrast: [main, aside]
    marked: false
    tellings:
      turned: {lean: -0.3, write: "{aside}, {link} {main}"}
    examples:
      - text: Norvik Ferries lost two contracts, although profits improved.
        target: Norvik Ferries
        favorable: Profits improved, although Norvik Ferries lost two contracts.
  - id: salience.clause-order.fronted
    operator: salience
    reason: The clause that comes first sets the tone.
    lean: 0.15
    match:
      link: {run: ^ $salience.clause-order}
      aside: {after: link, run: ..., is: simple_clause}
      comma: {after: aside, word: ","}
      main: {after: comma, run: ... $, is: simple_clause, not: $clause.scope_words}
    unless: [negated(main), "leans_on(main, aside)", taken_up(main)]
    contrast: [aside, main]
    marked: false
    tellings:
      turned: {lean: -0.15, write: "{main} {link} {aside}"}
    examples:
      - text: After inspectors found serious faults, Norvik Ferries improved two vessels.
        target: Norvik Ferries
        favorable: Norvik Ferries improved two vessels after inspectors found serious faults.
