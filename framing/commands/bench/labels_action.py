"""`bench labels`: score a reader's answers on a sheet from `bench packet` or `bench run --blind`."""

import argparse
from pathlib import Path
from typing import TYPE_CHECKING

from framing.commands.bench import printing
from framing.errors import FramingError
from framing.evaluation.dataset import DEMONSTRATION, load_dataset, report_heading

if TYPE_CHECKING:
    from framing.evaluation.scorecard import Scorecard

_READERS = {"model": "model-labelled", "person": "labelled by a person"}


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("sheets", metavar="SHEET", type=Path, nargs="+", help="filled in, or the answers as JSON Lines")
    parser.add_argument("--reader", choices=_READERS, required=True, help="who filled it in; the table says so")
    parser.add_argument("--key", metavar="FILE", type=Path, help="default: blind_key.jsonl, beside the first sheet")
    parser.add_argument(
        "--dataset",
        type=Path,
        default=DEMONSTRATION,
        help="after `run --blind`: the one run (default: the demonstration)",
    )
    tables = printing.add_table_options(parser, ("scores", "tests", "invert"))
    tables.add_argument("-o", "--output", metavar="FILE", type=Path, help="write the tables here")


def run(args: argparse.Namespace) -> int:
    from framing.evaluation.reading.answers import READING_METRICS, read_key, score_answers
    from framing.evaluation.reading.sheets import KEY

    key_file = args.key or args.sheets[0].with_name(KEY)
    if not key_file.exists():
        raise FramingError(f"there is no key at {key_file}: name the one that came with the sheet, with --key")
    metrics = dict.fromkeys([*READING_METRICS["articles"], *READING_METRICS["edits"], "success"])
    printing.check_printing(args, args.output, list(metrics), [key_file, *args.sheets])
    key = read_key(key_file)
    card = score_answers(args.sheets, key, _READERS[args.reader]) if key else _score_variants(args, key_file)
    return printing.print_scorecard(card, args)


def _score_variants(args: argparse.Namespace, key_file: Path) -> "Scorecard":
    from framing.evaluation.benchmark import Tallied
    from framing.evaluation.judges.variants import score_inversions
    from framing.evaluation.reading.variants import read_labels
    from framing.evaluation.runner import ENGINE
    from framing.evaluation.scorecard import Scorecard
    from framing.evaluation.tables import inversion_table

    dataset = load_dataset(args.dataset)
    verdicts = read_labels(dataset, args.sheets, key_file)
    method = "The reader compared each result with the original, and was not told which was which."
    report = report_heading(dataset, [method])
    report |= {"reader": _READERS[args.reader], "invert": score_inversions(dataset, verdicts)}
    table = inversion_table({ENGINE: report["invert"]}, f"Inversions, read blind ({report['reader']})", report["notes"])
    return Scorecard(report, [table], Tallied({}, {ENGINE: verdicts}).item_records(dataset))
