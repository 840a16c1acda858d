"""Whose side a word is on: the actor it bears on, and whether that actor stands with or against the target."""

from functools import cached_property

from framing.analysis.article import Article
from framing.analysis.clauses import clause_of
from framing.analysis.entities import Kind
from framing.analysis.mentions import Actor
from framing.analysis.target import Target
from framing.parse.tree import Role, Token


class Sides:
    def __init__(self, article: Article, target: Target | None) -> None:
        self._article = article
        self._target = target
        self._weights = article.book.settings["sides"]
        self.opponents = self._find_opponents(target) if target else set()

    def is_target(self, actor: Actor | None) -> bool:
        return self._target is not None and self._target.includes(actor)

    def bearing(self, actor: Actor | None) -> float:
        """A story is about its target, so wording that falls on nobody, or on a bystander, colours the target too."""
        side = "target" if self.is_target(actor) else "opponent" if actor in self.opponents else "bystander"
        return self._weights[side]

    def owner(self, token: Token) -> Actor | None:
        """The nearest actor that the word describes, or whose act or thing it describes."""
        for word in (token, *token.ancestors()):
            if word.is_verb:
                candidates = [clause_of(word).doer, word.child(Role.SUBJECT, Role.PASSIVE_SUBJECT)]
            else:
                by = [child.child(Role.PREPOSITION_OBJECT) for child in word.children if child.lower == "by"]
                candidates = [word, word.child(Role.POSSESSOR), *by]
            for candidate in candidates:
                if actor := self._article.actor_of(candidate):
                    return actor
        return None

    def concerns_target(self, noun: Token) -> bool:
        """Whether the noun is something that the target made or did: "the plan", after "it drew up a plan"."""
        definite = any(child.lower == "the" for child in noun.children)
        sums_up = noun.lemma in self._article.book.lists["sides.story_nouns"] and noun.head is noun.sentence.root
        return noun in self._target_things or (definite and (sums_up or noun.lemma in self._target_lemmas))

    def speaks_for_target(self, actor: Actor) -> bool:
        """Whether the target's name is part of the actor's description: "Orvia's chief executive, Ida Holt"."""
        if self._target is None or actor.kind is not Kind.PERSON:
            return False
        head = actor.mentions[0].head
        described = head.head if head.role is Role.APPOSITIVE and head.head else head
        return any(self.is_target(self._article.actor_of(token)) for token in described.subtree())

    @cached_property
    def _target_things(self) -> set[Token]:
        anothers = self._article.book.lists["sides.takes_anothers"]
        clauses = (clause for clauses in self._article.clauses.values() for clause in clauses)
        deeds = (c for c in clauses if c.verb.lemma not in anothers and self.is_target(self._article.actor_of(c.doer)))
        things = {clause.undergoer for clause in deeds if clause.undergoer}
        # "approved plans for a dam": the dam is the target's too.
        links = (child for thing in things for child in thing.children if child.lower == "for")
        return things | {noun for link in links for noun in link.children_as(Role.PREPOSITION_OBJECT)}

    @cached_property
    def _target_lemmas(self) -> set[str]:
        return {noun.lemma for noun in self._target_things}

    def _find_opponents(self, target: Target) -> set[Actor]:
        article, lists = self._article, self._article.book.lists
        found = {actor for actor in article.actors if actor.descriptions & lists["sides.opponent_nouns"]}
        # When the target is itself a critic, its fellow critics are no opponents.
        if found & set(target.actors):
            found = set()
        for clauses in article.clauses.values():
            for clause in clauses:
                if clause.verb.lemma in lists["sides.hostile_verbs"] and not clause.negation and clause.undergoer:
                    doer, other = article.actor_of(clause.doer), self._holder(clause.undergoer)
                    if doer and target.includes(other):
                        found.add(doer)
                    elif other and target.includes(doer):
                        found.add(other)
        return found - set(target.actors)

    def _holder(self, noun: Token) -> Actor | None:
        return self._article.actor_of(noun) or self._article.actor_of(noun.child(Role.POSSESSOR))
