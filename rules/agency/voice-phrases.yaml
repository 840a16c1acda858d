# Acts that are told with no clause of their own: in a headline, by a participle, or as a noun.
version: 1
rules:
  - id: agency.voice.headline-to-active
    operator: agency
    reason: The active moves the doer to the front of the headline.
    lean: -0.1
    match:
      thing: {run: '^ ...', is: [headline, plain_phrase]}
      act: {after: thing, tag: [VBN, VBD], is: [only_verb, not adjective]}
      by: {after: act, word: by, is: agent}
      who: {after: by, run: ..., is: [plain_phrase, ends_phrase]}
    act: act
    others: -0.1
    marked: false
    tellings:
      active:
        lean: 0.2
        loses: by
        write: "{who:subject} {act:verb tense=present} {thing:object}"
        unless: [denies(thing)]
    examples:
      - {text: "Mayor arrested by police\n\nThe vote was close.", active: "Police arrest mayor\n\nThe vote was close."}
      - {text: "Mayor Arrested by Police\n\nThe vote was close.", active: "Police Arrest Mayor\n\nThe vote was close."}
      - text: "Ferry seized by police\n\nThe crew left."
        target: police
        favorable: "Police seize ferry\n\nThe crew left."
    counterexamples: ["Budget cut by 12 percent\n\nThe vote was close."]

  # The parser takes the verb of "Police arrest mayor" for a noun, so both sides must be people or bodies.
  - id: agency.voice.headline-to-passive
    operator: agency
    reason: The passive moves the doer to the end of the headline.
    lean: 0.2
    match:
      who: {run: '^ ...', is: [headline, plain_phrase, verbless]}
      act: {after: who, is: hidden_verb}
      thing: {after: act, run: ..., is: [plain_phrase, ends_phrase, person]}
    others: -0.1
    marked: false
    tellings:
      passive:
        lean: -0.2
        write: "{thing} {act:participle} by {who}"
        unless: [denies(who), denies(thing)]
    examples:
      - {text: Police arrest mayor, passive: Mayor arrested by police}
    counterexamples: [Police arrest figures]

  - id: agency.voice.reduced-to-active
    operator: agency
    reason: A relative clause makes the doer a subject.
    lean: -0.1
    match:
      by: {word: by, is: agent}
      act: {above: by, tag: VBN, is: [reduced, not headline, not adjective, not lasting],
        not: [$voice.linking_participles, use, own]}
      thing: {above: act, tag: NN*, is: not time}
      who: {of: by, role: preposition_object}
      verb: {above: thing, tag: VB*, optional: true}
    unless: [question(act)]
    act: act
    others: -0.1
    marked: false
    tellings:
      active:
        lean: 0.2
        loses: by
        write: "{thing:relative} {who:subject} {act:verb tense=past}"
        unless: [tenseless(act), unsure(who), long(who), has_verb(who), has_comma(who), has_pronoun(who), slanting()]
      # After a preposition or of people, as in "a list of those killed by rebels", no reporter writes the clause.
      forward:
        lean: 0.2
        loses: by
        write: "{thing:relative} {who:subject} {act:verb tense=past}"
        unless: [tenseless(act), unsure(who), long(who), has_verb(who), has_comma(who), has_pronoun(who),
          not present(verb), person(thing), indefinite(who)]
    examples:
      - text: "The plan, proposed by the mayor, was dropped."
        active: "The plan, which the mayor proposed, was dropped."
      - text: A survey commissioned by the council found damp.
        target: council
        favorable: A survey that the council commissioned found damp.
    counterexamples: [They had the wall rebuilt by masons., Goods seized by customs go to auction.]

  - id: agency.voice.lasting-to-active
    operator: agency
    reason: A relative clause makes the doer a subject.
    lean: -0.1
    match:
      by: {word: by, is: agent}
      act: {above: by, tag: VBN, is: [reduced, not headline, not adjective, lasting], not: [$voice.linking_participles, lead]}
      thing: {above: act, tag: NN*, is: not time}
      who: {of: by, role: preposition_object}
      verb: {above: thing, tag: VB*, optional: true}
    unless: [question(act)]
    act: act
    others: -0.1
    marked: false
    tellings:
      active:
        lean: 0.2
        loses: by
        write: "{thing:relative} {who:subject} {act:verb tense=present}"
        unless: [unsure(who), long(who), has_verb(who), has_comma(who), has_pronoun(who), slanting()]
      # After a preposition or of people, as in "a list of those killed by rebels", no reporter writes the clause.
      forward:
        lean: 0.2
        loses: by
        write: "{thing:relative} {who:subject} {act:verb tense=present}"
        unless: [unsure(who), long(who), has_verb(who), has_comma(who), has_pronoun(who),
          not present(verb), person(thing), indefinite(who)]
    examples:
      - {text: A ship owned by the navy is in port., active: A ship that the navy owns is in port.}
    counterexamples: [They have the ship owned by a trust., "The buyers, led by Skarra, want a quota."]

  - id: agency.voice.noun-to-clause
    operator: agency
    reason: The act that was told as a noun becomes a verb again.
    lean: -0.3
    match:
      - link: {run: $nominal.openers}
        the: {after: link, word: the}
        noun: {after: the, is: act_noun}
        of: {after: noun, word: of}
        thing: {after: of, run: ..., is: noun_phrase}
        by: {after: thing, word: by, is: agent}
        who: {after: by, run: ..., is: [actor, noun_phrase, ends_phrase]}
      - link: {run: $nominal.openers}
        who: {after: link, run: ..., is: [plain_phrase, actor]}
        by: {after: who, tag: POS}
        noun: {after: by, is: act_noun}
        of: {after: noun, word: of}
        thing: {after: of, run: ..., is: [noun_phrase, ends_phrase]}
    act: noun
    others: -0.1
    marked: false
    tellings:
      active:
        lean: 0.2
        loses: [the, of, by]
        write: "{link:conjunction} {who:subject} {noun:verb tense=past} {thing:object}"
        unless: [not in_past(link)]
      passive:
        lean: -0.2
        loses: [the, of, by]
        write: "{link:conjunction} {thing:subject} {noun:verb tense=past voice=passive} by {who:object}"
        unless: [not in_past(link), has_pronoun(thing), slanting()]
    examples:
      - text: "Because of the closure of the road by police, buses were diverted."
        active: "Because police closed the road, buses were diverted."
      - text: Work began after the council's approval of the plan.
        active: Work began after the council approved the plan.
      - text: Trade resumed after the approval of the plan by the council.
        target: council
        favorable: Trade resumed after the council approved the plan.
    counterexamples: [Work will begin after the approval of the plan by the council., Trade resumed after the approval of the plan.]

  - id: agency.voice.noun-took-place
    operator: agency
    reason: The act that was told as a noun becomes the sentence's verb.
    lean: -0.3
    match:
      - the: {run: ^ the}
        noun: {after: the, is: act_noun}
        of: {after: noun, word: of}
        thing: {after: of, run: ..., is: noun_phrase}
        by: {after: thing, word: by, is: agent}
        who: {after: by, run: ..., is: [actor, noun_phrase]}
        light: {after: who, run: $nominal.happening, tense: past, without: [auxiliary, conjunct]}
      - the: {run: ^ the, is: not headline}
        noun: {after: the, is: act_noun}
        of: {after: noun, word: of}
        thing: {after: of, run: ..., is: noun_phrase}
        by: {after: thing, word: by, is: agent}
        who: {after: by, run: ... $, is: [actor, noun_phrase, verbless]}
      - who: {run: ^ ..., is: [plain_phrase, actor]}
        by: {after: who, tag: POS}
        noun: {after: by, is: act_noun}
        of: {after: noun, word: of}
        thing: {after: of, run: ..., is: noun_phrase}
        light: {after: thing, run: $nominal.happening, tense: past, without: [auxiliary, conjunct]}
    act: noun
    others: -0.1
    marked: false
    tellings:
      active: {lean: 0.2, loses: [the, of, by, light], write: "{who:subject} {noun:verb tense=past} {thing:object}"}
      passive:
        lean: -0.2
        loses: [the, of, by, light]
        write: "{thing:subject} {noun:verb tense=past voice=passive} by {who:object}"
        unless: [has_pronoun(thing), slanting()]
    examples:
      - {text: The dispersal of protesters by police took place on Monday., active: Police dispersed protesters on Monday.}
      - {text: The dispersal of protesters by police., active: Police dispersed protesters.}
    counterexamples: [The dispersal of protesters took place on Monday.]

  - id: agency.voice.noun-with-effect
    operator: agency
    reason: The act that was told as a noun becomes a clause, and its effect follows.
    lean: -0.3
    match:
      - the: {run: ^ the}
        noun: {after: the, is: act_noun}
        of: {after: noun, word: of}
        thing: {after: of, run: ..., is: noun_phrase}
        by: {after: thing, word: by, is: agent}
        who: {after: by, run: ..., is: [actor, noun_phrase]}
        effect: {after: who, run: [$nominal.having_effect, was $nominal.being_met], tense: past, role: root}
      - who: {run: ^ ..., is: [plain_phrase, actor]}
        by: {after: who, tag: POS}
        noun: {after: by, is: act_noun}
        of: {after: noun, word: of}
        thing: {after: of, run: ..., is: noun_phrase}
        effect: {after: thing, run: [$nominal.having_effect, was $nominal.being_met], tense: past, role: root}
    act: noun
    others: -0.1
    marked: false
    tellings:
      active:
        lean: 0.2
        loses: [the, of, by]
        write: "{who:subject} {noun:verb tense=past} {thing:object}, which"
        unless: [slanting()]
    examples:
      - text: The dispersal of protesters by police drew criticism.
        active: "Police dispersed protesters, which drew criticism."
    counterexamples: [The dispersal of protesters by police lasted an hour.]

  - id: agency.voice.light-to-clause
    operator: agency
    reason: The act that was told as a noun becomes a verb again.
    lean: -0.3
    match:
      light: {lemma: $nominal.light_verbs, without: [conjunct]}
      thing: {of: light, role: subject}
      a: {after: light, word: [a, an], optional: true}
      noun: {after: a, of: light, role: object, is: act_noun}
      by: {after: noun, word: by, is: agent}
      who: {of: by, role: preposition_object, is: actor}
    unless: ["not light_pair(light, noun)", unsure(thing), unsure(who)]
    act: noun
    others: -0.1
    marked: {if: [experienced(light)], lean: -1.5}
    tellings:
      plain|active: {lean: 0.2, loses: [a, by], write: "{who:subject} {noun:verb like=light} {thing:object}"}
      passive: {lean: -0.2, loses: [a, by], write: "{thing:subject} {noun:verb like=light voice=passive} by {who:object}"}
    examples:
      - {text: Protesters experienced a dispersal by police., neutralize: Police dispersed protesters.}
      - {text: The bridge underwent an inspection by engineers., active: Engineers inspected the bridge., neutralize: same}

  - id: agency.marked.nominal
    operator: agency
    reason: What was done to someone is told as a noun, with no doer.
    lean: -0.3
    match:
      light: {lemma: $nominal.light_verbs, without: [conjunct]}
      thing: {of: light, role: subject}
      a: {after: light, word: [a, an], optional: true}
      noun: {after: a, of: light, role: object, is: [act_noun, ends_phrase]}
    unless: ["not light_pair(light, noun)"]
    act: noun
    marked: {if: [experienced(light)], lean: -1.5}
    tellings:
      plain|passive|agentless:
        lean: -0.3
        loses: a
        write: "{noun:verb like=light voice=passive agree=thing}"
    examples:
      - {text: Protesters experienced a dispersal., neutralize: Protesters were dispersed.}
      - {text: The bridge underwent an inspection., passive: The bridge was inspected., neutralize: same}
