"""CSV and TSV, as spreadsheets and people write them."""

import csv
from collections import deque
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from itertools import islice
from typing import NamedTuple

from framing.corpus.records import MAX_RECORD_CHARACTERS, Record, Schema
from framing.corpus.textfile import TextFile
from framing.errors import FramingError

SEPARATORS = (",", "\t", ";", "|")
_LINES_SEARCHED = 50


@dataclass(frozen=True, slots=True)
class TableLayout:
    """How a table is written, so that the output can be written alike."""

    # Each column's name in a record, which is unique, and its cell in the header, which need not be.
    columns: dict[str, str]
    separator: str = ","
    line_end: str = "\r\n"
    encoding: str = "utf-8"
    mark: bytes = b""
    # The lines above the header.
    preamble: tuple[str, ...] = ()


class _Row(NamedTuple):
    line: int
    cells: list[str]
    error: str | None = None


class _Header(NamedTuple):
    row: _Row
    separator: str
    # Whether a space follows each separator, as in "id, text".
    spaced: bool


class CsvTable:
    def __init__(self, file: TextFile, schema: Schema, usual_separator: str) -> None:
        self._file, self._schema = file, schema
        csv.field_size_limit(max(csv.field_size_limit(), MAX_RECORD_CHARACTERS))
        top = list(islice(file.lines(), _LINES_SEARCHED))
        self._header = self._find_header(top, usual_separator)
        line, cells, _ = self._header.row
        for wanted in schema.named:
            if not wanted.find(cells):
                raise FramingError(f"{file.name} has {wanted.missing_from(cells)}")
            if len(wanted.find(cells)) > 1:
                raise FramingError(f"{file.name}:{line}: two columns are named '{wanted.name}': rename one")
        line_end = top[line - 1][len(top[line - 1].rstrip("\r\n")) :] or "\n"
        preamble = tuple(top[: line - 1])
        self.layout = TableLayout(_columns(cells), self._header.separator, line_end, file.encoding, file.mark, preamble)

    def fingerprint(self) -> str:
        return self._file.fingerprint()

    def records(self) -> Iterator[Record]:
        header, separator, spaced = self._header
        names = list(self.layout.columns)
        for row in _rows(self._file.lines(), separator, spaced, first_line=header.line):
            # A header comes again where files were joined.
            if row.cells == header.cells or not any(cell.strip(" \t\r\n\xa0\x1a") for cell in row.cells):
                continue
            cells, error = row.cells + [""] * (len(names) - len(row.cells)), row.error
            if any(cell.strip() for cell in cells[len(names) :]):
                error = error or (
                    f"the row has {len(cells)} cells and the header {len(names)}: "
                    f"put double quotes around each cell that holds {separator!r}"
                )
                cells[len(names) - 1 :] = [separator.join(cells[len(names) - 1 :])]
            place, fields = f"{self._file.name}:{row.line}", dict(zip(names, cells, strict=False))
            yield Record(place, fields, error=error) if error else self._schema.record(place, fields)

    def _find_header(self, top: list[str], usual_separator: str) -> _Header:
        """The first row that names the text's column, read with the separator that fits the rows below it best."""
        wanted = self._schema.texts[0]
        found: list[tuple[tuple[int, int, int], _Header]] = []
        widest: list[str] = []
        for separator in dict.fromkeys((usual_separator, *SEPARATORS)):
            for number, line in enumerate(top, 1):
                spaced = line.count(f"{separator} ") == line.count(separator) > 0
                row = next(_rows(top, separator, spaced, first_line=number))
                if not widest or (number <= 5 and len(row.cells) > len(widest) and max(map(len, row.cells)) < 30):
                    widest = row.cells
                if wanted.find(row.cells):
                    below = _rows(top, separator, spaced, first_line=number)
                    misfits = sum(bool(other.error) or len(other.cells) > len(row.cells) for other in below)
                    found.append(((number, -len(row.cells), misfits), _Header(row, separator, spaced)))
                    break
        if not any(line.strip() for line in top):
            raise FramingError(f"{self._file.name} is empty: give a table with a header row")
        if not found:
            raise FramingError(f"{self._file.name} has {wanted.missing_from(widest)}")
        return min(found, key=lambda candidate: candidate[0])[1]


def _columns(header: list[str]) -> dict[str, str]:
    columns: dict[str, str] = {}
    for number, cell in enumerate(header, 1):
        name = cell.strip() or f"column {number}"
        while name in columns:
            name = f"{name} ({number})"
        columns[name] = cell
    return columns


def _rows(lines: Iterable[str], separator: str, spaced: bool, first_line: int) -> Iterator[_Row]:
    """Rows from `first_line` on. A stray quotation mark costs its own line, not the rows that it would swallow."""
    source = islice(lines, first_line - 1, None)
    put_back: deque[str] = deque()
    taken: list[str] = []

    def feed() -> Iterator[str]:
        while line := put_back.popleft() if put_back else next(source, ""):
            taken.append(line)
            if len(line) > MAX_RECORD_CHARACTERS:
                raise csv.Error("field larger than field limit")
            yield line

    number = first_line
    while True:
        taken.clear()
        try:
            cells = next(csv.reader(feed(), delimiter=separator, skipinitialspace=spaced, strict=True), None)
        except csv.Error as error:
            put_back.extendleft(reversed(taken[1:]))
            del taken[1:]
            yield _unquoted_row(number, taken[0], separator, too_long="limit" in str(error))
        else:
            if cells is None:
                return
            yield _Row(number, cells)
        number += len(taken)


def _unquoted_row(number: int, line: str, separator: str, too_long: bool) -> _Row:
    cells = line.rstrip("\r\n").split(separator)
    if too_long:
        error = f"the row is over the limit of {MAX_RECORD_CHARACTERS:,} characters: split it, or close its quotes"
        return _Row(number, [cell[:1000] for cell in cells[:1000]], error)
    # Many programs write tab-separated files with no quoting at all, so there a quotation mark is just text.
    if separator == "\t":
        return _Row(number, cells)
    return _Row(number, cells, 'a quoted cell is not closed: end it with ", and write each " inside it as ""')
