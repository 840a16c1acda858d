"""Parsing that cannot see a person's group.

A statistical parser may read "a tall resident fumed" one way and "a short resident fumed" another, and the edits would
then differ by group. So it is shown one stand-in adjective for every group term before a noun for people.
"""

import re
from collections.abc import Iterator, Sequence

from framing.rulebook.model import Rulebook
from framing.rulebook.morphology import lemma_of
from framing.syntax.parser import Parser, Word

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
    if term[0].isupper() and before[:1].isupper() and before.lower() not in book.lists["group.openers"]:
        return False  # The end of a name: "South African", "Ada Green".
    if term.endswith(("ed", "ing")) and before and before.lower() not in book.lists["group.openers"]:
        return False  # It may be the verb: "the school educated children".
    word, following = words[at], words[at + 1] if at + 1 < len(words) else None
    if following is None or word.string[word.end() : following.start()] != " " or not following[0].islower():
        return False
    return lemma_of(following[0], "NNS") in book.lists["noun.person"] or following[0] in book.lists["noun.person"]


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
