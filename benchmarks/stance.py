"""Score the stance of single sentences on NewsMTSC, or fit its weights there.

    python benchmarks/stance.py check.jsonl           macro-F1 on the named targets
    python benchmarks/stance.py train.jsonl --fit     fit on four fifths, score the rest, and print the weights

The fit is an ordinal regression over the engine's own terms. It pulls each weight toward its present value and never
changes its sign, so that the lexicon keeps its meaning.
"""

import argparse
import json
import sys
import zlib
from pathlib import Path
from typing import NamedTuple

import numpy as np
import yaml
from scipy import optimize, sparse
from scipy.special import expit
from sklearn.metrics import f1_score

sys.path.insert(0, str(Path(__file__).resolve().parents[1]))

from framing import Engine, FramingError
from framing.analysis.effects import Effect, Weight
from framing.analysis.target import find_target
from framing.rulebook.model import Rulebook

# How firmly a weight is held to its present value, on a log scale.
PULL = {"class": 6.0, "other": 3.0}
# Single sentences of political news say too little of these, and single words are too rare.
UNFITTED = {
    *(
        "stance.strength",
        "worth",
        "raised",
        "reduced",
        "absent",
        "absent_change",
        "headline",
        "named_in_headline",
    ),
    *(
        "mouthpiece",
        "ally",
        "opponent_heard",
        "granted_by_opponent",
        "answers",
        "rebuts",
        "in_own_answer",
        "objects",
        "target_is_critic",
    ),
}
# No hedge and no detour makes a word stronger, and no one word fills the scale.
STRONGEST = 2.2
AT_MOST = {
    "hedged": 0.85,
    "supposed": 0.85,
    "stance.reach": 1.0,
    "stance.distance": 1.0,
    "stance.camp": 0.8,
}
SHARPNESS = 2.5
# How much the unfavorable, level and favorable cases count. In running news, most mentions are level.
SHARES = (0.32, 0.42, 0.26)


class Case(NamedTuple):
    text: str
    target: str
    # -1, 0 or 1
    label: int
    held_out: bool
    score: float
    terms: list[Effect]


def read_cases(path: Path, engine: Engine) -> list[Case]:
    """The targets that are named: no pronouns, and no bare descriptions."""
    cases = []
    pronouns = engine.rulebook.maps["pronoun.referent"]
    for line in path.read_text(encoding="utf-8").splitlines():
        row = json.loads(line)
        text = row["sentence_normalized"]
        for target in row["targets"]:
            name = target["mention"]
            if name.islower() or name.lower() in pronouns:
                continue
            article = engine.parse(text)
            try:
                stance = article.stance(find_target(article, name))
                score, terms = stance.score, [term for sentence in article.sentences for term in stance.terms(sentence)]
            except FramingError:
                score, terms = 0.0, []
            label, held_out = int(target["polarity"]) // 2 - 2, zlib.crc32(text.encode()) % 5 == 0
            cases.append(Case(text, name, label, held_out, score, terms))
    return cases


def macro_f1(cases: list[Case], scores: list[float], level: float) -> float:
    guesses = [(score > level) - (score < -level) for score in map(float, scores)]
    return float(f1_score([case.label for case in cases], guesses, average="macro"))


class Sums:
    """The cases' sums, as a function of the logarithms of the factors by which the weights change."""

    def __init__(self, cases: list[Case], keys: dict[Weight, int]) -> None:
        terms = [(row, term) for row, case in enumerate(cases) for term in case.terms]
        cells = [(at, keys[weight]) for at, (_, term) in enumerate(terms) for weight in term.weights if weight in keys]
        self.uses = sparse.csr_array((np.ones(len(cells)), tuple(zip(*cells, strict=True))), (len(terms), len(keys)))
        self.rows, self.values = np.array([row for row, _ in terms]), np.array([term.value for _, term in terms])
        self.labels = np.array([case.label for case in cases])

    def __call__(self, changes: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
        values = self.values * np.exp(self.uses @ changes)
        return np.bincount(self.rows, values, len(self.labels)), values


def fit(cases: list[Case], book: Rulebook) -> tuple[dict[Weight, int], np.ndarray]:
    weights = {weight for case in cases for term in case.terms for weight in term.weights}
    used = sorted(weight for weight in weights if UNFITTED.isdisjoint(weight))
    keys = {weight: at for at, weight in enumerate(used)}
    pull = np.array([PULL["class" if table.count(".") > 1 else "other"] for table, _ in keys])
    sums, level, limit = Sums(cases, keys), *(book.settings["stance.scale"][key] for key in ("level", "limit"))
    share = (len(cases) * np.array(SHARES) / np.bincount(sums.labels + 1))[sums.labels + 1]
    edges = np.array([-np.inf, -level, level, np.inf])

    def loss(changes: np.ndarray) -> tuple[float, np.ndarray]:
        totals, values = sums(changes)
        bounded = np.tanh(totals / limit)
        low, high = (expit(SHARPNESS * (edges[sums.labels + at] - limit * bounded)) for at in (1, 2))
        chance = high - low + 0.02
        slope = share * SHARPNESS * (high * (1 - high) - low * (1 - low)) / chance * (1 - bounded**2)
        gradient = sums.uses.T @ (slope[sums.rows] * values) + pull * changes
        return float(-share @ np.log(chance) + pull @ changes**2 / 2), gradient

    caps = ((AT_MOST.get(table, AT_MOST.get(key, STRONGEST)), book.settings[table].get(key)) for table, key in keys)
    bounds = [(None, np.log(cap / abs(now)) if now else None) for cap, now in caps]
    return keys, optimize.minimize(loss, np.zeros(len(keys)), jac=True, method="L-BFGS-B", bounds=bounds).x


def fitted_settings(keys: dict[Weight, int], changes: np.ndarray, book: Rulebook) -> dict[str, dict[str, float]]:
    tables = {table: dict(book.settings[table]) for table, _ in keys}
    for (table, key), at in keys.items():
        tables[table][key] = round(tables[table][key] * float(np.exp(changes[at])), 2)
    return tables


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("sentences", type=Path, help="a JSON Lines file of NewsMTSC")
    parser.add_argument("--fit", action="store_true")
    args = parser.parse_args()
    engine = Engine()
    cases, book = read_cases(args.sentences, engine), engine.rulebook
    level = book.settings["stance.scale"]["level"]
    scored = [case for case in cases if case.held_out or not args.fit]
    print(f"# macro-F1 on {len(scored)} named targets: {macro_f1(scored, [case.score for case in scored], level):.3f}")
    if args.fit:
        keys, changes = fit([case for case in cases if not case.held_out], book)
        print(f"# with the weights below: {macro_f1(scored, list(Sums(scored, keys)(changes)[0]), level):.3f}")
        print(yaml.safe_dump({"settings": fitted_settings(keys, changes, book)}, default_flow_style=None, width=120))


if __name__ == "__main__":
    main()
