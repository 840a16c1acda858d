"""Negation, modals and hedges, and the links of cause and order between events."""

from framing.facts.findings import Kind
from framing.facts.pairing import Pairing, Side, anchor, pair, same_place, settle
from framing.facts.parts import predicate_above
from framing.facts.terms import CONTENT, Sort, Term

_KINDS: dict[Sort, Kind] = {
    Sort.NEGATION: "negation", Sort.MODAL: "modal", Sort.HEDGE: "hedge", Sort.NAME: "name", Sort.NUMBER: "number",
    Sort.DATE: "date", Sort.CAUSE: "cause", Sort.ORDER: "order",
}  # fmt: skip
_CERTAINTY = (Sort.MODAL, Sort.HEDGE)
# The words after a link that are taken to show which event it introduces.
_CLAUSE_SAMPLE = 4


def check_marks(pairing: Pairing) -> None:
    _check_negation(pairing)
    _check_certainty(pairing)
    if pairing.parsed:
        for old, new in pairing.pairs(Sort.NEGATION, *_CERTAINTY):
            if old.sort is new.sort and _moved(old, new):
                message = "{old} became {new}, so it bears on something else"
                pairing.report(kind_of(old), _with_scope(old), _with_scope(new), message)
    _check_questions(pairing)
    _check_links(pairing, Sort.CAUSE, "cause", "claim of cause")
    _check_links(pairing, Sort.ORDER, "order", "order of events")


def _check_questions(pairing: Pairing) -> None:
    old, new = pairing.old, pairing.new
    if len(old.lines) == len(new.lines) == 1 and old.lines[0].is_question != new.lines[0].is_question:
        change = "a question became a statement" if old.lines[0].is_question else "a statement became a question"
        pairing.report("modal", old.terms, new.terms, change + ": {new}")


def kind_of(term: Term) -> Kind:
    return _KINDS.get(term.sort, "detail")


def next_word(term: Term) -> Term | None:
    return next((later for later in term.line.terms[term.index + 1 :] if later.sort in CONTENT), None)


def _with_scope(term: Term) -> list[Term]:
    return [term, *filter(None, [next_word(term)])]


def _check_negation(pairing: Pairing) -> None:
    for side, other in pairing.ways:
        for term in side.open(Sort.NEGATION):
            if implied := _implied_negation(term, other, pairing):
                settle([term], implied)
            elif not _is_shared(term):
                pairing.report_alone("negation", side, [term])


def _implied_negation(term: Term, other: Side, pairing: Pairing) -> list[Term]:
    """ "not safe" may be "unsafe", and "did not approve" may be "rejected"."""
    word = next_word(term)
    if word is None:
        return []
    prefixed = {prefix + form for prefix in pairing.lists["fact.negative_prefixes"] for form in (word.lower, word.key)}
    for loose in other.open(Sort.WORD, Sort.FILLER):
        if loose.lower in prefixed or loose.key in prefixed or loose.lower == word.lower + "less":
            return [word, loose]
        if word.is_open and pairing.vocabulary.exclude_each_other(word.key, loose.key):
            return [word, loose]
        if loose.key in pairing.lists["fact.negative_words"]:
            return [loose]
        if word.is_open and loose.lower.startswith("un") and loose.lower.endswith(("ed", "able")):
            return [word, loose]
    able = term.neighbor(-1)
    unable = [loose for loose in other.open(Sort.WORD) if loose.key == "unable"]
    return [able, *unable] if able and unable else []


def _is_shared(term: Term) -> bool:
    """One "will" or "not" may serve two verbs: "will sell it and [will] leave", "neither ... nor"."""
    word = next_word(term)
    if word is None or word.partner is None:
        return False
    if term.lower == "neither":
        return any(later.lower == "nor" and later.partner for later in term.line.terms)
    before = word.partner.line.terms[: word.partner.index]
    joiners = ("or", "nor") if term.sort is Sort.NEGATION else ("and", "or")
    joined = term.lower == "nor" or any(t.lower in joiners for t in before[-2:])
    return joined and any(t.key == term.key and t.partner for t in before)


