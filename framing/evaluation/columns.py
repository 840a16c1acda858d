"""How metrics stand in any table: their headings, which figure is the best, and the table of paired tests."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from framing.evaluation.bootstrap import FEW_SOURCES, least_p
from framing.evaluation.dataset import OPERATORS
from framing.evaluation.scoring import Scores
from framing.evaluation.systems import FLOOR
from framing.report.tables import Cell, Estimate, PValue, Table

INTERVALS = "In brackets: 95% bootstrap intervals that resample whole sources."
HEADINGS = {
    "irr": "IRR",
    "fact_f1": "FactF1",
    "verify": "verify (our own check)",
    "macro_f1": "macro-F1",
    "main_actor": "main actor found",
    "irr_exact": "IRR if exact",
    "irr_not_exact": "IRR if not",
    **{f"irr_{operator}": f"IRR {operator}" for operator in OPERATORS},
    "success": "leans the other way, facts kept",
    "flipped": "leans the other way",
    "moved": "moved that way",
    "bleu": "BLEU",
    "chrf": "chrF",
    "sari": "SARI",
    "shift_kept": "shift, facts kept",
    "nli": "NLI both ways",
    "nli_sentences": "NLI by sentence",
    "reached_level": "level or beyond",
}
_DIGITS = {"bleu": 1, "chrf": 1, "sari": 1, "perplexity": 1}
_LOWER_IS_BETTER = {"collateral", "reordered", "false_positives", "perplexity", "wrong_way", "incoherent"}
_NEITHER_IS_BETTER = {"words_changed", "irr_exact", "irr_not_exact"}
# Doing nothing is perfect on these, so the unchanged input does not compete.
_HARMS = {"collateral", "reordered", "verify", "facts_kept", "nli", "wrong_way"}
_SIGNIFICANT = 0.05


class ScoreRow(NamedTuple):
    leading: Sequence[Cell]
    scores: Scores
    system: str = ""
    # Rows of one contest compete for bold type. A row of none does not.
    contest: str | None = None


def heading(metric: str) -> str:
    return HEADINGS.get(metric, metric.replace("_", " "))


def score_table(
    name: str, title: str, keys: Sequence[str], rows: Sequence[ScoreRow], metrics: Sequence[str], *notes: str
) -> Table:
    """`keys` head the leading cells. A metric that no row has gets no column."""
    shown = [metric for metric in metrics if any(row.scores.get(metric) is not None for row in rows)]
    return Table(
        title,
        [*keys, *map(heading, shown)],
        [[*row.leading, *(_cell(row.scores, metric) for metric in shown)] for row in rows],
        notes,
        name=name,
        grouped=keys[0] != "system",
        column_digits={heading(metric): digits for metric, digits in _DIGITS.items()},
        best={(row, len(keys) + at) for at, metric in enumerate(shown) for row in _best(rows, metric)},
        metrics={metric: heading(metric) for metric in shown},
    )


def few_sources_note(sources: int) -> list[str]:
    return [f"With fewer than {FEW_SOURCES} sources, the intervals are too narrow."] * (1 < sources < FEW_SOURCES)


def _cell(scores: Scores, metric: str) -> Cell:
    value, interval = scores.get(metric), scores["intervals"].get(metric)
    return Estimate(value, *interval) if value is not None and interval else value


def _best(rows: Sequence[ScoreRow], metric: str) -> Iterable[int]:
    """All that tie as printed, unless that is everyone."""
    if metric in _NEITHER_IS_BETTER:
        return
    for contest in {row.contest for row in rows} - {None}:
        values = {
            at: round(row.scores[metric], _DIGITS.get(metric, 3))
            for at, row in enumerate(rows)
            if row.contest == contest and row.scores.get(metric) is not None
            if not (row.system == FLOOR and metric in _HARMS)
        }
        if len(set(values.values())) > 1:
            best = (min if metric in _LOWER_IS_BETTER else max)(values.values())
            yield from (at for at, value in values.items() if value == best)


def tests_table(name: str, title: str, tests: Sequence[tuple[str, str, Scores]]) -> Table:
    """`tests` are one family: each with its pair and its metric."""
    columns = ["pair", "metric", "n", "first", "second", "difference", "p", "p (Holm)", "interval excludes 0"]
    rows: list[list[Cell]] = [[pair, heading(metric), *_test_cells(test)] for pair, metric, test in tests]
    corrected = sum(test["p"] is not None for *_, test in tests)
    notes = [f"Each test uses the items that both systems have. Holm's correction is for these {corrected} tests."]
    if corrected * least_p() >= _SIGNIFICANT:
        notes.append("Among so many, none can pass that correction: choose the pairs that matter with --compare.")
    if any(test["few_sources"] for *_, test in tests):
        columns.append("warning")
        for row, (*_, test) in zip(rows, tests, strict=True):
            row.append(f"only {test['sources']} source{'s' * (test['sources'] > 1)}" if test["few_sources"] else "")
        notes.append(f"On too few sources (under {FEW_SOURCES}), p comes out too small: do not rest a claim on it.")
    digits = {at: _DIGITS[metric] for at, (_, metric, _) in enumerate(tests) if metric in _DIGITS}
    return Table(title, columns, rows, notes, name=name, grouped=True, row_digits=digits)


def _test_cells(test: Scores) -> list[Cell]:
    values = [test["n"], test["first"], test["second"]]
    if not test["interval"]:
        return [*values, test["difference"], None, None, None]
    low, high = test["interval"]
    difference = Estimate(test["difference"], low, high)
    return [*values, difference, PValue(test["p"]), PValue(test["p_holm"]), "no" if low <= 0 <= high else "yes"]
