"""What every blind reading has: sheets that open in a spreadsheet, a key, and answers that are checked against it."""

import csv
import io
from collections.abc import Callable, Collection, Iterator, Mapping, Sequence
from pathlib import Path
from typing import TypeVar

from framing.atomic import write_atomically
from framing.corpus.records import plain_name
from framing.corpus.sniffing import starts_as_json
from framing.errors import FramingError
from framing.evaluation.dataset import FORMAT_VERSION
from framing.evaluation.lines import BadLine, Line, field, reject
from framing.evaluation.pairs.files import RecordFile
from framing.report.tables import spreadsheet_text

SHEET, KEY = "blind_sheet.csv", "blind_key.jsonl"
Answers = dict[str, str]
Entry = TypeVar("Entry")
Verdict = TypeVar("Verdict")


def check_unused(folder: Path) -> None:
    if taken := sorted(path for name in (KEY, "blind_sheet*.csv") for path in folder.glob(name)):
        raise FramingError(f"{taken[-1]} exists, and may hold a reader's answers: move it, or choose another -o")


def row_id(number: int) -> str:
    return f"R{number:03}"


def write_sheet(path: Path, rows: Sequence[Mapping[str, str]], answers: Collection[str]) -> None:
    """`answers` are the empty columns."""
    sheet = io.StringIO()
    writer = csv.writer(sheet)
    writer.writerow([*(rows[0] if rows else ["id"]), *answers])
    writer.writerows([*map(spreadsheet_text, row.values()), *[""] * len(answers)] for row in rows)
    # The mark tells a spreadsheet that this is UTF-8.
    write_atomically(path, "\ufeff" + sheet.getvalue())


def key_id(line: Line) -> str:
    if line.get("version") != FORMAT_VERSION:
        raise BadLine(f"not a key of format version {FORMAT_VERSION}")
    return field(line, "id", str)


def read_answers(
    sheets: Sequence[Path], key: Mapping[str, Entry], columns: Sequence[str], judge: Callable[[Entry, Answers], Verdict]
) -> dict[str, Verdict]:
    """What `judge` makes of each row, by its id. It raises BadLine to reject one. A row with no answers is left out."""
    verdicts: dict[str, Verdict] = {}
    problems = []
    for place, row in (row for sheet in sheets for row in _rows(sheet, columns)):
        try:
            if not any(row[column] for column in columns):
                continue
            if (number := row["id"].upper()) not in key:
                raise BadLine(f"unknown id {number!r}")
            if number in verdicts:
                raise BadLine(f"duplicate id {number!r}")
            verdicts[number] = judge(key[number], row)
        except BadLine as problem:
            problems.append(f"{place}: {problem}")
    reject(problems)
    if not verdicts:
        raise FramingError(f"{sheets[0]} has no answers: fill in {', '.join(columns)}")
    return verdicts


def _rows(sheet: Path, columns: Sequence[str]) -> Iterator[tuple[str, Answers]]:
    is_json = sheet.is_file() and starts_as_json(sheet.read_bytes(), is_expected=True)
    file = RecordFile(str(sheet), ["id"], "the sheet's own header", ".jsonl" if is_json else ".csv")
    if lacking := [column for column in columns if not file.find(column)]:
        raise FramingError(f"{sheet} lacks the columns {', '.join(lacking)}: save the filled-in sheet, with its header")
    for record in file.records:
        cells = {plain_name(name): value for name, value in record.fields.items()}
        yield record.place, {column: _as_typed(cells.get(plain_name(column))) for column in ("id", *columns)}


def _as_typed(value: object) -> str:
    if isinstance(value, bool):
        return "yes" if value else "no"
    return "" if value is None else str(value).strip()
