"""The map between clean text and its source. Every reader cuts its file into Paragraphs of Pieces."""

import re
from bisect import bisect_left, bisect_right
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from itertools import takewhile
from typing import Any, NamedTuple

from framing.document.blocks import BlockLine, find_blocks, lines_of
from framing.document.characters import clean, clean_pieces
from framing.document.checks import check_article, check_length
from framing.document.conventions import pattern
from framing.document.model import Block, BlockKind, Document, Origin, Segment, Span
from framing.document.speech import spoken_spans
from framing.document.stray_tags import lines_between_tags, tag_spans

_BETWEEN_PARAGRAPHS = "\n\n"
_LONGEST_WORD = 40
WRAP = re.compile(r"[ \t]*[\r\n]\s*")

# The spans that a rewrite copies, in the order of the source, each with the number of its segment.
_Copies = Sequence[tuple[Span, int]]


@dataclass(frozen=True, eq=False, slots=True)
class Markup:
    """One inline element, such as an emphasis or a link."""

    open: str = ""
    close: str = ""
    protects: bool = False
    # Whether its text is a name for a machine, which keeps even its capitals.
    is_literal: bool = False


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


class DropCap(NamedTuple):
    """A large first letter: its source and, if another letter can take its place, the source around each copy of it."""

    text: str
    raw: str
    around: tuple[str, ...] = ()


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
    # The tags of an element that holds it alone, and those of another like it, with no id.
    tags: tuple[str, str] | None = None
    twin: tuple[str, str] = ("", "")
    drop_cap: DropCap | None = None

    @property
    def text(self) -> str:
        return "".join(piece.text for piece in self.pieces)


@dataclass(eq=False, slots=True)
class Written:
    """A paragraph of a rewrite. The numbers are those of paragraphs of the source."""

    parts: list[Part] = field(default_factory=list)
    # The break that parts it from the one before, if the two share a slot.
    after: str = ""
    # Whether it is added to its slot, above or below the paragraph there.
    is_added: bool = False
    is_old_headline: bool = False
    # Whose place it has, and whose text it holds.
    slot: int = 0
    home: int = 0
    # Of those with one home, one takes along what stood around the text.
    is_heir: bool = False


def pieces_of(raw: str, style: Style = (), origin: Any = None) -> Iterator[Piece]:
    return (Piece(text, spelling, style, origin) for text, spelling in clean_pieces(raw))


def shared_style(one: Style, other: Style) -> Style:
    depth = 0
    while depth < len(one) and depth < len(other) and one[depth] is other[depth]:
        depth += 1
    return one[:depth]


