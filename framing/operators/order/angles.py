"""Angles: how well a clause would serve one side as the story's news, by who acts or speaks in it, and how.

Stance adds up every word near the target. That is right for a whole story, but the one sentence that scores highest is
often the one misread. So an angle counts only what the clause's own verb does, and who has the floor.
"""

import math
from collections.abc import Collection
from functools import cached_property

from framing.analysis.article import Article
from framing.analysis.clauses import clause_of, is_hedged, is_negated, phrasal_forms, understood_subject
from framing.analysis.discourse import stem_of
from framing.analysis.effects import Effect
from framing.analysis.mentions import Actor
from framing.analysis.target import Target
from framing.document.model import BlockKind
from framing.parse.lookup import find_phrases
from framing.parse.tree import SUBJECTS, Sentence, Token
from framing.rulebook.morphology import known_lemma


class Angles:
    def __init__(self, article: Article, target: Target, side: int) -> None:
        self.article, self.target, self.side, self.sides = article, target, side, article.sides(target)
        self._weights, self._lists = article.book.settings["angle"], article.book.lists

    def of_sentence(self, sentence: Sentence) -> float:
        report = self.article.reports.main(sentence)
        verb = (report and report.verb) or sentence.root
        party = self.article.actor_of(report.speaker if report else understood_subject(verb))
        return self.of_clause(sentence.tokens, verb, party, speaks=report is not None)

    def of_clause(self, tokens: Collection[Token], verb: Token, party: Actor | None, speaks: bool) -> float:
        """`party` is who speaks in it, or else its subject. Above 0 it serves the side, and 1 is a clear angle."""
        kept, weights = set(tokens), self._weights
        effects = [effect for effect in self.article.effects.with_tones(verb.sentence) if effect.token in kept]
        is_own, camp = self.sides.speaks_for_target(party), self.sides.camp(party)
        forms = phrasal_forms(verb) if not verb.quoted and not is_negated(verb, self.article.book) else []
        is_agent = not clause_of(verb).passive
        answers = is_agent and not self._lists["angle.answering"].isdisjoint(forms)
        if answers and self.side < 0 and camp < 0:
            return max(weights["opponent_answers"], self._news(effects, verb))
        if answers and self.side > 0 and is_own:
            return weights["answers"] + (self._own_words(kept, effects, party) if speaks else 0.0) / 2
        if is_own and speaks:
            said = self._own_words(kept, effects, party) if self.side > 0 else 0.0
            owns_up = any(e.token is verb and e.weights[0][0] == "stance.verb.confess" for e in effects)
            return said - self.side * weights["owns_up"] * owns_up
        news = self._news(effects, verb)
        if not speaks:
            return news * (weights["weak"] if is_hedged(verb, self.article.book) else 1)
        if self.side * camp < 0:
            return 0.0
        tone = self.side * math.fsum(effect.value for effect in effects if effect.actor is None)
        return news + (weights["heard"] + weights["tone"] * max(-1.0, min(1.0, tone))) * (
            self.side * camp > 0 and tone > 0
        )

    def answer_in(self, verb: Token) -> float:
        """What a word is worth if it is a verb of answering critics, whatever the parser took it for."""
        lemma = known_lemma(verb.lower, "VBZ") or verb.lemma
        return self._weights["answers"] * (lemma in self._lists["angle.answering"])

    def on_topic(self, tokens: Collection[Token]) -> int:
        """How many things, other than the target, the words share with the old headline and lead."""
        others = (token for token in tokens if not self.sides.is_target(self.article.actor_of(token)))
        return len({stem_of(token) for token in others if token.tag.startswith(("NN", "VB", "JJ"))} & self.topic)

    @cached_property
    def topic(self) -> set[str]:
        article = self.article
        headline = [t for s in article.sentences if s.block.kind is BlockKind.HEADLINE for t in s.tokens if t.is_word]
        stems = {*article.discourse.readings[article.body[0]].stems, *map(stem_of, headline)}
        stems |= {
            stem
            for stem, count in article.discourse.spread.items()
            if count >= self._weights["topic_share"] * len(article.body) + 2
        }
        return stems - self._lists["angle.no_topic"]

    def _news(self, effects: list[Effect], verb: Token) -> float:
        """What the words do to the target. One that hurts the side weighs more, and one far from the verb less."""
        weights, total = self._weights, 0.0
        reaching = {effect.token: effect for effect in reversed(effects) if self.sides.speaks_for_target(effect.actor)}
        for token, effect in reaching.items():
            value = self.side * effect.value * (1 if self.sides.is_target(effect.actor) else weights["mouthpiece"])
            value *= weights["weak"] if value > 0 and effect.weights[0][0] in self._lists["angle.weak"] else 1
            steps = len({token, *token.ancestors()} ^ {verb, *verb.ancestors()})
            total += value * (weights["against"] if value < 0 else weights["deep"] if steps > weights["near"] else 1)
        return min(total, weights["most"])

    def _own_words(self, kept: set[Token], effects: list[Effect], party: Actor | None) -> float:
        """The target is best heard speaking of itself: denying a fault, or saying what it stands for."""
        article, weights, sentence = self.article, self._weights, next(iter(kept)).sentence
        if any(kept.issuperset(phrase) for phrase in find_phrases(sentence, self._lists["angle.unhelpful"])):
            return 0.0
        subjects = (token for token in kept if token.role in SUBJECTS and article.reports.of(token))
        own = [
            token.head
            for token in subjects
            if token.head and self.sides.speaks_for_target(article.holders.first(token))
        ]
        negative = self._lists["angle.negatives"]
        denies = any(
            t.lower in negative and verb in t.ancestors() and t in kept for verb in own for t in sentence.tokens
        )
        tones = [effect for effect in effects if effect.actor is None and article.reports.of(effect.token)]
        good = math.fsum(effect.value for effect in tones if effect.value > 0)
        rude = any(effect.weights[0][0] in self._lists["angle.rude"] for effect in tones)
        is_answer = any(opponent.mentions[0].head.start < sentence.span.start for opponent in self.sides.opponents)
        marks = {
            "of_itself": bool(own),
            "denies": denies,
            "rude": rude,
            "after_critics": is_answer,
            "tone": min(1.0, good),
        }
        # To be heard saying that one has quit, or been fired, is no good news.
        faults = [e.value for e in effects if e.token in own and e.value < 0 and self.sides.is_target(e.actor)]
        return (
            weights["heard"]
            + math.fsum(weights[name] * mark for name, mark in marks.items())
            + math.fsum(faults) * (not denies)
        )
