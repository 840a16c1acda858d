"""Doers that a rewrite dropped or supplied."""

from itertools import takewhile

from framing.analysis.clauses import clause_of
from framing.facts.pairing import Pairing, settle
from framing.facts.parts import open_phrase, parts_of
from framing.facts.terms import Sort, Term
from framing.parse.tree import Role


def check_agents(pairing: Pairing, dropped: str | None) -> None:
    """`dropped` is the text of an agent whose loss was asked for."""
    if dropped:
        keys = {word.lower for word in pairing.vocabulary.words(dropped)}
        settle(term for term in pairing.old.open() if term.words[0].lower in keys)
    for old, new in pairing.pairs(Sort.WORD) if pairing.parsed else ():
        for mine, theirs in ((old, new), (new, old)):
            doer = _agent_of(mine, pairing)
            if doer and doer.is_open and _has_no_doer(theirs, mine):
                words = open_phrase(doer)
                vague = len(words) == 1 and doer.key in pairing.lists["fact.vague_agents"]
                pairing.report("agent", words, fails=not vague)
            elif words := _cut_by_phrase(mine, theirs):
                pairing.report("agent", words)


def _cut_by_phrase(verb: Term, counterpart: Term) -> list[Term]:
    """ "a summit overseen by the mayor" against "a summit overseen", which the parser may take for an active."""
    before, by, after = verb.neighbor(-1), verb.neighbor(1), counterpart.neighbor(1)
    if not (before and by and by.key == "by" and by.is_open and verb.token and verb.token.is_verb):
        return []
    if verb.lower != counterpart.lower or before.partner is not counterpart.neighbor(-1) or (after and after.is_open):
        return []
    words = list(takewhile(lambda term: term.is_open, verb.line.terms[by.index + 1 :]))
    return words if words and not any(term.sort in (Sort.NUMBER, Sort.DATE) for term in words) else []


def _agent_of(verb: Term, pairing: Pairing) -> Term | None:
    """A doer that acts on something, or is a person or a body: not "the roof fell"."""
    doer, undergoer = parts_of(verb)
    if doer is None:
        return None
    if doer.sort is Sort.PRONOUN and doer.token and doer.token.role is Role.POSSESSOR:
        return None  # "their award" may be one that they won.
    is_actor = doer.sort is Sort.NAME or doer.is_actor_noun or doer.lower in pairing.lists["fact.acting_pronouns"]
    return doer if undergoer or is_actor else None


def _has_no_doer(verb: Term, counterpart: Term) -> bool:
    doer, undergoer = parts_of(verb)
    # "The firm closed the plant" against "The plant closed".
    was_undergoer = doer is not None and undergoer is None and doer.partner is not None
    if was_undergoer and doer and doer.partner is parts_of(counterpart)[1]:
        return True
    token = verb.token
    by = any(later.key == "by" and later.partner is None for later in verb.line.terms[verb.index :])
    return doer is None and not by and token is not None and (token.is_noun or clause_of(token).passive)
