"""What the actions that take a user's own file have in common: its fields, the systems, and the checks."""

import argparse
from pathlib import Path
from typing import TYPE_CHECKING, Any

from framing.commands.bench import printing, shared
from framing.commands.options import add_engine_options, add_only, make_engine
from framing.evaluation.dataset import DIRECTIONS, STRENGTHS
from framing.evaluation.pairs.files import FieldChoice, SourceFile
from framing.evaluation.pairs.rewriters import COMMANDS

if TYPE_CHECKING:
    from framing.evaluation.pairs.functions import Contest


def add_field_options(parser: argparse.ArgumentParser) -> Any:
    group = parser.add_argument_group("fields of the file")
    group.add_argument("--source-field", metavar="NAME", help="holds the text (default: source, original_text or text)")
    group.add_argument("--id-field", metavar="NAME", help="names each row (default: id, or else its number)")
    group.add_argument("--target-field", metavar="NAME", help="names its target (default: target_actor, if there)")
    group.add_argument("--target", metavar="NAME", help="the target of every text that names none")
    side = group.add_mutually_exclusive_group()
    side.add_argument("--direction-field", metavar="NAME", help="holds the side to land on: favorable or unfavorable")
    side.add_argument("--lean-field", metavar="NAME", help="holds the side that the source is on, and is to leave")
    group.add_argument("--direction", choices=DIRECTIONS, help="the side to land on, for every text that has none")
    group.add_argument("--input-format", choices=("csv", "tsv", "jsonl"), help="default: by the file's ending")
    parser.set_defaults(reference_field=[], group_field=None)
    return group


def add_file_and_systems(parser: argparse.ArgumentParser, command: str, before: str = "") -> Any:
    """Returns the group of options for fields."""
    parser.add_argument(
        "file", metavar="FILE", help="a .csv, .tsv or .jsonl file with a text in each row, or - for stdin"
    )
    shared.add_systems(
        parser, f"{before}FILE", "[NAME=]SYSTEM", "a field of FILE, a file of outputs, or module:function"
    )
    fields = add_field_options(parser)
    fields.add_argument("--group-field", metavar="NAME", help="rows that share it, such as an article, are one source")
    row = parser.add_argument_group("the engine's row")
    row.add_argument("--command", choices=(*COMMANDS, "none"), default=command, help="default: %(default)s")
    add_only(row)  # type: ignore[arg-type]
    row.add_argument("--strength", choices=STRENGTHS, help="for invert and frame")
    row.add_argument("--to", metavar="FORM", help="for voice, as in passive")
    add_engine_options(parser)
    parser.set_defaults(compare=None)
    return fields


def add_scoring_options(parser: argparse.ArgumentParser) -> None:
    checks = parser.add_argument_group("more checks")
    checks.add_argument("--verify", action="store_true", help="our own fact check, which needs the parser")
    checks.add_argument("--nli", metavar="MODEL", help="two-way entailment by this Hugging Face model")
    checks.add_argument("--fluency", metavar="MODEL", help="perplexity under this Hugging Face language model")
    tables = printing.add_table_options(parser, ("scores", "tests"))
    shared.add_compare(tables)
    tables.add_argument("-o", "--output", metavar="FILE", type=Path, help="write the tables here")


def read_sources(name: str, args: argparse.Namespace) -> SourceFile:
    choice = FieldChoice(
        source=args.source_field,
        references=args.reference_field,
        id=args.id_field,
        group=args.group_field,
        target=args.target_field,
        direction=args.direction_field,
        lean=args.lean_field,
        every_target=args.target,
        every_direction=args.direction,
    )
    return SourceFile(name, choice, args.input_format and f".{args.input_format}")


def contest(args: argparse.Namespace, file: SourceFile) -> "Contest":
    from framing.evaluation.pairs.functions import Contest

    command = None if args.command == "none" else args.command
    options = {name: getattr(args, name) for name in ("only", "strength", "to") if getattr(args, name)}
    engine = make_engine(args) if command or getattr(args, "verify", False) else None
    return Contest(file.systems(args.systems), command, options, engine, args.compare)
