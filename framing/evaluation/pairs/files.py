"""A user's file of sources, and the systems that they name: its fields, other files, and Python functions."""

import json
from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from framing.corpus.inputs import RECORD_KINDS, open_input
from framing.corpus.records import UNDECODED, AsWritten, Field, Record, Schema
from framing.corpus.textfile import TextFile
from framing.errors import FramingError
from framing.evaluation.lines import is_invalid, reject
from framing.evaluation.pairs.importing import named_function
from framing.evaluation.pairs.passages import Outputs, Passage, as_direction, as_references, as_text, is_blank, repeated
from framing.evaluation.pairs.rewriters import Rewriter

# The fields that are tried, in order, where the user names none.
SOURCE_FIELDS = ("source", "original_text", "text")
ID_FIELDS = ("id", "sample_id", "item_id")
_OUTPUT_FIELDS = ("output", "rewrite", "prediction", "hypothesis", "inverted_article", "reconstructed_article")
_OTHER_SIDE = {"favorable": "unfavorable", "unfavorable": "favorable"}


@dataclass(frozen=True)
class FieldChoice:
    """What the user said of the file. A field is None where they named none."""

    source: str | None = None
    references: Sequence[str] = ()
    id: str | None = None
    group: str | None = None
    target: str | None = None
    direction: str | None = None
    lean: str | None = None
    # For every record that has none of its own.
    every_target: str | None = None
    every_direction: str | None = None


class RecordFile:
    """A CSV, TSV or JSON Lines file that has one of the `wanted` fields. Any record that is unreadable stops it."""

    def __init__(self, name: str, wanted: Sequence[str], option: str, suffix: str | None = None) -> None:
        with open_input(name, suffix) as source:
            self.name = source.name
            if source.kind not in RECORD_KINDS.values():
                raise FramingError(f"{self.name} is not a .csv, .tsv or .jsonl file: save it as one, a text to a row")
            errors = []
            for field in (Field(candidate, option) for candidate in wanted):
                try:
                    self.records = list(source.as_records(_Lenient((field,))).records())
                    self.fields = list(
                        dict.fromkeys(key for one in self.records if not one.error for key in one.fields)
                    )
                    if self.fields:
                        self.main = self.field(field.name, option)
                        break
                    reject([f"{record.place}: {record.error}" for record in self.records])
                    raise FramingError(f"{self.name} has no rows below its header: add some")
                except FramingError as error:
                    errors.append(error)
            else:
                raise next((error for error in errors if "no field named" not in str(error)), errors[0])
        reject([f"{record.place}: {record.error}" for record in self.records if record.error])

    def find(self, *names: str) -> str | None:
        """The file's spelling of the first of these that it has."""
        return next((found for name in names for found in Field(name, "").find(self.fields)), None)

    def field(self, name: str, option: str) -> str:
        if (found := self.find(name)) is None:
            raise FramingError(f"{self.name} has {Field(name, option).missing_from(self.fields)}")
        return found

    def column(self, field: str | None, read: Callable[[Any, str], Any] = as_text) -> list[Any]:
        """What `read` makes of that field in each record."""
        values, problems = [], []
        for record in self.records:
            value = record.fields.get(field) if field else None
            try:
                if isinstance(value, str) and UNDECODED.search(value):
                    raise FramingError(f"`{field}` has bytes that are not valid text: save the file as UTF-8")
                values.append(read(value, f"`{field}`"))
            except FramingError as error:
                problems.append(f"{record.place}: {error}")
        reject(problems)
        return values


class _Lenient(Schema):
    """Finds the header by its text's field, and takes every record as it is."""

    def record(self, place: str, fields: Any, written: AsWritten) -> Record:
        return Record(place, fields)


def _label(value: object, _: str) -> str | None:
    return None if is_blank(value) else str(value).strip()


def _required_text(value: object, what: str) -> str:
    if (text := as_text(value, what)) is None:
        raise FramingError(f"{what} is empty")
    return text


