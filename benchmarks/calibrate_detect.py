"""Fit the confidence curves of rules/detect.yaml on a benchmark's tuning sources, and check those in use.

python benchmarks/calibrate_detect.py DATASET

Plain articles are weighted to count as much as each kind of framing, since the benchmark has few of them.
"""

import argparse
import sys
from pathlib import Path

import numpy as np

sys.path.insert(0, str(Path(__file__).resolve().parents[1]))

from framing import Engine
from framing.evaluation.dataset import OPERATORS, load_dataset
from framing.evaluation.splits import select_sources
from framing.pipeline.detection import verdict

KINDS = ("none", *OPERATORS)
RIDGE = 0.3
BINS = np.linspace(0, 1, 6)


def observe(engine, dataset):
    """For each item: the kind found, and then its margin, whether it is right, its weight and the confidence given."""
    controls = sum(item.is_control for item in dataset.items.values())
    control_weight = len(dataset.variants) / len(OPERATORS) / controls
    kinds, rows = [], []
    for item in dataset.items.values():
        found = engine.detect(item.text)
        kinds.append(found.presentation_issue)
        weight = control_weight if item.is_control else 1
        rows.append((verdict(found.scores)[1], kinds[-1] == item.operator, weight, found.confidence))
    return np.array(kinds), np.array(rows, dtype=float)


def fit(margin, right, weight):
    """Logistic regression by Newton's method."""
    inputs = np.column_stack([np.ones(len(margin)), margin])
    curve = np.zeros(2)
    for _ in range(30):
        chance = 1 / (1 + np.exp(-inputs @ curve))
        slope = inputs.T @ (weight * (chance - right)) + RIDGE * curve
        curve -= np.linalg.solve((inputs.T * weight * chance * (1 - chance)) @ inputs + RIDGE * np.eye(2), slope)
    return curve


def calibration_error(rows):
    _, right, weight, confidence = rows.T
    bins = np.digitize(confidence, BINS)
    return sum(abs((weight * (right - confidence))[bins == bin].sum()) for bin in set(bins)) / weight.sum()


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("dataset", type=Path)
    whole, engine = load_dataset(parser.parse_args().dataset), Engine()
    for split in ("tuning", "development"):
        kinds, rows = observe(engine, whole.subset(select_sources(whole, split)))
        print(f"# {split}: expected calibration error of the curves in use {calibration_error(rows):.3f}")
        for kind in KINDS if split == "tuning" else ():
            intercept, slope = fit(*rows[kinds == kind, :3].T)
            print(f"  detect.confidence.{kind}: {{intercept: {intercept:.2f}, slope: {slope:.2f}}}")
