# Words that a rewrite may swap, and words that it may not. Verbs and nouns are lemmas.
version: 1
lists:
  fact.same.rise: [rise, increase, grow, growth, climb, raise, boost, gain, jump, soar, surge, expand, go up, up, hike,
    higher, more, swell, skyrocket, spike]
  fact.same.fall: [fall, decrease, decline, drop, reduce, cut, lower, shrink, dip, slide, plunge, plummet, tumble, slump,
    slash, trim, go down, down, less, fewer, sink]
  fact.same.approve: [approve, pass, adopt, accept, authorize, ratify, grant, uphold, clear, sign off, greenlight]
  fact.same.reject: [reject, refuse, deny, veto, block, turn down, vote down, dismiss, overturn, strike down, throw out]
  fact.same.discuss: [discuss, debate, consider, weigh, propose]
  fact.same.allow: [allow, permit, let, legalize, enable]
  fact.same.ban: [ban, forbid, prohibit, bar, outlaw, prevent]
  fact.same.support: [support, back, endorse, favor, champion, defend, supporter, backer, proponent, fan]
  fact.same.oppose: [oppose, resist, object, against, opponent, critic]
  fact.same.praise: [praise, commend, applaud, hail, welcome, laud]
  fact.same.criticize: [criticize, condemn, denounce, slam, blast, rebuke, fault]
  fact.same.win: [win, victory, beat, defeat, winner]
  fact.same.lose: [lose, loss, loser, fail]
  fact.same.buy: [buy, purchase, acquire, acquisition, buyer, take over]
  fact.same.sell: [sell, sale, seller]
  fact.same.open: [open, reopen]
  fact.same.close: [close, shut, shut down, closure, shutter]
  fact.same.begin: [begin, start, launch, commence, initiate, resume, kick off, get under way]
  fact.same.end: [end, finish, stop, halt, cease, conclude, complete, terminate, suspend]
  fact.same.cancel: [cancel, scrap, call off, abandon, axe, abolish, repeal]
  fact.same.delay: [delay, postpone, defer, put off, push back]
  fact.same.hire: [hire, recruit, appoint, employ, take on]
  fact.same.fire: [fire, dismiss, sack, lay off, oust]
  fact.same.resign: [resign, quit, step down, stand down]
  fact.same.arrest: [arrest, detain, apprehend, capture, take into custody]
  fact.same.release: [release, free, set free]
  fact.same.convict: [convict, conviction, guilty]
  fact.same.acquit: [acquit, acquittal, exonerate, innocent, clear]
  fact.same.charge: [charge, indict, prosecute]
  fact.same.kill: [kill, die, death, dead, perish, fatality, slay]
  fact.same.injure: [injure, injury, hurt, wound]
  fact.same.rescue: [rescue, save]
  fact.same.build: [build, construct, erect]
  fact.same.destroy: [destroy, demolish, raze, tear down, wreck]
  fact.same.arrive: [arrive, reach, enter, join]
  fact.same.leave: [leave, depart, exit, withdraw, pull out]
  fact.same.improve: [improve, better, strengthen]
  fact.same.worsen: [worsen, deteriorate, worse, weaken]
  fact.same.add: [add, include, install]
  fact.same.remove: [remove, exclude, omit, delete]
  fact.same.give: [give, donate, provide, supply, hand, send, pay]
  fact.same.receive: [receive, obtain, collect]
  fact.same.confirm: [confirm, admit, acknowledge]
  fact.same.deny: [deny, dispute]
  fact.same.find: [find, discover, uncover, identify, detect, locate, come across]
  fact.same.examine: [examine, investigate, probe, inspect, review, study, look into, inquiry, check]
  fact.same.happen: [happen, occur, take place]
  fact.same.ask: [ask, request, urge, call on, call for]
  fact.same.help: [help, assist, aid]
  fact.same.show: [show, indicate, demonstrate, reveal, suggest]
  fact.same.publish: [publish, release, issue, announce, unveil]
  fact.same.create: [create, establish, found, set up, form, make, produce, develop]
  fact.same.repair: [repair, fix, mend, restore]
  fact.same.need: [need, require]
  fact.same.keep: [keep, retain, maintain, preserve]
  fact.same.choose: [choose, select, pick]
  fact.same.file: [file, lodge, submit]
  fact.same.hit: [hit, strike]
  fact.same.use: [use, utilize, employ]
  fact.same.large: [large, big, major, huge, largest, biggest, larger, bigger]
  fact.same.small: [small, minor, tiny, smallest, smaller]
  fact.same.many: [many, numerous, multiple, a lot of]
  fact.same.several: [several, some, a number of, a few, various, multiple, certain]
  fact.same.most: [most, majority]
  fact.same.all: [all, every, each, entire, whole]
  fact.same.yearly: [yearly, annual, annually, a year, per year, each year, every year]
  fact.same.police: [police, officer, policeman, policewoman, detective]
  fact.same.company: [company, firm, business, corporation, manufacturer, maker]
  fact.same.worker: [worker, employee, staff, workforce, personnel]
  fact.same.resident: [resident, local, inhabitant, villager, citizen, neighbor]
  fact.same.protester: [protester, protestor, demonstrator, activist, campaigner]
  fact.same.researcher: [researcher, scientist, expert, author, team]
  fact.same.lawyer: [lawyer, attorney, counsel, solicitor]
  fact.same.doctor: [doctor, physician, medic]
  fact.same.soldier: [soldier, troop, army, military]
  fact.same.lawmaker: [lawmaker, legislator, parliament, legislature]
  fact.same.spokesperson: [spokesperson, spokesman, spokeswoman, representative]
  fact.same.chief: [chief, head, leader, boss, chair, chairman, chairwoman, ceo, chief executive]
  fact.same.government: [government, administration, cabinet]
  fact.same.court: [court, judge, tribunal]
  fact.same.child: [child, kid, youngster]
  fact.same.student: [student, pupil]
  fact.same.customer: [customer, client, consumer, shopper]
  fact.same.journalist: [journalist, reporter]
  fact.same.plan: [plan, proposal, scheme, project]
  fact.same.deal: [deal, agreement, accord, pact, contract]
  fact.same.plant: [plant, factory, facility]
  fact.same.home: [home, house, residence]
  fact.same.shop: [shop, store, outlet]
  fact.same.car: [car, vehicle, automobile]
  fact.same.plane: [plane, aircraft, airplane, airliner, jet]
  fact.same.ship: [ship, vessel, boat]
  fact.same.blaze: [blaze, fire]
  fact.same.crash: [crash, collision, accident]
  fact.same.job: [job, post, position]
  fact.same.country: [country, nation]
  fact.same.problem: [problem, issue, fault, defect, flaw]
  fact.same.former: [former, ex, previous, onetime, retired]
  fact.same.us: [us, usa, united states, america, american]
  fact.same.uk: [uk, united kingdom, britain, british]

  # Each line holds things that exclude each other. A word stands for its `fact.same` list, if it has one.
  fact.contrasts: [
    rise | fall | unchanged, approve | reject | delay, approve | cancel | delay, allow | ban, support | oppose,
    support | reject, approve | oppose, praise | criticize, support | criticize, win | lose | draw, find | lose,
    buy | sell, open | close, begin | end, begin | cancel, continue | end, keep | cancel, hire | fire | resign,
    arrest | release, convict | acquit | charge, convict | arrest, kill | injure | rescue | arrest, kill | survive,
    build | destroy, create | destroy, repair | damage | destroy, arrive | leave, stay | leave, improve | worsen,
    add | remove, keep | remove, give | receive, confirm | deny, succeed | fail, pass | fail, agree | disagree,
    agree | refuse, lend | borrow, import | export, profit | loss, surplus | deficit, attack | defend, help | harm,
    tighten | loosen, tighten | ease, widen | narrow, extend | shorten, impose | lift, accelerate | slow,
    publish | withhold, reveal | conceal, show | hide, remember | forget, obey | violate, comply | violate,
    lead | trail, precede | follow, promote | demote, encourage | discourage, upgrade | downgrade, attend | miss,
    double | triple | quadruple | halve, large | small, high | low, highest | lowest, long | short, longer | shorter,
    oldest | youngest, older | younger, new | old, early | late, earlier | later, maximum | minimum, above | below,
    inside | outside, public | private, former | current, temporary | permanent, true | false, alive | dead,
    present | absent, voluntary | mandatory, deliberately | accidentally, civilian | soldier, domestic | foreign,
    all | most | several | few, many | few, all | many, most | minority, always | often | sometimes | rarely,
    daily | weekly | monthly | yearly, north | south | east | west, northern | southern | eastern | western,
    northeast | northwest | southeast | southwest, man | woman, boy | girl, male | female, husband | wife,
    father | mother | son | daughter | brother | sister, morning | afternoon | evening | night,
    spring | summer | autumn | winter, plaintiff | defendant, second | minute | hour | day | week | month | year | decade,
    murder | manslaughter | assault | rape | fraud | theft | robbery | bribery | arson | treason | perjury,
    approve | discuss, reject | discuss, impose | discuss, begin | discuss
  ]
  # Small words that exclude each other where one takes the very place of the other.
  fact.contrasts_in_place: [for | against, to | from, over | under, since | until, and | or]
  # What follows these is where or when a thing happens, and not what it is done to.
  fact.place_prepositions: ["on", upon, in, at, near, over, under, across, inside, outside, along, beside, behind, during]
  # What follows these is whom or what a judgment is about.
  fact.judging_prepositions: [for, to, about, over, "on", in, toward, towards]
  # "A beat B" is "B lost to A".
  fact.converses: [win | lose, buy | sell, give | receive, lend | borrow, lead | trail, precede | follow, import | export]
  # "A met B" is "B met A".
  fact.symmetric: [be, meet, marry, merge, collide, play, face, resemble, equal, match, tie, draw, border, join, talk,
    alongside, along, together, beside, near, aka]
  # These may stand for a more exact noun.
  fact.general_nouns: [$any_body, people, person, individual, official, authority, man, woman, member, other, body, team,
    victim, suspect, government, department, side, country, city, town, state, party, leader, player]
  # Words that wrap an event or fill a sentence, and add no fact to it.
  fact.light_words: [make, take, give, go, come, put, carry, conduct, hold, see, manage, decide, decision, choose, opt,
    initiative, step, move, push, press, proceed, undertake, effort, action, act, succeed, fact, total, number, amount,
    place, time, way, part, case, thing, one, locate, situate, base, include, involve, regard, concern, relate, know,
    call, name, occur, happen, currently, recently, previously, subsequently, respectively, addition, statement, people,
    person, course, result, process, order, use, become, remain, serve, worth, overall, same, role, responsible, lead,
    undergo, receive, experience, suffer]
  # Words that pass judgment, beside the loaded words of the scales. The goods are what anyone is praised for serving.
  fact.evaluative_words: [$comment.favorable, $comment.unfavorable, $comment.virtues, $comment.vices, $comment.standing,
    $comment.worrying, $comment.showing_verbs, $comment.loaded_nouns, $comment.adversity, $comment.pretension, safety, quality, fairness, service, welfare, progress]
