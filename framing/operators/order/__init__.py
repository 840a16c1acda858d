"""The salience operator: which facts come first."""

from collections.abc import Iterator

from framing.analysis.article import Article
from framing.analysis.harm import is_story_of_harm
from framing.operators.order.angles import Angles
from framing.operators.order.blocks import is_long_story
from framing.operators.order.headline import Headlines
from framing.operators.order.lifting import Lifting
from framing.operators.order.ranking import by_rank
from framing.operators.order.restore import find_displaced
from framing.patterns.cue import Cue, Request
from framing.patterns.cues import pattern_cues


def find(article: Article, request: Request) -> list[Cue]:
    """No two of the cues have moves that one command could choose together."""
    if not article.body:
        return []
    discourse, target, side = article.discourse, request.target, request.side
    if request.by_rank:
        return by_rank(discourse)
    # A long story is turned by its headline, and the search for a displaced fact is slow and there mostly wrong.
    is_titled = request.command == "invert" and bool(article.headline) and is_long_story(article)
    cues = [] if request.command == "frame" or is_titled else find_displaced(discourse, request)
    if not (side and target):
        return cues
    if not is_story_of_harm(article):
        cues += _new_opening(Angles(article, target, side), request, may_lift=not any(cue.tellings for cue in cues))
    return cues + pattern_cues(article, request, "salience")


def _new_opening(angles: Angles, request: Request, may_lift: bool) -> Iterator[Cue]:
    """The headline and the lead are chosen as a pair."""
    article, settings = angles.article, angles.article.book.settings
    reach, lifting = settings["salience.reach"][request.strength], Lifting(angles)
    headlines = Headlines(angles)
    may_lift, may_retitle = may_lift and len(article.body) > 1, reach >= 2 and bool(article.headline)
    lifted = lifting.best(reach >= 3, headlines.merits) if may_lift else None
    title = headlines.best(lifted.block if lifted else ()) if may_retitle else None
    if lifted and may_retitle and not lifting.bears_out(lifted, title and title[0].cut.verb.sentence):
        lifted, title = None, headlines.best(())
    if may_lift:
        yield lifting.cue(lifted, keeps_headline=title is None)
    if may_retitle and (cue := headlines.cue(title)):
        yield cue
