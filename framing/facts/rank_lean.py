"""Whether a fact is good or bad news for the target."""

import math
from collections.abc import Sequence
from itertools import islice

from framing.analysis.article import Article
from framing.analysis.sides import Sides
from framing.analysis.target import Target
from framing.parse.tree import Role, Token

_REACH = 3


class Leans:
    def __init__(self, article: Article, target: Target | None) -> None:
        self._article = article
        self._sides = Sides(article, target)
        self._lists = article.book.lists
        self._weights = article.book.settings["fact.lean"]

    def of(self, tokens: Sequence[Token]) -> float:
        """The lean of a sentence or a clause: positive is favorable."""
        total = math.fsum(self._news(token) + self._voice(token) for token in tokens)
        limit = self._weights["limit"]
        return round(limit * math.tanh(total / limit), 3) if limit else 0.0

    def _news(self, token: Token) -> float:
        kind = next((kind for kind in ("harm", "bad", "good") if token.lemma in self._lists[f"valence.{kind}"]), None)
        if kind is None or token.is_proper or (kind == "harm" and token.role is Role.COMPOUND):
            return 0.0
        lean = self._weights[kind]
        if self._is_reversed(token):
            return -lean * (self._weights["averted"] if lean < 0 else 1)
        return lean * self._weights["on_others"] if kind == "bad" and self._falls_on_others(token) else lean

    def _is_reversed(self, token: Token) -> bool:
        reversers = self._lists["valence.reversers"]
        for word in islice((token, *token.ancestors()), _REACH):
            if word is not token and word.lemma in reversers:
                return True
            if any(child.lemma in reversers for child in word.children_as(Role.NEGATION, Role.DETERMINER)):
                return True
            if word.role in (Role.SUBJECT, Role.PASSIVE_SUBJECT) or (word.is_verb and word.child(Role.SUBJECT)):
                break
        return False

    def _falls_on_others(self, token: Token) -> bool:
        if token.lemma in self._lists["sides.hostile_verbs"]:
            return token.is_verb and self._sides.is_target(self._sides.owner(token))
        return self._article.actor_of(token.child(Role.PASSIVE_SUBJECT, Role.POSSESSOR)) in self._sides.opponents

    def _voice(self, token: Token) -> float:
        """Being heard, and being seen to act, are favorable in themselves."""
        if token.role is not Role.SUBJECT or token.head is None or token.quoted:
            return 0.0
        actors = [self._article.actor_of(word) for word in (token, *token.children_as(Role.COMPOUND, Role.POSSESSOR))]
        speaks = token.head.lemma in self._lists["verb.speech"]
        if any(map(self._sides.is_target, actors)):
            return self._weights["target_speaks" if speaks else "target_acts"] if token.head.head is None else 0.0
        return self._weights["opponent_speaks"] if speaks and actors[0] in self._sides.opponents else 0.0
