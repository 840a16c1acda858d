"""Options that several commands share."""

import argparse
from collections.abc import Sequence
from pathlib import Path
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from framing.pipeline.engine import Engine

# Spelled out here because the modules that define them are slow to import.
OPERATORS = ("lexical", "agency", "salience")
REWRITE_FORMATS = ("text", "json", "diff", "html")
INPUT_SUFFIXES = {
    "text": ".txt",
    "markdown": ".md",
    "html": ".html",
    "docx": ".docx",
    "jsonl": ".jsonl",
    "csv": ".csv",
    "tsv": ".tsv",
}


def add_article_options(parser: argparse.ArgumentParser, formats: Sequence[str]) -> None:
    """The options of a command that reads one article, or a corpus of them."""
    parser.add_argument("input", metavar="IN", help="an article, a folder, a .jsonl, .csv or .tsv file, or - for stdin")
    parser.add_argument("--target", metavar="NAME", help="the actor whom the framing is about (default: inferred)")
    add_file_options(parser, formats)
    corpus = add_corpus_options(parser)
    corpus.add_argument("--text-field", metavar="NAME", help="the field that holds the article (default: text)")
    corpus.add_argument("--title-field", metavar="NAME", help="the field that holds its headline")
    corpus.add_argument("--target-field", metavar="NAME", help="the field that names its target")
    add_engine_options(parser)


def add_file_options(parser: argparse.ArgumentParser, formats: Sequence[str], in_place: bool = True) -> None:
    group = parser.add_argument_group("input and output")
    group.add_argument("--format", choices=formats, help="default: text; a corpus comes back as records")
    group.add_argument("--input-format", choices=INPUT_SUFFIXES, help="default: by the file's ending")
    group.add_argument(
        "--encoding", metavar="NAME", type=_encoding, help="of input that is not Unicode (default: Windows-1252)"
    )
    place = group.add_mutually_exclusive_group()
    place.add_argument("-o", "--output", metavar="PATH", type=Path, help="write here; an interrupted corpus resumes")
    if in_place:
        place.add_argument("--in-place", action="store_true", help="write over the input")


def add_corpus_options(parser: argparse.ArgumentParser) -> argparse._ArgumentGroup:
    group = parser.add_argument_group("corpora")
    where = group.add_mutually_exclusive_group()
    where.add_argument("--jobs", metavar="N", type=positive_number, default=1, help="local processes (default: 1)")
    where.add_argument("--cluster", metavar="ADDRESS", help="run on the Dask scheduler at this address")
    return group


def add_only(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--only", metavar="OPERATORS", type=_operators, help=f"some of {','.join(OPERATORS)}")


def add_strength(parser: argparse.ArgumentParser, default: str) -> None:
    parser.add_argument("--strength", choices=("low", "medium", "high"), default=default, help=f"default: {default}")


def add_drop_agents(parser: argparse.ArgumentParser, effect: str = "allow edits that leave out who acted") -> None:
    parser.add_argument("--drop-agents", action="store_true", help=effect)


def add_no_insertions(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--no-insertions", action="store_true", help="swap and move words, but add no judgment")


def add_engine_options(parser: argparse.ArgumentParser) -> None:
    group = parser.add_argument_group("engine")
    group.add_argument(
        "--rules", metavar="DIR", type=Path, action="append", default=[], help="lay your rules over ours; repeatable"
    )
    group.add_argument("--parser", choices=("spacy", "stanza"), default="spacy", help="default: spacy")
    group.add_argument("--model", metavar="NAME_OR_PATH", help="en_core_web_sm (default), _md, _lg, _trf, or your own")


def make_engine(args: argparse.Namespace) -> "Engine":
    from framing.pipeline.engine import Engine

    return Engine(rules=args.rules, parser=args.parser, model=args.model)


def positive_number(text: str) -> int:
    if not text.isdecimal() or int(text) < 1:
        raise argparse.ArgumentTypeError(f"expected a whole number from 1 up, not '{text}'")
    return int(text)


def _encoding(name: str) -> str:
    from framing.document.encoding import codec_named

    return codec_named(name)


def _operators(text: str) -> tuple[str, ...]:
    names = tuple(name.strip().lower() for name in text.split(","))
    for name in names:
        if name not in OPERATORS:
            raise argparse.ArgumentTypeError(f"unknown operator '{name}' (choose from {', '.join(OPERATORS)})")
    return names
