"""Words put in other words: synonyms, evaluative wording and wrappers pass, and opposites do not."""

from collections.abc import Callable, Collection, Iterator, Sequence
from itertools import combinations
from typing import NamedTuple

from framing.analysis.clauses import is_ruled_out
from framing.analysis.referents import is_indefinite
from framing.document.model import Span
from framing.facts.details import limits_claim
from framing.facts.pairing import Pairing, Side, pair, same_place, settle
from framing.facts.parts import keeps_doer
from framing.facts.terms import CONTENT, Sort, Term
from framing.facts.vocabulary import Sense
from framing.facts.words import stem
from framing.parse.tree import Role, Token, has_verb

_WORDS = (Sort.WORD, Sort.NAME)
# Terms that no scale or synonym may explain away on its own.
_FIRM = (Sort.NUMBER, Sort.DATE, Sort.NEGATION, Sort.MODAL, Sort.NAME)
# A verb's particle is sought among so many unexplained words.
_MOST_SPLIT = 20
_PARTS = (Role.ROOT, Role.SUBJECT, Role.PASSIVE_SUBJECT, Role.OBJECT, Role.PREPOSITION_OBJECT)


class _Reading(NamedTuple):
    terms: list[Term]
    sense: Sense

    @property
    def open(self) -> list[Term]:
        return [term for term in self.terms if term.is_open]


def pair_rewordings(pairing: Pairing) -> None:
    """Pair the words that changed form, or gave way to a synonym or to another word of their scale."""
    for old, new in pairing.matches((*_WORDS, Sort.MODAL, Sort.HEDGE, Sort.CAUSE), _are_one_word(pairing)):
        pair(old, new)
    _report_opposites(pairing)
    lost, added = (list(_readings(side, pairing)) for side in (pairing.old, pairing.new))
    for placed in (True, False):
        for before in lost:
            for after in (reading for reading in added if reading.sense.group == before.sense.group):
                if before.open and after.open and (not placed or same_place(before.terms, after.terms)):
                    _swap(pairing, before, after)
    for reading in (*lost, *added):
        if reading.sense.optional and reading.open and _only_describes(reading.terms, pairing):
            if _says_which(reading.terms[-1].token, pairing):
                pairing.report("detail", reading.terms, message="the limiting word {old}{new} was {change}")
            else:
                pairing.report_stance("wording", reading.terms)


def _only_describes(terms: Sequence[Term], pairing: Pairing) -> bool:
    """ "a firm stand", but not "the firm"."""
    token = terms[0].token
    is_part = token is not None and (token.role in _PARTS if token.is_noun else has_verb([token]))
    return len(terms) > 1 or not (terms[0].sort in _FIRM or is_part or limits_claim(terms[0], pairing))


def _are_one_word(pairing: Pairing) -> Callable[[Term, Term], bool]:
    verbs = pairing.vocabulary.verb_of_noun

    def test(old: Term, new: Term) -> bool:
        if old.sort not in _WORDS and new.sort not in _WORDS:
            return False
        if Sort.NAME in (old.sort, new.sort) and old.sort is new.sort:
            return False
        first, second = (verbs.get(term.lemma, term.lemma) for term in (old, new))
        return stem(first) == stem(second) or stem(old.lemma) == stem(new.lemma)

    return test


def _readings(side: Side, pairing: Pairing) -> Iterator[_Reading]:
    """Every scale or synonym phrase with an open word in it, the longest first."""
    found = []
    for line in side.lines:
        if not any(term.is_open for term in line.terms):
            continue
        words = [word for term in line.terms for word in term.words]
        owners = [term for term in line.terms for _ in term.words]
        for index in range(len(words)):
            if any(term.is_open for term in owners[index : index + 4]):
                for length, sense in pairing.vocabulary.senses.at(words, index):
                    terms = list(dict.fromkeys(owners[index : index + length]))
                    whole = sum(len(term.words) for term in terms) == length
                    if any(term.is_open for term in terms) and (whole or terms[0].sort is Sort.CAUSE):
                        found.append(_Reading(terms, sense))
    # "rammed the bill through"
    for verb, particle in combinations(side.open(Sort.WORD, Sort.FILLER)[:_MOST_SPLIT], 2):
        if verb.sort is Sort.WORD and verb.line is particle.line and particle.index > verb.index + 1:
            senses = pairing.vocabulary.senses.at([verb.words[0], particle.words[0]], 0)
            found += [_Reading([verb, particle], sense) for length, sense in senses if length == 2]
    yield from sorted(found, key=lambda reading: -len(reading.terms))


