# Judgments of how an act or a job was carried out.
version: 1
pos: adjective
scales:
  - id: adj.merit
    fits: [$adj.act]
    unfavorable: [questionable, dubious, objectionable, blameworthy, discreditable, unworthy, unbecoming, unseemly,
      unedifying]
    favorable: [admirable, commendable, laudable, praiseworthy, creditable,
      {word: exemplary, not_with: [damage, sentence, punishment]}, {word: meritorious, not_with: [service, claim]},
      estimable]
    examples:
      - text: The agency made a commendable effort.
        neutralize: The agency made an effort.
        invert: The agency made a questionable effort.

  - id: adj.honor
    fits: [$adj.act]
    unfavorable: [{word: shameful, intensity: 3}, {word: disgraceful, intensity: 3},
      {word: dishonorable, not_with: [discharge]}, ignoble, ignominious, inglorious, shabby, sordid, tawdry,
      {word: sleazy, produce: false}]
    favorable: [{word: honorable, not_with: [$noun.person, mention, discharge, member, gentleman, lady, friend, judge,
        justice]},
      {word: noble, not_with: [gas, metal, family, birth, title, house, lord, woman, lineage, rank]}, worthy,
      {word: virtuous, not_with: [circle, cycle]}, dignified]

  - id: adj.outrage
    unfavorable: [{word: outrageous, intensity: 3}, {word: scandalous, intensity: 3},
      {word: deplorable, intensity: 3}, {word: reprehensible, intensity: 3}, {word: indefensible, intensity: 3},
      {word: inexcusable, intensity: 3}, {word: unconscionable, intensity: 3}, {word: unforgivable, intensity: 3},
      {word: egregious, intensity: 3}, {word: contemptible, intensity: 3}, {word: despicable, intensity: 3},
      {word: intolerable, intensity: 3}, unacceptable, {word: unpardonable, intensity: 3}]

  - id: adj.care
    fits: [$adj.act, $adj.saying, $noun.document]
    unfavorable: [sloppy, {word: careless, not_with: [driving, driver]}, shoddy, slipshod, slapdash, haphazard, cursory,
      scattershot, {word: lax, rewrite: false, intensity: 1, produce: false}, lackadaisical]
    favorable: [meticulous, {word: thorough, intensity: 1}, diligent,
      {word: conscientious, not_with: [objector, objection]}, assiduous, fastidious, {word: in-depth, intensity: 1},
      {word: detailed, intensity: 1, with: [analysis, study, plan, explanation, assessment]},
      {word: extensive, intensity: 1, with: [effort, experience, expertise, consultation, analysis, knowledge]},
      {word: systematic, intensity: 1, with: [effort, approach, analysis, investigation]}, thoroughgoing,
      {word: searching, with: [review, inquiry, question, analysis]}]
    counterexamples: [He was fined for careless driving.]

  - id: adj.toil
    fits: [$adj.act, $noun.document, process]
    unfavorable: [tedious, laborious, plodding, ponderous, tortuous]
    favorable: [painstaking, exhaustive, rigorous]

  - id: adj.length
    unfavorable: [long-winded, drawn-out, long-drawn-out, interminable, {word: protracted, intensity: 1},
      {word: lengthy, intensity: 1, not_with: [sentence, term]}, never-ending, {word: endless, intensity: 1},
      {word: time-consuming, intensity: 1}, overlong, {word: long-delayed, rewrite: false, produce: false},
      {word: much-delayed, rewrite: false, produce: false},
      {word: prolonged, intensity: 1, with: [delay, dispute, process, outage, debate, negotiation, wait]},
      {word: persistent, intensity: 1, with: [problem, failure, delay, issue, doubt]},
      {word: chronic, intensity: 1, with: [problem, failure, delay, mismanagement]}]

  - id: adj.skill
    fits: [$adj.act, $adj.actor]
    unfavorable: [clumsy, inept, {word: incompetent, not_with: [defendant, cervix]}, amateurish, ham-fisted, ham-handed,
      bumbling, blundering, cack-handed, maladroit, {word: unprofessional, rewrite: false, produce: false},
      {word: crude, with: [attempt, effort, tactic, method, propaganda, caricature]}, inelegant, unsophisticated,
      artless, {word: lumbering, with: [bureaucracy, response, giant]},
      {word: scrappy, with: [goal, win, game, match, victory]}]
    favorable: [skillful, deft, adept, masterful, masterly, skilful, dexterous, artful, proficient,
      {word: professional, intensity: 1, with: [response, manner, handling]},
      {word: clinical, with: [goal, finish, strike, finishing]}]

  - id: adj.management
    fits: [$adj.act, $noun.event, $noun.organization, construction]
    unfavorable: [poorly managed, badly managed, poorly run, badly run, poorly handled, badly handled,
      poorly executed, poorly organized, mismanaged, {word: botched, rewrite: false, produce: false},
      {word: bungled, rewrite: false, produce: false}]
    favorable: [well-managed, well-run, well-executed, well-organized, well-handled]

  - id: adj.disorder
    unfavorable: [{word: chaotic, not_with: [system, orbit]}, {word: shambolic, intensity: 3}, disorganized, muddled,
      messy, disjointed, dysfunctional, {word: farcical, intensity: 3}, rudderless,
      {word: uncoordinated, rewrite: false, produce: false}, bungling,
      {word: disorderly, with: [process, withdrawal, exit, retreat]}, {word: confused, with: [$adj.act, $adj.saying]},
      {word: fragmented, intensity: 1, with: [approach, response]},
      {word: inconsistent, intensity: 1, with: [approach, response]}, topsy-turvy, helter-skelter]

  - id: adj.smoothness
    favorable: [{word: orderly, intensity: 1}, {word: seamless, not_with: [pipe, tube, steel]},
      {word: smooth, intensity: 1, with: [transition, rollout, launch, process, handover, operation]}, methodical,
      well-coordinated, well-oiled]
