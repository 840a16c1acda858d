"""`bench`: one module for each of its actions."""

import argparse
import importlib

_ACTIONS = {
    "score": "score every system whose outputs you have; needs no parser",
}


def add_arguments(parser: argparse.ArgumentParser) -> None:
    actions = parser.add_subparsers(dest="action", required=True, metavar="ACTION")
    for name, summary in _ACTIONS.items():
        module = importlib.import_module(f"{__name__}.{name}_action")
        action = actions.add_parser(name, help=summary, description=summary)
        module.add_arguments(action)
        action.set_defaults(run_action=module.run)


def run(args: argparse.Namespace) -> int:
    return int(args.run_action(args))