def _swap(pairing: Pairing, before: _Reading, after: _Reading) -> None:
    old, new = (next((t for t in reading.open if t.sort in CONTENT), reading.open[0]) for reading in (before, after))
    if before.sense.lean != after.sense.lean:
        pairing.report_stance("wording", before.terms, after.terms)
    settle(before.terms, after.terms)
    if old.sort is new.sort or {old.sort, new.sort} <= set(_WORDS):
        pair(old, new)


def _says_which(word: Token | None, pairing: Pairing) -> bool:
    """To ban "reckless lending" is not to ban lending, though "the reckless plan" is just the plan."""
    head = word.head if word else None
    while word and head and word.role is Role.CONJUNCT:
        word, head = head, head.head
    if word is None or head is None or word.role not in (Role.ADJECTIVE, Role.COMPOUND, Role.ADVERB):
        return False
    narrows = (is_indefinite(head) and word.index < head.index) or (head.is_verb and word.word_at(1) != ",")
    return narrows and is_ruled_out(word, pairing.vocabulary.book)


def settle_declared(pairing: Pairing, loses: Sequence[Span], writes: Collection[str]) -> None:
    """The fixed words of a rule. No rule can declare away a name, a figure, a date, a negation or a hedge."""
    lost = (term for term in pairing.old.open() if any(span.overlaps(term.span) for span in loses))
    added = (term for term in pairing.new.open() if term.lower in writes)
    settle(term for term in (*lost, *added) if not _is_firm(term))


def _is_firm(term: Term) -> bool:
    # "Offering hope to patients" only looks as if it had a modal.
    is_noun = len(term.words) > 1 and any(token.is_noun for token in term.tokens)
    return term.sort in (*_FIRM, Sort.HEDGE) and not (term.sort is Sort.MODAL and is_noun)


def _report_opposites(pairing: Pairing) -> None:
    vocabulary = pairing.vocabulary

    def opposed(old: Term, new: Term) -> bool:
        if Sort.FILLER in (old.sort, new.sort) and not _stands_for(old, new):
            return False
        if old.token and new.token and old.token.is_verb != new.token.is_verb and not same_place([old], [new]):
            return False
        prefixes = pairing.lists["fact.negative_prefixes"]
        denied = any(b.lower == prefix + a.lower for a, b in ((old, new), (new, old)) for prefix in prefixes)
        small = (old.lower, new.lower) in vocabulary.pairs("fact.contrasts_in_place") and _stands_for(old, new)
        if small or (denied and len(old.lower) > 3) or vocabulary.exclude_each_other(old.key, new.key):
            return not (_is_opinion(old, pairing) and _is_opinion(new, pairing))
        return False

    for old, new in pairing.matches((*_WORDS, Sort.FILLER, Sort.HEDGE), opposed):
        meanings = vocabulary.meanings(old.key)
        has_synonym = any(meanings & vocabulary.meanings(loose.key) for loose in pairing.new.open(Sort.WORD))
        if has_synonym or _is_negated(old) != _is_negated(new):
            continue
        if not vocabulary.are_converses(old.key, new.key) or keeps_doer(old, new):
            pairing.report("opposite", [old], [new], "{old} became {new}, which says something else")
        pair(old, new)


def _is_opinion(term: Term, pairing: Pairing) -> bool:
    """ "wisely" and "unwisely" are opposite opinions of one fact."""
    return any(sense.optional for _, sense in pairing.vocabulary.senses.at(term.words, 0))


def _stands_for(old: Term, new: Term) -> bool:
    """In the very same place."""
    return all((mine.partner if (mine := old.neighbor(step)) else None) is new.neighbor(step) for step in (-1, 1))


def _is_negated(term: Term) -> bool:
    return any(
        near.sort is Sort.NEGATION and near.is_open for near in term.line.terms[max(0, term.index - 3) : term.index]
    )
