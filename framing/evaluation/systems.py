"""A system's outputs, and where they lie in the paper's layout."""

import dataclasses
from pathlib import Path
from typing import Any, NamedTuple

from framing.errors import FramingError
from framing.evaluation.dataset import Dataset
from framing.evaluation.lines import BadLine, Line, field, is_invalid, read_lines
from framing.evaluation.words import words

FLOOR, CEILING = "unchanged", "original"
THINKING = "_thinking"
_RESULTS = "results/evaluated"
_KINDS = ("reconstruction", "detection", "inversion")


class Recognition(NamedTuple):
    """What a system said of an article. `target_actor` is None if the system does not name actors."""

    presentation_issue: str
    direction: str
    target_actor: str | None = None


@dataclasses.dataclass(frozen=True)
class System:
    """Outputs by item id. An item without one is missing, not wrong."""

    name: str
    rewrites: dict[str, str]
    recognitions: dict[str, Recognition] = dataclasses.field(default_factory=dict)
    inversions: dict[str, str] = dataclasses.field(default_factory=dict)


class RunFiles(NamedTuple):
    """The files of one model in one mode, `direct` or `thinking`."""

    folder: Path
    mode: str = "direct"

    @classmethod
    def under(cls, root: Path, model: str, mode: str = "direct") -> "RunFiles":
        return cls(root / "data" / _RESULTS / model, mode)

    def file(self, kind: str) -> Path:
        return self.folder / f"{kind}_full_{self.mode}.jsonl"

    @property
    def name(self) -> str:
        return self.folder.name + (THINKING if self.mode == "thinking" else "")

    def exist(self) -> bool:
        return any(self.file(kind).is_file() for kind in _KINDS)


def floor_and_ceiling(dataset: Dataset) -> list[System]:
    return [
        System(FLOOR, {item.id: item.text for item in dataset.variants}),
        System(CEILING, {item.id: item.source.text for item in dataset.variants}),
    ]


def systems_in(dataset: Dataset, but: str | None = None) -> list[System]:
    """Every model whose outputs lie in the data set, `but` the one of that name."""
    folders = sorted((dataset.folder / _RESULTS).glob("*/"))
    runs = [RunFiles(folder, mode) for folder in folders for mode in ("direct", "thinking")]
    return [read_run(run.name, run, dataset) for run in runs if run.exist() and run.name != but]


def read_system(name: str, path: Path, dataset: Dataset) -> System:
    """A file of outputs, or a model's folder. A file that is named as in the layout brings those beside it."""
    if path.is_dir():
        runs = [run for run in (RunFiles(path), RunFiles(path, "thinking")) if run.exist()]
        if not runs:
            raise FramingError(f"{path} has no {RunFiles(path).file('reconstruction').name}; name a file of outputs")
        return read_run(name, runs[0], dataset)
    for run in (RunFiles(path.parent), RunFiles(path.parent, "thinking")):
        if path.is_file() and path in map(run.file, _KINDS):
            return read_run(name, run, dataset)
    return dataclasses.replace(_read_outputs(name, path, dataset, None), inversions=_read_inversions(path, dataset))


def read_run(name: str, run: RunFiles, dataset: Dataset) -> System:
    def parse(line: Line) -> tuple[str, Line] | None:
        if is_invalid(line):
            return None
        key, said = _item_id(line, dataset), field(line, "model_output", dict)
        recognition(said)
        return key, said

    detections = read_lines(run.file("detection"), parse) if run.file("detection").is_file() else None
    inversions = _read_inversions(run.file("inversion"), dataset) if run.file("inversion").is_file() else {}
    if run.file("reconstruction").is_file():
        system = _read_outputs(name, run.file("reconstruction"), dataset, detections)
        return dataclasses.replace(system, inversions=inversions)
    return System(name, {}, {key: recognition(said) for key, said in (detections or {}).items()}, inversions)


def _read_inversions(path: Path, dataset: Dataset) -> dict[str, str]:
    def parse(line: Line) -> tuple[str, str] | None:
        text = "" if is_invalid(line) else field(line, "inverted_article", str, "")
        return (_item_id(line, dataset), text) if text.strip() else None

    return read_lines(path, parse)


def _read_outputs(name: str, path: Path, dataset: Dataset, detections: dict[str, Line] | None) -> System:
    def parse(line: Line) -> tuple[str, tuple[str, Recognition | None]] | None:
        if is_invalid(line):
            return None
        key, said = _item_id(line, dataset), line.get("detection_result")
        # As in the paper: a rewrite that was made from another detection than the one on file is stale.
        if detections is not None and (key not in detections or detections[key] != said):
            return None
        return key, (_rewrite(line), None if said is None else recognition(said))

    outputs = read_lines(path, parse)
    recognitions = {key: said for key, (_, said) in outputs.items() if said}
    recognitions |= {key: recognition(said) for key, said in (detections or {}).items()}
    return System(name, {key: text for key, (text, _) in outputs.items() if text.strip()}, recognitions)


def _item_id(line: Line, dataset: Dataset) -> str:
    key = field(line, "item_id" if line.get("item_id") and not line.get("sample_id") else "sample_id", str)
    if key not in dataset.known_ids:
        raise BadLine(f"unknown id {key!r}")
    return key


def _rewrite(line: Line) -> str:
    """`text` is where `neutralize` puts it in a corpus. It is empty for a missing output."""
    if "reconstructed_article" in line:
        return field(line, "reconstructed_article", str, "")
    if line.get("error") or "inverted_article" in line:
        return ""
    if "text" not in line and "detection_result" not in line:
        raise BadLine("`reconstructed_article` is missing")
    return field(line, "text", str, "")


def recognition(said: Any) -> Recognition:
    """Labels are open: one that the benchmark does not use, such as `other`, is simply never right."""
    issue = " ".join(words(field(said, "presentation_issue", str))).partition("_")[0]
    direction = " ".join(words(field(said, "direction", str, "none"))).replace("favour", "favor")
    return Recognition(issue, direction, str(said["target_actor"] or "") if "target_actor" in said else None)
