"""Negation, modals and hedges, and the links of cause and order between events."""

from collections.abc import Sequence

from framing.facts.diff import diff, kind_of
from framing.facts.pairing import Pairing, anchor, pair, same_place, settle
from framing.facts.parts import predicate_above
from framing.facts.terms import CONTENT, Sort, Term

_CERTAINTY = (Sort.MODAL, Sort.HEDGE)
# The words after a link that are taken to show which event it introduces.
_CLAUSE_SAMPLE = 4


def check_marks(pairing: Pairing) -> None:
    _pair_alike(pairing)
    for sorts in ([Sort.NEGATION], _CERTAINTY, [Sort.CAUSE], [Sort.ORDER]):
        diff(pairing, sorts, _is_excused)
    for old, new in pairing.pairs(Sort.NEGATION, *_CERTAINTY) if pairing.parsed else ():
        if old.sort is new.sort and _moved(old, new):
            message = "{old} became {new}, so it bears on something else"
            pairing.report(kind_of(old), _with_scope(old), _with_scope(new), message)
    _check_questions(pairing)
    for old, new in pairing.pairs(Sort.CAUSE, Sort.ORDER):
        if _runs_backward(old, new):
            noun = "claim of cause" if old.sort is Sort.CAUSE else "order of events"
            message = f"the {noun} was turned around: {{old}} became {{new}}"
            pairing.report(kind_of(old), [old, *_introduced(old)], [new, *_introduced(new)], message)


def _pair_alike(pairing: Pairing) -> None:
    """Modals of kindred classes, and any two links of one sort."""
    alike = set(pairing.vocabulary.pairs("fact.alike_classes"))
    if not pairing.vocabulary.speech.isdisjoint(pairing.old.keys | pairing.new.keys):
        alike |= pairing.vocabulary.pairs("fact.backshifted_classes")

    def are_alike(old: Term, new: Term) -> bool:
        is_link = old.sort is new.sort and old.sort not in _CERTAINTY
        return is_link or (old.key.partition(".")[2], new.key.partition(".")[2]) in alike

    for old, new in pairing.matches((*_CERTAINTY, Sort.CAUSE, Sort.ORDER), are_alike):
        pair(old, new)


def _is_excused(mark: Sequence[Term], pairing: Pairing) -> bool:
    term = mark[0]
    if term.sort is Sort.ORDER:
        # The order may still be plain from the tenses, so only a new claim of cause in its place fails.
        pairing.report("order", mark, fails=False)
    elif term.sort is Sort.CAUSE and (loose := _loose_link(term, pairing)):
        pairing.report("cause", mark, [loose], "{old} became {new}; check that both give a cause", fails=False)
    elif term.sort is Sort.NEGATION and (implied := _implied_negation(term, pairing)):
        settle(implied)
    else:
        return term.sort is not Sort.CAUSE and (_is_shared(term) or (term.sort in _CERTAINTY and _is_doubled(term)))
    return True


def _check_questions(pairing: Pairing) -> None:
    old, new = pairing.old, pairing.new
    if len(old.lines) == len(new.lines) == 1 and old.lines[0].is_question != new.lines[0].is_question:
        change = "a question became a statement" if old.lines[0].is_question else "a statement became a question"
        pairing.report("modal", old.terms, new.terms, change + ": {new}")


def next_word(term: Term) -> Term | None:
    return next((later for later in term.line.terms[term.index + 1 :] if later.sort in CONTENT), None)


def _with_scope(term: Term) -> list[Term]:
    return [term, *filter(None, [next_word(term)])]


def _implied_negation(term: Term, pairing: Pairing) -> list[Term]:
    """ "not safe" may be "unsafe", and "did not approve" may be "rejected"."""
    word = next_word(term)
    if word is None:
        return []
    prefixed = {prefix + form for prefix in pairing.lists["fact.negative_prefixes"] for form in (word.lower, word.key)}
    for loose in pairing.facing(term).open(Sort.WORD, Sort.FILLER):
        is_opposite = word.is_open and pairing.vocabulary.exclude_each_other(word.key, loose.key)
        if is_opposite or {loose.lower, loose.key} & {*prefixed, word.lower + "less"}:
            return [word, loose]
        if loose.key in pairing.lists["fact.negative_words"]:
            return [loose]
        if word.is_open and loose.lower.startswith("un") and loose.lower.endswith(("ed", "able")):
            return [word, loose]
    return []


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


def _loose_link(term: Term, pairing: Pairing) -> Term | None:
    """A word such as "as" or "so" that introduces the same event."""
    words = [loose for loose in pairing.facing(term).open() if loose.key in pairing.lists["fact.loose_links"]]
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
