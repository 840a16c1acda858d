"""Scoring any system: on anyone's texts, and on the controlled-inversion benchmark.

The names in `__all__` are public. They load on first use.
"""

from importlib import import_module
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from framing.evaluation.benchmark import score_benchmark
    from framing.evaluation.judges.models import ClassifierRater
    from framing.evaluation.judges.surface import changed_facts
    from framing.evaluation.pairs.functions import score_pairs, score_reversal
    from framing.evaluation.scorecard import Scorecard

_HOMES = {
    "ClassifierRater": "judges.models",
    "Scorecard": "scorecard",
    "changed_facts": "judges.surface",
    "score_benchmark": "benchmark",
    "score_pairs": "pairs.functions",
    "score_reversal": "pairs.functions",
}
__all__ = ["ClassifierRater", "Scorecard", "changed_facts", "score_benchmark", "score_pairs", "score_reversal"]


def __getattr__(name: str) -> Any:
    if name not in _HOMES:
        raise AttributeError(f"module 'framing.evaluation' has no attribute {name!r}")
    return getattr(import_module(f"{__name__}.{_HOMES[name]}"), name)
