"""`bench score`: tables from files of outputs."""

import argparse
from pathlib import Path
from typing import TYPE_CHECKING

from framing.commands.bench import printing, shared
from framing.commands.options import add_engine_options, make_engine
from framing.commands.streams import note
from framing.errors import FramingError
from framing.evaluation.dataset import load_dataset, report_heading
from framing.evaluation.pairs.importing import named_function
from framing.evaluation.systems import systems_in

if TYPE_CHECKING:
    from framing.evaluation.benchmark import Entrant


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("dataset", metavar="DATASET", type=Path, help="a folder in the paper's layout")
    shared.add_systems(parser, "DATASET", "NAME=OUTPUTS.jsonl", "more systems: files of outputs, or module:function")
    shared.add_report_options(parser)
    parser.add_argument("--verify", action="store_true", help="add our own fact check, which needs the parser")
    parser.add_argument("-o", "--output", metavar="FILE", type=Path, help="write the tables here")
    add_engine_options(parser)


def run(args: argparse.Namespace) -> int:
    from framing.evaluation.benchmark import Tallied, check_names, enter
    from framing.evaluation.chart import draw_chart
    from framing.evaluation.runner import Runner
    from framing.evaluation.scoring import default_pairs
    from framing.evaluation.tables import report_tables

    whole = load_dataset(args.dataset)
    dataset = shared.selected(whole, args)
    models, entrants = systems_in(whole), list(map(_entrant, args.systems))
    names = check_names([name for name, _ in entrants], models)
    files = [entrant for _, entrant in entrants if isinstance(entrant, Path)]
    pairs = shared.check_report_options(args, dataset, whole, names, args.output, files)

    failures: list[str] = []
    own = [enter(name, entrant, dataset, failures) for name, entrant in entrants]
    for system in own:
        if not (system.rewrites or system.inversions):
            note(f"{system.name} has no valid line with a `reconstructed_article`")
    runner = Runner(make_engine(args)) if args.verify else None
    tallied = Tallied.of(dataset, [*own, *models], runner.fact_check if runner else None)
    notes = [f"Checked by verify of {runner.signature}"] if runner else []
    pairs = pairs or default_pairs(list(tallied.rewrites), [system.name for system in own])
    report = report_heading(dataset, notes) | tallied.scores(dataset, pairs)
    if args.per_item:
        printing.write_items(args.per_item, tallied.item_records(dataset))
    printing.print_report(report, report_tables(report), args, args.output)
    if args.chart:
        draw_chart(report, args.chart)
    if args.errors:
        shared.write_errors(args.errors, dataset, whole, own or models)
    return printing.exit_status(failures + (runner.failures if runner else []))


def _entrant(argument: str) -> tuple[str, "Entrant"]:
    """From NAME=SYSTEM, or from a path alone, which is then named after the file."""
    name, separator, system = argument.partition("=")
    if not separator or Path(argument).exists():
        name, system = Path(argument).stem, argument
    if not name or not system:
        raise FramingError(f"{argument!r} lacks a name or a file: write NAME=OUTPUTS.jsonl")
    path = Path(system).expanduser()
    return name, path if path.exists() else named_function(system) or path
