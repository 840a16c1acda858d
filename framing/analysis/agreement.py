"""The person and number of a noun phrase, worked out from its words."""

from enum import StrEnum, auto

from framing.parse.tree import Role, Token
from framing.rulebook.model import Rulebook
from framing.rulebook.morphology import known_lemma


class Agreement(StrEnum):
    FIRST = auto()
    SINGULAR = auto()
    PLURAL = auto()


def agreement_of(head: Token, book: Rulebook) -> Agreement | None:
    """None where the words leave it open: "the Lakers", "some", "the director and producer"."""
    conjunct = head.child(Role.CONJUNCT)
    if conjunct is None:
        own_number = _own_agreement(head, book)
        return None if own_number is Agreement.SINGULAR and _may_have_partner(head) else own_number
    members = head.conjuncts()
    if f"{conjunct.word_at(-2)} and {conjunct.lower.removesuffix('s')}" in {
        name.removesuffix("s") for name in book.lists["name.with_and"]
    }:
        return Agreement.SINGULAR if len(members) == 2 else None
    links = {link.lower for member in members for link in member.children_as(Role.CONJUNCTION)}
    own = {_own_agreement(member, book) for member in members}
    if own == {Agreement.PLURAL}:
        return Agreement.PLURAL
    if "and" not in links:
        return own.pop() if len(own) == 1 and "or" in links else None
    bare = conjunct.tag == "NN" and not conjunct.child(Role.DETERMINER, Role.POSSESSOR, Role.NUMBER)
    determiner = head.child(Role.DETERMINER)
    # "a bar and grill", "the founder and chief executive"
    two_hats = len(members) == 2 and head.tag == "NN" and all(m.lemma in book.lists["noun.actor"] for m in members)
    one_thing = bare and (two_hats or (determiner is not None and determiner.lower in ("a", "an")))
    return None if one_thing else Agreement.PLURAL


def _may_have_partner(head: Token) -> bool:
    """In "the mill at Orby and the quarry", the quarry may be a second subject."""
    below = head.subtree()
    if head.is_proper and any(token.lower == "and" and token.index < head.index for token in below):
        return True
    words = [token for token in below if token.index > head.index]
    for index, token in enumerate(words):
        if token.lower in ("between", "both", ",") or token.is_verb:
            break
        if token.lower == "and" and token.word_at(1) in ("the", "a", "an"):
            return not (index and words[index - 1].is_proper and any(word.lower == "of" for word in words[:index]))
    return False


def _own_agreement(head: Token, book: Rulebook) -> Agreement | None:
    lists = book.lists
    if head.tag in ("WP", "WDT"):
        clause = next((above for above in head.ancestors() if above.is_verb), None)
        antecedent = clause.head if clause and clause.role is Role.RELATIVE_CLAUSE else None
        return _own_agreement(antecedent, book) if antecedent else None
    if head.is_proper and head.text.isupper():
        return Agreement.SINGULAR
    if head.tag in ("NNS", "NNPS") and _may_name_one_body(head, book):
        return None
    # A possessive that a rule makes the subject agrees as its owner does.
    word = book.maps["pronoun.referent"].get(head.lower, "").lower() if head.tag == "PRP$" else head.lower
    if word in ("i", "me"):
        return Agreement.FIRST
    if word in lists["agreement.singular"] or any(child.tag == "$" for child in head.children):
        return Agreement.SINGULAR
    if head.lower in lists["agreement.sums"] and head.child(Role.NUMBER):
        return Agreement.SINGULAR
    if head.lower in lists["agreement.shares"]:
        return _agreement_of_share(head, book)
    if word in lists["agreement.plural"]:
        return Agreement.PLURAL
    if head.tag == "CD":
        return None if head.text.isdigit() and len(head.text) == 4 else Agreement.PLURAL
    if head.is_proper:
        return _agreement_of_name(head, book)
    if head.lower in lists["agreement.invariable"]:
        words = {child.lower for child in head.children_as(Role.DETERMINER, Role.NUMBER)}
        if words & {"a", "an", "one", "this", "that", "another"}:
            return Agreement.SINGULAR
        return Agreement.PLURAL if words != {"the"} and not head.child(Role.POSSESSOR) else None
    if head.tag == "NN":
        counted = (number := head.child(Role.NUMBER)) and number.lower not in ("one", "1")
        return None if counted and not head.child(Role.DETERMINER, Role.POSSESSOR) else Agreement.SINGULAR
    return Agreement.PLURAL if head.tag == "NNS" else None


def _may_name_one_body(head: Token, book: Rulebook) -> bool:
    """ "Doctors Without Borders", "Friends of the Earth" """
    link = head.neighbor(1)
    if link is None or link.lower not in book.lists["agreement.name_links"] or not head.text.istitle():
        return False
    last = link.child(Role.PREPOSITION_OBJECT) or link.neighbor(1)
    is_listed = head.lower in book.lists["agreement.singular_names"] or head.lemma in book.lists["agreement.members"]
    return last is not None and last.text.istitle() and not is_listed


def _agreement_of_share(head: Token, book: Rulebook) -> Agreement | None:
    """ "Half of the seats" is plural, "half of the money" and "the number of seats" singular."""
    links = [child.child(Role.PREPOSITION_OBJECT) for child in head.children if child.lower == "of"]
    if head.lower in book.lists["agreement.counts"] and not (
        links and any(c.lower in ("a", "an") for c in head.children)
    ):
        return Agreement.SINGULAR
    if links and links[0]:
        return agreement_of(links[0], book)
    return Agreement.SINGULAR if head.tag == "NN" and head.lower not in ("percent", "%", "rest") else None


def _agreement_of_name(head: Token, book: Rulebook) -> Agreement | None:
    word = head.lower
    if (
        word in book.lists["proper_adjectives"]
        and word.endswith(("sh", "ch", "ese", "ss"))
        and head.word_at(-1) == "the"
    ):
        return Agreement.PLURAL
    if word.endswith("news"):
        return Agreement.SINGULAR
    singular = known_lemma(word, "NNS") or word.removesuffix("s")
    if not word.endswith("s") or word in book.lists["agreement.singular_names"] or head.text.isupper():
        return Agreement.PLURAL if singular != word and singular in book.lists["noun.person"] else Agreement.SINGULAR
    if singular in book.lists["noun.person"] or singular in book.lists["proper_adjectives"]:
        return Agreement.PLURAL
    if head.tag == "NNPS" and (head.word_at(-1) == "the" or not head.children):
        return Agreement.PLURAL
    surname = head.child(Role.COMPOUND) is not None or word.endswith(("ss", "us", "es", "gs", "ms"))
    return Agreement.SINGULAR if head.tag == "NNP" and surname and not head.child(Role.DETERMINER) else None
