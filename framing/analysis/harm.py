"""Harm: literal death, injury, abuse or disaster; its victims; and the stories that are about a grave charge."""

from collections.abc import Iterable
from typing import TYPE_CHECKING

from framing.analysis.article import Article
from framing.analysis.clauses import clause_of, understood_subject
from framing.analysis.entities import Kind
from framing.analysis.holders import objects_after
from framing.analysis.mentions import Actor
from framing.parse.tree import Role, Sentence, Token

if TYPE_CHECKING:
    from framing.analysis.target import Target


def tells_of_harm(tokens: Iterable[Token], article: Article) -> bool:
    return any(is_harm(token, article) for token in tokens)


def is_casualty(token: Token, article: Article) -> bool:
    """The harm that is a death or an injury."""
    return token.lemma in article.book.lists["harm.casualties"] and is_harm(token, article)


def is_harm(token: Token, article: Article) -> bool:
    """No one is hurt when a bill is killed, or when Holt attacks Lund over taxes."""
    lists = article.book.lists
    if token.lemma not in lists["harm.words"]:
        return False
    if not lists["harm.idioms"].isdisjoint((f"{token.word_at(-1)} {token.lower}", f"{token.lemma} {token.word_at(1)}")):
        return False
    sufferer = _sufferer(token, article)
    if sufferer and sufferer.lemma in lists["harm.lifeless"] and not article.actor_of(sufferer):
        return False
    if token.lemma not in lists["harm.also_of_words"]:
        return True
    plain = (lists["harm.means"], lists["harm.casualties"])
    if any(word.lemma in words for word in token.sentence.tokens for words in plain):
        return True
    parties = (clause_of(token).doer if token.is_verb else token.child(Role.POSSESSOR), sufferer)
    return not all((actor := article.holders.first(party)) and actor.kind is not Kind.PLACE for party in parties)


def _sufferer(word: Token, article: Article) -> Token | None:
    if word.is_verb:
        return clause_of(word).undergoer or understood_subject(word)
    if word.role is Role.PREDICATE and word.head:
        return understood_subject(word.head)
    return next(iter(objects_after(word, article.book.lists["harm.prepositions"])), word.child(Role.POSSESSOR))


def is_victim(actor: Actor, article: Article) -> bool:
    if actor.descriptions & article.book.lists["victim.nouns"]:
        return True
    return actor.kind is not Kind.ORGANIZATION and any(_suffers(mention.top, article) for mention in actor.mentions)


def _suffers(noun: Token, article: Article) -> bool:
    lists = article.book.lists
    while noun.role is Role.CONJUNCT and noun.head:
        noun = noun.head
    head = noun.head
    if head is None:
        return False
    if noun.role is Role.POSSESSOR or head.lower == "of":
        fate = head if noun.role is Role.POSSESSOR else head.head
        return fate is not None and fate.lemma in lists["victim.fates"]
    if noun.role is Role.SUBJECT:
        return head.lemma in lists["victim.subject_of"]
    return head.lemma in lists["victim.object_of"] and clause_of(head).undergoer is noun and is_harm(head, article)


def grave_charge(article: Article, target: "Target | None") -> str | None:
    """What the story is about, if that is sexual abuse or a violent crime with the target accused or the victim."""
    if target is None:
        return None
    limits, lists = article.book.settings["harm.grave"], article.book.lists
    top = {*article.sentences[: article.body[0].index + 1]} if article.body else set(article.sentences)
    victim = any(is_victim(actor, article) for actor in target.actors)
    for charge, is_crime in (("alleged sexual abuse or harassment", _is_sexual), ("violent crime", _is_violent)):
        telling = [s for s in article.sentences if any(is_crime(token, article) for token in s.tokens)]
        often = len(telling) >= max(limits["least"], limits["share"] * len(article.sentences))
        if not (often or top.intersection(telling)):
            continue
        charged = any(token.lemma in lists["harm.charging"] for s in article.sentences for token in s.tokens)
        if (victim and charged) or any(_is_accused(sentence, article, target) for sentence in telling):
            return charge
    return None


def _is_sexual(token: Token, article: Article) -> bool:
    lists = article.book.lists
    marked = token.lemma in lists["harm.conduct"] and token.word_at(-1) in lists["harm.sexual_marks"]
    return marked or token.lemma in lists["harm.sexual"]


def _is_violent(token: Token, article: Article) -> bool:
    lists = article.book.lists
    return token.lemma in lists["harm.violent"] and (token.lemma not in lists["harm.words"] or is_harm(token, article))


def _is_accused(sentence: Sentence, article: Article, target: "Target") -> bool:
    """Whether the sentence lays the crime, or a charge, at the target's door. To speak of it is not enough."""
    charging = article.book.lists["harm.charging"]
    return any(
        target.includes(effect.actor)
        and effect.value < 0
        and effect.weights[0] not in (("stance.verb.accuse", "doer"), ("stance.verb.criticize", "doer"))
        and (effect.token.lemma in charging or _is_sexual(effect.token, article) or _is_violent(effect.token, article))
        for effect in article.effects(sentence)
    )
