# Adjectives and epithets, by what they mean for their bearer. An adverb in -ly goes with its adjective.
# Each class has its values in rules/stance.yaml. Spellings are American; the British ones are found too.
version: 1
lists:
  # Praise of a person, or of what one does.
  stance.quality.admirable: [acclaimed, accomplished, admirable, admired, amazing, award-winning, awesome, beautiful,
    beloved, best, brave, brilliant, caring, celebrated, charismatic, charming, commendable, compassionate, courageous,
    dazzling, decent, dedicated, devoted, diligent, distinguished, eloquent, eminent, esteemed, excellent, exceptional,
    exemplary, extraordinary, fabulous, fantastic, fearless, finest, first-class, flawless, gallant, generous, gifted,
    glorious, good, gracious, great, greatest, hard-working, hardworking, heroic, honest, honorable, humble, iconic,
    illustrious, impeccable, impressive, incredible, ingenious, inspirational, inspiring, intelligent, kind,
    kindhearted, laudable, legendary, likable, lovely, loving, loyal, magnificent, marvelous, masterful, noble,
    outstanding, patriotic, peerless, perfect, phenomenal, principled, remarkable, renowned, respected, revered,
    selfless, sensational, skilled, skillful, smart, spectacular, splendid, stalwart, stellar, superb, talented,
    terrific, thoughtful, tireless, top-notch, tremendous, trustworthy, unmatched, unrivaled, valiant, visionary,
    well-liked, well-regarded, well-respected, wise, wonderful, world-class, worthy]
  # Milder praise.
  stance.quality.sound: [able, accurate, adept, affable, affordable, agile, ambitious, amiable, appealing, articulate,
    astute, attractive, authentic, balanced, beneficial, best-selling, better, bipartisan, bold, bright, calm, candid,
    capable, careful, cheaper, civil, clean, cleaner, clever, compelling, competent, competitive, comprehensive,
    consistent, constructive, convincing, cordial, correct, courteous, creative, credible, cutting-edge, decisive, deft,
    dependable, determined, dignified, disciplined, down-to-earth, dynamic, easier, effective, efficient, elegant,
    encouraging, energetic, ethical, exciting, experienced, fair, faithful, famous, faster, favorable, formidable,
    forthright, fresh, friendly, fruitful, funny, gentle, genuine, groundbreaking, healthier, healthy, heartfelt,
    helpful, high-quality, historic, humane, ideal, important, inclusive, influential, innocent, innovative, insightful,
    instrumental, invaluable, knowledgeable, landmark, lawful, legitimate, life-saving, lifesaving, meaningful,
    meticulous, modern, nice, passionate, peaceful, persuasive, pioneering, pleasant, poised, polished, polite,
    positive, powerful, practical, pragmatic, prestigious, productive, professional, prominent, promising, prudent,
    qualified, reasonable, refreshing, reliable, resilient, resolute, resourceful, respectful, responsible, responsive,
    rigorous, robust, safe, safer, savvy, seasoned, sensible, shrewd, sincere, smooth, solid, sophisticated, stable,
    state-of-the-art, steadfast, steady, strong, stronger, strongest, supportive, sustainable, sweet, swift, thorough,
    timely, transparent, trusted, truthful, unanimous, unwavering, useful, valuable, versatile, vibrant, vital, warm,
    welcome, well-known, well-run, witty, youngest]
  # Doing well.
  stance.quality.thriving: [ahead of schedule, all-time high, booming, buoyant, dominant, fastest-growing, flourishing,
    in demand, in the lead, leading, lucrative, on a roll, on top, on track, popular, profitable, prosperous,
    record-breaking, resurgent, successful, thriving, top-ranked, triumphant, unbeaten, undefeated, under budget,
    unstoppable, victorious, winning]
  # Feeling well, about its object.
  stance.quality.glad: [appreciative, blessed, cheerful, comfortable, committed, confident, delighted, eager, ecstatic,
    elated, encouraged, enthusiastic, excited, fond, fortunate, glad, grateful, happy, honored, hopeful, impressed,
    jubilant, lucky, optimistic, pleased, proud, ready, relieved, satisfied, thankful, thrilled, upbeat, willing]
  # A name for someone admired.
  stance.quality.hero: [asset, benefactor, champion, darling, favorite, fighter, front-runner, frontrunner, genius,
    gentleman, hero, heroine, icon, innovator, laureate, legend, luminary, medalist, mentor, patriot, peacemaker,
    philanthropist, pioneer, powerhouse, prodigy, public servant, reformer, rising star, role model, saint, savior,
    standout, star, statesman, superstar, titan, trailblazer, veteran, victor, virtuoso, winner]
  # Blame of a person, or of what one does.
  stance.quality.vile: [abhorrent, abusive, amoral, anti-semitic, antisemitic, appalling, atrocious, authoritarian,
    awful, barbaric, bigoted, bloodthirsty, brutal, callous, complicit, contemptible, corrupt, cowardly, criminal,
    crooked, cruel, culpable, deceitful, deceptive, defamatory, degrading, demeaning, deplorable, depraved, deranged,
    despicable, despotic, detestable, dictatorial, discriminatory, disgraced, disgraceful, disgusting, dishonest,
    dishonorable, disloyal, duplicitous, egregious, evil, fascist, felonious, fraudulent, greedy, grotesque, guilty,
    hateful, heartless, heinous, homophobic, horrendous, horrible, horrific, hypocritical, illegal, illegitimate,
    illicit, immoral, indefensible, inexcusable, infamous, inhumane, lawless, lewd, loathsome, malicious, misogynist,
    misogynistic, monstrous, murderous, nasty, nefarious, notorious, obscene, odious, outrageous, pathetic, predatory,
    racist, reprehensible, repugnant, repulsive, ruthless, sadistic, scandalous, sexist, shady, shameful, shameless,
    sickening, sinister, slanderous, sleazy, sordid, terrible, treacherous, treasonous, tyrannical, un-american,
    unconscionable, unconstitutional, unethical, unfit, unforgivable, unlawful, unpatriotic, unscrupulous,
    untrustworthy, vicious, vile, vindictive, violent, vitriolic, vulgar, wicked, worst, xenophobic]
  # Folly and incompetence.
  stance.quality.foolish: [absurd, abysmal, amateurish, arrogant, asinine, bad, beyond the pale, bizarre, bombastic,
    boorish, botched, brazen, bumbling, careless, catastrophic, chaotic, childish, clueless, clumsy, condescending,
    crass, crazy, creepy, crude, cynical, damaging, damning, dangerous, delusional, derogatory, destructive, disastrous,
    dismal, disparaging, disrespectful, distasteful, disturbing, divisive, dumb, dysfunctional, embarrassing, erratic,
    feckless, foolish, hapless, harmful, humiliating, idiotic, ignorant, ill-advised, ill-conceived, immature, improper,
    impulsive, inappropriate, incapable, incendiary, incoherent, incompetent, inept, inflammatory, insane, insensitive,
    insulting, irrational, irresponsible, laughable, lazy, lousy, ludicrous, misguided, moronic, naive, narcissistic,
    negligent, nonsensical, obnoxious, offensive, out of bounds, out of control, out of line, out of touch, paranoid,
    petty, petulant, preposterous, profane, reckless, ridiculous, rude, self-serving, selfish, senseless, shoddy, silly,
    sloppy, smug, spineless, stupid, tasteless, thin-skinned, tone-deaf, toxic, troubling, ugly, unacceptable, unhinged,
    unprepared, unprofessional, unqualified, unstable, unwise, useless, wasteful, woeful, worse, worthless, wrong]
  # Not true, or not shown.
  stance.quality.false: [baseless, bogus, contradictory, debunked, discredited, disingenuous, dubious, erroneous,
    evasive, fake, false, far-fetched, fictitious, groundless, implausible, inaccurate, inconsistent, incorrect,
    misleading, mistaken, outlandish, phony, specious, spurious, unfounded, unproven, unsubstantiated, unsupported,
    untrue, unverified, without evidence, wrongful]
  # Milder blame.
  stance.quality.flawed: [abrasive, aggressive, alarming, aloof, arbitrary, awkward, behind schedule, belated,
    belligerent, biased, bitter, bland, bleak, boring, brash, broken, combative, confusing, contentious, controversial,
    costly, defective, defensive, deficient, dire, dirty, disappointing, dismissive, disruptive, draconian, dull,
    excessive, expensive, extreme, far-right, faulty, feeble, flawed, flimsy, frightening, frivolous, futile, gory,
    grim, half-hearted, hard-line, harsh, hasty, heavy-handed, hollow, hostile, inadequate, ineffective, inefficient,
    inexperienced, insufficient, lackluster, lavish, lax, lurid, mediocre, messy, negative, odd, ominous, opaque,
    outdated, over budget, overdue, overpriced, partisan, polarizing, politically motivated, poor, problematic,
    provocative, questionable, radical, rash, risky, rocky, sad, salacious, scary, secretive, sexual, shaky, shocking,
    short-sighted, slow, sluggish, so-called, stale, strange, stubborn, suspicious, tepid, testy, tumultuous, turbulent,
    unauthorized, unconvincing, underwhelming, undisclosed, unfair, unfavorable, unflattering, unfortunate, unhelpful,
    unjust, unnecessary, unpaid, unrealistic, unreasonable, unreliable, unsafe, unseemly, unsustainable, unwanted,
    unwelcome, unworkable, vague, volatile, weak, weaker, weird, worrisome, worrying]
  # In trouble.
  stance.quality.embattled: [ailing, at fault, at large, at odds, bankrupt, behind bars, beleaguered, cash-strapped,
    debt-ridden, desperate, doomed, embattled, failed, failing, ill-fated, in disarray, in jeopardy, in tatters,
    in the red, in trouble, insolvent, isolated, last place, liable, loss-making, on the defensive, on the ropes,
    on the run, on thin ice, on trial, powerless, scandal-plagued, scandal-ridden, struggling, to blame, troubled,
    unable, under a cloud, under attack, under fire, under investigation, under pressure, under scrutiny, under siege,
    unpopular, unprofitable, unsuccessful, vulnerable, winless]
  # Feeling ill, about its object.
  stance.quality.angry: [afraid, alarmed, angry, annoyed, anxious, appalled, ashamed, blistering, concerned,
    critical of, defiant, disappointed, disgruntled, disgusted, disillusioned, dismayed, displeased, dissatisfied,
    embarrassed, fearful, fed up, frustrated, furious, irate, livid, mad, nervous, opposed, outraged, reluctant, scared,
    scathing, sceptical, sick of, skeptical, sorry, stinging, tired of, uncomfortable, uneasy, unhappy, unimpressed,
    unwilling, upset, wary, withering, worried]
  # Sad, through nobody's fault.
  stance.quality.grievous: [alleged, bloody, dead, deadly, derelict, devastating, difficult, dilapidated, fatal,
    hazardous, homeless, ill, lethal, painful, severe, sick, tragic, unemployed]
  # A name for someone despised.
  stance.quality.villain: [abuser, accomplice, assailant, asshole, attacker, autocrat, bastard, bigot, bitch, bomber,
    buffoon, bully, charlatan, cheat, cheater, clown, co-conspirator, con artist, con man, conman, conspiracy theorist,
    conspirator, convict, coward, crony, crook, culprit, defendant, demagogue, denier, despot, dictator, extremist,
    fanatic, felon, fool, fraudster, fugitive, gangster, gunman, hack, harasser, has-been, henchman, huckster,
    hypocrite, idiot, imbecile, inmate, jerk, jihadist, joke, killer, kingpin, lackey, lame duck, laughing stock,
    laughingstock, leaker, liar, lightning rod, lightweight, loser, lunatic, madman, maniac, mastermind, menace,
    militant, mobster, molester, monster, moron, motherfucker, murderer, narcissist, nazi, neo-nazi, offender, oligarch,
    pariah, pedophile, perpetrator, pervert, polluter, predator, psychopath, puppet, rapist, ringleader, scum, shooter,
    smuggler, sociopath, stooge, strongman, supremacist, suspect, terrorist, thief, thug, trafficker, traitor, tyrant,
    villain, warmonger, white nationalist, zealot]
  # Any part of speech.
  stance.word.good: [bravo, hooray, thank you, well done]
  stance.word.bad: [alas, damn, fuck, fucking, hell, shame on]
