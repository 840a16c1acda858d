"""Tables as terminal text, Markdown, LaTeX (booktabs) and CSV. A cell's text stays text in each."""

import csv
import io
import re
import textwrap
from collections import Counter
from collections.abc import Callable, Collection, Mapping, Sequence
from dataclasses import dataclass, field, replace
from typing import NamedTuple

from framing.errors import FramingError
from framing.report.latex import NARROWEST, WIDTHS, Grid, Printed, as_latex

TABLE_FORMATS = ("text", "markdown", "latex", "csv")


class Estimate(NamedTuple):
    """A figure and its interval."""

    value: float
    low: float
    high: float


class PValue(float):
    """Shown to three digits, and as `< .001` below that."""


Cell = str | int | float | Estimate | None


@dataclass(frozen=True)
class Table:
    title: str
    columns: Sequence[str]
    rows: Sequence[Sequence[Cell]]
    notes: Sequence[str] = ()
    digits: int = 3
    # What a user calls it to pick it, and the end of its label in LaTeX.
    name: str = "table"
    # Whether the first column names groups of rows.
    grouped: bool = False
    # By heading or by row, for those that depart from `digits`.
    row_digits: Mapping[int, int] = field(default_factory=dict)
    column_digits: Mapping[str, int] = field(default_factory=dict)
    # The cells to set in bold, by row and column.
    best: Collection[tuple[int, int]] = ()
    # The headings of the columns that a user may pick, by their names in JSON.
    metrics: Mapping[str, str] = field(default_factory=dict)
    # For the last note, each with the metrics that it signs. One with none is for the whole table.
    signatures: Mapping[str, Collection[str]] = field(default_factory=dict)


def pick_tables(tables: Sequence[Table], names: Sequence[str], metrics: Sequence[str] | None = None) -> list[Table]:
    """The tables of those names, or all, with only those `metrics`. The name `a` also picks `a:b`."""
    picked = [] if names else list(tables)
    for name in dict.fromkeys(names):
        if not (found := [table for table in tables if name in (table.name, table.name.partition(":")[0])]):
            known = ", ".join(dict.fromkeys(table.name for table in tables))
            raise FramingError(f"this report has no table named {name!r}; choose from {known}")
        picked += found
    if not metrics:
        return picked
    offered = list(dict.fromkeys(metric for table in picked for metric in table.metrics))
    if unknown := [metric for metric in metrics if metric not in offered]:
        raise FramingError(f"no table here has the metric {unknown[0]!r}; choose from {', '.join(offered) or 'none'}")
    return [_with_metrics(table, metrics) for table in picked if not table.metrics or table.metrics.keys() & metrics]


def _with_metrics(table: Table, metrics: Sequence[str]) -> Table:
    kept = [at for at, column in enumerate(table.columns) if column not in table.metrics.values()]
    kept += [table.columns.index(table.metrics[metric]) for metric in dict.fromkeys(metrics) if metric in table.metrics]
    return replace(
        table,
        columns=[table.columns[at] for at in kept],
        rows=[[row[at] for at in kept] for row in table.rows],
        best={(row, kept.index(at)) for row, at in table.best if at in kept},
        signatures={text: signed for text, signed in table.signatures.items() if not signed or {*signed} & {*metrics}},
    )


def render_tables(
    tables: Sequence[Table],
    table_format: str,
    width: str | float = "page",
    label: str | None = None,
    caption: str | None = None,
) -> str:
    """`tables` as one document in one of TABLE_FORMATS, ending in a newline. `width` and `label` are for LaTeX."""
    tables = [
        replace(table, notes=[*table.notes, f"Signatures: {'; '.join(table.signatures)}"])
        if table.signatures
        else table
        for table in tables
    ]
    if caption:
        tables[0] = replace(tables[0], title=caption)
    if table_format == "csv":
        return _as_csv(tables)
    if table_format == "latex":
        return as_latex(list(map(_latex_grid, tables, _labels(tables, label))), width_in_points(width))
    return "\n\n".join(map(_as_markdown if table_format == "markdown" else _as_text, tables)) + "\n"


def width_in_points(width: str | float) -> float:
    if width in WIDTHS:
        return WIDTHS[str(width)]
    points = re.fullmatch(r"([0-9]+(?:\.[0-9]*)?) ?(?:pt)?", str(width))
    if not points or float(points[1]) < NARROWEST:
        raise FramingError(f"a table's width cannot be {width!r}: give column, page, or points from {NARROWEST:.0f} up")
    return float(points[1])


def check_label(label: str) -> str:
    if not re.fullmatch(r"[A-Za-z0-9:._/-]+", label):
        raise FramingError(f"LaTeX cannot take the label {label!r}: use letters, digits and : . _ / - only")
    return label


def spreadsheet_text(text: str) -> str:
    """`text`, with an apostrophe in front if a spreadsheet would run it as a formula."""
    return f"'{text}" if text.lstrip().startswith(("=", "+", "-", "@")) or text.startswith(("\t", "\r")) else text


def _one_line(text: str) -> str:
    """Control characters go too: a terminal would obey them."""
    return re.sub(r"[\s\x00-\x1f\x7f-\x9f]+", " ", text).strip()


def _figure(value: float, digits: int) -> str:
    return re.sub(r"^(-?)0\.", r"\1.", f"{value:z.{digits}f}")


