"""Auxiliaries that parsers misread: "'s" and "'d" for "has" and "had", and "is going to" and its like."""

from framing.parse.tree import AUXILIARIES, Role, Sentence, Token
from framing.rulebook.morphology import known_lemma


def mend_auxiliaries(sentence: Sentence) -> None:
    for token in sentence.tokens:
        if token.lower in ("'s", "'d") and token.role in AUXILIARIES and _is_have(token):
            token.lemma, token.role = "have", Role.AUXILIARY
            token.tag = "VBZ" if token.lower == "'s" else "VBD"
        elif token.lower == "to" and token.role is Role.AUXILIARY and (lead := _semi_modal(token)) and token.head:
            _hang_under(lead, token.head)


def _semi_modal(to: Token) -> Token | None:
    """The "going" of "is going to", or the first word of "has to", "ought to" or "used to"."""
    lead, verb = to.neighbor(-1), to.head
    if lead is None or verb is None or verb.head is not lead or verb.role is not Role.OPEN_CLAUSE:
        return None
    helpers = [helper.lemma for helper in lead.children_as(*AUXILIARIES)]
    if lead.child(Role.NEGATION, Role.OBJECT, Role.CONJUNCT) or lead.role is Role.RELATIVE_CLAUSE:
        return None
    is_plain = not helpers and lead.tag in ("VBD", "VBZ", "VBP", "MD") and lead.lemma in ("have", "ought", "use")
    return (
        lead if (is_plain and lead.lower not in ("use", "uses")) or (lead.lower, helpers) == ("going", ["be"]) else None
    )


def _hang_under(lead: Token, verb: Token) -> None:
    """The verb takes the lead's place in the tree, and the lead becomes its auxiliary."""
    verb.head, verb.role = lead.head, lead.role
    if lead.head:
        lead.head.children[lead.head.children.index(lead)] = verb
        lead.head.children.sort(key=lambda token: token.index)
    adopted = [lead, *(child for child in lead.children if child is not verb)]
    for child in adopted:
        child.head = verb
    verb.children = sorted([*verb.children, *adopted], key=lambda token: token.index)
    lead.role, lead.children = Role.AUXILIARY, []


def _is_have(token: Token) -> bool:
    following = next((word for word in token.sentence.tokens[token.index + 1 :] if word.is_verb), None)
    if following is None or following.tag not in ("VBN", "VBD"):
        return False
    if token.lower == "'d":
        return known_lemma(following.lower, "VBN") != following.lower
    has_object = following.child(Role.OBJECT) or getattr(following.neighbor(1), "tag", "") == "PRP"
    return following.lower == "been" or bool(has_object and not following.child(Role.AGENT))
