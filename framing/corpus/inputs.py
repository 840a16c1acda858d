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
from framing.corpus.json_array import JsonArray, is_json_array
from framing.corpus.jsonl import JsonLines
from framing.corpus.records import File, Schema
from framing.corpus.sniffing import HEAD_BYTES, check_can_be_read, check_not_records, starts_as_json
from framing.corpus.table import CsvTable
from framing.corpus.textfile import TextFile, is_packed, open_unpacked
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

    def as_records(
        self, schema: Schema, encoding: str | None = None, is_cautious: bool = False
    ) -> JsonLines | CsvTable:
        file = TextFile(self.path, self.name, encoding)
        if self.kind in SEPARATORS:
            return CsvTable(file, schema, SEPARATORS[self.kind], is_cautious)
        return JsonArray(file, schema) if is_json_array(file) else JsonLines(file, schema)


def format_suffix(name: str | Path) -> str:
    """The ending that tells a file's format: ".csv" for both "news.csv" and "news.csv.gz"."""
    return Path(str(name).lower().removesuffix(".gz")).suffix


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
        yield _classify(path, name, suffix, is_stream=False)
        return
    # Encoding, header and size are known only after a look ahead, which a pipe does not allow.
    with tempfile.TemporaryDirectory(prefix="framing-") as scratch:
        copy = Path(scratch, "input")
        with _open_stream(name) as stream, copy.open("wb") as file:
            shutil.copyfileobj(stream, file)
        yield _classify(copy, STANDARD_INPUT if name == "-" else name, suffix, is_stream=True)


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


def _classify(path: Path, name: str, asked: str | None, is_stream: bool) -> NamedInput:
    suffix = asked or format_suffix(name)
    if path.is_dir():
        return NamedInput(path, name, "folder", suffix)
    with open_unpacked(path, name) as file:
        head = file.read(HEAD_BYTES)
    check_can_be_read(head, name, suffix)
    kind = RECORD_KINDS.get(suffix, "article")
    if suffix in ("", ".json") and starts_as_json(head, is_expected=bool(suffix)):
        kind = "jsonl"
    elif suffix == ".json":
        raise FramingError(f"{name} does not begin with {{ or [: save it as JSON Lines, or as a JSON array of objects")
    if kind == "article" and not asked:
        check_not_records(head, name)
    if kind == "article" and is_packed(path):
        raise FramingError(f"{name} is packed with gzip, and only a file of records is read so: unpack it with gunzip")
    return NamedInput(path, name, kind, suffix, is_stream)
