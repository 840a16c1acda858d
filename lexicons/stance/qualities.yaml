# Adjectives and epithets, by what they mean for their bearer. An adverb in -ly goes with its adjective.
# Each class has its values in rules/stance.yaml. Spellings are American; the British ones are found too.
version: 1
lists:
  # Praise of a person, or of what one does.
  stance.quality.admirable: [acclaimed, accomplished, admirable, admired, adored, amazing, award-winning, awesome,
    beautiful, beloved, best, big-hearted, brave, brilliant, caring, celebrated, charismatic, charming, commendable,
    compassionate, consummate, courageous, dazzling, decent, decorated, dedicated, devoted, diligent, distinguished,
    eloquent, eminent, esteemed, excellent, exceptional, exemplary, extraordinary, fabled, fabulous, fantastic,
    fearless, finest, first-class, first-rate, flawless, gallant, generous, gifted, glorious, good, gracious, great,
    greatest, hard-working, hardworking, heroic, honest, honorable, humble, iconic, illustrious, impeccable, impressive,
    incredible, indefatigable, ingenious, inimitable, inspirational, inspiring, intelligent, kind, kindhearted,
    laudable, legendary, likable, lovely, loving, loyal, magnanimous, magnificent, marvelous, masterful, matchless,
    noble, outstanding, patriotic, peerless, perfect, phenomenal, precious, preeminent, principled, remarkable,
    renowned, respected, revered, selfless, sensational, skilled, skillful, smart, spectacular, splendid, stellar,
    sterling, storied, superb, superior, talented, terrific, thoughtful, tireless, top-notch, towering, tremendous,
    trustworthy, unmatched, unparalleled, unrivaled, untarnished, valiant, venerable, visionary, warmhearted,
    well-liked, well-regarded, well-respected, wise, wonderful, world-class, worthy]
  # Milder praise.
  stance.quality.sound: [able, ably, accessible, accurate, adept, affable, affordable, agile, ambitious, amiable,
    appealing, approachable, articulate, astute, attentive, attractive, authentic, balanced, beneficial, best-prepared,
    best-selling, better, bipartisan, bold, bright, calm, candid, capable, careful, charitable, cheaper, clean, cleaner,
    clever, commanding, compelling, competent, competitive, comprehensive, conscientious, considerate, consistent,
    constructive, convincing, cool-headed, cordial, correct, courteous, creative, credible, cutting-edge, decisive,
    deft, dependable, determined, dignified, disciplined, down-to-earth, dynamic, earnest, easier, effective, efficient,
    elegant, empathetic, encouraging, energetic, ethical, even-handed, exciting, experienced, fair, fair-minded,
    faithful, famous, faster, favorable, flexible, formidable, forthright, fresh, friendly, fruitful, funny, gentle,
    genuine, groundbreaking, gutsy, healthier, healthy, heartfelt, helpful, high-quality, historic, humane, ideal,
    impartial, impassioned, important, inclusive, influential, innocent, innovative, insightful, instrumental,
    invaluable, knowledgeable, landmark, lawful, legitimate, level-headed, life-saving, lifesaving, lively, meaningful,
    memorable, meticulous, modern, nice, nimble, open-minded, passionate, peaceful, personable, persuasive, pioneering,
    pleasant, poised, polished, polite, positive, potent, powerful, practical, pragmatic, prestigious, productive,
    prolific, prominent, promising, prudent, qualified, reasonable, refreshing, relatable, reliable, resilient,
    resolute, resourceful, respectful, responsive, right call, rigorous, robust, safe, safer, savvy, seasoned, sensible,
    sharp-witted, shrewd, sincere, smooth, solid, sophisticated, spirited, stable, state-of-the-art, steadfast, steady,
    strong, stronger, strongest, supportive, sustainable, sweet, swift, sympathetic, tenacious, thorough, timely,
    tolerant, transparent, trusted, truthful, unanimous, unflappable, unwavering, upstanding, useful, valuable,
    versatile, vibrant, vital, warm, welcome, well-known, well-prepared, well-qualified, well-received, well-run, witty,
    youngest]
  # Doing well.
  stance.quality.thriving: [ahead in, ahead of schedule, all-time high, ascendant, booming, buoyant, dominant,
    fastest-growing, flourishing, highest-ranking, in demand, in the ascendant, in the lead, leading, longest-serving,
    lucrative, on a roll, on the rise, on top, on track, popular, profitable, prosperous, record-breaking, resurgent,
    riding high, successful, thriving, top-ranked, top-rated, triumphant, unbeaten, undefeated, under budget,
    unstoppable, victorious, winning]
  # Feeling well, about its object.
  stance.quality.glad: [appreciative, blessed, cheerful, comfortable, committed, confident, delighted, eager, ecstatic,
    elated, encouraged, enthusiastic, excited, fond, fortunate, glad, grateful, happy, honored, hopeful, impressed,
    jubilant, lucky, optimistic, pleased, proud, ready, relieved, satisfied, thankful, thrilled, upbeat, willing]
  # A name for someone admired.
  stance.quality.hero: [asset, benefactor, champion, crusader, darling, favorite, fighter, front-runner, frontrunner,
    genius, gentleman, hall of famer, hero, heroine, icon, innovator, jewel, laureate, legend, luminary, maestro,
    maverick, medalist, mentor, patriot, peacemaker, philanthropist, pioneer, powerhouse, prodigy, public servant,
    reformer, rising star, role model, saint, savior, stalwart, standout, star, statesman, superstar, survivor, titan,
    trailblazer, veteran, victor, virtuoso, warrior, whiz, winner, wunderkind]
  # Blame of a person, or of what one does.
  stance.quality.vile: [abhorrent, abusive, amoral, anti-semitic, antisemitic, appalling, atrocious, authoritarian,
    awful, barbaric, bigoted, bloodstained, bloodthirsty, brutal, callous, complicit, contemptible, corrupt, cowardly,
    craven, criminal, crooked, cruel, culpable, deceitful, deceptive, defamatory, degrading, demeaning, deplorable,
    depraved, deranged, despicable, despotic, detestable, diabolical, dictatorial, discriminatory, disgraced,
    disgraceful, disgusting, dishonest, dishonorable, disloyal, dreadful, duplicitous, egregious, evil, fascist,
    felonious, foul, fraudulent, greedy, gross, grotesque, guilty, hateful, heartless, heinous, homophobic, horrendous,
    horrible, horrid, horrific, hypocritical, illegal, illegitimate, illicit, immoral, indefensible, inexcusable,
    infamous, inhuman, inhumane, lawless, lewd, loathsome, malicious, mean-spirited, misogynist, misogynistic,
    monstrous, murderous, nasty, nativist, nefarious, notorious, obscene, odious, outrageous, pathetic, pathological,
    perverse, predatory, racist, reprehensible, repugnant, repulsive, rotten, ruthless, sadistic, savage, scandalous,
    sexist, shady, shameful, shameless, sickening, sinister, slanderous, sleazy, sordid, spiteful, terrible,
    treacherous, treasonous, twisted, tyrannical, un-american, unconscionable, unconstitutional, unethical, unfit,
    unforgivable, unlawful, unpatriotic, unscrupulous, untrustworthy, venal, vengeful, venomous, vicious, vile,
    vindictive, violent, vitriolic, vulgar, wicked, worst, xenophobic]
  # Folly and incompetence.
  stance.quality.foolish: [absurd, abysmal, amateurish, arrogant, asinine, bad, beyond the pale, bizarre, bombastic,
    boorish, botched, brazen, bumbling, bungled, careless, catastrophic, cavalier, chaotic, childish, clueless, clumsy,
    condescending, crass, crazy, creepy, cringeworthy, crude, cynical, damaging, damning, dangerous, delusional,
    derogatory, destructive, disastrous, dismal, disparaging, disrespectful, distasteful, disturbing, divisive, dumb,
    dysfunctional, egocentric, egotistical, embarrassing, erratic, feckless, foolish, half-baked, ham-handed, hapless,
    harebrained, harmful, humiliating, hysterical, idiotic, ignorant, ill-advised, ill-conceived, ill-informed,
    ill-prepared, imbecilic, immature, improper, impulsive, inappropriate, incapable, incendiary, incoherent,
    incompetent, inept, inflammatory, insane, insensitive, insulting, intemperate, irrational, irresponsible, laughable,
    lazy, lousy, ludicrous, misguided, moronic, naive, narcissistic, negligent, nonsensical, nutty, oblivious,
    obnoxious, offensive, out of bounds, out of control, out of line, out of touch, paranoid, petty, petulant, pompous,
    preposterous, profane, racially charged, rambling, reckless, ridiculous, rude, self-serving, selfish, senseless,
    shoddy, silly, sloppy, smug, spineless, stupid, tasteless, thin-skinned, tone-deaf, toxic, troubling, ugly,
    unacceptable, unhinged, uninformed, unprepared, unpresidential, unprofessional, unqualified, unstable, unsuitable,
    unsuited, unwise, unworthy, useless, vain, wacky, wasteful, woeful, worse, worthless, wrong]
  # Not true, or not shown.
  stance.quality.false: [baseless, bogus, contradictory, debunked, discredited, disingenuous, doctored, dubious,
    erroneous, evasive, exaggerated, fabricated, fake, false, far-fetched, faux, fictitious, groundless, implausible,
    inaccurate, inconsistent, incorrect, misleading, mistaken, no evidence, outlandish, overblown, phony, specious,
    spurious, trumped-up, unfounded, unproven, unsourced, unsubstantiated, unsupported, untrue, untruthful, unverified,
    without evidence, wrongful]
  # Milder blame.
  stance.quality.flawed: [abrasive, aggressive, alarming, aloof, arbitrary, awkward, behind schedule, belated,
    belligerent, biased, bitter, bland, bleak, boring, brash, broken, combative, confusing, contentious, controversial,
    costly, defective, defensive, deficient, devoid, dire, dirty, disappointing, dismissive, disruptive, draconian,
    dull, empty, excessive, expensive, expletive-laced, expletive-laden, extramarital, extreme, far-right, faulty,
    feeble, flawed, flimsy, frightening, frivolous, futile, gory, grim, half-hearted, halting, hard-line, harsh, hasty,
    heated, heavy-handed, hollow, hostile, ill-timed, inadequate, inconvenient, indifferent, ineffective, inefficient,
    inexperienced, insufficient, lackluster, lavish, lax, lukewarm, lurid, mediocre, messy, muddled, murky, nationalist,
    negative, odd, ominous, one-sided, opaque, outdated, over budget, overdue, overly, overpriced, partisan, poisonous,
    polarizing, politically motivated, poor, premature, problematic, provocative, questionable, radical, remiss, risky,
    rocky, sad, salacious, sarcastic, scant, scary, secretive, sexual, shaky, shallow, shocking, short-sighted,
    simplistic, sketchy, slipshod, slow, sluggish, so-called, stale, strained, strange, strident, stubborn, suggestive,
    superficial, suspicious, tardy, tawdry, tepid, testy, tumultuous, turbulent, unauthorized, unconvincing,
    underwhelming, undisclosed, uneven, unfair, unfavorable, unflattering, unfortunate, unhelpful, unimpressive,
    uninspiring, unjust, unnecessary, unorthodox, unpaid, unpredictable, unprovoked, unrealistic, unreasonable,
    unreliable, unsafe, unsecured, unseemly, unsettling, unsteady, unsustainable, unwanted, unwelcome, unworkable,
    vague, volatile, weak, weaker, weird, wooden, worrisome, worrying]
  # In trouble.
  stance.quality.embattled: [adrift, ailing, at fault, at large, at odds, bankrupt, behind bars, beleaguered, besieged,
    cash-strapped, cornered, dead on arrival, debt-ridden, desperate, doomed, embattled, failed, failing, flagging,
    ill-fated, in disarray, in doubt, in hot water, in jeopardy, in limbo, in peril, in question, in tatters,
    in the red, in trouble, insolvent, isolated, last place, liable, loss-making, on the back foot, on the defensive,
    on the hot seat, on the ropes, on the run, on thin ice, on trial, out of favor, powerless, sagging, scandal-plagued,
    scandal-ridden, struggling, to blame, troubled, unable, under a cloud, under attack, under fire, under indictment,
    under investigation, under pressure, under scrutiny, under siege, underwater, unpopular, unprofitable, unsuccessful,
    vulnerable, weakened, winless]
  # Feeling ill, about its object.
  stance.quality.angry: [afraid, alarmed, angry, annoyed, anxious, appalled, ashamed, blistering, concerned,
    critical of, defiant, disappointed, disgruntled, disgusted, disillusioned, dismayed, displeased, dissatisfied,
    embarrassed, fearful, fed up, frustrated, furious, incensed, incredulous, indignant, irate, irked, livid, loath,
    mad, nervous, opposed, outraged, reluctant, resentful, scared, scathing, sceptical, sick of, skeptical, skittish,
    sorry, stinging, tired of, troubled by, uncomfortable, unconvinced, uneasy, unhappy, unimpressed, unsatisfied,
    unwilling, upset, wary, weary, withering, worried]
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
  # What somebody does not do is more often held against them than not.
  stance.word.negation: [not, "n't", never]
  stance.word.against: [against, anti]
  # The teller's raised eyebrow.
  stance.word.doubt: [apparently, even, in fact, ironically, ostensibly, presumably, purportedly, quietly, seemingly,
    somehow, supposedly, yet again, yet another]
  # Phrases in which a word of the classes or the scales means nothing good or bad.
  stance.word.neutral: [at best, best known, blueprint, certainly, charm offensive, choke up, civil libertarian,
    civil liberty, civil right, civil servant, civil war, clinical trial, considered, credit card, criminal justice,
    essentially, even as, even if, even more, even though, fair share, feel like, film star, fire alarm, follow suit,
    foreign aid, free speech, front row, give speech, good deal, good morning, good night, grand jury, great deal,
    high court, high school, in a row, in charge, in fairness, in kind, kind of, law firm, lead role, lie on, like to,
    look like, make sure, movie star, national security, necessary, not just, not only, of course, open to, pass away,
    petty officer, porn star, professional, re-election, reelection, religious freedom, religious liberty, right now,
    right to, safe haven, serve as, sexual orientation, shares outstanding, shell out, significant, slate for, slate to, social security,
    star in, superiors, take charge, talk show, tap into, tax credit, trial balloon, tv star, unique, whether or not,
    work with, would like]
