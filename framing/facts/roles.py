"""Who did what to whom.

The parser often reads one phrase in two ways, so one changed label proves nothing. A finding needs two words that
trade places, or a change of role that the order of the words or the voice of the verb bears out.
"""

from collections.abc import Iterator, Sequence
from itertools import combinations, pairwise

from framing.facts.pairing import Pairing, Side, settle
from framing.facts.terms import CONTENT, Sort, Term
from framing.syntax.clauses import clause_of
from framing.syntax.tree import Role, Token

_PARTICIPANTS = (*CONTENT, Sort.PRONOUN)
_MODIFIERS = (Role.ADJECTIVE, Role.COMPOUND, Role.AUXILIARY, Role.PASSIVE_AUXILIARY, Role.PREPOSITION)
# Trades are looked for among this many words of a group; more would be a table, and not prose.
_MOST_PARTICIPANTS = 120
_Ties = set[tuple[str, Term]]


def predicate_above(term: Term) -> Term | None:
    """The verb that this word depends on, or what follows it if that verb is "be"."""
    token = term.token
    for above in (token, *token.ancestors()) if token else ():
        if above.is_verb and above.role not in _MODIFIERS:
            found = term.line.term_of(above.child(Role.PREDICATE) or above)
            if found is term:
                found = term.line.term_of(above.child(Role.OPEN_CLAUSE))
            return found
    return None


def check_roles(pairing: Pairing) -> None:
    faults = len(pairing.findings)
    _check_traded_places(pairing)
    if pairing.parsed:
        for old, new in pairing.pairs(Sort.WORD):
            if len(pairing.findings) == faults:
                _check_direction(pairing, old, new)
        if len(pairing.findings) == faults:
            _check_traded_ties(pairing)


def check_agents(pairing: Pairing, dropped: str | None) -> None:
    """`dropped` is the text of an agent whose loss was asked for."""
    if dropped:
        keys = {word.lower for word in pairing.vocabulary.words(dropped)}
        settle(term for term in pairing.old.open() if term.words[0].lower in keys)
    for old, new in pairing.pairs(Sort.WORD) if pairing.parsed else ():
        for side, mine, theirs in ((pairing.old, old, new), (pairing.new, new, old)):
            doer = _agent_of(mine, pairing)
            if doer and doer.is_open and _has_no_doer(theirs, mine) and not _is_kept_near(doer, theirs, pairing, side):
                words = [term for term in _phrase(doer) if term.is_open]
                vague = len(words) == 1 and doer.key in pairing.lists["fact.vague_agents"]
                pairing.report_alone("agent", side, words, fails=not vague)


def _agent_of(verb: Term, pairing: Pairing) -> Term | None:
    """A doer that acts on something, or is a person or a body: not "it" in "it was said", nor "the roof fell"."""
    doer, undergoer = _parts(verb)
    if doer is None or (doer.lower == "it" and doer.index < verb.index and _is_passive(verb)):
        return None
    lists = pairing.lists
    is_actor = doer.sort is Sort.NAME or doer.key in lists["noun.person"] or doer.key in lists["noun.organization"]
    return doer if undergoer or is_actor or doer.lower in ("he", "she", "they", "we", "i") else None


def keeps_doer(old: Term, new: Term) -> bool:
    """True also where that cannot be told."""
    doer, new_doer = _parts(old)[0], _parts(new)[0]
    return not (doer and new_doer and doer.partner and new_doer.partner) or doer.partner is new_doer


def _phrase(head: Term) -> list[Term]:
    token = head.token
    below = dict.fromkeys(head.line.term_of(part) for part in (token.subtree() if token else ()))
    return [term for term in below if term]


def _has_no_doer(verb: Term, counterpart: Term) -> bool:
    doer, undergoer = _parts(verb)
    # "The firm closed the plant" against "The plant closed".
    was_undergoer = doer is not None and undergoer is None and doer.partner is not None
    if was_undergoer and doer and doer.partner is _parts(counterpart)[1]:
        return True
    token = verb.token
    by = any(later.key == "by" and later.partner is None for later in verb.line.terms[verb.index :])
    return doer is None and not by and token is not None and (token.is_noun or clause_of(token).passive)


