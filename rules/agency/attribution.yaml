# Where a speaker stands. Every place is plain news, so only `invert` and `frame` move a speaker as a rule.
version: 1
settings:
  agency.attribution:
    # The target behind its statement is marked if at least this many speakers stand in front for each one behind.
    habit: 3
    # In tokens.
    longest_statement: 30
lists:
  attribution.verbs: [said, says, say, stated, states, added, noted, explained, claimed, insisted, argued, warned,
    emphasized, emphasised, stressed, asserted, acknowledged, admitted, conceded, reported, wrote, announced, confirmed]
  attribution.openers: [however, but, and, meanwhile, also, so, yet, still, nevertheless, on, in, at, after, before,
    during, last, earlier, later, when, while, as, speaking, asked, following, for, that, to, how, what, why, whether]
  # These tell the time from the saying, and need its verb.
  attribution.backshifted: [would, could, might, had]
  attribution.asides: [something, a, an]
  attribution.bare: [say, state]
  attribution.anaphors: [own, same, other, such, latter, former]
  attribution.negatives: [no, few, neither, nobody, none, not, only]

rules:
  - id: agency.attribution.to-back
    operator: agency
    reason: The speaker moves behind the statement, which now seems to stand on its own.
    lean: 0.15
    match:
      verb: {word: $attribution.verbs, is: main_verb, without: [auxiliary, adverb]}
      who: {of: verb, role: subject, is: actor}
      when: {after: verb, run: "on? $construction.weekdays", optional: true}
      that: {after: when, word: that, role: subordinator, optional: true}
      said: {after: that, run: '** $', is: clause}
    unless: [not opens(who)]
    others: -0.2
    marked: false
    tellings:
      behind:
        lean: -0.15
        loses: that
        write: "{said}, {who} {verb:word} {when}"
        unless: [quoted(said), pronoun(said), "refers_back(said, who)", "refers_back(who, said)", opens_with_aside(said),
          runs_on(said), has_comma(who), heavy(said), denies(who), unsure(who)]
      distant:
        lean: -0.15
        reason: The speaker becomes a mere source, whom the reporter holds at a distance.
        loses: [verb, that]
        write: "according to {who}, {said}"
        unless: [not plain_saying(verb), time(when), pronoun(who), pronoun(said), opens_with_aside(said), runs_on(said), has_comma(who),
          denies(who), unsure(who), backshifted(said), quoted(said), headline(verb)]
    examples:
      - text: The mayor said the bridge would open in May.
        invert: The bridge would open in May, the mayor said.
      - text: The mayor said on Friday that the bridge would open in May.
        invert: The bridge would open in May, the mayor said on Friday.
      - {text: The mayor said she would resign., invert: same}
      - {text: Per Lund runs the port. He said the captain will take over the ferry., target: Lund, unfavorable: same}
      - {text: 'The mayor said the debt "grows every year," although it has fallen.', invert: same}
      - text: The mayor said the vote cost her two allies.
        target: mayor
        unfavorable: According to the mayor, the vote cost her two allies.

  - id: agency.attribution.trailing
    operator: agency
    reason: The speaker moves in front of the statement.
    lean: -0.15
    match:
      - said: {run: '^ **'}
        comma: {after: said, word: ","}
        who: {after: comma, run: ..., is: actor}
        verb: {after: who, run: $attribution.verbs $, is: main_verb}
      - said: {run: '^ **'}
        comma: {after: said, word: ","}
        verb: {after: comma, word: [said, says]}
        who: {after: verb, run: ... $, is: actor}
    unless: [not clause(said)]
    others: -0.2
    marked: {if: [own_side(who), known_speaker(who)], lean: -1.5}
    tellings:
      plain:
        lean: 0.15
        loses: comma
        write: "{who} {verb:word} {said}"
        unless: [quoted(said), "refers_back(who, said)", pronoun(said), opens_with_aside(said), runs_on(said), headline(verb),
          not plain_saying(verb)]
      plain|with-that:
        lean: 0.15
        loses: comma
        write: "{who} {verb:word} that {said}"
        unless: [quoted(said), "refers_back(who, said)", pronoun(said), opens_with_aside(said), runs_on(said), headline(verb),
          plain_saying(verb)]
    examples:
      - text: The bridge will open in May, the mayor said.
        target: mayor
        favorable: The mayor said the bridge will open in May.
        neutralize: same
      - {text: "The bridge is safe, the mayor added.", target: mayor, favorable: The mayor added that the bridge is safe.}
      - {text: "The next day, the bridge will open, the mayor said.", target: mayor, favorable: same}

  - id: agency.attribution.according
    operator: agency
    reason: The source becomes the subject of its own statement.
    lean: -0.15
    match:
      - according: {run: ^ according to}
        who: {after: according, run: ..., is: actor}
        comma: {after: who, word: ","}
        said: {after: comma, run: '** $', is: clause}
      - said: {run: '^ **'}
        according: {after: said, run: ', according to'}
        who: {after: according, run: ... $, is: actor}
    unless: [not clause(said)]
    others: -0.2
    marked: {if: [own_side(who), known_speaker(who)], lean: -1.5}
    tellings:
      plain:
        lean: 0.15
        loses: [according, comma]
        write: "{who:subject} said {said}"
        unless: [quoted(said), "refers_back(who, said)", pronoun(said), opens_with_aside(said), runs_on(said),
          runs_on(who)]
    examples:
      - text: According to the mayor, the bridge is safe.
        target: mayor
        favorable: The mayor said the bridge is safe.
    counterexamples: ["According to the timetable, the ferry leaves at noon.",
      "Yesterday, the mayor resigned, according to the council.",
      "According to police in Skarra, Norvik, the driver was sober."]
