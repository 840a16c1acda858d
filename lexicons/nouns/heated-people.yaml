# Names of abuse and of worship. None has a safe plain counterpart, so they are only reported.
version: 1
pos: noun
produce: false
scales:
  - id: noun.fanatic
    unfavorable: [fanatic, {word: extremist, intensity: 1}, ideologue, demagogue, firebrand, rabble-rouser, agitator,
      provocateur, {word: hardliner, intensity: 1}, {word: hard-liner, intensity: 1}, warmonger, bigot, xenophobe,
      misogynist, conspiracy theorist, truther, crackpot, kook, lunatic, maniac, madman, nutjob, wingnut, alarmist,
      propagandist, cultist, {word: radical, intensity: 1, not_with: [free]}, leftist, left-winger, reactionary, denier,
      conspiracist, fearmonger, scaremonger, hatemonger, race-baiter, {word: fundamentalist, intensity: 1}, nativist,
      chauvinist, {word: partisan, intensity: 1}, troublemaker, rabblerouser, loudmouth, blowhard, windbag,
      bomb-thrower, {word: crank, not_with: [shaft]}, nutcase, wacko, {word: loon, not_with: [bird]},
      {word: fringe, intensity: 1}, {word: cult, intensity: 1}, {word: snowflake, with: [liberal]},
      {word: troll, intensity: 1}]
    neutral: []
    examples:
      - {text: A demagogue led the march., neutralize: same}
    counterexamples: [The mechanic replaced the crank shaft.]
  - id: noun.villain
    unfavorable: [tyrant, despot, {word: autocrat, intensity: 1}, {word: dictator, intensity: 1}, thug, goon, hooligan,
      hoodlum, bully, crook, charlatan, {word: fraudster, intensity: 1}, grifter, huckster, con man, con artist, liar,
      hypocrite, traitor, turncoat, coward, scoundrel, {word: villain, intensity: 1}, profiteer, plutocrat, kleptocrat,
      freeloader, scrounger, moocher, opportunist, narcissist, egomaniac, {word: monster, with: [moral]},
      {word: predator, intensity: 1, with: [corporate]}, {word: parasite, with: [social]},
      {word: leech, with: [corporate]}, {word: vulture, with: [corporate]}, miscreant, villainy,
      {word: gangster, intensity: 1}, {word: mobster, intensity: 1}, {word: oligarch, intensity: 1}, swindler, cheat,
      cheater, phony, {word: fraud, with: [total, complete]}, quack, sociopath, psychopath, brute, barbarian, savage,
      lowlife, {word: creep, not_with: [mission]}, sleazebag, bootlicker, hatchet man, attack dog,
      {word: enforcer, intensity: 1}, henchwoman]
    neutral: []
  - id: noun.fool
    unfavorable: [buffoon, idiot, moron, fool, imbecile, ignoramus, laughingstock, laughing stock, stooge,
      {word: puppet, with: [western, russian, american, government, political]}, lapdog, sycophant, toady, shill,
      enabler, yes-man, snob, elitist, busybody, do-gooder, crybaby, pariah, rabble, riffraff, scum,
      {word: clown, with: [political]}, dupe, {word: pawn, with: [political]}, {word: loser, with: [sore, total]},
      dimwit, halfwit, nitwit, dolt, simpleton, dunce, {word: hack, with: [partisan]}, mouthpiece, sheeple,
      {word: elite, intensity: 1}, weakling, wimp, brat, whiner]
    neutral: []
  - id: noun.hero
    neutral: []
    favorable: [{word: hero, intensity: 1}, {word: heroine, intensity: 1}, savior, saviour, paragon,
      {word: patriot, intensity: 1}, {word: role model, intensity: 1}, {word: beacon, with: [hope, democracy, freedom]},
      heroism, {word: bravery, intensity: 1}, {word: courage, intensity: 1}, valor, gallantry, selflessness,
      statesmanship, brilliance, ingenuity, greatness, magnanimity, fortitude, marvel, {word: miracle, intensity: 1},
      success story, {word: champion, intensity: 1, with: [right, cause, freedom, justice]},
      {word: pioneer, intensity: 1}, {word: icon, intensity: 1}, {word: legend, intensity: 1},
      {word: genius, intensity: 1}, {word: mastermind, intensity: 1}, darling, {word: saint, with: [living]},
      {word: inspiration, intensity: 1}, triumphalism, {word: glory, intensity: 1}, splendor, grandeur,
      {word: excellence, intensity: 1}, {word: wisdom, intensity: 1}, {word: generosity, intensity: 1},
      {word: dedication, intensity: 1}]
    examples:
      - {text: The town thanked its hero., neutralize: same}
    counterexamples: [The ship carried a radio beacon.]
