# Promotional words and their unkind counterparts.
version: 1
pos: adjective
produce: false
scales:
  - id: adj.fame
    unfavorable: [overexposed, notorious, infamous]
    favorable: [famous, famed, renowned, world-famous, world-renowned, celebrated, fabled, storied,
      internationally renowned, {word: well-known, intensity: 1}, {word: noted, with: [$noun.person]},
      widely celebrated, far-famed, much-celebrated, household-name]
    examples:
      - text: The famous chef opened a bakery.
        neutralize: The chef opened a bakery.
        invert: The chef opened a bakery.

  - id: adj.legend
    unfavorable: [{word: overrated, with: [$adj.actor]}, overpraised]
    favorable: [{word: legendary, intensity: 3, not_with: [creature, king, figure, beast, monster]}, iconic,
      illustrious, {word: immortal, with: [line, word, classic, work]}, larger-than-life, inimitable, all-time great,
      epoch-defining, era-defining]

  - id: adj.prestige
    unfavorable: [{word: elitist, produce: true, fits: [school, university, college, club, institution]}, snobbish,
      snooty, {word: stuffy, not_with: [nose, room, air]}, self-important, highfalutin]
    favorable: [{word: prestigious, produce: true, fits: [school, university, college, club, institution]},
      {word: august, with: [body, institution, company, journal, chamber]}, venerable, hallowed, coveted, sought-after,
      {word: blue-chip, intensity: 1},
      {word: elite, intensity: 1, with: [school, university, institution, college, club]},
      {word: exclusive, intensity: 1, with: [club, resort, neighborhood, school, enclave]}]

  - id: adj.esteem
    favorable: [respected, esteemed, {word: distinguished, not_with: [professor, service, fellow]},
      {word: eminent, not_with: [domain]}, {word: preeminent, rewrite: false},
      {word: pre-eminent, rewrite: false}, revered, admired, highly regarded, well-regarded,
      well-respected, highly respected, widely respected, reputable, venerated, authoritative, {word: credible,
      intensity: 1, with: [expert, voice, leader, $noun.plan, $noun.effort, $noun.action, $noun.result]},
      {word: decorated, intensity: 1, with: [athlete, career]}, {word: acknowledged, with: [expert, leader, authority]},
      {word: recognized, intensity: 1, with: [expert, leader, authority]}, world-recognized,
      {word: honored, with: [guest, tradition]},
      {word: top, intensity: 1, with: [expert, scientist, researcher, talent], rewrite: false}, highly esteemed, widely admired,
      much-admired, much-respected, {word: internationally recognized, rewrite: false}, internationally respected,
      globally recognized,
      globally renowned, widely acclaimed, internationally acclaimed, highly valued, long-respected]
    counterexamples: [The county took the land by eminent domain.]

  - id: adj.acclaim
    unfavorable: [much-maligned, maligned, much-criticized, {word: widely criticized, rewrite: false}, much-derided,
      {word: widely panned, rewrite: false}, {word: poorly received, rewrite: false},
      {word: ill-received, rewrite: false}]
    favorable: [acclaimed, critically acclaimed, {word: award-winning, rewrite: false},
      {word: prize-winning, rewrite: false}, {word: prizewinning, rewrite: false},
      {word: well-received, rewrite: false}, lauded,
      much-praised, widely praised, highly acclaimed, highly rated]
    examples:
      - {text: The acclaimed studio hired ten animators., neutralize: The studio hired ten animators.}

  - id: adj.affection
    unfavorable: [unloved, {word: hated, rewrite: false}, reviled, despised, loathed, detested,
      {word: unpopular, rewrite: false, intensity: 1}]
    favorable: [beloved, much-loved, well-loved, cherished, treasured, adored, well-liked, valued, prized,
      {word: popular, intensity: 1, rewrite: false, not_with: [vote, culture, music, front, uprising, opinion, science,
      belief]}]

  - id: adj.rank
    unfavorable: [unexciting, also-ran, low-rent, two-bit, tin-pot, tinpot]
    favorable: [world-class, first-rate, top-notch, top-class, best-in-class, world-beating, world-leading,
      industry-leading, top-quality, high-caliber]

  - id: adj.standing
    favorable: [{word: leading, intensity: 1, with: [$noun.person, $noun.organization, expert, authority, provider]},
      {word: prominent, intensity: 1, with: [$noun.person, $noun.organization]}, {word: influential, intensity: 1},
      {word: foremost, rewrite: false}, {word: premier, with: [institution, destination, event, venue, provider, university]}, high-flying,
      star-studded, {word: towering, with: [figure, achievement, intellect, talent]}, powerhouse, standout, superstar]

  - id: adj.anticipation
    favorable: [{word: long-awaited, intensity: 1}, much-anticipated, highly anticipated, eagerly awaited,
      eagerly anticipated, hotly anticipated, much-awaited, keenly awaited, {word: long-sought, intensity: 1}, must-see,
      must-have, must-read, unmissable]

  - id: adj.heritage
    unfavorable: [{word: antiquated, produce: true, fits: [tradition, custom, practice]}, outmoded, hidebound,
      {word: checkered, with: [history, past, career, record, tenure]},
      {word: archaic, not_with: [human, period, word]}, anachronistic]
    favorable: [{word: time-honored, produce: true, fits: [tradition, custom, practice]}, {word: proud, with: [heritage,
      history, tradition, record, legacy, moment, achievement, nation, community, city, $noun.plan, $noun.effort,
      $noun.action, $noun.result]}, {word: rich, intensity: 1, with: [history, heritage, tradition, legacy, culture]},
      timeless, {word: enduring, intensity: 1}, time-tested, tried-and-true]
    counterexamples: [The rich donor paid for the roof.]

  - id: adj.disgrace
    unfavorable: [{word: disgraced, rewrite: false}, {word: discredited, rewrite: false},
      {word: tainted, with: [legacy, reputation, election, victory, record]},
      {word: tarnished, not_with: [silver, metal, brass]}, scandal-plagued, scandal-ridden, scandal-hit,
      scandal-tainted, disreputable, unsavory, seedy]

  - id: adj.pretension
    unfavorable: [{word: so-called, with: ["\"", expert, leader, scientist, journalist, judge]},
      {word: self-styled, rewrite: false}, {word: self-proclaimed, rewrite: false},
      {word: self-appointed, rewrite: false}, {word: self-anointed, rewrite: false}, {word: wannabe, rewrite: false},
      {word: soi-disant, rewrite: false}, {word: so-called, intensity: 1, rewrite: false}]
    examples:
      - {text: The panel heard two so-called experts., neutralize: The panel heard two experts.}
      - text: The town passed the so-called "quiet hours" rule.
        neutralize: The town passed the "quiet hours" rule.
    counterexamples: [He blamed the so-called shadow council.]

  - id: adj.controversy
    unfavorable: [{word: controversial, intensity: 1}, {word: contentious, intensity: 1}, divisive,
      {word: polarizing, not_with: [filter, lens]}, provocative,
      {word: inflammatory, rewrite: false, not_with: [$noun.body, disease, response, condition, marker, drug, bowel, cell]},
      {word: incendiary, with: [$adj.saying, rhetoric, language]}, eyebrow-raising, {word: hot-button, intensity: 1},
      {word: thorny, with: [issue, question, problem, subject, topic]}, vexed, fraught,
      {word: hotly contested, intensity: 1}, {word: hotly debated, intensity: 1}, {word: much-debated, intensity: 1},
      much-disputed, much-questioned, controversy-ridden, politically charged, highly charged,
      {word: explosive, with: [$adj.saying, issue, allegation, topic]},
      {word: charged, with: [$adj.saying, issue, allegation, topic]},
      {word: loaded, with: [$adj.saying, issue, allegation, topic]}]
    favorable: [{word: much-discussed, produce: true, fits: [$fit.plan, $fit.decision]}]
