# What is said decides which verb may report it. A verb's `fits` names the kinds:
#   denial     "she had not lied"           assurance  "the roof is safe"       pledge    "she would repeal it"
#   charge     "the mayor misled voters"    complaint  "the fee is too costly"  demand    "the fee should go"
#   forecast   "it will create jobs"        warning    "it will hurt shops"
version: 1
settings:
  # How bad for another actor a charge is at least, and how dark the tone of a warning, in the units of the stance sum.
  lexical.statement: {blame: 1.3, tone: 0.5}
lists:
  # These speakers take no side, or must not be doubted.
  statement.impartial: [police, officer, sheriff, detective, investigator, court, judge, justice, jury, magistrate, tribunal,
    coroner, prosecutor, authority, official, source, inspector, auditor, regulator, watchdog, reporter, journalist, historian, economist, strategist, pollster, bishop,
    firefighter, paramedic, fellow, scholar,
    doctor, hospital, forecaster, meteorologist, scientist, researcher, professor, analyst, expert, witness, accuser,
    survivor, victim, widow, family, mother, father, child, fbi, bureau, report, study, poll]
  # Nobody claims their thanks, wishes or feelings.
  statement.courtesy: [thank, thanks, grateful, gratitude, hope, wish, pray, prayer, proud, honor, honour, honored, humbled,
    pleased, delighted, glad, happy, excited, thrilled, sorry, regret, apologize, apologise, apology, condolence, sad,
    saddened, love, congratulate, welcome, appreciate, comment, "?", "!",
    sure, maybe, perhaps, probably, might, guess, mistake,
    expect, think, feel, believe, want, like, disappointed, worried, concerned, surprised]
  # Nor is an account of abuse ever doubted.
  statement.grave: [$harm.sexual, $harm.sexual_marks, $harm.violent, abusive, abuse, touch, kiss, threaten, afraid, racist]
  statement.demand: [must, should, ought, need]
  statement.denial: [never, "no", nothing, nobody, none, innocent, untrue, false, baseless, unaware]
  statement.charge: [lie, liar, rig, steal, cheat, corrupt, corruption, fraud, mislead, hoax, illegal, illegally, illegitimate,
    unconstitutional, biased, bias, conspiracy, politically, smear, fake, fail, failure, unfair, unfairly, hypocrisy,
    violate, blame, betray, ignore]
  # What these report is in dispute already, and is never raised above "said".
  statement.disputing_verbs: [claim, contend, profess, allege, assert, argue]
  statement.merit: [safe, fair, good, strong, effective, accurate, important, successful, reliable, affordable, popular,
    better, best, right, necessary, essential, legal, lawful, appropriate, justified, sound,
    secure, success, reasonable, consistent, adequate, sufficient, transparent, vital, critical, crucial, priority, ready,
    confident]
  statement.fault: [unfair, unjust, biased, costly, expensive, wasteful, slow, confusing, inadequate, burdensome, vague]
  statement.future: [will, would, could, "'ll", "'d"]
  statement.pledged: [fight, work, repeal, veto, continue, keep, stop, end, fix, build, cut, protect, defend, oppose, block,
    bring, restore, win, push, pursue, deliver, press, challenge, hold, stay, reverse, overturn, resist, rebuild, sign, seek,
    appeal, ensure, help, lead, support, create, pass, serve, do]
  statement.matter: [$noun.plan, $noun.effort, decision, move, cut, change, deal, program, programme, comment, remark,
    payment, allegation, accusation, company, firm, government, administration, it, this, there]
  statement.plain_only: [of, about, reportedly, allegedly, once, only, jokingly, simply, quietly, privately]
  statement.effect: [create, help, save, improve, boost, benefit, protect, strengthen, reduce, lower, prevent, solve, work,
    ensure, stem, stop]
  statement.bad_effect: [hurt, harm, destroy, weaken, undermine, threaten, endanger, jeopardize, worsen, damage, backfire]
