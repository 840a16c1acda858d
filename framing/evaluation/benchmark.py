"""Several systems on the controlled-inversion benchmark: from their outputs to a scorecard."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass
from os import PathLike
from pathlib import Path
from typing import Any

from framing.errors import FramingError
from framing.evaluation.dataset import Dataset, load_dataset, report_heading
from framing.evaluation.judges.variants import judge, score_inversions
from framing.evaluation.metrics import Counts, FactCheck
from framing.evaluation.pairs.functions import named_systems
from framing.evaluation.pairs.passages import Passage, as_text, repeated
from framing.evaluation.pairs.rewriters import run_function
from framing.evaluation.runner import progress
from framing.evaluation.scorecard import Scorecard
from framing.evaluation.scoring import Scores, Tallies, checked_pairs, count_systems, default_pairs, score
from framing.evaluation.splits import select_sources
from framing.evaluation.systems import CEILING, FLOOR, System, floor_and_ceiling, read_system, systems_in
from framing.evaluation.tables import report_tables

# Rewrites by `sample_id`, a function from an article to its rewrite, or a file of outputs.
Entrant = Mapping[str, str | None] | Callable[[str], Any] | str | PathLike[str]


@dataclass(frozen=True)
class Tallied:
    """What each system earned on each item, from which any part of the data set can be scored."""

    rewrites: Tallies
    inversions: Tallies

    @classmethod
    def of(cls, dataset: Dataset, systems: Sequence[System], fact_check: FactCheck | None = None) -> "Tallied":
        floor, ceiling = floor_and_ceiling(dataset)
        takers = [one for one in systems if one.rewrites or one.recognitions or not one.inversions]
        rewrites = count_systems(progress(dataset.items.values(), "score"), [floor, *takers, ceiling], fact_check)
        inversions = {
            one.name: {
                item.id: judge(item, one.inversions[item.id]) for item in dataset.variants if item.id in one.inversions
            }
            for one in systems
        }
        return cls(rewrites, {name: verdicts for name, verdicts in inversions.items() if verdicts})

    def scores(self, part: Dataset, pairs: Sequence[tuple[str, str]]) -> Scores:
        found = score(part, self.rewrites, [pair for pair in pairs if set(pair) <= self.rewrites.keys()])
        if self.inversions:
            found["inversions"] = {name: score_inversions(part, own) for name, own in self.inversions.items()}
        return found

    def item_records(self, dataset: Dataset) -> list[dict[str, Any]]:
        records = []
        for name in self.rewrites | self.inversions:
            for item in dataset.items.values():
                counts = self.rewrites.get(name, {}).get(item.id, {}) | self.inversions.get(name, {}).get(item.id, {})
                about = {"id": item.id, "system": name, "source_id": item.source.id, "operator": item.operator}
                if counts:
                    records.append(about | {"strength": item.strength, "framed": item.direction} | _ratios(counts))
        return records


def _ratios(counts: Counts) -> dict[str, float]:
    """With `METRIC_of` for those that are pooled over edits or sentences."""
    ratios: dict[str, float] = {}
    for metric, (earned, out_of) in counts.items():
        if out_of and "/" not in metric and not metric.startswith("irr_"):
            ratios[metric] = earned / out_of
            ratios |= {f"{metric}_of": out_of} if metric in ("irr", "undone", "collateral") else {}
    return ratios


def check_names(own: Iterable[str], models: Sequence[System]) -> list[str]:
    names = [FLOOR, *own, *(model.name for model in models), CEILING]
    if twice := repeated(names):
        raise FramingError(f"two systems are named {twice!r}: give yours another name, as in mine=OUTPUTS.jsonl")
    return names


def enter(name: str, entrant: Entrant, dataset: Dataset, failures: list[str]) -> System:
    """A function is shown each variant's text, and nothing else."""
    if isinstance(entrant, str | PathLike):
        return read_system(name, Path(entrant).expanduser(), dataset)
    if callable(entrant):
        passages = [Passage(item.id, item.text) for item in dataset.variants]
        outputs = run_function(name, entrant, passages, failures)
        entrant = {passage.id: output for passage, output in zip(passages, outputs, strict=True)}
    if not hasattr(entrant, "items"):
        raise FramingError(f"the system {name!r} has no ids: give a dict by sample_id, a function or a file")
    texts = {key: as_text(text, f"the output of {name!r} for {key!r}") for key, text in entrant.items()}
    if unknown := [key for key in texts if key not in dataset.known_ids]:
        raise FramingError(f"the system {name!r} has an unknown id {unknown[0]!r}: use the data set's sample_id")
    return System(name, {key: text for key, text in texts.items() if text})


def score_benchmark(
    dataset: str | PathLike[str],
    systems: Mapping[str, Entrant] | None = None,
    *,
    sources: str | None = None,
    compare: Sequence[tuple[str, str]] | None = None,
) -> Scorecard:
    """As `bench score`: `systems` beside the data set's own models, the floor and the ceiling."""
    whole = load_dataset(Path(dataset).expanduser())
    part = whole.subset(select_sources(whole, sources)) if sources else whole
    entrants, models = named_systems(systems), systems_in(whole)
    names = check_names(entrants, models)
    pairs = checked_pairs(compare, names) or default_pairs(names, list(entrants))
    failures: list[str] = []
    tallied = Tallied.of(part, [*(enter(name, one, part, failures) for name, one in entrants.items()), *models])
    report = report_heading(part, []) | tallied.scores(part, pairs)
    return Scorecard(report, report_tables(report), tallied.item_records(part), failures)
