# The recipes of docs/patterns.md in full. Try them: python cli.py rules test 'mine.*' --rules examples/constructions.yaml
version: 1
maps:
  verb_of_noun: {undertaking: undertake, rebuke: rebuke, warning: warn}
rules:
  - id: mine.left-to
    operator: agency
    reason: A duty stood in the actor's place.
    lean: -2
    match:
      left: {lemma: leave, without: [negation]}
      it: {of: left, role: passive_subject, word: it}
      to: {after: left, word: to}
      who: {of: to, role: preposition_object, is: actor}
      act: {of: left, role: [open_clause, adverbial_clause], tag: VB}
    unless: [unsure(who)]
    tellings:
      plain: {loses: [it, left, to], write: "{who:subject} {act:verb like=left} {act:rest}"}
    examples:
      - {text: It was left to them to close the library and sell the books., neutralize: They closed the library and sold the books.}
      - {text: It is left to the mayor to sign the order., neutralize: The mayor signs the order.}
      - {text: It has been left to the mayor and the clerk to sign the order., neutralize: The mayor and the clerk have signed the order.}
      - {text: It will be left to her to sign the order., neutralize: She will sign the order.}
      - {text: It is left to him and me to count the votes., neutralize: He and I count the votes.}
      - {text: "It was left to Ida Holt, the mayor, to hire, train and pay the guards.", neutralize: "Ida Holt, the mayor, hired, trained and paid the guards."}
  - id: mine.point-of
    operator: agency
    reason: The phrase dwells on the actor's will.
    lean: 2
    match:
      make: {run: make a point of}
      act: {after: make, tag: VBG}
    tellings:
      plain: {loses: make, write: "{act:verb like=make}"}
    examples:
      - {text: The mayor made a point of signing the order., neutralize: The mayor signed the order.}
      - {text: She makes a point of visiting the shops and thanking the clerks., neutralize: She visits the shops and thanks the clerks.}
      - {text: They have made a point of selling the mill and paying the debt., neutralize: They have sold the mill and paid the debt.}
      - {text: The board will make a point of naming a chair., neutralize: The board will name a chair.}
      - {text: He and she are making a point of selling the mill., neutralize: He and she are selling the mill.}
      - {text: The mayor arrived and made a point of signing the order., neutralize: The mayor arrived and signed the order.}
      - {text: The mayor made a point of signing the order and of calling the clerk., neutralize: The mayor signed the order and called the clerk.}
      - {text: She makes a point of visiting the shops but not thanking the clerks., neutralize: She visits the shops but does not thank the clerks.}
      - {text: She has made a point of visiting the shops but not thanking the clerks., neutralize: She has visited the shops but not thanked the clerks.}
      - {text: "She has made a point of buying the mill, repairing the roof and hiring a keeper.", neutralize: "She has bought the mill, repaired the roof and hired a keeper."}
      - {text: "She made a point of buying the mill, saying it was cheap and calling it a bargain.", neutralize: "She bought the mill, saying it was cheap and calling it a bargain."}
      - {text: "They have made a point of freezing wages, closing the canteen and selling the annex.", neutralize: "They have frozen wages, closed the canteen and sold the annex."}
      - {text: "She made a point of closing the pier, angering the crews and delaying the ferry.", neutralize: "She closed the pier, angering the crews and delaying the ferry."}
      - {text: The council has made a point of fencing the park and planting trees., neutralize: same}
      - {text: The mayor made a point of being seen., neutralize: The mayor was seen.}
  - id: mine.came-under
    operator: agency
    reason: The critic was put behind a noun.
    lean: -2
    match:
      come: {lemma: come}
      whom: {of: come, role: subject}
      under: {after: come, word: under}
      blame: {after: under, word: criticism}
      from: {after: blame, word: from}
      who: {of: from, role: preposition_object, is: actor}
    unless: ["refers_back(who, whom)"]
    tellings:
      plain: {loses: [come, under, blame, from], write: "{who:subject} {=criticize:verb like=come} {whom:object}"}
    examples:
      - {text: The mayor came under criticism from the union., neutralize: The union criticized the mayor.}
      - {text: She has come under criticism from them., neutralize: They have criticized her.}
      - {text: They come under criticism from her every year., neutralize: She criticizes them every year.}
      - {text: The plan is coming under criticism from nurses and doctors., neutralize: Nurses and doctors are criticizing the plan.}
      - {text: He and the clerk did not come under criticism from the union., neutralize: The union did not criticize him and the clerk.}
      - {text: The plan may come under criticism from us., neutralize: We may criticize the plan.}
      - {text: "The plan came under criticism from the teachers, the nurses and the mayor.", neutralize: "The teachers, the nurses and the mayor criticized the plan."}
      - {text: The plans come under criticism from him., neutralize: He criticizes the plans.}
      - {text: The mayor came under criticism from the union and resigned., neutralize: same}
      - {text: The mayor came under criticism from her deputy., neutralize: same}
      - {text: "The mayor, who came under criticism from the union, resigned.", neutralize: same}
      - {text: The mayor on Monday came under criticism from the union., neutralize: same}
  - id: mine.drew
    operator: agency
    reason: The acts had become nouns.
    lean: -2
    match:
      draw: {lemma: draw}
      whom: {of: draw, role: subject}
      noun: {after: draw, lemma: [rebuke, warning]}
      and: {after: noun, word: [and, or], optional: true}
      other: {after: and, lemma: [rebuke, warning], optional: true}
      from: {after: other, word: from}
      who: {of: from, role: preposition_object, is: actor}
    unless: ["refers_back(who, whom)"]
    tellings:
      plain: {loses: [draw, from], write: "{who:subject} {noun:verb like=draw} {and:word} {other:verb like=draw} {whom:object}"}
    examples:
      - {text: The clerk draws warnings and rebukes from the judge., neutralize: The judge warns and rebukes the clerk.}
      - {text: The clerk will draw warnings and rebukes from the judge., neutralize: The judge will warn and rebuke the clerk.}
      - {text: The clerk is drawing warnings and rebukes from the judge., neutralize: The judge is warning and rebuking the clerk.}
      - {text: The clerk has not drawn warnings or rebukes from the judge., neutralize: The judge has not warned or rebuked the clerk.}
  - id: mine.there-was
    operator: agency
    reason: The act had become a noun.
    lean: -2
    match:
      be: {lemma: be}
      there: {of: be, role: expletive}
      noun: {of: be, lemma: [decision, undertaking, attempt]}
      a: {of: noun, word: [a, an]}
      by: {after: noun, word: by}
      who: {of: by, role: preposition_object, is: actor}
    tellings:
      plain: {loses: [there, be, a, by], write: "{who:subject} {noun:verb like=be}"}
    examples:
      - {text: There was a decision by the board to close the mill., neutralize: The board decided to close the mill.}
      - {text: There has been an undertaking by them to pay., neutralize: They have undertaken to pay.}
      - {text: There is an attempt by the mayor and the clerk to sell and clear the site., neutralize: The mayor and the clerk attempt to sell and clear the site.}
      - {text: There will be an attempt by him to sell the site., neutralize: He will attempt to sell the site.}
      - {text: There was not a decision by the board to close the mill., neutralize: The board did not decide to close the mill.}
  - id: mine.the-one-to
    operator: agency
    reason: The phrase singles the actor out.
    lean: 2
    match:
      be: {lemma: be}
      denial: {after: be, word: [not, "n't", never], optional: true}
      one: {after: denial, run: the one|ones to}
      act: {after: one, tag: VB}
    tellings:
      plain: {loses: [be, one], write: "{act:verb like=be}"}
    examples:
      - {text: The mayor was the one to sign the order., neutralize: The mayor signed the order.}
      - {text: They are the ones to hire and pay the guards., neutralize: They hire and pay the guards.}
      - {text: "The union has been the one to recruit drivers, train stewards and challenge dismissals.", neutralize: "The union has recruited drivers, trained stewards and challenged dismissals."}
      - {text: I am the one to sign the order., neutralize: I sign the order.}
      - {text: She has been the one to sign the orders and to file them., neutralize: She has signed the orders and filed them.}
      - {text: She will be the one to sign the order., neutralize: She will sign the order.}
      - {text: We are not the ones to sign the order., neutralize: We do not sign the order.}
      - {text: She wasn't the one to sign the order., neutralize: She didn't sign the order.}
      - {text: She is never the one to sign the order., neutralize: She never signs the order.}
      - {text: She has not been the one to sign the order., neutralize: She has not signed the order.}
      - {text: She's the one to sign the order., neutralize: She signs the order.}
    counterexamples: [She was the one in charge.]
