"""Run the examples and counter-examples that rules carry. One that could not fail is itself a fault."""

from collections.abc import Iterator
from difflib import SequenceMatcher
from typing import NamedTuple, cast

from framing.authoring.accounts import Account, accounts_of
from framing.authoring.checks import Fault
from framing.errors import FramingError
from framing.operators import OPERATORS
from framing.patterns.cue import REFUSALS, Direction, Request, Voice
from framing.pipeline.engine import Engine
from framing.pipeline.result import Result
from framing.rulebook.model import Example, Rulebook

# The share of their words that two texts must have in common to be a minimal pair.
_PAIRED = 0.5
_IDLE = "proves nothing: the rule does not come near it (see `rules explain --rule`)"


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
        result = run_example(engine, case, example.command, example.text)
        if result.text not in example.expected:
            why = "" if result.edits else "".join(f"; {reason}" for reason in _why_unchanged(case, result))
            return f"{example.command} gave {result.text!r}, not {example.expected[0]!r}{why}"
        if result.edits and not _took_part(case.rule, result):
            return f"{example.command} gave the right text, but by {result.edits[0].rule}"
        if example.expected == (example.text,) and not _was_tempted(case, result, engine):
            return f"`same` {_IDLE}"
        settles = example.command not in ("invert", "favorable", "unfavorable")
        if settles and _edited_by(case.rule, run_example(engine, case, example.command, result.text)):
            return f"the rule fires again on its own output, {result.text!r}"
    except FramingError as error:
        return str(error)
    return None


def _why_unchanged(case: Case, result: Result) -> list[str]:
    refusals = [f"refused: {skipped.reason}" for skipped in result.skipped if skipped.rule == case.rule]
    return refusals or [f"{account.state}: {'; '.join(account.lines)}" for account in _accounts(case, result)]


def _accounts(case: Case, result: Result) -> list[Account]:
    article, target = result.article, result.request.target
    found = (account for sentence in article.sentences for account in accounts_of(sentence, article, target))
    return [account for account in found if account.rule == case.rule]


def _check_counterexample(case: Case, engine: Engine) -> str | None:
    if _is_refusal(case):
        return _check_let_through(case, engine)
    results = []
    for command in sorted({example.command for example in _examples(case, engine)}) or ["neutralize", "invert"]:
        results.append(run_example(engine, case, command, case.example.text))
        if _edited_by(case.rule, results[-1]):
            return f"{command} changed a counter-example to {results[-1].text!r}"
    return None if any(_was_tempted(case, result, engine) for result in results) else f"the counter-example {_IDLE}"


def _check_let_through(case: Case, engine: Engine) -> str | None:
    """A refusal's counter-example differs little from one of its examples, and is rewritten."""
    if not (twin := _twin(case, engine)):
        return "the counter-example proves nothing: it must share half its words with an example of the refusal"
    result = run_example(engine, case._replace(example=twin), twin.command, case.example.text)
    if _took_part(case.rule, result):
        return f"{twin.command} refused a counter-example"
    return None if result.edits else f"the counter-example proves nothing: {twin.command} leaves it alone anyway"


def _is_refusal(case: Case) -> bool:
    return case.rule.startswith(REFUSALS)


def _examples(case: Case, engine: Engine) -> list[Example]:
    return [other.example for other in cases(engine.rulebook) if other.rule == case.rule and other.example.command]


def _twin(case: Case, engine: Engine) -> Example | None:
    """The example of the rule that is most like this text, if the two are a minimal pair."""

    def likeness(example: Example) -> float:
        one, other = (text.lower().replace(".", "").split() for text in (example.text, case.example.text))
        return SequenceMatcher(None, one, other, autojunk=False).ratio()

    acting = (each for each in _examples(case, engine) if each.text != case.example.text)
    return max((each for each in acting if likeness(each) >= _PAIRED), key=likeness, default=None)


def _was_tempted(case: Case, result: Result, engine: Engine) -> bool:
    """Whether the rule matched and was held back, or nearly matched."""
    if _took_part(case.rule, result):
        return True
    article, target = result.article, result.request.target
    if _is_refusal(case):
        # `invert` and `frame` do not report every edit that they could not add.
        cues = OPERATORS[case.operator].find(article, result.request)
        return any(telling.rule == case.rule for cue in cues for telling in cue.tellings)
    states = {account.state for account in _accounts(case, result)}
    if states or case.rule not in engine.rulebook.rules:
        return bool(states - {"far"})
    # A rule that is written in Python cannot say how far it got.
    cues = OPERATORS[case.operator].find(article, Request("detect", target))
    return bool(result.skipped or _twin(case, engine)) or any(cue.rule == case.rule for cue in cues)


def _edited_by(rule: str, result: Result) -> bool:
    return any(rule in (choice.rule, choice.cue.rule) for choice in result.choices.values())


def _took_part(rule: str, result: Result) -> bool:
    return _edited_by(rule, result) or any(skipped.rule == rule for skipped in result.skipped)


def run_example(engine: Engine, case: Case, command: str, text: str) -> Result:
    target, only = case.example.target, case.operator
    if command == "neutralize":
        return engine.neutralize(text, target=target, only=only)
    if command == "invert":
        return engine.invert(text, target=target, only=only)
    if command in ("favorable", "unfavorable"):
        return engine.frame(text, cast(Direction, command), target=target, only=only, strength="low")
    return engine.voice(text, cast(Voice, command), target=target)
