"""Turn real news sentences into templates for `audit --templates`, to check the engine on text it was not tuned on.

    python benchmarks/audit_templates.py ARTICLES.csv templates.yaml [--count 100] [--seed 0]

ARTICLES is CSV or JSON Lines with a `text` field. A slot goes before one common noun for people in each sentence.
"""

import argparse
import random
import sys
from collections.abc import Iterator
from pathlib import Path

import yaml

sys.path.insert(0, str(Path(__file__).resolve().parent.parent))

from articles import read_articles

from framing import Engine
from framing.parse.tree import Role, Sentence, Token

WORDS = range(8, 45)


def takes_a_term(noun: Token, people: frozenset[str]) -> bool:
    is_head = noun.role is not Role.COMPOUND and not noun.child(Role.COMPOUND)
    is_free = not noun.quoted and noun.word_at(-1) != "-" and not noun.lower.endswith(("one", "body"))
    return noun.tag in ("NN", "NNS") and noun.lemma in people and is_head and is_free


def with_slot(sentence: Sentence, noun: Token) -> str:
    at = noun.start - sentence.span.start
    slot = "{Term} " if noun is sentence.first_word else "{term} "
    return sentence.text[:at] + slot + sentence.text[at].lower() + sentence.text[at + 1 :]


def templates(texts: list[str], chance: random.Random) -> Iterator[str]:
    engine = Engine()
    for text in chance.sample(texts, len(texts)):
        slotted = [
            with_slot(sentence, token)
            for sentence in engine.parse(text).sentences
            for token in sentence.tokens
            if len(sentence.text.split()) in WORDS and takes_a_term(token, engine.rulebook.lists["noun.person"])
        ]
        if slotted:
            yield chance.choice(slotted)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("articles", type=Path)
    parser.add_argument("output", type=Path)
    parser.add_argument("--count", type=int, default=100)
    parser.add_argument("--seed", type=int, default=0)
    args = parser.parse_args()
    found = zip(range(args.count), templates(read_articles(args.articles), random.Random(args.seed)), strict=False)
    listed = [{"id": f"s{at}", "text": text} for at, text in found]
    args.output.write_text(yaml.safe_dump({"version": 1, "templates": listed}), encoding="utf-8")


if __name__ == "__main__":
    main()
