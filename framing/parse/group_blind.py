"""Parsing that cannot see a person's group.

A statistical parser may read "a tall resident fumed" one way and "a short resident fumed" another, and the edits would
then differ by group. So it is shown one stand-in adjective for every group term before a noun for people.
"""

import re
from collections.abc import Iterator, Sequence
from itertools import pairwise

from framing.parse.parser import Parser, Word
from framing.rulebook.model import Rulebook
from framing.rulebook.morphology import lemma_of

_WORD = re.compile(r"\w+(?:-\w+)*")
# A span of the sentence, and what the parser sees in its place.
_Swap = tuple[int, int, str]


def parse_group_blind(parser: Parser, sentences: Sequence[str], book: Rulebook) -> list[list[Word]]:
    swaps = [list(_swaps(sentence, book)) for sentence in sentences]
    trees = parser.parse(list(map(_disguised, sentences, swaps)))
    return list(map(_restored, trees, swaps))


def _swaps(sentence: str, book: Rulebook) -> Iterator[_Swap]:
    terms, shown = book.lists["group_terms"], book.maps["group.stand_in"]["term"]
    words = list(_WORD.finditer(sentence))
    for at, word in enumerate(words):
        if word[0].lower() in terms and _describes_people(words, at, book):
            before = words[at - 1] if at else None
            if before and before[0].lower() == "an":
                yield *before.span(), before[0][0]
            yield *word.span(), shown.capitalize() if not at and word[0][0].isupper() else shown


def _describes_people(words: list[re.Match[str]], at: int, book: Rulebook) -> bool:
    term, before = words[at][0], words[at - 1][0] if at else ""
    if before and not any(before.lower() in book.lists[name] for name in ("group.openers", "group_terms")):
        ends_name = term[0].isupper() and before[0].isupper()  # "South African", "Ada Green"
        may_be_verb = term.endswith(("ed", "ing"))  # "the school educated children"
        if ends_name or may_be_verb:
            return False
    for word, following in pairwise(words[at:]):
        if word.string[word.end() : following.start()] != " ":
            return False
        if following[0].islower() and {following[0], lemma_of(following[0], "NNS")} & book.lists["noun.person"]:
            return True
        if following[0].lower() not in book.lists["group_terms"]:
            return False
    return False


def _disguised(sentence: str, swaps: list[_Swap]) -> str:
    for start, end, shown in reversed(swaps):
        sentence = sentence[:start] + shown + sentence[end:]
    return sentence


def _restored(words: list[Word], swaps: list[_Swap]) -> list[Word]:
    """The words, with offsets into the true sentence."""

    def true_offset(offset: int) -> int:
        for start, end, shown in swaps:
            if offset > start:
                offset += end - start - len(shown)
        return offset

    return (
        [word._replace(start=true_offset(word.start), end=true_offset(word.end)) for word in words] if swaps else words
    )
