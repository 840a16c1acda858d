"""Fit the weights of the evidence that a fact was moved: each published order against its block moves.

python benchmarks/fit_order.py ARTICLES... -o my-rules/evidence.yaml

It fits the kinds of evidence that rules/salience/evidence.yaml names.
"""

import math
import sys
from collections.abc import Iterator
from pathlib import Path

import numpy as np

sys.path.insert(0, str(Path(__file__).resolve().parent.parent))

from choice_model import Choice, as_yaml, fit_choices
from ordered_articles import Story, fitting_options, run_script, sentences_of, write_weights

from framing.document.plain import read_text
from framing.errors import FramingError
from framing.facts.rank import news_values
from framing.operators.order.displacement import block_swaps, opening_runs
from framing.operators.order.evidence import OrderEvidence
from framing.operators.order.layout import Run
from framing.operators.order.uses import NEEDS
from framing.pipeline.engine import Engine

PENALTY = 16.0
# An introduction is seldom at stake, so the same penalty would hold its weight down more.
PENALTY_OF_NEEDS = 3.0
PASSAGES = 12
LONGEST_BLOCK = 3
# All of an article's choices of a seam together, beside 1 each for the lead and the second place.
SEAMS = 3.0


def contests(count: int) -> Iterator[tuple[list[int], float]]:
    """The moves that vie with the published order: for the lead, for the second place, and for each block's seam."""
    start, middle, end = block_swaps(count)[0].T
    for place in (0, 1):
        yield np.flatnonzero((start == place) & (end - middle <= LONGEST_BLOCK)).tolist(), 1.0
    blocks = [(first, first + size) for size in (1, 2) for first in range(2, count - size + 1)]
    for first, after in blocks:
        raised, lowered = (start > 0) & (middle == first) & (end == after), (start == first) & (middle == after)
        yield np.flatnonzero(raised | lowered).tolist(), SEAMS / len(blocks)


def choices_of(story: Story, engine: Engine, weight: float) -> Iterator[Choice]:
    text = " ".join(sentences_of(story, engine)) or story.text
    # With and without the headline, so that the other weights do not come to rely on it.
    for title in dict.fromkeys((story.title, None)):
        discourse = engine.parse(read_text(text, title)).discourse
        for whole in opening_runs(discourse):
            run, kinds = Run(whole.passages[:PASSAGES], False), engine.rulebook.settings["salience.evidence"]
            orders = block_swaps(len(run.passages))[1]
            found = OrderEvidence(run, discourse, news_values(discourse)).measure(orders, kinds)
            rows = np.array([found[kind] for kind in kinds], dtype=np.float32).T
            for moves, share in contests(len(run.passages)):
                yield Choice(rows[[0, *(move + 1 for move in moves)]], 0, weight * share)


def fit(corpora: list[list[Story]], engine: Engine) -> dict[str, float]:
    """A corpus counts by the square root of its size, so that the largest does not impose its house style."""
    unit = sum(map(len, corpora)) / (sum(math.sqrt(len(stories)) for stories in corpora) or 1)
    choices = [
        choice
        for stories in corpora
        for story in stories
        for choice in choices_of(story, engine, unit / math.sqrt(len(stories)))
    ]
    if not choices:
        raise FramingError("no article has three sentences that could move; give more or longer articles")
    kinds = list(engine.rulebook.settings["salience.evidence"])
    penalty = np.array([PENALTY_OF_NEEDS if kind in NEEDS else PENALTY for kind in kinds])
    return dict(zip(kinds, fit_choices(choices, penalty).tolist(), strict=True))


def main() -> None:
    options, splits = fitting_options(__doc__)
    corpora = [stories for stories, _ in splits.values()]
    comment = f"Fitted by benchmarks/fit_order.py on {sum(map(len, corpora))} articles. See docs/salience.md."
    write_weights(as_yaml(comment, {"salience.evidence": fit(corpora, Engine(options.rules))}), options.output)


if __name__ == "__main__":
    run_script(main)
