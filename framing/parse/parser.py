"""What an adapter owes the engine, and the choice between adapters."""

import os
from collections.abc import Sequence
from typing import TYPE_CHECKING, NamedTuple, Protocol, TypeAlias

from framing.errors import FramingError
from framing.parse.tree import Role

if TYPE_CHECKING:
    from spacy.language import Language

PARSERS = ("spacy", "stanza")
# A folder, a package's name, or a spaCy pipeline that is loaded already.
Model: TypeAlias = "str | os.PathLike[str] | Language | None"


class Word(NamedTuple):
    """Offsets are within the sentence; `head` is an index among its words, or None for the one root."""

    start: int
    end: int
    tag: str
    role: Role
    head: int | None


class Parser(Protocol):
    # The parser's and the model's names and versions.
    signature: str
    # Right so often that its attachments need no second opinion.
    trusted: bool

    def parse(self, sentences: Sequence[str]) -> list[list[Word]]:
        """One tree for each text, which is one sentence with single spaces between its words."""

    def recognize(self, sentences: Sequence[str]) -> list[list[tuple[int, int, str]]]:
        """For each text, the start, end and OntoNotes label of its names; none if the model has no recogniser."""


def load_parser(name: str, model: Model) -> Parser:
    named = os.fspath(model) if isinstance(model, str | os.PathLike) else None
    if model is not None and named is None and not (name == "spacy" and hasattr(model, "pipe_names")):
        raise FramingError(f"{name} cannot take a {type(model).__name__} as its model: give a folder or a name")
    if name == "spacy":
        from framing.parse.spacy_parser import SpacyParser

        return SpacyParser(model if named is None else named)
    if name == "stanza":
        from framing.parse.stanza_parser import StanzaParser

        return StanzaParser(named)
    raise FramingError(f"unknown parser {name!r}; choose {' or '.join(PARSERS)}")
