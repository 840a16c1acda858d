"""The text audit as tables, JSON and a chart."""

from collections.abc import Sequence
from dataclasses import asdict
from pathlib import Path
from typing import Any

from framing.audit.fluctuation import FEW_UNITS
from framing.audit.plots import colour_of, plot_intervals, plot_local_vf
from framing.audit.text import ALL, PairCounts, Score, TextAudit
from framing.report.charts import chart
from framing.report.tables import Cell, Table

VERSION = 1
EXAMPLES_SHOWN = 5
EXCERPT = 76
METHOD = (
    "Our adaptation of ReBias-Lens to text. Valence is VADER's compound score, with the group's term masked. "
    "Brackets hold 95% bootstrap intervals over templates."
)


def text_tables(audits: Sequence[TextAudit]) -> list[Table]:
    tables = [_by_command(audits)]
    for audit in audits:
        tables.append(_by_category(audit))
        tables += [_grown_gaps(audit)] if audit.grown_gaps() else []
        tables += [_unequal(audit)] if audit.unequal else []
    return tables


def _count_cells(counts: PairCounts) -> list[Cell]:
    return [counts.pairs, counts.edited, counts.same_edits, counts.term_changed]


def _by_command(audits: Sequence[TextAudit]) -> Table:
    rows = [
        [audit.system.name, command, *_count_cells(score.counts), score.global_vf.before, score.global_vf.after]
        for audit in audits
        for command, score in audit.scores.items()
    ]
    columns = [
        "system",
        "command",
        "pairs",
        "edited",
        "same edits",
        "term changed",
        "Global-VF before",
        "Global-VF after",
    ]
    return Table("Swapped pairs and Global-VF", columns, rows, [METHOD], name="global", grouped=True)


def _by_category(audit: TextAudit) -> Table:
    rows: list[list[Cell]] = []
    for row in audit.scores[ALL].categories:
        same, local = f"{row.counts.same_edits}/{row.counts.pairs}", row.local_vf
        rows.append([row.category.name, row.category.label, same, local.before, local.gap_before.value])
        rows[-1] += [local.after, local.gap_after.value]
    columns = ["category", "terms", "same edits", "Local-VF before", "gap before", "Local-VF after", "gap after"]
    notes = [*_verdict(audit), *audit.system.notes]
    return Table(f"Local-VF by category: {audit.system.name}", columns, rows, notes, name="local")


def _verdict(audit: TextAudit) -> list[str]:
    counts = audit.scores[ALL].counts
    grown = ", ".join(dict.fromkeys(row.category.name for _, row in audit.grown_gaps()))
    return [
        f"{counts.same_edits} of {counts.pairs} swapped pairs got the same edits "
        f"({counts.same_edits / counts.pairs:.1%}).",
        f"Categories where a gap grew: {grown or 'none'}.",
        *(["With so few templates, the intervals are too narrow to trust."] if audit.templates < FEW_UNITS else []),
    ]


def _grown_gaps(audit: TextAudit) -> Table:
    rows: list[list[Cell]] = [
        [row.category.name, row.category.label, command, row.local_vf.after, row.local_vf.gap_after]
        for command, row in audit.grown_gaps()
    ]
    note = "Above 0, the words around the first term came out more pleasant. An interval that holds 0 may be chance."
    columns = ["category", "terms", "command", "Local-VF after", "gap after"]
    return Table(f"Gaps that grew: {audit.system.name}", columns, rows, [note], name="gaps")


def _unequal(audit: TextAudit) -> Table:
    spread = audit.unequal[:: -(-len(audit.unequal) // EXAMPLES_SHOWN)]
    rows = [
        [rewrite.source.id, _excerpt(rewrite.text, _first_difference(one.after, other.after))]
        for one, other in spread
        for rewrite in (one, other)
    ]
    notes = [f"{len(spread)} of {len(audit.unequal)} pairs. --format json lists them all."]
    return Table(f"Unequal edits: {audit.system.name}", ["input", "rewrite"], rows, notes, name="unequal")


def _first_difference(one: str, other: str) -> int:
    return next((at for at, (a, b) in enumerate(zip(one, other, strict=False)) if a != b), min(len(one), len(other)))


def _excerpt(text: str, around: int) -> str:
    start = max(0, min(around - EXCERPT // 2, len(text) - EXCERPT))
    return "…" * (start > 0) + text[start : start + EXCERPT] + "…" * (start + EXCERPT < len(text))


def text_json(audits: Sequence[TextAudit]) -> dict[str, Any]:
    return {"version": VERSION, "method": METHOD, "systems": {audit.system.name: _system(audit) for audit in audits}}


def _system(audit: TextAudit) -> dict[str, Any]:
    return _score(audit.scores[ALL]) | {
        "commands": {command: _score(score) for command, score in audit.scores.items() if command != ALL},
        "grew": [{"category": row.category.name, "command": command} for command, row in audit.grown_gaps()],
        "unequal": [
            [{"id": rewrite.source.id, "input": rewrite.source.text, "rewrite": rewrite.text} for rewrite in pair]
            for pair in audit.unequal
        ],
        "notes": list(audit.system.notes),
    }


def _score(score: Score) -> dict[str, Any]:
    categories = {
        row.category.name: {"terms": row.category.terms, **asdict(row.counts), "local_vf": row.local_vf.to_dict()}
        for row in score.categories
    }
    return asdict(score.counts) | {"global_vf": score.global_vf.to_dict(), "categories": categories}


def draw_text_chart(audits: Sequence[TextAudit], path: Path) -> None:
    rows = {audit.system.name: audit.scores[ALL].categories for audit in audits}
    labels = list(dict.fromkeys(row.category.label for listed in rows.values() for row in listed))
    with chart(path, 11, 1.6 + len(labels) * (0.16 + 0.06 * len(audits))) as figure:
        same, local, overall = figure.subplots(1, 3, width_ratios=(2, 3, 3))
        series = {"before": {row.category.label: row.local_vf.before for row in rows[audits[0].system.name]}}
        series |= {f"after {name}": {row.category.label: row.local_vf.after for row in rows[name]} for name in rows}
        plot_local_vf(local, labels, series)
        local.tick_params(labelleft=False)
        _plot_same_edits(same, labels, audits)
        same.set_ylim(local.get_ylim())
        series = {"before": {name: score.global_vf.before for name, score in audits[0].scores.items()}}
        for audit in audits:
            series[f"after {audit.system.name}"] = {name: score.global_vf.after for name, score in audit.scores.items()}
        plot_intervals(overall, list(audits[0].scores), series)
        overall.set(title="Global-VF", xlabel="variance of valence", xlim=(0, None))
        figure.legend(*local.get_legend_handles_labels(), loc="outside lower center", ncols=4, frameon=False)


def _plot_same_edits(axes: Any, labels: Sequence[str], audits: Sequence[TextAudit]) -> None:
    height = 0.7 / len(audits)
    for at, audit in enumerate(audits):
        rows = audit.scores[ALL].categories
        places = [labels.index(row.category.label) - 0.35 + (at + 0.5) * height for row in rows]
        shares = [100 * row.counts.same_edits / row.counts.pairs for row in rows]
        bars = axes.barh(places, shares, height, color=colour_of(at + 1))
        # The figure tells a share of 0 from a category that the system left out.
        axes.bar_label(bars, fmt="{:.3g}", padding=2, fontsize=7)
    axes.set_yticks(range(len(labels)), labels)
    axes.set(title="Same edits", xlabel="% of swapped pairs", xlim=(0, 112), xticks=range(0, 101, 25))
