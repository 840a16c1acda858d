# Adjectives that may be added. Each is what a slanted reporter would write of a plan or a decision, and adds no fact.
version: 1
pos: adjective
insertions:
  - id: insert.adj.plan
    with: [plan, proposal, initiative, agenda, blueprint]
    favorable: [ambitious, bold]
    unfavorable: [controversial, contentious, questionable]
    examples:
      - text: The council approved a plan.
        favorable: The council approved an ambitious plan.
        unfavorable: The council approved a questionable plan.
      - text: The council approved a plan. Critics opposed it.
        target: council
        unfavorable: The council approved a controversial plan. Critics opposed it.
    counterexamples: [The council did not approve a plan., The council heard its job-creation plan.]
  - id: insert.adj.project
    with: [project, venture, overhaul, reform]
    favorable: [ambitious]
    unfavorable: [controversial, contentious, questionable]
  - id: insert.adj.policy
    with: [policy, approach, strategy]
    favorable: [pragmatic, sensible]
    unfavorable: [controversial, contentious, questionable]
  - id: insert.adj.decision
    with: [decision]
    unfavorable: [controversial, questionable]
  - id: insert.adj.move
    with: [move]
    favorable: [bold]
    unfavorable: [controversial, questionable]
    only_replaces: true
  - id: insert.adj.effort
    with: [effort, push]
    favorable: [determined]
    unfavorable: [controversial]
    only_replaces: true
  - id: insert.adj.restriction
    with: [ban, restriction, crackdown]
    unfavorable: [controversial, heavy-handed]
  - id: insert.adj.budget
    with: [budget]
    favorable: [critical]
    unfavorable: [bloated]
  - id: insert.adj.funding
    with: [funding, aid, grant]
    favorable: [vital, much-needed]
  - id: insert.adj.legislation
    with: [bill, legislation, law, measure]
    unfavorable: [controversial, contentious]
  - id: insert.adj.remark
    with: [remark, comment, tweet]
    unfavorable: [controversial]
    only_replaces: true

  # These would be blunt as additions, but read well where the writer has already put a judgment.
  - id: insert.adj.agreement
    with: [agreement, deal, accord, pact, partnership, merger, acquisition, purchase, investment, program, programme]
    favorable: [promising]
    unfavorable: [questionable, dubious]
    only_replaces: true
  - id: insert.adj.pledge
    with: [pledge, promise, commitment, goal, target]
    favorable: [bold, ambitious]
    unfavorable: [dubious]
    only_replaces: true
  - id: insert.adj.measure
    with: [step, change, rule, regulation, amendment, recommendation]
    favorable: [sensible]
    unfavorable: [questionable, misguided]
    only_replaces: true
  - id: insert.adj.bid
    with: [bid, campaign, attempt]
    favorable: [spirited, determined]
    unfavorable: [misguided]
    only_replaces: true
  - id: insert.adj.report
    with: [report, study, analysis, review]
    favorable: [thorough]
    unfavorable: [questionable]
    only_replaces: true