class TextMap:
    def __init__(self, paragraphs: Sequence[Paragraph], has_stray_tags: bool = False) -> None:
        self._has_stray_tags = has_stray_tags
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

    def document(self, source: Origin) -> Document:
        check_article(self.text)
        extents: dict[Markup, Span] = {}
        for piece, span in zip(self.pieces, self._spans, strict=True):
            for markup in piece.style if piece.text.strip() else ():
                start = span.end - len(piece.text.lstrip())
                end = span.start + len(piece.text.rstrip())
                extents[markup] = Span(extents[markup].start if markup in extents else start, end)
        protected = {span for markup, span in extents.items() if markup.protects}
        tags, elements = tag_spans(self.text) if self._has_stray_tags else ((), ())
        protected.update(tags, self._protected_by_wording())
        inline = tuple(sorted({*extents.values(), *elements}))
        return Document(self.text, self._blocks, source, tuple(sorted(protected)), inline, tuple(self._starts[1:]))

    def _protected_by_wording(self) -> Iterator[Span]:
        for name in ("address", "half_words", "lost_quotation"):
            yield from (Span(*match.span()) for match in pattern(name).finditer(self.text))
        for piece, span in zip(self.pieces, self._spans, strict=True):
            # A line that ends in a hyphen may end in half a word.
            if not piece.text and self.text[span.start] == "-" and WRAP.fullmatch(piece.raw):
                before = self.text[max(span.start - _LONGEST_WORD, 0) : span.start]
                after = self.text[span.end : span.end + _LONGEST_WORD]
                start = span.start - len(list(takewhile(str.isalpha, reversed(before))))
                yield Span(start, span.end + len(list(takewhile(str.isalpha, after))))
        for block in self._blocks:
            yield from spoken_spans(self.text, block.span) if block.editable else ()

    @cached_property
    def _blocks(self) -> tuple[Block, ...]:
        return find_blocks(self.text, list(self._lines()))

    @cached_property
    def _headlines(self) -> list[Span]:
        return [block.span for block in self._blocks if block.kind is BlockKind.HEADLINE]

    def _lines(self) -> Iterator[BlockLine]:
        group, was_single = 0, False
        for paragraph, start in zip(self.paragraphs, self._starts, strict=True):
            lines = list(lines_between_tags(paragraph.text) if self._has_stray_tags else lines_of(paragraph.text))
            group += not (paragraph.follows and was_single and len(lines) == 1)
            was_single = len(lines) == 1
            yield from (
                BlockLine(Span(start + a, start + b), paragraph.kind or kind, group) for (a, b), kind, _ in lines
            )

    def arrange(self, segments: Sequence[Segment]) -> list[Written]:
        """The paragraphs of the rewrite."""
        written = [Written()]
        # The paragraphs whose upper edge the rewrite still has, and where its last break stands.
        edges: list[int] = []
        last_break = None
        copies = sorted((s.span, number) for number, s in enumerate(segments) if s.copied and s.text)
        stranded = self._stranded_marks(segments, copies)
        wraps = self._lost_wraps(copies)
        for number, segment in enumerate(segments):
            start, end = segment.span
            if segment.is_break:
                is_above = bool(self.text[start : start + 1].strip())
                written[-1].is_added |= is_above
                is_headline = any(headline.end == end for headline in self._headlines)
                written.append(Written([], segment.text, not is_above, is_headline))
                last_break = start
            elif not segment.copied:
                written[-1].parts += self._new_parts(segment, wraps, copies)
            else:
                for edge in range(bisect_right(self._starts, start), bisect_right(self._starts, end)):
                    written[-1].parts += self._copies(Span(start, self._starts[edge]))
                    written.append(Written())
                    edges.append(edge)
                    start, last_break = self._starts[edge], None
                written[-1].parts += self._copies(Span(start, end))
            written[-1].parts += stranded.get(number, ())
        written[0].parts[:0] = stranded.get(-1, ())
        self._settle(written, sorted(edges), last_break)
        return written

    def _settle(self, written: list[Written], edges: list[int], last_break: int | None) -> None:
        """Fill in slots and homes. A paragraph that left took the edge below it, or at the very end the one above."""
        for paragraph in written:
            # The last part tells, since a date line stays where it was.
            paragraph.home = self.homes[next(part for part in reversed(paragraph.parts) if part.text).piece]
        last = written[-1].home if last_break is None else bisect_right(self._starts, last_break) - 1
        slots = iter([*(edge - 1 for edge in edges), max([last, *edges[-1:]])])
        slot = 0
        for paragraph in written:
            slot = paragraph.slot = slot if paragraph.after else next(slots)
        claims = sorted(written, key=lambda each: (each.is_added, each.slot != each.home))
        for heir in {paragraph.home: paragraph for paragraph in reversed(claims)}.values():
            heir.is_heir = True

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

    def _new_part(self, segment: Segment, copies: _Copies) -> Part:
        """New text takes the markup that holds all of the text it stands for."""
        start, end = segment.span
        indexes = [index for index in self._within(Span(start, max(end, start + 1))) if self.pieces[index].text]
        indexes = indexes or [bisect_left(self._spans, start, key=lambda other: other.start) - 1]
        style = self.pieces[indexes[0]].style
        for index in indexes:
            style = shared_style(style, self.pieces[index].style)
        following = bisect_right(copies, start, key=lambda copy: copy[0].end)
        if following < len(copies) and copies[following][0].start < end:
            # It stands beside a link's words, and not for them.
            style = tuple(takewhile(lambda markup: not markup.protects, style))
        model = min(indexes, key=lambda index: (len(self.pieces[index].style), self.pieces[index].ornaments))
        old = self.text[start:end]
        if any(markup.is_literal for markup in style) and old.lower() == segment.text.lower():
            return Part(segment.text, old, style, True, model)
        return Part(segment.text, segment.text, style, False, model)

    def _new_parts(self, segment: Segment, wraps: set[int], copies: _Copies) -> list[Part]:
        """New text, which takes over a line wrap that its edit removed, so that two lines do not become one."""
        part = self._new_part(segment, copies)
        before, space, after = part.text.rpartition(" ")
        wrap = next((index for index in self._within(segment.span) if index in wraps), None)
        if wrap is None or not space or segment.span in self._headlines:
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
        return {index for index in lost if self.pieces[index].text == " " and WRAP.fullmatch(self.pieces[index].raw)}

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
