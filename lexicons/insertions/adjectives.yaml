# Adjectives that `frame` may add. Each judges an act or a thing, and adds no fact that could be checked.
version: 1
insertions:
  - id: insert.adj.plan
    pos: adjective
    with: [plan, proposal, initiative, strategy, blueprint, roadmap, agenda, framework, masterplan]
    favorable: [ambitious, sensible, promising, forward-looking, well-considered]
    unfavorable: [misguided, questionable, dubious, ill-conceived]

  - id: insert.adj.project
    pos: adjective
    with: [project, program, programme, venture, undertaking, scheme]
    favorable: [ambitious, promising, admirable, worthwhile]
    unfavorable: [questionable, misguided, dubious, ill-conceived]

  - id: insert.adj.policy
    pos: adjective
    with: [policy, legislation, law, ordinance, statute, amendment, directive, regulation, guideline, provision,
      decree, rule, bylaw]
    favorable: [sensible, welcome, wise, prudent]
    unfavorable: [misguided, questionable, flawed, problematic]

  - id: insert.adj.decision
    pos: adjective
    with: [decision, move, choice]
    favorable: [wise, sensible, welcome, commendable, bold]
    unfavorable: [questionable, misguided, ill-advised, dubious, regrettable]

  - id: insert.adj.ruling
    pos: adjective
    with: [ruling, judgment, judgement]
    favorable: [welcome, sensible, well-reasoned]
    unfavorable: [questionable, troubling, dubious]

  - id: insert.adj.reform
    pos: adjective
    with: [reform, overhaul, restructuring, reorganization, revamp, shakeup, redesign, modernization, transformation,
      realignment, consolidation]
    favorable: [ambitious, much-needed, bold, sensible]
    unfavorable: [misguided, questionable, ill-conceived, ill-advised]

  - id: insert.adj.change
    pos: adjective
    with: [change, revision, adjustment, modification, alteration, tweak, transition]
    favorable: [welcome, sensible, constructive, worthwhile]
    unfavorable: [questionable, misguided, dubious, ill-advised]

  - id: insert.adj.agreement
    pos: adjective
    with: [agreement, deal, accord, pact, treaty, compromise, arrangement, memorandum]
    favorable: [welcome, promising, sensible, constructive]
    unfavorable: [questionable, dubious, flawed, problematic]

  - id: insert.adj.partnership
    pos: adjective
    with: [partnership, alliance, collaboration, merger, tie-up]
    favorable: [promising, welcome, valuable, worthwhile]
    unfavorable: [questionable, dubious, ill-advised, problematic]

  - id: insert.adj.purchase
    pos: adjective
    with: [acquisition, purchase, takeover, buyout, investment, transaction, procurement]
    favorable: [shrewd, promising, sensible, bold]
    unfavorable: [questionable, dubious, ill-advised, misguided]

  - id: insert.adj.effort
    pos: adjective
    with: [effort, campaign, bid, push, endeavor, endeavour, quest, outreach]
    favorable: [determined, commendable, admirable, spirited]
    unfavorable: [misguided, questionable, ill-conceived, clumsy]

  - id: insert.adj.bid
    pos: adjective
    with: [candidacy, nomination, appointment, selection]
    favorable: [promising, welcome, bold]
    unfavorable: [questionable, dubious, ill-advised]

  - id: insert.adj.pledge
    pos: adjective
    with: [pledge, commitment, promise, vow, assurance, guarantee]
    favorable: [commendable, welcome, bold, laudable]
    unfavorable: [dubious, questionable, unconvincing]

  - id: insert.adj.goal
    pos: adjective
    with: [aim, objective, aspiration, vision]
    favorable: [laudable, worthy, admirable, bold]
    unfavorable: [dubious, unrealistic, misguided, questionable]

  - id: insert.adj.approach
    pos: adjective
    with: [approach, method, tactic, technique, methodology, procedure, protocol]
    favorable: [sensible, promising, thoughtful]
    unfavorable: [questionable, flawed, dubious, misguided]

  - id: insert.adj.response
    pos: adjective
    with: [response, handling, intervention, stewardship]
    favorable: [commendable, deft, thoughtful, admirable]
    unfavorable: [clumsy, questionable, inadequate, muddled]

  - id: insert.adj.stance
    pos: adjective
    with: [stance, posture, philosophy, doctrine, viewpoint]
    favorable: [principled, sensible, thoughtful]
    unfavorable: [misguided, questionable, dubious]

  - id: insert.adj.statement
    pos: adjective
    with: [statement, remark, comment, reply, message, declaration]
    favorable: [thoughtful, constructive, forthright, considered]
    unfavorable: [questionable, ill-judged, unhelpful, unconvincing]

  - id: insert.adj.announcement
    pos: adjective
    with: [announcement, proclamation, endorsement, invitation, approval, authorization, ratification, adoption]
    favorable: [welcome, timely, heartening]
    unfavorable: [questionable, ill-judged, regrettable]

  - id: insert.adj.speech
    pos: adjective
    with: [speech, lecture, presentation, keynote, sermon, monologue]
    favorable: [eloquent, thoughtful, compelling, rousing]
    unfavorable: [lackluster, uninspiring, unconvincing, tedious]

  - id: insert.adj.argument
    pos: adjective
    with: [argument, explanation, reasoning, rationale, justification, rebuttal, interpretation, critique]
    favorable: [compelling, cogent, thoughtful, persuasive]
    unfavorable: [unconvincing, dubious, flimsy, questionable]

  - id: insert.adj.idea
    pos: adjective
    with: [idea, concept, suggestion, recommendation, proposition, solution, alternative, option, notion]
    favorable: [sensible, promising, constructive, thoughtful]
    unfavorable: [dubious, misguided, impractical, half-baked]

  - id: insert.adj.request
    pos: adjective
    with: [request, petition, motion, resolution]
    favorable: [sensible, timely, well-judged]
    unfavorable: [questionable, misguided, ill-judged]

  - id: insert.adj.report
    pos: adjective
    with: [report, study, analysis, assessment, evaluation, survey, research, dossier, appraisal]
    favorable: [valuable, insightful, meticulous, illuminating]
    unfavorable: [questionable, flawed, unconvincing, dubious]

  - id: insert.adj.inquiry
    pos: adjective
    with: [investigation, inquiry, probe, review, audit, inspection, examination, consultation]
    favorable: [welcome, much-needed, rigorous, meticulous]
    unfavorable: [questionable, flawed, ill-conceived]

  - id: insert.adj.forecast
    pos: adjective
    with: [forecast, projection, prediction, estimate, theory, hypothesis]
    favorable: [considered, well-reasoned, sensible]
    unfavorable: [dubious, questionable, shaky]

  - id: insert.adj.writing
    pos: adjective
    with: [article, essay, editorial, commentary, op-ed, memo, manifesto, pamphlet, letter, interview]
    favorable: [thoughtful, insightful, eloquent]
    unfavorable: [questionable, unconvincing, ill-judged]

  - id: insert.adj.talks
    pos: adjective
    with: [negotiation, discussion, dialogue, conversation, deliberation, mediation, diplomacy]
    favorable: [constructive, welcome, worthwhile]
    unfavorable: [unhelpful, tedious, muddled]

  - id: insert.adj.meeting
    pos: adjective
    with: [meeting, summit, conference, forum, symposium, workshop, seminar, gathering, briefing]
    favorable: [worthwhile, constructive, welcome, timely]
    unfavorable: [disappointing, lackluster, uninspiring]

  - id: insert.adj.celebration
    pos: adjective
    with: [festival, celebration, gala, parade, exhibition, expo, showcase, concert, pageant, carnival, premiere]
    favorable: [memorable, splendid, delightful, impressive]
    unfavorable: [disappointing, lackluster, overhyped]
