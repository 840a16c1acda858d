"""What a tree rule compiles to, and what it matches. docs/patterns.md explains the keys."""

import re
from dataclasses import dataclass, field
from typing import NamedTuple

from framing.parse.tree import Role, Token
from framing.rulebook.model import Rule, Words

_PHRASE = ("phrase", "words", "trail")
_SUBJECT = ("verb", "subject", "before", "onward")
_CLAUSE = (
    *("verb", "last_verb", "group", "auxiliaries", "negation", "denial", "link", "wh", "by", "last"),
    *("subject", "other", "doer", "undergoer", "doer_front", "undergoer_front"),
    *("front", "opener", "middle", "between", "near", "tail", "rest", "comment", "next_start"),
)
_MOVES = ("clause", "agentless", "slanting", "running")
# When a rule's `stops` are tried, and the parts that they are given then.
SITUATIONS = {
    "phrase": _PHRASE,
    "phrase/any-parser": (*_PHRASE, "verb", "by", "near"),
    "phrase/after-verb": (*_PHRASE, "verb"),
    "phrase/listener": (*_PHRASE, "verb", "next"),
    "phrase/followed": (*_PHRASE, "verb", "next", "near"),
    "subject": _SUBJECT,
    **{move + form: _CLAUSE for move in _MOVES for form in ("", "/active", "/passive")},
}


# Whose the words are that a rule `attaches`, and the parts that it is given. "open" is either's, where that matters.
OWNERS = ("noun", "verb", "open", "as-parsed")
LINK_PARTS = ("link", "inside", "outside", "on_verb", "thing", "noun", "phrase", "by", "between", "inner", "verb")


class RunStep(NamedTuple):
    """One element of a run: a wildcard or an anchor in `mark`, or else a choice of phrases by their first word."""

    mark: str
    phrases: dict[str, list[tuple[str, ...]]]
    optional: bool


class Call(NamedTuple):
    guard: str
    nodes: tuple[str, ...]
    negated: bool = False

    def __str__(self) -> str:
        return f"{'not ' * self.negated}{self.guard}({', '.join(self.nodes)})"


@dataclass(frozen=True)
class NodeSpec:
    name: str
    # How it stands to earlier nodes: "of", "after" and so on, each with their names. The first is searched.
    places: dict[str, tuple[str, ...]] = field(default_factory=dict)
    roles: frozenset[Role] = frozenset()
    words: Words = frozenset()
    lemmas: Words = frozenset()
    tags: tuple[str, ...] = ()
    tense: str | None = None
    excluded: Words = frozenset()
    without: Words = frozenset()
    tests: tuple[Call, ...] = ()
    unlike: tuple["NodeSpec", ...] = ()
    # The number of words that it must exceed.
    over: float = 0
    optional: bool = False
    absent: bool = False
    runs: tuple[tuple[RunStep, ...], ...] = ()


Shape = tuple[NodeSpec, ...]


class Slot(NamedTuple):
    """`{node:form option=value}`. A `node` that begins with "=" is a verb of the rule's own."""

    node: str
    form: str
    options: dict[str, str]


class TellingSpec(NamedTuple):
    name: str
    lean: float
    reason: str
    loses: tuple[str, ...]
    write: tuple[str | Slot, ...]
    unless: tuple[Call, ...] = ()


@dataclass(frozen=True, eq=False)
class Pattern:
    rule: Rule
    # Each alternative is a list of nodes; a version 1 rule has `expressions` instead, and its nodes only test.
    shapes: tuple[Shape, ...]
    unless: tuple[Call, ...] = ()
    tellings: tuple[TellingSpec, ...] = ()
    actor: str | None = None
    # What scales the lean: ("act", node), ("words_of", node, ...) or ("contrast", node, node).
    scale: tuple[str, ...] = ()
    marked: str = "true"
    marked_if: tuple[Call, ...] = ()
    marked_lean: float = 0.0
    others: float | None = None
    evidence: float = 1.0
    expressions: tuple[re.Pattern[str], ...] = ()


class Bound(NamedTuple):
    """The words that a node matched. `fixed` are those that the rule itself names."""

    tokens: list[Token]
    head: Token
    fixed: list[Token]
    is_run: bool
    # Handed to a rule that `stops`, whose own nodes may lie inside it.
    is_part: bool = False

    @property
    def verb(self) -> Token:
        return self.head if not self.is_run else next((token for token in self.tokens if token.is_verb), self.tokens[0])


@dataclass(eq=False)
class Match:
    pattern: Pattern
    nodes: dict[str, Bound] = field(default_factory=dict)

    @property
    def first(self) -> Bound:
        return next(iter(self.nodes.values()))
