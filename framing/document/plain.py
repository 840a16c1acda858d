"""Plain text."""

import re
import textwrap
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import accumulate, groupby

from framing.document.characters import LINE_END, clean
from framing.document.checks import check_article, check_length, check_not_binary
from framing.document.conventions import words
from framing.document.encoding import UTF_8, Encoding
from framing.document.mapping import WRAP, Paragraph, Part, Piece, TextMap, pieces_of
from framing.document.model import BlockKind, Document, Segment
from framing.document.wrapping import wrapped_lines

_AFTER_TITLE = "\n\n"


def read_text(text: str, title: str | None = None) -> Document:
    """Read an article from a string. A `title` becomes its headline; `split_title` takes it off a rewrite."""
    if not title or not _one_line(title):
        return read_plain(text, UTF_8)
    headline, body = Paragraph(list(pieces_of(_one_line(title))), BlockKind.HEADLINE), _body(text)
    check_article(body.text)
    body.gap = _AFTER_TITLE
    return _document([headline, body], UTF_8)


def split_title(rewrite: str, title: str | None) -> tuple[str | None, str]:
    """The title and the body of a rewrite of `read_text(text, title)`."""
    if not title or not _one_line(title):
        return title, rewrite
    new_title, _, body = rewrite.partition(_AFTER_TITLE)
    return title if new_title == _one_line(title) else new_title, body


def read_plain(text: str, encoding: Encoding) -> Document:
    return _document([_body(text)], encoding)


def _document(paragraphs: list[Paragraph], encoding: Encoding) -> Document:
    text_map = TextMap(paragraphs, has_stray_tags=True)
    return text_map.document(_PlainSource(text_map, encoding))


@dataclass(frozen=True)
class _PlainSource:
    map: TextMap
    encoding: Encoding

    def as_text(self, segments: Sequence[Segment], notice: str | None = None) -> str:
        written = self.map.arrange(segments)
        parts: list[Part] = []
        for paragraph in written:
            place = self.map.paragraphs[paragraph.slot]
            raw = place.gap + place.open
            if paragraph.after:
                line_ends = (piece.raw for piece in place.pieces if not piece.text.strip() and piece.raw)
                found = (end[0] for spelling in line_ends if (end := re.search(r"\r*\n|\r", spelling)))
                raw = paragraph.after.replace("\n", next(found, "\n"))
            parts += [Part("\n", raw, (), False, 0), *paragraph.parts]
        if any(paragraph.after for paragraph in written):
            return "".join(_refilled(parts, self.map.pieces))
        return "".join(part.raw for part in parts)

    def as_bytes(self, segments: Sequence[Segment], notice: str | None = None) -> bytes:
        return self.encoding.encode(self.as_text(segments))


def _refilled(parts: Sequence[Part], pieces: Sequence[Piece]) -> Iterator[str]:
    """In wrapped text, a paragraph that was cut in two would be left with stubs of lines, so both halves are filled."""
    wraps = [piece.raw for piece in pieces if _is_wrap(piece)]
    rows = "".join("\0\n" if _is_wrap(piece) else piece.text for piece in pieces).split("\n")
    width = max((len(row) - 1 for row in rows if row.endswith("\0")), default=0)
    filler = textwrap.TextWrapper(
        width, expand_tabs=False, replace_whitespace=False, break_long_words=False, break_on_hyphens=False
    )
    homes = list(accumulate(piece.text == "\n" for piece in pieces))
    lines = [list(line) for _, line in groupby(parts, lambda part: "\n" in part.text)]
    sources = [{homes[part.piece] for part in line if part.copied and part.text.strip()} for line in lines]
    shares = Counter(home for found in sources for home in found)
    for line, found in zip(lines, sources, strict=True):
        if wraps and any(shares[home] > 1 for home in found):
            whole = "".join(part.text if _is_wrap(part) else part.raw for part in line)
            yield wraps[0].lstrip(" \t").join(filler.wrap(whole))
        else:
            yield "".join(part.raw for part in line)


def _is_wrap(piece: Piece | Part) -> bool:
    return "\n" not in piece.text and bool(WRAP.fullmatch(piece.raw))


def _one_line(title: str) -> str:
    return " ".join(re.split(LINE_END, title)) if clean(title).strip() else ""


def _body(text: str) -> Paragraph:
    """The whole text as one Paragraph of many lines, so that its blank lines stay in the clean text."""
    check_length(len(text))
    check_not_binary(text)
    body = text.lstrip("\ufeff")
    return Paragraph(list(_pieces(body)), open=text[: len(text) - len(body)])


def _pieces(text: str) -> Iterator[Piece]:
    parts = re.split(f"({LINE_END})", text)
    lines, ends = parts[::2], [*parts[1::2], ""]
    wrapped = wrapped_lines([clean(line) for line in lines])
    for index, (line, end) in enumerate(zip(lines, ends, strict=True)):
        if index - 1 in wrapped:
            line = line.lstrip()
        if index not in wrapped:
            yield from pieces_of(line)
            yield from pieces_of(end)
            continue
        kept, following = line.rstrip(), lines[index + 1]
        yield from pieces_of(kept)
        gap = line[len(kept) :] + end + following[: len(following) - len(following.lstrip())]
        yield Piece("" if _is_broken_word(kept, following) else " ", gap)


def _is_broken_word(line: str, following: str) -> bool:
    """Whether a line was wrapped after a hyphen or a closed dash, unlike "pre- and post-war"."""
    return bool(re.search(r"\w(?:-|--|—|\xad|\u2010)$", line[-3:])) and not (
        line.endswith("-") and following.split(None, 1)[0] in words("after_a_hanging_hyphen")
    )
