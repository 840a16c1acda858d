"""`rules`."""

import argparse


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("action")
    parser.add_argument("ids", nargs="*")


def run(args: argparse.Namespace) -> int:
    from fnmatch import fnmatchcase

    from framing.engine import Engine
    from framing.evaluation.rule_examples import cases, check_case

    engine = Engine()
    failed = 0
    for case in cases(engine.rulebook):
        if any(fnmatchcase(case.rule, id) for id in args.ids or ["*"]) and (fault := check_case(case, engine)):
            print(f"{case.example.place}: {case.rule}: {fault}")
            failed = 1
    return failed
