"""`bench run`: the engine takes the test, and is scored beside the other systems."""

import argparse
from dataclasses import replace
from pathlib import Path
from typing import TYPE_CHECKING, Any

from framing.commands.bench import printing, shared
from framing.commands.options import add_engine_options, make_engine, positive_number
from framing.commands.streams import note
from framing.errors import FramingError
from framing.evaluation.dataset import DEMONSTRATION, OPERATORS, Dataset, load_dataset, report_heading
from framing.evaluation.splits import split_sources
from framing.evaluation.systems import CEILING, FLOOR, RunFiles, systems_in

if TYPE_CHECKING:
    from framing.evaluation.benchmark import Tallied
    from framing.evaluation.runner import Runner


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "dataset",
        metavar="DATASET",
        type=Path,
        nargs="?",
        default=DEMONSTRATION,
        help="a folder in the paper's layout (default: a small demonstration, which is no evidence of quality)",
    )
    shared.add_report_options(parser, "published", "ablation", "rules")
    parser.add_argument(
        "-o",
        "--output",
        metavar="PATH",
        type=Path,
        default=shared.DEFAULT_FOLDER,
        help=f"the folder for the outputs (default: {shared.DEFAULT_FOLDER}); "
        f"or a file for the tables, if it ends in {', '.join(printing.FORMAT_BY_SUFFIX)}",
    )
    parser.add_argument(
        "--only", metavar="OPERATORS", type=shared.some_of(OPERATORS), help="the engine uses only these"
    )
    parser.add_argument("--quick", action="store_true", help="skip the slow parts: the verify column, invert's table")
    parser.add_argument(
        "--ablation",
        action="store_true",
        help="also run without each operator in turn, and count where each rule fires rightly",
    )
    parser.add_argument(
        "--blind", metavar="N", type=positive_number, help="export N inverted articles for a blind reading"
    )
    parser.add_argument("--seed", type=int, default=0, help="of the blind sample (default: 0)")
    add_engine_options(parser)


def run(args: argparse.Namespace) -> int:
    from framing.evaluation.benchmark import Tallied
    from framing.evaluation.chart import draw_chart
    from framing.evaluation.runner import ENGINE, Runner
    from framing.evaluation.tables import report_tables

    whole = load_dataset(args.dataset)
    dataset = shared.selected(whole, args)
    models = systems_in(whole, but=ENGINE)
    names_a_file = args.output.suffix.lower() in printing.FORMAT_BY_SUFFIX or str(args.output) == "-"
    folder, table_file = (shared.DEFAULT_FOLDER, args.output) if names_a_file else (args.output, None)
    names = [FLOOR, ENGINE, *(model.name for model in models), CEILING]
    pairs = shared.check_report_options(args, dataset, whole, names, table_file)
    _check_options(args, folder)

    runner = Runner(make_engine(args), args.only)
    files = RunFiles.under(folder, ENGINE)
    ours = runner.take_test(dataset, files, by_rule=args.ablation)
    if args.blind or not args.quick:
        ours = replace(ours, inversions=runner.invert(dataset, files))
    note(f"the engine's outputs are in {files.folder}")
    tallied = Tallied.of(dataset, [ours, *models], None if args.quick else runner.fact_check)
    report = _report(args, dataset, whole, runner, tallied, pairs)
    if args.per_item:
        printing.write_items(args.per_item, tallied.item_records(dataset))
    printing.print_report(report, report_tables(report), args, table_file)
    if args.chart:
        draw_chart(report, args.chart)
    if args.errors:
        shared.write_errors(args.errors, dataset, whole, [ours])
    if args.blind:
        _export_blind(args, dataset, ours.inversions, folder)
    return printing.exit_status(runner.failures)


def _check_options(args: argparse.Namespace, folder: Path) -> None:
    from framing.evaluation.reading.sheets import check_unused

    printing.check_folder(folder)
    if args.ablation and len(args.only or OPERATORS) < 2:
        raise FramingError("--ablation leaves out one operator at a time: give --only at least two")
    if not args.ablation and any(name.startswith(("ablation", "rules")) for name in args.table or ()):
        raise FramingError("that table comes with --ablation: add it")
    if args.blind:
        check_unused(folder)


def _report(
    args: argparse.Namespace,
    dataset: Dataset,
    whole: Dataset,
    runner: "Runner",
    tallied: "Tallied",
    pairs: list[tuple[str, str]],
) -> dict[str, Any]:
    from framing.evaluation.firings import count_firings
    from framing.evaluation.runner import ENGINE
    from framing.evaluation.scoring import count_systems, default_pairs, score
    from framing.evaluation.words import settings

    pairs = pairs or default_pairs(list(tallied.rewrites), [ENGINE])
    ablated = count_systems(dataset.items.values(), runner.ablate(dataset)) if args.ablation else {}

    def scores(part: Dataset) -> dict[str, Any]:
        found = tallied.scores(part, pairs)
        if ablated:
            found["ablation"] = {ENGINE: found["systems"][ENGINE]} | score(part, ablated)["systems"]
            found["rules"] = count_firings(runner.firings, part)
        if ENGINE in tallied.inversions:
            found["invert"] = found["inversions"][ENGINE]
        return found

    notes = [f"{ENGINE} is neutralize and detect of: {runner.signature}"]
    report = {"signature": runner.signature} | scores(dataset)
    if splits := split_sources(whole):
        parts = {name: dataset.subset(ids) for name, ids in splits.items()}
        report["splits"] = {name: scores(part) for name, part in parts.items() if part.variants}
        report["published"] = settings("paper")["published"]
        notes += [settings("paper")["tuning_note"], *["No unseen source is among these."] * (not parts["unseen"].items)]
    return report_heading(dataset, notes) | report


def _export_blind(args: argparse.Namespace, dataset: Dataset, inversions: dict[str, str], folder: Path) -> None:
    from framing.evaluation.reading.sheets import KEY, SHEET
    from framing.evaluation.reading.variants import export_sample

    rows = export_sample(dataset, inversions, args.blind, args.seed, folder)
    note(
        f"{folder / SHEET} has {rows} rows. Keep {KEY} from the reader, who fills in more_favorable "
        "(A, B or same, toward the target actor) and same_facts (yes or no); then run `bench labels`"
    )
