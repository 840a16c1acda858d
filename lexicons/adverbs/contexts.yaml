# The words that adverb scales test their heads against.
version: 1
lists:
  # An adverb completes these, so deleting it breaks the sentence: "acted wisely", "carefully worded".
  verb.needs-manner: [
    act, behave, bode, breathe, compare, do, dress, dressed, fare, live, mannered, minded, perform, phrase, phrased,
    regard, sit, situate, sleep, stand, think, time, timed, treat, view, word, worded
  ]
  # Acts that can be praised as well as blamed. "Foolishly lost" has no opposite in "wisely lost".
  verb.deliberate: [
    $verb.create, $verb.decide, $verb.examine, $verb.give, $verb.oppose, $verb.speech, $verb.support, abandon,
    abolish, acquire, adapt, add, address, adjourn, adjust, administer, adopt, advise, advocate, agree, aim, alert,
    align, allocate, allow, amend, analyze, announce, answer, apologize, applaud, apply, appoint, approve, argue,
    arrange, articulate, ask, assert, assess, assume, attempt, attend, audit, authorize, avoid, award, back,
    balance, ban, bar, block, borrow, boycott, broker, build, buy, calculate, call, campaign, cancel, cap, carry,
    cast, catalog, caution, censure, chair, challenge, champion, change, characterize, chastise, choose, circulate,
    cite, clarify, close, collaborate, collect, combat, commend, comment, commit, compensate, compile, complain,
    complete, compose, condemn, conduct, confront, congratulate, conserve, consolidate, construct, consult, contend,
    contest, continue, convene, cooperate, coordinate, count, counter, craft, create, criticize, curb, cut, deal,
    decide, declare, defend, defer, defy, demand, demolish, denounce, deplore, deploy, describe, design, designate,
    detail, develop, devise, disclose, discontinue, dismantle, display, dispute, disregard, distribute, document,
    donate, draft, drop, earmark, elect, embrace, emphasize, employ, enact, encourage, end, endorse, enforce,
    engage, enlist, ensure, enter, erect, espouse, establish, evacuate, evaluate, examine, exempt, expand, explain,
    extend, favor, file, finalize, finance, fix, focus, follow, forbid, force, formulate, fund, gather, grant,
    greenlight, ground, guide, hail, halt, handle, highlight, hire, hold, honor, host, implement, impose, include,
    increase, inform, initiate, insist, inspect, install, instruct, intend, intervene, introduce, invent, invest,
    investigate, invite, issue, join, keep, launch, lead, lease, leave, legalize, lend, limit, lobby, loosen, lower,
    maintain, manage, mandate, map, measure, mediate, meet, mention, mobilize, modernize, modify, monitor, move,
    nationalize, navigate, negotiate, nominate, note, notify, object, observe, offer, operate, oppose, opt,
    orchestrate, organize, outlaw, outline, overhaul, overrule, oversee, participate, pause, permit, place, plan,
    pledge, position, post, postpone, praise, prepare, preserve, press, prioritize, privatize, probe, proceed,
    proclaim, prohibit, promise, promote, propose, protest, provide, publicize, publish, purchase, pursue, push,
    put, raise, ratify, re-elect, reach, react, reaffirm, reappoint, reason, rebuff, rebuild, rebuke, recommend,
    recruit, redesign, reduce, refer, reform, refurbish, refuse, register, regulate, reimburse, reinstate,
    reiterate, reject, relax, relocate, rely, remark, remind, remove, rename, renegotiate, renew, renovate, reopen,
    reorganize, repair, repeal, replace, reply, reprimand, request, rescind, research, resign, resist, respond,
    restore, restrict, restructure, resume, retain, retire, return, review, revise, revive, revoke, salute, say,
    schedule, scrap, scrutinize, secure, seek, select, sell, serve, set, shelve, shift, show, shut, simplify,
    sponsor, state, step, stop, strengthen, stress, study, submit, subsidize, suggest, summarize, supervise, supply,
    support, survey, suspend, switch, tackle, take, target, tell, test, thank, tighten, track, train, trim, try,
    turn, undertake, unveil, update, upgrade, uphold, urge, use, vet, veto, visit, volunteer, vote, vow, wait,
    waive, warn, welcome, withdraw, work
  ]
  # Adjectives whose intensifiers lean favorable.
  graded.favorable: [
    able, acclaimed, accomplished, accurate, admired, advanced, affordable, ambitious, anticipated, appealing,
    attractive, beautiful, beneficial, bold, brave, brilliant, capable, close-knit, committed, competent,
    constructive, creative, dedicated, devoted, diverse, durable, easy, effective, efficient, encouraging, engaging,
    enjoyable, entertaining, experienced, fair, fast, fortunate, fruitful, generous, gifted, good, happy, healthy,
    helpful, honest, important, impressive, influential, innovative, inspiring, intelligent, loyal, meaningful,
    moving, original, popular, positive, powerful, practical, precise, prestigious, productive, professional,
    profitable, promising, proud, qualified, reliable, remarkable, resilient, respected, rewarding, rich, robust,
    safe, sensible, significant, simple, skilled, smooth, sophisticated, strong, successful, supportive, talented,
    thorough, unique, useful, valuable, versatile, vibrant, welcome
  ]
  # Adjectives whose intensifiers lean unfavorable.
  graded.unfavorable: [
    absurd, alarming, ambiguous, awkward, bad, biased, bleak, bureaucratic, chaotic, complex, complicated,
    concerning, confusing, contentious, controversial, corrupt, costly, cynical, damaging, dangerous, deficient,
    destructive, difficult, disappointing, disruptive, disturbing, divided, divisive, dubious, dysfunctional,
    embarrassing, expensive, false, flawed, fragile, frustrating, harmful, harsh, improper, inaccurate, inadequate,
    inappropriate, incompetent, inconsistent, ineffective, inefficient, insensitive, insufficient, irresponsible,
    misguided, misleading, negative, negligent, offensive, outdated, partisan, polarizing, poor, problematic,
    questionable, reckless, regrettable, restrictive, ridiculous, risky, secretive, slow, speculative, suspicious,
    troubled, troubling, unacceptable, unclear, unfair, unfit, unjust, unnecessary, unpopular, unprepared,
    unrealistic, unreliable, unsafe, unstable, unsuccessful, unsuitable, useless, vague, volatile, vulnerable,
    wasteful, weak, worrying, wrong
  ]
