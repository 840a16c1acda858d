"""A report on the benchmark, as `--format json` prints it, laid out in tables."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace

from framing.evaluation.columns import INTERVALS, ScoreRow, few_sources_note, heading, score_table, tests_table
from framing.evaluation.dataset import OPERATORS
from framing.evaluation.judges.variants import INVERSION_METRICS
from framing.evaluation.scoring import DETECTION_METRICS, REWRITE_METRICS, Scores, listed_tests
from framing.evaluation.systems import CEILING, FLOOR
from framing.evaluation.words import settings
from framing.report.tables import Cell, Table

_ROLES = {FLOOR: "floor", CEILING: "ceiling"}


def report_tables(report: Scores) -> list[Table]:
    """Each part's headline table first, then the rest. On the paper's data the parts are its splits, unseen first."""
    parts = {split: (_where(report, scores, split), scores) for split, scores in _splits(report).items()}
    pooled = {"pooled": (_where(report, report, "pooled"), report)} if len(parts) > 1 else {}
    headlines = [_of_split(_rewrites(*part), split) for split, part in (parts | pooled).items()]
    notes = [INTERVALS, *headlines[0].notes, "Lower is better for collateral and reordered.", *report["notes"]]
    headlines[0] = replace(headlines[0], notes=notes)
    details = [_of_split(table, split) for split, part in parts.items() for table in _details(*part)]
    rules = [_of_split(_rules(*part), split) for split, part in (pooled or parts).items() if "rules" in report]
    return [table for table in (*headlines, *_published(report), *details, *rules) if table.rows]


def report_parts(report: Scores) -> list[tuple[str, Scores]]:
    """The report's splits, or the whole of it, each with a few words that say what it was measured on."""
    return [(_where(report, scores, name), scores) for name, scores in _splits(report).items()]


def _splits(report: Scores) -> dict[str, Scores]:
    return report.get("splits") or {"": report}


def _of_split(table: Table, split: str) -> Table:
    return replace(table, name=f"{table.name}:{split}") if split else table


def _where(report: Scores, scores: Scores, split: str) -> str:
    count = len(scores["sources"])
    sources = " ".join(filter(None, [str(count), split, "source" if count == 1 else "sources"]))
    return f"{sources} ({report['label']})" if report["label"] else sources


def _details(where: str, scores: Scores) -> Iterator[Table]:
    yield from (_breakdown(where, scores, "rewrites", by) for by in ("operator", "strength"))
    yield _detection(where, scores)
    yield from (_breakdown(where, scores, "detection", by) for by in ("operator", "strength"))
    yield _comparisons(where, scores)
    if "ablation" in scores:
        yield _ablation(where, scores["ablation"])
    if "inversions" in scores:
        notes = [settings("judge")["note"], settings("judge")["facts_note"]]
        yield inversion_table(scores["inversions"], f"Inversions, judged without the engine, on {where}", notes)


def _sole_strength(system: Scores) -> str | None:
    """The paper's thinking runs, for one, cover the high strength alone."""
    covered = [strength for strength, group in system["by_strength"].items() if group["n"] or group["n_detected"]]
    return covered[0] if len(covered) == 1 < len(system["by_strength"]) else None


def system_label(name: str, system: Scores) -> str:
    if strength := _sole_strength(system):
        return f"{name} ({strength}-strength only)"
    return f"{name} ({_ROLES[name]})" if name in _ROLES else name


def _row(name: str, system: Scores, size: str, by: str = "", group: str = "") -> ScoreRow:
    """Neither the ceiling nor a system that took an easier or harder test competes for bold type."""
    scores = system[f"by_{by}"][group] if by else system
    competes = name != CEILING and (by == "strength" or not _sole_strength(system))
    leading: list[Cell] = [*[group] * bool(by), system_label(name, system), scores[size]]
    return ScoreRow(leading, scores, name, group if competes else None)


