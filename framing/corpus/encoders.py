"""Turn each record and its outcome into bytes: a JSON line, a table's row, or a view."""

import csv
import io
import re
from collections.abc import Iterable, Mapping
from typing import Any, Protocol

from framing.corpus.job import Outcome
from framing.corpus.records import Record, Schema, plain_name
from framing.corpus.table import TableLayout
from framing.report.tables import spreadsheet_text
from framing.report.terminal import as_json, one_line

# These take the place of a record's own fields. A result's other fields, such as `notes`, step aside instead.
_LAID_OVER = frozenset(
    {"text", "target_actor", "edits", "skipped", "signature", "error"}
    | {"presentation_issue", "direction", "confidence", "cues", "facts", "preserved", "findings"}
)
_NUMBER = re.compile(r"\s*[+-]?[$€£]?(?:\d[\d.,]*|[.,]\d+)(?:[eE][+-]?\d+)?%?\s*|-+")


class Encoder(Protocol):
    # What comes before the first record.
    head: bytes

    def encode(self, record: Record, outcome: Outcome) -> bytes: ...


class JsonEncoder:
    head = b""

    def __init__(self, schema: Schema) -> None:
        self._schema = schema

    def encode(self, record: Record, outcome: Outcome) -> bytes:
        return f"{as_json(_merge(record.fields, outcome, self._schema))}\n".encode()


class TableEncoder:
    def __init__(self, schema: Schema, layout: TableLayout, result_fields: Iterable[str], keep_preamble: bool) -> None:
        self._schema, self._layout = schema, layout
        added = [_place_of(name, layout.columns) for name in (*result_fields, "error")]
        self._columns = {name: layout.columns.get(name, name) for name in (*layout.columns, *added)}
        preamble = "".join(layout.preamble if keep_preamble else ()).encode(layout.encoding, "backslashreplace")
        self.head = layout.mark + preamble + self._row(self._columns.values())

    def encode(self, record: Record, outcome: Outcome) -> bytes:
        merged = _merge(record.fields, outcome, self._schema)
        return self._row(merged.get(name) for name in self._columns)

    def _row(self, values: Iterable[Any]) -> bytes:
        line = io.StringIO()
        # The writer quotes only the line ends in its own terminator, so it is given both.
        csv.writer(line, delimiter=self._layout.separator, lineterminator="\r\n").writerow(map(_cell, values))
        row = line.getvalue().removesuffix("\r\n") + self._layout.line_end
        return row.encode(self._layout.encoding, "backslashreplace")


class ViewEncoder:
    head = b""

    def __init__(self, headed: bool) -> None:
        self._headed = headed

    def encode(self, record: Record, outcome: Outcome) -> bytes:
        place = one_line(record.place)
        if outcome.error:
            return f"{place}: error {one_line(outcome.error)}\n{chr(10) * self._headed}".encode()
        return f"==> {place} <==\n".encode() + outcome.content + b"\n" if self._headed else outcome.content


def _merge(own: Mapping[str, Any], outcome: Outcome, schema: Schema) -> dict[str, Any]:
    result = {"error": outcome.error} if outcome.error else outcome.fields
    merged = {**own, **{_place_of(name, own): value for name, value in result.items()}}
    if schema.title and outcome.title is not None:
        merged[schema.title.find(own)[0]] = outcome.title
    return merged


def _place_of(name: str, own: Mapping[str, Any]) -> str:
    """The field of a record that takes a result's field."""
    if name == "text" and name not in own:
        return next((spelling for spelling in own if plain_name(spelling) == name), name)
    is_earlier_result = "format_version" in own and "signature" in own and f"framing_{name}" not in own
    return name if name not in own or name in _LAID_OVER or is_earlier_result else f"framing_{name}"


def _cell(value: Any) -> str:
    if value is None:
        return ""
    text = value if isinstance(value, str) else as_json(value)
    return text if _NUMBER.fullmatch(text) else spreadsheet_text(text)
