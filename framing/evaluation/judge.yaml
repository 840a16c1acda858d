# The judge of `invert`. It shares no code, parser or word list with the engine.
version: 1

note: >-
  A result leans the other way if it lies beyond the original, on the far side from its input. The measures need no
  parser: VADER's ratings for wording, the place of the target's name in each sentence for agency, and the places of
  the sentences for order. An input is judged only if its measure shows the framing. Facts are kept if the numbers,
  negations and quotations are the same and no sentence is lost or added.

# What a mention of the target is worth, by where it stands in its sentence.
prominence:
  opening: 1.0
  later: 0.5
  after_preposition: 0.25
  # A mention is in the opening if at most this many content words come before it.
  opening_words: 2
  prepositions: [by, from, of, to, against, with, for, at, "on", in]
  determiners: [the, a, an]

# A sentence's counterpart has at least this share of its content words.
counterpart_share: 0.5

negations: ["no", not, never, none, nor, neither, nobody, nothing, cannot, without]
