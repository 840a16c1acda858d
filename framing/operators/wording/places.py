"""The empty places in a sentence where a word of judgment would be grammatical."""

from collections.abc import Iterator
from typing import NamedTuple

from framing.analysis.clauses import clause_of
from framing.operators.wording.replacements import Wording
from framing.parse.tree import Role, Sentence, Token
from framing.rulebook.model import Insertion, Rulebook

_ARGUMENTS = (Role.SUBJECT, Role.PASSIVE_SUBJECT, Role.OBJECT, Role.PREPOSITION_OBJECT)
_PREMODIFIERS = (Role.COMPOUND, Role.ADJECTIVE, Role.NUMBER, Role.NUMBER_MODIFIER)
_COMPLEMENTS = (Role.OBJECT, Role.OPEN_CLAUSE, Role.COMPLEMENT_CLAUSE)
_MOST_PREMODIFIERS = 4


class Place(NamedTuple):
    # The word to be judged, and the word before which the judgment goes.
    head: Token
    before: Token
    insertion: Insertion


def find_places(sentence: Sentence, wording: Wording) -> Iterator[Place]:
    article = wording.article
    for token in sentence.tokens:
        if token.protected or not token.tag.startswith(("NN", "VB")) or article.entities.is_name(token):
            continue
        for pos in ("adverb",) if token.is_verb else ("adjective", "quantity"):
            insertion = wording.insertion_for(token.lemma, pos)
            before = _FINDERS[pos](token, article.book) if insertion else None
            if insertion and before and not before.protected:
                yield Place(token, before, insertion)
                break


def _before_verb(verb: Token, book: Rulebook) -> Token | None:
    """Only a deed that is really done, and has no adverb of manner yet."""
    clause = clause_of(verb)
    lead = clause_of(verb.head) if verb.role is Role.CONJUNCT and verb.head and not clause.subject else clause
    real = all(auxiliary.lemma in ("have", "be") for auxiliary in (*lead.auxiliaries, *clause.auxiliaries))
    if not (lead.finite and real and lead.subject) or clause.passive or verb.child(Role.PARTICLE):
        return None
    tags_quotation = any(token.quoted for token in verb.sentence.tokens[: verb.index]) or verb.word_at(1) == ","
    if verb.lemma in book.lists["verb.plain_speech"] or verb.role is Role.ASIDE or tags_quotation:
        return None
    has_adverb = any(adverb.lower.endswith("ly") for adverb in verb.children_as(Role.ADVERB))
    return verb if verb.child(*_COMPLEMENTS) and not has_adverb and verb.word_at(-1) != "-" else None


def _before_noun(noun: Token, book: Rulebook) -> Token | None:
    """An opinion goes after the determiner and before other modifiers. After "first" it would narrow the count."""
    lists = book.lists
    if noun.role not in _ARGUMENTS or noun.word_at(1) == "-" or noun.child(Role.CONJUNCT):
        return None
    first = noun
    while (previous := first.neighbor(-1)) and noun in previous.ancestors():
        if previous.role not in _PREMODIFIERS and previous.text != "-":
            break
        first = previous
    modifiers = noun.sentence.tokens[first.index : noun.index]
    if (
        previous is None
        or len(modifiers) > _MOST_PREMODIFIERS
        or previous.lower in lists["lexical.generic_determiners"]
    ):
        return None
    for word in modifiers:
        counts = word.tag == "CD" and noun.tag == "NNS"
        if counts or (word.tag.startswith("JJ") and word.lower not in lists["lexical.after_opinion"]):
            return None
    determined = previous.tag in ("DT", "PRP$", "POS")
    if not determined and not (noun.tag == "NNS" and previous is noun.head and previous.is_verb):
        return None
    phrase = " ".join(token.lower for token in noun.sentence.tokens[max(0, previous.index - 1) : noun.index + 1])
    return None if phrase in lists["lexical.fixed_phrases"] else first


def _before_number(noun: Token, book: Rulebook) -> Token | None:
    """A bare count of a verb's object: "won 40 votes"."""
    number = noun.child(Role.NUMBER)
    if (
        number is None
        or number.children
        or not number.text[0].isdigit()
        or noun.role is not Role.OBJECT
        or noun.tag != "NNS"
    ):
        return None
    return number if number.neighbor(-1) is noun.head else None


_FINDERS = {"adverb": _before_verb, "adjective": _before_noun, "quantity": _before_number}
