"""Options that several commands share."""

import argparse
from pathlib import Path
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from framing.engine import Engine


def add_engine_options(parser: argparse.ArgumentParser) -> None:
    group = parser.add_argument_group("engine")
    group.add_argument(
        "--rules", metavar="DIR", type=Path, action="append", default=[], help="lay your rules over ours; repeatable"
    )
    group.add_argument("--parser", choices=("spacy", "stanza"), default="spacy", help="default: spacy")
    group.add_argument("--model", metavar="NAME_OR_PATH", help="the parser's model (default: en_core_web_sm 3.8.0)")


def make_engine(args: argparse.Namespace) -> "Engine":
    from framing.engine import Engine

    return Engine(rules=args.rules, parser=args.parser, model=args.model)


def positive_number(text: str) -> int:
    if not text.isdecimal() or int(text) < 1:
        raise argparse.ArgumentTypeError(f"expected a whole number from 1 up, not '{text}'")
    return int(text)
