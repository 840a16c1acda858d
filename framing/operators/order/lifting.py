"""Lift the best block for the side to land on: to the lead if it can be made to stand alone, or else just below."""

import math
from collections.abc import Iterator, Mapping
from itertools import groupby, product
from typing import NamedTuple

from framing.analysis.harm import is_casualty
from framing.document.edits import Lift, Placement
from framing.document.model import BlockKind, Span
from framing.operators.order.angles import Angles
from framing.operators.order.blocks import Blocks, ObstacleError, is_long_story, stop_if
from framing.operators.order.cautions import cautions
from framing.operators.order.layout import Run, is_bound
from framing.operators.order.leads import check_lead
from framing.operators.order.mends import Mends
from framing.operators.order.occasions import is_of_the_past, keeps_occasion, sets_scene
from framing.parse.tree import Sentence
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
    def __init__(self, angles: Angles) -> None:
        self._angles, self._article, self._target, self._side = angles, angles.article, angles.target, angles.side
        self._discourse, self._body, self._blocks = self._article.discourse, self._article.body, Blocks(angles)
        self._stance, self._weights = self._article.stance(self._target), self._article.book.settings["salience.lift"]
        self._is_long = is_long_story(self._article)
        # What stopped each sentence that was tried, the most promising first.
        self.obstacles: dict[Sentence, str] = {}

    def best(self, may_lead: bool, headlines: Mapping[Sentence, float]) -> Lifted | None:
        """`headlines` has the merit of each sentence that yields one."""
        angles, weights, found = self._angles, self._weights, list[Lifted]()
        top = max(headlines.values(), default=1.0)
        promises = {
            sentence: angles.of_sentence(sentence) + weights["headline"] * headlines.get(sentence, 0.0) / top
            for sentence in angles.promising
            if sentence in headlines or angles.of_sentence(sentence) >= weights["least"]
        }
        second = self._blocks.end_of_opening()
        for sentence in sorted(promises, key=lambda each: -promises[each]):
            start = self._blocks.start_of(sentence)
            if start < second or any(promises[sentence] + weights["leads"] < lifted.merit for lifted in found):
                continue
            # In a long story, readers notice a block in second place only if it bears out the new headline.
            bears_out = headlines.get(sentence, -math.inf) >= top - weights["worse_headline"]
            may_follow = start > second and (bears_out or not self._is_long)
            opens = self._body[start] is sentence or not self._is_long
            is_titled = (sentence in headlines and opens) or not self._article.headline
            places = [0] * (may_lead and is_titled) + [second] * may_follow
            for place, companions in product(places, (int(weights["companions"]), 0)):
                try:
                    lifted = self._lift(start, place, sentence, companions)
                except ObstacleError as obstacle:
                    self.obstacles.setdefault(sentence, str(obstacle))
                else:
                    found.append(lifted._replace(merit=lifted.merit + promises[sentence]))
                    break
        return max(found, key=lambda lifted: lifted.merit, default=None)

    def bears_out(self, lifted: Lifted, source: Sentence | None) -> bool:
        """In a long story, readers notice a move only under a headline cut from it, and else it just confuses them."""
        is_borne_out = source in (lifted.block if lifted.place else lifted.block[:1]) or not self._is_long
        if not is_borne_out:
            self.obstacles = {lifted.block[0]: "it would not bear out the headline"}
        return is_borne_out

    def cue(self, lifted: Lifted | None, keeps_headline: bool) -> Cue:
        score, why = self._stance.score, "no block that serves that side can move up and still make sense"
        why += next((f"; as for the best, {obstacle}" for obstacle in self.obstacles.values()), "")
        telling = Telling((), score, why, refused=True)
        if lifted:
            block, place, mends = lifted.block, lifted.place, lifted.mends
            news = news_for(self._side, self._target)
            reason = f"{news} moves up, where more readers reach it" if place else f"{news} that was buried now leads"
            telling = Telling(
                (),
                self._score(block, place),
                "a reference is mended for the new order" if mends.edits else reason,
                tuple(mends.edits),
                tuple(self._placements(block, place, reason)),
                rule=RULE if place else LEAD,
                loses=tuple(mends.loses),
                warnings=cautions(self._order(block, place), self._discourse, keeps_headline),
            )
        span, name = self._body[0].span, self._target.name
        return Cue("salience", RULE, span, "the order of the facts", name, score, 1.0, False, (telling,), 1.0)

    def _order(self, block: list[Sentence], place: int) -> list[Sentence]:
        return [*self._body[:place], *block, *(sentence for sentence in self._body[place:] if sentence not in block)]

    def _score(self, block: list[Sentence], place: int) -> float:
        return self._stance.score_of([self._stance.values[0], *map(self._stance.of, self._order(block, place))])

    def _lift(self, start: int, place: int, source: Sentence, companions: int) -> Lifted:
        """`source` is the sentence for whose sake the block moves."""
        article, angles, weights, body = self._article, self._angles, self._weights, self._body
        first = body[start]
        self._check_first(first, place)
        mends = Mends(self._discourse, body[:place])
        block = self._blocks.gather(start, mends, companions)
        for riddle in mends.riddles[:1]:
            raise ObstacleError(f'"{article.text[riddle.start : riddle.end]}" would point at nothing')
        on_topic = min(2, angles.on_topic(first.tokens))
        stop_if(mends.doubts > weights["doubts"] * bool(place and not self._is_long), "it takes too much as known")
        # Readers lose their way when the news itself is long in coming.
        is_long = source not in block or (not place and len(block) > weights["block_of_lead"])
        stop_if(is_long, "too much would have to move with it")
        has_casualties = any(is_casualty(token, article) for sentence in block for token in sentence.tokens)
        stop_if(self._side > 0 and has_casualties, "it tells of death or injury")
        lends_date = place and not keeps_occasion(body[place], block[-1], self._discourse)
        stop_if(lends_date, "what follows would seem to be of its day")
        # What stays of a paragraph mostly goes on from what left it.
        is_torn = place and block[-1].span.end != block[-1].block.span.end and self._is_long
        stop_if(is_torn, "the rest of its paragraph would be left hanging")
        stop_if(self._is_long and sets_scene(block, self._discourse), "what it leaves behind would lose its occasion")
        gain = angles.of_sentence(source) - angles.of_sentence(body[place])
        is_step = self._side * (self._score(block, place) - self._stance.score) > 0
        stop_if(gain < weights["least_gain"] or not is_step, "what stands there serves that side as well")
        merit = weights["leads"] * (not place) + weights["doubt"] * mends.doubts + weights["on_topic"] * on_topic
        return Lifted(block, place, mends, merit)

    def _check_first(self, first: Sentence, place: int) -> None:
        angles, is_prose = self._angles, first.block.kind is self._body[place].block.kind is BlockKind.PARAGRAPH
        stop_if(is_bound(first, self._article) or not is_prose, "it is joined to the text around it")
        stop_if(is_of_the_past(first, self._discourse), "it tells of an earlier time")
        least = self._weights["least_of_opener" if place else "least_of_lead"]
        stop_if(angles.of_sentence(first) < least, "its passage opens with other news")
        if place:
            stop_if(not keeps_occasion(first, self._body[place - 1], self._discourse), "it would leave its occasion")
        else:
            check_lead(first, angles, self._weights["topic_of_lead"] if self._is_long else 1)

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
