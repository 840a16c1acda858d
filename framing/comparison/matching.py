"""Which sentences of different stories tell the same fact. A doubtful pair is left out."""

import math
from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from difflib import SequenceMatcher
from itertools import combinations
from typing import NamedTuple

from framing.analysis.entities import Kind
from framing.comparison.content import Content, actor_key, rarities


class Link(NamedTuple):
    likeness: float
    one: Content
    other: Content


class Matcher:
    def __init__(self, stories: Sequence[Sequence[Content]], limits: dict[str, float]) -> None:
        self._stories, self._limits = stories, limits
        self._rarity = rarities(stories)
        self._having: dict[str, list[Content]] = defaultdict(list)
        for content in (content for story in stories for content in story):
            for key in dict.fromkeys(content.keys.values()):
                self._having[key].append(content)

    def rows(self) -> list[list[Content]]:
        """At most one sentence of a story to a row, of which each two tell the same fact."""
        links = [link for pair in combinations(range(len(self._stories)), 2) for link in self.links(*pair)]
        linked = {frozenset((link.one, link.other)) for link in links}
        rows: list[list[Content]] = []
        rows_with: dict[Content, list[list[Content]]] = defaultdict(list)
        for _, one, other in sorted(links, key=lambda link: -link.likeness):
            if any(other in row for row in rows_with[one]):
                continue
            homes = (
                (row, newcomer)
                for member, newcomer in ((one, other), (other, one))
                for row in rows_with[member]
                if all(frozenset((each, newcomer)) in linked for each in row)
            )
            row, newcomer = next(homes, ([one], other))
            if len(row) == 1:
                rows.append(row)
                rows_with[one].append(row)
            row.append(newcomer)
            rows_with[newcomer].append(row)
        ordered = (sorted(row, key=lambda content: content.story) for row in rows)
        return sorted(ordered, key=lambda row: (min(content.place for content in row), row[0].story, row[0].place))

    def links(self, first: int, second: int) -> Iterator[Link]:
        """Each sentence goes with the likeliest that is still free."""
        found = (
            Link(self.likeness(one, other), one, other)
            for one in self._stories[first]
            for other in self._candidates(one)
            if other.story == second
        )
        taken: set[Content] = set()
        for link in sorted(found, key=lambda link: (-link.likeness, link.one.place, link.other.place)):
            if link.likeness >= self._limits["least"] and taken.isdisjoint(link[1:]):
                taken.update(link[1:])
                yield link

    def is_unshared(self, content: Content) -> bool:
        """Whether no other story has many of its words at all, or much of it in two neighbouring sentences."""
        keys = content.matter | content.setting
        new = {key for key in keys if all(other.story == content.story for other in self._having[key])}
        if len(new) < self._limits["own_words"] or self._weight(new) < self._limits["own_new"] * self._weight(keys):
            return False
        near = dict.fromkeys(other for key in sorted(keys - new) for other in self._having[key])
        passages = (self._stories[c.story][c.place - 1 : c.place + 1] for c in near if c.story != content.story)
        told = (self._weight(keys & {key for each in passage for key in each.keys.values()}) for passage in passages)
        return max(told, default=0) < min(self._limits["own_share"] * self._weight(keys), self._limits["own_most"])

    def likeness(self, one: Content, other: Content) -> float:
        limits, shared = self._limits, one.matter & other.matter
        sizes = [self._weight(c.matter) + limits["setting"] * self._weight(c.setting) for c in (one, other)]
        common = self._weight(shared) + limits["setting"] * self._weight(one.setting & other.setting)
        likeness = common / math.sqrt(sizes[0] * sizes[1])
        least_run = max(limits["quoted_run"], limits["quoted_share"] * min(len(one.quoted), len(other.quoted)))
        if len(shared) > 1 and _shared_quotation(one, other) >= least_run:
            return max(likeness, limits["least"]) + limits["same_quotation"]
        # Two words are a fact only if they are nearly all that both sentences say.
        if self._weight(shared) < limits["shared"] or (len(shared) < 3 and likeness < limits["brief"]):
            return 0.0
        likeness += limits["couple"] * min(len(one.couples & other.couples), limits["couples"])
        likeness += limits["same_act"] * any(key in shared for key, _ in one.verbs & other.verbs)
        points = (len(content.point & shared) / len(content.point) for content in (one, other) if content.point)
        likeness += limits["point"] * math.fsum(points)
        likeness += limits["both_leads"] * (one.place == other.place == 1)
        return likeness + math.fsum(limits[doubt] for doubt in _doubts(one, other))

    def _candidates(self, content: Content) -> Iterable[Content]:
        return dict.fromkeys(other for key in sorted(content.matter) for other in self._having[key])

    def _weight(self, keys: Iterable[str]) -> float:
        return math.fsum(self._rarity[key] for key in keys)


def _shared_quotation(one: Content, other: Content) -> int:
    if not (one.quoted and other.quoted):
        return 0
    return SequenceMatcher(None, one.quoted, other.quoted, autojunk=False).find_longest_match().size


def _doubts(one: Content, other: Content) -> Iterator[str]:
    """The names of the settings that count against the pair."""
    for speaker, theirs in ((one.speaker, other), (other.speaker, one)):
        known = {*theirs.setting, actor_key(theirs.speaker) if theirs.speaker else None}
        if speaker and speaker.named and speaker.kind is Kind.PERSON and actor_key(speaker) not in known:
            yield "other_speaker"
    if any((key, not negated) in other.verbs - one.verbs for key, negated in one.verbs - other.verbs):
        yield "other_polarity"
    if one.point and other.point and one.point.isdisjoint(other.matter) and other.point.isdisjoint(one.matter):
        yield "other_point"
    if one.setting and other.setting and one.setting.isdisjoint(other.setting):
        yield "other_setting"
    if one.weekdays and other.weekdays and one.weekdays.isdisjoint(other.weekdays):
        yield "other_day"
    if all(2 * len(content.quoted) > sum(t.is_word for t in content.sentence.tokens) for content in (one, other)):
        yield "other_quotation"
