# A newsroom's lexicon, written for release 0.1. That release passes every example.
version: 1
pos: adjective
lists:
  my.works: [ferry, $noun.plan]
  noun.money: [kitty]
  voice.stative: [flank]
  group_terms: [zonky]
maps:
  inflections: {glink VBD: glank, glink VBN: glunk}
  verb_of_noun: {varnishing: varnish}
settings:
  frame.lexical: {low: 1}
  agency.hints: {evidence: 0.25}
scales:
  - id: my.zany
    unfavorable: [zonky, {word: ghastly-ish, intensity: 3, produce: false}]
    favorable: [zippety]
    with: [$my.works, landlord]
    examples:
      - {text: The town adopted a zonky plan., neutralize: The town adopted a plan., invert: The town adopted a zippety plan.}
      - {text: The town sued a zonky landlord., neutralize: same}
    counterexamples: [The town bought a zonky hat.]
  - id: my.pause-work
    pos: verb
    unfavorable: [deep-six]
    neutral: [suspend]
    with: [project]
    frames: [object]
  - id: my.drain
    pos: verb
    unfavorable: [hoover]
    neutral: [empty]
    with: [$noun.money]
    examples:
      - {text: The club hoovered the kitty., neutralize: The club emptied the kitty.}
  - id: my.ring
    pos: verb
    unfavorable: [jangle]
    neutral: [glink]
    with: [bell]
    examples:
      - {text: The mayor jangled the bell., neutralize: The mayor glank the bell.}
  - id: my.talk
    pos: speech
    unfavorable: [{word: burble, produce: false}]
    neutral: [say]
    examples:
      - {text: The mayor burbled that the pier was safe., neutralize: The mayor said that the pier was safe.}
  - id: my.levy
    pos: noun
    unfavorable: [wallet raid]
    neutral: [levy]
    examples:
      - {text: The town approved two wallet raids., neutralize: The town approved two levies.}
  - id: my.manner
    pos: adverb
    favorable: [zippily]
    examples:
      - {text: The town zippily approved the plan., neutralize: The town approved the plan.}
insertions:
  - id: my.insert-ferry
    with: [ferry]
    favorable: [zippety]
    unfavorable: [zonky]
    examples:
      - {text: The council bought a ferry., target: council, favorable: The council bought a zippety ferry.}
disable: [ambitious, "agency.wrapper.dr*", agency.wrapper.chance-find, lexical.comment.opener, salience.concession]
enable: [political-labels]
