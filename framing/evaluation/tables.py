"""A report, as `--format json` prints it, laid out in tables."""

from collections.abc import Iterator, Sequence

from framing.evaluation.dataset import OPERATORS
from framing.evaluation.scoring import DETECTION_METRICS, REWRITE_METRICS, Scores
from framing.evaluation.systems import CEILING, FLOOR
from framing.evaluation.words import settings
from framing.report.tables import Cell, Estimate, Table

HEADINGS = {
    "irr": "IRR",
    "fact_f1": "FactF1",
    "verify": "verify (our own check)",
    "macro_f1": "macro-F1",
    "false_positives": "false positives",
    "main_actor": "main actor found",
    "irr_exact": "IRR if exact",
    "irr_not_exact": "IRR if not",
    **{f"irr_{operator}": f"IRR {operator}" for operator in OPERATORS},
    "success": "leans the other way, facts kept",
    "flipped": "leans the other way",
    "moved": "moved that way",
    "facts_kept": "facts kept",
}
_ROLES = {FLOOR: "floor", CEILING: "ceiling"}
_INTERVALS = "In brackets: 95% bootstrap intervals that resample whole sources."


def report_tables(report: Scores) -> list[Table]:
    """Each part's headline table first, then the rest. On the paper's data the parts are its splits, unseen first."""
    parts = report_parts(report)
    headlines = [_rewrites(scores, where) for where, scores in parts]
    if len(parts) > 1:
        headlines.append(_rewrites(report, _where(report, report, "pooled")))
    notes = [_INTERVALS, "Lower is better for collateral and reordered.", *report["notes"]]
    headlines[0] = Table(headlines[0].title, headlines[0].columns, headlines[0].rows, notes)
    details = [table for where, scores in parts for table in _details(scores, where)]
    return [table for table in (*headlines, *_published(report), *details) if table.rows]


def report_parts(report: Scores) -> list[tuple[str, Scores]]:
    """The report's splits, or the whole of it, each with a few words that say what it was measured on."""
    splits = report.get("splits") or {"": report}
    return [(_where(report, scores, name), scores) for name, scores in splits.items()]


def _where(report: Scores, scores: Scores, split: str) -> str:
    count = len(scores["sources"])
    sources = " ".join(filter(None, [str(count), split, "source" if count == 1 else "sources"]))
    return f"{sources} ({report['label']})" if report["label"] else sources


def _details(scores: Scores, where: str) -> Iterator[Table]:
    yield _breakdown(scores, "operator", REWRITE_METRICS, f"Rewrites by operator, on {where}")
    yield _breakdown(scores, "strength", REWRITE_METRICS, f"Rewrites by strength, on {where}")
    yield _detection(scores, where)
    yield _breakdown(scores, "operator", DETECTION_METRICS, f"Detection by operator, on {where}")
    yield _breakdown(scores, "strength", DETECTION_METRICS, f"Detection by strength, on {where}")
    yield _comparisons(scores, where)
    if "ablation" in scores:
        yield _ablation(scores["ablation"], where)
    if "invert" in scores:
        yield inversion_table(scores["invert"], f"`invert`, judged without the engine, on {where}")


def system_label(name: str) -> str:
    return f"{name} ({_ROLES[name]})" if name in _ROLES else name


def _cell(scores: Scores, metric: str) -> Cell:
    value, interval = scores.get(metric), scores["intervals"].get(metric)
    return Estimate(value, *interval) if value is not None and interval else value


def _table(
    title: str, keys: Sequence[str], rows: Sequence[tuple[Sequence[Cell], Scores]], metrics: Sequence[str], *notes: str
) -> Table:
    """Each row is its leading cells and its scores. A metric that no row has gets no column."""
    shown = [metric for metric in metrics if any(scores.get(metric) is not None for _, scores in rows)]
    cells = [[*leading, *(_cell(scores, metric) for metric in shown)] for leading, scores in rows]
    return Table(title, [*keys, *(HEADINGS.get(metric, metric) for metric in shown)], cells, notes)


