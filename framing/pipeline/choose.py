"""Each command's choice among tellings. `invert` and `frame` are one planner, with different goals."""

import math
from collections import Counter
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, field, replace

from framing.analysis.article import Article
from framing.analysis.harm import grave_charge, is_story_of_harm
from framing.analysis.target import Target
from framing.patterns.cue import PLAIN, REVERSED, Choice, Cue, Direction, Request, Telling
from framing.pipeline.gauge import Goal
from framing.rulebook.model import OPERATORS

# The gate may refuse some choices, so this many times a budget is put before it.
_RESERVE = 2


@dataclass
class Plan:
    # Those that are made if they can be; and then, best first, those that are made until the goal is reached.
    choices: list[Choice]
    additions: list[Choice] = field(default_factory=list)
    # How many additions an operator may make on the way.
    budgets: dict[str, int] = field(default_factory=dict)
    notes: list[str] = field(default_factory=list)
    goal: Goal | None = None


def choose(article: Article, cues: Sequence[Cue], request: Request) -> Plan:
    if request.command == "voice":
        return Plan(_by_form(cues, str(request.to)))
    if request.command == "neutralize":
        return Plan(_by_form([cue for cue in cues if cue.marked], PLAIN))
    return _toward_goal(article, cues, request) if request.side else _turn_all(article, cues, request)


def opposite_direction(
    article: Article, target: Target | None, find_cues: Callable[[], Sequence[Cue]]
) -> Direction | None:
    """Away from the story's stance or, in a short text, its marked cues. Slight leans only break a tie."""
    limits, lean = article.book.settings["invert.lean"], article.stance(target).score
    # A long story has stray cues whichever way it leans.
    if not lean or _is_short(article):
        cues = find_cues()
        marked = math.fsum(cue.lean_toward_target * cue.evidence for cue in cues if cue.marked)
        counts = abs(marked) >= limits["clear"] or len(article.body) < limits["fewest_sentences"]
        lean = round(lean + marked * counts, 9) or round(math.fsum(cue.lean_toward_target for cue in cues), 9)
    return None if not (lean and target) else "unfavorable" if lean > 0 else "favorable"


def turnable_direction(article: Article, request: Request, find_order: Callable[[Request], Sequence[Cue]]) -> Request:
    """So near level, the stance's sign is chance. A story that has a headline only for the other side goes that way."""
    limits, score = article.book.settings["invert.lean"], article.stance(request.target).score
    if abs(score) >= limits["chance"] or _is_short(article) or not request.direction:
        return request
    other = replace(request, direction="favorable" if request.side < 0 else "unfavorable")
    titled = (each for each in (request, other) if any(t.retitles for cue in find_order(each) for t in cue.tellings))
    return next(titled, request)


def _is_short(article: Article) -> bool:
    return sum(len(sentence.tokens) for sentence in article.sentences) <= article.book.settings["invert.lean"]["short"]


def _first(cue: Cue, tellings: Iterable[Telling]) -> list[Choice]:
    """The first telling that can be made or, failing that, the first refusal, so that it gets reported."""
    return [Choice(cue, telling) for telling in sorted(tellings, key=lambda telling: telling.refused)[:1]]


def _by_form(cues: Iterable[Cue], form: str) -> list[Choice]:
    return [choice for cue in cues for choice in _first(cue, (t for t in cue.tellings if form in t.forms))]


def _toward(cue: Cue, side: int) -> list[Telling]:
    """The tellings that shift the lean toward `side`, and the refusals; those that end up on that side come first."""
    is_placing = cue.operator == "salience"
    gains = [t for t in cue.tellings if (t.lean - cue.lean) * cue.bearing * side > 0 or (is_placing and t.refused)]
    return sorted(gains, key=lambda telling: telling.lean * cue.bearing * side <= 0)


