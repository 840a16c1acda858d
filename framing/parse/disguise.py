"""What the parser is shown of a sentence, and the way back from that to the document.

A statistical parser may read "a tall resident fumed" one way and "a short resident fumed" another, and the edits would
then differ by group. So it sees one stand-in for every group term before a noun for people. It does not see party tags,
which it would take for part of the clause, nor the capitals of Title Case, which it would take for one long name.
"""

import re
from collections.abc import Container, Iterator, Sequence
from itertools import pairwise
from typing import NamedTuple

from framing.document.model import Span
from framing.parse.sentences import party_tags
from framing.parse.tree import Sentence
from framing.rulebook.model import Rulebook
from framing.rulebook.morphology import is_common_word, lemma_of

# One character for one, so that curly and straight marks parse alike at the same offsets.
PLAIN_MARKS = str.maketrans("“”„«»‘’‑―", '"""""' + "''-—")
_WORD = re.compile(r"\w+(?:-\w+)*")
_LATER_CAPITALIZED = re.compile(r"(?<=[ -])[A-Z][a-z]*\b(?!\.)")
_ODD_SPACE = re.compile(r"\s{2,}|[^\S ]")
# The stop of a closing "Plan B." is the sentence's.
_LAST_LETTER = re.compile(r"(?<= [A-Z])(?=\.$)")
# A span of the sentence, and what the parser sees in its place.
_Swap = tuple[int, int, str]


class Disguise(NamedTuple):
    text: str
    # For each character shown, where what it stands for starts and ends in the document.
    starts: Sequence[int]
    ends: Sequence[int]

    def true_span(self, start: int, end: int) -> Span:
        return Span(self.starts[start], self.ends[end - 1])


def disguise(sentence: Sentence, names: Container[str], book: Rulebook) -> Disguise:
    """`names` are the words that keep their capital in Title Case."""
    text = sentence.text.translate(PLAIN_MARKS)
    if sentence.styled:
        text = _LATER_CAPITALIZED.sub(lambda word: word[0] if _is_name(word[0], names) else word[0].lower(), text)
    swaps = [*_group_swaps(text, book), *((*tag, "") for tag in party_tags(text, book))]
    swaps += [(*match.span(), " ") for pattern in (_ODD_SPACE, _LAST_LETTER) for match in pattern.finditer(text)]
    base, position = sentence.span.start, 0
    shown, starts, ends = "", list[int](), list[int]()
    for start, end, stand_in in [*sorted(swaps), (len(text), len(text), "")]:
        if start >= position:
            shown += text[position:start] + stand_in
            starts += [*range(base + position, base + start), *[base + start] * len(stand_in)]
            ends += [*range(base + position + 1, base + start + 1), *[base + end] * len(stand_in)]
            position = end
    indent = len(shown) - len(shown.lstrip())
    return Disguise(shown.strip(), starts[indent:], ends[indent:])


def _is_name(word: str, names: Container[str]) -> bool:
    return word == "I" or word in names or (len(word) > 3 and not is_common_word(word.lower()))


def _group_swaps(sentence: str, book: Rulebook) -> Iterator[_Swap]:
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
