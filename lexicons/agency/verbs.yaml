# Which verbs have a passive, and what they take after their object.
version: 1
lists:
  # States, relations and other verbs with an object but no natural passive.
  voice.stative: [average, be, become, befall, beget, behoove, boast, comprise, concern, consist, constitute, cost,
    dare, elude, equal, fit, get, have, lack, last, let, marry, mean, mind, number, outlive, predate, predecease,
    remain, resemble, seem, span, stay, suit, total, want, wed, weigh, wish, include, contain, involve, entail, deserve,
    merit, beg, turn, flee, depart, escape, quit, near, neighbor, neighbour, border, date, grace, undergo, star,
    say, think, allege, feel, argue, suppose, benefit, parallel, leave, possess, underlie]
  # What follows these is a distance, an amount or a time.
  voice.intransitive: [agree, appear, arise, arrive, belong, come, comment, compete, complain, die, dip, disappear,
    emerge, exist, fall, go, happen, insist, jump, laugh, lie, listen, live, look, occur, participate, plummet, plunge,
    proceed, rally, react, rebound, reply, respond, result, retire, rise, sit, skyrocket, sleep, slide, slip, slump,
    soar, spike, stand, step, surge, talk, testify, travel, tumble, wait, walk, work, resign, graduate, vote,
    hope, swim, crash, disagree, migrate, ramble]
  voice.passive_phrases: [turn down, turn away, turn over, turn off, turn on, turn back, turn in, let off, let down,
    step up, work out, vote down, vote out, look up, stand down, think up, leave out, leave behind]
  voice.no_passive_phrases: [make up, give up, take on, end up, take after, put on, run out, come across, pass away,
    wind up, show up, round out, give off, rack up]
  # No passive when the subject is a thing: "The hall holds 200", "The year saw a rise".
  voice.stative_of_things: [hold, see, seat, sleep, measure, feature, bear, take, make, need, face, enter, run,
    experience, suffer, do, read, spell, gain, lose, share, begin, reach, witness, present, gather, sustain, pass,
    clear, return, pick up, take up]
  # No passive when the object is a person, a body or a place: "joined the club", "left Paris".
  voice.stative_with_actors: [join, enter, meet, face, play, make, reach, lose]
  # These have one all the same when the object is a person.
  voice.meeting: [join]
  # With an amount for an object, these measure: "gained 3 percent".
  voice.measuring: [$verb.change, $verb.move, add, advance, approach, cover, exceed, extend, finish, gain, hit, hold,
    lose, make, measure, place, range, rank, reach, score, serve, shed, spend, stretch, surpass, take, top, trade,
    yield, operate]
  # With these, a number alone counts people.
  voice.counting_people: [$verb.harm, arrest, detain, rescue, evacuate, charge, hospitalize, hospitalise, treat]
  voice.units: [percent, "%", cent, point, degree, mile, kilometer, kilometre, km, meter, metre, foot, inch, yard,
    pound, kilogram, kg, ton, tonne, acre, hectare, mph, time, fold, high, low, peak, level, record, speed, height, age,
    half, third, quarter, lot, way, block, northwards, southwards, eastwards, westwards, north, south, east,
    west]
  voice.acts_on_time: [set, extend, announce, choose, declare, designate, postpone, delay, move, cancel, miss, mark,
    confirm, give, propose, change, shorten, fix, celebrate, observe, commemorate, renew, allow]
  # "verb object"
  voice.idioms: [take place, take part, take effect, take office, take power, take hold, take root, take shape,
    take aim, take issue, take charge, take advantage, take care, take flight, take stock, take toll, take turn,
    take leave, take refuge, take shelter, take cover, take stage, take stand, take seat, take look, take pride,
    take life, take lead, take note, take exception, take offence, take offense, take control, take responsibility,
    take position, take side, take helm, make sense, make way, make headline, make history, make landfall, make news,
    make room, make it, make debut, make living, make difference, make wave, make light, make fun, make use, make point,
    make love, make peace, catch fire, catch eye, catch sight, catch glimpse, open fire, set fire, set foot, set sail,
    set sight, cease fire, hold fire, hold office, hold sway, hold water, hold breath, hold hand, hold ground,
    give birth, give way, give rise, give chase, give ground, lose life, lose ground, lose sight, lose track, lose face,
    lose heart, lose touch, lose consciousness, lose patience, lose temper, lose weight, gain ground, gain weight,
    gain traction, gain momentum, kick bucket, bite bullet, bite dust, hit road, hit headline, hit shelf, hit street,
    hit market, hit snag, hit home, keep pace, keep track, keep eye, keep watch, keep company, pay visit, change hand,
    change mind, change course, shake hand, shake head, break ground, break rank, break even, see red, see light,
    face music, toe line, draw blank, draw fire, draw breath, bear fruit, bear witness, bear brunt, bear resemblance,
    bear name, find way, find fault, leave office, leave home, leave school, leave town, enter force, enter office,
    assume office, run risk, run course, run gamut, stand trial, stand chance, face trial, do business, do time, do job,
    do so, do harm, do best, commit suicide, attempt suicide, beat retreat, join force, serve purpose, play part,
    play host, follow suit, spell trouble, lend hand, lend support, turn corner, throw weight, throw towel, pull plug,
    pull weight, ring bell, steal show, mean business, return fire, attend school, attend college, attend university,
    meet end, meet death, claim life, strike chord, strike gold, sound alarm, raise eyebrow, plead guilty,
    plead innocence, fly flag, cut corner, cut tie, lay claim, lay eye, get way, try hand, try luck, draw criticism,
    draw praise, draw attention, draw condemnation, show promise, carry penalty, carry sentence, carry weight, do that,
    do this, do it, play politics, take heat, reach bloom]
  # Right, but no reporter writes their passive; only `voice` does.
  voice.stilted: [$voice.telling, add, begin, do, enjoy, face, feel, follow, gain, join, know, leave, love, meet, need,
    receive, see, share, suffer, sustain, experience, try, enter, lose, feature, continue, represent, mark, claim, note,
    show, indicate, suggest, exceed, reach, offer, prefer, hate, study, serve, play, start, learn, tweet, carry,
    require, present, use, await, like, speak]
  voice.prepositional_verbs: [account for, agree on, agree to, agree upon, ask for, call for, call on, call upon,
    care for, comment on, deal with, decide on, dispose of, fire at, fire on, insist on, interfere with, laugh at,
    listen to, look after, look at, look into, object to, pay for, preside over, refer to, rely on, rely upon, shoot at,
    tamper with, vote on, break into, apply for]

  # A clause may follow these with no "that".
  voice.clause_taking: [$verb.speech, agree, assume, believe, consider, decide, demand, demonstrate, deny, determine,
    discover, doubt, ensure, establish, estimate, expect, fear, feel, find, guess, hear, hold, hope, imply, know, learn,
    mean, post, propose, prove, realise, realize, recommend, request, rule, see, show, speculate, suppose, suspect,
    think, understand, worry, order, require, urge, read, complain, counsel, advise]
  # A bare verb in the clause after these has no tense: "requires that people buy it".
  voice.demanding: [require, demand, insist, recommend, request, propose, urge, ask, order, mandate, suggest]
  # These take a listener, and then a clause.
  voice.telling: [tell, inform, assure, warn, remind, notify, convince, persuade, advise, ask, reassure, alert]
  voice.giving: [give, offer, award, grant, send, hand, pay, show, deny, promise, teach, tell, ask, lend, sell, issue,
    allow, assign, charge, fine, owe, serve, refuse]
  voice.two_complements: [$voice.giving, appoint, brand, call, consider, crown, declare, deem, dub, elect, find, judge,
    label, name, nickname, proclaim, pronounce, rank, rate, render, rule, term, title, paint]
  # These take an adjective after their object: "made him angry".
  voice.resultative: [make, keep, drive]
  # These need their second complement.
  voice.naming: [brand, call, deem, dub, label, term]
  # "..., saying" and "..., who said" tell the same thing.
  voice.commenting: [say, add, argue, claim, cite, call, describe, explain, note, state, tell, warn, write, accuse,
    allege, insist, urge, demand, suggest, promise, vow, declare, ask, stress]
  # After a comma, their participles tell what came of the whole event, whichever its subject.
  voice.resulting: [kill, injure, wound, cause, prompt, spark, trigger, result, force, destroy, damage, end, mark,
    allow, enable, create, contribute, delay]
  # Nothing may part these from the phrase after their object: "kept in work".
  voice.placing: [put, place, keep, lay, set, leave, bring, impose, inflict]
  # These bring a thing onto the scene, so what it says may follow the verb: "Plans were announced to ...".
  voice.presenting: [announce, approve, cause, draft, express, file, find, give, grant, hold, impose, introduce, issue,
    launch, lodge, make, offer, open, pass, post, propose, provide, publish, raise, reach, release, send, sign, submit,
    take, unveil]
  voice.perceiving: [see, hear, spot, film, catch, find, notice, observe, photograph, record]
  voice.object_control: [$voice.telling, allow, appoint, authorise, authorize, choose, commission, compel, direct,
    elect, enable, encourage, force, hire, instruct, invite, order, permit, pressure, prompt, require, select, urge,
    use]
  # The infinitive is the subject's own act: "promised voters to resign".
  voice.subject_control: [promise, threaten, take, offer, leave, join, need]
  voice.only_passive_with_infinitive: [say, rumor, rumour, repute, suppose, make, see, hear, allege, think, report]

  # Prepositions that a verb takes after its object.
  voice.verb_with.of: [accuse, acquit, assure, clear, convict, convince, deprive, inform, notify, relieve, remind, rid,
    rob, strip, suspect, warn]
  voice.verb_with.to: [add, admit, allocate, appoint, assign, attach, attribute, award, bring, carry, commit, compare,
    connect, contribute, convert, cut, dedicate, deliver, deploy, devote, direct, dispatch, distribute, donate, elect,
    evacuate, expand, explain, export, expose, extend, extradite, fly, forward, give, grant, hand, increase, introduce,
    invite, issue, lead, leak, lend, liken, limit, link, lower, move, nominate, offer, owe, pass, pay, post, present,
    promote, provide, push, raise, reduce, refer, release, relocate, report, restore, restrict, return, rush, sell,
    send, sentence, ship, show, subject, submit, supply, take, tie, transfer, transport, welcome, express]
  voice.verb_with.from: [ban, bar, block, borrow, buy, collect, cut, delete, deter, discourage, dismiss, distinguish,
    drop, eject, evacuate, evict, exclude, exempt, expel, extract, fire, free, import, increase, keep, move, obtain,
    oust, prevent, prohibit, protect, pull, purchase, raise, recover, reduce, release, remove, rescue, save, seize,
    separate, steal, stop, suspend, take, transfer, withdraw, withhold, disqualify]
  voice.verb_with.with: [associate, charge, combine, compare, confront, connect, credit, discuss, equip, fill, hit,
    link, merge, present, provide, replace, reward, share, strike, supply, threaten, attack, stab, shoot]
  voice.verb_with.for: [arrest, blame, commend, condemn, criticise, criticize, fine, honor, honour, jail, nominate,
    praise, prosecute, punish, reward, sue, thank, ask, charge, indict, impeach, select, choose, schedule, use, pay,
    trade, exchange, swap]
  voice.verb_with.as: [accept, announce, appoint, cast, characterise, characterize, choose, cite, classify, condemn,
    confirm, criticise, criticize, define, denounce, depict, describe, designate, dismiss, elect, establish, give, hail,
    hire, identify, install, interpret, introduce, label, list, name, nominate, portray, praise, present, quote, rank,
    rate, recognise, recognize, record, refer, regard, reject, replace, report, see, select, succeed, treat, use, view]
  voice.verb_with.on: [base, blame, brief, congratulate, focus, impose, inflict, place, post, put, spend, arrest,
    convict]
  voice.verb_with.into: [bring, convert, divide, force, incorporate, inject, introduce, launch, pour, pump, push, put,
    release, send, sign, split, take, throw, transform, translate, turn]
  voice.verb_with.in: [invest, place, put, keep, defeat, beat]
  voice.verb_with.under: [place, put, bring, keep]
  voice.verb_with.against: [defend, file, bring, protect, use, warn, level, lodge]
  voice.verb_with.at: [aim, direct, estimate, fire, put, throw, value]
  voice.verb_with.by: [$verb.change]
  voice.verb_with.about: [ask, inform, question, tell, warn, interview]
  voice.verb_with.over: [criticise, criticize, sue, arrest, fine, question, attack, choose, cast]

  # Without the agent these say nothing, or something else.
  voice.needs_agent: [$voice.telling, accompany, cause, characterise, characterize, dominate, drive, follow, head, lead,
    mark, outnumber, own, precede, represent, succeed, surround, trigger, prompt, spark, inspire, call, consider,
    describe, deem, view, see, regard, believe, claim, allege, estimate, expect, back, favor, favour, prefer, know,
    host, run, win]
  voice.needs_more: [found, write, design, serve, bear, hold, face, receive, attend, use]
  # News has these in the passive more often than not.
  voice.usually_passive: [accompany, affect, cause, follow, hit, own, precede, strike, succeed, surround, survive,
    represent]
  # Participles that work as prepositions.
  voice.linking_participles: [accompany, follow, precede, surround, survive, flank, mark, characterise, characterize,
    border]
  voice.small_clause: [have, get, want, leave, see, find, keep, need, order, show, like, hear, report]
  # A reduced passive of these tells of a lasting state, and of those, of one act in the past.
  voice.lasting: [own, operate, run, control, manage, lead, head, chair, fund, back, support, use, hold, occupy,
    inhabit, govern, represent, employ, sponsor, maintain, favor, favour]
  voice.done_once: [write, build, found, design, publish, release, issue, sign, commission, compile, conduct, create,
    develop, discover, draft, file, introduce, invent, launch, obtain, pass, propose, submit, approve, establish]