def _rewrites(where: str, scores: Scores) -> Table:
    rows = [_row(name, system, "n") for name, system in scores["systems"].items()]
    notes = few_sources_note(len(scores["sources"]))
    return score_table("rewrites", f"Rewrites, on {where}", ["system", "n"], rows, REWRITE_METRICS, *notes)


def _detection(where: str, scores: Scores) -> Table:
    rows = [_row(name, system, "n_detected") for name, system in scores["systems"].items() if system["n_detected"]]
    notes = ["As in the paper, exact is a share of the variants that have a rewrite, unless the system has none."]
    if any(row.scores["macro_f1"] is None for row in rows):
        notes.append("Macro-F1 is given only where clean controls and all three operators were put to the system.")
    return score_table("detection", f"Detection, on {where}", ["system", "n"], rows, DETECTION_METRICS, *notes)


def _breakdown(where: str, scores: Scores, kind: str, by: str) -> Table:
    size, metrics = ("n", REWRITE_METRICS) if kind == "rewrites" else ("n_detected", DETECTION_METRICS)
    groups = scores["systems"][FLOOR][f"by_{by}"]
    rows = [
        _row(name, system, size, by, group)
        for group in groups
        for name, system in scores["systems"].items()
        if system[f"by_{by}"][group][size] and len(groups) > 1
    ]
    title = f"{kind.capitalize()} by {by}, on {where}"
    return score_table(f"{kind}-by-{by}", title, [by, "system", "n"], rows, metrics)


def _comparisons(where: str, scores: Scores) -> Table:
    labels = {name: system_label(name, system) for name, system in scores["systems"].items() if name not in _ROLES}
    tests = [
        (
            " vs ".join(labels.get(pair[side], pair[side]) for side in ("first", "second")),
            f"{heading(metric)} {group}".strip(),
            test,
        )
        for pair in scores["comparisons"]
        for metric, group, test in listed_tests(pair)
    ]
    return tests_table("tests", f"Paired tests, on {where}", tests)


def _published(report: Scores) -> Iterator[Table]:
    if published := report.get("published"):
        rows = [ScoreRow([f"{name} (published)"], row | {"intervals": {}}, name, "") for name, row in published.items()]
        metrics = list(next(iter(published.values())))
        note = "From Liu, arXiv 2609.11769, and not measured here. These rows cannot be paired with those above."
        yield score_table("published", "As published, measured on all 60 sources", ["system"], rows, metrics, note)


def _ablation(where: str, systems: Scores) -> Table:
    rows = []
    for name, system in systems.items():
        split = {f"undone {operator}": group["undone"] for operator, group in system["by_operator"].items()}
        rows.append(ScoreRow([name, system["n"]], system | split))
    metrics = ["irr", "undone", *(f"undone {operator}" for operator in OPERATORS), "collateral", "reordered"]
    return score_table("ablation", f"Ablation by operator, on {where}", ["system", "n"], rows, metrics)


def _rules(where: str, scores: Scores) -> Table:
    counts = ("sources_right", "sources_wrong", "fired", "right", "wrong")
    rows = [[rule, *(found[count] for count in counts)] for rule, found in scores["rules"].items()]
    note = (
        "A rule fires rightly where it helps to undo a planned edit, and wrongly where it changes a clean control, or "
        "a sentence or an order that had no framing. The first two columns count different sources."
    )
    return Table(
        f"Rules that fired in neutralize, on {where}", ["rule", *map(heading, counts)], rows, [note], name="rules"
    )


def inversion_table(systems: Mapping[str, Scores], title: str, notes: Sequence[str]) -> Table:
    groups = {name: {**scores["by_operator"], "all": scores} for name, scores in systems.items()}
    rows = [
        ScoreRow([operator, name, own[operator]["n"], own[operator]["n_judged"]], own[operator], name, operator)
        for operator in (*OPERATORS, "all")
        for name, own in groups.items()
        if operator in own
    ]
    return score_table("invert", title, ["operator", "system", "n", "judged"], rows, INVERSION_METRICS, *notes)
