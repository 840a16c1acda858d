# Verbs of saying with an object or a preposition in place of a clause.
version: 1
pos: verb
produce: false
scales:
  - id: verb.describe-as
    unfavorable: [{word: portray, intensity: 1, produce: true, fits: [$fit.own_case],
      not_subject: [$statement.impartial, magazine, cover, cartoon, film, movie, painting, photo, show, actor, actress]},
      {word: cast, intensity: 1, with: [$heads.topic, himself, herself, themselves, itself], produce: true, fits: [$fit.own_case]}, frame,
      tout, bill, spin, paint, {word: pitch, intensity: 1, rewrite: false, with: [$heads.topic, $noun.product]}, trumpet, hype,
      {word: position, intensity: 1, rewrite: false, with: [$heads.topic, $noun.product, itself, himself, herself]}, dress up,
      {word: pass off, rewrite: false}, {word: brand, not_with: [$noun.product], bears_on: object},
      {word: smear, intensity: 3, rewrite: false}, {word: tar, rewrite: false}]
    neutral: [{word: describe, not_near: [seek, try, attempt]}, {word: characterize, not_near: [seek, try, attempt]}]
    frames: [object+as]
    reversible: true
    not_subject: [$statement.impartial]
    examples:
      - {text: The company touted the update as a fix., neutralize: The company described the update as a fix.}
    counterexamples: [The workers painted the bridge.]
  - id: verb.hail-as
    neutral: [describe, characterize]
    favorable: [hail, herald, laud, {word: celebrate, intensity: 1, rewrite: false}]
    frames: [object+as]
    bears_on: object
  - id: verb.brand-as
    unfavorable: [deride, slam, blast, {word: denounce, intensity: 1}, decry,
      {word: dismiss, intensity: 1, rewrite: false}, lambaste]
    neutral: [criticize]
    frames: [object+as]
    bears_on: object
  - id: verb.boast-of
    unfavorable: [boast, {word: brag, intensity: 3}, {word: crow, intensity: 3}, {word: gloat, intensity: 3}]
    neutral: [speak, talk]
    frames: ["prep:of", "prep:about"]
    not_near: [$lexical.harm, $statement.grave]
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
    unfavorable: [{word: tout, produce: true, fits: [plan, proposal, policy, agenda, $fit.credit]}, hype, trumpet,
      {word: talk up, not_with: [$noun.person]},
      ballyhoo]
    neutral: [{word: cite, with: [$fit.credit, record, number, figure, poll, indicator, result, growth, rate, gain, success]},
      {word: promote, with: [$noun.plan, $noun.product, agenda, idea, book]}, highlight]
    not_with: [ticket, sign, banner, something]
    reversible: true
    examples:
      - {text: The mayor touted her record., neutralize: The mayor cited her record.}
      - {text: The mayor cited her experience., unfavorable: The mayor touted her experience.}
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
    unfavorable: [{word: threaten, intensity: 1, with: [veto, sue, block, boycott, withhold, filibuster, retaliate], rewrite: false,
      produce: true}]
    neutral: [promise, pledge]
    favorable: [{word: vow, intensity: 1, produce: true}]
    frames: [infinitive]
    reversible: true
    subject: [$heads.actor]
  - id: verb.voice
    unfavorable: [{word: spout, intensity: 3}, vent, {word: air, intensity: 1, with: [concern, grievance, complaint, view]}]
    neutral: [express]
    favorable: [articulate, {word: voice, intensity: 1}]
    with: [concern, view, opinion, support, opposition, belief, grievance, complaint, idea, frustration, anger]
  - id: verb.decline-to
    unfavorable: [{word: refuse, produce: true, with: [$fit.answering], not_near: [outright, flatly, defiantly]}]
    neutral: [decline]
    not_near: [contempt, subpoena, defy, jail, militant, captor, kidnapper, torture]
    frames: [infinitive]
    subject: [$heads.actor]
    not_subject: [$statement.impartial]
    reversible: true
    examples:
      - {text: The minister refused to comment., neutralize: The minister declined to comment.}
      - {text: The minister declined to comment., unfavorable: The minister refused to comment.}
    counterexamples: [The engine refused to start.]
  - id: verb.seek-to
    unfavorable: [{word: attempt, produce: true}, {word: try, intensity: 1}]
    neutral: [{word: seek, reversible: true}]
    frames: [infinitive]
    with: [explain, justify, defend, downplay, reassure, distance, portray, cast, spin]
    subject: [$heads.actor]
    examples:
      - {text: The senator attempted to explain the vote., neutralize: The senator sought to explain the vote.}
    counterexamples: [The thief attempted to open the safe.]
