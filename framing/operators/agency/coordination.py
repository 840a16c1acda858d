"""A subject that two verbs share: "The firm bought the site and built a mill"."""

from framing.document.edits import Edit
from framing.document.model import Span
from framing.grammar.agreement import Agreement, agreement_of
from framing.grammar.verb_group import read_group
from framing.operators.agency.layout import Layout
from framing.operators.agency.refusal import refuse_if, required
from framing.operators.agency.words import FINITE_TAGS, is_body, is_person, may_be_person
from framing.syntax.tree import Role, Token

_SUBJECTS = (Role.SUBJECT, Role.PASSIVE_SUBJECT, Role.EXPLETIVE, Role.CLAUSAL_SUBJECT)


def sharing_verb(layout: Layout) -> Token | None:
    """The later verb that borrows this clause's subject."""
    found: list[Token] = []
    own_subject_seen = False
    for token in layout.rest:
        if token.quoted or not token.is_verb or token.role in (Role.AUXILIARY, Role.PASSIVE_AUXILIARY):
            continue
        if token.child(*_SUBJECTS):
            own_subject_seen = True
        elif token.role is Role.CONJUNCT and token.head in (layout.verb, layout.joined, *found):
            found.append(token)
        else:
            refuse_if(not own_subject_seen and _opens_predicate(token), "shared-subject")
    refuse_if(len(found) > 1, "shared-subject")
    return found[0] if found else None


def _opens_predicate(verb: Token) -> bool:
    group = read_group(verb)
    if group is None:
        return verb.tag in ("VBN", "VBD") and verb.word_at(-1) in ("and", "but") and verb.role is Role.CONJUNCT
    before = group.tokens[0].neighbor(-1)
    return before is not None and (before.tag == "CC" or (before.text == "," and verb.role is Role.CONJUNCT))


def _link_before(second: Token, layout: Layout) -> Token:
    """The "and" of a second predicate that has its own tense."""
    group = required(read_group(second), "shared-subject")
    link = required(group.tokens[0].neighbor(-1), "shared-subject")
    own_tense = bool(group.auxiliaries) or not layout.group.auxiliaries
    refuse_if(link.tag != "CC" or not own_tense or layout.is_relative or layout.other_is_fronted, "shared-subject")
    return link


def hand_over_to_agent(second: Token, layout: Layout, agent_end: Token) -> Edit:
    """ "The site was bought by the firm, which also built a mill" """
    article, head = layout.article, layout.subject.head
    link = _link_before(second, layout)
    if head.tag == "PRP":
        return Edit(link.span, (f"{link.lower} {article.book.maps['pronoun.referent'][head.lower]}",))
    before = agent_end.sentence.tokens[agent_end.index + 1 : link.index]
    simple = layout.subject.tokens[-1] is head or (head.is_proper and not layout.subject.needs_closing_comma)
    refuse_if(link.lower != "and" or any(token.is_word for token in before) or not simple, "shared-subject")
    refuse_if(layout.verb.head is not None or layout.group.negation, "shared-subject")
    known_thing = is_body(head, article) or not (head.is_proper or may_be_person(head, article))
    refuse_if(not (is_person(head, article) or known_thing), "shared-subject")
    pronoun = "who" if is_person(head, article) else "which"
    also = "" if link.word_at(1) in article.book.lists["voice.sequence_adverbs"] else " also"
    return Edit(Span(agent_end.end, link.end), (f", {pronoun}{also}",))


def resume_with_pronoun(second: Token, layout: Layout) -> Edit:
    """ "A storm hit the pier, and it was closed" """
    link = _link_before(second, layout)
    pronoun = pronoun_for(layout.subject.head, layout)
    return Edit(link.span, (f"{link.lower} {pronoun}",))


def pronoun_for(head: Token, layout: Layout) -> str:
    """In the subject case. Nobody's sex is guessed, and the other party must not fit the pronoun."""
    article = layout.article
    if head.tag == "PRP":
        return article.book.maps["pronoun.referent"][head.lower]
    agreement = required(agreement_of(head, article.book), "shared-subject")
    other = layout.other.head
    if agreement is Agreement.PLURAL:
        refuse_if(agreement_of(other, article.book) is not Agreement.SINGULAR, "shared-subject")
        return "they"
    refuse_if(may_be_person(head, article), "shared-subject")
    return "it"


def second_predicate_of_agent(layout: Layout) -> Token | None:
    """The "who" of "by the firm, who also built a mill", which closes the sentence."""
    for token in layout.other.tokens:
        adverbs = layout.article.book.lists["voice.sequence_adverbs"]
        if token.lower in ("who", "which") and token.word_at(-1) == "," and token.word_at(1) in adverbs:
            verb = token.neighbor(2)
            return token if verb and verb.tag in FINITE_TAGS else None
    return None
