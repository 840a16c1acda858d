# Verbs whose loaded sense is their usual one, so that only the literal objects are listed.
version: 1
pos: verb
produce: false
scales:
  - id: verb.unveil
    neutral: [announce]
    favorable: [unveil]
    not_with: [$noun.body, statue, sculpture, mural, portrait, painting, plaque, memorial, monument, bust, stone, flag,
      banner, sign, curtain, bride, secret, mystery, truth, report, study, survey, book, vehicle, car, aircraft, jet, model]
    not_near: [ceremony, prototype, show, exhibition, statue, bust, monument]
    examples:
      - {text: The firm unveiled Orvia Two on Monday., neutralize: The firm announced Orvia Two on Monday.}
    counterexamples: [The mayor unveiled a plaque.]
  - id: verb.showcase
    neutral: [present, show]
    favorable: [showcase]
  - id: verb.garner
    neutral: [receive]
    favorable: [garner]
    not_with: [backlash, protest, outrage, controversy, petition]
  - id: verb.spearhead
    neutral: [lead]
    favorable: [spearhead]
  - id: verb.champion
    neutral: [support]
    favorable: [champion]
  - id: verb.uncover
    neutral: [find, discover]
    favorable: [{word: unearth, intensity: 1}, {word: uncover, intensity: 1}]
    not_subject: [$noun.nature, erosion, flood]
    not_with: [$noun.body, $noun.object]
  - id: verb.leverage
    neutral: [use]
    favorable: [leverage]
    not_with: [$noun.money, balance, asset, equity, buyout]
  - id: verb.embark
    neutral: [begin, start]
    favorable: [embark on, embark upon]
    not_with: [ship, boat, ferry, vessel, plane, train]
  - id: verb.bolster
    neutral: [{word: strengthen, reversible: true}]
    favorable: [{word: bolster, produce: true, fits: [security, economy, defense, defence, tie, protection]}]
    with: [$noun.plan, $noun.effort, $noun.reputation, $noun.organization, security, economy, defense, defence, tie, protection,
      case, argument, claim, support, confidence, system, alliance, partnership, capability, infrastructure, sector, industry]
  - id: verb.slash
    unfavorable: [slash]
    neutral: [cut, reduce]
    not_with: [$noun.body, $noun.person, $noun.object, $noun.artwork, $noun.nature, tire, tyre, seat]
    counterexamples: [Vandals slashed the tires.]
  - id: verb.plague
    unfavorable: [plague, bedevil]
    neutral: [affect]
    not_near: [with, $harm.casualties, attack, terror]
  - id: verb.grapple
    unfavorable: [{word: grapple with, intensity: 1}]
    neutral: [deal with]
    not_with: [$noun.person]
  - id: verb.churn
    unfavorable: [churn out, crank out]
    neutral: [produce]
  - id: verb.craft
    neutral: [create, develop]
    favorable: [{word: craft, intensity: 1}]
    not_with: [$noun.object]
    frames: [object]
    with: [$noun.plan, $noun.statement, $noun.document, $noun.product]
