"""An order of one run's passages, changed one safe move at a time."""

import heapq
import math
from collections.abc import Iterator, Sequence
from itertools import pairwise
from typing import NamedTuple

from framing.operators.order.layout import Run
from framing.operators.order.leads import can_lead
from framing.operators.order.needs import Needs
from framing.parse.tree import Sentence

_MOST_PASSED = 20
_LONGEST_MOVED = 10


class Shift(NamedTuple):
    """The passage at place `source` goes to place `place`."""

    source: int
    place: int

    def applied_to(self, order: Sequence[int]) -> list[int]:
        rest = [*order[: self.source], *order[self.source + 1 :]]
        return [*rest[: self.place], order[self.source], *rest[self.place :]]


def attention(order: Sequence[int], values: Sequence[float]) -> float:
    """The mean of the values as a reader meets them: the further down, the less each counts."""
    weights = [1 / (1 + place) for place in range(len(order))]
    return math.fsum(weight * values[index] for weight, index in zip(weights, order, strict=True)) / math.fsum(weights)


class Arranger:
    def __init__(self, run: Run, needs: Needs) -> None:
        self.run = run
        self._needs = needs
        self._owners = {sentence: index for index, passage in enumerate(run.passages) for sentence in passage}
        self.opens_article = run.passages[0][0] is needs.lead.sentence
        self._antecedents = [self._passages_in(needs.antecedents, index) for index in range(len(run.passages))]
        self._above = [
            antecedents | self._passages_in(needs.context, index) for index, antecedents in enumerate(self._antecedents)
        ]

    def _passages_in(self, needed: dict[Sentence, set[Sentence]], index: int) -> set[int]:
        sentences = (other for sentence in self.run.passages[index] for other in needed.get(sentence, ()))
        return {self._owners[other] for other in sentences if other in self._owners} - {index}

    def new_leads(self, order: Sequence[int]) -> Iterator[Shift]:
        for source, index in enumerate(order):
            if (
                source
                and self.opens_article
                and not self._above[index]
                and can_lead(self.run.passages[index], self._needs.lead, self._needs.discourse)
            ):
                yield Shift(source, 0)

    def shifts(self, order: Sequence[int]) -> Iterator[Shift]:
        """Every move that keeps what each passage needs above it. None passes the one that opened the run."""
        top = order.index(0) + 1
        for source in range(top, len(order)):
            for places in (range(source - 1, top - 1, -1), range(source + 1, len(order))):
                for place in places:
                    upper, lower = (order[place], order[source]) if place < source else (order[source], order[place])
                    if upper in self._above[lower]:
                        break
                    yield Shift(source, place)

    def is_safe(self, shift: Shift, order: Sequence[int]) -> bool:
        """A long passage, such as an interview, is the body of its article, and stays."""
        short = len(self.run.passages[order[shift.source]]) <= _LONGEST_MOVED
        return short and self._joins_well(shift.applied_to(order))

    def _joins_well(self, order: Sequence[int]) -> bool:
        return all(self._can_follow(upper, lower) for upper, lower in pairwise(order) if upper + 1 != lower)

    def _can_follow(self, upper: int, lower: int) -> bool:
        above, first = self.run.passages[upper], self.run.passages[lower][0]
        return self._needs.can_follow(above[-1], first) and not self._needs.would_be_misread(above, first)

    def by_score(self, scores: Sequence[float]) -> list[int]:
        """The highest first, as far as each passage's needs allow."""
        free = [index for index, needed in enumerate(self._antecedents) if not needed]
        first = max(free, key=scores.__getitem__) if self.opens_article else 0
        waiting = [set(above) for above in self._above]
        followers: list[list[int]] = [[] for _ in scores]
        for index, above in enumerate(waiting):
            for upper in above:
                followers[upper].append(index)
        ready = sorted((-scores[index], index) for index, above in enumerate(waiting) if not above and index != first)
        order = [first]
        while len(order) < len(scores):
            for index in followers[order[-1]]:
                waiting[index].discard(order[-1])
                if not waiting[index] and index != first:
                    heapq.heappush(ready, (-scores[index], index))
            order.append(self._take_next(ready, order[-1]))
        return order

    def _take_next(self, ready: list[tuple[float, int]], last: int) -> int:
        passed: list[tuple[float, int]] = []
        while len(ready) > 1 and len(passed) < _MOST_PASSED and not self._can_follow(last, ready[0][1]):
            passed.append(heapq.heappop(ready))
        _, index = heapq.heappop(ready)
        for entry in passed:
            heapq.heappush(ready, entry)
        return index
