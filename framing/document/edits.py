"""Edits that compose: a span is replaced by pieces, and other edits may lie inside the pieces that are references."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import NamedTuple

from framing.document.model import Span


class Ref(NamedTuple):
    """The text of `span`, with whatever edits lie inside it."""

    span: Span


class Form(NamedTuple):
    """The word at `span` in the form `tag`: `text`, unless an edit of that very word offers the form of another."""

    span: Span
    tag: str
    text: str


# Literals are written as in mid-sentence; the seams mend capitals, a/an, spaces and commas.
Piece = str | Ref | Form


@dataclass(frozen=True, eq=False)
class Edit:
    """Replaces a non-empty span within one sentence. Its references lie within that span, and do not overlap."""

    span: Span
    pieces: tuple[Piece, ...]
    # For an edit of one word: the new word by Penn tag, for an outer edit's Form.
    forms: Mapping[str, str] = field(default_factory=dict)

    def holds(self, inner: "Edit") -> bool:
        return any(
            piece.span.contains(inner.span)
            if isinstance(piece, Ref)
            else piece.span == inner.span and piece.tag in inner.forms
            for piece in self.pieces
            if not isinstance(piece, str)
        )

    def conflicts_with(self, other: "Edit") -> bool:
        return self.span.overlaps(other.span) and self.holds(other) == other.holds(self)


class Move(NamedTuple):
    """Whole sentences or paragraphs take the place of others. A group's moves are a permutation of their spans."""

    span: Span
    to: Span
    reason: str = ""
