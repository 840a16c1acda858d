# Labels that one side of a political dispute uses and the other rejects. They are always reported, and rewritten only
# with `enable: [political-labels]`. The lean is toward what the label names.
version: 1
optional: political-labels
scales:
  - id: label.immigrant
    unfavorable: [{word: illegal alien, intensity: 3}, illegal immigrant, illegal migrant]
    neutral: [unauthorized immigrant]
    favorable: [{word: undocumented immigrant, intensity: 1}, undocumented American]
    pos: noun
    produce: false
    examples:
      - {text: The bill covers illegal aliens., neutralize: same}
    counterexamples: [The bill covers immigrants.]
  - id: label.family-migration
    unfavorable: [chain migration]
    neutral: [family-based immigration]
    favorable: [{word: family reunification, intensity: 1}]
    pos: noun
    produce: false
  - id: label.immigration-slogan
    unfavorable: [{word: anchor baby, intensity: 3}, open border, catch and release,
      {word: migrant invasion, intensity: 3}, criminal alien, kids in cages, Muslim ban]
    neutral: []
    favorable: [{word: sanctuary city, intensity: 1}]
    pos: noun
    produce: false
  - id: label.estate-tax
    unfavorable: [death tax]
    neutral: [estate tax]
    pos: noun
    produce: false
    examples:
      - {text: The senator opposes the death tax., neutralize: same}
    counterexamples: [The senator opposes the estate tax.]
  - id: label.tax-cut
    unfavorable: [tax giveaway, {word: tax scam, intensity: 3}]
    neutral: [tax cut]
    favorable: [{word: tax relief, intensity: 1, rewrite: false}]
    pos: noun
    produce: false
  - id: label.health-law
    unfavorable: [{word: Obamacare, intensity: 1, rewrite: false}, {word: socialized medicine, rewrite: false},
      {word: government takeover, rewrite: false}, {word: death panel, intensity: 3, rewrite: false}]
    neutral: []
    pos: noun
    produce: false
  - id: label.against-abortion
    unfavorable: [anti-choice, {word: forced-birth, intensity: 3}]
    neutral: [anti-abortion]
    favorable: [pro-life]
    pos: adjective
    produce: false
  - id: label.for-abortion-rights
    unfavorable: [pro-abortion]
    neutral: [abortion-rights]
    favorable: [pro-choice]
    pos: adjective
    produce: false
  - id: label.abortion-provider
    unfavorable: [abortionist]
    neutral: [abortion provider]
    pos: noun
    produce: false
  - id: label.abortion-clinic
    unfavorable: [{word: abortion mill, intensity: 3}]
    neutral: [abortion clinic]
    pos: noun
    produce: false
  - id: label.fetus
    neutral: [fetus]
    favorable: [unborn child, unborn baby, preborn child]
    pos: noun
    produce: false
  - id: label.abortion-slogan
    unfavorable: [partial-birth abortion, abortion on demand, war on women]
    neutral: []
    favorable: [heartbeat bill, reproductive freedom, reproductive justice]
    pos: noun
    produce: false
  - id: label.fighter
    neutral: [fighter, rebel]
    favorable: [freedom fighter, {word: resistance fighter, intensity: 1}]
    pos: noun
    produce: false
  - id: label.left
    unfavorable: [{word: far-left, intensity: 1}, hard-left, ultra-left, {word: radical-left, intensity: 3},
      {word: leftist, intensity: 1}, {word: loony-left, intensity: 3}]
    neutral: [left-wing]
    pos: adjective
    produce: false
  - id: label.right
    unfavorable: [{word: far-right, intensity: 1}, hard-right, ultra-right, {word: radical-right, intensity: 3},
      {word: rightist, intensity: 1}, {word: ultra-MAGA, intensity: 3}]
    neutral: [right-wing]
    pos: adjective
    produce: false
  - id: label.culture-adjective
    unfavorable: [woke, politically correct, anti-American, un-American, anti-family, anti-science, anti-worker,
      anti-business, job-killing, gun-grabbing, reactionary, {word: ultraconservative, intensity: 1},
      {word: ultraliberal, intensity: 1}, {word: neoliberal, intensity: 1}, {word: alt-right, intensity: 1}]
    neutral: []
    favorable: [pro-family, pro-growth, pro-worker, pro-freedom]
    pos: adjective
    produce: false
  - id: label.left-person
    unfavorable: [{word: social justice warrior, intensity: 3}, {word: libtard, intensity: 3}, leftie,
      {word: lefty, not_with: [pitcher]}, {word: commie, intensity: 3}, bleeding heart, champagne socialist,
      limousine liberal, tree hugger, gun grabber, {word: feminazi, intensity: 3}, remoaner, globalist, coastal elite,
      liberal elite, radical left]
    neutral: []
    pos: noun
    produce: false
  - id: label.right-person
    unfavorable: [{word: right-winger, intensity: 1}, Trumpist, Trumper, {word: teabagger, intensity: 3},
      {word: gun nut, intensity: 3}, {word: Bible thumper, intensity: 3}, {word: Christofascist, intensity: 3}, neocon,
      RINO, {word: election denier, intensity: 1}, anti-vaxxer, {word: TERF, intensity: 3}, radical right,
      {word: religious right, intensity: 1}]
    neutral: []
    pos: noun
    produce: false
  - id: label.culture-noun
    unfavorable: [cancel culture, wokeness, wokeism, political correctness, identity politics, gender ideology,
      cultural Marxism, {word: gay agenda, intensity: 3}, deep state, nanny state, big government, class warfare,
      {word: welfare queen, intensity: 3}, corporate welfare, trickle-down economics,
      {word: voter suppression, intensity: 1}, {word: mainstream media, intensity: 1}, liberal media, Big Pharma,
      Big Oil, gun lobby, weapon of war]
    neutral: []
    favorable: [traditional value, family value, job creator, {word: school choice, intensity: 1},
      {word: election integrity, intensity: 1}, {word: religious liberty, intensity: 1}]
    pos: noun
    produce: false
  - id: label.climate-doubter
    unfavorable: [climate denier, climate change denier]
    neutral: [climate change doubter]
    favorable: [{word: climate skeptic, intensity: 1}, climate realist]
    pos: noun
    produce: false
  - id: label.climate-activist
    unfavorable: [climate alarmist, {word: eco-zealot, intensity: 3}, eco-warrior]
    neutral: [climate activist]
    pos: noun
    produce: false
  - id: label.same-sex-marriage
    unfavorable: [homosexual marriage]
    neutral: [same-sex marriage]
    favorable: [{word: marriage equality, rewrite: false}]
    pos: noun
    produce: false
  - id: label.gun-law
    neutral: [gun control law]
    favorable: [gun safety law, common-sense gun law]
    pos: noun
    produce: false
  - id: label.public-school
    unfavorable: [government school]
    neutral: [public school]
    pos: noun
    produce: false
  - id: label.affirmative-action
    unfavorable: [reverse discrimination, racial preference, reverse racism]
    neutral: []
    pos: noun
    produce: false
  - id: label.war-euphemism
    neutral: []
    favorable: [enhanced interrogation, collateral damage, surgical strike, special military operation]
    pos: noun
    produce: false
