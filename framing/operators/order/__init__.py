"""The salience operator: which facts come first."""

from framing.analysis.article import Article
from framing.analysis.discourse import Discourse
from framing.facts.rank_lean import Leans
from framing.operators.order.reorder import Reordering
from framing.operators.order.restore import find_displaced
from framing.patterns.cue import Cue, Request
from framing.patterns.cues import pattern_cues


def find(article: Article, request: Request) -> list[Cue]:
    """No two of the cues have moves that one command could choose together."""
    if not article.body:
        return []
    discourse = Discourse(article, article.body)
    leans = Leans(article, request.target)
    if request.by_rank:
        return Reordering(discourse, request, leans).by_rank()
    cues = find_displaced(discourse, request, leans) if request.command != "frame" else []
    if request.command in ("invert", "frame"):
        if len(article.body) > 1 and not any(cue.tellings for cue in cues):
            cues.append(Reordering(discourse, request, leans).reframed())
        cues += pattern_cues(article, request, "salience")
    return cues
