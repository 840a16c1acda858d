"""The agency operator: who stands in the foreground of an act."""

from framing.analysis.article import Article
from framing.operators.voice import offers, prominence
from framing.patterns.cue import Cue, Request


def find(article: Article, request: Request) -> list[Cue]:
    # Of two edits that cross, the earlier wins, and a construction is the more specific reading.
    return [*prominence.find(article, request), *offers.find(article, request)]
