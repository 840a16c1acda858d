"""A text file too large to hold: its encoding, its hash and its lines."""

import codecs
import hashlib
from collections.abc import Iterator
from functools import cached_property
from pathlib import Path
from typing import TextIO

from framing.corpus.records import MAX_RECORD_CHARACTERS
from framing.errors import FramingError

_MARKS = {codecs.BOM_UTF8: "utf-8", codecs.BOM_UTF16_LE: "utf-16-le", codecs.BOM_UTF16_BE: "utf-16-be"}
_CHUNK = 1 << 20


class TextFile:
    def __init__(self, path: Path, name: str) -> None:
        self.path, self.name = path, name
        with path.open("rb") as file:
            head = file.read(4096)
        self.mark = next((mark for mark in _MARKS if head.startswith(mark)), b"")
        if not self.mark and (head.count(0) > len(head) / 50 or head.startswith((b"PK\x03\x04", b"\x1f\x8b", b"%PDF"))):
            raise FramingError(f"{name} is not a text file: unpack it, or save it as UTF-8 text")

    @cached_property
    def encoding(self) -> str:
        """Windows-1252 only if nothing in the file is UTF-8 beyond ASCII: one damaged byte spoils one record."""
        if self.mark:
            return _MARKS[self.mark]
        decoder = codecs.getincrementaldecoder("utf-8")("ignore")
        is_ascii = True
        for chunk in self._chunks():
            if not decoder.decode(chunk).isascii():
                return "utf-8"
            is_ascii = is_ascii and chunk.isascii()
        return "utf-8" if is_ascii else "cp1252"

    def fingerprint(self) -> str:
        with self.path.open("rb") as file:
            return hashlib.file_digest(file, "sha256").hexdigest()

    def lines(self) -> Iterator[str]:
        """Each line with its end. Bad bytes come as lone surrogates; a line over the limit comes cut, just over it."""
        errors = "surrogatepass" if self.encoding.startswith("utf-16") else "surrogateescape"
        with self.path.open(encoding=self.encoding, errors=errors, newline="") as file:
            try:
                file.read(1 if self.mark else 0)
                while line := file.readline(MAX_RECORD_CHARACTERS + 1):
                    yield line
                    _skip_rest_of_line(file, line)
            except UnicodeDecodeError as error:
                raise FramingError(f"{self.name} ends in the middle of a character: save it again as UTF-8") from error

    def _chunks(self) -> Iterator[bytes]:
        with self.path.open("rb") as file:
            while chunk := file.read(_CHUNK):
                yield chunk


def _skip_rest_of_line(file: TextIO, part: str) -> None:
    while part and not part.endswith(("\n", "\r")):
        part = file.readline(_CHUNK)
