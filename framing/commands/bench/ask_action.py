"""`bench ask`: put a task to a language model behind an OpenAI-compatible endpoint."""

import argparse
import json
import os
import re
import shlex
from pathlib import Path
from typing import TYPE_CHECKING, Any
from urllib.parse import urlsplit

from framing.commands.bench import own_data, shared
from framing.commands.options import positive_number
from framing.commands.streams import note
from framing.errors import FramingError
from framing.evaluation.dataset import OPERATORS, STRENGTHS, load_dataset
from framing.evaluation.systems import RunFiles

if TYPE_CHECKING:
    from framing.evaluation.questions import Prompting, Question

_KEY_VARIABLE = "OPENAI_API_KEY"
_FIELD_OPTIONS = (
    "source_field",
    "id_field",
    "target_field",
    "target",
    "direction_field",
    "lean_field",
    "direction",
    "input_format",
)


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "dataset", metavar="DATASET", type=Path, help="a folder in the paper's layout, or a .csv, .tsv or .jsonl file"
    )
    parser.add_argument(
        "--task",
        choices=("neutralize", "invert"),
        default="neutralize",
        help="undo the framing (default), or reverse it",
    )
    parser.add_argument("--url", required=True, type=_address, help="the endpoint's base address, often ending in /v1")
    parser.add_argument("--model", metavar="NAME", required=True, help="the model's name at that endpoint")
    parser.add_argument("--key-env", metavar="VARIABLE", help=f"holds the key (default: {_KEY_VARIABLE}, if set)")
    parser.add_argument(
        "-o", "--output", metavar="DIR", type=Path, default=shared.DEFAULT_FOLDER, help="default: %(default)s"
    )
    parser.add_argument("--name", help="of the outputs (default: from the model's name)")
    parser.add_argument("--thinking", action="store_true", help="save as a thinking run; turn it on with --request")
    parser.add_argument(
        "--request",
        metavar="JSON",
        type=_request_fields,
        default={},
        help="more fields for each request, as in '{\"max_tokens\": 2000}'; null removes one",
    )
    shared.add_selection_options(parser)
    parser.add_argument("--limit", metavar="N", type=positive_number, help="stop after N more articles")
    parser.add_argument("--rpm", metavar="N", type=positive_number, help="start at most N requests a minute")
    parser.add_argument("--jobs", metavar="N", type=positive_number, default=1, help="articles at once (default: 1)")
    parser.add_argument("--retry-missing", action="store_true", help="ask again where a reply was unusable")
    own_data.add_field_options(parser)


def run(args: argparse.Namespace) -> int:
    from framing.evaluation.ask import Interview
    from framing.evaluation.endpoint import Endpoint

    name = re.sub(r"[^\w.-]+", "-", args.name or args.model).strip(".-") or "model"
    files = RunFiles.under(args.output, name, "thinking" if args.thinking else "direct")
    steps, questions, scoring = (_on_benchmark if args.dataset.is_dir() else _on_file)(args, files)
    endpoint = Endpoint(args.url, args.model, _key(args.key_env), args.request, args.rpm, note)
    try:
        standing = Interview(endpoint, steps, questions).conduct(args.limit, args.jobs, args.retry_missing)
    except KeyboardInterrupt:
        raise KeyboardInterrupt("interrupted; the same command goes on from here") from None
    left = len(questions) - standing.answered - standing.missing
    note(f"{standing.answered} articles answered, {standing.missing} missing, {left} not yet asked")
    for cause, count in standing.causes.most_common(1):
        note(f"the commonest cause ({count} of {standing.causes.total()}): {cause}")
    if standing.all_failed:
        note("every request of this run, or of one step, failed: put that right, and run again with --retry-missing")
        return 1
    note(f"to score them: framing bench {shlex.join(scoring)}")
    return 0


def _on_benchmark(args: argparse.Namespace, files: RunFiles) -> "tuple[list[Prompting], list[Question], list[str]]":
    """The steps, the questions, and the arguments of `bench` that score the answers."""
    from framing.evaluation.questions import on_benchmark

    if given := _field_arguments(args):
        raise FramingError(f"{given[0]} is for a file of your own: on a benchmark, a model sees the article alone")
    dataset = shared.selected(load_dataset(args.dataset), args)
    steps, questions = on_benchmark(dataset, args.task, files)
    inside = files.folder.resolve().is_relative_to(dataset.folder.resolve())
    return steps, questions, ["score", str(args.dataset), *[f"{files.name}={steps[-1].path}"] * (not inside)]


def _on_file(args: argparse.Namespace, files: RunFiles) -> "tuple[list[Prompting], list[Question], list[str]]":
    from framing.evaluation.questions import on_passages

    passages = own_data.read_sources(str(args.dataset), args).passages
    if args.sources or args.variants != list(OPERATORS) or args.strengths != list(STRENGTHS):
        raise FramingError("--sources, --variants and --strengths are for a benchmark's folder: use --limit on a file")
    path = args.output / f"{args.dataset.stem}.{args.task}.{files.name}.jsonl"
    action = "reversal" if args.task == "invert" else "pairs"
    scoring = [action, str(args.dataset), f"{files.name}={path}", *_field_arguments(args)]
    return *on_passages(passages, args.task, path), scoring


def _field_arguments(args: argparse.Namespace) -> list[str]:
    given = {f"--{name.replace('_', '-')}": getattr(args, name) for name in _FIELD_OPTIONS}
    return [part for option, value in given.items() if value for part in (option, value)]


def _key(variable: str | None) -> str:
    key = os.environ.get(variable or _KEY_VARIABLE, "").strip()
    if variable and not key:
        raise FramingError("the variable that --key-env names is not set: give its name, not the key, and export it")
    if not (key.isascii() and key.isprintable()):
        raise FramingError(f"the key in {variable or _KEY_VARIABLE} has a character that no key has: set it again")
    return key


def _address(text: str) -> str:
    try:
        parts = urlsplit(text)
        usable = parts.scheme in ("http", "https") and parts.hostname and parts.port != 0
    except ValueError:
        usable = False
    if not usable:
        raise argparse.ArgumentTypeError("expected an address such as http://localhost:8000/v1")
    return text.rstrip("/").removesuffix("/chat/completions")


def _request_fields(text: str) -> dict[str, Any]:
    try:
        fields = json.loads(text)
    except ValueError:
        fields = None
    if not isinstance(fields, dict) or fields.keys() & {"model", "messages", "stream"}:
        raise argparse.ArgumentTypeError("expected a JSON object, without model, messages or stream")
    return fields
