"""The benchmark's JSON Lines files. Whatever is wrong in one is reported with its file and line."""

import json
from collections.abc import Callable, Collection, Iterable
from pathlib import Path
from typing import Any, TypeVar

from framing.atomic import write_atomically
from framing.corpus.jsonl import read_json_lines
from framing.errors import FramingError

Line = dict[str, Any]
T = TypeVar("T")
_PROBLEMS_SHOWN = 5
_KINDS: dict[type, str] = {str: "text", list: "a list", dict: "an object"}


class BadLine(Exception):
    """What is wrong with one line."""


def field(line: Any, name: str, kind: type[T], default: T | None = None) -> T:
    """The field of that name and type. Without a `default` it is required."""
    if not isinstance(line, dict):
        raise BadLine(f"expected an object with `{name}`")
    value = default if line.get(name) is None else line[name]
    if not isinstance(value, kind):
        raise BadLine(f"`{name}` is missing" if value is None else f"`{name}` must be {_KINDS[kind]}")
    return value


def one_of(line: Any, name: str, allowed: Collection[str]) -> str:
    value = field(line, name, str).strip().lower()
    if value not in allowed:
        raise BadLine(f"`{name}` is {value!r}, not one of {', '.join(allowed)}")
    return value


def read_lines(path: Path, parse: Callable[[Line], tuple[str, T] | None]) -> dict[str, T]:
    """What `parse` makes of each line, by id. It returns None to pass over a line, and raises BadLine to reject one."""
    found: dict[str, T] = {}
    first_seen: dict[str, int] = {}
    problems = []
    for line in read_json_lines(path):
        number = line.number
        try:
            if line.error:
                raise BadLine(f"malformed line: {line.error.partition(': ')[0]}")
            if (parsed := parse(line.fields)) is None:
                continue
            key, value = parsed
            if first_seen.setdefault(key, number) != number:
                raise BadLine(f"duplicate id {key!r}, first on line {first_seen[key]}")
            found[key] = value
        except BadLine as problem:
            problems.append(f"{path}:{number}: {problem}")
    reject(problems)
    return found


def reject(problems: list[str]) -> None:
    if problems:
        more = f"; and {len(problems) - _PROBLEMS_SHOWN} more" if len(problems) > _PROBLEMS_SHOWN else ""
        remedy = "those lines" if len(problems) > 1 else "that line"
        raise FramingError(f"{'; '.join(problems[:_PROBLEMS_SHOWN])}{more}; correct or remove {remedy}")


def is_invalid(line: Line) -> bool:
    return line.get("valid") is False


def as_lines(lines: Iterable[Line]) -> str:
    return "".join(json.dumps(line, ensure_ascii=False) + "\n" for line in lines)


def write_lines(path: Path, lines: Iterable[Line]) -> None:
    write_atomically(path, as_lines(lines))
