"""What kind of thing a verb of saying reports, which decides what other verb could report it."""

import math

from framing.analysis.article import Article
from framing.analysis.clauses import clause_of
from framing.analysis.harm import is_victim
from framing.analysis.mentions import Actor
from framing.analysis.senses import Use
from framing.parse.tree import SUBJECTS, Role, Token


def kind_of_statement(use: Use, article: Article) -> str | None:
    """One of the kinds in lexicons/speech/statements.yaml; None for thanks, a plain fact or an impartial speaker."""
    lists, verb = article.book.lists, use.word
    said = verb.head if verb.role is Role.ASIDE else verb.child(Role.COMPLEMENT_CLAUSE)
    speaker = article.actor_of(clause_of(verb).doer)
    if said is None or speaker is None or is_victim(speaker, article) or not _is_bare_tag(verb, article):
        return None
    # "insisted if the goal is peace, ..." needs a "that".
    if (opener := clause_opener(verb)) and opener.role is Role.SUBORDINATOR and opener.lower != "that":
        return None
    tokens = [token for token in said.subtree() if token.quoted or not said.quoted]
    words = {token.lemma for token in tokens}
    roles = use.subjects | speaker.descriptions | set(speaker.name.lower().split())
    if words & (lists["statement.courtesy"] | lists["statement.grave"]) or roles & lists["statement.impartial"]:
        return None
    clause = clause_of(said)
    near = {token.lemma for part in said.children for token in (part, *part.children)} | {said.lemma}
    modals = {token.lemma for token in (said, *clause.auxiliaries)}
    own = _is_own(said.child(*SUBJECTS), speaker, article)
    blame, tone = _valence(tokens, speaker, article)
    least = article.book.settings["lexical.statement"]
    if clause.negation or near & lists["statement.denial"]:
        return "demand" if modals & lists["statement.demand"] else "denial" if own else None
    blames = blame <= -least["blame"] and article.holders.first(clause.subject) is not None
    if not own and (blames or words & lists["statement.charge"]):
        return "charge"
    # A quoted view speaks for itself, and one that is already hedged needs no more doubt.
    if (
        verb.lemma in lists["statement.disputing_verbs"]
        or said.quoted
        or ("could" in modals and not own and tone > -least["tone"])
    ):
        return None
    if modals & lists["statement.demand"]:
        return "demand" if "should" in modals or said.lemma != "need" or said.child(Role.OPEN_CLAUSE) else None
    if modals & lists["statement.future"]:
        if actor := article.actor_of(clause.doer):
            return "pledge" if actor is speaker and said.lemma in lists["statement.pledged"] else None
        if article.holders.first(clause.subject) is speaker:
            return "forecast" if said.lemma in lists["statement.effect"] else None
        if (tone <= -least["tone"] and "could" in modals) or said.lemma in lists["statement.bad_effect"]:
            return "warning"
        return "forecast" if said.lemma in lists["statement.effect"] and clause.subject else None
    predicate = said.child(Role.PREDICATE)
    judged = {token.lemma for token in (predicate, *predicate.children)} if predicate else set()
    if judged & lists["statement.fault"]:
        return None if own else "complaint"
    mine = own or article.holders.first(clause.subject) is None
    return "assurance" if mine and judged & lists["statement.merit"] else None


def _is_bare_tag(verb: Token, article: Article) -> bool:
    """Only "say" goes with "said *of* her" or "*reportedly* said", and "added" or "denied" beside it set its tone."""
    words = article.book.lists["statement.plain_only"]
    return not any(child.lower in words for child in verb.children) and verb.role is not Role.CONJUNCT


def _is_own(subject: Token | None, speaker: Actor, article: Article) -> bool:
    """Whether the statement is about its speaker, a thing of theirs, or the matter in hand ("the plan", "it")."""
    holder = article.holders.first(subject)
    if holder is not None:
        return holder is speaker
    return subject is not None and subject.lemma in article.book.lists["statement.matter"]


def _valence(tokens: list[Token], speaker: Actor, article: Article) -> tuple[float, float]:
    """What the words mean for actors other than the speaker, and their tone."""
    said = set(tokens)
    effects = [effect for effect in article.effects.with_tones(tokens[0].sentence) if effect.token in said]
    blame = min((effect.value for effect in effects if effect.actor not in (None, speaker)), default=0)
    return blame, math.fsum(effect.value for effect in effects if effect.actor is None)


def clause_opener(verb: Token) -> Token | None:
    """The first word of a clause that follows the verb and is not a quotation."""
    said = verb.child(Role.COMPLEMENT_CLAUSE)
    first = said.subtree()[0] if said else None
    return (
        first
        if first and first.index > verb.index and first.is_word and first.word_at(-1) not in (",", ":", '"')
        else None
    )
