"""What an adapter owes the engine, and the choice between adapters."""

from collections.abc import Sequence
from typing import NamedTuple, Protocol

from framing.errors import FramingError
from framing.parse.tree import Role

PARSERS = ("spacy", "stanza")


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


def load_parser(name: str, model: str | None) -> Parser:
    if name == "spacy":
        from framing.parse.spacy_parser import SpacyParser

        return SpacyParser(model)
    if name == "stanza":
        from framing.parse.stanza_parser import StanzaParser

        return StanzaParser(model)
    raise FramingError(f"unknown parser {name!r}; choose {' or '.join(PARSERS)}")
