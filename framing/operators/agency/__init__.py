"""The agency operator: who stands in the foreground of an act."""

from framing.cues.cue import Cue, Request
from framing.operators.agency import prominence, voice
from framing.syntax.article import Article


def find(article: Article, request: Request) -> list[Cue]:
    # Of two edits that cross, the earlier wins, and a construction is the more specific reading.
    return [*prominence.find(article, request), *voice.find(article, request)]
