"""Whether a block of passages was lifted out of its place, and where it most likely stood."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import cache
from itertools import combinations

import numpy as np

from framing.analysis.discourse import Discourse
from framing.analysis.ties import TieKind
from framing.operators.order.evidence import Array, OrderEvidence, Orders
from framing.operators.order.layout import Run, find_runs
from framing.rulebook.model import Rulebook

_FEWEST_PASSAGES = 3
# These may be the very traces of a move, so they do not bind a sentence to the one that now precedes it.
_LOOSE_TIES = (TieKind.ADDITION,)


@dataclass(frozen=True)
class Displacement:
    """The likeliest account of an order: the passages `lifted` were moved up over those `passed`."""

    lifted: list[int]
    passed: list[int]
    restored: list[int]
    # Log odds against the order being as written: of this move or one much like it, and of any.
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
    reach = int(article.book.settings["salience.restore"]["passages"])
    for run in find_runs(article, tied):
        if run.passages[0][0] is article.body[0] and len(run.passages[:reach]) >= _FEWEST_PASSAGES:
            yield Run(run.passages[:reach], run.of_paragraphs)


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
    orders = np.array(order)[swaps]
    weights = book.settings["salience.evidence"]
    parts = {kind: weights[kind] * (found[1:] - found[0]) for kind, found in evidence.measure(orders).items()}
    prior = book.settings["salience.prior"]
    parts["one_sided"] = prior["one_sided"] * _contrast(edges, np.array(leans)[list(order)])
    odds = sum(parts.values(), _log_prior(edges, prior))
    pooled = _with_near_misses(odds, edges, book.settings["salience.restore"]["near_miss"])
    best = int((pooled + odds.round(6)).argmax())
    start, middle, end = edges[best]
    return Displacement(
        lifted=list(order[start:middle]),
        passed=list(order[middle:end]),
        restored=orders[best + 1].tolist(),
        odds=float(pooled[best]),
        odds_of_any=round(float(np.logaddexp.reduce(odds)), 6),
        grounds={kind: float(part[best]) for kind, part in parts.items()},
    )


def _with_near_misses(odds: Array, edges: Orders, share: float) -> Array:
    """It is often clearer that a block was lifted from far down than from exactly where."""
    _, middle, end = edges.T
    # The edges are listed so that the same block, taken one passage further, comes next.
    neighbours = share * ((end[1:] == end[:-1] + 1) & (middle[1:] == middle[:-1]) & (end - middle > 1)[:-1])
    chances = np.exp(odds - odds.max())
    pooled = chances + np.r_[neighbours * chances[1:], 0] + np.r_[0, neighbours * chances[:-1]]
    # Rounded, so that a tie is broken alike on every machine.
    rounded: Array = np.round(np.log(pooled + 1e-300) + odds.max(), 6)
    return rounded


def _contrast(edges: Orders, leans: Array) -> Array:
    """How far the lifted block's lean is from that of the passages it passed, against the usual for these blocks."""
    start, middle, end = edges.T
    sums = np.r_[0, np.cumsum(leans)]
    gaps: Array = abs((sums[middle] - sums[start]) / (middle - start) - (sums[end] - sums[middle]) / (end - middle))
    gaps -= gaps.mean()
    return gaps


def _log_prior(edges: Orders, prior: Mapping[str, float]) -> Array:
    """Someone who frames an article lifts a short block, and to the top."""
    start, middle, end = edges.T
    lands = np.select([start == 0, start == 1], [prior["to_lead"], prior["to_second"]], prior["lower"])
    odds: Array = lands + prior["per_further_passage"] * (middle - start - 1)
    odds += prior["second_and_third"] * ((start == 1) & (end == 3))
    return odds
