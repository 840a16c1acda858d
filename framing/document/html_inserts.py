"""What a page sets in or beside its story without marking it as furniture: galleries, players and other stories."""

from collections import Counter
from collections.abc import Iterable, Iterator
from dataclasses import dataclass

from framing.document.blocks import has_stop, label_kind
from framing.document.conventions import pattern
from framing.document.html_names import is_in_article, is_named, is_named_in_full, is_quotation, is_story_part, look
from framing.document.html_tree import HEADINGS, Node, text_of

_SHORTEST_RUNNING_TEXT = 40
_LONGEST_CONTROL = 60
_FEWEST_CONTROLS = 3
# So many paragraphs side by side are the story's own, whatever their container is called.
_STORY_PARAGRAPHS = 3


@dataclass(slots=True)
class _Holdings:
    """What lies in an element."""

    running_texts: int = 0
    paragraphs: int = 0
    controls: int = 0
    # Blocks that are not controls.
    others: int = 0
    holds_story: bool = False
    is_live: bool = False
    # Where its first heading leads, if that is a link.
    address: str | None = None
    # Whether its first text is a heading such as "More stories".
    announces_others: bool | None = None
    has_title: bool = False


def find_inserts(root: Node, source: str, shown: Iterable[Node], spared: set[Node]) -> set[Node]:
    """The inserts among `shown`, which lists inner elements first. None, if they would leave no running text."""
    held: dict[Node, _Holdings] = {}
    for node in shown:
        if node.is_block:
            held[node] = _holdings(node, held, source)
            held[node].holds_story |= node in spared
    inserts = set(_inserts(root, held, is_live=False))
    return inserts if held[root].running_texts > sum(held[node].running_texts for node in inserts) else set()


def _holdings(node: Node, held: dict[Node, _Holdings], source: str) -> _Holdings:
    inside = [(child, held[child]) for child in node.children if child in held]
    total = _Holdings(is_live=is_named(node, "live"))
    for _, each in inside:
        total.running_texts += each.running_texts
        total.paragraphs += each.paragraphs
        total.controls += each.controls
        total.others += each.others
        total.holds_story |= each.holds_story
        total.is_live |= each.is_live
        total.has_title |= each.has_title
        total.announces_others = each.announces_others if total.announces_others is None else total.announces_others
        total.address = each.address if total.address is None else total.address
    side_by_side = sum(each.running_texts for child, each in inside if not child.holds_block)
    total.holds_story |= side_by_side >= _STORY_PARAGRAPHS
    text = " ".join("".join(text_of(child, source) for child in node.children if not child.is_block).split())
    is_credit = is_named(node, "bylines") or is_named(node, "date_lines") or is_named(node, "captions")
    total.others += is_credit or is_quotation(node) or node.tag in ("li", "td")
    if node.tag in HEADINGS:
        total.others += 1
        total.address = _address(node, text, source)
        total.announces_others = bool(pattern("other_stories").match(text))
        total.has_title = node.tag == "h1"
    elif text:
        total.announces_others = False
        is_running = len(text) > _SHORTEST_RUNNING_TEXT and has_stop(text)
        total.running_texts += is_running
        total.paragraphs += is_running and node.tag == "p"
        is_control = node.tag == "div" and len(text) <= _LONGEST_CONTROL and label_kind(text) is None
        total.controls += is_control and not has_stop(text)
        total.others += not is_control
    return total


def _address(heading: Node, text: str, source: str) -> str:
    links = (node for node in (*heading.children, *heading.ancestors()) if node.tag == "a")
    link = next((a for a in links if a.contains(heading) or " ".join(text_of(a, source).split()) == text), None)
    return link.attributes.get("href", "") if link else ""


def _inserts(node: Node, held: dict[Node, _Holdings], is_live: bool) -> Iterator[Node]:
    is_live = is_live or is_named(node, "live")
    children = [child for child in node.children if child in held]
    teasers = [child for child in children if not is_live and _is_teaser(child, held[child])]
    alike = Counter(look(child)[:2] for child in teasers)
    repeated = {child for child in teasers if alike[look(child)[:2]] > 1}
    stories = [child for child in children if held[child].has_title and is_named(child, "stories")]
    # A page that scrolls without end holds the next stories whole.
    later = {child for child in stories[1:] if held[stories[0]].paragraphs > 1 and look(child) == look(stories[0])}
    for child in children:
        inside = held[child]
        is_own = inside.holds_story or inside.is_live or is_story_part(child) or is_quotation(child)
        is_feed = is_named(child, "feeds") and not is_live
        is_panel = inside.controls >= _FEWEST_CONTROLS and not inside.others and held[node].paragraphs > 1
        is_box = is_named_in_full(child, "other_stories") or (inside.announces_others and child.tag not in HEADINGS)
        is_foreign = child in repeated or is_feed or is_panel or is_box or is_named(child, "media")
        if (is_foreign and not is_own) or (child in later and not is_live):
            yield child
        else:
            yield from _inserts(child, held, is_live)


def _is_teaser(node: Node, inside: _Holdings) -> bool:
    """A heading that leads to another page, with a line or two. Within an article, only to a page of the same site."""
    if node.tag in HEADINGS or not inside.address or "#" in inside.address or inside.running_texts > 2:
        return False
    return "//" not in inside.address or not is_in_article(node)
