"""Proper names, from tags, capitals and word lists. A named-entity recogniser would cost more than the parse."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import pairwise

from framing.document.model import BlockKind
from framing.parse.tree import Sentence, Token
from framing.rulebook.model import Rulebook
from framing.rulebook.morphology import is_common_word

_LONG_WORD = re.compile(r"\b[^\W\d_]{4,}\b")
_FUNCTION_TAGS = frozenset(("DT", "PDT", "IN", "CC", "TO", "PRP", "PRP$", "MD", "EX", "WDT", "WP", "WP$", "WRB", "CD"))


def in_title_case(sentence: Sentence) -> bool:
    """Whether capitals here are a matter of style, as in many headlines, and so say nothing about names."""
    words = _LONG_WORD.findall(sentence.text)
    heading = sentence.block.kind in (BlockKind.HEADLINE, BlockKind.HEADING)
    enough = len(words) > 1 if heading else len(words) > 3 and not sentence.text.endswith(".")
    return enough and all(word[0].isupper() for word in words)


class Capitals:
    """Tells a name's capital from one that a word owes to its place, by how the article writes the word elsewhere."""

    def __init__(self, sentences: Sequence[Sentence], book: Rulebook) -> None:
        self._book = book
        self._styled = {sentence for sentence in sentences if in_title_case(sentence)}
        self._pairs = {
            (token.text, following.text)
            for sentence in sentences
            if sentence not in self._styled
            for token, following in pairwise(sentence.tokens)
            if token.text.istitle() and following.text.istitle()
        }
        self._openers = {sentence.first_word for sentence in sentences}
        self._seen = Counter(
            token.text
            for sentence in sentences
            if sentence not in self._styled
            for token in sentence.tokens
            if token not in self._openers and not _opens_quotation(token)
        )

    def is_styled(self, sentence: Sentence) -> bool:
        return sentence in self._styled

    def is_name(self, token: Token) -> bool:
        """Whether the word would have a capital anywhere."""
        text, lower = token.text, token.lower
        if text == lower or not token.is_word:
            return False
        styled = token.sentence in self._styled
        if not (styled or token in self._openers or _opens_quotation(token)):
            return True
        if text == "I" or (text[1:] != lower[1:] and not (styled and token.sentence.text.isupper())):
            return True
        if token.tag in _FUNCTION_TAGS or lower in self._book.lists["pronoun.indefinite"]:
            return False
        if {lower, lower.removesuffix("s")} & self._book.lists["proper_adjectives"]:
            return True
        following = token.neighbor(1)
        if not styled and lower in self._book.lists["name.ranks"] and not self._seen[text]:
            return False
        if styled and following and (text, following.text) in self._pairs:
            return True
        named = token.is_proper or (
            token.is_noun and (self._seen[text] or token.word_at(1) in self._book.lists["name.outlets"])
        )
        if not styled and named and following and following.is_proper and following.text[0].isupper():
            return True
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
        if styled or not token.is_proper:
            return not (is_common_word(lower) or lower.endswith("ly") or token.tag.startswith(("RB", "VB")))
        common = ("noun.person", "noun.organization", "common_subjects")
        return not any(word in self._book.lists[name] for name in common for word in (lower, lower.removesuffix("s")))


def _opens_quotation(token: Token) -> bool:
    mark = token.neighbor(-1)
    return token.quoted and mark is not None and mark.end == token.start and mark.lower in ('"', "'")


def find_names(sentence: Sentence, capitals: Capitals, book: Rulebook) -> Iterator[list[Token]]:
    """Runs of name words, titles included: "Mayor Ida van Holt", "Office of Rural Affairs"."""
    run: list[Token] = []
    for token in sentence.tokens:
        if _is_name_word(token, capitals, book) or (run and _joins(token, run, capitals, book)):
            run.append(token)
        elif run:
            yield from _trimmed(run, book)
            run = []
    yield from _trimmed(run, book)


def _is_name_word(token: Token, capitals: Capitals, book: Rulebook) -> bool:
    if token.text == token.lower:
        return token.is_proper and token.sentence.text.islower()
    return token.tag != "PRP" and token.lower not in book.lists["calendar"] and capitals.is_name(token)


def _joins(token: Token, run: list[Token], capitals: Capitals, book: Rulebook) -> bool:
    following, last = token.neighbor(1), run[-1]
    if following is None or not last.is_word:
        return False
    if token.text == "-":
        return last.end == token.start and token.end == following.start and following.is_proper
    if not _is_name_word(following, capitals, book):
        return False
    if token.lower in book.lists["name.links"]:
        return last.lower in book.lists["noun.organization"] or last.lower in book.lists["name.organization_words"]
    if token.lower == "and":
        return _continues_body_name(following, run, book)
    return token.lower in book.lists["name.particles"]


def _continues_body_name(following: Token, run: list[Token], book: Rulebook) -> bool:
    """In "Gas and Water Company" and "Council for Peace and Order", "and" joins common words within one name."""
    bodies = book.lists["noun.organization"] | book.lists["name.organization_words"]
    if run[-1].lower in bodies or not (is_common_word(run[-1].lower) and is_common_word(following.lower)):
        return False
    return following.word_at(1) in bodies or any(token.lower in book.lists["name.links"] for token in run)


def _trimmed(run: list[Token], book: Rulebook) -> Iterator[list[Token]]:
    while run and not run[-1].is_word:
        run = run[:-1]
    # "Australian" alone describes; it names nobody.
    if any(token.lower not in book.lists["proper_adjectives"] for token in run):
        yield run
