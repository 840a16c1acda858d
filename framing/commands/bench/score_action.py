"""`bench score`: tables from files of outputs."""

import argparse
from pathlib import Path

from framing.commands.bench import shared
from framing.commands.options import add_engine_options, make_engine
from framing.commands.streams import note
from framing.errors import FramingError
from framing.evaluation.dataset import Dataset, load_dataset
from framing.evaluation.systems import System, floor_and_ceiling, read_system, systems_in


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("dataset", metavar="DATASET", type=Path, help="a folder in the paper's layout")
    # With nargs="*", Python 3.11 rejects these when they follow an option.
    outputs = parser.add_argument(
        "outputs", metavar="NAME=OUTPUTS.jsonl", nargs="+", default=[], help="more systems to score (optional)"
    )
    outputs.required = False
    shared.add_report_options(parser)
    parser.add_argument("--verify", action="store_true", help="add our own fact check, which needs the parser")
    parser.add_argument("-o", "--output", metavar="FILE", type=Path, help="write the tables here")
    add_engine_options(parser)


def run(args: argparse.Namespace) -> int:
    from framing.evaluation.chart import draw_chart
    from framing.evaluation.runner import Runner, progress
    from framing.evaluation.scoring import count_systems, default_pairs, score
    from framing.evaluation.tables import report_tables

    whole = load_dataset(args.dataset)
    dataset = shared.selected(whole, args)
    floor, ceiling = floor_and_ceiling(dataset)
    models, own = systems_in(whole), [_read_own(argument, whole) for argument in args.outputs]
    systems = [floor, *own, *models, ceiling]
    names = [system.name for system in systems]
    if twice := [name for name in names if names.count(name) > 1]:
        raise FramingError(f"two systems are named {twice[0]!r}: give yours another name, as in mine=OUTPUTS.jsonl")
    shared.check_report_options(args, dataset, whole, names)

    runner = Runner(make_engine(args)) if args.verify else None
    tallies = count_systems(progress(dataset.items.values(), "score"), systems, runner.fact_check if runner else None)
    pairs = args.compare or default_pairs(names, [system.name for system in own])
    notes = [f"Checked by `verify` of {runner.signature}"] if runner else []
    report = shared.report_heading(dataset, notes) | score(dataset, tallies, pairs)
    shared.print_report(report, report_tables(report), args.format, args.output)
    if args.chart:
        draw_chart(report, args.chart)
    if args.errors:
        shared.write_errors(args.errors, dataset, whole, own or models)
    return shared.exit_status(runner.failures if runner else [])


def _read_own(argument: str, dataset: Dataset) -> System:
    """From NAME=PATH, or from a path alone, which is then named after the file."""
    name, separator, path = argument.partition("=")
    if not separator or Path(argument).exists():
        name, path = Path(argument).stem, argument
    if not name or not path:
        raise FramingError(f"{argument!r} lacks a name or a file: write NAME=OUTPUTS.jsonl")
    system = read_system(name, Path(path).expanduser(), dataset)
    if not system.rewrites:
        note(f"{path} has no valid line with a `reconstructed_article`")
    return system
