"""Fit the weights of the evidence that a fact was moved: each published order against all its block moves.

python benchmarks/fit_order.py ARTICLES -o my-rules/evidence.yaml
"""

import sys
from pathlib import Path

import numpy as np

sys.path.insert(0, str(Path(__file__).resolve().parent.parent))

from choice_model import Choice, as_yaml, fit_choices
from ordered_articles import Story, fitting_options, run_script, sentences_of, write_weights

from framing.analysis.discourse import Discourse
from framing.errors import FramingError
from framing.facts.rank_features import news_values
from framing.operators.order.displacement import block_swaps, opening_runs
from framing.operators.order.evidence import OrderEvidence
from framing.pipeline.engine import Engine

PENALTY = 0.5
SENTENCES = 14


def fit(stories: list[Story], engine: Engine) -> dict[str, float]:
    choices, names = [], []
    for story in stories:
        article = engine.parse(" ".join(sentences_of(story, engine)[:SENTENCES]) or story.text)
        discourse = Discourse(article, article.body)
        for run in opening_runs(discourse):
            found = OrderEvidence(run, discourse, news_values(discourse)).measure(block_swaps(len(run.passages))[1])
            names = list(found)
            choices.append(Choice(np.array(list(found.values())).T, 0))
    if not choices:
        raise FramingError("no article has three sentences that could move; give more or longer articles")
    return dict(zip(names, fit_choices(choices, PENALTY).tolist(), strict=True))


def main() -> None:
    options, splits = fitting_options(__doc__)
    fitting = [story for stories, _ in splits.values() for story in stories]
    comment = (
        f"Fitted by benchmarks/fit_order.py on {len(fitting)} articles, seed {options.seed}. See docs/salience.md."
    )
    write_weights(as_yaml(comment, {"salience.evidence": fit(fitting, Engine(options.rules))}), options.output)


if __name__ == "__main__":
    run_script(main)
