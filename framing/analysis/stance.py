"""Stance: how good each sentence, and the whole story, is for the target."""

import math
from collections.abc import Iterable, Iterator, Sequence
from functools import cached_property
from typing import TYPE_CHECKING

from framing.analysis.effects import Effect, Weight, product
from framing.document.model import BlockKind
from framing.parse.tree import SUBJECTS, Role, Sentence, Token

if TYPE_CHECKING:
    from framing.analysis.article import Article
    from framing.analysis.target import Target


class Stance:
    """A place is 0 for the headline, 1 for the lead, and so on down the sentences of the body."""

    def __init__(self, article: "Article", target: "Target | None") -> None:
        self._article, self._target, self._sides = article, target, article.sides(target)
        self._settings = article.book.settings
        self._terms: dict[Sentence, list[Effect]] = {}

    def of(self, sentence: Sentence) -> float:
        """How good the sentence is for the target, wherever it stands."""
        return self._bounded(math.fsum(term.value for term in self.terms(sentence)))

    def of_tokens(self, tokens: Iterable[Token]) -> float:
        """The same for a clause, or for the words that a headline keeps."""
        kept = set(tokens)
        terms = (term for sentence in {token.sentence for token in kept} for term in self.terms(sentence))
        return self._bounded(math.fsum(term.value for term in terms if term.token in kept))

    def weight(self, place: int) -> float:
        weights = self._settings["stance.place"]
        return float(weights["lead"] / place ** weights["fade"]) if place else weights["headline"]

    def score_of(self, values: Sequence[float | None]) -> float:
        """The score of a story with these values, place by place. The first is None if there is no headline."""
        weighed = [(self.weight(place), value) for place, value in enumerate(values) if value is not None]
        total = math.fsum(weight for weight, _ in weighed)
        if self._target is None or total <= 0:
            return 0.0
        score = (
            math.fsum(weight * value for weight, value in weighed) / total ** self._settings["stance.place"]["spread"]
        )
        # The subject of any whole story is heard and seen to act, and readers take that for no favour.
        routine = self._settings["stance.routine"]
        score -= routine["value"] * min(1.0, max(0, len(weighed) - routine["from"]) / routine["from"])
        limit = self._settings["stance.scale"]["limit"]
        return round(float(max(-limit, min(limit, score))), 3) + 0.0

    def label_of(self, score: float) -> str:
        level = self._settings["stance.scale"]["level"]
        return "favorable" if score > level else "unfavorable" if score < -level else "level"

    @cached_property
    def values(self) -> list[float | None]:
        headline = [token for sentence in self._headline for token in sentence.tokens]
        return [self.of_tokens(headline) if headline else None, *map(self.of, self._article.body)]

    @cached_property
    def score(self) -> float:
        return self.score_of(self.values)

    @property
    def label(self) -> str:
        return self.label_of(self.score)

    @cached_property
    def evidence(self) -> list[tuple[Sentence, float]]:
        """Each sentence that counts, with the weight of its place; those that count most come first."""
        placed = [(s, 0) for s in self._headline] + [(s, place) for place, s in enumerate(self._article.body, 1)]
        weighed = [(sentence, self.weight(place)) for sentence, place in placed if self._target and self.of(sentence)]
        return sorted(weighed, key=lambda pair: -abs(pair[1] * self.of(pair[0])))

    def terms(self, sentence: Sentence) -> list[Effect]:
        """What the sentence's value is the sum of. Each value here is toward the target."""
        if sentence not in self._terms:
            terms = [*self._news(sentence), *self._voices(sentence)]
            if self._has_the_floor(sentence):
                weight = ("stance.voice", "headlined")
                terms = [
                    Effect(
                        None,
                        product([weight], self._article.book),
                        sentence.tokens[0],
                        sentence.tokens[0].text,
                        (weight,),
                    )
                ]
            self._terms[sentence] = [term for term in terms if term.value]
        return self._terms[sentence]

    @cached_property
    def _headline(self) -> list[Sentence]:
        return [sentence for sentence in self._article.sentences if sentence.block.kind is BlockKind.HEADLINE]

    def _bounded(self, total: float) -> float:
        limit = self._settings["stance.scale"]["limit"]
        return round(limit * math.tanh(total / limit), 3) + 0.0 if limit else 0.0

    def _times(self, effect: Effect, *weights: Weight) -> Effect:
        value = effect.value * product(weights, self._article.book)
        return effect._replace(value=value, weights=effect.weights + weights)

    def _news(self, sentence: Sentence) -> Iterator[Effect]:
        """Each word counts once: for the target, or else for a camp, or else by its tone."""
        sides, effects = self._sides, self._article.effects.with_tones(sentence)
        mentions = [token for token in sentence.tokens if sides.is_target(self._article.actor_of(token))]
        for tone in (effect for effect in effects if effect.actor is None):
            others = [effect for effect in effects if effect.actor and effect.token is tone.token]
            if own := [effect for effect in others if sides.is_target(effect.actor)]:
                yield own[0]
            elif camped := [effect for effect in others if sides.camp(effect.actor)]:
                effect = max(camped, key=lambda effect: (sides.speaks_for_target(effect.actor), abs(effect.value)))
                camp = "ally" if sides.camp(effect.actor) > 0 else "opponent"
                yield self._times(
                    effect, ("stance.camp", "mouthpiece" if sides.speaks_for_target(effect.actor) else camp)
                )
            else:
                yield self._times(
                    tone, *self._tone_weights(tone, mentions, any(e.actor and e.actor.named for e in others))
                )

    def _tone_weights(self, tone: Effect, mentions: list[Token], about_other: bool) -> Iterator[Weight]:
        steps = min((_steps(tone.token, mention) for mention in mentions), default=None)
        bands = (
            key
            for key in self._settings["stance.distance"]
            if key.isdigit() and steps is not None and steps <= int(key)
        )
        camp = self._sides.camp(tone.source)
        yield (
            "stance.distance",
            next(
                bands,
                "far"
                if mentions
                else "headline"
                if tone.token.sentence.block.kind is BlockKind.HEADLINE
                else "absent_change"
                if tone.weights[0][1] == "worth"
                else "absent",
            ),
        )
        table = "stance.good_tone" if tone.value > 0 else "stance.bad_tone"
        yield table, ("third_party", "own_side", "opponent")[camp] if tone.source else "reporter"
        if tone.value < 0 and self._objects(tone.token.sentence):
            yield table, "target_objects"
        if about_other:
            yield table, "about_other"
        if mentions and not any(mention.role in (*SUBJECTS, Role.POSSESSOR, Role.OBJECT) for mention in mentions):
            yield table, "bystander"

    def _objects(self, sentence: Sentence) -> bool:
        """Whether the target is the critic here, so that the bad words are about what it criticizes."""
        objecting = self._article.book.lists["stance.objecting"]
        return any(
            effect.weights[0][0] in objecting and effect.weights[0][1] == "doer" and self._sides.is_target(effect.actor)
            for effect in self._article.effects(sentence)
            if effect.token.head is None
        )

    def _has_the_floor(self, sentence: Sentence) -> bool:
        """ "Holt: Plan Is 'Dead Wrong'" is all her words, and none of it about her."""
        colon = next((token for token in sentence.tokens if token.text == ":"), None)
        if colon is None or sentence.block.kind is not BlockKind.HEADLINE:
            return False
        before, after = sentence.tokens[: colon.index], sentence.tokens[colon.index :]
        actors = [self._article.actor_of(token) for token in before]
        is_speaker = (
            any(map(self._sides.is_target, actors)) and (actors[-1] is not None) and not any(t.is_verb for t in before)
        )
        return is_speaker and not any(self._sides.is_target(self._article.actor_of(token)) for token in after)

    def _voices(self, sentence: Sentence) -> Iterator[Effect]:
        article, sides = self._article, self._sides
        report = article.reports.main(sentence)
        actor = article.holders.first(report.speaker if report else sentence.root.child(Role.SUBJECT))
        if sides.speaks_for_target(actor):
            answers = any(opponent.mentions[0].head.sentence.index < sentence.index for opponent in sides.opponents)
            key = ("answers" if answers else "heard") if report else "acts"
            key = (
                "objects"
                if len(article.body) > 1 and sentence.index <= article.body[0].index and self._objects(sentence)
                else key
            )
        elif report and sides.camp(actor):
            key = "ally_heard" if sides.camp(actor) > 0 else "opponent_heard"
        else:
            return
        voice = self._settings["stance.voice"]
        share = min(1.0, len(sentence.tokens) / max(1.0, voice["words_in_full"])) if report else 1.0
        token = (report and report.verb) or sentence.root
        yield Effect(actor, voice[key] * share, token, actor.name if actor else "", (("stance.voice", key),))


def _steps(one: Token, other: Token) -> int:
    return len({one, *one.ancestors()} ^ {other, *other.ancestors()})
