"""What the view teaches about lean: a word's scale, and how each actor comes out."""

import math
from contextlib import suppress
from statistics import fmean

from framing.analysis.article import Article
from framing.analysis.target import Target, find_target, rank_actors
from framing.document.model import Span
from framing.errors import FramingError
from framing.operators import OPERATORS
from framing.patterns.cue import Request
from framing.report.runs import Json
from framing.rulebook.model import Rulebook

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


def _same_target(article: Article, target: Target | None) -> Target | None:
    """The target of one text as another has it, if it does."""
    with suppress(FramingError):
        return find_target(article, target.name) if target else None
    return None


def actor_leans(before: Article, after: Article, target: Target | None) -> list[Json]:
    """The target first, then the other actors by prominence, each with its lean in both texts by operator."""
    ranked = [actor for actor, prominence in rank_actors(before) if prominence > 0]
    # An actor is chosen by name, so of two that are both "company" only the first can be.
    others: dict[str, Target] = {}
    for actor in ranked:
        if not (target and target.includes(actor)):
            others.setdefault(actor.name, Target(actor.name, (actor,)))
    old = _Tally(before, target)
    new = old if after is before else _Tally(after, _same_target(after, target))
    return [
        {"name": actor.name, "target": actor is target, "before": old.of(actor), "after": new.of(actor)}
        for actor in [*filter(None, [target]), *others.values()][:_MOST_ACTORS]
    ]


class _Tally:
    """The leans in one text."""

    def __init__(self, article: Article, target: Target | None) -> None:
        self._article, self._target = article, target
        request = Request("detect", target)
        cues = (cue for name in ("lexical", "agency") for cue in OPERATORS[name].find(article, request))
        self._cues = [cue for cue in cues if cue.rule not in article.book.disabled]

    def of(self, actor: Target) -> dict[str, float]:
        """A cue that bears on nobody in particular colours the story, and so the target."""
        is_target = self._target is not None and actor.name == self._target.name
        found = self._target if is_target else _same_target(self._article, actor)
        names = {found.name, *(each.name for each in found.actors)} if found else set()
        own = [(cue.operator, cue.lean) for cue in self._cues if cue.actor in names]
        if is_target:
            own += [(cue.operator, cue.lean_toward_target) for cue in self._cues if cue.actor is None]
            own.append(("salience", self._order()))
        return {name: round(math.fsum(lean for operator, lean in own if operator == name), 2) for name in OPERATORS}

    def _order(self) -> float:
        """`detect` sees order only where a fact looks displaced, so this weighs good and bad news by its place."""
        stance = self._article.stance(self._target)
        values = stance.values
        return (
            stance.score
            - stance.score_of([values[0], *[fmean(map(stance.of, self._article.body))] * (len(values) - 1)])
            if values[2:]
            else 0.0
        )
