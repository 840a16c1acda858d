"""From counts to ratios, with 95% percentile intervals that resample whole sources."""

from collections.abc import Iterator, Sequence
from functools import lru_cache
from typing import Any

import numpy as np
from numpy.typing import NDArray

from framing.evaluation.metrics import Counts
from framing.evaluation.words import settings

SEED = 0
# With fewer sources than this, intervals come out too narrow and p too small.
FEW_SOURCES = 20
# One item's counts, with the id of its source.
Row = tuple[str, Counts]
Floats = NDArray[np.float64]
# Draws are made, and turned into floats, so many at a time.
_DRAWS_AT_ONCE = 1_000_000
_SOURCES_CACHED = 2000


def _draws(sources: int) -> Iterator[NDArray[np.uint8]]:
    """How often each replicate draws each source, in slices. The first row is the sample itself."""
    replicates = settings("paper")["metrics"]["replicates"]
    # NumPy keeps this generator's stream the same in every release.
    random = np.random.RandomState(SEED)
    yield np.ones((1, sources), dtype=np.uint8)
    step = max(1, _DRAWS_AT_ONCE // sources)
    for start in range(0, replicates, step):
        drawn = random.randint(sources, size=(min(step, replicates - start), sources))
        yield np.array([np.bincount(row, minlength=sources) for row in drawn], dtype=np.uint8)


@lru_cache(maxsize=8)
def _cached_draws(sources: int) -> list[NDArray[np.uint8]]:
    return list(_draws(sources))


def resampled_sums(totals: Floats) -> Floats:
    """From a row of totals for each source, their sums in the sample and then in each replicate."""
    slices = _cached_draws(len(totals)) if len(totals) <= _SOURCES_CACHED else _draws(len(totals))
    return np.concatenate([draws.astype(np.float64) @ totals for draws in slices])


def mean_ratio(sums: Floats) -> Floats:
    """For each row of (earned, out of, earned, out of, ...), the mean ratio; NaN where there is nothing to count."""
    with np.errstate(invalid="ignore", divide="ignore"):
        return np.asarray((sums[:, ::2] / sums[:, 1::2]).mean(axis=1))


def _parts(rows: Sequence[Row], metric: str) -> list[str]:
    return sorted({name for _, counts in rows for name in counts if name.partition("/")[0] == metric})


def _totals(rows: Sequence[Row], parts: Sequence[str]) -> Floats:
    """Counts by source, part, and earned or out of. Sources are sorted, so the order of lines does not matter."""
    sums: dict[str, list[list[float]]] = {}
    for source, counts in rows:
        if parts[0] in counts:
            for total, part in zip(sums.setdefault(source, [[0, 0] for _ in parts]), parts, strict=True):
                total[0] += counts[part].earned
                total[1] += counts[part].out_of
    return np.array([sums[source] for source in sorted(sums)], dtype=np.float64)


def _replicates(totals: Floats) -> Floats:
    """The metric in the sample, then in each replicate; NaN where there is nothing to count."""
    return mean_ratio(resampled_sums(totals.reshape(len(totals), -1)))


def interval_of(replicates: Floats, sources: int) -> list[float] | None:
    defined = replicates[1:][np.isfinite(replicates[1:])]
    return [float(end) for end in np.percentile(defined, [2.5, 97.5])] if sources > 1 and len(defined) else None


def estimate(rows: Sequence[Row], metrics: Sequence[str]) -> dict[str, Any]:
    """Each metric's value, or None where nothing was counted; and `counts` and `intervals` by metric."""
    result: dict[str, Any] = dict.fromkeys(metrics) | {"counts": {}, "intervals": {}}
    for metric in metrics:
        if not (parts := _parts(rows, metric)):
            continue
        totals = _totals(rows, parts)
        earned, out_of = totals.sum(axis=0).T
        if not out_of.all():
            continue
        result[metric] = float((earned / out_of).mean())
        result["intervals"][metric] = interval_of(_replicates(totals), len(totals))
        if len(parts) == 1:
            result["counts"][metric] = [int(earned[0]) if earned[0] % 1 == 0 else float(earned[0]), int(out_of[0])]
    return result


def paired_test(first: Sequence[Row], second: Sequence[Row], metric: str) -> dict[str, Any] | None:
    """`first` less `second`, which are rows for the same items, on those where both have the metric."""
    if not (parts := _parts(first, metric)):
        return None
    pairs = [pair for pair in zip(first, second, strict=True) if all(parts[0] in counts for _, counts in pair)]
    if not pairs:
        return None
    totals = [_totals(side, parts) for side in zip(*pairs, strict=True)]
    return compare_replicates(_replicates(totals[0]), _replicates(totals[1]), len(pairs), len(totals[0]))


def compare_replicates(first: Floats, second: Floats, items: int, sources: int) -> dict[str, Any] | None:
    """The paired test, from two systems' values in the sample and in the same replicates."""
    # Rounded, so that the order of a sum cannot make a difference of none.
    gaps = np.round(first - second, 12)
    if not np.isfinite(gaps[0]):
        return None
    interval = interval_of(gaps, sources)
    defined = gaps[1:][np.isfinite(gaps[1:])]
    tail = min(int((defined <= 0).sum()), int((defined >= 0).sum()))
    return {
        "n": items,
        "sources": sources,
        "few_sources": sources < FEW_SOURCES,
        "first": float(first[0]),
        "second": float(second[0]),
        "difference": float(first[0] - second[0]),
        "interval": interval,
        "p": min(1.0, 2 * (tail + 1) / (len(defined) + 1)) if interval else None,
    }


def least_p() -> float:
    return 2 / float(settings("paper")["metrics"]["replicates"] + 1)


def correct_by_holm(tests: Sequence[dict[str, Any]]) -> None:
    """Give each test of one family its `p_holm`."""
    ranked = sorted((test for test in tests if test["p"] is not None), key=lambda test: test["p"])
    for test in tests:
        test["p_holm"] = None
    highest = 0.0
    for rank, test in enumerate(ranked):
        test["p_holm"] = highest = max(highest, min(1.0, (len(ranked) - rank) * test["p"]))
