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
      {word: detailed, intensity: 1, with: [$noun.effort, analysis, study, report, plan, explanation, assessment,
      account]}, {word: extensive, intensity: 1, with: [$noun.effort, experience, expertise, consultation, analysis,
      study, knowledge]}, {word: systematic, intensity: 1, with: [effort, approach, analysis, investigation]},
      thoroughgoing, {word: searching, with: [review, inquiry, question, analysis]}]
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

  - id: adj.resolve
    fits: [$adj.act, $adj.actor, stance, refusal, opposition, resistance]
    unfavorable: [{word: stubborn, not_with: [stain, fire, blaze, inflation]}, obstinate, intransigent,
      {word: pigheaded, intensity: 3}, obdurate, inflexible, recalcitrant, dogmatic, unbending, bullheaded,
      {word: rigid, with: [$noun.plan, limit, stance, position, deadline, adherence, hierarchy, bureaucracy]},
      {word: hardened, with: [stance, attitude]},
      {word: entrenched, intensity: 1, with: [interest, bureaucracy, elite]}, unmovable]
    favorable: [determined, resolute, steadfast, tenacious, unwavering, dogged,
      {word: sustained, intensity: 1, with: [effort, commitment]},
      {word: persistent, intensity: 1, with: [effort, advocacy, campaign, work]},
      {word: steady, intensity: 1, with: [leadership, progress, hand]}, undeterred, dauntless, steely,
      {word: gritty, with: [$noun.result, $noun.effort, display, determination]}, iron-willed]
    examples:
      - text: The stubborn minister rejected the offer.
        neutralize: The minister rejected the offer.
        invert: The determined minister rejected the offer.

  - id: adj.persistence
    fits: [$adj.act]
    unfavorable: [relentless, {word: obsessive, not_with: [disorder, thought]}, incessant, unrelenting, ceaseless,
      {word: compulsive, rewrite: false, produce: false, not_with: [disorder, gambler, gambling]}]
    favorable: [tireless, untiring, unflagging, indefatigable, unstinting, unswerving, unflinching, unshakable]

  - id: adj.courage
    fits: [$adj.act, $adj.saying]
    unfavorable: [brash, {word: cowardly, intensity: 3, produce: false}, {word: craven, intensity: 3, produce: false},
      {word: spineless, intensity: 3, produce: false}, {word: gutless, intensity: 3, produce: false},
      {word: feckless, produce: false}, {word: weak-kneed, produce: false},
      {word: lily-livered, intensity: 3, produce: false}]
    favorable: [courageous, {word: brave, not_with: [face]}, valiant,
      {word: heroic, intensity: 3, not_with: [couplet]}, fearless, gallant, intrepid, plucky]

  - id: adj.decisiveness
    produce: false
    unfavorable: [{word: indecisive, not_with: [battle, result]}, dithering, vacillating, wavering, wishy-washy,
      flip-flopping, {word: erratic, rewrite: false}]
    favorable: [{word: decisive, intensity: 1, not_with: [$noun.result, goal, vote, factor, battle, game, match, set,
        moment, role, victory, try, point]},
      purposeful, sure-footed]

  - id: adj.duty
    fits: [$adj.act, $adj.actor]
    unfavorable: [irresponsible, cavalier, heedless, thoughtless, complacent, blithe,
      {word: negligent, rewrite: false, intensity: 1, produce: false},
      {word: derelict, rewrite: false, produce: false, with: [duty, official]},
      {word: wanton, produce: false, not_with: [endangerment]}]
    favorable: [{word: responsible, with: [decision, approach, step, move, action, leadership, stewardship, response,
        choice, plan]},
      dutiful, public-spirited, civic-minded, principled]

  - id: adj.fairness
    fits: [$adj.act]
    unfavorable: [{word: unfair, rewrite: false, intensity: 1, produce: false, not_with: [dismissal, competition,
        practice, trade]},
      {word: unjust, not_with: [enrichment]},
      {word: arbitrary, rewrite: false, intensity: 1, produce: false, not_with: [code, detention, arrest, number]},
      capricious, inequitable, {word: one-sided, rewrite: false, produce: false},
      {word: unreasonable, rewrite: false, produce: false, not_with: [search, force]},
      {word: unjustified, rewrite: false, produce: false}, unjustifiable,
      {word: disproportionate, rewrite: false, intensity: 1, produce: false}]
    favorable: [evenhanded, even-handed, fair-minded,
      {word: equitable, intensity: 1, not_with: [relief, remedy, distribution]},
      {word: reasonable, intensity: 1, with: [$noun.plan, compromise, offer, request]},
      {word: fair, intensity: 1, with: [compromise, proposal, solution, approach]},
      {word: balanced, intensity: 1, with: [$noun.plan, $adj.saying, report, response]},
      {word: legitimate, intensity: 1, with: [concern, question, grievance, criticism]},
      {word: valid, intensity: 1, with: [concern, point, criticism]},
      {word: justified, intensity: 1, with: [concern, criticism, anger, decision]}, understandable,
      {word: rightful, intensity: 1, with: [place, recognition]}]
    counterexamples: [She won a claim for unfair dismissal.]

  - id: adj.openness
    fits: [$adj.act, $adj.saying]
    unfavorable: [{word: secretive, rewrite: false, produce: false}, shadowy, furtive,
      {word: murky, not_with: [water, river, sky, light, depth]},
      {word: opaque, with: [process, system, deal, structure, decision, arrangement]}, cagey,
      {word: evasive, not_with: [action, maneuver, manoeuvre]}, {word: shifty, produce: false},
      {word: backroom, with: [deal, dealing, negotiation, politics]}, cloak-and-dagger,
      {word: hush-hush, rewrite: false, produce: false}]
    favorable: [discreet, {word: transparent, intensity: 1, with: [$adj.act, $adj.saying, leadership]},
      {word: inclusive, intensity: 1, with: [approach, process, vision, leadership]},
      {word: honest, intensity: 1, with: [$adj.saying, effort]},
      {word: collaborative, intensity: 1, with: [approach, spirit]},
      {word: accountable, intensity: 1, with: [leadership]}]

  - id: adj.guile
    unfavorable: [{word: devious, produce: false}, {word: underhanded, produce: false},
      {word: underhand, produce: false, not_with: [serve, throw]}, sneaky, sly, cunning, crafty, wily,
      {word: scheming, produce: false}, {word: conniving, produce: false}, {word: machiavellian, produce: false},
      {word: manipulative, produce: false},
      {word: shady, produce: false, not_with: [$noun.place, $noun.nature, spot, tree, street]},
      {word: dodgy, produce: false},
      {word: slippery, produce: false, with: [politician, character, operator, answer]}]

  - id: adj.shamelessness
    fits: [$adj.act, $adj.saying]
    unfavorable: [brazen, {word: shameless, intensity: 3}, blatant, {word: flagrant, not_with: [foul]}, barefaced,
      bald-faced, unabashed, unashamed,
      {word: naked, with: [ambition, attempt, aggression, grab, greed, partisanship, opportunism]},
      {word: unapologetic, intensity: 1}]

  - id: adj.desperation
    fits: [$adj.act]
    unfavorable: [{word: desperate, with: [attempt, bid, effort, move, ploy, gamble, measure, tactic, gambit]},
      frantic, frenzied, frenetic, {word: feverish, with: [speculation, activity, pace, effort]},
      {word: last-ditch, intensity: 1}]
    favorable: [spirited, {word: energetic, not_with: [particle, material, electron]},
      {word: vigorous, not_with: [exercise, activity]}, wholehearted, full-throated, {word: concerted, intensity: 1}]
