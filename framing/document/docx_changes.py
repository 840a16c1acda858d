"""A rewrite as tracked changes: which paragraphs and words stay, and which are deleted here and inserted there."""

from bisect import bisect_left
from collections import defaultdict
from collections.abc import Iterator, Sequence
from itertools import pairwise

from framing.document.docx_marks import Change, Marker, Step
from framing.document.docx_package import Element, W
from framing.document.mapping import Part, TextMap

# Links, fields, footnotes and pictures stay in place if they can, and the text moves around them.
_ANCHOR_WEIGHT = 10_000


def track_changes(marker: Marker, elements: Sequence[Element], text_map: TextMap, rewrite: list[list[Part]]) -> None:
    """`elements` are the paragraphs of `text_map`, and `rewrite` has the parts of as many."""
    homes = [text_map.home_of(parts) for parts in rewrite]
    joined = [
        paragraph.follows and before.getnext() is element
        for paragraph, (before, element) in zip(text_map.paragraphs[1:], pairwise(elements), strict=True)
    ]
    hosts = _hosts(homes, [*joined, False], elements, [_weight(parts, text_map) for parts in rewrite])
    places = {host: place for place, host in hosts.items()}

    # All that is copied is copied before the tree changes.
    properties = [marker.properties_of(elements[home]) for home in homes]
    scripts = [
        list(_script(marker, text_map, host, rewrite[places[host]] if host in places else ()))
        for host in range(len(elements))
    ]
    written = [
        elements[hosts[place]]
        if place in hosts
        else marker.inserted_paragraph(properties[place], [_insertion(marker, text_map, part) for part in parts])
        for place, parts in enumerate(rewrite)
    ]
    for place, element in enumerate(written):
        if place not in hosts and place and joined[place - 1]:
            written[place - 1].addnext(element)
        elif place not in hosts:
            elements[place].addprevious(element)
        elif hosts[place] != homes[place]:
            marker.change_properties(element, properties[place])
    for host, script in enumerate(scripts):
        marker.apply(script)
        if host not in places:
            marker.delete_paragraph_mark(elements[host])


def _hosts(homes: list[int], joined: list[bool], elements: Sequence[Element], weights: list[int]) -> dict[int, int]:
    """For each paragraph of the rewrite that is written into one of the source, which one that is."""
    hosts: dict[int, int] = {}
    start = 0
    for end in (place for place, is_joined in enumerate(joined) if not is_joined):
        # Word cannot track the last paragraph mark of a body or cell, and blank paragraphs must keep their places.
        following = elements[end].getnext()
        is_fixed = start == end or following is None or following.find(f"{W}r/{W}t") is None
        stop = end if is_fixed else end + 1
        free = [place for place in range(start, stop) if start <= homes[place] < stop]
        kept = _heaviest_rising([homes[place] for place in free], [weights[place] for place in free])
        hosts |= {free[index]: homes[free[index]] for index in kept} | ({end: end} if is_fixed else {})
        start = end + 1
    return hosts


def _weight(parts: Sequence[Part], text_map: TextMap) -> int:
    def is_anchor(part: Part) -> bool:
        return part.copied and (bool(part.style) or text_map.pieces[part.piece].origin.tag != W + "t")

    return sum(len(part.text) + _ANCHOR_WEIGHT * is_anchor(part) for part in parts)


def _script(marker: Marker, text_map: TextMap, host: int, parts: Sequence[Part]) -> Iterator[Step]:
    """The steps that turn a paragraph of the source into `parts`. Deletions come before insertions, as in Word."""
    own = [number for number, part in enumerate(parts) if part.copied and text_map.homes[part.piece] == host]
    order = [(parts[number].piece, parts[number].offset) for number in own]
    kept = [own[index] for index in _heaviest_rising(order, [_weight([parts[number]], text_map) for number in own])]
    by_piece = defaultdict(list)
    for previous, number in pairwise([-1, *kept]):
        by_piece[parts[number].piece].append((parts[previous + 1 : number], parts[number]))

    def insertions(inserted: Sequence[Part]) -> Iterator[Step]:
        return (Step(Change.INSERT, _insertion(marker, text_map, part)) for part in inserted)

    for index in range(bisect_left(text_map.homes, host), bisect_left(text_map.homes, host + 1)):
        piece, done = text_map.pieces[index], 0
        for inserted, part in by_piece[index]:
            if done < part.offset:
                yield Step(Change.DELETE, piece.origin, piece.raw[done : part.offset])
            yield from insertions(inserted)
            yield Step(Change.KEEP, piece.origin, part.raw)
            done = max(done, part.offset + len(part.raw))
        if done < len(piece.raw) or not by_piece[index]:
            yield Step(Change.DELETE, piece.origin, piece.raw[done:])
    yield from insertions(parts[kept[-1] + 1 if kept else 0 :])


def _insertion(marker: Marker, text_map: TextMap, part: Part) -> Element:
    origin = text_map.pieces[part.piece].origin
    return marker.inserted(origin, part.raw, is_copy=part.copied, in_link=bool(part.style))


def _heaviest_rising(keys: Sequence[int] | Sequence[tuple[int, int]], weights: Sequence[int]) -> list[int]:
    """The indexes of the rising subsequence of `keys` that weighs most, by a Fenwick tree over their ranks."""
    ranks = {index: rank for rank, index in enumerate(sorted(range(len(keys)), key=keys.__getitem__), 1)}
    tree = [(0, -1)] * (len(keys) + 1)

    def best_up_to(rank: int) -> tuple[int, int]:
        best = (0, -1)
        while rank:
            best, rank = max(best, tree[rank]), rank & (rank - 1)
        return best

    before = []
    for index, weight in enumerate(weights):
        rank = ranks[index]
        total, previous = best_up_to(rank - 1)
        before.append(previous)
        while rank < len(tree):
            tree[rank], rank = max(tree[rank], (total + weight, index)), rank + (rank & -rank)
    chain = [best_up_to(len(keys))[1]]
    while chain[-1] >= 0:
        chain.append(before[chain[-1]])
    return chain[-2::-1]
