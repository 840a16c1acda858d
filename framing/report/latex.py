"""A table as LaTeX that fits a given width and needs only booktabs.

The type has a fixed size, so widths can be reckoned here and the output stays plain enough to edit. A table that is
too wide gets its headings wrapped, then its intervals set under its figures, then its words wrapped, and at last is
cut into panels. One that is too long goes on in another float.
"""

import re
from collections.abc import Iterator, Sequence
from typing import NamedTuple

# In points: a column of an ACL paper, and the text of a one-column `article`. Other common styles are wider.
WIDTHS = {"column": 219.0, "page": 345.0}
NARROWEST = 150.0
_WIDEST_COLUMN = 260.0
_SIZE, _LEADING, _GAP = 8, 10, 7
# How much wider bold type is, and how much narrower that of an interval, which is a point smaller.
_BOLD, _SMALLER = 1.16, 0.96
# Points left for rows and notes on a page of an `article`, and taken by the rules of a panel.
_HEIGHT, _RULES = 480, 20
_ROW_SPACE = 2
# Words are not wrapped narrower than this, nor given more than this share of the width in panels.
_LEAST_WRAP, _KEY_SHARE = 64.0, 0.3
# LaTeX holds back only so many floats.
_FLOATS_AT_ONCE = 16
_LONG_WORD = 20
_NOTES_WIDTH = 219.0

# Upper bounds in ems, for Computer Modern at this size. Times is narrower.
_EMS = {
    **dict.fromkeys("il.,:;!'[]|", 0.30),
    **dict.fromkeys(" fj", 0.36),
    **dict.fromkeys("rstI()", 0.42),
    **dict.fromkeys("cez", 0.48),
    **dict.fromkeys("0123456789ago/_*", 0.54),
    **dict.fromkeys("bdhknpquvxyJS-", 0.60),
    **dict.fromkeys("wABCDEFGHKLNOPQRTUVXYZ+<>=@−", 0.84),
    **dict.fromkeys("m%#&", 0.90),
}
_WIDEST_EM = 1.1

_ESCAPES = str.maketrans(
    {character: "\\" + character for character in "&%$#_{}"}
    | {"\\": r"\textbackslash{}", "~": r"\textasciitilde{}", "^": r"\textasciicircum{}"}
    | {"<": r"\textless{}", ">": r"\textgreater{}", "|": r"\textbar{}", "−": "$-$"}
    # At the start of a row, these would be read as arguments of the line break before it.
    | {"[": "{[}", "]": "{]}", "*": "{*}"}
)


class Printed(NamedTuple):
    """What a cell shows."""

    text: str
    # Without its brackets.
    interval: str = ""
    bold: bool = False


class Grid(NamedTuple):
    label: str
    caption: str
    headings: Sequence[str]
    rows: Sequence[Sequence[Printed]]
    notes: Sequence[str]
    # For each column, whether it holds words and not figures.
    is_text: Sequence[bool]
    # For each row, the name of its group, which stands above the group's first row. It may be empty.
    groups: Sequence[str]


class _Column(NamedTuple):
    """A column once it is fitted: the lines of its heading and of each cell, in LaTeX."""

    heading: list[str]
    cells: list[list[str]]
    width: float
    alignment: str


def as_latex(grids: Sequence[Grid], width: float) -> str:
    floats = [text for grid in grids for text in _floats(grid, width)]
    batches = (floats[at : at + _FLOATS_AT_ONCE] for at in range(0, len(floats), _FLOATS_AT_ONCE))
    return "% Needs \\usepackage{booktabs}.\n" + "\n\n\\clearpage\n\n".join(map("\n\n".join, batches)) + "\n"


def _escape(text: str) -> str:
    return re.sub(r"-(?=-)|[!?](?=`)", r"\g<0>{}", text.translate(_ESCAPES))


