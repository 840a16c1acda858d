"""What the actions of `bench` have in common: choosing items, and printing a report."""

import argparse
import json
import os
import sys
from collections.abc import Sequence
from pathlib import Path
from typing import TYPE_CHECKING, Any

from framing.atomic import write_atomically
from framing.commands.streams import note
from framing.errors import FramingError
from framing.evaluation.dataset import OPERATORS, Dataset
from framing.evaluation.misses import list_misses, open_to_study
from framing.evaluation.splits import select_sources
from framing.report.charts import check_chart_path
from framing.report.tables import TABLE_FORMATS, Table, render_tables

if TYPE_CHECKING:
    from framing.evaluation.systems import System

FORMAT_BY_SUFFIX = {".txt": "text", ".md": "markdown", ".tex": "latex", ".csv": "csv", ".json": "json"}
DEFAULT_FOLDER = Path("bench-out")
REPORT_VERSION = 1
_FAILURES_SHOWN = 10


def operator_list(text: str) -> list[str]:
    names = [name.strip() for name in text.split(",")]
    if not set(names) <= set(OPERATORS):
        raise argparse.ArgumentTypeError(f"expected some of {','.join(OPERATORS)}, not '{text}'")
    return [name for name in OPERATORS if name in names]


def add_selection_options(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--sources",
        metavar="LIST",
        action="append",
        help="ids, ranges (S011-S048) or the paper's splits (tuning, development, unseen), with commas between",
    )
    parser.add_argument(
        "--variants",
        metavar="OPERATORS",
        type=operator_list,
        default=list(OPERATORS),
        help="only the variants that these operators framed: lexical,agency,salience",
    )


def add_format_option(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--format", choices=(*TABLE_FORMATS, "json"), help="default: text, or as -o's name ends")


def add_report_options(parser: argparse.ArgumentParser) -> None:
    add_selection_options(parser)
    add_format_option(parser)
    parser.add_argument("--chart", metavar="FILE", type=Path, help="draw a chart, as .svg or .png")
    parser.add_argument(
        "--errors", metavar="FILE", type=Path, help="list each missed edit (of the paper's data: tuning sources only)"
    )
    parser.add_argument(
        "--compare",
        metavar=("A", "B"),
        nargs=2,
        action="append",
        help="test A against B on the items that both have, in place of the usual pairs; repeatable",
    )


def selected(whole: Dataset, args: argparse.Namespace) -> Dataset:
    sources = select_sources(whole, ",".join(args.sources)) if args.sources else whole.sources
    dataset = whole.subset(sources, args.variants)
    if not dataset.variants:
        raise FramingError("no variant is selected: widen --sources or --variants")
    return dataset


def check_report_options(args: argparse.Namespace, dataset: Dataset, whole: Dataset, names: Sequence[str]) -> None:
    """Before the long work, so that a slip costs no time."""
    if args.chart:
        check_chart_path(args.chart)
    if args.errors:
        open_to_study(dataset, whole)
    if unknown := [name for pair in args.compare or () for name in pair if name not in names]:
        raise FramingError(f"--compare: no system is named {unknown[0]!r}; choose from {', '.join(names)}")


def check_folder(folder: Path) -> None:
    nearest = next(place for place in (folder, *folder.absolute().parents) if place.exists())
    if not nearest.is_dir() or not os.access(nearest, os.W_OK):
        raise FramingError(f"cannot write in {nearest}: give -o a folder that you can write in")


def report_heading(dataset: Dataset, notes: Sequence[str]) -> dict[str, Any]:
    return {"version": REPORT_VERSION, "label": dataset.label, "notes": [*filter(None, [dataset.note]), *notes]}


def print_report(report: dict[str, Any], tables: Sequence[Table], chosen_format: str | None, file: Path | None) -> None:
    chosen_format = chosen_format or FORMAT_BY_SUFFIX.get(file.suffix.lower() if file else "", "text")
    text = json.dumps(report, indent=2) + "\n" if chosen_format == "json" else render_tables(tables, chosen_format)
    if file and str(file) != "-":
        write_atomically(file, text)
    else:
        sys.stdout.write(text)


def write_errors(path: Path, dataset: Dataset, whole: Dataset, systems: Sequence["System"]) -> None:
    studied = open_to_study(dataset, whole)
    write_atomically(path, list_misses(studied, systems))
    note(f"{path} lists the misses on {len(studied.sources)} of {len(dataset.sources)} sources")


def exit_status(failures: Sequence[str]) -> int:
    """1 if some articles failed, the first few of which are named on standard error."""
    for failure in failures[:_FAILURES_SHOWN]:
        note(failure)
    if len(failures) > _FAILURES_SHOWN:
        note(f"and {len(failures) - _FAILURES_SHOWN} more failures")
    return 1 if failures else 0
