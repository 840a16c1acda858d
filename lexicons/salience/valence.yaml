# Good news and bad news. These are facts, not loaded words: they are moved, and never reworded.
version: 1
lists:
  valence.good: [accomplish, accomplishment, achieve, achievement, acclaim, advance, advantage, affordable, aid, applaud,
    approval, approve, assist, assistance, award, benefit, beneficial, best, better, boost, breakthrough, celebrate,
    champion, charitable, charity, clean, commend, commit, commitment, confidence, confident, congratulate, conserve,
    conservation, cooperate, cooperation, cooperative, create, cure, delight, discover, discovery, donate, donation, effective,
    efficient, enable, encourage, endorse, enhance, excellence, excellent, expand, gain, good, grateful, grow, growth,
    hail, happy, heal, healthy, help, honor, honour, hope, improve, improvement, innovation, innovative, invest,
    investment, job, medal, milestone, opportunity, optimistic, partnership, peace, pleased, pledge, popular,
    praise, preserve, prize, profit, progress, promote, prosper, protect, protection, proud, rebuild, recover, recovery,
    reform, relief, reopen, repair, rescue, resolve, restore, reward, safe, safely, satisfied, save, saving, secure,
    solution, solve, stable, stabilize, strengthen, strong, succeed, success, successful, successfully, support, surpass,
    thank, thrive, triumph, upgrade, victory, volunteer, welcome, win, winner]
  valence.bad: [accusation, accuse, allegation, allege, anger, angry, arrest, bad, ban, bankrupt, bankruptcy, blame,
    boycott, breach, bribe, bribery, cancel, censorship, closure, collapse, complain, complaint, concern, concerned,
    condemn, conflict, conspiracy, contaminate, contamination, controversial, controversy, convict, corrupt, corruption,
    cost, costly, criminal, crisis, critic, criticise, criticism, criticize, danger, dangerous, deadlock, debt, decline,
    defect, deficit, delay, denounce, deny, difficult, difficulty, disappoint, disappointed, disease, dismissal, dispute,
    disrupt, disruption, doubt, emergency, emission, error, evacuate, evacuation, fail, failure, false, fault, faulty, fear,
    flaw, fraud, guilty, hazard, illegal, illness, inadequate, indict, insufficient, jail, lack, lawsuit, layoff, leak,
    lose, loss, misconduct, mislead, mistake, negative, negligence, objection, oppose, opposition, outage, outrage,
    overrun, penalty, pollute, pollution, poor, poverty, prison, problem, prosecute, protest, recession, redundancy,
    redundant, refuse, reject, resign, resignation, restrict, restriction, risk, scandal, setback, severe, shortage,
    shortfall, slump, struggle, sue, suppress, suspend, threat, threaten, toxic, trouble, unable, unacceptable,
    unemployment, unfair, unlawful, unsafe, unsuccessful, unsuccessfully, violate, violation, warn, warning, waste, weaken,
    worry, worse, worsen, worst, worthless, wrong]
  valence.harm: [$noun.harm, $verb.harm, dead, deadly, fatal]
  # They turn the news below them round: "no benefit", "to prevent fraud".
  valence.reversers: [no, not, never, without, nor, prevent, reduce, reduction, stop, avoid, combat, fight, tackle, curb,
    eliminate, end, ease, overcome, avert, cut, lack, fail, refuse, deny, remove, lower, anti]
settings:
  # A fact's lean toward the target is the sum of these, kept within `limit`.
  fact.lean:
    good: 0.6
    bad: -0.6
    harm: -0.9
    # Bad news averted or denied is this share of good news.
    averted: 0.5
    # Bad news that falls on an opponent, or blame that the target deals out, counts this share.
    on_others: 0.2
    target_speaks: 0.3
    target_acts: 0.3
    opponent_speaks: -0.6
    limit: 2.0
