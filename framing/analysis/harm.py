"""Harm: literal death, injury, abuse or disaster; its victims; and the stories that are about a grave charge."""

from collections.abc import Container, Iterable
from typing import TYPE_CHECKING

from framing.analysis.actors import Actor
from framing.analysis.article import Article
from framing.analysis.clauses import clause_of, understood_subject
from framing.analysis.entities import Kind
from framing.analysis.holders import objects_after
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
    if actor.kind is Kind.ORGANIZATION:
        return False
    if any(_suffers(mention.top, article) for mention in actor.mentions):
        return True
    # Where the parse hides who was hurt, it may be any person of a harmful story who is neither charged nor in charge.
    acts = (mention.top.head for mention in actor.mentions if mention.top.role is Role.SUBJECT)
    leads = any(verb and verb.sentence.in_headline and not is_harm(verb, article) for verb in acts)
    is_people = actor.kind is Kind.PERSON or not actor.descriptions.isdisjoint(article.book.lists["stance.defenseless"])
    may_be_hurt = is_people and not leads and is_story_of_harm(article)
    return may_be_hurt and not any(_is_accused(sentence, article, {actor}) for sentence in article.sentences)


def is_story_of_harm(article: Article) -> bool:
    """Whether the headline tells of a death, an injury, or a violent or sexual crime."""
    words = (token for sentence in article.headline for token in sentence.tokens)
    grave = article.book.lists["harm.casualties"] | article.book.lists["victim.object_of"]
    return any((token.lemma in grave and is_harm(token, article)) or _is_sexual(token, article) for token in words)


def _suffers(noun: Token, article: Article) -> bool:
    lists = article.book.lists
    while noun.role in (Role.CONJUNCT, Role.APPOSITIVE) and noun.head:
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
    """What the story is about, if that is sexual abuse, or a violent crime with the target accused or the victim."""
    if target is None:
        return None
    limits, lists = article.book.settings["harm.grave"], article.book.lists
    top = set(article.opening)
    victim = any(is_victim(actor, article) for actor in target.actors)
    for charge, is_crime in (("alleged sexual abuse or harassment", _is_sexual), ("violent crime", _is_violent)):
        telling = [s for s in article.sentences if any(is_crime(token, article) for token in s.tokens)]
        often = len(telling) >= max(limits["least"], limits["share"] * len(article.sentences))
        if not (often or top.intersection(telling)):
            continue
        charged = any(token.lemma in lists["harm.charging"] for s in article.sentences for token in s.tokens)
        # Whoever the target is, a new headline on such a story would take the accused's side or the victim's.
        if (
            is_crime is _is_sexual
            or (victim and charged)
            or any(_is_accused(sentence, article, target.actors) for sentence in telling)
        ):
            return charge
    return None


def _is_sexual(token: Token, article: Article) -> bool:
    lists = article.book.lists
    marked = token.lemma in lists["harm.conduct"] and token.word_at(-1) in lists["harm.sexual_marks"]
    return marked or token.lemma in lists["harm.sexual"]


def _is_violent(token: Token, article: Article) -> bool:
    lists = article.book.lists
    return token.lemma in lists["harm.violent"] and (token.lemma not in lists["harm.words"] or is_harm(token, article))


def _is_accused(sentence: Sentence, article: Article, actors: Container[Actor]) -> bool:
    """Whether the sentence lays the crime, or a charge, at their door. To speak of it is not enough."""
    charging = article.book.lists["harm.charging"]
    return any(
        effect.actor in actors
        and effect.value < 0
        and " ".join(effect.weights[0]) in article.book.lists["harm.accused_as"]
        and (effect.token.lemma in charging or _is_sexual(effect.token, article) or _is_violent(effect.token, article))
        for effect in article.effects(sentence)
    )
