# The clauses of one sentence: how they rank, and when they trade places.
version: 1
settings:
  # Set by judgment: the order of an article's sentences says nothing about these.
  rank.clause: {subordinate_clause: -1.0, harm_in_clause: 0.3, number_in_clause: 0.1}
