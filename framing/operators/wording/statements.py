"""What kind of thing a verb of saying reports, which decides what other verb could report it."""

from framing.analysis.article import Article
from framing.analysis.clauses import clause_of
from framing.analysis.harm import is_victim
from framing.analysis.senses import Use
from framing.parse.tree import Role, Token


def kind_of_statement(use: Use, article: Article) -> str | None:
    """A denial, charge, demand, verdict or forecast; None for thanks, a plain fact, or a speaker who takes no side."""
    lists, verb = article.book.lists, use.word
    said = verb.head if verb.role is Role.ASIDE else verb.child(Role.COMPLEMENT_CLAUSE)
    speaker = article.actor_of(clause_of(verb).doer)
    if said is None or speaker is None or is_victim(speaker, article):
        return None
    words = {token.lemma for token in said.subtree()}
    roles = use.subjects | speaker.descriptions | set(speaker.name.lower().split())
    if words & lists["statement.courtesy"] or roles & lists["statement.impartial"]:
        return None
    clause, predicate = clause_of(said), said.child(Role.PREDICATE)
    own = {token.lemma for part in said.children for token in (part, *part.children)} | {said.lemma}
    modals = {token.lemma for token in (said, *clause.auxiliaries)}
    if modals & lists["statement.demand"]:
        return "demand"
    if clause.negation or own & lists["statement.denial"]:
        return "denial"
    if words & lists["statement.charge"] or verb.lemma in lists["statement.disputing_verbs"]:
        return "charge"
    judged = predicate and any(t.lemma in lists["statement.verdict"] for t in (predicate, *predicate.children))
    if judged or abs(use.entry.lean) > 1:
        return "verdict"
    return "forecast" if said.lemma in lists["statement.effect"] and article.actor_of(clause.subject) is None else None


def clause_opener(verb: Token) -> Token | None:
    """The first word of a clause that follows the verb and is not a quotation."""
    said = verb.child(Role.COMPLEMENT_CLAUSE)
    first = said.subtree()[0] if said else None
    return (
        first
        if first and first.index > verb.index and first.is_word and first.word_at(-1) not in (",", ":", '"')
        else None
    )
