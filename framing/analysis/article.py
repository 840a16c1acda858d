"""An Article: a Document with everything that the operators read from it."""

from bisect import bisect_right
from functools import cached_property

from framing.analysis.clauses import Clause, find_clauses
from framing.analysis.entities import Capitals
from framing.analysis.mentions import Actor, find_actors
from framing.document.model import BlockKind, Document
from framing.parse.reader import Reader
from framing.parse.tree import Role, Sentence, Token


class Article:
    def __init__(self, document: Document, reader: Reader) -> None:
        self.document = document
        self.text = document.text
        self.reader = reader
        self.book = reader.book
        self.sentences, self.quotations = reader.read(document)

    @cached_property
    def body(self) -> list[Sentence]:
        """The running text: no headline, byline, date line, heading or caption."""
        running = (BlockKind.PARAGRAPH, BlockKind.LIST_ITEM, BlockKind.QUOTATION)
        return [sentence for sentence in self.sentences if sentence.block.kind in running]

    @cached_property
    def clauses(self) -> dict[Sentence, list[Clause]]:
        return {sentence: find_clauses(sentence) for sentence in self.sentences}

    @cached_property
    def capitals(self) -> Capitals:
        return Capitals(self.sentences, self.book)

    @cached_property
    def actors(self) -> list[Actor]:
        prose = [sentence for sentence in self.sentences if sentence.block.editable]
        return find_actors(prose, self.capitals, self.book)

    @cached_property
    def british(self) -> bool:
        """Whether the article's own words, outside names and quotations, lean to British spelling."""
        to_british = self.book.maps["spelling.british"]
        # British English has both "program" and "practice", so only sure marks of it are counted against them.
        british = set(to_british.values())
        words = [t.lemma for s in self.sentences for t in s.tokens if t.text.islower() and not t.quoted]
        return 2 * sum(word in british for word in words) > sum(word in to_british for word in words)

    @cached_property
    def _actor_by_token(self) -> dict[Token, Actor]:
        return {token: actor for actor in self.actors for mention in actor.mentions for token in mention.tokens}

    def actor_of(self, token: Token | None) -> Actor | None:
        """The actor that this word names, or heads a phrase for: "the botanist" in "the botanist, Ida Holt"."""
        if token is None:
            return None
        appositive = token.child(Role.APPOSITIVE)
        return self._actor_by_token.get(token) or (self._actor_by_token.get(appositive) if appositive else None)

    def adopt(self, actor: Actor) -> Actor:
        """Count as an actor something that the user named as the target."""
        self._actor_by_token.update({token: actor for mention in actor.mentions for token in mention.tokens})
        self.actors.append(actor)
        return actor

    def sentence_at(self, offset: int) -> Sentence:
        return self.sentences[max(0, bisect_right(self.sentences, offset, key=lambda s: s.span.start) - 1)]
