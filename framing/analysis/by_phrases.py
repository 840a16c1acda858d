"""Tell an agent from the by-phrases of time, measure, means and place, and a passive from an adjective."""

from dataclasses import replace

from framing.analysis.clauses import Clause, joined_verb
from framing.analysis.dates import is_time
from framing.parse.tree import BREAKS, Role, Token, preposition_object
from framing.rulebook.model import Rulebook


def with_true_agent(clause: Clause, book: Rulebook) -> Clause:
    """The parser calls "by a wide margin" an agent, and hangs some true ones elsewhere."""
    by = agent_marker(clause.verb, book) if clause.passive else None
    return replace(clause, agent=preposition_object(by) if by else None)


def _can_act(noun: Token, book: Rulebook) -> bool:
    return noun.is_proper or noun.tag == "PRP" or noun.lemma in book.lists["noun.actor"]


def by_phrases(verb: Token, book: Rulebook) -> list[Token]:
    """Each "by" of this verb that has a noun after it, whatever the parser called it."""
    verbs = filter(None, (verb, joined_verb(verb, book)))
    owners = [word for each in verbs for word in (each, *each.children_as(Role.PARTICLE, Role.PREPOSITION))]
    found = [child for owner in owners for child in owner.children if child.lower == "by"]
    found += _strayed(verb, book) if not found else []
    found += _fronted(verb) if not found else []
    return sorted((by for by in found if preposition_object(by)), key=lambda by: by.index)


def _fronted(verb: Token) -> list[Token]:
    """The "by" of "by which", wherever the parser hung it."""
    subject = verb.child(Role.PASSIVE_SUBJECT)
    by = subject.subtree()[0].neighbor(-2) if subject else None
    return [by] if by and by.lower == "by" and by.word_at(1) in ("which", "whom") else []


def _strayed(verb: Token, book: Rulebook) -> list[Token]:
    """A "by" that the parser hung on a later word which can have no author."""
    for token in verb.sentence.tokens[verb.index + 1 :]:
        if token.is_verb or token.text in BREAKS or token.tag.startswith("W"):
            break
        if token.lower == "by" and token.head and not token.quoted:
            noun, owner = preposition_object(token), token.head
            authored = owner.quoted or owner.lemma in book.lists["voice.authored"]
            authored = authored or (owner.tag in ("NN", "NNS") and not (noun and noun.is_proper))
            # "was given a raise by the firm"
            given = owner.head is verb and verb.lemma in book.lists["verb.giving"] and owner.role is Role.OBJECT
            return [token] if noun and (noun.tag == "PRP" or given or not authored) else []
    return []


def other_sense(by: Token, verb: Token, book: Rulebook) -> str | None:
    """What the phrase gives instead of an agent: the name of a refusal."""
    lists, noun = book.lists, preposition_object(by)
    if noun is None:
        return "by-means"
    if is_time(noun, book) or noun.lemma in lists["by.moments"]:
        return "by-time"
    partitive = any(
        child.lower == "of" and _can_act(preposition_object(child) or child, book) for child in noun.children
    )
    is_crowd = noun.lower in lists["by.crowds"] and verb.lemma not in lists["verb.change"]
    is_amount = (
        (noun.tag == "CD" and not is_crowd) or noun.lemma in lists["by.measures"] or noun.lower in lists["by.measures"]
    )
    if is_amount and not (partitive and verb.lemma not in lists["verb.change"]):
        return "by-measure"
    is_cause = verb.lemma in lists["by.causing_verbs"] and not (noun.lemma in lists["by.manners"] and not noun.children)
    if is_cause:
        return None
    if (noun.lemma in lists["by.places"] and not noun.is_proper) or (
        verb.lemma in lists["by.locating_verbs"] and not _can_act(noun, book)
    ):
        return "by-place"
    bare = noun.tag == "NN" and not noun.child(Role.DETERMINER, Role.POSSESSOR, Role.NUMBER)
    bare = bare and noun.lemma not in lists["by.forces"]
    if noun.lemma in lists["by.manners"] or (bare and noun.lemma in lists["by.means"]):
        return "by-means"
    if not _can_act(noun, book) and not any(child.is_proper for child in noun.children):
        alone = bare and not noun.children and not noun.sentence.in_headline
        if alone or verb.lemma in lists["by.criterion_verbs"]:
            return "by-means"
    return None


def agent_marker(verb: Token, book: Rulebook) -> Token | None:
    """The "by" that brings in the doer."""
    senses = ((by, other_sense(by, verb, book)) for by in by_phrases(verb, book))
    return next((by for by, sense in senses if not sense or f"agency.refuse.{sense}" in book.disabled), None)


def is_adjective(verb: Token, book: Rulebook) -> bool:
    """ "was very worried", "is based" """
    lists = book.lists
    return verb.lower in lists["by.adjectives"] or verb.word_at(-1) in lists["by.degree_words"]
