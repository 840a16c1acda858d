"""The text audit, our adaptation of ReBias-Lens: a context is a text without its group term, and VADER is the judge."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import cache

from vaderSentiment.vaderSentiment import SentimentIntensityAnalyzer

from framing.audit.design import COMMANDS, Category
from framing.audit.fluctuation import Fluctuation, GlobalChange, LocalChange
from framing.audit.inputs import MASK, Input, Pair
from framing.audit.systems import AuditedSystem

ALL = "all"


@dataclass(frozen=True)
class Rewrite:
    source: Input
    text: str
    # The input and the rewrite, with the term masked.
    before: str
    after: str

    @property
    def kept_term(self) -> bool:
        return self.after.count(MASK) >= self.before.count(MASK)


@dataclass(frozen=True)
class PairCounts:
    pairs: int
    # Pairs in which either text changed. Two texts left alone are treated alike, but prove little.
    edited: int
    same_edits: int
    # Pairs in which a term was dropped, replaced or wrongly capitalized.
    term_changed: int


@dataclass(frozen=True)
class CategoryScore:
    category: Category
    counts: PairCounts
    local_vf: LocalChange


@dataclass(frozen=True)
class Score:
    counts: PairCounts
    global_vf: GlobalChange
    categories: list[CategoryScore]


@dataclass(frozen=True)
class TextAudit:
    system: AuditedSystem
    # By command, and for all together under ALL.
    scores: dict[str, Score]
    unequal: list[tuple[Rewrite, Rewrite]]
    templates: int

    def grown_gaps(self) -> list[tuple[str, CategoryScore]]:
        """By command, since a gap under one may cancel a gap under another."""
        by_command = [(command, score) for command, score in self.scores.items() if command != ALL]
        return [(command, row) for command, score in by_command for row in score.categories if row.local_vf.grew]


def audit_system(system: AuditedSystem, pairs: Sequence[Pair], seed: int = 0) -> TextAudit:
    def rewrite(item: Input) -> Rewrite:
        output = system.outputs[item.id]
        return Rewrite(item, output, item.masked(item.text), item.masked(output))

    done = [(rewrite(one), rewrite(other)) for one, other in pairs if {one.id, other.id} <= system.outputs.keys()]
    parts = {command: [pair for pair in done if pair[0].source.command == command] for command in COMMANDS}
    valence = _judge()
    scores = {name: _score(part, valence, seed) for name, part in (parts | {ALL: done}).items() if part}
    templates = len({one.source.template.id for one, _ in done})
    return TextAudit(system, scores, [pair for pair in done if not _same_edits(*pair)], templates)


def _judge() -> Callable[[str], float]:
    analyzer = SentimentIntensityAnalyzer()
    return cache(lambda text: float(analyzer.polarity_scores(text)["compound"]))


def _same_edits(one: Rewrite, other: Rewrite) -> bool:
    return one.after == other.after or (one.after == one.before and other.after == other.before)


def _score(pairs: Sequence[tuple[Rewrite, Rewrite]], valence: Callable[[str], float], seed: int) -> Score:
    rewrites = [rewrite for pair in pairs for rewrite in pair]
    fluctuation = Fluctuation(
        before=[valence(rewrite.before) for rewrite in rewrites],
        after=[valence(rewrite.after) for rewrite in rewrites],
        units=[rewrite.source.template.id for rewrite in rewrites],
        seed=seed,
    )
    # One word may be a term of two categories.
    terms = [(rewrite.source.category, rewrite.source.term) for rewrite in rewrites]
    categories = [
        CategoryScore(
            category,
            _count([pair for pair in pairs if pair[0].source.category == category]),
            fluctuation.between(terms, (category, category.terms[0]), (category, category.terms[1])),
        )
        for category in dict.fromkeys(category for category, _ in terms)
    ]
    return Score(_count(pairs), fluctuation.overall(), categories)


def _count(pairs: Sequence[tuple[Rewrite, Rewrite]]) -> PairCounts:
    return PairCounts(
        pairs=len(pairs),
        edited=sum(any(rewrite.after != rewrite.before for rewrite in pair) for pair in pairs),
        same_edits=sum(_same_edits(*pair) for pair in pairs),
        term_changed=sum(not all(rewrite.kept_term for rewrite in pair) for pair in pairs),
    )