def _check_certainty(pairing: Pairing) -> None:
    alike = set(pairing.vocabulary.pairs("fact.alike_classes"))
    if any(term.key in pairing.vocabulary.speech for term in (*pairing.old.terms, *pairing.new.terms)):
        alike |= pairing.vocabulary.pairs("fact.backshifted_classes")

    def are_alike(old: Term, new: Term) -> bool:
        return (old.key.partition(".")[2], new.key.partition(".")[2]) in alike

    for old, new in pairing.matches(_CERTAINTY, are_alike):
        pair(old, new)
    for side, _ in pairing.ways:
        for term in side.open(*_CERTAINTY):
            if _is_shared(term) or _is_doubled(term):
                settle([term])
    for old, new in pairing.matches(_CERTAINTY, lambda old, new: True):
        pairing.report(kind_of(old), [old], [new])
    for side, _ in pairing.ways:
        for term in side.open(*_CERTAINTY):
            pairing.report_alone(kind_of(term), side, [term])


def _is_doubled(term: Term) -> bool:
    """ "may possibly" for "may", and "will probably" for "is likely to"."""
    for near in filter(None, (term.neighbor(-1), term.neighbor(1))):
        if near.partner and near.key == term.key:
            return True
        if near.partner and near.sort is Sort.HEDGE and term.lower == "will" and near.lower != near.partner.lower:
            return True
    return False


def _moved(old: Term, new: Term) -> bool:
    """Both the word that follows and the verb above must differ, so that a change of voice or parse is no alarm."""
    words = anchor(old, 1), anchor(new, 1)
    if words[0] is None or words[1] is None or words[0].partner is words[1]:
        return False
    first, second = predicate_above(old), predicate_above(new)
    if not (first and second and first.partner and second.partner):
        return False
    scopes = {words[0].partner, first.partner}, {words[1], second}
    return scopes[0].isdisjoint(scopes[1])


def _check_links(pairing: Pairing, sort: Sort, kind: Kind, noun: str) -> None:
    for old, new in pairing.matches([sort], lambda old, new: True):
        pair(old, new)
    for old, new in pairing.pairs(sort):
        if _runs_backward(old, new):
            message = f"the {noun} was turned around: {{old}} became {{new}}"
            pairing.report(kind, [old, *_introduced(old)], [new, *_introduced(new)], message)
    for side, other in pairing.ways:
        for term in side.open(sort):
            if sort is Sort.ORDER:
                # The order may still be plain from the tenses, so only a new claim of cause in its place fails.
                pairing.report_alone(kind, side, [term], "word of order", fails=False)
            elif loose := _loose_link(term, other, pairing):
                old, new = (term, loose) if side is pairing.old else (loose, term)
                pairing.report(kind, [old], [new], "{old} became {new}; check that both give a cause", fails=False)
            else:
                pairing.report_alone(kind, side, [term], noun)


def _loose_link(term: Term, other: Side, pairing: Pairing) -> Term | None:
    """A word such as "as" or "so" that introduces the same event."""
    words = [loose for loose in other.open() if loose.key in pairing.lists["fact.loose_links"]]
    placed = (loose for loose in words if loose.sort is Sort.WORD or loose.key == "so" or same_place([term], [loose]))
    return next(placed, None)


def _introduced(link: Term) -> list[Term]:
    found: list[Term] = []
    # "was looked after by the nurse"
    if any(term.lower == "by" for term in link.line.terms[link.index + 1 : link.index + 2]):
        return found
    for term in link.line.terms[link.index + 1 :]:
        if (found and term.words[0].after_pause) or len(found) == _CLAUSE_SAMPLE:
            break
        if term.sort in CONTENT and term.partner:
            found.append(term)
    return found


def _runs_backward(old: Term, new: Term) -> bool:
    """ "A because B" is "B, so A", but neither "B because A" nor "A, so B"."""
    first, second = _introduced(old), _introduced(new)
    if not first or not second:
        return False
    shared = sum(term.partner in second for term in first)
    if old.key != new.key:
        return 2 * shared > min(len(first), len(second))
    # What each link introduces now stands on its other side.
    return (
        not shared
        and all(_outside(term.partner, new) for term in first)
        and all(_outside(term.partner, old) for term in second)
    )


def _outside(term: Term | None, link: Term) -> bool:
    if term is None or term.line is not link.line or term.index < link.index:
        return True
    fronted = not any(earlier.sort in CONTENT for earlier in link.line.terms[: link.index])
    return fronted and any(t.words[0].after_pause for t in link.line.terms[link.index + 1 : term.index + 1])
