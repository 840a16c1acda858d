"""The inline tokens of markdown-it, traced to the source that they came from."""

import re
from bisect import bisect_right
from collections.abc import Callable, Iterator, Sequence
from functools import cache

from markdown_it import MarkdownIt, rules_inline
from markdown_it.rules_inline import StateInline
from markdown_it.token import Token

from framing.document.blocks import label_kind
from framing.document.characters import LINE_END, clean
from framing.document.conventions import words
from framing.document.mapping import Markup, Piece, Style, pieces_of
from framing.document.model import BlockKind

_Rule = Callable[[StateInline, bool], bool]

# Footnote references, citation keys, comments, and the placeholders and heading ids of site generators.
_MARK = re.compile(
    r"\[-?@[^\[\]\n]{1,200}\](?![(\[])|%%[^%\n]{1,500}%%|"
    r"\[\^[^\[\]\s]{1,50}\]|\{\{[^{}\n]{0,200}\}\}|\{%[^{}\n]{0,200}%\}|\{[#.:][^{}\n]{1,100}\}"
)
# An embedded note or file, and a link to a note with or without other words for it.
_WIKILINK = re.compile(r"(!?)(\[\[(?:[^\[\]|\n]{1,300}\|)?)([^\[\]\n]{1,300})\]\](?![(\[])")
_ESCAPED_TWICE = re.compile(r"&(?:amp;){1,2}#?\w{2,32};")
_BREAK = re.compile(r" *\\?\n[ \t]*")
_TAG = re.compile(r"<(/?)([A-Za-z][\w-]*)")
_DEEPEST = 20


@cache
def parser() -> MarkdownIt:
    markdown = MarkdownIt("commonmark").enable(["table", "strikethrough"]).disable("text_join")
    markdown.inline.ruler.before("link", "mark", _noting_end(_mark))
    markdown.inline.ruler.before("link", "wikilink", _noting_end(_wikilink))
    markdown.inline.ruler.before("entity", "escaped_twice", _escaped_twice)
    for name, rule in (
        ("backticks", rules_inline.backtick),
        ("link", rules_inline.link),
        ("image", rules_inline.image),
        ("autolink", rules_inline.autolink),
    ):
        markdown.inline.ruler.at(name, _noting_end(rule))
    markdown.add_render_rule("text_special", lambda self, tokens, *rest: self.text(tokens, *rest))
    return markdown


def _noting_end(rule: _Rule) -> _Rule:
    """markdown-it keeps no offsets for inline tokens; these are the ones whose length cannot be told otherwise."""

    def noting(state: StateInline, silent: bool) -> bool:
        count = len(state.tokens)
        matched = rule(state, silent)
        if matched and len(state.tokens) > count:
            state.tokens[-1].meta["end"] = state.pos
        return matched

    return noting


def _mark(state: StateInline, silent: bool) -> bool:
    match = _MARK.match(state.src, state.pos, state.posMax)
    if match:
        if not silent:
            state.push("mark", "", 0)
        state.pos = match.end()
    return bool(match)


def _wikilink(state: StateInline, silent: bool) -> bool:
    match = _WIKILINK.match(state.src, state.pos, state.posMax)
    if match:
        if not silent:
            state.push("mark" if match[1] else "wikilink", "", 0).markup = match[2]
        state.pos = match.end()
    return bool(match)


def _escaped_twice(state: StateInline, silent: bool) -> bool:
    """It is kept whole as text, to be cleaned there."""
    match = _ESCAPED_TWICE.match(state.src, state.pos, state.posMax)
    if match:
        state.pending += "" if silent else match[0]
        state.pos = match.end()
    return bool(match)


class _Content:
    """A block's content as the parser sees it, without indents and quotation markers, laid over the source."""

    def __init__(self, text: str, source: str, start: int, end: int) -> None:
        self.text = text
        self._source = source
        self._lines: list[tuple[int, int, int]] = []
        for line in re.finditer(r"[^ \t\n](?:.*[^ \t\n])?", text):
            start = source.index(line[0], start, end)
            self._lines.append((line.start(), len(line[0]), start))
            start += len(line[0])

    def source_offset(self, offset: int) -> int:
        start, length, found = self._lines[bisect_right(self._lines, offset, key=lambda line: line[0]) - 1]
        return found + min(offset - start, length)

    def raw(self, start: int, end: int) -> str:
        return self._source[self.source_offset(start) : self.source_offset(end)]

    def is_beside_label(self, start: int, end: int) -> bool:
        """Whether a line break parts a byline or a date line from its neighbour."""
        before = self.text[self.text.rfind("\n", 0, start) + 1 : start]
        after = self.text[end : end + 400].partition("\n")[0]
        if after[:1].islower():
            return False
        return any(label_kind(line.strip("*_ ")) in (BlockKind.BYLINE, BlockKind.DATELINE) for line in (before, after))