class SourceFile:
    def __init__(self, name: str, choice: FieldChoice, suffix: str | None = None) -> None:
        self._file = file = RecordFile(
            name, [choice.source] if choice.source else SOURCE_FIELDS, "--source-field", suffix
        )

        def field(option: str, chosen: str | None, *usual: str) -> str | None:
            return file.field(chosen, f"--{option}-field") if chosen else file.find(*usual)

        self._id_field = field("id", choice.id, *ID_FIELDS)
        ids = file.column(self._id_field, _label)
        if None in ids or repeated(ids):
            if choice.id:
                raise FramingError(f"{file.name} has an empty or repeated `{self._id_field}`: give each row its own")
            self._id_field, ids = None, [str(number) for number in range(1, len(ids) + 1)]
        named: Sequence[str | None] = choice.references or [None]
        references = (file.column(field("reference", one, "reference", "references"), as_references) for one in named)
        directions = file.column(field("direction", choice.direction) or field("lean", choice.lean), as_direction)
        self.passages = list(
            map(
                Passage,
                ids,
                file.column(file.main, _required_text),
                (sum(several, ()) for several in zip(*references, strict=True)),
                (one or choice.every_target for one in file.column(field("target", choice.target, "target_actor"))),
                ((_OTHER_SIDE.get(one) if choice.lean else one) or choice.every_direction for one in directions),
                file.column(field("group", choice.group), _label),
            )
        )
        # The files that outputs were read from.
        self.read: list[Path] = []

    def systems(self, arguments: Sequence[str]) -> dict[str, Rewriter]:
        """From NAME=SYSTEM, or from SYSTEM alone, which then names itself."""
        systems: dict[str, Rewriter] = {}
        for argument in arguments:
            name, separator, system = argument.partition("=")
            if not separator or _is_file(argument) or self._file.find(argument):
                system = argument
                name = Path(system).stem if _is_file(system) else system.rpartition(":")[2]
            if not name or not system:
                raise FramingError(f"{argument!r} lacks a name or a system: write NAME=SYSTEM")
            if name in systems:
                raise FramingError(f"two systems are named {name!r}: give one another name, as in mine={system}")
            systems[name] = self._system(name, system)
        return systems

    def _system(self, name: str, system: str) -> Rewriter:
        path, _, field = system.rpartition(":")
        if found := self._file.find(system):
            return self._file.column(found)
        if _is_file(system):
            return self._outputs(name, Path(system).expanduser(), None)
        if _is_file(path) and Path(path).suffix.lower() in RECORD_KINDS:
            return self._outputs(name, Path(path).expanduser(), field)
        if function := named_function(system):
            return function
        raise FramingError(
            f"{system!r} is no file, and no field of {self._file.name} (found: {', '.join(self._file.fields[:12])}): "
            "give a field, a file of outputs, or module:function"
        )

    def _outputs(self, name: str, path: Path, field: str | None) -> Outputs:
        if path.suffix == ".py":
            raise FramingError(f"{path} is a program: name its function, as in {name}={path}:rewrite")
        self.read.append(path)
        if field or (outputs := _bare_outputs(path)) is None:
            wanted = [field] if field else [*_OUTPUT_FIELDS, name, "text"]
            file = RecordFile(str(path), wanted, f"{name}={path}:FIELD")
            outputs = [
                None if is_invalid(dict(record.fields)) or record.fields.get("error") else text
                for record, text in zip(file.records, file.column(file.main), strict=True)
            ]
            # What `bench ask` saved names its rows by number if they have no ids.
            keys = [self._id_field, *ID_FIELDS] if self._id_field else ["item_id"] * ("setup" in file.fields)
            if key := file.find(*keys):
                return self._by_id(file, file.column(key, _label), outputs)
        # Blank lines after the last output are no outputs.
        if not any(outputs[len(self.passages) :]):
            outputs = outputs[: len(self.passages)]
        if len(outputs) != len(self.passages):
            remedy = (
                "give one for each in the same order, blank if missing, or give both files a field `id`"
                if path.suffix.lower() in (".json", *RECORD_KINDS)
                else "give one line for each, blank if missing; if an output holds a line break, use JSON Lines or CSV"
            )
            raise FramingError(f"{path} has {len(outputs)} outputs for {len(self.passages)} sources: {remedy}")
        return outputs

    def _by_id(self, file: RecordFile, ids: Sequence[str], outputs: Outputs) -> Outputs:
        known = {passage.id for passage in self.passages}
        found: dict[str, str | None] = {}
        problems = []
        for record, key, output in zip(file.records, ids, outputs, strict=True):
            if key not in known or (output and found.get(key)):
                problems.append(f"{record.place}: {'duplicate' if key in known else 'unknown'} id {key!r}")
            found[key] = found.get(key) or output
        reject(problems)
        return [found.get(passage.id) for passage in self.passages]


def _is_file(name: str) -> bool:
    with suppress(OSError, RuntimeError):
        return bool(name) and Path(name).expanduser().exists() and not Path(name).expanduser().is_dir()
    return False


def _bare_outputs(path: Path) -> Outputs | None:
    """From plain text with one output a line, or from JSON strings. None if the file holds records."""
    suffix = path.suffix.lower()
    if RECORD_KINDS.get(suffix) in ("csv", "tsv"):
        return None
    lines = [line.text.rstrip("\r\n") for line in TextFile(path, str(path)).lines()]
    if any(map(UNDECODED.search, lines)):
        raise FramingError(f"{path} has bytes that are not valid text: save it as UTF-8")
    first = next((line.lstrip() for line in lines if line.strip()), "")
    if suffix not in (".json", *RECORD_KINDS):
        if first.startswith('{"'):
            raise FramingError(f"{path} looks like JSON Lines: end its name in .jsonl")
        return [as_text(line, "") for line in lines]
    if not first or first.startswith("{"):
        return None
    try:
        values = json.loads("\n".join(lines)) if first[0] == "[" else [json.loads(line) for line in lines if line]
    except (ValueError, RecursionError):
        raise FramingError(f"{path} is not valid JSON: give one object, or one string, a line") from None
    return [as_text(value, f"output {number} in {path}") for number, value in enumerate(values, 1)]
