"""A sentence's atomic facts: who did what to whom, with numbers, dates, negation, modality and source."""

import re
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from typing import NamedTuple

from framing.analysis.clauses import Clause, clause_of, find_clauses
from framing.document.model import Span
from framing.parse.tree import Role, Sentence, Token, span_of
from framing.rulebook.model import Rulebook

_YEAR = re.compile(r"(1[5-9]|20)\d\ds?")
_LEFT_OUT_OF_PHRASE = (Role.RELATIVE_CLAUSE, Role.NOUN_CLAUSE, Role.APPOSITIVE)
_FACT_OF_ITS_OWN = (Role.ROOT, Role.RELATIVE_CLAUSE, Role.CONJUNCT)


class FactPhrase(NamedTuple):
    head: Token
    span: Span
    text: str


@dataclass(frozen=True, eq=False, slots=True)
class Fact:
    sentence: Sentence
    # The verb, or the head word of a sentence that has none.
    verb: Token
    # Its own words, without those of the facts inside it; `span` runs from the first to the last.
    tokens: tuple[Token, ...]
    span: Span
    # The lemma with its particle: "shut down".
    action: str
    doer: FactPhrase | None
    # The object, a passive's subject, or what follows "be".
    undergoer: FactPhrase | None
    numbers: tuple[FactPhrase, ...]
    dates: tuple[FactPhrase, ...]
    negated: bool
    # Modal verbs and hedges: ("may", "allegedly").
    modality: tuple[str, ...]
    source: FactPhrase | None
    # What the sentence is about, as against background in a subordinate clause.
    main: bool

    @property
    def text(self) -> str:
        return self.sentence.text_of(self.span)


def extract_facts(sentence: Sentence, book: Rulebook) -> list[Fact]:
    """One fact a clause, in order. "X said P" is the one fact P, with X as its source."""
    if sentence.first_word is None:
        return []
    clauses = {clause.verb: clause for clause in find_clauses(sentence) if _stands_alone(clause)}
    clauses.setdefault(sentence.root, clause_of(sentence.root))
    reports = {said: verb for verb in clauses if (said := reported_clause(verb, book)) and said in clauses}
    owned: dict[Token, list[Token]] = {verb: [] for verb in clauses}
    for token in sentence.tokens:
        owned[next(above for above in (token, *token.ancestors()) if above in clauses)].append(token)
    for said, verb in reports.items():
        # The date of a statement is the best date that the statement has.
        owned[said] += [token for token in owned[verb] if _is_date(token, book)]
    verbs = sorted(clauses.keys() - reports.values(), key=lambda verb: verb.index)
    return [_fact(clauses[verb], owned[verb], reports, book) for verb in verbs]


def reported_clause(verb: Token, book: Rulebook) -> Token | None:
    """The head of what this verb reports, if it is a verb of saying or thinking."""
    if verb.lemma not in book.lists["fact.reporting_verbs"] or verb.child(Role.NEGATION):
        return None
    return verb.child(Role.COMPLEMENT_CLAUSE) or (verb.head if verb.role is Role.ASIDE else None)


def speaker_of(verb: Token) -> Token | None:
    """In "..., said Holt" the parser may take the speaker for an object."""
    return clause_of(verb).doer or verb.child(Role.OBJECT)


def phrase_of(head: Token) -> FactPhrase:
    """A noun with its modifiers, up to the first clause or apposition that hangs on it."""
    tokens = head.subtree()
    end = min(
        (t.subtree()[0].index for t in tokens if t.index > head.index and t.role in _LEFT_OUT_OF_PHRASE), default=0
    )
    kept = [token for token in tokens if token.index <= head.index or not end or token.index < end]
    span = span_of(_without_end_marks(kept))
    return FactPhrase(head, span, head.sentence.text_of(span))


def _stands_alone(clause: Clause) -> bool:
    verb = clause.verb
    if verb.lower == "according" or verb.role is Role.OPEN_CLAUSE:
        return False
    if verb.role is Role.CONJUNCT and verb.head and verb.head.role is Role.OPEN_CLAUSE:
        return False
    return bool(verb.role in _FACT_OF_ITS_OWN or clause.subject or clause.object or clause.agent or clause.finite)


