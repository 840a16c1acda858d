# Verbs of partisan and opinion writing. None has a safe plain counterpart, so they are only reported.
version: 1
pos: verb
produce: false
scales:
  - id: verb.defame
    unfavorable: [vilify, demonize, {word: smear, not_with: [$noun.object, $noun.body, $noun.place]}, malign, denigrate,
      {word: disparage, intensity: 1}, belittle, {word: besmirch, with: [$heads.actor]}, {word: defame, intensity: 1},
      slander, scapegoat, stigmatize, dehumanize, demean, badmouth, caricature, {word: slur, with: [$heads.actor]},
      {word: taunt, intensity: 1}, troll, {word: shame, intensity: 1}, {word: humiliate, intensity: 1},
      {word: insult, intensity: 1}, trash-talk, bad-mouth, slime, tarnish, villainize, disrespect, antagonize,
      {word: harass, intensity: 1}, {word: heckle, intensity: 1}, needle, bait, berate, savage,
      {word: mock, intensity: 1}, deride, ridicule, sneer at, scoff at]
    neutral: []
    examples:
      - {text: The column vilified the teachers., neutralize: same}
    counterexamples: [The child smeared the paint.]
  - id: verb.agitate
    unfavorable: [stoke, foment, {word: incite, intensity: 1}, inflame, {word: instigate, intensity: 1},
      {word: sow, with: [division, discord, chaos, doubt, confusion, fear, distrust, hatred]}, embolden, radicalize,
      {word: polarize, intensity: 1}, politicize, weaponize, sensationalize, egg on, {word: race-bait, intensity: 3},
      rile up, whip up, {word: exacerbate, intensity: 1}, enflame, {word: outrage, intensity: 1},
      {word: provoke, intensity: 1}, {word: alienate, intensity: 1}, {word: scare, intensity: 1},
      {word: frighten, intensity: 1}, terrify, spook, horrify, appall, unnerve,
      {word: rattle, with: [$heads.actor, market]}]
    neutral: []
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
      {word: rig, with: [election, system, vote, game]}, fudge, doctor, greenwash, feign, lie to,
      {word: trick, intensity: 1}, fool, {word: cheat, intensity: 1}, {word: falsify, intensity: 1}, misconstrue,
      mischaracterize, {word: skew, intensity: 1}, {word: warp, with: [view, debate, truth]}, contort, muddy, cloak,
      {word: bury, with: [report, story, truth, news]}, {word: conceal, intensity: 1}, dodge,
      {word: evade, intensity: 1}, concoct, trump up, {word: spin, with: [story, narrative, truth, fact]}]
    neutral: []
  - id: verb.exploit
    unfavorable: [fleece, bilk, {word: gouge, with: [$heads.actor, price]}, swindle, shortchange, plunder, pillage,
      {word: loot, intensity: 1}, {word: milk, with: [$heads.actor, system]}, {word: prey on, with: [$heads.actor]},
      leech off, sponge off, mooch off, {word: siphon, intensity: 1}, siphon off,
      {word: hijack, with: [$noun.plan, $noun.effort, party, debate, movement, process, agenda]}, co-opt,
      {word: commandeer, intensity: 1}, {word: sell out, with: [$noun.person, country, principle]},
      {word: betray, intensity: 1},
      {word: exploit, intensity: 1, with: [$heads.actor, fear, tragedy, crisis, loophole]}]
    neutral: []
  - id: verb.oppress
    unfavorable: [{word: muzzle, not_with: [$noun.nature]},
      {word: silence, intensity: 1, with: [$heads.actor, dissent, voice]}, {word: gag, with: [press, critic]}, bully,
      {word: intimidate, intensity: 1}, terrorize, {word: persecute, intensity: 1}, subjugate, tyrannize,
      {word: marginalize, intensity: 1}, {word: disenfranchise, intensity: 1}, ostracize, {word: censor, intensity: 1},
      squelch, {word: quash, intensity: 1, with: [dissent, protest]},
      {word: crush, with: [dissent, protest, opposition, rebellion]}, victimize, brutalize]
    neutral: []
  - id: verb.ruin
    unfavorable: [{word: undermine, intensity: 1}, {word: sabotage, intensity: 1}, subvert,
      {word: wreck, with: [economy, country, plan, career, life, system]}, {word: ruin, intensity: 1}, decimate,
      {word: derail, intensity: 1, not_with: [train, $noun.object]},
      {word: dismantle, intensity: 1, with: [$noun.plan, system, democracy, protection]},
      {word: poison, with: [debate, politics, mind, atmosphere, relation]}, corrupt, pervert, debase, cheapen,
      {word: desecrate, intensity: 1}, {word: jeopardize, intensity: 1}, imperil, doom, eviscerate, obliterate,
      annihilate, {word: devastate, intensity: 1}, {word: ravage, intensity: 1},
      {word: infest, not_subject: [$noun.nature]}, {word: overrun, intensity: 1},
      {word: bulldoze, not_with: [$noun.place, $noun.object]}, {word: mar, intensity: 1}, {word: destroy, intensity: 1},
      gut, cripple, shred, trample, torpedo, sully, defile, {word: pollute, with: [debate, mind, politics]},
      {word: erode, intensity: 1}, {word: upend, intensity: 1}, trash,
      {word: butcher, with: [$noun.plan, language], not_with: [elk, deer, pig, hog, cow, cattle, meat, animal, carcass]},
      botch, {word: bankrupt, intensity: 1}, hobble, {word: strangle, with: [economy, business]},
      {word: smother, with: [economy, business, debate]}, wreak, {word: unleash, intensity: 1},
      {word: flood, intensity: 1, with: [country, border, city]}, {word: invade, intensity: 1, with: [privacy]},
      {word: swamp, intensity: 1}, {word: infiltrate, intensity: 1}]
    neutral: []
  - id: verb.spout
    unfavorable: [{word: spew, not_with: [ash, lava, smoke, gas, oil, water, sewage]}, {word: spout, not_with: [water]},
      peddle, glorify, glamorize, romanticize, fetishize, idolize, deify, trivialize,
      {word: normalize, intensity: 1, with: [violence, racism, hate, extremism, behavior]}, perpetuate,
      {word: espouse, intensity: 1}, masquerade as, {word: pose as, intensity: 1}, pander to, pay lip service to,
      dabble in, wallow in, revel in, obsess over, fixate on, appease, {word: placate, intensity: 1},
      {word: patronize, with: [voter, public, woman]}, tout, parrot, hawk, foist, flaunt, hype, regurgitate,
      {word: lecture, with: [$heads.actor]}, {word: preach, with: [hate]}, coddle, cozy up to, kowtow to, cave to,
      rail at, scream at, cling to, dredge up, harp on]
    neutral: []
  - id: verb.posture
    unfavorable: [pander, grandstand, posture, bloviate, fearmonger, scaremonger, virtue-signal, dither, waffle,
      equivocate, prevaricate, grovel, cower, sulk, pout, flail, flounder, freak out, lash out, run amok, go rogue,
      play politics, cry wolf, cry foul, {word: double down, intensity: 1}, {word: backfire, intensity: 1}, scheme,
      connive, {word: conspire, intensity: 1}, {word: collude, intensity: 1}, overreach, overreact, kowtow, gloat,
      seethe, rant, rave, whine, fume, rage, bluster, brag, boast, crow, sneer, scoff, squirm,
      {word: panic, intensity: 1}, melt down, flip out, hyperventilate, pounce, meddle,
      {word: lie, frames: ["prep:about"]}, {word: cave, frames: [none]}, backpedal, {word: backtrack, intensity: 1},
      flip-flop, stonewall, {word: stumble, intensity: 1}, bumble, blunder, {word: falter, intensity: 1}, implode,
      {word: unravel, intensity: 1}, {word: crumble, intensity: 1}, reel, {word: scramble, intensity: 1}, snipe, bicker,
      pontificate, moralize]
    neutral: []
    frames: [none, "prep:on", "prep:over", "prep:about", "prep:with", "prep:in", "prep:at", "prep:against"]
  - id: verb.inspire
    neutral: []
    favorable: [{word: empower, intensity: 1}, {word: uplift, with: [$heads.actor]}, {word: inspire, intensity: 1},
      {word: galvanize, not_with: [steel]}, {word: energize, intensity: 1}, ennoble, enlighten,
      {word: liberate, intensity: 1}, vindicate, {word: debunk, intensity: 1}, {word: nurture, intensity: 1}, epitomize,
      {word: exemplify, intensity: 1}, {word: embody, intensity: 1}, transcend, outshine, outsmart, outwit, outclass,
      immortalize, revere, cherish]
  - id: verb.thrive
    neutral: []
    favorable: [{word: thrive, intensity: 1}, flourish, {word: prosper, intensity: 1}, excel, persevere, triumph,
      {word: shine, subject: [$heads.actor]}, {word: blossom, not_subject: [$noun.nature]}, soldier on]
    frames: [none, "prep:in", "prep:at", "prep:under", "prep:on"]
