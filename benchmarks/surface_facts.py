"""What the parser-free check behind "facts kept" sees: python benchmarks/surface_facts.py ARTICLES [--each 100]

It breaks one fact in a copy of a whole article, and counts the breaks of each kind that the check reports.
"""

import argparse
import random
from pathlib import Path

from articles import read_articles
from fact_breaks import BREAKERS, apply

from framing import Engine
from framing.evaluation import changed_facts

if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("articles", type=Path)
    parser.add_argument("--each", type=int, default=100)
    args = parser.parse_args()
    chance, engine = random.Random(0), Engine()
    articles = [engine.parse(text) for text in read_articles(args.articles)]
    for kind, breaker in BREAKERS.items():
        found = [(a.text, change) for a in articles for s in a.body if s.first_word for change in breaker(s, a)]
        drawn = chance.sample(found, min(args.each, len(found)))
        seen = sum(bool(changed_facts(text, apply(text, change))) for text, change in drawn)
        print(f"{kind:20}{seen:4} of {len(drawn)}")
