"""Finding the article among a saved page's menus, teasers and comments."""

import re
from collections.abc import Iterator

from framing.document.conventions import pattern, words
from framing.document.html_inserts import find_inserts
from framing.document.html_names import (
    are_posts,
    is_article_body,
    is_furniture,
    is_in_article,
    is_in_masthead,
    is_muted,
    is_named,
    is_quotation,
    is_site_name,
    is_unseen,
    look,
)
from framing.document.html_tree import TEXT, Node, descendants, text_of

_SHORT = 40
# The name of a site or a section is shorter than this.
_HEADLINE_WORDS = 4


class Page:
    """`body` holds the article's text; `headline` may lie before it."""

    def __init__(self, root: Node, source: str) -> None:
        self._source = source
        self._furniture: set[Node] = set()
        self._prose: dict[Node, int] = {}
        self._hidden = _hidden(root, source)
        self._spared = {above for node in self._landmarks(root) for above in (node, *node.ancestors())}
        self._inserts: set[Node] = set()
        if not self._measure_page(root, by_name=True):
            self._measure_page(root, by_name=False)
        elif inserts := find_inserts(root, source, self._prose, self._spared):
            self._inserts = inserts
            self._measure_page(root, by_name=True)
        marked = self._marked_body(root)
        self.body = self._with_other_posts(marked) or self._narrow(marked)
        self.headline = self._headline(root)

    def leaves_alone(self, node: Node) -> bool:
        return node in self._furniture

    def _measure_page(self, root: Node, by_name: bool) -> int:
        self._furniture.clear()
        self._prose.clear()
        return self._measure(root, by_name)

    def _measure(self, node: Node, by_name: bool) -> int:
        """Count the characters of running text in each element, and note the furniture."""
        if node.tag == TEXT:
            return len(self._source[node.start : node.end].strip())
        is_named_so = by_name and node not in self._spared and is_furniture(node)
        if is_named_so or node in self._hidden or node in self._inserts:
            self._furniture.add(node)
            return 0
        total = 0
        for child in node.children:
            total += self._measure(child, by_name)
        self._prose[node] = 0 if node.tag == "a" and "href" in node.attributes else total
        return self._prose[node]

    def _landmarks(self, root: Node) -> list[Node]:
        """Elements that show where the article is. What holds one is not furniture, whatever it is called."""
        shown = list(descendants(root, lambda node: node.tag in ("aside", "nav") or node in self._hidden))
        titles = self._likeliest([node for node in shown if node.tag == "h1" and not is_site_name(node)])
        below_masthead = [node for node in titles if not is_in_masthead(node)]
        return titles[:1] + below_masthead[:1] + [n for n in shown if n.tag in ("main", "body") or is_article_body(n)]

    def _likeliest(self, titles: list[Node]) -> list[Node]:
        """Of several `<h1>`, those that are not the caption of a picture or a video."""
        return [node for node in titles if not self._is_caption(node)] or titles

    def _is_caption(self, node: Node) -> bool:
        if re.search(r"[a-z]{2}\.$", text_of(node, self._source).rstrip()):
            return True
        for above in (node, *node.ancestors()):
            if above.tag in ("article", "main", "body"):
                break
            if above.tag == "figure" or is_named(above, "media"):
                return True
        return False

    def _marked_body(self, root: Node) -> Node:
        """The element that the page itself calls its article."""
        bodies = [node for node, prose in self._prose.items() if prose and is_article_body(node)]
        titled = self._titled()
        if bodies:
            # Those of later stories are under titles of their own.
            story = next((above for above in bodies[0].ancestors() if above in titled), root)
            return _holding([body for body in bodies if story.tag != "article" or story.contains(body)])
        for tag in ("article", "main"):
            found = [node for node in self._prose if tag in (node.tag, node.attributes.get("role"))]
            for candidates, share in ([node for node in found if node in titled], 0.1), (found, 0.25):
                best = max(candidates, key=self._prose.__getitem__, default=None)
                if best and self._prose[best] > share * self._prose[root]:
                    return next(filter(self._is_whole_story, candidates), best) if best in titled else best
        return root

    def _titled(self) -> set[Node]:
        return {above for node in self._prose if node.tag == "h1" for above in node.ancestors()}

    def _is_whole_story(self, node: Node) -> bool:
        """Unlike a teaser. The first such is the page's own, however long those that were loaded below it."""
        return sum(inner.tag == "p" and self._prose.get(inner, 0) > _SHORT for inner in descendants(node)) > 2

    def _with_other_posts(self, post: Node) -> Node | None:
        """What holds all the posts of a live blog, if this is one of several like articles without a title."""
        titled = self._titled()
        if post.tag != "article" or is_article_body(post) or (post in titled and not self._is_live(post)):
            return None
        lineage = [node.tag for node in post.ancestors()]
        classes = set(post.attributes.get("class", "").split())
        posts = [
            node
            for node, prose in self._prose.items()
            if prose and node.tag == "article" and (node is post or node not in titled)
            if [above.tag for above in node.ancestors()] == lineage
            if classes.intersection(own := node.attributes.get("class", "").split()) or not (classes or own)
        ]
        return _holding(posts) if len(posts) > 1 else None

    def _is_live(self, post: Node) -> bool:
        title = next(node for node in descendants(post) if node.tag == "h1")
        is_named_so = any(is_named(node, "live") for node in (post, *post.ancestors()))
        return is_named_so or bool(pattern("live_title").search(text_of(title, self._source)))

    def _narrow(self, node: Node) -> Node:
        """Step into a container that holds most of the text, unless the article goes on beside it."""
        while node.tag != "article" and not is_article_body(node):
            children = [child for child in node.children if self._prose.get(child)]
            best = max(children, key=self._prose.__getitem__, default=None)
            if not best or best.tag not in words("html_containers") or self._prose[best] < 0.6 * self._prose[node]:
                break
            others = (child for child in children if child is not best)
            if any(child.tag == "p" or look(child) == look(best) or are_posts(child, best) for child in others):
                break
            if is_quotation(best) and not any(inner.tag == "h1" for inner in descendants(best)):
                break
            node = best
        return node

    def _headline(self, root: Node) -> Node | None:
        headings = sorted((node for node in self._prose if node.tag in ("h1", "h2")), key=lambda node: node.start)
        prose = [node.start for node in self._prose if self._is_running_text(node)]
        text_start = min(prose or [node.end for node in headings if self.body.contains(node)] or [self.body.end])
        above = [node for node in headings if node.start < text_start and not is_site_name(node)]
        first_rank = self._likeliest([node for node in above if node.tag == "h1"])
        if len(first_rank) > 1 and (named := list(self._named_by_page(root, first_rank))):
            return max(reversed(named), key=lambda node: len(text_of(node, self._source).split()))
        # Within the story's own element, what follows a full headline is a subheading or a box.
        for node in first_rank:
            in_story = is_in_article(node) and (self.body.contains(node) or node is first_rank[-1])
            if in_story and len(text_of(node, self._source).split()) >= _HEADLINE_WORDS:
                return node
        inside = [node for node in above if self.body.contains(node) and (node.tag == "h2" or node in first_rank)]
        if first_rank and not (inside and is_in_masthead(first_rank[-1]) and first_rank[-1] not in inside):
            return first_rank[-1]
        return inside[0] if inside else None

    def _named_by_page(self, root: Node, titles: list[Node]) -> Iterator[Node]:
        """Those that the page's `<title>`, or its title for sharing, opens with."""
        names = [
            re.findall(r"\w+", (node.attributes.get("content") or text_of(node, self._source)).lower())
            for node in descendants(root)
            if node.tag == "title" or node.attributes.get("property") == "og:title"
        ][:2]
        for node in titles:
            found = re.findall(r"\w+", text_of(node, self._source).lower())
            if len(found) >= _HEADLINE_WORDS and any(found == name[: len(found)] for name in names):
                yield node

    def _is_running_text(self, node: Node) -> bool:
        is_paragraph = node.tag in ("p", "div") and not node.holds_block
        return is_paragraph and self._prose[node] > _SHORT and self.body.contains(node) and not is_in_masthead(node)


