"""Word documents. Text is read as if pending tracked changes were accepted."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from framing.document.blocks import has_stop
from framing.document.checks import check_length
from framing.document.conventions import pattern, words
from framing.document.docx_changes import track_changes
from framing.document.docx_marks import Marker
from framing.document.docx_package import Element, Package, W
from framing.document.mapping import Markup, Paragraph, Piece, Style, TextMap, pieces_of
from framing.document.model import BlockKind, Document, Segment
from framing.document.wrapping import join_broken_lines

_CHARACTERS = {W + "tab": "\t", W + "ptab": "\t", W + "br": "\n", W + "cr": "\n", W + "noBreakHyphen": "-"}
# A comment stays where its range is.
_LEFT_IN_PLACE = {W + "rPr", W + "commentReference", W + "lastRenderedPageBreak"}
_HOLD_PARAGRAPHS = {W + tag for tag in ("tbl", "tr", "tc", "sdt", "sdtContent", "customXml")}
_HOLD_RUNS = {W + tag for tag in ("ins", "moveTo", "smartTag", "sdt", "sdtContent", "customXml", "dir", "bdo")}
_PROTECT_RUNS = {W + "hyperlink", W + "fldSimple"}
_FIGURES = (W + "drawing", W + "pict", W + "object", W + "sectPr")
_STYLE_KINDS = {
    "code_styles": BlockKind.VERBATIM,
    "quotation_styles": BlockKind.QUOTATION,
    "heading_styles": BlockKind.HEADING,
    "list_styles": BlockKind.LIST_ITEM,
    "bylines": BlockKind.BYLINE,
    "date_lines": BlockKind.DATELINE,
    "captions": BlockKind.CAPTION,
}


def read_docx(data: bytes) -> Document:
    package = Package(data)
    _, text_map = _scan(package, package.body())
    return text_map.document(_DocxSource(package))


@dataclass(frozen=True)
class _DocxSource:
    package: Package

    def as_text(self, segments: Sequence[Segment], notice: str | None = None) -> str:
        return "".join(segment.text for segment in segments)

    def as_bytes(self, segments: Sequence[Segment], notice: str | None = None) -> bytes:
        # The tree is changed in place, so each rewrite starts from a fresh one.
        body = self.package.body()
        elements, text_map = _scan(self.package, body)
        marker = Marker(self.package, body)
        if self.as_text(segments) != text_map.text:
            track_changes(marker, elements, text_map, text_map.arrange(segments))
        if notice and all("".join(element.itertext()) != notice for element in body.iterchildren(W + "p")):
            marker.add_notice(notice)
        return marker.saved()


def _scan(package: Package, body: Element) -> tuple[list[Element], TextMap]:
    styles = _style_words(package)
    elements: list[Element] = []
    paragraphs: list[Paragraph] = []
    length, movable_in = 0, None
    for element in _paragraph_elements(body):
        inline = _Inline(element, styles)
        paragraph = Paragraph(join_broken_lines(inline.pieces))
        is_fixed = next(element.iter(*_FIGURES), None) is not None or any(
            line_break.get(W + "type") == "page" for line_break in element.iter(W + "br")
        )
        if not paragraph.text.strip() or pattern("notice").match(paragraph.text):
            movable_in = None if is_fixed else movable_in
            continue
        length += len(paragraph.text)
        check_length(length)
        paragraph.kind = _kind(element, paragraph.text, styles) if inline.is_whole else BlockKind.VERBATIM
        if paragraph.kind is BlockKind.HEADING and not paragraphs:
            paragraph.kind = BlockKind.HEADLINE
        paragraph.follows = not is_fixed and movable_in is element.getparent() and _is_next(elements[-1], element)
        movable_in = None if is_fixed else element.getparent()
        elements.append(element)
        paragraphs.append(paragraph)
    return elements, TextMap(paragraphs)


def _paragraph_elements(container: Element) -> Iterator[Element]:
    for child in container:
        if child.tag == W + "p":
            yield child
        elif child.tag in _HOLD_PARAGRAPHS:
            yield from _paragraph_elements(child)


def _is_next(before: Element, element: Element) -> bool:
    """Whether no table or other container lies between two paragraphs."""
    return next(e for e in before.itersiblings() if e is element or e.tag in _HOLD_PARAGRAPHS) is element


def _style_words(package: Package) -> dict[str, set[str]]:
    """The words of each style's name. Built-in names are English in every language of Word; ids are not."""
    part = package.related(package.main, "styles")
    names = package.xml(part).iterfind(f"{W}style/{W}name") if part else ()
    return {n.getparent().get(W + "styleId"): set(re.findall("[a-z]+", n.get(W + "val", "").lower())) for n in names}


def _style_of(element: Element, path: str, styles: dict[str, set[str]]) -> set[str]:
    style = element.find(path)
    return set() if style is None else styles.get(style.get(W + "val"), set())


def _kind(element: Element, text: str, styles: dict[str, set[str]]) -> BlockKind | None:
    named = _style_of(element, f"{W}pPr/{W}pStyle", styles)
    for name, kind in _STYLE_KINDS.items():
        if named & words(name):
            return kind
    if element.find(f"{W}pPr/{W}numPr") is not None:
        return BlockKind.LIST_ITEM
    return BlockKind.VERBATIM if element.getparent().tag == W + "tc" and not has_stop(text) else None


class _Inline:
    """The pieces of one paragraph. It is not whole if it holds a formula, or one end of a longer field."""

    def __init__(self, paragraph: Element, styles: dict[str, set[str]]) -> None:
        self.pieces: list[Piece] = []
        self.is_whole = True
        self._styles = styles
        self._fields: list[Markup] = []
        self._add_children(paragraph, ())
        self.is_whole = self.is_whole and not self._fields

    def _add_children(self, container: Element, style: Style) -> None:
        for child in container:
            if child.tag == W + "r":
                self._add_run(child, style)
            elif child.tag in _PROTECT_RUNS:
                self._add_children(child, (*style, Markup(protects=True)))
            elif child.tag in _HOLD_RUNS:
                self._add_children(child, style)
            elif str(child.tag).endswith(("}oMath", "}oMathPara")):
                self.is_whole = False

    def _add_run(self, run: Element, style: Style) -> None:
        properties = run.find(W + "rPr")
        ornaments = 0 if properties is None else len(properties)
        if ornaments and _style_of(properties, W + "rStyle", self._styles) & words("code_styles"):
            style = (*style, Markup(protects=True))
        hidden = properties.find(W + "vanish") if ornaments else None
        is_hidden = hidden is not None and hidden.get(W + "val") not in ("0", "false")
        for child in run:
            if child.tag in _LEFT_IN_PLACE or not isinstance(child.tag, str):
                continue
            field_edge = child.get(W + "fldCharType")
            if field_edge == "begin":
                self._fields.append(Markup(protects=True))
            inside = (*style, *self._fields[:1])
            if child.tag == W + "t" and not is_hidden:
                self.pieces += (p._replace(ornaments=ornaments) for p in pieces_of(child.text or "", inside, child))
            else:
                text = "" if is_hidden else _CHARACTERS.get(child.tag, "")
                self.pieces.append(Piece(text, child.text or "" if child.tag == W + "t" else "", inside, child))
            if field_edge == "end":
                self.is_whole = self.is_whole and bool(self._fields)
                del self._fields[-1:]
