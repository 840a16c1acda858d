"""`facts`: list an article's facts by rank."""

import argparse

from framing.commands import options
from framing.commands.execute import execute


def add_arguments(parser: argparse.ArgumentParser) -> None:
    options.add_article_options(parser, ("text", "json"))


def run(args: argparse.Namespace) -> int:
    return execute(args)
