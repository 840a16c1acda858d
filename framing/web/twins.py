"""Where each cue of an article is in someone's rewrite of it, whose sentences may be changed, moved or split."""

from collections.abc import Callable, Hashable, Iterator
from difflib import SequenceMatcher
from functools import cache

from framing.document.model import Span
from framing.parse.tree import Sentence, Token
from framing.pipeline.detection import Detection, Evidence

# A sentence that shares less than this of its words with another is no telling of it.
_LEAST_LIKENESS = 0.25
# The same cue is sought by its words, and then by its rule, since the words within a clause may change.
_SAMENESSES: tuple[Callable[[Evidence], Hashable], ...] = (
    lambda cue: (cue.rule, cue.text.lower()),
    lambda cue: (cue.rule, cue.operator == "lexical" and cue.message.partition(";")[0]),
)


class Counterparts:
    def __init__(self, before: Detection, after: Detection) -> None:
        self._old, self._new = before.article, after.article
        self._words = cache(lambda sentence: {token.lower for token in sentence.tokens if token.is_word})
        self._closest = cache(self._find_closest)
        self._twins: dict[Evidence, Evidence] = {}
        for sameness in _SAMENESSES:
            pairs = [
                (old, new)
                for old in before.cues
                for new in after.cues
                if sameness(old) == sameness(new) and self._correspond(*self._sentences(old, new))
            ]
            for old, new in sorted(pairs, key=lambda pair: self._distance(*pair)):
                if old not in self._twins and new not in self._twins.values():
                    self._twins[old] = new

    def place_now(self, cue: Evidence) -> Span | None:
        """Where a cue of the original is in the rewrite, if it is."""
        if twin := self._twins.get(cue):
            return Span(twin.start, twin.end)
        kept = self._untouched(cue, self._old.sentence_at(cue.start), is_old=True)
        return kept if kept and not any(kept.overlaps(Span(t.start, t.end)) for t in self._lexical_twins()) else None

    def is_new(self, cue: Evidence) -> bool:
        """Whether the rewrite brought in this cue of its own."""
        sentence = self._new.sentence_at(cue.start)
        return cue not in self._twins.values() and not self._untouched(cue, sentence, is_old=False)

    def _lexical_twins(self) -> Iterator[Evidence]:
        return (twin for twin in self._twins.values() if twin.operator == "lexical")

    def _untouched(self, cue: Evidence, sentence: Sentence, is_old: bool) -> Span | None:
        """The place of a loaded word in the other text, if it stands there as it does here."""
        other = self._closest(sentence, is_old)
        if cue.operator != "lexical" or other is None or self._closest(other, not is_old) is not sentence:
            return None
        places: dict[Token, Token] = {}
        words, others = ([token.lower for token in each.tokens] for each in (sentence, other))
        matcher = SequenceMatcher(None, words, others, autojunk=False)
        for here, there, size in matcher.get_matching_blocks():
            places.update(zip(sentence.tokens[here : here + size], other.tokens[there : there + size], strict=True))
        own = sentence.tokens_in(Span(cue.start, cue.end))
        is_kept = own and all(token in places and places[token].quoted == token.quoted for token in own)
        return Span(places[own[0]].start, places[own[-1]].end) if is_kept else None

    def _sentences(self, old: Evidence, new: Evidence) -> tuple[Sentence, Sentence]:
        return self._old.sentence_at(old.start), self._new.sentence_at(new.start)

    def _correspond(self, old: Sentence, new: Sentence) -> bool:
        return self._closest(old, True) is new or self._closest(new, False) is old

    def _find_closest(self, sentence: Sentence, is_old: bool) -> Sentence | None:
        others = (self._new if is_old else self._old).sentences
        best = max(others, key=lambda other: (self._likeness(sentence, other), -abs(other.index - sentence.index)))
        return best if self._likeness(sentence, best) >= _LEAST_LIKENESS else None

    def _likeness(self, one: Sentence, other: Sentence) -> float:
        words = self._words(one), self._words(other)
        return 2 * len(words[0] & words[1]) / max(1, len(words[0]) + len(words[1]))

    def _distance(self, old: Evidence, new: Evidence) -> tuple[float, int, int]:
        """Of two equal words in one sentence, the twin is the one with the same neighbours."""
        first, second = self._sentences(old, new)
        neighbors = _neighbors(old, first) & _neighbors(new, second)
        return -self._likeness(first, second), -len(neighbors), abs(first.index - second.index)


def _neighbors(cue: Evidence, sentence: Sentence) -> set[tuple[int, str]]:
    own = sentence.tokens_in(Span(cue.start, cue.end)) or sentence.tokens
    return {(step, own[0 if step < 0 else -1].word_at(step)) for step in (-2, -1, 1, 2)}
