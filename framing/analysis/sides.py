"""Sides: who speaks for the target and who against, and on whom a word bears."""

import math
from collections import defaultdict
from functools import cached_property
from typing import TYPE_CHECKING

from framing.analysis.actors import Actor, Naming
from framing.analysis.clauses import clause_of
from framing.analysis.effects import Effect
from framing.analysis.entities import Kind
from framing.analysis.holders import objects_after
from framing.parse.tree import SUBJECTS, Role, Sentence, Token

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

    def is_objection(self, effect: Effect) -> bool:
        """Whether this is the target finding fault, other than in its own defence."""
        (table, part), lists = effect.weights[0], self._lists
        objects = table in lists["stance.objecting"] and effect.token.lemma not in lists["stance.answering"]
        is_aside = any(token.role is Role.RELATIVE_CLAUSE for token in (effect.token, *effect.token.ancestors()))
        return objects and part == "doer" and self.is_target(effect.actor) and not is_aside

    @cached_property
    def is_critic(self) -> bool:
        """Whether the story opens with the target objecting and taking no blow, so bad words are not about it."""
        own = [e for s in self._article.opening for e in self._article.effects(s) if self.is_target(e.actor)]
        blows = (e for e in own if e.value < -self._votes["blow"] and not (self.is_objection(e) or e.token.quoted))
        return any(map(self.is_objection, own)) and not any(blows)

    def is_impartial(self, actor: Actor) -> bool:
        """A newspaper or the like, which only passes the news on."""
        return not self._lists["sides.impartial"].isdisjoint({actor.name.split()[-1].lower(), *actor.descriptions})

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
        verb, holders = noun.head, self._article.holders
        is_deed = verb and clause_of(verb).undergoer is noun and verb.lemma not in self._lists["sides.takes_anothers"]
        doer = holders.meant(doing) if verb and is_deed and (doing := clause_of(verb).doer) else None
        return self.is_target(doer) or self.is_target(holders.first(noun))

    @cached_property
    def _mouthpieces(self) -> set[Actor]:
        article = self._article
        own = set(self._target.actors if self._target else ())
        heads = set(map(article.holders.head_of, own))
        own |= {actor for actor in article.actors if article.holders.head_of(actor) in heads}
        # Twice, for "a spokesman for the Holt campaign".
        for _ in range(2):
            own |= {actor for actor, post in self._posts.items() if self._serves(actor, *post, own)}
        return own

    @cached_property
    def _posts(self) -> dict[Actor, tuple[set[str], set[Actor | None]]]:
        return {actor: self._post(actor) for actor in self._article.actors}

    def _post(self, actor: Actor) -> tuple[set[str], set[Actor | None]]:
        """What the actor is, and for whom: "Orvia's chief executive, Ida Holt"."""
        lists, mentions = self._lists, [m for m in actor.mentions if m.naming is not Naming.PRONOUN]
        nouns = {noun for mention in mentions for noun in (mention.top, *mention.tokens)}
        nouns |= {noun for m in mentions if m.name for noun in m.head.children_as(Role.APPOSITIVE, Role.COMPOUND)}
        links = [link for noun in nouns for link in noun.children_as(Role.POSSESSOR, Role.COMPOUND, Role.ADJECTIVE)]
        words = {token.lemma for token in (*nouns, *links) if not any(m.name and m.head is token for m in mentions)}
        links += [link for noun in nouns for link in objects_after(noun, lists["sides.serving_prepositions"])]
        acting = (verb for noun in nouns for verb in noun.children if verb.lemma in lists["sides.serving_verbs"])
        links += [client for verb in acting for client in verb.children_as(Role.OBJECT)]
        links += [owner for link in links for owner in link.children_as(Role.POSSESSOR, Role.COMPOUND)]
        masters = set(map(self._article.actor_of, links)) - {actor, None}
        has_body = bool(masters) or not words.isdisjoint(self._article.book.maps["sides.behind"])
        has_body = has_body or not words.isdisjoint(lists["sides.public_bodies"])
        is_loose = actor.named and not has_body and words & lists["sides.spokespeople"]
        return words, self._in_mind(actor.mentions[0].head.sentence) if is_loose else masters

    def _in_mind(self, sentence: Sentence) -> set[Actor | None]:
        """A bare "spokeswoman Ida Holt" speaks for the named party just told of, or else for the target."""
        told = (each for each in reversed(self._article.sentences[: sentence.index]) if not each.root.quoted)
        last = next((self._article.holders.first(each.root.child(*SUBJECTS)) for each in told), None)
        return {last} if last and last.named else set(self._target.actors if self._target else ())

    def _serves(self, actor: Actor, words: set[str], masters: set[Actor | None], own: set[Actor]) -> bool:
        lists, first = self._lists, actor.mentions[0]
        if not own or words & lists["sides.not_serving"]:
            return False
        if self._stands_behind(actor, words, masters):
            return True
        if words & lists["sides.mouthpieces"]:
            # "A spokesman" and "the administration" belong to whom the story is about.
            is_bare = len(words) == 1 and not (masters or actor.named or first.head.quoted)
            return bool(masters & own) or (is_bare and words.isdisjoint(lists["sides.for_hire"]))
        bodies = {body for body in own if body.named and body.kind not in (Kind.PERSON, Kind.GROUP)}
        is_officer = not words.isdisjoint(lists["sides.officers"])
        if masters:
            return bool(masters & bodies) and (is_officer or actor.kind is Kind.PERSON)
        # In a story about a body, so do "the company" and "Coach Ida Holt".
        is_itself = not actor.named and first.head.lower in lists["any_body"] and first.head.word_at(-1) == "the"
        return bool(bodies) and (is_itself or (is_officer and actor.named))

    def _stands_behind(self, actor: Actor, words: set[str], masters: set[Actor | None]) -> bool:
        """With no other master, "a campaign aide" is the candidate's, and "the White House" is behind its nominee."""
        behind, names = self._article.book.maps["sides.behind"], {each.name.lower() for each in masters if each}
        is_staff = not words.isdisjoint(self._lists["sides.staff"]) and names <= behind.keys()
        bodies = (words | names if is_staff else {actor.name.lower()} if not masters else set()) & behind.keys()
        return any(not self._targets_words.isdisjoint(behind[body].split()) for body in bodies)

    @cached_property
    def _targets_words(self) -> set[str]:
        """What the target is called, and its kind."""
        actors = self._target.actors if self._target else ()
        words = {word.lower for word, actor in self._article.holders.headliners.items() if actor in actors}
        return words.union(*((*each.descriptions, *each.name.lower().split(), each.kind.value) for each in actors))

    @cached_property
    def _camps(self) -> dict[Actor, int]:
        if self._target is None:
            return {}
        article, own, weights, lists = self._article, self._mouthpieces, self._votes, self._lists
        votes, parties = self._deeds(), {actor: article.holders.party(actor) for actor in article.actors}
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
        for actor, (words, masters) in self._posts.items():
            if words & lists["sides.spokespeople"]:
                votes[actor] += weights["master"] * sum(votes[each] <= -weights["least"] for each in masters if each)
        sided = (a for a in article.actors if abs(votes[a]) >= weights["least"] and a.kind is not Kind.THING)
        return {
            actor: 1 if votes[actor] > 0 else -1 for actor in sided if not (actor in own or self.is_impartial(actor))
        }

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
