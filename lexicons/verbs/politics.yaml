# Lawmaking, governing and contests for power.
version: 1
pos: verb
produce: false
scales:
  - id: verb.pass-law
    unfavorable: [{word: push through, produce: true, not_subject: [president, governor, mayor], fits: [bill, law, legislation, measure, budget]},
      {word: ram through, intensity: 3, not_near: [which]},
      force through, rush through, {word: railroad, intensity: 3},
      {word: jam through, intensity: 3}, {word: steamroll, intensity: 3}, muscle through,
      {word: bulldoze through, intensity: 3}, {word: sneak through, intensity: 3}]
    neutral: [{word: pass, not_subject: [person, president, governor, mayor]}]
    with: [$heads.law, plan, change, cut]
    reversible: true
    examples:
      - {text: The council rammed through the bill on Monday., neutralize: The council passed the bill on Monday.}
    counterexamples: [The truck rammed the gate.]
  - id: verb.approve
    unfavorable: [rubber-stamp, {word: wave through, not_with: [car, truck, ambulance, vehicle, convoy, driver]}, nod through]
    neutral: [approve]
    favorable: [{word: greenlight, intensity: 1}, {word: green-light, intensity: 1},
      {word: give the green light to, intensity: 1}]
  - id: verb.block
    unfavorable: [{word: stonewall, not_with: [inquiry, investigation]},
      {word: stymie, produce: true, fits: [effort, plan, reform], not_subject: [court, judge]},
      {word: thwart, intensity: 1}, {word: hold hostage, intensity: 3}]
    neutral: [{word: block, reversible: true}]
    with: [$heads.law, $noun.plan, nomination, appointment, request, inquiry, investigation]
  - id: verb.end-plan
    unfavorable: [{word: scuttle, rewrite: false}, {word: torpedo, rewrite: false}, {word: scupper, rewrite: false},
      kill off, pull the plug on, axe, ax, {word: kill, intensity: 1}]
    neutral: [end, cancel]
    with: [plan, project, program, programme, deal, agreement, service, contract, scheme, initiative]
  - id: verb.drop-plan
    unfavorable: [{word: ditch, produce: true, fits: [plan, proposal, pledge, policy]},
      {word: scrap, intensity: 1, produce: true, fits: [plan, proposal, pledge, policy]}, junk, jettison, dump,
      toss out, tear up, bin]
    neutral: [drop, abandon]
    favorable: [{word: retire, intensity: 1, with: [policy, rule, brand, name]}]
    with: [$noun.plan, $heads.rule, idea, pledge, promise, target, brand, name]
    reversible: true
  - id: verb.weaken-rule
    unfavorable: [{word: gut, intensity: 3, not_near: [completely, entirely, totally]}, {word: water down, produce: true}, hollow out, defang, {word: neuter, intensity: 3},
      {word: eviscerate, intensity: 3, with: [$heads.rule]}, chip away at, {word: dilute, intensity: 1},
      {word: erode, intensity: 1, subject: [$heads.actor]}]
    neutral: [{word: weaken, reversible: true}]
    with: [$heads.rule, bill, legislation]
  - id: verb.impose-on
    unfavorable: [foist, {word: inflict, with: [$noun.plan, $heads.rule, cut]}, {word: force, intensity: 1}, thrust]
    neutral: [impose]
    with: [$noun.plan, $heads.rule, cut, change]
    frames: [object+on]
  - id: verb.restrict
    unfavorable: [stifle, {word: throttle, subject: [$heads.actor]}, choke off, {word: strangle, intensity: 3}, shackle,
      straitjacket, {word: curtail, intensity: 1}]
    neutral: [limit, restrict]
    favorable: [{word: curb, intensity: 1}, rein in]
    with: [speech, dissent, competition, innovation, protest, freedom, debate, trade, press, growth, activity, access,
      right, power, use, spending, cost, deficit]
  - id: verb.hinder
    unfavorable: [hamstring, hobble, {word: cripple, rewrite: false, intensity: 3}, handcuff, {word: kneecap, intensity: 3}]
    neutral: [hinder, hamper]
    with: [$noun.effort, $noun.plan, economy, industry, agency, ability, business, growth, recovery]
  - id: verb.yield
    unfavorable: [cave in to, {word: cave to, produce: true, fits: [demand, pressure]}, {word: kowtow to, intensity: 3},
      {word: bow to, not_with: [him, her, he, she, king, queen, emperor, audience, crowd]}, knuckle under to, buckle to,
      {word: capitulate to, with: [demand, pressure]}, {word: roll over for, intensity: 3}]
    neutral: [yield to, give in to, {word: agree to, with: [demand]}]
    reversible: true
    with: [$heads.actor, demand, pressure, criticism, call]
    examples:
      - {text: The board caved in to the demands., neutralize: The board yielded to the demands.}
    counterexamples: [The roof caved in on Sunday.]
  - id: verb.reverse
    unfavorable: [{word: flip-flop on, intensity: 3}, backpedal on, backtrack on,
      {word: do a U-turn on, not_with: [road, street, highway, interstate, bridge]}, row back on]
    neutral: [change position on]
    examples:
      - {text: The governor flip-flopped on the toll., neutralize: The governor changed position on the toll.}
  - id: verb.relent
    unfavorable: [cave, {word: capitulate, not_near: [$scene.violence]}]
    neutral: [relent]
    subject: [$heads.actor]
    frames: [none, "prep:on", "prep:after"]
    examples:
      - {text: The governor caved after a week., neutralize: The governor relented after a week.}
    counterexamples: [The roof caved after the storm.]
  - id: verb.change-course
    unfavorable: [{word: backtrack, produce: true}, backpedal, {word: flip-flop, intensity: 3}]
    neutral: [reverse course, change course]
    subject: [$heads.actor]
    frames: [none, "prep:after", "prep:in", "prep:on", "prep:amid"]
    not_near: [ship, boat, plane, trail, road, route]
    reversible: true
    examples:
      - {text: The council backtracked after the vote., neutralize: The council reversed course after the vote.}
      - {text: The council changed course., unfavorable: The council backtracked.}
  - id: verb.break-promise
    unfavorable: [renege on, {word: welch on, intensity: 3}, {word: go back on, intensity: 1}]
    neutral: [break]
    with: [promise, pledge, commitment, agreement, deal, vow]
  - id: verb.remove
    unfavorable: [{word: oust, intensity: 1, rewrite: false}, {word: topple, intensity: 1, rewrite: false},
      {word: unseat, intensity: 1, rewrite: false}, {word: boot out, rewrite: false}, {word: kick out, rewrite: false},
      {word: turf out, rewrite: false}, {word: dethrone, intensity: 1, rewrite: false}]
    neutral: [remove]
    with: [$heads.actor]
    bears_on: object
  - id: verb.intervene
    unfavorable: [meddle, butt in]
    neutral: [intervene]
    frames: ["prep:in"]
  - id: verb.avoid
    unfavorable: [{word: dodge, produce: true, fits: [question]}, {word: sidestep, produce: true, fits: [question]},
      duck, skirt, {word: shirk, intensity: 3}, wriggle out of, {word: weasel out of, intensity: 3}, tiptoe around]
    neutral: [avoid]
    with: [question, issue, responsibility, scrutiny, debate, accountability, blame, duty, topic, subject]
    reversible: true
  - id: verb.violate
    unfavorable: [flout, {word: trample, intensity: 3}, {word: trample on, intensity: 3},
      {word: make a mockery of, intensity: 3, rewrite: false}]
    neutral: [violate, break]
    with: [$heads.rule, right, order, constitution, norm, convention]
  - id: verb.delay
    unfavorable: [kick down the road, punt on, {word: sit on, rewrite: false, with: [report, request, application]},
      dither over, {word: stall, intensity: 1, subject: [$heads.actor]}]
    neutral: [delay]
    with: [$noun.plan, decision, vote, report, request, application]
  - id: verb.keep
    unfavorable: [{word: cling to, rewrite: false}, {word: cling on to, rewrite: false},
      {word: hang on to, intensity: 1}, clutch at]
    neutral: [keep, retain]
    with: [power, office, job, post, seat, title, lead, majority, control]
  - id: verb.take-power
    unfavorable: [grab, snatch, wrest, {word: usurp, intensity: 3}]
    neutral: [take]
    with: [power, control, lead, seat]
  - id: verb.select
    unfavorable: [hand-pick, anoint]
    neutral: [choose, select, appoint]
    with: [successor, candidate, nominee, heir, replacement, leader]
  - id: verb.support
    unfavorable: [cheerlead for, {word: shill for, intensity: 3}, {word: carry water for, intensity: 3}]
    neutral: [{word: support, reversible: true}, back]
    favorable: [{word: champion, with: [$noun.plan, $noun.effort, $noun.action, $heads.law, cause, right, idea],
      produce: true, fits: [reform, cause, right, initiative]},
      {word: stand up for, intensity: 1}, rally behind, go to bat for,
      {word: embrace, intensity: 1, with: [$noun.plan, $heads.law, cause]}]
    with: [$noun.plan, $heads.law, cause, right, idea, $noun.effort, $noun.action, $heads.actor]
  - id: verb.lead
    unfavorable: [{word: orchestrate, rewrite: false}, {word: mastermind, rewrite: false}]
    neutral: [{word: lead, reversible: true}, organize]
    favorable: [{word: spearhead, produce: true, fits: [effort, initiative, drive, push]}, helm]
    with: [$noun.effort, $noun.plan, movement, protest, team, takeover]
  - id: verb.side-with
    unfavorable: [throw in with, {word: jump into bed with, intensity: 3},
      {word: get into bed with, intensity: 3, with: [$noun.organization]}]
    neutral: [join with, ally with]
    favorable: [join forces with, {word: team up with, intensity: 1}]
  - id: verb.win-easily
    neutral: [defeat, beat]
    favorable: [trounce, {word: rout, intensity: 1, rewrite: false},
      {word: thrash, with: [team, side, rival, opponent]}, {word: crush, with: [team, side, rival, opponent]}, vanquish,
      triumph over, {word: wallop, with: [team, side, rival, opponent]},
      {word: clobber, with: [team, side, rival, opponent]}, drub, {word: edge past, intensity: 1, rewrite: false},
      {word: see off, intensity: 1, rewrite: false}, {word: demolish, with: [team, side, rival, opponent]},
      {word: sweep aside, with: [team, side, rival, opponent]}]
    with: [$heads.actor]
  - id: verb.compete-for
    unfavorable: [jockey for, jostle for, {word: scramble for, not_with: [vote, support]}]
    neutral: [compete for]
    favorable: [{word: vie for, intensity: 1}]
    with: [position, power, influence, control, vote, support, job, post, attention]
  - id: verb.retract
    unfavorable: [{word: walk back, intensity: 1}]
    neutral: [qualify]
    with: [$noun.statement]
    rewrite: false
  - id: verb.act-against
    unfavorable: [crack down on, clamp down on, come down hard on]
    neutral: [take action against]
    subject: [$heads.actor]
    not_near: [$lexical.harm]
    examples:
      - {text: The city cracked down on street vendors., neutralize: The city took action against street vendors.}
