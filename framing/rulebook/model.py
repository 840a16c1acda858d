"""What the YAML compiles to."""

import re
from dataclasses import dataclass, field
from functools import cached_property
from typing import NamedTuple

from framing.rulebook.nodes import YamlNode

OPERATORS = ("lexical", "agency", "salience")
Words = frozenset[str]


class Example(NamedTuple):
    """`expected` lists the right results of `command`; it is empty for a counter-example."""

    text: str
    command: str
    expected: tuple[str, ...]
    target: str | None
    place: str


class Entry(NamedTuple):
    """One word of a scale. docs/rules.md explains the keys."""

    word: str
    scale: str
    pos: str
    lean: int
    place: str
    only_with: Words = frozenset()
    not_with: Words = frozenset()
    fits: Words = frozenset()
    subject: Words = frozenset()
    not_subject: Words = frozenset()
    not_near: Words = frozenset()
    frames: Words = frozenset()
    modifies: Words = frozenset()
    produce: bool = True
    rewrite: bool = True
    reversible: bool = False
    bears_on: str = "subject"
    optional: str | None = None
    message: str | None = None
    # The side whose words this neutral one stands in for where they cannot simply go; 0 if it serves anywhere.
    instead_of: int = 0
    # The irregular forms, by which it is also recognised.
    forms: tuple[str, ...] = ()
    # 0 for our files, then 1, 2, ... for the folders laid over them. The highest wins.
    layer: int = 0


class Scale(NamedTuple):
    id: str
    pos: str
    entries: tuple[Entry, ...]
    examples: tuple[Example, ...]
    place: str

    def slot(self, side: float) -> list[Entry]:
        """The unfavorable (side < 0), neutral (0) or favorable words, in their order."""
        return [entry for entry in self.entries if (entry.lean * side > 0 if side else entry.lean == 0)]


class Insertion(NamedTuple):
    id: str
    pos: str
    heads: Words
    favorable: tuple[str, ...]
    unfavorable: tuple[str, ...]
    examples: tuple[Example, ...]
    place: str
    # Its words are never added, and only take the place of a judgment that leans the other way.
    only_replaces: bool = False


@dataclass(frozen=True)
class Rule:
    id: str
    place: str
    examples: tuple[Example, ...]
    # How the `patterns` or `words` of a rule in the first format are read.
    kind: str
    # The keys of a tree rule, for framing.patterns to compile.
    tree: dict[str, YamlNode]
    # As for an Entry: of two rules that want the same words, the higher wins.
    layer: int
    operator: str
    reason: str
    lean: float = 0.0
    words: Words = frozenset()
    patterns: tuple[str, ...] = ()
    replacement: str | None = None

    @cached_property
    def expressions(self) -> tuple[re.Pattern[str], ...]:
        return tuple(re.compile(pattern, re.IGNORECASE) for pattern in self.patterns)


@dataclass(eq=False)
class Rulebook:
    digest: str
    lists: dict[str, Words] = field(default_factory=dict)
    maps: dict[str, dict[str, str]] = field(default_factory=dict)
    settings: dict[str, dict[str, float]] = field(default_factory=dict)
    scales: dict[str, Scale] = field(default_factory=dict)
    insertions: dict[str, Insertion] = field(default_factory=dict)
    rules: dict[str, Rule] = field(default_factory=dict)
    # The new name of each list or rule that an earlier release called otherwise.
    aliases: dict[str, str] = field(default_factory=dict)
    # Ids and words that a user switched off, and the optional lexicons switched on.
    disabled: Words = frozenset()
    enabled: Words = frozenset()

    def ids(self) -> list[str]:
        return [*self.rules, *self.scales, *self.insertions]

    def rules_of_kind(self, kind: str) -> list[Rule]:
        return [rule for id, rule in self.rules.items() if rule.kind == kind and id not in self.disabled]
