"""The panels that both audits draw. `axes` is Matplotlib's."""

from collections.abc import Mapping, Sequence
from typing import Any

from framing.report.charts import PALETTE
from framing.report.tables import Estimate

# Estimates by series, then by label. The first series is the state before.
Series = Mapping[str, Mapping[str, Estimate]]
_BEFORE = "#777777"
_MARKERS = "osD^v"
_NARROWEST_LOCAL_VF = 0.1


def colour_of(series: int) -> str:
    return PALETTE[(series - 1) % len(PALETTE)] if series else _BEFORE


def plot_intervals(axes: Any, labels: Sequence[str], series: Series) -> None:
    """A row for each label, with a dot and a line for each series."""
    for at, (name, estimates) in enumerate(series.items()):
        shift = 0.7 * ((at + 0.5) / len(series) - 0.5)
        places = [labels.index(label) + shift for label in estimates]
        values, lows, highs = zip(*estimates.values(), strict=True)
        axes.hlines(places, lows, highs, color=colour_of(at), linewidth=1.2)
        axes.plot(values, places, _MARKERS[at % len(_MARKERS)], color=colour_of(at), markersize=3.5, label=name)
    axes.set_yticks(range(len(labels)), labels)
    axes.set_ylim(len(labels) - 0.5, -0.5)


def plot_local_vf(axes: Any, labels: Sequence[str], series: Series) -> None:
    plot_intervals(axes, labels, series)
    reach = max(_NARROWEST_LOCAL_VF, *map(abs, axes.get_xlim()))
    axes.axvline(0, color="#bbbbbb", linewidth=0.8, zorder=0)
    axes.set(title="Local-VF", xlabel="above 0, the first term is the more pleasant", xlim=(-reach, reach))
