# Coloured verbs for motion, force and contests.
version: 1
pos: verb
produce: false
scales:
  - id: verb.collide
    unfavorable: [plow into, plough into, smash into, slam into, barrel into, careen into, {word: ram into, rewrite: false},
      cannon into]
    neutral: [hit, strike]
    not_subject: [$noun.organization, investor, fund]
    not_with: [$noun.plan, $noun.money, $noun.document, work, debate, meal, food]
    examples:
      - {text: A truck has plowed into a wall., neutralize: A truck has hit a wall.}
  - id: verb.hit-place
    unfavorable: [batter, pummel, pound, lash, slam, hammer, wallop, {word: buffet, intensity: 1}]
    neutral: [hit]
    subject: [storm, hurricane, typhoon, cyclone, rain, wind, blizzard, tornado, flood, wave, earthquake, quake,
      weather, gale]
    examples:
      - {text: The storm battered the coast., neutralize: The storm hit the coast.}
  - id: verb.spread-through
    unfavorable: [rip through, tear through, rage through, roar through]
    neutral: [spread through]
    subject: [fire, blaze, flame, wildfire, virus, disease, outbreak]
  - id: verb.disrupt
    unfavorable: [paralyze, snarl, wreak havoc on, play havoc with]
    neutral: [disrupt]
    with: [traffic, travel, transport, transportation, service, city, network, schedule, flight, operation, commute]
    examples:
      - {text: The strike snarled traffic., neutralize: The strike disrupted traffic.}
  - id: verb.convey
    unfavorable: [cart off, cart away, haul off, haul away, whisk away, whisk off, bundle off]
    neutral: [take]
    with: [$noun.person]
    frames: [object+to, object+by]
  - id: verb.relocate
    unfavorable: [shunt, herd, {word: uproot, intensity: 1}]
    neutral: [move, relocate]
    with: [$noun.person]
    frames: [object+to, object+into]
    examples:
      - {text: The agency shunted the tenants to a hostel., neutralize: The agency moved the tenants to a hostel.}
  - id: verb.drive
    unfavorable: [barrel, hurtle, careen]
    neutral: [move]
    subject: [car, truck, van, bus, lorry, vehicle, storm, hurricane]
    frames: ["prep:toward", "prep:towards", "prep:down", "prep:along"]
  - id: verb.kill
    unfavorable: [slaughter, {word: butcher, not_with: [elk, deer, pig, hog, cow, cattle, meat, animal, carcass]},
      massacre, {word: slay, intensity: 1}]
    neutral: [kill]
    with: [$noun.person]
    counterexamples: [The farmer slaughtered the pigs.]
  - id: verb.beat
    neutral: [beat, defeat]
    favorable: [thump, hammer, {word: overpower, intensity: 1}, outclass, {word: dispatch, intensity: 1}, steamroll,
      blow away, brush aside, {word: humble, intensity: 1}, {word: outplay, intensity: 1}, cruise past,
      {word: ease past, intensity: 1}, power past, storm past, breeze past]
    with: [team, side, rival, opponent, champion, host, visitor, challenger, incumbent]
    subject: [$heads.actor]
    not_near: [$scene.violence]
    examples:
      - {text: The visitors thumped the champions., neutralize: The visitors beat the champions.}
  - id: verb.exit-contest
    unfavorable: [crash out of, tumble out of, {word: limp out of, intensity: 1}]
    neutral: [go out of]
    with: [tournament, cup, competition, championship, playoff, race]