def _printed(cell: Cell, digits: int, bold: bool) -> Printed:
    if cell is None:
        return Printed("-")
    if isinstance(cell, Estimate):
        value, low, high = (_figure(part, digits) for part in cell)
        return Printed(value, f"{low}, {high}", bold)
    if isinstance(cell, PValue):
        return Printed("< .001" if cell < 0.001 else _figure(cell, 3))
    return Printed(_figure(cell, digits) if isinstance(cell, float) else _one_line(str(cell)), bold=bold)


def _printed_rows(table: Table) -> list[list[Printed]]:
    digits = [table.column_digits.get(column, table.digits) for column in table.columns]
    return [
        [
            _printed(cell, table.row_digits.get(number, digits[at]), (number, at) in table.best)
            for at, cell in enumerate(row)
        ]
        for number, row in enumerate(table.rows)
    ]


def _grid(table: Table, escape: Callable[[str], str], bold: str = "") -> list[list[str]]:
    def shown(cell: Cell, printed: Printed) -> str:
        text = escape(printed.text) if isinstance(cell, str) else printed.text
        return f"{bold * printed.bold}{text}{bold * printed.bold}" + f" [{printed.interval}]" * bool(printed.interval)

    rows = zip(table.rows, _printed_rows(table), strict=True)
    return [list(map(escape, table.columns)), *(list(map(shown, *row)) for row in rows)]


def _text_columns(table: Table) -> list[bool]:
    """Which columns are set flush left: those with words or intervals, whose figures then line up."""
    return [any(isinstance(row[at], str | Estimate) for row in table.rows) for at in range(len(table.columns))]


def _as_text(table: Table) -> str:
    grid = _grid(table, _one_line)
    widths = [max(map(len, column)) for column in zip(*grid, strict=True)]
    grid.insert(1, ["-" * width for width in widths])
    aligners = [str.ljust if is_text else str.rjust for is_text in _text_columns(table)]
    lines = [
        "  ".join(align(cell, width) for align, cell, width in zip(aligners, row, widths, strict=True)).rstrip()
        for row in grid
    ]
    notes = [textwrap.fill(_one_line(note), 120, break_long_words=False) for note in table.notes]
    return "\n".join([_one_line(table.title), *lines, *notes])


def _markdown_text(text: str) -> str:
    return re.sub(r"[\\`*_\[\]<>|&~$]|^[#+-]", r"\\\g<0>", _one_line(text))


def _as_markdown(table: Table) -> str:
    grid = _grid(table, _markdown_text, "**")
    grid.insert(1, [":--" if is_text else "--:" for is_text in _text_columns(table)])
    body = "\n".join(f"| {' | '.join(row)} |" for row in grid)
    return "\n\n".join([f"**{_markdown_text(table.title)}**", body, *map(_markdown_text, table.notes)])


def _labels(tables: Sequence[Table], label: str | None) -> list[str]:
    """`label` is that of a single table, or the stem of several. No two come out alike."""
    if label is not None and len(tables) == 1:
        return [check_label(label)]
    stem = "tab:" if label is None else f"{check_label(label)}-"
    seen: Counter[str] = Counter()
    labels = []
    for table in tables:
        seen[table.name] += 1
        labels.append(stem + table.name + (f".{seen[table.name]}" if seen[table.name] > 1 else ""))
    return labels


def _latex_grid(table: Table, label: str) -> Grid:
    def signed(cell: Cell, printed: Printed) -> Printed:
        if isinstance(cell, str | None):
            return printed
        return Printed(printed.text.replace("-", "−"), printed.interval.replace("-", "−"), printed.bold)

    rows = [list(map(signed, *row)) for row in zip(table.rows, _printed_rows(table), strict=True)]
    is_text = [any(isinstance(row[at], str) for row in table.rows) for at in range(len(table.columns))]
    headings, notes = (list(map(_one_line, texts)) for texts in (table.columns, table.notes))
    groups, first = [row[0].text if table.grouped else "" for row in rows], int(table.grouped)
    return Grid(
        label, _one_line(table.title), headings[first:], [row[first:] for row in rows], notes, is_text[first:], groups
    )


def _csv_record(table: Table, row: Sequence[Cell]) -> dict[str, Cell]:
    record: dict[str, Cell] = {}
    for column, cell in zip(table.columns, row, strict=True):
        if isinstance(cell, Estimate):
            record |= {column: cell.value, f"{column} low": cell.low, f"{column} high": cell.high}
        else:
            record[column] = cell
    return record


def _as_csv(tables: Sequence[Table]) -> str:
    """One header for all, so that any CSV reader takes it: `table` tells them apart, and figures are not rounded."""
    records = [{"table": table.title} | _csv_record(table, row) for table in tables for row in table.rows]
    records += [{"table": table.title, "note": note} for table in tables for note in table.notes]
    columns = list(dict.fromkeys(column for record in records for column in record))
    output = io.StringIO()
    writer = csv.writer(output, lineterminator="\n")
    rows: list[Sequence[Cell]] = [columns, *([record.get(column) for column in columns] for record in records)]
    for row in rows:
        writer.writerow(spreadsheet_text(_one_line(cell)) if isinstance(cell, str) else cell for cell in row)
    return output.getvalue()
