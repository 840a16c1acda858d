# Verbs and their idioms, by what they mean for doer and undergoer. Other words may stand inside an idiom.
# Each class has its values in rules/stance.yaml. Spellings are American; the British ones are found too.
version: 1
lists:
  # Finds fault with its object.
  stance.verb.criticize: [admonish, assail, attack, bash, bemoan, berate, blast, blister, boo, call into question,
    call on apologize, call on resign, call on step down, call out, call to task, castigate, censure, chastise, chide,
    come down on, come out against, condemn, criticize, critique, cry foul, decry, demand apology, demand resignation,
    denounce, denunciate, deplore, ding, disavow, dress down, dump on, eviscerate, excoriate, fault, find fault,
    fire back, flay, go after, hammer, heckle, hit at, hit back, hit out, impugn, inveigh, jeer, knock, lambast,
    lambaste, lament, lash, lash into, lay into, lecture, light into, needle, pan, pile on, pillory, pour scorn, pummel,
    push back, rag on, rail, rap, rap knuckle, rebuke, reprimand, reproach, repudiate, rip, rip apart, rip into, roast,
    round on, savage, scold, scorch, shoot back, sideswipe, skewer, slam, sound off, speak out against, strike back,
    swipe, take a dig, take a jab, take a shot, take a swipe, take aim, take exception, take issue, take on,
    take to task, tear down, tear into, tell off, throw shade, throw under the bus, turn on, unload on, upbraid,
    upstage, urge resign, weigh in against, write off, zing]
  # Abuses its object in words, which does neither side credit.
  stance.verb.insult: [badmouth, bait, belittle, caricature, curse, defame, dehumanize, demean, demonize, denigrate,
    deride, dis, disparage, disrespect, goad, harangue, insult, lampoon, lash out, libel, look down, make fun, malign,
    mock, patronize, poke fun, ridicule, scapegoat, scoff, scorn, scream, shame, shout down, slander, slur, smear,
    snap at, sneer, snipe, snub, stigmatize, swear at, talk down, taunt, trash, troll, vilify, yell]
  # Lays a wrong at its object's door.
  stance.verb.accuse: [accuse, blame, blow the whistle, brand, catch, contradict, debunk, denounce as, discredit,
    disprove, expose, file complaint, file lawsuit, file suit, find in contempt, finger, hold accountable,
    hold responsible, implicate, incriminate, link to, point the finger, refute, sue, suspect, take to court,
    testify against, tie to, unmask]
  # Stands in its object's way, or thinks little of it.
  stance.verb.oppose: [abhor, balk, ban, bar, block, boycott, break with, bristle, call for resignation,
    campaign against, cast doubt, challenge, confront, contest, counter, cut tie, decertify, defy, derail, desert,
    despise, detest, disagree, disapprove, disinherit, dislike, dismiss, disown, dispute, distance from, distrust,
    ditch, doubt, draw the line, foil, frown, gang up on, get rid of, give up on, grill, hate, invalidate, loathe,
    mistrust, nullify, object, oppose, outlaw, overrule, overturn, part way, picket, pressure, protest, pull support,
    push against, quash, question, raise concern, raise doubt, raise question, rebel, rebuff, rebut, reject, resent,
    resist, revolt, rule against, run against, sever tie, shoot down, shun, side against, slap sanction, slap tariff,
    smack down, sour on, spurn, stand up to, strike down, stymie, throw out, thwart, turn against, turn back on,
    turn down, veto, vote against, vote down, walk out, warn against, withdraw support, work against]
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
    remove from, revoke, sack, sideline, strip, suspend, topple, vote out]
  # Gets the better of its object.
  stance.verb.defeat: [beat, best, clobber, conquer, crush, defeat, dominate, drub, eclipse, edge out, face down,
    fend off, hold off, knock off, knock out, outclass, outdo, outlast, outmaneuver, outpace, outperform, outplay,
    outpoll, outraise, outscore, outsell, outshine, outsmart, outstrip, outwit, overpower, overtake, prevail over, rout,
    surpass, thrash, triumph over, trounce, unseat, vanquish, win against, win over]
  # What a trouble does to its object.
  stance.verb.afflict: [afflict, bedevil, beleaguer, beset, besiege, blindside, bog down, box in, bruise, buffet,
    burden, catch off guard, catch up with, cloud, come back to bite, complicate, corner, cripple, deal blow, dent,
    disadvantage, disgrace, dishonor, dog, doom, embarrass, embroil, engulf, ensnare, faze, fluster, force to, hamper,
    hamstring, haunt, hinder, hobble, hound, humble, humiliate, imperil, isolate, jolt, mar, mire, overshadow, plague,
    put on the defensive, rattle, rock, roil, saddle, set back, shadow, sink, squeeze, sting, stun, sully, swamp, taint,
    take a toll, take aback, tarnish, torpedo, trip up, trouble, undo, upend, weaken, weigh down, weigh on]
  # Its doer gives offence.
  stance.verb.displease: [aggravate, alarm, alienate, anger, annoy, antagonize, appall, baffle, bewilder, bother,
    cause a stir, cause uproar, confuse, disappoint, disgust, dismay, disturb, draw ire, embitter, enrage, exacerbate,
    exasperate, foment, frighten, frustrate, hit a nerve, horrify, incense, incite, inflame, infuriate, irk, irritate,
    let down, offend, outrage, polarize, provoke, raise alarm, raise eyebrow, raise hackle, rankle, rile,
    rub the wrong way, ruffle feather, sadden, scandalize, scare, shock, spook, startle, stir up, stoke, strike a nerve,
    terrify, touch a nerve, turn off, unnerve, unsettle, upset, vex, worsen]
  # Speaks well of its object.
  stance.verb.praise: [acclaim, admire, adore, applaud, appreciate, celebrate, cheer, cherish, commemorate, commend,
    compliment, congratulate, credit, esteem, eulogize, exalt, extol, give credit, gush, hail, heap praise, herald,
    honor, idolize, laud, lionize, look up to, love, mourn, pay homage, pay respect, pay tribute, praise, rave,
    remember, respect, revere, salute, sing praise, sing the praise, speak highly, speak well, thank, tip hat, toast,
    treasure, venerate, vouch, wish well]
  # Takes its object's side.
  stance.verb.support: [advocate, agree with, approve of, back, befriend, believe in, bet on, campaign for, champion,
    coalesce around, coalesce behind, come to the aid, embrace, encourage, endorse, favor, forgive, get behind,
    go to bat, have back, have confidence, have faith, like, line up behind, prefer, promote, rally around,
    rally behind, recommend, root for, rule for, rule in favor, showcase, side with, sponsor, stand behind, stand by,
    stand up for, stand with, stick up for, stick with, stump for, support, take a stand for, take stand for,
    throw weight, tout, trust, unite behind, uphold, vote for, warm to, welcome]
  # Answers for its object, which shows that it was attacked.
  stance.verb.defend: [clarify, come to the defense, defend, explain, justify, shield]
  # Raises its object to a place, or clears its name.
  stance.verb.reward: [absolve, accredit, acquit, appoint, approve, award, buoy, canonize, catapult, cement, choose as,
    clear of, crown, decorate, elect, elevate, exonerate, handpick, induct, knight, name to, name winner, nominate,
    pardon, pass, pick as, propel, ratify, re-elect, reelect, reinstate, reward, select, shortlist, solidify, swear in,
    vault, vindicate]
  # Does its object good.
  stance.verb.help: [aid, assist, benefit, bolster, boost, bring back, bring hope, bring together, care for, clean up,
    coach, comfort, compensate, conserve, console, contribute, counsel, cure, cushion, dedicate life, defuse,
    do service, donate, ease, educate, empower, enable, enhance, enrich, expand access, feed, fight for, fix, foster,
    free, give back, heal, help, improve, lend, liberate, lift up, look after, make a difference, mend, mentor,
    modernize, nourish, nurture, pitch in, preserve, protect, raise awareness, rebuild, reconcile, reconnect, reform,
    refurbish, regenerate, rehabilitate, rehouse, reimburse, reinvigorate, rejuvenate, relieve, renovate, reopen,
    repair, rescue, resolve, restore, reunite, revitalize, revive, safeguard, save, serve, shelter, shepherd, shore up,
    solve, stabilize, step up, streamline, strengthen, transform, turn around, tutor, unify, unite, upgrade, uplift,
    volunteer]
  # Its doer gives pleasure or hope.
  stance.verb.please: [amaze, captivate, charm, dazzle, delight, draw cheer, draw laugh, electrify, enchant, endear,
    energize, enrapture, entertain, enthrall, excite, fascinate, galvanize, gratify, hearten, impress, inspire,
    invigorate, make proud, motivate, please, reassure, resonate, satisfy, strike a chord, thrill, turn head, win heart,
    woo, wow]
  # Its doer does well.
  stance.verb.succeed: [accomplish, achieve, ascend, attain, beat expectation, beat forecast, blaze trail, blossom,
    boom, bounce back, break barrier, break ground, break record, break through, capture, carry the day, clinch,
    close the gap, coast to, come a long way, come back from, come first, come out on top, consolidate, cruise, deserve,
    do homework, do more for, do well, earn, exceed expectation, exceed target, excel, fare well, finish first,
    flourish, fulfill, gain, gain ground, gain momentum, gain traction, garner, go well, hold lead, hold on to,
    hold own, innovate, keep promise, keep word, lead in poll, lead the field, lead the pack, lead the way, live up to,
    make gain, make good, make headway, make history, make inroad, make mark, make progress, make stride, manage to,
    master, meet goal, meet target, net, notch, outdraw, outgrow, overcome, pay off, perform well, persevere, persuade,
    pick up seat, pioneer, prevail, prosper, pull ahead, pull off, qualify, reach agreement, reach deal, rebound,
    recover, regain, revolutionize, rise to, romp, score, secure, sell out of, set record, shine, soar, stand out,
    strike deal, succeed in, surge, sweep to, take the lead, thrive, top the, triumph, widen lead, win, work well]
  # Its doer makes or gives something.
  stance.verb.build: [advance, assemble, author, bring, broker, build, co-found, complete, coordinate, craft, create,
    deliver, design, develop, devise, discover, draft, emerge, enact, ensure, equip, establish, expand, extend,
    facilitate, finance, forge, found, fund, give, graduate, grow, guarantee, hire, host, implement, inaugurate,
    install, introduce, invent, invest, launch, lead, legalize, negotiate, offer, open, organize, overhaul,
    pave the way, provide, raise fund, raise money, recruit, renew, rise, roll out, share, spearhead, succeed, supply,
    survive, teach, train, uncover, unlock, unveil, usher in, withstand]
  # Its doer means well, or is glad.
  stance.verb.strive: [affirm, agree, aspire, believe, bless, call for, call on, collaborate, commit to, cooperate,
    dedicate, devote, dream, enjoy, envision, extend hand, fight on, focus, go on offense, go on the offensive, greet,
    highlight, hold firm, hope, hug, invite, laugh, listen, look forward, mobilize, partner, pledge, pray, press ahead,
    prioritize, promise, push for, rally, reach out, reaffirm, rejoice, set out, shake hand, smile, speak out, speak up,
    stand firm, stand ground, stand up, strive, take a stand, take action, take responsibility, team up, urge, value,
    vow, welcome back, work hard, work together]
  # Its doer does badly.
  stance.verb.fail: [backfire, bite the dust, blow it, blow lead, blunder, botch, break down, bungle, collapse,
    come last, come up short, crash out, crater, crumble, default, deteriorate, dither, do little, do nothing,
    drop the ball, err, fail, fall apart, fall behind, fall flat, fall out of favor, fall short, fall through, falter,
    file for bankruptcy, finish last, fizzle, flail, flop, flounder, flub, flunk, forfeit, forget, founder, fumble,
    get wrong, go awry, go bankrupt, go bust, go into administration, go too far, go wrong, implode, lag, languish,
    lose, lose ground, lose steam, lose support, malfunction, mess up, miscalculate, misfire, mishandle, misjudge,
    mismanage, misread, miss, miss deadline, miss the mark, misspeak, muddle, overlook, overplay, overpromise,
    overreach, overrun, overspend, plummet, plunge, run afoul, run aground, run into trouble, run out of, sag, screw up,
    self-destruct, slip up, slump, sputter, squander, stagnate, stall, stray, struggle, stumble, tank, trail, tumble,
    underestimate, underperform, unravel, waste, wear thin, wither]
  # Its doer has a hard time.
  stance.verb.suffer: [bear the brunt, beg, catch flak, cling, come under, despair, draw fire, dwindle, endure, erode,
    face question, face the music, fade, feel pressure, feel the heat, find herself, find himself, find itself,
    find themselves, flee, fret, get earful, get into trouble, grapple, have a hard time, have trouble, lack,
    land in hot water, limp, lose face, owe, panic, pay the price, plead, reel, scramble, shrink, slide, slip,
    stand accused, stand trial, suffer, sweat, take a beating, take a hit, take fire, take flak, take heat,
    take the fall, walk a tightrope, wane, wobble, wrestle]
  # Its doer gives way, or gives up.
  stance.verb.retreat: [abandon plan, abdicate, appease, back away, back down, back off, back out, backpedal, backtrack,
    blink, bow out, bow to, buckle, call off, cancel, capitulate, cave, cede, change course, change mind,
    change position, change tune, climb down, concede, delete, drop bid, drop out, drop plan, end bid, end campaign,
    flip on, flip-flop, fold, give in, give up, give way, go back on, grovel, kowtow, leave race, pander, pass up,
    pivot, postpone, pull out, quit, recall product, recant, recuse, relent, renege, resign, retract, retreat,
    reverse course, reverse herself, reverse himself, reverse position, row back, scrap, shelve, shift on,
    shift position, soften, stand down, step aside, step down, succumb, surrender, suspend campaign, throw in the towel,
    tone down, vacillate, waffle, walk back, water down, wave the white flag, waver, withdraw]
  # Its doer will not answer.
  stance.verb.evade: [avoid, avoid question, brush aside, brush off, bury, dance around, decline to answer,
    decline to discuss, decline to explain, decline to release, decline to rule, decline to say, deflect, demur,
    disregard, dodge, downplay, drag foot, duck, equivocate, evade, explain away, give no detail, gloss over, hedge,
    ignore, keep quiet, keep secret, laugh off, leave out, minimize, obfuscate, obscure, offer no, omit, paper over,
    pass the buck, play down, provide no, refuse, remain silent, scrub, shift blame, shirk, shrug off, shy away,
    sidestep, sit on, skip, skirt, stay silent, stonewall, sugarcoat, sweep under, tiptoe, turn a blind eye, wash hand,
    wave off, weasel, withhold]
  # Its doer is not there to answer.
  stance.verb.withhold_comment: [decline comment, decline request, decline to comment, decline to elaborate]
  # Its doer owns a fault.
  stance.verb.confess: [acknowledge, admit, apologize, atone, come clean, confess, own up, plead guilty,
    plead no contest, regret, repent, say sorry, settle claim, settle lawsuit, settle suit]
  # Its doer rejects a charge, which keeps the charge in view.
  stance.verb.deny: [allege, claim, contend, deny, disclaim, insist, maintain innocence, plead not guilty, purport]
  # Its doer deceives.
  stance.verb.deceive: [bamboozle, bend the truth, bluff, cheat, cherry-pick, con, conceal, concoct, cook the book,
    cover up, deceive, defraud, delude, distort, doctor, dupe, embellish, exaggerate, fabricate, fake, falsify, feign,
    fib, fool, fudge, gaslight, gin up, hide, hoodwink, impersonate, inflate, invent story, lie, make up story,
    manipulate, misattribute, mischaracterize, misinform, mislead, misquote, misrepresent, misstate, overstate, parrot,
    peddle, perjure, plagiarize, pretend, rig, scam, spew, spin, spout, stretch the truth, swindle, trick, trump up,
    twist, whitewash]
  # Its doer breaks a law or a trust.
  stance.verb.transgress: [abandon, abet, abuse, bend rule, betray, blackmail, breach, break agreement, break ceasefire,
    break contract, break into, break law, break pledge, break promise, break rule, break truce, bribe, cash in,
    circumvent, collude, condone, connive, conspire, contravene, corrupt, cross the line, cut corner, defy order,
    disobey, dodge tax, embezzle, enrich herself, enrich himself, exploit, extort, fleece, flout, gerrymander,
    get away with, gouge, hack, hijack, infringe, interfere, launder, leak, line pocket, loot, meddle, misappropriate,
    misbehave, misuse, neglect, obstruct, overcharge, overstep, pay hush, perpetrate, pilfer, plot, plunder, poach,
    pocket, politicize, prey, profit from, profiteer, rip off, rob, run roughshod, sabotage, scheme, shortchange,
    siphon, skirt law, smuggle, spy, steal, subvert, take advantage, tamper, trample, transgress, trespass, underpay,
    usurp, vandalize, violate, weaponize]
  # Its doer is violent.
  stance.verb.assault: [abduct, ambush, assassinate, assault, batter, beat to death, beat up, behead, bloody, blow up,
    bludgeon, bomb, bombard, brutalize, burn down, butcher, choke, detonate, enslave, fondle, force himself, grope,
    gun down, harass, injure, invade, kidnap, kill, lynch, maim, manhandle, massacre, mistreat, molest, mow down,
    murder, mutilate, open fire, poison, punch, ransack, rape, run over, set fire, shell, shoot, shove, slap, slaughter,
    slay, stab, stalk, stomp, strangle, tase, terrorize, throttle, torch, torture, traumatize, victimize, wound]
  # Its doer does harm.
  stance.verb.damage: [bankrupt, contaminate, damage, decimate, degrade, deplete, deprive, destabilize, destroy,
    devastate, dilute, dismantle, displace, disrupt, drain, drive a wedge, endanger, erase, fracture, gut, harm,
    hollow out, hurt, impair, impede, impoverish, inflict, jeopardize, lay off, paralyze, pollute, put at risk, ravage,
    ruin, shatter, sicken, sow, spoil, strand, strip away, take away, tear apart, undercut, undermine, wipe out,
    wreak havoc, wreck]
  # Its doer uses force or fear.
  stance.verb.coerce: [browbeat, bully, censor, coerce, confiscate, crack down, deport, desecrate, discriminate,
    disenfranchise, disperse, evict, exclude, intimidate, marginalize, menace, muzzle, oppress, persecute, purge,
    ram through, repress, retaliate, segregate, silence, single out, stifle, strong-arm, subjugate, suppress, tear-gas,
    threaten]
  # Its doer makes a spectacle.
  stance.verb.bluster: [bellow, bluster, boast, brag, complain, cozy up, crow, double down, flaunt, fulminate, fume,
    gloat, grandstand, gripe, grouse, grumble, hype, insinuate, lose cool, lose temper, moan, obsess, pick fight,
    pontificate, posture, preen, rage, ramble, rant, resort to, seethe, shout, smirk, snap, snarl, squabble, storm out,
    sulk, thunder, vent, whine]
  # Neither side gains.
  stance.verb.quarrel: [argue with, battle, bicker, brawl, butt head, clash, divide, fall out, feud, fight with, joust,
    lock horn, quarrel, spar, split, square off, tangle, trade barb, trade insult, tussle, wage war, wrangle]
  # Its doer sees trouble in its object.
  stance.verb.fear: [caution, concern, delay, demand, dread, fear, risk, sound the alarm, warn, worry]
  # Its doer dies or is wrecked.
  stance.verb.perish: [capsize, collide, crash, die, drown, explode, overdose, perish, starve]
