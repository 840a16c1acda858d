# Names of abuse and of worship. None has a safe plain counterpart, so they are only reported.
version: 1
pos: noun
scales:
  - id: noun.fanatic
    unfavorable: [fanatic, {word: extremist, intensity: 1}, ideologue, demagogue, firebrand, rabble-rouser, agitator,
      provocateur, {word: hardliner, intensity: 1}, {word: hard-liner, intensity: 1}, warmonger, bigot, xenophobe,
      misogynist, conspiracy theorist, truther, crackpot, kook, lunatic, maniac, madman, nutjob, wingnut, alarmist,
      propagandist, cultist]
    neutral: []
    produce: false
    examples:
      - {text: A demagogue led the march., neutralize: same}
    counterexamples: [A teacher led the march.]
  - id: noun.villain
    unfavorable: [tyrant, despot, {word: autocrat, intensity: 1}, {word: dictator, intensity: 1}, thug, goon, hooligan,
      hoodlum, bully, crook, charlatan, {word: fraudster, intensity: 1}, grifter, huckster, con man, con artist, liar,
      hypocrite, traitor, turncoat, coward, scoundrel, {word: villain, intensity: 1}, profiteer, plutocrat, kleptocrat,
      freeloader, scrounger, moocher, opportunist, narcissist, egomaniac]
    neutral: []
    produce: false
  - id: noun.fool
    unfavorable: [buffoon, idiot, moron, fool, imbecile, ignoramus, laughingstock, laughing stock, stooge,
      {word: puppet, with: [western, russian, american, government, political]}, lapdog, sycophant, toady, shill,
      enabler, yes-man, snob, elitist, busybody, do-gooder, crybaby, pariah, rabble, riffraff, scum]
    neutral: []
    produce: false
  - id: noun.hero
    neutral: []
    favorable: [{word: hero, intensity: 1}, {word: heroine, intensity: 1}, savior, saviour, paragon,
      {word: patriot, intensity: 1}, {word: role model, intensity: 1},
      {word: beacon, with: [hope, democracy, freedom]}, heroism, {word: bravery, intensity: 1},
      {word: courage, intensity: 1}, valor, gallantry, selflessness, statesmanship, brilliance, ingenuity, greatness,
      magnanimity, fortitude, marvel, {word: miracle, intensity: 1}, success story]
    produce: false
    examples:
      - {text: The town thanked its hero., neutralize: same}
    counterexamples: [The ship carried a radio beacon.]
