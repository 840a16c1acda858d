"""Who did what to whom.

The parser often reads one phrase in two ways, so one changed label proves nothing. A finding needs two words that
trade places, or a change of role that the order of the words or the voice of the verb bears out.
"""

from collections.abc import Iterator, Sequence
from itertools import combinations, pairwise

from framing.facts.pairing import Pairing
from framing.facts.parts import MODIFIERS, looks_passive, parts_of, predicate_above
from framing.facts.terms import CONTENT, Sort, Term
from framing.parse.tree import Role

_PARTICIPANTS = (*CONTENT, Sort.PRONOUN)
# Trades are looked for among this many words of a group; more would be a table, and not prose.
_MOST_PARTICIPANTS = 120
_Ties = set[tuple[str, Term]]


def check_roles(pairing: Pairing) -> None:
    faults = len(pairing.findings)
    _check_traded_places(pairing)
    if pairing.parsed:
        for old, new in pairing.pairs(Sort.WORD):
            if len(pairing.findings) == faults:
                _check_direction(pairing, old, new)
        if len(pairing.findings) == faults:
            _check_traded_ties(pairing)


def _check_direction(pairing: Pairing, old: Term, new: Term) -> None:
    if old.key in pairing.lists["fact.symmetric"] or old.quoted:
        return
    (doer, undergoer), (new_doer, new_undergoer) = parts_of(old), parts_of(new)
    converse = pairing.vocabulary.are_converses(old.key, new.key)
    if doer and undergoer and doer.key == undergoer.key:
        return  # Which is which lies in their modifiers.
    turned = [
        term
        for part, place, complete in ((doer, new_undergoer, undergoer), (undergoer, new_doer, new_undergoer))
        for term in _conjuncts(part)
        if complete and term.partner in _conjuncts(place) and _surface_agrees(term, old)
    ]
    if turned and not converse and not (old.key in pairing.vocabulary.speech and len(turned) == 1):
        before = list(filter(None, (doer, old, undergoer, *turned)))
        _report_trade(pairing, "role", before, list(filter(None, (new_doer, new, new_undergoer, *_partners(turned)))))


def _conjuncts(term: Term | None) -> list[Term]:
    token = term.token if term else None
    if term is None or token is None:
        return []
    # The parser sometimes gives a verb two subjects instead.
    found = token.head.children_as(token.role) if token.head and token.role is Role.SUBJECT else [token]
    for member in found:
        found += member.children_as(Role.CONJUNCT)
    return [conjunct for member in found if (conjunct := term.line.term_of(member))]


def _surface_agrees(term: Term, verb: Term) -> bool:
    """A role turns when the word crosses its verb, or the voice changes, but not both."""
    assert term.partner and verb.partner
    if not (verb.token and verb.token.is_verb and verb.partner.token and verb.partner.token.is_verb):
        return parts_of(verb)[0] is not None and parts_of(verb.partner)[0] is not None
    crossed = (term.index < verb.index) != (term.partner.index < verb.partner.index)
    return crossed != (looks_passive(verb) != looks_passive(verb.partner))


def _report_trade(pairing: Pairing, kind: str, old: Sequence[Term], new: Sequence[Term]) -> None:
    if kind == "role":
        pairing.report("role", old, new, "the roles changed: {old} became {new}")
    else:
        pairing.report("number", old, new, "a figure moved to something else: {old} became {new}")


def _kind_of(*terms: Term) -> str:
    return "number" if all(term.sort in (Sort.NUMBER, Sort.DATE) for term in terms) else "role"


def _blocks(terms: Sequence[Term]) -> list[list[Term]]:
    """Runs of words that stay together; small words on their own count for nothing."""
    blocks: list[list[Term]] = []
    previous = None
    for term in terms:
        if term.partner and previous and previous.partner and previous.partner.neighbor(1) is term.partner:
            blocks[-1].append(term)
        elif term.partner:
            blocks.append([term])
        previous = term
    return blocks


def _check_traded_places(pairing: Pairing) -> None:
    """ "X m Y" became "Y m X", word for word. This needs no parse of the rewrite."""
    blocks = _blocks(pairing.old.terms)
    for first, middle, last in zip(blocks, blocks[1:], blocks[2:], strict=False):
        if not (_follows(first, middle, last) and _follows(*(_partners(block) for block in (last, middle, first)))):
            continue
        if _is_participant(first) and _is_participant(last) and _tells_apart(first, middle, last, pairing):
            kind = _kind_of(*(term for term in (*first, *last) if term.sort in _PARTICIPANTS))
            _report_trade(pairing, kind, [*first, *last], _partners([*last, *first]))


def _partners(terms: Sequence[Term]) -> list[Term]:
    return [term.partner for term in terms if term.partner]


def _follows(*blocks: Sequence[Term]) -> bool:
    """In a row in one sentence, with at most an article or a loaded word between."""
    for earlier, later in pairwise(blocks):
        if earlier[-1].line is not later[0].line or earlier[-1].index >= later[0].index:
            return False
        between = earlier[-1].line.terms[earlier[-1].index + 1 : later[0].index]
        if any(term.partner or (term.sort is Sort.FILLER and term.key not in ("a", "the")) for term in between):
            return False
    return True


