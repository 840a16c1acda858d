# Verbs whose loaded sense is their usual one, so that only the literal objects are listed.
version: 1
pos: verb
scales:
  - id: verb.unveil
    neutral: [announce]
    favorable: [{word: unveil, produce: false}]
    not_with: [$noun.body, statue, sculpture, mural, portrait, painting, plaque, memorial, monument, bust, stone, flag,
      banner, sign, curtain, bride, secret, mystery, truth]
    examples:
      - text: The firm unveiled Orvia Two on Monday.
        neutralize: The firm announced Orvia Two on Monday.
    counterexamples: [The mayor unveiled a plaque.]
  - id: verb.showcase
    neutral: [show, present]
    favorable: [{word: showcase, produce: false}]
  - id: verb.garner
    neutral: [receive]
    favorable: [{word: garner, produce: false}]
  - id: verb.spearhead
    neutral: [lead]
    favorable: [{word: spearhead, produce: false}]
  - id: verb.champion
    neutral: [support]
    favorable: [{word: champion, produce: false}]
  - id: verb.uncover
    not_subject: [$noun.nature, erosion, flood]
    neutral: [find, discover]
    favorable: [{word: unearth, intensity: 1, produce: false}, {word: uncover, intensity: 1, produce: false}]
    not_with: [$noun.body, $noun.object]
  - id: verb.leverage
    neutral: [use]
    favorable: [{word: leverage, produce: false}]
    not_with: [$noun.money, balance, asset, equity, buyout]
  - id: verb.embark
    neutral: [begin, start]
    favorable: [{word: embark on, produce: false}, {word: embark upon, produce: false}]
    not_with: [ship, boat, ferry, vessel, plane, train]
  - id: verb.bolster
    neutral: [strengthen]
    favorable: [{word: bolster, produce: false}]
  - id: verb.slash
    unfavorable: [{word: slash, produce: false}]
    neutral: [cut, reduce]
    not_with: [$noun.body, $noun.person, $noun.object, $noun.artwork, $noun.nature, tire, tyre, seat]
    counterexamples: [Vandals slashed the tires.]
  - id: verb.plague
    unfavorable: [{word: plague, produce: false}, {word: bedevil, produce: false}]
    neutral: [affect]
  - id: verb.grapple
    unfavorable: [{word: grapple with, intensity: 1, produce: false}]
    neutral: [deal with]
    not_with: [$noun.person]
  - id: verb.churn
    unfavorable: [{word: churn out, produce: false}, {word: crank out, produce: false}]
    neutral: [produce]
  - id: verb.craft
    neutral: [create, develop]
    favorable: [{word: craft, intensity: 1, produce: false}]
    not_with: [$noun.object]
