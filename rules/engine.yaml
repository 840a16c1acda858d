# How much each command does, and whom a cue's lean reaches.
version: 1
settings:
  # The share of the cues leaning the article's way that `invert` turns.
  invert.share: {low: 0.33, medium: 0.66, high: 1}
  # With no lean to turn, `invert` changes the voice of this many leading clauses.
  invert.without_lean: {agency: 3}
  # `invert` goes against the story's stance. In a `short` text, in tokens, the leans of its marked cues are added if
  # their sum is `clear`. It aims at the mirror of the stance, and at least `least_goal` from level. A text of fewer than
  # `fewest_sentences` gets nothing added once something in it is turned; a long one up to `words_a_sentence` swaps.
  # A loaded word stays if its own term of the stance is `serving` the goal by this much.
  # A longer story within `chance` of level goes to the other side if only that has a new headline.
  invert.lean: {short: 400, clear: 0.6, least_goal: 1, fewest_sentences: 3, words_a_sentence: 0.4, serving: 0.3,
    chance: 0.15}
  # The stance that `frame` aims at.
  frame.goal: {low: 0.8, medium: 1.6, high: 3}
  # In a story of so many sentences, `frame` reads each strength back, and keeps it only if it gains on the one below.
  frame.read_back: {sentences: 8}
  # How much a step of an edit's lean changes the stance of its sentence.
  stance.of_edits: {lexical: 0.35, agency: 0.15, salience: 0.5}
  # `frame` has `reached` at this share of its goal. `invert` has `reversed` a story that was this far `leaning`, if it is
  # now this far past level, by a `noticeable` shift.
  outcome: {share_of_goal: 0.6, leaning: 0.25, beyond_level: 0, noticeable: 0.8}
  # The most groups of edits that are added on the way: the strengths of the controlled-inversion benchmark.
  frame.lexical: {low: 2, medium: 4, high: 6}
  frame.agency: {low: 1, medium: 2, high: 3}
  frame.salience: {low: 1, medium: 1, high: 1}
  # The share of a word's lean that reaches the target, by whom the word bears on.
  sides: {target: 1, bystander: 0.6, opponent: -0.6}
