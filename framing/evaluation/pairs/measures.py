"""From each item's counts to scores, intervals and paired tests, in as few passes over the replicates as can be."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Mapping, Sequence
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from framing.evaluation.bootstrap import (
    Floats,
    compare_replicates,
    correct_by_holm,
    interval_of,
    mean_ratio,
    resampled_sums,
)
from framing.evaluation.scoring import Scores

# From rows of summed counts, a score for each.
Formula = Callable[[Floats], Floats]
Mask = NDArray[np.bool_]


class Measure(NamedTuple):
    """One system on one metric."""

    # A row for each item, which is zero where the item is not `scored`.
    counts: Floats
    scored: Mask
    formula: Formula
    item_formula: Formula

    def by_item(self) -> list[float | None]:
        values = np.full(len(self.scored), np.nan)
        if self.scored.any():
            values[self.scored] = self.item_formula(self.counts[self.scored])
        return [float(value) if np.isfinite(value) else None for value in values]


# By system, then by metric.
Measures = dict[str, dict[str, Measure]]


def measure_of(
    size: int, rows: Mapping[int, Sequence[float]], formula: Formula = mean_ratio, item_formula: Formula | None = None
) -> Measure:
    """`rows` holds counts by the item's place among `size` items. The usual ones are (earned, out of)."""
    counts, scored = np.zeros((size, max(map(len, rows.values()), default=2))), np.zeros(size, dtype=bool)
    if rows:
        counts[list(rows)], scored[list(rows)] = list(rows.values()), True
    return Measure(counts, scored, formula, item_formula or formula)


class _Replicates(NamedTuple):
    values: Floats
    items: int
    sources: int


def summarize(
    measures: Measures, sources: Sequence[str], pairs: Sequence[tuple[str, str]]
) -> tuple[dict[str, Scores], list[Scores]]:
    """Each system's scores, and each pair's tests. `sources` says which items are resampled together."""
    solo = [(name, name, metric) for name, own in measures.items() for metric in own]
    tested = [(first, second, metric) for first, second in pairs for metric in measures[first]]
    found = _replicate(
        measures, sources, [*solo, *tested, *((second, first, metric) for first, second, metric in tested)]
    )

    systems: dict[str, Scores] = {
        name: dict.fromkeys(own) | {"counts": {}, "intervals": {}} for name, own in measures.items()
    }
    for name, _, metric in solo:
        if (ours := found.get((name, name, metric))) and np.isfinite(ours.values[0]):
            _enter(systems[name], metric, measures[name][metric], ours)
    tests: dict[tuple[str, str], Scores] = {pair: {} for pair in pairs}
    for first, second, metric in tested:
        if ours := found.get((first, second, metric)):
            test = compare_replicates(ours.values, found[second, first, metric].values, ours.items, ours.sources)
            tests[first, second] |= {metric: test} if test else {}
    correct_by_holm([test for own in tests.values() for test in own.values()])
    return systems, [{"first": first, "second": second, "metrics": own} for (first, second), own in tests.items()]


def _enter(scores: Scores, metric: str, measure: Measure, replicates: _Replicates) -> None:
    scores[metric] = float(replicates.values[0])
    scores["intervals"][metric] = interval_of(replicates.values, replicates.sources)
    if measure.formula is mean_ratio:
        earned, out_of = measure.counts.sum(axis=0)
        scores["counts"][metric] = [int(earned) if earned % 1 == 0 else float(earned), int(out_of)]


def _replicate(
    measures: Measures, sources: Sequence[str], wanted: Iterable[tuple[str, str, str]]
) -> dict[tuple[str, str, str], _Replicates]:
    """For each (system, other, metric): the system's replicates on the items that both have, if there are any."""
    by_items: dict[bytes, dict[tuple[str, str], list[str]]] = defaultdict(lambda: defaultdict(list))
    for name, other, metric in wanted:
        both = measures[name][metric].scored & measures[other][metric].scored
        if both.any():
            by_items[both.tobytes()][name, metric].append(other)
    # Sources are sorted, so the order of lines does not matter.
    rank = {source: at for at, source in enumerate(sorted(set(sources)))}
    ranks = np.array([rank[source] for source in sources])
    found: dict[tuple[str, str, str], _Replicates] = {}
    for items, asked in by_items.items():
        mask = np.frombuffer(items, dtype=bool)
        present, places = np.unique(ranks[mask], return_inverse=True)
        blocks = [measures[name][metric].counts[mask] for name, metric in asked]
        totals = np.zeros((len(present), sum(block.shape[1] for block in blocks)))
        np.add.at(totals, places, np.hstack(blocks))
        sums = np.hsplit(resampled_sums(totals), np.cumsum([block.shape[1] for block in blocks])[:-1])
        for ((name, metric), others), own in zip(asked.items(), sums, strict=True):
            replicates = _Replicates(measures[name][metric].formula(own), len(places), len(present))
            found |= {(name, other, metric): replicates for other in others}
    return found
