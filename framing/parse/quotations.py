"""Find quotations, with their marks. A quotation that never closes runs to the end of its paragraph."""

import re
from collections.abc import Iterator, Sequence

from framing.document.model import Block, BlockKind, Span

_MARK = re.compile(r"``|''|[\"“”„«»‘’'`]")
_DOUBLE = frozenset(('"', "“", "”", "„", "«", "»", "``", "''"))
_ALWAYS_OPENS = frozenset(("“", "„", "«", "``"))
_BEFORE_OPENING = "([{—―–-/:"
# An apostrophe for missing letters: '90s, rock 'n' roll, 'til, 'em.
_ELISION = re.compile(r"\d\ds?\b(?![ ,.]?\d)|(?:n|til|em|tis)\b", re.IGNORECASE)
_REOPENS = re.compile(r"\s*[‘'][A-Z]")


def quotations_of(text: str, blocks: Sequence[Block]) -> list[Span]:
    """Those of a whole article, with the unmarked paragraphs between a mark that opens and a later one that closes."""
    found: list[Span] = []
    passed: list[Span] | None = None  # The paragraphs since a quotation was left open.
    for block in blocks:
        spans = [block.span] if block.kind is BlockKind.QUOTATION else list(find_quotations(text, block.span))
        if not any(mark[0] in _DOUBLE for mark in _MARK.finditer(text, *block.span)):
            if passed is not None:
                passed.append(block.span)
        else:
            if passed and spans and spans[0].start == block.span.start and not _MARK.match(text, spans[0].start):
                while found[-1].start >= passed[0].start:
                    found.pop()
                found += passed
            left_open = spans and spans[-1].end == block.span.end and not _MARK.match(text, block.span.end - 1)
            passed = [] if left_open else None
        found += spans
    return found


def find_quotations(text: str, paragraph: Span) -> Iterator[Span]:
    """The outermost quotations of one paragraph, in order."""
    marks = list(_MARK.finditer(text, *paragraph))
    position = paragraph.start
    singles_can_close = True
    for index, mark in enumerate(marks):
        if mark.start() < position:
            continue
        opens = _faces_right(mark, paragraph)
        if mark[0] in _DOUBLE:
            if opens or mark[0] in _ALWAYS_OPENS or not _faces_left(mark, paragraph):
                start, end = mark.start(), _double_end(marks, index, paragraph)
            elif text[mark.start() - 1].isdigit():
                continue  # inches or seconds of arc
            else:
                start, end = position, mark.end()  # it closes a quotation from an earlier paragraph
        elif opens and singles_can_close and not _ELISION.match(text, mark.end()):
            closed = _single_end(marks, index, paragraph)
            if _runs_on(mark, closed, paragraph):
                closed = None
            elif closed is None and mark.start() > paragraph.start and mark[0] != "‘":
                singles_can_close = False
                continue
            start, end = mark.start(), closed or paragraph.end
        else:
            continue
        yield Span(start, end)
        position = end


def _runs_on(mark: re.Match[str], closed: int | None, paragraph: Span) -> bool:
    """Speech with no sure end goes on if the next paragraph opens it again."""
    text = mark.string
    unsure = closed is None or text[closed - 2] == "s"
    return unsure and text[mark.end()].isupper() and bool(_REOPENS.match(text, paragraph.end))


def _faces_right(mark: re.Match[str], paragraph: Span) -> bool:
    text = mark.string
    free_before = mark.start() == paragraph.start or text[mark.start() - 1].isspace()
    after_bracket = not free_before and text[mark.start() - 1] in _BEFORE_OPENING
    return (free_before or after_bracket) and mark.end() < paragraph.end and not text[mark.end()].isspace()


def _faces_left(mark: re.Match[str], paragraph: Span) -> bool:
    text = mark.string
    free_after = mark.end() == paragraph.end or not text[mark.end()].isalnum()
    return free_after and mark.start() > paragraph.start and not text[mark.start() - 1].isspace()


def _double_end(marks: list[re.Match[str]], opening: int, paragraph: Span) -> int:
    depth = 1
    for index in range(opening + 1, len(marks)):
        mark = marks[index]
        if mark[0] in _DOUBLE:
            depth += 1 if _faces_right(mark, paragraph) and not _faces_left(mark, paragraph) else -1
            if depth == 0:
                return mark.end()
    return paragraph.end


def _single_end(marks: list[re.Match[str]], opening: int, paragraph: Span) -> int | None:
    """A mark after "s" may be a plural's apostrophe, so it closes only if no surer mark follows."""
    doubtful = None
    for index in range(opening + 1, len(marks)):
        mark = marks[index]
        if mark[0] in _DOUBLE:
            continue
        if _faces_left(mark, paragraph):
            if mark.string[mark.start() - 1] != "s":
                return mark.end()
            doubtful = mark.end()
        elif doubtful and _faces_right(mark, paragraph):
            break
    return doubtful
