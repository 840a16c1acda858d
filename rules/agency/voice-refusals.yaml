# Why a clause stays as it is. Each example is refused by its own rule, and each counter-example is a near copy
# of one that goes through. docs/patterns.md explains `stops`; of two that fit, the earlier gives the reason.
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
    stops:
      clause/active:
        # "took the mayor to task"
        - {result: {after: last, run: $voice.fixed_results, unlike: {is: in_quotes}}, other: {unlike: {role: subject}}}
        # "brought the audience to its feet"
        - verb: {lemma: $verb.causing_state}
          to: {after: last, tag: [IN, TO]}
          goal: {of: to, role: preposition_object, lemma: $noun.body}
          its: {of: goal, tag: PRP$}
        # "The remark landed the ministry in hot water"
        - verb: {lemma: $verb.causing_state}
          to: {after: last, tag: [IN, TO]}
          goal: {of: to, role: preposition_object, not: $noun.place, unlike: [{tag: NNP*}, {is: time}]}
          subject: {is: not can_act}
        # "made it clear", "found it hard to leave"
        - {other: {word: it, role: subject}}
        - {other: {word: it}, more: {of: last_verb, in: tail, role: [object, object_predicate, predicate]}}
        # "gave them until May"
        - {last_verb: {lemma: $verb.giving}, until: {after: last, word: until}}
    examples:
      - {text: The vote took place., passive: same}
      - {text: The barn caught fire., passive: same}
    counterexamples: [The barn caught the sparks.]
  - id: agency.refuse.reflexive
    operator: agency
    reason: A word such as "himself" or "own" needs the subject where it is.
    stops:
      clause:
        - {self: {in: [subject, between, other, near], run: $voice.reflexives, unlike: {tag: VB*}}}
        - {gap: {after: last, run: '* *? *?', optional: true}, self: {after: gap, run: $voice.reflexives, unlike: {tag: VB*}}}
    examples:
      - {text: The suspect injured himself., passive: same}
      - {text: The drivers blamed each other., passive: same}
    counterexamples: [The suspect injured a guard.]
  - id: agency.refuse.bound-pronoun
    operator: agency
    reason: A pronoun would come before the noun that it stands for.
    stops:
      clause/active:
        # "parents who kept their children"
        - {wh: {}, their: {of: other, role: possessor}, subject: {is: meant_by(their)}}
        # "Holt's rival praised him"
        - wh: {absent: true}
          other: {tag: PRP*}
          noun: {in: subject, tag: NN*, unlike: [{role: compound}, {is: head_of(subject)}], is: [can_act, meant_by(other)]}
        # The recogniser may take a bare surname for a firm.
        - {wh: {absent: true}, his: {in: other, tag: PRP$, word: $pronoun.person}, subject: {tag: NNP, without: [determiner]}}
        # One pronoun may come before another, but nobody says "Her hand was raised by her".
        - her: {in: other, tag: PRP$}
          hand: {above: her, lemma: $voice.own_body}
          subject: {tag: PRP, is: meant_by(her)}
        - her: {in: other, tag: PRP, role: preposition_object, is: not head_of(other)}
          subject: {tag: PRP, is: meant_by(her)}
        - {link: {}, her: {in: other, tag: PRP*, is: not head_of(other)}, subject: {tag: PRP, is: meant_by(her)}}
      clause/passive:
        # "Holt's bill was signed by her"
        - {wh: {absent: true}, other: {tag: PRP*}, owner: {of: subject, role: possessor, tag: NN*, is: [can_act, meant_by(other)]}}
      clause:
        # "The firm closed its mill"
        - {wh: {absent: true}, its: {in: other, tag: PRP*, is: not head_of(other)}, subject: {tag: NN*, is: meant_by(its)}}
        - wh: {absent: true}
          its: {in: other, tag: PRP*, is: not head_of(other)}
          noun: {in: subject, tag: NN*, role: conjunct, is: meant_by(its)}
        - wh: {absent: true}
          its: {in: other, tag: PRP*, is: not head_of(other)}
          name: {in: subject, tag: NNP*, unlike: {role: compound}, is: meant_by(its)}
        # "those of last year", "another one"
        - wh: {absent: true}
          other: {word: $voice.stand_ins}
          more: {of: other}
          plain: {in: other, run: [one of, $voice.stand_ins who], absent: true}
    examples:
      - {text: The senator raised her hand., passive: same}
      - {text: The firm closed its mill., passive: same}
    counterexamples: [The senator raised the alarm.]
  - id: agency.refuse.pronoun-shift
    operator: agency
    reason: A nearby pronoun would seem to mean someone else.
    stops:
      clause:
        # In "they blamed them", only the order tells who is who.
        - {subject: {tag: PRP, is: meant_by(other)}}
        # A reader takes a nearby "he" for the subject, so two people who could both be "he" must keep their places.
        - {wh: {absent: true}, he: {in: front, tag: PRP*}, subject: {is: meant_by(he)}, other: {is: meant_by(he)}}
        - wh: {absent: true}
          he: {in: tail, tag: PRP*, not: $pronoun.body}
          subject: {unlike: {tag: PRP}, is: [may_be_person, meant_by(he)]}
          other: {unlike: {tag: PRP}, is: [person, meant_by(he)]}
        - verb: {role: root}
          he: {in: next_start, tag: PRP*, not: $pronoun.body}
          subject: {unlike: {tag: PRP}, is: [may_be_person, meant_by(he)]}
          other: {unlike: {tag: PRP}, is: [person, meant_by(he)]}
    examples:
      - {text: The mayor phoned the governor before he resigned., passive: same}
    counterexamples: [The mayor phoned the governor before the vote.]
  - id: agency.refuse.scope
    operator: agency
    reason: Words such as "every", "any" and "not" would cover something else.
    stops:
      clause:
        # "The boys each read a book"
        - {each: {in: [middle, group], word: $scope.floating}}
        - {each: {in: [between, near], word: $scope.sharing_out}}
        # "any" needs its "not" or "nobody" before it.
        - {any: {in: [doer_front, undergoer_front], word: $scope.dependent}}
        - {none: {in: [doer_front, undergoer_front], word: $scope.negative}, any: {in: [between, near], word: $scope.dependent}}
        - {none: {in: undergoer_front, word: $scope.negative}, yet: {in: group, word: [yet, $scope.dependent]}}
        # "Nobody read a book", "Many read no book"
        - {none: {in: doer_front, word: $scope.negative}, undergoer: {is: indefinite}}
        - {none: {in: doer_front, word: $scope.negative}, many: {in: undergoer_front, word: [$scope.spreading, $scope.single]}}
        - {many: {in: doer_front, word: $scope.spreading}, none: {in: undergoer_front, word: $scope.negative}}
        # "Every pupil read a book", "A pupil read every book"
        - many: {in: doer_front, word: $scope.spreading}
          the: {in: undergoer_front, word: $definite_determiners, absent: true}
          one: {in: undergoer_front, word: [$scope.spreading, $scope.single]}
        - many: {in: doer_front, word: $scope.spreading}
          the: {in: undergoer_front, word: $definite_determiners, absent: true}
          two: {of: undergoer, role: number}
        - {every: {in: undergoer_front, word: $scope.universal}, doer: {is: indefinite}}
        # "Many voters did not return the form", "Two banks did not sign"
        - {denial: {}, many: {in: [doer_front, undergoer_front], word: [$scope.spreading, $scope.negative, $scope.single]}}
        - {denial: {}, two: {of: [doer, undergoer], role: number}, noun: {above: two, is: indefinite}}
        # "Beavers build dams" is true, and "Dams are built by beavers" is not.
        - doer: {tag: NNS}
          undergoer: {tag: NNS}
          more: {of: [doer, undergoer], absent: true}
          aspect: {in: group, unlike: {tag: [VBZ, VBP, VBN, RB]}, absent: true}
          have: {in: auxiliaries, lemma: have, absent: true}
          verb: {tense: present, is: not headline}
    examples:
      - {text: Nobody signed any petition., passive: same}
      - {text: No boats were ever built by Holt., active: same}
      - {text: Every pupil read a book., passive: same}
      - {text: Many voters did not return the form., passive: same}
      - {text: Beavers build dams., passive: same}
    counterexamples: [Beavers built the dams.]
  - id: agency.refuse.dangling
    operator: agency
    reason: A phrase that describes the subject would describe the wrong one.
    stops:
      clause/active:
        # "promised the union to pay"
        - {last_verb: {lemma: $verb.subject_control}, to: {after: last, tag: TO, role: auxiliary}}
      clause:
        # "Although ill, ...", "As mayor, ...", "A former judge, ..."
        - opener: {word: $voice.verbless_openers}
          own: {of: verb, is: head_of(opener), without: [preposition_object, preposition_clause], absent: true}
          tensed: {in: front, tag: [VBD, VBZ, VBP, MD], absent: true}
        - opener: {word: $voice.describing_openers, unlike: {role: subordinator}}
          own: {of: verb, is: head_of(opener), tag: IN, without: [preposition_object, preposition_clause], absent: true}
          plain: {after: opener, word: $voice.after_plain_as, absent: true}
        - {label: {of: verb, in: front, tag: [NN*, JJ], unlike: [{role: object}, {is: time}]}}
        # A verb with no subject of its own borrows the clause's: "Using a crane, ...", "After reading the file, ...".
        - {using: {in: front, word: using, without: [subject]}}
        - {reading: {in: front, tag: VB*, role: preposition_clause, without: [subject, passive_subject]}}
        - {rather: {in: [front, tail], word: $voice.contrasting}, than: {after: rather}, going: {after: than, tag: VBG}}
        # "closed the mill after losing money", "met him while studying"
        - after: {of: [verb, last_verb, other], in: [between, tail], word: $voice.controlled_links}
          losing: {of: after, tag: VB*, role: preposition_clause, without: [subject, passive_subject]}
        - studying: {of: [verb, last_verb, other], in: [front, between, tail], tag: VB*, without: [subject, passive_subject],
            unlike: {role: conjunct}}
          while: {of: studying, role: [subordinator, adverb], word: $voice.controlled_links}
        # ", waving batons". A result such as ", killing three" is the whole event's, unless it says more of the doer.
        - waving:
            in: tail
            tag: VBG
            is: set_off
            not: [$voice.prepositional_participles, $verb.resulting]
            without: [subject, passive_subject]
            unlike: [{role: [auxiliary, passive_auxiliary, adjective, compound, conjunct]}, {is: head_of(comment)}]
          tensed: {in: rest, tag: [VBD, VBZ, VBP, MD], is: precedes(waving), absent: true}
        - {killing: {in: tail, tag: VBG, lemma: $verb.resulting, without: [subject], is: [set_off, has_pronoun]}}
        - {killing: {in: tail, tag: VBG, lemma: $verb.resulting, without: [subject], is: set_off}, and: {of: killing, role: conjunct}}
        - angered: {of: [verb, last_verb], in: front, tag: [VBG, VBN], not: $voice.prepositional_participles,
            without: [subject, passive_subject], unlike: {role: [auxiliary, passive_auxiliary]}}
        # "left the country disguised", but not "issued a statement saying"
        - disguised:
            of: [verb, last_verb]
            in: [between, tail]
            tag: [VBG, VBN]
            not: $voice.prepositional_participles
            without: [subject, passive_subject]
            unlike:
              - {role: [auxiliary, passive_auxiliary, adjective, compound, conjunct]}
              - {is: head_of(comment)}
              - {lemma: $verb.resulting, is: set_off}
          aim: {of: disguised, word: $voice.aims, role: [auxiliary, subordinator], absent: true}
          passive: {of: verb, role: passive_auxiliary, absent: true}
          content: {before: disguised, is: head_of(other), lemma: $voice.nouns_with_content, absent: true}
        - by: {}
          disguised: {of: [verb, last_verb], in: tail, tag: VBN, role: adverbial_clause, not: $voice.prepositional_participles,
            without: [subject, passive_subject, auxiliary]}
        # The parser hangs the ", waving batons" of "charged the crowd, waving batons" on the nearest noun.
        - comma: {in: other, word: ","}
          waving:
            after: comma
            tag: VBG
            not: $voice.prepositional_participles
            unlike: [{role: conjunct}, {is: in_quotes}, {is: precedes(other)}]
        # "won the seat by promising jobs"
        - {means: {after: [near, last], word: by}, doing: {after: means, tag: VBG}}
        # "opened the library as mayor"
        - {as: {of: verb, in: [between, near], word: as, is: not selected_by(verb)}, role: {of: as, is: person}}
        - as: {of: verb, in: [between, near], word: as, is: not selected_by(verb)}
          plain: {after: as, word: $voice.after_plain_as, absent: true}
          role: {of: as, role: preposition_object}
        # "opened the library alongside the mayor"
        - {with: {in: [between, other, near], run: $voice.company}}
        - {with: {after: [near, last], run: ',? $voice.company'}}
    examples:
      - {text: "After reading the file, the judge dismissed the case.", passive: same}
      - {text: "Police charged the crowd, waving batons.", passive: same}
      - {text: "As mayor, Holt opened the library.", passive: same}
    counterexamples: ["After the hearing, the judge dismissed the case."]
  - id: agency.refuse.ellipsis
    operator: agency
    reason: A later clause leaves out its verb, and counts on this one's voice.
    stops:
      clause:
        # "as it has for years" and "but the Senate did not" borrow the verb in its present voice.
        - helper:
            in: rest
            tag: VB*
            lemma: [do, have]
            without: [object, open_clause, complement_clause, predicate, passive_auxiliary]
            unlike: {role: [auxiliary, passive_auxiliary, relative_clause]}
        - {modal: {in: rest, tag: MD, unlike: {role: [auxiliary, relative_clause]}}}
        - {helper: {in: rest, tag: [VB*, MD], lemma: [do, have, will, would, can, could], unlike: {role: relative_clause}},
          end: {after: helper, word: [., for]}}
        - {helper: {in: rest, lemma: do}, so: {after: helper, word: $voice.after_do}}
      clause/passive:
        - be: {in: rest, lemma: be, without: [predicate], unlike: {role: [auxiliary, passive_auxiliary, relative_clause]}}
          end: {after: be, word: [not, n't, .]}
        # "was backed by 46 percent and Lund *by* 44"
        - {joint: {in: other, word: and}, again: {in: rest, word: by}}
        # "by Lund on Monday and *by* Vane", ", *as was* Lund"
        - {joint: {in: [other, rest], word: [and, but, or]}, again: {after: joint, word: by}}
        - {as: {in: rest, word: [as, so]}, be: {after: as, lemma: be}}
        # "55 percent was taken by banks, with *30 percent by* funds"
        - {share: {in: subject, tag: CD}, figure: {in: rest, tag: CD}, unit: {after: figure, run: '*?', optional: true},
          again: {after: unit, word: by}}
    examples:
      - {text: "Last year, 55 percent of the debt was bought by the banks, with 30 percent by the funds.", active: same}
      - {text: Holt was supported by 46 percent of voters and Lund by 44 percent., active: same}
      - {text: "The council approved the plan, but the mayor did not.", passive: same}
    counterexamples: ["The council approved the plan, but the mayor resigned."]
  - id: agency.refuse.heavy
    operator: agency
    reason: The result would be too heavy to read.
    stops:
      clause/active:
        # "has been being reviewed"
        - {verb: {tag: VBG}, has: {in: auxiliaries, unlike: {lemma: be}}}
        # "was told by Ida Holt Vane had left"
        - {last_verb: {lemma: $verb.telling}, name: {after: last, tag: NNP*, is: not time}, teller: {ends: subject, tag: NNP*}}
      clause:
        - {other: {over: subject}}
        - {subject: {tag: [WP, WDT]}, other: {over: relative}}
        - {subject: {tag: [WP, WDT]}, other: {is: has_verb}}
        - one: {in: other, tag: [VBD, VBZ, VBP, MD], is: not in_quotes}
          two: {in: other, tag: [VBD, VBZ, VBP, MD], is: not in_quotes}
        # A verb of saying in the new subject would seem to report the main verb.
        - {said: {in: other, tag: [VBD, VBZ, VBP], lemma: $verb.speech}}
      slanting/active:
        - {other: {is: has_verb}}
        - {other: {over: news_subject, is: longer(subject)}}
      slanting/passive:
        - {other: {over: news_agent, is: longer(subject)}}
    examples:
      - {text: The council has been reviewing the plan., passive: same}
    counterexamples: [The council has reviewed the plan.]
  - id: agency.refuse.stilted
    operator: agency
    reason: The result would be right, but no reporter would write it.
    stops:
      slanting:
        - {link: {}}
        - {wh: {}}
      slanting/active:
        - {verb: {is: not usual_passive}}
        - {other: {role: [indirect_object, preposition_object]}}
        - {subject: {tag: [PRP, DT]}}
        # The agent would hang on the last noun: "for years before the collapse by Holt".
        - {late: {in: near, word: [before, after, with, about]}}
        - {her: {starts: subject, tag: PRP$}}
        # An aside or a clause in either phrase parts the verb from the rest.
        - {subject: {is: has_comma}}
        - {subject: {is: has_verb}}
        - {other: {is: has_comma}}
        - {verb: {role: relative_clause}}
        # The simple present of a caption or a summary.
        - {auxiliaries: {absent: true}, verb: {tense: present, is: not headline}}
        # "has so lowered the tone that ..."
        - {so: {in: group, word: so}}
        # "was cut by half by the drought"
        - {again: {in: [near, tail], word: by, role: preposition}}
        # "leads her rival by six points"
        - {verb: {lemma: $verb.ranking}, other: {tag: [NNP, PRP], without: [determiner]}}
      slanting/passive:
        - {other: {is: has_verb}}
        - {verb: {lemma: $verb.usually_passive}}
        # "She was angered by the delay" is about her.
        - {subject: {tag: PRP, not: it}, other: {is: not can_act}}
        # "was banned by the port, but *it* sails on": the pronoun would pass to the new subject.
        - {pronoun: {in: tail, tag: PRP, role: subject, word: [it, they]}}
        - {figure: {starts: other, tag: CD}}
        - {means: {in: other, word: [through, via]}}
        # "was laid *bare* by"
        - {result: {after: verb, tag: JJ}}
      running/active:
        # The new subject must be known to the reader, and the heavier phrase must come last.
        - {other: {is: much_longer(subject)}}
        - {other: {is: not given}, the: {starts: other, word: the, absent: true}}
        # Only a plain past or perfect.
        - {have: {in: auxiliaries, lemma: have, absent: true}, verb: {unlike: {tense: past}}}
        - {verb: {tag: VBG}}
        - {negation: {}}
        - {middle: {}}
        - {verb: {is: headline}}
        - {last_verb: {lemma: $verb.two_complements}, more: {in: tail, unlike: {role: punctuation}}}
        # A phrase that is left behind must be the verb's beyond doubt.
        - near: {is: not date}
          first: {starts: near, is: not selected_by(verb), unlike: {word: $voice.short_settings, not: for}}
        - {near: {over: light}}
        # What follows would stand far from its verb, or its pronoun far from the doer.
        - {to: {after: [near, last], in: tail, tag: [TO, IN], role: [auxiliary, preposition]}}
        - {pronoun: {in: [front, tail], tag: PRP*}}
      running/passive:
        # "She was fired by the board" goes on about her.
        - {subject: {tag: PRP}, other: {is: not given}}
    examples:
      - {text: The firm said it sold the mill., passive: same}
    counterexamples: [The firm sold the mill.]
  - id: agency.refuse.shared-subject
    operator: agency
    reason: Another verb shares this subject, and would be left with the wrong one.
    stops:
      clause/active:
        # "It is thought that she will not end the fee, but *cut* it"
        - {top: {above: verb}, second: {of: top, role: conjunct, tag: VB, without: [subject, auxiliary]}}
      clause/passive:
        # In "was drafted by the mayor, approved by the council and ...", the later participles are the subject's.
        - comma: {in: [other, rest], word: ","}
          listed: {after: comma, tag: [VBN, VBD]}
          and: {in: [other, rest], word: $voice.list_ends, is: not precedes(listed)}
          final: {after: and, tag: [VBN, VBD]}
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
    stops:
      clause/active:
        - {last_verb: {lemma: $verb.clause_taking}, open: {starts: other, is: in_quotes}, close: {ends: other, is: in_quotes}}
        - {other: {is: has_verb}, open: {starts: other, is: in_quotes}, close: {ends: other, is: in_quotes}}
    examples:
      - {text: The sign showed "No entry"., passive: same}
    counterexamples: [The sign showed the entry.]
  - id: agency.refuse.verb-group
    operator: agency
    reason: The verb is not in a regular tense, or its form carries an emphasis that would be lost.
    stops:
      clause/active:
        # "report deaths since May" would need another tense.
        - {auxiliaries: {absent: true}, since: {after: last, word: since}, verb: {tense: present}}
        # The verb of "requires that people buy it" has none.
        - auxiliaries: {absent: true}
          verb: {role: complement_clause, tag: [VB, VBP, VBD], is: may_be_verb}
          demand: {above: verb, lemma: $verb.demanding}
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
    stops:
      clause/active:
        # Only a verb that is known to take a second object or a verdict may have one.
        - last_verb: {not: $verb.two_complements}
          other: {unlike: {role: subject}}
          second: {of: last_verb, role: [object, indirect_object, predicate], is: not precedes(last), unlike: {is: head_of(other)}}
        - last_verb: {not: $verb.two_complements}
          verdict: {of: last_verb, role: object_predicate, is: not precedes(last)}
          other: {unlike: {role: subject}}
          next: {after: last, not: $voice.prepositional_participles, unlike: {tag: [IN, TO]}}
        - {other: {role: indirect_object}, last_verb: {not: $verb.giving}}
        # "ruled the draft violated the law", with the draft taken for an object
        - last_verb: {not: $verb.telling}
          other: {unlike: {role: subject}}
          told: {of: last_verb, role: complement_clause, is: [not precedes(last_verb), not set_off]}
        # "It is off, said the mayor"
        - last_verb: {lemma: $verb.speech, not: $verb.telling}
          told: {of: last_verb, role: complement_clause, is: precedes(last_verb)}
        - {last_verb: {role: aside, not: $verb.telling}}
        # In "the rule that the court said should apply", the pronoun is a later verb's.
        - {other: {is: precedes(verb)}, to: {after: last, tag: TO}}
        - {other: {is: precedes(verb)}, verb: {lemma: $verb.speech}, later: {after: last, tag: [VBD, VBZ, VBP, MD]}}
        - other: {is: precedes(verb)}
          later: {after: last, tag: [VBD, VBZ, VBP, MD]}
          noun: {above: verb, unlike: {role: [subject, passive_subject]}}
      clause/passive:
        # In "was asked to sign by Friday's team", the "by" may belong to the nearer verb.
        - {between: {is: has_verb}, verb: {not: $verb.object_control}}
        - {other_clause: {in: between, tag: [VBD, VBZ, VBP, MD, ":"]}}
        - {open: {ends: between, tag: [IN, TO, CC, ","], is: not in_quotes}, by: {}, next: {after: open, word: by}}
        # "was seen by a neighbour leaving the house"
        - {verb: {lemma: $verb.perceiving}, other: {is: has_verb}}
        # "New taxes were weighed by Congress, *including* a levy on fuel"
        - {list: {in: other, word: including}, other: {unlike: {tag: [NNS, NNPS]}}}
        # "was beaten by Lund, 62 to 38"
        - {comma: {in: other, word: ","}, score: {after: comma, tag: CD}, unit: {after: score, run: 'percent|%? to|-'}}
        # "was kicked *off* the ballot"
        - {off: {after: verb, word: ["off", out, over], role: particle}, place: {after: off, tag: [DT, PRP$]}}
        # Two agents.
        - {second: {of: verb, word: by, is: [not head_of(by), agent]}}
    examples:
      - {text: The judge ruled the ban on boats to be void., passive: same}
      - {text: "A series of taxes would be considered by Congress, including a levy on fuel.", active: same}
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
    stops:
      clause/passive:
        - {subject: {word: it}, verb: {not: $verb.object_control}, that: {after: last, in: tail, word: that}}
        - subject: {word: it}
          verb: {not: $verb.object_control}
          content: {of: verb, role: [complement_clause, open_clause], is: not precedes(verb)}
        - verb: {lemma: $verb.only_passive_with_infinitive}
          content: {of: verb, role: [complement_clause, open_clause], is: not precedes(verb)}
    examples:
      - {text: It is hoped by the club that the pitch will dry., active: same}
    counterexamples: [It is owned by the club.]
  - id: agency.refuse.needs-agent
    operator: agency
    reason: Without its agent the clause would say something else.
    stops:
      agentless/active:
        - {wh: {}}
      agentless:
        - {other: {is: precedes(verb)}}
        - {verb: {lemma: $verb.needs_agent}}
        # "The party was founded" is no news.
        - {verb: {lemma: $verb.needs_more}, between: {absent: true}, near: {absent: true}}
        # "was not approved by regulators" does not say that nobody approved it.
        - {negation: {}}
        - {none: {in: [group, doer, undergoer], word: $scope.negative}}
    examples:
      - {text: The deal was not approved by regulators., agentless: same}
      - {text: The fire was caused by a candle., agentless: same}
    counterexamples: [The deal was approved by regulators.]
  - id: agency.refuse.agent-holds-facts
    operator: agency
    reason: The agent's phrase holds other facts, or later words refer to it.
    stops:
      agentless:
        - {doer: {is: has_verb}}
        - {number: {in: doer, tag: CD}}
        - {words: {in: doer, is: in_quotes}}
        - he: {in: [front, rest, next_start], tag: PRP*}
          doer: {unlike: {tag: PRP}, is: meant_by(he)}
          undergoer: {is: not meant_by(he)}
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
  - id: agency.refuse.left-hanging
    operator: agency
    reason: Later words are joined to one that the rule loses.
  - id: agency.refuse.relative-pronoun
    operator: agency
    reason: A "who" or "which" must stay at the front of its clause.
  - id: agency.refuse.no-verb
    operator: agency
    reason: The map `verb_of_noun` gives no verb for this word.
