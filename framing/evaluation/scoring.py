"""Scores for several systems on one set of items, in the shape that `--format json` prints."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from typing import Any

from framing.errors import FramingError
from framing.evaluation.bootstrap import Row, correct_by_holm, estimate, paired_test
from framing.evaluation.dataset import OPERATORS, STRENGTHS, Dataset, Item
from framing.evaluation.metrics import Counts, FactCheck, count_item
from framing.evaluation.systems import CEILING, FLOOR, THINKING, System

REWRITE_METRICS = ("irr", "fact_f1", "undone", "collateral", "reordered", "verify")
DETECTION_METRICS = (
    *("macro_f1", "type", "direction", "false_positives", "exact"),
    *("main_actor", "irr_exact", "irr_not_exact"),
)
METRICS = REWRITE_METRICS + DETECTION_METRICS

Scores = dict[str, Any]
# By system, then by item id.
Tallies = dict[str, dict[str, Counts]]


def count_systems(items: Iterable[Item], systems: Sequence[System], fact_check: FactCheck | None = None) -> Tallies:
    tallies: Tallies = {system.name: {} for system in systems}
    for item in items:
        for system in systems:
            tallies[system.name][item.id] = count_item(item, system, fact_check)
    return tallies


def default_pairs(names: Sequence[str], own: Sequence[str]) -> list[tuple[str, str]]:
    """Each of the user's `own` systems against each other one (or the floor), and thinking against direct runs."""
    models = [name for name in names if name not in (FLOOR, CEILING)]
    thinking = [(name + THINKING, name) for name in models if name + THINKING in models]
    pairs = [(name, other) for at, name in enumerate(own) for other in models if other not in own[: at + 1]]
    pairs = [pair for pair in pairs if pair not in thinking and pair[::-1] not in thinking]
    return pairs + thinking or [(name, FLOOR) for name in own]


def checked_pairs(pairs: Iterable[Sequence[str]] | None, names: Sequence[str]) -> list[tuple[str, str]]:
    """The pairs that a user asked to compare."""
    checked = []
    for pair in pairs or ():
        if isinstance(pair, str) or len(pair) != 2:
            raise FramingError("`compare` takes pairs of names, as in [('mine', 'framing')]")
        if unknown := [name for name in pair if name not in names]:
            raise FramingError(f"--compare: no system is named {unknown[0]!r}; choose from {', '.join(names)}")
        checked.append((pair[0], pair[1]))
    return list(dict.fromkeys(checked))


def score(dataset: Dataset, tallies: Tallies, pairs: Sequence[tuple[str, str]] = ()) -> Scores:
    items = list(dataset.items.values())
    comparisons = [
        {"first": first, "second": second} | _compare(items, tallies[first], tallies[second]) for first, second in pairs
    ]
    correct_by_holm([test for pair in comparisons for *_, test in listed_tests(pair)])
    return {
        "sources": list(dataset.sources),
        "variants": len(dataset.variants),
        "systems": {name: _score_system(items, counts) for name, counts in tallies.items()},
        "comparisons": comparisons,
    }


def listed_tests(pair: Scores) -> Iterator[tuple[str, str, Scores]]:
    """The tests of a comparison that its table shows, each after its metric and its operator, if it is for one."""
    yield from ((metric, "", test) for metric, test in pair["metrics"].items())
    for metric in ("irr", "undone"):
        for operator, group in pair["by_operator"].items():
            if metric in group["metrics"] and len(pair["by_operator"]) > 1:
                yield metric, operator, group["metrics"][metric]


def with_breakdowns(items: Sequence[Item], measure: Callable[[Sequence[Item]], Scores]) -> Scores:
    """`measure` of all the items, with that of each operator's and each strength's."""
    by_operator = {name: [item for item in items if item.operator == name] for name in OPERATORS}
    by_strength = {name: [item for item in items if item.strength == name] for name in STRENGTHS}
    return measure(items) | {
        "by_operator": {name: measure(group) for name, group in by_operator.items() if group},
        "by_strength": {name: measure(group) for name, group in by_strength.items() if group},
    }


def rows_of(items: Sequence[Item], counts: dict[str, Counts]) -> list[Row]:
    return [(item.source.id, counts[item.id]) for item in items if item.id in counts]


def _metrics_for(items: Sequence[Item], *systems: dict[str, Counts]) -> list[str]:
    """Macro-F1 averages over four classes, so it means nothing unless every class was put to the system."""
    classes = {item.operator for item in items if all("macro_f1/none" in counts[item.id] for counts in systems)}
    return [metric for metric in METRICS if metric != "macro_f1" or classes == {"none", *OPERATORS}]


def _score_system(items: Sequence[Item], counts: dict[str, Counts]) -> Scores:
    def measure(group: Sequence[Item]) -> Scores:
        rows = rows_of(group, counts)
        sizes = {
            "n": sum("irr" in row for _, row in rows),
            "n_detected": sum("macro_f1/none" in row for _, row in rows),
        }
        return sizes | dict.fromkeys(METRICS) | estimate(rows, _metrics_for(group, counts))

    return with_breakdowns(items, measure)


def _compare(items: Sequence[Item], first: dict[str, Counts], second: dict[str, Counts]) -> Scores:
    def measure(group: Sequence[Item]) -> Scores:
        ours, theirs = rows_of(group, first), rows_of(group, second)
        tests = {metric: paired_test(ours, theirs, metric) for metric in _metrics_for(group, first, second)}
        return {"metrics": {metric: test for metric, test in tests.items() if test}}

    return with_breakdowns(items, measure)
