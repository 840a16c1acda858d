"""Ties: the words by which a sentence leans on the one before it ("He", "However", "the previous day")."""

from collections.abc import Iterator
from enum import StrEnum, auto
from typing import NamedTuple

from framing.analysis.article import Article
from framing.analysis.clauses import clause_of
from framing.analysis.referents import may_stand_for
from framing.document.model import Span
from framing.parse.lookup import find_phrases
from framing.parse.tree import SUBJECTS, Role, Sentence, Token, span_of

_ARGUMENTS = (
    *SUBJECTS,
    Role.OBJECT,
    Role.PREPOSITION_OBJECT,
    Role.PREDICATE,
    Role.APPOSITIVE,
    Role.POSSESSOR,
    Role.CONJUNCT,
)
_CLAUSES = (Role.COMPLEMENT_CLAUSE, Role.OPEN_CLAUSE, Role.ADVERBIAL_CLAUSE)
_LATER_CLAUSES = (Role.CONJUNCT, Role.ADVERBIAL_CLAUSE, Role.RELATIVE_CLAUSE, Role.NOUN_CLAUSE)


class TieKind(StrEnum):
    QUOTATION = auto()
    FRAGMENT = auto()
    PRONOUN = auto()
    CONNECTIVE = auto()
    DEMONSTRATIVE = auto()
    COMPARISON = auto()
    ADDITION = auto()
    TIME = auto()
    ELLIPSIS = auto()


class Tie(NamedTuple):
    kind: TieKind
    span: Span
    # It stands in the reporter's own words, up to the main verb, where it can hardly point at anything else.
    firm: bool
    # It means the very sentence before, and no other.
    tight: bool = True


def find_ties(sentence: Sentence, article: Article) -> list[Tie]:
    ties = []
    words = [token for token in sentence.tokens if token.is_word]
    if sentence.starts_in_quotation or all(token.quoted for token in words):
        ties.append(Tie(TieKind.QUOTATION, sentence.span, True))
    elif not any(token.is_verb for token in words) or sentence.text[0] in "([—―–-" or sentence.text.endswith("?"):
        ties.append(Tie(TieKind.FRAGMENT, sentence.span, True))
    verb = sentence.root.index
    for kind, tokens in _tying_words(sentence, article):
        firm = not tokens[0].quoted and (tokens[0].index <= verb or kind is TieKind.CONNECTIVE)
        ties.append(Tie(kind, span_of(tokens), firm, _is_tight(kind, tokens[0], firm, article)))
    return ties


def _is_tight(kind: TieKind, word: Token, firm: bool, article: Article) -> bool:
    if kind in (TieKind.ADDITION, TieKind.ELLIPSIS):
        return firm and kind is TieKind.ELLIPSIS
    if not word.quoted or kind is TieKind.PRONOUN:
        return True
    if kind is TieKind.DEMONSTRATIVE and word.word_at(1) in article.book.lists["definite.shifting"]:
        return True
    # Well into a quotation, a speaker points back at their own words.
    return not any(token.quoted and token.is_noun for token in word.sentence.tokens[: word.index])


def _tying_words(sentence: Sentence, article: Article) -> Iterator[tuple[TieKind, list[Token]]]:
    lists = article.book.lists
    first = sentence.first_word
    exempt = {token for phrase in find_phrases(sentence, lists["tie.exceptions"]) for token in phrase}
    listed = {
        "tie.openers": TieKind.CONNECTIVE,
        "tie.connectives": TieKind.CONNECTIVE,
        "tie.comparisons": TieKind.COMPARISON,
        "tie.additions": TieKind.ADDITION,
        "tie.times": TieKind.TIME,
    }
    for name, kind in listed.items():
        for phrase in find_phrases(sentence, lists[name]):
            word = phrase[-1]
            if word in exempt or (word is not first and word.text != word.lower and word.is_proper):
                continue
            # "Continued support" and "added a wing" are no tags.
            thing = word.child(Role.OBJECT)
            is_no_tag = word.role is Role.ADJECTIVE or (thing and not (thing.quoted or thing.is_proper))
            if word.lower in article.book.maps["tie.plain_tags"] and is_no_tag:
                continue
            if phrase[0] is first if name == "tie.openers" else not _is_answered_within(phrase):
                yield kind, phrase
    for token in sentence.tokens:
        if token not in exempt and (found := _kind_of_word(token, article)):
            yield found, [token]


