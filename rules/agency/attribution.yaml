# Where a speaker stands. framing/operators/agency/prominence/templates.py explains the groups.
version: 1
settings:
  agency.attribution:
    # The target behind its statement is marked if at least this many speakers stand in front for each one behind.
    habit: 2
    marked_lean: 1.5
    other_speaker: -0.2
    priority: 0.5
    # In tokens.
    longest_statement: 30
lists:
  attribution.verbs: [said, says, say, stated, states, added, noted, explained, claimed, insisted, argued, warned,
    emphasized, emphasised, stressed, asserted, acknowledged, admitted, conceded, reported, wrote, announced, confirmed]
  attribution.openers: [however, but, and, meanwhile, also, so, yet, still, nevertheless, on, in, at, after, before,
    during, last, earlier, later, when, while, as, speaking, asked, following, for, that, to, how, what, why, whether]
  attribution.anaphors: [own, same, other, such, latter, former]
  attribution.negatives: [no, few, neither, nobody, none, not, only]

rules:
  - id: agency.attribution.to-back
    operator: agency
    reason: The speaker moves behind the statement, which now seems to stand on its own.
    lean: 0.15
    patterns: ['^(?P<who>[^"“]{2,80}?) (?P<said>${attribution.verbs}) (?:that )?(?P<clause>.+?)(?=\.$)']
    replacement: "{clause}, {who} {said}"
    examples:
      - text: The mayor said the bridge would open in May.
        invert: The bridge would open in May, the mayor said.
      - {text: The mayor said she would resign., invert: same}

  - id: agency.attribution.trailing
    operator: agency
    reason: The speaker moves in front of the statement.
    lean: -0.15
    patterns:
      - '^(?P<clause>.+), (?P<who>[^,"“]{2,70}?) (?P<said>${attribution.verbs})(?=\.$)'
      - '^(?P<clause>.+), (?P<said>said|says) (?P<who>[^,"“]{2,70}?)(?=\.$)'
    replacement: "{who} {said} {clause}"
    examples:
      - text: The bridge will open in May, the mayor said.
        invert: The mayor said the bridge will open in May.
        neutralize: same

  - id: agency.attribution.according
    operator: agency
    reason: The source becomes the subject of its own statement.
    lean: -0.15
    patterns:
      - '^According to (?P<who>[^,"“]{2,70}), (?P<clause>(?!(?:an?|the) [^,]{1,50}, ).+?)(?=\.$)'
      - '^(?P<clause>.+), according to (?P<who>[^,"“]{2,70}?)(?=\.$)'
    replacement: "{who} said {clause}"
    examples:
      - text: According to the mayor, the bridge is safe.
        invert: The mayor said the bridge is safe.
    counterexamples: ["According to the timetable, the ferry leaves at noon.",
      "Yesterday, the mayor resigned, according to the council.",
      "According to police in Skarra, Norvik, the driver was sober."]
