# Judgments of how an act or a job was carried out.
version: 1
pos: adjective
produce: false
scales:
  - id: adj.merit
    unfavorable: [{word: questionable, produce: true, fits: [$fit.plan, $fit.decision, $fit.effort, approach, goal, commitment]},
      dubious, {word: objectionable, rewrite: false}, blameworthy, discreditable, unworthy, unbecoming, unseemly,
      unedifying, contestable,
      disputable, ill-chosen, misdirected, unbefitting, undignified,
      {word: unflattering, rewrite: false}, indecorous,
      {word: mistaken, with: [policy, approach, strategy]}, {word: errant, with: [policy, approach, strategy]}]
    favorable: [{word: admirable, produce: true, fits: [effort, goal, aim, commitment, initiative]}, commendable,
      laudable, praiseworthy, creditable, {word: exemplary, not_with: [damage, sentence, punishment]},
      {word: meritorious, not_with: [service, claim]}, estimable, well-meant, applaudable,
      {word: model, with: [citizen, employee]}, {word: appropriate, intensity: 1, with: [response, step, measure]},
      {word: suitable, intensity: 1, with: [response, step, measure]},
      {word: ethical, intensity: 1, with: [leadership, approach, stance]}]
    examples:
      - text: The agency made a commendable effort.
        neutralize: The agency made an effort.
        invert: The agency made a questionable effort.

  - id: adj.honor
    unfavorable: [{word: shameful, intensity: 3}, {word: disgraceful, intensity: 3},
      {word: dishonorable, not_with: [discharge]}, ignoble, ignominious, inglorious, shabby, sordid, tawdry, sleazy]
    favorable: [{word: honorable, not_with: [$noun.person, mention, discharge, member, gentleman, lady, friend, judge, justice]},
      {word: noble, not_with: [gas, metal, family, birth, title, house, lord, woman, lineage, rank]}, worthy,
      {word: virtuous, not_with: [circle, cycle]}, dignified]

  - id: adj.outrage
    unfavorable: [{word: outrageous, intensity: 3}, {word: scandalous, intensity: 3},
      {word: deplorable, intensity: 3}, {word: reprehensible, intensity: 3}, {word: indefensible, intensity: 3},
      {word: inexcusable, intensity: 3}, {word: unconscionable, intensity: 3}, {word: unforgivable, intensity: 3},
      {word: egregious, intensity: 3}, {word: contemptible, intensity: 3}, {word: despicable, intensity: 3},
      {word: intolerable, intensity: 3}, unacceptable, {word: unpardonable, intensity: 3}]

  - id: adj.care
    unfavorable: [sloppy, {word: careless, not_with: [driving, driver]}, shoddy, slipshod, slapdash, haphazard, cursory,
      scattershot, {word: lax, rewrite: false, intensity: 1}, lackadaisical, slovenly, {word: bare-bones, rewrite: false},
      spotty, ragtag,
      rough-and-ready, {word: primitive, with: [barrier, guardrail, fence, scale, measure, estimate, system, design]},
      {word: rudimentary, intensity: 1}]
    favorable: [meticulous, {word: thorough, intensity: 1}, diligent,
      {word: conscientious, not_with: [objector, objection]}, assiduous, fastidious, {word: in-depth, intensity: 1},
      {word: detailed, intensity: 1, with: [analysis, study, plan, explanation, assessment, $noun.plan, $noun.effort,
      $noun.action, $noun.result]}, {word: extensive, intensity: 1, with: [effort, experience, expertise, consultation,
      analysis, knowledge, $noun.plan, $noun.effort]}, {word: systematic, intensity: 1, with: [effort, approach,
      analysis, investigation, $noun.plan, $noun.effort, $noun.action, $noun.result]}, thoroughgoing,
      {word: searching, with: [review, inquiry, question, analysis]}, punctilious, well-prepared, well-structured,
      well-rounded, thorough-going, {word: precise, with: [work, planning, craftsmanship, execution, design, analysis]},
      {word: intricate, with: [work, planning, craftsmanship, execution, design, analysis]},
      {word: close, intensity: 1, with: [cooperation, collaboration, partnership, coordination]},
      {word: focused, intensity: 1, with: [$noun.effort, care, approach]},
      {word: intensive, intensity: 1, with: [$noun.effort, approach]}]
    counterexamples: [He was fined for careless driving.]

  - id: adj.toil
    unfavorable: [{word: laborious, produce: true, fits: [process, work, effort, search, investigation, review]},
      tedious, plodding, ponderous, tortuous]
    favorable: [{word: painstaking, produce: true, fits: [process, work, effort, search, investigation, review]},
      exhaustive, rigorous]

  - id: adj.length
    unfavorable: [long-winded, drawn-out, long-drawn-out, interminable,
      {word: protracted, intensity: 1, rewrite: false},
      {word: lengthy, intensity: 1, not_with: [sentence, term], rewrite: false}, never-ending,
      {word: grinding, with: [$noun.conflict, war, poverty, process, campaign]},
      {word: endless, intensity: 1}, {word: time-consuming, intensity: 1, rewrite: false}, overlong,
      {word: long-delayed, rewrite: false}, {word: much-delayed, rewrite: false},
      {word: prolonged, intensity: 1, with: [delay, dispute, process, outage, debate, negotiation, wait]},
      {word: persistent, intensity: 1, with: [problem, failure, delay, issue, doubt]},
      {word: chronic, intensity: 1, with: [problem, failure, delay, mismanagement]}]

  - id: adj.skill
    unfavorable: [{word: clumsy, produce: true, fits: [handling, response, move, maneuver]}, inept,
      {word: incompetent, not_with: [defendant, cervix]}, amateurish, ham-fisted, ham-handed, bumbling, blundering,
      cack-handed, maladroit, {word: unprofessional, rewrite: false},
      {word: crude, with: [attempt, effort, tactic, method, propaganda, caricature]}, inelegant, unsophisticated,
      artless, {word: lumbering, with: [bureaucracy, response, giant]},
      {word: scrappy, with: [goal, win, game, match, victory]}]
    favorable: [{word: deft, produce: true, fits: [handling, response, move, maneuver]}, skillful, adept, masterful,
      masterly, skilful, dexterous, artful, proficient,
      {word: professional, intensity: 1, with: [response, manner, handling]},
      {word: clinical, with: [goal, finish, strike, finishing]}]

  - id: adj.management
    unfavorable: [poorly managed, badly managed, poorly run, badly run, poorly handled, badly handled, poorly executed,
      poorly organized, mismanaged, {word: botched, rewrite: false}, {word: bungled, rewrite: false}]
    favorable: [well-managed, well-run, well-executed, well-organized, well-handled]

  - id: adj.disorder
    unfavorable: [{word: chaotic, not_with: [system, orbit]}, {word: shambolic, intensity: 3}, disorganized, muddled,
      messy, disjointed, dysfunctional, {word: farcical, intensity: 3}, rudderless,
      {word: uncoordinated, rewrite: false}, bungling, {word: disorderly, with: [process, withdrawal, exit, retreat]},
      {word: confused, with: [$adj.act, $adj.saying]}, {word: fragmented, intensity: 1, with: [approach, response]},
      {word: inconsistent, intensity: 1, with: [approach, response]}, topsy-turvy, helter-skelter, haywire, anarchic,
      {word: unruly, rewrite: false}, scatterbrained, jumbled, fumbling, disastrously run, {word: tangled, with: [$adj.abstract]},
      {word: fumbled, with: [$adj.abstract]}]

  - id: adj.smoothness
    favorable: [{word: orderly, intensity: 1, not_with: [exit, withdrawal, brexit, transition, departure]},
      {word: seamless, not_with: [pipe, tube, steel]}, {word: smooth,
      intensity: 1, with: [transition, rollout, launch, process, handover, operation, $noun.plan, $noun.effort,
      $noun.action, $noun.result]}, methodical, well-coordinated, well-oiled, effortless, trouble-free, frictionless,
      hassle-free, flawlessly executed, {word: cohesive, intensity: 1, with: [effort, response, approach, team, front]},
      {word: unified, intensity: 1, with: [effort, response, approach, team, front]},
      {word: united, intensity: 1, with: [effort, response, approach, team, front]}]
