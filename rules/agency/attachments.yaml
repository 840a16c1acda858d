# Whose are the words after a noun: its own, or the verb's? The first shape that fits decides, wherever the parser hung
# them. docs/patterns.md explains `attaches`, and lexicons/agency/phrases.yaml has the lists.
version: 1
rules:
  - id: attach.after-aside
    operator: agency
    reason: After the phrase's first comma, or the one that closes its aside, the clause goes on.
    attaches:
      verb:
        - inside: {role: preposition, word: $voice.after_comma}
          comma: {before: link, word: ","}
          list: {in: inner, tag: [CC, -LRB-, ","], absent: true}
          clause: {in: inner, tag: VB*, unlike: {role: [adjective, compound, preposition]}, absent: true}
        - inside: {role: preposition, word: $voice.after_comma}
          comma: {before: link, word: ","}
          list: {in: inner, tag: [CC, -LRB-], absent: true}
          opening: {in: inner, word: ","}
          third: {in: inner, word: ",", is: not head_of(opening), absent: true}

  - id: attach.buried
    operator: agency
    reason: Words inside a clause, an aside or a list are out of the verb's reach.
    attaches:
      as-parsed:
        # Words that an earlier repair took in.
        - {inside: {}, own: {in: phrase, is: head_of(noun), absent: true}}
        - {inside: {}, between: {is: has_verb}}
        - {inside: {}, mark: {in: inner, word: [",", (]}}
        - {inside: {}, item: {of: phrase, role: conjunct, is: not precedes(link)}}

  - id: attach.infinitive
    operator: agency
    reason: Only some nouns take an infinitive.
    attaches:
      noun:
        # "a plan to leave", "the first woman to win"
        - {inside: {tag: VB*}, noun: {lemma: $voice.nouns_with_infinitive}}
        - {inside: {tag: VB*}, first: {of: noun, word: $phrase.firsts}}
        - {inside: {tag: VB*}, best: {of: noun, tag: JJS}}
        - outside: {word: to, role: auxiliary}
          noun: {lemma: $voice.nouns_with_infinitive}
          verb: {not: $verb.object_control}
          by: {absent: true}
      verb:
        - {inside: {tag: VB*, unlike: {role: [conjunct, preposition]}}}

  - id: attach.name
    operator: agency
    reason: The words are part of a name, or give an aside or examples.
    attaches:
      noun:
        - {link: {word: [(, $phrase.joiners]}}
        - {link: {word: "on"}, thing: {word: [left, right]}, noun: {lemma: $noun.person}}
        - {outside: {}, comma: {before: link, word: ","}}
        - {link: {role: preposition, is: [capitalized, not in_quotes]}, noun: {tag: NNP*}}
        - {link: {role: preposition}, hyphen: {before: link, word: "-"}}

  - id: attach.no-preposition
    operator: agency
    reason: A bare date is the verb's. Of other words than prepositions, nothing more is known.
    attaches:
      verb:
        - {inside: {role: [adverbial_noun, adverb], is: time}, noun: {is: [not time, precedes(link)]}}
      as-parsed:
        - {link: {unlike: {role: preposition}}}
        - {link: {is: in_quotes}}

  - id: attach.date
    operator: agency
    reason: A date is the verb's, unless it follows another date, or an event further inside the phrase.
    attaches:
      as-parsed:
        - {link: {word: $voice.time_prepositions}, thing: {is: time}, noun: {is: time}}
        - {link: {word: $voice.time_prepositions}, thing: {is: time}, noun: {lemma: $voice.dated, is: not head_of(phrase)}}
      verb:
        - {link: {word: $voice.time_prepositions}, thing: {is: time}}

  - id: attach.description
    operator: agency
    reason: The words may describe the person or body, or tell of the act.
    attaches:
      open:
        # "run by Homes for Orby"
        - {outside: {word: for, is: not taken_by(noun)}, by: {}, noun: {tag: NNP*}, thing: {tag: NNP*}}
        # "attacked by a man with a beard", but not "charged by police with theft"
        - link: {word: $phrase.having, is: not taken_by(noun)}
          by: {}
          noun: {unlike: {tag: NNP*}}
          a: {of: thing, role: determiner}
        - inside: {word: $phrase.having, is: not taken_by(noun)}
          noun: {lemma: $noun.person, unlike: {tag: NNP*}}
          a: {of: thing, role: determiner}

  - id: attach.of
    operator: agency
    reason: An "of" is the noun's, unless the verb takes one.
    attaches:
      verb:
        # "accused the mayor of fraud", but "the mayor of Leeds"
        - on_verb: {word: of, is: selected_by(verb)}
          other: {of: verb, word: of, is: not head_of(link), absent: true}
        - link: {word: of, is: selected_by(verb)}
          noun: {is: head_of(phrase)}
          name: {of: link, role: preposition_object, tag: NNP*, absent: true}
          other: {of: verb, word: of, is: not head_of(link), absent: true}
      open:
        - {on_verb: {word: of}, noun: {tag: NNP*}}
        - {on_verb: {word: of}, noun: {lemma: $noun.person}}
      noun:
        - {link: {word: of}}

  - id: attach.noun-takes
    operator: agency
    reason: A noun keeps its own preposition, unless the verb needs it for a goal.
    attaches:
      verb:
        # "gave access to patients", "reduced the risk to zero", "imposed a tax on Orby"
        - {on_verb: {is: [selected_by(verb), taken_by(noun)]}, verb: {lemma: $verb.giving}}
        - {on_verb: {is: [selected_by(verb), taken_by(noun)]}, thing: {tag: CD}}
        - {on_verb: {word: by, is: selected_by(verb)}}
        - {link: {is: [selected_by(verb), taken_by(noun)]}, verb: {lemma: $verb.placing}, noun: {is: head_of(phrase)}}
      noun:
        # "reduced access to care"
        - {link: {is: taken_by(noun)}}
        - {link: {word: [to, as], is: taken_by(phrase)}}

  - id: attach.verb-takes
    operator: agency
    reason: A verb keeps its own preposition, unless that lies deep in the phrase.
    attaches:
      open:
        - {link: {is: selected_by(verb)}, on_verb: {absent: true}, one: {in: between, tag: IN}, two: {in: between, tag: IN}}
      verb:
        - {link: {is: selected_by(verb)}, date: {of: link, role: preposition_object, is: time, absent: true}}

  - id: attach.setting
    operator: agency
    reason: The words say how, why or where it was done.
    attaches:
      as-parsed:
        - {such: {before: link, run: $phrase.linking_as}}
      verb:
        - {fixed: {starts: link, run: $voice.adverbial_phrases}}
        - {link: {word: $voice.adverbial_prepositions}}
        - {noun: {is: head_of(phrase)}, thing: {absent: true}, doing: {of: link, role: preposition_clause}}
        - {link: {word: $voice.place_prepositions}, thing: {lemma: $voice.settings}}
        - {link: {word: by}, thing: {lemma: $by.means}}
        # "questioned by senators about the pier": people are not about anything.
        - {link: {word: [about, over, regarding]}, noun: {lemma: $noun.person}}
        - {by: {}, link: {word: [about, over, for]}, verb: {lemma: $verb.reaction}, thing: {is: definite}}

  - id: attach.after-name
    operator: agency
    reason: A name needs no narrowing down, but "Centre for Aviation" may be one name.
    attaches:
      as-parsed:
        - {noun: {tag: [NNP*, PRP], is: not head_of(phrase)}}
        - {noun: {tag: [NNP*, PRP]}, thing: {absent: true}}
        - {noun: {tag: [NNP*, PRP]}, link: {word: from}}
        - {noun: {tag: [NNP*, PRP]}, link: {word: [for, on]}, thing: {tag: NNP*}}
        - {noun: {tag: [NNP*, PRP]}, thing: {tag: NNP*}, and: {of: thing, role: conjunct}}
      verb:
        - {noun: {tag: [NNP*, PRP]}}

  - id: attach.after-agent
    operator: agency
    reason: A place after an agent is where it happened, but for the "in Orby" of "by the embassy in Orby".
    attaches:
      verb:
        - {by: {}, link: {word: $voice.place_prepositions}, thing: {lemma: $phrase.scenes, unlike: {tag: NNP*}}}
        - {by: {}, link: {word: $voice.place_prepositions}, thing: {tag: NNP*}, noun: {lemma: $noun.person}}
        - {by: {}, link: {word: $voice.place_prepositions}, thing: {tag: NNP*}, phrase: {is: not definite}}
      noun:
        # "by 46 runners from Leeds"
        - {by: {}, outside: {word: from}, thing: {}}
      open:
        - {by: {}, outside: {word: with}}
        - {by: {}, outside: {is: outfit}, noun: {lemma: $noun.person}}

  - id: attach.purpose
    operator: agency
    reason: A thing that is new to the reader keeps its "for", as in "cut forecasts for growth".
    attaches:
      noun:
        - outside: {word: for}
          by: {absent: true}
          thing: {}
          noun: {not: $noun.person, is: [head_of(phrase), not definite]}
