"""What the user named as input: one article, a file of records, or a folder."""

import shutil
import sys
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path
from typing import BinaryIO, Literal

from framing.atomic import is_stream
from framing.corpus.folder import load_file
from framing.corpus.jsonl import JsonLines, is_json_lines
from framing.corpus.records import File, Schema
from framing.corpus.table import CsvTable
from framing.corpus.textfile import TextFile
from framing.errors import FramingError

Kind = Literal["article", "folder", "jsonl", "csv", "tsv"]
RECORD_KINDS: dict[str, Kind] = {".jsonl": "jsonl", ".ndjson": "jsonl", ".csv": "csv", ".tsv": "tsv", ".tab": "tsv"}
SEPARATORS = {"csv": ",", "tsv": "\t"}
STANDARD_INPUT = "<stdin>"


@dataclass(frozen=True)
class NamedInput:
    # A stream's bytes are in a temporary file, so `name` is the one to show.
    path: Path
    name: str
    kind: Kind
    suffix: str
    is_stream: bool = False

    def as_file(self) -> File:
        return load_file(self.path, self.name if self.name.lower().endswith(self.suffix) else self.name + self.suffix)

    def as_records(self, schema: Schema) -> JsonLines | CsvTable:
        file = TextFile(self.path, self.name)
        return CsvTable(file, schema, SEPARATORS[self.kind]) if self.kind in SEPARATORS else JsonLines(file, schema)


@contextmanager
def open_input(name: str, suffix: str | None = None) -> Iterator[NamedInput]:
    """`name` is a path or "-". `suffix` overrides its ending, which tells the format."""
    path = Path(name)
    try:
        exists = name == "-" or bool(name and path.stat())
    except OSError as error:
        raise FramingError(f"cannot read {name[:200]} ({str(error.strerror).lower()}): {_remedy(name)}") from error
    if not exists:
        raise FramingError("the input's name is empty: give a file, a folder, or - for standard input")
    if name != "-" and not is_stream(path):
        yield _classify(path, name, suffix or path.suffix.lower(), is_stream=False)
        return
    # Encoding, header and size are known only after a look ahead, which a pipe does not allow.
    with tempfile.TemporaryDirectory(prefix="framing-") as scratch:
        copy = Path(scratch, "input")
        with _open_stream(name) as stream, copy.open("wb") as file:
            shutil.copyfileobj(stream, file)
        yield _classify(copy, STANDARD_INPUT if name == "-" else name, suffix or path.suffix.lower(), is_stream=True)


def _remedy(name: str) -> str:
    if "://" in name:
        return "save the page as a file first"
    return "check the path, or pipe text in and give - as the input" if " " in name else "check the path"


@contextmanager
def _open_stream(name: str) -> Iterator[BinaryIO]:
    if name != "-":
        with Path(name).open("rb") as stream:
            yield stream
    elif sys.stdin is None:
        raise FramingError("standard input is closed: pipe an article in, or name a file")
    else:
        yield sys.stdin.buffer


def _classify(path: Path, name: str, suffix: str, is_stream: bool) -> NamedInput:
    kind: Kind = "folder" if path.is_dir() else RECORD_KINDS.get(suffix, "article")
    if kind == "article" and suffix in ("", ".json") and _starts_with_record(path):
        kind = "jsonl"
    elif kind == "article" and suffix == ".json":
        raise FramingError(f"{name} is not JSON Lines: save it with one object a line")
    return NamedInput(path, name, kind, suffix, is_stream)


def _starts_with_record(path: Path) -> bool:
    try:
        return is_json_lines(TextFile(path, path.name))
    except FramingError:  # Not text; the article's reader says so better.
        return False
