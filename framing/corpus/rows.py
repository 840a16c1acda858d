"""Where each row of a table ends, also when its quotation marks are not as the format wants them."""

import csv
import re
from collections.abc import Callable, Iterable, Iterator
from enum import Enum, auto
from itertools import count
from typing import NamedTuple

from framing.corpus.records import MAX_RECORD_CHARACTERS, AsWritten, over_the_limit
from framing.corpus.textfile import TextLine

_MAX_LINES = 500_000
# How far the end of a broken cell is looked for.
_LINES_AHEAD = 300
_STRAY_QUOTE = 'a quoted cell is not closed, or has a bare " inside: end it with ", and write each " inside it as ""'


class RowStyle(NamedTuple):
    separator: str
    # Whether a space follows each separator, as in "id, text".
    spaced: bool = False
    # The number of the header's cells; 0 while the header is being looked for.
    width: int = 0
    # Many programs write tab-separated files with no quoting at all, so there a quotation mark is just text.
    quoted: bool = True


class Doubt(Enum):
    """How much a quoted cell of several lines looks like several rows, of which one opens a quotation."""

    NONE = auto()
    SOME = auto()
    MUCH = auto()


class TableRow(NamedTuple):
    line: int
    last_line: int
    written: AsWritten
    cells: list[str]
    error: str | None = None
    doubt: Doubt = Doubt.NONE


class RowReader:
    """`count_quotes` serves for lines that are too long to hold."""

    def __init__(
        self, lines: Iterable[TextLine], style: RowStyle, count_quotes: Callable[[TextLine], int] = lambda line: 0
    ) -> None:
        self._source, self._style, self._count_quotes = iter(lines), style, count_quotes
        self._held: dict[int, TextLine] = {}
        self._quotes_of_cut: dict[int, int] = {}
        self._last_read = 0
        # A cell that is open at the start of one of these lines is known to end badly. This keeps reading linear.
        self._doomed = range(0)
        separator = re.escape(style.separator)
        # In prose a space or a closing quotation mark follows a comma; in a row the next cell does.
        self._border = re.compile(separator + ("" if style.spaced or style.separator == "\t" else r'(?! |"\s)'))
        self._opening = re.compile(rf'{separator}{" ?" * style.spaced}"\S')
        self._closing = re.compile(rf'"(?:{separator}|\s*$)')
        csv.field_size_limit(max(csv.field_size_limit(), MAX_RECORD_CHARACTERS))

    def rows(self, first_line: int) -> Iterator[TableRow]:
        while first := self._line(first_line):
            row = self._row(first)
            while self._held and first_line <= row.last_line:
                self._held.pop(first_line, None)
                first_line += 1
            first_line = row.last_line + 1
            yield row

    def _line(self, number: int) -> TextLine | None:
        while self._last_read < number and (line := next(self._source, None)):
            self._last_read = line.number
            if line.number == number:
                self._held[number] = line
        return self._held.get(number)

    def _row(self, first: TextLine) -> TableRow:
        if not self._style.quoted:
            return self._over_long(first, first) if first.is_cut else self._bare(first, first.number)
        try:
            cells, last = self._parse(first)
        except OverflowError:
            if self._is_open(first) and not self._rows_follow(first):
                return self._over_long(first, self._skip_open_cell(first))
            if first.is_cut:
                return self._over_long(first, first)
        except csv.Error:
            pass
        else:
            row = TableRow(first.number, last, self._written(first, last), cells)
            return row._replace(doubt=self._doubt(row)) if last > first.number else row
        row = self._bare(first, self._end_of_broken_row(first))
        return row if self._style.separator == "\t" and row.last_line == row.line else row._replace(error=_STRAY_QUOTE)

    def _parse(self, first: TextLine) -> tuple[list[str], int]:
        """The cells of a row that obeys the format, and its last line."""
        last = first.number

        def feed() -> Iterator[str]:
            nonlocal last
            for last in count(first.number):
                if (last > first.number and last in self._doomed) or not (line := self._line(last)):
                    return
                if line.is_cut or line.end - first.start > MAX_RECORD_CHARACTERS or last - first.number > _MAX_LINES:
                    raise OverflowError
                yield line.text

        style = self._style
        try:
            return next(csv.reader(feed(), delimiter=style.separator, skipinitialspace=style.spaced, strict=True)), last
        except (csv.Error, OverflowError):
            if last > first.number and last not in self._doomed:
                self._doomed = range(first.number + 1, last + 1)
            raise

    def _written(self, first: TextLine, last: int, is_bare: bool = False) -> AsWritten:
        text = "".join(self._held[number].text for number in range(first.number, last + 1))
        text = text.removesuffix("\n").removesuffix("\r")
        return AsWritten(first.start, first.start + len(text), text, is_bare)

    def _bare(self, first: TextLine, last: int) -> TableRow:
        written = self._written(first, last, is_bare=True)
        return TableRow(first.number, last, written, written.text.split(self._style.separator))

    def _over_long(self, first: TextLine, last: TextLine) -> TableRow:
        cells = [cell[:1000] for cell in first.text.rstrip("\r\n").split(self._style.separator, 1000)]
        return TableRow(first.number, last.number, AsWritten(first.start, last.end), cells, over_the_limit("row"))

    def _end_of_broken_row(self, first: TextLine) -> int:
        """The last line of a row with a stray quotation mark, which costs that row alone, however many lines it has.

        If the cell's writer forgot to double the marks inside it, it ends where they pair up. If it was never closed,
        it ends before the first line that looks like a row.
        """
        if not self._style.width or not self._is_open(first):
            return first.number
        separator, _, width, _ = self._style
        is_open, has_rows, last_before_rows = True, False, first.number
        for line in self._filled_lines_after(first):
            if self._opens_row(line):
                break
            is_open ^= line.text.count('"') % 2 == 1
            if not is_open and self._closing.search(line.text) and not self._may_be_bare_rows(first, line):
                return line.number
            has_rows = has_rows or self._looks_like_row(line)
            if not has_rows:
                last_before_rows = line.number
        return first.number if separator == "\t" or width == 1 else last_before_rows

    def _may_be_bare_rows(self, first: TextLine, last: TextLine) -> bool:
        separator, _, width, _ = self._style
        texts = (self._held[number].text for number in range(first.number, last.number + 1))
        return separator == "\t" and all(text.strip() and text.count(separator) >= width - 1 for text in texts)

    def _filled_lines_after(self, first: TextLine) -> Iterator[TextLine]:
        for number in range(first.number + 1, first.number + _LINES_AHEAD):
            if not (line := self._line(number)) or line.end - first.end > MAX_RECORD_CHARACTERS:
                return
            if line.text.strip():
                yield line

    def _looks_like_row(self, line: TextLine) -> bool:
        least = 1 if self._style.separator == "\t" else max(1, self._style.width - 1)
        return len(self._border.findall(line.text, 0, 100_000)) >= least

    def _opens_row(self, line: TextLine) -> bool:
        """Whether a line begins a row that has a quoted cell of its own."""
        if not line.text.startswith('"'):
            return bool(self._opening.search(line.text))
        try:
            return len(self._parse(line)[0]) == self._style.width
        except (csv.Error, OverflowError):
            return False

    def _rows_follow(self, first: TextLine) -> bool:
        verdicts = [self._looks_like_row(line) for line in self._filled_lines_after(first)]
        return sum(verdicts) > 0.9 * len(verdicts)

    def _is_open(self, line: TextLine) -> bool:
        opens_cell = line.text.lstrip(" ").startswith('"') or re.search(f'{self._border.pattern} ?"', line.text)
        return bool(opens_cell) and self._quotes(line) % 2 == 1

    def _quotes(self, line: TextLine) -> int:
        if line.is_cut and line.number not in self._quotes_of_cut:
            self._quotes_of_cut[line.number] = self._count_quotes(line)
        return self._quotes_of_cut.get(line.number, line.text.count('"'))

    def _skip_open_cell(self, first: TextLine) -> TextLine:
        """The line on which a cell that is too long to hold is closed, or else the file's last."""
        last, quotes = first, 1
        while quotes % 2 and (line := self._line(last.number + 1)):
            del self._held[last.number]
            last, quotes = line, quotes + self._quotes(line)
        return last

    def _doubt(self, row: TableRow) -> Doubt:
        separator, _, width, _ = self._style
        # Doubled marks show that the writer knows the format.
        if width < 2 or '""' in row.written.text:
            return Doubt.NONE
        lines = [line for number in range(row.line, row.last_line + 1) if (line := self._held[number]).text.strip()]
        fitting = [line for line in lines if self._looks_like_row(line) and not line.text[0].isspace()]
        # Each row that a cell swallowed has left its separators in it.
        swallowed = sum(cell.count(separator) for cell in row.cells) / (width - 1)
        if len(lines) < 2 or lines[0] not in fitting or 2 * min(len(fitting) - 1, swallowed) <= len(lines) - 1:
            return Doubt.NONE
        # A column without the quotation mark, such as the id, must look the same on each line.
        key = -1 if re.search(r"[\r\n]", row.cells[0]) else 0
        split = [line.text.rstrip("\r\n").split(separator) for line in lines]
        is_alike = len({(cells[key].strip().isdigit(), " " in cells[key].strip()) for cells in split}) == 1
        if separator == "\t":
            return Doubt.MUCH if is_alike and all(len(cells) == width for cells in split) else Doubt.SOME
        return Doubt.SOME if is_alike and fitting == lines and " " not in split[0][key].strip() else Doubt.NONE


