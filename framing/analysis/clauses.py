"""Clauses: each verb with its parts, by role."""

from dataclasses import dataclass

from framing.parse.tree import AUXILIARIES, FINITE_TAGS, RELATIVE_TAGS, SUBJECTS, Role, Sentence, Token
from framing.rulebook.model import Rulebook

_CLAUSE_EDGES = (Role.RELATIVE_CLAUSE, Role.ADVERBIAL_CLAUSE, Role.APPOSITIVE, Role.ASIDE)
_OUT_OF_REACH = (Role.SUBJECT, Role.AGENT, Role.ADVERB, Role.ADJECTIVE, Role.POSSESSOR)
_NOT_A_PREDICATE = (*AUXILIARIES, Role.ADJECTIVE, Role.COMPOUND, Role.PREPOSITION)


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
        subject=verb.child(*SUBJECTS),
        object=verb.child(Role.OBJECT),
        agent=by.child(Role.PREPOSITION_OBJECT) if by else None,
        auxiliaries=verb.children_as(*AUXILIARIES),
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
        subject = token.child(*SUBJECTS)
        if token.role is Role.RELATIVE_CLAUSE and (subject is None or subject.tag in ("WP", "WDT")):
            return token.head
        if subject:
            return subject
        if token.role is Role.NOUN_CLAUSE:
            return token.head if token.tag != "VB" else None
        if token.role is Role.OPEN_CLAUSE and token.head and (controller := token.head.child(Role.OBJECT)):
            return controller
    return None


def antecedent(head: Token) -> Token:
    """The noun behind a relative pronoun; any other word stands for itself."""
    verb = head.head.head if head.head and head.head.lower == "by" else head.head
    if head.tag in RELATIVE_TAGS and verb and verb.role is Role.RELATIVE_CLAUSE and verb.head:
        return verb.head
    return head


def is_negated(token: Token, book: Rulebook) -> bool:
    """Whether the word lies under a negation or a condition, where "no meaningful payout" is not "no payout"."""
    return _lies_under(token, book.lists["negation.words"], book.lists["negation.words"])


def is_ruled_out(token: Token, book: Rulebook) -> bool:
    """Also counts the negation that "ban", "avoid", "deny" and "rarely" imply."""
    implying = book.lists["negation.implied"]
    return is_negated(token, book) or _lies_under(token, implying, book.lists["negation.implied_by_adverb"])


def _lies_under(token: Token, governors: frozenset[str], modifiers: frozenset[str]) -> bool:
    below = None
    for word in (token, *token.ancestors()):
        if below and below.role not in _OUT_OF_REACH and not governors.isdisjoint(phrasal_forms(word)):
            return True
        if any(child.lemma in modifiers and child.index < token.index for child in word.children):
            return True
        if word.role in _CLAUSE_EDGES or (word.role is Role.CONJUNCT and word.is_verb):
            break
        below = word
    return False


def phrasal_forms(word: Token) -> list[str]:
    """The lemma with each particle or preposition that follows it ("rule out"), and last the lemma alone."""
    later = (child for child in word.children if child.index > word.index)
    roles = (Role.PARTICLE, Role.PREPOSITION, Role.ADVERB)
    return [*(f"{word.lemma} {child.lower}" for child in later if child.role in roles), word.lemma]


def is_hedged(verb: Token, book: Rulebook) -> bool:
    """Whether a modal, a "to" or a word such as "allegedly" keeps the clause from telling of a deed."""
    for word in (verb, verb.head if verb.role is Role.CONJUNCT and not verb.child(Role.SUBJECT) else None):
        for child in word.children if word else ():
            if child.tag in ("MD", "TO") and child.role is Role.AUXILIARY:
                return True
            if child.role is Role.ADVERB and child.lower in book.lists["fact.hedges"]:
                return True
    return False


def joined_verb(verb: Token, book: Rulebook) -> Token | None:
    """The "charged" of "arrested and charged", which shares the first verb's object or agent."""
    second = verb.neighbor(2)
    if second and verb.word_at(1) in ("and", "or") and second.head is verb and second.is_verb:
        alike = second.tag == verb.tag or {second.tag, verb.tag} == {"VBD", "VBN"}
        # In "arrived and cut the ribbon", the first verb has no share in the object.
        return second if alike and verb.lemma not in book.lists["verb.intransitive"] else None
    return None


def first_of_pair(verb: Token, book: Rulebook) -> Token:
    return verb.head if verb.head and joined_verb(verb.head, book) is verb else verb


def is_denied(verb: Token, book: Rulebook) -> bool:
    """Whether the clause says that it did not happen: "did not go", "nobody went", "found no lead"."""
    parts = [child for child in verb.children if not child.is_verb]
    words = (*parts, *(word for part in parts for word in part.children if word.index < part.index))
    return any(word.lemma in book.lists["fact.negators"] and word.word_at(1) != "only" for word in words)
