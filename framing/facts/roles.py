"""Who did what to whom.

The parser often reads one phrase in two ways, so one changed label proves nothing. A finding needs two words that
trade places, or a change of role that the order of the words or the voice of the verb bears out.
"""

from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from itertools import combinations, islice, pairwise

from framing.facts.pairing import Pairing, Side
from framing.facts.parts import MODIFIERS, looks_passive, parts_of, predicate_above
from framing.facts.terms import CONTENT, Sort, Term
from framing.parse.tree import Role, Token

_PARTICIPANTS = (*CONTENT, Sort.PRONOUN)
# Trades are looked for among this many words of a group; more would be a table, and not prose.
_MOST_PARTICIPANTS = 120
_TURNED = {"doer": "undergoer", "undergoer": "doer"}
_Ties = set[tuple[str, Term]]
_Changes = Iterator[tuple[list[Term], list[Term]]]


def check_roles(pairing: Pairing) -> None:
    for old, new in list(_traded_places(pairing)) or islice(_moved_ties(pairing), 1):
        if all(term.sort in (Sort.NUMBER, Sort.DATE) for term in old if term.sort in _PARTICIPANTS):
            pairing.report("number", old, new, "a figure moved to something else: {old} became {new}")
        else:
            pairing.report("role", old, new, "the roles changed: {old} became {new}")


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


def _traded_places(pairing: Pairing) -> _Changes:
    """ "X m Y" became "Y m X", word for word. This needs no parse of the rewrite."""
    blocks = _blocks(pairing.old.terms)
    for first, middle, last in zip(blocks, blocks[1:], blocks[2:], strict=False):
        if not (_follows(first, middle, last) and _follows(*(_partners(block) for block in (last, middle, first)))):
            continue
        if _is_participant(first) and _is_participant(last) and _tells_apart(first, middle, last, pairing):
            yield [*first, *last], _partners([*last, *first])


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
    is_link = old.sort in (Sort.CAUSE, Sort.ORDER)
    return old.key != new.key if is_link else pairing.vocabulary.are_converses(old.key, new.key)


def _ties(side: Side) -> dict[Term, _Ties]:
    """What each word hangs on, in terms that a change of voice leaves alone."""
    roles: dict[Term | None, _Ties] = defaultdict(set)
    for verb in side.terms:
        for role, part in zip(("doer", "undergoer"), parts_of(verb), strict=True):
            roles[part].add((role, verb))
    found = {term: _ties_of(term, term.token, roles) for term in side.terms if term.token and _can_take_part(term)}
    return {
        term: {(role, other) for role, other in ties if other and other is not term and other.partner}
        for term, ties in found.items()
    }


def _ties_of(term: Term, token: Token, roles: Mapping[Term | None, _Ties]) -> list[tuple[str, Term | None]]:
    line = term.line
    ties: list[tuple[str, Term | None]] = []
    if term.sort in (Sort.NUMBER, Sort.DATE):
        verb = predicate_above(term)
        counted = line.term_of(token.head) if token.role in (Role.NUMBER, Role.COMPOUND) else None
        ties += [("counts", counted), ("under", verb)]
        ties += [("of", part) for part in (parts_of(verb) if verb else ()) if part is not counted]
        token = token.head if counted and token.head else token
    while token.role is Role.CONJUNCT and token.head and not token.head.is_verb:
        token = token.head
    if (head := token.head) and token.role is Role.PREPOSITION_OBJECT and head.lower != "by":
        ties.append((head.lower, line.term_of(head.head)))
    elif token.role in (Role.INDIRECT_OBJECT, Role.POSSESSOR, Role.APPOSITIVE):
        ties.append(("to" if token.role is Role.INDIRECT_OBJECT else token.role, line.term_of(head)))
    # The parser sometimes gives a verb two subjects for one list.
    first = head.child(Role.SUBJECT) if head and token.role is Role.SUBJECT else token
    return [*ties, *roles.get(line.term_of(first) or term, ())]


def _moved_ties(pairing: Pairing) -> _Changes:
    """A doer became the undergoer; or two words each took what the other hung on, however they were reworded."""
    before, after = (_ties(side) if pairing.parsed else {} for side in (pairing.old, pairing.new))
    shifts = []
    for old, new in pairing.pairs(*_PARTICIPANTS):
        # Both are given in the rewrite's terms.
        had, has = (
            {(role, other.partner) for role, other in before.get(old, ()) if other.partner},
            after.get(new, set()),
        )
        if had - has and has - had and not old.quoted:
            shifts.append((old, had - has, has - had))
    for term, left, reached in shifts:
        for role, verb in sorted(left, key=lambda tie: tie[1].span):
            if verb.partner and (_TURNED.get(role), verb) in reached and _turned(term, verb.partner, role, pairing):
                yield [term, *_clause(verb.partner)], [*_partners([term]), *_clause(verb)]
    for (first, left, reached), (second, other_left, other_reached) in combinations(shifts[:_MOST_PARTICIPANTS], 2):
        traded = (left & other_reached, other_left & reached)
        if all(traded) and first.key != second.key and any(_has_direction(v, pairing) for t in traded for _, v in t):
            yield [first, second], _partners([first, second])


def _clause(verb: Term) -> list[Term]:
    return [verb, *filter(None, parts_of(verb))]


def _has_direction(verb: Term, pairing: Pairing) -> bool:
    """Not "met", nor "bought" that became "sold"."""
    is_converse = verb.partner is not None and pairing.vocabulary.are_converses(verb.key, verb.partner.key)
    return not is_converse and verb.key not in pairing.lists["fact.symmetric"]


def _turned(term: Term, verb: Term, role: str, pairing: Pairing) -> bool:
    """The words must bear the parse out: the term crossed its verb, or the voice changed, but not both."""
    if not (term.partner and verb.partner and verb.sort is Sort.WORD):
        return False
    (doer, undergoer), (new_doer, new_undergoer) = parts_of(verb), parts_of(verb.partner)
    # Which is which may lie in their modifiers; and "said Holt" has no object.
    if (doer and undergoer and doer.key == undergoer.key) or verb.key in pairing.vocabulary.speech:
        return False
    crossed = (term.index < verb.index) != (term.partner.index < verb.partner.index)
    agrees = crossed != (looks_passive(verb) != looks_passive(verb.partner))
    agrees = agrees if verb.is_verb and verb.partner.is_verb else bool(doer and new_doer)
    return agrees and _has_direction(verb, pairing) and bool(undergoer if role == "doer" else new_undergoer)
