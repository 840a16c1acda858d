"""The bytes of a file of records that is rewritten in place.

The file is copied, and results are spliced into the records that could be read. So whatever we did not understand, or
never looked at, stays as it was.
"""

from abc import abstractmethod
from collections.abc import Callable, Collection, Iterable, Iterator, Mapping
from typing import Any

from framing.corpus.encoders import Encoder, cell_text, check_fits, csv_cell, json_in
from framing.corpus.job import Outcome
from framing.corpus.json_text import with_members
from framing.corpus.records import AsWritten, Record, Schema
from framing.corpus.result_fields import LEDGER, listed_in, places_in_input
from framing.corpus.rows import written_cells
from framing.corpus.table import CsvTable
from framing.corpus.textfile import TextCursor, TextFile
from framing.errors import FramingError


class Splicer(Encoder):
    def __init__(self, file: TextFile, schema: Schema, warn: Callable[[str], None]) -> None:
        if not file.encodes_back():
            raise FramingError(f"{file.name} cannot be written back exactly in {file.encoding}: use -o, not --in-place")
        self._file, self._schema, self._warn = file, schema, warn
        self._cursor, self._copied = TextCursor(file), 0
        self._warned: set[str] = set()

    def head(self) -> Iterator[bytes]:
        yield self._file.mark

    def encode(self, record: Record, outcome: Outcome) -> Iterator[bytes]:
        if record.written and not record.error:
            yield from self._replace(record.written, self._spliced(record, record.written, outcome))

    def pass_over(self, record: Record) -> None:
        if record.written and not record.error:
            self._copied = record.written.end

    def tail(self) -> Iterator[bytes]:
        return map(self._file.encode, self._cursor.read(self._copied))

    @abstractmethod
    def _spliced(self, record: Record, written: AsWritten, outcome: Outcome) -> str: ...

    def _replace(self, written: AsWritten, text: str) -> Iterator[bytes]:
        yield from map(self._file.encode, self._cursor.read(self._copied, written.start))
        yield self._file.encode(text)
        self._copied = written.end

    def _named(self, own: Collection[str]) -> set[str]:
        """The fields that the command reads. They are the user's, whoever wrote them."""
        return {name for wanted in self._schema.named for name in wanted.find(own)}

    def _places(self, names: Iterable[str], own: Collection[str], ours: Collection[str]) -> dict[str, str]:
        places = places_in_input(names, own, ours)
        # The rewrite goes where its article was. It is in `text` too only if that name is free.
        if places.get("text") != "text":
            places.pop("text", None)
        if news := [name for name, place in places.items() if name != place and name not in self._warned]:
            self._warned.update(news)
            moves = ", ".join(f"{name!r} is in {places[name]!r}" for name in news)
            self._warn(f"your own fields are kept, so the result's {moves}")
        return places

    def _rewrites(self, own: Mapping[str, Any], outcome: Outcome) -> dict[str, str]:
        """The new text and headline, by the fields that they were read from, if they differ."""
        new = ((self._schema.texts[0], outcome.fields.get("text")), (self._schema.title, outcome.title))
        rewrites = {wanted.find(own)[0]: text for wanted, text in new if wanted and text is not None}
        return {name: text for name, text in rewrites.items() if text != own[name]}


class JsonSplicer(Splicer):
    def _spliced(self, record: Record, written: AsWritten, outcome: Outcome) -> str:
        own = record.fields
        ours = [name for name in listed_in(own.get(LEDGER)) if name in own and name not in self._named(own)]
        result = {"error": outcome.error} if outcome.error else outcome.fields
        changes = {place: result[name] for name, place in self._places(result, own, ours).items()}
        if (earlier_error := places_in_input(["error"], own, ours)["error"]) in ours:
            changes.setdefault(earlier_error, None)
        if LEDGER in ours or LEDGER not in own:
            changes[LEDGER] = list(dict.fromkeys([LEDGER, *ours, *changes]))
        changes |= self._rewrites(own, outcome)
        return with_members(written.text, {name: json_in(self._file.encoding, new) for name, new in changes.items()})


class TableSplicer(Splicer):
    def __init__(
        self, table: CsvTable, schema: Schema, warn: Callable[[str], None], result_fields: Iterable[str]
    ) -> None:
        super().__init__(table.file, schema, warn)
        self._header, self._style = table.header.written, table.style
        self._space = " " * (table.style.spaced and table.style.quoted)
        if table.header.error:
            raise FramingError(f"{table.file.name}:{table.header.line}: {table.header.error}")
        own = list(table.layout.columns)
        ours = [name for name in _result_columns(table) if name not in self._named(own)]
        self._results = self._places([*result_fields, "error"], own, ours)
        self._ledger = list(dict.fromkeys([LEDGER, *ours, *self._results.values()]))
        self._added = [name for name in self._ledger if name not in own]
        self._columns = [*own, *self._added]
        self._copied = self._header.end

    def head(self) -> Iterator[bytes]:
        yield from super().head()
        self._copied = 0
        added = [self._space + self._cell(name, self._header) for name in self._added]
        yield from self._replace(self._header, self._style.separator.join([self._header.text, *added]))

    def _spliced(self, record: Record, written: AsWritten, outcome: Outcome) -> str:
        encoding = self._file.encoding
        check_fits(record, outcome, encoding)
        result = {"error": outcome.error or None, **outcome.fields}
        values = {place: result[name] for name, place in self._results.items() if name in result}
        texts = {name: cell_text(value, encoding) for name, value in {**values, LEDGER: self._ledger}.items()}
        # The rewrite gets no apostrophe in front if its article began in the same way and had none.
        for name, text in self._rewrites(record.fields, outcome).items():
            is_like_formula = cell_text(record.fields[name], encoding) != record.fields[name]
            texts[name] = text if is_like_formula else cell_text(text, encoding)
        cells = written_cells(written, self._style)
        cells += [""] * (len(self._columns) - len(cells))
        for name, text in texts.items():
            column = self._columns.index(name)
            cells[column] = self._space * (column > 0 and not written.is_bare) + self._cell(text, written)
        return self._style.separator.join(cells)

    def _cell(self, text: str, row: AsWritten) -> str:
        separator = self._style.separator
        if row.is_bare or not self._style.quoted:
            return text.translate(dict.fromkeys(map(ord, f"{separator}\r\n"), " "))
        return csv_cell(text, separator)


def _result_columns(table: CsvTable) -> list[str]:
    """The columns that earlier runs in place wrote, and in which no other row has a value."""
    if LEDGER not in table.layout.columns:
        return []
    listed, filled = {LEDGER}, set[str]()
    for record in table.records():
        if not record.error:
            names = listed_in(record.fields[LEDGER])
            listed.update(names)
            filled.update(name for name, value in record.fields.items() if value.strip() and name not in names)
    return [name for name in table.layout.columns if name in listed - filled]
