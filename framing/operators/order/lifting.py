"""Lift the best block for the side to land on: to the lead if it can be made to stand alone, or else just below."""

from collections.abc import Iterator, Mapping
from itertools import groupby
from typing import NamedTuple

from framing.analysis.harm import is_casualty, tells_of_harm
from framing.analysis.ties import TieKind
from framing.document.edits import Lift, Placement
from framing.document.model import BlockKind, Span
from framing.operators.order.angles import Angles
from framing.operators.order.cautions import cautions
from framing.operators.order.layout import Run, continues_turn, is_bound, leans_on_previous, points_back
from framing.operators.order.mends import Mends
from framing.operators.order.occasions import is_of_the_past, is_spoken_at_event, keeps_occasion
from framing.parse.tree import SUBJECTS, Role, Sentence
from framing.patterns.cue import Cue, Telling, news_for

RULE = "salience.reorder"
LEAD = "salience.lead"
_MENDABLE = (TieKind.CONNECTIVE, TieKind.PRONOUN)
# In the old lead these meant nothing above it, and would seem to mean the new one.
_POINTING = (TieKind.PRONOUN, TieKind.DEMONSTRATIVE, TieKind.FRAGMENT, TieKind.QUOTATION)


class Lifted(NamedTuple):
    block: list[Sentence]
    # How many sentences of the body stay above it.
    place: int
    mends: Mends
    merit: float
    # The sentence for whose sake it moves.
    source: Sentence


class Lifting:
    def __init__(self, angles: Angles) -> None:
        self._angles, self._article, self._target, self._side = angles, angles.article, angles.target, angles.side
        self._discourse, self._body = self._article.discourse, self._article.body
        self._readings, self._stance, self._sides = (
            self._discourse.readings,
            self._article.stance(self._target),
            angles.sides,
        )
        self._worths: dict[Sentence, float] = {}
        self._weights = self._article.book.settings["salience.lift"]

    def best(self, may_lead: bool, may_follow: bool, headlines: Mapping[Sentence, float]) -> Lifted | None:
        """`headlines` has the merit of each sentence that yields one. The block goes with one of the best."""
        weights, second, found = self._weights, self._end_of_opening(), []
        least = max(headlines.values(), default=0.0) - weights["worse_headline"]
        promises = {sentence: merit for sentence, merit in headlines.items() if merit >= least}
        if not promises:
            worths = {
                each: self._worth(each) for each in self._body[: int(weights["reach"])] if self._names_target(each)
            }
            promises = {sentence: worth for sentence, worth in worths.items() if worth >= weights["least"]}
        for sentence in sorted(promises, key=lambda each: -promises[each])[: int(weights["sentences"])]:
            whole, part = (self._start_of_block(self._body.index(sentence), turn) for turn in (True, False))
            # With nothing above it, a quotation cannot seem to belong to another occasion.
            trials = dict.fromkeys([(whole, 0), (part, 0)] * may_lead + [(whole, second)] * may_follow)
            lifts = (self._lift(start, place) for start, place in trials if start >= max(second, place + 1))
            if lifted := next((each for each in lifts if each and sentence in each.block), None):
                found.append(lifted._replace(merit=lifted.merit + promises[sentence], source=sentence))
        return max(found, key=lambda lifted: lifted.merit, default=None)

    def _start_of_block(self, at: int, whole_turn: bool) -> int:
        """A "But" or a "He" can be mended. A quotation leaves its turn only if that gives it no day or event."""
        while at:
            sentence = self._body[at]
            ties = (tie for tie in self._readings[sentence].ties if tie.kind in _MENDABLE)
            mendable = [tie for tie in ties if not sentence.tokens_in(tie.span)[0].quoted]
            is_undated = keeps_occasion(sentence, self._body[0], self._discourse)
            is_free = is_undated and not is_spoken_at_event(sentence, self._article)
            stays_in_turn = continues_turn(sentence, self._article) and (whole_turn or not is_free)
            if not (stays_in_turn or points_back(sentence, self._discourse, mendable)):
                break
            at -= 1
        return at

    def cue(self, lifted: Lifted | None, keeps_headline: bool) -> Cue:
        score = self._stance.score
        telling = Telling((), score, "no block that serves that side can move up and still make sense", refused=True)
        if lifted:
            block, place, mends = lifted.block, lifted.place, lifted.mends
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
                warnings=cautions(order, self._discourse, keeps_headline),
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
        if sentence not in self._worths:
            self._worths[sentence] = self._angles.of_sentence(sentence)
        return self._worths[sentence]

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
            if not leans_on_previous(follower, self._discourse) or self._stays(follower, body[at - 1], mends):
                break
            if (
                len(block) >= weights["block" if place else "block_of_lead"]
                or follower.block.kind is not BlockKind.PARAGRAPH
                or follower.index != block[-1].index + 1
            ):
                return None
            block.append(follower)
            mends.add(follower, follows_own=True)
        if (
            mends.riddles
            or mends.doubts > (weights["doubts"] if place else 0)
            or self._worth(first) < (weights["worst"] if place else weights["least_of_lead"])
        ):
            return None
        gain = max(map(self._worth, block)) - self._side * self._stance.of(body[place])
        told = [sentence for sentence in block if sentence is first or not sentence.tokens[-1].quoted]
        if min(map(self._worth, told)) < weights["worst"] or gain < weights["least_gain"]:
            return None
        if tells_of_harm((token for sentence in block for token in sentence.tokens), self._article) and self._side > 0:
            return None
        if place and not keeps_occasion(body[place], block[-1], self._discourse):
            return None
        merit = weights["leads"] * (not place) + weights["doubt"] * mends.doubts
        merit += weights["on_topic"] * min(2, self._shared(first))
        return Lifted(block, place, mends, merit, first)

    def _stays(self, follower: Sentence, above: Sentence, mends: Mends) -> bool:
        """Whether it can close up to the sentence above the gap: without its "But", or as more of one turn."""
        article = self._article
        ties = [tie for tie in self._readings[follower].ties if tie.tight]
        if (
            ties
            and all(tie.kind is TieKind.CONNECTIVE for tie in ties)
            and not points_back(follower, self._discourse, ties)
        ):
            for tie in ties:
                mends.loosen(tie, follower)
            return True
        own, other = article.reports.told(follower), article.reports.main(above)
        speaker = article.actor_of(own.speaker) if own else None
        is_one_turn = speaker and speaker is article.actor_of(other.speaker if other else above.root.child(*SUBJECTS))
        pointing = [tie for tie in ties if not (own and own.speaker and tie.span == own.speaker.span)]
        return bool(is_one_turn) and not pointing and not is_bound(follower, article)

    def _shared(self, sentence: Sentence) -> int:
        return self._angles.on_topic(sentence.tokens)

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
            or sum(token.is_word for token in sentence.tokens) < self._weights["fewest_words"]
            or (sentence.tokens[0].quoted and not article.reports.told(sentence))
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
        if (
            newcomer
            or is_bare
            or any(tie.firm and tie.kind in _POINTING for tie in old.ties)
            or any(is_casualty(token, article) for token in old.sentence.tokens)
        ):
            return False
        is_on_topic = self._shared(sentence) >= self._weights["shared"]
        return self._sides.is_target(article.actor_of(subject)) or (is_on_topic and self._names_target(sentence))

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
