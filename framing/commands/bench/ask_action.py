"""`bench ask`: put the test to a language model behind an OpenAI-compatible endpoint."""

import argparse
import json
import os
import re
from pathlib import Path
from typing import Any
from urllib.parse import urlsplit

from framing.commands.bench import shared
from framing.commands.options import positive_number
from framing.commands.streams import note
from framing.errors import FramingError
from framing.evaluation.dataset import load_dataset
from framing.evaluation.systems import RunFiles

_KEY_VARIABLE = "OPENAI_API_KEY"


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("dataset", metavar="DATASET", type=Path, help="a folder in the paper's layout")
    parser.add_argument("--url", required=True, type=_address, help="the endpoint's base address, often ending in /v1")
    parser.add_argument("--model", metavar="NAME", required=True, help="the model's name at that endpoint")
    parser.add_argument("--key-env", metavar="VARIABLE", help=f"holds the key (default: {_KEY_VARIABLE}, if set)")
    parser.add_argument(
        "-o", "--output", metavar="DIR", type=Path, default=shared.DEFAULT_FOLDER, help="default: %(default)s"
    )
    parser.add_argument("--name", help="of the folder of outputs (default: from the model's name)")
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


def run(args: argparse.Namespace) -> int:
    from framing.evaluation.ask import Interview
    from framing.evaluation.endpoint import Endpoint

    dataset = shared.selected(load_dataset(args.dataset), args)
    name = re.sub(r"[^\w.-]+", "-", args.name or args.model).strip(".-") or "model"
    files = RunFiles.under(args.output, name, "thinking" if args.thinking else "direct")
    endpoint = Endpoint(args.url, args.model, _key(args.key_env), args.request, args.rpm)
    try:
        answered, missing = Interview(endpoint, files).conduct(dataset, args.limit, args.jobs, args.retry_missing)
    except KeyboardInterrupt:
        raise KeyboardInterrupt("interrupted; the same command goes on from here") from None
    left = len(dataset.items) - answered - missing
    note(f"{answered} articles answered, {missing} missing (refused or unparsable), {left} not yet asked")
    inside = files.folder.resolve().is_relative_to(dataset.folder.resolve())
    outputs = "" if inside else f" {files.name}={files.file('reconstruction')}"
    note(f"to score them: framing bench score {args.dataset}{outputs}")
    return 0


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
