"""Where an offset of the clean text stands in the user's file."""

import re
from bisect import bisect_right
from collections.abc import Sequence
from itertools import pairwise

from framing.document.model import Document, Segment, Span

_PRIVATE_USE = range(0xF0000, 0x110000)


def source_positions(document: Document, offsets: Sequence[int]) -> list[tuple[int, int]]:
    """Line and column, from 1, of each offset. The source's own writer is asked to put a mark at each one."""
    text, source = document.text, document.source
    original = source.as_text([Segment(text, Span(0, len(text)), True)])
    mark = next(mark for mark in map(chr, _PRIVATE_USE) if mark not in original and _reference(mark) not in original)
    wanted = sorted(set(offsets))
    segments = []
    for index, (start, end) in enumerate(pairwise([0, *wanted, len(text)])):
        segments += [Segment(mark, Span(start, start + 1), False)] if index else []
        segments += [Segment(text[start:end], Span(start, end), True)] if start < end else []
    marked = source.as_text(segments).replace(_reference(mark), mark)
    places = [found.start() - number for number, found in enumerate(re.finditer(mark, marked))]
    line_starts = [0, *(end.end() for end in re.finditer(r"\r\n?|\n", marked.replace(mark, "")))]
    positions = {}
    for offset, place in zip(wanted, places, strict=True):
        line = bisect_right(line_starts, place)
        positions[offset] = (line, place - line_starts[line - 1] + 1)
    return [positions[offset] for offset in offsets]


def _reference(character: str) -> str:
    """How a page of ASCII spells it."""
    return f"&#{ord(character)};"
