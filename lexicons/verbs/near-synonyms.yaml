# Coloured near-synonyms of the verbs that news uses most. Each is taken back to the plainest word that fits.
version: 1
pos: verb
produce: false
scales:
  - id: verb.find-out
    neutral: [show, find]
    favorable: [{word: reveal, intensity: 1}]
    subject: [analysis, study, report, data, test, survey, audit, review, figure, poll, research, investigation,
      examination, scan, record, document, result]
    frames: [object, clause]
  - id: verb.report-figure
    unfavorable: [{word: divulge, intensity: 1}]
    neutral: [report, announce]
    favorable: [{word: reveal, intensity: 1}]
    subject: [$heads.actor]
    with: [$noun.amount, $noun.result, $noun.plan, profit, revenue]
  - id: verb.announce-loudly
    unfavorable: [trumpet, blare]
    neutral: [announce]
    favorable: [{word: herald, intensity: 1, rewrite: false}]
    subject: [$heads.actor]
    with: [$noun.plan, $noun.result, $noun.action, $noun.change, news]
    examples:
      - {text: The firm trumpeted the merger., neutralize: The firm announced the merger.}
  - id: verb.draw-attention
    neutral: [note, mention]
    favorable: [{word: highlight, intensity: 1}, {word: underscore, intensity: 1}, {word: emphasize, intensity: 1},
      {word: stress, intensity: 1}, {word: underline, intensity: 1}]
    subject: [$noun.person]
    with: [$heads.topic, $noun.problem, $noun.result, $noun.change, importance, need, role, benefit, value, potential]
  - id: verb.cite
    unfavorable: [seize on, seize upon, pounce on, latch onto]
    neutral: [cite]
    subject: [$heads.actor]
    with: [$noun.statement, $noun.document, $noun.problem, $noun.result]
    not_with: [issue]
    examples:
      - {text: The senator seized on the report., neutralize: The senator cited the report.}
  - id: verb.ask-for
    unfavorable: [{word: demand, intensity: 1, produce: true, fits: [resignation, apology, investigation, inquiry,
      explanation, removal, withdrawal, release, change, action, answer, review]},
      {word: plead for, intensity: 1}, {word: beg for, rewrite: false}]
    not_near: [$statement.grave]
    neutral: [{word: call for, reversible: true}, request]
    subject: [$heads.actor]
    with: [$noun.document, $noun.action, $noun.effort, $noun.change, $noun.statement, record]
  - id: verb.urge-to
    unfavorable: [{word: pressure, intensity: 1, rewrite: false}, prod, {word: lean on, rewrite: false}]
    neutral: [urge, ask]
    subject: [$heads.actor]
    with: [$heads.actor]
    frames: [object+infinitive]
  - id: verb.dispute
    neutral: [dispute]
    favorable: [{word: refute, intensity: 1}]
    with: [$noun.statement]
    subject: [$heads.actor]
  - id: verb.stand-by
    unfavorable: [{word: double down on, produce: true, fits: [$fit.remark, claim, criticism, attack, position, threat]}]
    neutral: [stand by, reiterate]
    reversible: true
    with: [$noun.statement, $fit.plan, policy, decision, stance, attack, position]
    subject: [$heads.actor]
    examples:
      - {text: The mayor doubled down on her remarks., neutralize: The mayor stood by her remarks.}
  - id: verb.stand-firm
    unfavorable: [{word: double down, not_near: [search, effort, investment]}, {word: dig in, not_near: [$scene.violence, food, meal]}]
    neutral: [stand firm]
    subject: [$heads.actor]
    frames: [none, "prep:in", "prep:after", "prep:during"]
    examples:
      - {text: The mayor doubled down in an interview., neutralize: The mayor stood firm in an interview.}
  - id: verb.consider
    unfavorable: [flirt with, toy with]
    neutral: [consider]
    with: [idea, run, bid, candidacy, possibility, notion, plan, proposal]
    subject: [$heads.actor]
    examples:
      - {text: The mayor flirted with a run for governor., neutralize: The mayor considered a run for governor.}
    counterexamples: [The mayor flirted with a guest.]
  - id: verb.keep-from
    unfavorable: [shy away from, shrink from]
    neutral: [avoid]
    subject: [$heads.actor]
    not_near: [$negation.words]
    examples:
      - {text: The mayor shied away from the subject., neutralize: The mayor avoided the subject.}
  - id: verb.direct-at
    unfavorable: [hurl, sling, lob]
    neutral: [direct]
    with: [insult, accusation, criticism, attack, barb]
    frames: [object+at]
    examples:
      - {text: The coach hurled accusations at the board., neutralize: The coach directed accusations at the board.}
  - id: verb.circulate
    unfavorable: [swirl]
    neutral: [circulate]
    subject: [rumor, rumour, speculation, allegation, report, theory]
    frames: [none, "prep:in", "prep:for", "prep:about", "prep:on"]
    examples:
      - {text: Rumors swirled for a week., neutralize: Rumors circulated for a week.}
  - id: verb.arise
    unfavorable: [erupt, {word: flare up, intensity: 1}]
    neutral: [{word: break out, subject: [row, feud]}, arise]
    subject: [controversy, dispute, debate, scandal, furor, row, feud]
    frames: [none, "prep:in", "prep:over", "prep:after", "prep:on"]
    examples:
      - {text: A dispute erupted over the fee., neutralize: A dispute arose over the fee.}
    counterexamples: [The volcano erupted in May.]
  - id: verb.negotiate
    unfavorable: [haggle over, dicker over, horse-trade over]
    neutral: [negotiate]
    with: [$noun.plan, $noun.money, term, detail]
    examples:
      - {text: The two firms haggled over the contract., neutralize: The two firms negotiated the contract.}
  - id: verb.discuss
    unfavorable: [chew over, rake over]
    neutral: [discuss]
    favorable: [{word: delve into, intensity: 1}]
    subject: [$heads.actor]
    with: [issue, topic, subject, question, detail, matter]
  - id: verb.notify
    unfavorable: [{word: lecture, intensity: 1}]
    neutral: [tell]
    favorable: [{word: reassure, intensity: 1}]
    with: [$heads.actor]
    frames: [object+that]
    subject: [$heads.actor]
  - id: verb.label
    unfavorable: [{word: dub, intensity: 1}, {word: label, intensity: 1}]
    neutral: [call]
    subject: [$heads.actor]
    frames: [object+label]
    not_with: [$noun.product, $noun.object]
  - id: verb.obtain
    neutral: [obtain, gain, receive]
    favorable: [{word: secure, intensity: 1}, {word: land, intensity: 1, not_with: [place]}, {word: net, intensity: 1}, snag, bag]
    subject: [$heads.actor]
    with: [$noun.money, contract, deal, agreement, permit, permission, license, licence, place, spot, position,
      nomination, commitment, right, access]
  - id: verb.accomplish
    neutral: [complete]
    favorable: [pull off, {word: accomplish, intensity: 1}]
    subject: [$heads.actor]
    with: [task, mission, journey, crossing, flight, merger, deal, project, transition]
  - id: verb.sign
    neutral: [sign]
    favorable: [ink]
    with: [deal, contract, agreement, pact, treaty, extension]
    examples:
      - {text: The club inked a contract., neutralize: The club signed a contract.}
  - id: verb.appoint
    unfavorable: [parachute in, {word: install, intensity: 1}]
    neutral: [appoint, name]
    favorable: [{word: tap, intensity: 1}]
    subject: [$heads.actor]
    with: [$noun.person]
    frames: [object+as]
  - id: verb.meet
    unfavorable: [huddle]
    neutral: [meet]
    subject: [$heads.actor]
    frames: ["prep:with"]
    not_near: [cold, warmth, shelter, blanket, fear]
    examples:
      - {text: The governor huddled with her aides., neutralize: The governor met with her aides.}
  - id: verb.work
    unfavorable: [toil, slave away, {word: labor, intensity: 1}]
    neutral: [work]
    subject: [$heads.actor]
    frames: [infinitive, "prep:on", "prep:for", "prep:in"]
  - id: verb.guide
    neutral: [lead]
    favorable: [helm, {word: shepherd, intensity: 1}, {word: steer, intensity: 1}]
    subject: [$noun.person]
    with: [$noun.organization, $noun.effort, project]
  - id: verb.strengthen
    unfavorable: [{word: entrench, intensity: 1}]
    neutral: [strengthen]
    favorable: [{word: cement, intensity: 1}, {word: solidify, intensity: 1}, {word: fortify, intensity: 1}, buttress]
    with: [position, reputation, status, lead, tie, relationship, partnership, role, standing, legacy, alliance,
      presence]
  - id: verb.better
    neutral: [improve]
    favorable: [{word: enhance, intensity: 1}, {word: elevate, intensity: 1, with: [quality, experience, standard, service]}]
    not_with: [$adj.literal, $noun.person, risk, level, sentence, penalty]
  - id: verb.employ
    unfavorable: [{word: wield, intensity: 1, rewrite: false}]
    neutral: [use]
    favorable: [harness, {word: tap into, intensity: 1}, {word: utilize, intensity: 1}]
    not_with: [$noun.nature, $noun.object, $noun.person, anger, frustration, fear, mood]
    examples:
      - {text: The lab harnessed a new catalyst., neutralize: The lab used a new catalyst.}
    counterexamples: [The farmer harnessed the horse.]
  - id: verb.show-virtue
    neutral: [show]
    favorable: [{word: demonstrate, intensity: 1}, {word: exhibit, intensity: 1}]
    subject: [$heads.actor]
    with: [commitment, skill, ability, leadership, resilience, dedication, strength, courage, resolve, willingness]
  - id: verb.undergo
    unfavorable: [{word: endure, intensity: 1}, {word: weather, intensity: 1}]
    neutral: [face, experience]
    subject: [$heads.actor]
    with: [$noun.problem, $noun.conflict, criticism, scrutiny, wait]
  - id: verb.grow
    unfavorable: [balloon, mushroom, snowball, {word: metastasize, intensity: 1}]
    neutral: [grow]
    favorable: [{word: blossom, intensity: 1}, burgeon]
    not_subject: [$adj.literal, $noun.person]
    frames: [none, "prep:to", "prep:into", "prep:in", "prep:from", "prep:over"]
    examples:
      - {text: The protest mushroomed into a movement., neutralize: The protest grew into a movement.}
    counterexamples: [The cherry tree blossomed in April.]
  - id: verb.last
    unfavorable: [drag on, grind on]
    neutral: [last]
    frames: ["prep:for", "prep:until"]
    not_subject: [$adj.literal, $noun.person]
    examples:
      - {text: The repairs dragged on for two years., neutralize: The repairs lasted for two years.}
  - id: verb.stay
    unfavorable: [{word: linger, intensity: 1}]
    neutral: [remain]
    frames: ["prep:in", "prep:for", "prep:at"]
    not_subject: [$noun.person]
  - id: verb.give-up
    unfavorable: [{word: abandon, intensity: 1, produce: true, fits: [bid, candidacy, effort, attempt]}]
    neutral: [{word: end, reversible: true}, drop]
    subject: [$heads.actor]
    with: [campaign, bid, candidacy, effort, attempt, plan, search]
  - id: verb.pull-out
    unfavorable: [{word: walk away from, intensity: 1, produce: true}, bail on]
    neutral: [{word: withdraw from, reversible: true}]
    subject: [$heads.actor]
    with: [deal, agreement, treaty, accord, talk, negotiation, pact]
  - id: verb.start-off
    unfavorable: [{word: unleash, intensity: 1}]
    neutral: [begin, start]
    favorable: [{word: launch, intensity: 1}, {word: inaugurate, intensity: 1}]
    subject: [$heads.actor]
    with: [campaign, drive, effort, initiative, program, programme, project, probe, operation]
  - id: verb.locate
    neutral: [identify, locate]
    favorable: [{word: pinpoint, intensity: 1}]
  - id: verb.investigate
    unfavorable: [{word: dig into, intensity: 1}, pry into]
    neutral: [investigate, examine]
    favorable: [{word: scrutinize, intensity: 1}]
    subject: [$heads.actor]
    with: [$noun.action, $noun.problem, $noun.document, allegation, case, cause]
  - id: verb.carry-out
    neutral: [carry out, conduct]
    favorable: [{word: undertake, intensity: 1}]
    subject: [$heads.actor]
    with: [review, study, survey, investigation, inspection, test, analysis, research, search]
    frames: [object]
  - id: verb.hand-over
    unfavorable: [cough up, fork over]
    neutral: [hand over]
    with: [$noun.document, record]
  - id: verb.refuse-funds
    unfavorable: [stonewall]
    neutral: [deny, block]
    with: [$noun.money]
  - id: verb.disregard
    unfavorable: [flout]
    neutral: [disregard]
    with: [ruling, decision, advice, warning, recommendation, subpoena]
  - id: verb.draw-notice
    unfavorable: [raise eyebrows, turn heads]
    neutral: [cause surprise]
    frames: [none, "prep:with", "prep:in", "prep:among", "prep:for", "prep:by", "prep:after", "prep:on"]
    not_subject: [$noun.person]
    examples:
      - {text: The contract raised eyebrows in the capital., neutralize: The contract caused surprise in the capital.}
  - id: verb.tell-to
    unfavorable: [boast to, brag to, admit to, confess to, concede to, claim to, insist to, assert to]
    neutral: [tell]
    favorable: [{word: reveal to, intensity: 1}, {word: confide to, intensity: 1}]
    with: [$heads.actor, media, press, newspaper]
    subject: [$heads.actor]
    frames: [object+that]
    examples:
      - text: The coach has boasted to reporters that the club was rich.
        neutralize: The coach has told reporters that the club was rich.
  - id: verb.die
    unfavorable: [{word: perish, intensity: 1}]
    neutral: [die]
    not_subject: [food, fruit, crop, good, rubber]
    frames: [none, "prep:in", "prep:on", "prep:after", "prep:during", "prep:at"]
  - id: verb.throw
    unfavorable: [hurl, {word: fling, intensity: 1}, {word: lob, intensity: 1}]
    neutral: [throw]
    with: [$noun.object, stone, rock, egg, projectile, object, missile, grenade, firework]
    not_with: [ball]
    examples:
      - {text: The crowd hurled bottles., neutralize: The crowd threw bottles.}
  - id: verb.burn-up
    unfavorable: [devour, gobble up]
    neutral: [consume]
    subject: [fire, blaze, flame, wildfire]
  - id: verb.gather
    unfavorable: [swarm, {word: mass, intensity: 1}]
    neutral: [gather]
    favorable: [{word: throng, intensity: 1}]
    subject: [$noun.person, crowd, thousand, hundred]
    not_subject: [troop, soldier]
    frames: ["prep:around", "prep:outside"]
  - id: verb.crowd-into
    unfavorable: [{word: clog, intensity: 1}, {word: swarm, intensity: 1}, {word: choke, intensity: 1}]
    neutral: [fill]
    favorable: [{word: throng, intensity: 1}]
    subject: [$noun.person, crowd, thousand, million, hundred]
    with: [street, square, hall, plaza]
  - id: verb.labor-to
    neutral: [work]
    favorable: [{word: battle, intensity: 1}]
    subject: [firefighter, crew, rescuer, doctor, engineer, worker]
    frames: [infinitive]
  - id: verb.break-through
    unfavorable: [smash through, plow through, plough through, burst through]
    neutral: [break through]
    with: [wall, fence, barrier, gate, door, window, railing]
  - id: verb.give-support
    neutral: [support]
    favorable: [{word: rally around, intensity: 1}, {word: get behind, intensity: 1}]
    subject: [$heads.actor]
    with: [$noun.plan, $noun.effort, candidate]
  - id: verb.offer
    unfavorable: [dangle]
    neutral: [offer]
    favorable: [proffer]
    subject: [$heads.actor]
    with: [$noun.money, $noun.plan, incentive, job, deal, apology, explanation]
  - id: verb.keep-up
    neutral: [maintain]
    favorable: [{word: uphold, intensity: 1, not_subject: [court, judge, panel, tribunal]}]
    subject: [$heads.actor]
    with: [standard, tradition, commitment, reputation]
  - id: verb.expand
    unfavorable: [bloat]
    neutral: [expand]
    favorable: [{word: scale up, intensity: 1}]
    subject: [$heads.actor]
    with: [$noun.plan, $noun.organization, operation, production, service]
  - id: verb.achieve-result
    neutral: [record]
    favorable: [notch, notch up, chalk up]
    with: [profit, gain, growth, increase, sale]
