# Judgments of cost, size and commercial health.
version: 1
pos: adjective
produce: false
scales:
  - id: adj.expense
    unfavorable: [{word: costly, not_with: [victory, war, battle, error, mistake]}, pricey,
      overpriced, {word: gold-plated, with: [pension, plan, contract, scheme, benefit]},
      budget-busting, {word: expensive, intensity: 1}, {word: unaffordable, rewrite: false}, wasteful, profligate,
      spendthrift, money-wasting, high-priced, money-guzzling, cash-guzzling, big-ticket]
    examples:
      - {text: The city began a costly renovation., neutralize: The city began a renovation.}

  - id: adj.luxury
    unfavorable: [{word: lavish, produce: true, fits: [home, hotel, apartment, mansion, villa, resort, lifestyle, office]},
      extravagant, opulent, decadent, self-indulgent, swanky, ritzy, palatial, cushy]
    favorable: [{word: luxurious, produce: true, fits: [home, hotel, apartment, mansion, villa, resort, lifestyle, office]},
      sumptuous, {word: plush, not_with: [toy]}, well-appointed]

  - id: adj.thrift
    unfavorable: [{word: stingy, produce: true, fits: [$fit.figure, council, government, budget]}, miserly, tightfisted,
      tight-fisted,
      penny-pinching, {word: parsimonious, not_with: [model, tree]}, cheeseparing, mean-spirited]
    favorable: [{word: frugal, produce: true, fits: [$fit.figure, council, government, budget]}, thrifty, economical,
      cost-conscious,
      fiscally responsible]
    examples:
      - text: The stingy council froze its budget.
        neutralize: The council froze its budget.
        invert: The frugal council froze its budget.

  - id: adj.largesse
    unfavorable: [{word: lavish, with: [$noun.money, package, gift], produce: true, fits: [benefit, pension, salary,
      bonus, subsidy, package, payout, gift]}, overgenerous,
      {word: excessive, intensity: 1, with: [$noun.money, $noun.plan]}, {word: exorbitant, intensity: 3},
      {word: extortionate, intensity: 3}, {word: bloated, not_with: [$noun.body, corpse, carcass, corpse, body]},
      {word: inflated, rewrite: false, not_with: [tire, tyre, balloon, ball, raft, boat]}, outsized, eye-watering,
      sky-high, {word: obscene, with: [$noun.money, profit, wealth, amount, sum]}]
    favorable: [{word: generous, produce: true, fits: [benefit, pension, salary, bonus, subsidy, package, payout, gift]},
      munificent, bountiful, {word: substantial, intensity: 1, with: [$noun.effort, contribution, donation, investment,
      progress, achievement, benefit, commitment, support, improvement, funding, grant, aid, success, $noun.plan,
      $noun.effort]}, {word: considerable, intensity: 1, with: [achievement, success, progress, expertise, experience,
      effort, skill, talent, contribution, $noun.plan, $noun.effort]},
      {word: sizable, intensity: 1, with: [donation, contribution, investment]},
      {word: ample, intensity: 1, with: [support, opportunity]}, {word: lucrative, intensity: 1}]

  - id: adj.smallness
    unfavorable: [{word: meager, produce: true, fits: [$fit.sum]}, paltry, measly, puny,
      derisory, {word: scant, rewrite: false}, skimpy, {word: anemic, not_with: [$noun.person, patient]},
      {word: minuscule, rewrite: false}, threadbare, {word: limited, intensity: 1, with: [success, progress, appeal,
      benefit, achievement, effort, ambition, study, gesture, concession, engagement], rewrite: false},
      {word: slim, intensity: 1, with: [pickings]}, {word: slender, intensity: 1, with: [achievement]}, piffling,
      pitiable, beggarly, {word: scanty, rewrite: false}, {word: thin, with: [consolation, comfort, achievement, pretext]},
      {word: slight, with: [consolation, comfort, achievement, pretext]}, {word: tiny, with: [sum, payout, concession]},
      {word: minor, intensity: 1, with: [achievement, success, concession, victory, improvement, gesture,
      accomplishment]}]
    neutral: [{word: weak, instead_of: unfavorable, with: [$adj.showing, result]}]
    favorable: [{word: modest, intensity: 1, produce: true, fits: [$fit.sum],
      not_with: [$noun.change, lead, majority, income, home]}, respectable, {word: tidy, with: [profit, sum, return]},
      {word: decent, intensity: 1, with: [$noun.result, profit, return, start, performance]}]

  - id: adj.weight
    unfavorable: [{word: hefty, intensity: 1, not_with: [fine, sentence, lead]}, daunting, crippling, punishing,
      backbreaking, grueling, {word: arduous, intensity: 1}, {word: prohibitive, rewrite: false}, swingeing,
      {word: steep, rewrite: false, intensity: 1, with: [$noun.money, $noun.change, price, fine, cut]}, unenviable,
      thankless, {word: draining, with: [process, task, campaign]}, {word: exhausting, intensity: 1}, burdening,
      {word: sprawling, intensity: 1, with: [bureaucracy, facility, complex, empire, project, bill]},
      {word: mounting, intensity: 1, with: [concern, criticism, pressure, problem, cost, doubt, controversy,
      anger, frustration, scandal]}, wearisome, wearying,
      toilsome, {word: uphill, rewrite: false}, {word: heavy, with: [burden, blow]},
      {word: demanding, intensity: 1, with: [task, process, schedule]},
      {word: strenuous, intensity: 1, with: [task, process, schedule]}]
    favorable: [{word: challenging, intensity: 1, with: [task, schedule, process, target, goal, job, requirement, workload]}]

  - id: adj.magnitude-of-trouble
    unfavorable: [{word: massive, intensity: 1}, {word: huge, intensity: 1}, {word: enormous, intensity: 1}, colossal,
      gigantic, mammoth, gargantuan, {word: immense, intensity: 1}, astronomical, humongous, titanic, almighty]
    neutral: [{word: large, not_with: [damage, destruction, devastation, harm, pain, suffering, corruption, fraud,
      pollution, unemployment, flooding, confusion, uncertainty, failure]}, substantial]
    with: [$noun.problem, $noun.harm, debt, deficit, loss, cost, bill, fine, tax, cut, failure, mistake, blunder, delay,
      backlog]

  - id: adj.magnitude-of-gain
    neutral: [{word: considerable, not_with: [victory, win]}]
    favorable: [tremendous, {word: huge, intensity: 1}, {word: massive, intensity: 1}, {word: enormous, intensity: 1},
      {word: immense, intensity: 1}, colossal, stupendous, prodigious, boundless, limitless]
    with: [success, achievement, boost, victory, win, opportunity, potential, talent, contribution, progress,
      improvement, benefit, support, popularity]

  - id: adj.amazement
    neutral: [{word: large, instead_of: unfavorable, with: [number, amount, sum, proportion, margin]},
      {word: high, instead_of: unfavorable, with: [level, rate]}]
    unfavorable: [staggering, whopping, jaw-dropping, mind-boggling, eye-popping, dizzying,
      {word: stratospheric, with: [$noun.money, $noun.amount, $noun.change]}, unbelievable, mind-blowing,
      head-spinning]

  - id: adj.surprise
    favorable: [{word: astonishing, not_with: [$noun.harm, $noun.problem]},
      {word: astounding, not_with: [$noun.harm, $noun.problem]},
      {word: meteoric, with: [rise, ascent, career, growth, success]}, {word: epic, with: [$noun.result, $noun.event,
      journey, battle, comeback, adventure, $noun.plan, $noun.effort, $noun.action, $noun.result]}, herculean,
      {word: bumper, intensity: 1, with: [profit, year, harvest, crop, result, payout], rewrite: false},
      {word: blockbuster, intensity: 1, not_with: [drug]}, {word: red-hot, with: [market, form, economy, streak]}]

  - id: adj.escalation
    unfavorable: [{word: runaway, with: [$noun.money, inflation, spending, growth, deficit]},
      {word: rampant, not_with: [lion]}, spiraling,
      {word: ballooning, with: [$noun.money, $noun.amount, debt, deficit]}, {word: skyrocketing, rewrite: false},
      {word: out-of-control, with: [$noun.money, spending, inflation, bureaucracy, crime, government]}, unbridled,
      {word: unchecked, rewrite: false}, {word: unfettered, rewrite: false},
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
    unfavorable: [{word: overheated, with: [economy, market, sector, industry]}]
    favorable: [thriving, flourishing, {word: booming, intensity: 1, not_with: [voice, sound]},
      {word: vibrant, not_with: [color, colour]}, bustling, {word: prosperous, intensity: 1},
      {word: burgeoning, intensity: 1}, {word: buoyant, not_with: [force, material], rewrite: false},
      {word: blossoming, not_with: [tree]}, {word: resurgent, intensity: 1, with: [$noun.organization, economy, team]},
      {word: dynamic, with: [$noun.person, $noun.organization, economy, city, leadership]},
      {word: lively, intensity: 1},
      {word: healthy, intensity: 1, with: [profit, margin, growth, economy, return, lead, surplus]}, high-spirited,
      fast-rising, up-and-coming, ascendant, {word: diverse, intensity: 1, with: [community, array]},
      {word: close-knit, intensity: 1, with: [community, array]},
      {word: tight-knit, intensity: 1, with: [community, array]}]

  - id: adj.distress
    unfavorable: [{word: troubled, not_with: [asset, water, teen, teenager, youth, child]}, beleaguered,
      {word: embattled, not_near: [fighting, war, troop, rebel, siege, shelling, army]},
      {word: struggling, not_with: [family, student, reader, household, people, child, parent]},
      {word: ailing, not_with: [$noun.person, mother, father]}, floundering, faltering, flailing, foundering,
      {word: failing, not_with: [grade, $noun.body, heart, health, kidney, eyesight, school, student]},
      {word: cash-strapped, rewrite: false},
      crisis-hit, crisis-ridden, problem-plagued, trouble-plagued, hapless,
      {word: besieged, with: [$noun.person, government, company, administration]}, strife-torn, accident-prone,
      error-prone, {word: loss-plagued, rewrite: false}, {word: stumbling, with: [$adj.actor, campaign, economy, effort]}, wobbly,
      {word: lame-duck, intensity: 1, rewrite: false}, {word: fractured, intensity: 1, with: [party, coalition, opposition]},
      {word: fragile, intensity: 1, with: [coalition, economy, recovery]}, crisis-stricken, scandal-scarred,
      {word: debt-plagued, rewrite: false}, bedeviled, careworn, hard-pressed, {word: overstretched, rewrite: false},
      overburdened, bedraggled,
      faction-ridden,
      {word: sinking, with: [campaign, candidacy, bid, empire, brand, presidency, career, effort]},
      {word: collapsing, with: [campaign, candidacy, bid, empire, brand, presidency, career, effort]},
      {word: dying, with: [campaign, candidacy, bid, empire, brand, presidency, career, effort]},
      {word: waning, with: [campaign, candidacy, bid, empire, brand, presidency, career, effort]}]
    counterexamples: [She cared for her ailing father.]

  - id: adj.decline
    unfavorable: [{word: stagnant, rewrite: false, intensity: 1, not_with: [water, pond, air, pool]},
      {word: sluggish, rewrite: false, intensity: 1}, sputtering,
      {word: stuttering, with: [economy, recovery, campaign, start, growth]}, flagging, languishing, sclerotic,
      teetering, tottering, {word: debt-ridden, rewrite: false}, {word: debt-laden, rewrite: false},
      {word: money-losing, rewrite: false}, down-at-heel, {word: washed-up, with: [$noun.person]}, luckless]

  - id: adj.size
    unfavorable: [gigantic, gargantuan, mammoth, humongous, colossal, hulking, {word: massive, intensity: 1},
      {word: enormous, intensity: 1}]
    neutral: [large]
    with: [$noun.place, $noun.object, crowd, audience, rally, turnout, project, operation, investment, sum, amount,
      number, collection, network]
    examples:
      - {text: The firm built a gigantic warehouse., neutralize: The firm built a large warehouse.}
