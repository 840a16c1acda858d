"""The text and inline elements of one block of a page, as Pieces."""

import html
import re
from collections.abc import Sequence

from framing.document.characters import clean
from framing.document.checks import check_length
from framing.document.conventions import words
from framing.document.html_article import Page
from framing.document.html_names import is_muted, is_named, is_quotation
from framing.document.html_tree import OTHER, TEXT, Node, descendants, text_of
from framing.document.mapping import DropCap, Markup, Piece, Style, pieces_of

_WHITE_SPACE = " \t\r\n\f"
# White space that a browser shows as one space, and character references, even those escaped twice.
_SPELLED = re.compile(r"([ \t\r\n\f]{2,}|[\t\r\n\f]|^ | $|&(?:amp;){1,2}#?\w{1,32};|&#?\w{1,32};?)")
_INITIAL = re.compile(r"[\"“‘']?[A-Z]")


class RunReader:
    def __init__(self, nodes: Sequence[Node], page: Page, source: str) -> None:
        self._page, self._source = page, source
        self._found: list[Piece] = []
        self._has_text = False
        self._length = 0
        self.drop_cap: DropCap | None = None
        self._add_all(nodes, ())

    @property
    def pieces(self) -> list[Piece]:
        """White space that follows white space is not shown, even across tags."""
        shown, after_space = [], False
        for piece in self._found:
            is_space = bool(piece.raw) and not piece.raw.strip(_WHITE_SPACE)
            shown.append(piece._replace(text="") if is_space and after_space else piece)
            after_space = piece.text[-1].isspace() if piece.text else after_space
        return shown

    def _add_all(self, nodes: Sequence[Node], style: Style) -> None:
        skipped = 0
        for index, node in enumerate(nodes):
            if not self._has_text and node.tag != TEXT:
                skipped = self._add_drop_cap(nodes[index : index + 2], style)
            if skipped:
                skipped -= 1
            else:
                self._add(node, style)

    def _add_drop_cap(self, nodes: Sequence[Node], style: Style) -> int:
        """How many of the nodes draw a large first letter. It is read as plain text, and drawn again on writing."""
        first = nodes[0]
        if first.tag == "img":
            count, text = 1, first.attributes.get("alt", "")
        else:
            # Screen readers are given a second copy of the letter, or of its whole word.
            copies = [text_of(node, self._source) for node in nodes]
            is_doubled = len(nodes) == 2 and nodes[1].tag != TEXT and copies[0] == copies[1]
            count, text = 2 if is_doubled and any(map(is_muted, nodes)) else 1, copies[0]
        is_part_of_word = len(nodes) == 2 and self._source[first.end : first.end + 1].islower()
        is_drawn = count == 2 or first.tag == "img" or is_named(first, "drop_caps") or is_part_of_word
        if not is_drawn or not (_INITIAL.fullmatch(text) or (count == 2 and text.isalpha())):
            return 0
        start, end = first.start, nodes[count - 1].end
        letters = [inner for node in nodes[:count] for inner in descendants(node) if inner.tag == TEXT]
        edges = [start, *(offset for letter in letters for offset in (letter.start, letter.end)), end]
        is_letter = len(text) == 1 and len(letters) == count
        around = tuple(self._source[a:b] for a, b in zip(edges[::2], edges[1::2], strict=True)) if is_letter else ()
        self.drop_cap = DropCap(text, self._source[start:end], around)
        self._found.append(Piece(text, text.encode("ascii", "xmlcharrefreplace").decode(), style))
        self._has_text = True
        return count

    def _add(self, node: Node, style: Style) -> None:
        source, page = self._source, self._page
        if node.tag == TEXT:
            self._add_text(source[node.start : node.end], style)
        elif node.tag == "br":
            self._found.append(Piece("\n", source[node.start : node.end], style))
        elif node.tag == OTHER or not node.children or page.leaves_alone(node) or self._is_footnote(node):
            self._found.append(Piece("", source[node.start : node.end], style))
        else:
            opening, closing = source[node.start : node.inner_start], source[node.inner_end : node.end]
            # A headline is often a link to its own page.
            is_own_link = node.tag == "a" and bool(page.headline and page.headline.contains(node))
            protects = (node.tag in words("html_protected") and not is_own_link) or is_quotation(node)
            if closing:
                style = (*style, Markup(opening, closing, protects))
            else:
                self._found.append(Piece("", opening, style))
            self._add_all(node.children, style)

    def _add_text(self, text: str, style: Style) -> None:
        self._has_text = self._has_text or not text.isspace()
        for index, raw in enumerate(_SPELLED.split(text)):
            if index % 2 and raw != html.unescape(raw):
                self._found.append(Piece(clean(html.unescape(raw)).replace("\n", " "), raw, style))
            elif raw and not raw.strip(_WHITE_SPACE):
                self._found.append(Piece(" ", raw, style))
            else:
                self._length += len(raw)
                check_length(self._length)
                self._found += pieces_of(raw, style)

    def _is_footnote(self, node: Node) -> bool:
        if node.tag != "sup":
            return False
        after_mark = bool(self._found) and self._found[-1].text.endswith(tuple('.,;:!?"”'))
        return after_mark or any(child.tag == "a" or self._source[child.start] == "[" for child in node.children)
