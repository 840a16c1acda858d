# Verbs of saying with an object or a preposition in place of a clause.
version: 1
pos: verb
scales:
  - id: verb.describe-as
    unfavorable: [frame, tout, bill, spin, paint, {word: portray, intensity: 1},
      {word: cast, intensity: 1, with: [$heads.topic, himself, herself, themselves, itself]},
      {word: pitch, intensity: 1, with: [$heads.topic, $noun.product]}, trumpet, hype,
      {word: position, intensity: 1, with: [$heads.topic, $noun.product, itself, himself, herself]}, dress up,
      {word: pass off, rewrite: false, produce: false}]
    neutral: [describe, characterize]
    frames: [object+as]
    reversible: true
    examples:
      - {text: The company touted the update as a fix., neutralize: The company described the update as a fix.}
    counterexamples: [The workers painted the bridge.]
  - id: verb.hail-as
    neutral: [describe, characterize]
    favorable: [hail, herald, laud, {word: celebrate, intensity: 1}]
    frames: [object+as]
    bears_on: object
  - id: verb.brand-as
    unfavorable: [{word: brand, not_with: [$noun.product]}, deride, slam, blast, {word: denounce, intensity: 1}, decry,
      {word: dismiss, intensity: 1, rewrite: false}, lambaste, {word: smear, intensity: 3, produce: false},
      {word: tar, produce: false}]
    neutral: [describe, characterize]
    frames: [object+as]
    bears_on: object
  - id: verb.boast-of
    unfavorable: [boast, {word: brag, intensity: 3}, {word: crow, intensity: 3}, {word: gloat, intensity: 3}]
    neutral: [speak, talk]
    frames: ["prep:of", "prep:about"]
    examples:
      - {text: The coach bragged about his record., neutralize: The coach spoke about his record.}
  - id: verb.complain-about
    unfavorable: [gripe, grumble, {word: whine, intensity: 3}, moan, {word: whinge, intensity: 3}, grouse, carp,
      {word: bellyache, intensity: 3}, {word: bleat, intensity: 3}]
    neutral: [complain]
    frames: ["prep:about"]
  - id: verb.talk-about
    unfavorable: [{word: rant, intensity: 3}, {word: pontificate, intensity: 3}, ramble, {word: blather, intensity: 3},
      {word: prattle, intensity: 3}, drone on, harp on, gush, rave, bang on]
    neutral: [talk, speak]
    frames: ["prep:about"]
  - id: verb.tout
    unfavorable: [tout, hype, trumpet, talk up, ballyhoo]
    neutral: [promote]
    not_with: [ticket]
  - id: verb.promote-product
    unfavorable: [{word: peddle, with: [$noun.product]}, {word: hawk, with: [$noun.product, $noun.plan]}, shill,
      {word: plug, intensity: 1, with: [book, film, movie, album, show]}]
    neutral: [promote]
  - id: verb.highlight
    unfavorable: [harp on, belabor, {word: dwell on, intensity: 1}]
    neutral: [mention, discuss]
    favorable: [spotlight, {word: call attention to, intensity: 1}]
    subject: [$heads.actor]
    with: [$noun.problem, $noun.result, $noun.reputation, point, issue, need, importance, $noun.plan, $noun.effort,
      $noun.change, benefit, commitment, value, potential]
  - id: verb.promise-to
    neutral: [promise, pledge]
    favorable: [{word: vow, intensity: 1}]
    frames: [infinitive]
  - id: verb.voice
    unfavorable: [{word: spout, intensity: 3, produce: false},
      {word: air, intensity: 1, with: [concern, grievance, complaint, view]}]
    neutral: [express]
    favorable: [articulate, {word: voice, intensity: 1}]
    with: [concern, view, opinion, support, opposition, belief, grievance, complaint, idea]
