"""The lexical operator: loaded words and evaluative asides, and the empty places where `frame` may put a word."""

from dataclasses import replace

from framing.analysis.article import Article
from framing.analysis.wording import find_uses
from framing.operators.wording.loaded import loaded_cues
from framing.operators.wording.loading import loading_cues
from framing.operators.wording.replacements import Wording
from framing.patterns.cue import PLAIN, Cue, Request
from framing.patterns.cues import pattern_cues


def find(article: Article, request: Request) -> list[Cue]:
    loading = request.direction is not None
    uses = {
        sentence: find_uses(sentence, article, loading) for sentence in article.sentences if sentence.block.editable
    }
    wording = Wording(article, article.sides(request.target))
    cues = pattern_cues(article, request, "lexical")
    comments = [cue for cue in cues if cue.marked]
    loaded = [use for found in uses.values() for use in found if use.entry.lean]
    loaded = [use for use in loaded if not any(cue.span.contains(use.span) for cue in comments)]
    cues += loaded_cues(loaded, [cue.lean for cue in comments], wording)
    if request.command == "frame":
        # What is said of a bystander says little of the target, so `frame` only makes it plain.
        cues = [_only_plain(cue) if cue.actor and 0 < cue.bearing < 1 else cue for cue in cues]
    cues += loading_cues(uses, wording, request) if loading else []
    return sorted(cues, key=lambda cue: cue.span)


def _only_plain(cue: Cue) -> Cue:
    return replace(cue, tellings=tuple(telling for telling in cue.tellings if PLAIN in telling.forms))
