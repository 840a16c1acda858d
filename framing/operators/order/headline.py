"""A new headline: the cut of the body that does most for the side to land on, in the article's own style."""

import re
from collections.abc import Iterator
from functools import cached_property
from typing import NamedTuple

from framing.analysis.discourse import stem_of
from framing.analysis.entities import Kind
from framing.analysis.harm import tells_of_harm
from framing.document.edits import Retitle
from framing.document.model import BlockKind
from framing.facts.gate import holds_own_fact
from framing.operators.order.angles import Angles
from framing.operators.order.cuts import Cut, Cutter
from framing.operators.order.occasions import is_of_the_past
from framing.operators.order.shortening import halves_of, without_setting
from framing.parse.tree import Role, Sentence, Token
from framing.patterns.cue import Cue, Telling, news_for

RULE = "salience.headline"
_WORD = re.compile(r"[^\W\d_][\w’'.]*")


class _Candidate(NamedTuple):
    merit: float
    # How good it is for the target.
    value: float
    cut: Cut


class Headlines:
    def __init__(self, angles: Angles) -> None:
        self._angles, self._article, self._target, self._side = angles, angles.article, angles.target, angles.side
        self._discourse, self._stance, self._sides = (
            self._article.discourse,
            self._article.stance(self._target),
            angles.sides,
        )
        self._weights = self._article.book.settings["headline.merit"]
        self._old = [sentence for sentence in self._article.sentences if sentence.block.kind is BlockKind.HEADLINE]
        self._old_tokens = [
            token for sentence in self._old if sentence.block is self._old[0].block for token in sentence.tokens
        ]

    @cached_property
    def best(self) -> dict[Sentence, _Candidate]:
        """For each sentence that yields one."""
        cutter, found = Cutter(self._article, self._sides), {}
        for sentence in self._article.body[: int(self._weights["sentences"])] if self._old else ():
            is_news = sentence.block.kind is BlockKind.PARAGRAPH and not is_of_the_past(sentence, self._discourse)
            candidates = filter(None, map(self._weigh, cutter.cuts(sentence) if is_news else ()))
            if best := max(candidates, key=lambda candidate: candidate.merit, default=None):
                found[sentence] = best
        return found

    def cue(self, lead: Sentence | None) -> Cue | None:
        """`lead` is the sentence that will open the body, whose own headline is preferred."""
        if not self._old or any(token.protected and not token.quoted for token in self._old_tokens):
            return None
        old = self._stance.of_tokens(self._old_tokens)
        found = [
            each._replace(merit=each.merit + self._weights["of_lead"] * (sentence is lead))
            for sentence, each in self.best.items()
        ]
        keeps = holds_own_fact(self._article, self._old[0].block.span)
        found = [each for each in found if not keeps or each.merit >= self._weights["least_above_old"]]
        telling = Telling((), old, "no sentence of the body can be cut to a true headline for that side", refused=True)
        if best := max([*found, *(() if keeps else self._shortened())], key=lambda each: each.merit, default=None):
            source = "alone" if best.cut.kind == "half" else "from the body"
            reason = f"{news_for(self._side, self._target)} {source} is now the headline"
            blocks = dict.fromkeys(sentence.block for sentence in self._old)
            text = self._styled(best.cut)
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
            gain = self._side * (value - other)
            if (
                half.text
                and gain >= self._weights["least_of_act"]
                and self._side * value >= 0
                and self._is_told(gone.tokens)
            ):
                yield _Candidate(min(gain, 1.0) + self._weights["half"], value, half)
        for cut, setting in without_setting(self._old[0], self._article, self._sides):
            gain = -self._side * self._stance.of_tokens(setting)
            if gain >= self._weights["least"] and self._is_told(setting):
                yield _Candidate(min(gain, 1.0), self._stance.of_tokens(cut.tokens), cut)

    def _is_told(self, words: list[Token]) -> bool:
        """Whether the body has most of the things that these words of the headline tell of."""
        told = [stem_of(word) in self._discourse.spread for word in words if word.tag in ("NN", "NNS")]
        return 2 * sum(told) >= len(told)

    def _weigh(self, cut: Cut) -> _Candidate | None:
        """A headline must be about the target, do more for the side than the old one, and bear on the story."""
        article, weights, side, sides = self._article, self._weights, self._side, self._sides
        speaks = cut.kind != "act" or cut.verb.lemma in article.book.lists["verb.labeling"]
        angle = self._angles.of_clause(cut.tokens, cut.verb, cut.subject, speaks=speaks)
        old = side * self._stance.of_tokens(self._old_tokens)
        if (
            angle < weights["least" if speaks else "least_of_act"]
            or angle - old < weights["least_gain"]
            or tells_of_harm(cut.tokens, article)
        ):
            return None
        # By the story's own sum too, it must be no step back.
        if side * self._stance.of_tokens(cut.tokens) - old < weights["least_step"]:
            return None
        words = [token for token in cut.tokens if token.tag.startswith(("NN", "VB", "JJ"))]
        if self._restates(words) or (cut.verb.sentence is article.body[0] and angle < weights["least_of_lead"]):
            return None
        # "Mr. Holt" was not made short, so it may be either of two.
        if any(f"{word}." in cut.text.lower().split() for word in article.book.lists["title.honorifics"]):
            return None
        names_target = any(map(sides.is_target, cut.actors)) or self._target.name.split()[-1] in cut.text
        if not names_target and side > 0 and not sides.speaks_for_target(cut.subject):
            return None
        on_topic, length, limits = (
            self._angles.on_topic(words),
            len(cut.text.split()),
            article.book.settings["headline.words"],
        )
        said = [
            t
            for t in words
            if t.lemma not in article.book.lists["angle.no_topic"] and article.actor_of(t) is not cut.subject
        ]
        marks = {
            cut.kind: 1,
            "on_topic": min(on_topic, 2),
            "off_topic": not on_topic,
            "aside": not names_target and not (on_topic and side * sides.camp(cut.subject) > 0),
            "no_target": not names_target,
            "riddle": sum(map(self._is_riddle, said)),
            "thin": max(0, limits["fewest"] - len(said)),
            "long": max(0, length - limits["ideal"]),
            "late": article.body.index(cut.verb.sentence),
        }
        merit = angle + sum(weights[name] * mark for name, mark in marks.items())
        return _Candidate(merit, side * angle, cut) if merit >= weights["least_merit"] else None

    def _restates(self, words: list[Token]) -> bool:
        """Whether it says only what the old headline said, in nearly the same words."""
        old = {stem_of(token) for token in self._old_tokens}
        words = [token for token in words if token.lemma not in self._article.book.lists["angle.no_topic"]]
        verbs = [token for token in words if token.is_verb]
        return all(stem_of(verb) in old for verb in verbs[:1]) and 3 * sum(stem_of(t) in old for t in words) > 2 * len(
            words
        )

    def _is_riddle(self, noun: Token) -> bool:
        """ "The letter", "this deal" or "Holt", where neither the old headline nor the lead tells of one."""
        if stem_of(noun) in self._angles.topic or noun.role is Role.COMPOUND:
            return False
        reading, actor = self._discourse.readings.get(noun.sentence), self._article.actor_of(noun)
        stranger = (
            actor is not None
            and actor.kind in (Kind.PERSON, Kind.ORGANIZATION)
            and noun.is_proper
            and len(actor.mentions) < 3
        )
        pointed_at = any(child.lower in self._article.book.lists["tie.demonstratives"] for child in noun.children)
        return (
            stranger or pointed_at or (reading is not None and noun in reading.known and not noun.child(Role.COMPOUND))
        )

    def _styled(self, cut: Cut) -> str:
        old, small = self._old[0], self._article.book.lists["title_case.small_words"]
        text = cut.text
        # Some papers give every word a capital.
        is_total = any(word.istitle() for word in old.text.split()[1:] if word.lower() in small) and not any(
            word in small for word in old.text.split()
        )

        def capitalized(word: re.Match[str]) -> str:
            is_edge = not word.start() or word.end() >= len(text) - 1 or text[word.start() - 1] == "‘"
            keeps_small = word[0] in small and not (is_total or is_edge)
            return word[0] if keeps_small or not word[0].islower() else word[0][0].upper() + word[0][1:]

        text = _WORD.sub(capitalized, text, count=0 if old.styled else int(text[0].isalpha()))
        text = text.upper() if old.text.isupper() else text
        is_curly = any(
            mark in (old.text if re.search("['\"‘’“”]", old.text) else self._article.text) for mark in "‘’“”"
        )
        return text if is_curly else text.replace("‘", "'").replace("’", "'")
