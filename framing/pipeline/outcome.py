"""What `invert` or `frame` came to, and why."""

from collections.abc import Collection
from typing import NamedTuple

from framing.analysis.article import Article
from framing.patterns.cue import Choice, Request
from framing.pipeline.gauge import Gauge


class GoalOutcome(NamedTuple):
    name: str
    before: float
    after: float
    # Which way it went, and by what means or why no further.
    reason: str


def outcome_of(article: Article, request: Request, choices: Collection[Choice]) -> GoalOutcome | None:
    if request.command not in ("invert", "frame"):
        return None
    settings, side, stance = article.book.settings, request.side, article.stance(request.target)
    before, after = stance.score, Gauge(article, request.target, choices).score
    gain, limits = side * (after - before), settings["outcome"]
    if request.command == "frame":
        has_reached = side * after >= settings["frame.goal"][request.strength] * limits["share_of_goal"]
        name = "reached" if has_reached and choices else "partial" if choices else "unchanged"
    else:
        has_turned = (
            side * after >= limits["beyond_level"]
            and -side * before >= limits["leaning"]
            and gain >= limits["noticeable"]
        )
        name = "reversed" if has_turned else "softened" if choices else "unchanged"
    if not (side and request.target):
        return GoalOutcome(name, before, after, f"{name}: there is no lean toward a target to measure")
    shortfall = ""
    if name in ("softened", "partial"):
        was_level = name == "softened" and abs(before) < limits["leaning"]
        shortfall = "; the story hardly leaned to begin with" if was_level else "; the rules find no more for that side"
    way = f"{name}, toward {request.direction} to {request.target.name} (stance {before:+.1f} to {after:+.1f})"
    return GoalOutcome(name, before, after, f"{way}: {_means(choices)}{shortfall}")


def _means(choices: Collection[Choice]) -> str:
    means = {
        "a new headline": any(choice.telling.retitles for choice in choices),
        "a new lead": any(choice.rule == "salience.lead" for choice in choices),
        "a block moved": any(
            choice.telling.moves and choice.rule not in ("salience.lead", "salience.headline") for choice in choices
        ),
        "other wording": any(not choice.telling.moves for choice in choices),
    }
    if not choices:
        return "the rules find no true telling that leans that way"
    return ", ".join(what for what, is_used in means.items() if is_used)
