"""How often the inferred target is a party that a data set names, and how often a fragment is listed as an actor.

python benchmarks/target.py FILE.jsonl [--field main_entities] [--show]

The field holds a name or a list of names. `--show` prints the misses and the fragments.
"""

import argparse
import json
import re
import sys
from pathlib import Path

sys.path.insert(0, str(Path(__file__).resolve().parents[1]))

from framing import Engine
from framing.analysis.target import content_stems, infer_target

# A clitic, a party tag, a loose mark or function word, or the end of a title left before a name.
FRAGMENT = re.compile(
    r"^\W*(s|t|n.t|ll|re|ve|d|m)$|['’]s?$|^[RDI]-(?!Day)|\([RDI]\b|^[^\w#@]|[-,;:(]$"
    r"|^(of|and|for|the) | (of|and|for|the)$"
    r"|^(If|As|But|Though|While|When|After|Because|And|That)\b| (Is|Are|Was|To|That)\b|[JS]r\. \w"
    r"|^(State|Defense|Treasury|Majority|Minority) "
    r"(?!Dep|Fire|Board|Univ|Court|Sen|House|Police)[A-Z][a-z]+ [A-Z][a-z]+$"
)


def words(name):
    return set(re.findall(r"\w\w+", name.lower().replace(".", "")))


def agreement(name, labels, book):
    """Whether it shares a word with a label, and whether a stem: "Democrats" with "Democratic lawmakers"."""
    own = words(name) - book.lists["stop_words"]
    same_word = any(own & words(label) for label in labels)
    return same_word, same_word or any(content_stems(name, book) & content_stems(label, book) for label in labels)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("file", type=Path)
    parser.add_argument("--field", default="main_entities")
    parser.add_argument("--show", action="store_true")
    args = parser.parse_args()
    engine = Engine()
    records = [json.loads(line) for line in args.file.read_text(encoding="utf-8").splitlines() if line.strip()]
    by_word = by_stem = broken = 0
    for record in records:
        article, labels = engine.parse(record["text"]), record[args.field]
        name = target.name if (target := infer_target(article)) else ""
        word, stem = agreement(name, [labels] if isinstance(labels, str) else labels, engine.rulebook)
        fragments = [actor.name for actor in article.actors if FRAGMENT.search(actor.name)]
        by_word, by_stem, broken = by_word + word, by_stem + stem, broken + bool(fragments)
        if args.show and (fragments or not stem):
            print(f"{record['text'][:70]!r}: target {name!r}, labels {labels}, fragments {fragments}")
    print(f"articles: {len(records)}; target by word: {by_word}; by stem: {by_stem}; with a fragment: {broken}")
