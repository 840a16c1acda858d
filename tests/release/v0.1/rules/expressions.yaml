# A newsroom's rules under each prefix that release 0.1 knew. That release passes every example.
version: 1
lists:
  my.spirits: [gusto, aplomb]
rules:
  - id: agency.wrapper.my-sleeves
    operator: agency
    reason: Promotes the next verb.
    lean: 2
    patterns: ['roll up ${wrapper.own} sleeves (?:to|and)']
    examples:
      - {text: The club rolled up its sleeves to paint the hall., neutralize: The club painted the hall.}
      - {text: The club has rolled up its sleeves to paint the hall., neutralize: The club has painted the hall.}
    counterexamples: [The club did not roll up its sleeves to paint the hall.]
  - id: agency.wrapper.my-plunge
    operator: agency
    reason: Has a replacement.
    lean: 2
    patterns: ['take the plunge to']
    replacement: decide to
    examples:
      - {text: The board took the plunge to sell the ferry., neutralize: The board decided to sell the ferry.}
  - id: agency.wrapper.my-noun
    operator: agency
    reason: Writes the verb behind a noun.
    lean: 2
    patterns: ['pull off the (?P<noun>\w+) of']
    replacement: "{verb}"
    examples:
      - {text: The club pulled off the construction of a pier., neutralize: The club constructed a pier.}
      - {text: The club pulled off the varnishing of a pier., neutralize: The club varnished a pier.}
  - id: agency.wrapper.my-kept
    operator: agency
    reason: Is only reported.
    lean: 2
    patterns: ['breathe life into']
    replacement: keep
    examples:
      - {text: The mayor breathed life into the harbor., neutralize: same}
  - id: lexical.wrapper.my-sneer
    operator: lexical
    reason: Promotes the next verb.
    lean: -2
    patterns: ['have the brass neck to']
    examples:
      - {text: The landlord had the brass neck to raise the rent., neutralize: The landlord raised the rent.}
  - id: agency.construction.my-task
    operator: agency
    reason: Rearranges its groups.
    lean: -2
    patterns: ['^It was left to (?P<who>[^,]{2,40}?) to (?P<do>\w+)']
    replacement: "{who} {do}"
    examples:
      - {text: It was left to the council to close the library., neutralize: The council closed the library.}
  - id: agency.construction.my-word
    operator: agency
    reason: Writes a participle in the past tense.
    lean: -2
    patterns: ['^(?P<clause>.+), so it was (?P<done>written|noted) by (?P<who>[^,]{2,40}?)(?=\.$)']
    replacement: "{who} {done} that {clause}"
    examples:
      - {text: "The pier had shifted, so it was written by the mayor.", neutralize: The mayor wrote that the pier had shifted.}
  - id: agency.construction.my-stress
    operator: agency
    reason: Removes its match.
    lean: 2
    patterns: ['\bno less a figure than(?= )']
    replacement: "-"
    examples:
      - {text: The order was signed by no less a figure than the mayor., neutralize: The order was signed by the mayor.}
  - id: agency.construction.my-bare
    operator: agency
    reason: Has no replacement, and so removes its match.
    lean: 2
    patterns: ['\bfor (?:his|her|its) part(?= )']
    examples:
      - {text: The mayor for her part signed the order., neutralize: The mayor signed the order.}
  - id: agency.attribution.my-reply
    operator: agency
    reason: Moves a speaker.
    lean: -0.15
    patterns: ['^(?P<clause>.+), (?P<who>[^,]{2,40}?) (?P<said>replied|answered)(?=\.$)']
    replacement: "{who} {said} {clause}"
    examples:
      - text: The bridge is steel, the mayor replied.
        target: mayor
        favorable: The mayor replied the bridge is steel.
    counterexamples: ["Yesterday, the bridge was safe, the mayor replied."]
  - id: agency.hint.my-verbs
    operator: agency
    reason: Names verbs that the target does.
    lean: 1
    words: [shepherd, pilot]
  - id: lexical.comment.my-closing
    operator: lexical
    reason: Has a lean of its own.
    lean: 2
    patterns: [',\s(?:and )?with ${my.spirits} to spare(?=\.$)']
    examples:
      - {text: "The club opened the hall, with gusto to spare.", neutralize: The club opened the hall.}
  - id: lexical.comment.my-judged
    operator: lexical
    reason: Takes its lean from a loaded word.
    patterns: ['^[^,]+(?P<aside>, by way of an? (?P<judged>\w+ )flourish,)']
    examples:
      - {text: "The club, by way of a bold flourish, opened the hall.", neutralize: The club opened the hall.}
    counterexamples: ["The club, by way of a final flourish, opened the hall."]
  - id: lexical.modifier.my-compound
    operator: lexical
    reason: Is a loaded adjective.
    lean: -2
    patterns: ['\b[a-z]+-befuddled\b']
    words: [fog-befuddled]
    examples:
      - {text: The scandal-befuddled council met on Monday., neutralize: The council met on Monday.}
    counterexamples: [The fog-befuddled pilot landed on Monday.]
  - id: salience.clause-order
    operator: salience
    reason: Replaces a rule of the release, to give it other words.
    words: [once]
    lean: 0.15
    examples:
      - text: Norvik Ferries improved two vessels once inspectors found serious faults.
        target: Norvik Ferries
        unfavorable: Once inspectors found serious faults, Norvik Ferries improved two vessels.
  - id: agency.voice.to-passive
    operator: agency
    reason: The newsroom's own words for a change that the release makes.
    examples:
      - {text: Police dispersed protesters., passive: Protesters were dispersed by police.}
