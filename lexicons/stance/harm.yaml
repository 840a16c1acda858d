# Death, injury, abuse and disaster.
version: 1
lists:
  victim.nouns: [victim, survivor, casualty, hostage, deceased, dead]
  victim.fates: [death, murder, killing, rape, abduction, kidnapping, assassination, funeral, injury, disappearance]
  victim.subject_of: [die, drown, perish, starve, succumb]
  victim.object_of: [kill, murder, injure, wound, stab, shoot, rape, abuse, assault, torture, kidnap, abduct, maim,
    hospitalize, hospitalise, assassinate, massacre, slay, molest, hurt]

  harm.casualties: [die, dead, death, kill, killing, fatal, fatality, casualty, injure, injury, wound, murder, drown,
    perish, hospitalize, hospitalise, massacre]
  harm.words: [$harm.casualties, $noun.harm, $verb.harm, $victim.nouns, $victim.fates, $victim.subject_of,
    $victim.object_of, deadly, fatally]
  harm.prepositions: [of, on, against, to]
  # No one is hurt when one of these is killed, dies or is attacked.
  harm.lifeless: [$noun.plan, $noun.document, $noun.statement, $noun.reputation, $noun.effort, $noun.money, chance, hope,
    idea, job, nomination, prospect, story, talk, momentum, brand, feeling, time, market, stock, sale, business, economy]
  # These tell of harm only with a word for its means or its victim in the sentence, or with no named actor to take offence.
  harm.also_of_words: [attack, blast, fire, hurt, damage, crush, batter, burn, suffer, execute, execution, ambush, harm, pain]
  harm.means: [gun, gunman, knife, bomb, missile, rocket, weapon, drone, troop, soldier, militant, rebel, terrorist, terror,
    blood, hospital, flame, smoke, firefighter, building, home, house, child, civilian, suicide, military, embassy,
    consulate, compound, police, storm, army, force]
  # "under fire", "a flood of calls"
  harm.idioms: [under fire, under attack, draw fire, drew fire, fire back, flood of, avalanche of, tsunami of, attack ad,
    damage control, abuse of, photo shoot, shoot down, shot back, dead wrong, dead heat, dead end, killing it]

  # A grave charge. The words of the second list are sexual only after one of the third.
  harm.sexual: [rape, rapist, molest, molestation, molester, grope, fondle, pedophile, paedophile, pedophilia, incest]
  harm.conduct: [abuse, abuser, assault, harass, harassment, misconduct, advance, predator, violence, exploitation,
    offense, offence, offender, crime, contact, touch, touching, battery, trafficking, impropriety, encounter, comment,
    behavior, behaviour, allegation, proposition, coercion, porn, pornography]
  harm.sexual_marks: [sexual, sexually, sex, indecent, indecently, child, unwanted]
  harm.violent: [murder, murderer, homicide, manslaughter, kill, killing, stab, stabbing, shoot, shooting, gunman, assault,
    kidnap, kidnapping, abduct, abduction, torture, strangle, bombing, bomber, bomb, massacre, assassinate, assassination,
    slay, slaying, beating, arson, harass, harassment]
  # With one of these, a sentence tells of a charge.
  harm.charging: [$stance.verb.prosecute, accuse, accusation, accuser, allege, allegedly, allegation, charge, claim, complaint,
    deny, suspect, guilty, trial, settle, settlement, sue, lawsuit, admit, confess, custody, report, resign, apologize]
  # The classes of word, and the parts, that lay a crime at somebody's door.
  harm.accused_as: [stance.verb.prosecute undergoer, stance.verb.accuse undergoer, stance.verb.investigate undergoer,
    stance.verb.assault doer, stance.verb.transgress doer, stance.verb.confess doer, stance.verb.deny doer,
    stance.noun.charge against, stance.noun.charge object, stance.noun.violence owner, stance.noun.wrongdoing owner,
    stance.quality.villain owner]
