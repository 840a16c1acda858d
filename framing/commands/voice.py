"""`voice`: change the voice of clauses."""

import argparse

from framing.commands import options
from framing.commands.execute import execute
from framing.errors import FramingError


def add_arguments(parser: argparse.ArgumentParser) -> None:
    options.add_article_options(parser, options.REWRITE_FORMATS)
    parser.add_argument("--to", choices=("active", "passive", "agentless", "nominal"), required=True, help="the form")
    options.add_only(parser)
    options.add_drop_agents(parser, "no effect: --to agentless and --to nominal drop agents anyway")


def run(args: argparse.Namespace) -> int:
    if args.only and "agency" not in args.only:
        raise FramingError("voice makes agency edits and no others: leave out --only")
    return execute(args, to=args.to)
