"""Clauses: each verb with its parts, by role."""

from dataclasses import dataclass

from framing.parse.tree import FINITE_TAGS, Role, Sentence, Token

_NOT_A_PREDICATE = (Role.AUXILIARY, Role.PASSIVE_AUXILIARY, Role.ADJECTIVE, Role.COMPOUND, Role.PREPOSITION)


@dataclass(eq=False, slots=True)
class Clause:
    verb: Token
    # The head of the subject that this verb has itself.
    subject: Token | None
    object: Token | None
    # The head of a passive's by-phrase.
    agent: Token | None
    auxiliaries: list[Token]
    negation: Token | None
    passive: bool

    @property
    def finite(self) -> bool:
        return (self.auxiliaries or [self.verb])[0].tag in FINITE_TAGS

    @property
    def doer(self) -> Token | None:
        return self.agent if self.passive else understood_subject(self.verb)

    @property
    def undergoer(self) -> Token | None:
        return understood_subject(self.verb) if self.passive else self.object


def find_clauses(sentence: Sentence) -> list[Clause]:
    return [clause_of(token) for token in sentence.tokens if token.is_verb and token.role not in _NOT_A_PREDICATE]


def clause_of(verb: Token) -> Clause:
    by = verb.child(Role.AGENT)
    return Clause(
        verb=verb,
        subject=verb.child(Role.SUBJECT, Role.PASSIVE_SUBJECT),
        object=verb.child(Role.OBJECT),
        agent=by.child(Role.PREPOSITION_OBJECT) if by else None,
        auxiliaries=verb.children_as(Role.AUXILIARY, Role.PASSIVE_AUXILIARY),
        negation=verb.child(Role.NEGATION),
        passive=_is_passive(verb),
    )


def _is_passive(verb: Token) -> bool:
    if verb.child(Role.PASSIVE_AUXILIARY, Role.AGENT):
        return True
    if verb.tag != "VBN" or verb.child(Role.AUXILIARY, Role.SUBJECT, Role.OBJECT):
        return False
    return _is_passive(verb.head) if verb.role is Role.CONJUNCT and verb.head else verb.role is not Role.ROOT


def understood_subject(verb: Token) -> Token | None:
    """The verb's own subject, the noun behind its "who", or the subject that it shares with the verb above it."""
    for token in (verb, *verb.ancestors()):
        subject = token.child(Role.SUBJECT, Role.PASSIVE_SUBJECT)
        if token.role is Role.RELATIVE_CLAUSE and (subject is None or subject.tag in ("WP", "WDT")):
            return token.head
        if subject:
            return subject
        if token.role is Role.NOUN_CLAUSE:
            return token.head if token.tag != "VB" else None
        if token.role is Role.OPEN_CLAUSE and token.head and (controller := token.head.child(Role.OBJECT)):
            return controller
    return None
