# Distrust of the parser: where its tree disagrees with tags, word order or punctuation. None of this is about English,
# and only the first rule is asked of a trusted parser. A clause in doubt is refused as `agency.refuse.unclear`.
version: 1
rules:
  - id: doubt.torn
    operator: agency
    reason: The words could not stand elsewhere, however right their tree.
    stops:
      phrase/any-parser:
        - {mark: {in: words, word: [;, ":", "!", "?", —, –, "--", "...", …]}}
        - {dash: {in: words, word: "-"}, next: {after: dash, is: not joined_to(dash)}}
        - {last: {ends: phrase, in: words, tag: [IN, CC, TO, POS, PRP$]}}
        - {not: {starts: phrase, word: not}}
        - {not: {before: phrase, word: not}}
        - {whose: {in: words, tag: WP$, is: precedes(phrase)}}
        # A capital after a colon would move into the middle of the sentence.
        - {colon: {before: phrase, word: ":"}, first: {starts: phrase, is: capitalized, unlike: {tag: NNP*}}}
        # In "announced a plan on Friday to split the church", the plan's own words lie beyond the date.
        - phrase: {lemma: $voice.nouns_with_infinitive}
          verb: {not: $verb.object_control}
          by: {absent: true}
          to: {in: near, word: to, role: auxiliary}

  - id: doubt.no-phrase
    operator: agency
    reason: The words may be no noun phrase.
    stops:
      phrase:
        - phrase:
            unlike:
              - {tag: [NN*, PRP*, CD, WP*, WDT]}
              - {word: [$voice.standalone_words, $phrase.adjectives_for_people]}
              - {is: in_quotes}
        - {first: {starts: phrase, in: words, tag: [IN, CC, TO], unlike: {role: [number_modifier, adverb, conjunction]}}}

  - id: doubt.odd-ending
    operator: agency
    reason: The phrase ends in words that may be the verb's.
    stops:
      phrase:
        # "called the charges against Holt disturbing"
        - {last: {ends: phrase, in: trail, tag: [JJ, JJR, RB, RBR], not: $voice.after_nouns}, trail: {is: not has_verb}}
        # "the mayor, with Holt at his side"
        - comma: {in: trail, word: ","}
          with: {after: comma, in: trail, tag: IN, not: such, is: not capitalized}
          which: {after: with, word: which, absent: true}
        - {other: {in: trail, run: ', other than'}}
        # A "which" whose verb is missing.
        - {which: {in: trail, tag: W*}, tensed: {in: trail, tag: [VBD, VBZ, VBP, MD], absent: true}}

  - id: doubt.list
    operator: agency
    reason: A list and an apposition may have been confused.
    stops:
      phrase:
        - {comma: {in: words, word: ","}, item: {in: words, role: conjunct}, and: {in: words, tag: CC, absent: true}}
        # "his wife, Jonna, three sons and his sisters", read as one person
        - phrase: {tag: NN, without: [conjunct]}
          and: {in: words, tag: CC}
          one: {in: words, word: ","}
          two: {in: words, word: ","}
          three: {in: words, word: ","}
        # "a model, a robot and two birds"
        - {label: {in: words, role: appositive}, more: {of: label, role: conjunct}, noun: {above: label, tag: NN}}
        - {label: {in: words, role: appositive, unlike: [{tag: [NNP*, CD]}, {is: set_off}]}}

  - id: doubt.loose-verb
    operator: agency
    reason: A verb inside the phrase may begin a clause of its own.
    stops:
      phrase:
        # "deny flooding market with fish"
        - {doing: {starts: phrase, tag: VBG, role: compound}}
        # "data and contacted experts"
        - {and: {in: words, word: and}, act: {after: and, tag: [VBD, VBN], unlike: {role: conjunct}}}
        # "a flat being used as a depot"
        - being: {in: trail, word: being}
          tensed: {in: words, tag: [VBD, VBZ, VBP, MD], absent: true}
          act: {above: being, unlike: {role: preposition_clause}}
        # A tensed verb with no "who" or "that" before it.
        - act: {in: words, tag: [VBD, VBZ, VBP, MD], unlike: {role: conjunct, tag: VBD}}
          who: {in: words, tag: W*, is: precedes(act), absent: true}
          that: {in: words, word: that, is: precedes(act), absent: true}

  - id: doubt.hidden-complement
    operator: agency
    reason: A second object, a verdict or a bare verb may have been run into the object.
    stops:
      phrase/after-verb:
        # "watched the tower fall"
        - verb: {lemma: $verb.bare_infinitive, without: [particle]}
          phrase: {role: [object, indirect_object]}
          fall: {ends: phrase, tag: NN, is: may_be_verb}
          tower: {before: fall, in: phrase, unlike: {tag: [DT, JJ*, POS, PRP$, IN, CD], not: her}}
        - verb: {lemma: $verb.bare_infinitive, without: [particle]}
          phrase: {role: [object, indirect_object], tag: NN, is: may_be_verb}
          tower: {of: phrase, role: compound}
        # "helped shepherd the bill"
        - verb: {lemma: $verb.bare_infinitive, without: [particle]}
          shepherd: {after: verb, in: phrase, tag: [NN, VB], is: may_be_verb}
          more: {after: shepherd, in: phrase}
        # "elected her president"
        - verb: {lemma: $verb.two_complements, without: [particle]}
          her: {after: verb, in: phrase, word: her}
          more: {after: her, in: phrase}
        # "called the party fascist", 'called the plan "theft"'
        - verb: {lemma: $verb.naming, without: [particle, object_predicate, complement_clause]}
          phrase: {role: [object, indirect_object], tag: NN}
          second: {of: verb, role: [object, indirect_object], is: not head_of(phrase), absent: true}
        - verb: {lemma: $verb.naming, without: [particle, object_predicate, complement_clause]}
          phrase: {role: [object, indirect_object], is: quoted}
          second: {of: verb, role: [object, indirect_object], is: not head_of(phrase), absent: true}

  - id: doubt.listener
    operator: agency
    reason: Nothing shows where the listener ends and what was told begins.
    stops:
      phrase/listener:
        # "told Channel Four Holt was ...", "warned it may be late"
        - {last: {ends: phrase, tag: NNP*}, name: {after: phrase, tag: NNP*, is: not in_quotes}}
        - {adverb: {after: phrase, tag: RB, optional: true}, act: {after: adverb, tag: [VBD, VBZ, VBP, MD]}}
        - {next: {tag: [VBD, VBZ, VBP, MD]}}
        - {phrase: {is: has_verb}}

  - id: doubt.after-mark
    operator: agency
    reason: What follows a comma, a dash or an "and" may say more about the phrase.
    stops:
      phrase/followed:
        - {next: {tag: CC, is: not joins_verbs}}
        - {next: {word: ","}, and: {after: next, tag: CC, not: but, is: not joins_verbs}}
        - {next: {word: ["?", —, –, "-", "--", "...", …]}, but: {after: next, word: but, absent: true}}
        - {next: {word: ":"}, told: {after: next, is: not in_quotes}}
        # Inside the clause, only a few words may follow the comma.
        - {next: {word: ","}, more: {after: next, is: in_quotes}, verb: {role: root}}
        - {next: {word: ","}, more: {after: next, is: [in_quotes, under(verb)]}}
        - next: {word: ","}
          more: {after: next, is: under(verb), not: $voice.after_comma, unlike: {tag: [CC, VBG]}}
          doing: {after: more, tag: VBG, absent: true}
        - {next: {word: ","}, more: {after: next, is: under(verb), word: $voice.after_comma},
          which: {after: more, word: $phrase.linked}}
        - {next: {word: ","}, was: {after: next, tag: [VBD, VBZ, VBP], role: auxiliary, is: under(verb)}}
        - {next: {word: ","}, also: {after: next, tag: RB}, called: {after: also, tag: [VBN, VBD], without: [subject]}}
        # Outside it, a "which", a participle or an appositive leads back to the phrase.
        - {next: {word: ","}, more: {after: next, is: not under(verb), tag: [WP, WDT, VBN, VBG]}}
        - {next: {word: ","}, label: {after: next, run: ..., role: appositive}}

  - id: doubt.runs-on
    operator: agency
    reason: Later words, which the tree gives to another head, may belong to the phrase.
    stops:
      phrase/followed:
        - {next: {word: [$phrase.examples, $phrase.comparisons]}}
        # "rejected the cargo on claims the meat had bones"
        - {last: {ends: phrase, lemma: $report.nouns}, next: {tag: [DT, PRP*, NNP*], is: not time}}
        - {next: {tag: [NN*, POS, VBG], not: $voice.prepositional_participles, is: not under(verb)}}
        - {next: {tag: [VBD, VBZ, VBP, MD]}, verb: {unlike: {role: [relative_clause, noun_clause]}}}
        - {next: {tag: [WP, WDT, VB*, MD], not: $voice.prepositional_participles, is: under(verb)}}
        - next: {word: that, is: under(verb)}
          phrase: {unlike: {lemma: $voice.nouns_with_content}}
          verb: {without: [agent]}
        # A noun or an adjective can only be a date, or the second complement of a verb that takes one.
        - next: {tag: [NN*, JJ*, DT, CD, PRP*, $, -RRB-], is: [under(verb), not time], not: that}
          date: {above: next, is: time, absent: true}
          adverbial: {of: verb, in: near, role: adverbial_noun, tag: [NN*, CD], absent: true}
          ago: {in: near, word: ago, absent: true}
          verb: {unlike: {lemma: $verb.two_complements, without: [agent]}}
          phrase: {unlike: {role: subject}}
        - {next: {tag: NN*, is: [not time, under(verb)]}, last: {ends: phrase, tag: NN*}, date: {above: next, is: time}}
        - {next: {tag: NN, role: object}, last: {ends: phrase, tag: NN*}, more: {of: phrase, unlike: {role: determiner}}}
        # A title that the tagger took for an adverb.
        - {next: {tag: [RB, IN], is: [capitalized, not in_quotes]}}
        # A phrase after an inner clause may be either verb's.
        - {near: {}, phrase: {is: has_verb}, next: {is: under(verb), unlike: [{role: subordinator}, {tag: CC}]}}
        # "deported migrants already in the country"
        - {next: {word: $voice.adverbs_of_state}, in: {after: next, in: near, tag: IN}}
        # "rejected an offer in May of two years in prison"
        - {date: {in: near, tag: [NNP, CD], is: time}, of: {after: date, word: of}, year: {after: of, is: not time}}
        # "drew a similar crowd to last year's"
        - similar: {of: phrase, word: $voice.comparing}
          to: {in: near, word: $phrase.standards, unlike: {role: auxiliary}}
        - {more: {of: phrase, tag: JJR}, than: {in: near, word: than}}
        # "issued a warning for the coast and a watch for the hills", "killed two on Monday and six on Friday"
        - {next: {unlike: {tag: CC}}, noun: {in: near, of: verb, role: conjunct}}
        - next: {unlike: {tag: CC}}
          noun: {in: near, role: conjunct, unlike: [{tag: NNP*}, {is: in_quotes}]}
          for: {after: noun, tag: IN}
        - next: {unlike: {tag: CC}}
          two: {of: phrase, role: number}
          noun: {in: near, role: conjunct}
          six: {of: noun, role: number}
        # After the verb's own phrases, a label, an example or a "who" may still be the noun's.
        - {mark: {after: near, word: ":"}, told: {after: mark, is: not in_quotes}}
        - {comma: {after: near, word: ","}, more: {after: comma, tag: [VBN, WP]}}
        - {comma: {after: near, word: ","}, more: {after: comma, word: [$phrase.examples, such]}}
        - {comma: {after: near, word: ","}, name: {after: comma, tag: NNP*}, two: {of: phrase, role: number}}
        - comma: {after: near, word: ","}
          the: {after: comma, tag: DT}
          label: {above: the, unlike: {role: [subject, passive_subject]}}

  - id: doubt.no-verb
    operator: agency
    reason: The verb may be no verb, or not this subject's.
    stops:
      subject:
        # "the latest, and most serious, obstacle"
        - {subject: {is: has_comma}, and: {before: subject, word: and}, first: {starts: subject, tag: [RB*, JJ*]}}
        - {verb: {is: capitalized}}
        - {verb: {is: not agrees(subject)}}
        - {subject: {tag: [WP, WDT]}, act: {above: subject, unlike: {role: relative_clause}}}
        # The parser makes the first of two clauses the complement of a verb that takes none.
        - verb: {role: complement_clause}
          later: {above: verb, not: $verb.clause_taking, is: not precedes(verb)}
          parted: {after: verb, run: '**? ;|:', is: precedes(later), absent: true}

  - id: doubt.subject-start
    operator: agency
    reason: The subject may begin earlier than the tree says.
    stops:
      subject:
        # "Holt and Vane signed", with Holt given to an earlier verb
        - and: {ends: before, tag: CC}
          partner: {before: and}
          tensed: {in: before, tag: [VBD, VBZ, VBP, MD], absent: true}
        - {and: {ends: before, tag: CC}, partner: {before: and, not: ","}, verb: {unlike: {role: conjunct}}}
        - and: {ends: before, tag: CC}
          partner: {before: and, tag: NNP}
          subject: {tag: NNP}
          the: {starts: subject, tag: DT, absent: true}
        - and: {ends: before, tag: CC}
          partner: {before: and, tag: NNS}
          subject: {tag: NNS}
          the: {starts: subject, tag: DT, absent: true}
        # What stands before a comma must be a clause, a date or an adverbial.
        - comma: {ends: before, word: ",", is: not in_quotes}
          first: {starts: before, unlike: {tag: [IN, RB, RBR, TO, WRB, CC, RP]}}
          told: {in: before, tag: [VB*, "``", "''"], absent: true}
          date: {in: before, is: time, absent: true}
        # After a verb or a noun, the clause must be reported.
        - {word: {ends: before, tag: VB*, not: $verb.clause_taking, is: not in_quotes}}
        - word: {ends: before, tag: VB*, is: not in_quotes}
          said: {above: verb, lemma: $verb.clause_taking, absent: true}
        - word:
            ends: before
            not: $phrase.nouns_with_clause
            unlike: [{tag: [VB*, CC, IN, W*, RB, ",", ":", -RRB-]}, {is: time}, {is: in_quotes}]
          said: {above: verb, lemma: $verb.clause_taking, absent: true}
          opener: {starts: before, tag: IN, is: under(verb), absent: true}
        - word:
            ends: before
            not: $phrase.nouns_with_clause
            unlike: [{tag: [VB*, CC, IN, W*, RB, ",", ":", -RRB-]}, {is: time}, {is: in_quotes}]
          said: {above: verb, lemma: $verb.clause_taking, absent: true}
          the: {starts: subject, tag: [DT, PRP], absent: true}
        # In "said the plan of his rival Ida Holt would", the noun is a title.
        - {title: {ends: before, tag: NN, is: [not time, not in_quotes]}, name: {starts: subject, tag: NNP*}}
        - word: {ends: before, tag: [IN, WP, WP$, WDT], not: $voice.subordinators, unlike: {role: preposition_object}}
          verb: {unlike: {role: relative_clause}}
        - {adverb: {ends: before, tag: RB}, be: {before: adverb, lemma: be}}

  - id: doubt.stray-verb
    operator: agency
    reason: A tensed verb follows with nothing to introduce it, so the object may be its subject.
    stops:
      subject:
        # "ruled the ban to be void", "ruled the ban is void"
        - verb: {lemma: $verb.clause_taking, not: $verb.telling, is: not passive}
          to: {in: onward, word: to}
          be: {after: to, word: [be, have]}
          tensed: {in: onward, tag: [VBD, VBZ, VBP, MD], is: precedes(to), absent: true}
        - verb: {lemma: $verb.clause_taking, not: $verb.telling, is: not passive}
          onward: {is: stray_verb(verb)}
        - {verb: {role: root, not: $verb.telling}, onward: {is: stray_verb(verb)}}
