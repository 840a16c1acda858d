"""Writing a rewrite back into a format that is text: plain, Markdown or HTML."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

from framing.document.encoding import Encoding
from framing.document.mapping import Markup, Paragraph, Part, Piece, Style, TextMap, shared_style
from framing.document.model import Segment


@dataclass(frozen=True)
class MarkupSource:
    map: TextMap
    # The source after the last paragraph.
    tail: str
    encoding: Encoding

    def as_text(self, segments: Sequence[Segment], notice: str | None = None) -> str:
        written = []
        for place, parts in zip(self.map.paragraphs, self.map.arrange(segments), strict=True):
            home = self.map.paragraphs[self.map.home_of(parts)]
            written += [place.gap, home.open, self.spell(parts, home), home.close]
        return "".join(written) + self.tail

    def as_bytes(self, segments: Sequence[Segment], notice: str | None = None) -> bytes:
        return self.encoding.encode(self.as_text(segments, notice))

    def spell(self, parts: Sequence[Part], home: Paragraph) -> str:
        return "".join(part.raw for part in parts)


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
    visible = [index for index, piece in enumerate(pieces) if piece.text.strip()]
    first, last = visible[0], visible[-1] + 1
    blank = [Piece("", piece.raw, piece.style) for piece in pieces]
    start = next((index for index in range(first) if pieces[index].style), first)
    end = len(pieces)
    while end > last and not pieces[end - 1].style and (pieces[end - 1].text or pieces[end - 1].raw.isspace()):
        end -= 1
    paragraph.open += "".join(piece.raw for piece in pieces[:start])
    paragraph.close = "".join(piece.raw for piece in pieces[end:]) + paragraph.close
    paragraph.pieces = blank[start:first] + pieces[first:last] + blank[last:end]