def _prose(text: str) -> str:
    """Escaped, with places to break in a word as long as a signature."""

    def breakable(word: str) -> str:
        parts = _pieces(word) if len(word) > _LONG_WORD else [word]
        return r"\allowbreak{}".join(map(_escape, parts))

    return " ".join(map(breakable, text.split()))


def _pieces(text: str) -> list[str]:
    """`text` cut wherever a line may end."""
    return re.findall(rf"[^ _/|:-]{{1,{_LONG_WORD}}}[_/|:-]? ?|. ?", text)


def _measure(text: str, bold: bool = False) -> float:
    return _SIZE * sum(_EMS.get(character, _WIDEST_EM) for character in text) * (_BOLD if bold else 1)


def _wrap(text: str, width: float) -> list[str]:
    lines = [""]
    for piece in _pieces(text):
        for part in piece if _measure(piece.rstrip()) > width else [piece]:
            if lines[-1] and _measure((lines[-1] + part).rstrip()) > width:
                lines.append("")
            lines[-1] += part
    return [line.strip() for line in lines]


def _fit_column(grid: Grid, at: int, wrap_heading: bool, stack: bool, limit: float) -> _Column:
    cells, widths = [], [0.0]
    for cell in (row[at] for row in grid.rows):
        lines = _wrap(cell.text, limit) if grid.is_text[at] else [cell.text]
        sizes = [_measure(line, cell.bold) for line in lines]
        lines = [rf"\textbf{{{_escape(line)}}}" if cell.bold else _escape(line) for line in lines]
        interval, size = rf"\ci{{{_escape(cell.interval)}}}", _SMALLER * _measure(f"[{cell.interval}]")
        if cell.interval and stack:
            lines.append(interval)
            sizes.append(size)
        elif cell.interval:
            lines[-1] += f" {interval}"
            sizes[-1] += _measure(" ") + size
        cells.append(lines)
        widths += sizes
    heading = [grid.headings[at]]
    if wrap_heading:
        longest = max((_measure(piece.rstrip()) for piece in _pieces(heading[0])), default=0.0)
        heading = _wrap(heading[0], max(*widths, min(longest, limit)))
    has_intervals = any(row[at].interval for row in grid.rows)
    alignment = "l" if grid.is_text[at] or (has_intervals and not stack) else "c" if has_intervals else "r"
    return _Column(list(map(_escape, heading)), cells, max([*widths, *map(_measure, heading)]), alignment)


def _span(columns: Sequence[_Column]) -> float:
    return sum(column.width + _GAP for column in columns) - _GAP


def _panels(grid: Grid, width: float) -> list[list[_Column]]:
    def fit(wrap_heading: bool, stack: bool, limit: float) -> list[_Column]:
        return [_fit_column(grid, at, wrap_heading, stack, limit) for at in range(len(grid.headings))]

    limits = [limit for share in (1, 0.8, 0.6, 0.45, 0.3) if (limit := share * width) > _LEAST_WRAP]
    ways = [(False, False, width), (True, False, width), *((True, True, limit) for limit in (*limits, _LEAST_WRAP))]
    for way in ways:
        if _span(columns := fit(*way)) <= width:
            return [columns]
    key, *rest = fit(True, True, max(_LEAST_WRAP, _KEY_SHARE * width))
    return _cut(key, rest, width)


def _cut(key: _Column, rest: list[_Column], width: float) -> list[list[_Column]]:
    """The fewest panels that fit, with the columns shared out evenly. Each starts with the `key`."""

    def fill(most: int) -> list[list[_Column]]:
        panels: list[list[_Column]] = [[]]
        for column in rest:
            if panels[-1] and (len(panels[-1]) == most or _span([key, *panels[-1], column]) > width):
                panels.append([])
            panels[-1].append(column)
        return panels

    return [[key, *panel] for panel in min(map(fill, range(1, len(rest) + 2)), key=len)]


