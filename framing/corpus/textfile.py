"""A text file too large to hold, packed with gzip or not: its encoding, its lines, and any stretch of it."""

import gzip
import hashlib
import io
import zlib
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from functools import partial
from pathlib import Path
from typing import BinaryIO, NamedTuple, TextIO, cast

from framing.corpus.records import MAX_RECORD_CHARACTERS
from framing.document.encoding import find_encoding
from framing.errors import FramingError

_CHUNK = 1 << 20
_HEAD = 4096
_LINES_TRIED_A_CHUNK = 50
_WIDE = ("utf-16", "utf-32")


class TextLine(NamedTuple):
    """Offsets count the characters after the byte order mark."""

    number: int
    start: int
    end: int
    # With its line end. Of a line over the limit, only the beginning.
    text: str

    @property
    def is_cut(self) -> bool:
        return len(self.text) < self.end - self.start


class TextFile:
    """Bytes that cannot be decoded come as lone surrogates, which `encode` turns back into them."""

    def __init__(self, path: Path, name: str, named_encoding: str | None = None) -> None:
        self.path, self.name = path, name
        with open_unpacked(path, name) as file:
            head = file.read(_HEAD)
        self.encoding, self.mark = find_encoding(head, named_encoding)
        if self.mark or self.encoding.startswith(_WIDE):
            return
        if head.count(0) > len(head) / 50 or head.startswith((b"PK\x03\x04", b"\x1f\x8b", b"%PDF")):
            raise FramingError(f"{name} is not a text file: unpack it, or save it as UTF-8 text")
        self.encoding = self._encoding_of_lines(named_encoding)

    def encode(self, text: str) -> bytes:
        return text.encode(self.encoding, self._errors)

    def encodes_back(self) -> bool:
        """Whether the text gives the same bytes again. Some encodings have two ways to write one character."""
        again = hashlib.sha256(self.mark)
        for chunk in self.chunks():
            again.update(self.encode(chunk))
        with open_unpacked(self.path, self.name) as file:
            return hashlib.file_digest(cast(io.BufferedReader, file), "sha256").digest() == again.digest()

    def chunks(self) -> Iterator[str]:
        with self._open() as file:
            yield from iter(partial(file.read, _CHUNK), "")

    def lines(self) -> Iterator[TextLine]:
        with self._open() as file:
            start = 0
            for number, text in enumerate(iter(partial(file.readline, MAX_RECORD_CHARACTERS + 1), ""), 1):
                end = start + len(text)
                if len(text) > MAX_RECORD_CHARACTERS:
                    part, text = text, text[: min(_CHUNK, MAX_RECORD_CHARACTERS)]
                    while part and not part.endswith(("\n", "\r")):
                        end += len(part := file.readline(_CHUNK))
                yield TextLine(number, start, end, text)
                start = end

    def _encoding_of_lines(self, named: str | None) -> str:
        """Lines are judged one at a time, so that a damaged byte spoils its own record and does not speak for all."""
        decisive, found = named or "utf-8", None
        for line in self._telling_lines():
            codec = find_encoding(line, named).codec
            if not codec.startswith(_WIDE) and line.decode(codec, "ignore") == line.decode(codec, "replace"):
                if codec == decisive:
                    return codec
                found = codec
        return found or "utf-8"

    def _telling_lines(self) -> Iterator[bytes]:
        """Lines from all through the file that are more than ASCII, which reads the same in any encoding."""
        with open_unpacked(self.path, self.name) as file:
            while chunk := file.read(_CHUNK) + file.readline(_CHUNK):
                lines = [] if chunk.isascii() else [line for line in chunk.splitlines() if not line.isascii()]
                yield from lines[:: 1 + len(lines) // _LINES_TRIED_A_CHUNK]

    @property
    def _errors(self) -> str:
        return "surrogatepass" if self.encoding.startswith(_WIDE) else "surrogateescape"

    @contextmanager
    def _open(self) -> Iterator[TextIO]:
        with open_unpacked(self.path, self.name) as raw:
            raw.read(len(self.mark))
            try:
                with io.TextIOWrapper(raw, self.encoding, self._errors, newline="") as file:
                    yield file
            except UnicodeDecodeError as error:
                raise FramingError(f"{self.name} is not valid {self.encoding} throughout: save it as UTF-8") from error


class TextCursor:
    """Reads stretches of a file in pieces. Each must lie after the one before."""

    def __init__(self, file: TextFile) -> None:
        self._chunks = file.chunks()
        self._chunk, self._chunk_start = "", 0

    def read(self, start: int, end: int | None = None) -> Iterator[str]:
        while True:
            stop = None if end is None else end - self._chunk_start
            if piece := self._chunk[max(start - self._chunk_start, 0) : stop]:
                yield piece
            if stop is not None and stop <= len(self._chunk):
                return
            self._chunk_start += len(self._chunk)
            self._chunk = next(self._chunks, "")
            if not self._chunk:
                return


class LongValue(NamedTuple):
    """A field's value that is too long to hold. It can be read once."""

    cursor: TextCursor
    start: int
    end: int

    def pieces(self) -> Iterator[str]:
        """The text, without its last line end."""
        last = ""
        for piece in self.cursor.read(self.start, self.end):
            yield last[:-1]
            last = last[-1:] + piece
        yield last.rstrip("\r\n")


def is_packed(path: Path) -> bool:
    with path.open("rb") as file:
        return file.read(2) == b"\x1f\x8b"


@contextmanager
def open_unpacked(path: Path, name: str) -> Iterator[BinaryIO]:
    try:
        with gzip.open(path) if is_packed(path) else path.open("rb") as file:
            yield cast(BinaryIO, file)
    except (EOFError, gzip.BadGzipFile, zlib.error) as error:
        raise FramingError(f"{name} is a gzip file that is damaged or cut short: get it again") from error


def packed(pieces: Iterable[bytes]) -> Iterator[bytes]:
    """One gzip member. A file may hold any number of them in a row, so a packed draft can be added to."""
    packer = zlib.compressobj(wbits=zlib.MAX_WBITS | 16)
    yield from map(packer.compress, pieces)
    yield packer.flush()
