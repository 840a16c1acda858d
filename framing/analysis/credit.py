"""Whose acts, and which of them, are worth moving into the foreground or out of it."""

from framing.analysis.actors import Actor
from framing.analysis.article import Article
from framing.analysis.clauses import clause_of, phrasal_forms
from framing.analysis.effects import is_blameworthy
from framing.analysis.target import rank_actors
from framing.parse.tree import Token


def main_actors(article: Article) -> list[Actor]:
    return [actor for actor, _ in rank_actors(article)[: int(article.book.settings["voice.clauses"]["main_actors"])]]


def is_at_stake(verb: Token, article: Article) -> bool:
    """Whether the act is to its doer's credit or blame, in the reporter's own words."""
    clause, book = clause_of(verb), article.book
    doer = article.actor_of(clause.doer)
    # What befalls the subject, as in "suffered from cancer", is no act of theirs.
    is_felt = any(e.token is verb and (e.value > 0 or e.actor is not doer) for e in article.effects(verb.sentence))
    is_deed = clause.undergoer and not clause.negation and book.lists["verb.achieving"] & set(phrasal_forms(verb))
    return bool(is_felt or is_deed or is_blameworthy(verb, book)) and article.reports.of(verb) is None
