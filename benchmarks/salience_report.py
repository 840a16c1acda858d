"""Measure the salience operator on articles in their published order.

    python benchmarks/salience_report.py ARTICLES

Block moves are made only in the held-out third that the fitting scripts leave out with the same seed.
"""

import argparse
import random
import sys
from collections import Counter
from pathlib import Path

sys.path.insert(0, str(Path(__file__).resolve().parent.parent))

from ordered_articles import HELD_OUT, Story, read_stories, run_script, sentences_of, split_stories

from framing.document.plain import read_text
from framing.pipeline.engine import Engine
from framing.pipeline.result import Result

SENTENCES = 12
FEWEST_SENTENCES = 5


def is_reordered(result: Result) -> bool:
    return any(edit.kind == "move" for edit in result.edits)


def as_published(story: Story, engine: Engine) -> dict[str, bool]:
    document = read_text(story.text, story.title)
    inverted = engine.invert(document, only="salience")
    return {
        "invert changes the order": is_reordered(inverted),
        "invert makes a new lead": any(edit.to == inverted.article.body[0].span.start for edit in inverted.edits),
        "neutralize changes the order": is_reordered(engine.neutralize(document, only="salience")),
        "detect reports salience": engine.detect(document, only="salience").presentation_issue == "salience",
    }


def with_a_block_lifted(story: Story, engine: Engine, generator: random.Random) -> dict[str, bool]:
    sentences = sentences_of(story, engine)[:SENTENCES]
    if len(sentences) < FEWEST_SENTENCES:
        return {}
    outcomes = {}
    for place, name in enumerate(("lifted to the lead", "lifted to second place")):
        start = generator.randrange(place + 1, len(sentences))
        end = start + generator.choice((1, 1, 2))
        text = " ".join(sentences[:place] + sentences[start:end] + sentences[place:start] + sentences[end:])
        repaired = engine.neutralize(text, only="salience").text
        outcomes[f"{name}: detected"] = engine.detect(text, only="salience").presentation_issue == "salience"
        outcomes[f"{name}: its place is given back"] = repaired.startswith(" ".join(sentences[: place + 1]))
        outcomes[f"{name}: the whole order is restored"] = repaired == " ".join(sentences)
    return outcomes


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("articles", type=Path, help="a folder of .txt files, or a .csv or .jsonl file with `text`")
    parser.add_argument("--seed", type=int, default=0)
    options = parser.parse_args()
    engine, generator, stories = Engine(), random.Random(options.seed), read_stories(options.articles)
    outcomes = [as_published(story, engine) for story in stories]
    _, held_out = split_stories(stories, HELD_OUT, options.seed)
    outcomes += [with_a_block_lifted(story, engine, generator) for story in held_out]
    for name, total in Counter(name for outcome in outcomes for name in outcome).items():
        print(f"{name}: {sum(outcome.get(name, False) for outcome in outcomes)} of {total}")


if __name__ == "__main__":
    run_script(main)
