"""The scorers, as functions that take lists and callables."""

from collections.abc import Iterable, Mapping, Sequence
from os import PathLike
from typing import TYPE_CHECKING, Any

from framing.errors import FramingError
from framing.evaluation.judges.models import ClassifierRater, EntailmentJudge, FluencyJudge
from framing.evaluation.judges.stance import SentenceRater, StanceFunction, VaderRater
from framing.evaluation.pairs.passages import Passage, make_passages
from framing.evaluation.pairs.rewriters import Rewriter, Rewrites, collect_rewrites, engine_or_default, system_names
from framing.evaluation.pairs.tasks import Checks, check_judge, score_likeness, score_stance
from framing.evaluation.scorecard import Scorecard
from framing.evaluation.scoring import checked_pairs

if TYPE_CHECKING:
    from framing.pipeline.engine import Engine

ModelName = str | PathLike[str]
Judge = ModelName | SentenceRater | StanceFunction


def score_pairs(
    sources: Iterable[str],
    systems: Mapping[str, Rewriter] | None = None,
    *,
    references: Iterable[str | Sequence[str] | None] | None = None,
    targets: str | Iterable[str | None] | None = None,
    directions: str | Iterable[str | None] | None = None,
    ids: Iterable[object] | None = None,
    groups: Iterable[object] | None = None,
    command: str | None = "neutralize",
    options: Mapping[str, Any] | None = None,
    engine: "Engine | None" = None,
    compare: Sequence[tuple[str, str]] | None = None,
    verify: bool = False,
    nli: ModelName | None = None,
    fluency: ModelName | None = None,
) -> Scorecard:
    """Score rewrites of `sources` on facts kept and words changed, and against `references` if there are any.

    Each of `systems` is a list of outputs, or a function from a text to its rewrite. The unchanged input is always a
    row, and so is the engine's `command`, with `options`, unless that is None.
    """
    columns = {"references": references, "targets": targets, "directions": directions, "ids": ids, "groups": groups}
    setup = Contest(systems, command, options, engine, compare)
    return setup.likeness(make_passages(sources, **columns), setup.checks(verify, nli, fluency))


def score_reversal(
    sources: Iterable[str],
    systems: Mapping[str, Rewriter] | None = None,
    *,
    targets: str | Iterable[str | None] | None = None,
    directions: str | Iterable[str | None] | None = None,
    judge: Judge | None = None,
    ids: Iterable[object] | None = None,
    groups: Iterable[object] | None = None,
    command: str | None = "invert",
    options: Mapping[str, Any] | None = None,
    engine: "Engine | None" = None,
    compare: Sequence[tuple[str, str]] | None = None,
    verify: bool = False,
    nli: ModelName | None = None,
    fluency: ModelName | None = None,
) -> Scorecard:
    """Score how far rewrites of `sources` turn their stance toward `targets`, with the facts kept.

    `judge` is VADER, or a Hugging Face classifier's name, a ClassifierRater, or a function from a text and its target
    to a number from -1 to 1. `directions` are the sides to land on. The rest is as in `score_pairs`.
    """
    passages = make_passages(sources, targets=targets, directions=directions, ids=ids, groups=groups)
    setup = Contest(systems, command, options, engine, compare)
    return setup.reversal(passages, judge, setup.checks(verify, nli, fluency))


class Contest:
    """Who is to be scored. All that can fail is checked or loaded before any system is run."""

    def __init__(
        self,
        systems: Mapping[str, Rewriter] | None,
        command: str | None,
        options: Mapping[str, Any] | None = None,
        engine: "Engine | None" = None,
        compare: Sequence[tuple[str, str]] | None = None,
    ) -> None:
        self._systems = named_systems(systems)
        self._command, self._options, self._engine = command, options or {}, engine
        self._compare = checked_pairs(compare, system_names(self._systems, command))

    def checks(self, verify: bool, nli: ModelName | None, fluency: ModelName | None) -> Checks:
        verifier = engine_or_default(self._engine) if verify else None
        if verifier:
            verifier.signature()
        return Checks(
            verifier, EntailmentJudge(str(nli)) if nli else None, FluencyJudge(str(fluency)) if fluency else None
        )

    def rewrites(self, passages: Sequence[Passage], places: Sequence[int] | None = None) -> Rewrites:
        """Of the passages at those `places`, or of all."""
        systems = self._systems
        if places is not None:
            passages = [passages[at] for at in places]
            systems = {name: one if callable(one) else [one[at] for at in places] for name, one in systems.items()}
        return collect_rewrites(passages, systems, self._command, self._engine, self._options)

    def likeness(self, passages: Sequence[Passage], checks: Checks) -> Scorecard:
        return score_likeness(self.rewrites(passages), checks, self._compare)

    def reversal(self, passages: Sequence[Passage], judge: Judge | None, checks: Checks) -> Scorecard:
        if judge is None or isinstance(judge, str | PathLike):
            judge = VaderRater() if judge in (None, "vader") else ClassifierRater(str(judge))
        check_judge(judge, passages)
        return score_stance(self.rewrites(passages), judge, checks, self._compare)


def named_systems(systems: Any) -> dict[str, Any]:
    """From a mapping, or from a DataFrame with a column for each."""
    if systems is not None and not (isinstance(systems, Mapping) or hasattr(systems, "columns")):
        raise FramingError("`systems` must name each one: give a dict, as in {'mine': outputs_or_function}")
    return {} if systems is None else dict(systems.items())