def _row_lines(grid: Grid, panel: Sequence[_Column], row: int, first: int, width: float) -> list[str]:
    cells = [column.cells[row] for column in panel]
    opens_group = grid.groups[row] and (row == first or grid.groups[row] != grid.groups[row - 1])
    group = _wrap(grid.groups[row], width / _BOLD) if opens_group else []
    return [
        *(rf"\multicolumn{{{len(panel)}}}{{@{{}}l@{{}}}}{{\rlap{{\emph{{{_escape(line)}}}}}}} \\" for line in group),
        *_lines([cell + [""] * (max(map(len, cells)) - len(cell)) for cell in cells]),
    ]


def _lines(cells: Sequence[Sequence[str]]) -> list[str]:
    return [" & ".join(line).strip() + r" \\" for line in zip(*cells, strict=True)]


def _tabular(grid: Grid, panel: Sequence[_Column], rows: range, width: float) -> list[str]:
    depth = max(len(column.heading) for column in panel)
    heading = _lines([[""] * (depth - len(column.heading)) + column.heading for column in panel])
    blocks = [_row_lines(grid, panel, row, rows.start, width) for row in rows]
    space = [rf"\addlinespace[{_ROW_SPACE}pt]"] * any(len(block) > 1 for block in blocks)
    body = [line for block in blocks for line in (*space, *block)][len(space) :]
    alignment = "".join(column.alignment for column in panel)
    opening = rf"\begin{{tabular*}}{{{width:.1f}pt}}{{@{{\extracolsep{{\fill}}}}{alignment}@{{}}}}"
    return [opening, r"\toprule", *heading, r"\midrule", *body, r"\bottomrule", r"\end{tabular*}\par\smallskip"]


def _pages(grid: Grid, panels: Sequence[Sequence[_Column]], width: float) -> Iterator[range]:
    headings = sum(_RULES + _LEADING * max(len(column.heading) for column in panel) for panel in panels)
    room = _HEIGHT - headings - _LEADING * sum(len(_wrap(note, width)) for note in grid.notes)

    def height(row: int, first: int) -> int:
        return sum(_ROW_SPACE + _LEADING * len(_row_lines(grid, panel, row, first, width)) for panel in panels)

    first = used = 0
    for row in range(len(grid.rows)):
        if row > first and used + height(row, first) > room:
            yield range(first, row)
            first, used = row, 0
        used += height(row, first)
    yield range(first, len(grid.rows))


def _floats(grid: Grid, width: float) -> Iterator[str]:
    environment = "table" if width <= _WIDEST_COLUMN else "table*"
    panels = _panels(grid, width)
    # All panels and the notes are as wide as the widest needs.
    width = min(
        width,
        max(_NOTES_WIDTH * bool(grid.notes), *map(_span, panels), *(_measure(name, True) for name in grid.groups)),
    )
    for number, rows in enumerate(_pages(grid, panels, width), 1):
        caption = grid.caption.rstrip(".") + ("." if number == 1 else " (continued).")
        notes = r"\par ".join(map(_prose, grid.notes)) if rows.stop == len(grid.rows) else ""
        lines = [
            rf"\begin{{{environment}}}[tp]",
            rf"\caption{{{_prose(caption)}}}",
            rf"\label{{{grid.label}{'' if number == 1 else f'-{number}'}}}",
            rf"\smallskip\centering\fontsize{{{_SIZE}}}{{{_LEADING}}}\selectfont",
            rf"\setlength{{\tabcolsep}}{{{_GAP / 2}pt}}",
            rf"\def\ci#1{{{{\fontsize{{{_SIZE - 1}}}{{{_LEADING}}}\selectfont[#1]}}}}",
            *(line for panel in panels for line in _tabular(grid, panel, rows, width)),
            *([rf"\parbox{{{width:.1f}pt}}{{\raggedright {notes}}}"] if notes else []),
            rf"\end{{{environment}}}",
        ]
        yield "\n".join(lines)
