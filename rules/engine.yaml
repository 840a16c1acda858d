# How much each command does, and whom a cue's lean reaches.
version: 1
settings:
  # The share of the cues leaning the article's way that `invert` turns.
  invert.share: {low: 0.33, medium: 0.66, high: 1}
  # With no lean to turn, `invert` changes the voice of this many leading clauses.
  invert.without_lean: {agency: 3}
  # Groups of edits that `frame` makes: the strengths of the controlled-inversion benchmark.
  frame.lexical: {low: 2, medium: 4, high: 6}
  frame.agency: {low: 1, medium: 2, high: 3}
  frame.salience: {low: 1, medium: 1, high: 1}
  # The share of a word's lean that reaches the target, by whom the word bears on.
  sides: {target: 1, bystander: 0.6, opponent: -0.6}
