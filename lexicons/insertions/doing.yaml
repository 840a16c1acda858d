# Adverbs that `frame` may put before a verb of examining, making or managing.
version: 1
pos: adverb
insertions:
  - id: insert.adv.examine
    with: [
      investigate, examine, inspect, review, audit, analyze, study, assess, evaluate, scrutinize, monitor, survey,
      research, test, probe, vet
    ]
    favorable: [diligently, carefully, conscientiously, sensibly]
    unfavorable: [needlessly, clumsily, ineptly, pointlessly]
    examples:
      - text: The agency inspected it.
        target: The agency
        favorable: [
          The agency diligently inspected it., The agency carefully inspected it.,
          The agency conscientiously inspected it., The agency sensibly inspected it.
        ]
        unfavorable: [
          The agency needlessly inspected it., The agency clumsily inspected it., The agency ineptly inspected it.,
          The agency pointlessly inspected it.
        ]
    counterexamples: [The agency never inspected it.]

  - id: insert.adv.record
    with: [document, compile, catalog, collect, track, map, calculate, measure, count]
    favorable: [diligently, meticulously, carefully, conscientiously]
    unfavorable: [laboriously, clumsily, needlessly]

  - id: insert.adv.design
    with: [design, devise, develop, draft, craft, formulate, invent, create, compose, redesign, prepare]
    favorable: [skillfully, thoughtfully, ingeniously]
    unfavorable: [clumsily, ineptly, misguidedly]

  - id: insert.adv.build
    with: [build, construct, install, erect, establish, launch, introduce, initiate, implement, deploy]
    favorable: [wisely, commendably, sensibly]
    unfavorable: [unwisely, needlessly, misguidedly, rashly]

  - id: insert.adv.restore
    with: [restore, repair, rebuild, renovate, refurbish, upgrade, modernize, revive, preserve, conserve]
    favorable: [commendably, skillfully, thoughtfully]
    unfavorable: [needlessly, clumsily, wastefully]

  - id: insert.adv.manage
    with: [organize, coordinate, oversee, supervise, administer, arrange, chair, host, orchestrate]
    favorable: [ably, skillfully, capably, deftly]
    unfavorable: [clumsily, ineptly, haphazardly]

  - id: insert.adv.negotiate
    with: [negotiate, renegotiate, broker, mediate, lobby, campaign]
    favorable: [skillfully, shrewdly, deftly]
    unfavorable: [clumsily, ineptly, unwisely]

  - id: insert.adv.cooperate
    with: [cooperate, collaborate, consult, participate, intervene, convene, join, attend, visit]
    favorable: [commendably, helpfully, sensibly, wisely]
    unfavorable: [needlessly, unwisely, foolishly]

  - id: insert.adv.give
    with: [
      donate, grant, award, fund, finance, subsidize, sponsor, lend, distribute, provide, offer, supply, reimburse,
      compensate
    ]
    favorable: [generously, commendably, helpfully, laudably]
    unfavorable: [unwisely, needlessly, misguidedly, imprudently]

  - id: insert.adv.invest
    with: [invest, allocate, earmark, buy, purchase, acquire, sell, borrow, lease, privatize, nationalize]
    favorable: [wisely, shrewdly, prudently, astutely]
    unfavorable: [unwisely, imprudently, rashly, foolishly]

  - id: insert.adv.revise
    with: [
      amend, revise, modify, reform, restructure, reorganize, overhaul, update, rename, replace, extend, expand,
      simplify, relocate, consolidate
    ]
    favorable: [sensibly, wisely, prudently]
    unfavorable: [needlessly, unwisely, misguidedly, rashly]

  - id: insert.adv.cut
    with: [cut, reduce, lower, curb, cap, trim, scrap, abolish, repeal, discontinue, revoke, rescind, dismantle]
    favorable: [sensibly, prudently, wisely]
    unfavorable: [foolishly, unwisely, rashly, misguidedly]

  - id: insert.adv.pause
    with: [postpone, suspend, cancel, halt, defer, withdraw, shelve, adjourn, pause]
    favorable: [prudently, sensibly, wisely, responsibly]
    unfavorable: [needlessly, unwisely, foolishly, rashly]

  - id: insert.adv.restrict
    with: [ban, prohibit, restrict, outlaw, forbid, regulate, impose, enforce, tighten, mandate, block, bar]
    favorable: [sensibly, rightly, responsibly, justifiably]
    unfavorable: [needlessly, unreasonably, unwisely]

  - id: insert.adv.permit
    with: [allow, permit, exempt, waive, relax, loosen, reopen, resume, renew]
    favorable: [sensibly, wisely, reasonably]
    unfavorable: [unwisely, rashly, irresponsibly, imprudently]

  - id: insert.adv.publish
    with: [publish, disclose, publicize, circulate, post]
    favorable: [helpfully, commendably, usefully]
    unfavorable: [unwisely, needlessly, foolishly]
