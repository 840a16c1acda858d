"""The agency operator: who stands in the foreground of an act."""

from framing.analysis.article import Article
from framing.operators.voice import offers
from framing.patterns.cue import Cue, Request, lifting_disabled
from framing.patterns.cues import pattern_cues


def find(article: Article, request: Request) -> list[Cue]:
    # Of two edits that cross, the earlier wins, and a construction is the more specific reading.
    with lifting_disabled(article.book):
        return [*pattern_cues(article, request, "agency"), *offers.find(article, request)]
