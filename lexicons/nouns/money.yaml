# Money, business, people of note and places.
version: 1
pos: noun
produce: false
scales:
  - id: noun.payment
    unfavorable: [{word: handout, not_near: [oppose, against], with: [government, cash, welfare, state, taxpayer, corporate, federal]},
      {word: giveaway, with: [tax, corporate, government, budget]}, {word: sweetener, with: [tax, budget, cash]}]
    neutral: [payment]
    examples:
      - {text: The farms received government handouts., neutralize: The farms received government payments.}
    counterexamples: [The teacher printed a handout.]
  - id: noun.increase
    unfavorable: [{word: hike, produce: true, fits: [tax, price, fare, fee, rent, tuition]}]
    neutral: [increase]
    with: [tax, price, rate, fee, fare, rent, tuition, wage, pay, tariff]
    intensity: 1
    reversible: true
  - id: noun.tax-increase
    unfavorable: [{word: tax grab, intensity: 3}, {word: tax raid, intensity: 3}]
    neutral: [tax increase]
  - id: noun.gain
    unfavorable: [{word: windfall, intensity: 1, not_with: [tax]}, bonanza, {word: jackpot, with: [profit]}]
    neutral: [gain]
  - id: noun.cost
    unfavorable: [{word: price tag, intensity: 1}]
    neutral: [cost]
    with: [million, billion]
  - id: noun.project
    unfavorable: [{word: boondoggle, intensity: 3}, {word: white elephant, intensity: 3},
      {word: vanity project, intensity: 3}, pet project, {word: money pit, intensity: 3}]
    neutral: [project]
    examples:
      - {text: The county approved the boondoggle in May., neutralize: The county approved the project in May.}
  - id: noun.fund
    unfavorable: [{word: slush fund, intensity: 3, rewrite: false}, {word: war chest, intensity: 1},
      {word: piggy bank, with: [personal]}]
    neutral: [fund]
  - id: noun.benefit-perk
    unfavorable: [{word: perk, intensity: 1}, freebie]
    neutral: [benefit]
  - id: noun.generosity
    unfavorable: [{word: largesse, rewrite: false}, largess]
    neutral: [generosity]
    favorable: [munificence]
  - id: noun.company
    unfavorable: [behemoth, juggernaut, leviathan, colossus, goliath, {word: giant, intensity: 1}]
    neutral: [company]
    favorable: [{word: powerhouse, rewrite: false}, titan]
    with: [tech, technology, retail, oil, energy, pharmaceutical, drug, media, banking, software, internet, telecom,
      telecommunications, mining, insurance, auto, e-commerce, corporate, electronics]
  - id: noun.executive
    unfavorable: [{word: fat cat, intensity: 3}, {word: robber baron, intensity: 3}, bigwig, big shot,
      {word: corporate raider, rewrite: false}]
    neutral: [executive]
    rewrite: false
    favorable: [{word: captain of industry, rewrite: false}]
  - id: noun.magnate
    unfavorable: [{word: tycoon, intensity: 1}, {word: mogul, intensity: 1, not_with: [ski]},
      {word: baron, with: [oil, media, press, coal]}]
    neutral: [magnate]
    rewrite: false
  - id: noun.accountant
    unfavorable: [bean counter, number cruncher]
    neutral: [accountant]
  - id: noun.lawyer
    unfavorable: [{word: ambulance chaser, intensity: 3}, {word: shyster, intensity: 3}]
    neutral: [lawyer]
    favorable: [legal eagle]
  - id: noun.scientist
    unfavorable: [boffin, egghead]
    neutral: [scientist]
  - id: noun.expert
    unfavorable: [wonk, {word: know-it-all, intensity: 3, rewrite: false}]
    neutral: [expert]
    favorable: [{word: guru, not_with: [sikh, hindu, spiritual, yoga], rewrite: false}, maven, whiz,
      {word: wizard, with: [tech, financial, computer]}, {word: virtuoso, intensity: 1, rewrite: false}]
  - id: noun.figure
    neutral: [figure]
    favorable: [luminary, {word: icon, with: [cultural, fashion, pop, music, style, national, rock]},
      {word: legend, rewrite: false, with: [music, rock, sports, football, soccer, basketball, jazz, living, hollywood]}, doyen,
      doyenne, {word: leading light, rewrite: false}, {word: titan, with: [industry, literary]}]
  - id: noun.innovator
    neutral: [innovator]
    favorable: [trailblazer, visionary, trendsetter]
    rewrite: false
  - id: noun.newcomer
    unfavorable: [upstart, interloper, parvenu, arriviste, {word: neophyte, intensity: 1}]
    neutral: [newcomer]
    favorable: [rising star, wunderkind]
    rewrite: false
  - id: noun.veteran
    unfavorable: [old-timer, {word: has-been, intensity: 3, with: [a, an, political]}, {word: dinosaur, with: [political]}]
    neutral: [veteran]
    favorable: [{word: old hand, intensity: 1}]
    rewrite: false
  - id: noun.worker
    unfavorable: [drudge, {word: wage slave, intensity: 3}, {word: cog, with: [corporate]}]
    neutral: [worker]
    rewrite: false
  - id: noun.center
    unfavorable: [hotbed]
    neutral: [center]
    favorable: [{word: mecca, with: [shopping, tourist, cultural, surfing]}, {word: epicenter, with: [cultural]},
      {word: hub, intensity: 1, with: [cultural, innovation, tech]}]
  - id: noun.building
    unfavorable: [{word: monstrosity, intensity: 3}, eyesore, {word: carbuncle, with: [architectural]}]
    neutral: [structure]
    favorable: [{word: edifice, intensity: 1}]
  - id: noun.home
    unfavorable: [{word: hovel, intensity: 3}, McMansion]
    neutral: [home]
  - id: noun.town
    unfavorable: [{word: backwater, not_with: [river]}]
    neutral: [remote place]
    rewrite: false
  - id: noun.collection
    unfavorable: [{word: hoard, intensity: 1, rewrite: false}, {word: stash, intensity: 1, rewrite: false}]
    neutral: [collection]
    favorable: [treasure trove, {word: trove, intensity: 1}, cornucopia]
  - id: noun.range
    neutral: [range]
    favorable: [plethora, smorgasbord, panoply]
  - id: noun.device
    unfavorable: [contraption, gizmo]
    neutral: [device]
  - id: noun.copy
    unfavorable: [knockoff, knock-off, rehash, {word: retread, not_with: [tire]}]
    neutral: [copy]
    rewrite: false
