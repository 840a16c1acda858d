# Nouns, by what they mean for their owner and their object.
# Each class has its values in rules/stance.yaml. Spellings are American; the British ones are found too.
version: 1
lists:
  # Blame in words. Its owner deals it out.
  stance.noun.criticism: [anger, animosity, animus, attack, attack ad, aversion, backlash, barb, blame, blowback, boo,
    boycott, broadside, censure, complaint, condemnation, contempt, criticism, critique, denunciation, derision,
    disapproval, disbelief, discontent, disdain, disgust, displeasure, disrespect, dissatisfaction, dissent, distrust,
    exasperation, firestorm, flak, furor, furore, fury, grievance, heat, hostility, indignation, ire, irritation, jab,
    jeer, mistrust, mockery, mutiny, no-confidence, objection, opposition, opprobrium, outcry, outrage,
    petition against, protest, pushback, rebellion, rebuke, rejection, reprimand, reproach, repudiation, resentment,
    resistance, revolt, ridicule, scolding, scorn, snub, swipe, takedown, uproar, veto, vote of no confidence, walkout,
    wariness, wrath]
  # Those who deal it out.
  stance.noun.critic: [accuser, adversary, critic, detractor, doubter, enemy, foe, heckler, naysayer, nemesis, opponent,
    protester, protestor, sceptic, skeptic, whistleblower]
  # A charge, or the law's answer to it.
  stance.noun.charge: [accusation, allegation, arraignment, ban, charge, class action, extradition, fine, impeachment,
    indictment, injunction, lawsuit, legal action, litigation, mug shot, mugshot, penalty, plea, prosecution,
    punishment, restraining order, sanction, subpoena, suit, warrant]
  # A search for a wrong, or unease about one.
  stance.noun.inquiry: [alarm, anxiety, apprehension, audit, bombshell, concern, disappointment, discomfort, dismay,
    doubt, fear, frustration, inquiry, investigation, manhunt, misgiving, pressure, probe, qualm, question,
    question mark, raid, red flag, revelation, rumor, scrutiny, skepticism, speculation, suspicion, trial,
    unanswered question, unease, warning, worry]
  # What befalls its owner.
  stance.noun.downfall: [arrest, bail, bankruptcy, black eye, collapse, comeuppance, conviction, custody, death row,
    death sentence, defection, demise, demotion, detention, disgrace, dismissal, disqualification, downfall, downgrade,
    embarrassment, exile, expulsion, fall from grace, firing, guilt, hot water, humiliation, implosion, imprisonment,
    incarceration, infamy, insolvency, jail, jeopardy, legal trouble, life sentence, liquidation, meltdown, notoriety,
    ouster, parole, peril, prison, prison sentence, probation, reckoning, relegation, removal, resignation, sacking,
    shame, suspension, undoing, unpopularity]
  # Its owner does badly.
  stance.noun.failure: [albatross, bad news, baggage, black mark, blank check, blemish, blind spot, blow, blunder,
    boondoggle, chaos, circus, contradiction, dead end, debacle, defeat, defect, dereliction, desperation, disadvantage,
    disarray, discrepancy, downturn, drubbing, dumpster fire, dysfunction, error, failing, failure, fallout, farce,
    fault, federal takeover, fiasco, flaw, flop, folly, gaffe, glitch, government takeover, half measure, headache,
    ignorance, inability, inaccuracy, inaction, inadequacy, incompetence, inconsistency, ineptitude, inexperience,
    irregularity, lack, lapse, liability, long odds, long shot, losing streak, loss, low point, malfunction, mess,
    miscalculation, misfire, mishandling, misjudgment, mismanagement, misstep, mistake, misunderstanding, nightmare,
    nonstarter, overreaction, overrun, own goal, photo op, political theater, predicament, profit warning, quagmire,
    repercussion, self-inflicted, setback, shambles, shellacking, shortcoming, shortfall, slump, snafu, stain,
    step backward, stumble, stumbling block, stupidity, train wreck, travesty, trouble, turmoil, uphill, vulnerability,
    waste, weakness, woe]
  # Its owner gives way, or will not answer.
  stance.noun.retreat: [about-face, absence, admission, apology, avoidance, backtracking, cancellation, capitulation,
    cave, change of heart, climbdown, concession, confession, damage control, denial, evasion, excuse, flip-flop,
    mea culpa, refusal, reluctance, retraction, retreat, reversal, secrecy, silence, stonewalling, surrender, u-turn,
    unwillingness, walk-back, withdrawal]
  # Its owner does wrong.
  stance.noun.wrongdoing: [abuse of power, adultery, anti-semitism, antisemitism, arrogance, authoritarianism, betrayal,
    bias, bigotry, blackmail, breach, bribe, bribery, carelessness, censorship, charade, cheating, coercion, collusion,
    complicity, conflict of interest, conspiracy, corruption, cover-up, coverup, cowardice, crime, cronyism, deceit,
    deception, defamation, demagoguery, denigration, dictatorship, dirty trick, discrimination, dishonesty,
    disinformation, disloyalty, disregard, distortion, doping, double standard, embezzlement, espionage, exaggeration,
    exploitation, extortion, extremism, fabrication, fake news, falsehood, fascism, favoritism, felony, fib, forgery,
    fraud, gimmick, giveaway, graft, greed, hate, hatred, hit job, hoax, homophobia, hubris, hush money, hypocrisy,
    impropriety, indiscretion, infidelity, infraction, infringement, insensitivity, interference, intimidation,
    intolerance, islamophobia, kickback, laundering, lie, lying, malfeasance, malpractice, manipulation, meddling,
    misbehavior, misconduct, misdeed, misdemeanor, misinformation, misogyny, misrepresentation, misstatement, misuse,
    narcissism, nativism, neglect, negligence, nepotism, obstruction, offence, offense, oppression, overreach, payback,
    pedophilia, perjury, persecution, plagiarism, plot, ploy, power grab, prejudice, propaganda, quid pro quo, racism,
    racket, racketeering, recklessness, repression, retaliation, retribution, revenge, sabotage, scam, scandal, sexism,
    sham, slander, smuggling, stunt, suppression, swindle, tampering, tax evasion, theft, transgression, treachery,
    treason, trespassing, tyranny, untruth, vandalism, vendetta, violation, white nationalism, white supremacy, whopper,
    witch hunt, wrongdoing, xenophobia]
  # Its owner is violent.
  stance.noun.violence: [abduction, abuse, aggression, arson, assassination, assault, atrocity, beating, bloodshed,
    bombing, brutality, bullying, burglary, carnage, crackdown, cruelty, ethnic cleansing, genocide, harassment,
    homicide, invasion, kidnapping, killing, manslaughter, massacre, mistreatment, molestation, murder, porn,
    pornography, rampage, rape, robbery, shooting, slaughter, slaying, stabbing, terror, terrorism, torture,
    trafficking, violence, war crime]
  # Its owner behaves badly in words.
  stance.noun.outburst: [antics, bluster, bombast, bullshit, cheap shot, conspiracy theory, crap, diatribe, dog whistle,
    ego, expletive, fear-mongering, fearmongering, garbage, grandstanding, hysteria, innuendo, insult, invective,
    name-calling, nonsense, obscenity, obsession, outburst, paranoia, posturing, profanity, provocation, put-down,
    race-baiting, rage, rant, rhetoric, rubbish, screed, shit, slur, smear, swagger, tantrum, taunt, temper, threat,
    tirade, tweet storm, tweetstorm, vitriol, vulgarity]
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
  # What is spoken of when its owner is called to account.
  stance.noun.conduct: [affair, assertion, behavior, claim, comment, conduct, dealing, dealings, dirt, episode, habit,
    handling, insistence, involvement, judgment, payment, penchant, remark, secret, tactic, temperament]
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
  stance.noun.praise: [acclaim, admiration, adoration, adulation, affection, applause, appreciation, approval, backing,
    blessing, cheer, commendation, compliment, confidence, congratulation, credit, encouragement, endorsement,
    enthusiasm, esteem, faith, goodwill, gratitude, green light, high regard, homage, kudos, love, loyalty, nod,
    outpouring, ovation, plaudit, praise, rave, recognition, respect, reverence, salute, solidarity, standing ovation,
    support, sympathy, thanks, thumbs up, tribute, trust, vote of confidence]
  # Its owner does well.
  stance.noun.success: [accolade, accomplishment, achievement, acquittal, advantage, ascent, award, bestseller,
    blockbuster, boom, boon, boost, breakthrough, championship, clean sheet, clout, comeback, discovery, edge,
    exoneration, fame, feat, gain, glory, good news, growth, hall of fame, hat-trick, headway, high point, honor,
    improvement, innovation, invention, landslide, legacy, masterpiece, medal, milestone, miracle, momentum,
    person of the year, personal best, pinnacle, popularity, prestige, prize, profit, progress, prominence, promotion,
    prosperity, rebound, record high, recovery, resurgence, revival, stardom, stature, step forward,
    step in the right direction, success, surge, surplus, traction, triumph, trophy, turnaround, upper hand,
    upset victory, upset win, victory, vindication, win, windfall, winning streak, world record]
  # Its owner is good.
  stance.noun.virtue: [ability, accountability, acumen, authenticity, bona fides, bravery, brilliance, candor, charisma,
    charm, civility, clarity, commitment, common sense, compassion, competence, composure, conscience, contrition,
    courage, courtesy, creativity, credential, decency, dedication, delight, determination, devotion, dignity,
    diligence, discipline, efficiency, eloquence, empathy, endurance, excellence, excitement, experience, expertise,
    fairness, flair, generosity, goodness, grace, gravitas, grit, happiness, hard work, heroism, honesty, humility,
    humor, idealism, ingenuity, innocence, inspiration, integrity, intellect, joy, kindness, know-how, leadership,
    mercy, merit, openness, optimism, passion, patience, patriotism, perseverance, persistence, poise, pride,
    professionalism, prowess, reliability, resilience, resolve, sacrifice, savvy, skill, stamina, statesmanship,
    strength, talent, tenacity, tolerance, track record, transparency, trustworthiness, truthfulness, valor, virtue,
    vision, vitality, warmth, willingness, wisdom, wit, work ethic]
  # What is good in the world.
  stance.noun.benefit: [admirer, advocacy, agreement, aid, alliance, ally, assistance, backbone, backer, benefit, bonus,
    celebration, charity, collaboration, comfort, compromise, consensus, conservation, contribution, cooperation, cure,
    democracy, diversity, donation, dream, effort, empowerment, equality, expansion, fan, freedom, friend, friendship,
    fun, future, gift, goal, harmony, help, initiative, liberty, lifeline, mission, opportunity, outreach, partnership,
    peace, philanthropy, pleasure, pledge, promise, reconciliation, reform, regeneration, relief, remedy, renovation,
    rescue, restoration, safeguard, safety, satisfaction, saving, scholarship, solution, stability, supporter,
    sustainability, unity, upgrade, volunteer, well-being, wellbeing]
