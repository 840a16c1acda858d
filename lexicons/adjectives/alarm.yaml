# Words that tell the reader how to feel.
version: 1
pos: adjective
produce: false
scales:
  - id: adj.worry
    neutral: [{word: significant, instead_of: unfavorable, with: [number, amount, level, rate, proportion]}]
    unfavorable: [troubling, concerning, worrying, worrisome, disturbing, unsettling, disquieting, disconcerting,
      unnerving, perturbing, {word: sobering, not_with: [center, centre]}, distressing,
      {word: uneasy, intensity: 1, not_with: [alliance, truce, peace, coalition, calm]},
      {word: uncomfortable, intensity: 1, with: [question, truth, reality, fact]}, damning,
      {word: suspicious, intensity: 1, with: [timing, move, decision, deal]},
      {word: curious, intensity: 1, with: [decision, move, timing, choice, claim, omission]},
      {word: telling, with: [sign, admission, omission, detail]},
      {word: nagging, with: [doubt, question, concern, problem]},
      {word: lingering, intensity: 1, with: [doubt, question, concern, problem]},
      {word: grave, intensity: 1, with: [concern, doubt, mistake, error, question, complaint, allegation]},
      {word: serious, intensity: 1, with: [concern, doubt, question, setback, blow, shortcoming, failure, problem, flaw,
      lapse, challenge, oversight]}, {word: deep, intensity: 1, with: [concern, doubt, unease]},
      {word: looming, intensity: 1, with: [crisis, threat]}, foreboding,
      {word: major, intensity: 1, with: [concern, problem, failure, shortcoming]}, alarm-raising, disillusioning,
      discomfiting, fretful, nerve-racking, nerve-wracking, unpalatable, {word: anxious, intensity: 1},
      {word: apprehensive, intensity: 1}, {word: questioning, intensity: 1, with: [$adj.abstract]}]
    examples:
      - {text: Inspectors published the troubling findings., neutralize: Inspectors published the findings.}

  - id: adj.fear
    neutral: [{word: significant, instead_of: unfavorable, with: [number, amount, level, rate, proportion]}]
    unfavorable: [alarming, frightening, {word: terrifying, intensity: 3}, {word: chilling, not_with: [effect]},
      {word: scary, not_with: [$noun.artwork, costume, mask]}, hair-raising, {word: nightmarish, intensity: 3},
      menacing, fearsome, {word: spine-chilling, intensity: 3}, dreaded,
      {word: creepy, not_with: [$noun.artwork, costume, mask]}, {word: eerie, not_with: [$noun.artwork, costume, mask]},
      intimidating, fearful, forbidding, {word: monster, with: [$noun.nature, $noun.harm]},
      {word: raging, with: [$noun.nature, $noun.harm, fire, blaze, debate]},
      {word: treacherous, rewrite: false, with: [condition, road, water, terrain, weather, crossing]}]

  - id: adj.shock
    neutral: [{word: significant, instead_of: unfavorable, with: [number, amount, level, rate, proportion]}]
    unfavorable: [{word: shocking, intensity: 3}, {word: appalling, intensity: 3}, startling, galling, infuriating,
      maddening, exasperating, frustrating, vexing, {word: irritating, not_with: [gas, substance, chemical]},
      annoying, irksome, dismaying, jarring]

  - id: adj.regret
    unfavorable: [regrettable, unfortunate, {word: unhappy, with: [episode, history, affair, saga, experience]},
      {word: sad, with: [$noun.event, $noun.result, day, state, story, episode, end, news, loss]}, depressing,
      miserable, upsetting, {word: painful, intensity: 1, not_with: [$noun.body, injury, condition, procedure, death]},
      troublesome, pesky, {word: unpleasant, intensity: 1}, woebegone, regretful, disagreeable,
      {word: somber, intensity: 1}, {word: sombre, intensity: 1},
      {word: stressful, intensity: 1, with: [$adj.abstract]}, {word: trying, intensity: 1, with: [$adj.abstract]}]

  - id: adj.welcome
    unfavorable: [{word: unwelcome, produce: true, fits: [change, development, news]}, untoward]
    favorable: [{word: welcome, not_with: [mat, sign, center, centre, ceremony, party, message, reception, speech, home,
      address, pack, dinner], produce: true, fits: [change, development, news]}, much-appreciated, pleasing, satisfying,
      {word: rewarding, with: [experience, career, job, work, role, project]}]
    examples:
      - {text: The town announced a welcome change., neutralize: The town announced a change.}
    counterexamples: [Staff held a welcome ceremony.]

  - id: adj.joy
    favorable: [joyous, joyful, jubilant, blissful, {word: cheering, with: [news, sign]}, feel-good,
      {word: happy, with: [occasion, outcome, development, news]}, {word: harmonious, intensity: 1},
      {word: cheerful, intensity: 1}, {word: upbeat, intensity: 1, with: [$adj.saying]},
      {word: optimistic, intensity: 1, with: [vision, outlook, tone, message]}, rapturous, euphoric, ecstatic,
      {word: celebratory, intensity: 1, with: [atmosphere, mood]}, adoring]

  - id: adj.grief
    neutral: [{word: severe, with: [damage, effect, impact, consequence, flood, flooding, injury]}]
    unfavorable: [tragic, heartbreaking, heart-wrenching, heartrending, gut-wrenching, harrowing, agonizing,
      {word: devastating, intensity: 1, not_with: [toll]},
      {word: catastrophic, intensity: 1, not_with: [failure, injury, insurance, coverage]}, cataclysmic,
      {word: apocalyptic, with: [$noun.harm, scene, warning, vision, prediction]}, untimely,
      {word: unspeakable, intensity: 3}, unimaginable, unthinkable,
      {word: grievous, with: [error, mistake, blow, loss]}, {word: excruciating, with: [delay, wait]}, sorrowful,
      piteous, wrenching, unbearable, {word: shattering, with: [blow, loss, defeat]},
      {word: helpless, intensity: 1, with: [$noun.person]}, {word: unsuspecting, intensity: 1, rewrite: false}, long-suffering,
      {word: unlucky, intensity: 1, with: [$noun.person]}, {word: frustrated, intensity: 1, with: [$noun.person]},
      {word: weary, intensity: 1, with: [$noun.person]}, {word: hard-hit, intensity: 1, rewrite: false},
      {word: heartbroken, rewrite: false},
      {word: grief-stricken, rewrite: false},
      {word: distraught, rewrite: false}, gut-churning, soul-wrenching, haunting, {word: defenseless, with: [$noun.person]},
      {word: defenceless, with: [$noun.person]}, {word: blameless, with: [$noun.person]},
      {word: traumatic, intensity: 1, with: [$noun.event, ordeal, episode]}, {word: terrified, intensity: 1,
      with: [resident, family, parent, worker, passenger, customer, local, villager, neighbor, onlooker, fan, voter,
      employee, traveler, commuter]}, {word: frightened, intensity: 1, with: [resident, family, parent, worker,
      passenger, customer, local, villager, neighbor, onlooker, fan, voter, employee, traveler, commuter]},
      {word: anguished, intensity: 1, with: [resident, family, parent, worker, passenger, customer, local, villager,
      neighbor, onlooker, fan, voter, employee, traveler, commuter]}, {word: stunned, intensity: 1, with: [resident,
      family, parent, worker, passenger, customer, local, villager, neighbor, onlooker, fan, voter, employee, traveler,
      commuter]}, {word: shaken, intensity: 1, with: [resident, family, parent, worker, passenger, customer, local,
      villager, neighbor, onlooker, fan, voter, employee, traveler, commuter]}, {word: bewildered, intensity: 1,
      with: [resident, family, parent, worker, passenger, customer, local, villager, neighbor, onlooker, fan, voter,
      employee, traveler, commuter]}, {word: exasperated, intensity: 1, with: [resident, family, parent, worker,
      passenger, customer, local, villager, neighbor, onlooker, fan, voter, employee, traveler, commuter]},
      {word: aggrieved, intensity: 1, with: [resident, family, parent, worker, passenger, customer, local, villager,
      neighbor, onlooker, fan, voter, employee, traveler, commuter]}, {word: worried, intensity: 1, with: [resident,
      family, parent, worker, passenger, customer, local, villager, neighbor, onlooker, fan, voter, employee, traveler,
      commuter]}, {word: dismayed, intensity: 1, with: [resident, family, parent, worker, passenger, customer, local,
      villager, neighbor, onlooker, fan, voter, employee, traveler, commuter]}, {word: outraged, intensity: 1,
      with: [resident, family, parent, worker, passenger, customer, local, villager, neighbor, onlooker, fan, voter,
      employee, traveler, commuter]}]

  - id: adj.horror
    unfavorable: [{word: horrific, intensity: 3}, {word: horrifying, intensity: 3}, {word: horrendous, intensity: 3},
      {word: horrible, intensity: 3}, terrible, awful, {word: atrocious, intensity: 3}, {word: ghastly, intensity: 3},
      gruesome, grisly, macabre, {word: hellish, intensity: 3}, horrid, frightful]
    neutral: [{word: poor, instead_of: unfavorable, with: [$adj.showing, result, job, review, reputation]}]
    examples:
      - text: Two people died in the horrific crash.
        neutralize: Two people died in the crash.
        invert: Two people died in the crash.

  - id: adj.savagery
    unfavorable: [{word: brutal, intensity: 1}, {word: savage, intensity: 3}, {word: barbaric, intensity: 3},
      {word: barbarous, intensity: 3}, {word: vicious, not_with: [circle, cycle, spiral]},
      {word: heinous, intensity: 3}, {word: monstrous, intensity: 3}, {word: sadistic, rewrite: false},
      {word: bloodthirsty, intensity: 3}, {word: cold-blooded, not_with: [$noun.nature, animal, reptile]},
      {word: dastardly, intensity: 3}, {word: bloody, with: [attack, war, conflict, crackdown, coup, clash]},
      {word: murderous, rewrite: false}, mindless]
    counterexamples: [The region is caught in a vicious circle.]

  - id: adj.disgust
    unfavorable: [{word: disgusting, intensity: 3}, {word: sickening, intensity: 3}, {word: revolting, intensity: 3},
      {word: repugnant, intensity: 3, not_with: [doctrine, clause]},
      {word: repulsive, intensity: 3, not_with: [force, interaction]}, {word: vile, intensity: 3},
      {word: abhorrent, intensity: 3}, {word: odious, intensity: 3}, {word: loathsome, intensity: 3},
      {word: nauseating, intensity: 3}, {word: abominable, intensity: 3}, {word: grotesque, intensity: 3},
      distasteful, {word: execrable, intensity: 3}, {word: stomach-churning, intensity: 3}]

  - id: adj.danger
    unfavorable: [{word: dangerous, intensity: 1, not_with: [$noun.nature, driving, driver, weapon, goods, offender,
      drug, dog, pathogen, virus, bacterium, disease, $noun.body,
      substance, animal, chemical, play, tackle, condition, surf, level]}, perilous,
      {word: harmful, rewrite: false, intensity: 1}, {word: damaging, rewrite: false, intensity: 1},
      {word: destructive, rewrite: false, intensity: 1}, {word: pernicious, not_with: [anemia, anaemia]}, insidious,
      {word: corrosive, with: [$noun.plan, $adj.saying, effect, influence, politics, culture]}, {word: toxic,
      with: [$adj.saying, culture, politics, legacy, atmosphere, workplace, rhetoric, relationship, debate, $noun.plan,
      $noun.effort]}, {word: poisonous, with: [$adj.saying, atmosphere, politics, legacy, ideology]}, destabilizing,
      {word: disruptive, intensity: 1, not_with: [technology, innovation], rewrite: false}, baleful, malign]

  - id: adj.tension
    unfavorable: [{word: testy, produce: true, fits: [debate, exchange, discussion]},
      {word: tense, with: [$noun.event, exchange, debate, standoff]}, {word: tense, rewrite: false},
      acrimonious, rancorous,
      fractious, bad-tempered, ill-tempered,
      {word: bitter, intensity: 1, with: [$noun.conflict, rivalry, rival, divorce, battle]},
      {word: stormy, with: [meeting, session, debate, relationship, hearing]},
      {word: heated, intensity: 1, with: [$noun.conflict, exchange, meeting, discussion]}, tumultuous, raucous,
      {word: rowdy, rewrite: false}]
    favorable: [{word: animated, with: [debate, discussion, exchange, conversation]}]
