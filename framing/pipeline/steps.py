"""`frame` climbs from the neutral telling, strength by strength, and reads each step back so that none goes backward.

The planner's gauge only foresees the stance: a new headline reads otherwise at the top than it did in the body.
"""

import math
from collections.abc import Callable, Collection, Iterator
from dataclasses import replace
from typing import get_args

from framing.analysis.article import Article
from framing.analysis.target import find_target
from framing.errors import FramingError
from framing.patterns.cue import Request, Strength
from framing.pipeline.reread import reread
from framing.pipeline.result import Result
from framing.rulebook.model import OPERATORS


def can_climb(article: Article, request: Request, operators: Collection[str]) -> bool:
    """The stance hardly sees one verb or one passive, so it is no judge of a short text, nor of one operator's work."""
    is_story = len(article.body) >= article.book.settings["frame.read_back"]["sentences"]
    return request.command == "frame" and request.target is not None and is_story and len(operators) == len(OPERATORS)


def climb(request: Request, rewrite: Callable[[Request, bool], Result]) -> Result:
    """`rewrite(step, may_move)` plans one step. A step that gains nothing on the one below gives way to it."""
    best = rewrite(replace(request, command="neutralize", direction=None), True)
    reached = _reading(best, request)
    strengths = get_args(Strength)
    for strength in strengths[: strengths.index(request.strength) + 1]:
        for result in _attempts(replace(request, strength=strength), rewrite):
            score = reached if result.clean_text == best.clean_text else _reading(result, request)
            if score >= reached:
                best, reached = result, score
                break
    return replace(best, request=request, remarks=result.remarks)


def _attempts(step: Request, rewrite: Callable[[Request, bool], Result]) -> Iterator[Result]:
    yield (result := rewrite(step, True))
    if any(choice.telling.moves for choice in result.choices.values()):
        yield rewrite(step, False)


def _reading(result: Result, request: Request) -> float:
    """How far the rewrite leans the asked way, as `detect` would find."""
    assert request.target
    article = reread(result)
    try:
        target = request.target if article is result.article else find_target(article, request.target.name)
    except FramingError:
        # Only the old headline had that name.
        return -math.inf
    return request.side * article.stance(target).score
