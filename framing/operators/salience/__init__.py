"""The salience operator: which facts come first."""

from framing.cues.cue import Cue, Request
from framing.operators.salience.reorder import Reordering
from framing.operators.salience.restore import find_displaced
from framing.syntax.article import Article
from framing.syntax.discourse import Discourse


def find(article: Article, request: Request) -> list[Cue]:
    """No two of the cues have moves that one command could choose together."""
    if len(article.body) < 2:
        return []
    discourse = Discourse(article, article.body)
    if request.by_rank:
        return Reordering(discourse, request).by_rank()
    cues = find_displaced(discourse, request) if request.command != "frame" else []
    if request.command in ("invert", "frame"):
        cues.append(Reordering(discourse, request).reframed())
    return cues
