# Words that tell the reader how large to find a number.
version: 1
pos: quantity
produce: false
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
    unfavorable: [{word: a mere, produce: true, fits: [$noun.tally]}, a paltry, a meager,
      {word: a measly, intensity: 3}, a scant, {word: a pitiful, intensity: 3}, a dismal, a disappointing,
      an underwhelming, a miserly, {word: a miserable, intensity: 3}, a puny, a trifling, a lowly,
      {word: a woeful, intensity: 3}, a negligible, a lackluster, a feeble, {word: a pathetic, intensity: 3}, merely,
      {word: just, intensity: 1, not_with: [the, his, her, its, their, over, under, above, below, more, less, at, up,
      one, about, around, "-", year-old]}, {word: only, intensity: 1, not_with: [the, his, her, its, their, over, under,
      above, below, more, less, at, up, one, "-", year-old]},
      {word: barely, intensity: 1, rewrite: false}, {word: scarcely, intensity: 1, rewrite: false}, a derisory,
      a piddling, {word: a slim, rewrite: false}, {word: a slender, rewrite: false},
      a minuscule, a tiny, a sluggish, an anemic, a pitiable, {word: a bare, rewrite: false}, a skimpy, a poor,
      a weak, a minimal, an insignificant, an unimpressive]
    favorable: [an impressive, a remarkable, a respectable, a healthy, a solid, a generous, a handsome, a robust,
      an outstanding, an extraordinary, an exceptional, an incredible, an amazing, {word: a phenomenal, intensity: 3},
      a stellar, {word: a spectacular, intensity: 3}, an enviable, a commanding, a resounding, a creditable,
      a commendable, an admirable, an encouraging, a welcome, a strong, a notable, a noteworthy,
      {word: a significant, intensity: 1}, a decisive, {word: an overwhelming, intensity: 1}, a convincing,
      a formidable, a superb, an excellent, a promising, {word: a comfortable, intensity: 1}, an ambitious, a bountiful,
      a hearty, a tidy, a tremendous, a magnificent, a splendid, a fantastic, a terrific, a dominant, a valuable,
      a vital, a crucial, a monumental]
    examples:
      - {text: The plant added a mere 40 jobs., neutralize: The plant added 40 jobs., invert: The plant added 40 jobs.}
    counterexamples: [They are the only two bidders.]

  - id: qty.burden
    unfavorable: [{word: a hefty, produce: true, fits: [dollar, euro, pound, yen, cent]}, a whopping,
      {word: a staggering, intensity: 3}, {word: an eye-watering, intensity: 3}, a daunting, a steep,
      {word: an exorbitant, intensity: 3}, {word: an astronomical, intensity: 3}, a colossal, a massive, an enormous,
      {word: a jaw-dropping, intensity: 3}, {word: a mind-boggling, intensity: 3}, an astonishing, an astounding,
      a stunning, a princely, an extravagant, a punishing, {word: a crippling, intensity: 3}, a bloated, an excessive,
      {word: an outrageous, intensity: 3}, a costly, a lavish, a pricey, a huge, a mammoth, a gargantuan, a lengthy,
      a sky-high, an inflated, an eye-popping, a dizzying, a wasteful, an unbelievable, a burdensome]
    favorable: [{word: a modest, intensity: 1, produce: true, fits: [dollar, euro, pound, yen, cent]}, a manageable,
      an affordable, a reasonable]
    examples:
      - {text: The bridge cost a whopping $40 million., neutralize: The bridge cost $40 million.}

  # Words of sheer size praise when the thing counted is wanted.
  - id: qty.abundance
    unfavorable: [{word: a mere, produce: true, fits: [$noun.tally]}]
    favorable: [an impressive, a whopping, {word: a staggering, intensity: 3}, an astonishing, an astounding,
      a stunning, a massive, a colossal, {word: a jaw-dropping, intensity: 3}]
    with: [vote, seat, point, goal, win, victory, title, medal, award, prize, visitor, viewer, customer, subscriber,
      supporter, signature, volunteer, copy, ticket, spectator, fan, download]
    examples:
      - {text: The list won an impressive 40 seats., invert: The list won a mere 40 seats.}

  # A toll has no favorable wording.
  - id: qty.toll
    unfavorable: [an alarming, {word: a shocking, intensity: 3}, a troubling, a worrying, a disturbing,
      {word: a devastating, intensity: 3}, {word: a horrifying, intensity: 3}, {word: an appalling, intensity: 3},
      a tragic, a grim, a sobering, a startling, a painful, an agonizing, a grueling, a concerning, a dire,
      a distressing, a worrisome, an embarrassing, a humiliating, a dangerous, a heartbreaking, a frightening,
      a disastrous, a crushing, a stark, a catastrophic, a horrific, a terrible, a dreadful, an unacceptable,
      an excruciating, a frustrating, a disheartening, an unfortunate, a regrettable, a harsh, a brutal]
    examples:
      - {text: The plant reported an alarming 14 leaks., neutralize: The plant reported 14 leaks.}

  - id: qty.emphasis
    favorable: [fully, a full, a substantial, a sizable, a considerable]
    intensity: 1
    counterexamples: [The hall is fully booked.]

  # These set a lower bound, which the plain telling keeps.
  - id: qty.floor
    neutral: [at least]
    favorable: [no fewer than, no less than]
    intensity: 1
