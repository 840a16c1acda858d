"""Plain text."""

import re
from collections.abc import Iterator

from framing.document.characters import LINE_END, clean
from framing.document.checks import check_article, check_length, check_not_binary
from framing.document.conventions import words
from framing.document.encoding import UTF_8, Encoding
from framing.document.mapping import Paragraph, Piece, TextMap, pieces_of
from framing.document.markup import MarkupSource
from framing.document.model import BlockKind, Document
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
    text_map = TextMap(paragraphs)
    return text_map.document(MarkupSource(text_map, "", encoding))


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
    return bool(re.search(r"\w(?:-|--|—)$", line[-3:])) and not (
        line.endswith("-") and following.split(None, 1)[0] in words("after_a_hanging_hyphen")
    )