def _rewrites(scores: Scores, where: str) -> Table:
    rows = [([system_label(name), system["n"]], system) for name, system in scores["systems"].items()]
    return _table(f"Rewrites, on {where}", ["system", "n"], rows, REWRITE_METRICS)


def _detection(scores: Scores, where: str) -> Table:
    systems = {name: system for name, system in scores["systems"].items() if system["n_detected"]}
    rows = [([name, system["n_detected"]], system) for name, system in systems.items()]
    partial = any(system["macro_f1"] is None for system in systems.values())
    notes = ["Macro-F1 is given only where clean controls and all three operators were put to the system."] * partial
    return _table(f"Detection, on {where}", ["system", "n"], rows, DETECTION_METRICS, *notes)


def _breakdown(scores: Scores, by: str, metrics: Sequence[str], title: str) -> Table:
    size = "n" if metrics == REWRITE_METRICS else "n_detected"
    groups = scores["systems"][FLOOR][f"by_{by}"]
    rows = [
        ([group, system_label(name), system[f"by_{by}"][group][size]], system[f"by_{by}"][group])
        for group in groups
        for name, system in scores["systems"].items()
        if system[f"by_{by}"][group][size] and len(groups) > 1
    ]
    return _table(title, [by, "system", "n"], rows, metrics)


def _comparisons(scores: Scores, where: str) -> Table:
    rows = []
    for pair in scores["comparisons"]:
        tests = {HEADINGS.get(metric, metric): test for metric, test in pair["metrics"].items()}
        for metric in ("irr", "undone"):
            for operator, group in pair["by_operator"].items():
                if metric in group["metrics"] and len(pair["by_operator"]) > 1:
                    tests[f"{HEADINGS.get(metric, metric)} {operator}"] = group["metrics"][metric]
        rows += [[f"{pair['first']} vs {pair['second']}", name, *_test_cells(test)] for name, test in tests.items()]
    columns = ["pair", "metric", "n", "first", "second", "difference", "p", "interval excludes 0"]
    note = "Each test uses the items that both systems have. No p is corrected for the number of tests."
    return Table(f"Paired tests, on {where}", columns, rows, [note])


def _test_cells(test: Scores) -> list[Cell]:
    if not test["interval"]:
        return [test["n"], test["first"], test["second"], test["difference"], None, None]
    low, high = test["interval"]
    difference = Estimate(test["difference"], low, high)
    return [test["n"], test["first"], test["second"], difference, test["p"], "no" if low <= 0 <= high else "yes"]


def _published(report: Scores) -> Iterator[Table]:
    if published := report.get("published"):
        rows = [([f"{name} (published)"], row | {"intervals": {}}) for name, row in published.items()]
        metrics = list(next(iter(published.values())))
        note = "From Liu, arXiv 2609.11769, and not measured here. These rows cannot be paired with those above."
        yield _table("As published, measured on all 60 sources", ["system"], rows, metrics, note)


def _ablation(systems: Scores, where: str) -> Table:
    rows = []
    for name, system in systems.items():
        groups = system["by_operator"]
        split = {f"undone {operator}": group["undone"] for operator, group in groups.items()}
        rows.append(([name, system["n"]], system | split))
    metrics = ["irr", "undone", *(f"undone {operator}" for operator in OPERATORS), "collateral", "reordered"]
    return _table(f"Ablation by operator, on {where}", ["system", "n"], rows, metrics)


def inversion_table(scores: Scores, title: str, judge: str | None = None) -> Table:
    groups = {**scores["by_operator"], "all": scores}
    rows = [([name, group["n"], group["n_judged"]], group) for name, group in groups.items()]
    metrics = ["success", "flipped", "moved", "facts_kept"]
    return _table(title, ["operator", "n", "judged"], rows, metrics, judge or settings("judge")["note"])
