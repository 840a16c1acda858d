"""Fit the weights of a choice among alternatives (a conditional logit), by Newton's method."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

Array = NDArray[np.float64]
_STEPS = 40
_TOLERANCE = 1e-3


class Choice(NamedTuple):
    # One row for each alternative.
    features: Array
    chosen: int
    weight: float = 1.0


def fit_choices(choices: Sequence[Choice], penalty: float | Array) -> Array:
    """`penalty` draws every weight toward 0."""
    # Each alternative is measured from the one chosen, whose score is then 0.
    rows = np.vstack([choice.features - choice.features[choice.chosen] for choice in choices])
    sizes = np.array([len(choice.features) for choice in choices])
    starts, counts = sizes.cumsum() - sizes, np.array([choice.weight for choice in choices])
    weights = np.zeros(rows.shape[1])
    for _ in range(_STEPS):
        scores = rows @ weights.astype(rows.dtype)
        chances = np.exp(scores - np.maximum.reduceat(scores, starts).repeat(sizes))
        chances /= np.add.reduceat(chances, starts).repeat(sizes)
        means = np.add.reduceat(rows * chances[:, None], starts)
        spread = (rows - means.repeat(sizes, axis=0)) * np.sqrt(chances * counts.repeat(sizes), dtype=rows.dtype)[
            :, None
        ]
        gradient, curvature = -penalty * weights - counts @ means, penalty * np.eye(len(weights)) + spread.T @ spread
        step = np.linalg.solve(curvature, gradient)
        # A full step can overshoot while the weights are far off.
        weights += step / max(1.0, np.abs(step).max())
        if np.abs(step).max() < _TOLERANCE:
            break
    return weights


def as_yaml(comment: str, tables: dict[str, dict[str, float]]) -> str:
    lines = [f"# {comment}", "version: 1", "settings:"]
    for name, weights in tables.items():
        lines += [f"  {name}:", *(f"    {key}: {round(value, 2) + 0.0}" for key, value in weights.items())]
    return "\n".join(lines) + "\n"
