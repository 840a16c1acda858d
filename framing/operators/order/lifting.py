"""Lift the best block for the side to land on: to the lead if it can be made to stand alone, or else just below."""

from collections.abc import Container, Iterator
from itertools import groupby
from typing import NamedTuple

from framing.analysis.discourse import Discourse, stem_of
from framing.analysis.harm import tells_of_harm
from framing.analysis.target import Target
from framing.analysis.ties import TieKind
from framing.document.edits import Lift, Placement
from framing.document.model import BlockKind, Span
from framing.operators.order.cautions import cautions
from framing.operators.order.layout import Run, is_bound, leans_on_previous
from framing.operators.order.mends import Mends
from framing.operators.order.occasions import is_of_the_past, keeps_occasion
from framing.parse.tree import Role, Sentence
from framing.patterns.cue import Cue, Telling, news_for

RULE = "salience.reorder"
LEAD = "salience.lead"


class Lifted(NamedTuple):
    block: list[Sentence]
    # How many sentences of the body stay above it.
    place: int
    mends: Mends
    merit: float


class Lifting:
    def __init__(self, discourse: Discourse, target: Target, side: int) -> None:
        self._discourse, self._article, self._target, self._side = discourse, discourse.article, target, side
        self._body, self._readings = self._article.body, discourse.readings
        self._stance, self._sides = self._article.stance(target), self._article.sides(target)
        self._weights = self._article.book.settings["salience.lift"]

    def best(self, may_lead: bool, has_headline: Container[Sentence]) -> Lifted | None:
        body, weights = self._body, self._weights
        ranked = sorted(
            range(1, len(body)),
            key=lambda at: -self._worth(body[at]) - weights["has_headline"] * (body[at] in has_headline),
        )
        second = self._end_of_opening()
        found = []
        for at in (at for at in ranked[: int(weights["sentences"])] if self._worth(body[at]) >= weights["least"]):
            for place in dict.fromkeys([0, second] if may_lead else [second]):
                if place < at and (lifted := self._lift(at, place)):
                    found.append(
                        lifted._replace(merit=lifted.merit + weights["has_headline"] * (body[at] in has_headline))
                    )
                    break
        return max(found, key=lambda lifted: lifted.merit, default=None)

    def cue(self, lifted: Lifted | None) -> Cue:
        score = self._stance.score
        telling = Telling((), score, "no block that serves that side can move up and still make sense", refused=True)
        if lifted:
            block, place, mends, _ = lifted
            order = [*self._body[:place], *block, *(s for s in self._body[place:] if s not in block)]
            news = news_for(self._side, self._target)
            reason = f"{news} moves up, where more readers reach it" if place else f"{news} that was buried now leads"
            telling = Telling(
                (),
                self._stance.score_of([self._stance.values[0], *map(self._stance.of, order)]),
                "a reference is mended for the new order" if mends.edits else reason,
                tuple(mends.edits),
                tuple(self._placements(block, place, reason)),
                rule=RULE if place else LEAD,
                loses=tuple(mends.loses),
                warnings=cautions(order, self._discourse),
            )
        return Cue(
            "salience",
            RULE,
            self._body[0].span,
            "the order of the facts",
            self._target.name,
            score,
            1.0,
            False,
            (telling,),
            1.0,
        )

    def _worth(self, sentence: Sentence) -> float:
        return self._side * self._stance.of(sentence)

    def _end_of_opening(self) -> int:
        """The lead keeps the sentences that lean on it, and in a story of paragraphs the rest of its own."""
        body, at = self._body, 1
        has_paragraphs = body[0].block is not body[-1].block
        while at < len(body) and (
            leans_on_previous(body[at], self._discourse) or (has_paragraphs and body[at].block is body[at - 1].block)
        ):
            at += 1
        return at

    def _lift(self, at: int, place: int) -> Lifted | None:
        body, weights, first = self._body, self._weights, self._body[at]
        if (
            is_bound(first, self._article)
            or first.block.kind is not BlockKind.PARAGRAPH
            or is_of_the_past(first, self._discourse)
        ):
            return None
        if body[place].block.kind is not BlockKind.PARAGRAPH or not (
            self._can_follow(first, place) if place else self._can_lead(first)
        ):
            return None
        mends, block = Mends(self._discourse, body[:place]), [first]
        mends.add(first, follows_own=False)
        for follower in body[at + 1 :]:
            if not leans_on_previous(follower, self._discourse) or self._lets_go(follower, mends):
                break
            if (
                len(block) >= weights["block"]
                or follower.block.kind is not BlockKind.PARAGRAPH
                or follower.index != block[-1].index + 1
            ):
                return None
            block.append(follower)
            mends.add(follower, follows_own=True)
        worth = self._worth(first) + weights["companion"] * sum(map(self._worth, block[1:]))
        passed = sum(self._worth(sentence) / (1 + depth) for depth, sentence in enumerate(body[place:at][:3])) / 1.5
        if (
            mends.riddles
            or mends.doubts > weights["doubts"]
            or worth < weights["least"]
            or worth - passed < weights["least_gain"]
        ):
            return None
        if tells_of_harm((token for sentence in block for token in sentence.tokens), self._article) and self._side > 0:
            return None
        if place and not keeps_occasion(body[place], block[-1], self._discourse):
            return None
        merit = (
            min(worth, weights["most_worth"]) * (weights["second"] if place else 1)
            + weights["doubt"] * mends.doubts
            + weights["on_topic"] * min(2, self._shared(first))
        )
        return Lifted(block, place, mends, merit)

    def _lets_go(self, follower: Sentence, mends: Mends) -> bool:
        """A follower that only opens with "But" stays behind, without it."""
        ties = [tie for tie in self._readings[follower].ties if tie.tight]
        if (
            not ties
            or any(tie.kind is not TieKind.CONNECTIVE for tie in ties)
            or leans_on_previous(follower, self._discourse, ties)
        ):
            return False
        for tie in ties:
            mends.loosen(tie, follower)
        return True

    def _shared(self, sentence: Sentence) -> int:
        """The things, other than the target, that it has in common with the old lead."""
        told = self._readings[self._body[0]].stems
        own = self._readings[sentence].stems.items()
        return sum(stem in told and not self._sides.is_target(self._article.actor_of(token)) for stem, token in own)

    def _names_target(self, sentence: Sentence) -> bool:
        return any(self._sides.speaks_for_target(self._article.actor_of(token)) for token in sentence.tokens)

    def _can_follow(self, sentence: Sentence, place: int) -> bool:
        on_topic = self._shared(sentence) or self._names_target(sentence)
        return bool(on_topic) and keeps_occasion(sentence, self._body[place - 1], self._discourse)

    def _can_lead(self, sentence: Sentence) -> bool:
        """A lead tells who did or said what, about the story's own event."""
        article, reading, old = self._article, self._readings[sentence], self._readings[self._body[0]]
        own = [token for token in sentence.tokens if token.is_word and not token.quoted]
        subject = reading.speaker or reading.subject
        if (
            subject is None
            or len(own) < self._weights["fewest_words"]
            or sentence.tokens[0].quoted
            or reading.background
        ):
            return False
        if any(
            token.lower in article.book.lists["tie.before_the_news"] and not article.reports.of(token) for token in own
        ):
            return False
        # After a sentence that names him, "A former adviser was sentenced" would be about somebody else.
        newcomer = (
            old.subject is not None
            and old.subject in old.new
            and old.subject.tag == "NN"
            and article.actor_of(old.subject)
        )
        is_bare = (
            subject.tag == "NN"
            and not subject.child(Role.COMPOUND, Role.POSSESSOR, Role.PREPOSITION)
            and not article.actor_of(subject)
        )
        if newcomer or is_bare or any(tie.firm for tie in old.ties) or tells_of_harm(old.sentence.tokens, article):
            return False
        named = {stem_of(token) for token in sentence.tokens if token.is_noun}
        return self._names_target(sentence) and self._shared(sentence) >= self._weights["shared"] and bool(named)

    def _placements(self, block: list[Sentence], place: int, reason: str) -> Iterator[Placement]:
        """Within one paragraph, sentences trade places; otherwise the block becomes a paragraph of its own."""
        host = self._body[place]
        if block[-1].block is host.block:
            passed = tuple(self._article.sentences[host.index : block[0].index])
            yield from Run([passed, tuple(block)], False).moves(
                [1, 0], {1: reason}, "makes room for the passage that moved"
            )
            return
        for _, group in groupby(block, key=lambda sentence: sentence.block):
            sentences = list(group)
            yield Lift(Span(sentences[0].span.start, sentences[-1].span.end), host.block.span.start, reason)
