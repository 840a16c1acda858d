# Promotional words and their unkind counterparts.
version: 1
pos: adjective
scales:
  - id: adj.fame
    # "Notorious" hints at misdeeds, so it is never written.
    unfavorable: [{word: overexposed, fits: [$adj.actor, $noun.place, $noun.artwork, $noun.product, $noun.event]},
      {word: notorious, produce: false}, {word: infamous, produce: false}]
    favorable: [{word: famous, fits: [$adj.actor, $noun.place, $noun.artwork, $noun.product]},
      {word: famed, produce: false}, {word: renowned, produce: false}, {word: world-famous, produce: false},
      {word: world-renowned, produce: false}, {word: celebrated, produce: false}, {word: fabled, produce: false},
      {word: storied, produce: false}, {word: internationally renowned, produce: false},
      {word: well-known, intensity: 1, produce: false}, {word: noted, produce: false, with: [$noun.person]}]
    examples:
      - text: The famous chef opened a bakery.
        neutralize: The chef opened a bakery.
        invert: The overexposed chef opened a bakery.

  - id: adj.legend
    fits: [$adj.actor, $noun.artwork, $noun.product, $noun.place]
    unfavorable: [{word: overrated, with: [$adj.actor]}, overpraised]
    favorable: [{word: legendary, intensity: 3, not_with: [creature, king, figure, beast, monster]}, iconic,
      illustrious, {word: immortal, with: [line, word, classic, work]}, larger-than-life, inimitable, all-time great,
      epoch-defining, era-defining]

  - id: adj.prestige
    fits: [$noun.organization, $noun.event, $noun.place, award, prize, club, school]
    unfavorable: [elitist, snobbish, snooty, {word: stuffy, not_with: [nose, room, air]}, self-important, highfalutin]
    favorable: [prestigious, {word: august, with: [body, institution, company, journal, chamber]}, venerable,
      hallowed, coveted, sought-after, {word: blue-chip, intensity: 1},
      {word: elite, intensity: 1, with: [school, university, institution, college, club]},
      {word: exclusive, intensity: 1, with: [club, resort, neighborhood, school, enclave]}]

  - id: adj.esteem
    favorable: [respected, esteemed, {word: distinguished, not_with: [professor, service, fellow]},
      {word: eminent, not_with: [domain]}, preeminent, pre-eminent, revered, admired, highly regarded, well-regarded,
      well-respected, highly respected, widely respected, reputable, venerated, authoritative,
      {word: credible, intensity: 1, with: [expert, voice, leader]},
      {word: decorated, intensity: 1, with: [athlete, career]}, {word: acknowledged, with: [expert, leader, authority]},
      {word: recognized, intensity: 1, with: [expert, leader, authority]}, world-recognized,
      {word: honored, with: [guest, tradition]},
      {word: top, intensity: 1, with: [expert, scientist, researcher, talent]}]
    counterexamples: [The county took the land by eminent domain.]

  - id: adj.acclaim
    fits: [$noun.artwork, $noun.product, $noun.plan, $adj.saying]
    unfavorable: [{word: much-maligned, produce: false}, {word: maligned, produce: false},
      {word: much-criticized, produce: false}, {word: widely criticized, rewrite: false, produce: false},
      {word: much-derided, produce: false}, {word: widely panned, rewrite: false, produce: false},
      {word: poorly received, rewrite: false, produce: false}, {word: ill-received, rewrite: false, produce: false}]
    favorable: [acclaimed, critically acclaimed, award-winning, prize-winning, prizewinning, well-received, lauded,
      much-praised, widely praised, highly acclaimed, highly rated]
    examples:
      - text: The award-winning studio hired ten animators.
        neutralize: The studio hired ten animators.

  - id: adj.affection
    unfavorable: [{word: unloved, produce: false}, {word: hated, rewrite: false, produce: false},
      {word: reviled, produce: false}, {word: despised, produce: false}, {word: loathed, produce: false},
      {word: detested, produce: false}, {word: unpopular, rewrite: false, intensity: 1, produce: false}]
    favorable: [beloved, much-loved, well-loved, cherished, treasured, adored, well-liked, valued, prized,
      {word: popular, intensity: 1, rewrite: false, produce: false, not_with: [vote, culture, music, front, uprising,
      opinion, science]}]

  - id: adj.rank
    fits: [$noun.organization, $noun.product, $noun.place, $noun.event]
    unfavorable: [unexciting, {word: also-ran, produce: false}, {word: low-rent, produce: false},
      {word: two-bit, produce: false}, {word: tin-pot, produce: false}, {word: tinpot, produce: false}]
    favorable: [world-class, first-rate, top-notch, top-class, best-in-class, world-beating, world-leading,
      industry-leading, top-quality, high-caliber]

  - id: adj.standing
    favorable: [{word: leading, intensity: 1, with: [$noun.person, $noun.organization, expert, authority, provider]},
      {word: prominent, intensity: 1, with: [$noun.person, $noun.organization]}, {word: influential, intensity: 1},
      foremost, {word: premier, with: [institution, destination, event, venue, provider, university]}, high-flying,
      star-studded, {word: towering, with: [figure, achievement, intellect, talent]}, powerhouse, standout, superstar]

  - id: adj.anticipation
    favorable: [long-awaited, much-anticipated, highly anticipated, eagerly awaited, eagerly anticipated,
      hotly anticipated, much-awaited, keenly awaited, long-sought, must-see, must-have, must-read, unmissable]

  - id: adj.heritage
    fits: [tradition, heritage, history, legacy, custom, practice]
    unfavorable: [antiquated, outmoded, hidebound, {word: checkered, with: [history, past, career, record, tenure]},
      {word: archaic, not_with: [human, period, word]}, anachronistic]
    favorable: [{word: proud, with: [heritage, history, tradition, record, legacy, moment, achievement, nation,
        community, city]},
      time-honored, {word: rich, intensity: 1, with: [history, heritage, tradition, legacy, culture]}, timeless,
      {word: enduring, intensity: 1}, time-tested, tried-and-true]
    counterexamples: [The rich donor paid for the roof.]

  - id: adj.disgrace
    unfavorable: [{word: disgraced, rewrite: false, produce: false},
      {word: discredited, rewrite: false},
      {word: tainted, with: [legacy, reputation, election, victory, record]},
      {word: tarnished, not_with: [silver, metal, brass]}, scandal-plagued, scandal-ridden, scandal-hit,
      scandal-tainted, disreputable, unsavory, seedy]

  - id: adj.pretension
    unfavorable: [{word: so-called, intensity: 1, rewrite: false, produce: false},
      {word: self-styled, rewrite: false, produce: false}, {word: self-proclaimed, rewrite: false, produce: false},
      {word: self-appointed, rewrite: false, produce: false}, {word: self-anointed, rewrite: false, produce: false},
      {word: wannabe, rewrite: false, produce: false}, {word: soi-disant, rewrite: false, produce: false}]

  - id: adj.controversy
    favorable: [much-discussed]
    unfavorable: [{word: controversial, intensity: 1}, {word: contentious, intensity: 1}, divisive,
      {word: polarizing, not_with: [filter, lens]}, provocative,
      {word: inflammatory, not_with: [$noun.body, disease, response, condition, marker, drug, bowel, cell]},
      {word: incendiary, with: [$adj.saying, rhetoric, language]}, eyebrow-raising, {word: hot-button, intensity: 1},
      {word: thorny, with: [issue, question, problem, subject, topic]}, vexed, fraught,
      {word: hotly contested, intensity: 1}, {word: hotly debated, intensity: 1}, {word: much-debated, intensity: 1}]
