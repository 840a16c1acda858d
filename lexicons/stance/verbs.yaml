# Verbs and their idioms, by what they mean for doer and undergoer. Other words may stand inside an idiom.
# Each class has its values in rules/stance.yaml. Spellings are American; the British ones are found too.
version: 1
lists:
  # Finds fault with its object.
  stance.verb.criticize: [admonish, assail, attack, bash, bemoan, berate, blast, blister, boo, call out, call to task,
    castigate, censure, chastise, chide, condemn, criticize, critique, decry, denounce, denunciate, deplore, ding,
    disavow, dress down, eviscerate, excoriate, fault, find fault, fire back, flay, go after, hammer, heckle, hit back,
    hit out, inveigh, jeer, knock, lambast, lambaste, lament, lash, lay into, light into, needle, pan, pile on, pillory,
    pour scorn, pummel, push back, rail, rap, rebuke, reprimand, reproach, repudiate, rip, rip into, roast, round on,
    savage, scold, scorch, skewer, slam, slate, sound off, speak out against, strike back, take a dig, take a jab,
    take a shot, take a swipe, take aim, take issue, take to task, tear into, tell off, turn on, unload on, upbraid,
    upstage, zing]
  # Abuses its object in words, which does neither side credit.
  stance.verb.insult: [badmouth, bait, belittle, caricature, curse, defame, dehumanize, demean, demonize, denigrate,
    deride, dis, disparage, disrespect, goad, harangue, insult, lampoon, lash out, libel, look down, make fun, malign,
    mock, patronize, poke fun, ridicule, scapegoat, scoff, scorn, scream, shame, shout down, slander, slur, smear,
    snap at, sneer, snipe, snub, stigmatize, swear at, talk down, taunt, trash, troll, vilify, yell]
  # Lays a wrong at its object's door.
  stance.verb.accuse: [accuse, blame, blow the whistle, brand, catch, contradict, debunk, denounce as, discredit,
    disprove, expose, file complaint, file lawsuit, file suit, hold accountable, hold responsible, implicate,
    incriminate, point the finger, refute, sue, suspect, take to court, testify against, unmask]
  # Stands in its object's way, or thinks little of it.
  stance.verb.oppose: [balk, ban, bar, block, boycott, break with, bristle, campaign against, cast doubt, challenge,
    confront, contest, counter, defy, derail, desert, despise, detest, disagree, disapprove, dislike, dismiss, disown,
    dispute, distance from, distrust, ditch, doubt, foil, frown, give up on, grill, hate, invalidate, loathe, mistrust,
    nullify, object, oppose, outlaw, overrule, overturn, picket, pressure, protest, quash, question, raise concern,
    raise doubt, raise question, rebel, rebuff, rebut, reject, resent, resist, revolt, rule against, shoot down, shun,
    side against, sour on, spurn, stand up to, strike down, stymie, throw out, thwart, turn against, turn down, veto,
    vote against, vote down, walk out]
  # What the law does to its object.
  stance.verb.prosecute: [apprehend, arraign, arrest, blacklist, book on, bust, charge for, charge in, charge over,
    charge with, convict, court-martial, detain, disbar, discipline, extradite, find guilty, fine, handcuff,
    hold in contempt, impeach, imprison, incarcerate, indict, jail, lock up, nab, penalize, prosecute, punish,
    put on trial, sanction, sentence, take into custody]
  # Looks for a wrong in its object.
  stance.verb.investigate: [audit, hunt, interrogate, investigate, look into, probe, raid, scrutinize, subpoena, summon,
    wiretap]
  # Puts its object out of a job or a place.
  stance.verb.oust: [banish, bench, boot, delist, demote, depose, dethrone, disinvite, disqualify, downgrade, drive out,
    dump, eject, expel, fire, force out, kick off of, kick out, ostracize, oust, overthrow, push out, relegate,
    remove from, revoke, sack, sideline, strip, suspend, topple, unseat, vote out]
  # Gets the better of its object.
  stance.verb.defeat: [beat, best, clobber, conquer, crush, defeat, dominate, drub, eclipse, edge out, knock out,
    outclass, outdo, outlast, outmaneuver, outpace, outperform, outplay, outpoll, outraise, outscore, outsell, outshine,
    outsmart, outstrip, outwit, overpower, overtake, prevail over, rout, see off, surpass, thrash, triumph over,
    trounce, vanquish, win against, win over]
  # What a trouble does to its object.
  stance.verb.afflict: [afflict, bedevil, beleaguer, beset, besiege, blindside, bog down, bruise, buffet, burden,
    catch off guard, cloud, complicate, cripple, deal blow, dent, disgrace, dog, doom, embarrass, embroil, engulf,
    ensnare, force to, hamper, hamstring, haunt, hinder, hobble, hound, humble, humiliate, imperil, isolate, mar, mire,
    overshadow, plague, rattle, rock, roil, saddle, set back, sink, sting, stun, sully, swamp, taint, tarnish, torpedo,
    trouble, upend, weaken, weigh down, weigh on]
  # Its doer gives offence.
  stance.verb.displease: [aggravate, alarm, alienate, anger, annoy, antagonize, appall, baffle, bewilder, confuse,
    disappoint, disgust, dismay, disturb, enrage, exacerbate, exasperate, foment, frighten, frustrate, horrify, incense,
    incite, inflame, infuriate, irk, irritate, let down, offend, outrage, polarize, provoke, raise eyebrow, rankle,
    rile, ruffle feather, sadden, scare, shock, spook, stoke, terrify, unnerve, unsettle, upset, vex, worsen]
  # Speaks well of its object.
  stance.verb.praise: [acclaim, admire, adore, applaud, appreciate, celebrate, cheer, cherish, commemorate, commend,
    compliment, congratulate, credit, esteem, eulogize, exalt, extol, gush, hail, heap praise, herald, honor, idolize,
    laud, lionize, look up to, love, pay tribute, praise, rave, respect, revere, salute, sing praise, speak highly,
    thank, tip hat, toast, treasure, venerate, vouch]
  # Takes its object's side.
  stance.verb.support: [advocate, agree with, approve of, back, befriend, believe in, campaign for, champion, embrace,
    encourage, endorse, favor, forgive, get behind, like, prefer, promote, rally around, rally behind, recommend,
    root for, rule for, rule in favor, showcase, side with, sponsor, stand behind, stand by, stand up for, stand with,
    stick up for, stick with, stump for, support, throw weight, tout, trust, uphold, vote for, welcome]
  # Answers for its object, which shows that it was attacked.
  stance.verb.defend: [clarify, come to the defense, defend, explain, justify, shield]
  # Raises its object to a place, or clears its name.
  stance.verb.reward: [absolve, accredit, acquit, appoint, award, buoy, canonize, catapult, cement, clear of, crown,
    decorate, elect, elevate, exonerate, induct, knight, name winner, nominate, pardon, propel, re-elect, reelect,
    reinstate, reward, shortlist, solidify, swear in, tap, vindicate]
  # Does its object good.
  stance.verb.help: [aid, assist, benefit, bolster, boost, bring together, care for, clean up, comfort, compensate,
    conserve, console, contribute, cure, donate, educate, empower, enable, enhance, enrich, feed, fight for, fix,
    foster, free, give back, heal, help, improve, liberate, look after, mend, mentor, modernize, nurture, pitch in,
    preserve, protect, rebuild, reconcile, reconnect, reform, refurbish, regenerate, rehabilitate, rehouse, reimburse,
    reinvigorate, rejuvenate, renovate, reopen, repair, rescue, resolve, restore, reunite, revitalize, revive,
    safeguard, save, serve, shelter, shore up, solve, stabilize, step up, streamline, strengthen, transform,
    turn around, unify, unite, upgrade, uplift, volunteer]
  # Its doer gives pleasure or hope.
  stance.verb.please: [amaze, attract, captivate, charm, dazzle, delight, electrify, enchant, endear, energize,
    entertain, enthrall, excite, galvanize, hearten, impress, inspire, invigorate, make proud, motivate, please,
    reassure, resonate, satisfy, thrill, woo, wow]
  # Its doer does well.
  stance.verb.succeed: [accomplish, achieve, attain, beat expectation, beat forecast, blossom, boom, bounce back,
    break ground, break record, carry the day, clinch, coast to, come back from, come first, come out on top, cruise,
    deserve, do well, earn, exceed expectation, exceed target, excel, fare well, finish first, flourish, fulfill, gain,
    gain ground, garner, go well, innovate, keep promise, lead in poll, lead the field, lead the pack, lead the way,
    live up to, make good, make history, make progress, make stride, manage to, master, meet goal, meet target, net,
    notch, outgrow, overcome, pay off, perform well, persevere, pioneer, prevail, prosper, pull off, qualify,
    reach agreement, reach deal, rebound, recover, revolutionize, romp, score, secure, sell out of, set record, shine,
    soar, stand out, strike deal, succeed in, surge, sweep to, take the lead, thrive, top the, triumph, win, work well]
  # Its doer makes or gives something.
  stance.verb.build: [advance, broker, build, complete, create, deliver, design, develop, devise, discover, emerge,
    enact, ensure, equip, establish, expand, finance, forge, found, fund, give, graduate, grow, guarantee, hire, host,
    inaugurate, install, introduce, invent, invest, launch, lead, legalize, offer, open, organize, pass, pave the way,
    provide, raise fund, raise money, recruit, rise, roll out, share, spearhead, succeed, survive, teach, train,
    uncover, unveil, usher in, withstand]
  # Its doer means well, or is glad.
  stance.verb.strive: [affirm, agree, aspire, believe, bless, collaborate, commit to, cooperate, dedicate, devote,
    dream, emphasize, enjoy, envision, focus, go on offense, go on the offensive, greet, highlight, hope, hug, invite,
    join, laugh, listen, look forward, mobilize, mourn, partner, pledge, pray, prioritize, promise, rally, reach out,
    reaffirm, rejoice, smile, speak up, stand firm, stand ground, stress, strive, take action, take responsibility,
    team up, value, vow, work hard, work together, work with]
  # Its doer does badly.
  stance.verb.fail: [backfire, bite the dust, blow it, blow lead, blunder, botch, break down, bungle, collapse,
    come last, crash out, crater, crumble, default, deteriorate, dither, drop the ball, err, fail, fall apart,
    fall behind, fall flat, fall short, fall through, falter, file for bankruptcy, finish last, fizzle, flail, flop,
    flounder, flub, flunk, forfeit, founder, fumble, go awry, go bankrupt, go bust, go into administration, go too far,
    go wrong, implode, lag, languish, lose, lose ground, malfunction, mess up, miscalculate, misfire, mishandle,
    misjudge, mismanage, misread, miss, miss the mark, misspeak, muddle, overlook, overreach, overrun, overspend,
    plummet, plunge, run afoul, run aground, run out of, screw up, slip up, slump, sputter, squander, stagnate, stall,
    struggle, stumble, tank, trail, tumble, underestimate, underperform, unravel, waste]
  # Its doer has a hard time.
  stance.verb.suffer: [bear the brunt, beg, catch flak, cling, come under, despair, draw fire, dwindle, endure, erode,
    face the music, fade, feel the heat, find herself, find himself, find itself, find themselves, flee, fret, grapple,
    lack, limp, owe, panic, pay the price, plead, reel, scramble, shrink, slide, slip, stand accused, stand trial,
    suffer, take a beating, take a hit, take flak, take heat, wane, wobble, wrestle]
  # Its doer gives way, or gives up.
  stance.verb.retreat: [abandon plan, abdicate, appease, back away, back down, back off, back out, backpedal, backtrack,
    bow out, bow to, buckle, cancel, capitulate, cave, change tune, climb down, concede, delete, drop bid, drop out,
    drop plan, end bid, end campaign, flip-flop, give in, give up, give way, grovel, kowtow, pander, postpone, pull out,
    quit, recall product, recant, recuse, relent, renege, resign, retract, retreat, reverse course, reverse herself,
    reverse himself, row back, scrap, shelve, stand down, step aside, step down, succumb, surrender, suspend campaign,
    throw in the towel, vacillate, waffle, walk back, water down, waver, withdraw]
  # Its doer will not answer.
  stance.verb.evade: [avoid question, brush aside, brush off, decline to answer, decline to discuss, decline to explain,
    decline to say, deflect, demur, disregard, dodge, downplay, drag foot, duck, equivocate, evade, explain away,
    gloss over, hedge, ignore, keep quiet, laugh off, minimize, obfuscate, omit, pass the buck, play down, refuse,
    remain silent, shift blame, shirk, shy away, shrug off, sidestep, skip, skirt, stay silent, stonewall, turn a blind eye,
    wave off, withhold]
  # Its doer is not there to answer.
  stance.verb.withhold_comment: [decline comment, decline request, decline to comment, decline to elaborate]
  # Its doer owns a fault.
  stance.verb.confess: [acknowledge, admit, apologize, atone, come clean, confess, own up, plead guilty,
    plead no contest, regret, repent, say sorry, settle claim, settle lawsuit, settle suit]
  # Its doer rejects a charge, which keeps the charge in view.
  stance.verb.deny: [allege, claim, contend, deny, disclaim, insist, maintain innocence, plead not guilty, purport]
  # Its doer deceives.
  stance.verb.deceive: [bamboozle, bluff, cheat, cherry-pick, con, conceal, concoct, cook the book, cover up, deceive,
    defraud, delude, distort, doctor, dupe, embellish, exaggerate, fabricate, fake, falsify, feign, fool, fudge,
    gaslight, hide, hoodwink, impersonate, inflate, lie, make up story, manipulate, mischaracterize, misinform, mislead,
    misquote, misrepresent, misstate, overstate, parrot, peddle, perjure, plagiarize, pretend, rig, scam, spew, spout,
    swindle, trick, twist, whitewash]
  # Its doer breaks a law or a trust.
  stance.verb.transgress: [abandon, abet, abuse, bend rule, betray, blackmail, breach, break agreement, break ceasefire,
    break contract, break into, break law, break pledge, break promise, break rule, break truce, bribe, cash in,
    circumvent, collude, connive, conspire, contravene, corrupt, cross the line, cut corner, defy order, dodge tax,
    embezzle, exploit, extort, fleece, flout, gerrymander, get away with, gouge, hack, hijack, infringe, interfere,
    launder, leak, loot, meddle, misappropriate, misbehave, misuse, neglect, obstruct, overcharge, overstep, perpetrate,
    pilfer, plot, plunder, poach, pocket, politicize, prey, profiteer, rip off, rob, sabotage, scheme, shortchange,
    siphon, smuggle, spy, steal, subvert, tamper, transgress, trespass, underpay, usurp, vandalize, violate]
  # Its doer is violent.
  stance.verb.assault: [abduct, ambush, assassinate, assault, batter, beat to death, beat up, behead, blow up, bludgeon,
    bomb, bombard, brutalize, burn down, butcher, choke, detonate, enslave, fondle, grope, gun down, harass, injure,
    invade, kidnap, kill, lynch, maim, massacre, mistreat, molest, mow down, murder, mutilate, open fire, poison, punch,
    ransack, rape, set fire, shell, shoot, shove, slap, slaughter, slay, stab, stalk, strangle, terrorize, torch,
    torture, traumatize, wound]
  # Its doer does harm.
  stance.verb.damage: [bankrupt, contaminate, damage, decimate, degrade, deplete, deprive, destabilize, destroy,
    devastate, dismantle, displace, disrupt, endanger, gut, harm, hurt, impair, impede, impoverish, jeopardize, lay off,
    paralyze, pollute, put at risk, ravage, ruin, shatter, sicken, sow, spoil, strand, tear apart, undercut, undermine,
    wipe out, wreak havoc, wreck]
  # Its doer uses force or fear.
  stance.verb.coerce: [browbeat, bully, censor, coerce, confiscate, crack down, deport, desecrate, discriminate,
    disenfranchise, disperse, evict, exclude, intimidate, marginalize, menace, muzzle, oppress, persecute, purge,
    ram through, repress, retaliate, segregate, silence, single out, stifle, strong-arm, subjugate, suppress, tear-gas,
    threaten]
  # Its doer makes a spectacle.
  stance.verb.bluster: [bluster, boast, brag, complain, cozy up, double down, flaunt, fume, gloat, grandstand, gripe,
    grouse, grumble, insinuate, lose temper, moan, obsess, posture, rage, ramble, rant, seethe, smirk, squabble,
    storm out, sulk, vent, whine]
  # Neither side gains.
  stance.verb.quarrel: [argue with, battle, bicker, brawl, butt head, clash, divide, fall out, feud, fight with,
    lock horn, quarrel, spar, split, tangle, trade barb, trade insult, tussle, wrangle]
  # Its doer sees trouble in its object.
  stance.verb.fear: [caution, concern, delay, demand, dread, fear, risk, sound the alarm, warn, worry]
  # Its doer dies or is wrecked.
  stance.verb.perish: [capsize, collide, crash, die, drown, explode, overdose, perish, starve]
