# Verbs of partisan and opinion writing. None has a safe plain counterpart, so they are only reported.
version: 1
pos: verb
scales:
  - id: verb.defame
    unfavorable: [vilify, demonize, {word: smear, not_with: [$noun.object, $noun.body, $noun.place]}, malign,
      denigrate, {word: disparage, intensity: 1}, belittle, {word: besmirch, with: [$heads.actor]},
      {word: defame, intensity: 1}, slander, scapegoat, stigmatize, dehumanize, demean, badmouth, caricature,
      {word: slur, with: [$heads.actor]}, {word: taunt, intensity: 1}, troll, {word: shame, intensity: 1},
      {word: humiliate, intensity: 1}, {word: insult, intensity: 1}]
    neutral: []
    produce: false
    examples:
      - {text: The column vilified the teachers., neutralize: same}
    counterexamples: [The child smeared the paint.]
  - id: verb.agitate
    unfavorable: [stoke, foment, {word: incite, intensity: 1}, inflame, {word: instigate, intensity: 1},
      {word: sow, with: [division, discord, chaos, doubt, confusion, fear, distrust, hatred]}, embolden, radicalize,
      {word: polarize, intensity: 1}, politicize, weaponize, sensationalize, egg on, {word: race-bait, intensity: 3}]
    neutral: []
    produce: false
    not_with: [fire, furnace, stove, $noun.body]
    examples:
      - {text: The party weaponized the audit., neutralize: same}
    counterexamples: [The cook stoked the fire.]
  - id: verb.deceive
    unfavorable: [dupe, hoodwink, bamboozle, con, gaslight, {word: brainwash, intensity: 3}, indoctrinate,
      {word: mislead, intensity: 1}, {word: deceive, intensity: 1}, {word: distort, intensity: 1},
      {word: twist, with: [word, fact, truth]},
      {word: fabricate, intensity: 1, with: [$noun.statement, evidence, story]}, cherry-pick,
      {word: whitewash, not_with: [$noun.place, wall]}, sugarcoat, gloss over, paper over,
      {word: cover up, intensity: 1, not_with: [$noun.body]}, {word: downplay, intensity: 1},
      {word: play down, intensity: 1}, {word: exaggerate, intensity: 1}, overhype, {word: misrepresent, intensity: 1},
      obfuscate, {word: manipulate, intensity: 1, with: [$heads.actor, election, public, opinion]},
      {word: rig, with: [election, system, vote, game]}, fudge, doctor, greenwash, feign]
    neutral: []
    produce: false
  - id: verb.exploit
    unfavorable: [fleece, bilk, {word: gouge, with: [$heads.actor, price]}, swindle, shortchange, plunder, pillage,
      {word: loot, intensity: 1}, {word: milk, with: [$heads.actor, system]}, {word: prey on, with: [$heads.actor]},
      leech off, sponge off, mooch off, {word: siphon, intensity: 1}, siphon off,
      {word: hijack, with: [$noun.plan, $noun.effort, party, debate, movement, process, agenda]}, co-opt,
      {word: commandeer, intensity: 1}, {word: sell out, with: [$noun.person, country, principle]},
      {word: betray, intensity: 1},
      {word: exploit, intensity: 1, with: [$heads.actor, fear, tragedy, crisis, loophole]}]
    neutral: []
    produce: false
  - id: verb.oppress
    unfavorable: [{word: muzzle, not_with: [$noun.nature]},
      {word: silence, intensity: 1, with: [$heads.actor, dissent, voice]}, {word: gag, with: [press, critic]}, bully,
      {word: intimidate, intensity: 1}, terrorize, {word: persecute, intensity: 1}, subjugate, tyrannize,
      {word: marginalize, intensity: 1}, {word: disenfranchise, intensity: 1}, ostracize, {word: censor, intensity: 1},
      squelch, {word: quash, intensity: 1, with: [dissent, protest]},
      {word: crush, with: [dissent, protest, opposition, rebellion]}, victimize, brutalize]
    neutral: []
    produce: false
  - id: verb.ruin
    unfavorable: [{word: undermine, intensity: 1}, {word: sabotage, intensity: 1}, subvert,
      {word: wreck, with: [economy, country, plan, career, life, system]}, {word: ruin, intensity: 1}, decimate,
      {word: derail, intensity: 1, not_with: [train, $noun.object]},
      {word: dismantle, intensity: 1, with: [$noun.plan, system, democracy, protection]},
      {word: poison, with: [debate, politics, mind, atmosphere, relation]}, corrupt, pervert, debase, cheapen,
      {word: desecrate, intensity: 1}, {word: jeopardize, intensity: 1}, imperil, doom, eviscerate, obliterate,
      annihilate, {word: devastate, intensity: 1}, {word: ravage, intensity: 1},
      {word: infest, not_subject: [$noun.nature]}, {word: overrun, intensity: 1},
      {word: bulldoze, not_with: [$noun.place, $noun.object]}, {word: mar, intensity: 1}]
    neutral: []
    produce: false
  - id: verb.spout
    unfavorable: [{word: spew, not_with: [ash, lava, smoke, gas, oil, water, sewage]},
      {word: spout, not_with: [water]}, peddle, glorify, glamorize, romanticize, fetishize, idolize, deify, trivialize,
      {word: normalize, intensity: 1, with: [violence, racism, hate, extremism, behavior]}, perpetuate,
      {word: espouse, intensity: 1}, masquerade as, {word: pose as, intensity: 1}, pander to, pay lip service to,
      dabble in, wallow in, revel in, obsess over, fixate on, appease, {word: placate, intensity: 1},
      {word: patronize, with: [voter, public, woman]}]
    neutral: []
    produce: false
  - id: verb.posture
    unfavorable: [pander, grandstand, posture, bloviate, fearmonger, scaremonger, virtue-signal, dither, waffle,
      equivocate, prevaricate, grovel, cower, sulk, pout, flail, flounder, freak out, lash out, run amok, go rogue,
      play politics, cry wolf, cry foul, {word: double down, intensity: 1}, {word: backfire, intensity: 1}, scheme,
      connive, {word: conspire, intensity: 1}, {word: collude, intensity: 1}, overreach, overreact, kowtow, gloat,
      seethe]
    neutral: []
    produce: false
    frames: [none, "prep:on", "prep:over", "prep:about", "prep:with", "prep:in", "prep:at", "prep:against"]
  - id: verb.inspire
    neutral: []
    favorable: [{word: empower, intensity: 1}, {word: uplift, with: [$heads.actor]}, {word: inspire, intensity: 1},
      {word: galvanize, not_with: [steel]}, {word: energize, intensity: 1}, ennoble, enlighten,
      {word: liberate, intensity: 1}, vindicate, {word: debunk, intensity: 1}, {word: nurture, intensity: 1},
      epitomize, {word: exemplify, intensity: 1}, {word: embody, intensity: 1}, transcend, outshine, outsmart, outwit,
      outclass, immortalize, revere, cherish]
    produce: false
  - id: verb.thrive
    neutral: []
    favorable: [{word: thrive, intensity: 1}, flourish, {word: prosper, intensity: 1}, excel, persevere, triumph,
      {word: shine, subject: [$heads.actor]}, {word: blossom, not_subject: [$noun.nature]}, soldier on]
    produce: false
    frames: [none, "prep:in", "prep:at", "prep:under", "prep:on"]
