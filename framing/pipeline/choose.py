"""Each command's choice among tellings."""

import math
from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from framing.analysis.article import Article
from framing.patterns.cue import PLAIN, REVERSED, Cue, Request, Telling

# The gate may refuse some choices, so this many times a budget is put before it.
_RESERVE = 4


class Choice(NamedTuple):
    cue: Cue
    telling: Telling

    @property
    def rule(self) -> str:
        return self.telling.rule or self.cue.rule


@dataclass
class Plan:
    # For each operator, best first.
    choices: list[Choice]
    # How many choices an operator may apply; no entry means all.
    budgets: dict[str, int] = field(default_factory=dict)
    notes: list[str] = field(default_factory=list)


def choose(article: Article, cues: Sequence[Cue], request: Request) -> Plan:
    if request.command == "invert":
        return _invert(article, cues, request)
    if request.command == "frame":
        return _frame(article, cues, request)
    if request.command == "voice":
        return Plan(_by_form(cues, str(request.to)))
    return Plan(_by_form([cue for cue in cues if cue.marked], PLAIN))


def net_lean(cues: Sequence[Cue]) -> float:
    """Marked cues decide; the slight leans of ordinary reporting count only when those are silent."""
    marked = math.fsum(cue.lean_toward_target * cue.evidence for cue in cues if cue.marked)
    return round(marked, 9) or round(math.fsum(cue.lean_toward_target for cue in cues), 9)


def _first(cue: Cue, tellings: Iterable[Telling]) -> list[Choice]:
    """The first telling that can be made or, failing that, the first refusal, so that it gets reported."""
    return [Choice(cue, telling) for telling in sorted(tellings, key=lambda telling: telling.refused)[:1]]


def _by_form(cues: Iterable[Cue], form: str) -> list[Choice]:
    return [choice for cue in cues for choice in _first(cue, (t for t in cue.tellings if form in t.forms))]


def _toward(cue: Cue, side: float) -> list[Telling]:
    """The tellings that shift the lean toward `side`; those that end up on that side come first."""
    gains = [telling for telling in cue.tellings if (telling.lean - cue.lean) * cue.bearing * side > 0]
    return sorted(gains, key=lambda telling: telling.lean * cue.bearing * side <= 0)


def _turned(cue: Cue, lean: float) -> list[Telling]:
    """Words that already lean the other way stay, but what led is buried whichever way it leaned."""
    if cue.operator == "salience":
        return _toward(cue, -lean) + [telling for telling in cue.tellings if REVERSED in telling.forms]
    return _toward(cue, -lean) if cue.lean_toward_target * lean > 0 else []


def _invert(article: Article, cues: Sequence[Cue], request: Request) -> Plan:
    settings = article.book.settings
    lean = net_lean(cues) if request.target else 0
    plan = Plan([])
    for operator in dict.fromkeys(cue.operator for cue in cues):
        own = [cue for cue in cues if cue.operator == operator]
        choices = [choice for cue in own for choice in _first(cue, _turned(cue, lean))]
        budget = math.ceil(settings["invert.share"][request.strength] * sum(not c.telling.refused for c in choices))
        if not lean:
            choices = _by_form(own, REVERSED) or choices
            most = settings["invert.without_lean"].get(operator, sum(not c.telling.refused for c in choices))
            budget = math.ceil(settings["invert.share"][request.strength] * most)
        plan.choices += sorted(choices, key=lambda choice: -choice.cue.priority)
        plan.budgets[operator] = budget
    if not lean:
        why = f"no net lean toward {request.target.name}" if request.target else "no target"
        plan.notes.append(
            f"{why}: loaded words, the voice of the leading clauses and the order are each turned as found"
        )
    return plan


def _frame(article: Article, cues: Sequence[Cue], request: Request) -> Plan:
    side = 1 if request.direction == "favorable" else -1
    plan = Plan([])
    for operator in dict.fromkeys(cue.operator for cue in cues):
        own = [cue for cue in cues if cue.operator == operator]
        choices = [choice for cue in own for choice in _first(cue, _toward(cue, side)) if not choice.telling.refused]
        plan.budgets[operator] = int(article.book.settings[f"frame.{operator}"][request.strength])
        plan.choices += _spread(article, choices)[: _RESERVE * plan.budgets[operator]]
    return plan


def _spread(article: Article, choices: list[Choice]) -> list[Choice]:
    """By priority, but no sentence gets a second edit before the others have a first."""
    taken: Counter[int] = Counter()
    rounds = {}
    for choice in sorted(choices, key=lambda choice: -choice.cue.priority):
        sentence = article.sentence_at(choice.cue.span.start).index
        rounds[choice] = taken[sentence]
        taken[sentence] += 1
    return sorted(rounds, key=rounds.__getitem__)
