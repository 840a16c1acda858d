# The limits by which two tellings are lined up and judged. docs/verify.md explains them.
version: 1
settings:
  fact.alignment:
    # The share of a sentence's words that another must have, to be a telling of it.
    least_overlap: 0.3
    # Figures, names and their descriptions count for less than other words, as they are what may have been moved.
    movable_weight: 0.3
    # This many words, left over in one pair of sentences and found in another, are a clause that moved.
    moved_words: 3
    # Fewer will do for a sentence with no counterpart, beside the one that it was split from.
    split_words: 2
    # Small words count for less in a run of words that two sentences share.
    small_word_weight: 0.4
    # These bound the work: candidates looked at for a word, and sentences compared as one group.
    candidates: 12
    group_size: 12
  fact.detail:
    # So many nouns and verbs, with nothing in their place, are a fact. A clause of its own needs fewer.
    phrase_words: 3
    clause_words: 2
    # Words by which a phrase may outgrow the one that it replaces.
    rewording_slack: 3
    # Marks that come around no more words than this are scare quotes or a title.
    short_quotation: 3
    # The gate lets a judgment take so many words with it that the article has nowhere else.
    judged_words: 1
  fact.reference:
    # How far a pronoun may stand from its name, in sentences.
    pronoun_sentences: 3
  fact.headline:
    # So many sentences are tried as the source of a new headline.
    sources: 6
    # A dropped headline had a fact of its own if so many of its words, and this share of them, are nowhere else.
    new_words: 2
    new_share: 0.5
