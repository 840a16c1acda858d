# Signs of agency framing that no rule can undo, since the plain telling is unknown. Plain news has each of them now and
# then, so they are weak evidence for `detect`, and count only when they bear on the target.
version: 1
lists:
  hint.driving: [achieve, arrange, deliver, deploy, direct, dispatch, drive, enable, engineer, enlist, ensure, forge,
    initiate, lead, mobilize, mobilise, orchestrate, organize, organise, oversee, pioneer, secure, spearhead, steer,
    undertake, earn, champion, command]
  hint.forcing: [allow, compel, force, impose, push, press, subject, leave, fail, neglect, cause, provoke, expose]

rules:
  - id: agency.hint.driving-verb
    operator: agency
    reason: The verb casts the actor as the force behind events.
    lean: 1
    match:
      word: {lemma: [$hint.driving]}
    unless: [not own_doing(word)]
    evidence: 0.5

  - id: agency.hint.blaming-verb
    operator: agency
    reason: The verb lays the outcome at the actor's door.
    lean: -1
    match:
      word: {lemma: [$hint.forcing]}
    unless: [not own_doing(word)]
    evidence: 0.5

  - id: agency.hint.owned-decision
    operator: agency
    reason: The event is told as the actor's own decision or failure.
    lean: -1
    match:
      word: {lemma: [decision, failure, refusal, choice, handling, inaction, move, push]}
    unless: [not own_doing(word)]
    evidence: 0.5

  - id: agency.hint.owned-effort
    operator: agency
    reason: The event is told as the fruit of the actor's effort.
    lean: 1
    match:
      word: {lemma: [effort, initiative, intervention, vision, leadership, action]}
    unless: [not own_doing(word)]
    evidence: 0.5
