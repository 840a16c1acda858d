"""Split a paragraph into sentences by its punctuation, so that a sentence parses alike wherever it stands."""

import re
from collections.abc import Iterator

from framing.document.model import BlockKind, Span
from framing.parse.tree import Sentence
from framing.rulebook.model import Rulebook

# Longer runs are cut at a space and left unedited: no parse of them could be trusted.
MAX_SENTENCE_LENGTH = 1500
_BOUNDARY = re.compile(
    r"""(?<![.!?])([.!?]+)((?:["”’')\]]|\[\d{1,3}\]){0,4})\s+(?=["“‘'(\[]{0,3}([\w$£€#@]\w{0,20}))"""
)
_LAST_WORD = re.compile(r"[\w.]*$")
_INITIALS = re.compile(r"(?:[^\W\d]{1,2}\.)+[^\W\d]|[A-Z]")
_LONGEST_ABBREVIATION = 16
# A bullet, an arrow or "2)" is no part of the sentence that it opens.
_MARKER = re.compile(r"""(?:\(?\d{1,2}\)|[^\w\s"“‘'«„`(\[$£€#@&—–―.-]+)\s+(?=["“‘]?\w)""")
_LONG_WORD = re.compile(r"\b[^\W\d_]{4,}\b")


def split_sentences(text: str, paragraph: Span, book: Rulebook) -> Iterator[Span]:
    start = paragraph.start
    lower_case = text[start : paragraph.end].islower()
    tags = [Span(start + first, start + last) for first, last in party_tags(text[start : paragraph.end], book)]
    for boundary in _BOUNDARY.finditer(text, *paragraph):
        in_tag = any(tag.start < boundary.start() < tag.end for tag in tags)
        if (
            boundary[3].lower() in book.lists["sentence.openers"] and not boundary[3].islower()
            if in_tag
            else _ends_sentence(boundary, lower_case, book)
        ):
            yield _unmarked(text, start, boundary.end(2))
            start = boundary.end()
    yield _unmarked(text, start, paragraph.end)


def _unmarked(text: str, start: int, end: int) -> Span:
    marker = _MARKER.match(text, start, end)
    return Span(marker.end() if marker else start, end)


def party_tags(text: str, book: Rulebook) -> list[tuple[int, int]]:
    """Where "(R-Va.)" and ", D-Ohio" stand, with the space or comma before them."""
    return [match.span() for match in re.finditer(book.maps["reading"]["party_tag"], text)]


def in_title_case(sentence: Sentence, book: Rulebook) -> bool:
    words = [word for word in _LONG_WORD.findall(sentence.text) if word not in book.lists["title_case.small_words"]]
    heading = sentence.block.kind in (BlockKind.HEADLINE, BlockKind.HEADING)
    enough = len(words) > 1 if heading else len(words) > 3 and not sentence.text.endswith(".")
    return enough and all(word[0].isupper() for word in words)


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
        titled = (
            word.lower() in book.lists["abbreviation.clock"] and following.lower() in book.lists["abbreviation.titles"]
        )
        return (opener or titled) and not lower_case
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