def written_cells(written: AsWritten, style: RowStyle) -> list[str]:
    """A good row's cells, each with its quotation marks and the spaces before it."""
    if written.is_bare:
        return written.text.split(style.separator)
    separator = re.escape(style.separator)
    cell = rf'{" *" * style.spaced}"(?:[^"]++|"")*+"|[^{separator}]*'
    return re.findall(f"({cell}){separator}", written.text + style.separator)


def has_no_quoting(rows: Iterable[TableRow], style: RowStyle) -> bool:
    """Whether some of a table's quotation marks can only be text, and none can only be the format's."""
    has_bare_marks = False
    for row in rows:
        if '"' not in row.written.text or row.doubt is Doubt.SOME:
            continue
        if row.doubt is Doubt.MUCH:
            has_bare_marks = True
        elif row.written.is_bare and not row.error:
            # A cell that begins and ends with a mark may come from a writer that quotes, and forgets to double.
            has_bare_marks |= any('"' in cell and not cell[0] == cell[-1] == '"' for cell in row.cells)
        elif row.last_line > row.line:
            return False
        else:
            for text, cell in zip(written_cells(row.written, style), row.cells, strict=True):
                is_quoted = text.strip() != cell.strip()
                if is_quoted and ('"' in cell or (style.separator in cell and len(row.cells) == style.width)):
                    return False
                has_bare_marks = has_bare_marks or '"' in cell
    return has_bare_marks
