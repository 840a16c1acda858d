"""Word documents. Text is read as if pending tracked changes were accepted."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from framing.document.blocks import has_stop
from framing.document.checks import check_length
from framing.document.conventions import pattern, words
from framing.document.docx_changes import WordParagraph, track_changes
from framing.document.docx_marks import Marker
from framing.document.docx_package import Element, Package, W, block_beside, is_paragraph
from framing.document.docx_styles import WordStyles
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
    _, text_map = _scan(package.body(), WordStyles(package))
    return text_map.document(_DocxSource(package))


@dataclass(frozen=True)
class _DocxSource:
    package: Package

    def as_text(self, segments: Sequence[Segment], notice: str | None = None) -> str:
        return "".join(segment.text for segment in segments)

    def as_bytes(self, segments: Sequence[Segment], notice: str | None = None) -> bytes:
        # The tree is changed in place, so each rewrite starts from a fresh one.
        body = self.package.body()
        styles = WordStyles(self.package)
        places, text_map = _scan(body, styles)
        marker = Marker(self.package, body)
        if self.as_text(segments) != text_map.text:
            track_changes(marker, places, text_map, text_map.arrange(segments), styles.subtitle)
        if notice and all("".join(element.itertext()) != notice for element in body.iterchildren(W + "p")):
            marker.add_notice(notice)
        return marker.saved()


def _scan(body: Element, styles: WordStyles) -> tuple[list[WordParagraph], TextMap]:
    places: list[WordParagraph] = []
    paragraphs: list[Paragraph] = []
    length, movable_in = 0, None
    for place in _with_drop_caps(body):
        inline = _Inline(place, styles)
        paragraph = Paragraph(join_broken_lines(inline.pieces))
        text = paragraph.text
        is_fixed = any(map(_is_fixed, place.elements))
        if not text.strip() or pattern("notice").match(text):
            movable_in = None if is_fixed else movable_in
            continue
        length += len(text)
        check_length(length)
        paragraph.kind = _kind(place.last, text, styles) if inline.is_whole else BlockKind.VERBATIM
        if paragraph.kind is BlockKind.HEADING and not paragraphs:
            paragraph.kind = BlockKind.HEADLINE
        parent = place.last.getparent()
        paragraph.follows = not is_fixed and movable_in is parent and _is_next(places[-1].last, place.last)
        movable_in = None if is_fixed else parent
        places.append(place)
        paragraphs.append(paragraph)
    return places, TextMap(paragraphs)


def _with_drop_caps(body: Element) -> Iterator[WordParagraph]:
    """Word keeps a drop cap in a paragraph of its own, before the one that it opens."""
    drop_cap = None
    for elements in _merged(body):
        frame = elements[-1].find(f"{W}pPr/{W}framePr")
        is_drop_cap = frame is not None and frame.get(W + "dropCap") in ("drop", "margin")
        if is_drop_cap and drop_cap is None and is_paragraph(block_beside(elements[-1])):
            drop_cap = elements[-1]
        else:
            yield WordParagraph(elements, drop_cap)
            drop_cap = None


def _merged(container: Element) -> Iterator[list[Element]]:
    """The elements of each paragraph: one whose mark is pending deletion runs on into the next."""
    elements = []
    for child in container:
        if child.tag in _HOLD_PARAGRAPHS:
            yield from _merged(child)
        elif child.tag == W + "p":
            elements.append(child)
            is_deleted = any(child.find(f"{W}pPr/{W}rPr/{W}{tag}") is not None for tag in ("del", "moveFrom"))
            if not (is_deleted and is_paragraph(block_beside(child))):
                yield elements
                elements = []


def _is_fixed(element: Element) -> bool:
    has_figure = next(element.iter(*_FIGURES), None) is not None
    return has_figure or any(line_break.get(W + "type") == "page" for line_break in element.iter(W + "br"))


def _is_next(before: Element, element: Element) -> bool:
    """Whether no table or other container lies between two paragraphs."""
    return next(e for e in before.itersiblings() if e is element or e.tag in _HOLD_PARAGRAPHS) is element


def _kind(element: Element, text: str, styles: WordStyles) -> BlockKind | None:
    named = styles.words_of(element)
    for name, kind in _STYLE_KINDS.items():
        if named & words(name):
            return kind
    if element.find(f"{W}pPr/{W}numPr") is not None:
        return BlockKind.LIST_ITEM
    return BlockKind.VERBATIM if element.getparent().tag == W + "tc" and not has_stop(text) else None


class _Inline:
    """The pieces of one paragraph. It is not whole if it holds a formula, or one end of a longer field."""

    def __init__(self, place: WordParagraph, styles: WordStyles) -> None:
        self.pieces: list[Piece] = []
        self.is_whole = True
        self._styles = styles
        self._fields: list[Markup] = []
        for self._paragraph in place.elements:
            self._add_children(self._paragraph, ())
        self.is_whole = self.is_whole and not self._fields
        first = next((piece.origin for piece in self.pieces if piece.text and piece.origin.tag == W + "t"), None)
        if place.initial and first is not None:
            # It has no spelling in this paragraph, and is formatted like the rest of its word wherever it moves.
            self.pieces.insert(0, Piece(place.initial, "", (), first))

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
        if ornaments and self._styles.words_of(run) & words("code_styles"):
            style = (*style, Markup(protects=True))
        is_hidden = self._styles.hides(run, self._paragraph)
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
