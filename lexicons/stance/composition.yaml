# Words that carry, turn round or weaken what another word means for an actor.
version: 1
lists:
  # These make less of their object, or of their subject if they have none: "cut delays", "profits fell".
  stance.reducing: [abolish, alleviate, avert, avoid, axe, ban, battle, beat, block, bring down, cancel, clean up,
    clear away, close, combat, confront, conquer, contain, cost, counter, crack down, cure, curb, curtail, cut, damage,
    decline, decrease, defeat, defuse, demolish, deprive, destroy, deter, diminish, dip, dismiss, dispel,
    drop, dwindle, ease, eliminate, end, eradicate, erode, escape, fall, fight, fix, forfeit, freeze, gut, halt, halve,
    hurt, jeopardize, kill, lack, lessen, lift, limit, lose, lower, miss, mitigate, outlaw, overcome, overturn, plummet,
    plunge, prevent, quash, recover, reduce, refuse, reject, relieve, remove, repair, resolve, root out, rule out, scrap,
    shed, shorten, shrink, shut, sink, slash, slide, slip, slow, slump, solve, squander, stamp out, stem, stop, survive,
    tackle, tank, threaten, treat, trim, tumble, undermine, waive, wane, weaken, weather, wipe out, withdraw, withstand,
    acquit, exonerate, absolve, protect from, protect against, save from, rescue from, spare,
    cutback, reduction, loss, end, prevention, fight, battle, crackdown, ban, closure, drop, decline, fall, shortage,
    absence, elimination, cure, solution, relief, protection from, protection against, recovery, free, low, fewer, less, shorter, anti, weak, poor,
    lowest]
  stance.raising: [add, boost, cause, climb, commit, create, deepen, double, drive up, escalate, exacerbate, expand, fuel,
    generate, grow, hike, incite, increase, inflict, jump, lead to, mount, perpetrate, provoke, push up, raise,
    restore, result in, rise, rocket, skyrocket, soar, spark, spike, spread, start, strengthen, surge, trigger, triple,
    widen, growth, creation, high, higher, highest, record, longer, more, extra]
  # These reach the thing through their preposition.
  stance.shifting: [lead to, result in, crack on, crackdown on, protect from, protect against, save from, rescue from,
    recover from, recovery from, clear of, acquit of, absolve of, free of, free from, fight against, battle against,
    protection from, protection against, relief from, cure for, solution to, end to, end of, ban on, cut to, cut in,
    cutback in, reduction in, reduction of, drop in, fall in, decline in, dip in, slump in, loss of, lack of, shortage of,
    absence of, closure of, elimination of, prevention of, rise in, increase in, growth in, jump in, surge in, spike in,
    hike in, boost to, creation of]
  # The classes whose doer finds fault with something.
  stance.objecting: [stance.verb.criticize, stance.verb.accuse, stance.verb.oppose, stance.verb.insult]
  # These of their words are acts of office, which give their doer no floor.
  stance.ruling: [ban, bar, block, dismiss, nullify, outlaw, overrule, overturn, quash, veto, slap sanction, slap tariff]
  # The classes whose doer passes judgment on another.
  stance.judging: [stance.verb.criticize, stance.verb.accuse, stance.verb.oppose, stance.verb.praise, stance.verb.support,
    stance.verb.prosecute, stance.verb.investigate, stance.verb.reward]
  # With these, a side meets a charge.
  stance.answering: [apologize, apologise, clarify, counter, defend, deny, dismiss, dispute, explain, fight back, fire back,
    hit back, justify, push back, reaffirm, rebut, refute, reiterate, reject, respond, retort, shoot back,
    stand by]
  # These leave nothing of the word that they hang on.
  stance.voiding: [nothing, "no", little, few, less, least, rarely, barely, seldom, scarcely]
  # The act after one of these does not happen.
  stance.stopping: [deny, refuse, decline, stop, prevent, avoid, struggle, unable, block, bar, cease, refrain, yet]
  # Their subject is on the receiving end: "faces criticism", "drew praise".
  stance.receiving: [attract, brace, come, draw, earn, encounter, endure, enjoy, face, gain, garner, get, incur, invite, meet,
    prompt, receive, risk, secure, spark, suffer, win, weather, under, amid, respond, deserve, stir, ignite, provoke, trigger,
    lose, seek, avoid, escape, dismiss, deny, reject, address, subject, target, face up, survive]
  # What follows these befalls the object of the verb, or is said of it: "accused him of fraud", "saw it as a failure".
  stance.verdict_prepositions: [of, for, over, as, with, on]
  # A word's object follows one of these.
  stance.aimed_prepositions: [against, at, on, upon, over, into, toward, towards, with, about, around]
  stance.object_prepositions: [of, for, to, in]
  stance.source_prepositions: [by, from]
  # What follows these is the setting, and nobody's doing: "rebuilt after the flood".
  stance.setting_prepositions: [after, before, despite, during, following, since, until, from, about, against, like, than]
  # "a wave of criticism" is criticism.
  stance.transparent: [amount, array, barrage, bout, case, chorus, deal, degree, flood, flurry, form, history, kind, level,
    lot, number, pattern, period, piece, rate, round, series, sort, spate, storm, string, type, wave, year, one, some,
    many, most, much, percent, "%", thousand, hundred, dozen, million, count, act, sign, sense, subject, target, time]
  # After "not", these deny nothing.
  stance.only: [just, only, merely, simply]
  # "Beat a prisoner" is an assault, unlike "beat the champion".
  stance.striking: [attack, beat, club, execute, gas, hit, kick, strike]
  stance.defenseless: [baby, boy, bystander, child, civilian, demonstrator, detainee, girl, girlfriend, inmate, journalist,
    man, migrant, passenger, patient, pedestrian, people, prisoner, protester, pupil, refugee, student, teenager, victim,
    villager, wife, woman, worker]
  # A name after one of these is only the time or the place.
  stance.in_passing: [in, near, across, from, like, since, during]
  stance.conditions: [if, unless, whether]
  # Its doer would rather not be seen doing it.
  stance.blameworthy: [$stance.verb.deceive, $stance.verb.transgress, $stance.verb.assault, $stance.verb.damage,
    $stance.verb.coerce, $stance.verb.fail, $stance.verb.insult, attack, evade, ignore, withhold, sack, fire, expel, humiliate]
