"""What the rest of a text says, for judging words that one sentence gained or lost."""

from collections import defaultdict
from collections.abc import Collection, Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import chain, islice

from framing.analysis.article import Article
from framing.facts.terms import Line, Sort, Term, read_line
from framing.parse.reader import SpanSet
from framing.parse.tree import Sentence

# A description stands at one of a name's first uses, and a bound keeps the work linear.
_MOST_USES = 40


class Concordance:
    """An article's lines, and where each word stands in them. Both are read when they are first asked for."""

    def __init__(self, article: Article) -> None:
        self.article = article

    @cached_property
    def lines(self) -> list[Line]:
        quotations = SpanSet(self.article.quotations)
        lines = (read_line(sentence, self.article, quotations=quotations) for sentence in self.article.sentences)
        return [line for line in lines if line.terms]

    @cached_property
    def uses(self) -> dict[str, list[Term]]:
        uses = defaultdict(list)
        for line in self.lines:
            for term in line.terms:
                # "Plan to" is one term, and may be a noun.
                uses[term.lemma if term.sort is Sort.MODAL else term.key].append(term)
        return dict(uses)


@dataclass(frozen=True)
class Context:
    """An article, or the article as it would be with `lines` in place of the sentences `replaced`."""

    concordance: Concordance
    replaced: Collection[Sentence] = ()
    lines: Sequence[Line] = ()

    def uses(self, key: str) -> Iterator[Term]:
        kept = (term for term in self.concordance.uses.get(key, ()) if term.line.sentence not in self.replaced)
        return islice(chain((t for line in self.lines for t in line.terms if t.key == key), kept), _MOST_USES)

    def has(self, key: str) -> bool:
        return next(self.uses(key), None) is not None

    def has_together(self, keys: Sequence[str]) -> bool:
        """Whether one sentence has them all."""
        return any({near.key for near in use.line.terms} >= set(keys) for use in self.uses(keys[0]))
