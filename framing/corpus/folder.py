"""A folder of articles, or two folders of originals and rewrites."""

import hashlib
import heapq
import os
from collections.abc import Iterator, Sequence
from itertools import groupby
from pathlib import Path

from framing.corpus.records import File, Record
from framing.corpus.sniffing import check_not_records
from framing.document.files import ARTICLE_SUFFIXES, MAX_FILE_BYTES
from framing.errors import FramingError


class Folder:
    """Files that have the same path under each root make one record. `output` is passed over if it lies inside."""

    def __init__(self, roots: Sequence[Path], target: str | None, output: Path | None) -> None:
        self._roots, self._target = roots, target
        self._output = output.resolve() if output else None
        if next(self.articles(), None) is None:
            raise FramingError(f"{roots[0]} holds no articles: they must end in {', '.join(sorted(ARTICLE_SUFFIXES))}")

    def records(self) -> Iterator[Record]:
        for name in self.articles():
            place, fields = str(self._roots[-1] / name), {"file": name.as_posix()}
            try:
                files = tuple(load_file(root / name) for root in self._roots)
                for file in files:
                    check_not_records(file.content, file.name)
                yield Record(place, fields, files, self._target)
            except FramingError as error:
                yield Record(place, fields, error=str(error))

    def fingerprint(self) -> str:
        digest = hashlib.sha256()
        for name in self.articles():
            states = [(root / name).stat() for root in self._roots if (root / name).exists()]
            digest.update(ascii((name.parts, [(state.st_size, state.st_mtime_ns) for state in states])).encode())
        return digest.hexdigest()

    def other_files(self) -> Iterator[Path]:
        return (name for name in self._names() if name.suffix.lower() not in ARTICLE_SUFFIXES)

    def articles(self) -> Iterator[Path]:
        return (name for name in self._names() if name.suffix.lower() in ARTICLE_SUFFIXES)

    def _names(self) -> Iterator[Path]:
        merged = heapq.merge(*(self._walk(root, ()) for root in self._roots))
        return (Path(*parts) for parts, _ in groupby(merged))

    def _walk(self, folder: Path, parts: tuple[str, ...]) -> Iterator[tuple[str, ...]]:
        for name in sorted(entry.name for entry in os.scandir(folder)):
            path = folder / name
            # Word keeps a "~$" file beside each open document.
            if name.startswith((".", "~$")) or path.resolve() == self._output:
                continue
            if not path.is_dir():
                yield (*parts, name)
            elif not path.is_symlink():
                yield from self._walk(path, (*parts, name))


def load_file(path: Path, name: str | None = None) -> File:
    """`name`, whose ending tells the format, is the path unless given."""
    try:
        if path.exists() and not path.is_file():
            raise FramingError(f"{path} is not an ordinary file: give the article as one")
        with path.open("rb") as file:
            # One byte over the limit is enough for the reader to refuse it.
            return File(file.read(MAX_FILE_BYTES + 1), name or str(path))
    except OSError as error:
        raise FramingError(f"cannot read {path} ({str(error.strerror).lower()}): check the path") from error
