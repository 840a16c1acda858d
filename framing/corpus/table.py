"""CSV and TSV, as spreadsheets and people write them."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from itertools import islice

from framing.corpus.records import Record, Schema
from framing.corpus.result_fields import LEDGER, listed_in
from framing.corpus.rows import Doubt, RowReader, RowStyle, TableRow, has_no_quoting
from framing.corpus.textfile import LongValue, TextCursor, TextFile, TextLine
from framing.errors import FramingError

SEPARATORS = (",", "\t", ";", "|")
_LINES_SEARCHED = 50
_CHARACTERS_SEARCHED = 200_000


@dataclass(frozen=True, slots=True)
class TableLayout:
    """How a table is written, so that the output can be written alike."""

    # Each column's name in a record, which is unique, and its cell in the header, which need not be.
    columns: dict[str, str]
    separator: str = ","
    line_end: str = "\r\n"
    encoding: str = "utf-8"
    mark: bytes = b""


class CsvTable:
    """If `is_cautious`, a row that may have been read wrongly is an error, and not only a warning."""

    def __init__(self, file: TextFile, schema: Schema, usual_separator: str, is_cautious: bool = False) -> None:
        self.file, self._schema, self._is_cautious = file, schema, is_cautious
        top = [_beginning(line) for line in islice(file.lines(), _LINES_SEARCHED)]
        self.header, style = self._find_header(top, usual_separator)
        cells = self.header.cells
        for wanted in schema.named:
            if not wanted.find(cells):
                raise FramingError(f"{file.name} has {wanted.missing_from(cells)}")
            if len(wanted.find(cells)) > 1:
                raise FramingError(f"{file.name}:{self.header.line}: two columns are named '{wanted.name}': rename one")
        self.style = style._replace(width=len(cells))
        if style.separator == "\t" and len(cells) > 1 and '"' not in self.header.written.text:
            self.style = self.style._replace(quoted=not has_no_quoting(self._rows(), self.style))
        last = top[self.header.last_line - 1].text
        line_end = last[len(last.rstrip("\r\n")) :] or "\n"
        self.layout = TableLayout(_columns(cells), style.separator, line_end, file.encoding, file.mark)

    def records(self) -> Iterator[Record]:
        names, cursor = list(self.layout.columns), TextCursor(self.file)
        own_width = names.index(LEDGER) if LEDGER in names else len(names)
        # A header comes again where files were joined, and there a run in place did not add to it.
        headers = (self.header.cells, self.header.cells[:own_width])
        for row in self._rows():
            is_blank = not any(cell.strip(" \t\r\n\xa0\x1a") for cell in row.cells)
            if row.error or not (is_blank or [row.cells[0].lstrip("\ufeff"), *row.cells[1:]] in headers):
                yield self._record(row, names, own_width, cursor)

    def _record(self, row: TableRow, names: list[str], own_width: int, cursor: TextCursor) -> Record:
        separator, place = self.style.separator, f"{self.file.name}:{row.line}"
        cells, error = row.cells + [""] * (len(names) - len(row.cells)), row.error
        # A row with too many cells was copied as it was by a run in place, and now reaches into the results.
        has_results = own_width < len(names) and (
            listed_in(cells[own_width]) or (len(row.cells) >= len(names) and not cells[own_width].strip())
        )
        width = len(names) if has_results else own_width
        if any(cell.strip() for cell in cells[width:]):
            error = error or (
                f"the row has {len(row.cells)} cells and the header {width}: "
                f"put double quotes around each cell that holds {separator!r}"
            )
            cells[width - 1 :] = [separator.join(row.cells[width - 1 :])] + [""] * (len(names) - width)
        fields: dict[str, str | LongValue] = dict(zip(names, cells, strict=False))
        if not row.written.text:
            fields[self._schema.texts[0].find(names)[0]] = LongValue(cursor, row.written.start, row.written.end)
        doubt = None
        if row.doubt is not Doubt.NONE:
            doubt = (
                f"a quotation mark makes one row of lines {row.line} to {row.last_line}, which look like several: "
                'if they are, put double quotes around their texts, and write each " inside as ""'
            )
        if error and row.last_line > row.line:
            error = f"lines {row.line} to {row.last_line}: {error}"
        if error := error or (doubt if self._is_cautious else None):
            return Record(place, fields, error=error)
        return replace(self._schema.record(place, fields, row.written), warning=doubt)

    def _rows(self) -> Iterator[TableRow]:
        cursor = TextCursor(self.file)

        def count_quotes(line: TextLine) -> int:
            return sum(piece.count('"') for piece in cursor.read(line.start, line.end))

        return RowReader(self.file.lines(), self.style, count_quotes).rows(self.header.last_line + 1)

    def _find_header(self, top: list[TextLine], usual_separator: str) -> tuple[TableRow, RowStyle]:
        """The first row that names the text's column, read with the separator that fits the rows below it best."""
        wanted = self._schema.texts[0]
        found: list[tuple[tuple[int, int, int], tuple[TableRow, RowStyle]]] = []
        widest: list[str] = []
        for separator in dict.fromkeys((usual_separator, *SEPARATORS)):
            for number, _, _, text in top:
                style = RowStyle(separator, spaced=text.count(f"{separator} ") == text.count(separator) > 0)
                rows = RowReader(top, style).rows(number)
                row = next(rows)
                if not widest or (number <= 5 and len(row.cells) > len(widest) and max(map(len, row.cells)) < 30):
                    widest = row.cells
                if wanted.find(row.cells):
                    misfits = sum(bool(other.error) or len(other.cells) > len(row.cells) for other in (row, *rows))
                    found.append(((number, -len(row.cells), misfits), (row, style)))
                    break
        if not any(line.text.strip() for line in top):
            raise FramingError(f"{self.file.name} is empty: give a table with a header row")
        if not found:
            raise FramingError(f"{self.file.name} has {wanted.missing_from(widest)}")
        return min(found, key=lambda candidate: candidate[0])[1]


def _beginning(line: TextLine) -> TextLine:
    text = line.text[:_CHARACTERS_SEARCHED]
    return line._replace(end=line.start + len(text), text=text)


def _columns(header: list[str]) -> dict[str, str]:
    columns: dict[str, str] = {}
    for number, cell in enumerate(header, 1):
        name = cell.strip() or f"column {number}"
        while name in columns:
            name = f"{name} ({number})"
        columns[name] = cell
    return columns
