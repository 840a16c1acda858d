"""A line that could be the headline."""

from typing import NamedTuple

from framing.analysis.actors import Actor
from framing.analysis.article import Article
from framing.parse.tree import Token


class Who(NamedTuple):
    """A subject or speaker, in a few words that a reader can place."""

    text: str
    tokens: list[Token]
    head: Token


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

    @classmethod
    def of(cls, text: str, who: Who, kept: list[Token], verb: Token, kind: str, article: Article) -> "Cut":
        actors = set(filter(None, map(article.actor_of, (who.head, *who.tokens, *kept))))
        return cls(text, [*who.tokens, *kept], verb, article.actor_of(who.head), actors, kind, who.text)

    @property
    def words(self) -> list[Token]:
        """Its nouns, verbs and adjectives."""
        return [token for token in self.tokens if token.is_content]
