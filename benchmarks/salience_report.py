"""Measure how `neutralize` and `detect` treat order.

    python benchmarks/salience_report.py ARTICLES
    python benchmarks/salience_report.py DATASET --sources development

ARTICLES are in their published order, and should be none that the weights were fitted on. Each is run as it is,
and with a block lifted. With --sources, it is a benchmark's salience variants that are run.
"""

import argparse
import random
import sys
from collections import defaultdict
from itertools import combinations
from pathlib import Path
from statistics import fmean

sys.path.insert(0, str(Path(__file__).resolve().parent.parent))

from ordered_articles import Story, read_stories, run_script, sentences_of

from framing.document.plain import read_text
from framing.evaluation.dataset import load_dataset
from framing.evaluation.matching import places_in
from framing.evaluation.splits import select_sources
from framing.pipeline.engine import Engine

SENTENCES = 12
FEWEST_SENTENCES = 5


def kendalls_tau(original: str, text: str) -> float:
    """1 if the sentences that can be traced stand in their old order, and -1 if they stand backwards."""
    places = [place for place in places_in(original, text) if place is not None]
    return fmean([1 if one <= other else -1 for one, other in combinations(places, 2)] or [1])


def as_published(story: Story, engine: Engine) -> dict[str, float]:
    document = read_text(story.text, story.title)
    edits = engine.neutralize(document, only="salience").edits
    return {
        "as published: neutralize changes the order": any(edit.kind == "move" for edit in edits),
        "as published: detect reports salience": engine.detect(document, only="salience").presentation_issue != "none",
    }


def as_reordered(name: str, original: str, text: str, engine: Engine) -> dict[str, float]:
    repaired = engine.neutralize(text, only="salience").text
    outcomes = {
        "detected": engine.detect(text, only="salience").presentation_issue != "none",
        "the true lead stands first": places_in(original, repaired)[0] == 0,
        "the whole order is right": kendalls_tau(original, repaired) == 1,
        "tau before": kendalls_tau(original, text),
        "tau after": kendalls_tau(original, repaired),
    }
    return {f"{name}: {measure}": value for measure, value in outcomes.items()}


def with_a_block_lifted(story: Story, engine: Engine, generator: random.Random) -> dict[str, float]:
    sentences, outcomes = sentences_of(story, engine)[:SENTENCES], {}
    for place, name in enumerate(("lifted to the lead", "lifted to second place")):
        if len(sentences) >= FEWEST_SENTENCES:
            start = generator.randrange(place + 1, len(sentences))
            end = start + generator.choice((1, 1, 2))
            text = " ".join(sentences[:place] + sentences[start:end] + sentences[place:start] + sentences[end:])
            outcomes |= as_reordered(name, " ".join(sentences), text, engine)
    return outcomes


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("articles", type=Path, help="a folder of .txt files, a .csv or .jsonl file, or a benchmark")
    parser.add_argument("--sources", help="of the benchmark, as for `bench run`")
    parser.add_argument("--seed", type=int, default=0)
    options = parser.parse_args()
    engine, generator = Engine(), random.Random(options.seed)
    if options.sources:
        whole = load_dataset(options.articles)
        items = [i for i in whole.subset(select_sources(whole, options.sources)).variants if i.operator == "salience"]
        outcomes = [as_reordered("variants", item.source.text, item.text, engine) for item in items]
    else:
        stories = read_stories(options.articles)
        outcomes = [as_published(story, engine) | with_a_block_lifted(story, engine, generator) for story in stories]
    values = defaultdict(list)
    for name, value in (pair for outcome in outcomes for pair in outcome.items()):
        values[name].append(value)
    for name, found in values.items():
        print(f"{name}: {fmean(found):.3f} (n = {len(found)})")


if __name__ == "__main__":
    run_script(main)
