# Judgments of the will and the scruples behind an act.
version: 1
pos: adjective
scales:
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
      {word: gritty, with: [$noun.result, $noun.effort, display, determination]}, iron-willed,
      {word: continued, intensity: 1, with: [commitment, dedication, success]},
      {word: ongoing, intensity: 1, with: [commitment, dedication]},
      {word: long-standing, intensity: 1, with: [commitment, dedication]},
      {word: longstanding, intensity: 1, with: [commitment, dedication]},
      {word: deep, intensity: 1, with: [commitment, dedication, respect, understanding, expertise]},
      {word: firm, intensity: 1, with: [commitment, belief, resolve, pledge]}]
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
      practice, trade]}, {word: unjust, not_with: [enrichment]}, {word: arbitrary, rewrite: false, intensity: 1,
      produce: false, not_with: [code, detention, arrest, number]}, capricious, inequitable,
      {word: one-sided, rewrite: false, produce: false},
      {word: unreasonable, rewrite: false, produce: false, not_with: [search, force]},
      {word: unjustified, produce: false}, unjustifiable,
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
    unfavorable: [{word: secretive, produce: false, intensity: 1}, shadowy, furtive,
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
