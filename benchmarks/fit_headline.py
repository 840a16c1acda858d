"""Fit the weights by which a new headline is chosen, from rated cuts.

    python benchmarks/fit_headline.py articles.jsonl --list     each article with its cuts, to be rated
    python benchmarks/fit_headline.py rated.jsonl               the weights, and their score in cross-validation

A line has an article's `text`, and optionally its `event`. A rated line also has `cuts`: for the text of each cut, its
effect on the target (-2 to 2) and its quality (0 false or broken, 1 clumsy or cryptic, 2 printable, at least after a
first half that tells the event).
"""

import argparse
import json
import sys
import zlib
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

import numpy as np
from choice_model import Array, as_yaml
from sklearn.feature_extraction import DictVectorizer
from sklearn.linear_model import Ridge
from sklearn.metrics import roc_auc_score
from sklearn.model_selection import GroupKFold, cross_val_predict

sys.path.insert(0, str(Path(__file__).resolve().parents[1]))

from framing import Engine
from framing.analysis.target import infer_target
from framing.operators.order.angles import Angles
from framing.operators.order.cut import Cut
from framing.operators.order.cuts import Cutter
from framing.operators.order.merits import marks_of

PULL = 10
FOLDS = 6
# The least quality that is worth printing.
PRINTABLE = 2


class Rated(NamedTuple):
    group: int
    angle: dict[str, float]
    marks: dict[str, float]
    effect: int
    quality: int


def cuts_of(text: str, engine: Engine) -> Iterator[tuple[Cut, Angles]]:
    article = engine.parse(text)
    if target := infer_target(article):
        angles = Angles(article, target, 1)
        cutter = Cutter(article, angles.sides)
        yield from ((cut, angles) for sentence in article.body for cut in cutter.cuts(sentence))


def fit(rows: list[dict[str, float]], values: Array, groups: list[int]) -> tuple[dict[str, float], Array]:
    """The weights, and each row's value as foreseen from the other articles."""
    columns, model = DictVectorizer(sparse=False), Ridge(PULL, fit_intercept=False)
    table = columns.fit_transform([{name: float(mark) for name, mark in row.items()} for row in rows])
    foreseen = cross_val_predict(model, table, values, groups=groups, cv=GroupKFold(FOLDS))
    return dict(zip(columns.feature_names_, model.fit(table, values).coef_.tolist(), strict=True)), foreseen


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("file", type=Path)
    parser.add_argument("--list", action="store_true")
    args, engine, rated = parser.parse_args(), Engine(), list[Rated]()
    for row in map(json.loads, args.file.read_text(encoding="utf-8").splitlines()):
        cuts = list(cuts_of(row["text"], engine))
        if args.list:
            print(json.dumps(row | {"cuts": {cut.text: None for cut, _ in cuts}}))
            continue
        group = zlib.crc32(str(row.get("event", row["text"])).encode())
        for cut, angles in cuts:
            if rating := row["cuts"].get(cut.text):
                angle = angles.marks(set(cut.tokens), cut.verb, cut.subject, speaks=cut.kind != "act")
                rated.append(Rated(group, angle, marks_of(cut, angles, angles.of_marks(angle)), *rating))
    if args.list:
        return
    groups = [each.group for each in rated]
    effects, qualities = (
        np.array([each.effect for each in rated]),
        np.array([float(each.quality >= PRINTABLE) for each in rated]),
    )
    angle, effect = fit([each.angle for each in rated], effects, groups)
    marks, quality = fit([each.marks for each in rated], qualities, groups)
    tests = {"good": (effects > 0, effect), "bad": (effects < 0, -effect), "printable": (qualities > 0, quality)}
    scores = ", ".join(f"{name} {roc_auc_score(*pair):.2f}" for name, pair in tests.items())
    print(
        as_yaml(f"{len(rated)} cuts. Cross-validated AUC: {scores}.", {"angle.marks": angle, "headline.marks": marks})
    )


if __name__ == "__main__":
    main()
