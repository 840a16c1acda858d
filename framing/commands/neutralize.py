"""`neutralize`: undo an article's framing."""

import argparse

from framing.commands import options
from framing.commands.execute import execute


def add_arguments(parser: argparse.ArgumentParser) -> None:
    options.add_article_options(parser, options.REWRITE_FORMATS)
    parser.add_argument("--by-rank", action="store_true", help="put the whole article in the order of its facts' rank")
    options.add_only(parser)
    options.add_drop_agents(parser, "no effect: neutralize never drops an agent")


def run(args: argparse.Namespace) -> int:
    return execute(args, only=args.only, by_rank=args.by_rank)
