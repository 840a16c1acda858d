# Words that tell the reader how large to find a number.
version: 1
pos: quantity
lists:
  # Things of which more is better, so that "an impressive" never counts deaths or arrests.
  noun.tally: [
    album, appearance, award, book, copy, country, customer, download, fan, film, game, goal, graduate, home, job,
    language, match, medal, member, point, prize, product, run, scholarship, school, seat, signature, species,
    spectator, student, subscriber, supporter, ticket, title, unit, victory, viewer, visitor, volunteer, vote,
    wicket, win
  ]
scales:
  - id: qty.achievement
    unfavorable: [a mere, a paltry, a meager, {word: a measly, intensity: 3}, a scant, {word: a pitiful, intensity: 3},
      a dismal, a disappointing, an underwhelming, a miserly, {word: a miserable, intensity: 3}, a puny, a trifling,
      a lowly, {word: a woeful, intensity: 3}, a negligible, a lackluster, a feeble,
      {word: a pathetic, intensity: 3, produce: false}, merely, {word: just, intensity: 1}, {word: only, intensity: 1},
      {word: barely, intensity: 1}, {word: scarcely, intensity: 1}, a derisory, a piddling, a slim, a slender,
      a minuscule, a tiny, a sluggish, an anemic, a pitiable]
    favorable: [an impressive, a remarkable, a respectable, a healthy, a solid, a generous, a handsome, a robust,
      an outstanding, an extraordinary, an exceptional, an incredible, an amazing, {word: a phenomenal, intensity: 3},
      a stellar, {word: a spectacular, intensity: 3}, an enviable, a commanding, a resounding, a creditable,
      a commendable, an admirable, an encouraging, a welcome, a strong, a notable, a noteworthy,
      {word: a significant, intensity: 1}, a decisive, {word: an overwhelming, intensity: 1}, a convincing,
      a formidable, a superb, an excellent, a promising, {word: a comfortable, intensity: 1}, an ambitious, a bountiful,
      a hearty, a tidy]
    fits: [$noun.tally]
    examples:
      - text: The plant added a mere 40 jobs.
        neutralize: The plant added 40 jobs.
        invert: The plant added an impressive 40 jobs.
    counterexamples: [They are the only two bidders.]

  - id: qty.burden
    unfavorable: [a hefty, a whopping, {word: a staggering, intensity: 3}, {word: an eye-watering, intensity: 3},
      a daunting, a steep, {word: an exorbitant, intensity: 3}, {word: an astronomical, intensity: 3}, a colossal,
      a massive, an enormous, {word: a jaw-dropping, intensity: 3}, {word: a mind-boggling, intensity: 3},
      an astonishing, an astounding, a stunning, a princely, an extravagant, a punishing,
      {word: a crippling, intensity: 3}, a bloated, an excessive, {word: an outrageous, intensity: 3}, a costly,
      a lavish, a pricey, a huge, a mammoth, a gargantuan, a lengthy, a sky-high, an inflated, an eye-popping,
      a dizzying, a wasteful, an unbelievable, a burdensome]
    favorable: [{word: a modest, intensity: 1}, a manageable, an affordable, a reasonable]
    fits: [dollar, euro, pound, yen, cent]
    examples:
      - text: The bridge cost a whopping $40 million.
        neutralize: The bridge cost $40 million.

  # Words of sheer size praise when the thing counted is wanted.
  - id: qty.abundance
    unfavorable: [a mere]
    favorable: [
      an impressive, a whopping, {word: a staggering, intensity: 3}, an astonishing, an astounding, a stunning,
      a massive, a colossal, {word: a jaw-dropping, intensity: 3}
    ]
    with: [
      vote, seat, point, goal, win, victory, title, medal, award, prize, visitor, viewer, customer, subscriber,
      supporter, signature, volunteer, copy, ticket, spectator, fan, download
    ]

  # A toll has no favorable wording.
  - id: qty.toll
    unfavorable: [an alarming, {word: a shocking, intensity: 3}, a troubling, a worrying, a disturbing,
      {word: a devastating, intensity: 3}, {word: a horrifying, intensity: 3}, {word: an appalling, intensity: 3},
      a tragic, a grim, a sobering, a startling, a painful, an agonizing, a grueling, a concerning, a dire,
      a distressing, a worrisome, an embarrassing, a humiliating, a dangerous, a heartbreaking, a frightening,
      a disastrous, a crushing, a stark]
    examples:
      - text: The plant reported an alarming 14 leaks.
        neutralize: The plant reported 14 leaks.

  - id: qty.emphasis
    favorable: [fully, a full, a substantial, a sizable, a considerable]
    intensity: 1
    produce: false
    counterexamples: [The hall holds at least 300 people.]

  # These set a lower bound, which the plain telling keeps.
  - id: qty.floor
    neutral: [at least]
    favorable: [{word: no fewer than, produce: false}, {word: no less than, produce: false}]
    intensity: 1
