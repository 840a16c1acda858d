# The vocabulary of partisan opinion writing.
version: 1
pos: adjective
produce: false
scales:
  - id: adj.oddness
    unfavorable: [bizarre, weird, {word: strange, intensity: 1, not_with: [quark, matter]}, baffling, bewildering,
      {word: puzzling, intensity: 1}, perplexing, inexplicable, {word: peculiar, intensity: 1}, wacky, kooky, zany,
      oddball, surreal, freakish, outré, eccentric, screwy, incongruous, mystifying,
      {word: odd, intensity: 1, with: [$adj.act, $adj.saying]}]
    favorable: [{word: unconventional, intensity: 1, rewrite: false}, offbeat]
    examples:
      - {text: The mayor gave a bizarre speech., neutralize: The mayor gave a speech.}

  - id: adj.frenzy
    unfavorable: [{word: unhinged, intensity: 3}, {word: deranged, intensity: 3}, {word: crazy, intensity: 3},
      {word: insane, intensity: 3, not_with: [asylum, defendant]}, {word: crazed, intensity: 3},
      {word: lunatic, intensity: 3, not_with: [asylum]}, {word: delusional, rewrite: false},
      {word: paranoid, rewrite: false, not_with: [schizophrenia, schizophrenic, delusion]},
      {word: maniacal, intensity: 3}, {word: demented, intensity: 3, not_with: [patient]}, {word: loony, intensity: 3},
      {word: nutty, not_with: [flavor, flavour, taste]}, {word: crackpot, intensity: 3},
      {word: rabid, not_with: [$noun.nature, dog, animal, bat, fox, raccoon]}, wild-eyed, batty]
    counterexamples: [A rabid fox bit two hikers.]

  - id: adj.villainy
    unfavorable: [{word: evil, intensity: 3}, {word: wicked, intensity: 3}, sinister, {word: nefarious, intensity: 3},
      {word: diabolical, intensity: 3}, {word: villainous, intensity: 3}, {word: malevolent, intensity: 3}, fiendish,
      {word: depraved, intensity: 3, not_with: [indifference, heart]},
      {word: twisted, with: [logic, ideology, mind, view, fantasy]},
      {word: warped, with: [logic, ideology, view, sense, priority]}, {word: perverse, not_with: [incentive, verdict]},
      unholy, {word: rotten, with: [$noun.organization, $noun.plan, system, deal, culture]},
      {word: dirty, with: [deal, campaign, politics, secret, tactic]}]

  - id: adj.extremity
    rewrite: false
    unfavorable: [extremist, {word: fringe, with: [$noun.person, $noun.organization, theory, view, idea, candidate]},
      doctrinaire, ultra-radical, demagogic, rabble-rousing, firebrand, jingoistic, warmongering,
      trigger-happy, lawless, {word: rogue, with: [$noun.person, $noun.organization, state, regime]}, subversive,
      seditious, treasonous]

  - id: adj.prejudice
    rewrite: false
    unfavorable: [bigoted, hateful, {word: intolerant, not_with: [patient]}, narrow-minded, small-minded, prejudiced,
      xenophobic, misogynistic, chauvinistic, hate-filled, race-baiting, dehumanizing, demeaning, degrading,
      insulting]
    counterexamples: [The club apologized for the bigoted chant.]

  - id: adj.dystopia
    unfavorable: [orwellian, kafkaesque,
      {word: dystopian, not_with: [$noun.artwork, novel, film, fiction, future, drama, series]},
      {word: totalitarian, rewrite: false}, mccarthyite, {word: stalinist, rewrite: false}, nanny-state,
      {word: big-government, rewrite: false}, {word: unpatriotic, rewrite: false}, {word: undemocratic, rewrite: false},
      {word: anti-democratic, rewrite: false}, {word: kleptocratic, rewrite: false}, {word: rigged, rewrite: false}]

  - id: adj.sneer
    unfavorable: [bleeding-heart, tree-hugging, ivory-tower, latte-sipping, tax-and-spend, big-spending,
      {word: soft-on-crime, rewrite: false}, bible-thumping, {word: science-denying, rewrite: false}, pearl-clutching,
      hand-wringing, finger-wagging, chest-thumping, saber-rattling]

  - id: adj.ruin
    unfavorable: [soul-crushing, soul-destroying, mind-numbing, economy-wrecking, budget-wrecking, business-killing,
      {word: broken, rewrite: false, intensity: 1, with: [system, politics, government, process]},
      {word: failed, rewrite: false, intensity: 1, with: [policy, ideology, leadership, experiment]},
      {word: bankrupt, with: [ideology, idea, philosophy]}, morally bankrupt, benighted, misbegotten,
      {word: god-awful, intensity: 3}, trashy, crappy, crummy]
    examples:
      - {text: He quit the soul-crushing job., neutralize: He quit the job.}
