"""Whether a block of passages was lifted out of its place, and where it most likely stood."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import cache
from itertools import combinations

import numpy as np

from framing.analysis.discourse import Discourse
from framing.analysis.ties import TieKind
from framing.operators.order.evidence import OrderEvidence, Orders
from framing.operators.order.layout import Run, find_runs
from framing.operators.order.links import Array
from framing.rulebook.model import Rulebook

_FEWEST_PASSAGES = 3
# Whatever the settings say: the work grows with the fifth power of the one, and the square of the other.
_MOST_PASSAGES = 24
_MOST_SENTENCES = 150
# These may be the very traces of a move, so they do not bind a sentence to the one that now precedes it.
_LOOSE_TIES = (TieKind.ADDITION,)


@dataclass(frozen=True)
class Displacement:
    """The likeliest account of an order: the passages `lifted` were moved up over those `passed`."""

    lifted: list[int]
    passed: list[int]
    restored: list[int]
    # Whether the block stands first.
    leads: bool
    # Log odds against the order being as written: of some move to where this block stands, and of any.
    odds: float
    odds_of_any: float
    # What each kind of evidence says for it.
    grounds: dict[str, float]


def opening_runs(discourse: Discourse) -> Iterator[Run]:
    """Framing lifts facts to the top, so only the runs that open the article are searched."""
    article = discourse.article
    tied = {
        sentence
        for sentence, reading in discourse.readings.items()
        if any(tie.firm and tie.kind not in _LOOSE_TIES for tie in reading.ties)
    }
    reach = min(_MOST_PASSAGES, int(article.book.settings["salience.restore"]["passages"]))
    for run in find_runs(article, tied):
        passages = [passage for passage in run.passages[:reach] if passage[-1].index < _MOST_SENTENCES]
        if len(passages) >= _FEWEST_PASSAGES and passages[0][0] is article.body[0]:
            yield Run(passages, run.of_paragraphs)


@cache
def block_swaps(count: int) -> tuple[Orders, Orders]:
    """The three edges of each pair of neighbouring blocks; and the unchanged order, then each with one pair swapped."""
    edges = list(combinations(range(count + 1), 3))
    same = list(range(count))
    return np.array(edges), np.array([same, *(same[:i] + same[j:k] + same[i:j] + same[k:] for i, j, k in edges)])


def find_displacement(
    order: Sequence[int], evidence: OrderEvidence, leans: Sequence[float], book: Rulebook
) -> Displacement:
    edges, swaps = block_swaps(len(order))
    orders, prior = np.array(order)[swaps], book.settings["salience.prior"]
    parts = {kind: found[1:] - found[0] for kind, found in evidence.weigh(orders).items()}
    parts["one_sided"] = prior["one_sided"] * _contrast(edges, np.array(leans)[orders[0]])
    odds = sum(parts.values(), _log_prior(edges, len(order), prior))
    odds += prior["meant_lead"] * (edges[:, 0] == 0) * (order[0] == 0 and evidence.lead_is_meant)
    # It is far clearer that a block does not belong where it stands than where it came from.
    pooled = _rounded(np.log(np.bincount(edges[:, 0], np.exp(odds - odds.max())) + 1e-300) + odds.max())
    moves = np.flatnonzero(edges[:, 0] == pooled.argmax())
    chances = np.exp(odds[moves] - pooled.max())
    best = moves[_safest(orders[moves + 1], chances, book.settings["salience.restore"]["neighbours"])]
    start, middle, end = edges[best]
    return Displacement(
        lifted=list(order[start:middle]),
        passed=list(order[middle:end]),
        restored=orders[best + 1].tolist(),
        leads=bool(start == 0),
        odds=float(pooled.max()),
        odds_of_any=float(_rounded(np.logaddexp.reduce(pooled))),
        grounds={kind: float(part[best]) for kind, part in parts.items()},
    )


def _safest(orders: Orders, chances: Array, per_neighbour: float) -> int:
    """The order expected to have the most pairs of passages the right way round, and the most true neighbours."""
    places = np.argsort(orders, axis=1)
    gaps = (places[:, None, :] - places[:, :, None]).reshape(len(places), -1)
    pairs, neighbours = (holds @ (chances @ holds) for holds in (gaps > 0, gaps == 1))
    return int(_rounded(pairs + per_neighbour * neighbours).argmax())


def _log_prior(edges: Orders, count: int, prior: Mapping[str, float]) -> Array:
    """Someone who frames an article lifts a short block, to the top, from any depth."""
    start, middle, end = edges.T
    lands = np.select([start == 0, start == 1], [prior["to_lead"], prior["to_second"]], prior["lower"] - np.log(count))
    # The chance is shared among the places that the block may have come from.
    odds: Array = lands + prior["per_further_passage"] * (middle - start - 1) - np.log(count - middle)
    odds += prior["second_and_third"] * ((start == 1) & (end == 3))
    return odds


def _rounded(values: Array) -> Array:
    """So that a tie is broken alike on every machine."""
    return np.round(values, 6)


def _contrast(edges: Orders, leans: Array) -> Array:
    """How far the lifted block's lean is from that of the passages below it."""
    start, middle, _ = edges.T
    sums = np.r_[0, np.cumsum(leans)]
    block, below = (sums[middle] - sums[start]) / (middle - start), (sums[-1] - sums[middle]) / (len(leans) - middle)
    gaps: Array = abs(block - below)
    gaps -= gaps.mean()
    return gaps
