"""How far each line that could be the headline leans to the side to land on, and whether it is worth printing."""

import math
from collections.abc import Iterator
from functools import cached_property
from typing import NamedTuple

from framing.analysis.discourse import stem_of
from framing.analysis.harm import is_casualty, is_harm
from framing.facts.gate import holds_own_fact
from framing.operators.order.angles import Angles
from framing.operators.order.cut import Cut
from framing.operators.order.joining import may_open
from framing.operators.order.merits import marks_of
from framing.operators.order.shortening import halves_of, opening_of, without_setting
from framing.operators.order.trimming import count_words
from framing.parse.tree import Role, Token

_DARK = ("about_bad", "aside_bad", "loss", "slight_loss")
_BRIGHT = ("about_good", "aside_good", "gain", "slight_gain")
# So many words of the topic place a line.
_TOPICAL = 2
Marks = dict[str, float]


class Candidate(NamedTuple):
    cut: Cut
    # Above 0, it serves the side.
    lean: float
    # Its lean, and how well it reads.
    merit: float
    # It can be understood only as a second half.
    needs_event: bool = False


class Weigher:
    def __init__(self, angles: Angles) -> None:
        self._angles, self._article, self._side, self._sides = angles, angles.article, angles.side, angles.sides
        self._stance, book = self._article.stance(angles.target), self._article.book
        self._weights, self._limits = book.settings["headline.merit"], book.settings["headline.words"]
        old = self._article.headline
        self.old_tokens = [token for each in old if each.block is old[0].block for token in each.tokens]
        self.old_stance = self._stance.of_tokens(self.old_tokens)

    def angle(self, cut: Cut) -> Candidate | None:
        """None unless it takes the side, or at least is plain news or the target's say, and is worth printing."""
        weights, told = self._weights, self._told(cut)
        lean = self._angles.of_marks(told)
        is_news = self._is_news(cut, told)
        if lean < self._least_angle(cut, told, is_news) or self._is_unfit(cut, lean):
            return None
        marks = marks_of(cut, self._angles, lean)
        quality = self._quality(marks)
        # A deed that cannot be told as today's is background, unless it is plainly of the topic, or a blow.
        placed = marks["on_topic"] + bool(marks.get("past") and self._is_blow(lean))
        is_anecdote = (marks.get("past") or marks.get("perfect")) and not is_news and placed < _TOPICAL
        # In place of a headline that clearly goes against the side, readers notice even a modest one.
        is_needed = self._old_lean < weights["adverse"]
        is_poor = quality < weights["least_if_needed" if is_needed else "least_quality"]
        is_poor = is_poor or bool(is_anecdote or marks["stranger"])
        is_plain = not (self._makes_case(told) or marks["colorful"] or marks["quotes"])
        is_idle = told.get("own") and is_plain and not (is_needed and marks["on_topic"])
        if is_poor or not (is_news or (self._takes_side(cut, told) and not is_idle)):
            return None
        merit = lean + weights["quality"] * quality + weights["case"] * self._makes_case(told)
        return Candidate(cut, lean, merit, needs_event=not is_news and self._is_adrift(cut, lean, told, marks))

    def alone(self, line: Candidate, is_news: bool) -> Candidate | None:
        """A line that `is_news` is cut from the lead. Any other needs words of the topic to be placed by."""
        weights, on_topic = self._weights, min(_TOPICAL, self._angles.on_topic(line.cut.words))
        cost = 0 if is_news else weights["without_event"] + weights["on_topic"] * on_topic
        stands = not line.needs_event and line.lean - self._old_lean >= weights["least_gain"]
        return line._replace(merit=line.merit + cost) if stands else None

    def after(self, event: Candidate, line: Candidate, both: Cut) -> Candidate | None:
        weights, length = self._weights, len(both.text.split())
        lean = weights["each_half"] * (event.lean + line.lean)
        cost = event.merit + weights["long"] * max(0, length - self._limits["overlong"])
        merit = line.merit - line.lean + lean + cost
        # Any remark of the target's has a slight angle.
        is_own = self._side > 0 and self._sides.speaks_for_target(line.cut.subject)
        adds = line.lean >= weights["least_of_own_half" if is_own else "least_of_half"]
        adds = adds and event.lean >= weights["adverse"]
        # The target does many things on one day.
        adds = adds and not (is_own and line.cut.kind == "act" and not self._angles.on_topic(line.cut.words))
        gains = lean - self._old_lean >= weights["least_gain_of_half"]
        return Candidate(both, lean, merit) if adds and gains and length <= self._limits["most"] else None

    def events(self, cuts: list[Cut]) -> Iterator[Candidate]:
        """The first halves: the old headline or a part of it, and the cuts of the lead that tell the same."""
        article, old, weights = self._article, self._article.headline[0], self._weights
        parts = [opening_of(old.tokens, article, self._sides)] * (old.tokens == self.old_tokens)
        parts += [*halves_of(old, article, self._sides), *(c for c, _ in without_setting(old, article, self._sides))]
        yield from (Candidate(cut, self._lean_of_old(cut.tokens), 0) for cut in filter(may_open, parts))
        for cut in (cut for cut in cuts if cut.verb.sentence is article.body[0] and cut.kind in ("act", "statement")):
            lean = self._angles.of_marks(self._told(cut))
            marks = marks_of(cut, self._angles, 0)
            is_event = marks["as_before"] >= weights["same_event"] and self._quality(marks) >= weights["least_quality"]
            if is_event and may_open(cut) and not self._harms(cut):
                yield Candidate(cut, min(lean, self._lean_of_old(cut.tokens) + weights["plain"]), weights["cut_event"])

    def shortened(self) -> Iterator[Candidate]:
        """The old headline without its half, or its setting, that goes against the side."""
        article, old, side, weights = self._article, self._article.headline[0], self._side, self._weights
        halves = list(halves_of(old, article, self._sides))
        values = [self._stance.of_tokens(half.tokens) + self._angles.answer_in(half.verb) for half in halves]
        for half, value, other, gone in zip(halves, values, values[::-1], halves[::-1], strict=True):
            # Whatever its other words, a denial is the half that speaks for the target.
            gain = side * (value - other) * (side < 0 or not self._angles.answer_in(gone.verb))
            serves = gain >= weights["half_gain"] and side * value >= weights["plain"] * (side < 0)
            if half.text and serves and self._is_in_body(gone.tokens):
                yield self._shorter(half, gain)
        for cut, setting in without_setting(old, article, self._sides):
            gain = -side * self._stance.of_tokens(setting)
            if gain >= weights["plain"] and self._is_in_body(setting):
                yield self._shorter(cut, gain)

    def _shorter(self, cut: Cut, gain: float) -> Candidate:
        lean = self._old_lean + min(gain, 1.0)
        return Candidate(cut, lean, lean + self._weights["half"])

    def is_worth_two_lines(self, line: Candidate) -> bool:
        """Above an old headline that has to stay, only a strong line of its own on the same topic is."""
        is_strong = line.lean >= self._weights["sided"]
        is_strong = is_strong and line.lean - self._old_lean >= self._weights["least_above_old"]
        return is_strong and line.cut.kind not in ("half", "joined") and self._names_topic(line.cut)

    @cached_property
    def _old_lean(self) -> float:
        return self._lean_of_old(self.old_tokens)

    def _lean_of_old(self, words: list[Token]) -> float:
        """A headline's own words are often misread, and it mostly leans as its story does."""
        weights, stance = self._weights, self._stance
        return self._side * (weights["own_words"] * stance.of_tokens(words) + weights["story"] * stance.score)

    def _quality(self, marks: Marks) -> float:
        table = self._article.book.settings["headline.marks"]
        return math.fsum(table.get(name, 0) * mark for name, mark in marks.items())

    def _told(self, cut: Cut) -> Marks:
        return self._angles.marks(set(cut.tokens), cut.verb, cut.subject, speaks=cut.kind != "act")

    def _is_news(self, cut: Cut, told: Marks) -> bool:
        """A lead that shares no word with its headline only sets the scene."""
        article = self._article
        is_lead = cut.verb.sentence is article.body[0] and bool(told.get("reporter") or told.get("own"))
        said = (word for word in cut.words if not self._sides.is_target(article.actor_of(word)))
        return is_lead and not article.discourse.headline_stems.isdisjoint(map(stem_of, said))

    def _makes_case(self, told: Marks) -> bool:
        return self._side > 0 and any(map(told.get, self._article.book.lists["headline.case"]))

    def _is_adrift(self, cut: Cut, lean: float, told: Marks, marks: Marks) -> bool:
        """A line without the target must say what it is about, and one off the topic must make a point."""
        if marks["no_target"] and not self._names_topic(cut):
            return True
        if marks["on_topic"] or marks["quotes"] or told.get("holds_out"):
            return False
        return bool(told["own_act"] and not self._is_blow(lean)) or bool(marks.get("said_in_past"))

    def _is_blow(self, lean: float) -> bool:
        return self._side < 0 and lean >= self._weights["clear"]

    def _names_topic(self, cut: Cut) -> bool:
        """ "The decision" and "the comments" are of every story."""
        shells = self._article.book.lists["headline.shells"]
        return self._angles.on_topic([word for word in cut.words if word.is_noun and word.lemma not in shells]) > 0

    def _least_angle(self, cut: Cut, told: Marks, is_news: bool) -> float:
        """The further a line is from the voices of the side, the more a slight angle is only a stray word."""
        camp = self._side * self._sides.camp(cut.subject)
        speaks = not told.get("reporter")
        voice = "deed" if not speaks or camp < 0 else "own" if told.get("own") else "side" if camp else "other"
        return self._article.book.settings["headline.least_angle"]["news" if is_news else voice]

    def _takes_side(self, cut: Cut, told: Marks) -> bool:
        if self._side > 0:
            return not (told.get("own") and (told["unhelpful"] or self._is_offence(cut)))
        # An opponent may as well be praising her.
        dark, bright = (math.fsum(told.get(mark, 0) for mark in names) for names in (_DARK, _BRIGHT))
        return bool(told.get("own")) or dark > bright

    def _is_offence(self, cut: Cut) -> bool:
        """The words that a story opens by quoting mostly are, and so are the first in a hostile story of remarks."""
        article, sentence = self._article, cut.tokens[-1].sentence
        remarks = article.book.lists["headline.remarks"]
        is_of_remarks = any(token.lower in remarks for each in article.opening for token in each.tokens)
        is_first = cut.kind == "quotation" and sentence in article.body[: int(self._limits["offence"])]
        if is_of_remarks and is_first and self._stance.label == "unfavorable":
            return True
        opening = (each for each in article.opening if each is not sentence)
        quoted = {stem_of(token) for each in opening for token in each.tokens if token.quoted and token.is_content}
        return not quoted.isdisjoint(map(stem_of, cut.words))

    def _is_in_body(self, words: list[Token]) -> bool:
        """Whether the body has most of the things that these words of the headline tell of."""
        told = [stem_of(word) in self._article.discourse.spread for word in words if word.tag in ("NN", "NNS")]
        return 2 * sum(told) >= len(told)

    def _is_unfit(self, cut: Cut, lean: float) -> bool:
        article, words = self._article, cut.text.lower().split()
        # "Mr. Holt" was not made short, so it may be either of two.
        is_unclear = any(f"{word}." in words for word in article.book.lists["title.honorifics"])
        quoted = count_words([token for token in cut.tokens if token.quoted])
        is_scrap = cut.kind == "quotation" and quoted <= self._limits["fewest"]
        is_two_sided = any(token.lower == "but" and not token.quoted for token in cut.tokens)
        is_coarse = any(token.lower in article.book.lists["headline.coarse"] for token in cut.tokens)
        if len(words) > self._limits["most"] or is_scrap or is_unclear or is_two_sided or is_coarse:
            return True
        if self._harms(cut) or self._restates(cut.words):
            return True
        # Plain news is not worth even a word that only the old headline has.
        is_plain = cut.kind == "act" and cut.verb.sentence is article.body[0] and lean < self._weights["clear"]
        return is_plain and holds_own_fact(article, article.headline[0].block.span, or_word=True)

    def _harms(self, cut: Cut) -> bool:
        return any((is_harm if self._side > 0 else is_casualty)(token, self._article) for token in cut.tokens)

    def _restates(self, words: list[Token]) -> bool:
        """Whether it says only what the old headline said, in nearly the same words."""
        old = {stem_of(token) for token in self.old_tokens}
        words = [token for token in words if token.lemma not in self._article.book.lists["angle.no_topic"]]
        verbs = [token for token in words if token.is_verb or token.role is Role.PREDICATE]
        same = sum(stem_of(token) in old for token in words)
        return all(stem_of(verb) in old for verb in verbs[:1]) and 3 * same > 2 * len(words)
