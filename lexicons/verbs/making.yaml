# Making, showing, using and discarding.
version: 1
pos: verb
scales:
  - id: verb.announce
    unfavorable: [trot out, wheel out]
    neutral: [announce, present]
    favorable: [unveil]
    with: [$noun.plan, $noun.product, $heads.law, strategy, design, model, logo, lineup, detail, feature]
    reversible: true
    examples:
      - {text: The mayor unveiled a housing plan., neutralize: The mayor announced a housing plan.}
    counterexamples: [The mayor unveiled a statue.]
  - id: verb.introduce
    neutral: [introduce]
    favorable: [{word: usher in, with: [$heads.rule, reform, change]}, {word: pioneer, intensity: 1, rewrite: false},
      {word: roll out, intensity: 1}]
    with: [$heads.rule, $noun.product, reform, change, method, technique, approach]
  - id: verb.produce
    unfavorable: [churn out, crank out, pump out, grind out, spit out]
    neutral: [produce]
    with: [$noun.product, $noun.artwork, $noun.document, content, copy, graduate, hit, sequel, good]
  - id: verb.assemble
    unfavorable: [cobble together, slap together, throw together, patch together, scrape together, stitch together]
    neutral: [assemble, put together]
    not_with: [$noun.body]
  - id: verb.devise
    unfavorable: [concoct, cook up, dream up, hatch]
    neutral: [devise, develop]
    favorable: [craft]
    with: [$noun.plan, strategy, idea, solution, compromise, explanation]
  - id: verb.write
    unfavorable: [{word: scrawl, produce: false}, {word: scribble, produce: false}, {word: dash off, produce: false}]
    neutral: [write]
    favorable: [{word: pen, intensity: 1}, craft]
    with: [letter, book, essay, memoir, article, column, speech, song, note, novel, statement]
  - id: verb.reach-deal
    neutral: [reach]
    favorable: [forge, {word: hammer out, intensity: 1}, {word: thrash out, intensity: 1},
      {word: seal, intensity: 1, with: [deal]}]
    with: [deal, compromise, accord, truce, consensus, settlement, pact]
    subject: [$heads.actor]
  - id: verb.form
    neutral: [form, build]
    favorable: [forge, {word: cultivate, intensity: 1}]
    with: [partnership, alliance, relationship, coalition, tie, bond, friendship]
  - id: verb.add
    unfavorable: [tack on, bolt on, slap on, shoehorn in, pile on]
    neutral: [add]
    not_with: [$noun.body, pressure]
    examples:
      - {text: The airline tacked on a booking fee., neutralize: The airline added a booking fee.}
  - id: verb.use
    unfavorable: [resort to]
    neutral: [use]
    not_with: [it, this, that]
    frames: [object]
  - id: verb.use-resource
    unfavorable: [{word: exploit, intensity: 1, not_with: [resource, oil, gas, mineral, reserve]}]
    neutral: [use]
    favorable: [harness, leverage]
    with: [technology, data, tool, expertise, power, network, platform, resource, position, influence, skill, energy]
  - id: verb.discard
    unfavorable: [dump]
    neutral: [discard, dispose of]
    with: [waste, bag, trash, garbage, rubbish, refuse, plastic, bottle, product, food, equipment, computer]
  - id: verb.display
    unfavorable: [flaunt, parade, show off]
    neutral: [display, show]
    favorable: [showcase]
    with: [$noun.product, $noun.artwork, $noun.object, wealth, skill, talent, design, work, technology, collection,
      achievement]
  - id: verb.hold
    unfavorable: [{word: stage, intensity: 1}]
    neutral: [hold]
    with: [protest, rally, demonstration, event, concert, performance, conference, ceremony, election, referendum,
      march, vigil, exhibition, show]
  - id: verb.start
    neutral: [begin, start]
    favorable: [embark on, embark upon, kick-start, jump-start, kickstart,
      {word: kick off, intensity: 1, not_with: [$noun.body]}]
    with: [$noun.plan, $noun.effort, career, tour, review, process, talk, negotiation]
    subject: [$heads.actor]
  - id: verb.change
    unfavorable: [{word: tinker with, produce: false}, {word: fiddle with, produce: false},
      {word: monkey with, produce: false}, {word: mess with, produce: false},
      {word: upend, intensity: 1, produce: false}]
    neutral: [change]
    favorable: [{word: revamp, intensity: 1}, {word: fine-tune, intensity: 1}, {word: refine, intensity: 1}]
    with: [$heads.rule, $noun.plan, system, formula, design]
  - id: verb.transform
    neutral: [change]
    favorable: [{word: revolutionize, intensity: 3}, reinvent, {word: redefine, intensity: 1}]
    with: [industry, field, way, market, sector, business, medicine, technology, sport, game]
  - id: verb.improve
    neutral: [improve]
    favorable: [{word: supercharge, intensity: 3}, {word: turbocharge, intensity: 3},
      {word: elevate, intensity: 1, with: [quality, experience]}, {word: enhance, intensity: 1}]
    with: [quality, performance, experience, service, safety, efficiency, productivity]
  - id: verb.revive
    neutral: [revive]
    favorable: [breathe new life into, breathe life into, reinvigorate, rejuvenate, {word: revitalize, intensity: 1}]
  - id: verb.repeat
    unfavorable: [{word: parrot, intensity: 3}, {word: regurgitate, intensity: 3}, rehash,
      {word: recycle, with: [claim, argument, line]}]
    neutral: [repeat]
    with: [$noun.statement, line, point, idea, slogan, rhetoric]
  - id: verb.copy
    unfavorable: [ape, {word: rip off, intensity: 3, produce: false, with: [design, idea, style]}]
    neutral: [imitate, copy]
    favorable: [{word: emulate, intensity: 1, with: [style, success, approach, model]}]
    subject: [$heads.actor]
  - id: verb.spread
    unfavorable: [peddle, {word: spew, intensity: 3}, bandy about]
    neutral: [spread]
    with: [claim, theory, rumor, rumour, lie, myth, misinformation, falsehood, story, narrative, propaganda, idea,
      hate]
  - id: verb.find
    unfavorable: [{word: dredge up, fits: [evidence, document, record, detail, email]}, {word: dig up, produce: false},
      {word: stumble on, intensity: 1, rewrite: false}, {word: stumble upon, intensity: 1, rewrite: false}]
    neutral: [find, discover]
    favorable: [{word: unearth, intensity: 1}, {word: uncover, intensity: 1}]
    with: [evidence, document, record, detail, information, species, fact, email]
  - id: verb.examine
    unfavorable: [rummage through, trawl through, pick through, rifle through]
    neutral: [examine, review]
    favorable: [pore over, delve into, {word: comb through, intensity: 1}, {word: sift through, intensity: 1}]
    with: [$noun.document, record, file, data, evidence, archive, email]
  - id: verb.have
    neutral: [have]
    favorable: [boast]
    not_with: [that]
  - id: verb.give
    neutral: [give]
    favorable: [gift]
    subject: [$heads.actor]
    frames: [object+to]
  - id: verb.win
    neutral: [win]
    favorable: [{word: clinch, intensity: 1}, garner, scoop, bag, snag, nab, notch, notch up, chalk up]
    with: [$heads.prize]
  - id: verb.receive-praise
    neutral: [receive]
    favorable: [garner, reap]
    with: [praise, attention, support, vote, acclaim, review, recognition, reward]
  - id: verb.get
    unfavorable: [wangle, finagle]
    neutral: [obtain, get]
  - id: verb.address
    unfavorable: [{word: grapple with, intensity: 1}, {word: wrestle with, intensity: 1}]
    neutral: [address, deal with]
    favorable: [{word: tackle, intensity: 1}]
    with: [$noun.problem, issue, challenge, question]
  - id: verb.protect
    unfavorable: [{word: coddle, intensity: 3, produce: false}, {word: mollycoddle, intensity: 3, produce: false}]
    neutral: [protect]
    favorable: [{word: safeguard, intensity: 1}]
    with: [$heads.actor, right, interest]
