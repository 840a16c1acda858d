# Making, showing, using and discarding.
version: 1
pos: verb
produce: false
scales:
  - id: verb.announce
    unfavorable: [{word: trot out, rewrite: false}, {word: wheel out, rewrite: false},
      {word: proclaim, with: [$noun.plan, $noun.result, $noun.change, intention]}]
    neutral: [{word: announce, reversible: true, not_with: [report, study, survey, book]}, {word: present, reversible: true},
      {word: release, reversible: true, with: [plan, proposal, budget]}]
    favorable: [{word: unveil, produce: true, not_near: [appeal, sue, resign, retire, quit], fits: [plan, proposal, budget, strategy, design, initiative, program,
      programme, product, package, agenda]}]
    not_with: [statue, sculpture, mural, portrait, painting, plaque]
    with: [$noun.plan, $noun.product, $heads.law, strategy, design, model, logo, lineup, detail, feature, $noun.result,
      $noun.document, $noun.action, $noun.effort, $noun.change, $noun.artwork, $noun.event, budget, partnership, line,
      name, list, candidate, figure]
    examples:
      - {text: The mayor unveiled a housing plan., neutralize: The mayor announced a housing plan.}
    counterexamples: [The mayor unveiled a statue.]
  - id: verb.introduce
    neutral: [introduce]
    favorable: [{word: usher in, with: [$heads.rule, reform, change]}, {word: pioneer, intensity: 1, rewrite: false},
      {word: roll out, intensity: 1}, {word: debut, intensity: 1, with: [$noun.product]}]
    with: [$heads.rule, $noun.product, reform, change, method, technique, approach, $noun.plan]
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
    unfavorable: [scrawl, scribble]
    neutral: [write]
    favorable: [{word: pen, intensity: 1}, craft]
    with: [letter, book, essay, memoir, article, column, speech, song, note, novel, statement]
  - id: verb.reach-deal
    neutral: [reach]
    favorable: [{word: forge, produce: true, fits: [compromise, consensus, deal, accord]},
      {word: hammer out, intensity: 1}, {word: thrash out, intensity: 1}, {word: seal, intensity: 1, with: [deal]}]
    with: [deal, compromise, accord, truce, consensus, settlement, pact]
    subject: [$heads.actor]
    reversible: true
  - id: verb.form
    neutral: [form, build]
    favorable: [{word: forge, produce: true, fits: [alliance, partnership, coalition]}, {word: cultivate, intensity: 1}]
    with: [partnership, alliance, relationship, coalition, tie, bond, friendship]
    reversible: true
  - id: verb.add
    unfavorable: [tack on, bolt on, {word: slap on, rewrite: false}, shoehorn in, {word: pile on, rewrite: false}]
    neutral: [add]
    not_with: [$noun.body, pressure, weight]
    examples:
      - {text: The airline tacked on a booking fee., neutralize: The airline added a booking fee.}
  - id: verb.use
    unfavorable: [resort to]
    neutral: [{word: use, not_with: [piracy, crime, theft, prostitution, terrorism, smuggling]}, turn to]
    not_with: [it, this, that]
    frames: [object]
  - id: verb.use-resource
    unfavorable: [{word: exploit, intensity: 1, not_with: [resource, oil, gas, mineral, reserve]}]
    neutral: [use]
    favorable: [harness, leverage, {word: utilize, intensity: 1},
      {word: tap, intensity: 1, with: [expertise, technology, resource, network]}]
    with: [technology, data, tool, expertise, power, network, platform, resource, position, influence, skill, energy,
      $noun.product, method, technique, experience, strength, knowledge, success]
  - id: verb.discard
    unfavorable: [dump, {word: toss, rewrite: false}, {word: chuck, rewrite: false}, {word: throw away, intensity: 1}]
    neutral: [dispose of, discard]
    with: [waste, bag, trash, garbage, rubbish, refuse, plastic, bottle, product, food, equipment, computer, material,
      chemical, ton, tonne, debris]
    frames: [object]
  - id: verb.display
    unfavorable: [flaunt, parade, show off]
    neutral: [display, show]
    favorable: [showcase]
    with: [$noun.product, $noun.artwork, $noun.object, wealth, skill, talent, design, work, technology, collection,
      achievement]
  - id: verb.hold
    unfavorable: [{word: stage, intensity: 1}, {word: put on, intensity: 1, with: [show, event, performance]}]
    neutral: [hold]
    with: [protest, rally, demonstration, event, concert, performance, conference, ceremony, election, referendum,
      march, vigil, exhibition, show, $noun.event]
  - id: verb.start
    neutral: [begin, start]
    favorable: [embark on, embark upon, kick-start, jump-start, kickstart,
      {word: kick off, intensity: 1, not_with: [$noun.body]},
      {word: launch, intensity: 1, with: [investigation, inquiry, review, effort, search, study]},
      {word: initiate, intensity: 1}]
    with: [$noun.plan, $noun.effort, career, tour, review, process, talk, negotiation, $noun.action, investigation,
      journey]
    subject: [$heads.actor]
  - id: verb.change
    unfavorable: [tinker with, fiddle with, monkey with, mess with, {word: upend, intensity: 1}]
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
      {word: elevate, intensity: 1, with: [quality, experience]}, {word: enhance, intensity: 1},
      {word: enrich, intensity: 1, with: [experience, life]}, {word: uplift, with: [life]},
      {word: bolster, with: [quality, performance, safety, efficiency, productivity]}]
    with: [quality, performance, experience, service, safety, efficiency, productivity, $noun.plan, system, condition,
      life, health, standard, facility, access, relation]
  - id: verb.revive
    neutral: [revive]
    favorable: [breathe new life into, breathe life into, reinvigorate, rejuvenate, {word: revitalize, intensity: 1}]
  - id: verb.repeat
    unfavorable: [{word: parrot, intensity: 3}, {word: regurgitate, intensity: 3}, rehash,
      {word: recycle, with: [claim, argument, line]}]
    neutral: [repeat]
    with: [$noun.statement, line, point, idea, slogan, rhetoric]
  - id: verb.copy
    unfavorable: [ape, {word: rip off, intensity: 3, with: [design, idea, style]}]
    neutral: [imitate, copy]
    favorable: [{word: emulate, intensity: 1, with: [style, success, approach, model]}]
    subject: [$heads.actor]
  - id: verb.spread
    unfavorable: [peddle, {word: spew, intensity: 3}, bandy about]
    neutral: [spread]
    with: [claim, theory, rumor, rumour, lie, myth, misinformation, falsehood, story, narrative, propaganda, idea,
      hate]
  - id: verb.find
    unfavorable: [dredge up, {word: dig up, not_with: [site, road, grave, body, ground]},
      {word: stumble on, intensity: 1, rewrite: false},
      {word: stumble upon, intensity: 1, rewrite: false}]
    neutral: [find, discover]
    favorable: [{word: unearth, intensity: 1}, {word: uncover, intensity: 1}]
    with: [evidence, document, record, detail, information, species, fact, email, $noun.problem, $noun.nature,
      $noun.result, remains, fossil, site, link, pattern, cause]
  - id: verb.examine
    unfavorable: [rummage through, trawl through, pick through, rifle through]
    neutral: [examine, review]
    favorable: [pore over, delve into, {word: comb through, intensity: 1}, {word: sift through, intensity: 1}]
    with: [$noun.document, record, file, data, evidence, archive, email]
  - id: verb.have
    neutral: [have]
    favorable: [boast]
    not_subject: [$noun.person]
    not_with: [that, it, of]
  - id: verb.give
    neutral: [give]
    favorable: [gift, {word: bestow, frames: [object+to]}]
    subject: [$heads.actor]
    frames: [object+to]
  - id: verb.win
    unfavorable: [{word: scrape, intensity: 1, with: [victory, win]},
      {word: eke out, intensity: 1, with: [victory, win]}]
    neutral: [win]
    favorable: [{word: clinch, intensity: 1, produce: true, fits: [nomination, title, championship]}, garner, scoop,
      bag, snag, nab, notch, notch up, chalk up, {word: secure, intensity: 1, with: [award, prize, medal, title, trophy,
      championship, victory, win, election, majority, gold, silver, bronze, match], not_subject: [army, police, troop,
      soldier, guard], produce: true, fits: [seat, majority, victory]},
      {word: capture, intensity: 1, with: [award, prize, medal, title, trophy, championship]},
      {word: earn, intensity: 1, with: [award, prize, medal, title, trophy, championship, gold, silver, bronze]},
      {word: claim, intensity: 1, with: [medal, trophy, gold, silver, bronze]}, {word: take home, intensity: 1},
      scoop up, {word: romp to, not_with: [victory, win]},
      {word: storm to, not_with: [victory, win]},
      {word: sweep to, not_with: [victory, win]},
      {word: cruise to, not_with: [victory, win]},
      {word: power to, not_with: [victory, win]},
      {word: race to, intensity: 1, with: [victory, win, gold]}]
    with: [$heads.prize, gold, silver, bronze, election, majority, race, match, game, final, contest, tournament, bid,
      vote]
    reversible: true
    frames: [object]
    not_near: [jacket, shirt, wall, pin, ribbon]
  - id: verb.receive-praise
    neutral: [{word: receive, reversible: true, not_near: [seek, try, attempt]}]
    favorable: [garner, reap, {word: earn, intensity: 1, with: [praise, recognition, acclaim, nomination, approval, support],
      produce: true, fits: [praise, recognition, acclaim]},
      {word: secure, intensity: 1, with: [funding, grant, approval, backing, endorsement, support, donation],
      produce: true, fits: [funding, approval, backing, endorsement]},
      {word: enjoy, intensity: 1, with: [support, praise, backing, attention, coverage]}]
    with: [praise, attention, support, vote, acclaim, review, recognition, reward, funding, grant, approval, donation,
      backing, endorsement, award, nomination, response, interest, coverage]
  - id: verb.get
    unfavorable: [wangle, finagle]
    neutral: [obtain, get]
  - id: verb.address
    unfavorable: [{word: grapple with, intensity: 1, rewrite: false},
      {word: wrestle with, intensity: 1, rewrite: false}]
    neutral: [{word: address, reversible: true}, {word: deal with, reversible: true}]
    favorable: [{word: tackle, intensity: 1, produce: true, fits: [problem, crisis, shortage, homelessness, poverty,
      corruption, unemployment, backlog]}, {word: confront, intensity: 1},
      {word: take on, intensity: 1, with: [challenge, problem, issue]},
      {word: combat, intensity: 1, with: [problem, issue]}]
    with: [$noun.problem, issue, challenge, question, $noun.conflict, need, change]
  - id: verb.protect
    unfavorable: [{word: coddle, intensity: 3}, {word: mollycoddle, intensity: 3}]
    neutral: [{word: protect, reversible: true}]
    favorable: [{word: safeguard, intensity: 1, produce: true, fits: [right, privacy, interest, heritage]},
      {word: shield, intensity: 1, with: [right, interest]}]
    with: [$heads.actor, right, interest, $noun.nature, environment, health, heritage, data, privacy, safety]
