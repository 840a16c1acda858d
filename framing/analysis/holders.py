"""Whom a phrase means, or whose thing it is: "Holt", "Holt's plan", "the Holt campaign", "the bill" that she wrote."""

from functools import cached_property
from typing import TYPE_CHECKING

from framing.analysis.actors import Actor
from framing.analysis.authors import find_authors
from framing.analysis.clauses import antecedent
from framing.analysis.entities import Kind
from framing.analysis.headliners import find_headliners
from framing.parse.tree import Role, Token, preposition_object

if TYPE_CHECKING:
    from framing.analysis.article import Article

_SENTENCES_IN_MIND = 3


def objects_after(word: Token, prepositions: frozenset[str]) -> list[Token]:
    links = (child for child in word.children if child.lower in prepositions)
    return [noun for link in links if (noun := preposition_object(link))]


class Holders:
    def __init__(self, article: "Article") -> None:
        self._article, self._lists = article, article.book.lists

    def of(self, head: Token | None) -> list[Actor]:
        found: list[Actor | None] = []
        for noun in antecedent(head).conjuncts() if head else ():
            found.append(actor := self.meant(noun))
            # "Holt's lawyer" is an actor of whom the camps take care; "Holt's Ferry Act" is hers.
            if actor is None or actor.kind is Kind.THING:
                is_definite = any(child.lower in self._lists["definite_determiners"] for child in noun.children)
                made = self.authors.get(noun.lemma) or self._owned.get(noun.lemma)
                found.append(self.owner(noun) or (made if is_definite else None))
        return list(filter(None, found))

    def first(self, head: Token | None) -> Actor | None:
        return next(iter(self.of(head)), None)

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

    def head_of(self, actor: Actor) -> Actor:
        """Holt, for "the Holt campaign" or her seat of office; "Democrats", for "Senate Democrats"; else the actor."""
        return self._heads.get(actor) or actor

    @cached_property
    def _heads(self) -> dict[Actor, Actor | None]:
        heads = dict(self._named_later)
        parties: dict[str, Actor] = {}
        for actor in sorted(self._article.actors, key=lambda actor: (not actor.named, -len(actor.mentions))):
            if office := self._article.book.maps["sides.seats"].get(actor.name.lower()):
                heads[actor] = self._in_office(office)
            elif actor.kind in (Kind.GROUP, Kind.ORGANIZATION) and (party := self.party(actor)):
                heads[actor] = parties.setdefault(party, actor)
            elif not actor.named and actor.descriptions & self._lists["sides.own_bodies"]:
                owner = self.owner(actor.mentions[0].head)
                heads[actor] = owner if owner and owner.kind is Kind.PERSON else None
        return heads

    def party(self, actor: Actor) -> str | None:
        """Its political party, from a tag, its name or a description."""
        parties = self._article.book.maps["sides.parties"]
        for mention in actor.mentions:
            tag = mention.name.tag if mention.name else None
            described = [mention.top, *mention.head.children_as(Role.APPOSITIVE)]
            described += [t for noun in described for t in noun.children_as(Role.ADJECTIVE, Role.COMPOUND)]
            keys = [f"({tag.lower.strip(',( ')[0]})"] if tag else []
            keys += [t.lower.removesuffix("s") for t in (*mention.tokens, *described) if self._is_label(t)]
            if found := next(filter(None, map(parties.get, keys)), None):
                return found
        return None

    def _is_label(self, word: Token) -> bool:
        return not word.text.islower() and self._article.entities.is_name(word)

    def _in_office(self, office: str) -> Actor | None:
        """The most mentioned bearer of a title, who is neither a former one nor another country's."""

        def holds(actor: Actor) -> bool:
            titled = [m for m in actor.mentions if m.name and office in " ".join(t.lower for t in m.name.title)]
            words = {word for m in titled for word in (m.tokens[0].word_at(-1), *(t.lower for t in m.tokens))}
            return bool(titled) and words.isdisjoint(self._lists["sides.out_of_office"])

        return max(filter(holds, self._article.actors), key=lambda actor: len(actor.mentions), default=None)

    def meant(self, noun: Token) -> Actor | None:
        article = self._article
        if not (noun.quoted and noun.tag.startswith("PRP")):
            actor = self.headliners.get(noun) or article.actor_of(noun)
            return actor and (self._named_later.get(actor) or actor)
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
    def authors(self) -> dict[str, Actor]:
        return find_authors(self._article)

    @cached_property
    def headliners(self) -> dict[Token, Actor]:
        return find_headliners(self._article)

    @cached_property
    def _named_later(self) -> dict[Actor, Actor | None]:
        """Whom a description means, once the story has "identified the suspect as Holt"."""
        article, actor_of = self._article, self._article.actor_of
        found: dict[Actor, Actor | None] = {}
        accused = [a for a in article.actors if not a.named and a.descriptions & self._lists["sides.accused"]]
        for noun in (mention.head for actor in accused for mention in actor.mentions):
            names = objects_after(noun.head, frozenset({"as"})) if noun.head and noun.head.lemma == "identify" else []
            found |= {actor: actor_of(name) for name in names for actor in accused if actor.kind is Kind.PERSON}
        return found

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
            for thing, owner in ((antecedent(a), antecedent(b)) for a, b in (*had, *made) if a and b):
                maker = article.actor_of(owner)
                if maker and maker.kind is not Kind.PLACE and thing.lemma in lists["sides.things"]:
                    owned.setdefault(thing.lemma, maker)
        alike = sorted(lists["sides.one_thing"])
        first = next((maker for noun, maker in owned.items() if noun in alike), None)
        owned = dict.fromkeys(alike, first) | owned if first else owned
        # "The decision" is that of whoever acts in the lead.
        leader = article.actor_of(article.body[0].root.child(Role.SUBJECT)) if article.body else None
        return dict.fromkeys(lists["sides.story_nouns"], leader) | owned if leader else owned
