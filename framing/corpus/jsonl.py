"""JSON Lines: the one reader, for corpora, benchmarks and audits alike."""

import re
from collections.abc import Iterator
from itertools import islice
from pathlib import Path
from typing import Any, NamedTuple

from framing.corpus.json_text import parse_object
from framing.corpus.records import UNDECODED, AsWritten, Record, Schema, over_the_limit
from framing.corpus.textfile import LongValue, TextCursor, TextFile
from framing.errors import FramingError

# When a file has this many records and none has the text, the fault is in the option and not in the records.
_MANY = 10
# Files that were joined carry a byte order mark at each seam.
_MARGIN = re.compile(r"[\s\ufeff]*")


class JsonLine(NamedTuple):
    number: int
    written: AsWritten
    # Empty if there is an error.
    fields: dict[str, Any]
    error: str | None = None

    @classmethod
    def parse(cls, number: int, start: int, text: str) -> "JsonLine":
        written = AsWritten(start, start + len(text), text)
        try:
            return cls(number, written, parse_object(text))
        except FramingError as fault:
            return cls(number, written, {}, str(fault))


def read_json_lines(path: Path) -> Iterator[JsonLine]:
    """Each line that is not blank, as an object or with what is wrong with it."""
    try:
        for line in _json_lines(TextFile(path, str(path))):
            damaged = UNDECODED.search(line.written.text)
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
        self.file, self._schema = file, schema
        self._check_whole()

    def records(self) -> Iterator[Record]:
        cursor = TextCursor(self.file)
        for number, written, fields, error in self._entries():
            place = f"{self.file.name}:{number}"
            if error:
                raw = written.text or LongValue(cursor, written.start, written.end)
                yield Record(place, {"line": number, "raw": raw}, error=error)
            else:
                yield self._schema.record(place, fields, written)

    def _entries(self) -> Iterator[JsonLine]:
        return _json_lines(self.file)

    def _check_whole(self) -> None:
        """Refuse a file in which the fault is not that of a few records."""
        name = self.file.name
        beginnings = [entry.written.text[:2] for entry in islice(self._entries(), _MANY)]
        if not beginnings:
            raise FramingError(f"{name} is empty: give one JSON object a line")
        first, has_many = next(self._objects(), None), len(beginnings) == _MANY
        if beginnings[0] == "{" and (first is None or not self._schema.texts[0].find(first)):
            raise FramingError(f"{name} is not JSON Lines: put each object on one line, as `jq -c .` does")
        if first is None and has_many:
            raise FramingError(f"{name} is not JSON Lines: give each record as one object on one line")
        for wanted in self._schema.named:
            is_decisive = has_many or wanted not in self._schema.texts
            if first is not None and is_decisive and not any(map(wanted.find, self._objects())):
                raise FramingError(f"{name} has {wanted.missing_from(first)}")

    def _objects(self) -> Iterator[dict[str, Any]]:
        return (entry.fields for entry in self._entries() if not entry.error)


def _json_lines(file: TextFile) -> Iterator[JsonLine]:
    for line in file.lines():
        if line.is_cut:
            yield JsonLine(line.number, AsWritten(line.start, line.end), {}, over_the_limit("line"))
            continue
        margin = _MARGIN.match(line.text)
        indent = margin.end() if margin else 0
        # DOS ends a file with a mark.
        if text := line.text[indent:].rstrip().rstrip("\x1a"):
            yield JsonLine.parse(line.number, line.start + indent, text)
