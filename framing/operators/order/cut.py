"""A line that could be the headline."""

from typing import NamedTuple

from framing.analysis.actors import Actor
from framing.parse.tree import Token


class Cut(NamedTuple):
    # As in mid-sentence, with "‘" and "’" around what is quoted.
    text: str
    # The words of the sentence that it keeps, and whose act or statement it is.
    tokens: list[Token]
    verb: Token
    subject: Actor | None
    # Those whom it names.
    actors: set[Actor]
    kind: str
    # What the text calls its subject or speaker.
    who: str = ""
    # An "it" that only the first half of a headline could explain.
    riddle: Token | None = None

    @property
    def words(self) -> list[Token]:
        """Its nouns, verbs and adjectives."""
        return [token for token in self.tokens if token.is_content]