def _is_kept_near(doer: Term, verb: Term, pairing: Pairing, side: Side) -> bool:
    """ "The deal was signed. It covers ..." gains a subject for "covers", but no agent."""
    token = verb.token
    reduced = token is not None and token.is_verb and not token.child(Role.PASSIVE_AUXILIARY, Role.PASSIVE_SUBJECT)
    other = pairing.new if side is pairing.old else pairing.old
    return (reduced and doer.sort is Sort.PRONOUN) or (doer.sort is not Sort.PRONOUN and doer.key in other.keys)


def _parts(term: Term) -> tuple[Term | None, Term | None]:
    """The doer and the undergoer of a verb, or of a noun for an act: "the city's closure of the mill"."""
    token = term.token
    if token is None or token.role in (Role.ADJECTIVE, Role.COMPOUND):
        return None, None
    if token.is_verb:
        clause = clause_of(token)
        doer, undergoer = clause.doer or (_object_of(token, "by") if clause.passive else None), clause.undergoer
    elif token.is_noun and term.partner and term.partner.token and term.partner.token.is_verb:
        by, owner, of = _object_of(token, "by"), token.child(Role.POSSESSOR), _object_of(token, "of")
        doer, undergoer = by or owner, of or (owner if by else None)
    else:
        return None, None
    return term.line.term_of(doer), term.line.term_of(undergoer)


def _object_of(token: Token, preposition: str) -> Token | None:
    link = next((child for child in token.children if child.lower == preposition), None)
    return link.child(Role.PREPOSITION_OBJECT) if link else None


def _is_passive(verb: Term) -> bool:
    """By the words alone."""
    before = [term for term in verb.line.terms[max(0, verb.index - 3) : verb.index] if term.sort is not Sort.WORD]
    after = verb.neighbor(1)
    helped = any(term.key in ("be", "get") for term in before) or (after is not None and after.key == "by")
    return helped and not verb.lower.endswith("ing")


def _check_direction(pairing: Pairing, old: Term, new: Term) -> None:
    if old.key in pairing.lists["fact.symmetric"] or old.quoted:
        return
    (doer, undergoer), (new_doer, new_undergoer) = _parts(old), _parts(new)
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
    found = []
    while term and term not in found:
        found.append(term)
        term = term.line.term_of(term.token.child(Role.CONJUNCT)) if term.token else None
    return found


def _surface_agrees(term: Term, verb: Term) -> bool:
    """A role turns when the word crosses its verb, or the voice changes, but not both."""
    assert term.partner and verb.partner
    if not (verb.token and verb.token.is_verb and verb.partner.token and verb.partner.token.is_verb):
        return _parts(verb)[0] is not None and _parts(verb.partner)[0] is not None
    crossed = (term.index < verb.index) != (term.partner.index < verb.partner.index)
    return crossed != (_is_passive(verb) != _is_passive(verb.partner))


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
        return term.token is not None and term.token.is_noun
    return term.sort in _PARTICIPANTS


def _tells_apart(first: Sequence[Term], middle: Sequence[Term], last: Sequence[Term], pairing: Pairing) -> bool:
    """ "A and B", "A met B" and a list in another order mean the same either way."""
    lists = pairing.lists
    neutral = lists["fact.coordinators"] | lists["fact.symmetric"] | lists["fact.determiners"]
    if all(term.key in neutral for term in middle) or any(term.quoted for term in (first[-1], last[0])):
        return False
    listed = middle[0].words[0].after_pause or middle[-1].key in ("and", "or") or last[0].words[0].after_pause
    tokens = [term.token for term in middle]
    has_verb = any(token and token.is_verb and token.role not in _MODIFIERS for token in tokens)
    both_figures = all(any(term.sort is Sort.NUMBER for term in block) for block in (first, last))
    if has_verb or (both_figures and all(term.sort is not Sort.WORD for term in (*first, *last))):
        return True
    return not listed and any(term.sort is Sort.FILLER and term.key not in neutral for term in middle)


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
        ties += [("of", part) for part in (_parts(verb) if verb else ()) if part is not counted]
        token = token.head if counted and token.head else token
    while token.role is Role.CONJUNCT and token.head and not token.head.is_verb:
        token = token.head
    if head := token.head:
        if token.role is Role.PREPOSITION_OBJECT and head.lower != "by":
            ties.append((head.lower, line.term_of(head.head)))
        verb = line.term_of(head.head if token.role is Role.PREPOSITION_OBJECT else head)
        own = line.term_of(token)
        roles = zip(("doer", "undergoer"), _parts(verb) if verb else (None, None), strict=True)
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
