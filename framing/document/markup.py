"""Writing a rewrite back into a format that is text with markup: Markdown or HTML."""

import re
from collections.abc import Callable, Sequence
from dataclasses import dataclass

from framing.document.encoding import Encoding
from framing.document.mapping import Markup, Paragraph, Part, Piece, Style, TextMap, Written, shared_style
from framing.document.model import BlockKind, Segment

_BLANK_LINES = re.compile(r"(?:[ \t]*(?:\r\n|\r|\n))*")


@dataclass(frozen=True)
class MarkupSource:
    map: TextMap
    # The source after the last paragraph.
    tail: str
    encoding: Encoding

    def as_text(self, segments: Sequence[Segment], notice: str | None = None) -> str:
        gaps = [*(paragraph.gap for paragraph in self.map.paragraphs), self.tail]
        text: list[str] = []
        before: Written | None = None
        for paragraph in self.map.arrange(segments):
            if paragraph.after:
                text.append(self.between(paragraph))
            else:
                gap = _closed_up(gaps[before.slot + 1 if before else 0 : paragraph.slot + 1], at_top=not before)
                text.append(self.mended(gap, before, paragraph) if before else gap)
            text.append(self.spell(paragraph))
            before = paragraph
        tail = _closed_up(gaps[before.slot + 1 if before else 0 :], at_end=True)
        return "".join(text) + (self.mended(tail, before, None) if before else tail)

    def as_bytes(self, segments: Sequence[Segment], notice: str | None = None) -> bytes:
        return self.encoding.encode(self.as_text(segments, notice), references=True)

    def spell(self, paragraph: Written) -> str:
        raise NotImplementedError

    def between(self, paragraph: Written) -> str:
        """What parts a paragraph from the one before it in its slot."""
        raise NotImplementedError

    def mended(self, gap: str, before: Written, following: Written | None) -> str:
        """The gap between two slots, with whatever else it takes to keep their paragraphs apart."""
        raise NotImplementedError


def blank_lines(gap: str) -> str:
    """The line ends that open a gap."""
    found = _BLANK_LINES.match(gap)
    return found[0] if found else ""


def _closed_up(gaps: Sequence[str], at_top: bool = False, at_end: bool = False) -> str:
    """The gaps around paragraphs that have left, as one."""
    closed = gaps[0]
    for gap in gaps[1:]:
        above, below = closed[len(closed.rstrip()) :], blank_lines(gap)
        if at_top:
            closed += gap[len(below) :]
        elif at_end or below.count("\n") >= above.count("\n"):
            closed = closed.rstrip() + gap
        else:
            closed = closed.rstrip(" \t") + gap[len(below) :]
    return closed


def with_markup(
    parts: Sequence[Part], escape: Callable[[str], str], respell: Callable[[Markup], Markup] = lambda markup: markup
) -> str:
    """Open and close elements as the parts need them, so that markup is always balanced and never empty."""
    written: list[str] = []
    style: Style = ()
    for part in parts:
        depth = len(shared_style(style, part.style))
        written += [respell(markup).close for markup in reversed(style[depth:])]
        written += [respell(markup).open for markup in part.style[depth:]]
        written.append(part.raw if part.copied else escape(part.text))
        style = part.style
    return "".join(written + [respell(markup).close for markup in reversed(style)])


def trim(paragraph: Paragraph) -> None:
    """Take white space off the ends of the clean text. What lies outside all markup there becomes the wrapping."""
    pieces = paragraph.pieces
    if paragraph.kind is BlockKind.HEADLINE:
        pieces = [part for piece in pieces for part in _with_last_spaces_apart(piece)]
    visible = [index for index, piece in enumerate(pieces) if piece.text.strip()]
    first, last = visible[0], visible[-1] + 1
    blank = [Piece("", piece.raw, piece.style) for piece in pieces]
    start = next((index for index in range(first) if pieces[index].style), first)
    end = len(pieces)
    # A footnote goes with its sentence, but an anchor stays with the headline's element.
    stays = [paragraph.kind is BlockKind.HEADLINE or piece.text or piece.raw.isspace() for piece in pieces]
    while end > last and not pieces[end - 1].style and stays[end - 1]:
        end -= 1
    paragraph.open += "".join(piece.raw for piece in pieces[:start])
    paragraph.close = "".join(piece.raw for piece in pieces[end:]) + paragraph.close
    paragraph.pieces = blank[start:first] + pieces[first:last] + blank[last:end]


def _with_last_spaces_apart(piece: Piece) -> list[Piece]:
    words = piece.text.rstrip()
    if piece.text != piece.raw or words in ("", piece.text):
        return [piece]
    return [piece._replace(text=text, raw=text) for text in (words, piece.text[len(words) :])]
