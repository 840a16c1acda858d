"""Fit the fact-rank weights to articles in their published order, and test them on held-out, shuffled articles.

python benchmarks/fit_rank.py ARTICLES -o my-rules/rank.yaml
python cli.py facts article.txt --rules my-rules
"""

import argparse
import random
import sys
from pathlib import Path

import numpy as np

sys.path.insert(0, str(Path(__file__).resolve().parent.parent))

from choice_model import Choice, as_yaml, fit_choices
from ordered_articles import Story, read_stories, sentences_of, split_stories

from framing.document.plain import read_text
from framing.engine import Engine
from framing.errors import FramingError
from framing.facts.rank import weigh
from framing.facts.rank_features import Features, news_values
from framing.syntax.discourse import Discourse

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
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("articles", type=Path, help="a folder of .txt files, or a .csv or .jsonl file with `text`")
    parser.add_argument("-o", "--output", type=Path, help="the YAML file to write (default: standard output)")
    parser.add_argument("--held-out", type=float, default=0.33, help="the share of articles kept for the test")
    parser.add_argument("--seed", type=int, default=0)
    options = parser.parse_args()
    if not 0 <= options.held_out < 1:
        parser.error("--held-out must be at least 0 and less than 1")
    engine = Engine()
    fitting, held_out = split_stories(read_stories(options.articles), options.held_out, options.seed)
    weights = fit(fitting, engine)
    comment = f"Fitted by benchmarks/fit_rank.py on {len(fitting)} articles, seed {options.seed}. See docs/facts.md."
    text = as_yaml(comment, {"rank.weights": weights})
    if options.output:
        options.output.parent.mkdir(parents=True, exist_ok=True)
        options.output.write_text(text, encoding="utf-8")
    else:
        print(text, end="")
    for titled in (False, True) if any(story.title for story in held_out) else (False,):
        accuracy = lead_accuracy(held_out, weights, engine, options.seed, titled)
        print(f"true lead first, {'with' if titled else 'without'} the headline: {accuracy}", file=sys.stderr)


if __name__ == "__main__":
    try:
        main()
    except (FramingError, OSError) as error:
        print(f"fit_rank: {error}", file=sys.stderr)
        sys.exit(2)
