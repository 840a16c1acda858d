"""`bench pairs`: any systems' rewrites of a file of sources, with references or without."""

import argparse
from pathlib import Path

from framing.commands.bench import own_data, printing
from framing.commands.streams import note


def add_arguments(parser: argparse.ArgumentParser) -> None:
    own_data.add_file_and_systems(parser, "neutralize").add_argument(
        "--reference-field",
        metavar="NAME",
        action="append",
        default=[],
        help="holds a right answer (default: reference, if there); repeatable",
    )
    own_data.add_scoring_options(parser)


def run(args: argparse.Namespace) -> int:
    from framing.evaluation.pairs.tasks import CHECK_METRICS, REFERENCE_METRICS

    file = own_data.read_sources(args.file, args)
    contest = own_data.contest(args, file)
    printing.check_printing(args, args.output, (*REFERENCE_METRICS, *CHECK_METRICS), [Path(args.file), *file.read])
    if not any(passage.references for passage in file.passages):
        note("there are no references, so no exact match, BLEU, chrF or SARI; name their field with --reference-field")
    return printing.print_scorecard(
        contest.likeness(file.passages, contest.checks(args.verify, args.nli, args.fluency)), args
    )
