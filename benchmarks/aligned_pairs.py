"""A seeded sample of the sentences that `compare` aligns, for a blind reading: do the two tell the same fact?"""

import argparse
import json
import random
import sys
from collections import defaultdict
from itertools import combinations
from pathlib import Path

sys.path.insert(0, str(Path(__file__).resolve().parent.parent))

from framing import Engine


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("articles", type=Path, help="JSON Lines, each record with its `event` and `text`")
    parser.add_argument("--pairs", type=int, default=50)
    parser.add_argument("--seed", type=int, default=0)
    args = parser.parse_args()
    events = defaultdict(list)
    with args.articles.open(encoding="utf-8") as lines:
        for record in map(json.loads, lines):
            events[record["event"]].append(record["text"])
    engine = Engine()
    comparisons = [engine.compare(texts) for texts in events.values() if len(texts) > 1]
    facts = [fact for comparison in comparisons for fact in comparison.aligned]
    pairs = [pair for fact in facts for pair in combinations(fact.sentences, 2)]
    print(f"{len(comparisons)} events, {len(facts)} aligned facts, {len(pairs)} pairs", file=sys.stderr)
    for number, (one, other) in enumerate(random.Random(args.seed).sample(pairs, min(args.pairs, len(pairs))), 1):
        print(f"{number}.\nA: {one.text}\nB: {other.text}\n")


if __name__ == "__main__":
    main()
