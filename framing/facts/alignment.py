"""Which sentences of two tellings belong together, in any order, through splits and merges, in linear time."""

from collections import Counter, defaultdict, deque
from collections.abc import Iterator, Mapping, Sequence
from itertools import pairwise

from framing.facts.terms import CONTENT, Line, Sort, Term
from framing.facts.vocabulary import Vocabulary
from framing.facts.words import stem
from framing.parse.tree import Role

Group = tuple[list[Line], list[Line]]
_Bag = dict[str, float]


def align(original: Sequence[Line], rewrite: Sequence[Line], vocabulary: Vocabulary) -> list[Group]:
    """The groups that differ. One side is empty for a sentence that was dropped or added."""
    groups = _Groups(*_without_twins(original, rewrite), vocabulary)
    links = groups.links()
    for first, second in links:
        if groups.is_alone(first) and groups.is_alone(second):
            groups.join(first, second)
    # The rest of a split or merged sentence joins the group whose unexplained words it has.
    for first, second in links:
        if groups.of[first] is not groups.of[second] and groups.explain_each_other(first, second):
            groups.join(first, second)
    # A free paraphrase shares few words, but stands where its original stood.
    for first, second in (*zip(original, rewrite, strict=False), *zip(original[::-1], rewrite[::-1], strict=False)):
        if groups.is_alone(first) and groups.is_alone(second) and groups.resemble(first, second):
            groups.join(first, second)
    # Half of a split sentence may be reworded, but stands beside the other half.
    for couple in (*pairwise(original), *pairwise(rewrite)):
        for line, neighbor in (couple, couple[::-1]):
            if groups.is_alone(line) and groups.completes(line, neighbor):
                groups.join(line, neighbor)
    return list({id(group): group for group in groups.of.values()}.values())


def _without_twins(original: Sequence[Line], rewrite: Sequence[Line]) -> Group:
    def wording(line: Line) -> tuple[object, ...]:
        return line.is_question, *((term.lower, term.quoted) for term in line.terms)

    waiting: dict[object, deque[Line]] = defaultdict(deque)
    for line in rewrite:
        waiting[wording(line)].append(line)
    twinned: set[Line] = set()
    for line in original:
        if twins := waiting.get(wording(line)):
            twinned.update((line, twins.popleft()))
    return [line for line in original if line not in twinned], [line for line in rewrite if line not in twinned]


def _bag(line: Line, vocabulary: Vocabulary) -> _Bag:
    light = vocabulary.book.settings["fact.alignment"]["movable_weight"]
    terms = [term for term in line.terms if term.sort in CONTENT] or line.terms
    return {vocabulary.synonym.get(t.key) or stem(t.key): light if _is_movable(t) else 1.0 for t in terms}


def _is_movable(term: Term) -> bool:
    """Figures, names and their descriptions say least about which sentence this is."""
    token = term.token
    if term.sort is not Sort.WORD or token is None:
        return True
    return token.is_proper or any(above.role is Role.APPOSITIVE for above in (token, *token.ancestors()))


def _candidates(
    lines: Sequence[Line], others: Sequence[Line], bags: Mapping[Line, _Bag], most: int
) -> Iterator[tuple[Line, Line]]:
    """Rare words vote. A common word votes only for its uses at about the same point in the other text."""
    postings: dict[str, list[Line]] = defaultdict(list)
    for other in others:
        for key in bags[other]:
            postings[key].append(other)
    totals = Counter(key for line in lines for key in bags[line])
    seen: Counter[str] = Counter()
    for line in lines:
        votes: dict[Line, float] = defaultdict(float)
        for key in bags[line]:
            uses = postings.get(key, [])
            start = max(0, min(seen[key] * len(uses) // totals[key] - most // 2, len(uses) - most))
            seen[key] += 1
            for other in uses[start : start + most]:
                votes[other] += 1 / len(uses)
        for other in sorted(votes, key=lambda other: -votes[other])[:most]:
            yield line, other


class _Groups:
    def __init__(self, old: list[Line], new: list[Line], vocabulary: Vocabulary) -> None:
        self._old, self._new, self._limits = old, new, vocabulary.book.settings["fact.alignment"]
        self._bags = {line: _bag(line, vocabulary) for line in (*old, *new)}
        self.of: dict[Line, Group] = {line: ([line], []) for line in old}
        self.of |= {line: ([], [line]) for line in new}

    def is_alone(self, line: Line) -> bool:
        return line in self.of and not all(self.of[line])

    def join(self, first: Line, second: Line) -> None:
        one, other = self.of[first], self.of[second]
        if sum(map(len, (*one, *other))) <= self._limits["group_size"]:
            old, new = (sorted(one[side] + other[side], key=lambda line: line.start) for side in (0, 1))
            self.of.update(dict.fromkeys((*old, *new), (old, new)))

    def links(self) -> list[tuple[Line, Line]]:
        """Likely pairs, the likeliest first."""
        bags, most = self._bags, int(self._limits["candidates"])
        backward = (pair[::-1] for pair in _candidates(self._new, self._old, bags, most))
        likeness = {}
        for first, second in dict.fromkeys((*_candidates(self._old, self._new, bags, most), *backward)):
            sizes = sum(bags[first].values()), sum(bags[second].values())
            shared = sum(weight for key, weight in bags[first].items() if key in bags[second])
            if shared >= self._limits["least_overlap"] * min(sizes):
                likeness[first, second] = shared / sum(sizes)
        return sorted(likeness, key=lambda pair: -likeness[pair])

    def explain_each_other(self, first: Line, second: Line) -> bool:
        shared = self._unexplained(first) & self._unexplained(second)
        if alone := next(filter(self.is_alone, (first, second)), None):
            return len(shared) >= self._limits["least_overlap"] * len(self._bags[alone])
        # A name and its description may pass from one sentence to another without making one group of them.
        return len(shared) >= self._limits["moved_words"] and any(self._bags[first][key] == 1 for key in shared)

    def resemble(self, first: Line, second: Line) -> bool:
        mine, theirs = ({term.key for term in line.terms} for line in (first, second))
        shares_word = not self._bags[first].keys().isdisjoint(self._bags[second])
        return shares_word or 2 * len(mine & theirs) > max(len(mine), len(theirs))

    def completes(self, line: Line, neighbor: Line) -> bool:
        """Whether it has words that the neighbour's counterparts have left over."""
        others = self._sides(neighbor)[1] if neighbor in self.of else []
        left = set().union(*map(self._unexplained, others))
        return len(left & self._bags[line].keys()) >= self._limits["split_words"]

    def _sides(self, line: Line) -> Group:
        """Its group, with its own side first."""
        old, new = self.of[line]
        return (old, new) if line in old else (new, old)

    def _unexplained(self, line: Line) -> set[str]:
        demand, supply = (Counter(key for each in side for key in self._bags[each]) for side in self._sides(line))
        return {key for key in self._bags[line] if demand[key] > supply[key]}
