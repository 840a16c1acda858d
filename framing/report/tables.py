"""Tables as terminal text, Markdown, LaTeX (booktabs) and CSV. A cell's text stays text in each."""

import csv
import io
import re
import textwrap
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import NamedTuple


class Estimate(NamedTuple):
    """A figure and its interval."""

    value: float
    low: float
    high: float


Cell = str | int | float | Estimate | None


@dataclass(frozen=True)
class Table:
    title: str
    columns: Sequence[str]
    rows: Sequence[Sequence[Cell]]
    notes: Sequence[str] = ()
    digits: int = 3


def render_tables(tables: Sequence[Table], table_format: str) -> str:
    """`tables` as one document in one of TABLE_FORMATS, ending in a newline."""
    if table_format == "csv":
        return _as_csv(tables)
    return "\n\n".join(_RENDERERS[table_format](table) for table in tables) + "\n"


def spreadsheet_text(text: str) -> str:
    """`text`, with an apostrophe in front if a spreadsheet would run it as a formula."""
    return f"'{text}" if text.lstrip().startswith(("=", "+", "-", "@")) or text.startswith(("\t", "\r")) else text


def _one_line(text: str) -> str:
    """Control characters go too: a terminal would obey them."""
    return re.sub(r"[\s\x00-\x1f\x7f-\x9f]+", " ", text).strip()


def _figure(value: float, digits: int) -> str:
    return re.sub(r"^(-?)0\.", r"\1.", f"{value:z.{digits}f}")


def _shown(cell: Cell, digits: int, escape: Callable[[str], str]) -> str:
    if cell is None:
        return "-"
    if isinstance(cell, Estimate):
        return "{} [{}, {}]".format(*(_figure(part, digits) for part in cell))
    if isinstance(cell, float):
        return _figure(cell, digits)
    return escape(cell) if isinstance(cell, str) else str(cell)


def _grid(table: Table, escape: Callable[[str], str]) -> list[list[str]]:
    return [[_shown(cell, table.digits, escape) for cell in row] for row in (table.columns, *table.rows)]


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
    grid = _grid(table, _markdown_text)
    grid.insert(1, [":--" if is_text else "--:" for is_text in _text_columns(table)])
    body = "\n".join(f"| {' | '.join(row)} |" for row in grid)
    return "\n\n".join([f"**{_markdown_text(table.title)}**", body, *map(_markdown_text, table.notes)])


_LATEX_ESCAPES = str.maketrans(
    {character: "\\" + character for character in "&%$#_{}"}
    | {"\\": r"\textbackslash{}", "~": r"\textasciitilde{}", "^": r"\textasciicircum{}"}
    | {"<": r"\textless{}", ">": r"\textgreater{}", "|": r"\textbar{}"}
    # At the start of a row, these would be read as arguments of the line break before it.
    | {"[": "{[}", "]": "{]}", "*": "{*}"}
)


def _latex_text(text: str) -> str:
    return _one_line(text).translate(_LATEX_ESCAPES)


def _as_latex(table: Table) -> str:
    header, *rows = (" & ".join(row) + r" \\" for row in _grid(table, _latex_text))
    alignment = "".join("l" if is_text else "r" for is_text in _text_columns(table))
    caption = _latex_text(" ".join([table.title.rstrip(".") + ".", *table.notes]))
    opening = [r"\begin{table*}", r"\centering\footnotesize", rf"\caption{{{caption}}}"]
    body = [rf"\begin{{tabular}}{{{alignment}}}", r"\toprule", header, r"\midrule", *rows, r"\bottomrule"]
    return "\n".join([*opening, *body, r"\end{tabular}", r"\end{table*}"])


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


_RENDERERS = {"text": _as_text, "markdown": _as_markdown, "latex": _as_latex}
TABLE_FORMATS = (*_RENDERERS, "csv")
