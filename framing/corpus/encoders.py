"""Turn each record and its outcome into the bytes of a separate output: a JSON line, a table's row, or a view."""

import json
import re
from abc import ABC, abstractmethod
from collections.abc import Callable, Iterable, Iterator
from typing import Any

from framing.corpus.job import Outcome
from framing.corpus.json_text import on_one_line, with_members
from framing.corpus.records import Record, Schema
from framing.corpus.result_fields import place_in_output, users_own
from framing.corpus.table import TableLayout
from framing.corpus.textfile import LongValue
from framing.errors import FramingError
from framing.report.tables import spreadsheet_text
from framing.report.terminal import as_json, one_line

_NUMBER = re.compile(r"\s*[+-]?[$€£]?(?:\d[\d.,]*|[.,]\d+)(?:[eE][+-]?\d+)?%?\s*|-+")


class Encoder(ABC):
    """Bytes come in pieces, since a record that is too long to read is still written whole."""

    def head(self) -> Iterable[bytes]:
        return ()

    @abstractmethod
    def encode(self, record: Record, outcome: Outcome) -> Iterable[bytes]: ...

    def pass_over(self, record: Record) -> None:  # noqa: B027
        """Take note of a record that an interrupted run has written."""

    def tail(self) -> Iterable[bytes]:
        return ()


class Overlay:
    """Lays results over records, and warns once of each field of the user's that a result hides."""

    def __init__(self, schema: Schema, warn: Callable[[str], None]) -> None:
        self._schema, self._warn = schema, warn
        self._warned: set[str] = set()

    def changes(self, record: Record, outcome: Outcome) -> dict[str, Any]:
        own = record.fields
        result = {"error": outcome.error} if outcome.error else outcome.fields
        changes = {place_in_output(name, own): value for name, value in result.items()}
        unasked = [name for name in users_own(own) if name not in self._schema.texts[0].find(own)[:1]]
        hidden = [name for name in unasked if name in changes and own[name] not in (None, "", changes[name])]
        if news := [name for name in hidden if name not in self._warned]:
            self._warned.update(news)
            self._warn(
                f"warning: in the output, the result takes the place of your {', '.join(map(repr, news))}; "
                "the input keeps yours, and to have both, rename them there"
            )
        if self._schema.title and outcome.title is not None:
            changes[self._schema.title.find(own)[0]] = outcome.title
        return changes


class JsonEncoder(Encoder):
    """`from_json` says that the records were written as JSON, whose values then stay as written."""

    def __init__(self, overlay: Overlay, from_json: bool) -> None:
        self._overlay, self._from_json = overlay, from_json

    def encode(self, record: Record, outcome: Outcome) -> Iterator[bytes]:
        yield from map(str.encode, self._object(record, outcome))
        yield b"\n"

    def _object(self, record: Record, outcome: Outcome) -> Iterator[str]:
        changes = self._overlay.changes(record, outcome)
        if self._from_json and record.written:
            members = {name: as_json(value) for name, value in changes.items()}
            yield with_members(on_one_line(record.written.text), members)
            return
        for number, (name, value) in enumerate({**record.fields, **changes}.items()):
            yield f"{', ' if number else '{'}{as_json(name)}: "
            if isinstance(value, LongValue):
                yield from _quoted(as_json(piece)[1:-1] for piece in value.pieces())
            else:
                yield as_json(value)
        yield "}"


class JsonArrayEncoder(JsonEncoder):
    _before = b"\n"

    def head(self) -> Iterator[bytes]:
        yield b"["

    def encode(self, record: Record, outcome: Outcome) -> Iterator[bytes]:
        yield self._before
        yield from map(str.encode, self._object(record, outcome))
        self.pass_over(record)

    def pass_over(self, record: Record) -> None:
        self._before = b",\n"

    def tail(self) -> Iterator[bytes]:
        yield b"\n]\n"


class TableEncoder(Encoder):
    def __init__(self, overlay: Overlay, layout: TableLayout, result_fields: Iterable[str]) -> None:
        self._overlay, self._layout = overlay, layout
        added = [place_in_output(name, layout.columns) for name in (*result_fields, "error")]
        self._columns = {name: layout.columns.get(name, name) for name in (*layout.columns, *added)}

    def head(self) -> Iterator[bytes]:
        yield self._layout.mark
        yield from self._row(self._columns.values())

    def encode(self, record: Record, outcome: Outcome) -> Iterator[bytes]:
        check_fits(record, outcome, self._layout.encoding)
        merged = {**record.fields, **self._overlay.changes(record, outcome)}
        return self._row(merged.get(name) for name in self._columns)

    def _row(self, values: Iterable[Any]) -> Iterator[bytes]:
        for number, value in enumerate(values):
            for piece in (self._layout.separator if number else "",), self._cell(value):
                yield from (text.encode(self._layout.encoding, "backslashreplace") for text in piece)
        yield self._layout.line_end.encode(self._layout.encoding)

    def _cell(self, value: Any) -> Iterable[str]:
        if not isinstance(value, LongValue):
            return [csv_cell(cell_text(value, self._layout.encoding), self._layout.separator)]
        pieces = enumerate(filter(None, value.pieces()))
        return _quoted((piece if number else spreadsheet_text(piece)).replace('"', '""') for number, piece in pieces)


class ViewEncoder(Encoder):
    def __init__(self, headed: bool) -> None:
        self._headed = headed

    def encode(self, record: Record, outcome: Outcome) -> Iterator[bytes]:
        place = one_line(record.place)
        if outcome.error:
            yield f"{place}: error {one_line(outcome.error)}\n{chr(10) * self._headed}".encode()
        else:
            yield f"==> {place} <==\n".encode() + outcome.content + b"\n" if self._headed else outcome.content


def cell_text(value: Any, encoding: str) -> str:
    """A value as a cell's text, which no spreadsheet runs as a formula."""
    if value is None:
        return ""
    text = value if isinstance(value, str) else json_in(encoding, value)
    return text if _NUMBER.fullmatch(text) else spreadsheet_text(text)


def csv_cell(text: str, separator: str) -> str:
    return '"' + text.replace('"', '""') + '"' if any(mark in text for mark in f'{separator}"\r\n') else text


def json_in(encoding: str, value: Any) -> str:
    """JSON, with escapes if the encoding lacks one of its characters."""
    text = as_json(value)
    return text if _fits(text, encoding) else json.dumps(value)


def check_fits(record: Record, outcome: Outcome, encoding: str) -> None:
    """A table has no escapes, so its encoding must have every character of a rewrite."""
    if not _fits(f"{outcome.fields.get('text', '')}{outcome.title or ''}", encoding):
        raise FramingError(
            f"{record.place}: the rewrite has a character that {encoding} lacks: save the table as UTF-8"
        )


def _fits(text: str, encoding: str) -> bool:
    try:
        text.encode(encoding)
    except UnicodeEncodeError:
        return False
    return True


def _quoted(pieces: Iterable[str]) -> Iterator[str]:
    yield '"'
    yield from pieces
    yield '"'
