"""Check the options that a caller passes, before any work is done."""

from collections.abc import Iterable, Mapping, Sequence
from typing import get_args

from framing.errors import FramingError
from framing.patterns.cue import Direction, Strength, Voice
from framing.rulebook.model import OPERATORS

_ALLOWED = {"strength": get_args(Strength), "direction": get_args(Direction), "to": get_args(Voice)}


def check_options(options: Mapping[str, object]) -> None:
    for name, allowed in _ALLOWED.items():
        if name in options and options[name] not in allowed:
            raise FramingError(f"{name} cannot be {options[name]!r}; choose from {', '.join(allowed)}")


def check_min_lean(min_lean: object) -> None:
    if not (isinstance(min_lean, int | float) and 0 <= min_lean < float("inf")):
        raise FramingError(f"the least lean cannot be {min_lean!r}; give a number from 0 up, such as 2")


def story_names(count: int, names: Sequence[str] | None) -> list[str]:
    if count < 2:
        raise FramingError("compare takes two or more articles; add another")
    if names is not None and (isinstance(names, str) or len(names) != count):
        raise FramingError(f"there are {count} articles to compare; give a list of as many names, or none")
    return [str(name).strip() or f"Story {number}" for number, name in enumerate(names or [""] * count, 1)]


def operator_names(only: str | Iterable[str] | None) -> tuple[str, ...]:
    """`only` is a list of names, or one text with commas."""
    if only is None:
        return OPERATORS
    names = [name.strip() for name in (only.split(",") if isinstance(only, str) else only)]
    for name in names:
        if name not in OPERATORS:
            raise FramingError(f"unknown operator {name!r}; choose from {', '.join(OPERATORS)}")
    return tuple(name for name in OPERATORS if name in names)
