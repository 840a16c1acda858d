"""`frame`: add framing, toward or against an actor."""

import argparse

from framing.commands import options
from framing.commands.execute import execute


def add_arguments(parser: argparse.ArgumentParser) -> None:
    options.add_article_options(parser, options.REWRITE_FORMATS)
    parser.add_argument("--direction", choices=("favorable", "unfavorable"), required=True, help="toward the target")
    options.add_strength(parser, default="medium")
    options.add_only(parser)
    options.add_drop_agents(parser)
    options.add_no_insertions(parser)


def run(args: argparse.Namespace) -> int:
    return execute(
        args,
        direction=args.direction,
        only=args.only,
        strength=args.strength,
        drop_agents=args.drop_agents,
        insertions=not args.no_insertions,
    )
