"""The salience operator: which facts come first."""

from framing.analysis.article import Article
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
    cues = find_displaced(discourse, request) if request.command != "frame" else []
    if not (side and target):
        return cues
    reach = article.book.settings["salience.reach"][request.strength]
    headlines, lifting = Headlines(discourse, target, side), Lifting(discourse, target, side)
    lifted = None
    if len(article.body) > 1 and not any(cue.tellings for cue in cues):
        lifted = lifting.best(reach >= 3, headlines.best if reach >= 2 else ())
        cues.append(lifting.cue(lifted))
    cues += filter(None, [headlines.cue(lifted.block[0] if lifted else None) if reach >= 2 else None])
    return cues + pattern_cues(article, request, "salience")
