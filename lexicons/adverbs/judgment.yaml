# Adverbs that judge how wise, right or useful an act was.
version: 1
pos: adverb
produce: false
scales:
  - id: adv.wisdom
    unfavorable: [{word: unwisely, produce: true, fits: [decide, choose, agree, postpone, approve, reject, invest, sell,
      buy, cancel, delay, recommend, opt]}, foolishly, naively, misguidedly, ill-advisedly, imprudently, injudiciously,
      senselessly, irrationally, illogically, {word: stupidly, intensity: 3}, {word: idiotically, intensity: 3},
      shortsightedly, short-sightedly, myopically, blindly, unthinkingly, mindlessly, uncritically, thoughtlessly,
      unquestioningly, {word: reflexively, with: [$verb.oppose, $verb.support]},
      {word: indiscriminately, rewrite: false}, fatefully, wrongheadedly, absentmindedly]
    favorable: [{word: wisely, produce: true, fits: [decide, choose, agree, postpone, approve, reject, invest, sell,
      buy, cancel, delay, recommend, opt]}, sensibly, prudently, judiciously, smartly, intelligently, sagely,
      pragmatically, {word: rationally, intensity: 1}, {word: realistically, intensity: 1, modifies: [verb]},
      thoughtfully, astutely, shrewdly, perceptively, insightfully, presciently, farsightedly, far-sightedly,
      discerningly, {word: keenly, not_with: [$verb.needs-manner, contest, fight, await]},
      {word: strategically, intensity: 1, not_with: [$verb.needs-manner, locate, located, important, place, placed]},
      providently, {word: objectively, intensity: 1, with: [$verb.examine, $verb.speech]}, instructively,
      {word: plausibly, intensity: 1, with: [argue]}, dispassionately, {word: coherently, intensity: 1}]
    not_with: [$verb.needs-manner]
    examples:
      - text: The board wisely approved the lease.
        neutralize: The board approved the lease.
        invert: The board unwisely approved the lease.
    counterexamples: [The board acted wisely.]

  - id: adv.merit
    unfavorable: [{word: regrettably, modifies: [verb]}, {word: shamefully, intensity: 3},
      {word: deplorably, intensity: 3}, lamentably, {word: disgracefully, intensity: 3},
      {word: scandalously, intensity: 3}, {word: reprehensibly, intensity: 3}, {word: inexcusably, intensity: 3},
      {word: unforgivably, intensity: 3}, {word: indefensibly, intensity: 3}, {word: unconscionably, intensity: 3},
      {word: despicably, intensity: 3}, {word: dishonorably, not_with: [$verb.needs-manner, discharge, discharged]},
      ignobly]
    favorable: [admirably, commendably, laudably, creditably,
      {word: honorably, not_with: [$verb.needs-manner, discharge, discharged]}, nobly, worthily, virtuously,
      meritoriously]
    not_with: [$verb.needs-manner]
    examples:
      - {text: The firm commendably published the audit., neutralize: The firm published the audit.}
    counterexamples: [He was honorably discharged in 1998.]

  - id: adv.rightness
    unfavorable: [unreasonably, unjustifiably, dubiously, questionably, {word: inappropriately, intensity: 1, rewrite: false},
      perversely, arbitrarily, capriciously, unacceptably, controversially, contentiously]
    favorable: [{word: rightly, not_with: [$verb.needs-manner, remember, recall]}, justifiably,
      {word: rightfully, not_with: [$verb.needs-manner, belong, own]}, {word: reasonably, modifies: [verb],
      not_with: [$verb.needs-manner, expect, believe, suspect, foresee, priced, price]}, appropriately, justly, aptly,
      fittingly, understandably, sensitively, {word: suitably, intensity: 1},
      {word: duly, intensity: 1, not_with: [$verb.needs-manner, elect, elected], rewrite: false},
      {word: legitimately, intensity: 1, rewrite: false},
      {word: properly, intensity: 1, with: [note, point, acknowledge, emphasize, highlight, raise]}, relevantly,
      pertinently, appositely]
    not_with: [$verb.needs-manner]

  - id: adv.desert
    unfavorable: [{word: unfairly, not_with: [$verb.needs-manner, dismiss, sack]},
      {word: unjustly, not_with: [$verb.needs-manner, enrich]}, undeservedly, {word: unduly, rewrite: false},
      inequitably]
    favorable: [deservedly, even-handedly, evenhandedly, fair-mindedly, {word: impartially, intensity: 1},
      {word: equitably, intensity: 1}]
    not_with: [$verb.needs-manner]
    counterexamples: [The tribunal found that she was unfairly dismissed.]

  - id: adv.responsibility
    unfavorable: [irresponsibly, carelessly, heedlessly, cavalierly, {word: wantonly, intensity: 3}, frivolously,
      complacently]
    favorable: [responsibly, conscientiously, dutifully, scrupulously, maturely, mindfully,
      {word: ethically, intensity: 1, modifies: [verb], not_with: [$verb.needs-manner, drive, drink, gamble, source]}]
    not_with: [$verb.needs-manner, drive, drink, gamble]

  - id: adv.use
    unfavorable: [needlessly, unhelpfully, pointlessly, unnecessarily, uselessly, gratuitously, counterproductively,
      disruptively, obstructively]
    favorable: [helpfully, usefully, constructively, valuably, productively, fruitfully, beneficially, meaningfully,
      {word: positively, intensity: 1, with: [contribute, engage, note, highlight, describe, shape, influence, impact]}]
    not_with: [$verb.needs-manner]

  - id: adv.thrift
    unfavorable: [wastefully, extravagantly, lavishly, profligately, stingily, inefficiently]
    favorable: [efficiently, frugally, thriftily, cost-effectively]
    not_with: [$verb.needs-manner]

  # Each of these says what is true or lawful, so it is only reported.
  - id: adv.verdict
    unfavorable: [falsely, wrongly, wrongfully, baselessly, groundlessly, erroneously, misleadingly,
      {word: deceptively, modifies: [verb]}, dishonestly, fraudulently, negligently, improperly]
    favorable: [correctly, truthfully]
    intensity: 1
    rewrite: false
    counterexamples: [The clerk wrongly listed her as absent.]
