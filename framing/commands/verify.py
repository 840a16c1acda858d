"""`verify`: check that a rewrite kept the facts."""

import argparse

from framing.commands import options
from framing.commands.execute import execute


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "input", metavar="ORIGINAL", help="an article or a folder; or, alone, a .jsonl or .csv of pairs"
    )
    parser.add_argument(
        "rewrite", metavar="REWRITE", nargs="?", help="its rewrite, or a folder with the same file names"
    )
    options.add_file_options(parser, ("text", "json"))
    corpus = options.add_corpus_options(parser)
    corpus.add_argument("--original-field", metavar="NAME", help="the field with the original (default: original)")
    corpus.add_argument("--rewrite-field", metavar="NAME", help="the field with the rewrite (default: rewrite)")
    options.add_engine_options(parser)
    parser.set_defaults(target=None)


def run(args: argparse.Namespace) -> int:
    return execute(args, fails_on="not preserved")
