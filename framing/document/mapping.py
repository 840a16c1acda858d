"""The map between clean text and its source. Every reader cuts its file into Paragraphs of Pieces."""

import re
from bisect import bisect_left, bisect_right
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from typing import Any, NamedTuple

from framing.document.blocks import Line, find_blocks
from framing.document.characters import clean, clean_pieces
from framing.document.checks import check_article, check_length
from framing.document.conventions import pattern
from framing.document.model import BlockKind, Document, Segment, Source, Span

_BETWEEN_PARAGRAPHS = "\n\n"
_WRAP = re.compile(r"[ \t]*[\r\n]\s*")

# The spans that a rewrite copies, in the order of the source, each with the number of its segment.
_Copies = Sequence[tuple[Span, int]]


@dataclass(frozen=True, eq=False, slots=True)
class Markup:
    """One inline element, such as an emphasis or a link."""

    open: str = ""
    close: str = ""
    protects: bool = False


# The elements around some text, outermost first.
Style = tuple[Markup, ...]


class Piece(NamedTuple):
    """Clean `text` and its spelling in the source. With no text it is a mark: an image, a footnote, a soft hyphen."""

    text: str
    raw: str
    style: Style = ()
    # Where a format that is a tree holds the piece.
    origin: Any = None
    # How much formatting it has apart from `style`. New text is modelled on the plainest piece that it replaces.
    ornaments: int = 0


class Part(NamedTuple):
    """A stretch of a rewrite: a copy of piece number `piece` from `offset` on, or new text that is styled like it."""

    text: str
    raw: str
    style: Style
    copied: bool
    piece: int
    offset: int = 0


@dataclass(slots=True)
class Paragraph:
    pieces: list[Piece] = field(default_factory=list)
    kind: BlockKind | None = None
    # Whether it may trade places with the paragraph before it.
    follows: bool = False
    # The source before it, which stays in place, and the source around its text, which moves with it.
    gap: str = ""
    open: str = ""
    close: str = ""

    @property
    def text(self) -> str:
        return "".join(piece.text for piece in self.pieces)


def pieces_of(raw: str, style: Style = (), origin: Any = None) -> Iterator[Piece]:
    return (Piece(text, spelling, style, origin) for text, spelling in clean_pieces(raw))


def shared_style(one: Style, other: Style) -> Style:
    depth = 0
    while depth < len(one) and depth < len(other) and one[depth] is other[depth]:
        depth += 1
    return one[:depth]


