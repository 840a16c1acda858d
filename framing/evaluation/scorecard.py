"""What a scorer returns: scores as JSON, as records and as tables."""

import html
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any

from framing.errors import FramingError
from framing.evaluation.scoring import Scores
from framing.report.tables import TABLE_FORMATS, Table, pick_tables, render_tables


@dataclass(frozen=True, repr=False)
class Scorecard:
    _report: Scores
    _tables: Sequence[Table]
    _items: Sequence[dict[str, Any]]
    # A line for each text on which a system failed.
    failures: Sequence[str] = field(default=())

    def __getitem__(self, system: str) -> Scores:
        """One system's scores, by metric."""
        scores: Scores = self._report["systems"][system]
        return scores

    def __iter__(self) -> Iterator[dict[str, Any]]:
        return iter(self.to_records())

    def __repr__(self) -> str:
        return self.render("text", self._tables[0].name).rstrip("\n")

    def _repr_html_(self) -> str:
        return f"<pre>{html.escape(repr(self))}</pre>"

    @property
    def tables(self) -> Sequence[Table]:
        return self._tables

    def to_dict(self) -> Scores:
        """What `--format json` prints."""
        return self._report

    def to_records(self) -> list[dict[str, Any]]:
        """A flat record for each system, with each interval as `METRIC_low` and `METRIC_high`."""
        return [{"system": name} | _flat(scores) for name, scores in self._report["systems"].items()]

    def item_records(self) -> list[dict[str, Any]]:
        """A flat record for each system on each item."""
        return list(self._items)

    def render(
        self,
        table_format: str = "text",
        table: str | None = None,
        *,
        metrics: Sequence[str] | None = None,
        width: str | float = "page",
        label: str | None = None,
        caption: str | None = None,
    ) -> str:
        """The table of that name, or all of them."""
        if table_format not in TABLE_FORMATS:
            raise FramingError(f"the format cannot be {table_format!r}; choose from {', '.join(TABLE_FORMATS)}")
        chosen = pick_tables(self._tables, [table] if table else (), [metrics] if isinstance(metrics, str) else metrics)
        return render_tables(chosen, table_format, width, label, caption)

    def to_latex(
        self,
        table: str | None = None,
        *,
        metrics: Sequence[str] | None = None,
        width: str | float = "page",
        label: str | None = None,
        caption: str | None = None,
    ) -> str:
        """The table of that name, or the first."""
        return self.render(
            "latex", table or self._tables[0].name, metrics=metrics, width=width, label=label, caption=caption
        )


def _flat(scores: Mapping[str, Any]) -> dict[str, Any]:
    record = {}
    for key, value in scores.items():
        if not isinstance(value, dict | list):
            record[key] = value
            if interval := scores["intervals"].get(key):
                record[f"{key}_low"], record[f"{key}_high"] = interval
    return record