def _toward_goal(article: Article, cues: Sequence[Cue], request: Request) -> Plan:
    """First take back what leans the wrong way, then add what leans the right way."""
    settings, side, strength = article.book.settings, request.side, request.strength
    before = article.stance(request.target).score
    score = side * settings["frame.goal"][strength]
    if request.command == "invert":
        mirror = side * max(abs(before), settings["invert.lean"]["least_goal"])
        score = before + settings["invert.share"][strength] * (mirror - before)
    # A sentence or two are turned by their own slanted words, if they have any.
    is_brief = request.command == "invert" and len(article.body) < settings["invert.lean"]["fewest_sentences"]
    plan = Plan([], goal=Goal(request.target, side, before if is_brief else score))
    plan.budgets = {operator: int(settings[f"frame.{operator}"][strength]) for operator in OPERATORS}
    if request.command == "invert":
        plan.budgets["lexical"] = max(
            plan.budgets["lexical"],
            int(settings["invert.share"][strength] * len(article.body) * settings["invert.lean"]["words_a_sentence"]),
        )
    charge = grave_charge(article, request.target)
    if charge:
        plan.notes.append(
            f"the story is about {charge}, so it gets no new lead, headline or added word; "
            "slanted wording is only made plain"
        )
    elif is_story_of_harm(article):
        plan.notes.append("the story is about death or injury, so its headline and lead stay")
    additions = []
    for cue in cues:
        if not is_brief and _already_serves(cue, article, request):
            continue
        tellings = [t for t in _toward(cue, side) if not charge or (cue.marked and PLAIN in t.forms)]
        if cue.marked and cue.lean_toward_target * side < 0:
            plan.choices += _first(cue, tellings)
        else:
            additions += [
                choice for choice in _first(cue, tellings) if cue.operator == "salience" or not choice.telling.refused
            ]
    if request.command == "invert":
        plan.choices.sort(key=lambda choice: (choice.telling.refused, -choice.cue.priority))
        possible = sum(not choice.telling.refused for choice in plan.choices)
        del plan.choices[math.ceil(settings["invert.share"][strength] * possible) : possible]
    # The headline and the lead are chosen as a pair, and before any edit of the words that they would replace.
    if side * (before - score) < 0:
        plan.choices += [choice for choice in additions if choice.telling.moves]
    for operator in ("lexical", "salience", "agency"):
        own = [choice for choice in additions if choice.cue.operator == operator and not choice.telling.moves]
        plan.additions += _spread(article, own)[: _RESERVE * plan.budgets[operator]]
    return plan


def _already_serves(cue: Cue, article: Article, request: Request) -> bool:
    """A "scathing" report does its author no credit, but the target less, so the word stays in a hostile telling."""
    is_against = cue.operator == "lexical" and cue.marked and cue.lean_toward_target * request.side < 0
    terms = article.stance(request.target).terms(article.sentence_at(cue.span.start)) if is_against else []
    served = request.side * math.fsum(term.value for term in terms if cue.span.contains(term.token.span))
    return served >= article.book.settings["invert.lean"]["serving"]


def _turn_all(article: Article, cues: Sequence[Cue], request: Request) -> Plan:
    """With no side to take, each marked cue is turned as it is found, and the voice of the leading clauses."""
    settings = article.book.settings
    plan = Plan([])
    for operator in OPERATORS:
        own = sorted(
            _by_form([cue for cue in cues if cue.operator == operator], REVERSED), key=lambda c: -c.cue.priority
        )
        most = settings["invert.without_lean"].get(operator, len(own))
        plan.choices += _spread(article, own)[: math.ceil(settings["invert.share"][request.strength] * most)]
    why = f"no net lean toward {request.target.name}" if request.target else "no target"
    plan.notes.append(f"{why}: loaded words and the voice of the leading clauses are each turned as found")
    return plan


def _spread(article: Article, choices: list[Choice]) -> list[Choice]:
    """By priority, but no sentence gets a second edit before the others have a first."""
    taken: Counter[int] = Counter()
    rounds = {}
    for choice in sorted(choices, key=lambda choice: (choice.telling.refused, -choice.cue.priority)):
        sentence = article.sentence_at(choice.cue.span.start).index
        rounds[choice] = choice.telling.refused, taken[sentence]
        taken[sentence] += 1
    return sorted(rounds, key=rounds.__getitem__)
