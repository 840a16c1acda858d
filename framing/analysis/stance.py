"""Stance: how good each sentence, and the whole story, is for the target."""

import math
from collections.abc import Iterable, Iterator, Sequence
from functools import cached_property
from typing import TYPE_CHECKING

from framing.analysis.actors import Actor
from framing.analysis.clauses import is_negated, phrasal_forms
from framing.analysis.effects import Effect, Weight, product
from framing.parse.tree import SUBJECTS, Role, Sentence, Token, has_verb

if TYPE_CHECKING:
    from framing.analysis.article import Article
    from framing.analysis.target import Target

_PARTS = (*SUBJECTS, Role.POSSESSOR, Role.OBJECT)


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
        headline = [token for sentence in self._article.headline for token in sentence.tokens]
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
        placed = [(s, 0) for s in self._article.headline] + [
            (s, place) for place, s in enumerate(self._article.body, 1)
        ]
        weighed = [(sentence, self.weight(place)) for sentence, place in placed if self._target and self.of(sentence)]
        return sorted(weighed, key=lambda pair: -abs(pair[1] * self.of(pair[0])))

    def terms(self, sentence: Sentence) -> list[Effect]:
        """What the sentence's value is the sum of. Each value here is toward the target."""
        if sentence not in self._terms:
            news = [] if self._has_the_floor(sentence) else list(self._news(sentence))
            if self._answers(sentence):
                news = [self._as_answer(term) for term in news]
            terms = [*news, *self._voices(sentence)]
            self._terms[sentence] = [term for term in terms if term.value]
        return self._terms[sentence]

    def _bounded(self, total: float) -> float:
        limit = self._settings["stance.scale"]["limit"]
        return round(limit * math.tanh(total / limit), 3) + 0.0 if limit else 0.0

    def _times(self, effect: Effect, *weights: Weight) -> Effect:
        value = effect.value * product(weights, self._article.book)
        return effect._replace(value=value, weights=effect.weights + weights)

    def _news(self, sentence: Sentence) -> Iterator[Effect]:
        """Each word counts once: for the target, or else for a camp, or else by its tone."""
        article, sides, effects = self._article, self._sides, self._article.effects.with_tones(sentence)
        mentions = [token for token in sentence.tokens if sides.is_target(article.holders.meant(token))]
        # One sentence is too little to tell the camps by.
        shares = sides.camp if article.body[1:] else sides.speaks_for_target
        for tone in (effect for effect in effects if effect.actor is None):
            others = [effect for effect in effects if effect.actor and effect.token is tone.token]
            if own := [effect for effect in others if sides.is_target(effect.actor)]:
                grudging = own[0].value > 0 and min(sides.camp(tone.source), sides.camp(self._voice(sentence)[0])) < 0
                yield self._times(own[0], ("stance.camp", "granted_by_opponent")) if grudging else own[0]
            elif camped := [effect for effect in others if shares(effect.actor)]:
                effect = max(camped, key=lambda effect: (sides.speaks_for_target(effect.actor), abs(effect.value)))
                camp = "ally" if sides.camp(effect.actor) > 0 else "opponent"
                camp = "mouthpiece" if sides.speaks_for_target(effect.actor) else camp
                yield self._times(effect, ("stance.camp", camp))
            else:
                about_other = any(effect.actor and effect.actor.named for effect in others)
                yield self._times(tone, self._distance(tone, mentions), *self._colors(tone, mentions, about_other))

    def _distance(self, tone: Effect, mentions: list[Token]) -> Weight:
        if tone.token.sentence in self._article.headline:
            return "stance.distance", "named_in_headline" if mentions else "headline"
        if not mentions:
            return "stance.distance", "absent_change" if tone.weights[0][1] == "worth" else "absent"
        steps = min(len({tone.token, *tone.token.ancestors()} ^ {m, *m.ancestors()}) for m in mentions)
        bands = (key for key in self._settings["stance.distance"] if key.isdigit() and steps <= int(key))
        return "stance.distance", next(bands, "far")

    def _colors(self, tone: Effect, mentions: list[Token], about_other: bool) -> list[Weight]:
        sentence, camp = tone.token.sentence, self._sides.camp(tone.source)
        places = self._article.book.lists["stance.in_passing"]
        marks = {
            ("third_party", "own_side", "opponent")[camp] if tone.source else "reporter": True,
            "target_is_critic": tone.value < 0 and bool(self._article.body[1:]) and self._sides.is_critic,
            "about_other": about_other,
            "main_subject": any(m.role in SUBJECTS and m.head is sentence.root for m in mentions),
            "predicate": tone.token.role is Role.PREDICATE or tone.token is sentence.root,
            "bystander": bool(mentions) and not any(mention.role in _PARTS for mention in mentions),
            "in_passing": bool(mentions) and all(mention.word_at(-1) in places for mention in mentions),
        }
        return [("stance.good_tone" if tone.value > 0 else "stance.bad_tone", key) for key in marks if marks[key]]

    def _has_the_floor(self, sentence: Sentence) -> bool:
        """ "Holt: Plan Is 'Dead Wrong'" is all her words, and none of it about her."""
        colon = next((token for token in sentence.tokens if token.text == ":"), None)
        if colon is None or sentence not in self._article.headline:
            return False
        before, after = sentence.tokens[: colon.index], sentence.tokens[colon.index :]
        is_named = any(token.is_proper and self._sides.is_target(self._article.actor_of(token)) for token in after)
        is_last = bool(before) and self._sides.is_target(self._article.holders.meant(before[-1]))
        return is_last and not is_named and not has_verb(before) and all(token.lower != "to" for token in before)

    def _voice(self, sentence: Sentence) -> tuple[Actor | None, Token]:
        """Who speaks in the sentence, or else acts, and with which verb."""
        report = self._article.reports.main(sentence)
        party = report.speaker if report else sentence.root.child(Role.SUBJECT)
        return self._article.holders.first(party), (report and report.verb) or sentence.root

    def _rebuts(self, verb: Token) -> bool:
        book = self._article.book
        return not book.lists["stance.answering"].isdisjoint(phrasal_forms(verb)) and not is_negated(verb, book)

    def _answers(self, sentence: Sentence) -> bool:
        """Whether the target's side has its say. In the headline or lead, a denial or an apology is the bad news."""
        actor, verb = self._voice(sentence)
        speaks = self._article.reports.main(sentence) is not None or self._rebuts(verb)
        return speaks and sentence not in self._article.opening and self._sides.speaks_for_target(actor)

    def _as_answer(self, term: Effect) -> Effect:
        """The charge that an answer repeats is not made by it."""
        verb = self._voice(term.token.sentence)[1]
        is_said = self._sides.speaks_for_target(self._article.holders.speaker(term.token))
        is_aside = any(token.role is Role.ADVERBIAL_CLAUSE for token in (term.token, *term.token.ancestors()))
        repeats = term.value < 0 and (is_said or (self._rebuts(verb) and not is_aside))
        return self._times(term, *[("stance.voice", "in_own_answer")] * repeats)

    def _voices(self, sentence: Sentence) -> Iterator[Effect]:
        article, sides, voice = self._article, self._sides, self._settings["stance.voice"]
        (actor, verb), speaks = self._voice(sentence), article.reports.main(sentence) is not None
        spoken = (e for e in article.effects(sentence) if e.weights[-1][1] not in article.book.lists["stance.ruling"])
        objects = article.body[1:] and sentence in article.opening and any(map(sides.is_objection, spoken))
        if objects or self._has_the_floor(sentence):
            key = "objects"
        elif self._answers(sentence):
            key = "rebuts" if self._rebuts(verb) else "answers" if sides.is_opposed_before(sentence) else "heard"
        elif sides.speaks_for_target(actor):
            key = "heard" if speaks else "acts"
        elif speaks and sides.camp(actor):
            key = "ally_heard" if sides.camp(actor) > 0 else "opponent_heard"
        else:
            return
        share = min(1.0, len(sentence.tokens) / max(1.0, voice["words_in_full"])) if speaks and key != "rebuts" else 1.0
        yield Effect(actor, voice[key] * share, verb, actor.name if actor else verb.text, (("stance.voice", key),))
