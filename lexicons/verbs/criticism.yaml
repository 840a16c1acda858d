# Criticizing, praising, arguing and asking.
version: 1
pos: verb
scales:
  - id: verb.criticize
    unfavorable: [slam, blast, {word: lambaste, intensity: 3}, bash, assail, {word: excoriate, intensity: 3},
      {word: savage, intensity: 3, subject: [$heads.actor]}, {word: pillory, intensity: 3}, skewer, castigate,
      {word: lambast, intensity: 3}, rip into, tear into, lay into, lash out at, lash out against, hit out at,
      rail against, inveigh against, take a swipe at, {word: take a shot at, with: [$heads.actor]},
      {word: take aim at, intensity: 1, with: [$heads.actor]}, {word: pan, with: [$noun.artwork, $noun.plan]},
      {word: trash, with: [$noun.plan, $noun.statement, $noun.document]}, rubbish,
      {word: eviscerate, intensity: 3, with: [$heads.actor, $noun.statement]},
      {word: flay, intensity: 3, with: [$noun.plan, $noun.action]}, snipe at,
      {word: rap, intensity: 1, with: [government, ministry, agency, council, regulator]},
      {word: attack, intensity: 1, with: [$noun.plan, $noun.statement, decision, record]}]
    neutral: [criticize]
    favorable: [{word: critique, intensity: 1, rewrite: false, with: [$noun.plan, $noun.statement, $noun.document, $noun.action]}]
    with: [$heads.actor, $heads.topic]
    not_subject: [$noun.nature, $noun.object, storm, hurricane, typhoon, wave, wind]
    bears_on: object
    reversible: true
    examples:
      - {text: The senator slammed the proposal., neutralize: The senator criticized the proposal.}
    counterexamples: [The driver slammed the door., The hurricane slammed the coast.]
  - id: verb.reprove
    unfavorable: [berate, scold, chide, chastise, upbraid, {word: harangue, intensity: 3},
      {word: hector, intensity: 3}, {word: rebuke, intensity: 1}, {word: admonish, intensity: 1, rewrite: false},
      take to task]
    neutral: [criticize]
    with: [$heads.actor]
    bears_on: object
  - id: verb.decry
    unfavorable: [decry, bemoan, {word: deplore, intensity: 1}, {word: denounce, intensity: 1, not_with: [treaty]}]
    neutral: [criticize]
    bears_on: object
  - id: verb.mock
    unfavorable: [deride, ridicule, {word: sneer at, intensity: 3}, scoff at, {word: pour scorn on, intensity: 3},
      {word: heap scorn on, intensity: 3}, {word: lampoon, intensity: 1}]
    neutral: [mock]
    favorable: [poke fun at]
    bears_on: object
  - id: verb.praise
    unfavorable: [gush over, {word: fawn over, intensity: 3}, rave about, heap praise on, lavish praise on, lionize]
    neutral: [praise]
    favorable: [{word: laud, bears_on: object}, {word: commend, intensity: 1, bears_on: object},
      {word: applaud, intensity: 1, with: [$heads.topic], bears_on: object},
      {word: hail, with: [$heads.topic], bears_on: object}, {word: extol, bears_on: object},
      {word: salute, with: [$heads.topic, courage, bravery], bears_on: object},
      {word: sing the praises of, bears_on: object}]
    examples:
      - {text: The governor lauded the plan., neutralize: The governor praised the plan.}
  - id: verb.question
    unfavorable: [grill, {word: pump, with: [witness]}, {word: interrogate, intensity: 1, rewrite: false}]
    neutral: [question]
    favorable: [{word: quiz, intensity: 1}]
    with: [$heads.actor]
    subject: [$heads.actor]
  - id: verb.reject
    unfavorable: [spurn, rebuff, {word: snub, with: [offer, invitation, proposal, request]}, nix, shoot down, slap down,
      swat away, stiff-arm, swat aside]
    neutral: [reject]
    favorable: [{word: decline, intensity: 1, rewrite: false, with: [offer, invitation, request]}]
    with: [$noun.plan, offer, bid, request, demand, call, appeal, invitation, overture, advance, idea, suggestion,
      $noun.statement]
  - id: verb.dismiss-worry
    unfavorable: [brush off, brush aside, shrug off, wave away, wave off, laugh off, pooh-pooh, sweep aside]
    neutral: [dismiss]
    with: [$heads.worry, $noun.statement, allegation, accusation, report]
    subject: [$heads.actor]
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
    unfavorable: [beg, implore, beseech, exhort]
    neutral: [urge, ask]
    with: [$heads.actor]
  - id: verb.call-for
    unfavorable: [clamor for, agitate for, {word: bay for, intensity: 3}, {word: howl for, intensity: 3}]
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
    unfavorable: [balk at, bristle at, chafe at, take umbrage at, bridle at]
    neutral: [object to]
    subject: [$heads.actor]
  - id: verb.respond
    unfavorable: [hit back, fire back, clap back, {word: shoot back, with: [critic, criticism]}]
    neutral: [respond]
    frames: ["prep:at", "prep:against"]
    rewrite: false
