# The foreground favors an actor, unless the act is blameworthy or a setback: then the background does.
version: 1
lists:
  # Acts that their doer would rather not be seen doing, whatever their object.
  act.blameworthy: [
    abandon, abduct, abuse, ambush, assassinate, assault, attack, batter, behead, betray, blackmail, bomb, bombard,
    botch, breach, bribe, bully, bungle, censor, cheat, coerce, conceal, confiscate, contaminate, contravene, deceive,
    defame, defraud, deport, desecrate, destroy, devastate, damage, discriminate, disperse, displace, disrupt, distort,
    embezzle, endanger, enslave, err, evade, evict, exaggerate, extort, fabricate, fail, falsify, flout, forfeit, grope,
    hack, harass, harm, hijack, humiliate, hurt, ignore, infringe, injure, insult, intimidate, invade, jeopardise,
    jeopardize, kidnap, kill, launder, loot, lose, maim, manipulate, massacre, misappropriate, miscalculate, mishandle,
    misjudge, mislead, mismanage, misrepresent, miss, mistreat, misuse, molest, murder, mutilate, neglect, obstruct,
    oppress, overcharge, overlook, overspend, persecute, plagiarise, plagiarize, plunder, poison, pollute, punch,
    ransack, rape, repress, rig, rob, sabotage, sack, shell, shoot, slander, slaughter, slay, smuggle, squander, stab,
    steal, strangle, suppress, swindle, terrorise, terrorize, threaten, torch, torture, underestimate, undermine,
    underpay, vandalise, vandalize, violate, waste, withhold, wound, wreck
  ]
  # Verbs that are blameworthy whenever their object is a person: "beat a prisoner", unlike "beat the record".
  act.blameworthy_to_people: [beat, exploit, fire, dismiss, expel, hit, kick, strike, execute, choke, gas, club]
  # Causing or committing these is blameworthy: "caused the spill", "made an error".
  act.causing: [cause, commit, make, trigger, inflict, spark, provoke, create, start, spread, perpetrate, incite]
  act.wrongs: [$noun.harm, error, mistake, blunder, crime, fraud, offence, offense, spill, leak, outage, crash, delay,
    riot, violence, panic, chaos, shortage, pollution, disruption, misinformation, breach, violation, loss]
  # Taking these away is unpopular: "cut 400 jobs", "closed the clinic".
  act.removing: [cut, slash, axe, eliminate, shed, scrap, gut, close, shut, freeze, cancel, demolish]
  act.goods: [job, post, position, wage, pay, salary, pension, benefit, funding, aid, service, school, hospital, clinic,
    library, plant, factory, home, staff, workforce]
  act.imposing: [raise, hike, increase, double]
  act.burdens: [tax, price, fare, fee, rent, toll, tuition]
  act.breaking: [break, bend, defy, dodge]
  act.duties: [law, rule, promise, pledge, agreement, ceasefire, truce, contract, regulation, order, tax]
  # "verb particle"
  act.blameworthy_phrases: [lay off, cover up, gun down, beat up, crack down, shoot down, blow up, burn down, lie to]
