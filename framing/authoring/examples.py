"""Run the examples and counter-examples that rules carry."""

from collections.abc import Iterator
from typing import NamedTuple, cast

from framing.authoring.checks import Fault
from framing.errors import FramingError
from framing.patterns.cue import Direction, Voice
from framing.pipeline.engine import Engine
from framing.pipeline.result import Result
from framing.rulebook.model import Example, Rulebook


class Case(NamedTuple):
    rule: str
    operator: str
    example: Example


def cases(book: Rulebook) -> Iterator[Case]:
    """The examples of all that is switched on."""
    return (case for case in _all_cases(book) if case.rule not in book.disabled)


def _all_cases(book: Rulebook) -> Iterator[Case]:
    for items in (book.scales, book.insertions):
        yield from (Case(id, "lexical", example) for id, item in items.items() for example in item.examples)
    for rule in book.rules.values():
        yield from (Case(rule.id, rule.operator, example) for example in rule.examples)


def check_case(case: Case, engine: Engine) -> Fault | None:
    problem = _problem(case, engine)
    return Fault(case.example.place, case.rule, problem) if problem else None


def _problem(case: Case, engine: Engine) -> str | None:
    example = case.example
    try:
        if not example.command:
            return _check_counterexample(case, engine)
        result = _run(engine, case, example.command, example.text)
        if result.text not in example.expected:
            return f"{example.command} gave {result.text!r}, not {example.expected[0]!r}"
        if result.edits and not _took_part(case.rule, result):
            return f"{example.command} gave the right text, but by {result.edits[0].rule}"
        settles = example.command not in ("invert", "favorable", "unfavorable")
        if settles and _edited_by(case.rule, _run(engine, case, example.command, result.text)):
            return f"the rule fires again on its own output, {result.text!r}"
    except FramingError as error:
        return str(error)
    return None


def _check_counterexample(case: Case, engine: Engine) -> str | None:
    commands = {other.example.command for other in cases(engine.rulebook) if other.rule == case.rule}
    for command in sorted(commands - {""}) or ["neutralize", "invert"]:
        if _edited_by(case.rule, result := _run(engine, case, command, case.example.text)):
            return f"{command} changed a counter-example to {result.text!r}"
    return None


def _edited_by(rule: str, result: Result) -> bool:
    return any(rule in (choice.rule, choice.cue.rule) for choice in result.choices.values())


def _took_part(rule: str, result: Result) -> bool:
    return _edited_by(rule, result) or any(skipped.rule == rule for skipped in result.skipped)


def _run(engine: Engine, case: Case, command: str, text: str) -> Result:
    target, only = case.example.target, case.operator
    if command == "neutralize":
        return engine.neutralize(text, target=target, only=only)
    if command == "invert":
        return engine.invert(text, target=target, only=only)
    if command in ("favorable", "unfavorable"):
        return engine.frame(text, cast(Direction, command), target=target, only=only, strength="low")
    return engine.voice(text, cast(Voice, command), target=target)
