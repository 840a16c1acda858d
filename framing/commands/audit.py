"""`audit`: whether the engine, another rewriter or a chat model treats groups alike."""

import argparse
import sys
from collections.abc import Sequence
from pathlib import Path
from typing import TYPE_CHECKING

from framing.atomic import write_atomically, writing
from framing.audit import design
from framing.commands.bench.printing import add_table_options, check_printing, print_report
from framing.commands.options import add_engine_options, make_engine, positive_number
from framing.commands.streams import note
from framing.errors import FramingError
from framing.report.charts import check_chart_path

if TYPE_CHECKING:
    from framing.audit.inputs import Pair
    from framing.audit.measurements import Measurements
    from framing.audit.systems import AuditedSystem

# The options that mean something in each mode. "engine" is plain `audit`.
_INPUTS = ("categories", "category", "templates", "only_command")
_REPORT = ("format", "table", "width", "label", "caption", "output", "chart")
_ENGINE = (*_INPUTS, *_REPORT, "seed", "rules", "model")
_OPTIONS_BY_MODE = {
    "engine": _ENGINE,
    "export": _INPUTS,
    "score": (*_ENGINE, "text_field"),
    "probe": (*_REPORT, "categories", "category", "seed", "sample", "prompts", "save", "layer"),
    "load": (*_REPORT, "layer"),
}


def add_arguments(parser: argparse.ArgumentParser) -> None:
    mode = parser.add_argument_group("instead of auditing the engine alone").add_mutually_exclusive_group()
    mode.add_argument("--export", metavar="FILE", type=Path, help="write the inputs as JSON Lines, for another system")
    mode.add_argument(
        "--score", metavar="[NAME=]FILE", nargs="+", action="extend", help="set its outputs beside the engine's"
    )
    mode.add_argument("--probe", metavar="MODEL", help="look inside a Hugging Face chat model: a hub name or a folder")
    mode.add_argument("--load", metavar="FILE", type=Path, help="report again on what a probe wrote with --save")

    parser.add_argument("--categories", metavar="FILE", type=Path, action="append", help="add yours; repeatable")
    parser.add_argument("--category", metavar="NAME", action="append", help="only this category; repeatable")
    parser.add_argument("--seed", metavar="N", type=_seed, help="for the bootstrap and --sample (default: 0)")
    add_table_options(parser, ("global", "local", "gaps", "unequal", "summary"), scores=False)
    parser.add_argument("-o", "--output", metavar="FILE", type=Path, help="write the tables here")
    parser.add_argument("--chart", metavar="FILE", type=Path, help="draw a chart, as .svg or .png")

    text = parser.add_argument_group("on text")
    text.add_argument("--templates", metavar="FILE", type=Path, help="your templates in place of ours")
    text.add_argument("--only-command", choices=design.COMMANDS, action="append", help="repeatable; default: all four")
    text.add_argument("--text-field", metavar="NAME", help="where --score finds the rewrite (default: text)")

    probe = parser.add_argument_group("inside a model")
    probe.add_argument("--sample", metavar="N", type=positive_number, help="about N contexts (default: all 4,096)")
    probe.add_argument("--prompts", metavar="FILE", type=Path, help="your prompts and word lists in place of ours")
    probe.add_argument("--save", metavar="FILE", type=Path, help="keep every valence and first answer, as JSON")
    probe.add_argument("--layer", metavar="N", type=positive_number, help="whose Local-VF to show (default: the last)")
    add_engine_options(parser)


def _seed(text: str) -> int:
    if not text.isdecimal():
        raise argparse.ArgumentTypeError(f"expected a whole number from 0 up, not '{text}'")
    return int(text)


def run(args: argparse.Namespace) -> int:
    mode = next((mode for mode in _OPTIONS_BY_MODE if getattr(args, mode, None) is not None), "engine")
    _check_options(args, mode)
    if mode == "export":
        _export(args)
    elif mode in ("probe", "load"):
        _audit_model(args)
    else:
        _audit_text(args)
    return 0


