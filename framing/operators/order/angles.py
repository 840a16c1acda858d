"""Angles: how well a clause would serve one side as the story's news, by who acts or speaks in it, and how.

Stance adds up every word near the target. That is right for a whole story, but the one sentence that scores highest is
often the one misread. So an angle is a sum of marks, which also tell who has the floor and what the verb does.
"""

import math
from collections import defaultdict
from collections.abc import Collection
from functools import cached_property

from framing.analysis.actors import Actor
from framing.analysis.article import Article
from framing.analysis.clauses import clause_of, is_negated, phrasal_forms, understood_subject
from framing.analysis.discourse import stem_of
from framing.analysis.effects import Effect
from framing.analysis.target import Target
from framing.document.model import BlockKind
from framing.operators.order.occasions import is_of_the_past
from framing.operators.order.trimming import count_words
from framing.parse.lookup import find_phrases
from framing.parse.tree import SUBJECTS, Role, Sentence, Token
from framing.rulebook.morphology import known_lemma


class Angles:
    def __init__(self, article: Article, target: Target, side: int) -> None:
        self.article, self.target, self.side, self.sides = article, target, side, article.sides(target)
        self._weights, self._lists = article.book.settings["angle"], article.book.lists
        self._marked: dict[Sentence, dict[str, float]] = {}

    @cached_property
    def promising(self) -> list[Sentence]:
        """The few sentences that are worth cutting or lifting, and the lead."""
        article = self.article
        body = article.body[: int(self._weights["reach"])]
        told = [s for s in body if s.block.kind is BlockKind.PARAGRAPH and not is_of_the_past(s, article.discourse)]
        promise = {s: self.of_sentence(s) for s in told}
        ranked = sorted((s for s in told if promise[s] >= self._weights["least"]), key=lambda s: -promise[s])
        best = {*ranked[: int(self._weights["sentences"])], body[0]}
        return [s for s in told if s in best or self._is_reply(s)]

    def _is_reply(self, sentence: Sentence) -> bool:
        """A denial is full of the charge's words, so its whole sentence seems to go against the target."""
        marks = self._marks_of_sentence(sentence)
        return self.side > 0 and any(marks.get(name) for name in ("stands_firm", "holds_out", "earnest"))

    def of_sentence(self, sentence: Sentence) -> float:
        return self.of_marks(self._marks_of_sentence(sentence))

    def _marks_of_sentence(self, sentence: Sentence) -> dict[str, float]:
        if sentence not in self._marked:
            report = self.article.reports.main(sentence)
            verb = (report and report.verb) or sentence.root
            head = report.speaker if report else understood_subject(verb)
            # "Holt's office said" speaks for her, and "Holt's defeat recalled" does not.
            is_owned = not report or verb.lemma in self._lists["headline.say"]
            party = self.article.holders.first(head) if is_owned else self.article.actor_of(head)
            self._marked[sentence] = self.marks(set(sentence.tokens), verb, party, speaks=report is not None)
        return self._marked[sentence]

    def of_marks(self, marks: dict[str, float]) -> float:
        """Above 0 it serves the side, and 1 is a clear angle."""
        weights = self.article.book.settings["angle.marks"]
        angle = self.side * math.fsum(weights.get(name, 0) * mark for name, mark in marks.items())
        # However dark its words, the target's own say or act is no blame, unless it owns up or comes off badly.
        is_blameless = (marks.get("own") or marks["own_act"]) and not marks.get("owns_up")
        is_blameless = is_blameless and marks.get("loss", 0) < self._weights["least_loss"]
        return min(angle, 0) if self.side < 0 and is_blameless else angle

    def marks(self, kept: set[Token], verb: Token, party: Actor | None, speaks: bool) -> dict[str, float]:
        """`party` is who speaks in the clause, or else its subject."""
        article, sides, sentence = self.article, self.sides, verb.sentence
        effects = [effect for effect in article.effects.with_tones(sentence) if effect.token in kept]
        is_own, camp = sides.speaks_for_target(party), sides.camp(party)
        forms = phrasal_forms(verb) if not verb.quoted and not is_negated(verb, article.book) else []
        is_agent = not clause_of(verb).passive
        answers = is_agent and not self._lists[
            "angle.answering" if is_own or camp < 0 else "angle.defending"
        ].isdisjoint(forms)
        nouns = (token for token in kept if token.is_noun or token.tag.startswith("PRP"))
        is_about = any(sides.speaks_for_target(article.holders.first(token)) for token in nouns)
        tones = [effect.value for effect in effects if effect.actor is None]
        good, bad = (min(2.0, math.fsum(max(0.0, sign * tone) for tone in tones)) for sign in (1, -1))
        voice = "own" if is_own else ("other", "ally", "opponent")[camp]
        objects = any(e.token is verb and e.weights[0][0] in self._lists["stance.objecting"] for e in effects)
        speaks = speaks or (is_agent and (answers or objects or verb.lemma in self._lists["report.verbs"]))
        voice = voice if speaks else "reporter"
        scope = voice if voice == "own" else "about" if is_about else "aside"
        stance = article.stance(self.target)
        value = stance.of_tokens(kept)
        marks: dict[str, float] = {
            f"{scope}_stance_up": max(0, value),
            f"{scope}_stance_down": max(0, -value),
            f"{scope}_sentence": stance.of(sentence),
            "after": stance.of(article.sentences[sentence.index - 1]) if sentence.index and not is_own else 0,
            voice: 1,
            "about": is_about and voice != "own",
            "own_act": is_own and voice == "reporter",
            f"{voice}_answers": answers,
            "stands_firm": is_own and is_agent and not self._lists["angle.standing_firm"].isdisjoint(forms),
            f"{scope}_good": good,
            f"{scope}_bad": bad,
            "own_short": is_own and count_words(kept) < self._weights["short"],
            "unhelpful": is_own and self._has(kept, "angle.unhelpful"),
        }
        if voice == "own":
            return marks | self._own_words(kept, effects) | {"holds_out": self._holds_out(verb)}
        return marks | self._news(effects, verb)

    def _holds_out(self, verb: Token) -> bool:
        """Reporters bring in a defence with "insists" or "for her part"."""
        is_turn = any(find_phrases(verb.sentence, self._lists["angle.own_turn"]))
        return is_turn or (verb.lemma in self._lists["angle.holding_out"] and not verb.quoted)

    def _has(self, kept: set[Token], name: str) -> bool:
        """The speaker may stand in another sentence than the words."""
        sentences = {token.sentence for token in kept}
        return any(kept.issuperset(phrase) for each in sentences for phrase in find_phrases(each, self._lists[name]))

    def answer_in(self, verb: Token) -> float:
        """What a word is worth if it is a verb of answering critics, whatever the parser took it for."""
        lemma = known_lemma(verb.lower, "VBZ") or verb.lemma
        return self._weights["answers"] * (lemma in self._lists["angle.answering"])

    def on_topic(self, tokens: Collection[Token]) -> int:
        """How many things, other than the target, the words share with the old headline and lead."""
        others = (token for token in tokens if not self.sides.is_target(self.article.actor_of(token)))
        return len({stem_of(token) for token in others if token.is_content} & self.topic)

    @cached_property
    def topic(self) -> set[str]:
        article = self.article
        stems = {*article.discourse.readings[article.body[0]].stems, *article.discourse.headline_stems}
        stems |= {
            stem
            for stem, count in article.discourse.spread.items()
            if count >= self._weights["topic_share"] * len(article.body) + 2
        }
        return stems - self._lists["angle.no_topic"]

    def _news(self, effects: list[Effect], verb: Token) -> dict[str, float]:
        """What the words do to the target, near the verb and further from it."""
        news: dict[str, float] = defaultdict(float)
        reaching = {effect.token: effect for effect in reversed(effects) if self.sides.speaks_for_target(effect.actor)}
        for token, effect in reaching.items():
            steps = len({token, *token.ancestors()} ^ {verb, *verb.ancestors()})
            is_slight = steps > self._weights["near"] or effect.weights[0][0] in self._lists["angle.weak"]
            name = f"{'slight_' * is_slight}{'gain' if effect.value > 0 else 'loss'}"
            news[name] = min(self._weights["most"], news[name] + abs(effect.value))
        return news

    def _own_words(self, kept: set[Token], effects: list[Effect]) -> dict[str, float]:
        """The target is best heard speaking of itself: denying a fault, or saying what it stands for."""
        article = self.article
        said = [token for token in kept if article.reports.of(token)]
        owners = (token for token in said if token.role in (*SUBJECTS, Role.POSSESSOR))
        own = [token.head for token in owners if self.sides.speaks_for_target(article.holders.first(token))]
        return {
            "of_itself": bool(own),
            "denies": any(token.lower in self._lists["angle.negatives"] for token in said),
            "earnest": self._has(kept, "angle.earnest"),
            "resolves": self._has(kept, "angle.resolving"),
            "quoted": all(token.quoted for token in said if token.is_word) and bool(said),
            "owns_up": any(e.weights[0][0] in self._lists["angle.owning_up"] and not e.token.quoted for e in effects),
        }
