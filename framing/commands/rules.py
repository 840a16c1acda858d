"""`rules`: list, show, explain and test the rules, and draft new entries."""

import argparse
import sys
from fnmatch import fnmatchcase

from framing.commands.options import add_engine_options, make_engine
from framing.errors import FramingError


def add_arguments(parser: argparse.ArgumentParser) -> None:
    actions = parser.add_subparsers(dest="action", required=True, metavar="ACTION")
    listing = actions.add_parser("list", help="one line for each rule and scale")
    show = actions.add_parser("show", help="a rule or scale in full, and how it reads its examples")
    explain = actions.add_parser("explain", help="a sentence's tree and layers, and why each near rule fired or not")
    test = actions.add_parser("test", help="run the examples; find duplicates, contradictions and bad inflections")
    suggest = actions.add_parser("suggest", help="draft a scale for a word, from WordNet")
    for action in (listing, test):
        action.add_argument("ids", nargs="*", metavar="ID", help="only these; * is a wildcard, as in 'agency.*'")
    show.add_argument("id", metavar="ID", help="an id from `rules list`, a list, a map, or a word of the lexicon")
    explain.add_argument("text", metavar="SENTENCE", help="one sentence, or a few")
    explain.add_argument("--rule", metavar="ID", help="only this rule, however far it is from matching")
    explain.add_argument("--target", metavar="NAME", help="the actor (default: inferred)")
    suggest.add_argument("word", metavar="WORD")
    suggest.add_argument("--lean", choices=("favorable", "unfavorable"), help="the word's slot (default: a guess)")
    for action, handler in ((listing, _list), (show, _show), (explain, _explain), (test, _test), (suggest, _suggest)):
        add_engine_options(action)
        action.set_defaults(handler=handler)


def run(args: argparse.Namespace) -> int:
    return int(args.handler(args))


def _selected(ids: list[str], patterns: list[str]) -> set[str]:
    for pattern in patterns:
        if not any(fnmatchcase(id, pattern) for id in ids):
            raise FramingError(f"no rule is called {pattern!r}; `rules list` shows the ids")
    return {id for id in ids if any(fnmatchcase(id, pattern) for pattern in patterns or ["*"])}


def _list(args: argparse.Namespace) -> int:
    from framing.report.rules import list_rules

    book = make_engine(args).rulebook
    print(list_rules(book, _selected(book.ids(), args.ids)))
    return 0


def _show(args: argparse.Namespace) -> int:
    from framing.authoring.explain import explain_examples
    from framing.report.rules import show_rule

    engine = make_engine(args)
    print(show_rule(engine.rulebook, args.id), *explain_examples(engine, args.id), sep="\n")
    return 0


def _explain(args: argparse.Namespace) -> int:
    from framing.authoring.explain import explain

    engine = make_engine(args)
    if args.rule and args.rule not in engine.rulebook.ids():
        raise FramingError(f"no rule is called {args.rule!r}; `rules list` shows the ids")
    print(*explain(engine, args.text, args.target, args.rule), sep="\n")
    return 0


def _test(args: argparse.Namespace) -> int:
    from framing.authoring.checks import check_lexicon
    from framing.authoring.examples import cases, check_case
    from framing.authoring.round_trips import check_round_trip, untried_scales

    engine = make_engine(args)
    ids = _selected(engine.rulebook.ids(), args.ids)
    examples = [case for case in cases(engine.rulebook) if case.rule in ids]
    faults = [fault for fault in check_lexicon(engine.rulebook) if fault.rule in ids]
    faults += filter(None, (check_case(case, engine) for case in examples))
    scales = [scale for scale in untried_scales(engine.rulebook) if scale.id in ids]
    faults += filter(None, (check_round_trip(scale, engine) for scale in scales))
    for fault in faults:
        print(fault)
    print(
        f"rules: {len(ids)}; examples: {len(examples)}; round trips: {len(scales)}; faults: {len(faults)}",
        file=sys.stderr,
    )
    return 1 if faults else 0


def _suggest(args: argparse.Namespace) -> int:
    from framing.authoring.drafts import draft_scales

    print(draft_scales(args.word, args.lean, make_engine(args).rulebook), end="")
    return 0
