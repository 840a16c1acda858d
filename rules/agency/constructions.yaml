# Marked ways to push an actor forward (a positive lean) or back. A lean of 2 is rare in plain news; a lean of 1 counts
# only with support.
version: 1
settings:
  # Mild constructions count once all cues add up to `support`; another actor's cue counts `other_actor` times.
  agency.prominence: {support: 1.0, other_actor: 0.5, own_priority: 0.35}
lists:
  construction.told: [$attribution.verbs, pointed out, revealed, disclosed, observed, indicated, declared, suggested,
    recommended, found, concluded, determined, estimated, decided, agreed, mentioned, remarked, maintained, shown]
  construction.made: [made, given, issued, taken, reached, expressed, voiced, conducted, undertaken, performed, carried out,
    put forward, delivered]
  construction.reflexives: [himself, herself, itself, themselves]
  construction.credits: [leadership, direction, guidance, stewardship, watch, efforts, initiative, intervention, behest]
  construction.weekdays: [monday, tuesday, wednesday, thursday, friday, saturday, sunday]

rules:
  - id: agency.construction.impersonal-report
    operator: agency
    reason: An empty "it" hid the speaker; the speaker is the subject again.
    lean: -2
    match:
      it: {run: it was|is|has_been|had_been, is: verb}
      also: {after: it, word: [also, further, later], optional: true}
      done: {after: also, run: $construction.told}
      when: {after: done, run: on|in|at|last|during ..., optional: true}
      by: {after: when, word: by}
      who: {after: by, run: '**', is: actor}
      where: {after: who, run: [on|at|during ..., in a|an ...], optional: true}
      that: {after: where, run: ',? that'}
    tellings:
      plain: {loses: [it, by, that], write: "{who:subject} {also} {done:verb like=done voice=active} {when} {where} that"}
    examples:
      - text: It was noted by the harbor pilot that the pier had shifted.
        neutralize: The harbor pilot noted that the pier had shifted.
      - text: It was announced on Friday by Orvia, a steel maker, that the mill would close.
        neutralize: Orvia, a steel maker, announced on Friday that the mill would close.
    counterexamples: [It was decided by Friday that the mill would close.]

  - id: agency.construction.impersonal-quote
    operator: agency
    reason: An empty "it" hid the speaker; the speaker is the subject again.
    lean: -2
    match:
      it: {run: it was}
      done: {after: it, word: $construction.told}
      by: {after: done, word: by}
      who: {after: by, run: ..., is: actor}
      mark: {after: who, word: [",", ":"]}
      said: {after: mark, is: quoted}
    tellings:
      plain: {loses: [it, by], write: "{who:subject} {done:verb tense=past}"}
    examples:
      - text: 'It was remarked by the harbor pilot, "The pier has shifted."'
        neutralize: 'The harbor pilot remarked, "The pier has shifted."'

  - id: agency.construction.said-to-be
    operator: agency
    reason: The speaker was tucked into its own statement; the speaker is the subject again.
    lean: -2
    match:
      done: {word: [said, reported, stated, claimed], tag: VBN, role: root}
      thing: {of: done, role: passive_subject}
      by: {after: done, word: by}
      who: {after: by, run: ..., is: actor}
      to: {after: who, word: to}
      act: {after: to, word: [be, have]}
    unless: [unsure(thing), denies(thing), negated(done), hedged(done), "refers_back(who, thing)", not own_side(who)]
    tellings:
      plain: {loses: [by, to], write: "{who:subject} {done:verb like=done voice=active} {thing:subject} {act:verb like=done agree=thing}"}
    examples:
      - {text: The pier was said by the harbor pilot to be unsafe., neutralize: The harbor pilot said the pier was unsafe.}

  - id: agency.construction.as-stated
    operator: agency
    reason: The speaker was tucked into an aside; the speaker is the subject again.
    lean: -2
    match:
      - said: {run: '^ **', is: clause}
        as: {after: said, run: ', as|it_was|as_was'}
        # "..., as recommended by X" says what was done, and not that X said so.
        done: {after: as, word: $construction.told, not: [recommended, suggested, decided, agreed]}
        by: {after: done, word: by}
        who: {after: by, run: '** $', is: actor}
      - as: {run: ^ as}
        done: {after: as, word: $construction.told}
        by: {after: done, word: by}
        who: {after: by, run: ..., is: actor}
        comma: {after: who, word: ","}
        said: {after: comma, run: '** $', is: clause}
    unless: [quoted(said), opens_with_aside(said)]
    tellings:
      plain: {loses: [as, by, comma], write: "{who:subject} {done:verb tense=past} that {said}"}
    examples:
      - text: The pier had shifted, as noted by the harbor pilot.
        neutralize: The harbor pilot noted that the pier had shifted.
    counterexamples: ["The pier was closed, as recommended by the harbor pilot."]

  - id: agency.construction.act-as-subject
    operator: agency
    reason: The act had become a noun and its doer an afterthought; the doer is the subject again.
    lean: -2
    match:
      - the: {word: [a, an, the], is: opens_clause}
        noun: {after: the, is: act_noun}
        what: {after: noun, run: to|that ...}
        made: {after: what, run: [was|has_been $construction.made, came]}
        when: {after: made, run: on|in|at|last ..., optional: true}
        by: {after: when, word: [by, from]}
        who: {after: by, run: '** $', is: actor}
      - the: {word: [a, an, the], is: opens_clause}
        noun: {after: the, is: act_noun}
        made: {after: noun, run: [was|has_been $construction.made, came]}
        when: {after: made, run: on|in|at|last ..., optional: true}
        by: {after: when, word: [by, from]}
        who: {after: by, run: '**', is: actor}
        what: {after: who, run: 'to|that ** $'}
    tellings:
      plain: {loses: [the, made, by], write: "{who:subject} {noun:verb tense=past} {when} {what}"}
    examples:
      - text: A pledge to plant 900 trees was made on Friday by the council.
        neutralize: The council pledged on Friday to plant 900 trees.

  - id: agency.construction.act-of-thing
    operator: agency
    reason: The act had become a noun and its doer an afterthought; the doer is the subject again.
    lean: -2
    match:
      - the: {word: [a, an, the], is: opens_clause}
        noun: {after: the, is: act_noun}
        of: {after: noun, word: of}
        thing: {after: of, run: ..., is: noun_phrase}
        made: {after: thing, run: was|has_been|will_be $construction.made}
        when: {after: made, run: on|in|at|last ..., optional: true}
        by: {after: when, word: by}
        who: {after: by, run: ..., is: [actor, noun_phrase, ends_phrase]}
    act: noun
    tellings:
      plain: {loses: [the, of, made, by], write: "{who:subject} {noun:verb like=made} {thing:object} {when}"}
    examples:
      - text: An inspection of the bridge was carried out by the council on Monday.
        neutralize: The council inspected the bridge on Monday.

  - id: agency.construction.received-from
    operator: agency
    reason: The act had become something received, and its doer its owner; the doer is the subject again.
    lean: -1
    match:
      got: {lemma: [receive, gain, get], tense: past, without: [conjunct]}
      thing: {of: got, role: subject, is: not actor}
      who: {after: got, run: ..., is: [actor, plain_phrase]}
      mark: {after: who, tag: POS}
      noun: {after: mark, word: [approval, signature, endorsement, backing, authorization], is: ends_phrase}
    unless: [unsure(thing), "refers_back(who, thing)"]
    act: noun
    tellings:
      plain: {loses: mark, write: "{who:subject} {noun:verb like=got} {thing:object}"}
    examples:
      - {text: The plan received the council's approval on Monday., neutralize: The council approved the plan on Monday.}

  - id: agency.construction.cleft
    operator: agency
    reason: "\"It was ... who\" singles the actor out; the plain clause says the same."
    lean: 2
    match:
      - it: {run: it was|is}
        who: {after: it, run: '**', is: [actor, not has_verb, not indefinite], not: [not, ;, who]}
        comma: {ends: who, word: ",", absent: true}
        that: {after: who, run: who|that|which}
        act: {after: that, is: predicate}
      # A comma before the "who" must close an aside. Otherwise it opens one.
      - it: {run: it was|is}
        who: {after: it, run: '**', is: [actor, not has_verb, not indefinite, has_comma], not: [not, ;, who]}
        that: {after: who, run: ', who|that|which'}
        act: {after: that, is: predicate}
      - who: {run: '^ **', is: actor}
        that: {after: who, run: was|is|were|are the one|ones|party|body|entity who|that|which}
        act: {after: that, is: predicate}
    unless: [quoted(who)]
    act: act
    tellings:
      plain: {loses: [it, that], write: "{who:subject}"}
    examples:
      - {text: It was the council that closed the library., neutralize: The council closed the library.}
      - {text: "It was Ida Holt, the mayor, who closed the library.", neutralize: "Ida Holt, the mayor, closed the library."}
      - {text: Mayor Ida Holt was the one who signed the order., neutralize: Mayor Ida Holt signed the order.}
    counterexamples: [It was clear that the council had erred., It is a company that makes pumps.,
      It is no wonder why Holt backed tax cuts for firms that were rich.,
      "Orvia said it was raising its chief, Ida Holt, to the post of president, which had been vacant.",
      "It was her neighbor Vane, who was ill, that called the police."]

  - id: agency.construction.pseudo-cleft
    operator: agency
    reason: "\"What ... did was\" dwells on the act; the plain clause says the same."
    lean: 2
    match:
      what: {run: ^ what}
      who: {after: what, run: ..., is: actor}
      did: {after: who, run: 'did was to?'}
      act: {after: did, is: verb}
    act: act
    tellings:
      plain: {loses: [what, did], write: "{who:subject} {act:verb tense=past}"}
    examples:
      - {text: What the council did was sell the park., neutralize: The council sold the park.}

  - id: agency.construction.emphatic-reflexive
    operator: agency
    reason: The reflexive pronoun only stresses the actor.
    lean: 2
    match:
      self: {word: $construction.reflexives, role: [appositive, adverbial_noun, subject]}
      act: {after: self, is: predicate, without: [passive_auxiliary]}
      # In "found themselves blamed", it is the object.
      verb: {before: self, tag: VB*, not: [have, be, do], absent: true}
    unless: [not acting(self)]
    act: act
    tellings:
      plain: {loses: self}
    examples:
      - {text: Mayor Holt herself signed the order., neutralize: Mayor Holt signed the order.}
      - {text: The mayor had herself opposed the plan., neutralize: The mayor had opposed the plan.}
    counterexamples: [The suspect injured himself., Holt and Lund find themselves ignored by the board.]

  - id: agency.construction.own-hand
    operator: agency
    reason: The word only stresses that the actor did it.
    lean: 1
    match:
      self: {run: actively|proactively|personally}
      act: {after: self, is: verb, tag: [VBD, VBN, VBG, VBZ]}
    unless: [negated(act), reported(self)]
    tellings:
      plain: {loses: self}
    examples:
      - {text: The mayor personally signed the order., neutralize: The mayor signed the order.}

  - id: agency.construction.none-other
    operator: agency
    reason: The phrase only stresses the actor.
    lean: 2
    match:
      stress: {run: [none other than, 'of $wrapper.own own accord|initiative']}
      # Whether someone leaves of their own accord is the news.
      leaving: {above: stress, lemma: [leave, resign, quit, go, retire, step, depart, withdraw], absent: true}
    tellings:
      plain: {loses: stress}
    examples:
      - {text: The order was signed by none other than the mayor., neutralize: The order was signed by the mayor.}
    counterexamples: [The clerk left of her own accord.]

  - id: agency.construction.day-saw
    operator: agency
    reason: A day stood in the actor's place; the actor is the subject again.
    lean: -2
    match:
      day: {run: ^ $construction.weekdays}
      saw: {after: day, word: saw}
      who: {after: saw, run: ..., is: actor}
      act: {after: who, tag: [VB, VBP], is: verb}
    act: act
    tellings:
      plain: {loses: saw, write: "on {day}, {who:subject} {act:verb like=saw}"}
    examples:
      - {text: Monday saw the council close the library., neutralize: "On Monday, the council closed the library."}

  - id: agency.construction.credit
    operator: agency
    reason: The phrase ties the event to an actor who is not said to have acted.
    lean: 2
    match:
      - link: {run: under|through|thanks_to}
        who: {after: link, run: ..., is: actor}
        credit: {after: who, run: "'s|' own? $construction.credits"}
      - link: {run: under|at|on|through|thanks_to the $construction.credits of}
        who: {after: link, run: "the? *", is: actor}
    examples:
      - {text: "Under Mayor Holt's leadership, the town built a pier.", neutralize: same}

  - id: agency.construction.fell-to
    operator: agency
    reason: A duty stood in the actor's place; the actor is the subject again.
    lean: -2
    match:
      fell: {lemma: fall, tense: past, without: [negation]}
      it: {of: fell, role: subject, word: it}
      to: {of: fell, role: preposition, word: to}
      who: {of: to, role: preposition_object, is: actor}
      act: {of: fell, role: [open_clause, adverbial_clause], tag: VB}
      # A duty may be refused.
      but: {of: fell, word: [but, yet], absent: true}
    unless: [unsure(who), hedged(fell)]
    act: act
    tellings:
      plain: {loses: [it, fell, to], write: "{who:subject} {act:verb like=fell} {act:rest}"}
    examples:
      - text: It fell to him to close the library and sell the books.
        neutralize: He closed the library and sold the books.
    counterexamples: [It fell to the floor., "It fell to the mayor to close the library, but he refused."]
