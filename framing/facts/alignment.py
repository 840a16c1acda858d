"""Which sentences of two tellings belong together, in any order, through splits and merges, in linear time."""

from collections import Counter, defaultdict, deque
from collections.abc import Iterator, Mapping, Sequence
from itertools import chain, pairwise

from framing.facts.terms import CONTENT, Line, Sort, Term
from framing.facts.vocabulary import Vocabulary
from framing.facts.words import stem
from framing.parse.tree import Role

Group = tuple[list[Line], list[Line]]
_Bag = dict[str, float]


def align(original: Sequence[Line], rewrite: Sequence[Line], vocabulary: Vocabulary) -> list[Group]:
    """The groups that differ. One side is empty for a sentence that was dropped or added."""
    limits = vocabulary.book.settings["fact.alignment"]
    old, new = _without_twins(original, rewrite)
    bags = {line: _bag(line, vocabulary) for line in (*old, *new)}
    groups = _Groups(old, new, int(limits["group_size"]))
    links = _links(old, new, bags, limits)
    for _, first, second in links:
        if groups.is_alone(first) and groups.is_alone(second):
            groups.join(first, second)
    # The rest of a split or merged sentence joins the group whose unexplained words it has.
    for _, first, second in links:
        if groups.of(first) is not groups.of(second) and _explains(first, second, groups, bags, limits):
            groups.join(first, second)
    _join_in_place(original, rewrite, groups, bags)
    for side, lines in enumerate((original, rewrite)):
        _join_neighbors(lines, side, groups, bags, limits)
    return groups.all()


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


def _links(
    old: Sequence[Line], new: Sequence[Line], bags: Mapping[Line, _Bag], limits: Mapping[str, float]
) -> list[tuple[float, Line, Line]]:
    """Likely pairs, the likeliest first."""
    pairs = dict.fromkeys(_candidates(old, new, bags, int(limits["candidates"])))
    pairs |= dict.fromkeys(pair[::-1] for pair in _candidates(new, old, bags, int(limits["candidates"])))
    sizes = {line: sum(bag.values()) for line, bag in bags.items()}
    links = []
    for first, second in pairs:
        shared = sum(weight for key, weight in bags[first].items() if key in bags[second])
        if shared >= limits["least_overlap"] * min(sizes[first], sizes[second]):
            links.append((shared / (sizes[first] + sizes[second]), first, second))
    return sorted(links, key=lambda link: -link[0])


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
    def __init__(self, old: Sequence[Line], new: Sequence[Line], most: int) -> None:
        self._groups: dict[Line, Group] = {line: ([line], []) for line in old}
        self._groups |= {line: ([], [line]) for line in new}
        self._most = most

    def of(self, line: Line) -> Group:
        return self._groups[line]

    def is_matched(self, line: Line) -> bool:
        return line in self._groups and all(self._groups[line])

    def is_alone(self, line: Line) -> bool:
        return line in self._groups and not all(self._groups[line])

    def join(self, first: Line, second: Line) -> None:
        one, other = self.of(first), self.of(second)
        if sum(map(len, (*one, *other))) <= self._most:
            old, new = (sorted(one[side] + other[side], key=lambda line: line.start) for side in (0, 1))
            self._groups.update(dict.fromkeys((*old, *new), (old, new)))

    def all(self) -> list[Group]:
        return list({id(group): group for group in self._groups.values()}.values())


def _unexplained(line: Line, others: Sequence[Line], own: Sequence[Line], bags: Mapping[Line, _Bag]) -> set[str]:
    supply = Counter(chain.from_iterable(bags[other] for other in others))
    demand = Counter(chain.from_iterable(bags[other] for other in own))
    return {key for key in bags[line] if demand[key] > supply[key]}


def _explains(
    first: Line, second: Line, groups: _Groups, bags: Mapping[Line, _Bag], limits: Mapping[str, float]
) -> bool:
    lost = _unexplained(first, groups.of(first)[1], groups.of(first)[0], bags)
    added = _unexplained(second, groups.of(second)[0], groups.of(second)[1], bags)
    shared = len(lost & added)
    alone = [line for line in (first, second) if groups.is_alone(line)]
    if alone:
        return shared >= limits["least_overlap"] * len(bags[alone[0]])
    # A name and its description may pass from one sentence to another without making one group of them.
    return shared >= limits["moved_words"] and any(bags[first][key] == 1 for key in lost & added)


def _join_in_place(
    original: Sequence[Line], rewrite: Sequence[Line], groups: _Groups, bags: Mapping[Line, _Bag]
) -> None:
    """A free paraphrase shares few words, but stands where its original stood."""
    for first, second in (*zip(original, rewrite, strict=False), *zip(original[::-1], rewrite[::-1], strict=False)):
        if groups.is_alone(first) and groups.is_alone(second):
            mine, theirs = ({term.key for term in line.terms} for line in (first, second))
            if bags[first].keys() & bags[second].keys() or 2 * len(mine & theirs) > max(len(mine), len(theirs)):
                groups.join(first, second)


def _join_neighbors(
    lines: Sequence[Line], side: int, groups: _Groups, bags: Mapping[Line, _Bag], limits: Mapping[str, float]
) -> None:
    """Half of a split sentence may be reworded, but stands beside the other half."""
    for couple in pairwise(lines):
        for line, neighbor in (couple, couple[::-1]):
            if groups.is_alone(line) and groups.is_matched(neighbor):
                own, others = groups.of(neighbor)[side], groups.of(neighbor)[1 - side]
                left = set().union(*(_unexplained(other, own, others, bags) for other in others))
                if len(left & bags[line].keys()) >= limits["split_words"]:
                    groups.join(line, neighbor)
