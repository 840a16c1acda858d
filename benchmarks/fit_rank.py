"""Fit the fact-rank weights to articles in their published order, and test them on held-out, shuffled articles.

python benchmarks/fit_rank.py ARTICLES -o my-rules/rank.yaml
python cli.py facts article.txt --rules my-rules
"""

import random
import sys
from pathlib import Path

import numpy as np

sys.path.insert(0, str(Path(__file__).resolve().parent.parent))

from choice_model import Choice, as_yaml, fit_choices
from ordered_articles import Story, fitting_options, run_script, sentences_of, write_weights

from framing.analysis.discourse import Discourse
from framing.document.plain import read_text
from framing.errors import FramingError
from framing.facts.rank import Features, news_values, weigh
from framing.pipeline.engine import Engine

# Each of the first places is one choice among the sentences still left. The lead counts most.
PLACE_WEIGHTS = (1.0, 0.3, 0.2, 0.1, 0.1)
PENALTY = 1.0
FEWEST_SENTENCES = 3


def values_of(sentences: list[str], title: str | None, engine: Engine) -> list[Features]:
    """The news values of each given sentence; the first part's, where the reader splits one."""
    article = engine.parse(read_text("\n\n".join(sentences), title))
    values = news_values(Discourse(article, article.body))
    firsts = {sentence.block: values[sentence] for sentence in reversed(article.body)}
    return list(firsts.values())[::-1]


def fit(stories: list[Story], engine: Engine) -> dict[str, float]:
    choices, names = [], []
    for story in stories:
        sentences = sentences_of(story, engine)
        # With and without the headline, so that the other weights do not come to rely on it.
        for title in dict.fromkeys((story.title, None)) if len(sentences) >= FEWEST_SENTENCES else ():
            values = values_of(sentences, title, engine)
            names = list(values[0])
            rows = np.array([list(features.values()) for features in values])
            choices += [Choice(rows[place:], 0, weight) for place, weight in enumerate(PLACE_WEIGHTS[: len(rows) - 1])]
    if not choices:
        raise FramingError(f"no article to fit on has {FEWEST_SENTENCES} sentences; give more or longer articles")
    return dict(zip(names, fit_choices(choices, PENALTY).round(2).tolist(), strict=True))


def lead_accuracy(stories: list[Story], weights: dict[str, float], engine: Engine, seed: int, titled: bool) -> str:
    found = total = 0
    generator = random.Random(seed)
    for story in stories:
        sentences = sentences_of(story, engine)
        if len(sentences) >= FEWEST_SENTENCES:
            shuffled = generator.sample(sentences, len(sentences))
            scores = [weigh(row, weights) for row in values_of(shuffled, story.title if titled else None, engine)]
            found += shuffled[scores.index(max(scores))] == sentences[0]
            total += 1
    return f"{found} of {total}"


def main() -> None:
    options, splits = fitting_options(__doc__)
    engine = Engine(options.rules)
    fitting = [story for stories, _ in splits.values() for story in stories]
    weights = fit(fitting, engine)
    comment = f"Fitted by benchmarks/fit_rank.py on {len(fitting)} articles, seed {options.seed}. See docs/facts.md."
    write_weights(as_yaml(comment, {"rank.weights": weights}), options.output)
    for path, (_, held_out) in splits.items():
        for titled in (False, True) if any(story.title for story in held_out) else (False,):
            accuracy = lead_accuracy(held_out, weights, engine, options.seed, titled)
            how = "with" if titled else "without"
            print(f"{path.name}: true lead first, {how} the headline: {accuracy}", file=sys.stderr)


if __name__ == "__main__":
    run_script(main)
