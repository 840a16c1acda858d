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
        """Whether the word would have a capital anywhere. The first kind of evidence that has a say decides."""
        if token.text.lower() == token.text or token.role is Role.PARTY_TAG:
            return False
        kinds = (self._by_place, self._by_kind, self._by_pair, self._by_phrase, self._by_use, self._by_word)
        verdicts = (evidence(token) for evidence in kinds)
        return next(verdict for verdict in verdicts if verdict is not None)

    def _by_place(self, token: Token) -> bool | None:
        """A capital that neither its place nor a headline's style explains."""
        text, sentence = token.text, token.sentence
        is_explained = sentence.styled or token in self._openers or _opens_quotation(token)
        has_inner = text[1:] != token.lower[1:] and not (sentence.styled and sentence.text.isupper())
        return (not is_explained or text == "I" or has_inner) or None

    def _by_kind(self, token: Token) -> bool | None:
        """Function words, parties, nationalities and ranks."""
        lists, lower, styled = self._book.lists, token.lower, token.sentence.styled
        if token.tag in _FUNCTION_TAGS or lower in lists["pronoun.indefinite"]:
            return False
        # In American politics, "Conservatives" are no party.
        if lower.removesuffix("s") in lists["name.parties"] and self._is_american and not self._seen[token.text]:
            return _has_capital(token, 1) and not styled
        if {lower, lower.removesuffix("s")} & lists["proper_adjectives"]:
            return True
        return False if not styled and lower in lists["name.ranks"] and not self._seen[token.text] else None

    def _by_pair(self, token: Token) -> bool | None:
        """It makes a name with the next word: "FRANK B. HALL", a listed one, or one that the article has elsewhere."""
        following = token.neighbor(1)
        if following is None:
            return None
        has_initial = token.is_proper and bool(_INITIAL.fullmatch(following.text))
        is_listed = f"{token.lower} {following.lower}" in self._book.lists["name.never_clipped"]
        # In running text, one of the pairs is this one.
        recurs = self._pairs[token.text, following.text] > (not token.sentence.styled)
        return (has_initial or is_listed or recurs) or None

    def _by_phrase(self, token: Token) -> bool | None:
        """In running text, the capitals of the words that follow."""
        following = token.neighbor(1)
        if token.sentence.styled or following is None:
            return None
        # "New owner Ida Holt", though the article has a New Orby.
        if token.tag == "JJ" and following.text.islower() and is_common_word(token.lower):
            return token.lower in self._book.lists["group.capitalized"]
        if not self._seen[token.text] and self._only_describes(token, following):
            return False
        if self._begins_body(token, following) or self._begins_name(token, following):
            return True
        # "Apples and Pears Australia"
        is_joined = token.is_noun and following.lower == "and" and token.role is Role.COMPOUND
        is_joined = is_joined and not self._seen[token.text]
        return _has_capital(token, 2) and _has_capital(token, 3) if is_joined else None

    def _by_use(self, token: Token) -> bool | None:
        upper, lower = self._seen[token.text], self._seen[token.lower]
        return upper > lower if upper or lower else None

    def _by_word(self, token: Token) -> bool:
        """The lists and the dictionary, for a word that the article has only here."""
        lists, lower, styled = self._book.lists, token.lower, token.sentence.styled
        if not token.is_proper and lower in lists["group_terms"]:
            return lower in lists["group.capitalized"]
        if lower in lists["name.also_words"]:
            return True
        # "Dockworkers" is in no dictionary, but ends like a word for people.
        if lower.endswith("s") and any(lower[at:-1] in lists["noun.person"] for at in range(3, len(lower) - 6)):
            return False
        if not styled and self._lacks_article(token):
            return True
        if styled or not token.is_proper:
            return not (is_common_word(lower) or lower.endswith("ly") or token.tag.startswith(("RB", "VB")))
        common = ("noun.person", "noun.organization", "common_subjects")
        return not any(word in lists[name] for name in common for word in (lower, lower.removesuffix("s")))

    def _begins_body(self, word: Token, following: Token) -> bool:
        """ "Orby Times", "Department of Ferries", "Labor and Greens", "Harbour Architects" or "Oars spokesman"."""
        lists, link = self._book.lists, following.lower
        is_named = word.is_proper or (word.is_noun and (self._seen[word.text] > 0 or link in lists["name.outlets"]))
        is_firm = word.tag == "NN" and following.tag in ("NNS", "NNPS") and word.role is following.role is Role.COMPOUND
        return (
            (is_named and following.is_proper and following.text[0].isupper())
            or ((word.is_proper or word.lower in lists["noun.organization"]) and link == "of" and _has_capital(word, 2))
            or (word.lower in lists["name.parties"] and _has_capital(word, 1 + (link == "and")))
            or (is_firm and _has_capital(word, 1))
            or (word.tag == "NNS" and word.lower.endswith("s") and link in lists["sides.spokespeople"])
        )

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


def _has_capital(word: Token, offset: int) -> bool:
    other = word.neighbor(offset)
    return other is not None and other.text.istitle()


def _opens_quotation(token: Token) -> bool:
    mark = token.neighbor(-1)
    return token.quoted and mark is not None and mark.end == token.start and mark.lower in ('"', "'")
