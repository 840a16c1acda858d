"""A cue is a place where the same fact could be told another way. Every command is a choice among tellings."""

from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from dataclasses import dataclass
from typing import Literal, NamedTuple, Protocol, TypeVar

from framing.analysis.article import Article
from framing.analysis.target import Target
from framing.document.edits import Edit, Placement, Retitle
from framing.document.model import Span
from framing.rulebook.model import Rule, Rulebook

T = TypeVar("T")
Command = Literal["invert", "neutralize", "frame", "voice", "detect"]
Strength = Literal["low", "medium", "high"]
Direction = Literal["favorable", "unfavorable"]
Voice = Literal["active", "passive", "agentless", "nominal"]

# Forms that the chooser knows. An operator may name its other tellings as it likes.
PLAIN = "plain"
# What `invert` takes when there is no lean to turn.
REVERSED = "reversed"
# What the ids of refusals begin with.
REFUSALS = "agency.refuse."
# Past these refusals, as past a `required` value that is missing, there is no sentence to be written.
_NOTHING_TO_WRITE = ("unclear", "verb-group", "no-noun", "no-verb")
_DISABLED: ContextVar[frozenset[str]] = ContextVar("disabled", default=frozenset())


@dataclass(frozen=True)
class Request:
    """What was asked. Operators read it to skip tellings that cannot be chosen, and never to choose."""

    command: Command
    target: Target | None = None
    strength: Strength = "high"
    direction: Direction | None = None
    to: Voice | None = None
    drop_agents: bool = False
    by_rank: bool = False
    # Whether a judgment may be added where no word stood.
    insertions: bool = True

    @property
    def side(self) -> int:
        """The sign of the lean to land on, or 0."""
        return {"favorable": 1, "unfavorable": -1, None: 0}[self.direction]


@dataclass(frozen=True, eq=False)
class Telling:
    """Another way to tell a cue. Its edits and moves apply together or not at all."""

    # All that it counts as: ("passive", REVERSED), (PLAIN,).
    forms: tuple[str, ...]
    # Toward the cue's actor, on the same scale as the cue's lean.
    lean: float
    # In plain words: why it is made or, if `refused`, why it cannot be.
    reason: str
    edits: tuple[Edit, ...] = ()
    moves: tuple[Placement, ...] = ()
    refused: bool = False
    # The rule that makes it, where that is not the cue's.
    rule: str | None = None
    # The gate parses a sentence again only if its structure changed.
    restructures: bool = False
    # The words of an agent that it leaves out: a loss declared to the gate, and listed in the result.
    dropped_agent: str | None = None
    # The fixed words that its rule takes out and puts in. The fact check judges every other word by itself.
    loses: tuple[Span, ...] = ()
    writes: tuple[str, ...] = ()
    warnings: tuple[str, ...] = ()

    @property
    def retitles(self) -> bool:
        return any(isinstance(move, Retitle) for move in self.moves)


@dataclass(frozen=True, eq=False)
class Cue:
    operator: str
    rule: str
    span: Span
    # What stands here, in plain words.
    message: str
    # The name of whom it bears on, and how it leans toward them: positive is favorable, and a clear loaded word is 2.
    actor: str | None
    lean: float
    # The share of that lean which reaches the target: 1 for the target itself, negative for an opponent.
    bearing: float
    # A departure from plain reporting.
    marked: bool
    # Best first.
    tellings: tuple[Telling, ...] = ()
    # Where a strength allows only some cues, the higher go first.
    priority: float = 0.0
    # How much a marked cue's lean counts toward the article's.
    evidence: float = 1.0

    @property
    def lean_toward_target(self) -> float:
        return self.lean * self.bearing


class Choice(NamedTuple):
    cue: Cue
    telling: Telling

    @property
    def rule(self) -> str:
        return self.telling.rule or self.cue.rule


def news_for(side: int, target: Target) -> str:
    return f"{'good' if side > 0 else 'bad'} news for {target.name}"


class Operator(Protocol):
    def find(self, article: Article, request: Request) -> list[Cue]: ...


class RefusalError(Exception):
    """Why the text stays as it is. It names a rule under `agency.refuse`, which holds the reason and its examples."""

    def __init__(self, name: str, words: str = "") -> None:
        super().__init__(name)
        self.rule, self.words = name if "." in name else REFUSALS + name, words


@contextmanager
def lifting_disabled(book: Rulebook) -> Iterator[None]:
    """Within it, a refusal that the user has disabled stops nothing."""
    token = _DISABLED.set(book.disabled)
    try:
        yield
    finally:
        _DISABLED.reset(token)


def refuse_if(condition: object, name: str, words: str = "") -> None:
    if condition and (REFUSALS + name not in _DISABLED.get() or name in _NOTHING_TO_WRITE):
        raise RefusalError(name, words)


def refuse_by(rule: Rule, book: Rulebook) -> None:
    """For a rule whose `stops` match. A user's own may have any id."""
    if rule.id not in book.disabled or rule.id.removeprefix(REFUSALS) in _NOTHING_TO_WRITE:
        raise RefusalError(rule.id)


def required(value: T | None, name: str) -> T:
    if value is None:
        raise RefusalError(name)
    return value
