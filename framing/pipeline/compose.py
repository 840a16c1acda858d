"""Render a set of groups to the segments of a rewrite, and to an account of each edit."""

from bisect import bisect_left
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass
from functools import cached_property
from typing import Literal, NamedTuple

from framing.analysis.article import Article
from framing.document.edits import Edit, Lift, Move, Retitle
from framing.document.model import Segment, Span
from framing.document.placing import apply_placements
from framing.document.render import Cell
from framing.grammar.seams import rewrite_sentence, text_of
from framing.patterns.cue import Choice
from framing.pipeline.admit import by_sentence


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


# What an AppliedEdit accounts for.
_Change = Edit | Move | Retitle


class _Rendered(NamedTuple):
    span: Span
    after: str
    parent: Edit | None


class Composition:
    def __init__(self, article: Article, groups: Mapping[int, Choice]) -> None:
        self._article, self._text = article, article.text
        self._groups = groups
        edits = by_sentence(article, (edit for choice in groups.values() for edit in choice.telling.edits))
        self._changed = sorted(edits, key=lambda sentence: sentence.span)
        self._cells = {sentence: rewrite_sentence(article, sentence, edits[sentence]) for sentence in edits}
        self._placements = [each for choice in groups.values() for each in choice.telling.moves]

    def segments(self) -> list[Segment]:
        return _joined(self._placed)

    @cached_property
    def _placed(self) -> list[Segment]:
        return apply_placements(self._article.document, self._placements, self._segments)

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

    def edits(self, ids: Mapping[_Change, int]) -> list[AppliedEdit]:
        rendered = {edit: place for cells in self._cells.values() for edit, place in self._account(cells).items()}
        outer = sorted(
            (each for choice in self._groups.values() for each in _outer_changes(self._article, choice)),
            key=lambda each: each.span,
        )
        edits = []
        for group, choice in self._groups.items():
            placed = self._placed_texts(choice)
            changes: list[_Change] = [*placed, *choice.telling.edits]
            for change in changes:
                parent: _Change | None = None
                if isinstance(change, Edit):
                    span, after, parent = rendered[change]
                    parent, reason = parent or _change_around(span, outer), choice.telling.reason
                else:
                    span, after, reason = change.span, placed[change], change.reason or choice.telling.reason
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
                        reason=reason,
                    )
                )
        return sorted(edits, key=lambda edit: edit.id)

    def _placed_texts(self, choice: Choice) -> dict[Move | Retitle, str]:
        changes = _outer_changes(self._article, choice)
        if not any(isinstance(each, Lift) for each in choice.telling.moves):
            return {each: self._text_after(each) for each in changes}
        lifted, passed = changes
        inside = [each for each in self._placed if passed.span.start <= each.span.start < lifted.span.end]
        turn = next(at for at, each in enumerate(inside) if each.span.start < lifted.span.start and not each.is_break)
        return {lifted: _text_of(inside[:turn]), passed: _text_of(inside[turn:])}

    def _text_after(self, change: Move | Retitle) -> str:
        if isinstance(change, Move):
            return _text_of(self._segments(change.span))
        placed = apply_placements(self._article.document, [change], self._segments)
        return _text_of(each for each in placed if change.span.contains(each.span))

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


def number_edits(article: Article, groups: Mapping[int, Choice]) -> dict[_Change, int]:
    """Ids in the order of the text, an outer edit before those inside it."""
    changes: list[_Change] = [each for choice in groups.values() for each in _outer_changes(article, choice)]
    changes += [edit for choice in groups.values() for edit in choice.telling.edits]
    changes.sort(key=lambda change: (change.span.start, -change.span.end))
    return {change: id for id, change in enumerate(changes, 1)}


def _outer_changes(article: Article, choice: Choice) -> list[Move | Retitle]:
    """Results know only moves that trade places, so a lifted block trades with all that it passes."""
    lifts = [each for each in choice.telling.moves if isinstance(each, Lift)]
    if not lifts:
        return [each for each in choice.telling.moves if not isinstance(each, Lift)]
    following = article.sentences[article.sentence_at(lifts[-1].span.start).index :]
    end = next((each.span.start for each in following if each.span.start >= lifts[-1].span.end), len(article.text))
    passed, lifted = Span(lifts[0].to, lifts[0].span.start), Span(lifts[0].span.start, end)
    return [Move(lifted, passed, lifts[0].reason), Move(passed, lifted, "makes room for the passage that moved")]


def _change_around(span: Span, outer: list[Move | Retitle]) -> Move | Retitle | None:
    index = bisect_left(outer, span.start + 1, key=lambda change: change.span.start) - 1
    return outer[index] if index >= 0 and outer[index].span.contains(span) else None


def _text_of(segments: Iterable[Segment]) -> str:
    return "".join(segment.text for segment in segments)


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
