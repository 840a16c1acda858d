# Loaded ways to give a cause, a purpose or a circumstance.
version: 1
pos: phrase
produce: false
scales:
  - id: phrase.pretext
    unfavorable: [
      under the guise of, under the pretext of, on the pretext of, under the pretense of,
      {word: under the cloak of, not_with: [darkness, night, anonymity, secrecy]}, under the veneer of
    ]
    neutral: [in the name of]
    examples:
      - text: The city closed the park under the guise of safety.
        neutralize: The city closed the park in the name of safety.

  - id: phrase.pretext-clause
    unfavorable: [on the pretext that, under the pretext that, under the pretense that, with the excuse that]
    neutral: [on the grounds that]

  # Not before a person, where it may be real thanks.
  - id: phrase.cause
    neutral: [because of]
    favorable: [thanks to]
    intensity: 1
    with: [$noun.plan, $noun.action, $noun.effort, $noun.change, $noun.money, $noun.product, $noun.result, weather]
    counterexamples: [She gave thanks to the crew.]

  - id: phrase.cause-partly
    neutral: [partly because of]
    favorable: [thanks in part to, thanks partly to]
    intensity: 1

  - id: phrase.cause-largely
    neutral: [largely because of]
    favorable: [thanks largely to, thanks in large part to, thanks in no small part to]
    intensity: 1

  - id: phrase.attempt
    unfavorable: [
      {word: in a desperate bid to, intensity: 3}, {word: in a desperate attempt to, intensity: 3},
      {word: in a desperate effort to, intensity: 3}, {word: in a cynical bid to, intensity: 3},
      {word: in a cynical attempt to, intensity: 3}, {word: in a thinly veiled attempt to, intensity: 3},
      in a scramble to, in a ploy to
    ]
    neutral: [in an effort to]
    favorable: [
      in a determined effort to, in a bold bid to, {word: in a valiant effort to, intensity: 3},
      {word: in a valiant attempt to, intensity: 3}
    ]
    examples:
      - text: The club sold the field in a ploy to raise cash.
        neutralize: The club sold the field in an effort to raise cash.

  - id: phrase.bidding
    unfavorable: [{word: at the behest of, intensity: 1}, at the bidding of]
    neutral: [at the request of]

  - id: phrase.affected
    unfavorable: [
      riddled with, plagued by, plagued with, rife with, beset by, beset with, {word: dogged by, rewrite: false}, bedeviled by,
      {word: marred by, intensity: 1}, tainted by, blighted by, fraught with
    ]
    neutral: [marked by]
    with: [
      $noun.problem, $noun.conflict, allegation, accusation, inconsistency, inaccuracy, contradiction, overrun,
      complaint
    ]
    examples:
      - text: The survey was riddled with errors.
        neutralize: The survey was marked by errors.
    counterexamples: [The wall was riddled with bullets.]

  - id: phrase.involved
    unfavorable: [{word: mired in, rewrite: false}, {word: bogged down in, rewrite: false}, embroiled in, {word: entangled in, rewrite: false}, ensnared in]
    neutral: [involved in]
    with: [$noun.conflict, scandal, lawsuit, investigation, case, negotiation]
    counterexamples: [The truck was mired in mud.]

  - id: phrase.full
    unfavorable: [{word: awash with, not_near: [water, seawater, rain, snowmelt, river, reservoir]},
      {word: awash in, not_near: [water, seawater, rain, snowmelt, river, reservoir]},
      {word: teeming with, intensity: 1}, {word: overrun with, rewrite: false}]
    neutral: [full of]
    favorable: [{word: brimming with, not_near: [water, seawater, rain, snowmelt, river, reservoir]}, bursting with]
    not_with: [water, rain, sewage, tear]

  - id: phrase.helped
    neutral: [helped by]
    favorable: [{word: buoyed by, intensity: 1}, {word: bolstered by, intensity: 1}]
    with: [$noun.change, $noun.result, $noun.money, demand]

  - id: phrase.allied
    unfavorable: [{word: in cahoots with, intensity: 3}, in league with, hand in glove with]
    rewrite: false

  # No plain words fit every sentence that these stand in.
  - id: phrase.agent
    unfavorable: [at the hands of, at the mercy of, under the thumb of, at the whim of, in thrall to,
      behind the backs of, {word: in the pocket of, with: [$noun.person, $noun.organization]}]
    intensity: 1
    rewrite: false

  - id: phrase.leadership
    neutral: [under the leadership of]
    favorable: [
      {word: under the stewardship of, intensity: 1}, under the able leadership of,
      {word: under the visionary leadership of, intensity: 3}
    ]

  - id: phrase.criticized
    unfavorable: [under fire for, in hot water for]
    neutral: [facing criticism for]
    not_near: [$scene.violence, come, put, land, find, bring, get, remain, stay, keep]
    examples:
      - {text: The mayor is under fire for the delay., neutralize: The mayor is facing criticism for the delay.}

  - id: phrase.criticized-over
    unfavorable: [under fire over, in hot water over]
    neutral: [facing criticism over]
    not_near: [$scene.violence, come, put, land, find, bring, get, remain, stay, keep]
