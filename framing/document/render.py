"""Render nested edits to cells: words, spaces and marks that remember where they came from."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from framing.document.edits import Edit, Ref
from framing.document.model import Span

_CELL = re.compile(r"\w+(?:['’]\w+|(?<=\d)[.,]\d+)*|.", re.DOTALL)


@dataclass(slots=True)
class Cell:
    text: str
    # A copy's own span, or the span of the edit that wrote the cell.
    span: Span
    copied: bool
    # The edits that this cell lies in, outermost first.
    owners: tuple[Edit, ...]


def render(text: str, span: Span, edits: Sequence[Edit]) -> list[Cell]:
    """Every edit leaves at least one cell, if only an empty one. No two of the edits may conflict."""
    outer_first = sorted(edits, key=lambda edit: (edit.span.start, -edit.span.end, not edit.holds(edit)))
    return list(_copy(text, span, outer_first, ()))


def _copy(text: str, span: Span, edits: Sequence[Edit], owners: tuple[Edit, ...]) -> Iterator[Cell]:
    position = span.start
    for index, edit in enumerate(edits):
        if edit.span.start >= position and span.contains(edit.span):
            yield from _copied_cells(text, position, edit.span.start, owners)
            inner = [other for other in edits[index + 1 :] if edit.span.contains(other.span)]
            yield from _apply(text, edit, inner, (*owners, edit))
            position = edit.span.end
    yield from _copied_cells(text, position, span.end, owners)


def _apply(text: str, edit: Edit, inner: Sequence[Edit], owners: tuple[Edit, ...]) -> Iterator[Cell]:
    yield Cell("", edit.span, False, owners)
    for piece in edit.pieces:
        if isinstance(piece, str):
            yield from _new_cells(piece, edit.span, owners)
        elif isinstance(piece, Ref):
            yield from _copy(text, piece.span, inner, owners)
        elif swap := next((other for other in inner if other.span == piece.span), None):
            yield from _new_cells(swap.forms[piece.tag], piece.span, (*owners, swap))
        else:
            yield from _new_cells(piece.text, piece.span, owners)


def _copied_cells(text: str, start: int, end: int, owners: tuple[Edit, ...]) -> Iterator[Cell]:
    return (Cell(match[0], Span(*match.span()), True, owners) for match in _CELL.finditer(text, start, end))


def _new_cells(literal: str, span: Span, owners: tuple[Edit, ...]) -> Iterator[Cell]:
    return (Cell(part, span, False, owners) for part in _CELL.findall(literal))