class TextMap:
    def __init__(self, paragraphs: Sequence[Paragraph]) -> None:
        self.paragraphs = paragraphs
        self.text = _BETWEEN_PARAGRAPHS.join(paragraph.text for paragraph in paragraphs)
        check_length(len(self.text))
        self.pieces: list[Piece] = []
        # For each piece, its paragraph's index and its span. A mark has the span of the character it clings to.
        self.homes: list[int] = []
        self._spans: list[Span] = []
        self._starts: list[int] = []
        position = 0
        for home, paragraph in enumerate(paragraphs):
            self._starts.append(position)
            self.pieces += paragraph.pieces
            self.homes += [home] * len(paragraph.pieces)
            self._spans += _spans(paragraph.pieces, position)
            position += len(paragraph.text) + len(_BETWEEN_PARAGRAPHS)

    def document(self, source: Source) -> Document:
        check_article(self.text)
        extents: dict[Markup, Span] = {}
        for piece, span in zip(self.pieces, self._spans, strict=True):
            for markup in piece.style if piece.text.strip() else ():
                start = span.end - len(piece.text.lstrip())
                end = span.start + len(piece.text.rstrip())
                extents[markup] = Span(extents[markup].start if markup in extents else start, end)
        protected = {span for markup, span in extents.items() if markup.protects}
        protected.update(Span(*match.span()) for match in pattern("address").finditer(self.text))
        blocks = find_blocks(self.text, list(self._lines()))
        return Document(self.text, blocks, source, tuple(sorted(protected)), tuple(sorted(set(extents.values()))))

    def _lines(self) -> Iterator[Line]:
        group, was_single = 0, False
        for paragraph, start in zip(self.paragraphs, self._starts, strict=True):
            lines = list(re.finditer(r"\S(?:.*\S)?", paragraph.text))
            group += not (paragraph.follows and was_single and len(lines) == 1)
            was_single = len(lines) == 1
            yield from (Line(Span(start + m.start(), start + m.end()), paragraph.kind, group) for m in lines)

    def arrange(self, segments: Sequence[Segment]) -> list[list[Part]]:
        """The parts of each paragraph of the rewrite."""
        paragraphs: list[list[Part]] = [[]]
        copies = sorted((s.span, number) for number, s in enumerate(segments) if s.copied and s.text)
        stranded = self._stranded_marks(segments, copies)
        wraps = self._lost_wraps(copies)
        for number, segment in enumerate(segments):
            if not segment.copied:
                paragraphs[-1] += self._new_parts(segment, wraps)
            else:
                start, end = segment.span
                for edge in self._starts[bisect_right(self._starts, start) : bisect_right(self._starts, end)]:
                    paragraphs[-1] += self._copies(Span(start, edge))
                    paragraphs.append([])
                    start = edge
                paragraphs[-1] += self._copies(Span(start, end))
            paragraphs[-1] += stranded.get(number, ())
        paragraphs[0][:0] = stranded.get(-1, ())
        return paragraphs

    def home_of(self, parts: Sequence[Part]) -> int:
        """The paragraph that the parts came from. The last one tells, since a date line stays where it was."""
        return self.homes[next(part for part in reversed(parts) if part.text).piece]

    def _within(self, span: Span) -> range:
        first = bisect_right(self._spans, span.start, key=lambda other: other.end)
        return range(first, bisect_left(self._spans, span.end, key=lambda other: other.start))

    def _copies(self, span: Span) -> Iterator[Part]:
        for index in self._within(span) if span.start < span.end else ():
            text, raw, style, *_ = self.pieces[index]
            start, end = (max(offset - self._spans[index].start, 0) for offset in span)
            if text == raw:
                yield Part(text[start:end], text[start:end], style, True, index, start)
            else:
                # A spelling such as an entity cannot be cut, so it goes with its first character.
                yield Part(text[start:end], "" if start else raw, style, True, index)

    def _new_part(self, segment: Segment) -> Part:
        """New text takes the markup that holds all of the text it stands for."""
        start, end = segment.span
        indexes = [index for index in self._within(Span(start, max(end, start + 1))) if self.pieces[index].text]
        indexes = indexes or [bisect_left(self._spans, start, key=lambda other: other.start) - 1]
        style = self.pieces[indexes[0]].style
        for index in indexes:
            style = shared_style(style, self.pieces[index].style)
        model = min(indexes, key=lambda index: (len(self.pieces[index].style), self.pieces[index].ornaments))
        return Part(segment.text, segment.text, style, False, model)

    def _new_parts(self, segment: Segment, wraps: set[int]) -> list[Part]:
        """New text, which takes over a line wrap that its edit removed, so that two lines do not become one."""
        part = self._new_part(segment)
        before, space, after = part.text.rpartition(" ")
        wrap = next((index for index in self._within(segment.span) if index in wraps), None)
        if wrap is None or not space:
            return [part]
        wraps.remove(wrap)
        parts = [
            part._replace(text=before, raw=before),
            Part(" ", self.pieces[wrap].raw, part.style, True, wrap),
            part._replace(text=after, raw=after),
        ]
        return [each for each in parts if each.text]

    def _lost_wraps(self, copies: _Copies) -> set[int]:
        edges = [0, *(offset for span, _ in copies for offset in span), len(self.text)]
        lost = (
            index
            for span in map(Span, edges[::2], edges[1::2])
            if span.start < span.end
            for index in self._within(span)
        )
        return {index for index in lost if self.pieces[index].text == " " and _WRAP.fullmatch(self.pieces[index].raw)}

    def _stranded_marks(self, segments: Sequence[Segment], copies: _Copies) -> dict[int, list[Part]]:
        """Marks whose character was edited away, by the number of the segment that they now follow."""
        new_by_end = {s.span.end: number for number, s in enumerate(segments) if not s.copied}
        stranded: dict[int, list[Part]] = {}
        for index, (piece, span) in enumerate(zip(self.pieces, self._spans, strict=True)):
            if piece.text:
                continue
            following = bisect_right(copies, span.start, key=lambda copy: copy[0].end)
            copy, number = copies[following] if following < len(copies) else (Span(len(self.text), 0), len(segments))
            is_inside_edit = copy.start > span.end and piece.origin is None and not clean(piece.raw)
            if copy.start > span.start and not (piece.raw.isspace() or is_inside_edit):
                after = new_by_end.get(span.end, number - 1)
                stranded.setdefault(after, []).append(Part("", piece.raw, piece.style, True, index))
        return stranded


def _spans(pieces: Sequence[Piece], position: int) -> list[Span]:
    """A mark clings to the character before it, unless it opens an element that the next character is in."""
    spans: list[Span] = []
    marks: list[Piece] = []
    last: Piece | None = None
    for piece in pieces:
        if not piece.text:
            marks.append(piece)
            continue
        forward = last is None
        for mark in marks:
            forward = forward or len(shared_style(mark.style, piece.style)) > len(
                shared_style(mark.style, last.style if last else ())
            )
            spans.append(Span(position, position + 1) if forward else Span(position - 1, position))
        spans.append(Span(position, position + len(piece.text)))
        position, marks, last = position + len(piece.text), [], piece
    return spans + [Span(position - 1, position)] * len(marks)
