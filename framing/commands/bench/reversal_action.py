"""`bench reversal`: how far any systems turn the stance of a file of sources, with the facts kept."""

import argparse
from pathlib import Path

from framing.commands.bench import own_data, printing
from framing.errors import FramingError


def add_arguments(parser: argparse.ArgumentParser) -> None:
    own_data.add_file_and_systems(parser, "invert")
    judge = parser.add_argument_group("the judge of stance")
    judge.add_argument("--judge", metavar="MODEL", default="vader", help="a Hugging Face classifier (default: vader)")
    judge.add_argument("--judge-labels", metavar="UNFAVORABLE,FAVORABLE", help="its labels, if their names do not say")
    judge.add_argument(
        "--judge-input",
        choices=("plain", "mask", "pair"),
        help="how it is shown the target: not at all (the usual), as its mask token, or as a second text",
    )
    own_data.add_scoring_options(parser)


def run(args: argparse.Namespace) -> int:
    from framing.evaluation.judges.models import ClassifierRater
    from framing.evaluation.pairs.tasks import CHECK_METRICS, STANCE_METRICS

    if args.judge == "vader" and (args.judge_labels or args.judge_input):
        raise FramingError("--judge-labels and --judge-input are for a classifier: name one with --judge")
    file = own_data.read_sources(args.file, args)
    contest = own_data.contest(args, file)
    printing.check_printing(args, args.output, (*STANCE_METRICS, *CHECK_METRICS), [Path(args.file), *file.read])
    labels = args.judge_labels.split(",") if args.judge_labels else None
    judge = None if args.judge == "vader" else ClassifierRater(args.judge, labels, args.judge_input)
    checks = contest.checks(args.verify, args.nli, args.fluency)
    return printing.print_scorecard(contest.reversal(file.passages, judge, checks), args)
