# Marked ways to push an actor forward (a positive lean) or back. A lean of 2 is rare in plain news; a lean of 1 counts
# only with support. framing/operators/agency/prominence/templates.py explains the groups.
version: 1
settings:
  # Mild constructions count once all cues add up to `support`; another actor's cue counts `other_actor` times.
  agency.prominence: {support: 1.0, other_actor: 0.5}
lists:
  construction.told: [$attribution.verbs, pointed out, revealed, disclosed, observed, indicated, declared, suggested,
    recommended, found, concluded, determined, estimated, decided, agreed, mentioned, remarked, maintained, shown]
  construction.reflexives: [himself, herself, itself, themselves]
  construction.weekdays: [monday, tuesday, wednesday, thursday, friday, saturday, sunday]

rules:
  - id: agency.construction.impersonal-report
    operator: agency
    reason: An empty "it" hid the speaker; the speaker is the subject again.
    lean: -2
    patterns:
      - '\bit was (?P<also>also |further |later )?(?P<done>${construction.told})(?P<when> (?:on|in|at|last|during) [^,]{2,40}?)? by (?P<who>.{2,130}?)(?P<where> (?:on|at|during|in an?) [^,]{2,50}?)? (?=that )'
    replacement: "{who} {also} {done} {when} {where}"
    examples:
      - text: It was noted by the harbor pilot that the pier had shifted.
        neutralize: The harbor pilot noted that the pier had shifted.
      - text: It was announced on Friday by Orvia, a steel maker, that the mill would close.
        neutralize: Orvia, a steel maker, announced on Friday that the mill would close.
    counterexamples: [It was decided by Friday that the mill would close.]

  - id: agency.construction.as-stated
    operator: agency
    reason: The speaker was tucked into an aside; the speaker is the subject again.
    lean: -2
    patterns:
      - '^(?P<clause>[^"“]+), (?:as|it was|as was) (?P<done>${construction.told}) by (?P<who>[^"“]{2,90}?)(?=\.$)'
      - '^As (?P<done>${construction.told}) by (?P<who>[^,"“]{2,70}), (?P<clause>(?!(?:an?|the) [^,]{1,50}, ).+?)(?=\.$)'
    replacement: "{who} {done} that {clause}"
    examples:
      - text: The pier had shifted, as noted by the harbor pilot.
        neutralize: The harbor pilot noted that the pier had shifted.

  - id: agency.construction.act-as-subject
    operator: agency
    reason: The act had become a noun and its doer an afterthought; the doer is the subject again.
    lean: -2
    patterns:
      - '^(?:An?|The) (?P<noun>\w+) (?P<what>(?:to|that) [^,;]+?) (?:was (?:made|given|issued|taken|reached|expressed|voiced)|came)(?P<when> (?:on|in|at|last) [^,]{2,30}?)? (?:by|from) (?P<who>[^;]{2,90}?)(?=\.$)'
      - '^(?:An?|The) (?P<noun>\w+) was (?:made|given|issued|taken|expressed|voiced)(?P<when> (?:on|in|at|last) [^,]{2,30}?)? by (?P<who>[^;]{2,90}?) (?P<what>(?:to|that) .+?)(?=\.$)'
    replacement: "{who} {noun} {when} {what}"
    examples:
      - text: A pledge to plant 900 trees was made on Friday by the council.
        neutralize: The council pledged on Friday to plant 900 trees.

  - id: agency.construction.cleft
    operator: agency
    reason: "\"It was ... who\" singles the actor out; the plain clause says the same."
    lean: 2
    patterns:
      - '\bit (?:was|is) (?P<who>(?!(?:not|an?)\b)[^;"“]{2,90}?) (?:who|that|which) (?P<rest>\w+(?: \w+)?)'
      - '^(?P<who>[^;"“]{2,90}?) (?:was|is|were|are) the (?:ones?|party|body|entity) (?:who|that|which) (?P<rest>\w+(?: \w+)?)'
    replacement: "{who} {rest}"
    examples:
      - {text: It was the council that closed the library., neutralize: The council closed the library.}
      - {text: Mayor Ida Holt was the one who signed the order., neutralize: Mayor Ida Holt signed the order.}
    counterexamples: [It was clear that the council had erred., It is a company that makes pumps.]

  - id: agency.construction.pseudo-cleft
    operator: agency
    reason: "\"What ... did was\" dwells on the act; the plain clause says the same."
    lean: 2
    patterns: ['^What (?P<who>[^,"“]{2,60}?) did was (?:to )?(?P<do>\w+)']
    replacement: "{who} {do}"
    examples:
      - {text: What the council did was sell the park., neutralize: The council sold the park.}

  - id: agency.construction.emphatic-reflexive
    operator: agency
    reason: The reflexive pronoun only stresses the actor.
    lean: 2
    patterns:
      - '(?:^|(?<=that )|(?<=, )|(?<=and ))(?P<who>(?:the )?(?:[\w.-]+ ){0,5}?[\w.-]+) ${construction.reflexives} (?P<rest>\w+(?: \w+)?)'
    replacement: "{who} {rest}"
    examples:
      - {text: Mayor Holt herself signed the order., neutralize: Mayor Holt signed the order.}
    counterexamples: [The suspect injured himself.]

  - id: agency.construction.own-hand
    operator: agency
    reason: The word only stresses that the actor did it.
    lean: 1
    patterns:
      - '(?:(?<=has )|(?<=had )|(?<=have ))${construction.reflexives}(?= \w+)'
      - '(?<!not )\b(?:actively|personally|single-handedly)(?= \w+(?:ed|ing|s)\b)'
    replacement: "-"
    examples:
      - {text: The mayor had herself opposed the plan., neutralize: The mayor had opposed the plan.}
      - {text: The mayor personally signed the order., neutralize: The mayor signed the order.}

  - id: agency.construction.none-other
    operator: agency
    reason: The phrase only stresses the actor.
    lean: 2
    patterns: ['\bnone other than(?= )', ',? of (?:its|his|her|their) own (?:accord|volition|initiative)\b']
    replacement: "-"
    examples:
      - {text: The order was signed by none other than the mayor., neutralize: The order was signed by the mayor.}

  - id: agency.construction.day-saw
    operator: agency
    reason: A day stood in the actor's place; the actor is the subject again.
    lean: -2
    patterns: ['^(?P<day>${construction.weekdays}) saw (?P<who>(?:[\w.-]+ ){0,4}?[\w.-]+) (?P<do>[a-z]+)(?= (?:an?|the|its|his|her|their|to|that|\d))']
    replacement: "on {day}, {who} {do}"
    examples:
      - {text: Monday saw the council close the library., neutralize: "On Monday, the council closed the library."}

  - id: agency.construction.credit
    operator: agency
    reason: The phrase ties the event to an actor who is not said to have acted.
    lean: 2
    patterns:
      - '\b(?:under|through|thanks to) (?P<who>(?:the )?(?:[\w.-]+ ){0,3}?[\w.-]+)[''’]s? (?:own )?(?:leadership|direction|guidance|stewardship|watch|efforts|initiative|intervention)\b'
      - '\b(?:under|at|on|through|thanks to) the (?:leadership|direction|guidance|stewardship|behest|initiative|efforts) of (?P<who>(?:the )?[\w.-]+(?: (?-i:[A-Z])[\w.-]+)*)'
    replacement: keep
    examples:
      - {text: "Under Mayor Holt's leadership, the town built a pier.", neutralize: same}
