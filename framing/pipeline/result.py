"""What a rewrite returns."""

from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import asdict, dataclass, field, replace
from functools import cached_property
from typing import Any

from framing.analysis.article import Article
from framing.document.model import Segment
from framing.errors import FramingError
from framing.patterns.cue import Choice, Request
from framing.pipeline.compose import AppliedEdit, Composition, number_edits
from framing.pipeline.outcome import GoalOutcome, outcome_of
from framing.rulebook.model import OPERATORS
from framing.version import RESULT_FORMAT

NOTICE = "This is a machine-made reframing, not the original article."
_STANCE_FIELDS = ("stance_before", "stance_after", "outcome")


@dataclass(frozen=True)
class Skipped:
    """An edit that was considered and refused."""

    operator: str
    rule: str
    start: int
    end: int
    text: str
    reason: str


@dataclass(frozen=True, eq=False, repr=False)
class Result:
    """Offsets count code points in `original_text`, the article as clean text."""

    signature: str
    skipped: Sequence[Skipped]
    # These are the engine's working state, for the project's own views; they may change between releases.
    article: Article
    request: Request
    choices: Mapping[int, Choice]
    remarks: Sequence[str]
    rejected: frozenset[int] = field(default=frozenset())

    def __repr__(self) -> str:
        return f"<Result {self.summary()}>"

    def __str__(self) -> str:
        return self.text

    def _repr_html_(self) -> str:
        """The view that a notebook shows."""
        from framing.report.page import render_frame

        return render_frame(self)

    @property
    def original_text(self) -> str:
        return self.article.text

    @property
    def target_actor(self) -> str | None:
        return self.request.target.name if self.request.target else None

    @property
    def notice(self) -> str | None:
        """The label that a page or handout of this result must carry."""
        return NOTICE if self.request.command in ("invert", "frame") else None

    @cached_property
    def text(self) -> str:
        """The rewrite, with the markup and line ends of its source."""
        return self.article.document.source.as_text(self.segments, self.notice)

    @cached_property
    def clean_text(self) -> str:
        """The rewrite as clean text: what the edits replay to."""
        return "".join(segment.text for segment in self.segments)

    def to_bytes(self) -> bytes:
        """The rewrite as a file, in the format and encoding of its source."""
        return self.article.document.source.as_bytes(self.segments, self.notice)

    @cached_property
    def edits(self) -> list[AppliedEdit]:
        return self._composition.edits(number_edits(self.article, self.choices))

    @cached_property
    def segments(self) -> list[Segment]:
        return self._composition.segments()

    @property
    def direction(self) -> str | None:
        """The side that `invert` or `frame` went toward."""
        return self.request.direction

    @property
    def stance_before(self) -> float | None:
        return self._outcome.before if self._outcome else None

    @property
    def stance_after(self) -> float | None:
        return self._outcome.after if self._outcome else None

    @property
    def outcome(self) -> str | None:
        """For `invert`: reversed, softened or unchanged. For `frame`: reached, partial or unchanged."""
        return self._outcome.name if self._outcome else None

    @property
    def dropped_agents(self) -> list[str]:
        return [choice.telling.dropped_agent for choice in self._active.values() if choice.telling.dropped_agent]

    @property
    def notes(self) -> list[str]:
        warnings = [warning for choice in self._active.values() for warning in choice.telling.warnings]
        dropped = [f"agents dropped: {'; '.join(self.dropped_agents)}"] if self.dropped_agents else []
        reason = [self._outcome.reason] if self._outcome else []
        return list(dict.fromkeys([*reason, *self.remarks, *warnings, *dropped]))

    def without(self, groups: Iterable[int]) -> "Result":
        """The same result with these groups rejected. The other edits keep their ids."""
        rejected = frozenset(groups)
        if unknown := sorted(map(repr, rejected - self.choices.keys())):
            raise FramingError(f"there is no group {unknown[0]} in this result; use the `group` of one of its edits")
        return replace(self, rejected=self.rejected | rejected)

    def summary(self) -> str:
        counts = Counter(choice.cue.operator for choice in self._active.values())
        edits = ", ".join(f"{counts[operator]} {operator}" for operator in OPERATORS)
        line = f"target: {self.target_actor or 'none'}; edits: {edits}; refused: {len(self.skipped)}"
        return f"{line}; {self._outcome.reason}" if self._outcome else line

    def to_dict(self) -> dict[str, Any]:
        return {
            "format_version": RESULT_FORMAT,
            "text": self.text,
            "original_text": self.original_text,
            "target_actor": self.target_actor,
            **({name: getattr(self, name) for name in _STANCE_FIELDS} if self._outcome else {}),
            "edits": [asdict(edit) for edit in self.edits],
            "skipped": [asdict(skipped) for skipped in self.skipped],
            "dropped_agents": self.dropped_agents,
            "notes": self.notes,
            "signature": self.signature,
        }

    @property
    def _active(self) -> dict[int, Choice]:
        return {group: choice for group, choice in self.choices.items() if group not in self.rejected}

    @cached_property
    def _outcome(self) -> GoalOutcome | None:
        return outcome_of(self.article, self.request, self._active.values())

    @cached_property
    def _composition(self) -> Composition:
        return Composition(self.article, self._active)


def make_result(
    article: Article,
    request: Request,
    applied: Sequence[Choice],
    refused: Sequence[tuple[Choice, str]],
    notes: Sequence[str],
    signature: str,
) -> Result:
    skipped = [
        Skipped(choice.cue.operator, choice.rule, *choice.cue.span, article.text[slice(*choice.cue.span)], reason)
        for choice, reason in sorted(refused, key=lambda pair: pair[0].cue.span)
    ]
    groups = dict(enumerate(sorted(applied, key=lambda choice: choice.cue.span), 1))
    return Result(signature, skipped, article, request, groups, notes)
