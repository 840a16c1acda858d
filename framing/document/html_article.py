"""Finding the article among a saved page's menus, teasers and comments."""

import re
from collections.abc import Iterator

from framing.document.conventions import words
from framing.document.html_tree import TEXT, Node

NOTICE_CLASS = "framing-notice"


def _names(node: Node) -> list[set[str]]:
    """The words of each class, id and role. Names such as `has-sidebar` describe the page, not the element."""
    names = " ".join(node.attributes.get(key, "") for key in ("class", "id", "role", "itemprop", "rel")).split()
    split = [set(re.findall(r"[a-z]+", re.sub(r"(?<=[a-z])(?=[A-Z])", "-", name).lower())) for name in names]
    return [name for name in split if not name & words("page_modifiers")]


def name_words(node: Node) -> set[str]:
    return {word for name in _names(node) for word in name}


class Page:
    """`body` holds the article's text; `headline` may lie before it."""

    def __init__(self, root: Node, source: str) -> None:
        self._source = source
        self._furniture: set[Node] = set()
        self._prose: dict[Node, int] = {}
        self._spared = {above for node in _landmarks(root) for above in (node, *node.ancestors())}
        if not self._measure(root, by_name=True):
            self._furniture.clear()
            self._measure(root, by_name=False)
        self.body = self._narrow(self._marked_body(root))
        self.headline = self._headline()

    def leaves_alone(self, node: Node) -> bool:
        return node in self._furniture

    def _measure(self, node: Node, by_name: bool) -> int:
        """Count the characters of running text in each element, and note the furniture."""
        if node.tag == TEXT:
            return len(self._source[node.start : node.end].strip())
        if _is_unseen(node) or (by_name and node not in self._spared and _is_furniture(node)):
            self._furniture.add(node)
            return 0
        total = 0
        for child in node.children:
            total += self._measure(child, by_name)
        self._prose[node] = 0 if node.tag == "a" and "href" in node.attributes else total
        return self._prose[node]

    def _marked_body(self, root: Node) -> Node:
        """The element that the page itself calls its article."""
        bodies = [node for node, prose in self._prose.items() if prose and _is_article_body(node)]
        if bodies:
            return next(node for node in (bodies[0], *bodies[0].ancestors()) if node.contains(bodies[-1]))
        titled = {above for node in self._prose if node.tag == "h1" for above in node.ancestors()}
        for tag in ("article", "main"):
            found = [node for node in self._prose if tag in (node.tag, node.attributes.get("role"))]
            for candidates, share in ([node for node in found if node in titled], 0.1), (found, 0.25):
                best = max(candidates, key=self._prose.__getitem__, default=None)
                if best and self._prose[best] > share * self._prose[root]:
                    return best
        return root

    def _narrow(self, node: Node) -> Node:
        """Step into a container that holds most of the text, unless the article goes on beside it."""
        while node.tag != "article" and not _is_article_body(node):
            children = [child for child in node.children if self._prose.get(child)]
            best = max(children, key=self._prose.__getitem__, default=None)
            if not best or best.tag not in words("html_containers") or self._prose[best] < 0.6 * self._prose[node]:
                break
            if any(child.tag == "p" or _look(child) == _look(best) for child in children if child is not best):
                break
            node = best
        return node

    def _headline(self) -> Node | None:
        headings = sorted((node for node in self._prose if node.tag in ("h1", "h2")), key=lambda node: node.start)
        prose = [node.start for node in self._prose if self._is_running_text(node)]
        text_start = min(prose or [node.end for node in headings if self.body.contains(node)] or [self.body.end])
        above = [node for node in headings if node.start < text_start and not _is_site_name(node)]
        first_rank = [node for node in above if node.tag == "h1"]
        inside = [node for node in above if self.body.contains(node)]
        if first_rank and not (inside and _is_in_masthead(first_rank[-1]) and first_rank[-1] not in inside):
            return first_rank[-1]
        return inside[0] if inside else None

    def _is_running_text(self, node: Node) -> bool:
        is_paragraph = node.tag in ("p", "div") and not any(child.is_block for child in node.children)
        return is_paragraph and self._prose[node] > 40 and self.body.contains(node) and not _is_in_masthead(node)


def _shown(root: Node) -> Iterator[Node]:
    stack = [root]
    while stack:
        node = stack.pop()
        yield node
        stack += (
            child for child in reversed(node.children) if child.tag not in ("aside", "nav") and not _is_unseen(child)
        )


def _look(node: Node) -> tuple[str, str, str]:
    identifier = "" if node.tag == "section" else re.sub(r"\d+", "", node.attributes.get("id", ""))
    return node.tag, node.attributes.get("class", ""), identifier


def _is_article_body(node: Node) -> bool:
    return "articleBody" in node.attributes.get("itemprop", "")


def _landmarks(root: Node) -> list[Node]:
    """Elements that show where the article is. What holds one is not furniture, whatever it is called."""
    shown = list(_shown(root))
    titles = [node for node in shown if node.tag == "h1" and not _is_site_name(node)]
    below_masthead = [node for node in titles if not _is_in_masthead(node)]
    return titles[:1] + below_masthead[:1] + [n for n in shown if n.tag in ("main", "body") or _is_article_body(n)]


def _is_site_name(node: Node) -> bool:
    return bool(name_words(node) & words("site_names")) and not _is_in_article(node)


def _is_in_article(node: Node) -> bool:
    return any(above.tag in ("article", "main") for above in node.ancestors())


def _is_in_masthead(node: Node) -> bool:
    return any(above.tag == "header" for above in (node, *node.ancestors())) and not _is_in_article(node)


def _is_unseen(node: Node) -> bool:
    """Whether the element is never the article's text, whatever else the page holds."""
    if node.tag in words("html_not_text"):
        return True
    attributes = node.attributes
    return bool(attributes) and (
        "hidden" in attributes
        or attributes.get("aria-hidden") == "true"
        or attributes.get("class") == NOTICE_CLASS
        or "display:none" in attributes.get("style", "").replace(" ", "")
    )


def _is_furniture(node: Node) -> bool:
    if node.tag in words("html_furniture") or (node.tag == "header" and _is_in_masthead(node)):
        return True
    # A word within a sentence is never dropped for its class, nor is a `story-body` for another class that it has.
    names = _names(node) if node.is_block and node.attributes else []
    if any(len(name) == 2 and name & words("stories") and name & words("story_parts") for name in names):
        return False
    return any(name & words("furniture") for name in names) or (bool(names) and _is_site_name(node))
