"""Words that pass between two mentions of one person or thing: "Holt" and "Mayor Ida Holt", "bill" and "ferry bill"."""

from collections.abc import Collection, Iterator, Sequence
from itertools import pairwise

from framing.facts.details import limits_claim
from framing.facts.pairing import Pairing, Side, runs_of, same_place, settle
from framing.facts.terms import CONTENT, Sort, Term
from framing.parse.tree import Role

_COPIED = (*CONTENT, Sort.MODAL, Sort.HEDGE, Sort.ORDER, Sort.PRONOUN)
_DESCRIBING = (Role.ADJECTIVE, Role.COMPOUND, Role.PARTY_TAG, Role.NUMBER)


def settle_copies(pairing: Pairing) -> None:
    """They may come or go here if the other text says them of the same person or thing, with their hedge."""
    for side, other in pairing.ways:
        for run in _runs_and_parts(side):
            if not any(term.sort in CONTENT for term in run) or _replaces_another(run, other):
                continue
            for head in _heads(run):
                if any(_tells(use, head, run, pairing) for use in other.context.uses(head.lemma)):
                    settle(run)


def _runs_and_parts(side: Side) -> Iterator[list[Term]]:
    """Two copies may meet at a comma: "in Orby, Mayor Ida Holt"."""
    for run in runs_of(side.open(*_COPIED), bridged=True):
        yield run
        starts = [at for at, term in enumerate(run) if at and term.words[0].after_pause]
        yield from (run[start:end] for start, end in pairwise([0, *starts, len(run)]) if starts)


def _replaces_another(run: Sequence[Term], other: Side) -> bool:
    """A name, figure or noun in the place of another is a change, and no copy."""
    rivals = runs_of(term for term in other.open(*CONTENT) if term.sort is run[-1].sort and not term.is_verb)
    return any(same_place(run, rival) for rival in rivals)


def _heads(run: Sequence[Term]) -> list[Term]:
    """The kept names and nouns that these words stand beside."""
    terms = run[0].line.terms
    beside = (terms[run[-1].index + 1 :], terms[: run[0].index][::-1])
    nearest = (next((term for term in row if not _is_slight(term)), None) for row in beside)
    return [term for term in nearest if term and not term.is_open and _is_nominal(term)]


def _is_slight(term: Term) -> bool:
    return term.sort is Sort.FILLER or (term.sort is Sort.WORD and term.settled and not term.partner)


def _is_nominal(term: Term) -> bool:
    return term.sort is Sort.NAME or (term.sort in (Sort.WORD, Sort.MODAL) and not term.is_verb)


def _tells(use: Term, head: Term, run: Sequence[Term], pairing: Pairing) -> bool:
    """Whether the phrase of `use` holds the run, and the run holds every word that qualifies it there."""
    start, end = min(head.index, run[0].index), max(head.index, run[-1].index)
    wanted = {term.key for term in head.line.terms[start : end + 1]}
    phrase = _phrase(use, wanted)
    known = {term.key for term in phrase} | {word for term in phrase for word in term.names}
    joiners = {term.key for term in head.line.terms[start:end]} & pairing.lists["fact.coordinators"]
    if not known.issuperset([*joiners, *(term.key for term in run)]):
        return False
    copied = [term for term in phrase if term is not use and any(term.key == word.key for word in run)]
    if any(term.quoted and term.sort is not Sort.NAME for term in copied) and not run[0].quoted:
        return False
    here = {term.key for term in head.line.terms}
    marks = (term.neighbor(-1) for term in copied if term.sort is not Sort.NAME)
    if any(mark and mark.key not in here and _qualifies(mark, pairing) for mark in marks):
        return False
    return head.sort is Sort.NAME or not _may_mean_another(head, use, wanted)


def _phrase(use: Term, wanted: Collection[str]) -> list[Term]:
    """The words around it, as far as they are wanted or describe a noun. The parser often misses an apposition."""
    found = [use]
    for step in (-1, 1):
        near = use.neighbor(step)
        while near and (near.key in wanted or near.key in ("a", "the", "of", "s") or _describes(near, use)):
            found.append(near)
            near = near.neighbor(step)
    return found


def _describes(term: Term, use: Term) -> bool:
    token = term.token
    return token is not None and (token.role in _DESCRIBING or (term.actor is not None and term.actor is use.actor))


def _qualifies(term: Term, pairing: Pairing) -> bool:
    return term.sort in (Sort.NEGATION, Sort.MODAL, Sort.HEDGE) or limits_claim(term, pairing)


def _may_mean_another(head: Term, use: Term, wanted: Collection[str]) -> bool:
    """ "A bill" is a new one, and "the bill" is the school bill if that came after the ferry bill."""
    bare = head.partner
    if bare is None:
        return True
    before = [term.key for term in bare.line.terms[max(0, bare.index - 3) : bare.index]]
    if not {"the", "this", "that", "these", "those", "s", "he", "she", "it", "they"} & set(before):
        return True
    if bare.token is None or use.token is None:
        return False
    chain = bare.line.article.mentions.chain_of(bare.token)
    between = (noun for noun in chain if use.token.start < noun.start < bare.token.start)
    kinds = ({word.lemma for word in noun.children_as(Role.COMPOUND)} for noun in between)
    return any(kind and kind.isdisjoint(wanted) for kind in kinds)
