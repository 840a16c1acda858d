"""What every kind of corpus is read into."""

import re
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass, field
from typing import Any, NamedTuple, Protocol

from framing.errors import FramingError

MAX_RECORD_CHARACTERS = 20_000_000
# How bytes that could not be decoded stand in a string.
UNDECODED = re.compile("[\ud800-\udfff]")


class Text(NamedTuple):
    """An article that stands in a record's fields."""

    content: str
    title: str | None = None


class File(NamedTuple):
    """An article that is a file. The bytes travel with it, as a worker may be on another machine."""

    content: bytes
    name: str


class AsWritten(NamedTuple):
    """A record as it stands in its file, without the line end. The text is empty if it is too long to hold."""

    start: int
    end: int
    text: str = ""
    # In a table: whether the row's quotation marks are just text.
    is_bare: bool = False


@dataclass(frozen=True, slots=True)
class Record:
    # "corpus.csv:12", or a file's path.
    place: str
    fields: Mapping[str, Any] = field(default_factory=dict)
    # One article, or an original and its rewrite.
    articles: tuple[Text | File, ...] = ()
    target: str | None = None
    # Why the record cannot be read, and why it may have been read wrongly.
    error: str | None = None
    warning: str | None = None
    written: AsWritten | None = None


class Corpus(Protocol):
    def records(self) -> Iterator[Record]:
        """Every record in order, the unreadable ones too, one at a time."""


class Field(NamedTuple):
    """A field that the user named, and the option that names it."""

    name: str
    option: str

    def find(self, names: Iterable[str]) -> list[str]:
        """The names that spell this field; an exact one wins over another case or spacing."""
        alike = [name for name in names if plain_name(name) == plain_name(self.name)]
        return [name for name in alike if name == self.name] or alike

    def missing_from(self, names: Iterable[str]) -> str:
        present = ", ".join([name[:30] for name in names][:12]) or "none"
        return f"no field named '{self.name}' (found: {present}): name the right one with {self.option}"


@dataclass(frozen=True, slots=True)
class Schema:
    """Which fields hold what."""

    texts: tuple[Field, ...]
    title: Field | None = None
    target: Field | None = None
    # The target of each record that names none.
    default_target: str | None = None

    @property
    def named(self) -> list[Field]:
        return [wanted for wanted in (*self.texts, self.title, self.target) if wanted]

    def record(self, place: str, fields: Mapping[str, Any], written: AsWritten) -> Record:
        try:
            title = _optional(self.title, fields)
            articles = tuple(Text(_required(wanted, fields), title) for wanted in self.texts)
            target = _optional(self.target, fields) or self.default_target
            return Record(place, fields, articles, target, written=written)
        except FramingError as error:
            return Record(place, fields, error=str(error), written=written)


def over_the_limit(what: str) -> str:
    return f"the {what} is over the limit of {MAX_RECORD_CHARACTERS:,} characters: split the article"


def plain_name(name: str) -> str:
    return re.sub(r"[\s_\ufeff-]+", "", name).casefold()


def _required(wanted: Field, fields: Mapping[str, Any]) -> str:
    if not wanted.find(fields):
        raise FramingError(wanted.missing_from(fields))
    text = _optional(wanted, fields)
    if text is None:
        raise FramingError(f"the field '{wanted.name}' is empty: fill it in, or leave the record out")
    return text


def _optional(wanted: Field | None, fields: Mapping[str, Any]) -> str | None:
    names = wanted.find(fields) if wanted else []
    value = fields[names[0]] if names else None
    if value is None:
        return None
    if not isinstance(value, str):
        raise FramingError(f"the field '{names[0]}' is not text: make it a string")
    if UNDECODED.search(value):
        raise FramingError(
            f"the field '{names[0]}' has bytes that are not text: save the file as UTF-8, or give --encoding"
        )
    return value if value.strip() else None
