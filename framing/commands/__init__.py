"""The command line. Each command is a module with `add_arguments(parser)` and `run(args) -> int`.

Command modules import heavy code inside `run`, so that `--help` and usage errors stay fast.
"""

import argparse
import importlib
import sys
from collections.abc import Sequence

from framing.errors import FramingError

COMMANDS = {
    "invert": "reverse how an article is framed",
    "neutralize": "undo an article's framing",
    "frame": "add framing, toward or against an actor",
    "voice": "change the voice of clauses",
    "detect": "say how an article is framed, with the evidence",
    "facts": "list an article's facts by rank",
    "verify": "check that a rewrite kept the facts",
    "bench": "run, score or build a benchmark",
    "rules": "list, show, test or draft rules",
    "audit": "measure whether a rewriter treats groups alike",
    "serve": "start the local workbench",
}


def main(argv: Sequence[str] | None = None) -> int:
    arguments = list(sys.argv[1:] if argv is None else argv)
    parser = argparse.ArgumentParser(prog="framing")
    commands = parser.add_subparsers(dest="command", required=True, metavar="COMMAND")
    for name, summary in COMMANDS.items():
        command = commands.add_parser(name, help=summary, description=summary)
        if arguments[:1] == [name]:
            module = importlib.import_module(f"framing.commands.{name}")
            module.add_arguments(command)
            command.set_defaults(run=module.run)
    args = parser.parse_args(arguments)
    try:
        return int(args.run(args))
    except FramingError as error:
        print(f"framing: {error}", file=sys.stderr)
        return 2
