"""Markdown: CommonMark with tables, strikethrough, footnotes and front matter."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import accumulate, pairwise, takewhile

from markdown_it.token import Token

from framing.document.checks import check_length, check_not_binary
from framing.document.conventions import words
from framing.document.encoding import Encoding
from framing.document.mapping import Markup, Paragraph, Part, Style, TextMap, Written, shared_style
from framing.document.markdown_inline import inline_pieces, parser
from framing.document.markup import MarkupSource, blank_lines, trim, with_markup
from framing.document.model import BlockKind, Document

_FRONT_MATTER_ENDS = {"---": ("---", "..."), "+++": ("+++",)}
# Footnote definitions, formulas, and the directives of site generators.
_NOT_PROSE = re.compile(r"\[\^[^\]\s]+\]:|\$\$|:::|!!!|\{[{%:]")
_EMBEDDED_IMAGE = re.compile(r"data:image/[\w.+-]+;base64,[\w+/=]+")
_SPECIAL = re.compile(r"[\\`*_\[\]<>~#|]|&(?=#?\w+;)|^[-+=]|(?<=\d)[.)](?=\s|$)")
_CONTAINER = re.compile(
    r"<(/?)(div|aside|figure|\w{0,9}quote)\b(?:[^<>]{0,500}?\bclass=(\"[^\"<>]*|[^\s<>]*))?", re.IGNORECASE
)
# The quotations of site generators: `{{< quote >}}`, `{% blockquote %}` and `::: quote`, and their ends.
_DIRECTIVE = re.compile(
    r"\{[{%][<%]? ?(?P<end>/|end)?\w{0,9}quote\b|^:{3,9}(?:(?P<fence>[ \t]*$)|[ {.]{0,3}[\w-]{0,9}quote\b)"
)
_DEEPEST = 20
_EMPHASIS_TAGS = {"*": "em", "_": "em", "**": "strong", "__": "strong", "~~": "s"}


def read_markdown(source: str, encoding: Encoding) -> Document:
    check_length(len(_EMBEDDED_IMAGE.sub("", source)))
    check_not_binary(source)
    paragraphs: list[Paragraph] = []
    done, was_paragraph = 0, False
    for paragraph, start, end in _paragraphs(source):
        paragraph.gap = source[done:start]
        is_paragraph = paragraph.kind is None
        paragraph.follows = is_paragraph and was_paragraph and paragraph.gap.isspace()
        paragraphs.append(paragraph)
        done, was_paragraph = end, is_paragraph
    text_map = TextMap(paragraphs)
    line_end = re.search(r"\r\n|\r|\n", source)
    return text_map.document(_MarkdownSource(text_map, source[done:], encoding, line_end[0] if line_end else "\n"))


def _paragraphs(source: str) -> Iterator[tuple[Paragraph, int, int]]:
    lines = re.findall(r"[^\r\n]*(?:\r\n|\r|\n)|[^\r\n]+", source)
    lines_before = _front_matter_lines(lines)
    starts = [0, *accumulate(map(len, lines))][lines_before:]
    around: list[Token] = []
    # For each HTML element that is open around the Markdown, whether it is a quotation.
    quoting: list[bool] = []
    at_top = True
    quoted_lines = set(_lines_in_directives(lines[lines_before:]))
    for token in parser().parse(source[starts[0] :]):
        if token.nesting > 0:
            around.append(token)
        elif token.nesting < 0:
            around.pop()
        elif token.type == "html_block":
            _follow_html(token.content, quoting)
        elif token.type == "inline" and token.map and around[0].tag != "table" and not _NOT_PROSE.match(token.content):
            pieces, start, end = inline_pieces(token, source, *(starts[line] for line in token.map))
            is_quoted = any(quoting) or token.map[0] in quoted_lines
            paragraph = Paragraph(pieces, BlockKind.QUOTATION if is_quoted else _kind(around, token, at_top))
            if paragraph.text.strip():
                trim(paragraph)
                if paragraph.kind is BlockKind.HEADLINE and around[-1].map:
                    # Its closing marks or underline, so that nothing comes between.
                    closing = source[end : starts[around[-1].map[1]]].rstrip("\r\n")
                    paragraph.close, end = paragraph.close + closing, end + len(closing)
                at_top = False
                yield paragraph, start, end


def _lines_in_directives(lines: Sequence[str]) -> Iterator[int]:
    """A directive that is never closed holds nothing."""
    opened = None
    for number, line in enumerate(lines):
        for directive in _DIRECTIVE.finditer(line.rstrip()):
            if not directive["end"] and directive["fence"] is None:
                opened = number
            elif opened is not None:
                yield from range(opened, number + 1)
                opened = None


def _follow_html(block: str, quoting: list[bool]) -> None:
    for closes, tag, attributes in _CONTAINER.findall(block):
        if closes or len(quoting) > _DEEPEST:
            del quoting[-1:]
        if not closes:
            named = re.findall("[a-z]+", f"{tag} {attributes}".lower())
            quoting.append(not words("quotations").isdisjoint(named))


def _front_matter_lines(lines: Sequence[str]) -> int:
    ends = _FRONT_MATTER_ENDS.get(lines[0].rstrip()) if len(lines) > 2 else None
    if not ends:
        return 0
    last = next((number for number in range(1, len(lines)) if lines[number].rstrip() in ends), 0)
    # Two rules with prose between them are not front matter.
    return last + 1 if any(re.match(r"[\w\"'-]+ ?[:=]", line) for line in lines[1:last]) else 0


def _kind(around: Sequence[Token], inline: Token, at_top: bool) -> BlockKind | None:
    tags = [token.tag for token in around]
    if "blockquote" in tags:
        return BlockKind.QUOTATION
    if around[-1].type == "heading_open":
        return BlockKind.HEADLINE if at_top else BlockKind.HEADING
    if "li" in tags:
        return BlockKind.LIST_ITEM
    return BlockKind.CAPTION if inline.content.startswith("![") and len(inline.content.splitlines()) <= 2 else None


@dataclass(frozen=True)
class _MarkdownSource(MarkupSource):
    line_end: str

    def spell(self, paragraph: Written) -> str:
        home = self.map.paragraphs[paragraph.home] if paragraph.is_heir else Paragraph()
        return home.open + self._spell(paragraph.parts, home) + home.close

    def between(self, paragraph: Written) -> str:
        return self.line_end * 2

    def mended(self, gap: str, before: Written, following: Written | None) -> str:
        """A heading needs no blank line under it, but a paragraph does."""
        runs_on = before.is_old_headline and blank_lines(gap).count(self.line_end) < 2 and (following or gap.strip())
        return self.line_end + gap if runs_on else gap

    def _spell(self, parts: Sequence[Part], home: Paragraph) -> str:
        if [(part.raw, part.style) for part in parts] == [(piece.raw, piece.style) for piece in home.pieces]:
            return with_markup(parts, _escape)
        parts = _spaces_outside_emphasis(parts)
        spelled = with_markup(parts, _escape)
        # Asterisks and list markers depend on their neighbours. Where the new ones change them, spell things out.
        escaped = [part._replace(copied=False) if _is_prose(part) else part for part in parts]
        # The text of a link may be the label of its reference, so its spelling stays.
        loose = {markup for part in parts for markup in takewhile(lambda markup: not markup.protects, part.style)}
        spelled_out = with_markup(escaped, _escape, lambda markup: _as_tags(markup) if markup in loose else markup)
        before = "# " if home.kind in (BlockKind.HEADLINE, BlockKind.HEADING) else home.open
        meant = parser().render(before + spelled_out)
        candidates = (spelled, with_markup(escaped, _escape))
        return next((text for text in candidates if parser().render(before + text) == meant), spelled_out)


def _escape(text: str) -> str:
    return _SPECIAL.sub(r"\\\g<0>", text)


def _is_prose(part: Part) -> bool:
    return part.text == part.raw and not any(markup.protects for markup in part.style)


def _as_tags(markup: Markup) -> Markup:
    tag = _EMPHASIS_TAGS.get(markup.open)
    return Markup(f"<{tag}>", f"</{tag}>") if tag else markup


def _spaces_outside_emphasis(parts: Sequence[Part]) -> list[Part]:
    """An emphasis cannot begin or end with a space."""
    cut: list[Part] = []
    for part in parts:
        if part.text == part.raw and part.text.strip() and part.style:
            word = part.text.strip()
            cut += [part._replace(text=text, raw=text) for text in part.text.partition(word) if text]
        else:
            cut.append(part)
    shown = [-1, *(index for index, part in enumerate(cut) if not part.text.isspace()), len(cut)]
    for before, after in pairwise(shown):
        kept = shared_style(cut[before].style, cut[after].style) if before >= 0 and after < len(cut) else ()
        for index in range(before + 1, after):
            cut[index] = cut[index]._replace(style=_without_loose_emphasis(cut[index].style, kept))
    return cut


def _without_loose_emphasis(style: Style, kept: Style) -> Style:
    return tuple(markup for markup in style if markup in kept or markup.open not in _EMPHASIS_TAGS)
