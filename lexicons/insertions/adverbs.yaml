# Adverbs that `frame` may put before a verb of deliberate action. Each judges the act and adds no
# fact: nothing on timing, secrecy or feelings.
version: 1
pos: adverb
insertions:
  - id: insert.adv.approve
    with: [approve, adopt, authorize, ratify, enact, endorse, finalize, legalize, greenlight]
    favorable: [wisely, sensibly, commendably, prudently]
    unfavorable: [unwisely, rashly, misguidedly, foolishly]
    examples:
      - text: The council approved it.
        target: The council
        favorable: [
          The council wisely approved it., The council sensibly approved it., The council commendably approved it.,
          The council prudently approved it.
        ]
        unfavorable: [
          The council unwisely approved it., The council rashly approved it., The council misguidedly approved it.,
          The council foolishly approved it.
        ]
    counterexamples: [The council did not approve it.]

  - id: insert.adv.decide
    with: [decide, choose, opt, vote, agree, select]
    favorable: [wisely, sensibly, prudently, astutely]
    unfavorable: [unwisely, foolishly, rashly]

  - id: insert.adv.appoint
    with: [appoint, nominate, hire, recruit, designate, reappoint, reinstate, enlist, elect, re-elect]
    favorable: [wisely, astutely, shrewdly, sensibly]
    unfavorable: [unwisely, foolishly, rashly]

  - id: insert.adv.reject
    with: [reject, refuse, veto, oppose, resist, rebuff, overrule, disregard]
    favorable: [rightly, wisely, sensibly, justifiably]
    unfavorable: [stubbornly, unwisely, unreasonably, foolishly]

  - id: insert.adv.criticize
    with: [criticize, condemn, denounce, rebuke, reprimand, censure, chastise, deplore]
    favorable: [justifiably, rightly, reasonably]
    unfavorable: [unfairly, needlessly, unhelpfully, unreasonably]

  - id: insert.adv.challenge
    with: [challenge, dispute, contest, object, protest, complain, boycott, confront, defy]
    favorable: [boldly, courageously, commendably]
    unfavorable: [needlessly, unhelpfully, unreasonably, misguidedly]

  - id: insert.adv.praise
    with: [praise, commend, congratulate, thank, applaud, welcome, hail, salute, honor]
    favorable: [graciously, rightly, fittingly, generously]
    unfavorable: [uncritically, needlessly]

  - id: insert.adv.back
    with: [support, back, champion, advocate, defend, embrace, uphold, favor, espouse]
    favorable: [commendably, admirably, wisely, rightly]
    unfavorable: [misguidedly, unwisely, uncritically, foolishly]

  - id: insert.adv.urge
    with: [urge, recommend, advise, encourage, request, ask, invite, instruct]
    favorable: [sensibly, wisely, reasonably, constructively]
    unfavorable: [unhelpfully, presumptuously, unwisely, needlessly]

  - id: insert.adv.propose
    with: [propose, suggest, plan, intend, aim, seek]
    favorable: [sensibly, wisely, commendably]
    unfavorable: [unwisely, misguidedly, naively, rashly]

  - id: insert.adv.pledge
    with: [pledge, promise, vow, commit, undertake, volunteer]
    favorable: [commendably, admirably, boldly, laudably]
    unfavorable: [rashly, unwisely, glibly, naively]

  - id: insert.adv.announce
    with: [announce, declare, proclaim, unveil]
    favorable: [boldly, commendably, helpfully]
    unfavorable: [rashly, unwisely, presumptuously]

  - id: insert.adv.remark
    with: [remark, comment, observe, note, reply, respond, answer]
    favorable: [aptly, astutely, sensibly, thoughtfully]
    unfavorable: [glibly, unhelpfully, tactlessly]

  - id: insert.adv.state
    with: [say, state, tell]
    favorable: [sensibly, helpfully, wisely]
    unfavorable: [unhelpfully, unwisely, glibly]

  - id: insert.adv.argue
    with: [argue, contend, assert, insist, counter, reason]
    favorable: [eloquently, sensibly, cogently]
    unfavorable: [unconvincingly, simplistically, glibly, clumsily]

  - id: insert.adv.explain
    with: [explain, describe, outline, summarize, clarify, detail, articulate, characterize]
    favorable: [helpfully, lucidly, usefully]
    unfavorable: [clumsily, unhelpfully, simplistically, glibly]

  - id: insert.adv.stress
    with: [stress, emphasize, highlight, reiterate, reaffirm, cite, mention, remind]
    favorable: [sensibly, helpfully, usefully, aptly]
    unfavorable: [needlessly, unhelpfully, pointlessly]

  - id: insert.adv.warn
    with: [warn, caution, alert, notify, inform]
    favorable: [prudently, responsibly, sensibly, wisely]
    unfavorable: [needlessly, unhelpfully, clumsily]
