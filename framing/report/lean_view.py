"""What the view teaches about lean: a word's scale, and how each actor comes out."""

import math
from collections.abc import Sequence
from contextlib import suppress

from framing.cues.cue import Cue, Request
from framing.document.model import Span
from framing.errors import FramingError
from framing.operators import OPERATORS
from framing.report.runs import Json
from framing.rulebook.model import Rulebook
from framing.syntax.article import Article
from framing.syntax.target import Target, find_target, rank_actors

_MOST_ACTORS = 15
_SLOTS = {"unfavorable": -1, "neutral": 0, "favorable": 1}


def words_in(article: Article, span: Span | None) -> set[str]:
    if span is None:
        return set()
    tokens = [token for token in article.sentence_at(span.start).tokens if token.span.overlaps(span)]
    return {form for token in tokens for form in (token.lower, token.lemma)}


def scale_of(rule: str, book: Rulebook, before: set[str], after: set[str]) -> Json | None:
    """The words of the rule's scale by slot. `before` and `after` are the words of an edit, and get flagged."""
    if scale := book.scales.get(rule):
        slots = {name: [entry.word for entry in scale.slot(side)] for name, side in _SLOTS.items()}
    elif insertion := book.insertions.get(rule):
        slots = {"unfavorable": list(insertion.unfavorable), "neutral": [], "favorable": list(insertion.favorable)}
    else:
        return None

    def use(word: str) -> str | None:
        parts = set(word.replace("-", " - ").split())
        old, new = word in before or parts <= before, word in after or parts <= after
        return None if old == new else "before" if old else "after"

    return {name: [{"word": word, "use": use(word)} for word in dict.fromkeys(words)] for name, words in slots.items()}


def same_target(article: Article, target: Target | None) -> Target | None:
    """The target of one text as another has it, if it does."""
    with suppress(FramingError):
        return find_target(article, target.name) if target else None
    return None


def actor_leans(before: Article, after: Article, target: Target | None) -> list[Json]:
    """The target first, then the other actors by prominence, each with its lean in both texts by operator."""
    ranked = [actor for actor, prominence in rank_actors(before) if prominence > 0]
    others = [Target(actor.name, (actor,)) for actor in ranked if not (target and target.includes(actor))]
    old_cues = _cues(before, target)
    new_cues = old_cues if after is before else _cues(after, same_target(after, target))
    return [
        {
            "name": actor.name,
            "target": actor is target,
            "before": _lean(old_cues, actor, actor is target),
            "after": _lean(new_cues, same_target(after, actor), actor is target),
        }
        for actor in [*filter(None, [target]), *others][:_MOST_ACTORS]
    ]


def _cues(article: Article, target: Target | None) -> list[Cue]:
    # `detect` sees order only where a fact looks displaced; `frame` weighs the whole order.
    order = Request("frame", target, direction="favorable")
    requests = {name: order if name == "salience" else Request("detect", target) for name in OPERATORS}
    cues = (cue for name, request in requests.items() for cue in OPERATORS[name].find(article, request))
    return [cue for cue in cues if cue.rule not in article.book.disabled]


def _lean(cues: Sequence[Cue], actor: Target | None, is_target: bool) -> dict[str, float]:
    """A cue that bears on nobody in particular colours the story, and so the target."""
    names = {actor.name, *(each.name for each in actor.actors)} if actor else set()
    own = [(cue.operator, cue.lean) for cue in cues if cue.actor in names]
    own += [(cue.operator, cue.lean_toward_target) for cue in cues if is_target and cue.actor is None]
    return {name: round(math.fsum(lean for operator, lean in own if operator == name), 2) for name in OPERATORS}
