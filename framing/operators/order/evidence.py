"""Evidence about an order: what is used before it is introduced, what belongs together, and what belongs on top.

Nothing is read from the order in which the passages stand, so one reading can judge any number of orders.
"""

from collections.abc import Callable, Mapping

import numpy as np
from numpy.typing import NDArray

from framing.analysis.discourse import Discourse, Reading, stem_of
from framing.facts.rank import weigh
from framing.facts.rank_features import Features
from framing.operators.order.layout import Run
from framing.operators.order.uses import KINDS, find_uses
from framing.parse.tree import Sentence

Array = NDArray[np.float64]
# One order in each row.
Orders = NDArray[np.intp]

# The values of a passage that count when it leads, when it stands second, and the more the higher it stands.
_OF_LEAD = ("rank", "focus", "introduces_names")
_OF_SECOND = ("rank", "event", "named_speaker", "leans_on_previous", "introduces_things")
_OF_HEIGHT = ("known_subject", "event_noun", "harm", "state", "just_happened", "year", "numbers", "named_speaker")
_MANY = 3


class OrderEvidence:
    def __init__(self, run: Run, discourse: Discourse, news_values: Mapping[Sentence, Features]) -> None:
        self.uses = find_uses(run, discourse)
        self._discourse = discourse
        self._passages = [[discourse.readings[sentence] for sentence in passage] for passage in run.passages]
        self._values = [self._values_of(passage[0], news_values[passage[0].sentence]) for passage in self._passages]
        self._similar = np.sqrt(self._table(self._similarity))
        self._answers = self._table(
            lambda upper, lower: any(stem_of(noun) in upper[-1].stems for noun in lower[0].known)
        )
        self._rare = self._table(self._rare_words)
        self._echoes = self._table(_echoes)

    def measure(self, orders: Orders) -> dict[str, Array]:
        """For each kind of evidence, how much of it each order has."""
        height = np.r_[0, 1 / np.sqrt(np.arange(1, orders.shape[1]))]
        upper, lower = orders[:, :-1], orders[:, 1:]
        return {
            **self._early_uses(np.argsort(orders, axis=1)),
            "neighbours_alike": self._similar[upper, lower].sum(axis=1),
            "near_neighbours_alike": self._similar[orders[:, :-2], orders[:, 2:]].sum(axis=1),
            "the_after_told": self._answers[upper, lower].sum(axis=1),
            "rare_word_shared": self._rare[upper, lower].sum(axis=1),
            "high_echo_of_lead": self._echoes[orders[:, :1], orders] @ height,
            "second_like_lead": self._similar[orders[:, 0], orders[:, 1]],
            "high_like_lead": self._similar[orders[:, :1], orders] @ height,
            **{f"lead_{name}": self._column(name)[orders[:, 0]] for name in _OF_LEAD},
            **{f"second_{name}": self._column(name)[orders[:, 1]] for name in _OF_SECOND},
            **{f"high_{name}": self._column(name)[orders] @ height for name in _OF_HEIGHT},
        }

    def _early_uses(self, places: Orders) -> dict[str, Array]:
        counts = {kind: np.zeros(len(places)) for kind in (*KINDS, "speaker_kept_together")}
        for use in self.uses:
            gaps = places[:, [use.passage]] - places[:, use.sources]
            counts[use.kind] += (gaps < 0).all(axis=1)
            if use.kind == "early_surname":
                counts["speaker_kept_together"] += (gaps == 1).any(axis=1)
        # One move can strand several mentions, and they are not so many proofs.
        return {kind: np.sqrt(count) for kind, count in counts.items()}

    def _values_of(self, reading: Reading, news_values: Features) -> Features:
        book = self._discourse.article.book
        return news_values | {
            "rank": weigh(news_values, book.settings["rank.weights"]),
            "event_noun": any(noun.lemma in book.lists["news.event_nouns"] for noun in reading.known),
            "year": bool(reading.years),
            "numbers": min(_MANY, sum(token.tag == "CD" for token in reading.sentence.tokens)) / _MANY,
        }

    def _column(self, name: str) -> Array:
        return np.array([values[name] for values in self._values], dtype=float)

    def _similarity(self, upper: list[Reading], lower: list[Reading]) -> float:
        return max(self._discourse.similarity(one, other) for one in upper[-4:] for other in lower[:2])

    def _rare_words(self, upper: list[Reading], lower: list[Reading]) -> float:
        """Words that these two share with no other sentence."""
        return min(2, sum(self._discourse.spread[stem] == 2 for stem in upper[-1].stems if stem in lower[0].stems))

    def _table(self, link: Callable[[list[Reading], list[Reading]], float]) -> Array:
        passages = self._passages
        return np.array(
            [[0 if upper is lower else link(upper, lower) for lower in passages] for upper in passages], dtype=float
        )


def _echoes(upper: list[Reading], lower: list[Reading]) -> bool:
    """ "The approval" takes up "approved"."""
    told = upper[0].stems
    nouns = [*lower[0].known, *filter(None, [lower[0].subject])]
    return any(noun.is_noun and stem_of(noun) in told and told[stem_of(noun)].is_verb for noun in nouns)
