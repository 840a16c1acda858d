"""Edits that compose: a span is replaced by pieces, and other edits may lie inside the pieces that are references.

An Edit changes words within a sentence, and `render` carries it out. Words from elsewhere in the article come in as a
literal: `Edit(surname, ("Mayor Ida ", Ref(surname)))`.

A Placement changes what stands where, and `placing.apply_placements` carries it out, around the edited sentences:

    Move(span, to)                           sentences or paragraphs trade places
    Lift(sentence, first_paragraph.start)    a new lead; `paragraph.end` puts it below that paragraph
    Retitle(headline, "New words")           a new headline; with `keeps_old`, the old one stays under it

Every file format takes all of these, in any subset.
"""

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


class Lift(NamedTuple):
    """Whole sentences of one paragraph leave it, with the space beside them, and become a paragraph of their own.

    `to` is the start of a paragraph's block, to stand above it, or its end, to stand below. A date line that opens that
    paragraph stays on top. Lifts to one place stand in the order given. `span` may lie in a Move, but not cross one.
    """

    span: Span
    to: int
    reason: str = ""


class Retitle(NamedTuple):
    """`text`, just as it is written, replaces the headline's block. Edits of the old one show only if it is kept."""

    span: Span
    text: str
    keeps_old: bool = False
    reason: str = ""


Placement = Move | Lift | Retitle
