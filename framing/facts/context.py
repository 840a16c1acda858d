"""What the rest of a text says, for judging a name or a description that one sentence gained or lost."""

from collections import defaultdict
from collections.abc import Callable, Collection, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from itertools import chain, islice

from framing.analysis.article import Article
from framing.facts.terms import CONTENT, Line, Term
from framing.parse.tree import Sentence

Index = Mapping[str, Sequence[Term]]
# A description stands at one of a name's first uses, and a bound keeps the work linear.
_MOST_USES = 40


def index_of(lines: Iterable[Line]) -> Index:
    index: dict[str, list[Term]] = defaultdict(list)
    for line in lines:
        for term in line.terms:
            if term.sort in CONTENT:
                index[term.key].append(term)
    return index


@dataclass(frozen=True)
class Context:
    """An article, or the article as it would be with `lines` in place of the sentences `replaced`."""

    article: Article
    index: Callable[[], Index]
    replaced: Collection[Sentence] = ()
    lines: Sequence[Line] = ()

    def uses(self, key: str) -> Iterator[Term]:
        kept = (term for term in self.index().get(key, ()) if term.line.sentence not in self.replaced)
        return islice(chain((t for line in self.lines for t in line.terms if t.key == key), kept), _MOST_USES)

    def has(self, key: str) -> bool:
        return next(self.uses(key), None) is not None

    def has_together(self, key: str, others: Collection[str], within: int) -> bool:
        """Whether some use of `key` has all the others near it."""
        return any(
            {near.key for near in use.line.terms[max(0, use.index - within) : use.index + within + 1]} >= set(others)
            for use in self.uses(key)
        )
