"""The empty places in a sentence where a word of judgment would be grammatical."""

from collections.abc import Iterator
from typing import NamedTuple

from framing.analysis.clauses import clause_of
from framing.operators.wording.replacements import Wording
from framing.parse.tree import Role, Sentence, Token
from framing.rulebook.model import Insertion, Rulebook

_ARGUMENTS = (Role.SUBJECT, Role.PASSIVE_SUBJECT, Role.OBJECT, Role.PREPOSITION_OBJECT)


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
            before = _FINDERS[pos](token, article.book) if insertion and not insertion.only_replaces else None
            if insertion and before and not before.protected:
                yield Place(token, before, insertion)
                break


def _before_verb(verb: Token, book: Rulebook) -> Token | None:
    """Only the main deed, if it is really done and has no adverb yet."""
    clause = clause_of(verb)
    real = verb.role is Role.ROOT and clause.subject and all(aux.lemma in ("have", "be") for aux in clause.auxiliaries)
    plain = not (clause.passive or verb.child(Role.PARTICLE, Role.ADVERB) or verb.word_at(-1) == "-")
    return verb if real and plain and verb.child(Role.OBJECT, Role.OPEN_CLAUSE) else None


def _before_noun(noun: Token, book: Rulebook) -> Token | None:
    """An opinion goes after the determiner, and before at most one word that classifies: "her *bold* tax plan"."""
    previous = noun.neighbor(-1)
    classifies = (
        previous
        and previous.head is noun
        and (previous.role is Role.COMPOUND or previous.lower in book.lists["lexical.after_opinion"])
    )
    first = previous if previous and classifies else noun
    determiner = first.neighbor(-1)
    # Somebody's "plans to" are only intentions.
    goes_on = noun.word_at(1) == "-" or (noun.tag == "NNS" and noun.word_at(1) == "to")
    if noun.role not in _ARGUMENTS or goes_on or noun.child(Role.CONJUNCT) or determiner is None:
        return None
    specific = (
        determiner.tag in ("DT", "PRP$", "POS") and determiner.lower not in book.lists["lexical.generic_determiners"]
    )
    phrase = " ".join(token.lower for token in noun.sentence.tokens[max(0, determiner.index - 1) : noun.index + 1])
    return first if specific and phrase not in book.lists["lexical.fixed_phrases"] else None


def _before_number(noun: Token, book: Rulebook) -> Token | None:
    """A bare count of what was gained: "won 40 votes"."""
    number, verb = noun.child(Role.NUMBER), noun.head
    bare = number and not number.children and number.text[0].isdigit() and number.neighbor(-1) is verb
    return number if bare and noun.tag == "NNS" and verb and verb.lemma in book.lists["lexical.gaining"] else None


_FINDERS = {"adverb": _before_verb, "adjective": _before_noun, "quantity": _before_number}
