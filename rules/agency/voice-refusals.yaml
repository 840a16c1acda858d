# Why a clause stays as it is. Each example is refused by its own rule, and each counter-example is a near copy
# of one that goes through.
version: 1
rules:
  - id: agency.refuse.stative
    operator: agency
    reason: The verb tells of a state or a relation, and has no natural passive.
    examples:
      - {text: The plan lacks a timetable., passive: same}
      - {text: The project cost $5 million., passive: same}
      - {text: The hall holds 200 people., passive: same}
      - {text: The striker joined the club., passive: same}
    counterexamples: [The plan sets a timetable.]
  - id: agency.refuse.measure
    operator: agency
    reason: What follows the verb is an amount or a time, not something acted on.
    examples:
      - {text: Sales rose 7 percent., passive: same}
      - {text: The index gained 40 points., passive: same}
    counterexamples: [The index tracked 40 firms.]
  - id: agency.refuse.idiom
    operator: agency
    reason: The verb and its object are a fixed phrase.
    examples:
      - {text: The vote took place., passive: same}
      - {text: The barn caught fire., passive: same}
    counterexamples: [The barn caught the sparks.]
  - id: agency.refuse.reflexive
    operator: agency
    reason: A word such as "himself" or "own" needs the subject where it is.
    examples:
      - {text: The suspect injured himself., passive: same}
      - {text: The drivers blamed each other., passive: same}
    counterexamples: [The suspect injured a guard.]
  - id: agency.refuse.bound-pronoun
    operator: agency
    reason: A pronoun would come before the noun that it stands for.
    examples:
      - {text: The senator raised her hand., passive: same}
      - {text: The firm closed its mill., passive: same}
    counterexamples: [The senator raised the alarm.]
  - id: agency.refuse.pronoun-shift
    operator: agency
    reason: A nearby pronoun would seem to mean someone else.
    examples:
      - {text: The mayor phoned the governor before he resigned., passive: same}
    counterexamples: [The mayor phoned the governor before the vote.]
  - id: agency.refuse.scope
    operator: agency
    reason: Words such as "every", "any" and "not" would cover something else.
    examples:
      - {text: Nobody signed any petition., passive: same}
      - {text: Every pupil read a book., passive: same}
      - {text: Many voters did not return the form., passive: same}
      - {text: Beavers build dams., passive: same}
    counterexamples: [Beavers built the dams.]
  - id: agency.refuse.dangling
    operator: agency
    reason: A phrase that describes the subject would describe the wrong one.
    examples:
      - {text: "After reading the file, the judge dismissed the case.", passive: same}
      - {text: "Police charged the crowd, waving batons.", passive: same}
      - {text: "As mayor, Holt opened the library.", passive: same}
    counterexamples: ["After the hearing, the judge dismissed the case."]
  - id: agency.refuse.ellipsis
    operator: agency
    reason: A later clause leaves out its verb, and counts on this one's voice.
    examples:
      - {text: "The council approved the plan, but the mayor did not.", passive: same}
    counterexamples: ["The council approved the plan, but the mayor resigned."]
  - id: agency.refuse.heavy
    operator: agency
    reason: The result would be too heavy to read.
    examples:
      - {text: The council has been reviewing the plan., passive: same}
    counterexamples: [The council has reviewed the plan.]
  - id: agency.refuse.stilted
    operator: agency
    reason: The result would be right, but no reporter would write it.
    examples:
      - {text: The firm said it sold the mill., passive: same}
    counterexamples: [The firm sold the mill.]
  - id: agency.refuse.shared-subject
    operator: agency
    reason: Another verb shares this subject, and would be left with the wrong one.
    examples:
      - {text: The firm has bought the site and cleared it., passive: same}
    counterexamples: [The firm has bought the site.]
  - id: agency.refuse.question
    operator: agency
    reason: Questions and inverted clauses keep their order.
    examples:
      - {text: "Did the council approve the plan?", passive: same}
    counterexamples: [The council approved the plan.]
  - id: agency.refuse.quotation
    operator: agency
    reason: The object is somebody's words.
    examples:
      - {text: The sign showed "No entry"., passive: same}
    counterexamples: [The sign showed the entry.]
  - id: agency.refuse.verb-group
    operator: agency
    reason: The verb is not in a regular tense, or its form carries an emphasis that would be lost.
    examples:
      - {text: The council did approve the plan., passive: same}
    counterexamples: [The council did not approve the plan.]
  - id: agency.refuse.agreement
    operator: agency
    reason: It is not clear whether the new subject is singular or plural.
    examples:
      - {text: The navy tracked the aircraft., passive: same}
    counterexamples: [The navy tracked the ship.]
  - id: agency.refuse.unclear
    operator: agency
    reason: The parse is not sure enough of where the clause's parts begin and end.
    examples:
      - {text: The judge ruled the ban on boats to be void., passive: same}
    counterexamples: [The judge lifted the ban on boats.]
  - id: agency.refuse.no-agent
    operator: agency
    reason: The sentence does not say who did it, and an agent is never guessed.
    examples:
      - {text: Three people were arrested., active: same}
    counterexamples: [Three people were arrested by police.]
  - id: agency.refuse.by-time
    operator: agency
    reason: The by-phrase gives a time, not a doer.
    examples:
      - {text: The report was finished by Friday., active: same}
    counterexamples: [The report was finished by auditors.]
  - id: agency.refuse.by-measure
    operator: agency
    reason: The by-phrase gives an amount, not a doer.
    examples:
      - {text: The law was passed by a wide margin., active: same}
      - {text: The budget was cut by 12 percent., active: same}
    counterexamples: [The law was passed by the senate.]
  - id: agency.refuse.by-means
    operator: agency
    reason: The by-phrase says how it was done, not who did it.
    examples:
      - {text: The patients were evacuated by helicopter., active: same}
      - {text: The file was deleted by mistake., active: same}
    counterexamples: [The patients were evacuated by soldiers.]
  - id: agency.refuse.by-place
    operator: agency
    reason: The by-phrase gives a place, not a doer.
    examples:
      - {text: The car was found by the river., active: same}
    counterexamples: [The car was found by the police.]
  - id: agency.refuse.adjective
    operator: agency
    reason: The participle describes a state here; it is no passive.
    examples:
      - {text: The crowd was bored by the match., active: same}
    counterexamples: [The crowd was stopped by the police.]
  - id: agency.refuse.dummy-subject
    operator: agency
    reason: The subject is an empty "it", or the verb has this use only in the passive.
    examples:
      - {text: It is hoped by the club that the pitch will dry., active: same}
    counterexamples: [It is owned by the club.]
  - id: agency.refuse.needs-agent
    operator: agency
    reason: Without its agent the clause would say something else.
    examples:
      - {text: The deal was not approved by regulators., agentless: same}
      - {text: The fire was caused by a candle., agentless: same}
    counterexamples: [The deal was approved by regulators.]
  - id: agency.refuse.agent-holds-facts
    operator: agency
    reason: The agent's phrase holds other facts, or later words refer to it.
    examples:
      - {text: Forty officers searched the farm., agentless: same}
    counterexamples: [Officers searched the farm.]
  - id: agency.refuse.no-noun
    operator: agency
    reason: The lexicon has no noun for this act that fits here.
    examples:
      - {text: The council painted the bridge., nominal: same}
    counterexamples: [The council inspected the bridge.]

  # These stop the telling of a tree rule.
  - id: agency.refuse.words-between
    operator: agency
    reason: Words stand inside the construction that the rule neither writes nor loses.
  - id: agency.refuse.relative-pronoun
    operator: agency
    reason: A "who" or "which" must stay at the front of its clause.
  - id: agency.refuse.no-verb
    operator: agency
    reason: The map `verb_of_noun` gives no verb for this noun.
