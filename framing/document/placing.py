"""Carry out moves, lifts and new headlines: the order in which the stretches of a text stand in its rewrite."""

from bisect import bisect_left, bisect_right
from collections.abc import Callable, Iterable, Iterator, Sequence
from itertools import groupby

from framing.document.edits import Lift, Move, Placement, Retitle
from framing.document.model import BlockKind, Document, Segment, Span

_BLANK_LINE = "\n\n"

# A stretch of the text, new text, or None where lifted sentences stood.
_Item = Span | Segment | None
# What stands in for a span, which is empty for an insertion.
_Splice = tuple[Span, list[_Item]]


def apply_placements(
    document: Document, placements: Iterable[Placement], segments_of: Callable[[Span], Iterable[Segment]]
) -> list[Segment]:
    """The segments of a rewrite. `segments_of` gives those of a span that cuts no sentence, with its edits made."""
    placements = list(placements)
    moves = sorted((each for each in placements if isinstance(each, Move)), key=lambda move: move.to)
    splices = [splice for each in placements if not isinstance(each, Move) for splice in _splices(document, each)]
    splices.sort(key=lambda splice: splice[0])
    items: list[_Item] = []
    position = 0
    for move in moves:
        items += _spliced(Span(position, move.to.start), splices, is_moved=False)
        items += _spliced(move.span, splices, is_moved=True)
        position = move.to.end
    items += _spliced(Span(position, len(document.text)), splices, is_moved=False)
    if None in items:
        items = list(_closed_up(document, items))
    stretches = (segments_of(item) if isinstance(item, Span) else [item] for item in items if item)
    return [segment for stretch in stretches for segment in stretch if segment.text]


def _splices(document: Document, placement: Lift | Retitle) -> list[_Splice]:
    span = placement.span
    block = document.blocks[_block_at(document, span.start)]
    if isinstance(placement, Retitle):
        if (block.kind, block.span) != (BlockKind.HEADLINE, span) or len(placement.text.strip().splitlines()) != 1:
            raise ValueError(f"{placement} is not one line for a whole headline")
        old: list[_Item] = [_break_at(document, span.end), span] if placement.keeps_old else []
        return [(span, [Segment(placement.text.strip(), span, False), *old])]
    host = document.blocks[_block_at(document, placement.to)]
    if (
        {block.kind, host.kind} != {BlockKind.PARAGRAPH}
        or not block.span.contains(span)
        or placement.to not in host.span
    ):
        raise ValueError(f"{placement} does not go from within a paragraph to the edge of one")
    parting = _break_at(document, placement.to)
    return [(span, [None]), (parting.span, [span, parting] if placement.to == host.span.start else [parting, span])]


def _block_at(document: Document, offset: int) -> int:
    return bisect_right(document.blocks, offset, key=lambda block: block.span.start) - 1


def _break_at(document: Document, offset: int) -> Segment:
    """A break like those beside the block: a line end or a blank line, with the indent that follows it."""
    index = _block_at(document, offset)
    block = document.blocks[index]
    nearby = []
    for other in (*document.blocks[index + 1 : index + 2], *document.blocks[max(index - 1, 0) : index]):
        between = document.text[min(block.span.end, other.span.end) : max(block.span.start, other.span.start)]
        if "\n" in between:
            lines = "\n" * min(between.count("\n"), 2)
            indent = between.rpartition("\n")[2] if other.section == block.section else ""
            nearby.append((other.section == block.section, lines + indent))
    return Segment(max(nearby, default=(False, _BLANK_LINE))[1], Span(offset, offset), False)


def _spliced(span: Span, splices: Sequence[_Splice], is_moved: bool) -> Iterator[_Item]:
    """What is inserted at the edge of a moved span stays at that place in the article."""
    position = span.start
    first = bisect_left(splices, span.start, key=lambda splice: splice[0].start)
    for old, new in splices[first : bisect_right(splices, span.end, key=lambda splice: splice[0].start)]:
        if span.contains(old) and not (is_moved and old.start == old.end and old.start in span):
            yield from (Span(position, old.start), *new)
            position = old.end
    yield Span(position, span.end)


def _closed_up(document: Document, items: Sequence[_Item]) -> Iterator[_Item]:
    """Where sentences have left, one of the spaces around them stays."""
    text = document.text
    cut = [part for item in items for part in (_apart(text, item) if isinstance(item, Span) else [item])]
    runs = [list(run) for _, run in groupby(cut, lambda item: not _text_of(text, item).strip())]
    for number, run in enumerate(runs):
        spaces = [item for item in run if item]
        if len(spaces) == len(run):
            yield from run
        elif number in (0, len(runs) - 1):
            yield from (
                item for item in spaces if isinstance(item, Span) and (item.start == 0 or item.end == len(text))
            )
        elif spaces:
            opens = _stays_with_opener(document, spaces)
            yield spaces[0] if opens else max(spaces, key=lambda item: _strength(document, item))


def _apart(text: str, span: Span) -> list[_Item]:
    """The span's words, and the white space on either side of them."""
    whole = text[span.start : span.end]
    start = span.end - len(whole.lstrip())
    end = start + len(whole.strip())
    return [part for part in (Span(span.start, start), Span(start, end), Span(end, span.end)) if part.start < part.end]


def _text_of(text: str, item: _Item) -> str:
    return text[item.start : item.end] if isinstance(item, Span) else item.text if item else ""


def _strength(document: Document, space: Span | Segment) -> float:
    """The edge of an element outranks any number of line ends. Of two edges, the upper one stays."""
    starts = document.element_starts
    is_edge = isinstance(space, Span) and bisect_right(starts, space.start) < bisect_right(starts, space.end)
    return float("inf") if is_edge else _text_of(document.text, space).count("\n")


def _stays_with_opener(document: Document, spaces: Sequence[Span | Segment]) -> bool:
    """Whether a date line has lost all of its paragraph, and the next one can take its place."""
    first, last = spaces[0], spaces[-1]
    if not isinstance(first, Span) or "\n" in document.text[first.start : first.end]:
        return False
    index = _block_at(document, first.start - 1)
    following = document.blocks[_block_at(document, last.end if isinstance(last, Span) else last.span.start)]
    return document.blocks[index].kind is BlockKind.DATELINE and following.section == document.blocks[index + 1].section