def inline_pieces(inline: Token, source: str, start: int, end: int) -> tuple[list[Piece], int, int]:
    """The pieces of a block that lies between two offsets of the source, and the offsets of its content."""
    if not inline.children:
        return [], start, start
    content = _Content(inline.content, source, start, end)
    pieces = list(_pieces(inline.children, content))
    return pieces, content.source_offset(0), content.source_offset(len(content.text))


def _pieces(tokens: Sequence[Token], content: _Content) -> Iterator[Piece]:
    edges = _edges(tokens, content.text)
    raws = [content.raw(edges[index], edges[index + 1]) for index in range(len(tokens))]
    closers = _closers(tokens)
    style: Style = ()
    open_until: list[int] = []
    for index, (token, raw) in enumerate(zip(tokens, raws, strict=True)):
        if open_until and open_until[-1] == index:
            style = style[: len(open_until) - 1]
            open_until.pop()
        elif index in closers and len(style) < _DEEPEST:
            name = token.tag or token.content[1:].rstrip(">").split()[0].lower()
            style = (*style, Markup(raw, raws[closers[index]], name in words("html_protected")))
            open_until.append(closers[index])
            if not any(raws[inner] for inner in range(index + 1, closers[index])):
                yield Piece("", "", style)
        elif token.type == "text":
            yield from _text_pieces(raw, style)
        elif token.type == "text_special":
            yield Piece(clean(token.content).replace("\n", " "), raw, style)
        elif token.type == "code_inline":
            fence = token.markup
            yield from _text_pieces(raw[len(fence) : -len(fence)], (*style, _code(fence)))
        elif token.type == "wikilink":
            link = Markup(token.markup, "]]", protects=True, is_literal="|" not in token.markup)
            yield from _text_pieces(raw[len(link.open) : -len(link.close)], (*style, link))
        elif token.type == "image" and index == 0 and _is_drop_cap(token.content, content.text[edges[1] :]):
            yield Piece(token.content, raw, style)
        elif token.type == "softbreak":
            yield Piece("\n" if content.is_beside_label(edges[index], edges[index + 1]) else " ", raw, style)
        elif token.type == "hardbreak" or re.fullmatch(r"<br ?/?>", raw, re.IGNORECASE):
            runs_on = content.text[edges[index + 1] : edges[index + 1] + 1].islower()
            yield Piece(" " if runs_on else "\n", raw, style)
        else:
            yield Piece("", raw, style)


def _code(fence: str) -> Markup:
    return Markup(fence, fence, protects=True, is_literal=True)


def _is_drop_cap(description: str, following: str) -> bool:
    return len(description) == 1 and description.isupper() and following[:1].islower()


def _text_pieces(raw: str, style: Style) -> Iterator[Piece]:
    for index, part in enumerate(re.split(f"({LINE_END})", raw)):
        yield from [Piece(" ", part, style)] if index % 2 else pieces_of(part, style)


def _edges(tokens: Sequence[Token], content: str) -> list[int]:
    """Where each token starts in the content, and where the last one ends."""
    edges = [0]
    for index, token in enumerate(tokens):
        if "end" in token.meta:
            edges.append(token.meta["end"])
        elif token.type in ("softbreak", "hardbreak"):
            line_break = _BREAK.search(content, edges[-1])
            edges.append(line_break.end() if line_break else edges[-1])
        elif token.type == "link_open":
            edges.append(edges[-1] + 1)
        elif (
            token.type == "text" and index and tokens[index - 1].markup == "autolink" and tokens[index - 1].nesting > 0
        ):
            edges.append(tokens[index + 1].meta["end"] - 1)
        else:
            edges.append(edges[-1] + len(token.content if token.type in ("text", "html_inline") else token.markup))
    return edges


def _closers(tokens: Sequence[Token]) -> dict[int, int]:
    """For each token that opens an element, the one that closes it. HTML tags count where they nest properly."""
    closers: dict[int, int] = {}
    opened: list[tuple[str, int]] = []
    for index, token in enumerate(tokens):
        tag = _TAG.match(token.content) if token.type == "html_inline" else None
        if token.nesting > 0:
            opened.append(("", index))
        elif token.nesting < 0:
            while opened[-1][0]:
                opened.pop()
            closers[opened.pop()[1]] = index
        elif tag and not tag[1] and tag[2].lower() not in words("html_void"):
            opened.append((tag[2].lower(), index))
        elif tag and tag[1] and opened and opened[-1][0] == tag[2].lower():
            closers[opened.pop()[1]] = index
    return closers
