# Broad insertions, which serve where no narrower one names the word.
version: 1
insertions:
  - id: insert.general.device
    pos: adjective
    with: [appliance, camera, printer, processor, robot, sensor, service, system, tablet, update, model, offering,
      format]
    favorable: [impressive, innovative, promising]
    unfavorable: [disappointing, overhyped, unimpressive]

  - id: insert.general.occasion
    pos: adjective
    with: [ceremony, convention, event, exhibit, fundraiser, parade, show, session, forum, pavilion]
    favorable: [impressive, memorable, notable]
    unfavorable: [disappointing, lackluster, overhyped]

  - id: insert.general.building
    pos: adjective
    with: [airport, center, centre, facility, terminal, venue]
    favorable: [impressive, well-designed]
    unfavorable: [overhyped, unimpressive]

  - id: insert.general.paper
    pos: adjective
    with: [document, guide, handbook, submission, summary, conclusion]
    favorable: [helpful, valuable, useful]
    unfavorable: [questionable, dubious, unconvincing]

  - id: insert.general.undertaking
    pos: adjective
    with: [pledge, commitment, promise, goal, target, bid, candidacy, purchase, donation, review, inspection, change,
      step, measure, approach, idea, request, offer, recommendation, regulation, tactic, gesture, action, work]
    favorable: [commendable, welcome, sensible]
    unfavorable: [questionable, dubious, misguided]

  - id: insert.general.deed
    pos: adverb
    with: [$verb.create, $verb.decide, begin, issue, present, release, send, start, use, launch, deploy, join]
    favorable: [wisely, sensibly, commendably]
    unfavorable: [unwisely, foolishly, needlessly]

  - id: insert.general.tally
    pos: quantity
    with: [$noun.tally, phone, turbine, computer, tree, store, shop, branch]
    favorable: [an impressive, a remarkable]
    unfavorable: [a mere, a paltry]
    examples:
      - text: The firm has 300 stores.
        unfavorable: [The firm has a mere 300 stores., The firm has a paltry 300 stores.]
