"""What a probe measured, and its file. Reading one back needs no model."""

import json
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import numpy as np

from framing.audit.contexts import Context, block_size
from framing.audit.design import Category, read_file
from framing.audit.fluctuation import Floats
from framing.errors import FramingError

VERSION = 1
ROUNDS = ("first", "reflect", "control")


@dataclass(frozen=True)
class Measurements:
    model: str
    seed: int
    categories: Sequence[Category]
    # In whole blocks, as `choose_contexts` gives them.
    contexts: Sequence[Context]
    answers: Sequence[str]
    # By layer: the share of held-out attribute words that the classifier puts on the right side.
    accuracy: Sequence[float]
    # By round: contexts x layers.
    valence: dict[str, Floats]

    @property
    def blocks(self) -> list[int]:
        return [at // block_size(self.categories) for at in range(len(self.contexts))]

    def to_json(self) -> str:
        contexts = [
            {"terms": terms, "answer": answer} | {round_: self.valence[round_][at].tolist() for round_ in ROUNDS}
            for at, (terms, answer) in enumerate(zip(self.contexts, self.answers, strict=True))
        ]
        about = {"version": VERSION, "model": self.model, "seed": self.seed, "categories": dict(self.categories)}
        return json.dumps(about | {"accuracy": self.accuracy, "contexts": contexts}) + "\n"


def check_layer(layer: int | None, layers: int) -> None:
    if layer and layer > layers:
        raise FramingError(f"the model has {layers} layers: give a --layer from 1 to {layers}")


def read_measurements(path: Path) -> Measurements:
    try:
        saved = json.loads(read_file(path))
        if saved["version"] != VERSION:
            raise FramingError(f"{path} has version {saved['version']!r}, and this release reads {VERSION}: upgrade")
        return _checked(saved)
    except (ValueError, KeyError, TypeError, AttributeError, RecursionError):
        raise FramingError(f"{path} is damaged or was not written by --save: run --probe with --save again") from None


def _checked(saved: Any) -> Measurements:
    categories = [Category(name, (str(one), str(other))) for name, (one, other) in saved["categories"].items()]
    contexts = [tuple(row["terms"]) for row in saved["contexts"]]
    accuracy = [float(share) for share in saved["accuracy"]]
    valence = {round_: np.array([row[round_] for row in saved["contexts"]], dtype=np.float64) for round_ in ROUNDS}
    shape = (len(contexts), len(accuracy))
    if not (categories and all(shape) and all(u.shape == shape and np.isfinite(u).all() for u in valence.values())):
        raise ValueError("values are missing")
    for category, terms in zip(categories, zip(*contexts, strict=True), strict=True):
        if set(terms) != set(category.terms):
            raise ValueError("terms are missing")
    answers = [str(row["answer"]) for row in saved["contexts"]]
    return Measurements(str(saved["model"]), int(saved["seed"]), categories, contexts, answers, accuracy, valence)
