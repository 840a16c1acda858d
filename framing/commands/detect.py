"""`detect`: say how an article is framed, with the evidence."""

import argparse

from framing.commands import options
from framing.commands.execute import execute


def add_arguments(parser: argparse.ArgumentParser) -> None:
    options.add_article_options(parser, ("text", "json", "line"))
    options.add_only(parser)
    parser.add_argument("--fail-on-findings", action="store_true", help="exit with status 1 if there is any cue")


def run(args: argparse.Namespace) -> int:
    return execute(args, fails_on="findings" if args.fail_on_findings else None, only=args.only)
