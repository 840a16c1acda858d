"""Which capitals belong to names."""

import re
from collections import Counter
from collections.abc import Sequence
from itertools import pairwise

from framing.parse.tree import Role, Sentence, Token
from framing.rulebook.model import Rulebook
from framing.rulebook.morphology import is_common_word

_INITIAL = re.compile(r"[A-Z]\.")
_FUNCTION_TAGS = frozenset(("DT", "PDT", "IN", "CC", "TO", "PRP", "PRP$", "MD", "EX", "WDT", "WP", "WP$", "WRB", "CD"))


class Capitals:
    """Tells a name's capital from one that a word owes to its place, by how the article writes the word elsewhere."""

    def __init__(self, sentences: Sequence[Sentence], book: Rulebook) -> None:
        self._book = book
        self._pairs = Counter(
            (token.text, following.text)
            for sentence in sentences
            if not sentence.styled
            for token, following in pairwise(sentence.tokens)
            if token.text.istitle() and following.text.istitle()
        )
        self._openers = {sentence.first_word for sentence in sentences}
        self._seen = Counter(
            token.text
            for sentence in sentences
            if not sentence.styled
            for token in sentence.tokens
            if token not in self._openers and not _opens_quotation(token)
        )

        self._is_american = any(self._seen[word.title()] for word in book.lists["name.american_parties"])

    def is_name(self, token: Token) -> bool:
        """Whether the word would have a capital anywhere."""
        text, lower = token.text, token.lower
        if text.islower() or text.lower() == text or token.role is Role.PARTY_TAG:
            return False
        styled = token.sentence.styled
        if not (styled or token in self._openers or _opens_quotation(token)):
            return True
        if text == "I" or (text[1:] != lower[1:] and not (styled and token.sentence.text.isupper())):
            return True
        if token.tag in _FUNCTION_TAGS or lower in self._book.lists["pronoun.indefinite"]:
            return False
        # In American politics, "Conservatives" are no party.
        if lower.removesuffix("s") in self._book.lists["name.parties"] and self._is_american and not self._seen[text]:
            return bool((following := token.neighbor(1)) and following.text.istitle() and not styled)
        if {lower, lower.removesuffix("s")} & self._book.lists["proper_adjectives"]:
            return True
        following = token.neighbor(1)
        if not styled and lower in self._book.lists["name.ranks"] and not self._seen[text]:
            return False
        # "FRANK B. HALL"
        if following and _INITIAL.fullmatch(following.text) and token.is_proper:
            return True
        if following and f"{lower} {following.lower}" in self._book.lists["name.never_clipped"]:
            return True
        # In running text, one of the pairs is this one.
        if following and self._pairs[text, following.text] > (not styled):
            return True
        # "New owner Ida Holt", though the article has a New Orby.
        if not styled and token.tag == "JJ" and following and following.text.islower() and is_common_word(lower):
            return lower in self._book.lists["group.capitalized"]
        if not styled and following and not self._seen[text] and self._only_describes(token, following):
            return False
        # "Department of Ferries agronomist Ida Holt"
        if not styled and token.is_proper and token.word_at(1) == "of" and (token.neighbor(2) or token).text.istitle():
            return True
        named = token.is_proper or (
            token.is_noun and (self._seen[text] or token.word_at(1) in self._book.lists["name.outlets"])
        )
        if not styled and named and following and following.is_proper and following.text[0].isupper():
            return True
        if not styled and following and self._begins_name(token, following):
            return True
        # "Labor and Greens senators", "National Senator Ida Holt"
        if not styled and lower in self._book.lists["name.parties"] and following and _joins_capital(following):
            return True
        # "Harbour Architects director Ida Holt"
        is_firm = following and following.text.istitle() and following.tag in ("NNS", "NNPS") and token.tag == "NN"
        if not styled and following and is_firm and token.role is following.role is Role.COMPOUND:
            return True
        # "Apples and Pears Australia"
        if not styled and token.is_noun and token.word_at(1) == "and" and token.role is Role.COMPOUND:
            return all((word := token.neighbor(at)) and word.text.istitle() for at in (2, 3))
        if self._seen[lower] or self._seen[text]:
            return self._seen[text] > self._seen[lower]
        if not token.is_proper and lower in self._book.lists["group_terms"]:
            return lower in self._book.lists["group.capitalized"]
        if lower in self._book.lists["name.also_words"]:
            return True
        # "Dockworkers" is in no dictionary, but ends like a word for people.
        if lower.endswith("s") and any(
            lower[at:-1] in self._book.lists["noun.person"] for at in range(3, len(lower) - 6)
        ):
            return False
        if not styled and self._lacks_article(token):
            return True
        if styled or not token.is_proper:
            return not (is_common_word(lower) or lower.endswith("ly") or token.tag.startswith(("RB", "VB")))
        common = ("noun.person", "noun.organization", "common_subjects")
        return not any(word in self._book.lists[name] for name in common for word in (lower, lower.removesuffix("s")))

    def _only_describes(self, word: Token, following: Token) -> bool:
        """ "Farmer Ida Holt" or "Pharmaceutical company Orvia". A story would name a firm so called more than once."""
        lists = self._book.lists
        if word.lower in lists["name.trades"]:
            return following.text.istitle() and (following.neighbor(1) or word).is_proper
        is_field = word.lower.endswith(tuple(lists["name.field_endings"])) and is_common_word(word.lower)
        return is_field and word.role is Role.COMPOUND and following.text.islower() and len(self._openers) > 2

    def _begins_name(self, word: Token, following: Token) -> bool:
        """ "Reckless Records" is a name; "Reckless Democrats" and "Angry Mayor Holt" are not."""
        lists, second = self._book.lists, following.lower
        if not (word.tag.startswith("JJ") and following.text.istitle() and is_common_word(second)):
            return False
        known = ("noun.person", "proper_adjectives", "calendar", "name.also_words", "name.offices")
        is_described = any({second, second.removesuffix("s")} & lists[name] for name in known)
        # A word for a person is a title only before a name, or in "Angry Mayor quits".
        if (
            second in lists["noun.person"]
            and second not in lists["proper_adjectives"]
            and following.role is Role.SUBJECT
        ):
            is_described = not word.sentence.text.endswith(".") or second in lists["name.titles"]
        return not (is_described or word.lower in lists["group_terms"] or self._seen[word.lower])

    def _lacks_article(self, word: Token) -> bool:
        """A noun that can be counted needs an article, so the subject of "Bishop signed it" is a name."""
        lists, following = self._book.lists, word.neighbor(1)
        if word.tag not in ("NN", "NNP") or word.role is not Role.SUBJECT or word.children or following is None:
            return False
        is_mass = word.lower.endswith(tuple(lists["noun.mass_endings"])) or word.lower in lists["noun.mass"]
        return following.tag == "VBD" and not is_mass and word.sentence.text.endswith(".")


def _joins_capital(word: Token) -> bool:
    following = word.neighbor(1) if word.lower == "and" else word
    return following is not None and following.text.istitle()


def _opens_quotation(token: Token) -> bool:
    mark = token.neighbor(-1)
    return token.quoted and mark is not None and mark.end == token.start and mark.lower in ('"', "'")
