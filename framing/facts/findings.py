"""What a comparison reports."""

from collections.abc import Sequence
from dataclasses import asdict, dataclass
from typing import Any, Literal

from framing.facts.terms import Term

Kind = Literal[
    "number", "date", "name", "quotation", "negation", "modal", "hedge", "source", "agent", "role", "cause", "order",
    "opposite", "detail", "sentence", "wording",
]  # fmt: skip
Change = Literal["lost", "added", "changed", "stance"]


@dataclass(frozen=True, slots=True)
class Excerpt:
    """Code-point offsets into the clean text, and what stands there."""

    text: str
    start: int
    end: int


@dataclass(frozen=True, slots=True)
class Finding:
    kind: Kind
    change: Change
    # False for a change of stance, and for a rewording that the check cannot judge.
    fails: bool
    message: str
    # None on the side that lacks the words.
    original: Excerpt | None
    rewrite: Excerpt | None

    def to_dict(self) -> dict[str, Any]:
        return asdict(self)


def excerpt_of(terms: Sequence[Term]) -> Excerpt | None:
    """From the first of these terms to the last that is in the same sentence."""
    if not terms:
        return None
    line = terms[0].line
    spans = [term.span for term in terms if term.line is line]
    start, end = min(span.start for span in spans), max(span.end for span in spans)
    return Excerpt(line.text[start - line.start : end - line.start], start, end)
