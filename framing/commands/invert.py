"""`invert`: reverse how an article is framed."""

import argparse

from framing.commands import options
from framing.commands.execute import execute


def add_arguments(parser: argparse.ArgumentParser) -> None:
    options.add_article_options(parser, options.REWRITE_FORMATS)
    options.add_strength(parser, default="high")
    options.add_only(parser)
    options.add_drop_agents(parser)


def run(args: argparse.Namespace) -> int:
    return execute(args, only=args.only, strength=args.strength, drop_agents=args.drop_agents)
