"""What the actions on a benchmark have in common: choosing items, and the options of a report."""

import argparse
from collections.abc import Callable, Collection, Iterable, Sequence
from pathlib import Path
from typing import Any

from framing.atomic import write_atomically
from framing.commands.bench import printing
from framing.commands.streams import note
from framing.errors import FramingError
from framing.evaluation.dataset import OPERATORS, STRENGTHS, Dataset
from framing.evaluation.misses import list_misses, open_to_study
from framing.evaluation.splits import select_sources
from framing.evaluation.systems import System
from framing.report.charts import check_chart_path

DEFAULT_FOLDER = Path("bench-out")
_TABLES = (
    *(f"{kind}{by}" for kind in ("rewrites", "detection") for by in ("", "-by-operator", "-by-strength")),
    *("tests", "invert"),
)


def some_of(allowed: Collection[str]) -> Callable[[str], list[str]]:
    def chosen(text: str) -> list[str]:
        names = [name.strip() for name in text.split(",")]
        if not set(names) <= set(allowed):
            raise argparse.ArgumentTypeError(f"expected some of {','.join(allowed)}, not '{text}'")
        return [name for name in allowed if name in names]

    return chosen


def add_systems(parser: argparse.ArgumentParser, before: str, metavar: str, described: str) -> None:
    """`before` is the other positional arguments, for a usage line that shows these as optional."""
    parser.usage = f"%(prog)s {before} [{metavar} ...] [options]"
    # With nargs="*", Python 3.11 rejects these when they follow an option.
    parser.add_argument(
        "systems", metavar=metavar, nargs="+", default=[], help=f"{described} (optional)"
    ).required = False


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
        type=some_of(OPERATORS),
        default=list(OPERATORS),
        help="only the variants that these operators framed: lexical,agency,salience",
    )
    parser.add_argument(
        "--strengths",
        metavar="LIST",
        type=some_of(STRENGTHS),
        default=list(STRENGTHS),
        help="only these: low,medium,high",
    )


def add_report_options(parser: argparse.ArgumentParser, *more_tables: str) -> None:
    add_selection_options(parser)
    add_compare(printing.add_table_options(parser, (*_TABLES, *more_tables)))
    parser.add_argument("--chart", metavar="FILE", type=Path, help="draw a chart, as .svg or .png")
    parser.add_argument(
        "--errors", metavar="FILE", type=Path, help="list each missed edit (of the paper's data: tuning sources only)"
    )


def add_compare(group: Any) -> None:
    group.add_argument(
        "--compare",
        metavar=("A", "B"),
        nargs=2,
        action="append",
        help="test A against B on the items that both have, in place of the usual pairs; repeatable",
    )


def selected(whole: Dataset, args: argparse.Namespace) -> Dataset:
    sources = select_sources(whole, ",".join(args.sources)) if args.sources else whole.sources
    dataset = whole.subset(sources, args.variants, args.strengths)
    if not dataset.variants:
        raise FramingError("no variant is selected: widen --sources, --variants or --strengths")
    return dataset


def check_report_options(
    args: argparse.Namespace,
    dataset: Dataset,
    whole: Dataset,
    names: Sequence[str],
    file: Path | None,
    inputs: Iterable[Path] = (),
) -> list[tuple[str, str]]:
    """Before the long work, so that a slip costs no time. Returns the pairs that the user asked to compare."""
    from framing.evaluation.judges.variants import INVERSION_METRICS
    from framing.evaluation.scoring import METRICS, checked_pairs

    printing.check_printing(args, file, (*METRICS, *INVERSION_METRICS), inputs)
    if args.chart:
        check_chart_path(args.chart)
    if args.errors:
        open_to_study(dataset, whole)
    return checked_pairs(args.compare, names)


def write_errors(path: Path, dataset: Dataset, whole: Dataset, systems: Sequence[System]) -> None:
    studied = open_to_study(dataset, whole)
    write_atomically(path, list_misses(studied, systems))
    note(f"{path} lists the misses on {len(studied.sources)} of {len(dataset.sources)} sources")
