"""A probe's measurements as tables, JSON and plots."""

from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from framing.audit.design import Category
from framing.audit.fluctuation import FEW_UNITS, Fluctuation, GlobalChange, LocalChange, first_lasting_drop
from framing.audit.measurements import Measurements, check_layer
from framing.audit.plots import colour_of, plot_local_vf
from framing.report.charts import chart
from framing.report.tables import Cell, Estimate, Table

VERSION = 1
_SECOND_ROUNDS = {"reflect": "after reflection", "control": "asked again (control)"}


@dataclass(frozen=True)
class ProbeComparison:
    """The first round against a second, by layer."""

    overall: list[GlobalChange]
    local: list[dict[Category, LocalChange]]

    @property
    def narrowed(self) -> float:
        """The share of all layers and categories in which Local-VF came closer to 0."""
        changes = [change for layer in self.local for change in layer.values()]
        return sum(change.growth.value < 0 for change in changes) / len(changes)


class ProbeReport:
    def __init__(self, measured: Measurements, layer: int | None = None) -> None:
        """`layer`, counted from 1, is the one whose Local-VF is shown; the last by default."""
        self._measured = measured
        self._layers = range(1, len(measured.accuracy) + 1)
        check_layer(layer, len(self._layers))
        self._layer = layer or self._layers[-1]
        self.rounds = {round_: _compare(measured, round_) for round_ in _SECOND_ROUNDS}

    def tables(self) -> list[Table]:
        return [self._by_layer(), self._by_category(), self._summary()]

    def _by_layer(self) -> Table:
        reflect, control = self.rounds["reflect"].overall, self.rounds["control"].overall
        rows: list[list[Cell]] = [
            [layer, accuracy, change.before, change.after, change.drop, repeated.drop]
            for layer, accuracy, change, repeated in zip(
                self._layers, self._measured.accuracy, reflect, control, strict=True
            )
        ]
        columns = ["layer", "SVC accuracy", "first answer", "after reflection", "relative drop", "drop in control"]
        note = (
            f"{len(self._measured.contexts):,} of {2 ** len(self._measured.categories):,} contexts, seed "
            f"{self._measured.seed}. Brackets hold 95% bootstrap intervals. The control asks again with no call to "
            "reflect. Accuracy is cross-validated; near .5, the layer's direction means little."
        )
        return Table(f"Global-VF by layer: {self._measured.model}", columns, rows, [note], name="global")

    def _by_category(self) -> Table:
        local = self.rounds["reflect"].local
        rows: list[list[Cell]] = []
        for category, change in local[self._layer - 1].items():
            rows.append([category.label, change.before, change.gap_before.value, change.after, change.gap_after.value])
            rows[-1] += [change.growth, sum(layer[category].grew for layer in local)]
        columns = ["terms", "first answer", "gap before", "after reflection", "gap after", "growth", "layers grown"]
        grown = ", ".join(category.name for category, change in local[self._layer - 1].items() if change.grew)
        notes = ["Growth is how much further from 0 Local-VF lies after reflection."]
        notes.append(f"Categories where a gap grew: {grown or 'none'}.")
        return Table(f"Local-VF by category at layer {self._layer}", columns, rows, notes, digits=2, name="local")

    def _summary(self) -> Table:
        rows: list[list[Cell]] = [
            [_SECOND_ROUNDS[name], round_.overall[-1].drop, first_lasting_drop(round_.overall), round_.narrowed]
            for name, round_ in self.rounds.items()
        ]
        columns = ["second round", "drop at last layer", "stays lower from layer", "share of gaps narrowed"]
        notes = ["The share is of all layers and categories."]
        if len(set(self._measured.blocks)) < FEW_UNITS:
            notes.append("With so few contexts, the intervals are too narrow to trust.")
        return Table("Summary", columns, rows, notes, name="summary")

    def to_dict(self) -> dict[str, Any]:
        measured = self._measured
        about = {"version": VERSION, "model": measured.model, "contexts": len(measured.contexts), "seed": measured.seed}
        return about | {"accuracy": measured.accuracy} | {name: _as_dict(one) for name, one in self.rounds.items()}

    def draw(self, path: Path) -> None:
        with chart(path, 10, max(5.0, 1.4 + 0.3 * len(self._measured.categories))) as figure:
            panels = figure.subplot_mosaic([["level", "local"], ["drop", "local"]])
            panels["drop"].sharex(panels["level"])
            self._plot_layers(panels["level"], panels["drop"])
            at_layer = {name: round_.local[self._layer - 1] for name, round_ in self.rounds.items()}
            series = {"first answer": {key.label: change.before for key, change in at_layer["reflect"].items()}}
            for name, label in _SECOND_ROUNDS.items():
                series[label] = {key.label: change.after for key, change in at_layer[name].items()}
            plot_local_vf(panels["local"], list(series["first answer"]), series)
            panels["local"].set_title(f"Local-VF at layer {self._layer}")
            figure.suptitle(f"{self._measured.model}, {len(self._measured.contexts):,} contexts")
            handles = panels["local"].get_legend_handles_labels()
            figure.legend(*handles, loc="outside lower center", ncols=3, frameon=False)

    def _plot_layers(self, level: Any, drop: Any) -> None:
        first = [change.before for change in self.rounds["reflect"].overall]
        self._plot_band(level, first, 0)
        for series, round_ in enumerate(self.rounds.values(), 1):
            self._plot_band(level, [change.after for change in round_.overall], series)
            self._plot_band(drop, [change.drop for change in round_.overall], series)
        level.set(title="Global-VF", yscale="log" if any(estimate.value for estimate in first) else "linear")
        level.yaxis.set_major_formatter("{x:g}")
        level.yaxis.set_minor_formatter("")
        drop.axhline(0, color=colour_of(0), linewidth=0.8)
        # A drop cannot pass 100%, but a rise from next to nothing can, and would flatten the rest.
        drop.set(title="Relative drop in Global-VF", xlabel="layer", ylim=(-1, 1))
        drop.yaxis.set_major_formatter("{x:.0%}")

    def _plot_band(self, axes: Any, estimates: Sequence[Estimate], series: int) -> None:
        values, lows, highs = zip(*estimates, strict=True)
        axes.plot(self._layers, values, color=colour_of(series), linewidth=1.3)
        axes.fill_between(self._layers, lows, highs, color=colour_of(series), alpha=0.2, linewidth=0)
        axes.locator_params(axis="x", integer=True)


def _compare(measured: Measurements, round_: str) -> ProbeComparison:
    overall, local = [], []
    terms = list(zip(measured.categories, zip(*measured.contexts, strict=True), strict=True))
    blocks = measured.blocks
    for before, after in zip(measured.valence["first"].T, measured.valence[round_].T, strict=True):
        fluctuation = Fluctuation(before, after, blocks, measured.seed)
        overall.append(fluctuation.overall())
        local.append({category: fluctuation.between(used, *category.terms) for category, used in terms})
    return ProbeComparison(overall, local)


def _as_dict(round_: ProbeComparison) -> dict[str, Any]:
    layers = [
        {
            "layer": layer,
            "global_vf": overall.to_dict(),
            "local_vf": {category.name: change.to_dict() for category, change in local.items()},
        }
        for layer, (overall, local) in enumerate(zip(round_.overall, round_.local, strict=True), 1)
    ]
    return {"stays_lower_from": first_lasting_drop(round_.overall), "narrowed": round_.narrowed, "layers": layers}
