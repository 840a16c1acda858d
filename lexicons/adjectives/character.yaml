# Judgments of people's character.
version: 1
pos: adjective
produce: false
scales:
  - id: adj.dedication
    unfavorable: [{word: zealous, produce: true, fits: [supporter, advocate, activist, follower, campaigner, prosecutor]},
      single-minded, {word: fanatical, intensity: 3}, overeager, {word: die-hard, intensity: 1},
      {word: diehard, intensity: 1}]
    favorable: [{word: dedicated, with: [$noun.person, $noun.organization, $noun.effort, team, group, staff, workforce,
      service, leadership, support], produce: true, fits: [supporter, advocate, activist, follower, campaigner,
      prosecutor], not_with: [$noun.place, hospital, lane, line, fund, server, unit, channel, team, site,
      website]}, devoted, {word: committed, with: [$adj.actor, $noun.effort, team, staff]}, hardworking,
      hard-working, industrious, {word: loyal, intensity: 1, not_with: [customer, reader, voter, force, troop]}, stalwart,
      selfless, sharp-eyed, eagle-eyed, keen-eyed,
      civic-spirited, {word: driven, with: [$noun.person]}, {word: motivated, intensity: 1, with: [$noun.person, team]},
      {word: high-performing, rewrite: false}, hard-charging, ever-vigilant, community-minded, service-minded, unsung,
      {word: hardy, intensity: 1, with: [$adj.actor]}]
    examples:
      - {text: The dedicated volunteers cleared the path., neutralize: The volunteers cleared the path.}
    counterexamples: [The town built a dedicated bus lane.]

  - id: adj.talent
    unfavorable: [talentless, untalented, clueless, {word: unqualified, rewrite: false, with: [$noun.person]},
      {word: ill-equipped, rewrite: false}, {word: ill-prepared, rewrite: false},
      {word: lightweight, with: [politician, candidate, minister]},
      {word: inexperienced, intensity: 1, with: [candidate, politician, leader, team], rewrite: false},
      {word: long-shot, intensity: 1, rewrite: false}, {word: perennial, intensity: 1, rewrite: false, with: [candidate, loser]}]
    favorable: [talented, {word: gifted, not_with: [program, education, child, student]}, accomplished,
      {word: capable, intensity: 1, with: [$adj.actor, leadership]}, {word: able, with: [$noun.person]},
      {word: competent, intensity: 1, not_with: [authority, court]},
      {word: seasoned, with: [$noun.person, $noun.organization]}, resourceful, multitalented, virtuosic, well-qualified,
      highly qualified, highly capable, highly accomplished, highly talented, battle-hardened]

  - id: adj.intellect
    unfavorable: [ignorant, ill-informed, uninformed, {word: naive, not_with: [cell, patient, bayes]}, gullible,
      credulous, simple-minded, out-of-touch]
    favorable: [knowledgeable, erudite, perceptive, discerning, sagacious, quick-thinking, quick-witted, well-informed,
      {word: intelligent, intensity: 1, with: [$noun.person, decision, approach, response, analysis]},
      {word: keen, intensity: 1, with: [insight, observation, eye, mind, observer, interest, understanding]},
      {word: bright, intensity: 1, with: [student, mind, idea, future, prospect]},
      {word: learned, with: [$noun.person]}, far-seeing, sharp-witted]

  - id: adj.confidence
    unfavorable: [{word: cocky, produce: true, fits: [$fit.figure]}, arrogant, smug, haughty, conceited, overconfident,
      presumptuous, hubristic, boastful, swaggering, self-satisfied, imperious]
    favorable: [{word: confident, intensity: 1, produce: true, fits: [$fit.figure]}, self-assured,
      {word: assured, with: [performance, display, debut]}, {word: poised, with: [$noun.person, performance]}]

  - id: adj.vanity
    unfavorable: [egotistical, {word: narcissistic, not_with: [disorder]}, self-absorbed, self-centered,
      {word: selfish, not_with: [gene]}, vainglorious, self-aggrandizing, self-promoting, self-congratulatory,
      {word: megalomaniacal, intensity: 3}, preening]

  - id: adj.humility
    favorable: [{word: humble, not_with: [beginning, origin, home, background, pie]}, unassuming, self-effacing,
      down-to-earth, unpretentious]

  - id: adj.charm
    unfavorable: [{word: smooth-talking, produce: true, fits: [leader, candidate, politician, founder, executive]},
      {word: slick, not_with: [road, surface, tire, tyre, track, condition]}, glib, smarmy, unctuous,
      {word: oily, with: [$noun.person, charm]}]
    favorable: [{word: charismatic, not_with: [church, movement, christian, megafauna], produce: true, fits: [leader,
      candidate, politician, founder, executive]}, personable, affable, genial, amiable, likable, urbane, debonair,
      witty, endearing, lovable, adorable, winsome, good-natured,
      {word: welcoming, intensity: 1, with: [atmosphere, community, environment]}, suave, gentlemanly, vivacious,
      sprightly, ebullient, effervescent, congenial, convivial, jovial, cheery,
      {word: magnetic, with: [personality, smile, charm, manner]},
      {word: winning, with: [personality, smile, charm, manner]}, {word: polite, intensity: 1},
      {word: easygoing, intensity: 1}]

  - id: adj.kindness
    favorable: [{word: compassionate, not_with: [leave, release, use, ground]},
      {word: caring, not_with: [responsibility, role, duty, profession]}, kindhearted, kindly,
      {word: benevolent, not_with: [fund, society, association]}, gracious, magnanimous, big-hearted, warmhearted,
      {word: humane, not_with: [society]}, altruistic, empathetic, considerate, courteous, respectful,
      {word: kind, intensity: 1, with: [gesture, offer, word, act]}, {word: charitable, intensity: 1, with: [gesture]},
      {word: gentle, intensity: 1, with: [reminder, giant, $noun.person]},
      {word: loving, intensity: 1, with: [tribute]}, {word: affectionate, intensity: 1}, neighborly,
      {word: tolerant, intensity: 1, with: [society, approach]},
      {word: friendly, intensity: 1, with: [staff, atmosphere, gesture]},
      {word: sympathetic, intensity: 1, with: [response]}, warm-hearted, kind-hearted, unselfish, nurturing, comforting,
      soothing, good-hearted, large-hearted, goodhearted, {word: tender, with: [tribute, moment, farewell]},
      {word: grateful, intensity: 1}, {word: appreciative, intensity: 1}, {word: thankful, intensity: 1},
      {word: hospitable, intensity: 1}]
    counterexamples: [The nurse took compassionate leave.]

  - id: adj.callousness
    unfavorable: [callous, heartless, uncaring, unfeeling, coldhearted, insensitive, ruthless, merciless, pitiless,
      {word: cruel, not_with: [punishment]}, {word: inhumane, rewrite: false}, vindictive, spiteful, vengeful,
      {word: malicious, rewrite: false, intensity: 1, not_with: [software, code, prosecution, wounding, damage, actor,
      website, link, file, app, communication]}, unkind, inconsiderate, remorseless, hurtful, unsympathetic,
      {word: hostile, intensity: 1, with: [$adj.saying, stance, attitude]}, antagonistic, contemptuous, disdainful,
      {word: neglectful, rewrite: false}, apathetic, {word: cold, with: [response, calculation, indifference]},
      ungrateful, ungenerous, uncompassionate, hard-hearted, hardhearted, cold-hearted, inhuman,
      {word: frosty, with: [$adj.saying, stare, silence]}, {word: icy, with: [$adj.saying, stare, silence]},
      {word: chilly, with: [$adj.saying, stare, silence]}, {word: stony, with: [$adj.saying, stare, silence]},
      {word: unfriendly, intensity: 1, with: [$adj.abstract]}, {word: impersonal, intensity: 1, with: [$adj.abstract]}]

  - id: adj.integrity
    unfavorable: [unscrupulous, unprincipled, {word: dishonest, rewrite: false}, untrustworthy, duplicitous,
      hypocritical, two-faced, {word: treacherous, with: [$noun.person, act]},
      {word: corrupt, rewrite: false, intensity: 1, not_with: [file, data, practice]},
      {word: crooked, rewrite: false, with: [$noun.person, deal]}, {word: venal, rewrite: false},
      {word: unethical, rewrite: false}, {word: immoral, rewrite: false}]
    favorable: [upstanding, trustworthy, incorruptible]

  - id: adj.reliability
    favorable: [{word: trusted, not_with: [platform, computing, certificate]}, dependable,
      {word: reliable, intensity: 1, with: [$noun.person, $noun.organization, ally, partner]},
      {word: faithful, with: [$noun.person, service, companion]}, {word: sincere, intensity: 1},
      {word: earnest, not_with: [money]}, well-meaning, well-intentioned]

  - id: adj.greed
    unfavorable: [{word: greedy, not_with: [algorithm]}, {word: rapacious, intensity: 3}, avaricious,
      {word: money-grubbing, intensity: 3}, {word: power-hungry, intensity: 3}, grasping, profit-hungry,
      {word: profiteering, rewrite: false},
      {word: predatory, rewrite: false, with: [$noun.organization, lender, practice]},
      {word: exploitative, rewrite: false}, fat-cat, overpaid, pampered, freeloading]

  - id: adj.temper
    unfavorable: [{word: combative, produce: true, fits: [$fit.figure, speech, performance, response, tone]},
      {word: abrasive, with: [$noun.person, style, manner, tone, personality]}, belligerent, bellicose, pugnacious,
      truculent, confrontational, hotheaded, irascible, cantankerous, quarrelsome, thin-skinned, pushy, prickly,
      argumentative, grouchy, surly, sullen, indignant, resentful, ill-mannered, impolite, cranky, bossy, headstrong,
      mercurial, {word: rebellious, intensity: 1}, {word: virulent, with: [$adj.saying, critic, attack, opposition]},
      hot-tempered, short-tempered, tetchy, touchy, irritable, litigious, wrathful, blustering,
      {word: volatile, with: [$noun.person, temper]},
      {word: stern, intensity: 1, with: [$adj.saying, advisory, letter, rebuke]},
      {word: terse, intensity: 1, with: [$adj.saying, advisory, letter, rebuke]},
      {word: pointed, intensity: 1, with: [$adj.saying, advisory, letter, rebuke]}]
    favorable: [{word: feisty, produce: true, fits: [$fit.figure, speech, performance, response, tone]}, assertive,
      forceful]

  - id: adj.manners
    unfavorable: [{word: rude, not_with: [awakening, health]}, boorish, crass, {word: vulgar, rewrite: false}, uncouth,
      obnoxious, disrespectful, insolent, impudent, churlish, tactless,
      {word: tasteless, not_with: [gas, liquid, substance]}, graceless, {word: foul-mouthed, rewrite: false},
      loudmouthed]
    examples:
      - {text: The boorish host ended the interview., neutralize: The host ended the interview.}

  - id: adj.maturity
    unfavorable: [childish, petulant, {word: immature, not_with: [$noun.body, $noun.nature, cell]}, puerile,
      {word: infantile, not_with: [$noun.body, paralysis, spasm]}, sophomoric, sulky, whiny, peevish,
      {word: lazy, not_with: [eye, river, day, afternoon]}, {word: indolent, not_with: [$noun.body, lymphoma]},
      do-nothing, work-shy, {word: juvenile, with: [$adj.saying, prank, stunt, humor, antic, behavior]}, goofy,
      flippant, facetious]

  - id: adj.composure
    favorable: [stoic, unflappable, {word: resilient, intensity: 1}, indomitable, undaunted, redoubtable, doughty,
      statesmanlike, inspirational, inspiring, cool-headed, clear-eyed, open-minded, heartened, empowering, unifying,
      galvanizing, unruffled, imperturbable, unfazed, self-possessed, steady-handed, clear-headed, clearheaded,
      clear-sighted, even-tempered, invigorating, energizing, motivating]

  - id: adj.servility
    unfavorable: [sycophantic, fawning, obsequious, servile, subservient, slavish, groveling, toadying,
      {word: supine, not_with: [position, patient]}, pliant, {word: docile, not_with: [$noun.nature, animal, breed]},
      kowtowing]

  - id: adj.control
    unfavorable: [domineering, {word: autocratic, rewrite: false}, {word: dictatorial, rewrite: false},
      {word: tyrannical, intensity: 3}, {word: despotic, intensity: 3},
      {word: authoritarian, rewrite: false, intensity: 1}, {word: bullying, with: [$noun.person, tactic, tone, manner], not_with: [victim, cyber]},
      {word: thuggish, intensity: 3}, {word: unaccountable, rewrite: false}, faceless,
      {word: meddling, with: [$noun.person]}]
    favorable: [strong-willed]
