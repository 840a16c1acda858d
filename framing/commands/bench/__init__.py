"""`bench`: one module for each of its actions."""

import argparse
import importlib

_ACTIONS = {
    "pairs": "score any systems' rewrites of your own file, with references or without",
    "reversal": "score how far any systems turn the stance of your own file, with the facts kept",
    "packet": "draw whole articles or changed sentences for a blind reading",
    "labels": "score a reader's answers on a blind reading",
    "run": "run the engine on a benchmark, and score it beside the other systems",
    "score": "score every system whose outputs on a benchmark you have; needs no parser",
    "build": "turn your own articles into a new benchmark",
    "ask": "put a benchmark, or your own file, to a language model at an OpenAI-compatible endpoint",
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
