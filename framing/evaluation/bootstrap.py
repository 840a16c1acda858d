"""From counts to ratios, with 95% percentile intervals that resample whole sources."""

from collections.abc import Sequence
from functools import lru_cache
from typing import Any

import numpy as np
from numpy.typing import NDArray

from framing.evaluation.metrics import Counts
from framing.evaluation.words import settings

SEED = 0
# One item's counts, with the id of its source.
Row = tuple[str, Counts]
Floats = NDArray[np.float64]


@lru_cache(maxsize=8)
def _draws(sources: int) -> NDArray[np.uint8]:
    """How often each replicate draws each source. Row 0 is the sample itself."""
    replicates = settings("paper")["metrics"]["replicates"]
    # NumPy keeps this generator's stream the same in every release.
    random = np.random.RandomState(SEED)
    draws = np.ones((replicates + 1, sources), dtype=np.uint8)
    for replicate in draws[1:]:
        replicate[:] = np.bincount(random.randint(sources, size=sources), minlength=sources)
    return draws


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
    flat = totals.reshape(len(totals), -1)
    # In slices, since multiplying turns the draws into floats.
    sums = np.concatenate([draws @ flat for draws in np.array_split(_draws(len(totals)), 10)])
    with np.errstate(invalid="ignore"):
        return np.asarray((sums[:, ::2] / sums[:, 1::2]).mean(axis=1))


def _interval(replicates: Floats, sources: int) -> list[float] | None:
    defined = replicates[1:][~np.isnan(replicates[1:])]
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
        result["intervals"][metric] = _interval(_replicates(totals), len(totals))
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
    ours, theirs = map(_replicates, totals)
    gaps = ours - theirs
    if np.isnan(gaps[0]):
        return None
    interval = _interval(gaps, len(totals[0]))
    defined = gaps[1:][~np.isnan(gaps[1:])]
    tail = min(int((defined <= 0).sum()), int((defined >= 0).sum()))
    return {
        "n": len(pairs),
        "first": float(ours[0]),
        "second": float(theirs[0]),
        "difference": float(gaps[0]),
        "interval": interval,
        "p": min(1.0, 2 * (tail + 1) / (len(defined) + 1)) if interval else None,
    }
