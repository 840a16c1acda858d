"""HTML tags in what is read as text, as in a field exported from a publishing system. They stay text, and stay put."""

import re
from collections.abc import Iterator

from framing.document.blocks import BlockLine, lines_of
from framing.document.conventions import words
from framing.document.model import BlockKind, Span

_TAG = re.compile(r"<(/?)([A-Za-z][A-Za-z\d]{0,9})(?:\s[^<>]*|/)?>")
_KINDS = {
    "blockquote": BlockKind.QUOTATION,
    "h1": BlockKind.HEADLINE,
    "li": BlockKind.LIST_ITEM,
    "figcaption": BlockKind.CAPTION,
    **dict.fromkeys(("h2", "h3", "h4", "h5", "h6"), BlockKind.HEADING),
    **dict.fromkeys(("script", "style", "pre"), BlockKind.VERBATIM),
}


def lines_between_tags(text: str) -> Iterator[BlockLine]:
    """The lines of a text, cut at the tags of blocks, each with the kind that those tags give it."""
    tags = [
        tag
        for tag in _TAG.finditer(text)
        if tag[2].lower() in (*_KINDS, "br") or tag[2].lower() in words("html_blocks")
    ]
    # A tag that is never closed may be one that the article speaks of.
    closed = {tag[2].lower() for tag in tags if tag[1]}
    inside: dict[str, BlockKind] = {}
    position = 0
    for tag in [*(tag for tag in tags if closed), None]:
        kind = inside.get("blockquote") or next(reversed(inside.values()), None)
        yield from (line._replace(kind=kind) for line in lines_of(text, position, tag.start() if tag else len(text)))
        if tag:
            name, position = tag[2].lower(), tag.end()
            if tag[1]:
                inside.pop(name, None)
            elif name in _KINDS and name in closed:
                inside[name] = _KINDS[name]


def tag_spans(text: str) -> tuple[list[Span], list[Span]]:
    """What is protected: tags, and the text of links and the like. And the extent of each inline element."""
    protected, inline = [], []
    opened: dict[str, int] = {}
    for tag in _TAG.finditer(text):
        name = tag[2].lower()
        protected.append(Span(*tag.span()))
        inline.append(Span(*tag.span()))
        if not tag[1]:
            opened[name] = tag.start()
        elif name in opened and name not in words("html_blocks"):
            inline.append(element := Span(opened.pop(name), tag.end()))
            protected += [element] * (name in words("html_protected"))
    return protected, inline