def _holding(nodes: list[Node]) -> Node:
    return next(node for node in (nodes[0], *nodes[0].ancestors()) if node.contains(nodes[-1]))


def _hidden(root: Node, source: str) -> set[Node]:
    """What a reader does not see. A page saved with a dialog open has muted all else, so there it is reversed."""
    hidden = {node for node in descendants(root) if is_unseen(node) or is_muted(node)}
    if behind := _behind_dialog(root, source, hidden):
        for node in behind.parent.children if behind.parent else ():
            if is_muted(node) and not is_unseen(node):
                hidden.discard(node)
            elif node.is_block and not any(inner.tag in ("article", "main") for inner in descendants(node)):
                hidden.add(node)
    return hidden


def _behind_dialog(root: Node, source: str, hidden: set[Node]) -> Node | None:
    """The muted element that holds the story: a title and paragraphs, or else most of the page's text."""

    def seen(top: Node) -> list[Node]:
        return list(descendants(top, hidden.__contains__))

    def length(nodes: list[Node]) -> int:
        return sum(len(source[node.start : node.end].strip()) for node in nodes if node.tag == TEXT)

    rest = seen(root)
    muted = [child for node in rest for child in node.children if child.is_block and is_muted(child)]
    held = {node: seen(node) for node in muted if not is_unseen(node) and not is_furniture(node)}
    best = max(held, key=lambda node: length(held[node]), default=None)
    if not best or any(node.tag in ("article", "main") and length(seen(node)) for node in rest if node.holds_block):
        return None
    tags = {node.tag for node in held[best]}
    if "p" in tags and tags & {"h1", "main"}:
        return best
    return best if length(held[best]) > length(rest) and all(node.tag != "h1" for node in rest) else None
