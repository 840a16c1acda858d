"""Compare voice conversions from gold trees, read as Stanza documents, with those from spaCy.

python benchmarks/parsers.py en_pud-ud-test.conllu [--ids n] [--show]
"""

import argparse
import sys
from collections import Counter
from pathlib import Path

sys.path.insert(0, str(Path(__file__).resolve().parents[1]))

import stanza
from stanza.utils.conll import CoNLL

from framing import Engine
from framing.parse.disguise import PLAIN_MARKS
from framing.parse.reader import Reader
from framing.parse.stanza_parser import words_of


class GoldParser:
    """Gold trees for the treebank's sentences. The fact check's rewrites have none, so spaCy parses those."""

    signature = "parser:gold"
    trusted = True

    def __init__(self, sentences, fallback):
        self.fallback = fallback
        self.trees = {}
        for sentence in sentences:
            text = " ".join(sentence.text.translate(PLAIN_MARKS).split())
            tokens = [
                word | {"text": word["text"].translate(PLAIN_MARKS)} for word in sentence.to_dict() if "text" in word
            ]
            self.trees[text] = words_of(stanza.Document([tokens]), text)

    def recognize(self, sentences):
        return self.fallback.recognize(sentences)

    def parse(self, sentences):
        return [self.trees.get(text) or self.fallback.parse([text])[0] for text in sentences]


def main(args):
    sentences = [s for s in CoNLL.conll2doc(str(args.treebank)).sentences if s.sent_id.startswith(args.ids)]
    spacy, gold = Engine(), Engine()
    gold._reader = Reader(GoldParser(sentences, spacy._reader.parser), spacy.rulebook)
    counts = Counter()
    for text in (sentence.text for sentence in sentences):
        if len(spacy.parse(text).sentences) > 1:
            continue
        for voice in ("passive", "active"):
            ours, theirs = gold.voice(text, voice).text, spacy.voice(text, voice).text
            both = text not in (ours, theirs)
            counts.update(gold=ours != text, spacy=theirs != text, both=both, same=both and ours == theirs)
            if args.show and both and ours != theirs:
                print(f"{text}\n  gold:  {ours}\n  spaCy: {theirs}")
    print(f"{len(sentences)} sentences; converted from gold trees {counts['gold']}, from spaCy {counts['spacy']}")
    print(f"both converted {counts['both']}; the same result {counts['same']} ({counts['same'] / counts['both']:.1%})")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("treebank", type=Path)
    parser.add_argument("--ids", default="n", help="only sentences whose ids start with this (default: n, PUD's news)")
    parser.add_argument("--show", action="store_true", help="print the sentences on which the two differ")
    main(parser.parse_args())
