"""The time to score sentence pairs over the time to rewrite them: python benchmarks/scoring_speed.py SENTENCES

SENTENCES is a .csv or .jsonl file with a sentence in each `text`. The references, and two more systems, are made by
dropping one word of each sentence at random, so that no output repeats another and nothing is scored from a cache.
"""

import argparse
import random
import time
from pathlib import Path

from articles import read_articles

from framing import Engine
from framing.evaluation import score_pairs


def without_a_word(sentence, chance):
    parts = sentence.split()
    del parts[chance.randrange(len(parts))]
    return " ".join(parts)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("sentences", type=Path)
    parser.add_argument("--count", type=int, default=1000)
    args = parser.parse_args()
    chance, engine = random.Random(0), Engine()
    sources = [text for text in read_articles(args.sentences) if len(text.split()) > 1][: args.count]
    references, first, second = ([without_a_word(text, chance) for text in sources] for _ in range(3))

    # Loading the parser is left out of rewriting, and loading sacreBLEU and VADER is counted in scoring.
    engine.neutralize("The council slashed the budget.")
    start = time.process_time()
    ours = [engine.neutralize(text).text for text in sources]
    rewriting = time.process_time() - start

    start = time.process_time()
    card = score_pairs(sources, {"ours": ours, "first": first, "second": second}, references=references, command=None)
    card.render("latex")
    scoring = time.process_time() - start

    tests = sum(len(pair["metrics"]) for pair in card.to_dict()["comparisons"])
    print(f"rewriting {len(sources)} sentences: {rewriting:.2f} s")
    print(f"scoring {len(card.to_records())} rows, with intervals and {tests} paired tests: {scoring:.2f} s")
    print(f"scoring / rewriting: {scoring / rewriting:.2f}")
