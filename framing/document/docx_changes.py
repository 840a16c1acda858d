"""A rewrite as tracked changes: which paragraphs and words stay, and which are deleted here and inserted there."""

import re
from bisect import bisect_left, bisect_right
from collections import defaultdict
from collections.abc import Iterator, Sequence
from itertools import groupby, pairwise
from typing import NamedTuple

from framing.document.docx_marks import Change, Marker, Step, demote
from framing.document.docx_package import Element, W, block_beside, is_paragraph
from framing.document.mapping import Part, Piece, TextMap, Written

# Links, fields, footnotes and pictures stay in place if they can, and the text moves around them.
_ANCHOR_WEIGHT = 10_000
_CONTENT = ".//w:r/*[not(self::w:rPr or self::w:t[not(normalize-space())])] | .//w:sectPr | w:pPr/w:rPr/w:del"
_INITIAL = re.compile(r"\W*\w")


class WordParagraph(NamedTuple):
    """A paragraph as it reads once pending changes are accepted. The last of its elements has its properties."""

    elements: list[Element]
    drop_cap: Element | None = None

    @property
    def last(self) -> Element:
        return self.elements[-1]

    @property
    def initial(self) -> str:
        return "" if self.drop_cap is None else "".join(each.text or "" for each in self.drop_cap.iter(W + "t"))


def track_changes(
    marker: Marker, places: Sequence[WordParagraph], text_map: TextMap, rewrite: list[Written], subtitle: str | None
) -> None:
    """`places` are the paragraphs of `text_map`. `subtitle` is the style for a headline that has stepped down."""
    for paragraph in rewrite:
        paragraph.parts = [_as_new(part, text_map) for part in paragraph.parts]
    # A run is paragraphs that may trade places and have nothing between them. It is known by its first.
    runs = [0]
    for slot, (before, place) in enumerate(pairwise(places), 1):
        is_joined = text_map.paragraphs[slot].follows and block_beside(before.last) is place.elements[0]
        runs.append(runs[-1] if is_joined else slot)
    by_run = {run: list(paragraphs) for run, paragraphs in groupby(rewrite, lambda each: runs[each.slot])}
    hosted: dict[int, Written] = {}
    for run, paragraphs in by_run.items():
        if places[run].initial:
            _reletter(marker, places[run], paragraphs[0])
        hosted |= _hosts(paragraphs, range(run, bisect_right(runs, run)), text_map)
    hosts = {paragraph: slot for slot, paragraph in hosted.items()}

    # All that is copied is copied before the tree changes.
    properties = {each: marker.properties_of(places[each.home].last) for each in rewrite}
    scripts = [
        list(_script(marker, text_map, slot, hosted[slot].parts if slot in hosted else ()))
        for slot in range(len(places))
    ]
    new = {
        each: marker.new_paragraph(properties[each], [_insertion(marker, text_map, part) for part in each.parts])
        for each in rewrite
        if each not in hosts
    }
    spacers = {run: _spacer(places, text_map, run) for run in set(runs)}
    for paragraph, slot in hosts.items():
        if slot != paragraph.home:
            marker.change_properties(places[slot].last, properties[paragraph])
    for run, paragraphs in by_run.items():
        above = None
        for paragraph in paragraphs:
            if paragraph in hosts:
                above = places[hosts[paragraph]].last
                continue
            if paragraph.is_old_headline:
                demote(new[paragraph], subtitle)
            spacer = spacers[run] if len(paragraphs) > 1 else None
            blank = [] if spacer is None else [marker.new_paragraph(marker.properties_of(spacer), [])]
            for element in [*blank, new[paragraph]] if above is not None else [new[paragraph], *blank]:
                if above is None:
                    marker.insert_above(places[run].elements[0], element)
                else:
                    marker.insert_below(above, element)
                    above = element
    for slot, script in enumerate(scripts):
        marker.apply(script)
        if runs[slot] not in by_run:
            _close_up(marker, places[slot], spacers.get(slot))
        elif slot not in hosted:
            marker.delete_paragraph_mark(places[slot].last)


def _close_up(marker: Marker, place: WordParagraph, spacer: Element | None) -> None:
    """Where no paragraph comes in the stead of one that left, its drop cap and a blank line go too."""
    gone = [place.last]
    if place.drop_cap is not None:
        marker.apply(_deleting(place.drop_cap))
        gone.insert(0, place.drop_cap)
    if spacer is not None:
        gone.insert(len(gone) if spacer is block_beside(place.last) else 0, spacer)
    for element in gone:
        marker.delete_paragraph_mark(element)


def _hosts(paragraphs: Sequence[Written], slots: range, text_map: TextMap) -> dict[int, Written]:
    """For each paragraph of a run that stays, the paragraph of the rewrite that is written into it."""
    free = [paragraph for paragraph in paragraphs if paragraph.is_heir and paragraph.home in slots]
    kept = _heaviest_rising([each.home for each in free], [_weight(each.parts, text_map) for each in free])
    return {free[index].home: free[index] for index in kept} or {
        slots[0]: min(paragraphs, key=lambda paragraph: paragraph.is_added)
    }


def _spacer(places: Sequence[WordParagraph], text_map: TextMap, slot: int) -> Element | None:
    """The blank paragraph beside one that stands alone, where its writer parts paragraphs with those."""
    place = places[slot]
    below = block_beside(place.last)
    above = block_beside(place.elements[0] if place.drop_cap is None else place.drop_cap, before=True)
    is_blank = [_is_blank(above), _is_blank(below)]
    if is_blank[1] and (is_blank[0] or above is None or _follows(text_map, slot + 1)):
        return below
    return above if is_blank[0] and below is None else None


def _is_blank(element: Element) -> bool:
    return is_paragraph(element) and not element.xpath(_CONTENT, namespaces={"w": W[1:-1]})


def _follows(text_map: TextMap, slot: int) -> bool:
    return slot < len(text_map.paragraphs) and text_map.paragraphs[slot].follows


def _is_initial(piece: Piece) -> bool:
    return bool(piece.text) and not piece.raw and piece.origin.tag == W + "t"


def _as_new(part: Part, text_map: TextMap) -> Part:
    return part._replace(raw=part.text, copied=False) if _is_initial(text_map.pieces[part.piece]) else part


def _reletter(marker: Marker, place: WordParagraph, paragraph: Written) -> None:
    """A drop cap stays where it is, and takes the first letter of the text that now stands there."""
    text = "".join(part.text for part in paragraph.parts)
    found = _INITIAL.match(text)
    initial = place.initial if text.startswith(place.initial) else found[0] if found else text[:1]
    if initial != place.initial:
        steps = _deleting(place.drop_cap)
        marker.apply([*steps, Step(Change.INSERT, marker.inserted(steps[0].element, initial, False, False))])
    parts, left = [], len(initial)
    for part in paragraph.parts:
        cut = min(left, len(part.text))
        left -= cut
        if not cut or cut < len(part.text):
            parts.append(part._replace(text=part.text[cut:], raw=part.raw[cut:], offset=part.offset + cut))
    paragraph.parts = parts


def _deleting(paragraph: Element) -> list[Step]:
    return [Step(Change.DELETE, each, each.text or "") for each in paragraph.iter(W + "t")]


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
        if done < len(piece.raw) or not (by_piece[index] or _is_initial(piece)):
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
