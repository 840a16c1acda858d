# The judges of stance and facts. They share no code, parser or word list with the engine.
version: 1

note: >-
  A result leans the other way if it lies beyond the original, on the far side from its input. The measures need no
  parser: VADER's ratings for wording, the place of the target's name in each sentence for agency, and the places of
  the sentences for order. An input is judged only if its measure shows the framing.

facts_note: >-
  Facts are kept if numbers, names, negations, hedges and quotations stay, no two parties trade places, and no sentence
  is lost or added. This check uses no parser, and is blind to much else.

# What a mention of the target is worth, by where it stands in its sentence.
prominence:
  opening: 1.0
  later: 0.5
  after_preposition: 0.25
  # A mention is in the opening if at most this many content words come before it.
  opening_words: 2
  prepositions: [by, from, of, to, against, with, for, at, "on", in]
  determiners: [the, a, an]

stance:
  # Stances and shifts run from -1 to 1 and from -2 to 2. One nearer to 0 than this counts as none.
  level: 0.05
  # A judge of tone reads the sentences that do not name the target too, at this weight.
  unnamed_weight: 0.5
  # What VADER reads in the place of the target's name, which may be a rated word.
  stand_in: someone
  # How classifiers name their labels, and users their sides.
  favorable: [favorable, favourable, favor, favour, positive, pos]
  unfavorable: [unfavorable, unfavourable, against, negative, neg]

# Words that start with the same so many letters count as one, in finding a lost or added sentence.
stem_letters: 5
# Negations and hedges are compared between sentences whose content words overlap this much.
alike_overlap: 0.5

negations: ["no", not, never, none, nor, neither, nobody, nothing, cannot, without]
hedges: [may, might, could, must, should, alleged, allegedly, reportedly, perhaps, possibly, probably]
# These are hedges before a figure.
qualifiers: [at least, at most, more than, less than, fewer than, up to, about, around, nearly, almost, roughly, over]
numbers:
  {two: 2, three: 3, four: 4, five: 5, six: 6, seven: 7, eight: 8, nine: 9, ten: 10, eleven: 11, twelve: 12,
   thirteen: 13, fourteen: 14, fifteen: 15, sixteen: 16, seventeen: 17, eighteen: 18, nineteen: 19, twenty: 20,
   thirty: 30, forty: 40, fifty: 50, sixty: 60, seventy: 70, eighty: 80, ninety: 90, hundred: 100, thousand: 1000,
   million: million, billion: billion, trillion: trillion}

# Two phrases of up to this many words that trade places have swapped roles, unless one of these stands between them.
swapped_words: 4
symmetrical: [and, or, but, nor, while, although, though, yet, is, was, are, were, said, says, met, ",", ";", ":", "-"]

# A first line of up to this many words, with no full stop, is a headline.
headline_words: 25
# A full stop after one of these ends no sentence. Nor are they names.
abbreviations: [mr, mrs, ms, dr, prof, st, sen, rep, gov, gen, lt, col, sgt, capt, rev, jr, sr, vs, inc, corp,
  jan, feb, aug, sept, oct, nov, dec]
