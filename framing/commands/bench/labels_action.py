"""`bench labels`: score a reader's answers on the sheet that `bench run --blind` wrote."""

import argparse
from pathlib import Path

from framing.commands.bench import shared
from framing.evaluation.dataset import DEMONSTRATION, load_dataset

_READERS = {"model": "model-labelled", "person": "labelled by a person"}


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("sheet", metavar="SHEET.csv", type=Path, help="the sheet, filled in")
    parser.add_argument("--reader", choices=_READERS, required=True, help="who filled it in; the table says so")
    parser.add_argument(
        "--dataset", type=Path, default=DEMONSTRATION, help="the one that was run (default: the demonstration)"
    )
    parser.add_argument("--key", metavar="FILE", type=Path, help="default: blind_key.jsonl, beside the sheet")
    shared.add_format_option(parser)
    parser.add_argument("-o", "--output", metavar="FILE", type=Path, help="write the table here")


def run(args: argparse.Namespace) -> int:
    from framing.evaluation.blind import KEY, read_labels
    from framing.evaluation.judge import score_inversions
    from framing.evaluation.tables import inversion_table

    dataset = load_dataset(args.dataset)
    scores = score_inversions(dataset, read_labels(dataset, args.sheet, args.key or args.sheet.with_name(KEY)))
    method = "The reader compared each result with the original, and was not told which was which."
    report = shared.report_heading(dataset, [method]) | {"reader": _READERS[args.reader], "invert": scores}
    table = inversion_table(scores, f"`invert`, read blind ({report['reader']})", " ".join(report["notes"]))
    shared.print_report(report, [table], args.format, args.output)
    return 0
