"""`bench`: one module for each of its actions."""

import argparse
import importlib

_ACTIONS = {
    "run": "run the engine on a benchmark, and score it beside the other systems",
    "score": "score every system whose outputs you have; needs no parser",
    "build": "turn your own articles into a new benchmark",
    "ask": "put a benchmark to a language model at an OpenAI-compatible endpoint",
    "labels": "score a reader's answers on a blind sample of `invert`",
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
