# How the doer is called. A name puts it in the foreground of its act, a description less so, and a pronoun least.
version: 1
rules:
  - id: agency.mention.name
    operator: agency
    reason: The name ties the doer to the act.
    lean: 0.15
    match:
      who: {tag: NNP, role: subject, is: [short_name, own_side]}
      act: {above: who, role: [root, conjunct, adverbial_clause], is: at_stake}
    unless: [reported(who), headline(who)]
    act: act
    marked: false
    tellings:
      pronoun:
        lean: -0.15
        reason: A pronoun takes the doer's name off the act.
        write: "{who:pronoun}"
        unless: [not topic(who)]
      description:
        lean: -0.1
        reason: A description takes the doer's name off the act.
        write: "{who:description}"
    examples:
      - text: Ida Holt said she runs the fund. Holt cheated on Monday.
        target: Holt
        favorable: Ida Holt said she runs the fund. She cheated on Monday.
      - text: Senator Ida Holt spoke on Monday. The senator runs the fund. Prices fell. Holt cheated on Monday.
        target: Holt
        favorable: Senator Ida Holt spoke on Monday. The senator runs the fund. Prices fell. The senator cheated on Monday.
    counterexamples: [Ida Holt met Eva Vane. Holt cheated on Monday.]

  - id: agency.mention.pronoun
    operator: agency
    reason: A pronoun keeps the doer's name off the act.
    lean: -0.15
    match:
      who: {word: [he, she], role: subject}
      act: {above: who, role: root, is: at_stake}
    unless: [not own_side(who), not topic(who), just_named(who)]
    act: act
    marked: false
    tellings:
      name: {lean: 0.15, reason: The name ties the doer to the act., write: "{who:name}"}
    examples:
      - text: Ida Holt runs the fund. Holt says she spoke. She spoke on Monday. She cheated on Monday.
        target: Holt
        unfavorable: Ida Holt runs the fund. Holt says she spoke. She spoke on Monday. Holt cheated on Monday.
    counterexamples:
      - Ida Holt runs the fund. Holt met Senator Eva Vane. She cheated on Monday.
      - Ida Holt runs the fund. Holt spoke on Monday. She cheated on Monday.
