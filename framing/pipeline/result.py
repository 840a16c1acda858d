"""What a rewrite returns."""

from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import asdict, dataclass, field, replace
from functools import cached_property
from typing import Any

from framing.analysis.article import Article
from framing.document.model import Segment
from framing.errors import FramingError
from framing.patterns.cue import Request
from framing.pipeline.choose import Choice
from framing.pipeline.compose import AppliedEdit, Composition, number_edits
from framing.rulebook.model import OPERATORS
from framing.version import RESULT_FORMAT

NOTICE = "This is a machine-made reframing, not the original article."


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
        return self._composition.edits(number_edits(self.choices))

    @cached_property
    def segments(self) -> list[Segment]:
        return self._composition.segments()

    @property
    def dropped_agents(self) -> list[str]:
        return [choice.telling.dropped_agent for choice in self._active.values() if choice.telling.dropped_agent]

    @property
    def notes(self) -> list[str]:
        warnings = [warning for choice in self._active.values() for warning in choice.telling.warnings]
        dropped = [f"agents dropped: {'; '.join(self.dropped_agents)}"] if self.dropped_agents else []
        return list(dict.fromkeys([*self.remarks, *warnings, *dropped]))

    def without(self, groups: Iterable[int]) -> "Result":
        """The same result with these groups rejected. The other edits keep their ids."""
        rejected = frozenset(groups)
        if unknown := sorted(map(repr, rejected - self.choices.keys())):
            raise FramingError(f"there is no group {unknown[0]} in this result; use the `group` of one of its edits")
        return replace(self, rejected=self.rejected | rejected)

    def summary(self) -> str:
        counts = Counter(choice.cue.operator for choice in self._active.values())
        edits = ", ".join(f"{counts[operator]} {operator}" for operator in OPERATORS)
        return f"target: {self.target_actor or 'none'}; edits: {edits}; refused: {len(self.skipped)}"

    def to_dict(self) -> dict[str, Any]:
        return {
            "format_version": RESULT_FORMAT,
            "text": self.text,
            "original_text": self.original_text,
            "target_actor": self.target_actor,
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
