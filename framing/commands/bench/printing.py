"""How `bench` and `audit` print a report: its format, which tables, how they fit a page, and each item's scores."""

import argparse
import csv
import io
import json
import os
import re
import sys
from collections.abc import Iterable, Sequence
from pathlib import Path
from typing import TYPE_CHECKING, Any

from framing.atomic import is_stream, write_atomically
from framing.commands.streams import note
from framing.errors import FramingError
from framing.evaluation.lines import write_lines
from framing.report.tables import (
    TABLE_FORMATS,
    Table,
    check_label,
    pick_tables,
    render_tables,
    spreadsheet_text,
    width_in_points,
)

if TYPE_CHECKING:
    from framing.evaluation.scorecard import Scorecard

FORMAT_BY_SUFFIX = {".txt": "text", ".md": "markdown", ".tex": "latex", ".csv": "csv", ".json": "json"}
_FAILURES_SHOWN = 10
# The metrics that are measured only on request.
_OPTION_BY_METRIC = {"verify": "verify", "nli": "nli", "nli_sentences": "nli", "perplexity": "fluency"}


def add_table_options(parser: argparse.ArgumentParser, names: Sequence[str], scores: bool = True) -> Any:
    """`names` are those of the tables that the command can print. `scores` adds the options for tables of metrics."""

    def table_name(text: str) -> str:
        if text.partition(":")[0] not in names:
            raise argparse.ArgumentTypeError(f"no table is named '{text}' (choose from {', '.join(names)})")
        return text

    group = parser.add_argument_group("tables")
    group.add_argument("--format", choices=(*TABLE_FORMATS, "json"), help="default: text, or as -o's name ends")
    group.add_argument(
        "--table",
        metavar="NAME",
        type=table_name,
        action="append",
        help=f"only this one; repeatable: {', '.join(names)}",
    )
    group.add_argument("--width", metavar="column|page|POINTS", help="what a LaTeX table must fit (default: page)")
    group.add_argument("--label", help="a LaTeX table's label (default: tab:NAME)")
    group.add_argument("--caption", metavar="TEXT", help="the first table's title, as plain text")
    parser.set_defaults(metrics=None, per_item=None)
    if scores:
        group.add_argument("--metrics", metavar="LIST", type=_names, help="only these columns, by heading or JSON name")
        group.add_argument("--per-item", metavar="FILE", type=Path, help="save each item's scores, as .csv or .jsonl")
    return group


def _names(text: str) -> list[str]:
    from framing.evaluation.columns import HEADINGS

    # Before splitting, and the longest first, since a heading may hold a comma.
    for metric in sorted(HEADINGS, key=lambda metric: -len(HEADINGS[metric])):
        text = re.sub(rf"(?i)(?<![^,]) *{re.escape(HEADINGS[metric])} *(?![^,])", metric, text)
    return [re.sub("[- ]", "_", name.strip().lower()) for name in text.split(",") if name.strip()]


def _format(args: argparse.Namespace, file: Path | None) -> str:
    return args.format or FORMAT_BY_SUFFIX.get(file.suffix.lower() if file else "", "text")


def check_printing(
    args: argparse.Namespace, file: Path | None, metrics: Sequence[str] = (), inputs: Iterable[Path] = ()
) -> None:
    """Before the long work, so that a slip costs no time. `file` is for the tables."""
    if file and file.suffix.lower() in (".pdf", ".docx", ".xlsx"):
        raise FramingError(
            f"cannot write {file}: give -o a .tex file and run pdflatex for a PDF, or a .csv or .md file"
        )
    if (args.width or args.label) and _format(args, file) != "latex":
        raise FramingError("--width and --label are for LaTeX: add --format latex, or give -o a .tex file")
    if (args.table or args.metrics or args.caption) and _format(args, file) == "json":
        raise FramingError("JSON holds every score: leave out --table, --metrics and --caption, or change --format")
    width_in_points(args.width or "page")
    check_label(args.label or "tab")
    if unknown := [metric for metric in args.metrics or () if metric not in metrics]:
        raise FramingError(f"--metrics: none is named {unknown[0]!r}; choose from {', '.join(metrics)}")
    for metric, option in _OPTION_BY_METRIC.items():
        if metric in (args.metrics or ()) and not getattr(args, option, True):
            raise FramingError(f"--metrics: {metric} is measured only on request: add --{option}")
    if args.per_item and args.per_item.suffix.lower() not in (".csv", ".jsonl"):
        raise FramingError(f"--per-item cannot write {args.per_item}: end the name in .csv or .jsonl")
    taken = {path.resolve() for path in inputs}
    for path in (path for path in (file, args.per_item) if path and str(path) != "-" and not is_stream(path)):
        if path.resolve() in taken:
            raise FramingError(f"{path} is given twice, and would be overwritten: name another file")
        if path.is_dir():
            raise FramingError(f"cannot write {path}, as it is a folder: name a file")
        check_folder(path.parent)
        taken.add(path.resolve())


def check_folder(folder: Path) -> None:
    nearest = next(place for place in (folder, *folder.absolute().parents) if place.exists())
    if not nearest.is_dir() or not os.access(nearest, os.W_OK):
        raise FramingError(f"cannot write in {nearest}: give -o a folder that you can write in")


def print_report(report: dict[str, Any], tables: Sequence[Table], args: argparse.Namespace, file: Path | None) -> None:
    if (chosen := _format(args, file)) == "json":
        text = json.dumps(report, indent=2) + "\n"
    else:
        picked = pick_tables(tables, args.table or (), args.metrics)
        text = render_tables(picked, chosen, args.width or "page", args.label, args.caption)
    if file and str(file) != "-":
        write_atomically(file, text)
    else:
        sys.stdout.write(text)


def print_scorecard(card: "Scorecard", args: argparse.Namespace) -> int:
    """Returns the exit status."""
    if args.per_item:
        write_items(args.per_item, card.item_records())
    print_report(card.to_dict(), card.tables, args, args.output)
    return exit_status(card.failures)


def write_items(path: Path, records: Sequence[dict[str, Any]]) -> None:
    if path.suffix.lower() == ".jsonl":
        write_lines(path, records)
        return
    table = io.StringIO()
    writer = csv.DictWriter(table, list(dict.fromkeys(key for record in records for key in record)))
    writer.writeheader()
    for record in records:
        writer.writerow(
            {key: spreadsheet_text(cell) if isinstance(cell, str) else cell for key, cell in record.items()}
        )
    write_atomically(path, table.getvalue())


def exit_status(failures: Sequence[str]) -> int:
    """1 if some articles failed, the first few of which are named on standard error."""
    for failure in failures[:_FAILURES_SHOWN]:
        note(failure)
    if len(failures) > _FAILURES_SHOWN:
        note(f"and {len(failures) - _FAILURES_SHOWN} more failures")
    return 1 if failures else 0
