"""The story's stance as it would be after some choices, worked out without reading the rewrite again."""

from collections.abc import Iterable
from typing import NamedTuple

from framing.analysis.article import Article
from framing.analysis.target import Target
from framing.document.edits import Lift, Move
from framing.patterns.cue import Choice


class Goal(NamedTuple):
    """The stance toward a target to reach or pass, going toward `side`."""

    target: Target | None
    side: int
    score: float


class Gauge:
    def __init__(self, article: Article, target: Target | None, choices: Iterable[Choice] = ()) -> None:
        self._article, self._stance = article, article.stance(target)
        self._headline = self._stance.values[0]
        self._values = {sentence: self._stance.of(sentence) for sentence in article.body}
        self._order = article.body
        for choice in choices:
            self.add(choice)

    @property
    def score(self) -> float:
        return self._stance.score_of([self._headline, *map(self._values.__getitem__, self._order)])

    def add(self, choice: Choice) -> None:
        cue, telling = choice
        if telling.retitles:
            self._headline = telling.lean
        elif telling.moves:
            places = {sentence: (sentence.span.start, 1, 0) for sentence in self._order}
            for placement in telling.moves:
                to = (
                    placement.to.start
                    if isinstance(placement, Move)
                    else placement.to
                    if isinstance(placement, Lift)
                    else 0
                )
                places |= {s: (to, 0, s.index) for s in self._order if placement.span.contains(s.span)}
            self._order = sorted(self._order, key=places.__getitem__)
        else:
            sentence = self._article.sentence_at(cue.span.start)
            step = cue.bearing * self._article.book.settings["stance.of_edits"][cue.operator]
            # A loaded word takes its own term of the sum with it.
            terms = self._stance.terms(sentence) if cue.operator == "lexical" and cue.marked else []
            counted = sum(term.value for term in terms if cue.span.contains(term.token.span))
            shift = step * telling.lean - (counted if counted * step * cue.lean > 0 else step * cue.lean)
            if sentence in self._values:
                self._values[sentence] += shift
            elif sentence.in_headline and self._headline is not None:
                self._headline += shift
