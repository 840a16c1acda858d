"""The agency operator: who stands in the foreground of an act."""

from dataclasses import replace

from framing.analysis.article import Article
from framing.operators.voice import offers
from framing.patterns.cue import Cue, Request, lifting_disabled
from framing.patterns.cues import pattern_cues


def find(article: Article, request: Request) -> list[Cue]:
    with lifting_disabled(article.book):
        cues, clauses = pattern_cues(article, request, "agency"), offers.find(article, request)
    if request.command in ("invert", "frame") and not offers.is_brief(article):
        # In running text, a bystander's plain words are left as they are.
        least = article.book.settings["voice.bearing"]["facing"]
        cues = [cue if cue.marked or abs(cue.bearing) >= abs(least) else replace(cue, tellings=()) for cue in cues]
    # Of two edits that cross, the earlier wins, and a construction is the more specific reading.
    return [*cues, *clauses]
