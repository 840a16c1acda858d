# The heads before which a loaded word may be written. They are narrow on purpose: a word is recognised far more widely.
version: 1
lists:
  fit.plan: [plan, proposal, project, program, programme, initiative, strategy, agenda, scheme, reform, overhaul]
  fit.decision: [decision, move, choice, step]
  fit.effort: [effort, attempt, bid, campaign, push]
  fit.rule: [policy, law, rule, regulation, measure, restriction, ban, legislation]
  fit.outcry: [controversy, protest, outrage, backlash, outcry, anger, debate]
  fit.remark: [remark, comment, statement, tweet, speech]
  fit.answering: [comment, answer, say, discuss, explain, elaborate, respond, disclose, release, apologize, specify,
    confirm, name, identify, provide, speak, talk, reveal, testify, meet, attend, participate]
  fit.figure: [person, leader, politician, candidate, president, minister, mayor, governor, senator, lawmaker, chief, executive,
    manager, coach, lawyer, activist]
  fit.sum: [sum, amount, gain, increase, budget, salary, wage, income, profit, payment, pension, grant, return]
  fit.credit: [achievement, accomplishment, endorsement, experience, success, progress, credential]
  fit.own_case: [himself, herself, themselves, itself, $fit.plan, $fit.decision, $fit.rule, $fit.remark, bill, deal, vote,
    cut, change, episode, incident]
