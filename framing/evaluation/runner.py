"""The engine on a benchmark. It is shown one article at a time, and nothing else."""

from collections.abc import Callable, Iterable, Sequence
from typing import TYPE_CHECKING, TypeVar

from tqdm import tqdm

from framing.errors import FramingError
from framing.evaluation.dataset import FORMAT_VERSION, OPERATORS, Dataset, Item
from framing.evaluation.firings import Firing, firings_of
from framing.evaluation.lines import Line, write_lines
from framing.evaluation.systems import RunFiles, System, recognition

if TYPE_CHECKING:
    from framing.pipeline.engine import Engine
    from framing.pipeline.result import Result

ENGINE = "framing"
T = TypeVar("T")


def progress(items: Iterable[T], task: str) -> Iterable[T]:
    """With a bar on standard error, if that is a terminal."""
    shown: Iterable[T] = tqdm(items, desc=task, disable=None, leave=False)
    return shown


class Runner:
    """An article on which the engine fails has a missing output, and a line in `failures`."""

    def __init__(self, engine: "Engine", only: Sequence[str] | None = None) -> None:
        self.engine = engine
        self.only = only
        self.signature = engine.signature(only=",".join(only or ()))
        self.failures: list[str] = []
        self.firings: list[Firing] = []
        self._has_worked = False

    def take_test(self, dataset: Dataset, files: RunFiles, by_rule: bool = False) -> System:
        """The paper's task. The outputs are saved in `files`. `by_rule` fills in `firings`."""
        detections: list[Line] = []
        rewrites: dict[str, list[Line]] = {"reconstruction": [], "clean_control": []}
        for item in progress(dataset.items.values(), "detect and neutralize"):
            if answer := self._attempt(item, self._answer):
                said, text, result = answer
                self.firings += firings_of(item, result) if by_rule else ()
                ids = self._ids(item)
                detections.append(ids | {"model_output": said})
                line = {"sample_id": item.id} | ids | {"detection_result": said, "reconstructed_article": text}
                rewrites["clean_control" if item.is_control else "reconstruction"].append(line)
        for kind, lines in {"detection": detections, **rewrites}.items():
            write_lines(files.file(kind), lines)
        return System(
            ENGINE,
            {line["item_id"]: line["reconstructed_article"] for line in rewrites["reconstruction"]},
            {line["item_id"]: recognition(line["model_output"]) for line in detections},
        )

    def ablate(self, dataset: Dataset) -> list[System]:
        """The rewrites without each operator in turn."""
        return [self._without(dataset, operator) for operator in self.only or OPERATORS]

    def invert(self, dataset: Dataset, files: RunFiles) -> dict[str, str]:
        texts = self._rewrite(dataset, "invert", lambda text: self.engine.invert(text, only=self.only).text)
        lines = (self._ids(dataset.items[key]) | {"inverted_article": text} for key, text in texts.items())
        write_lines(files.file("inversion"), lines)
        return texts

    def fact_check(self, item: Item, output: str) -> bool:
        """A check that fails to run is no pass: leaving it out would flatter the outputs that changed most."""
        return bool(self._attempt(item, lambda text: self.engine.verify(text, output).preserved))

    def _without(self, dataset: Dataset, operator: str) -> System:
        rest = [other for other in self.only or OPERATORS if other != operator]
        name = f"without {operator}"
        return System(name, self._rewrite(dataset, name, lambda text: self.engine.neutralize(text, only=rest).text))

    def _ids(self, item: Item) -> Line:
        ids = {"version": FORMAT_VERSION, "item_id": item.id, "source_id": item.source.id}
        return ids | {"valid": True, "signature": self.signature}

    def _rewrite(self, dataset: Dataset, task: str, rewrite: Callable[[str], str]) -> dict[str, str]:
        texts = {item.id: self._attempt(item, rewrite) for item in progress(dataset.variants, task)}
        return {key: text for key, text in texts.items() if text is not None}

    def _answer(self, text: str) -> tuple[Line, str, "Result"]:
        found = self.engine.detect(text, only=self.only).to_dict()
        said = {key: found[key] for key in ("presentation_issue", "direction", "target_actor", "confidence")}
        result = self.engine.neutralize(text, only=self.only)
        return said, result.text, result

    def _attempt(self, item: Item, work: Callable[[str], T]) -> T | None:
        try:
            result = work(item.text)
        except Exception as error:
            # A fault in the set-up, such as a missing model, would fail every article in the same way.
            if isinstance(error, FramingError) and not self._has_worked:
                raise
            self.failures.append(f"{item.id}: the engine failed ({type(error).__name__}: {error})")
            return None
        self._has_worked = True
        return result
