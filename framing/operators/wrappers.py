"""Wrappers: words around a verb that inflate or shrink a deed, as in "took the initiative to file".

A wrapper's pattern is matched from a verb onward, with that verb written as its lemma. The match gives way to:

- the rule's `replacement`, whose first word is inflected;
- or, in place of `{verb}` there, the verb behind the pattern's group `noun` ("construction" -> construct);
- or, with no replacement, the verb that follows the match.

`replacement: keep` only reports the match.
"""

import re
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from framing.analysis.agreement import Agreement, agreement_of
from framing.analysis.article import Article
from framing.analysis.clauses import Clause
from framing.analysis.wording import tokens_in
from framing.document.edits import Edit, Form, Piece, Ref
from framing.document.model import Span
from framing.grammar.inflection import inflect, true_tag
from framing.grammar.verb_group import spaced
from framing.parse.tree import Role, Token, span_of
from framing.patterns.cue import PLAIN, REVERSED, Telling
from framing.rulebook.model import Rule
from framing.rulebook.morphology import is_verb, lemma_of

KEEP = "keep"
KEPT = Telling((PLAIN, REVERSED), 0, "no plainer telling is sure to keep the fact", refused=True)
_REACH = 120


class Wrapper(NamedTuple):
    rule: Rule
    verb: Token
    span: Span
    telling: Telling


def find_wrappers(article: Article, prefix: str) -> Iterator[Wrapper]:
    rules = article.book.rules_under(prefix)
    for clauses in article.clauses.values():
        covered = -1
        for clause in clauses:
            verb = clause.verb
            if verb.protected or clause.passive or verb.start < covered:
                continue
            if wrapper := next(_wrappers_at(clause, rules, article), None):
                covered = wrapper.span.end
                yield wrapper


def _wrappers_at(clause: Clause, rules: Sequence[Rule], article: Article) -> Iterator[Wrapper]:
    verb = clause.verb
    sentence = verb.sentence
    text = verb.lemma + sentence.text_of(Span(verb.end, verb.end + _REACH)).replace("’", "'")
    for rule in rules:
        for match in filter(None, (expression.match(text) for expression in rule.expressions)):
            start, end = (offset - sentence.span.start for offset in verb.span)
            tokens = tokens_in(sentence, start, end + match.end() - len(verb.lemma))
            whole_words = tokens[-1].end - verb.end == match.end() - len(verb.lemma)
            if whole_words and (telling := _unwrap(rule, match, tokens, clause, article)):
                yield Wrapper(rule, verb, span_of(tokens), telling)


def _unwrap(rule: Rule, match: re.Match[str], tokens: list[Token], clause: Clause, article: Article) -> Telling | None:
    """None where the words are no wrapper after all."""
    # "did not manage to" and "to take the lead in" tell of no deed.
    if clause.negation or clause.verb.tag == "VB" or any(token.protected for token in tokens):
        return None
    if rule.replacement == KEEP:
        return KEPT
    tag = true_tag(clause.verb)
    if rule.replacement is None:
        edits = _promote_inner_verb(tokens, tag, article)
    else:
        verb = article.book.maps["verb_of_noun"].get((match.groupdict().get("noun") or "").lower())
        if "{verb}" in rule.replacement and verb is None:
            return None
        phrase = inflect(rule.replacement.replace("{verb}", verb or ""), tag, article.book, article.british)
        edits = (Edit(span_of(tokens), (phrase,)),)
    return Telling((PLAIN, REVERSED), 0, rule.reason, edits, restructures=True) if edits else None


def _promote_inner_verb(wrapper: list[Token], tag: str, article: Article) -> tuple[Edit, ...]:
    inner = wrapper[-1].neighbor(1)
    adverbs: list[Piece] = []
    if inner and inner.tag == "RB" and inner.lower.endswith("ly"):
        adverbs, inner = [Ref(inner.span)], inner.neighbor(1)
    form = "VB" if wrapper[-1].lower == "to" else "VBG" if wrapper[-1].lower != "and" else wrapper[0].tag
    if inner is None or not _has_form(inner, form):
        return ()
    # "to close the mill and sell it": the second verb must follow suit.
    chain = [inner]
    while (conjunct := chain[-1].child(Role.CONJUNCT)) and _has_form(conjunct, form) and wrapper[-1].lower != "and":
        if conjunct.child(Role.SUBJECT, Role.AUXILIARY) or conjunct.word_at(-1) in ("to", wrapper[-1].lower):
            return ()
        chain.append(conjunct)
    forms = [Form(verb.span, tag, _reinflect(verb, form, tag, article)) for verb in chain]
    first = Edit(Span(wrapper[0].start, inner.end), tuple(spaced(adverbs, [forms[0]])))
    return first, *(Edit(verb.span, (verb,)) for verb in forms[1:])


def _has_form(token: Token, form: str) -> bool:
    if form == "VBG":
        return token.lower.endswith("ing") and token.is_verb and token.role not in (Role.ADJECTIVE, Role.COMPOUND)
    return token.tag in (form, "VBP" if form == "VB" else form) and is_verb(token.lemma)


def _reinflect(verb: Token, form: str, tag: str, article: Article) -> str:
    lemma = lemma_of(verb.lower, form)
    if lemma == "be" and tag == "VBD":
        subject = next((word.child(Role.SUBJECT) for word in verb.ancestors() if word.child(Role.SUBJECT)), None)
        return "were" if subject and agreement_of(subject, article.book) is Agreement.PLURAL else "was"
    return "are" if (lemma, tag) == ("be", "VBP") else inflect(lemma, tag, article.book, article.british)
