"""Measure `verify`: broken facts caught, sound rewrites passed, and how its time grows with length.

python benchmarks/verify.py breaks ARTICLES [--seed N] [--each N]
python benchmarks/verify.py headlines ARTICLES
python benchmarks/verify.py engine ARTICLES
python benchmarks/verify.py variants DATASET [--sources tuning]
python benchmarks/verify.py length ARTICLES
"""

import argparse
import random
import sys
import time
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator
from itertools import product
from pathlib import Path

sys.path.insert(0, str(Path(__file__).resolve().parent.parent))

from articles import read_articles
from fact_breaks import BREAKERS, apply, false_headlines

from framing import Engine, FramingError
from framing.evaluation.dataset import load_dataset
from framing.evaluation.splits import select_sources
from framing.evaluation.words import sentences, words
from framing.facts.verify import Verdict, verify_rewrite

# The row that it counts in, the verdict, and what to show if that verdict is not the one hoped for.
Case = tuple[str, Verdict, str]


def broken(engine: Engine, texts: list[str], seed: int, each: int) -> Iterator[Case]:
    """`each` breaks of every kind, one to a copy of its whole article."""
    chance = random.Random(seed)
    articles = [engine.parse(text) for text in texts]
    for kind, breaker in BREAKERS.items():
        found = [(a, s, change) for a in articles for s in a.body if s.first_word for change in breaker(s, a)]
        for article, sentence, change in chance.sample(found, min(each, len(found))):
            text = apply(article.text, change)
            after = text[sentence.span.start : sentence.span.end + len(text) - len(article.text)]
            yield kind, verify_rewrite(article, engine.parse(text), ""), f"{sentence.text}\n  > {after}"


def broken_headlines(engine: Engine, texts: list[str]) -> Iterator[Case]:
    """The new headlines that `invert` writes toward either side, made false."""
    for text, direction in product(texts, ("favorable", "unfavorable")):
        try:
            result = engine.invert(text, only="salience", direction=direction)
        except FramingError:
            continue
        headline, _, rest = result.text.partition("\n")
        if any(edit.rule == "salience.headline" for edit in result.edits):
            article = engine.parse(text)
            for kind, false in false_headlines(headline, article):
                yield kind, verify_rewrite(article, engine.parse(f"{false}\n{rest}"), ""), f"{headline}\n  > {false}"


def own_outputs(engine: Engine, texts: list[str]) -> Iterator[Case]:
    commands = {
        "invert": engine.invert,
        "neutralize": engine.neutralize,
        "frame favorable": lambda text: engine.frame(text, "favorable", strength="high"),
        "frame unfavorable": lambda text: engine.frame(text, "unfavorable", strength="high"),
        "voice passive": lambda text: engine.voice(text, "passive"),
        "voice active": lambda text: engine.voice(text, "active"),
    }
    for text in texts:
        for name, command in commands.items():
            try:
                result = command(text)
            except FramingError:  # `frame` finds no actor to lean toward.
                continue
            if result.edits:
                yield name, engine.verify(text, result.text), ""


def variants(engine: Engine, folder: Path, sources: str) -> Iterator[Case]:
    dataset = load_dataset(folder)
    chosen = select_sources(dataset, sources)
    for item in dataset.items.values():
        if item.source.id in chosen and item.operator in ("lexical", "agency", "salience"):
            row = item.operator
            if row == "salience":
                before, after = (Counter(map(words, sentences(text))) for text in (item.source.text, item.text))
                row = "pure reordering" if before == after else "reordering with other changes"
            yield row, engine.verify(item.source.text, item.text), item.id


def growth(engine: Engine, texts: list[str]) -> None:
    """Every sentence is changed and moved, so that none is set aside as unchanged."""
    pool = [sentence.text for text in texts for sentence in engine.parse(text).body if '"' not in sentence.text]
    for size in (125, 500, 2000):
        lines = (pool * (size // len(pool) + 1))[:size]
        changed = [f"Notably, {line}" for line in random.Random(0).sample(lines, size)]
        start = time.process_time()
        parsed = [engine.parse("\n\n".join(text)) for text in (lines, changed)]
        middle = time.process_time()
        verify_rewrite(*parsed, "")
        print(f"{size:>5} sentences: comparing takes {(time.process_time() - middle) / (middle - start):.2f} x parsing")


def report(cases: Iterable[Case], should_pass: bool, show: bool) -> None:
    rows: dict[str, list[bool]] = defaultdict(list)
    for row, verdict, label in cases:
        rows[row].append(verdict.preserved == should_pass)
        if show and not rows[row][-1]:
            print(
                f"{row}: {label}", *(f"    {f.message}" for f in verdict.findings if f.fails == should_pass), sep="\n"
            )
    rows["all"] = [right for row in rows.values() for right in row]
    for row, rights in rows.items():
        share = sum(rights) / max(1, len(rights))
        print(f"{row:<30} {'passed' if should_pass else 'caught'} {sum(rights):>4}/{len(rights):<4} {share:.1%}")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("measure", choices=("breaks", "headlines", "engine", "variants", "length"))
    parser.add_argument("data", type=Path)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--each", type=int, default=50, help="breaks of each kind")
    parser.add_argument("--articles", type=int, help="use only so many, drawn by the seed")
    parser.add_argument("--sources", default="tuning")
    parser.add_argument("--show", action="store_true", help="print each miss")
    args = parser.parse_args()
    engine = Engine()
    if args.measure == "variants":
        return report(variants(engine, args.data, args.sources), True, args.show)
    texts = read_articles(args.data)
    texts = random.Random(args.seed).sample(texts, min(args.articles, len(texts))) if args.articles else texts
    if args.measure == "headlines":
        return report(broken_headlines(engine, texts), False, args.show)
    if args.measure == "breaks":
        return report(broken(engine, texts, args.seed, args.each), False, args.show)
    return growth(engine, texts) if args.measure == "length" else report(own_outputs(engine, texts), True, args.show)


if __name__ == "__main__":
    main()
