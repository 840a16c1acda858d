"""Fit the weights of a choice among alternatives (a conditional logit), by Newton's method."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

Array = NDArray[np.float64]
_STEPS = 40
_TOLERANCE = 1e-5


class Choice(NamedTuple):
    # One row for each alternative.
    features: Array
    chosen: int
    weight: float = 1.0


def fit_choices(choices: Sequence[Choice], penalty: float | Array) -> Array:
    """`penalty` draws every weight toward 0."""
    size = choices[0].features.shape[1]
    weights = np.zeros(size)
    for _ in range(_STEPS):
        gradient, curvature = -penalty * weights, penalty * np.eye(size)
        for features, chosen, weight in choices:
            scores = features @ weights
            chances = np.exp(scores - scores.max())
            chances /= chances.sum()
            centered = features - chances @ features
            gradient += weight * centered[chosen]
            curvature += weight * (centered.T * chances) @ centered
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
