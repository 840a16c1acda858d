"""Whose "the veto" or "the plan" is, where the story gives it to one person and to nobody else."""

from collections import defaultdict
from collections.abc import Iterator
from typing import TYPE_CHECKING

from framing.analysis.actors import Actor
from framing.analysis.clauses import antecedent, is_hedged, is_negated, understood_subject
from framing.analysis.entities import Kind
from framing.parse.tree import Role, Token

if TYPE_CHECKING:
    from framing.analysis.article import Article


def find_authors(article: "Article") -> dict[str, Actor]:
    """By noun."""
    lists, claims = article.book.lists, defaultdict[str, set[Actor | None]](set)
    for token in (token for sentence in article.body for token in sentence.tokens if not token.quoted):
        for noun, author in _claims(token, article):
            claims[noun].add(author)
    # "The move" is that of whoever acts in the lead.
    lead = article.body[0].root if article.body else None
    if lead and lead.lemma not in lists["report.verbs"] - lists["headline.announcing"]:
        for noun in lists["sides.moves"]:
            claims[noun].add(_sure(lead.child(Role.SUBJECT), article))
    sole = {noun: next(iter(authors)) for noun, authors in claims.items() if len(authors) == 1}
    return {noun: author for noun, author in sole.items() if author and author.named and author.kind is Kind.PERSON}


def _claims(word: Token, article: "Article") -> Iterator[tuple[str, Actor | None]]:
    """ "Holt's plan", "she proposed a tax" or "she vetoed". One that comes in as nobody's is a rival."""
    book = article.book
    if word.is_verb and (noun := book.maps["sides.deeds"].get(word.lemma)) and _is_done(word, article):
        yield noun, _sure(understood_subject(word), article)
    if word.tag not in ("NN", "NNS") or word.lemma not in book.lists["sides.works"] or word.role is Role.COMPOUND:
        return
    verb = word.head if word.role is Role.OBJECT else None
    if owner := word.child(Role.POSSESSOR):
        yield word.lemma, _sure(owner, article)
    elif verb and verb.lemma in book.lists["sides.authoring"] and _is_done(verb, article):
        yield word.lemma, _sure(understood_subject(verb), article)
    elif any(child.lower in ("a", "an", "another") for child in word.children) and word.role is not Role.APPOSITIVE:
        yield word.lemma, None


def _is_done(verb: Token, article: "Article") -> bool:
    is_passive = verb.child(Role.PASSIVE_SUBJECT) is not None or verb.role in (Role.ADJECTIVE, Role.NOUN_CLAUSE)
    return verb.tag != "VB" and not (is_passive or is_negated(verb, article.book) or is_hedged(verb, article.book))


def _sure(noun: Token | None, article: "Article") -> Actor | None:
    head = antecedent(noun) if noun else None
    mention = article.mentions.mention_of(head) if head and not head.child(Role.CONJUNCT) else None
    return article.actor_of(head) if mention and mention.sure else None
