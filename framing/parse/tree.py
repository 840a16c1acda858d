"""The parser-neutral dependency tree. Tags are Penn Treebank tags.

A preposition heads its object, a form of "be" heads its predicate, and each conjunct hangs on the one before it.
"""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from enum import StrEnum, auto

from framing.document.model import Block, BlockKind, Span

FINITE_TAGS = ("VBD", "VBZ", "VBP", "MD")
RELATIVE_TAGS = ("WP", "WDT")
DASHES = frozenset(("—", "―", "–", "--"))
BREAKS = frozenset((",", ".", ";", ":", "!", "?", *DASHES, "...", "…"))


class Role(StrEnum):
    ROOT = auto()
    SUBJECT = auto()
    PASSIVE_SUBJECT = auto()
    CLAUSAL_SUBJECT = auto()
    EXPLETIVE = auto()
    OBJECT = auto()
    INDIRECT_OBJECT = auto()
    PREDICATE = auto()  # is *a doctor*, seems *fair*
    OBJECT_PREDICATE = auto()  # called it *reckless*
    AGENT = auto()  # the "by" of a passive
    PREPOSITION = auto()
    PREPOSITION_OBJECT = auto()
    PREPOSITION_CLAUSE = auto()  # for *cutting taxes*
    COMPLEMENT_CLAUSE = auto()  # said *it rained*
    OPEN_CLAUSE = auto()  # plans *to leave*
    ADVERBIAL_CLAUSE = auto()
    RELATIVE_CLAUSE = auto()
    NOUN_CLAUSE = auto()  # a ship *owned by X*, a plan *to leave*
    ASIDE = auto()  # the deal, *she said*, is off
    AUXILIARY = auto()
    PASSIVE_AUXILIARY = auto()
    NEGATION = auto()
    PARTICLE = auto()
    SUBORDINATOR = auto()
    ADVERB = auto()
    ADVERBIAL_NOUN = auto()  # left *last week*
    ADJECTIVE = auto()
    COMPOUND = auto()
    DETERMINER = auto()
    NUMBER = auto()
    NUMBER_MODIFIER = auto()  # *about* 40
    POSSESSOR = auto()
    POSSESSIVE_MARK = auto()
    APPOSITIVE = auto()
    CONJUNCT = auto()
    CONJUNCTION = auto()
    PUNCTUATION = auto()
    PARTY_TAG = auto()  # Holt *(R-Va.)*
    OTHER = auto()


SUBJECTS = (Role.SUBJECT, Role.PASSIVE_SUBJECT)
AUXILIARIES = (Role.AUXILIARY, Role.PASSIVE_AUXILIARY)


@dataclass(eq=False, slots=True)
class Token:
    sentence: "Sentence" = field(repr=False)
    index: int
    start: int
    end: int
    text: str
    lower: str
    lemma: str
    tag: str
    role: Role
    # Inside quotation marks, or one of them.
    quoted: bool = False
    # Quoted, or in text that the document protects: it may move with its phrase, but never change.
    protected: bool = False
    head: "Token | None" = field(default=None, repr=False)
    children: list["Token"] = field(default_factory=list, repr=False)
    is_word: bool = field(init=False, repr=False)

    def __post_init__(self) -> None:
        self.is_word = any(map(str.isalnum, self.text))

    @property
    def span(self) -> Span:
        return Span(self.start, self.end)

    @property
    def is_noun(self) -> bool:
        return self.tag.startswith("NN")

    @property
    def is_content(self) -> bool:
        """A noun, a verb or an adjective."""
        return self.tag.startswith(("NN", "VB", "JJ"))

    @property
    def is_proper(self) -> bool:
        return self.tag.startswith("NNP")

    @property
    def is_verb(self) -> bool:
        return self.tag.startswith("VB")

    def neighbor(self, offset: int) -> "Token | None":
        index = self.index + offset
        return self.sentence.tokens[index] if 0 <= index < len(self.sentence.tokens) else None

    def word_at(self, offset: int) -> str:
        """A neighbour in lower case, or "" beyond the sentence."""
        token = self.neighbor(offset)
        return token.lower if token else ""

    def child(self, *roles: Role) -> "Token | None":
        for child in self.children:
            if child.role in roles:
                return child
        return None

    def children_as(self, *roles: Role) -> list["Token"]:
        return [child for child in self.children if child.role in roles]

    def ancestors(self) -> Iterator["Token"]:
        token = self.head
        while token:
            yield token
            token = token.head

    def conjuncts(self) -> list["Token"]:
        """This token, and those that "and" or commas join to it further on."""
        chain = [self]
        while following := chain[-1].child(Role.CONJUNCT):
            chain.append(following)
        return chain

    def subtree(self) -> list["Token"]:
        """This token and all below it, in the order of the text."""
        found = [self]
        for token in found:
            found.extend(token.children)
        return sorted(found, key=lambda token: token.index)


@dataclass(eq=False, slots=True)
class Sentence:
    index: int
    span: Span
    text: str
    block: Block
    tokens: list[Token] = field(default_factory=list, repr=False)
    # A quotation that opened in an earlier sentence runs on into this one.
    starts_in_quotation: bool = False
    # Its capitals are a matter of style, as in many headlines, and so say nothing about names.
    styled: bool = False

    @property
    def root(self) -> Token:
        return next(token for token in self.tokens if token.head is None)

    @property
    def in_headline(self) -> bool:
        return self.block.kind is BlockKind.HEADLINE

    @property
    def first_word(self) -> Token | None:
        return next((token for token in self.tokens if token.is_word), None)

    def text_of(self, span: Span) -> str:
        return self.text[span.start - self.span.start : span.end - self.span.start]

    def tokens_in(self, span: Span) -> list[Token]:
        return [token for token in self.tokens if token.start < span.end and span.start < token.end]


def span_of(tokens: list[Token]) -> Span:
    return Span(tokens[0].start, tokens[-1].end)


def preposition_object(token: Token) -> Token | None:
    return token.child(Role.PREPOSITION_OBJECT)


def has_verb(tokens: Iterable[Token]) -> bool:
    """Whether a clause lies among the tokens; "the proposed law" has none."""
    return any(
        token.is_verb and token.role not in (Role.ADJECTIVE, Role.COMPOUND, Role.PREPOSITION) for token in tokens
    )


def rehang(words: list[Token], head: Token) -> None:
    """Take the words from their heads, and hang them on another."""
    for word in words:
        if word.head:
            word.head.children.remove(word)
        word.head = head
    head.children = sorted([*head.children, *words], key=lambda word: word.index)
