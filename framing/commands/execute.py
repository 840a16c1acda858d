"""What the commands on articles share: open the input, check the options against it, and run."""

import argparse
from collections.abc import Mapping, Sequence
from contextlib import ExitStack
from pathlib import Path
from typing import TYPE_CHECKING, Any

from framing.commands.options import INPUT_SUFFIXES
from framing.errors import FramingError

if TYPE_CHECKING:
    from framing.corpus.inputs import NamedInput


def execute(args: argparse.Namespace, fails_on: str | None = None, **options: Any) -> int:
    """Call the engine's method of the command's name. The status is 1 if a record failed or `fails_on` was counted."""
    from framing.corpus.inputs import open_input

    names = [
        name for name in (args.input, getattr(args, "rewrite", None), *getattr(args, "more", ())) if name is not None
    ]
    if names.count("-") > 1:
        raise FramingError("only one of the articles can come from standard input: name a file for each other one")
    with ExitStack() as stack:
        inputs = [stack.enter_context(open_input(name, INPUT_SUFFIXES.get(args.input_format))) for name in names]
        _check_inputs(args, inputs)
        output = _output(args, inputs)
        counts = _run(args, options, inputs, output)
    return int(any(counts.get(name) for name in ("failed", fails_on) if name))


def _run(
    args: argparse.Namespace, options: dict[str, Any], inputs: Sequence["NamedInput"], output: Path | None
) -> Mapping[str, int]:
    # Imported only now, so that a mistake in the command is reported at once.
    from framing.corpus.job import Job, Setup

    setup = Setup(tuple(map(str, args.rules)), args.parser, args.model)
    job = Job(args.command, options, setup=setup, encoding=args.encoding)
    if args.command == "detect" and len(inputs) > 1:
        from framing.commands.many_articles import run_paths

        return run_paths(args, job, inputs, output)
    if inputs[0].kind == "article":
        from framing.commands.one_article import run_article

        return run_article(args, job, inputs, output)
    from framing.commands.many_articles import run_corpus

    return run_corpus(args, job, inputs, output)


def _check_inputs(args: argparse.Namespace, inputs: Sequence["NamedInput"]) -> None:
    kinds = [source.kind for source in inputs]
    holds_records = not {"article", "folder"}.issuperset(kinds if args.command == "detect" else kinds[:1])
    if args.command == "compare" and (other := next((each for each in inputs if each.kind != "article"), None)):
        raise FramingError(f"compare takes articles, and {other.name} is not a single one: name a file for each story")
    if args.command == "detect" and len(inputs) > 1 and (args.in_place or args.format == "html"):
        raise FramingError("--in-place and --format html take one path: run the command for each")
    if args.command == "verify" and (len(kinds) != (1 if holds_records else 2) or len(set(kinds)) > 1):
        raise FramingError("verify takes two articles, two folders, or one .jsonl, .csv or .tsv file of pairs")
    fields = [name for name, value in vars(args).items() if name.endswith("_field") and value]
    if fields and not holds_records:
        raise FramingError(
            f"--{fields[0].replace('_', '-')} is for JSON Lines, CSV and TSV: leave it out, or give --input-format"
        )


def _output(args: argparse.Namespace, inputs: Sequence["NamedInput"]) -> Path | None:
    """Where to write; None for standard output."""
    source = inputs[0]
    if args.in_place:
        if source.is_stream or args.format not in (None, "text"):
            raise FramingError("--in-place keeps a file in its own format: name a file, and leave out --format")
        if source.kind in ("article", "folder") and args.command in ("detect", "facts", "verify"):
            raise FramingError(f"--in-place would put the report of {args.command} over the article: use -o")
        return source.path
    output: Path | None = args.output
    if output is None or str(output) in ("-", "/dev/stdout"):
        return None
    if source.kind != "folder" and output.is_dir():
        raise FramingError(f"cannot write {output}, as it is a folder: name a file")
    if output.exists() and any(output.samefile(each.path) for each in inputs):
        raise FramingError(f"{output} is the input: choose another output, or use --in-place to write over it")
    return output
