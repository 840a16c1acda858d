"""Lists that parsers misread. Like joins like: a party joins a party, and an act an act."""

from framing.parse.tree import Role, Sentence, Token, preposition_object, rehang
from framing.rulebook.model import Rulebook


def mend_joins(sentence: Sentence, book: Rulebook) -> None:
    for token in sentence.tokens:
        if first := _party_before(token, book) or _act_before(token, book):
            _join(token, first)


def _party_before(noun: Token, book: Rulebook) -> Token | None:
    """The "teachers" of "the backing of the teachers, the nurses and the mayor", where the rest hung on "backing"."""
    thing = noun.head
    if noun.role is not Role.CONJUNCT or thing is None or not _is_act(thing, book):
        return None
    link = thing.child(Role.PREPOSITION)
    first = preposition_object(link) if link and link.index < noun.index else None
    first = first.conjuncts()[-1] if first else None
    return first if first and _is_party(first, book) and _is_party(noun, book) else None


def _act_before(noun: Token, book: Rulebook) -> Token | None:
    """The "approval" of "the approval of the board and the support of the mayor", where the rest hung on "board"."""
    link = noun.head.head if noun.role is Role.CONJUNCT and noun.head else None
    act = link.head if link and link.role is Role.PREPOSITION and link.lower == noun.word_at(1) else None
    return act if act and _is_act(act, book) and _is_act(noun, book) else None


def _is_act(noun: Token, book: Rulebook) -> bool:
    return not noun.is_proper and noun.lemma in book.maps["verb_of_noun"]


def _is_party(noun: Token, book: Rulebook) -> bool:
    is_listed = noun.lemma in book.lists["noun.person"] or noun.lemma in book.lists["noun.organization"]
    return noun.is_proper or (is_listed and not _is_act(noun, book))


def _join(token: Token, first: Token) -> None:
    """The comma or "and" between the two goes along."""
    siblings = token.head.children if token.head else []
    links = [
        t for t in siblings if t.role in (Role.PUNCTUATION, Role.CONJUNCTION) and first.index < t.index < token.index
    ]
    rehang([*links, token], first)
    token.role = Role.CONJUNCT
