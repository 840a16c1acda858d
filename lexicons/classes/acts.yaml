# Nouns for what people plan, do, say and write.
version: 1
lists:
  noun.plan: [
    accord, act, agenda, agreement, aim, alternative, amendment, approach, arrangement, ban, bill,
    blueprint, clause, code, compromise, concept, contract, deal, decree, design, directive,
    embargo, framework, goal, guidance, guideline, idea, initiative, law, legislation, mandate,
    manifesto, measure, merger, method, moratorium, motion, objective, option, ordinance, overhaul,
    package, pact, plan, policy, procedure, program, programme, project, proposal, protocol,
    provision, recommendation, redevelopment, reform, regulation, requirement, resolution,
    restriction, restructuring, roadmap, rule, safeguard, sanction, schedule, scheme, settlement,
    solution, standard, statute, strategy, tactic, target, timetable, treaty, venture, vision
  ]
  noun.action: [
    acquisition, act, action, adoption, appointment, approval, arrest, behavior, behaviour,
    cancellation, choice, closure, commitment, concession, conduct, contribution, cooperation,
    crackdown, decision, departure, deployment, dismissal, donation, endorsement, enforcement,
    evacuation, gesture, handling, implementation, intervention, introduction, involvement, launch,
    management, maneuver, manoeuvre, move, nomination, offer, order, oversight, participation,
    pledge, postponement, practice, promise, purchase, raid, reaction, refusal, rejection, release,
    removal, rescue, resignation, response, reversal, rollout, ruling, sale, seizure, stance, step,
    support, suspension, takeover, treatment, u-turn, use, veto, vote, withdrawal
  ]
  noun.effort: [
    activism, advocacy, attempt, bid, campaign, candidacy, clean-up, cleanup, collaboration,
    construction, crusade, diplomacy, drive, effort, endeavor, endeavour, enquiry, examination,
    expedition, experiment, exploration, fundraising, hunt, inquiry, inspection, investigation,
    labor, labour, lobbying, maintenance, mediation, mission, monitoring, negotiation, operation,
    outreach, planning, preparation, probe, process, pursuit, push, quest, reconstruction,
    renovation, repair, research, restoration, review, screening, search, task, testing, training,
    undertaking, work
  ]
  noun.statement: [
    account, accusation, acknowledgement, acknowledgment, admission, advice, allegation,
    announcement, answer, apology, appeal, argument, assertion, assessment, assurance, belief, call,
    characterisation, characterization, claim, comment, comparison, complaint, condemnation,
    criticism, critique, declaration, demand, denial, description, estimate, excuse, explanation,
    forecast, interpretation, joke, justification, language, lecture, message, narrative, objection,
    observation, opinion, plea, pledge, post, praise, prediction, promise, question, rationale,
    reasoning, rebuke, remark, reply, request, rhetoric, rumor, rumour, sermon, slogan, speech,
    statement, suggestion, testimony, theory, threat, tone, tribute, tweet, view, vow, warning, word
  ]
  noun.document: [
    ad, advert, advertisement, affidavit, analysis, application, article, assessment, audit,
    brochure, bulletin, census, certificate, charter, column, communique, constitution, data,
    database, dataset, dissertation, document, documentation, dossier, draft, e-mail, editorial,
    email, essay, evaluation, file, filing, guide, handbook, indictment, journal, lawsuit, leaflet,
    letter, licence, license, manual, manuscript, memo, memorandum, newsletter, note, op-ed,
    pamphlet, paper, paperwork, permit, petition, poll, prospectus, publication, questionnaire,
    report, review, study, submission, subpoena, summary, survey, thesis, transcript, warrant
  ]
  noun.event: [
    anniversary, appearance, auction, ballot, banquet, bout, briefing, carnival, celebration,
    ceremony, championship, competition, concert, conference, contest, convention, coronation,
    debut, dinner, election, encounter, event, exhibit, exhibition, expo, fair, festival, final,
    fixture, flight, forum, fundraiser, funeral, gala, game, gathering, hearing, inauguration,
    interview, journey, launch, marathon, march, match, meeting, occasion, opening, parade, party,
    performance, playoff, premiere, presentation, primary, procession, quarter-final, quarterfinal,
    race, rally, reception, referendum, reunion, round, semi-final, semifinal, seminar, session,
    show, summit, symposium, talk, tour, tournament, trial, trip, vigil, visit, voyage, wedding,
    workshop
  ]
  noun.result: [
    accolade, accomplishment, achievement, advantage, award, benefit, breakthrough, comeback,
    conclusion, consequence, defeat, discovery, draw, effect, evidence, feat, finding, finish,
    grade, honor, honour, impact, implication, innovation, insight, invention, judgement, judgment,
    landslide, lead, loss, majority, medal, milestone, outcome, payoff, performance, prize,
    progress, proof, ranking, rating, recognition, result, return, revelation, ruling, score,
    showing, success, tally, title, triumph, trophy, upset, verdict, victory, win, yield
  ]
  noun.change: [
    acceleration, adjustment, advance, alteration, appreciation, boom, boost, change, contraction,
    cut, cutback, decline, decrease, deflation, depreciation, deterioration, devaluation,
    development, dip, downgrade, downturn, drop, erosion, escalation, exodus, expansion, extension,
    fall, fluctuation, gain, growth, hike, improvement, increase, inflation, influx, jump, leap,
    loss, modification, plunge, proliferation, rebound, recovery, reduction, revision, rise, shift,
    shrinkage, slide, slowdown, slump, spike, spread, surge, swing, transformation, transition,
    trend, tumble, turnaround, upgrade, upswing, uptick, upturn
  ]
  noun.amount: [
    amount, attendance, average, billion, capacity, concentration, consumption, count, degree,
    demand, density, depth, difference, distance, dosage, dose, dozen, emission, extent, figure,
    fraction, frequency, gap, height, hundred, intensity, length, level, limit, magnitude, majority,
    margin, million, minority, number, output, pace, percent, percentage, population, portion,
    production, proportion, quantity, quota, range, rate, ratio, scale, scope, share, size, speed,
    stockpile, sum, supply, surplus, tally, temperature, thousand, threshold, total, trillion,
    turnout, volume, weight, width
  ]
  noun.money: [
    aid, allowance, asset, bailout, benefit, bonus, budget, capital, cash, cent, charge,
    compensation, cost, credit, damages, debt, deficit, discount, dividend, dollar, donation, duty,
    earnings, euro, expenditure, expense, fare, fee, finance, financing, fine, fortune, fund,
    funding, grant, income, investment, levy, liability, lien, loan, money, mortgage, outlay, pay,
    payment, payout, payroll, penalty, pension, pound, premium, price, profit, ransom, rebate,
    refund, rent, revenue, royalty, salary, sale, saving, savings, spending, stimulus, stipend,
    subsidy, surcharge, tariff, tax, toll, tuition, turnover, valuation, value, wage, wealth,
    windfall, yen
  ]
  noun.product: [
    accessory, algorithm, app, appliance, application, battery, brand, broadband, browser, camera,
    chip, computer, console, device, display, drone, drug, edition, engine, equipment, feature,
    format, gadget, goods, handset, hardware, interface, laptop, machine, medication, medicine,
    merchandise, model, offering, phone, platform, printer, processor, product, prototype, robot,
    screen, sensor, server, service, smartphone, software, subscription, system, tablet, technology,
    television, therapy, tool, toy, update, upgrade, vaccine, version, website
  ]
  noun.artwork: [
    album, animation, anthem, anthology, art, artwork, autobiography, ballet, bestseller, biography,
    book, cartoon, choreography, collection, comedy, comic, composition, concerto, documentary,
    drama, drawing, episode, film, illustration, image, installation, lyric, masterpiece, melody,
    memoir, movie, mural, music, musical, novel, novella, opera, painting, photo, photograph,
    picture, play, podcast, poem, poetry, portrait, production, prose, recording, remake,
    screenplay, script, sculpture, sequel, series, show, single, sitcom, sketch, song, soundtrack,
    statue, story, symphony, tale, thriller, track, trailer, video
  ]
  noun.place: [
    airport, apartment, area, arena, avenue, base, bay, beach, border, bridge, building, cafe, camp,
    campus, capital, castle, cathedral, center, centre, church, cinema, city, clinic, coast,
    complex, compound, cottage, country, countryside, county, courthouse, dam, desert, destination,
    district, estate, facility, factory, farm, forest, gallery, garden, hall, harbor, harbour,
    headquarters, highway, hill, home, hospital, hotel, house, island, jail, lake, landfill,
    landmark, landscape, library, location, mall, mansion, market, memorial, mine, monument, mosque,
    motorway, mountain, museum, nation, neighborhood, neighbourhood, office, palace, park,
    peninsula, place, port, prison, property, province, pub, refinery, region, residence, resort,
    restaurant, river, road, room, route, school, settlement, shelter, shop, shore, site,
    skyscraper, square, stadium, state, station, store, street, structure, suburb, synagogue,
    temple, terminal, territory, theater, theatre, tower, town, tunnel, valley, venue, villa,
    village, warehouse, zone
  ]
  noun.problem: [
    backlog, bankruptcy, barrier, blunder, breach, breakdown, bug, burden, challenge, complication,
    concern, confusion, congestion, contamination, corruption, crisis, danger, defect, deficiency,
    delay, difficulty, dilemma, discrepancy, disruption, drawback, emergency, error, failing,
    failure, fault, flaw, fraud, glitch, hazard, homelessness, hurdle, inequality, irregularity,
    issue, lack, lapse, leak, loophole, malfunction, misconduct, mismanagement, mistake, negligence,
    obstacle, outage, overcrowding, plight, pollution, poverty, predicament, problem, recession,
    risk, scandal, setback, shortage, shortcoming, shortfall, threat, trouble, uncertainty,
    unemployment, violation, vulnerability, weakness, wrongdoing
  ]
  noun.conflict: [
    altercation, argument, backlash, battle, blockade, boycott, brawl, clash, combat, conflict,
    confrontation, controversy, coup, deadlock, debate, demonstration, disagreement, dispute,
    dissent, division, feud, fight, fighting, friction, furor, furore, hostility, impasse,
    insurgency, invasion, litigation, mutiny, offensive, opposition, outcry, picket, protest,
    quarrel, rebellion, resistance, revolt, rift, riot, rivalry, row, scuffle, showdown, siege,
    sit-in, skirmish, spat, split, squabble, stalemate, stand-off, standoff, strike, struggle,
    tension, unrest, uprising, uproar, walkout, war, warfare
  ]
  noun.harm: [
    abduction, abuse, accident, airstrike, ambush, arson, assassination, assault, atrocity, attack,
    avalanche, beating, blast, blaze, bloodshed, bombing, brutality, bullying, burn, bushfire,
    calamity, casualty, catastrophe, collision, crash, crime, cruelty, cyclone, damage, death,
    derailment, destruction, devastation, disaster, drought, drowning, earthquake, epidemic,
    eruption, execution, exploitation, explosion, famine, fatality, fire, flood, flooding, genocide,
    grief, harassment, harm, hijacking, homicide, hurricane, injury, kidnapping, killing,
    manslaughter, massacre, mistreatment, molestation, mudslide, murder, neglect, outbreak,
    overdose, pain, pandemic, persecution, poisoning, quake, rape, robbery, shelling, shipwreck,
    shooting, sinking, slaughter, slavery, spill, stabbing, stampede, starvation, suffering,
    suicide, terrorism, tornado, torture, trafficking, tragedy, trauma, tsunami, typhoon, violence,
    wildfire, wound, wreck
  ]
  noun.reputation: [
    ability, background, career, character, contribution, credential, credibility, experience,
    expertise, fame, friendship, heritage, history, image, influence, leadership, legacy, life,
    lifetime, name, origin, past, pedigree, personality, popularity, position, presence, presidency,
    prestige, profile, qualification, record, reign, relationship, reputation, resume, role, skill,
    standing, stature, status, stewardship, style, talent, tenure, tradition, upbringing
  ]