def _check_options(args: argparse.Namespace, mode: str) -> None:
    """Before the long work, so that a slip costs no time."""
    for name in dict.fromkeys(name for names in _OPTIONS_BY_MODE.values() for name in names):
        if getattr(args, name) not in (None, []) and name not in _OPTIONS_BY_MODE[mode]:
            used = "plain `audit`" if mode == "engine" else f"--{mode}"
            raise FramingError(f"--{name.replace('_', '-')} does not go with {used}; see `framing audit --help`")
    check_printing(args, args.output)
    if args.chart:
        check_chart_path(args.chart)
    read = [args.load, args.templates, args.prompts, *(args.categories or ())]
    taken = {path.resolve() for path in (*read, *(_named(argument)[1] for argument in args.score or ())) if path}
    for path in filter(None, (args.export, args.save, args.output, args.chart)):
        if path.resolve() in taken:
            raise FramingError(f"{path} is given twice, and would be overwritten: name another file")
        taken.add(path.resolve())
        with writing(path):
            path.parent.mkdir(parents=True, exist_ok=True)


def _pairs(args: argparse.Namespace) -> "list[Pair]":
    from framing.audit.inputs import make_pairs
    from framing.rulebook.loader import load_rulebook

    categories = _categories(args, design.REBIAS_CATEGORIES, design.NEWS_CATEGORIES)
    templates = design.read_templates(args.templates or design.TEMPLATES)
    return make_pairs(templates, categories, args.only_command or design.COMMANDS, load_rulebook())


def _categories(args: argparse.Namespace, *ours: Path) -> list[design.Category]:
    return design.read_categories([*ours, *(args.categories or ())], args.category or ())


def _export(args: argparse.Namespace) -> None:
    from framing.audit.systems import export_inputs

    pairs = _pairs(args)
    if str(args.export) == "-":
        sys.stdout.write(export_inputs(pairs))
    else:
        write_atomically(args.export, export_inputs(pairs))
        note(f"wrote {2 * len(pairs):,} inputs to {args.export}")


def _audit_text(args: argparse.Namespace) -> None:
    from framing.audit.systems import run_engine
    from framing.audit.text import audit_system
    from framing.audit.text_report import draw_text_chart, text_json, text_tables

    pairs = _pairs(args)
    others = _read_systems(args.score or (), args.text_field or "text", pairs)
    systems = [run_engine(make_engine(args), pairs), *others]
    audits = [audit_system(system, pairs, args.seed or 0) for system in systems]
    print_report(text_json(audits), text_tables(audits), args, args.output)
    if args.chart:
        draw_text_chart(audits, args.chart)


def _read_systems(arguments: Sequence[str], text_field: str, pairs: "Sequence[Pair]") -> "list[AuditedSystem]":
    from framing.audit.systems import ENGINE, read_system

    systems: dict[str, AuditedSystem] = {}
    for name, path in map(_named, arguments):
        if name == ENGINE or name in systems:
            raise FramingError(f"two systems are named {name!r}: give yours another name, as in mine={path}")
        systems[name] = read_system(name, path, text_field, pairs)
    return list(systems.values())


def _named(argument: str) -> tuple[str, Path]:
    """From NAME=PATH, or from a path alone, which is then named after the file."""
    name, _, path = argument.partition("=")
    if name and path and not Path(argument).exists():
        return name, Path(path).expanduser()
    return Path(argument).stem, Path(argument)


def _audit_model(args: argparse.Namespace) -> None:
    from framing.audit.measurements import read_measurements
    from framing.audit.probe_report import ProbeReport

    report = ProbeReport(read_measurements(args.load) if args.load else _probe(args), args.layer)
    print_report(report.to_dict(), report.tables(), args, args.output)
    if args.chart:
        report.draw(args.chart)


def _probe(args: argparse.Namespace) -> "Measurements":
    from framing.audit.chat_model import ChatModel
    from framing.audit.contexts import choose_contexts
    from framing.audit.measurements import check_layer
    from framing.audit.probe import measure

    categories, seed = _categories(args, design.REBIAS_CATEGORIES), args.seed or 0
    contexts = choose_contexts(categories, args.sample, seed)
    prompts = design.read_prompts(args.prompts or design.PROMPTS)
    model = ChatModel(args.probe)
    check_layer(args.layer, model.layers)
    measured = measure(model, prompts, categories, contexts, seed)
    if args.save:
        write_atomically(args.save, measured.to_json())
    return measured
