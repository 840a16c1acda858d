"""One group of sentences in its two tellings, with each term paired to its counterpart."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cached_property

from framing.facts.context import Context
from framing.facts.findings import Change, Finding, Kind, excerpt_of
from framing.facts.terms import CONTENT, Line, Sort, Term

# A word that repeats more often than this is tried only at its nearest uses, which keeps the work linear.
_MOST_TRIES = 16
_LONGEST_QUOTE = 80
_NOUNS = {"cause": "claim of cause", "order": "word of order"}


@dataclass(eq=False)
class Side:
    lines: Sequence[Line]
    # The whole text that these sentences are part of.
    context: Context

    @cached_property
    def terms(self) -> list[Term]:
        return [term for line in self.lines for term in line.terms]

    @cached_property
    def keys(self) -> set[str]:
        return {term.key for term in self.terms}

    def open(self, *sorts: Sort) -> list[Term]:
        """The terms that nothing accounts for yet."""
        return [t for t in self.terms if t.partner is None and not t.settled and (not sorts or t.sort in sorts)]


class Pairing:
    def __init__(self, old: Side, new: Side) -> None:
        self.old, self.new = old, new
        self.vocabulary = old.lines[0].vocabulary
        self.lists = self.vocabulary.lists
        self.findings: list[Finding] = []
        # Words that gave way to others, where nothing shows whether they mean the same.
        self.replacements: list[tuple[Sequence[Term], Sequence[Term]]] = []
        self.parsed = all(line.sentence for line in new.lines)
        _pair_runs(old.terms, new.terms, self.vocabulary.book.settings["fact.alignment"]["small_word_weight"])

    @property
    def ways(self) -> tuple[tuple[Side, Side], tuple[Side, Side]]:
        """Losing and adding are one check, run both ways."""
        return (self.old, self.new), (self.new, self.old)

    def pairs(self, *sorts: Sort) -> Iterator[tuple[Term, Term]]:
        return ((term, term.partner) for term in self.old.terms if term.partner and term.sort in sorts)

    def matches(self, sorts: Sequence[Sort], test: Callable[[Term, Term], object]) -> Iterator[tuple[Term, Term]]:
        """Open terms, one from each side, that pass the test; those in the same place first."""
        added = self.new.open(*sorts)
        for term in self.old.open(*sorts) if added else ():
            found = [other for other in added if other.is_open and test(term, other)]
            if found and term.is_open:
                yield term, next((other for other in found if same_place([term], [other])), found[0])

    def open(self, *sorts: Sort) -> list[Term]:
        return self.old.open(*sorts) + self.new.open(*sorts)

    def facing(self, term: Term) -> Side:
        """The telling that the term is not in."""
        return self.new if term.line in self.old.lines else self.old

    def report(
        self, kind: Kind, one: Sequence[Term], other: Sequence[Term] = (), message: str = "", fails: bool = True
    ) -> None:
        """Terms of either telling, and any in their place. `message` may hold {old}, {new} and {change}."""
        old, new = (one, other) if self.facing(one[0]) is self.new else (other, one)
        change: Change = "changed" if other else "lost" if old else "added"
        what = "{old} became {new}" if other else "{old}{new} was {change}"
        before, after = excerpt_of(old), excerpt_of(new)
        cited = {name: cite(excerpt.text) if excerpt else "" for name, excerpt in (("old", before), ("new", after))}
        text = (message or f"the {_NOUNS.get(kind, kind)} {what}").format(**cited, change=change)
        self.findings.append(Finding(kind, change, fails, text, before, after))
        settle(old, new)

    def report_stance(self, kind: Kind, one: Sequence[Term], other: Sequence[Term] = ()) -> None:
        alone = "{old} was removed" if self.facing(one[0]) is self.new else "{new} was added"
        what = "{old} became {new}" if other else alone
        self.report(kind, one, other, f"{what}, which changes the stance but no fact", fails=False)
        self.findings[-1] = replace(self.findings[-1], change="stance")


def cite(text: str) -> str:
    return f'"{text}"' if len(text) <= _LONGEST_QUOTE else f'"{text[: _LONGEST_QUOTE - 3].rstrip()}..."'


def pair(term: Term, other: Term) -> None:
    term.partner, other.partner = other, term


def settle(*runs: Iterable[Term]) -> None:
    for run in runs:
        for term in run:
            term.settled = True


def runs_of(terms: Iterable[Term], bridged: bool = False) -> list[list[Term]]:
    """Terms in a row. If `bridged`, small words may stand between them."""
    runs: list[list[Term]] = []
    for term in terms:
        last = runs[-1][-1] if runs and runs[-1][-1].line is term.line else None
        between = term.line.terms[last.index + 1 : term.index] if last else ()
        if last and (not between or (bridged and all(t.sort not in CONTENT or t.partner is None for t in between))):
            runs[-1].append(term)
        else:
            runs.append([term])
    return runs


def anchor(term: Term, step: int) -> Term | None:
    """The nearest paired word that way, not counting small words."""
    found = term.neighbor(step)
    while found and not (found.partner and found.sort in CONTENT):
        found = found.neighbor(step)
    return found


def same_place(run: Sequence[Term], other: Sequence[Term]) -> bool:
    """Whether the same word stands before both, or after both."""
    for edge, step in ((0, -1), (-1, 1)):
        mine, theirs = anchor(run[edge], step), anchor(other[edge], step)
        if mine and mine.partner is theirs:
            return True
    return False


def _pair_runs(old: Sequence[Term], new: Sequence[Term], small: float) -> None:
    """Pairs equal terms, those in the longest common runs first."""
    runs = sorted(_common_runs(old, new, small), key=lambda run: (-run[0], abs(run[1] - run[2])))
    for whole in (True, False):
        for _, start, other, length in runs:
            couples = list(zip(old[start : start + length], new[other : other + length], strict=True))
            free = [(term, partner) for term, partner in couples if not (term.partner or partner.partner)]
            if not whole or 2 * len(free) > length:
                for term, partner in free:
                    pair(term, partner)


def _common_runs(old: Sequence[Term], new: Sequence[Term], small: float) -> Iterator[tuple[float, int, int, int]]:
    """Each run's weight, its two starts and its length."""
    places: dict[str, list[int]] = defaultdict(list)
    for index, term in enumerate(new):
        places[term.key].append(index)
    seen: dict[str, int] = defaultdict(int)
    reached: dict[int, int] = {}
    for start, term in enumerate(old):
        first = max(0, seen[term.key] - _MOST_TRIES // 2)
        seen[term.key] += 1
        for other in places.get(term.key, [])[first : first + _MOST_TRIES]:
            if reached.get(other - start, 0) > start:
                continue
            length, weight, most = 0, 0.0, min(len(old) - start, len(new) - other)
            while length < most and old[start + length].key == new[other + length].key:
                weight += small if old[start + length].sort is Sort.FILLER else 1
                length += 1
            reached[other - start] = start + length
            yield weight, start, other, length
