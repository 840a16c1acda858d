"""Measure the lexical operator outside the benchmark.

python benchmarks/wording.py babe SENTENCES.jsonl    word-level F1 of the cues against BABE's biased words
python benchmarks/wording.py plain ARTICLES.csv      the share of sentences that `neutralize` touches, and again
"""

import argparse
import re
import sys
from pathlib import Path

sys.path.insert(0, str(Path(__file__).resolve().parents[1]))

from articles import read_articles

from framing import Engine
from framing.corpus.jsonl import read_objects


def words(texts):
    return {word for text in texts for word in re.findall(r"\w+(?:[-'’]\w+)*", text.lower())}


def babe(engine, path):
    """Each sentence's words count once; the counts are pooled."""
    right = found = wanted = 0
    for record in read_objects(path):
        gold = words(record["biased_words"])
        cues = words(cue.text for cue in engine.detect(record["text"], only="lexical").cues)
        right, found, wanted = right + len(gold & cues), found + len(cues), wanted + len(gold)
    print(f"precision {right / found:.3f}  recall {right / wanted:.3f}  F1 {2 * right / (found + wanted):.3f}")


def plain(engine, path):
    sentences = touched = again = 0
    for text in read_articles(path):
        result = engine.neutralize(text)
        sentences += len(result.article.body)
        touched += len({result.article.sentence_at(edit.start) for edit in result.edits if edit.kind == "replace"})
        again += sum(edit.kind == "replace" for edit in engine.neutralize(result.text).edits)
    print(f"{touched} of {sentences} sentences touched ({touched / sentences:.1%}); {again} edits on a second pass")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("measure", choices=("babe", "plain"))
    parser.add_argument("path", type=Path)
    args = parser.parse_args()
    {"babe": babe, "plain": plain}[args.measure](Engine(), args.path)
