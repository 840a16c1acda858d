"""Render a set of groups to the segments of a rewrite, and to an account of each edit."""

from bisect import bisect_left
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from typing import Literal, NamedTuple

from framing.analysis.article import Article
from framing.document.edits import Edit, Move
from framing.document.model import Segment, Span
from framing.document.render import Cell
from framing.grammar.seams import rewrite_sentence, text_of
from framing.pipeline.admit import by_sentence
from framing.pipeline.choose import Choice


@dataclass(frozen=True)
class AppliedEdit:
    """One edit of a Result. `after` includes the edits that lie inside it, whose `parent` it is.

    The edits without a parent replay to the output: a replacement's `after` stands for `start` to `end`,
    and a move's `after` stands for the moved span that starts at `to`.
    """

    id: int
    group: int
    parent: int | None
    kind: Literal["replace", "move"]
    operator: str
    rule: str
    start: int
    end: int
    to: int | None
    before: str
    after: str
    reason: str


class _Rendered(NamedTuple):
    span: Span
    after: str
    parent: Edit | None


class Composition:
    def __init__(self, article: Article, groups: Mapping[int, Choice]) -> None:
        self._text = article.text
        self._groups = groups
        edits = by_sentence(article, (edit for choice in groups.values() for edit in choice.telling.edits))
        self._changed = sorted(edits, key=lambda sentence: sentence.span)
        self._cells = {sentence: rewrite_sentence(article, sentence, edits[sentence]) for sentence in edits}
        self._moves = [move for choice in groups.values() for move in choice.telling.moves]

    def segments(self) -> list[Segment]:
        segments: list[Segment] = []
        position = 0
        for move in sorted(self._moves, key=lambda move: move.to):
            segments += [*self._segments(Span(position, move.to.start)), *self._segments(move.span)]
            position = move.to.end
        segments += self._segments(Span(position, len(self._text)))
        return _joined(segments)

    def _segments(self, span: Span) -> Iterator[Segment]:
        position = span.start
        first, last = (bisect_left(self._changed, offset, key=lambda s: s.span.start) for offset in span)
        for sentence in self._changed[first:last]:
            yield self._copy(position, sentence.span.start)
            for cell in self._cells[sentence]:
                yield Segment(cell.text, cell.span, cell.copied and not self._is_mended(cell))
            position = sentence.span.end
        yield self._copy(position, span.end)

    def _copy(self, start: int, end: int) -> Segment:
        return Segment(self._text[start:end], Span(start, end), True)

    def _is_mended(self, cell: Cell) -> bool:
        return cell.copied and cell.text != self._text[cell.span.start : cell.span.end]

    def edits(self, ids: Mapping[Edit | Move, int]) -> list[AppliedEdit]:
        rendered = {edit: place for cells in self._cells.values() for edit, place in self._account(cells).items()}
        moves = sorted(self._moves)
        edits = []
        for group, choice in self._groups.items():
            telling = choice.telling
            changes: list[Edit | Move] = [*telling.moves, *telling.edits]
            for change in changes:
                if isinstance(change, Move):
                    span, after = change.span, "".join(segment.text for segment in self._segments(change.span))
                    parent: Edit | Move | None = None
                else:
                    span, after, outer = rendered[change]
                    parent = outer or _move_around(span, moves)
                edits.append(
                    AppliedEdit(
                        id=ids[change],
                        group=group,
                        parent=ids[parent] if parent else None,
                        kind="move" if isinstance(change, Move) else "replace",
                        operator=choice.cue.operator,
                        rule=choice.rule,
                        start=span.start,
                        end=span.end,
                        to=change.to.start if isinstance(change, Move) else None,
                        before=self._text[span.start : span.end],
                        after=after,
                        reason=(isinstance(change, Move) and change.reason) or telling.reason,
                    )
                )
        return sorted(edits, key=lambda edit: edit.id)

    def _account(self, cells: list[Cell]) -> dict[Edit, _Rendered]:
        """An outermost edit takes in the mended seams nearest to it, so that nothing changes outside the edits."""
        places: dict[Edit, list[int]] = {}
        parents: dict[Edit, Edit | None] = {}
        for index, cell in enumerate(cells):
            for depth, edit in enumerate(cell.owners):
                places.setdefault(edit, []).append(index)
                parents[edit] = cell.owners[depth - 1] if depth else None
        owned = [index for index, cell in enumerate(cells) if cell.owners]
        for index, cell in enumerate(cells):
            if not cell.owners and self._is_mended(cell):
                places[cells[min(owned, key=lambda other: abs(other - index))].owners[0]].append(index)
        account = {}
        for edit, indexes in places.items():
            own = cells[min(indexes) : max(indexes) + 1]
            span = Span(min(edit.span.start, own[0].span.start), max(edit.span.end, own[-1].span.end))
            account[edit] = _Rendered(span, text_of(own), parents[edit])
        return account


def number_edits(groups: Mapping[int, Choice]) -> dict[Edit | Move, int]:
    """Ids in the order of the text, an outer edit before those inside it."""
    changes: list[Edit | Move] = [move for choice in groups.values() for move in choice.telling.moves]
    changes += [edit for choice in groups.values() for edit in choice.telling.edits]
    changes.sort(key=lambda change: (change.span.start, -change.span.end))
    return {change: id for id, change in enumerate(changes, 1)}


def _move_around(span: Span, moves: list[Move]) -> Move | None:
    index = bisect_left(moves, span.start + 1, key=lambda move: move.span.start) - 1
    return moves[index] if index >= 0 and moves[index].span.contains(span) else None


def _joined(segments: list[Segment]) -> list[Segment]:
    joined: list[Segment] = []
    for segment in segments:
        last = joined[-1] if joined else None
        if not segment.text:
            continue
        if last and last.copied and segment.copied and last.span.end == segment.span.start:
            joined[-1] = Segment(last.text + segment.text, Span(last.span.start, segment.span.end), True)
        elif last and not last.copied and not segment.copied and last.span == segment.span:
            joined[-1] = last._replace(text=last.text + segment.text)
        else:
            joined.append(segment)
    return joined
