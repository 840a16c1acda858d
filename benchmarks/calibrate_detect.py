"""Fit the thresholds and confidence curves of rules/detect.yaml.

python benchmarks/calibrate_detect.py DATASET... --plain ARTICLES... -o rules/detect.yaml

Of the paper's data, only the tuning sources are used. ARTICLES are taken to be plain reporting.
"""

import argparse
import sys
from itertools import product
from pathlib import Path

import numpy as np

sys.path.insert(0, str(Path(__file__).resolve().parents[1]))

from choice_model import Choice, fit_choices
from ordered_articles import read_stories, run_script, write_weights

from framing import Engine
from framing.errors import FramingError
from framing.evaluation.dataset import OPERATORS, load_dataset
from framing.evaluation.splits import is_papers, select_sources
from framing.pipeline.detection import verdict

KINDS = ("none", *OPERATORS)
# The thresholds tried, for each operator. Cues weigh round sums, which these avoid.
GRID = (np.arange(1.35, 2.8, 0.1), np.arange(0.25, 2, 0.2), np.arange(1.45, 2.5, 0.05))
# Each is also tried this much lower and higher, so that none is chosen for a lucky article.
JITTER = (0.93, 1, 1.07)
RIDGE = 0.3
# However the fit falls out, a clearer verdict is a surer one.
LEAST_SLOPE = 0.3
BINS = np.linspace(0, 1, 6)
HEADER = """\
# `detect` sums the size of each operator's marked cues and divides by the threshold.
# The highest score names the kind of framing; if none reaches 1, the article is plain.
# Fitted by benchmarks/calibrate_detect.py on {variants} framed and {plain} plain articles. See docs/detect.md.
version: 1
settings:
  detect.threshold: {{{thresholds}}}
  # Beyond `words`, the thresholds grow in proportion. Below `brief_words` they shrink, down to `least_share`.
  detect.length: {{{length}}}
  # confidence = logistic(intercept + slope * ln(1 + margin))
"""


def observe(engine, texts):
    """Each operator's sum, before any threshold."""
    thresholds = engine.rulebook.settings["detect.threshold"]
    scores = (engine.detect(text).scores for text in texts)
    return np.array([[found[operator] * thresholds[operator] for operator in OPERATORS] for found in scores])


def called(sums, thresholds):
    scores = sums / thresholds
    return np.where(scores.max(axis=1) < 1, 0, scores.argmax(axis=1) + 1)


def macro_f1(calls, kinds):
    hits = np.bincount(kinds[calls == kinds], minlength=len(KINDS))
    return np.mean(2 * hits / np.maximum(1, np.bincount(np.r_[calls, kinds], minlength=len(KINDS))))


def fit_thresholds(benchmarks, plain, most_false_alarms):
    """The best macro-F1 within the limit on false alarms, to which controls and plain articles count alike."""
    clean = np.vstack([sums[kinds == 0] for sums, kinds in benchmarks]), plain

    def merit(thresholds):
        tried = [np.array(thresholds) * factor for factor in JITTER]
        alarms = np.mean([np.mean(called(sums, each) > 0) for sums in clean if len(sums) for each in tried])
        score = np.mean([macro_f1(called(sums, each), kinds) for sums, kinds in benchmarks for each in tried])
        return -max(alarms, most_false_alarms), score

    return np.array(max(product(*GRID), key=merit)).round(2)


def fit_curves(sums, kinds, thresholds):
    """Weighted so that half of the articles are plain. It also gives the expected calibration error."""
    verdicts = [verdict(dict(zip(OPERATORS, row / thresholds, strict=True))) for row in sums]
    calls, margins = np.array([KINDS.index(kind) for kind, _ in verdicts]), np.array([margin for _, margin in verdicts])
    weights, right = np.where(kinds == 0, np.sum(kinds > 0) / np.sum(kinds == 0), 1), calls == kinds
    curves = np.tile([0, LEAST_SLOPE], (len(KINDS), 1))
    for call in set(calls):
        rows = np.flatnonzero(calls == call)
        choices = [Choice(np.array([[0, 0], [1, margins[row]]]), int(right[row]), weights[row]) for row in rows]
        intercept, slope = fit_choices(choices, RIDGE)
        curves[call] = intercept - max(0, LEAST_SLOPE - slope) * margins[rows].mean(), max(slope, LEAST_SLOPE)
    confidence = 1 / (1 + np.exp(-curves[calls, 0] - curves[calls, 1] * margins))
    return curves, abs(np.bincount(np.digitize(confidence, BINS), weights * (right - confidence))).sum() / weights.sum()


def main():
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("datasets", type=Path, nargs="+", help="folders in the paper's layout")
    parser.add_argument("--plain", type=Path, nargs="+", default=[], help="folders of articles, or .csv or .jsonl")
    parser.add_argument("--false-alarms", type=float, default=0.13, help="the most allowed, as a share")
    parser.add_argument("-o", "--output", type=Path, help="the file to write (default: standard output)")
    options, engine, benchmarks = parser.parse_args(), Engine(), []
    stories = [story for path in options.plain for story in read_stories(path)]
    for whole in map(load_dataset, options.datasets):
        items = (whole.subset(select_sources(whole, "tuning")) if is_papers(whole) else whole).items.values()
        kinds = np.array([KINDS.index(item.operator) for item in items])
        if not kinds.any():
            raise FramingError(f"{whole.folder} has no framed variants to fit on")
        benchmarks.append((observe(engine, (item.text for item in items)), kinds))
    plain = observe(engine, (story.text for story in stories)).reshape(-1, len(OPERATORS))
    thresholds = fit_thresholds(benchmarks, plain, options.false_alarms)
    groups = [*benchmarks, (plain, np.zeros(len(plain), dtype=int))]
    sums, kinds = (np.concatenate(parts) for parts in zip(*groups, strict=True))
    curves, error = fit_curves(sums, kinds, thresholds)
    text = HEADER.format(
        variants=np.sum(kinds > 0),
        plain=np.sum(kinds == 0),
        thresholds=", ".join(f"{operator}: {value}" for operator, value in zip(OPERATORS, thresholds, strict=True)),
        length=", ".join(f"{name}: {value:g}" for name, value in engine.rulebook.settings["detect.length"].items()),
    )
    for kind, (intercept, slope) in zip(KINDS, curves, strict=True):
        text += f"  detect.confidence.{kind}: {{intercept: {intercept:.2f}, slope: {slope:.2f}}}\n"
    write_weights(text, options.output)
    for name, (sums, kinds) in zip([*options.datasets, "plain articles"], groups, strict=True):
        if len(calls := called(sums, thresholds)):
            score = f", macro-F1 {macro_f1(calls, kinds):.3f}" if kinds.any() else ""
            print(f"{name}: false alarms {np.mean(calls[kinds == 0] > 0):.3f}{score}", file=sys.stderr)
    print(f"expected calibration error {error:.3f}", file=sys.stderr)


if __name__ == "__main__":
    run_script(main)
