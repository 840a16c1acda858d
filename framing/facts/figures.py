"""Numbers and dates: their values, units and bounds."""

from collections.abc import Sequence

from framing.facts.diff import diff, kind_of
from framing.facts.pairing import Pairing, Side, anchor
from framing.facts.terms import CONTENT, Sort, Term
from framing.rulebook.morphology import is_common_word


def check_units(pairing: Pairing) -> None:
    for old, new in pairing.pairs(Sort.NUMBER):
        _check_spelled_alike(pairing, old, new)
        _check_score(pairing, old, new)


def check_figures(pairing: Pairing) -> None:
    check_units(pairing)
    for old, new in pairing.pairs(Sort.DATE):
        if _left_the_statement(old, new, pairing) or _left_the_statement(new, old, pairing):
            pairing.report("date", [old], [new], "the date {old} moved between a statement and the event it reports")
    for sort in (Sort.NUMBER, Sort.DATE):
        diff(pairing, [sort], _is_said_otherwise)


def _check_spelled_alike(pairing: Pairing, old: Term, new: Term) -> None:
    """The two have one value; their units and qualifiers must agree too."""
    before, after = old.quantity, new.quantity
    assert before and after
    if before.unit != after.unit and not (_shares_unit(old, after.unit) or _shares_unit(new, before.unit)):
        pairing.report("number", [old], [new], "the unit changed: {old} became {new}")
    elif _are_unlisted_units(old.neighbor(1), new.neighbor(1)):
        terms = [old.line.terms[old.index : old.index + 2], new.line.terms[new.index : new.index + 2]]
        pairing.report("number", terms[0], terms[1], "the unit changed: {old} became {new}")
    elif before.bound != after.bound and not (_strays(old, pairing.new) or _strays(new, pairing.old)):
        pairing.report("number", [old], [new], "the number's qualifier changed: {old} became {new}")
    elif (first := old.neighbor(-1)) and (second := new.neighbor(-1)) and first.key != second.key:
        changing = pairing.lists["fact.number_prepositions"]
        verb = first.neighbor(-1)
        same_verb = verb is not None and verb.partner is second.neighbor(-1)
        if first.key in changing and second.key in changing and (same_verb or (first.is_open and second.is_open)):
            pairing.report("number", [first, old], [second, new], "{old} became {new}")


def _are_unlisted_units(*terms: Term | None) -> bool:
    """Two words that no dictionary has, one in the place of the other: "5 mSv" and "5 kBq"."""
    return all(term and term.is_open and term.sort is Sort.WORD and not is_common_word(term.lower) for term in terms)


def _check_score(pairing: Pairing, old: Term, new: Term) -> None:
    """ "3-1" is not "1-3"."""
    second = old.neighbor(1)
    if second is None or second.sort is not Sort.NUMBER or second.partner is None or second.key == old.key:
        return
    if second.partner is new.neighbor(-1) and second.span.start - old.span.end == 1:
        pairing.report("number", [old, second], [second.partner, new])


def _left_the_statement(date: Term, moved: Term, pairing: Pairing) -> bool:
    """ "said on Monday that it closed" against "said that it closed on Monday"."""
    verb, following = anchor(date, -1), anchor(date, 1)
    if not (verb and verb.partner and following and following.partner and verb.key in pairing.vocabulary.speech):
        return False
    opens_report = (after := date.neighbor(1)) is not None and after.key == "that"
    same_sentence = verb.partner.line is moved.line is following.partner.line
    return opens_report and same_sentence and verb.partner.index < following.partner.index < moved.index


def _shares_unit(term: Term, unit: str) -> bool:
    """ "4 to 6 percent" and "5 working days" give the unit a little further on."""
    if term.quantity is None or term.quantity.unit:
        return False
    near = term.line.terms[max(0, term.index - 3) : term.index + 4]
    return any(unit == (other.quantity.unit if other.quantity else other.key) for other in near)


def _strays(term: Term, other: Side) -> bool:
    """ "took over 5 firms": what looked like a qualifier stands apart in the other telling."""
    partner = term.partner
    if not (term.quantity and term.quantity.bound and partner and partner.quantity and not partner.quantity.bound):
        return False
    return any(loose.lower == term.words[0].lower for loose in other.open())


def _is_said_otherwise(figure: Sequence[Term], pairing: Pairing) -> bool:
    term, other = figure[0], pairing.facing(figure[0])
    after = term.neighbor(1)
    # "one of the first" counts nothing.
    if term.lower == "one" and not (after and after.sort in CONTENT and not after.words[0].after_pause):
        return True
    stand_ins = pairing.lists.get(f"fact.number_stand_ins.{term.key}", ())
    if not (term.quantity and term.quantity.bound) and any(loose.lower in stand_ins for loose in other.open()):
        return True
    before = term.neighbor(-1)
    # Part of a name that the text gives in full elsewhere: "Trent 900".
    if before and before.sort is Sort.NAME and not term.words[0].after_pause and term.sort is Sort.NUMBER:
        return any((near := use.neighbor(-1)) and near.key == before.key for use in other.context.uses(term.key))
    # A split sentence may repeat a date, and a merged one give it once.
    return term.key in other.keys and len(pairing.old.lines) != len(pairing.new.lines) and kind_of(term) == "date"
