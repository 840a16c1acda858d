"""Evidence about an order: what is used before it is introduced, what belongs together, and what belongs on top.

Nothing is read from the order in which the passages stand, so one reading can judge any number of orders.
"""

from collections.abc import Iterable, Mapping

import numpy as np
from numpy.typing import NDArray

from framing.analysis.discourse import Discourse, Reading
from framing.facts.rank import Features
from framing.operators.order.layout import Run
from framing.operators.order.links import Array, find_links
from framing.operators.order.traits import traits_of
from framing.operators.order.uses import FIRSTS, NEEDS, find_uses
from framing.parse.tree import Sentence

# One order in each row.
Orders = NDArray[np.intp]


class OrderEvidence:
    """A kind of evidence is a way to use a word, or else a position and a trait or link: `lead_harm`, `next_alike`."""

    def __init__(self, run: Run, discourse: Discourse, news_values: Mapping[Sentence, Features]) -> None:
        self.uses = find_uses(run, discourse)
        self._settings = discourse.article.book.settings
        passages = [[discourse.readings[sentence] for sentence in passage] for passage in run.passages]
        traits = [news_values[first.sentence] | traits_of(first, discourse) for first, *_ in passages]
        self._traits = {name: np.array([own[name] for own in traits]) for name in traits[0]}
        self._links = find_links(passages, discourse)
        # 0 for a story, and 1 for a list of sentences that have no word in common.
        self.looseness = max(0.0, 2 * float(np.mean(~self._links["alike"].any(axis=0))) - 1)
        self.lead_is_meant = _is_meant_to_lead(passages[0], run, discourse)

    def weigh(self, orders: Orders) -> dict[str, Array]:
        """What each kind adds to the log odds of each order."""
        weights, trust = self._settings["salience.evidence"], self._settings["salience.trust"]
        return {
            kind: found * weights[kind] * trust["introductions" if kind in NEEDS else "habits"]
            for kind, found in self.measure(orders, weights).items()
        }

    def measure(self, orders: Orders, kinds: Iterable[str]) -> dict[str, Array]:
        """How much of each kind each order has."""
        places = np.argsort(orders, axis=1)
        count = orders.shape[1]
        height = np.r_[0, 1 / np.sqrt(np.arange(1, count))][places]
        # For each position, how far each passage is in it; or each pair of an upper and a lower passage.
        single = {"lead": 1.0 * (places == 0), "second": 1.0 * (places == 1), "high": height}
        gaps = places[:, None, :] - places[:, :, None]
        leads = single["lead"][:, :, None]
        paired = {
            "next": 1.0 * (gaps == 1),
            "near": 2 * (gaps > 1) / np.maximum(gaps, 1),
            "above": (gaps > 0) / 2,
            "opening": leads * single["second"][:, None, :],
            "upper": leads * height[:, None, :],
        }
        found = self._count_uses(orders, places)
        for kind in (kind for kind in kinds if kind not in found):
            position, name = kind.split("_", 1)
            if position in single:
                found[kind] = single[position] @ self._traits[name]
            else:
                found[kind] = paired[position].reshape(len(orders), -1) @ self._links[name].ravel()
        return found

    def _count_uses(self, orders: Orders, places: Orders) -> dict[str, Array]:
        # Sets of passages, as bits.
        bits = 1 << orders
        above = np.take_along_axis(bits.cumsum(axis=1) - bits, places, axis=1)
        counts = {kind: np.zeros(len(orders)) for kind in (*NEEDS, *FIRSTS)}
        for use in self.uses:
            counts[use.kind] += above[:, use.passage] & sum(1 << source for source in use.sources) == 0
        # One move can strand several mentions, and they are not so many proofs.
        return {kind: np.sqrt(count) if kind in NEEDS else count / 2 for kind, count in counts.items()}


def _is_meant_to_lead(passage: list[Reading], run: Run, discourse: Discourse) -> bool:
    """The headline says the same; or it is a hook, a paragraph that is there to catch the eye and not for its facts."""
    article = discourse.article
    settings = article.book.settings["salience.restore"]
    stems = {stem for reading in passage for stem in reading.stems}
    exclaims = any(token.text in ("!", "?") for token in passage[0].sentence.tokens)
    is_hook = run.of_paragraphs and (exclaims or len(stems) <= settings["hook_words"])
    return is_hook or len(article.discourse.headline_stems & stems) >= settings["headline_words"]
