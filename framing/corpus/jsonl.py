"""JSON Lines."""

import json
from collections.abc import Iterator
from itertools import islice

from framing.corpus.records import MAX_RECORD_CHARACTERS, Record, Schema
from framing.corpus.textfile import TextFile
from framing.errors import FramingError

MAX_DEPTH = 100
# When this many records in a row lack a field, the fault is in the option and not in the records.
_SAMPLE = 10


class JsonLines:
    def __init__(self, file: TextFile, schema: Schema) -> None:
        self._file, self._schema = file, schema
        self._check_sample(list(islice(self.records(), _SAMPLE)))

    def fingerprint(self) -> str:
        return self._file.fingerprint()

    def records(self) -> Iterator[Record]:
        for number, line in enumerate(self._file.lines(), 1):
            # Files that were joined carry a byte-order mark at each seam.
            content = line.lstrip("\ufeff").strip().rstrip("\x1a")
            place = f"{self._file.name}:{number}"
            if len(line) > MAX_RECORD_CHARACTERS:
                error = f"the line is over the limit of {MAX_RECORD_CHARACTERS:,} characters: split the article"
                yield Record(place, {"line": number}, error=error)
            elif content:
                try:
                    yield self._schema.record(place, _parse(content))
                except FramingError as fault:
                    yield Record(place, {"line": number, "raw": content}, error=str(fault))

    def _check_sample(self, sample: list[Record]) -> None:
        if not sample:
            raise FramingError(f"{self._file.name} is empty: give one JSON object a line")
        objects = [record.fields for record in sample if "raw" not in record.fields or not record.error]
        if not objects and sample[0].fields["raw"].startswith("["):
            raise FramingError(f"{self._file.name} is a JSON array: save it as JSON Lines, one object a line")
        if len(sample) == _SAMPLE and not objects:
            raise FramingError(f"{self._file.name} is not JSON Lines: give each record as one object on one line")
        for wanted in self._schema.texts if len(sample) == _SAMPLE else ():
            if not any(wanted.find(fields) for fields in objects):
                raise FramingError(f"{self._file.name} has {wanted.missing_from(objects[0])}")
        for wanted in filter(None, (self._schema.title, self._schema.target)) if objects else ():
            if not any(wanted.find(record.fields) for record in self.records()):
                raise FramingError(f"{self._file.name} has {wanted.missing_from(objects[0])}")


def is_json_lines(file: TextFile) -> bool:
    """Whether the first line is a JSON object, which no article's is."""
    try:
        return bool(_parse(next((line for line in file.lines() if line.strip()), "")))
    except FramingError:
        return False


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
