"""The salience operator: which facts come first."""

from framing.cues.cue import Cue, Request
from framing.operators.salience.reorder import Reordering
from framing.syntax.article import Article
from framing.syntax.discourse import Discourse


def find(article: Article, request: Request) -> list[Cue]:
    if len(article.body) < 2:
        return []
    discourse = Discourse(article, article.body)
    if request.by_rank:
        return Reordering(discourse, request).by_rank()
    if request.command in ("invert", "frame"):
        return [Reordering(discourse, request).reframed()]
    return []
