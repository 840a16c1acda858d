"""Plain text."""

import re
from bisect import bisect_right
from collections.abc import Sequence
from dataclasses import dataclass

from framing.document.blocks import Line, find_blocks
from framing.document.characters import LINE_END, clean, clean_pieces
from framing.document.checks import check_article, check_length, check_not_binary
from framing.document.conventions import pattern
from framing.document.model import BlockKind, Document, Segment, Span
from framing.document.wrapping import wrapped_lines

_AFTER_TITLE = "\n\n"


@dataclass(frozen=True)
class _PlainSource:
    raw: str
    clean_offsets: list[int]
    raw_offsets: list[int]

    def _at(self, offset: int) -> int:
        index = bisect_right(self.clean_offsets, offset) - 1
        return self.raw_offsets[index] + offset - self.clean_offsets[index] if offset else 0

    def as_text(self, segments: Sequence[Segment], notice: str | None = None) -> str:
        return "".join(
            self.raw[self._at(s.span.start) : self._at(s.span.end)] if s.copied else s.text for s in segments
        )

    def as_bytes(self, segments: Sequence[Segment], notice: str | None = None) -> bytes:
        return self.as_text(segments).encode()


def read_text(text: str, title: str | None = None) -> Document:
    """Read an article from a string. A `title` becomes its headline; `split_title` takes it off a rewrite."""
    check_length(len(text))
    check_not_binary(text)
    check_article(clean(text))
    heading = _one_line(title) + _AFTER_TITLE if title and _one_line(title) else ""
    parts = re.split(f"({LINE_END})", text)
    lines, ends = parts[::2], [*parts[1::2], ""]
    wrapped = wrapped_lines([clean(line) for line in lines])
    pieces = list(clean_pieces(heading))
    for index, (line, end) in enumerate(zip(lines, ends, strict=True)):
        if index - 1 in wrapped:
            line = line.lstrip()
        if index in wrapped:
            following = lines[index + 1]
            pieces += clean_pieces(line.rstrip())
            gap = line[len(line.rstrip()) :] + end + following[: len(following) - len(following.lstrip())]
            pieces.append(("" if re.search(r"\w[-—]$", line[-2:]) else " ", gap))
        else:
            pieces += clean_pieces(line + end)
    clean_offsets, raw_offsets = [0], [0]
    for piece, raw in pieces:
        clean_offsets.append(clean_offsets[-1] + len(piece))
        raw_offsets.append(raw_offsets[-1] + len(raw))
    cleaned = "".join(piece for piece, _ in pieces)
    found = [Line(Span(*line.span())) for line in re.finditer(r"\S(?:.*\S)?", cleaned)]
    if heading:
        found[0] = found[0]._replace(kind=BlockKind.HEADLINE)
    addresses = tuple(Span(*match.span()) for match in pattern("address").finditer(cleaned))
    source = _PlainSource(heading + text, clean_offsets, raw_offsets)
    return Document(cleaned, find_blocks(cleaned, found), source, addresses)


def split_title(rewrite: str, title: str | None) -> tuple[str | None, str]:
    """The title and the body of a rewrite of `read_text(text, title)`."""
    if not title or not _one_line(title):
        return title, rewrite
    new_title, _, body = rewrite.partition(_AFTER_TITLE)
    return title if new_title == _one_line(title) else new_title, body


def _one_line(title: str) -> str:
    return " ".join(re.split(LINE_END, title)) if clean(title).strip() else ""
