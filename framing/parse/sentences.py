"""Split a paragraph into sentences by its punctuation, so that a sentence parses alike wherever it stands."""

import re
from collections.abc import Iterator

from framing.document.model import Span
from framing.rulebook.model import Rulebook

# Longer runs are cut at a space and left unedited: no parse of them could be trusted.
MAX_SENTENCE_LENGTH = 1500
_BOUNDARY = re.compile(
    r"""(?<![.!?])([.!?]+)((?:["”’')\]]|\[\d{1,3}\]){0,4})\s+(?=["“‘'(\[]{0,3}([\w$£€#@]\w{0,20}))"""
)
_LAST_WORD = re.compile(r"[\w.]*$")
_INITIALS = re.compile(r"(?:[^\W\d]{1,2}\.)+[^\W\d]|[A-Z]")
_LONGEST_ABBREVIATION = 16


def split_sentences(text: str, paragraph: Span, book: Rulebook) -> Iterator[Span]:
    start = paragraph.start
    lower_case = text[start : paragraph.end].islower()
    for boundary in _BOUNDARY.finditer(text, *paragraph):
        if _ends_sentence(boundary, lower_case, book):
            yield Span(start, boundary.end(2))
            start = boundary.end()
    yield Span(start, paragraph.end)


def _ends_sentence(boundary: re.Match[str], lower_case: bool, book: Rulebook) -> bool:
    marks, closers, following = boundary.groups()
    if following.islower() and not lower_case:
        return False
    opener = following.lower() in book.lists["sentence.openers"] and not boundary.string.startswith(
        ".", boundary.end(3)
    )
    if marks != ".":
        # "Why?" Hale asked. / Yahoo! Finance / and so... Hale
        return opener or not (closers or marks.startswith("."))
    before = boundary.string[max(0, boundary.start() - _LONGEST_ABBREVIATION) : boundary.start()]
    word = next(_LAST_WORD.finditer(before))[0]
    if closers:
        return True
    if word.lower() in book.lists["abbreviation.titles"]:
        return False
    if word.lower() in book.lists["abbreviation.before_number"] and following[0].isdigit():
        return False
    if word.lower() in book.lists["abbreviation.other"] or _INITIALS.fullmatch(word):
        return opener and not lower_case
    return True


def cut_to_length(text: str, sentence: Span) -> Iterator[Span]:
    start = sentence.start
    while sentence.end - start > MAX_SENTENCE_LENGTH:
        limit = start + MAX_SENTENCE_LENGTH
        space = text.rfind(" ", start + 1, limit)
        end = limit if space < 0 else space
        yield Span(start, end)
        start = end
    yield Span(start, sentence.end)
