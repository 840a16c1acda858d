# Labels that one side of a political dispute uses and the other rejects. They are always reported, and rewritten only
# with `enable: [political-labels]`. The lean is toward what the label names.
version: 1
optional: political-labels
scales:
  - id: label.immigrant
    pos: noun
    unfavorable: [{word: illegal alien, intensity: 3, produce: false}, illegal immigrant,
      {word: illegal migrant, produce: false}]
    neutral: [unauthorized immigrant]
    favorable: [{word: undocumented immigrant, intensity: 1}, {word: undocumented American, produce: false}]
    reversible: true
    examples:
      - {text: The bill covers illegal aliens., neutralize: same}
    counterexamples: [The bill covers immigrants.]
  - id: label.family-migration
    pos: noun
    unfavorable: [chain migration]
    neutral: [family-based immigration]
    favorable: [{word: family reunification, intensity: 1}]
    reversible: true
  - id: label.immigration-slogan
    pos: noun
    unfavorable: [{word: anchor baby, intensity: 3}, open border, catch and release,
      {word: migrant invasion, intensity: 3}, criminal alien, kids in cages, Muslim ban]
    neutral: []
    favorable: [{word: sanctuary city, intensity: 1}]
  - id: label.estate-tax
    pos: noun
    unfavorable: [death tax]
    neutral: [estate tax]
    reversible: true
    examples:
      - {text: The senator opposes the death tax., neutralize: same}
    counterexamples: [The senator opposes the estate tax.]
  - id: label.tax-cut
    pos: noun
    unfavorable: [tax giveaway, {word: tax scam, intensity: 3, produce: false}]
    neutral: [tax cut]
    favorable: [{word: tax relief, intensity: 1, rewrite: false, produce: false}]
    reversible: true
  - id: label.health-law
    pos: noun
    unfavorable: [{word: socialized medicine, rewrite: false}, {word: government takeover, rewrite: false},
      {word: death panel, intensity: 3, rewrite: false}]
    neutral: []
  - id: label.against-abortion
    pos: adjective
    unfavorable: [anti-choice, {word: forced-birth, intensity: 3, produce: false}]
    neutral: [anti-abortion]
    favorable: [pro-life]
    reversible: true
  - id: label.for-abortion-rights
    pos: adjective
    unfavorable: [pro-abortion]
    neutral: [abortion-rights]
    favorable: [pro-choice]
    reversible: true
  - id: label.abortion-provider
    unfavorable: [abortionist]
    neutral: [abortion provider]
    pos: noun
    produce: false
  - id: label.abortion-clinic
    pos: noun
    unfavorable: [{word: abortion mill, intensity: 3, produce: false}]
    neutral: [abortion clinic]
    reversible: true
  - id: label.fetus
    pos: noun
    neutral: [fetus]
    favorable: [unborn child, unborn baby, preborn child]
    reversible: true
  - id: label.abortion-slogan
    pos: noun
    unfavorable: [partial-birth abortion, abortion on demand, war on women]
    neutral: []
    favorable: [heartbeat bill, reproductive freedom, reproductive justice]
  - id: label.fighter
    pos: noun
    neutral: [fighter, rebel]
    favorable: [{word: freedom fighter, produce: false}, {word: resistance fighter, intensity: 1, produce: false}]
  - id: label.left
    pos: adjective
    unfavorable: [{word: far-left, intensity: 1}, hard-left, ultra-left,
      {word: radical-left, intensity: 3, produce: false}, {word: leftist, intensity: 1},
      {word: loony-left, intensity: 3, produce: false}]
    neutral: [left-wing]
    produce: false
  - id: label.right
    pos: adjective
    unfavorable: [{word: far-right, intensity: 1}, hard-right, ultra-right,
      {word: radical-right, intensity: 3, produce: false}, {word: rightist, intensity: 1},
      {word: ultra-MAGA, intensity: 3, produce: false}]
    neutral: [right-wing]
    produce: false
  - id: label.culture-adjective
    pos: adjective
    unfavorable: [woke, politically correct, anti-American, un-American, anti-family, anti-science, anti-worker,
      anti-business, job-killing, gun-grabbing, reactionary, {word: ultraconservative, intensity: 1},
      {word: ultraliberal, intensity: 1}, {word: neoliberal, intensity: 1}, {word: alt-right, intensity: 1}]
    neutral: []
    favorable: [pro-family, pro-growth, pro-worker, pro-freedom]
  - id: label.left-person
    pos: noun
    unfavorable: [{word: social justice warrior, intensity: 3}, {word: libtard, intensity: 3}, leftie,
      {word: lefty, not_with: [pitcher]}, {word: commie, intensity: 3}, bleeding heart, champagne socialist,
      limousine liberal, tree hugger, gun grabber, {word: feminazi, intensity: 3}, remoaner, globalist, coastal elite,
      liberal elite, radical left]
    neutral: []
  - id: label.right-person
    pos: noun
    unfavorable: [{word: right-winger, intensity: 1}, Trumpist, Trumper, {word: teabagger, intensity: 3},
      {word: gun nut, intensity: 3}, {word: Bible thumper, intensity: 3}, {word: Christofascist, intensity: 3}, neocon,
      RINO, {word: election denier, intensity: 1}, anti-vaxxer, {word: TERF, intensity: 3}, radical right,
      {word: religious right, intensity: 1}]
    neutral: []
  - id: label.culture-noun
    pos: noun
    unfavorable: [cancel culture, wokeness, wokeism, political correctness, identity politics, gender ideology,
      cultural Marxism, {word: gay agenda, intensity: 3}, deep state, nanny state, big government, class warfare,
      {word: welfare queen, intensity: 3}, corporate welfare, trickle-down economics,
      {word: voter suppression, intensity: 1}, {word: mainstream media, intensity: 1}, liberal media, Big Pharma,
      Big Oil, gun lobby, weapon of war]
    neutral: []
    favorable: [traditional value, family value, job creator, {word: school choice, intensity: 1},
      {word: election integrity, intensity: 1}, {word: religious liberty, intensity: 1}]
  - id: label.climate-doubter
    pos: noun
    unfavorable: [climate denier, climate change denier]
    neutral: [climate change doubter]
    favorable: [{word: climate skeptic, intensity: 1}, climate realist]
    reversible: true
  - id: label.climate-activist
    pos: noun
    unfavorable: [climate alarmist, {word: eco-zealot, intensity: 3, produce: false}, eco-warrior]
    neutral: [climate activist]
    produce: false
  - id: label.same-sex-marriage
    pos: noun
    unfavorable: [homosexual marriage]
    neutral: [same-sex marriage]
    favorable: [{word: marriage equality, rewrite: false, produce: false}]
    produce: false
  - id: label.gun-law
    pos: noun
    neutral: [gun control law]
    favorable: [gun safety law, common-sense gun law]
    reversible: true
  - id: label.public-school
    pos: noun
    unfavorable: [government school]
    neutral: [public school]
    reversible: true
  - id: label.affirmative-action
    pos: noun
    unfavorable: [reverse discrimination, racial preference, reverse racism]
    neutral: []
  - id: label.war-euphemism
    pos: noun
    neutral: []
    favorable: [enhanced interrogation, collateral damage, surgical strike, special military operation]
  - id: label.health-law-name
    pos: noun
    unfavorable: [{word: Obamacare, intensity: 1, produce: false}]
    neutral: [the Affordable Care Act]
