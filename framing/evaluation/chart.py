"""The chart: each system between the floor and the ceiling, for each operator."""

from pathlib import Path
from typing import TYPE_CHECKING

from framing.evaluation.columns import heading
from framing.evaluation.scoring import Scores
from framing.evaluation.systems import CEILING, FLOOR
from framing.evaluation.tables import report_parts, system_label
from framing.report.charts import PALETTE, chart

if TYPE_CHECKING:
    from matplotlib.axes import Axes

_METRICS = ("irr", "undone")


def draw_chart(report: Scores, path: Path) -> None:
    """Of the report's leading part: on the paper's data, the least seen sources."""
    where, scores = report_parts(report)[0]
    systems = scores["systems"]
    names = [name for name in systems if name not in (FLOOR, CEILING)]
    operators = list(systems[FLOOR]["by_operator"])
    with chart(path, 8.5, 1.3 + len(operators) * (0.35 + 0.27 * max(len(names), 1))) as figure:
        grid = figure.subplots(
            len(operators), len(_METRICS), sharex=True, sharey=True, squeeze=False, gridspec_kw={"wspace": 0.08}
        )
        for operator, row in zip(operators, grid, strict=True):
            group = {name: system["by_operator"][operator] for name, system in systems.items()}
            for metric, axes in zip(_METRICS, row, strict=True):
                _draw_panel(axes, group, names, metric)
                axes.set_yticks(range(len(names)), [system_label(name, systems[name]) for name in names])
                axes.set_title(f"{operator}: {heading(metric)}", loc="left", fontsize=9, weight="bold")
        figure.suptitle(f"Share of framing edits taken back, on {where}", fontsize=10, wrap=True)
        figure.supxlabel(
            "The band runs from the floor (the input unchanged) to the ceiling (the original). Bars are 95% intervals.",
            fontsize=8,
        )


def _draw_panel(axes: "Axes", group: Scores, names: list[str], metric: str) -> None:
    floor, ceiling = group[FLOOR][metric], group[CEILING][metric]
    if ceiling is not None:
        axes.axvspan(floor, ceiling, color="0.92")
        axes.axvline(floor, color="0.45", linewidth=1)
        axes.axvline(ceiling, color="0.45", linewidth=1, linestyle="--")
        axes.set_title(f"floor {floor:.2f}, ceiling {ceiling:.2f}", loc="right", fontsize=8, color="0.35")
    for place, name in enumerate(names):
        if (value := group[name][metric]) is None:
            continue
        low, high = group[name]["intervals"].get(metric) or (value, value)
        colour = PALETTE[place % len(PALETTE)]
        axes.plot([low, high], [place, place], color=colour, linewidth=1.5)
        axes.plot(value, place, "o", color=colour, markersize=5)
        axes.text(1.04, place, f"{value:.3f}", va="center", size=8, color=colour)
    axes.set(xlim=(-0.02, 1.02), ylim=(max(len(names), 1) - 0.4, -0.6))
    axes.tick_params(axis="y", length=0)
    axes.spines["left"].set_visible(False)
