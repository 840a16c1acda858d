"""Constructions given as a pattern with named groups, and a replacement that rearranges them.

A group's name says what it must be, and how `{name}` is written:

- `who`: a noun phrase for an actor.
- `clause`: a whole finite clause.
- `rest`: a finite verb and what follows it.
- `said`: the sentence's main verb, whose subject is `who`.
- `done`: a participle, and `noun`: the noun for an act. Both are written as a verb in the past tense.
- `do`: a bare verb, likewise.

Any other group is carried over as it is.
"""

import re
from collections.abc import Iterator, Sequence
from itertools import takewhile
from typing import NamedTuple

from framing.analysis.article import Article
from framing.analysis.mentions import Actor
from framing.analysis.wording import tokens_in
from framing.document.edits import Edit, Form, Piece, Ref
from framing.grammar.inflection import inflect
from framing.parse.tree import FINITE_TAGS, Role, Sentence, Token, span_of
from framing.rulebook.model import Rule
from framing.rulebook.morphology import is_verb, lemma_of

_SLOT = re.compile(r"\{(\w+)\}")
Groups = dict[str, list[Token]]


class Construction(NamedTuple):
    rule: Rule
    tokens: list[Token]
    groups: Groups
    actor: Actor | None


def find_constructions(sentence: Sentence, rules: Sequence[Rule], article: Article) -> Iterator[Construction]:
    for rule in rules:
        for match in filter(None, (expression.search(sentence.text) for expression in rule.expressions)):
            groups = {name: tokens_in(sentence, *match.span(name)) for name, text in match.groupdict().items() if text}
            tokens = tokens_in(sentence, *match.span())
            if not tokens or not all(groups.values()) or not all(_fits(name, groups, article) for name in groups):
                continue
            carried = {token for group in groups.values() for token in group}
            if not any(token.protected and token not in carried for token in tokens):
                yield Construction(rule, tokens, groups, article.actor_of(_head(groups.get("who", []))))
                break


def _head(tokens: list[Token]) -> Token | None:
    """The last noun before anything that could start a postmodifier."""
    core = takewhile(lambda token: token.tag not in ("IN", ",", "WP", "WDT", "-LRB-") or token is tokens[0], tokens)
    return next((token for token in reversed(list(core)) if token.is_noun or token.tag == "PRP"), None)


def _names_actor(tokens: list[Token], article: Article) -> bool:
    head = _head(tokens)
    if head is None or head.lower in article.book.lists["calendar"]:
        return False
    return article.actor_of(head) is not None or head.lemma in article.book.lists["adj.actor"]


def _fits(name: str, groups: Groups, article: Article) -> bool:
    tokens = groups[name]
    first = tokens[0]
    if name == "who":
        own_verbs = [t for t in tokens if t.tag in FINITE_TAGS and not _in_relative_clause(t, tokens)]
        opens_phrase = first.tag not in ("IN", "RB", "CC", "WRB", "TO", "WDT", "WP") and not first.protected
        return opens_phrase and not own_verbs and _names_actor(tokens, article)
    if name == "clause":
        has_subject = any(t.role in (Role.SUBJECT, Role.PASSIVE_SUBJECT, Role.EXPLETIVE) for t in tokens)
        opens_clause = first.tag not in ("CC", "WDT", "WP", *FINITE_TAGS)
        return has_subject and opens_clause and any(token.tag in FINITE_TAGS for token in tokens)
    if name == "rest":
        return next((token.tag for token in tokens if token.tag != "RB"), "") in (*FINITE_TAGS, "VBN")
    if name == "said":
        subject = first.child(Role.SUBJECT)
        is_main = first.role in (Role.ROOT, Role.ASIDE) and not first.child(Role.CONJUNCT, Role.OBJECT)
        return is_main and subject in groups.get("who", []) and not first.protected
    return name not in ("done", "noun", "do") or _verb_behind(name, first, article) is not None


def _in_relative_clause(token: Token, phrase: list[Token]) -> bool:
    return any(word.role is Role.RELATIVE_CLAUSE and word in phrase for word in (token, *token.ancestors()))


def _verb_behind(name: str, token: Token, article: Article) -> str | None:
    if name == "noun":
        return article.book.maps["verb_of_noun"].get(token.lemma)
    lemma = lemma_of(token.lower, "VBN") if name == "done" else token.lower
    is_simple = name == "done" or (token.is_verb and not token.child(Role.CONJUNCT))
    return lemma if is_verb(lemma) and is_simple and lemma != "be" and not token.protected else None


def rewrite(construction: Construction, article: Article) -> Edit:
    """An absent group leaves a double space, which the seams close. The replacement "-" removes the match."""
    template = (construction.rule.replacement or "").strip("-")
    pieces: list[Piece] = []
    for index, part in enumerate(_SLOT.split(template)):
        if index % 2 == 0:
            pieces.append(part)
        elif tokens := construction.groups.get(part):
            pieces.append(_written(part, tokens, article))
    return Edit(span_of(construction.tokens), tuple(filter(None, pieces)))


def _written(name: str, tokens: list[Token], article: Article) -> Piece:
    first = tokens[0]
    if name in ("done", "noun", "do"):
        past = inflect(_verb_behind(name, first, article) or first.lower, "VBD", article.book, article.british)
        return past if name == "noun" else Form(first.span, "VBD", past)
    if name == "who" and len(tokens) == 1 and first.lower in article.book.maps["pronoun.subject_case"]:
        return article.book.maps["pronoun.subject_case"][first.lower]
    return Ref(span_of(tokens))
