"""HTML: a fragment, a plain document or a saved news page."""

import html
import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import groupby
from typing import NamedTuple

from framing.document.checks import check_length, check_not_binary
from framing.document.conventions import words
from framing.document.encoding import Encoding
from framing.document.html_article import Page
from framing.document.html_inline import RunReader
from framing.document.html_limits import check_page_size
from framing.document.html_names import NOTICE_CLASS, is_named, is_quotation
from framing.document.html_tree import HEADINGS, Node, parse
from framing.document.mapping import DropCap, Paragraph, Part, TextMap, Written
from framing.document.markup import MarkupSource, trim, with_markup
from framing.document.model import BlockKind, Document, Segment
from framing.document.wrapping import join_broken_lines
from framing.errors import FramingError

_NOTICE = f'<p class="{NOTICE_CLASS}" role="note"><strong>{{}}</strong></p>'
_OLD_HEADLINE = ('<p class="subheadline">', "</p>")
_LINE_BREAK = "<br/>"
_LOOKS = ("class", "style", "dir", "lang")
_END_TAGS = re.compile(r"(?:\s|</[^<>]*>|<!--[^<>]*>)*")
_PICTURE = re.compile(r"<(?:img|svg)\b|aria-hidden", re.IGNORECASE)
_KINDS = {
    "figcaption": BlockKind.CAPTION,
    "caption": BlockKind.CAPTION,
    "address": BlockKind.BYLINE,
    "th": BlockKind.VERBATIM,
    **dict.fromkeys(("li", "dt", "dd"), BlockKind.LIST_ITEM),
    **dict.fromkeys(HEADINGS, BlockKind.HEADING),
}
_NAMED_KINDS = {"bylines": BlockKind.BYLINE, "date_lines": BlockKind.DATELINE, "captions": BlockKind.CAPTION}
_LONGEST_NAMED = 400


class _Run(NamedTuple):
    """Inline nodes that lie side by side in a block."""

    block: Node
    nodes: list[Node]


def read_html(source: str, encoding: Encoding) -> Document:
    check_not_binary(source)
    check_page_size(source)
    root = parse(source)
    page = Page(root, source)
    paragraphs: list[Paragraph] = []
    done = length = notice_at = 0
    last_tag = ""
    for run in _article_runs(root, page):
        paragraph = _paragraph(run, page, source)
        if not paragraph:
            continue
        length += len(paragraph.text)
        check_length(length)
        wrapper = _wrapper(run, paragraph, page, source)
        inner_start, inner_end = run.nodes[0].start, run.nodes[-1].end
        start, end = (wrapper.start, wrapper.end) if wrapper else (inner_start, inner_end)
        paragraph.gap = source[done:start]
        if wrapper:
            paragraph.tags = source[start:inner_start], source[inner_end:end]
            paragraph.twin = _twin(run.block, wrapper)
        elif page.headline and page.headline.contains(run.block) and _ends(run, page.headline, source):
            # The headline's end tags go with it, so that a block can be put under it.
            paragraph.close, end = paragraph.close + source[end : page.headline.end], page.headline.end
        tag = wrapper.tag if wrapper else ""
        paragraph.follows = bool(tag) and tag == last_tag and not paragraph.gap.strip()
        if not paragraphs:
            notice_at = min(start, _top(run))
        paragraphs.append(paragraph)
        done, last_tag = end, tag
    if not paragraphs:
        raise FramingError("the HTML holds no article text; if scripts build the page, save its text instead")
    text_map = TextMap(paragraphs)
    return text_map.document(_HtmlSource(text_map, source[done:], encoding, notice_at, source.isascii()))


def _article_runs(root: Node, page: Page) -> Iterator[_Run]:
    """The runs of the body, and those from the headline down to it."""
    start = page.headline.start if page.headline else page.body.start
    stack: list[Node | _Run] = [root]
    while stack:
        item = stack.pop()
        if isinstance(item, _Run):
            if start <= item.nodes[0].start < page.body.end:
                yield item
        elif not page.leaves_alone(item):
            inside: list[Node | _Run] = []
            for is_block, group in groupby(item.children, lambda child: child.is_block):
                nodes = list(group)
                inside += nodes if is_block else [_Run(item, nodes)]
            stack += reversed(inside)


def _paragraph(run: _Run, page: Page, source: str) -> Paragraph | None:
    is_headline = bool(page.headline and page.headline.contains(run.block))
    reader = RunReader(run.nodes, page, source)
    paragraph = Paragraph(join_broken_lines(reader.pieces), drop_cap=reader.drop_cap)
    if not paragraph.text.strip():
        return None
    paragraph.kind = BlockKind.HEADLINE if is_headline else None
    trim(paragraph)
    paragraph.kind = paragraph.kind or _kind(run, paragraph, page)
    return paragraph