def _is_participant(block: Sequence[Term]) -> bool:
    """A noun phrase or a figure: no clause, quotation or phrase that is free to move."""
    tokens = [term.token for term in block]
    opener = block[0]
    if (opener.sort is Sort.FILLER and opener.key not in ("a", "the")) or all(term.quoted for term in block):
        return False
    has_clause = any(token and token.is_verb and token.child(Role.SUBJECT, Role.PASSIVE_SUBJECT) for token in tokens)
    return not has_clause and any(map(_can_take_part, block))


def _can_take_part(term: Term) -> bool:
    if term.sort is Sort.WORD:
        return (token := term.token) is not None and (token.is_noun or token.role is Role.ADJECTIVE)
    return term.sort in _PARTICIPANTS


def _tells_apart(first: Sequence[Term], middle: Sequence[Term], last: Sequence[Term], pairing: Pairing) -> bool:
    """ "A and B", "A met B" and a list in another order mean the same either way."""
    lists = pairing.lists
    neutral = lists["fact.coordinators"] | lists["fact.symmetric"] | lists["fact.determiners"]
    if all(term.key in neutral for term in middle) or any(term.quoted for term in (first[-1], last[0])):
        return False
    if any(term.partner and _is_mirrored(term, term.partner, pairing) for term in middle):
        return False
    listed = middle[0].words[0].after_pause or middle[-1].key in ("and", "or") or last[0].words[0].after_pause
    tokens = [term.token for term in middle]
    has_verb = any(token and token.is_verb and token.role not in MODIFIERS for token in tokens)
    both_figures = all(any(term.sort is Sort.NUMBER for term in block) for block in (first, last))
    if has_verb or (both_figures and all(term.sort is not Sort.WORD for term in (*first, *last))):
        return True
    return not listed and any(term.sort is Sort.FILLER and term.key not in neutral for term in middle)


def _is_mirrored(old: Term, new: Term, pairing: Pairing) -> bool:
    """ "A caused B" is "B due to A"."""
    return (
        old.key != new.key
        if old.sort in (Sort.CAUSE, Sort.ORDER)
        else pairing.vocabulary.are_converses(old.key, new.key)
    )


def _ties(term: Term) -> _Ties:
    """What a word hangs on, in terms that a change of voice leaves alone."""
    token, line = term.token, term.line
    if token is None:
        return set()
    ties: list[tuple[str, Term | None]] = []
    if term.sort in (Sort.NUMBER, Sort.DATE):
        verb = predicate_above(term)
        counted = line.term_of(token.head) if token.role in (Role.NUMBER, Role.COMPOUND) else None
        ties += [("counts", counted), ("under", verb)]
        ties += [("of", part) for part in (parts_of(verb) if verb else ()) if part is not counted]
        token = token.head if counted and token.head else token
    while token.role is Role.CONJUNCT and token.head and not token.head.is_verb:
        token = token.head
    if head := token.head:
        if token.role is Role.PREPOSITION_OBJECT and head.lower != "by":
            ties.append((head.lower, line.term_of(head.head)))
        verb = line.term_of(head.head if token.role is Role.PREPOSITION_OBJECT else head)
        own = line.term_of(token)
        roles = zip(("doer", "undergoer"), parts_of(verb) if verb else (None, None), strict=True)
        ties += [(role, verb) for role, part in roles if part is own]
        if token.role in (Role.INDIRECT_OBJECT, Role.POSSESSOR, Role.APPOSITIVE):
            ties.append(("to" if token.role is Role.INDIRECT_OBJECT else token.role, verb))
    return {(role, other) for role, other in ties if other and other is not term and other.partner}


def _shifts(pairing: Pairing) -> Iterator[tuple[Term, _Ties, _Ties]]:
    """Each participant that lost ties and gained others, both given in the rewrite's terms."""
    for old, new in pairing.pairs(*_PARTICIPANTS):
        if _can_take_part(old) and not old.quoted:
            before = {(role, other.partner) for role, other in _ties(old) if other.partner}
            after = _ties(new)
            if before - after and after - before:
                yield old, before - after, after - before


def _check_traded_ties(pairing: Pairing) -> None:
    """Two words each took what the other hung on, however the sentence was reworded."""
    shifts = list(_shifts(pairing))[:_MOST_PARTICIPANTS]
    symmetric = pairing.lists["fact.symmetric"]
    for (first, left, reached), (second, other_left, other_reached) in combinations(shifts, 2):
        traded = (left & other_reached, other_left & reached)
        verbs = {other for ties in traded for _, other in ties}
        converse = any(v.partner and pairing.vocabulary.are_converses(v.key, v.partner.key) for v in verbs)
        if all(traded) and first.key != second.key and not converse and any(v.key not in symmetric for v in verbs):
            new = sorted(_partners([first, second]), key=lambda term: term.span)
            _report_trade(pairing, _kind_of(first, second), [first, second], new)
            return
