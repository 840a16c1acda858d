# What is said decides which verb may report it. A verb's `fits` names the kinds, with "quoted-" for direct speech:
#   denial     "she had not lied"           assurance  "the roof is safe"       pledge    "she would repeal it"
#   position   "she supports the fee"       account    "she had warned them"    demand    "the fee should go"
#   charge     "the mayor misled voters"    complaint  "the fee is too costly"  opinion   "the fee is a mistake"
#   forecast   "it will create jobs"        warning    "it will hurt shops"     case      "critics say ..."
version: 1
settings:
  # How bad for its subject a charge is at least, in the units of the stance sum.
  lexical.statement: {blame: 1.0}
lists:
  # These speakers take no side, or must not be doubted.
  statement.impartial: [police, officer, sheriff, detective, investigator, court, judge, justice, jury, magistrate,
    tribunal, coroner, prosecutor, authority, official, source, inspector, auditor, regulator, watchdog, reporter,
    journalist, historian, economist, strategist, pollster, bishop, firefighter, paramedic, fellow, scholar, doctor,
    hospital, forecaster, meteorologist, scientist, researcher, professor, analyst, expert, witness, accuser, survivor,
    victim, widow, family, mother, father, child, general, fbi, bureau, center, centre, service, newspaper, columnist,
    editor, correspondent,
    report, study, poll, people, respondent, budget, cbo, gao]
  # Nobody claims their thanks, wishes or feelings.
  statement.courtesy: [thank, thanks, grateful, gratitude, hope, wish, pray, prayer, proud, honor, honour, honored,
    humbled, pleased, delighted, glad, happy, excited, thrilled, sorry, regret, apologize, apologise, apology,
    condolence, sad, saddened, love, congratulate, welcome, appreciate, comment, "?", "!", sure, maybe, perhaps,
    probably, guess, ongoing, underway, wonderful, beautiful, amazing, fantastic, despicable, heinous, tragedy, enjoy,
    hopeful, hurtful, lucky, god, disappointed, angry, upset, shocked, worried, concerned, surprised, mourn,
    heartbroken, resign, retire, survive, significant, interesting, notable, encouraging, heartening, forward, convinced,
    cautious]
  statement.mental: [expect, think, feel, believe, like, wonder, understand, mean, agree, care, mind, find, plan, hope, doubt]
  # With one of these, "not" denies no charge: "has not *yet* decided".
  statement.conceding: [may, might, can, could, ca, yet, only, just, always, even, enough, longer, anymore, immediately,
    better, too, really, confident, certain, optimistic, satisfied, convinced, whether, if, what, who, why, how, when,
    where]
  statement.contesting: [criticize, criticise, condemn, denounce, decry, slam, blast, assail, lambaste, mock, blame, defend, oppose,
    reject, dismiss, dispute, deny, justify, accuse, rebuke, disagree, downplay, veto, sue]
  # A story with one of these tells of a dispute.
  statement.dispute: [$statement.contesting, critic, criticism, opponent, opposition, objection, controversy, controversial,
    backlash, outcry, accusation, allegation, protest]
  statement.position: [support, oppose, stand, respect, remain, want, committed, determined, focused, willing, open,
    prepared, opposed, ready]
  statement.verdict: [mistake, failure, waste, threat, distraction, overreach, giveaway, sham, stunt, excuse, betrayal, worse,
    harmful, destructive, damaging, dangerous, flawed, misguided, unnecessary, wrong, bad, irresponsible, reckless, risky,
    outdated, ineffective, insufficient, unrealistic, unworkable, premature, inappropriate, improper, inconsistent, unfit,
    unqualified, weak, partisan, divisive, discriminatory, excessive, extreme, overdue, counterproductive, unconstitutional]
  # Nor is an account of abuse ever doubted.
  statement.grave: [$harm.sexual, $harm.sexual_marks, $harm.violent, abusive, abuse, touch, kiss, threaten, afraid, racist]
  statement.demand: [must, should, ought, need to]
  # "It is important to ..." is one too.
  statement.urging: [important, essential, vital, crucial, necessary, imperative]
  statement.denial: [never, "no", nothing, nobody, none, innocent, untrue, false, baseless, unaware]
  statement.charge: [lie, liar, rig, steal, cheat, corrupt, corruption, fraud, mislead, hoax, illegal, illegally, illegitimate,
    dishonest, hypocritical, misleading, biased, bias, conspiracy, politically, smear, fake, fail, failure, unfair, unfairly, hypocrisy,
    violate, blame, betray, ignore]
  # What these report is in dispute already, and is never raised above "said".
  statement.disputing_verbs: [claim, contend, profess, allege, assert, argue]
  statement.merit: [safe, fair, good, strong, effective, accurate, important, successful, reliable, affordable, popular,
    better, best, right, necessary, essential, legal, lawful, appropriate, justified, sound,
    secure, success, reasonable, consistent, adequate, sufficient, transparent, vital, critical, crucial, priority, ready,
    confident]
  statement.fault: [unfair, unjust, biased, costly, expensive, wasteful, slow, confusing, inadequate, burdensome, vague]
  statement.future: [will, would, could, "'ll"]
  statement.pledged: [fight, work, repeal, veto, continue, keep, stop, end, fix, build, cut, protect, defend, oppose, block,
    bring, restore, win, push, pursue, deliver, press, challenge, hold, reverse, overturn, resist, rebuild, sign, seek,
    appeal, ensure, help, lead, support, create, pass, do]
  statement.matter: [$noun.plan, $noun.effort, decision, move, cut, change, deal, program, programme, comment, remark,
    payment, letter, term, intent, purpose, allegation, accusation, company, firm, government, administration, it, this, there]
  statement.plain_only: [of, by, about, reportedly, allegedly, once, only, jokingly, simply, quietly, privately, if, when,
    while, because, although, though, as, since, after, before, never, not, "n't", again, too]
  statement.effect: [create, help, save, improve, boost, benefit, protect, strengthen, reduce, lower, prevent, solve, work,
    ensure, stem, stop]
  statement.bad_effect: [hurt, harm, destroy, weaken, undermine, threaten, endanger, jeopardize, worsen, damage, backfire, devastate,
    cripple, erode, wreck, disrupt, devastating, disastrous, catastrophic, harmful, dangerous, damaging, disaster]
