# Judgments of people's character.
version: 1
pos: adjective
scales:
  - id: adj.dedication
    fits: [$adj.actor]
    unfavorable: [zealous, single-minded, {word: fanatical, intensity: 3, produce: false}, overeager,
      {word: die-hard, intensity: 1}, {word: diehard, intensity: 1}]
    favorable: [{word: dedicated, with: [$noun.person, $noun.organization, $noun.effort, team, group, staff, workforce,
      service, leadership, support]}, devoted, {word: committed, with: [$adj.actor, $noun.effort, team, staff]},
      hardworking, hard-working, industrious, {word: loyal, intensity: 1}, stalwart, selfless, sharp-eyed, eagle-eyed,
      keen-eyed, civic-spirited, {word: driven, with: [$noun.person]},
      {word: motivated, intensity: 1, with: [$noun.person, team]}]
    examples:
      - text: The dedicated volunteers cleared the path.
        neutralize: The volunteers cleared the path.
    counterexamples: [The town built a dedicated bus lane.]

  - id: adj.talent
    unfavorable: [{word: talentless, produce: false}, {word: untalented, produce: false},
      {word: clueless, produce: false}, {word: unqualified, rewrite: false, produce: false, with: [$noun.person]},
      {word: ill-equipped, rewrite: false, produce: false}, {word: ill-prepared, rewrite: false, produce: false},
      {word: lightweight, produce: false, with: [politician, candidate, minister]},
      {word: inexperienced, intensity: 1, produce: false, with: [candidate, politician, leader, team]},
      {word: long-shot, intensity: 1, produce: false},
      {word: perennial, intensity: 1, rewrite: false, produce: false, with: [candidate, loser]}]
    favorable: [talented, {word: gifted, not_with: [program, education, child, student]}, accomplished,
      {word: capable, intensity: 1, with: [$adj.actor, leadership]}, {word: able, with: [$noun.person]},
      {word: competent, intensity: 1, not_with: [authority, court]}, {word: seasoned, with: [$noun.person]},
      resourceful, multitalented]

  - id: adj.intellect
    unfavorable: [{word: ignorant, produce: false}, {word: ill-informed, produce: false},
      {word: uninformed, produce: false}, {word: naive, produce: false, not_with: [cell, patient, bayes]},
      {word: gullible, produce: false}, {word: credulous, produce: false}, {word: simple-minded, produce: false},
      {word: out-of-touch, produce: false}]
    favorable: [knowledgeable, erudite, perceptive, discerning, sagacious, quick-thinking, quick-witted, well-informed,
      {word: intelligent, intensity: 1, with: [$noun.person, decision, approach, response, analysis]},
      {word: keen, intensity: 1, with: [insight, observation, eye, mind, observer]},
      {word: bright, intensity: 1, with: [student, mind, idea, future, prospect]},
      {word: learned, with: [$noun.person]}, far-seeing, sharp-witted]

  - id: adj.confidence
    fits: [$adj.actor, $adj.saying, manner, attitude]
    unfavorable: [arrogant, cocky, smug, haughty, conceited, overconfident, presumptuous, hubristic, boastful,
      swaggering, self-satisfied, imperious]
    favorable: [{word: confident, intensity: 1}, self-assured, {word: assured, with: [performance, display, debut]},
      {word: poised, with: [$noun.person, performance]}]

  - id: adj.vanity
    unfavorable: [{word: egotistical, produce: false}, {word: narcissistic, produce: false, not_with: [disorder]},
      {word: self-absorbed, produce: false}, {word: self-centered, produce: false},
      {word: selfish, produce: false, not_with: [gene]}, {word: vainglorious, produce: false}, self-aggrandizing,
      self-promoting, self-congratulatory, {word: megalomaniacal, intensity: 3, produce: false},
      {word: preening, produce: false}]

  - id: adj.humility
    favorable: [{word: humble, not_with: [beginning, origin, home, background, pie]}, unassuming, self-effacing,
      down-to-earth, unpretentious]

  - id: adj.charm
    fits: [$adj.actor]
    unfavorable: [{word: slick, not_with: [road, surface, tire, tyre, track, condition]}, smooth-talking, glib,
      {word: smarmy, produce: false}, {word: unctuous, produce: false},
      {word: oily, produce: false, with: [$noun.person, charm]}]
    favorable: [{word: charismatic, not_with: [church, movement, christian, megafauna]}, personable, affable, genial,
      amiable, likable, urbane, debonair, witty, endearing, lovable, adorable, winsome, good-natured,
      {word: welcoming, intensity: 1, with: [atmosphere, community, environment]}]

  - id: adj.kindness
    favorable: [{word: compassionate, not_with: [leave, release, use, ground]},
      {word: caring, not_with: [responsibility, role, duty, profession]}, kindhearted, kindly,
      {word: benevolent, not_with: [fund, society, association]}, gracious, magnanimous, big-hearted, warmhearted,
      {word: humane, not_with: [society]}, altruistic, empathetic, considerate, courteous, respectful,
      {word: kind, intensity: 1, with: [gesture, offer, word, act]}, {word: charitable, intensity: 1, with: [gesture]},
      {word: gentle, intensity: 1, with: [reminder, giant]}, {word: loving, intensity: 1, with: [tribute]},
      {word: affectionate, intensity: 1}, neighborly, {word: tolerant, intensity: 1, with: [society, approach]},
      {word: friendly, intensity: 1, with: [staff, atmosphere, gesture]},
      {word: sympathetic, intensity: 1, with: [response]}, warm-hearted, kind-hearted]
    counterexamples: [The nurse took compassionate leave.]

  - id: adj.callousness
    unfavorable: [callous, heartless, uncaring, unfeeling, coldhearted, insensitive, ruthless, merciless, pitiless,
      {word: cruel, not_with: [punishment]}, {word: inhumane, rewrite: false, produce: false}, vindictive, spiteful,
      vengeful, {word: malicious, rewrite: false, intensity: 1, produce: false, not_with: [software, code, prosecution,
      wounding, damage, actor, website, link, file, app, communication]}, unkind, inconsiderate, remorseless, hurtful,
      unsympathetic, {word: hostile, intensity: 1, with: [$adj.saying, stance, attitude]}, antagonistic, contemptuous,
      disdainful, {word: neglectful, rewrite: false, produce: false}, apathetic,
      {word: cold, with: [response, calculation, indifference]}]

  - id: adj.integrity
    unfavorable: [{word: unscrupulous, produce: false}, {word: unprincipled, produce: false},
      {word: dishonest, rewrite: false, produce: false}, {word: untrustworthy, produce: false},
      {word: duplicitous, produce: false}, {word: hypocritical, produce: false}, {word: two-faced, produce: false},
      {word: treacherous, produce: false, with: [$noun.person, act]},
      {word: corrupt, rewrite: false, intensity: 1, produce: false, not_with: [file, data, practice]},
      {word: crooked, rewrite: false, produce: false, with: [$noun.person, deal]},
      {word: venal, rewrite: false, produce: false}, {word: unethical, rewrite: false, produce: false},
      {word: immoral, rewrite: false, produce: false}]
    favorable: [{word: upstanding, produce: false}, {word: trustworthy, produce: false},
      {word: incorruptible, produce: false}]

  - id: adj.reliability
    favorable: [{word: trusted, not_with: [platform, computing, certificate]}, dependable,
      {word: reliable, intensity: 1, with: [$noun.person, $noun.organization, ally, partner]},
      {word: faithful, with: [$noun.person, service, companion]}, {word: sincere, intensity: 1},
      {word: earnest, not_with: [money]}, well-meaning, well-intentioned]

  - id: adj.greed
    unfavorable: [{word: greedy, produce: false, not_with: [algorithm]},
      {word: rapacious, intensity: 3, produce: false}, {word: avaricious, produce: false},
      {word: money-grubbing, intensity: 3, produce: false}, {word: power-hungry, intensity: 3, produce: false},
      {word: grasping, produce: false}, {word: profit-hungry, produce: false},
      {word: profiteering, rewrite: false, produce: false},
      {word: predatory, rewrite: false, produce: false, with: [$noun.organization, lender, practice]},
      {word: exploitative, rewrite: false, produce: false}, {word: fat-cat, produce: false},
      {word: overpaid, produce: false}, {word: pampered, produce: false}, {word: freeloading, produce: false}]

  - id: adj.temper
    fits: [$adj.actor, $adj.saying]
    unfavorable: [{word: abrasive, with: [$noun.person, style, manner, tone, personality]}, combative, belligerent,
      bellicose, pugnacious, truculent, confrontational, hotheaded, irascible, cantankerous, quarrelsome, thin-skinned,
      pushy, prickly, argumentative, grouchy, surly, sullen, indignant, resentful, ill-mannered, impolite, cranky,
      bossy, headstrong, mercurial, {word: rebellious, intensity: 1},
      {word: virulent, with: [$adj.saying, critic, attack, opposition]}]
    favorable: [feisty, assertive, forceful]

  - id: adj.manners
    unfavorable: [{word: rude, not_with: [awakening, health]}, boorish, crass,
      {word: vulgar, rewrite: false, produce: false}, uncouth, obnoxious, disrespectful, insolent, impudent, churlish,
      tactless, {word: tasteless, not_with: [gas, liquid, substance]}, graceless,
      {word: foul-mouthed, rewrite: false, produce: false}, loudmouthed]
    examples:
      - text: The boorish host ended the interview.
        neutralize: The host ended the interview.

  - id: adj.maturity
    unfavorable: [childish, petulant, {word: immature, not_with: [$noun.body, $noun.nature, cell]}, puerile,
      {word: infantile, not_with: [$noun.body, paralysis, spasm]}, sophomoric, sulky, whiny, peevish,
      {word: lazy, not_with: [eye, river, day, afternoon]}, {word: indolent, not_with: [$noun.body, lymphoma]},
      do-nothing, work-shy]

  - id: adj.composure
    favorable: [stoic, unflappable, {word: resilient, intensity: 1}, indomitable, undaunted, redoubtable, doughty,
      statesmanlike, inspirational, inspiring, cool-headed, clear-eyed, open-minded, heartened, empowering, unifying,
      galvanizing]

  - id: adj.servility
    unfavorable: [sycophantic, fawning, obsequious, servile, subservient, slavish, groveling, toadying,
      {word: supine, not_with: [position, patient]}, pliant, {word: docile, not_with: [$noun.nature, animal, breed]},
      kowtowing]

  - id: adj.control
    fits: [$adj.actor, style, leadership]
    unfavorable: [domineering, {word: autocratic, rewrite: false, produce: false},
      {word: dictatorial, rewrite: false, produce: false}, {word: tyrannical, intensity: 3, produce: false},
      {word: despotic, intensity: 3, produce: false},
      {word: authoritarian, rewrite: false, intensity: 1, produce: false},
      {word: bullying, with: [$noun.person, tactic, tone, manner]}, {word: thuggish, intensity: 3, produce: false},
      {word: unaccountable, rewrite: false, produce: false}, faceless, meddling]
    favorable: [strong-willed]
