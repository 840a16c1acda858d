"""One diff for every kind of fact that is a term of its own: names, figures, dates, negation, modals and links."""

from collections.abc import Callable, Sequence

from framing.analysis.dates import YEAR
from framing.facts.findings import Kind
from framing.facts.pairing import Pairing, Side, pair, same_place, settle
from framing.facts.terms import Sort, Term

_KINDS: dict[Sort, Kind] = {
    Sort.NEGATION: "negation", Sort.MODAL: "modal", Sort.HEDGE: "hedge", Sort.NAME: "name", Sort.NUMBER: "number",
    Sort.DATE: "date", Sort.CAUSE: "cause", Sort.ORDER: "order",
}  # fmt: skip


def diff(pairing: Pairing, sorts: Sequence[Sort], is_excused: Callable[[Sequence[Term], Pairing], bool]) -> None:
    """An open fact has changed if another stands in its place. The rest, unless excused, changed, came or went."""
    _report_changed(pairing, sorts, in_place=True)
    for side, _ in pairing.ways:
        settle(*(fact for fact in open_facts(side, *sorts) if is_excused(fact, pairing)))
    _report_changed(pairing, sorts, in_place=False)
    for fact in open_facts(pairing.old, *sorts) + open_facts(pairing.new, *sorts):
        pairing.report(kind_of(fact[0]), fact)


def _report_changed(pairing: Pairing, sorts: Sequence[Sort], in_place: bool) -> None:
    for old in open_facts(pairing.old, *sorts):
        if new := next((new for new in open_facts(pairing.new, *sorts) if not in_place or same_place(old, new)), None):
            pairing.report(kind_of(old[0]), old, new)
            pair(old[-1], new[-1])


def open_facts(side: Side, *sorts: Sort) -> list[list[Term]]:
    """Each open term alone, but the words of a name together."""
    facts: list[list[Term]] = []
    for term in side.open(*sorts):
        if facts and term.sort is Sort.NAME and _continues(facts[-1][-1], term):
            facts[-1].append(term)
        else:
            facts.append([term])
    return facts


def _continues(last: Term, term: Term) -> bool:
    between, joiners = term.line.terms[last.index + 1 : term.index], term.line.vocabulary.lists["fact.inside_names"]
    is_joined = all(word.key in joiners and not word.partner for word in between)
    return last.line is term.line and is_joined and not term.words[0].after_pause


def kind_of(term: Term) -> Kind:
    """A number is a date if it is a year, or a day beside its month."""
    beside = (term.neighbor(-1), term.neighbor(1)) if term.quantity and not term.quantity.unit else ()
    is_date = YEAR.fullmatch(term.lower) or any(near and near.sort is Sort.DATE for near in beside)
    return "date" if is_date else _KINDS.get(term.sort, "detail")