def _fact(clause: Clause, tokens: list[Token], reports: dict[Token, Token], book: Rulebook) -> Fact:
    verb, lists = clause.verb, book.lists
    own = _without_end_marks([t for t in tokens if t is verb or verb in t.ancestors()])
    undergoer = clause.undergoer or verb.child(Role.PREDICATE)
    doer = clause.doer
    source = _source(verb, reports)
    dates = _runs(tokens, lambda token: _is_date(token, book))
    numbers = dict.fromkeys(_counted(t) for t in own if t.tag == "CD" and not _is_date(t, book))
    return Fact(
        sentence=verb.sentence,
        verb=verb,
        tokens=tuple(own),
        span=span_of(own),
        action=" ".join(token.lemma for token in (verb, *verb.children_as(Role.PARTICLE))),
        doer=phrase_of(doer) if doer else None,
        undergoer=phrase_of(undergoer) if undergoer else None,
        numbers=tuple(numbers),
        dates=tuple(dates),
        negated=any(t.lemma in lists["fact.negators"] and t.tag != "IN" and t.word_at(1) != "only" for t in own),
        modality=tuple(t.lemma for t in own if t.tag == "MD" or t.lower in lists["fact.hedges"]),
        source=phrase_of(source) if source else None,
        main=_is_main(verb, reports),
    )


def _is_main(verb: Token, reports: dict[Token, Token]) -> bool:
    while verb.head and (verb.role is Role.CONJUNCT or reports.get(verb) is verb.head):
        verb = verb.head
    return verb.head is None


def _source(verb: Token, reports: dict[Token, Token]) -> Token | None:
    for above in (verb, *verb.ancestors()):
        for according in (child for child in above.children if child.lower == "according"):
            if named := next((t for t in according.subtree() if t.role is Role.PREPOSITION_OBJECT), None):
                return named
        if above in reports:
            return speaker_of(reports[above])
    return None


def _is_date(token: Token, book: Rulebook) -> bool:
    lists = book.lists
    if token.lower in lists["fact.months"]:
        return token.is_noun
    if token.tag == "CD" or token.text[0].isdigit():
        beside_month = any(token.word_at(step) in lists["fact.months"] for step in (-1, 1))
        return beside_month or (bool(_YEAR.fullmatch(token.text)) and not _counts_plural(token))
    if token.lower in lists["fact.period_pointers"]:
        return token.word_at(1) in lists["fact.periods"]
    if token.lower in lists["fact.periods"] and token.word_at(-1) in lists["fact.period_pointers"]:
        return True
    return token.lower in lists["fact.weekdays"] or token.lower in lists["fact.days"]


def _counts_plural(number: Token) -> bool:
    return number.head is number.neighbor(1) and number.head is not None and number.head.tag == "NNS"


def _counted(number: Token) -> FactPhrase:
    """The number with its qualifier and the noun that it counts: "at least 12 workers"."""
    while number.head and number.head.tag == "CD":
        number = number.head
    tokens = [t for t in number.subtree() if t.index <= number.index]
    if number.role is Role.NUMBER and number.head and number.head.index > number.index:
        tokens.append(number.head)
    span = span_of(tokens)
    return FactPhrase(number, span, number.sentence.text_of(span))


def _runs(tokens: Iterable[Token], belongs: Callable[[Token], bool]) -> list[FactPhrase]:
    runs: list[list[Token]] = []
    for token in filter(belongs, tokens):
        gap = token.index - runs[-1][-1].index if runs else 0
        if gap == 1 or (gap == 2 and token.word_at(-1) == ","):
            runs[-1].append(token)
        else:
            runs.append([token])
    return [FactPhrase(run[0], span_of(run), run[0].sentence.text_of(span_of(run))) for run in runs]


def _without_end_marks(tokens: list[Token]) -> list[Token]:
    kept = [index for index, token in enumerate(tokens) if token.role is not Role.PUNCTUATION]
    return tokens[kept[0] : kept[-1] + 1] if kept else tokens
