"""Whether an actor gains or loses by standing in the foreground of an act."""

from framing.analysis.clauses import clause_of
from framing.parse.tree import Role, Token
from framing.rulebook.model import Rulebook

# A verb of the first list is blameworthy with an object from the second.
_WITH_OBJECTS = (
    ("act.blameworthy_to_people", "noun.person"),
    ("act.causing", "act.wrongs"),
    ("act.removing", "act.goods"),
    ("act.imposing", "act.burdens"),
    ("act.breaking", "act.duties"),
)


def foreground_lean(verb: Token, book: Rulebook) -> int:
    """1 if the foreground favors the verb's doer, and -1 if the act is blameworthy, so that the background does."""
    clause = clause_of(verb)
    return -1 if not clause.negation and _is_blameworthy(verb, clause.undergoer, book) else 1


def _is_blameworthy(verb: Token, undergoer: Token | None, book: Rulebook) -> bool:
    lists = book.lists
    phrases = [f"{verb.lemma} {child.lower}" for child in verb.children_as(Role.PARTICLE, Role.PREPOSITION)]
    if verb.lemma in lists["act.blameworthy"] or not lists["act.blameworthy_phrases"].isdisjoint(phrases):
        return True
    return undergoer is not None and any(
        verb.lemma in lists[verbs] and undergoer.lemma in lists[objects] for verbs, objects in _WITH_OBJECTS
    )
