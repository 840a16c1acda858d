"""Several files and folders, named one by one, as one corpus."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from pathlib import Path

from framing.atomic import file_digest
from framing.corpus.folder import Folder
from framing.corpus.inputs import NamedInput
from framing.corpus.records import Record, Schema
from framing.errors import FramingError


class Paths:
    """An article's `file` is its path as the user would type it. `output` is passed over if a folder holds it."""

    def __init__(self, inputs: Sequence[NamedInput], schema: Schema, encoding: str | None, output: Path | None) -> None:
        self._inputs, self._target = inputs, schema.default_target
        self._folders = {each: Folder([each.path], self._target, output) for each in inputs if each.kind == "folder"}
        tables = (each for each in inputs if each.kind not in ("article", "folder"))
        self._tables = {each: each.as_records(schema, encoding) for each in tables}

    def records(self) -> Iterator[Record]:
        for source in self._inputs:
            if source in self._tables:
                yield from self._tables[source].records()
            elif source in self._folders:
                yield from (replace(each, fields={"file": each.place}) for each in self._folders[source].records())
            else:
                yield self._article(source)

    def fingerprint(self) -> str:
        folders = self._folders
        return " ".join(folders[s].fingerprint() if s in folders else str(file_digest(s.path)) for s in self._inputs)

    def _article(self, source: NamedInput) -> Record:
        record = Record(source.name, {"file": source.name}, target=self._target)
        try:
            return replace(record, articles=(source.as_file(),))
        except FramingError as error:
            return replace(record, error=str(error))
