"""What the parse says of a term: the verb above it, and a verb's doer and undergoer."""

from framing.analysis.clauses import clause_of
from framing.facts.terms import Sort, Term
from framing.parse.tree import AUXILIARIES, Role, Token

MODIFIERS = (Role.ADJECTIVE, Role.COMPOUND, Role.AUXILIARY, Role.PASSIVE_AUXILIARY, Role.PREPOSITION)


def predicate_above(term: Term) -> Term | None:
    """The verb that this word depends on, or what follows it if that verb is "be"."""
    token = term.token
    for above in (token, *token.ancestors()) if token else ():
        if above.is_verb and above.role not in MODIFIERS:
            found = term.line.term_of(above.child(Role.PREDICATE) or above)
            if found is term:
                found = term.line.term_of(above.child(Role.OPEN_CLAUSE))
            return found
    return None


def parts_of(term: Term) -> tuple[Term | None, Term | None]:
    """The doer and the undergoer of a verb, or of a noun for an act: "the city's closure of the mill"."""
    token = term.token
    if token is None or token.role in (Role.ADJECTIVE, Role.COMPOUND, *AUXILIARIES):
        return None, None
    if token.is_verb:
        clause = clause_of(token)
        doer, undergoer = clause.doer or (_object_of(token, "by") if clause.passive else None), clause.undergoer
    elif token.is_noun and term.partner and term.partner.token and term.partner.token.is_verb:
        by, owner, of = _object_of(token, "by"), token.child(Role.POSSESSOR), _object_of(token, "of")
        doer, undergoer = by or owner, of or (owner if by else None)
    else:
        return None, None
    return term.line.term_of(doer), term.line.term_of(undergoer)


def _object_of(token: Token, preposition: str) -> Token | None:
    link = next((child for child in token.children if child.lower == preposition), None)
    return link.child(Role.PREPOSITION_OBJECT) if link else None


def looks_passive(verb: Term) -> bool:
    """By the words alone."""
    before = [term for term in verb.line.terms[max(0, verb.index - 3) : verb.index] if term.sort is not Sort.WORD]
    after = verb.neighbor(1)
    helped = any(term.key in ("be", "get") for term in before) or (after is not None and after.key == "by")
    return helped and not verb.lower.endswith("ing")


def keeps_doer(old: Term, new: Term) -> bool:
    """True also where that cannot be told."""
    doer, new_doer = parts_of(old)[0], parts_of(new)[0]
    return not (doer and new_doer and doer.partner and new_doer.partner) or doer.partner is new_doer


def open_phrase(head: Term) -> list[Term]:
    """The terms of its phrase that nothing accounts for yet."""
    below = dict.fromkeys(map(head.line.term_of, head.token.subtree() if head.token else ()))
    return [term for term in below if term and term.is_open]
