"""Whom a phrase means, or whose thing it is: "Holt", "Holt's plan", "the Holt campaign", "the bill" that she wrote."""

from functools import cached_property
from typing import TYPE_CHECKING

from framing.analysis.clauses import antecedent
from framing.analysis.entities import Kind
from framing.analysis.mentions import Actor
from framing.document.model import BlockKind
from framing.parse.tree import SUBJECTS, Role, Token, preposition_object

if TYPE_CHECKING:
    from framing.analysis.article import Article

# The actor, and the key in `stance.reach` if the phrase is only a thing of the actor's.
Holder = tuple[Actor, str | None]
_SENTENCES_IN_MIND = 3


def objects_after(word: Token, prepositions: frozenset[str]) -> list[Token]:
    links = (child for child in word.children if child.lower in prepositions)
    return [noun for link in links if (noun := preposition_object(link))]


class Holders:
    def __init__(self, article: "Article") -> None:
        self._article, self._lists = article, article.book.lists

    def of(self, head: Token | None) -> list[Holder]:
        found: list[Holder] = []
        for noun in antecedent(head).conjuncts() if head else ():
            actor = self.meant(noun)
            found += [(actor, None)] if actor else []
            # "Holt's lawyer" is an actor of whom the camps take care; "Holt's Ferry Act" is hers.
            if actor is None or actor.kind is Kind.THING:
                if owner := self.owner(noun):
                    found += [(owner, "thing")] if owner is not actor else []
                elif noun.lemma in self._owned and self._is_definite(noun):
                    found.append((self._owned[noun.lemma], "known_thing"))
        return found

    def first(self, head: Token | None) -> Actor | None:
        return next((actor for actor, _ in self.of(head)), None)

    def speaker(self, token: Token) -> Actor | None:
        """Whose words these are, if not the reporter's."""
        report = self._article.reports.of(token)
        return self.first(report.speaker) if report else None

    def owner(self, noun: Token, depth: int = 2) -> Actor | None:
        owners = noun.children_as(Role.POSSESSOR) + noun.children_as(Role.COMPOUND)[::-1]
        for owner in owners + objects_after(noun, self._lists["sides.owner_prepositions"]):
            actor = self.meant(owner)
            if actor and (owner.role is Role.POSSESSOR or actor.kind is not Kind.PLACE):
                return actor
            if depth > 1 and (actor := self.owner(owner, depth - 1)):
                return actor
        return None

    def meant(self, noun: Token) -> Actor | None:
        article = self._article
        if not (noun.quoted and noun.tag.startswith("PRP")):
            actor = article.actor_of(noun)
            return self._headlined.get(actor, actor) if actor else None
        # The mentions leave out quoted pronouns: "I" is the speaker, and "he" the last person who is not.
        report = article.reports.of(noun)
        speaker = article.actor_of(report.speaker) if report else None
        referent = article.book.maps["pronoun.referent"].get(noun.lower)
        if referent not in ("he", "she"):
            return speaker if referent in ("I", "we") else None
        index = noun.sentence.index
        before = (t for s in article.sentences[max(0, index - _SENTENCES_IN_MIND) : index + 1] for t in s.tokens)
        for token in sorted(before, key=lambda token: (token.start > noun.start, -token.start)):
            actor = article.actor_of(token)
            if actor and actor is not speaker and actor.kind is Kind.PERSON and actor.pronoun in (None, referent):
                return actor
        return None

    @cached_property
    def _headlined(self) -> dict[Actor, Actor]:
        """A headline's "Senate Candidate" is the first person to act in the story, whom it does not name as well."""
        top = [a for a in self._article.actors if a.mentions[0].head.sentence.block.kind is BlockKind.HEADLINE]
        subjects = (
            t for sentence in self._article.body[:_SENTENCES_IN_MIND] for t in sentence.tokens if t.role in SUBJECTS
        )
        people = (a for a in map(self._article.actor_of, subjects) if a and a.named and a.kind is Kind.PERSON)
        described = [a for a in top if a.kind is Kind.PERSON and not a.named and len(a.mentions) == 1]
        return dict(zip(described[:1], (person for person in people if person not in top), strict=False))

    def _is_definite(self, noun: Token) -> bool:
        return any(child.lower in self._lists["definite_determiners"] for child in noun.children)

    @cached_property
    def _owned(self) -> dict[str, Actor]:
        """By its noun, the first to own or make each thing: "the trust" is "Orby Health Trust"."""
        article, lists = self._article, self._lists
        owned: dict[str, Actor] = {}
        for actor in article.actors:
            if actor.named and actor.kind is Kind.ORGANIZATION:
                owned.setdefault(actor.name.split()[-1].lower(), actor)
        for sentence in article.body:
            made = [(c.undergoer, c.doer) for c in article.clauses[sentence] if c.verb.lemma in lists["sides.making"]]
            made += [(noun, doer) for thing, doer in made if thing for noun in objects_after(thing, frozenset({"for"}))]
            had = [(token.head, token) for token in sentence.tokens if token.role in (Role.POSSESSOR, Role.COMPOUND)]
            for thing, owner in [*had, *made]:
                maker = article.actor_of(antecedent(owner)) if owner else None
                if (
                    thing
                    and maker
                    and maker.kind is not Kind.PLACE
                    and antecedent(thing).lemma in lists["sides.things"]
                ):
                    owned.setdefault(antecedent(thing).lemma, maker)
        alike = sorted(lists["sides.one_thing"])
        first = next((maker for noun, maker in owned.items() if noun in alike), None)
        return dict.fromkeys(alike, first) | owned if first else owned
