# Nouns, by what they mean for their owner and their object.
# Each class has its values in rules/stance.yaml. Spellings are American; the British ones are found too.
version: 1
lists:
  # Blame in words. Its owner deals it out.
  stance.noun.criticism: [anger, animosity, animus, attack, attack ad, backlash, barb, blame, blowback, boo, boycott,
    broadside, censure, complaint, condemnation, contempt, criticism, critique, denunciation, derision, disapproval,
    discontent, disdain, disgust, displeasure, dissatisfaction, dissent, distrust, firestorm, flak, furor, furore, fury,
    grievance, hostility, indignation, ire, jab, jeer, mistrust, mockery, mutiny, no-confidence, objection, opposition,
    opprobrium, outcry, outrage, petition against, protest, pushback, rebellion, rebuke, rejection, reprimand,
    repudiation, resentment, resistance, revolt, ridicule, scolding, scorn, snub, swipe, takedown, uproar, veto,
    vote of no confidence, walkout, wrath]
  # Those who deal it out.
  stance.noun.critic: [accuser, adversary, critic, detractor, enemy, foe, heckler, nemesis, opponent, protester,
    protestor, sceptic, skeptic, whistleblower]
  # A charge, or the law's answer to it.
  stance.noun.charge: [accusation, allegation, arraignment, ban, charge, class action, extradition, fine, impeachment,
    indictment, injunction, lawsuit, legal action, litigation, mug shot, mugshot, penalty, plea, prosecution,
    punishment, restraining order, sanction, subpoena, suit, warrant]
  # A search for a wrong, or unease about one.
  stance.noun.inquiry: [alarm, anxiety, apprehension, audit, concern, disappointment, dismay, doubt, fear, frustration,
    inquiry, investigation, misgiving, pressure, probe, qualm, question mark, raid, red flag, revelation, rumor,
    scrutiny, skepticism, suspicion, trial, unease, warning, worry]
  # What befalls its owner.
  stance.noun.downfall: [arrest, bail, bankruptcy, black eye, collapse, conviction, custody, death row, death sentence,
    demise, demotion, detention, disgrace, dismissal, disqualification, downfall, downgrade, embarrassment, expulsion,
    fall from grace, firing, guilt, hot water, humiliation, implosion, imprisonment, incarceration, infamy, insolvency,
    jail, life sentence, liquidation, meltdown, notoriety, ouster, parole, prison, prison sentence, probation,
    relegation, removal, resignation, sacking, shame, suspension, unpopularity]
  # Its owner does badly.
  stance.noun.failure: [baggage, blemish, blow, blunder, boondoggle, chaos, contradiction, dead end, debacle, defeat,
    defect, disarray, discrepancy, downturn, drubbing, dysfunction, error, failing, failure, fallout, farce, fault,
    fiasco, flaw, flop, folly, gaffe, glitch, headache, ignorance, inability, inaccuracy, inaction, incompetence,
    inconsistency, ineptitude, inexperience, irregularity, lapse, liability, long shot, losing streak, loss,
    malfunction, mess, miscalculation, mishandling, misjudgment, mismanagement, misstep, mistake, nightmare, overrun,
    own goal, predicament, profit warning, quagmire, setback, shambles, shellacking, shortcoming, shortfall, slump,
    snafu, stain, stumble, stupidity, train wreck, travesty, trouble, turmoil, uphill, vulnerability, waste, weakness,
    woe]
  # Its owner gives way, or will not answer.
  stance.noun.retreat: [about-face, absence, admission, apology, cancellation, capitulation, cave, climbdown,
    concession, confession, damage control, denial, evasion, excuse, flip-flop, mea culpa, refusal, reluctance,
    retraction, retreat, reversal, secrecy, silence, surrender, u-turn, unwillingness, withdrawal]
  # Its owner does wrong.
  stance.noun.wrongdoing: [abuse of power, adultery, anti-semitism, antisemitism, arrogance, authoritarianism, betrayal,
    bias, bigotry, blackmail, breach, bribe, bribery, carelessness, censorship, charade, cheating, collusion,
    complicity, conflict of interest, conspiracy, corruption, cover-up, coverup, cowardice, crime, cronyism, deceit,
    deception, demagoguery, dictatorship, discrimination, dishonesty, disinformation, distortion, doping,
    double standard, embezzlement, espionage, exaggeration, exploitation, extortion, extremism, fabrication, fake news,
    falsehood, fascism, favoritism, felony, forgery, fraud, gimmick, graft, greed, hate, hatred, hoax, homophobia,
    hubris, hush money, hypocrisy, impropriety, indiscretion, infidelity, infraction, infringement, interference,
    intimidation, intolerance, islamophobia, kickback, laundering, lie, lying, malfeasance, malpractice, manipulation,
    meddling, misbehavior, misconduct, misdeed, misdemeanor, misinformation, misogyny, misuse, narcissism, neglect,
    negligence, nepotism, obstruction, offence, offense, oppression, overreach, perjury, persecution, plagiarism, plot,
    ploy, power grab, prejudice, propaganda, quid pro quo, racism, racket, racketeering, recklessness, repression,
    retaliation, retribution, sabotage, scam, scandal, sexism, sham, smuggling, stunt, suppression, swindle, tampering,
    tax evasion, theft, transgression, treachery, treason, tyranny, vandalism, vendetta, violation, white supremacy,
    witch hunt, wrongdoing, xenophobia]
  # Its owner is violent.
  stance.noun.violence: [abduction, abuse, aggression, arson, assassination, assault, atrocity, beating, bloodshed,
    bombing, brutality, bullying, burglary, carnage, crackdown, cruelty, ethnic cleansing, genocide, harassment,
    homicide, invasion, kidnapping, killing, manslaughter, massacre, mistreatment, molestation, murder, porn,
    pornography, rampage, rape, robbery, shooting, slaughter, slaying, stabbing, terror, terrorism, torture,
    trafficking, violence, war crime]
  # Its owner behaves badly in words.
  stance.noun.outburst: [antics, bluster, bombast, bullshit, cheap shot, conspiracy theory, crap, diatribe, dog whistle,
    ego, expletive, garbage, innuendo, insult, invective, name-calling, nonsense, obscenity, obsession, outburst,
    paranoia, profanity, provocation, rage, rant, rhetoric, rubbish, screed, shit, slur, smear, tantrum, taunt, temper,
    threat, tirade, tweetstorm, vitriol, vulgarity]
  # Neither side gains.
  stance.noun.quarrel: [acrimony, brawl, brouhaha, clash, conflict, confrontation, confusion, controversy, deadlock,
    disagreement, discord, dispute, distraction, division, drama, feud, flap, friction, gridlock, imbroglio, impasse,
    infighting, partisanship, quarrel, rift, riot, row, saga, showdown, shutdown, spat, squabble, stalemate, stand-off,
    standoff, strife, tension, unrest, upheaval, war of words]
  # What is wrong in the world. Ending it is a credit and causing it a fault; naming it is neither.
  stance.noun.hardship: [absenteeism, accident, addiction, backlog, barrier, blackout, blaze, blight, burden, calamity,
    cancer, casualty, catastrophe, closure, collision, congestion, contamination, crash, crisis, damage, danger, death,
    death toll, debt, decay, decline, deficit, delay, destruction, devastation, difficulty, disaster, disease,
    disruption, distress, drought, earthquake, emergency, epidemic, erosion, eviction, explosion, famine, fatality,
    flood, flooding, grief, hardship, harm, havoc, hazard, homelessness, hunger, hurdle, hurricane, illiteracy, illness,
    inequality, infection, inflation, injury, injustice, insecurity, instability, job cut, job loss, joblessness,
    layoff, leak, litter, loneliness, loophole, misery, mortality, obesity, obstacle, ordeal, outage, outbreak,
    overcrowding, pain, pandemic, panic, plight, pollution, pothole, poverty, problem, queue, recession, red tape,
    redundancy, risk, scarcity, sewage, shortage, smog, spill, storm, strain, struggle, suffering, suicide, tragedy,
    trauma, truancy, uncertainty, unemployment, war, wildfire]
  # Less of it is good news, and more is bad.
  stance.noun.cost: [bureaucracy, carbon footprint, cost, emission, energy bill, expense, fare, fee, food price,
    fuel price, journey time, noise, premium, rent, response time, tax, ticket price, toll, travel time, tuition, wait,
    wait time, waiting, waiting list, waiting time, water bill]
  # More of it is good news, and less is bad.
  stance.noun.goods: [access, approval rating, attendance, capacity, care, chance, clinic, coverage, credibility,
    dividend, earnings, economy, education, employment, enrollment, export, factory, funding, grant, health, hope,
    hospital, housing, income, influence, investment, job, lead, library, life, life expectancy, literacy, majority,
    market share, membership, morale, output, pass rate, pay, pension, performance, plant, point, poll number,
    production, productivity, prospect, protection, quality, ranking, rating, reputation, revenue, ridership, right,
    salary, sale, school, seat, security, service, share price, shares, staff, standard, standing, stock price, turnout,
    turnover, value, wage, workforce]
  # Credit in words or votes. Its owner gives it.
  stance.noun.praise: [acclaim, admiration, adulation, affection, applause, appreciation, approval, backing, blessing,
    cheer, commendation, compliment, confidence, congratulation, credit, encouragement, endorsement, enthusiasm, faith,
    goodwill, gratitude, green light, kudos, love, loyalty, ovation, plaudit, praise, rave, recognition, respect,
    solidarity, support, sympathy, thanks, thumbs up, tribute, trust, vote of confidence]
  # Its owner does well.
  stance.noun.success: [accolade, accomplishment, achievement, acquittal, advantage, award, bestseller, blockbuster,
    boom, boon, boost, breakthrough, championship, clean sheet, comeback, discovery, exoneration, fame, feat, gain,
    glory, good news, growth, hall of fame, hat-trick, honor, improvement, innovation, invention, landslide, legacy,
    masterpiece, medal, milestone, miracle, momentum, person of the year, personal best, popularity, prestige, prize,
    profit, progress, promotion, prosperity, re-election, rebound, record high, recovery, reelection, resurgence,
    revival, stardom, success, surplus, triumph, trophy, turnaround, victory, vindication, win, windfall,
    winning streak, world record]
  # Its owner is good.
  stance.noun.virtue: [ability, accountability, acumen, authenticity, bravery, brilliance, candor, charisma, charm,
    civility, commitment, common sense, compassion, competence, courage, creativity, decency, dedication, delight,
    determination, devotion, dignity, diligence, discipline, efficiency, empathy, excellence, excitement, experience,
    expertise, fairness, generosity, grace, happiness, hard work, heroism, honesty, humility, ingenuity, innocence,
    inspiration, integrity, joy, kindness, leadership, merit, optimism, passion, patience, patriotism, perseverance,
    persistence, pride, professionalism, prowess, reliability, resilience, sacrifice, savvy, skill, statesmanship,
    strength, talent, tenacity, track record, transparency, valor, virtue, vision, warmth, willingness, wisdom, wit]
  # What is good in the world.
  stance.noun.benefit: [admirer, advocacy, agreement, aid, ally, assistance, backer, benefit, bonus, celebration,
    charity, collaboration, comfort, compromise, consensus, conservation, contribution, cooperation, cure, democracy,
    donation, dream, effort, equality, expansion, fan, freedom, friend, friendship, fun, future, gift, goal, harmony,
    help, initiative, liberty, lifeline, opportunity, partnership, peace, philanthropy, pleasure, pledge, promise,
    reconciliation, reform, regeneration, relief, remedy, renovation, rescue, restoration, safety, satisfaction, saving,
    scholarship, solution, stability, supporter, sustainability, unity, upgrade, well-being, wellbeing]