def _is_answered_within(phrase: list[Token]) -> bool:
    """In "she resigned and later sued", the first clause is what "later" looks back to."""
    token = phrase[0]
    if token.lower == "both":
        return any(other.lower == "and" for other in token.sentence.tokens[token.index :])
    verb = next((word for word in (token, *token.ancestors()) if word.is_verb), None)
    follows_a_clause = verb is not None and verb.role in _LATER_CLAUSES
    return follows_a_clause and token.index > token.sentence.root.index


def _kind_of_word(token: Token, article: Article) -> TieKind | None:
    lists = article.book.lists
    if token.tag in ("PRP", "PRP$"):
        return TieKind.PRONOUN if _points_outside(token, article) else None
    if token.lower in lists["tie.demonstratives"] and token.tag == "DT":
        on_the_calendar = token.lower == "this" and token.word_at(1) in lists["tie.calendar_nouns"]
        return None if on_the_calendar else TieKind.DEMONSTRATIVE
    if token.lower in ("there", "here") and token.tag == "RB":
        return TieKind.DEMONSTRATIVE
    if token.tag in ("JJR", "RBR") and not token.quoted and _is_unfinished_comparison(token):
        return TieKind.COMPARISON
    counts = (
        token.tag == "CD" and (token.role in SUBJECTS or token.text.isalpha()) and not token.lower.endswith("illion")
    )
    if (counts or token.lower in lists["tie.partitives"]) and token.role in (*SUBJECTS, Role.OBJECT):
        return None if token.word_at(1) in ("of", "%", "percent") else TieKind.ELLIPSIS
    return None


def _is_unfinished_comparison(token: Token) -> bool:
    """ "Investors were more hopeful": than who?"""
    word = token.head if token.tag == "RBR" and token.head else token
    said_of_subject = word.role is Role.PREDICATE
    return said_of_subject and not any(other.lower == "than" for other in token.sentence.tokens)


def _points_outside(pronoun: Token, article: Article) -> bool:
    lists = article.book.lists
    word = pronoun.lower
    if word in lists["tie.first_person"]:
        return not pronoun.quoted and pronoun.text != "US"
    if word.endswith(("self", "selves")) or is_empty_it(pronoun, article):
        return False
    earlier = [
        token
        for token in pronoun.sentence.tokens[: pronoun.index]
        if token.is_noun or (article.actor_of(token) and token.tag[:3] != "PRP")
    ]
    if pronoun.quoted:
        # A speaker's "he" or "it" is never the speaker.
        earlier = [token for token in earlier if token.quoted]
    elif pronoun.role in SUBJECTS and pronoun.head is pronoun.sentence.root:
        earlier = [token for token in earlier if token.role in SUBJECTS and not token.quoted]
    elif pronoun.tag == "PRP" and pronoun.role is Role.OBJECT:
        earlier = [token for token in earlier if token.head is not pronoun.head]
    elif pronoun.tag == "PRP$" and (subject := pronoun.sentence.root.child(*SUBJECTS)) and subject.is_proper:
        # "In her speech, Holt said"
        earlier += [subject] if pronoun.index < subject.subtree()[0].index else []
    roles = (*SUBJECTS, Role.OBJECT) if word in lists["pronoun.body"] else _ARGUMENTS
    return not any(noun.role in roles and may_stand_for(pronoun, noun, article) for noun in earlier)


def is_empty_it(pronoun: Token, article: Article) -> bool:
    verb = pronoun.head
    if pronoun.lower != "it" or verb is None or pronoun.role not in SUBJECTS:
        return False
    word = verb.child(Role.PREDICATE) or verb
    # "It is said that ...", but "It said that ..." is somebody.
    if word.lemma in article.book.lists["verb.speech"] and word is verb and not clause_of(verb).passive:
        return False
    return word.lemma in article.book.lists["tie.empty_it"] and bool(verb.child(*_CLAUSES) or word.child(*_CLAUSES))
