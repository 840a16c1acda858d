"""`bench build`: a new benchmark from the user's articles."""

import argparse
from collections import Counter
from collections.abc import Iterable
from pathlib import Path
from typing import TYPE_CHECKING

from framing.commands.bench import printing, shared
from framing.commands.options import add_engine_options, make_engine
from framing.commands.streams import note
from framing.corpus.folder import Folder
from framing.corpus.inputs import NamedInput, open_input
from framing.corpus.records import Field, Record, Schema, Text
from framing.errors import FramingError
from framing.evaluation.dataset import DIRECTIONS, OPERATORS, SOURCES_FILE, STRENGTHS

if TYPE_CHECKING:
    from framing.evaluation.build import Builder


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("articles", metavar="ARTICLES", help="a folder, a .jsonl, .csv or .tsv file, or one article")
    parser.add_argument(
        "-o", "--output", metavar="DIR", type=Path, default=shared.DEFAULT_FOLDER / "built", help="default: %(default)s"
    )
    parser.add_argument("--pairs", action="store_true", help="also write framed and plain pairs, split by source")
    parser.add_argument("--seed", type=int, default=0, help="for directions and the split (default: 0)")
    parser.add_argument("--target", metavar="NAME", help="the actor whom the framing is about (default: inferred)")
    parser.add_argument("--text-field", metavar="NAME", default="text", help="holds the article (default: text)")
    parser.add_argument("--title-field", metavar="NAME", help="the field that holds its headline")
    parser.add_argument("--target-field", metavar="NAME", help="the field that names its target")
    add_engine_options(parser)


def run(args: argparse.Namespace) -> int:
    from framing.evaluation.build import NOTE, Builder
    from framing.evaluation.runner import progress

    printing.check_folder(args.output)
    if (args.output / "data" / SOURCES_FILE).exists():
        raise FramingError(f"{args.output} holds a benchmark already: give -o a new folder")
    with open_input(args.articles) as source:
        records = _records(args, source)
        builder = Builder(make_engine(args), args.seed)
        failures = [
            f"{record.place}: {error}" for record in progress(records, "build") if (error := _add(record, builder))
        ]
    status = printing.exit_status(failures)
    if not builder.sources:
        raise FramingError(f"no article of {source.name} could be framed: give whole news articles in English")
    builder.write(args.output, args.pairs)
    note(f"{args.output} has {len(builder.sources)} sources and {len(builder.variants)} variants")
    for operator, full_name in OPERATORS.items():
        made = [variant for variant in builder.variants if variant["operator"] == full_name]
        counts = Counter(variant[key] for variant in made for key in ("direction", "strength"))
        note(f"{operator}: " + ", ".join(f"{counts[kind]} {kind}" for kind in (*DIRECTIONS, *STRENGTHS)))
    note(NOTE)
    return status


def _records(args: argparse.Namespace, source: NamedInput) -> Iterable[Record]:
    if source.kind == "article":
        return [Record(source.name, articles=(source.as_file(),), target=args.target)]
    if source.kind == "folder":
        return Folder([source.path], args.target, args.output).records()
    title = Field(args.title_field, "--title-field") if args.title_field else None
    target = Field(args.target_field, "--target-field") if args.target_field else None
    schema = Schema((Field(args.text_field, "--text-field"),), title, target, args.target)
    return source.as_records(schema).records()


def _add(record: Record, builder: "Builder") -> str | None:
    """What went wrong, if anything did. One article's fault must not cost the rest."""
    from framing.document.files import read_bytes
    from framing.document.plain import read_text
    from framing.evaluation.build import Original, Unsuitable

    if record.error:
        return record.error
    article = record.articles[0]
    try:
        document = read_text(*article) if isinstance(article, Text) else read_bytes(*article)
        # Without its folder, which says nothing to whoever is given the benchmark.
        builder.add(Original.of(document, record.target, Path(record.place).name))
    except Unsuitable as reason:
        note(f"{record.place} is passed over: {reason}")
    except FramingError as error:
        return str(error)
    except Exception as error:
        return f"the engine failed ({type(error).__name__}: {error})"
    return None
