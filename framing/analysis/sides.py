"""Sides: who speaks for the target and who against, and on whom a word bears."""

import math
from collections import defaultdict
from functools import cached_property
from typing import TYPE_CHECKING

from framing.analysis.clauses import clause_of
from framing.analysis.effects import Effect
from framing.analysis.entities import Kind
from framing.analysis.holders import objects_after
from framing.analysis.mentions import Actor, Naming
from framing.parse.tree import Role, Sentence, Token

if TYPE_CHECKING:
    from framing.analysis.article import Article
    from framing.analysis.target import Target


class Sides:
    def __init__(self, article: "Article", target: "Target | None") -> None:
        self._article, self._target, self._lists = article, target, article.book.lists
        self._weights = article.book.settings["sides"]
        self._votes = article.book.settings["stance.sides"]

    def camp(self, actor: Actor | None) -> int:
        """1 for the target and those who speak or stand up for it, and -1 for those who stand against it."""
        return 1 if self.speaks_for_target(actor) else self._camps.get(actor, 0) if actor else 0

    def speaks_for_target(self, actor: Actor | None) -> bool:
        """The target and its own mouthpieces: its spokespeople, lawyers, campaign, office or officers."""
        return actor in self._mouthpieces

    @cached_property
    def opponents(self) -> set[Actor]:
        return {actor for actor, camp in self._camps.items() if camp < 0}

    def is_opposed_before(self, sentence: Sentence) -> bool:
        return any(opponent.mentions[0].head.start < sentence.span.start for opponent in self.opponents)

    def objects_in(self, sentence: Sentence) -> bool:
        """Whether the target is the critic here, so that the bad words are about what it criticizes."""
        return any(self._is_objection(e) and self.is_target(e.actor) for e in self._article.effects(sentence))

    def _is_objection(self, effect: Effect) -> bool:
        (table, part), verb = effect.weights[0], effect.token
        is_aside = any(token.role is Role.RELATIVE_CLAUSE for token in (verb, *verb.ancestors()))
        is_answer = verb.lemma in self._lists["stance.answering"]
        return table in self._lists["stance.objecting"] and part == "doer" and not (is_aside or is_answer)

    @cached_property
    def is_critic(self) -> bool:
        """The same for the whole story: the target objects at its top, and takes no blow there."""
        own = [e for s in self._article.opening for e in self._article.effects(s) if self.is_target(e.actor)]
        blows = (e for e in own if e.value < -self._votes["blow"] and not (self._is_objection(e) or e.token.quoted))
        return any(map(self._is_objection, own)) and not any(blows)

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
        # "Senate Democrats" are of "Democrats".
        kin = {actor.name.split()[-1] for actor in own if actor.named and actor.kind is Kind.GROUP}
        own.update(actor for actor in article.actors if actor.name.split()[-1] in kin)
        # Twice, for "a spokesman for the Holt campaign".
        for _ in range(2):
            own |= {actor for actor in article.actors if self._serves(actor, own)}
        return own

    def _in_office(self, office: str) -> Actor | None:
        """The most mentioned bearer of a title, who is neither a former one nor another country's."""

        def holds(actor: Actor) -> bool:
            titled = [m for m in actor.mentions if m.name and office in " ".join(t.lower for t in m.name.title)]
            words = {word for m in titled for word in (m.tokens[0].word_at(-1), *(t.lower for t in m.tokens))}
            return bool(titled) and words.isdisjoint(self._lists["sides.out_of_office"])

        return max(filter(holds, self._article.actors), key=lambda actor: len(actor.mentions), default=None)

    @cached_property
    def _posts(self) -> dict[Actor, tuple[set[str], set[Actor]]]:
        """What each actor is, and for whom: "Orvia's chief executive, Ida Holt"."""
        posts: dict[Actor, tuple[set[str], set[Actor]]] = defaultdict(lambda: (set(), set()))
        article, lists = self._article, self._lists
        for actor, mention in ((a, m) for a in article.actors for m in a.mentions if m.naming is not Naming.PRONOUN):
            nouns = {mention.top, *mention.tokens, *mention.head.children_as(Role.APPOSITIVE, Role.COMPOUND)}
            links = [link for noun in nouns for link in noun.children_as(Role.POSSESSOR, Role.COMPOUND, Role.ADJECTIVE)]
            links += [link for noun in nouns for link in objects_after(noun, lists["sides.serving_prepositions"])]
            acting = (verb for noun in nouns for verb in noun.children if verb.lemma in lists["sides.serving_verbs"])
            links += [client for verb in acting for client in verb.children_as(Role.OBJECT)]
            links += [owner for link in links for owner in link.children_as(Role.POSSESSOR, Role.COMPOUND)]
            words = {token.lemma for token in (*nouns, *links) if token not in mention.tokens[-1:] or not actor.named}
            is_post = not actor.named or not words.isdisjoint(lists["noun.person"] | lists["sides.mouthpieces"])
            if is_post and words.isdisjoint(lists["sides.not_serving"]):
                posts[actor][0].update(
                    token.lemma
                    for token in (*nouns, *links)
                    if token.role is not Role.PREPOSITION_OBJECT or token in nouns
                )
                posts[actor][1].update(
                    master for link in links if (master := article.actor_of(link)) and master is not actor
                )
        return posts

    def _serves(self, actor: Actor, own: set[Actor]) -> bool:
        lists, (words, masters), first = self._lists, self._posts[actor], actor.mentions[0]
        if not words.isdisjoint(lists["sides.mouthpieces"]):
            # "A spokesman" and "the administration" belong to whom the story is about.
            is_bare = not (masters or actor.named or first.head.quoted) and all(
                len(m.tokens) < 2 for m in actor.mentions
            )
            return bool(masters & own or (own and is_bare and words.isdisjoint(lists["sides.for_hire"])))
        bodies = {body for body in own if body.named and body.kind not in (Kind.PERSON, Kind.GROUP)}
        is_officer = not words.isdisjoint(lists["sides.officers"])
        if masters:
            return bool(masters & bodies) and (is_officer or actor.kind is Kind.PERSON)
        # In a story about a body, so do "the company" and "Coach Ida Holt".
        is_itself = not actor.named and first.head.lower in lists["any_body"] and first.head.word_at(-1) == "the"
        return bool(bodies) and (is_itself or (is_officer and actor.named))

    @cached_property
    def _camps(self) -> dict[Actor, int]:
        if self._target is None:
            return {}
        article, own, weights, lists = self._article, self._mouthpieces, self._votes, self._lists
        votes, parties = self._deeds(), {actor: self._party(actor) for actor in article.actors}
        party = next(filter(None, map(parties.get, self._target.actors)), None)
        # Where the story does not give the target's party, the other party is the one that attacks it most.
        totals = {each: math.fsum(votes[a] for a in parties if parties[a] == each) for each in parties.values() if each}
        hostile = min(totals, key=totals.__getitem__) if min(totals.values(), default=0) <= -weights["least"] else None
        is_party = all(actor.kind is Kind.GROUP for actor in self._target.actors)
        for actor in article.actors:
            for kind in ("opponent", "supporter"):
                nouns = lists[f"sides.{kind}_nouns"]
                # When the target is itself a critic, its fellow critics are no opponents.
                if actor.descriptions & nouns and not any(each.descriptions & nouns for each in self._target.actors):
                    whose = article.actor_of(actor.mentions[0].top.child(Role.POSSESSOR))
                    votes[actor] += weights[f"{kind}_noun"] * (whose is None or whose in own)
            if (theirs := parties[actor]) and (party or hostile):
                is_same = theirs == party if party else theirs != hostile
                votes[actor] += weights["other_party" if not is_same else "member" if is_party else "same_party"]
        camps = {}
        for actor in (actor for actor in article.actors if actor.kind is not Kind.THING and actor not in own):
            words, masters = self._posts[actor]
            # A spokesman is of his master's camp, and a newspaper of none.
            vote = votes[actor] + math.fsum(votes[master] for master in masters if words & lists["sides.mouthpieces"])
            is_impartial = (
                actor.name.split()[-1].lower() in lists["sides.impartial"] or words & lists["sides.impartial"]
            )
            if abs(vote) >= weights["least"] and not is_impartial:
                camps[actor] = 1 if vote > 0 else -1
        return camps

    def _deeds(self) -> dict[Actor, float]:
        """What each actor does to the target's side or says of it, and what that side does to the actor."""
        article, own, weights = self._article, self._mouthpieces, self._votes
        votes: dict[Actor, float] = defaultdict(float)
        tones: dict[Actor, float] = defaultdict(float)
        for effect in (effect for sentence in article.sentences for effect in article.effects.with_tones(sentence)):
            if effect.source and effect.actor is None:
                tones[effect.source] += effect.value * weights["tone"]
            elif effect.source and effect.actor in own:
                backs = effect.value > 0 and effect.weights[0][0] in self._lists["sides.backing"]
                votes[effect.source] += weights["backs"] if backs else effect.value
            elif effect.actor and effect.source in own:
                # Those whom the target praises need not speak for it.
                votes[effect.actor] += min(effect.value, 0)
        # Who speaks darkly in a story about the target mostly speaks of it, unless the target is a critic too.
        for speaker in tones if len(article.body) > 1 and not self.is_critic else ():
            votes[speaker] += max(-weights["least"], min(tones[speaker], 0))
        return votes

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
