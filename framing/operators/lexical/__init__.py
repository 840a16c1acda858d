"""The lexical operator."""

from framing.cues.cue import Cue, Request
from framing.syntax.article import Article


def find(article: Article, request: Request) -> list[Cue]:
    return []
