"""An actor, and the ways in which the text mentions it."""

from dataclasses import dataclass, field
from enum import StrEnum, auto

from framing.analysis.entities import Kind, Name
from framing.document.model import Span
from framing.parse.tree import Role, Token, span_of


class Naming(StrEnum):
    FULL = auto()
    SURNAME = auto()  # "Holt" for "Ida Holt"
    ACRONYM = auto()  # "RWB" for "Rural Water Board"
    CLIPPED = auto()  # "Norvik" for "Norvik Shipping"
    DESCRIPTION = auto()
    PRONOUN = auto()


@dataclass(eq=False, slots=True)
class Mention:
    # A name's tokens include the capitalised title before it.
    tokens: list[Token]
    head: Token
    naming: Naming
    name: Name | None = None
    # The nouns that say here what the bearer of the name is.
    roles: frozenset[str] = frozenset()
    # False where the pronoun or description could well mean somebody else.
    sure: bool = True

    @property
    def span(self) -> Span:
        return span_of(self.tokens)

    @property
    def in_headline(self) -> bool:
        return self.head.sentence.in_headline

    @property
    def top(self) -> Token:
        """The head of the whole phrase: "botanist" in "the botanist, Ida Holt"."""
        above = self.head.head if self.head.role is Role.APPOSITIVE else None
        # "Another Democrat" has a capital, and still only describes.
        return above if above and (not above.is_proper or _is_one_of_many(above)) else self.head


@dataclass(eq=False, slots=True)
class Actor:
    name: str
    kind: Kind
    named: bool
    mentions: list[Mention] = field(default_factory=list, repr=False)
    # Lemmas of the nouns that say what the actor is: "minister", "company", "critic".
    descriptions: set[str] = field(default_factory=set)
    # "he" or "she", once the article has said which. It serves only to tell whom a pronoun means.
    pronoun: str | None = None

    @property
    def introduction(self) -> Mention:
        """The first mention in the body that names the actor in full."""
        body = [mention for mention in self.mentions if not mention.in_headline]
        return next((m for m in body if m.naming is Naming.FULL and not m.head.quoted), (body or self.mentions)[0])


def _is_one_of_many(noun: Token) -> bool:
    determiner = noun.child(Role.DETERMINER)
    return determiner is not None and (determiner.lower != "the" or noun.child(Role.ADJECTIVE) is not None)
