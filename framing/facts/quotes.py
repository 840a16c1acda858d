"""Quotations, word for word, and who is said to have said what."""

import re
from collections.abc import Sequence
from itertools import chain, pairwise

from framing.analysis.reports import Report
from framing.facts.pairing import Pairing, Side, pair, runs_of, same_place, settle
from framing.facts.parts import open_phrase
from framing.facts.terms import Sort, Term
from framing.parse.tree import Role

_MARK = re.compile("[\"“”‘’']")


def check_quotations(pairing: Pairing) -> None:
    lost, added = (_unquoted(side, other) for side, other in pairing.ways)
    for old in lost:
        partners = {term.partner for term in old} - {None}
        if new := next((run for run in added if not partners or partners.intersection(run)), None):
            added.remove(new)
            pairing.report("quotation", old, new)
        else:
            _report_one_sided(pairing, old)
    for new in added:
        _report_one_sided(pairing, new)


def spelled(terms: Sequence[Term]) -> str:
    return f" {' '.join(term.lower for term in terms)} "


def _unquoted(side: Side, other: Side) -> list[list[Term]]:
    """The quotations that the other side does not have. It may cut them in other places, to name the speaker."""
    runs = runs_of(term for term in side.terms if term.quoted)
    theirs = spelled([term for term in other.terms if term.quoted]) if runs else ""
    return [run for run in runs if any(spelled(part) not in theirs for part in _parts(run))]


def _parts(run: list[Term]) -> list[list[Term]]:
    """Two quotations side by side read as one run, and may part."""
    line, parts = run[0].line, [run[:1]]
    for term, following in pairwise(run):
        if _MARK.search(line.text, term.span.end - line.start, following.span.start - line.start):
            parts.append([])
        parts[-1].append(following)
    return parts


def _report_one_sided(pairing: Pairing, run: list[Term]) -> None:
    theirs, other = [term.partner for term in run if term.partner and term.partner.quoted], pairing.facing(run[0])
    if theirs or spelled(run) not in spelled(other.terms):
        pairing.report("quotation", run, theirs)
    elif other is pairing.new:
        pairing.report("quotation", run, (), "{old} lost its quotation marks, but kept its words", fails=False)
    else:
        is_long = len(run) > pairing.vocabulary.book.settings["fact.detail"]["short_quotation"]
        pairing.report("quotation", run, (), "{new} was put in quotation marks", fails=is_long)


def pair_reporting_verbs(pairing: Pairing) -> None:
    def both_report(old: Term, new: Term) -> bool:
        speech = pairing.vocabulary.speech
        return old.key in speech and new.key in speech and (gives_source(old) or gives_source(new))

    def in_place(old: Term, new: Term) -> bool:
        return both_report(old, new) and same_place([old], [new])

    for old, new in chain(pairing.matches([Sort.WORD], in_place), pairing.matches([Sort.WORD], both_report)):
        pair(old, new)
        if {old.key, new.key} & pairing.lists["fact.distinct_reporting"]:
            pairing.report("source", [old], [new], "{old} became {new}, which reports something else")
        elif not {old.key, new.key} <= pairing.lists["fact.plain_reporting"]:
            pairing.report_stance("source", [old], [new])


def check_sources(pairing: Pairing) -> None:
    for term in pairing.open(Sort.WORD):
        if gives_source(term):
            _check_lone_source(pairing, term)
    for side, other in pairing.ways if pairing.parsed else ():
        if len(side.lines) < len(other.lines):
            _check_split_reports(pairing, side)


def _report_by(term: Term) -> Report | None:
    """The report that this word gives the source of, as "the report" and "said no" do not."""
    token, reports = term.token, term.line.article.reports
    if token is None or term.quoted or term.key not in term.line.vocabulary.speech or token.is_noun:
        return None
    found = map(reports.of, token.sentence.tokens)
    return next((report for report in found if report and report.verb is token), None)


def gives_source(term: Term) -> bool:
    is_plain = term.lower == "according" or (term.key == "say" and term.is_verb)
    return (is_plain and not term.quoted) or _report_by(term) is not None


def _check_lone_source(pairing: Pairing, term: Term) -> None:
    report, other = _report_by(term), pairing.facing(term)
    speaker = report.speaker if report else term.token.child(Role.SUBJECT) if term.token else None
    named = term.line.term_of(speaker)
    words = open_phrase(named) if named else []
    remaining = [t for t in other.terms if t.key in pairing.vocabulary.speech]
    # Two statements by one speaker may be merged under one verb, and a speaker who is still there may be reworded.
    repeated = named is None or named.sort is Sort.PRONOUN or named.key in other.keys
    merged = repeated and any(gives_source(t) or t.line.sentence is None for t in remaining)
    reworded = (
        named is not None and named.partner is not None and any(t.is_verb or not t.token for t in other.open(Sort.WORD))
    )
    if merged:
        settle([term], words)
    elif not reworded:
        pairing.report("source", sorted({term, *words}, key=lambda t: t.index))


def _check_split_reports(pairing: Pairing, side: Side) -> None:
    """ "X said that A and B" is not "X said that A. B." """
    for term in side.terms:
        token = term.token if term.partner and gives_source(term) else None
        above = token.head if token and token.role is Role.ASIDE else None
        said = (token.child(Role.COMPLEMENT_CLAUSE) if token else None) or above
        if said is None:
            continue
        # After ", and" the writer may be speaking again.
        continues = not any(child.text == "," for child in said.children)
        for verb in (said, *(said.children_as(Role.CONJUNCT) if continues else ())):
            inside = term.line.term_of(verb)
            outside = inside.partner if inside and not inside.quoted else None
            if not (inside and outside) or any(t.key in pairing.vocabulary.speech for t in outside.line.terms):
                continue
            message = "{new} is now told without its source" if side is pairing.old else "{old} is now given a source"
            pairing.report("source", [term, inside], outside.line.terms, message)
