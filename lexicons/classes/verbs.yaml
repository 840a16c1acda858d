# Verbs by kind of act.
version: 1
lists:
  verb.decide: [
    accept, adopt, agree, allow, appoint, approve, authorise, authorize, cancel, choose, commit,
    decide, defer, delay, designate, determine, elect, enact, enforce, finalise, finalize,
    implement, impose, introduce, lift, mandate, name, nominate, opt, order, overturn, pass, permit,
    pick, plan, postpone, propose, ratify, repeal, resolve, reverse, rule, schedule, select, settle,
    sign, suspend, uphold, vote, waive, withdraw
  ]
  verb.oppose: [
    accuse, ban, berate, blame, blast, block, boycott, censure, challenge, chastise, complain,
    condemn, confront, contest, contradict, counter, criticise, criticize, decline, decry, defy,
    denounce, deny, deplore, deride, disagree, dismiss, disparage, dispute, fault, fight, lambaste,
    mock, object, obstruct, oppose, protest, question, rebuff, rebuke, rebut, refuse, refute,
    reject, reprimand, resist, ridicule, scold, slam, snub, sue, veto
  ]
  verb.support: [
    admire, advocate, affirm, aid, applaud, approve, assist, back, campaign, celebrate, champion,
    cheer, commend, compliment, congratulate, credit, defend, embrace, encourage, endorse, favor,
    favour, hail, help, honor, honour, laud, praise, preserve, promote, protect, reaffirm,
    recognise, recognize, recommend, respect, safeguard, salute, sponsor, support, thank, uphold,
    urge, welcome
  ]
  verb.examine: [
    analyse, analyze, assess, audit, calculate, catalog, catalogue, check, compare, consider,
    detect, diagnose, discover, document, evaluate, examine, explore, find, identify, inspect,
    interview, investigate, map, measure, monitor, notice, observe, probe, question, record,
    research, review, scan, screen, scrutinise, scrutinize, search, study, survey, test, trace,
    track, verify, vet, watch, weigh
  ]
  verb.create: [
    arrange, assemble, begin, build, compile, compose, construct, craft, create, design, develop,
    devise, direct, draft, engineer, erect, establish, form, formulate, found, generate, initiate,
    install, introduce, invent, launch, make, manufacture, open, organise, organize, paint, prepare,
    produce, publish, rebuild, redesign, release, renovate, restore, stage, start, unveil, write
  ]
  verb.give: [
    allocate, allot, assign, award, bequeath, bestow, compensate, confer, contribute, dedicate,
    deliver, devote, distribute, donate, earmark, equip, feed, finance, fund, give, grant, hand,
    invest, lend, loan, offer, pay, pledge, present, provide, refund, reimburse, repay, reward,
    send, share, spend, subsidise, subsidize, supply, transfer
  ]
  verb.change: [
    accelerate, adjust, alter, amend, boost, change, climb, cut, decline, decrease, deteriorate,
    dip, double, drop, ease, escalate, expand, extend, fall, fluctuate, grow, halve, improve,
    increase, intensify, jump, loosen, lower, modify, narrow, overhaul, plummet, plunge, raise,
    rebound, recover, reduce, reform, restructure, revise, rise, shift, shrink, slash, slide, slip,
    slow, slump, soar, spike, strengthen, surge, tighten, transform, trim, triple, tumble, upgrade,
    vary, weaken, widen, worsen
  ]
  verb.win: [
    accomplish, achieve, advance, attain, beat, capture, claim, clinch, complete, defeat, dominate,
    earn, exceed, excel, finish, fulfil, fulfill, gain, lead, master, obtain, outpace, outperform,
    outscore, overcome, overtake, prevail, qualify, reach, reclaim, regain, retain, score, secure,
    solve, succeed, surpass, top, triumph, win
  ]
  verb.fail: [
    backfire, botch, bungle, collapse, default, disappoint, err, fail, falter, flop, flounder,
    forfeit, forget, founder, fumble, ignore, lack, lag, lapse, lose, malfunction, miscalculate,
    mishandle, misjudge, mismanage, miss, neglect, omit, overestimate, overlook, squander, stall,
    struggle, stumble, trail, underestimate, underperform, waste
  ]
  verb.move: [
    approach, arrive, ascend, carry, climb, come, crawl, cross, depart, descend, drift, drive,
    enter, escape, exit, flee, float, flow, fly, go, head, hurry, jump, land, leave, lift, march,
    migrate, move, pass, proceed, pull, push, race, relocate, retreat, return, ride, roll, run,
    rush, sail, slide, spin, steer, step, swerve, swim, throw, transport, travel, turn, veer, walk,
    wander
  ]
