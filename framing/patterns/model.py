"""What a tree rule compiles to, and what it matches. docs/patterns.md explains the keys."""

import re
from dataclasses import dataclass, field
from typing import NamedTuple

from framing.parse.tree import Role, Token
from framing.rulebook.model import Rule, Words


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
    of: str | None = None
    above: str | None = None
    # The node that it follows, and then those that stand in for that one if it is absent.
    after: tuple[str, ...] = ()
    roles: frozenset[Role] = frozenset()
    words: Words = frozenset()
    lemmas: Words = frozenset()
    tags: tuple[str, ...] = ()
    tense: str | None = None
    excluded: Words = frozenset()
    without: Words = frozenset()
    tests: tuple[Call, ...] = ()
    optional: bool = False
    runs: tuple[tuple[RunStep, ...], ...] = ()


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
    shapes: tuple[tuple[NodeSpec, ...], ...]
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
