"""JSON Lines: the one reader, for corpora, benchmarks and audits alike."""

import json
from collections.abc import Iterator
from itertools import islice
from pathlib import Path
from typing import Any, NamedTuple

from framing.corpus.records import MAX_RECORD_CHARACTERS, UNDECODED, Record, Schema
from framing.corpus.textfile import TextFile
from framing.errors import FramingError

MAX_DEPTH = 100
# When a file has this many records and none has the text, the fault is in the option and not in the records.
_MANY = 10


class JsonLine(NamedTuple):
    number: int
    text: str
    # Empty if there is an error.
    fields: dict[str, Any]
    error: str | None = None


def read_json_lines(path: Path) -> Iterator[JsonLine]:
    """Each line that is not blank, as an object or with what is wrong with it."""
    try:
        for line in _json_lines(TextFile(path, str(path))):
            damaged = UNDECODED.search(line.text)
            yield line._replace(fields={}, error="some bytes are not valid text: save it as UTF-8") if damaged else line
    except OSError as error:
        raise FramingError(f"cannot read {path}: {error.strerror}; check the path") from error


def read_objects(path: Path) -> Iterator[dict[str, Any]]:
    """Each line's object, from a file in which all must be good."""
    for line in read_json_lines(path):
        if line.error:
            raise FramingError(f"{path}:{line.number}: {line.error}")
        yield line.fields


class JsonLines:
    def __init__(self, file: TextFile, schema: Schema) -> None:
        self._file, self._schema = file, schema
        self._check_whole()

    def fingerprint(self) -> str:
        return self._file.fingerprint()

    def records(self) -> Iterator[Record]:
        for line in _json_lines(self._file):
            place = f"{self._file.name}:{line.number}"
            if line.error:
                yield Record(place, {"line": line.number, "raw": line.text}, error=line.error)
            else:
                yield self._schema.record(place, line.fields)

    def _check_whole(self) -> None:
        """Refuse a file in which the fault is not that of a few records."""
        name = self._file.name
        sample = list(islice(self.records(), _MANY))
        if not sample:
            raise FramingError(f"{name} is empty: give one JSON object a line")
        first = next(self._objects(), None)
        if first is None and sample[0].fields.get("raw", "").startswith("["):
            raise FramingError(f"{name} is a JSON array: save it as JSON Lines, one object a line")
        if first is None and len(sample) == _MANY:
            raise FramingError(f"{name} is not JSON Lines: give each record as one object on one line")
        for wanted in self._schema.named:
            is_decisive = len(sample) == _MANY or wanted not in self._schema.texts
            if first is not None and is_decisive and not any(map(wanted.find, self._objects())):
                raise FramingError(f"{name} has {wanted.missing_from(first)}")

    def _objects(self) -> Iterator[dict[str, object]]:
        return (line.fields for line in _json_lines(self._file) if not line.error)


def _json_lines(file: TextFile) -> Iterator[JsonLine]:
    for number, line in enumerate(file.lines(), 1):
        if len(line) > MAX_RECORD_CHARACTERS:
            error = f"the line is over the limit of {MAX_RECORD_CHARACTERS:,} characters: split the article"
            yield JsonLine(number, "", {}, error)
        elif text := _trim(line):
            try:
                yield JsonLine(number, text, _parse(text))
            except FramingError as fault:
                yield JsonLine(number, text, {}, str(fault))


def is_json_lines(file: TextFile) -> bool:
    """Whether the first line is a JSON object, which no article's is."""
    try:
        return bool(_parse(next((line for line in file.lines() if line.strip()), "")))
    except FramingError:
        return False


def _trim(line: str) -> str:
    # Files that were joined carry a byte-order mark at each seam, and DOS's end-of-file mark.
    return line.lstrip("\ufeff").strip().rstrip("\x1a")


def _parse(line: str) -> dict[str, object]:
    too_deep = FramingError(f"the record is nested past the limit of {MAX_DEPTH} levels: flatten it")
    try:
        value = json.loads(line, strict=False)
    except json.JSONDecodeError as error:
        cause = error.msg.removesuffix(" at").lower()
        raise FramingError(f"not valid JSON ({cause} at column {error.colno}): mend the line") from None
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


def _children(value: object) -> list[object]:
    return list(value.values()) if isinstance(value, dict) else value if isinstance(value, list) else []
