# Subjects and objects that tell a verb's loaded sense from its literal one.
version: 1
lists:
  heads.actor: [$noun.person, $noun.organization]
  heads.topic: [$noun.plan, $noun.action, $noun.statement, $noun.document, $noun.effort, idea, approach, handling,
    deal, agreement, ruling, verdict, performance, conduct, behavior, behaviour, lack, failure, use]
  heads.law: [bill, law, legislation, measure, amendment, resolution, reform, budget, package, ordinance, act, motion,
    proposal]
  heads.rule: [rule, regulation, restriction, requirement, standard, law, ban, limit, control, protection, safeguard,
    guideline, sanction, policy]
  heads.funds: [$noun.money, money, cash, sum, dollar, euro, pound, million, billion, fund, grant, subsidy, aid, bonus]
  heads.outlay: [budget, spending, funding, cost, expense, expenditure, payroll, investment, subsidy, aid, grant,
    benefit, pension, wage, salary, pay, dividend, deficit]
  heads.burden: [price, cost, debt, deficit, inflation, unemployment, crime, rent, fee, bill, tax, toll, death,
    casualty, case, infection, emission, pollution, loss, complaint, violence, poverty, homelessness, tension]
  heads.measure: [$heads.burden, $noun.amount, $noun.money, price, sale, profit, revenue, earning, share, stock, index,
    inflation, unemployment, demand, export, import, output, production, attendance, enrollment, turnout, popularity,
    approval, rating, support, crime, debt, value, rent, traffic, membership, population, case, emission]
  heads.staff: [worker, employee, staff, staffer, manager, director, executive, coach, chief, editor, aide, adviser,
    official, teacher, minister, secretary]
  heads.prize: [award, prize, medal, title, trophy, championship, contract, deal, nomination, endorsement, victory,
    win, seat]
  heads.worry: [concern, warning, complaint, criticism, objection, advice, evidence, plea, request, call, demand,
    recommendation, suggestion, fear, worry, question, risk, problem, issue]
  heads.reaction: [debate, controversy, protest, outrage, anger, criticism, backlash, concern, fear, speculation,
    outcry, unrest, discussion, interest, reaction, complaint, dispute, row, firestorm, furor, uproar, fury]
  heads.non-speaker: [it, this, that, which, fact, evidence, data, datum, figure, number, result, finding, analysis,
    test, examination, autopsy, scan, experiment, investigation, inquiry, poll, survey, record, footage, video, image,
    photo, episode, incident, event, case, crisis, experience, history, success, failure, sign, trend, outcome, rise,
    fall, drop, growth, loss, victory, defeat, look, search, check, inspection, study, research]
  # With one of these in the sentence, "lashed out" and "under fire" may be meant literally.
  scene.violence: [$verb.harm, knife, gun, bat, bottle, chair, hammer, axe, machete, weapon, fist, punch, kick, blow, bite,
    brick, stick, blade, bullet, rifle, mortar, rocket, artillery, shell, missile, sniper, nose, jaw, arm, leg, rib, skull,
    blood, bruise, injury, wound, hospital, victim, attacker, gang, thug, prisoner, inmate, guard, warden, pupil,
    boy, girl, youth, teenager, man, nurse, patient, dog, animal, boxer, rioter, soldier, troop, patrol, convoy, army,
    force, fighting, militant, rebel, gunman, helicopter, drunk, brawl, border, base, enemy]
  # With one of these in the sentence, "scandal" is the plain word.
  scene.wrongdoing: [$statement.grave, sex, sexting, pornography, corruption, bribery, kickback, fraud, doping, ethics, accounting, criminal, crime, convict,
    guilty, indict, charge, prison, harassment, misconduct, cheating, hacking, watergate, affair, involvement]
