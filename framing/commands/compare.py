"""`compare`: set two or more outlets' stories of one event side by side."""

import argparse
from pathlib import PurePath

from framing.commands import options
from framing.commands.execute import execute


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("input", metavar="A", help="an article, or - for stdin")
    parser.add_argument("more", metavar="B", nargs="+", help="other outlets' articles on the same event")
    parser.add_argument("--target", metavar="NAME", help="the actor to measure all toward (default: inferred)")
    options.add_file_options(parser, ("text", "json", "html"), in_place=False)
    options.add_engine_options(parser)
    parser.set_defaults(in_place=False)


def run(args: argparse.Namespace) -> int:
    paths = ["<stdin>" if path == "-" else path for path in (args.input, *args.more)]
    short = [PurePath(path).name for path in paths]
    return execute(args, names=short if len(set(short)) == len(short) else paths)
