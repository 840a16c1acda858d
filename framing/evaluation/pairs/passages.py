"""The texts to be rewritten, with what is known of each, from Python's lists and pandas' columns."""

from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import Any

from framing.errors import FramingError
from framing.evaluation.words import settings
from framing.pipeline.batches import is_column

# One system's rewrite of each passage. None is missing, not wrong.
Outputs = Sequence[str | None]


@dataclass(frozen=True)
class Passage:
    id: str
    text: str
    references: tuple[str, ...] = ()
    target: str | None = None
    # The side that a reversal should land on.
    direction: str | None = None
    group: str | None = None

    @property
    def source(self) -> str:
        """Passages with the same source are not independent, and are resampled together."""
        return self.group or self.text


def is_blank(value: object) -> bool:
    """As an empty cell comes from a file, from NumPy or from pandas."""
    if isinstance(value, str):
        return not value.strip()
    return value is None or type(value).__name__ == "NAType" or (isinstance(value, float) and value != value)


def as_text(value: object, what: str) -> str | None:
    if is_blank(value):
        return None
    if not isinstance(value, str):
        raise FramingError(f"{what} is {type(value).__name__}, not text: make it a string")
    return value


def as_references(value: Any, what: str) -> tuple[str, ...]:
    """From one text, or a list of them."""
    several = value if is_column(value) else [value]
    return tuple(filter(None, (as_text(one, what) for one in several)))


def as_direction(value: object, what: str) -> str | None:
    text = (as_text(value, what) or "none").strip().lower()
    if text in ("none", "level", "neutral"):
        return None
    for side in ("favorable", "unfavorable"):
        if text in settings("judge")["stance"][side]:
            return side
    raise FramingError(f"{what} is {text[:30]!r}: write favorable or unfavorable, or leave it empty")


def as_column(values: Any, what: str, size: int | None = None) -> list[Any]:
    if not is_column(values):
        raise FramingError(f"{what} is a {type(values).__name__}: give a list, or one column of a DataFrame")
    column = list(values)
    if size is not None and len(column) != size:
        raise FramingError(f"{what} has {len(column)} entries for {size} sources: give one for each, None if missing")
    return column


def make_passages(sources: Any, **columns: Any) -> list[Passage]:
    """`columns` are ids, references, targets, directions and groups. One target or direction may stand for all."""
    texts = as_column(sources, "`sources`")
    if not texts:
        raise FramingError("`sources` is empty: give at least one text")

    def column(name: str) -> list[Any]:
        values = columns.get(name)
        if values is None or (isinstance(values, str) and name in ("targets", "directions")):
            return [values] * len(texts)
        return as_column(values, f"`{name}`", len(texts))

    passages = []
    rows = zip(texts, *map(column, ("ids", "references", "targets", "directions", "groups")), strict=True)
    for at, (source, key, references, target, direction, group) in enumerate(rows):
        if (text := as_text(source, f"sources[{at}]")) is None:
            raise FramingError(f"sources[{at}] is empty: leave it out")
        passages.append(
            Passage(
                str(at if is_blank(key) else key),
                text,
                as_references(references, f"references[{at}]"),
                as_text(target, f"targets[{at}]"),
                as_direction(direction, f"directions[{at}]"),
                None if is_blank(group) else str(group),
            )
        )
    if twice := repeated(passage.id for passage in passages):
        raise FramingError(f"`ids` has {twice!r} twice: give each source its own")
    return passages


def repeated(names: Iterable[str]) -> str | None:
    return next((name for name, count in Counter(names).items() if count > 1), None)
