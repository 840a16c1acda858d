# Which verbs have a passive, and what they take after their object.
version: 1
lists:
  # Deeds for which a doer may claim credit, whatever comes of them.
  verb.achieving: [adopt, announce, approve, arrange, broker, build, complete, create, deliver, design, develop, devise,
    discover, draft, draw up, enact, establish, finance, found, fund, host, introduce, invent, launch, lead, negotiate,
    open, organise, organize, pass, produce, propose, publish, rebuild, release, repair, restore, secure, set up, sign,
    sponsor, uncover, unveil, write]
  # News writes these in the passive with their doer, so `invert` and `frame` may too.
  verb.reads_well_passive: [$verb.harm, $stance.blameworthy,
    abandon, abolish, accept, accuse, acquire, acquit, adopt, advertise, alter, amend, announce, appoint, approve,
    arrange, assemble, assess, audit, authorise, authorize, award, back, ban, bar, beat, blame, block, boycott, build,
    buy, call off, cancel, capture, carry out, catch, cause, celebrate, challenge, change, charge, check, choose,
    cite, clear, close, close down, commission, complete, condemn, conduct, confirm, construct, convict, create,
    criticise, criticize, cut, defeat, defend, delay, deliver, demolish, denounce, deny, deploy, design, detain,
    detect, develop, devise, direct, disclose, discover, dismantle, dismiss, dispute, distribute, donate, draft,
    draw up, drop, edit, elect, eliminate, enact, endorse, enforce, establish, evacuate, examine, exclude, execute,
    expand, expel, expose, extend, file, finance, fine, finish, fire, fix, form, found, free, freeze, fund, halt,
    hand over, hire, hit, honor, honour, host, identify, impeach, implement, impose, improve, increase, indict,
    inspect, install, intercept, interrogate, interview, introduce, invent, investigate, invite, issue, jail, launch,
    lay off, lead, lift, lower, manage, monitor, name, negotiate, nominate, obtain, open, operate, oppose, order,
    organise, organize, oust, overhaul, overrule, overturn, oversee, paint, pardon, pass, pay, plant, postpone,
    praise, prepare, produce, promote, propose, prosecute, protect, provide, publish, punish, purchase, question,
    raid, raise, ratify, rebuild, rebuke, recall, recommend, recover, recruit, reduce, refurbish, reject, release,
    remove, renew, renovate, reopen, repair, repeal, replace, report, reprimand, request, rescue, restore, restrict,
    reverse, review, revise, revoke, rewrite, save, scrap, search, secure, seize, select, sell, sentence, set up,
    settle, shut, shut down, sign, slash, solve, sponsor, stop, streamline, submit, subpoena, sue, supply, support,
    suspend, take over, target, tear down, terminate, test, train, transfer, treat, trim, turn down, uncover, unveil,
    upgrade, uphold, veto, vote down, welcome, win, withdraw, write]
  voice.passive_phrases: [turn down, turn away, turn over, turn off, turn on, turn back, turn in, let off, let down,
    step up, work out, vote down, vote out, look up, stand down, think up, leave out, leave behind]
  voice.no_passive_phrases: [make up, give up, take on, end up, take after, put on, run out, come across, pass away,
    wind up, show up, round out, give off, rack up]
  voice.units: [percent, "%", cent, point, degree, mile, kilometer, kilometre, km, meter, metre, foot, inch, yard,
    pound, kilogram, kg, ton, tonne, acre, hectare, mph, time, fold, high, low, peak, level, record, speed, height, age,
    half, third, quarter, lot, way, block, northwards, southwards, eastwards, westwards, north, south, east,
    west]
  # "verb object"
  voice.idioms: [drop bombshell, raise ire, draw ire, catch flak, take flak, cut deal, slap tax, slap tariff,
    spew insult, play role, pave way, make career, make name, make fortune, give pause, take place, take part,
    take effect, take office, take power, take hold, take root, take shape, take aim, take issue, take charge,
    take advantage, take care, take flight, take stock, take toll, take turn, take leave, take refuge, take shelter,
    take cover, take stage, take stand, take seat, take look, take pride, take life, take lead, take note,
    take exception, take offence, take offense, take control, take responsibility, take position, take side, take helm,
    make sense, make way, make headline, make history, make landfall, make news, make room, make it, make debut,
    make living, make difference, make wave, make light, make fun, make use, make point, make love, make peace,
    catch fire, catch eye, catch sight, catch glimpse, open fire, set fire, set foot, set sail, set sight, cease fire,
    hold fire, hold office, hold sway, hold water, hold breath, hold hand, hold ground, give birth, give way, give rise,
    give chase, give ground, lose life, lose ground, lose sight, lose track, lose face, lose heart, lose touch,
    lose consciousness, lose patience, lose temper, lose weight, gain ground, gain weight, gain traction, gain momentum,
    kick bucket, bite bullet, bite dust, hit road, hit headline, hit shelf, hit street, hit market, hit snag, hit home,
    keep pace, keep track, keep eye, keep watch, keep company, pay visit, change hand, change mind, change course,
    shake hand, shake head, break ground, break rank, break even, see red, see light, face music, toe line, draw blank,
    draw fire, draw breath, bear fruit, bear witness, bear brunt, bear resemblance, bear name, find way, find fault,
    leave office, leave home, leave school, leave town, enter force, enter office, assume office, run risk, run course,
    run gamut, stand trial, stand chance, face trial, do business, do time, do job, do so, do harm, do best,
    commit suicide, attempt suicide, beat retreat, join force, serve purpose, play part, play host, follow suit,
    spell trouble, lend hand, lend support, turn corner, throw weight, throw towel, pull plug, pull weight, ring bell,
    steal show, mean business, return fire, attend school, attend college, attend university, meet end, meet death,
    claim life, strike chord, strike gold, sound alarm, raise eyebrow, plead guilty, plead innocence, fly flag,
    cut corner, cut tie, lay claim, lay eye, get way, try hand, try luck, draw criticism, draw praise, draw attention,
    draw condemnation, show promise, carry penalty, carry sentence, carry weight, do that, do this, do it,
    play politics, take heat, reach bloom]
  voice.prepositional_verbs: [account for, agree on, agree to, agree upon, ask for, call for, call on, call upon,
    care for, comment on, deal with, decide on, dispose of, fire at, fire on, insist on, interfere with, laugh at,
    listen to, look after, look at, look into, object to, pay for, preside over, refer to, rely on, rely upon, shoot at,
    tamper with, vote on, break into, apply for]



  # Participles that work as prepositions.
  voice.linking_participles: [accompany, follow, precede, surround, survive, flank, mark, characterise, characterize,
    border]
