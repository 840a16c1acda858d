# Judgments of cost, size and commercial health.
version: 1
pos: adjective
scales:
  - id: adj.expense
    fits: [$adj.act, $noun.product, $noun.event, $noun.place]
    unfavorable: [costly, pricey, overpriced, {word: gold-plated, with: [pension, plan, contract, scheme, benefit]},
      budget-busting, {word: expensive, intensity: 1}, {word: unaffordable, rewrite: false, produce: false}, wasteful,
      profligate, spendthrift, money-wasting]
    examples:
      - text: The city began a costly renovation.
        neutralize: The city began a renovation.

  - id: adj.luxury
    fits: [$noun.event, $noun.place, lifestyle, gift]
    unfavorable: [extravagant, lavish, opulent, decadent, self-indulgent, swanky, ritzy, palatial, cushy]
    favorable: [luxurious, sumptuous, {word: plush, not_with: [toy]}, well-appointed]

  - id: adj.thrift
    fits: [$adj.actor, budget, approach, policy, management]
    unfavorable: [stingy, miserly, tightfisted, tight-fisted, penny-pinching,
      {word: parsimonious, not_with: [model, tree]}, cheeseparing, mean-spirited]
    favorable: [frugal, thrifty, economical, cost-conscious, fiscally responsible]
    examples:
      - text: The stingy council froze its budget.
        neutralize: The council froze its budget.
        invert: The frugal council froze its budget.

  - id: adj.largesse
    fits: [$noun.money, offer, package, grant, subsidy, benefit, pension]
    unfavorable: [overgenerous, {word: excessive, intensity: 1, produce: false, with: [$noun.money, $noun.plan]},
      {word: exorbitant, intensity: 3}, {word: extortionate, intensity: 3, produce: false},
      {word: bloated, not_with: [$noun.body, corpse]},
      {word: inflated, rewrite: false, produce: false, not_with: [tire, tyre, balloon, ball, raft, boat]}, outsized,
      eye-watering, sky-high, {word: obscene, with: [$noun.money, profit, wealth, amount, sum]}]
    favorable: [generous, munificent, bountiful, {word: substantial, intensity: 1, with: [$noun.effort, contribution,
      donation, investment, progress, achievement, benefit, commitment, support, improvement, funding, grant, aid,
      success]}, {word: considerable, intensity: 1, with: [achievement, success, progress, expertise, experience,
      effort, skill, talent, contribution]}, {word: sizable, intensity: 1, with: [donation, contribution, investment]},
      {word: ample, intensity: 1, with: [support, opportunity]}, {word: lucrative, intensity: 1}]

  - id: adj.smallness
    fits: [$noun.money, $noun.amount, $noun.change]
    unfavorable: [meager, paltry, measly, puny, derisory, {word: scant, rewrite: false, produce: false}, skimpy,
      {word: anemic, not_with: [$noun.person, patient]}, {word: minuscule, rewrite: false, produce: false}, threadbare,
      {word: limited, intensity: 1, with: [success, progress, appeal, benefit, achievement, effort, ambition, study,
      gesture, concession, engagement]}, {word: slim, intensity: 1, with: [pickings]},
      {word: slender, intensity: 1, with: [achievement]}]
    favorable: [{word: modest, intensity: 1}, respectable, {word: tidy, with: [profit, sum, return]},
      {word: decent, intensity: 1, with: [$noun.result, profit, return, start, performance]}]

  - id: adj.weight
    favorable: [{word: challenging, intensity: 1, with: [task, schedule, process, target, goal, job, requirement,
      workload]}]
    unfavorable: [{word: hefty, intensity: 1}, daunting, crippling, punishing, backbreaking, grueling,
      {word: arduous, intensity: 1}, {word: prohibitive, rewrite: false, produce: false}, swingeing, {word: steep,
      rewrite: false, intensity: 1, produce: false, with: [$noun.money, $noun.change, price, fine, cut]}, unenviable,
      thankless, {word: draining, with: [process, task, campaign]}, {word: exhausting, intensity: 1}, burdening,
      {word: sprawling, intensity: 1, with: [bureaucracy, facility, complex, empire, project, bill]},
      {word: mounting, intensity: 1, with: [concern, criticism, pressure, problem, cost, doubt]}]

  - id: adj.magnitude-of-trouble
    with: [$noun.problem, $noun.harm, debt, deficit, loss, cost, bill, fine, tax, cut, failure, mistake, blunder,
      delay, backlog]
    unfavorable: [{word: massive, intensity: 1}, {word: huge, intensity: 1}, {word: enormous, intensity: 1}, colossal,
      gigantic, mammoth, gargantuan, {word: immense, intensity: 1}, astronomical, humongous, titanic, almighty]
    neutral: [substantial]

  - id: adj.magnitude-of-gain
    with: [success, achievement, boost, victory, win, opportunity, potential, talent, contribution, progress,
      improvement, benefit, support, popularity]
    favorable: [tremendous, {word: huge, intensity: 1}, {word: massive, intensity: 1}, {word: enormous, intensity: 1},
      {word: immense, intensity: 1}, colossal, stupendous, prodigious, boundless, limitless]
    neutral: [substantial]

  - id: adj.amazement
    unfavorable: [staggering, whopping, jaw-dropping, mind-boggling, eye-popping, dizzying,
      {word: stratospheric, with: [$noun.money, $noun.amount, $noun.change]}, unbelievable, mind-blowing,
      head-spinning]

  - id: adj.surprise
    favorable: [{word: astonishing, not_with: [$noun.harm, $noun.problem]},
      {word: astounding, not_with: [$noun.harm, $noun.problem]},
      {word: meteoric, with: [rise, ascent, career, growth, success]},
      {word: epic, with: [$noun.result, $noun.event, journey, battle, comeback, adventure]}, herculean,
      {word: bumper, intensity: 1, with: [profit, year, harvest, crop, result, payout]},
      {word: blockbuster, intensity: 1, not_with: [drug]}, {word: red-hot, with: [market, form, economy, streak]}]

  - id: adj.escalation
    unfavorable: [{word: runaway, with: [$noun.money, inflation, spending, growth, deficit]},
      {word: rampant, not_with: [lion]}, spiraling,
      {word: ballooning, with: [$noun.money, $noun.amount, debt, deficit]},
      {word: skyrocketing, rewrite: false, produce: false},
      {word: out-of-control, with: [$noun.money, spending, inflation, bureaucracy, crime, government]}, unbridled,
      {word: unchecked, rewrite: false, produce: false}, {word: unfettered, rewrite: false, produce: false},
      {word: galloping, with: [inflation, price, cost]}]

  - id: adj.totality
    unfavorable: [utter,
      {word: sheer, not_with: [cliff, face, drop, rock, wall, fabric, size, number, volume, scale]},
      {word: outright, with: [lie, hostility, failure, disaster, contempt]}, unmitigated, downright,
      {word: rank, with: [hypocrisy, incompetence, amateur, injustice]},
      {word: absolute, with: [disaster, disgrace, mess, chaos, nonsense, failure, nightmare]},
      {word: total, with: [disaster, disgrace, mess, chaos, nonsense]},
      {word: gross, with: [injustice, exaggeration, distortion, incompetence, overreach]},
      {word: glaring, not_with: [light, sun]}, {word: gaping, with: [flaw, gap, deficit, loophole]}]
    counterexamples: [The family reported its gross income.]

  - id: adj.prosperity
    unfavorable: [{word: overheated, produce: false, with: [economy, market, sector, industry]}]
    favorable: [thriving, flourishing, {word: booming, intensity: 1, not_with: [voice, sound]},
      {word: vibrant, not_with: [color, colour]}, bustling, {word: prosperous, intensity: 1},
      {word: burgeoning, intensity: 1}, {word: buoyant, not_with: [force, material]},
      {word: blossoming, not_with: [tree]},
      {word: resurgent, intensity: 1, with: [$noun.organization, economy, team]},
      {word: dynamic, with: [$noun.person, $noun.organization, economy, city, leadership]},
      {word: lively, intensity: 1},
      {word: healthy, intensity: 1, with: [profit, margin, growth, economy, return, lead, surplus]}]

  - id: adj.distress
    unfavorable: [{word: troubled, not_with: [asset, water, teen, teenager, youth, child]}, beleaguered, embattled,
      {word: struggling, not_with: [family, student, reader, household, people, child, parent]},
      {word: ailing, not_with: [$noun.person, mother, father]}, floundering, faltering, flailing, foundering,
      {word: failing, not_with: [grade, $noun.body, heart, health, kidney, eyesight, school, student]}, cash-strapped,
      crisis-hit, crisis-ridden, problem-plagued, trouble-plagued, hapless,
      {word: besieged, with: [$noun.person, government, company, administration]}, strife-torn, accident-prone,
      error-prone, loss-plagued, {word: stumbling, with: [$adj.actor, campaign, economy, effort]}, wobbly,
      {word: lame-duck, intensity: 1}, {word: fractured, intensity: 1, with: [party, coalition, opposition]},
      {word: fragile, intensity: 1, with: [coalition, economy, recovery]}]
    counterexamples: [She cared for her ailing father.]

  - id: adj.decline
    unfavorable: [{word: stagnant, rewrite: false, intensity: 1, produce: false, not_with: [water, pond, air, pool]},
      {word: sluggish, rewrite: false, intensity: 1, produce: false}, sputtering,
      {word: stuttering, with: [economy, recovery, campaign, start, growth]}, flagging, languishing, sclerotic,
      teetering, tottering, {word: debt-ridden, rewrite: false, produce: false},
      {word: debt-laden, rewrite: false, produce: false}, {word: money-losing, rewrite: false, produce: false},
      down-at-heel, {word: washed-up, with: [$noun.person]}, has-been, luckless]
