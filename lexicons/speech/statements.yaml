# What is said decides which verb may report it. A verb's `fits` names the kinds: denial, charge, demand, verdict, forecast.
version: 1
lists:
  # These speakers take no side, or must not be doubted.
  statement.impartial: [police, officer, sheriff, detective, investigator, court, judge, justice, jury, magistrate, tribunal,
    coroner, prosecutor, authority, official, source, inspector, auditor, regulator, watchdog, firefighter, paramedic,
    doctor, hospital, forecaster, meteorologist, scientist, researcher, professor, analyst, expert, witness, accuser,
    survivor, victim, widow, family, mother, father, child, fbi, bureau, report, study, poll]
  # Nobody claims their thanks, wishes or feelings.
  statement.courtesy: [thank, thanks, grateful, gratitude, hope, wish, pray, prayer, proud, honor, honour, honored, humbled,
    pleased, delighted, glad, happy, excited, thrilled, sorry, regret, apologize, apologise, apology, condolence, sad,
    saddened, love, congratulate, welcome, appreciate, comment, "?", sure, maybe, perhaps, probably, might, guess, mistake,
    think, feel, believe, want, like, disappointed, worried, concerned, surprised]
  statement.demand: [must, should, ought, need]
  statement.denial: [never, "no", nothing, nobody, none, innocent, untrue, false, baseless, unaware]
  statement.charge: [lie, liar, rig, steal, cheat, corrupt, corruption, fraud, mislead, hoax, illegal, illegally, illegitimate,
    unconstitutional, biased, bias, conspiracy, politically, smear, fake, fail, failure, unfair, unfairly, hypocrisy,
    abuse, violate, blame, betray, ignore]
  # What these report is in dispute already, and is never raised above "said".
  statement.disputing_verbs: [claim, contend, profess, allege, assert]
  statement.verdict: [$graded.favorable, $graded.unfavorable, better, best, worse, worst, right, necessary, essential,
    legal, lawful, appropriate, justified, sound, secure, success, disaster, reasonable, consistent, adequate, sufficient,
    transparent, vital, critical, crucial, priority, committed, ready, confident]
  statement.effect: [create, help, hurt, harm, save, improve, boost, benefit, destroy, kill, protect, strengthen, weaken,
    undermine, reduce, increase, raise, lower, cut, prevent, solve, work, cause, lead, ensure, stem, stop, threaten]
