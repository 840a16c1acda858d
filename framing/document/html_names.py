"""What an element's tag, attributes and class names say of it."""

import re
from bisect import bisect_left
from functools import lru_cache

from framing.document.conventions import words
from framing.document.html_tree import Node

NOTICE_CLASS = "framing-notice"
_NAMING = ("class", "id", "role", "itemprop", "rel", "data-component")


def names(node: Node) -> tuple[frozenset[str], ...]:
    """The words of each class, id and role. Names such as `has-sidebar` describe the page, not the element."""
    if not node.attributes:
        return ()
    return _split(" ".join(node.attributes.get(key, "") for key in _NAMING))


@lru_cache(maxsize=1024)
def _split(text: str) -> tuple[frozenset[str], ...]:
    split = (re.findall(r"[a-z]+", re.sub(r"(?<=[a-z])(?=[A-Z])", "-", name).lower()) for name in text.split())
    return tuple(frozenset(name) for name in split if words("page_modifiers").isdisjoint(name))


def is_named(node: Node, word_list: str) -> bool:
    return any(name & words(word_list) for name in names(node))


def is_named_in_full(node: Node, word_list: str) -> bool:
    """Whether one of its names has all the words of an entry such as `most-read`."""
    return any(name.issuperset(entry.split("-")) for name in names(node) for entry in words(word_list))


def are_posts(one: Node, other: Node) -> bool:
    """Whether the two share a name such as `post`, as the entries of a live blog do."""
    shared = set(names(one)) & set(names(other))
    return one.tag == other.tag and any(len(name) < 4 and name & words("posts") for name in shared)


def is_story_part(node: Node) -> bool:
    """Whether it has a name such as `story-body`, which outweighs any other that it has."""
    return any(len(name) == 2 and name & words("stories") and name & words("story_parts") for name in names(node))


def is_quotation(node: Node) -> bool:
    return node.tag == "blockquote" or (is_named(node, "quotations") and not is_story_part(node))


def is_site_name(node: Node) -> bool:
    return is_named(node, "site_names") and not is_in_article(node)


def is_in_article(node: Node) -> bool:
    return any(above.tag in ("article", "main") for above in node.ancestors())


def is_in_masthead(node: Node) -> bool:
    return any(above.tag == "header" for above in (node, *node.ancestors())) and not is_in_article(node)


def is_article_body(node: Node) -> bool:
    return "articleBody" in node.attributes.get("itemprop", "")


def is_muted(node: Node) -> bool:
    """Whether it is hidden from screen readers: an ornament, a duplicate, or a whole page behind a dialog."""
    return node.attributes.get("aria-hidden") == "true"


def is_unseen(node: Node) -> bool:
    """Whether the element is never the article's text, whatever else the page holds."""
    if node.tag in words("html_not_text"):
        return True
    attributes = node.attributes
    if not attributes or node.tag in ("html", "body"):
        return False
    return (
        "hidden" in attributes
        or attributes.get("class") == NOTICE_CLASS
        or attributes.get("role") in ("dialog", "alertdialog")
        or attributes.get("aria-modal") == "true"
        or "display:none" in attributes.get("style", "").replace(" ", "")
        or _is_for_screen_readers(node)
    )


def _is_for_screen_readers(node: Node) -> bool:
    """A hint such as "opens a new tab". Beside an element that is muted, it is the only copy of their words."""
    if node.tag == "h1" or node.holds_block or not node.parent or not is_named_in_full(node, "for_screen_readers"):
        return False
    siblings = node.parent.children
    index = bisect_left(siblings, node.start, key=lambda sibling: sibling.start)
    return not any(is_muted(each) and each.children for each in siblings[max(index - 2, 0) : index + 3])


def is_furniture(node: Node) -> bool:
    if node.tag in words("html_furniture") or (node.tag == "header" and is_in_masthead(node)):
        return True
    # A word within a sentence is never dropped for its class.
    if not node.is_block or not node.attributes or is_story_part(node):
        return False
    is_control = node.attributes.get("role") in words("control_roles")
    return is_control or is_named(node, "furniture") or is_site_name(node)


def look(node: Node) -> tuple[str, str, str]:
    identifier = "" if node.tag == "section" else re.sub(r"\d+", "", node.attributes.get("id", ""))
    return node.tag, node.attributes.get("class", ""), identifier
