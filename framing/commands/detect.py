"""`detect`: say how an article is framed, with the evidence."""

import argparse

from framing.commands import options
from framing.commands.execute import execute


def add_arguments(parser: argparse.ArgumentParser) -> None:
    options.add_article_options(parser, ("text", "json", "line", "html"))
    parser.add_argument("more", metavar="MORE", nargs="*", default=[], help="further files or folders")
    options.add_only(parser)
    parser.add_argument(
        "--min-lean",
        metavar="N",
        type=_lean,
        default=0,
        help="list only cues that lean this far: a mild word leans 1, and a clearly loaded one 2 (default: all)",
    )
    parser.add_argument("--fail-on-findings", action="store_true", help="exit with status 1 if any cue is listed")


def run(args: argparse.Namespace) -> int:
    fails_on = "findings" if args.fail_on_findings else None
    return execute(args, fails_on=fails_on, only=args.only, min_lean=args.min_lean)


def _lean(text: str) -> float:
    if not text.replace(".", "", 1).isdecimal():
        raise argparse.ArgumentTypeError(f"expected a number from 0 up, not '{text}'")
    return float(text)
