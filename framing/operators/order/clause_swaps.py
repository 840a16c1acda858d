"""A main clause and a subordinate one trade places."""

import math
from collections.abc import Iterator
from itertools import pairwise
from typing import NamedTuple

from framing.analysis.clauses import clause_of, find_clauses
from framing.analysis.discourse import Discourse, Reading, stem_of
from framing.analysis.ties import TieKind
from framing.document.edits import Edit, Piece, Ref
from framing.document.model import Span
from framing.facts.rank_lean import Leans
from framing.parse.tree import Role, Token, span_of
from framing.patterns.cue import Cue, Request, Telling
from framing.rulebook.model import Rule

_CONCESSION = "salience.concession"
_ORDER = "salience.clause-order"


class _Clauses(NamedTuple):
    link: list[Token]
    subordinate: list[Token]
    main: list[Token]

    @property
    def fronted(self) -> bool:
        return self.link[0].index < self.main[0].index


def find_clause_swaps(discourse: Discourse, request: Request, leans: Leans) -> Iterator[Cue]:
    book = discourse.article.book
    settings = book.settings["salience.clauses"]
    readings = list(discourse.readings.values())
    shortened = {name.last for introduction in discourse.introductions for name in introduction.short}
    for reading, following in pairwise([*readings, None]):
        # "This" or "He" in the next sentence means what was said last.
        if reading is None or (
            following and any(tie.firm and tie.kind is not TieKind.ADDITION for tie in following.ties)
        ):
            continue
        clauses = _split(reading, discourse)
        if clauses is None or not _are_independent(clauses, reading, shortened):
            continue
        link = " ".join(token.lower for token in clauses.link)
        rule = next((rule for id in (_CONCESSION, _ORDER) if link in (rule := book.rules[id]).words), None)
        contrast = leans.of(clauses.main) - leans.of(clauses.subordinate)
        if rule and abs(contrast) >= settings["least_contrast"]:
            yield _cue(clauses, rule, contrast, request)


def _cue(clauses: _Clauses, rule: Rule, contrast: float, request: Request) -> Cue:
    link, subordinate, main = (Ref(span_of(tokens)) for tokens in clauses)
    pieces: tuple[Piece, ...]
    if rule.id == _CONCESSION:
        pieces = (link, " ", main, ", ", subordinate) if clauses.fronted else (subordinate, ", ", link, " ", main)
    else:
        pieces = (main, " ", link, " ", subordinate) if clauses.fronted else (link, " ", subordinate, ", ", main)
    # A concession stresses its main clause wherever that stands; otherwise the first clause has the stress.
    stress = -1 if rule.id == _ORDER and clauses.fronted else 1
    lean = rule.lean * math.tanh(stress * contrast)
    span = Span(min(link.span.start, main.span.start), max(subordinate.span.end, main.span.end))
    telling = Telling((), -lean, rule.reason, (Edit(span, pieces),), restructures=True)
    actor = request.target.name if request.target else None
    return Cue("salience", rule.id, span, "one clause has the stress", actor, lean, 1.0, False, (telling,), abs(lean))


def _split(reading: Reading, discourse: Discourse) -> _Clauses | None:
    """Only a sentence of just two full clauses, where nothing is in doubt about what the subordinate one modifies."""
    sentence, root = reading.sentence, reading.sentence.root
    verb = root.child(Role.ADVERBIAL_CLAUSE)
    if verb is None or reading.speaker or sentence.tokens[-1].text != "." or not sentence.block.editable:
        return None
    own, above = clause_of(verb), clause_of(root)
    if not (own.finite and own.subject and above.finite and above.subject) or above.negation:
        return None
    if any(token.protected or token.text in ";:()—–" for token in sentence.tokens):
        return None
    inside = _trimmed(verb.subtree())
    rest = _trimmed([token for token in sentence.tokens[:-1] if token not in inside])
    if not _is_unbroken(inside) or not _is_unbroken(rest) or any(token.text == "," for token in (*inside, *rest)):
        return None
    others = [clause for clause in find_clauses(sentence) if clause.verb not in (root, verb)]
    lists = discourse.article.book.lists
    # "Although" can only bear on the whole sentence; "after" may bear on any verb before it.
    concedes = any(token.lower in discourse.article.book.rules[_CONCESSION].words for token in inside[:2])
    if (
        any(c.finite or (c.verb in rest and not concedes) for c in others)
        or {verb.lemma, root.lemma} & lists["verb.speech"]
    ):
        return None
    size = 2 if inside[0].lower == "even" else 1
    starts_with_subject = above.subject.subtree()[0] is rest[0] and own.subject.subtree()[0] is inside[size]
    stray = any(token.lower in lists["clause.scope_words"] for token in rest)
    return _Clauses(inside[:size], inside[size:], rest) if starts_with_subject and not stray else None


def _are_independent(clauses: _Clauses, reading: Reading, shortened: set[Token]) -> bool:
    """The later clause must not lean on the earlier one, which it is about to precede."""
    first, second = (clauses.subordinate, clauses.main) if clauses.fronted else (clauses.main, clauses.subordinate)
    told = {stem_of(token) for token in first if token.is_noun or token.is_verb}
    if reading.ties or any(token.tag in ("PRP", "PRP$") or token.lemma == "do" for token in second):
        return False
    if any(
        token in reading.known and not any(known in first for known in reading.known) and token.role is Role.SUBJECT
        for token in second
    ):
        return False
    return not any(
        token.is_noun and stem_of(token) in told and (token in shortened or token not in reading.new)
        for token in second
    )


def _trimmed(tokens: list[Token]) -> list[Token]:
    kept = [index for index, token in enumerate(tokens) if token.text not in ",."]
    return tokens[kept[0] : kept[-1] + 1]


def _is_unbroken(tokens: list[Token]) -> bool:
    return tokens[-1].index - tokens[0].index + 1 == len(tokens)
