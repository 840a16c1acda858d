"""An HTML tree whose nodes know their place in the source."""

import html
import re
from collections.abc import Callable, Iterator
from dataclasses import dataclass, field
from html.parser import HTMLParser

from framing.document.conventions import words
from framing.errors import FramingError

MAX_DEPTH = 200

TEXT, OTHER = "#text", "#other"
HEADINGS = ("h1", "h2", "h3", "h4", "h5", "h6")

# An opening tag ends these open elements, whose end tags may be left out.
_CELLS = {"td", "th"}
_ENDED_BY = {
    "li": {"li"},
    "dt": {"dt", "dd"},
    "dd": {"dt", "dd"},
    "td": _CELLS,
    "th": _CELLS,
    "tr": {"tr"},
    "tbody": {"thead", "tbody"},
    "option": {"option"},
    "a": {"a"},
}
_COMMENT = re.compile(r"<!--(?:-?>|.*?--!?>)", re.DOTALL)
_CODE = ("script", "style")
_SCOPES = {"ul", "ol", "dl", "menu", "table", "select"}


@dataclass(eq=False, slots=True)
class Node:
    """An element, text, or something else such as a comment. Its content lies from `inner_start` to `inner_end`."""

    tag: str
    start: int
    inner_start: int = 0
    inner_end: int = 0
    end: int = 0
    attributes: dict[str, str] = field(default_factory=dict)
    parent: "Node | None" = None
    children: list["Node"] = field(default_factory=list)
    holds_block: bool = False
    is_self_closed: bool = False

    @property
    def is_block(self) -> bool:
        return self.holds_block or self.tag in words("html_blocks")

    def contains(self, other: "Node") -> bool:
        return self.start <= other.start and other.end <= self.end

    def ancestors(self) -> Iterator["Node"]:
        node = self.parent
        while node:
            yield node
            node = node.parent


def descendants(top: Node, passes_over: Callable[[Node], bool] = lambda node: False) -> Iterator[Node]:
    """The node and all within it, in the order of the source."""
    stack = [top]
    while stack:
        node = stack.pop()
        yield node
        stack += (child for child in reversed(node.children) if not passes_over(child))


def text_of(node: Node, source: str) -> str:
    inside = descendants(node, lambda inner: inner.tag in words("html_not_text")) if node.tag not in _CODE else ()
    return html.unescape("".join(source[inner.start : inner.end] for inner in inside if inner.tag == TEXT))


def parse(source: str) -> Node:
    tokens = _Tokens()
    try:
        # Without `close`, a tag that never ends is left as it is; `close` would scan it once for every "<".
        tokens.feed(source)
    except ValueError:
        line = source.count("\n", 0, tokens.position) + 1
        raise FramingError(f"the HTML has a broken character reference on line {line}; remove it") from None
    if tokens.rawdata:
        tokens.note(OTHER if "<" in tokens.rawdata else TEXT)
    root = Node("#root", 0, holds_block=True)
    stack = [root]
    ends = [*(node.start for node, _ in tokens.found[1:]), len(source)]
    for (node, closes), end in zip(tokens.found, ends, strict=False):
        node.inner_start = node.inner_end = node.end = end
        if closes:
            _close(stack, node)
        else:
            _open(stack, node, node.is_self_closed)
    _pop_to(stack, 0, len(source), len(source))
    return root


class _Tokens(HTMLParser):
    def __init__(self) -> None:
        super().__init__()
        self.position = 0
        self.found: list[tuple[Node, bool]] = []

    def updatepos(self, i: int, j: int) -> int:
        """The parser calls this after each token. The source is fed in one piece, so `j` is an offset into it."""
        self.position = j
        return j

    def note(self, tag: str, closes: bool = False) -> Node:
        node = Node(tag, self.position)
        self.found.append((node, closes))
        return node

    def handle_starttag(self, tag: str, attrs: list[tuple[str, str | None]]) -> None:
        self.note(tag).attributes = {name: value or "" for name, value in attrs}

    def handle_startendtag(self, tag: str, attrs: list[tuple[str, str | None]]) -> None:
        self.handle_starttag(tag, attrs)
        # Browsers ignore the slash. It is honored for the sake of XHTML, but a link's words follow its tag.
        self.found[-1][0].is_self_closed = tag != "a" or "href" not in dict(attrs)

    def handle_endtag(self, tag: str) -> None:
        # Browsers take `</br>` for a line break.
        self.note(tag, closes=tag != "br")

    def handle_data(self, data: str) -> None:
        if not self.found or self.found[-1][0].tag != TEXT:
            self.note(TEXT)

    def handle_comment(self, data: str) -> None:
        self.note(OTHER)

    handle_decl = handle_pi = unknown_decl = handle_comment  # type: ignore[assignment]

    def parse_comment(self, i: int, report: int = 1) -> int:
        """As browsers do: `<!-->` is a whole comment, where older Pythons read on to the next `-->`."""
        comment = _COMMENT.match(self.rawdata, i)
        if comment:
            self.note(OTHER)
        return comment.end() if comment else -1

    def parse_marked_section(self, i: int, report: int = 1) -> int:
        """Browsers read `<![...>` as a comment, where older Pythons raise."""
        return self.parse_bogus_comment(i)  # type: ignore[attr-defined, no-any-return, unused-ignore]


def _open(stack: list[Node], node: Node, self_closing: bool) -> None:
    if (depth := _implied_end(stack, node.tag)) is not None:
        _pop_to(stack, depth, node.start, node.start)
    node.parent = stack[-1]
    stack[-1].children.append(node)
    for ancestor in reversed(stack) if node.is_block else ():
        if ancestor.holds_block:
            break
        ancestor.holds_block = True
    if not (node.tag in (TEXT, OTHER) or node.tag in words("html_void") or self_closing):
        stack.append(node)
    if len(stack) > MAX_DEPTH + 1:
        raise FramingError(f"the HTML is nested past the limit of {MAX_DEPTH} levels; save the article's text alone")


def _implied_end(stack: list[Node], tag: str) -> int | None:
    """The depth of the open element that `tag` ends."""
    if stack[-1].tag == "head" and tag not in (TEXT, OTHER) and tag not in words("html_head"):
        return len(stack) - 1
    is_block = tag in words("html_blocks")
    if not is_block and tag not in _ENDED_BY:
        return None
    found = None
    for depth in range(len(stack) - 1, 0, -1):
        name = stack[depth].tag
        if name in _ENDED_BY.get(tag, ()):
            return depth
        if name == "p" and is_block and found is None:
            found = depth
        elif name in _SCOPES or (name in words("html_blocks") and (tag == "a" or tag not in _ENDED_BY)):
            break
    return found


def _close(stack: list[Node], tag: Node) -> None:
    for depth in range(len(stack) - 1, 0, -1):
        if stack[depth].tag == tag.tag or (stack[depth].tag in HEADINGS and tag.tag in HEADINGS):
            _pop_to(stack, depth, tag.start, tag.end)
            return
        if stack[depth].tag in words("html_blocks") and tag.tag in words("html_formatting"):
            break
    # Browsers make an empty paragraph of a stray `</p>`, and that parts the text around it.
    tag.tag = "p" if tag.tag == "p" else OTHER
    _open(stack, tag, True)


def _pop_to(stack: list[Node], depth: int, inner_end: int, end: int) -> None:
    while len(stack) > depth:
        node = stack.pop()
        node.inner_end = inner_end
        node.end = end if len(stack) == depth else inner_end
