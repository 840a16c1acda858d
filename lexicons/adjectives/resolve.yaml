# Judgments of the will and the scruples behind an act.
version: 1
pos: adjective
produce: false
scales:
  - id: adj.resolve
    unfavorable: [{word: stubborn, not_with: [stain, fire, blaze, inflation], produce: true, fits: [$fit.figure,
      refusal, opposition, resistance, stance, insistence, commitment]}, obstinate, intransigent,
      {word: pigheaded, intensity: 3}, obdurate, inflexible, recalcitrant, dogmatic, unbending, bullheaded,
      {word: rigid, with: [$noun.plan, limit, stance, position, deadline, adherence, hierarchy, bureaucracy]},
      {word: hardened, with: [stance, attitude]},
      {word: entrenched, intensity: 1, with: [interest, bureaucracy, elite]}, unmovable]
    favorable: [{word: steadfast, produce: true, fits: [refusal, opposition, resistance, stance, insistence, commitment]},
      {word: determined, produce: true, fits: [$fit.figure]}, resolute, tenacious, unwavering, dogged,
      {word: sustained, intensity: 1, with: [effort, commitment, $noun.plan, $noun.effort]},
      {word: persistent, intensity: 1, with: [effort, advocacy, campaign, work]},
      {word: steady, intensity: 1, with: [leadership, progress, hand, $noun.plan, $noun.effort]}, undeterred, dauntless,
      steely, {word: gritty, with: [$noun.result, $noun.effort, display, determination]}, iron-willed,
      {word: continued, intensity: 1, with: [commitment, dedication, success]},
      {word: ongoing, intensity: 1, with: [commitment, dedication]},
      {word: long-standing, intensity: 1, with: [commitment, dedication]},
      {word: longstanding, intensity: 1, with: [commitment, dedication]},
      {word: deep, intensity: 1, with: [commitment, dedication, respect, understanding, expertise]}, {word: firm,
      intensity: 1, with: [commitment, belief, resolve, pledge, $noun.plan, $noun.effort, $noun.action, $noun.result,
      intent, intention, stand, denial, position]}]
    examples:
      - text: The stubborn minister rejected the offer.
        neutralize: The minister rejected the offer.
        invert: The determined minister rejected the offer.

  - id: adj.persistence
    unfavorable: [{word: relentless, produce: true, fits: [effort, campaign, pursuit, advocacy, lobbying]},
      {word: obsessive, not_with: [disorder, thought]}, incessant, unrelenting, ceaseless,
      {word: compulsive, rewrite: false, not_with: [disorder, gambler, gambling]}]
    favorable: [{word: tireless, produce: true, fits: [effort, campaign, pursuit, advocacy, lobbying]}, untiring,
      unflagging, indefatigable, unstinting, unswerving, unflinching, unshakable]

  - id: adj.courage
    unfavorable: [brash, {word: cowardly, intensity: 3}, {word: craven, intensity: 3}, {word: spineless, intensity: 3},
      {word: gutless, intensity: 3}, feckless, weak-kneed, {word: lily-livered, intensity: 3}]
    favorable: [courageous, {word: brave, not_with: [face]}, valiant, {word: heroic, intensity: 3, not_with: [couplet]},
      fearless, gallant, intrepid, plucky]

  - id: adj.decisiveness
    unfavorable: [{word: indecisive, not_with: [battle, result]}, dithering, vacillating, wavering, wishy-washy,
      flip-flopping, {word: erratic, rewrite: false}]
    favorable: [{word: decisive, intensity: 1, not_with: [$noun.result, goal, vote, factor, battle, game, match, set,
      moment, role, victory, try, point]}, purposeful, sure-footed]

  - id: adj.duty
    unfavorable: [{word: irresponsible, produce: true, fits: [decision, approach, move, step, choice]}, cavalier,
      heedless, thoughtless, complacent, blithe, {word: negligent, rewrite: false, intensity: 1},
      {word: derelict, rewrite: false, with: [duty, official]}, {word: wanton, not_with: [endangerment]}]
    favorable: [{word: responsible, with: [decision, approach, step, move, action, leadership, stewardship, response,
      choice, plan, $noun.plan, $noun.effort, $noun.action, $noun.result], produce: true, fits: [decision, approach,
      move, step, choice]}, dutiful, public-spirited, civic-minded, principled]

  - id: adj.fairness
    unfavorable: [{word: unfair, rewrite: false, intensity: 1, not_with: [dismissal, competition, practice, trade]},
      {word: unjust, not_with: [enrichment]},
      {word: arbitrary, rewrite: false, intensity: 1, not_with: [code, detention, arrest, number]}, capricious,
      inequitable, {word: one-sided, rewrite: false}, {word: unreasonable, rewrite: false, not_with: [search, force]},
      unjustified, unjustifiable, {word: disproportionate, rewrite: false, intensity: 1}]
    favorable: [evenhanded, even-handed, fair-minded,
      {word: equitable, intensity: 1, not_with: [relief, remedy, distribution]}, {word: reasonable, intensity: 1,
      with: [$noun.plan, compromise, offer, request, $noun.plan, $noun.effort, $noun.action, $noun.result]},
      {word: fair, intensity: 1, with: [compromise, proposal, solution, approach]}, {word: balanced, intensity: 1,
      with: [$noun.plan, $adj.saying, report, response, $noun.plan, $noun.effort, $noun.action, $noun.result]},
      {word: legitimate, intensity: 1, with: [concern, question, grievance, criticism, demand, complaint]},
      {word: valid, intensity: 1, with: [concern, point, criticism]},
      {word: justified, intensity: 1, with: [concern, criticism, anger, decision]}, understandable,
      {word: rightful, intensity: 1, with: [place, recognition]}, well-balanced, right-minded,
      {word: just, with: [cause, demand, anger, outcome]}, {word: righteous, with: [cause, demand, anger, outcome]},
      {word: impartial, intensity: 1, with: [analysis, assessment]},
      {word: objective, intensity: 1, with: [analysis, assessment]}]
    counterexamples: [She won a claim for unfair dismissal.]

  - id: adj.openness
    unfavorable: [{word: secretive, intensity: 1}, shadowy, furtive,
      {word: murky, not_with: [water, river, sky, light, depth]},
      {word: opaque, with: [process, system, deal, structure, decision, arrangement]}, cagey,
      {word: evasive, not_with: [action, maneuver, manoeuvre, move, action, maneuver, manoeuvre]}, shifty,
      {word: backroom, with: [deal, dealing, negotiation, politics]}, cloak-and-dagger,
      {word: hush-hush, rewrite: false}]
    favorable: [{word: discreet, not_with: [entrance, location]},
      {word: transparent, intensity: 1, with: [$adj.act, $adj.saying, leadership, $noun.plan,
      $noun.effort, $noun.action, $noun.result]}, {word: inclusive, intensity: 1, with: [approach, process, vision,
      leadership, $noun.plan, $noun.effort, $noun.action, $noun.result]},
      {word: honest, intensity: 1, with: [$adj.saying, effort]}, {word: collaborative, intensity: 1, with: [approach,
      spirit, $noun.plan, $noun.effort, $noun.action, $noun.result]},
      {word: accountable, intensity: 1, with: [leadership]}]

  - id: adj.guile
    unfavorable: [devious, underhanded, {word: underhand, not_with: [serve, throw]}, sneaky, sly, cunning, crafty, wily,
      scheming, conniving, machiavellian, manipulative,
      {word: shady, not_with: [$noun.place, $noun.nature, spot, tree, street]}, dodgy,
      {word: slippery, with: [politician, character, operator, answer]}]

  - id: adj.shamelessness
    unfavorable: [brazen, {word: shameless, intensity: 3}, blatant, {word: flagrant, not_with: [foul]}, barefaced,
      bald-faced, unabashed, unashamed,
      {word: naked, with: [ambition, attempt, aggression, grab, greed, partisanship, opportunism]},
      {word: unapologetic, intensity: 1}]

  - id: adj.desperation
    unfavorable: [{word: desperate, with: [attempt, bid, effort, move, ploy, gamble, measure, tactic, gambit],
      produce: true, fits: [attempt, bid, effort]}, frantic, frenzied, frenetic,
      {word: feverish, with: [speculation, activity, pace, effort]}, {word: last-ditch, intensity: 1}]
    favorable: [{word: spirited, produce: true, fits: [attempt, bid, effort]},
      {word: energetic, not_with: [particle, material, electron]}, {word: vigorous, not_with: [exercise, activity]},
      wholehearted, full-throated, {word: concerted, intensity: 1, not_with: [activity]}]
