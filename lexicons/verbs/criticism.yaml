# Criticizing, praising, arguing and asking.
version: 1
pos: verb
produce: false
scales:
  - id: verb.criticize
    unfavorable: [{word: slam, produce: true, not_with: [it, they, them]},
      {word: blast, produce: true, not_with: [it, they, them]}, {word: lambaste, intensity: 3}, bash,
      {word: assail, produce: true}, {word: excoriate, intensity: 3},
      {word: savage, intensity: 3, subject: [$heads.actor]}, {word: pillory, intensity: 3}, skewer, castigate,
      {word: lambast, intensity: 3}, rip into, tear into, lay into,
      {word: rip, subject: [$heads.actor], with: [$heads.actor, $noun.plan, $noun.action]},
      {word: hammer, frames: [object+for, object+over], not_near: [$scene.violence, head]}, {word: knock, frames: [object+for]},
      {word: hit, subject: [$noun.person], with: [$noun.person], frames: [object+for]},
      {word: torch, with: [$noun.person]}, {word: scorch, with: [$noun.person]},
      {word: call out, intensity: 1, frames: [object+for, object+over]},
      {word: take aim at, intensity: 1, with: [$heads.actor], subject: [$heads.actor]}, {word: pan, with: [$noun.artwork, $noun.plan]},
      {word: trash, with: [$noun.plan, $noun.statement, $noun.document], not_with: [law, constitution]}, rubbish,
      {word: eviscerate, intensity: 3, with: [$heads.actor, $noun.statement]},
      {word: flay, intensity: 3, with: [$noun.plan, $noun.action]},
      {word: rap, intensity: 1, with: [government, ministry, agency, council, regulator]}]
    neutral: [{word: criticize, reversible: true}]
    favorable: [{word: critique, intensity: 1, rewrite: false, with: [$noun.plan, $noun.statement, $noun.document, $noun.action]}]
    with: [$heads.actor, $heads.topic, fee, tax, cut, budget]
    not_subject: [$noun.nature, $noun.object, storm, hurricane, typhoon, wave, wind]
    bears_on: object
    not_near: [$scene.violence]
    examples:
      - {text: The senator slammed the proposal., neutralize: The senator criticized the proposal.}
      - {text: The senator hammered the governor over the toll., neutralize: The senator criticized the governor over the toll.}
    counterexamples: [The driver slammed the door., The hurricane slammed the coast.,
      The youths laid into a shopkeeper and broke his arm., The dog tore into the boy.]
  # These tell against the critic.
  - id: verb.lash-out
    unfavorable: [{word: lash out at, produce: true, fits: [$heads.actor]},
      {word: attack, intensity: 1, with: [$noun.plan, $noun.statement, decision, record], not_with: [target], produce: true},
      {word: rail against, produce: true, fits: [$fit.plan, $fit.rule, bill, deal, decision, cut]}, lash out against, hit out at,
      inveigh against, take a swipe at, {word: take a shot at, with: [$heads.actor]}, snipe at, rail at, fume at,
      {word: attack, intensity: 1, with: [$heads.actor], frames: [object+for, object+over], produce: true}]
    neutral: [{word: criticize, reversible: true}]
    with: [$heads.actor, $heads.topic, fee, tax, cut, budget]
    not_subject: [$noun.nature, $noun.object, $noun.document, $statement.impartial]
    not_near: [$scene.violence]
    examples:
      - {text: The mayor lashed out at the union., neutralize: The mayor criticized the union.}
      - {text: The mayor criticized the union., target: mayor, unfavorable: The mayor lashed out at the union.}
    counterexamples: [The prisoner lashed out at a warden with a bottle.]
  - id: verb.reprove
    unfavorable: [berate, scold, chide, chastise, upbraid, {word: harangue, intensity: 3}, {word: hector, intensity: 3},
      {word: rebuke, intensity: 1, not_subject: [senate, house, court, judge, committee]},
      {word: admonish, intensity: 1, rewrite: false}, take to task]
    neutral: [criticize]
    with: [$heads.actor]
    bears_on: object
    not_near: [teacher, child, parent]
  - id: verb.decry
    unfavorable: [decry, {word: bemoan, rewrite: false}]
    neutral: [criticize]
    bears_on: object
  - id: verb.condemn
    unfavorable: [{word: deplore, rewrite: false}, denounce]
    neutral: [condemn]
    intensity: 1
    not_with: [treaty]
    bears_on: object
  - id: verb.mock
    unfavorable: [deride, ridicule, {word: pour scorn on, intensity: 3},
      {word: heap scorn on, intensity: 3}, {word: lampoon, intensity: 1}, mock]
    neutral: [{word: criticize, not_with: [allegation, accusation, claim, charge, suggestion, notion]}]
    bears_on: object
    with: [$heads.topic]
  - id: verb.scoff-at
    unfavorable: [scoff at, {word: sneer at, intensity: 3}]
    neutral: [dismiss]
    not_with: [$heads.actor]
    examples:
      - {text: The mayor scoffed at the idea., neutralize: The mayor dismissed the idea.}
  - id: verb.praise
    unfavorable: [gush over, {word: fawn over, intensity: 3}, rave about, heap praise on, lavish praise on, lionize]
    neutral: [{word: praise, reversible: true, bears_on: object}]
    favorable: [{word: laud, bears_on: object, produce: true}, {word: commend, intensity: 1, bears_on: object},
      {word: applaud, intensity: 1, with: [$heads.topic], bears_on: object},
      {word: hail, with: [$heads.topic], bears_on: object, produce: true}, {word: extol, bears_on: object},
      {word: salute, with: [$heads.topic, courage, bravery], bears_on: object},
      {word: sing the praises of, bears_on: object}]
    examples:
      - {text: The governor lauded the plan., neutralize: The governor praised the plan.}
  - id: verb.question
    unfavorable: [{word: grill, produce: true, fits: [official, secretary, minister, executive, nominee, director, chief]},
      {word: pump, with: [witness]}, {word: interrogate, intensity: 1, rewrite: false}]
    neutral: [question]
    favorable: [{word: quiz, intensity: 1}]
    with: [$heads.actor]
    subject: [$heads.actor]
    bears_on: object
    reversible: true
  - id: verb.reject
    unfavorable: [{word: rebuff, produce: true, fits: [offer, request, call, demand, overture, invitation]},
      {word: spurn, produce: true, fits: [offer, request, call, demand, overture, invitation]},
      {word: snub, with: [offer, invitation, proposal, request]}, nix, shoot down, slap down, swat away, stiff-arm,
      swat aside]
    neutral: [reject]
    favorable: [{word: decline, intensity: 1, rewrite: false, with: [offer, invitation, request]}]
    with: [$noun.plan, offer, bid, request, demand, call, appeal, invitation, overture, advance, idea, suggestion,
      $noun.statement]
    reversible: true
    not_subject: [$statement.impartial]
  - id: verb.dismiss-worry
    unfavorable: [{word: brush off, produce: true, fits: [concern, criticism, warning, question, objection, suggestion]},
      {word: brush aside, produce: true, fits: [concern, criticism, warning, question, objection, suggestion]},
      shrug off, wave away, wave off, laugh off, pooh-pooh, sweep aside]
    neutral: [dismiss, {word: reject, with: [concern, criticism, warning]}]
    with: [$heads.worry, $noun.statement, allegation, accusation, report]
    subject: [$heads.actor]
    reversible: true
    not_subject: [$statement.impartial]
  - id: verb.ignore
    unfavorable: [turn a blind eye to, turn a deaf ear to, pay no heed to, {word: ride roughshod over, intensity: 3},
      {word: run roughshod over, intensity: 3}]
    neutral: [ignore]
  - id: verb.pressure
    unfavorable: [badger, hound, {word: browbeat, intensity: 3}, {word: strong-arm, intensity: 3}, pester, nag, goad,
      cajole]
    neutral: [press, urge]
    with: [$heads.actor]
    frames: [object+to, object+infinitive]
  - id: verb.plead
    unfavorable: [{word: beg, not_near: [for]}, implore, beseech, exhort]
    neutral: [urge, ask]
    with: [$heads.actor]
  - id: verb.call-for
    unfavorable: [clamor for, {word: agitate for, rewrite: false}, {word: bay for, intensity: 3}, {word: howl for, intensity: 3}]
    neutral: [call for]
  - id: verb.argue
    unfavorable: [bicker, squabble, wrangle, quibble, spar, tussle, {word: feud, intensity: 1}, lock horns]
    neutral: [argue, disagree]
    frames: ["prep:over", "prep:about"]
  - id: verb.oppose
    unfavorable: [crusade against, {word: wage war on, with: [$noun.plan]}, {word: fulminate against, intensity: 3}]
    neutral: [oppose]
    favorable: [stand up against, stand firm against]
    with: [$noun.plan, $noun.action]
  - id: verb.object-to
    unfavorable: [{word: balk at, produce: true, fits: [$fit.plan, cost, price, idea, demand, request]},
      {word: bristle at, not_with: [criticism, question]}, chafe at, take umbrage at, bridle at]
    neutral: [{word: object to, reversible: true}]
    subject: [$heads.actor]
  - id: verb.respond
    unfavorable: [{word: hit back at, produce: true, fits: [critic, criticism]}, fire back at, clap back at,
      hit back against, lash back at]
    neutral: [{word: respond to, reversible: true}]
    not_near: [$scene.violence]
    with: [$heads.actor, $noun.statement]
  - id: verb.reply
    unfavorable: [fire back, hit back, shoot back, clap back]
    neutral: [respond]
    frames: ["prep:with", "prep:on", "prep:in", "prep:by"]
    subject: [$heads.actor]
    not_near: [$scene.violence, police, officer, shot, goal, minute, at]
    examples:
      - {text: The mayor fired back in a statement., neutralize: The mayor responded in a statement.}
    counterexamples: [The patrol fired back with mortars.]
  - id: verb.draw-criticism
    unfavorable: [{word: draw fire, produce: true}, draw flak]
    neutral: [{word: draw criticism, reversible: true}]
    frames: [none, "prep:for", "prep:over", "prep:from", "prep:after"]
    not_near: [$scene.violence, critic]
    subject: [$heads.actor, $heads.topic]
    examples:
      - {text: The plan drew fire from landlords., neutralize: The plan drew criticism from landlords.}
  - id: verb.face-criticism
    unfavorable: [{word: come under fire, produce: true, not_near: [medic, hour, minute, convoy, patrol]}, take fire,
      take heat, take flak, catch flak,
      {word: come under attack, frames: ["prep:for", "prep:over"]}]
    neutral: [{word: face criticism, reversible: true}, {word: receive criticism, reversible: true},
      {word: come under criticism, reversible: true}]
    frames: [none, "prep:for", "prep:over", "prep:from", "prep:after"]
    not_near: [$scene.violence, critic]
    subject: [$heads.actor, $heads.topic]
    examples:
      - {text: The mayor came under fire for the delay., neutralize: The mayor faced criticism for the delay.}
    counterexamples: [The patrol came under fire near the border.]
  - id: verb.mock-for
    unfavorable: [mock, deride, ridicule, lampoon]
    neutral: [criticize]
    frames: [object+for, object+over, object+as]
    not_near: [$scene.violence, weight, accent, appearance, disability, stutter, look]
    bears_on: object
    examples:
      - text: The senator mocked the governor over the delay.
        neutralize: The senator criticized the governor over the delay.
    counterexamples: [The pupils mocked him for his accent.]
