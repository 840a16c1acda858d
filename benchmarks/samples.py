"""Draw a seeded sample of changed sentences, or of whole articles, for a reader who has not seen the rules.

python benchmarks/samples.py ARTICLES COMMAND [--only OPERATORS] [--count 100] [--seed 0] [--whole]

COMMAND is invert, neutralize, frame (favorable and unfavorable in turn) or voice (to passive and to active).
"""

import argparse
import random
import sys
from pathlib import Path

sys.path.insert(0, str(Path(__file__).resolve().parents[1]))

from articles import read_articles

from framing import Engine
from framing.grammar.seams import rewrite_sentence, text_of
from framing.pipeline.admit import by_sentence


def results(engine, text, number, args):
    if args.command == "voice":
        return [engine.voice(text, "passive"), engine.voice(text, "active")]
    if args.command == "frame":
        return [engine.frame(text, ("favorable", "unfavorable")[number % 2], only=args.only)]
    return [getattr(engine, args.command)(text, only=args.only)]


def changes(result, whole):
    asked = f"target: {result.target_actor}" + f"; asked: {result.request.direction}" * bool(result.request.direction)
    if whole:
        return [(asked, result.original_text.strip(), result.clean_text.strip())] if result.edits else []
    edits = by_sentence(result.article, (edit for choice in result.choices.values() for edit in choice.telling.edits))
    return [(asked, old.text, text_of(rewrite_sentence(result.article, old, own))) for old, own in edits.items()]


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("articles", type=Path)
    parser.add_argument("command", choices=("invert", "neutralize", "frame", "voice"))
    parser.add_argument("--only")
    parser.add_argument("--count", type=int, default=100)
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--whole", action="store_true")
    args = parser.parse_args()
    engine = Engine()
    texts = enumerate(read_articles(args.articles))
    found = {c for n, text in texts for result in results(engine, text, n, args) for c in changes(result, args.whole)}
    sample = random.Random(args.seed).sample(sorted(found), min(args.count, len(found)))
    for number, (asked, before, after) in enumerate(sample, 1):
        print(f"{number}. ({asked})\nBEFORE: {before}\nAFTER:  {after}\n")
