# Adverbs that impute a motive, a feeling or a moral quality.
version: 1
pos: adverb
produce: false
scales:
  - id: adv.generosity
    unfavorable: [cynically, selfishly, self-servingly, greedily, opportunistically, expediently, calculatingly,
      hypocritically, {word: conveniently, not_with: [$verb.needs-manner, locate, located, place, placed]},
      {word: shamelessly, intensity: 3}, unashamedly, unabashedly, {word: unapologetically, intensity: 1},
      unscrupulously]
    favorable: [generously, selflessly, {word: kindly, not_with: [$verb.needs-manner, take, look]}, magnanimously,
      charitably, altruistically, benevolently, unselfishly, patriotically]
    not_with: [$verb.needs-manner]
    examples:
      - {text: The bank generously funded the library., neutralize: The bank funded the library.}
      - {text: The judge unabashedly calls herself a reformer., invert: The judge calls herself a reformer.}
    counterexamples: [The hotel is conveniently located near the station.]

  - id: adv.willingness
    unfavorable: [grudgingly, begrudgingly, {word: reluctantly, rewrite: false}, resentfully, unenthusiastically,
      {word: unwillingly, rewrite: false}, {word: warily, intensity: 1}, resignedly,
      {word: anxiously, intensity: 1, with: [$verb.speech]}, despairingly, {word: ruefully, intensity: 1}, plaintively]
    favorable: [gladly, {word: happily, modifies: [verb], not_with: [$verb.needs-manner, marry, married]},
      enthusiastically, wholeheartedly, {word: warmly, not_with: [$verb.needs-manner, wrap]}, heartily, joyfully,
      gratefully, {word: willingly, intensity: 1, rewrite: false}, {word: readily, intensity: 1, modifies: [verb]},
      avidly, excitedly,
      obligingly, appreciatively, {word: approvingly, intensity: 1},
      {word: affectionately, intensity: 1, not_with: [know, call, nickname, dub]},
      {word: fondly, intensity: 1, not_with: [know]}, glowingly, whole-heartedly, unhesitatingly, exuberantly, merrily,
      joyously, jubilantly, victoriously, cheerily, delightedly, zestfully, {word: admiringly, not_with: [know, call, speak]},
      {word: cooperatively, intensity: 1}]
    not_with: [$verb.needs-manner]
    examples:
      - text: The owners grudgingly accepted the terms.
        neutralize: The owners accepted the terms.
        invert: The owners accepted the terms.
    counterexamples: [They have been happily married for ten years.]

  - id: adv.eagerness
    unfavorable: [
      fawningly, obsequiously, submissively, obediently,
      {word: eagerly, intensity: 1, not_with: [$verb.needs-manner, await, awaited, anticipate, anticipated]},
      gushingly
    ]
    not_with: [$verb.needs-manner]

  - id: adv.sympathy
    unfavorable: [coldly, callously, heartlessly, unfeelingly, indifferently, icily, unsympathetically]
    favorable: [compassionately, sympathetically, considerately, empathetically, tenderly, caringly,
      {word: humanely, intensity: 1, not_with: [$verb.needs-manner, kill, destroy, euthanize, slaughter]}]
    not_with: [$verb.needs-manner]

  - id: adv.cunning
    unfavorable: [slyly, craftily, cunningly, deviously, sneakily, underhandedly, manipulatively, insidiously,
      furtively, {word: stealthily, intensity: 1}, {word: surreptitiously, rewrite: false}, secretively, suspiciously,
      {word: quietly, intensity: 1, with: [$verb.decide, $verb.change, $verb.create, announce, drop, remove, add,
      shelve, abandon, scrap, release, settle, delete, end, close, acquire, sell, publish, admit, acknowledge, halt]}]
    not_with: [$verb.needs-manner]
    counterexamples: [The children read quietly in the hall.]

  - id: adv.defiance
    unfavorable: [{word: blatantly, intensity: 3}, {word: flagrantly, intensity: 3}, {word: egregiously, intensity: 3},
      {word: outrageously, intensity: 3}, nakedly, {word: willfully, rewrite: false},
      {word: with impunity, rewrite: false}, unceremoniously, {word: summarily, intensity: 1, rewrite: false}]
    not_with: [$verb.needs-manner]

  # Cruelty has no favorable wording.
  - id: adv.cruelty
    unfavorable: [{word: brutally, intensity: 3, not_with: [$verb.needs-manner, honest, frank]},
      {word: ruthlessly, intensity: 3}, {word: mercilessly, intensity: 3}, {word: cruelly, intensity: 3},
      {word: pitilessly, intensity: 3}, {word: barbarically, intensity: 3}, {word: sadistically, intensity: 3},
      {word: cold-bloodedly, intensity: 3}, {word: viciously, intensity: 3}, {word: savagely, intensity: 3},
      vindictively, spitefully, vengefully, {word: maliciously, rewrite: false}, menacingly,
      {word: tyrannically, intensity: 3}, oppressively]
    not_with: [$verb.needs-manner]
    examples:
      - {text: The guards ruthlessly enforced the curfew., neutralize: The guards enforced the curfew.}
    counterexamples: [The guards treated the prisoners cruelly.]

  - id: adv.futility
    unfavorable: [{word: vainly, rewrite: false}, {word: futilely, rewrite: false}, {word: fruitlessly, rewrite: false},
      {word: in vain, rewrite: false}, {word: hopelessly, modifies: [verb]}, helplessly, aimlessly, endlessly,
      incessantly, ad nauseam, {word: constantly, intensity: 1, with: [complain, attack, boast]},
      {word: perpetually, intensity: 1}, idly, interminably]
    not_with: [$verb.needs-manner]
