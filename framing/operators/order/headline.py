"""A new headline: the cut of the body that does most for the side to land on, in the article's own style."""

import math
from collections.abc import Container, Iterator
from functools import cached_property
from typing import NamedTuple

from framing.analysis.discourse import stem_of
from framing.analysis.harm import is_casualty, is_harm
from framing.document.edits import Retitle
from framing.facts.gate import headline_fault, holds_own_fact
from framing.operators.order.angles import Angles
from framing.operators.order.cut import Cut
from framing.operators.order.cuts import Cutter
from framing.operators.order.merits import marks_of
from framing.operators.order.shortening import halves_of, without_setting
from framing.operators.order.style import styled
from framing.operators.order.trimming import count_words
from framing.parse.tree import Role, Sentence, Token
from framing.patterns.cue import Cue, Telling, news_for

RULE = "salience.headline"
_VOICES = ("own", "own_act", "ally", "opponent", "other", "reporter")
_DARK = ("about_bad", "aside_bad", "loss", "slight_loss")
_BRIGHT = ("about_good", "aside_good", "gain", "slight_gain")


class _Candidate(NamedTuple):
    merit: float
    # How good it is for the target.
    value: float
    cut: Cut


class Headlines:
    def __init__(self, angles: Angles, doubts_old: bool = False) -> None:
        """If it `doubts_old`, a clear angle may replace a headline that seems to take the side already."""
        self._doubts_old = doubts_old
        self._angles, self._article, self._target, self._side = angles, angles.article, angles.target, angles.side
        self._discourse, self._stance, self._sides = (
            self._article.discourse,
            self._article.stance(self._target),
            angles.sides,
        )
        self._weights = self._article.book.settings["headline.merit"]
        self._old = self._article.headline
        self._old_tokens = [
            token for sentence in self._old if sentence.block is self._old[0].block for token in sentence.tokens
        ]

    @cached_property
    def _candidates(self) -> list[_Candidate]:
        cutter = Cutter(self._article, self._sides)
        cuts = (cut for sentence in (self._angles.promising if self._old else ()) for cut in cutter.cuts(sentence))
        return sorted(filter(None, map(self._weigh, cuts)), key=lambda candidate: candidate.merit)

    @property
    def merits(self) -> dict[Sentence, float]:
        """That of the best, for each sentence that yields one."""
        return {candidate.cut.verb.sentence: candidate.merit for candidate in self._candidates}

    def cue(self, lifted: Container[Sentence]) -> Cue | None:
        """A headline from the `lifted` sentences is preferred."""
        if not self._old or any(token.protected and not token.quoted for token in self._old_tokens):
            return None
        old = self._stance.of_tokens(self._old_tokens)
        found = [
            each._replace(merit=each.merit + self._weights["of_lead"] * (each.cut.verb.sentence in lifted))
            for each in self._candidates
        ]
        shortened = list(self._shortened())
        # The check reads the whole article, so it waits for a candidate.
        keeps = bool(found or shortened) and holds_own_fact(self._article, self._old[0].block.span)
        found = [each for each in found if not keeps or each.merit >= self._weights["least_above_old"]]
        telling = Telling((), old, "no sentence of the body can be cut to a true headline for that side", refused=True)
        ranked = sorted([*found, *(() if keeps else shortened)], key=lambda each: -each.merit)
        titles = (
            (each, Retitle(self._old[0].block.span, styled(each.cut, self._old[0], self._article), keeps, ""))
            for each in ranked
        )
        if best := next((each for each, title in titles if not headline_fault(title, self._article)), None):
            source = "alone" if best.cut.kind == "half" else "from the body"
            reason = f"{news_for(self._side, self._target)} {source} is now the headline"
            blocks = dict.fromkeys(sentence.block for sentence in self._old)
            text = styled(best.cut, self._old[0], self._article)
            placements = tuple(Retitle(block.span, text, keeps and not at, reason) for at, block in enumerate(blocks))
            share = self._weights["second_line"] * keeps
            telling = Telling((), (1 - share) * best.value + share * old, reason, moves=placements)
        return Cue(
            "salience",
            RULE,
            self._old[0].block.span,
            "the headline",
            self._target.name,
            old,
            1.0,
            False,
            (telling,),
            2.0,
        )

    def _shortened(self) -> Iterator[_Candidate]:
        """The old headline without its half, or its setting, that goes against the side."""
        halves = list(halves_of(self._old[0], self._article, self._sides))
        values = [self._stance.of_tokens(half.tokens) + self._angles.answer_in(half.verb) for half in halves]
        for half, value, other, gone in zip(halves, values, values[::-1], halves[::-1], strict=True):
            # Whatever its other words, a denial is the half that speaks for the target.
            gain = self._side * (value - other) * (self._side < 0 or not self._angles.answer_in(gone.verb))
            if (
                half.text
                and gain >= self._weights["half_gain"]
                and self._side * value >= self._weights["plain"] * (self._side < 0)
                and self._is_told(gone.tokens)
            ):
                yield _Candidate(min(gain, 1.0) + self._weights["half"], value, half)
        for cut, setting in without_setting(self._old[0], self._article, self._sides):
            gain = -self._side * self._stance.of_tokens(setting)
            if gain >= self._weights["plain"] and self._is_told(setting):
                yield _Candidate(min(gain, 1.0), self._stance.of_tokens(cut.tokens), cut)

    def _is_told(self, words: list[Token]) -> bool:
        """Whether the body has most of the things that these words of the headline tell of."""
        told = [stem_of(word) in self._discourse.spread for word in words if word.tag in ("NN", "NNS")]
        return 2 * sum(told) >= len(told)

    def _weigh(self, cut: Cut) -> _Candidate | None:
        """None unless it does more for the side than the old headline, and is worth printing."""
        weights, side = self._weights, self._side
        told = self._angles.marks(set(cut.tokens), cut.verb, cut.subject, speaks=cut.kind != "act")
        angle = self._angles.of_marks(told)
        old, new = (side * self._stance.of_tokens(tokens) for tokens in (self._old_tokens, cut.tokens))
        relief = weights["relief"] * min(weights["most_hostile"], max(0.0, -old, -side * self._stance.score))
        # The story's own sum has its say too, so that the gain is not overstated and no step goes back.
        value = (angle + new) / 2
        is_step = value - old >= weights["least_step"] and new - old >= weights["settled"] * (old >= weights["settled"])
        if self._doubts_old and not is_step and angle >= weights["over_doubt"] and new >= -weights["least_step"]:
            is_step, value = True, max(value, old + weights["least_step"])
        if angle + relief < self._least_angle(cut, told) or not is_step or self._is_unfit(cut, angle):
            return None
        marks, table = marks_of(cut, self._angles), self._article.book.settings["headline.marks"]
        quality = math.fsum(table[name] * mark for name, mark in marks.items())
        makes_case = side > 0 and any(map(told.get, self._article.book.lists["headline.case"]))
        merit = angle + weights["quality"] * quality + relief
        # A line without the target takes a side only by whose it is.
        is_sided = not marks["no_target"] or side * self._sides.camp(cut.subject) > 0
        # A spokesman under a bare name is not seen to speak for the target, and "no comment" does not.
        is_sided = is_sided and not (told.get("own") and (marks["stranger"] or (side > 0 and told["unhelpful"])))
        is_sided = is_sided and (not marks["stranger"] or angle >= weights["clear"])
        # An opponent may as well be praising her.
        dark, bright = (math.fsum(told.get(mark, 0) for mark in names) for names in (_DARK, _BRIGHT))
        is_sided = is_sided and (side > 0 or bool(told.get("own")) or dark > bright + weights["least_step"])
        is_defence = told.get("holds_out") and told["of_itself"]
        is_anecdote = (marks.get("past") or marks.get("said_in_past")) and not (marks["on_topic"] or is_defence)
        is_worth = quality >= weights["least_quality"] and merit >= weights["least_merit"] and not is_anecdote
        is_worth = is_worth and not self._misses_point(cut, told, marks, makes_case)
        return _Candidate(merit + weights["case"] * makes_case, side * value, cut) if is_sided and is_worth else None

    def _misses_point(self, cut: Cut, told: dict[str, float], marks: dict[str, float], makes_case: bool) -> bool:
        """A deed from another story, a colourless remark, or the very words that the story is about."""
        if told["own_act"]:
            return not marks["on_topic"]
        if not (told.get("own") and self._side > 0):
            return False
        opening = (sentence for sentence in self._article.opening if sentence is not cut.tokens[-1].sentence)
        quoted = {stem_of(token) for each in opening for token in each.tokens if token.quoted and token.is_content}
        is_echo = not quoted.isdisjoint(map(stem_of, cut.words))
        return is_echo or not (makes_case or told["own_bad"] or marks["on_topic"] > 1)

    def _least_angle(self, cut: Cut, told: dict[str, float]) -> float:
        """The further a line is from the target's own voice, the more a slight angle is only a stray word."""
        least = self._article.book.settings["headline.least_angle"]
        is_news = told["own_act"] and cut.verb.sentence is self._article.body[0]
        voice = "own" if is_news else next(voice for voice in _VOICES if told.get(voice))
        # With nobody against it, the target's say is no defence.
        is_opposed = self._sides.opponents or self._stance.label == "unfavorable" or self._side < 0
        return least["unopposed" if voice == "own" and not (is_opposed or is_news) else voice]

    def _is_unfit(self, cut: Cut, angle: float) -> bool:
        article = self._article
        # "Mr. Holt" was not made short, so it may be either of two.
        honorifics = {f"{word}." for word in article.book.lists["title.honorifics"]}
        words = cut.text.lower().split()
        is_long = len(words) > article.book.settings["headline.words"]["most"]
        quoted = count_words([token for token in cut.tokens if token.quoted])
        is_scrap = cut.kind == "quotation" and quoted <= article.book.settings["headline.words"]["fewest"]
        if is_long or is_scrap or self._restates(cut.words) or honorifics.intersection(words):
            return True
        if any((is_harm if self._side > 0 else is_casualty)(token, article) for token in cut.tokens):
            return True
        # Plain news is not worth even a word that only the old headline has.
        is_plain = cut.kind == "act" and cut.verb.sentence is article.body[0] and angle < self._weights["clear"]
        return is_plain and holds_own_fact(article, self._old[0].block.span, or_word=True)

    def _restates(self, words: list[Token]) -> bool:
        """Whether it says only what the old headline said, in nearly the same words."""
        old = {stem_of(token) for token in self._old_tokens}
        words = [token for token in words if token.lemma not in self._article.book.lists["angle.no_topic"]]
        verbs = [token for token in words if token.is_verb or token.role is Role.PREDICATE]
        return all(stem_of(verb) in old for verb in verbs[:1]) and 3 * sum(stem_of(t) in old for t in words) > 2 * len(
            words
        )
