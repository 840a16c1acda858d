"""JSON Lines."""

import json
from collections.abc import Iterator
from contextlib import suppress
from itertools import islice

from framing.corpus.records import MAX_RECORD_CHARACTERS, Record, Schema
from framing.corpus.textfile import TextFile
from framing.errors import FramingError

MAX_DEPTH = 100
# When a file has this many records and none has the text, the fault is in the option and not in the records.
_MANY = 10


class JsonLines:
    def __init__(self, file: TextFile, schema: Schema) -> None:
        self._file, self._schema = file, schema
        self._check_whole()

    def fingerprint(self) -> str:
        return self._file.fingerprint()

    def records(self) -> Iterator[Record]:
        for number, line in enumerate(self._file.lines(), 1):
            content = _trim(line)
            place = f"{self._file.name}:{number}"
            if len(line) > MAX_RECORD_CHARACTERS:
                error = f"the line is over the limit of {MAX_RECORD_CHARACTERS:,} characters: split the article"
                yield Record(place, {"line": number}, error=error)
            elif content:
                try:
                    yield self._schema.record(place, _parse(content))
                except FramingError as fault:
                    yield Record(place, {"line": number, "raw": content}, error=str(fault))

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
        for line in self._file.lines():
            with suppress(FramingError):
                yield _parse(_trim(line))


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
