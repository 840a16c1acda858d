"""Find a word list's words and phrases in a sentence."""

from functools import lru_cache

from framing.parse.tree import Sentence, Token
from framing.rulebook.model import Words


def find_phrases(sentence: Sentence, phrases: Words) -> list[list[Token]]:
    """At each word, the longest phrase of the list that starts there."""
    index = _by_first_word(phrases)
    found = []
    for token in sentence.tokens:
        for words in index.get(token.lower, ()):
            tokens = sentence.tokens[token.index : token.index + len(words)]
            if [other.lower for other in tokens] == words:
                found.append(tokens)
                break
    return found


@lru_cache(maxsize=64)
def spellings(sentence: Sentence) -> frozenset[str]:
    """Its words and their lemmas, to rule out a phrase at once."""
    return frozenset(form for token in sentence.tokens for form in (token.lower, token.lemma))


@lru_cache(maxsize=64)
def _by_first_word(phrases: Words) -> dict[str, list[list[str]]]:
    index: dict[str, list[list[str]]] = {}
    for words in sorted(filter(None, map(str.split, phrases)), key=lambda words: -len(words)):
        index.setdefault(words[0], []).append(words)
    return index
