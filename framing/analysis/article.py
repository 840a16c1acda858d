"""An Article: a Document with its layers, each worked out when it is first asked for."""

from bisect import bisect_right
from functools import cached_property
from typing import TYPE_CHECKING

from framing.analysis.actors import Actor
from framing.analysis.by_phrases import with_true_agent
from framing.analysis.clauses import Clause, find_clauses
from framing.analysis.effects import Effects
from framing.analysis.entities import Entities
from framing.analysis.holders import Holders
from framing.analysis.mentions import Mentions
from framing.analysis.reports import Reports
from framing.analysis.sides import Sides
from framing.analysis.stance import Stance
from framing.document.model import BlockKind, Document
from framing.parse.lookup import find_phrases
from framing.parse.reader import Parses, Reader, SpanSet
from framing.parse.tree import Sentence, Token

if TYPE_CHECKING:
    from framing.analysis.discourse import Discourse
    from framing.analysis.target import Target


class Article:
    def __init__(self, document: Document, reader: Reader, parses: Parses | None = None) -> None:
        """`parses` are those of the article of which this is a rewrite."""
        self.document = document
        self.text = document.text
        self.reader = reader
        self.book = reader.book
        self.parses = parses or Parses()
        self.sentences, self.quotations = reader.read(document, self.parses)
        self._sides: dict[Target | None, Sides] = {}
        self._stances: dict[Target | None, Stance] = {}

    @cached_property
    def headline(self) -> list[Sentence]:
        """Empty if it has none."""
        return [sentence for sentence in self.sentences if sentence.in_headline]

    @cached_property
    def body(self) -> list[Sentence]:
        """The running text: no headline, byline, date line, heading or caption."""
        running = (BlockKind.PARAGRAPH, BlockKind.LIST_ITEM, BlockKind.QUOTATION)
        return [sentence for sentence in self.sentences if sentence.block.kind in running]

    @cached_property
    def opening(self) -> list[Sentence]:
        """Everything down to the end of the lead."""
        return list(self.sentences[: self.body[0].index + 1] if self.body else self.sentences)

    @cached_property
    def unsplittable(self) -> SpanSet:
        """Markup, protected text and quotations: what moves whole or not at all."""
        return SpanSet((*self.document.inline, *self.document.protected, *self.quotations))

    @cached_property
    def clauses(self) -> dict[Sentence, list[Clause]]:
        return {s: [with_true_agent(clause, self.book) for clause in find_clauses(s)] for s in self.sentences}

    @cached_property
    def entities(self) -> Entities:
        return Entities(self.sentences, self.reader, self.parses)

    @cached_property
    def mentions(self) -> Mentions:
        return Mentions(self.sentences, self.entities, self.book)

    @cached_property
    def reports(self) -> Reports:
        return Reports(self.sentences, self.book)

    @cached_property
    def holders(self) -> Holders:
        return Holders(self)

    @cached_property
    def effects(self) -> Effects:
        """`effects(sentence)` lists what is good or bad for each actor in it."""
        return Effects(self)

    @cached_property
    def discourse(self) -> "Discourse":
        # It reads every other layer, through modules that take an Article.
        from framing.analysis.discourse import Discourse

        return Discourse(self, self.body)

    def sides(self, target: "Target | None") -> Sides:
        if target not in self._sides:
            self._sides[target] = Sides(self, target)
        return self._sides[target]

    def stance(self, target: "Target | None") -> Stance:
        if target not in self._stances:
            self._stances[target] = Stance(self, target)
        return self._stances[target]

    @property
    def actors(self) -> list[Actor]:
        return self.mentions.actors

    @cached_property
    def british(self) -> bool:
        """Whether the article's own words, outside names and quotations, lean to British spelling."""
        to_british = self.book.maps["spelling.british"]
        # British English has both "program" and "practice", so only sure marks of it are counted against them.
        british = set(to_british.values())
        words = [t.lemma for s in self.sentences for t in s.tokens if t.text.islower() and not t.quoted]
        # "Mr Holt" and "per cent"
        marks = sum(len(list(find_phrases(s, self.book.lists["spelling.british_marks"]))) for s in self.sentences)
        return 2 * (marks + sum(word in british for word in words)) > sum(word in to_british for word in words)

    def actor_of(self, token: Token | None) -> Actor | None:
        return self.mentions.actor_of(token)

    def sentence_at(self, offset: int) -> Sentence:
        return self.sentences[max(0, bisect_right(self.sentences, offset, key=lambda s: s.span.start) - 1)]
