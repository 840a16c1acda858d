# Acts told as nouns. Killing and the like have no entry in `nominal.phrases`: death gets no softer wording.
version: 1
maps:
  # What `voice --to nominal` writes for a verb: an empty verb, and the noun.
  nominal.phrases: {
    acquit: receive an acquittal, alter: undergo an alteration, amend: undergo amendment,
    analyse: undergo an analysis, analyze: undergo an analysis, approve: receive approval,
    arrest: experience an arrest, assess: undergo an assessment, assist: receive assistance,
    audit: undergo an audit, authorise: receive authorisation,
    authorize: receive authorization, ban: experience a ban, blockade: experience a blockade,
    bombard: experience a bombardment, breach: experience a breach, cancel: experience a cancellation,
    certify: receive certification, close: experience a closure, commend: receive a commendation,
    compensate: receive compensation, condemn: receive condemnation, confirm: receive confirmation,
    confiscate: experience a confiscation, convert: undergo a conversion, criticise: receive criticism,
    criticize: receive criticism, cut: experience a cut, damage: suffer damage, defeat: suffer a defeat,
    delay: experience a delay, demolish: undergo demolition, demote: experience a demotion,
    deport: experience a deportation, detain: experience a detention, dismiss: experience a dismissal,
    disperse: experience a dispersal, displace: experience a displacement, disqualify: experience a disqualification,
    disrupt: experience a disruption, endorse: receive an endorsement, evacuate: experience an evacuation,
    evaluate: undergo an evaluation, evict: experience an eviction, examine: undergo an examination,
    exclude: experience an exclusion, expand: undergo an expansion, expel: experience an expulsion,
    fine: receive a fine, fund: receive funding, increase: experience an increase, inspect: undergo an inspection,
    interrogate: undergo an interrogation, interrupt: experience an interruption, invade: experience an invasion,
    investigate: undergo an investigation, invite: receive an invitation, lay off: experience a layoff,
    modify: undergo a modification, nominate: receive a nomination, overhaul: undergo an overhaul,
    pardon: receive a pardon, postpone: experience a postponement, praise: receive praise,
    privatise: undergo privatisation, privatize: undergo privatization, promote: receive a promotion,
    protect: receive protection, raid: experience a raid, ratify: receive ratification, rebuke: receive a rebuke,
    recall: experience a recall, recognise: receive recognition, recognize: receive recognition,
    redesign: undergo a redesign, reduce: experience a reduction, refurbish: undergo a refurbishment,
    reject: experience a rejection, relocate: experience a relocation, remove: experience a removal,
    renovate: undergo a renovation, reorganise: undergo a reorganisation, reorganize: undergo a reorganization,
    repair: undergo a repair, replace: undergo replacement, reprimand: receive a reprimand,
    rescue: experience a rescue, restore: undergo a restoration, restructure: undergo restructuring,
    reverse: experience a reversal, review: undergo a review, revise: undergo a revision, search: experience a search,
    shut down: experience a shutdown, support: receive support,
    suspend: experience a suspension, take over: experience a takeover, terminate: experience a termination,
    test: undergo a test, transfer: experience a transfer, transform: undergo a transformation,
    treat: undergo treatment, upgrade: undergo an upgrade, verify: undergo verification, warn: receive a warning,
    withdraw: experience a withdrawal
  }
  # The verb behind a noun: "the *closure* of", "made a *pledge* to".
  verb_of_noun: {
    abduction: abduct, abolition: abolish, acquisition: acquire, acquittal: acquit, admission: admit, adoption: adopt,
    agreement: agree, alteration: alter, amendment: amend, analysis: analyze, annexation: annex,
    announcement: announce, appeal: appeal, appointment: appoint, approval: approve, arrest: arrest,
    assassination: assassinate, assessment: assess, attack: attack, attempt: attempt, audit: audit,
    authorisation: authorise, authorization: authorize, backing: back, ban: ban, blockade: blockade,
    bombardment: bombard, bombing: bomb, breach: breach, cancellation: cancel, capture: capture,
    certification: certify, claim: claim, closure: close, commendation: commend, commitment: commit,
    compensation: compensate, completion: complete, condemnation: condemn, confirmation: confirm,
    confiscation: confiscate, construction: construct, conversion: convert, creation: create, criticism: criticize,
    cut: cut, decision: decide, declaration: declare, defeat: defeat, delay: delay, demolition: demolish,
    demotion: demote, deployment: deploy, deportation: deport, destruction: destroy, detention: detain,
    development: develop, discovery: discover, dismissal: dismiss, dispersal: disperse, displacement: displace,
    disqualification: disqualify, disruption: disrupt, donation: donate, election: elect, elimination: eliminate,
    endorsement: endorse, evacuation: evacuate, evaluation: evaluate, eviction: evict, examination: examine,
    exclusion: exclude, execution: execute, expansion: expand, expulsion: expel, firing: fire, hope: hope,
    implementation: implement, imposition: impose, increase: increase, inspection: inspect, installation: install,
    interrogation: interrogate, interruption: interrupt, introduction: introduce, invasion: invade,
    investigation: investigate, killing: kill, launch: launch, layoff: lay off, modification: modify, murder: murder,
    nomination: nominate, occupation: occupy, offer: offer, overhaul: overhaul, pardon: pardon, pledge: pledge,
    postponement: postpone, privatisation: privatise, privatization: privatize, promise: promise, promotion: promote,
    proposal: propose, publication: publish, purchase: purchase, raid: raid, ratification: ratify, rebuke: rebuke,
    recall: recall, recognition: recognize, recommendation: recommend, redesign: redesign, reduction: reduce,
    refurbishment: refurbish, rejection: reject, release: release, relocation: relocate, removal: remove,
    renovation: renovate, reorganisation: reorganise, reorganization: reorganize, repeal: repeal,
    replacement: replace, reprimand: reprimand, request: request, rescue: rescue, restoration: restore,
    restructuring: restructure, reversal: reverse, review: review, revision: revise, sacking: sack, sale: sell,
    search: search, seizure: seize, shooting: shoot, shutdown: shut down, signature: sign, signing: sign, statement: state,
    suggestion: suggest, support: support, suppression: suppress, survey: survey, suspension: suspend,
    takeover: take over, termination: terminate, transfer: transfer, transformation: transform, upgrade: upgrade,
    verification: verify, violation: violate, vow: vow, warning: warn, withdrawal: withdraw
  }
  # The word that opens the clause, for the words that opened the phrase.
  nominal.links: {after: after, following: after, before: before, prior to: before, because of: because,
    due to: because, despite: although}
lists:
  nominal.openers: [after, following, before, prior to, because of, due to, despite]
  nominal.light_verbs: [$nominal.experiencing, undergo, receive, suffer]
  # Plain news does not tell an act with these.
  nominal.experiencing: [experience]
  nominal.happening: [take place, occur, happen, come]
  # Verbs that take it for granted that their subject happened: in the passive, and in the active.
  nominal.being_met: [condemn, criticise, criticize, denounce, film, follow, hail, praise, welcome, witness]
  nominal.having_effect: [alarm, anger, attract, cause, draw, end, force, fuel, ignite, lead, leave, outrage, prompt, provoke,
    raise, result, shock, spark, surprise, trigger, upset, worry, please, disappoint, delay, allow]
  # Phrases that read the same after the noun as after the verb.
  nominal.settings: [in, at, on, near, outside, during, after, before, when, because, and, but, while, following, amid]
