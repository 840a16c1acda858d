"""Sides: who speaks for the target and who against, and on whom a word bears."""

from collections import defaultdict
from functools import cached_property
from typing import TYPE_CHECKING

from framing.analysis.clauses import clause_of
from framing.analysis.entities import Kind
from framing.analysis.holders import objects_after
from framing.analysis.mentions import Actor, Mention, Naming
from framing.parse.tree import Role, Token

if TYPE_CHECKING:
    from framing.analysis.article import Article
    from framing.analysis.target import Target


class Sides:
    def __init__(self, article: "Article", target: "Target | None") -> None:
        self._article, self._target, self._lists = article, target, article.book.lists
        self._weights = article.book.settings["sides"]

    def camp(self, actor: Actor | None) -> int:
        """1 for the target and those who speak or stand up for it, and -1 for those who stand against it."""
        return 1 if self.speaks_for_target(actor) else self._camps.get(actor, 0) if actor else 0

    def speaks_for_target(self, actor: Actor | None) -> bool:
        """The target and its own mouthpieces: its spokespeople, lawyers, campaign, office or officers."""
        return actor in self._mouthpieces

    @cached_property
    def opponents(self) -> set[Actor]:
        return {actor for actor, camp in self._camps.items() if camp < 0}

    def is_target(self, actor: Actor | None) -> bool:
        return self._target is not None and self._target.includes(actor)

    def bearing(self, actor: Actor | None) -> float:
        """A story is about its target, so wording that falls on nobody, or on a bystander, colours the target too."""
        side = "target" if self.is_target(actor) else "opponent" if self.camp(actor) < 0 else "bystander"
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

    @cached_property
    def _mouthpieces(self) -> set[Actor]:
        article = self._article
        own = set(self._target.actors if self._target else ())
        # "The Holt administration" speaks as Holt does.
        bodies = [actor.mentions[0].head for actor in own if actor.descriptions & self._lists["sides.own_bodies"]]
        own.update(actor for head in bodies if (actor := article.holders.owner(head)) and actor.kind is Kind.PERSON)
        for office, seat in article.book.maps["sides.seats"].items():
            pair = {self._in_office(office), next((a for a in article.actors if a.name.lower() == seat), None)}
            own.update(filter(None, pair if pair & own else ()))
        # Twice, for "a spokesman for the Holt campaign".
        for _ in range(2):
            own |= {actor for actor in article.actors if any(self._serves(actor, m, own) for m in actor.mentions)}
        return own

    def _in_office(self, office: str) -> Actor | None:
        """The most mentioned bearer of a title, who is neither a former one nor another country's."""

        def holds(actor: Actor) -> bool:
            titled = [m for m in actor.mentions if m.name and office in " ".join(t.lower for t in m.name.title)]
            words = {word for m in titled for word in (m.tokens[0].word_at(-1), *(t.lower for t in m.tokens))}
            return bool(titled) and words.isdisjoint(self._lists["sides.out_of_office"])

        return max(filter(holds, self._article.actors), key=lambda actor: len(actor.mentions), default=None)

    def _serves(self, actor: Actor, mention: Mention, own: set[Actor]) -> bool:
        """Whether the mention says whom the actor works for: "Orvia's chief executive, Ida Holt"."""
        if mention.naming is Naming.PRONOUN:
            return False
        article, lists = self._article, self._lists
        nouns = {mention.top, *mention.tokens, *mention.head.children_as(Role.APPOSITIVE, Role.COMPOUND)}
        links = [link for noun in nouns for link in noun.children_as(Role.POSSESSOR, Role.COMPOUND, Role.ADJECTIVE)]
        links += [link for noun in nouns for link in objects_after(noun, lists["sides.serving_prepositions"])]
        links += [owner for link in links for owner in link.children_as(Role.POSSESSOR, Role.COMPOUND)]
        words = {token.lemma for token in (*nouns, *links) if token is not mention.head or not actor.named}
        if not words.isdisjoint(lists["sides.not_serving"]):
            return False
        masters = {article.actor_of(link) for link in links} - {actor, None}
        if not words.isdisjoint(lists["sides.mouthpieces"]):
            # "A spokesman" and "the administration" belong to whom the story is about.
            bare = not (links or actor.named or mention.head.quoted) and words.isdisjoint(lists["sides.for_hire"])
            if bare and any(
                len(m.tokens) > 1 or objects_after(m.head, lists["sides.serving_prepositions"]) for m in actor.mentions
            ):
                return False
            if bare or masters:
                return bool(masters & own if masters else own)
        bodies = {body for body in own if body.named and body.kind not in (Kind.PERSON, Kind.GROUP)}
        is_officer = not words.isdisjoint(lists["sides.officers"])
        if masters:
            return bool(masters & bodies) and (is_officer or actor.kind is Kind.PERSON)
        # In a story about a body, so do "the company" and "Coach Ida Holt".
        is_itself = not actor.named and mention.head.lemma in lists["any_body"] and mention.head.word_at(-1) == "the"
        return bool(bodies) and (is_itself or (is_officer and actor.named and mention is actor.introduction))

    @cached_property
    def _camps(self) -> dict[Actor, int]:
        if self._target is None:
            return {}
        article, own, weights = self._article, self._mouthpieces, self._article.book.settings["stance.sides"]
        votes: dict[Actor, float] = defaultdict(float)
        for sentence in article.sentences:
            for effect in article.effects(sentence):
                if effect.actor and effect.source and (effect.actor in own) != (effect.source in own):
                    # Those whom the target praises need not speak for it.
                    other = effect.source if effect.actor in own else effect.actor
                    votes[other] += effect.value if effect.actor in own else min(effect.value, 0)
        party = next(filter(None, map(self._party, self._target.actors)), None)
        for actor in article.actors:
            for kind in ("opponent", "supporter"):
                nouns = self._lists[f"sides.{kind}_nouns"]
                # When the target is itself a critic, its fellow critics are no opponents.
                if actor.descriptions & nouns and not any(each.descriptions & nouns for each in self._target.actors):
                    whose = article.actor_of(actor.mentions[0].top.child(Role.POSSESSOR))
                    votes[actor] += weights[f"{kind}_noun"] * (whose is None or whose in own)
            if party and (theirs := self._party(actor)):
                votes[actor] += weights["same_party" if theirs == party else "other_party"]
        sided = (actor for actor in votes if abs(votes[actor]) >= weights["least"] and actor not in own)
        return {actor: 1 if votes[actor] > 0 else -1 for actor in sided if actor.kind is not Kind.THING}

    def _party(self, actor: Actor) -> str | None:
        parties = self._article.book.maps["sides.parties"]
        for mention in actor.mentions:
            tag = mention.name.tag if mention.name else None
            described = [mention.top, *mention.head.children_as(Role.APPOSITIVE)]
            words = [
                *mention.tokens,
                *described,
                *(t for noun in described for t in noun.children_as(Role.ADJECTIVE, Role.COMPOUND)),
            ]
            keys = [f"({tag.lower.strip(',( ')[0]})"] if tag else []
            keys += [token.lower.removesuffix("s") for token in words if not token.text.islower()]
            if found := next((parties[key] for key in keys if key in parties), None):
                return found
        return None
