# Charges and alarms of partisan and opinion writing. None has a safe plain counterpart, so they are only reported.
version: 1
pos: noun
produce: false
scales:
  - id: noun.falsehood
    unfavorable: [propaganda, hoax, lie, falsehood, sham, charade, farce, {word: scam, intensity: 1}, con job, canard,
      {word: myth, intensity: 1}, {word: fabrication, intensity: 1, not_with: [metal, steel, chip, semiconductor]},
      {word: smear, not_with: [pap, cervical, blood]}, slander, {word: disinformation, intensity: 1},
      {word: misinformation, intensity: 1}, fake news, {word: conspiracy theory, intensity: 1},
      {word: cover-up, intensity: 1}, whitewash, smokescreen, deceit, duplicity, dishonesty, doublespeak, half-truth,
      innuendo, pseudoscience, junk science, snake oil, gaslighting, brainwashing, indoctrination, trickery, chicanery,
      sophistry, {word: fiction, with: [pure, political, convenient]}, {word: fairy tale, with: [political]},
      {word: distortion, intensity: 1, not_with: [signal, image, audio]}, {word: deception, intensity: 1},
      {word: spin, with: [political, media, government]}, fakery, mendacity, untruth, fabulist,
      {word: con, with: [big, elaborate]}, big lie, talking point, trope, {word: conspiracy, intensity: 1}, quackery,
      denialism, revisionism, misdirection, obfuscation, subterfuge, pretense, falsity]
    neutral: []
    examples:
      - {text: The senator spread propaganda., neutralize: same}
    counterexamples: [The nurse took a blood smear.]
  - id: noun.nonsense
    unfavorable: [nonsense, {word: drivel, intensity: 3}, {word: claptrap, intensity: 3}, {word: hogwash, intensity: 3},
      baloney, gibberish, bluster, bombast, platitude, absurdity, {word: lunacy, intensity: 3},
      {word: madness, intensity: 3, not_with: [march]},
      {word: insanity, intensity: 3, not_with: [plea, defense, temporary]}, {word: idiocy, intensity: 3},
      {word: stupidity, intensity: 3}, folly, delusion,
      {word: fantasy, intensity: 1, with: [political, liberal, conservative, pure]}, pipe dream, wishful thinking,
      ignorance, incompetence, ineptitude]
    neutral: []
  - id: noun.alarm
    unfavorable: [hysteria, frenzy, paranoia, {word: panic, intensity: 1, not_with: [attack]}, chaos, mayhem, bedlam,
      pandemonium, anarchy, havoc, {word: turmoil, intensity: 1}, shambles, disarray,
      {word: dysfunction, intensity: 1, not_with: [erectile, sexual, organ]}, carnage, bloodbath, apocalypse,
      {word: catastrophe, intensity: 1}, calamity, fearmongering, scaremongering, fear-mongering, alarmism, moral panic,
      {word: circus, with: [media, political]}, {word: meltdown, not_with: [nuclear, reactor, core]}, tantrum,
      {word: outburst, intensity: 1}, {word: outrage, intensity: 1}, {word: backlash, intensity: 1},
      menace, lawlessness, {word: mess, intensity: 1},
      {word: disaster, with: [political, economic, policy, total, complete]}, {word: nightmare, with: [political]},
      {word: crisis, intensity: 1, with: [border]}, firestorm, hellscape, hellhole, cesspool, cesspit, dystopia, doom,
      {word: plague, with: [crime]}, rampage, madhouse, free-for-all, freakout, hissy fit, {word: rage, intensity: 1},
      angst, mania, {word: craze, intensity: 1}, fever dream, tinderbox, powder keg, death spiral, hysterics, bogeyman,
      boogeyman, specter, spectre]
    neutral: []
    examples:
      - {text: The vote caused hysteria., neutralize: same}
    counterexamples: [The reactor meltdown began at night.]
  - id: noun.persecution
    unfavorable: [witch hunt, witch-hunt, vendetta, {word: inquisition, not_with: [spanish]}, kangaroo court,
      show trial, character assassination, mudslinging, power grab, land grab, overreach, tyranny, despotism,
      {word: oppression, intensity: 1}, {word: authoritarianism, intensity: 1}, totalitarianism, police state,
      {word: purge, intensity: 1}, {word: crackdown, intensity: 1}, onslaught, stranglehold, thuggery,
      {word: bullying, intensity: 1}, demagoguery, dog whistle, race-baiting, warmongering, saber-rattling,
      brinkmanship, {word: assault, with: [democracy, freedom, right, liberty, press, truth]}, smear campaign, hit job,
      lynch mob, mob rule, groupthink, thought police, {word: censorship, intensity: 1},
      {word: intimidation, intensity: 1}, subjugation, demonization, vilification, scapegoating, weaponization,
      politicization, {word: incitement, intensity: 1}, {word: provocation, intensity: 1}, belligerence, strong-arming,
      browbeating, {word: ridicule, intensity: 1}, {word: insult, intensity: 1}, {word: slur, intensity: 1},
      {word: taunt, intensity: 1}, invective, bashing, trolling]
    neutral: []
  - id: noun.prejudice
    unfavorable: [bigotry, {word: hatred, intensity: 1},
      {word: intolerance, intensity: 1, not_with: [lactose, gluten, food]}, xenophobia, misogyny, chauvinism, jingoism,
      nativism, tribalism, elitism, {word: extremism, intensity: 1}, radicalism, vitriol,
      {word: venom, with: [political, partisan]}, animus, {word: malice, intensity: 1},
      {word: contempt, intensity: 1, not_with: [court, congress]}, disdain, scorn,
      {word: cruelty, intensity: 1, not_with: [animal]}, barbarism, savagery, {word: brutality, intensity: 1},
      depravity, {word: racism, intensity: 1}, {word: sexism, intensity: 1}, {word: homophobia, intensity: 1},
      {word: supremacy, intensity: 1}, {word: hostility, intensity: 1},
      {word: prejudice, intensity: 1, not_with: [without]}, {word: hate, intensity: 1, not_with: [crime, speech]},
      nastiness, ugliness, divisiveness, partisanship, hyperpartisanship, dogmatism,
      {word: extremity, with: [political]}, victimhood, snobbery, condescension, sanctimony, self-righteousness, rancor,
      {word: spite, with: [pure, sheer]}, {word: bile, with: [political, partisan]}]
    neutral: []
  - id: noun.vice
    unfavorable: [hypocrisy, greed, cronyism, {word: nepotism, intensity: 1}, sleaze, cowardice, betrayal, treachery,
      opportunism, cynicism, narcissism, {word: vanity, not_with: [fair, bathroom]}, complacency, callousness,
      profiteering, profligacy, extravagance, gravy train, pork barrel, double standard, lip service, grandstanding,
      posturing, pandering, meddling, obstructionism, appeasement, antic, shenanigan, theatrics, histrionics, disgrace,
      travesty, abomination, affront, mockery, {word: scandal, intensity: 1}, selfishness, avarice, venality,
      {word: corruption, intensity: 1}, decadence, debauchery, {word: indecency, with: [political]}, immorality,
      irresponsibility, fecklessness, spinelessness, naivete, naivety, gullibility, laziness, pettiness, shamelessness,
      {word: gall, not_with: [bladder]}, {word: ego, not_with: [alter]}, egotism, bungling, dithering, stonewalling,
      foot-dragging, sellout, {word: sell-out, with: [political]}, rip-off, ripoff,
      {word: racket, with: [lobbying, political]}, swindle, cash grab, money grab, shakedown, gimmickry,
      virtue signaling, showboating, whining, ranting, raving]
    neutral: []
