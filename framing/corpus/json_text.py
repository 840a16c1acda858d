"""A JSON object as its author wrote it. Parsing and writing it again would round numbers and drop repeated names."""

import json
import re
from collections.abc import Iterator, Mapping
from typing import Any

from framing.errors import FramingError
from framing.report.terminal import as_json

MAX_DEPTH = 100
# Not strict, since people paste tabs into strings.
DECODER = json.JSONDecoder(strict=False)

_STRING = r'"(?:[^"\\]++|\\.)*+"'
_NAME = re.compile(rf"[\s,]*+({_STRING})\s*:\s*")
_STRING_OR_SPACING = re.compile(rf"{_STRING}|[\s,:]+")


def parse_object(text: str) -> dict[str, Any]:
    too_deep = FramingError(f"the record is nested past the limit of {MAX_DEPTH} levels: flatten it")
    try:
        value = DECODER.decode(text)
    except json.JSONDecodeError as error:
        raise FramingError(f"not valid JSON ({json_fault(error)} at column {error.colno}): mend the line") from None
    except ValueError:
        raise FramingError("a number is too long to read: make it a string") from None
    except RecursionError:
        raise too_deep from None
    if not isinstance(value, dict):
        raise FramingError('not a JSON object: write the record as {"text": "..."}')
    level: list[object] = [value]
    for _ in range(MAX_DEPTH):
        level = [child for parent in level for child in _children(parent)]
        if not level:
            return value
    raise too_deep


def json_fault(error: json.JSONDecodeError) -> str:
    return error.msg.removesuffix(" at").lower()


def with_members(text: str, members: Mapping[str, str]) -> str:
    """The object with these values, which are JSON already. A new name goes last, and all else stays as it is."""
    spans = list(_members(text))
    # Of two members with one name, readers take the last.
    places = {name: (start, end) for name, start, end in spans}
    pieces, done = [], 0
    for (start, end), name in sorted((places[name], name) for name in members if name in places):
        pieces += [text[done:start], members[name]]
        done = end
    last = spans[-1][2] if spans else 1
    added = "".join(f", {as_json(name)}: {value}" for name, value in members.items() if name not in places)
    return "".join([*pieces, text[done:last], added if spans else added.removeprefix(", "), text[last:]])


def on_one_line(text: str) -> str:
    """JSON spaced and escaped as `as_json` would do it, with the same members and the same digits."""

    def tidy(match: re.Match[str]) -> str:
        if match[0].startswith('"'):
            return as_json(DECODER.decode(match[0]))
        return f"{mark} " if (mark := match[0].strip()) else ""

    return _STRING_OR_SPACING.sub(tidy, text)


def _members(text: str) -> Iterator[tuple[str, int, int]]:
    """Each name, and where its value starts and ends."""
    end = 1
    while name := _NAME.match(text, end):
        end = DECODER.raw_decode(text, name.end())[1]
        yield DECODER.decode(name[1]), name.end(), end


def _children(value: object) -> list[object]:
    return list(value.values()) if isinstance(value, dict) else value if isinstance(value, list) else []