def _kind(run: _Run, paragraph: Paragraph, page: Page) -> BlockKind | None:
    around = [node for node in (run.block, *run.block.ancestors()) if not node.contains(page.body) or node is run.block]
    tags = [node.tag for node in around]
    if any(is_quotation(node) for node in around if node.tag == "blockquote" or node is not page.body):
        return BlockKind.QUOTATION
    linked = sum(len(piece.text) for piece in paragraph.pieces if any(markup.protects for markup in piece.style))
    if "a" in tags or (linked > 0.7 * len(paragraph.text) and not paragraph.text.endswith(".")):
        return BlockKind.VERBATIM
    # Its first letter is a picture that does not say which.
    if paragraph.text[0].islower() and _PICTURE.search(paragraph.open + paragraph.pieces[0].raw):
        return BlockKind.NOTE
    if len(paragraph.text) < _LONGEST_NAMED:
        for name, kind in _NAMED_KINDS.items():
            if any(is_named(node, name) for node in around[:2] if not node.contains(page.body)):
                return kind
    if run.block.tag == "td" and run.block is not page.body and not paragraph.text.endswith("."):
        return BlockKind.VERBATIM
    # A post is prose, though a live blog may keep its posts in a list.
    return next((_KINDS.get(tag) for tag in tags if tag in _KINDS or tag == "article"), None)


def _wrapper(run: _Run, paragraph: Paragraph, page: Page, source: str) -> Node | None:
    """The outermost element that holds the run and nothing else."""
    if len(run.nodes) < len(run.block.children) or run.block.tag not in ("p", "div") or run.block is page.body:
        return None
    if paragraph.kind is BlockKind.HEADLINE or (run.block.tag == "div" and "\n" in paragraph.text):
        return None
    node = run.block
    while (parent := node.parent) and parent.tag == "div" and parent is not page.body and len(parent.children) <= 3:
        if (source[parent.inner_start : node.start] + source[node.end : parent.inner_end]).strip():
            break
        node = parent
    return node


def _twin(block: Node, wrapper: Node) -> tuple[str, str]:
    """The tags of a new paragraph that looks like this one."""
    opening = closing = ""
    for node in (block, *block.ancestors()):
        looks = "".join(f' {key}="{html.escape(node.attributes[key])}"' for key in _LOOKS if key in node.attributes)
        opening, closing = f"<{node.tag}{looks}>{opening}", f"{closing}</{node.tag}>"
        if node is wrapper:
            break
    return opening, closing


def _ends(run: _Run, element: Node, source: str) -> bool:
    return bool(_END_TAGS.fullmatch(source, run.nodes[-1].end, element.end))


def _top(run: _Run) -> int:
    """Where the notice goes: above the first run, outside any heading, list or quotation."""
    start = run.nodes[0].start
    for node in (run.block, *run.block.ancestors()):
        if node.parent is None or node.tag in words("html_containers") or node.tag == "header":
            return start
        start = node.start
    return start


def _with_drop_cap(parts: Sequence[Part], drop_cap: DropCap) -> Sequence[Part]:
    """Draw the first letter as the paragraph's was. A picture of another letter cannot serve, and is left out."""
    index, first = next((index, part) for index, part in enumerate(parts) if part.text)
    if first.text == drop_cap.text or (first.text.startswith(drop_cap.text) and first.text == first.raw):
        length, raw = len(drop_cap.text), drop_cap.raw
    elif drop_cap.around and first.text[0].isascii() and first.text[0].isalpha() and first.text == first.raw:
        length, raw = 1, first.text[0].join(drop_cap.around)
    else:
        return parts
    drawn = first._replace(text=first.text[:length], raw=raw, copied=True)
    rest = first._replace(text=first.text[length:], raw=first.text[length:])
    return [*parts[:index], drawn, rest, *parts[index + 1 :]]


@dataclass(frozen=True)
class _HtmlSource(MarkupSource):
    notice_at: int
    # A page of ASCII alone may declare any encoding.
    is_ascii: bool

    def as_text(self, segments: Sequence[Segment], notice: str | None = None) -> str:
        page = super().as_text(segments)
        if not notice:
            return page
        line = _NOTICE.format(self._escape(notice))
        opening, _, closing = _NOTICE.partition("{}")
        start = page.rfind(opening, 0, self.notice_at)
        end = page.find(closing, start, self.notice_at)
        if start >= 0 and end >= 0:
            return page[:start] + line + page[end + len(closing) :]
        return page[: self.notice_at] + line + page[self.notice_at :]

    def spell(self, paragraph: Written) -> str:
        home, place = self.map.paragraphs[paragraph.home], self.map.paragraphs[paragraph.slot]
        parts = (
            _with_drop_cap(paragraph.parts, home.drop_cap) if home.drop_cap and paragraph.is_heir else paragraph.parts
        )
        text = with_markup(parts, self._escape)
        if paragraph.is_old_headline:
            opening, closing = _OLD_HEADLINE
        elif not (place.tags and home.tags):
            opening, closing = place.twin
        elif paragraph.is_heir:
            # An end tag that could be left out at home may be needed here.
            opening, closing = home.tags[0], home.twin[1] if paragraph.is_added else home.tags[1]
        else:
            opening, closing = home.twin
        return opening + (home.open + text + home.close if paragraph.is_heir else text) + closing

    def between(self, paragraph: Written) -> str:
        place = self.map.paragraphs[paragraph.slot]
        if not (place.tags or paragraph.is_old_headline):
            return _LINE_BREAK * paragraph.after.count("\n")
        return place.gap[len(place.gap.rstrip()) :]

    def mended(self, gap: str, before: Written, following: Written | None) -> str:
        """Bare text is parted from what is above it only by the block between, which may have left."""
        is_bare = following and following.slot > before.slot + 1 and not self.map.paragraphs[following.slot].tags
        return _LINE_BREAK * 2 + gap if is_bare and not gap.strip() else gap

    def _escape(self, text: str) -> str:
        escaped = html.escape(text, quote=False)
        return escaped.encode("ascii", "xmlcharrefreplace").decode() if self.is_ascii else escaped
