"""A subject that two verbs share: "The firm bought the site and built a mill"."""

from itertools import takewhile

from framing.analysis.article import Article
from framing.analysis.phrases import phrase_of
from framing.analysis.referents import is_person, may_stand_for
from framing.document.edits import Edit, Form
from framing.document.model import Span
from framing.grammar.inflection import inflect
from framing.grammar.verb_group import VerbGroup, read_group
from framing.operators.voice.layout import Layout, is_covered, stands_apart
from framing.operators.voice.resumption import repeated_subject, resumption, says_again, subject_pronoun
from framing.parse.tree import AUXILIARIES, SUBJECTS, Role, Token, has_verb
from framing.patterns.cue import refuse_if, required

_SUBJECTS = (*SUBJECTS, Role.EXPLETIVE, Role.CLAUSAL_SUBJECT)


def sharing_verb(layout: Layout) -> Token | None:
    """The later verb that borrows this clause's subject."""
    found: list[Token] = []
    own_subject_seen = False
    for token in layout.rest:
        if token.quoted or not token.is_verb or token.role in AUXILIARIES:
            continue
        if any(auxiliary.lower == "to" for auxiliary in token.children_as(Role.AUXILIARY)[:1]):
            continue
        if token.child(*_SUBJECTS):
            own_subject_seen = True
        elif token.role is Role.CONJUNCT and token.head in (layout.verb, layout.joined, *found):
            found.append(token)
        else:
            refuse_if(not own_subject_seen and _opens_predicate(token), "shared-subject")
    following = layout.rest[len(layout.near) :][:1]
    joined = [child for child in layout.last_verb.children_as(Role.CONJUNCT) if child.index > layout.last.index]
    if following and following[0].tag == "CC" and following[0] in layout.tail and not found:
        own = (child.child(*_SUBJECTS) for child in joined)
        refuse_if(not any(subject and subject.index > following[0].index for subject in own), "shared-subject")
    refuse_if(len(found) > 1 or (found and layout.link), "shared-subject")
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
    refuse_if(link.tag != "CC" or layout.is_relative or layout.other_is_fronted, "shared-subject")
    refuse_if(not stands_apart(layout.group, group, layout.article.book), "shared-subject")
    return link


def hand_over_to_agent(second: Token, layout: Layout, agent_end: Token) -> Edit:
    """ "The site was bought by the firm, which also built a mill" """
    article, head = layout.article, layout.subject.head
    link = _link_before(second, layout)
    if head.tag == "PRP":
        return Edit(link.span, (f"{link.lower} {subject_pronoun(layout)}",))
    if not takes_relative(layout):
        return _new_clause(link, repeated_subject(layout), layout)
    pronoun = _relative_for_agent(layout, link)
    also = "" if link.word_at(1) in article.book.lists["voice.sequence_adverbs"] else " also"
    return Edit(Span(agent_end.end, link.end), (f", {pronoun}{also}",))


def takes_relative(layout: Layout) -> bool:
    """Whether the second predicate can follow the agent as "who also ...", with no need to name the agent twice."""
    link = _link_before(required(sharing_verb(layout), "unclear"), layout)
    # "who also was fined" and "who also did not explain" are no further deeds.
    group = read_group(required(sharing_verb(layout), "unclear"))
    is_deed = group is not None and not (group.passive or group.negation)
    return link.lower == "and" and is_deed and _relative_for_agent(layout, link) is not None


def reads_as_one_clause(layout: Layout) -> bool:
    """Whether a later verb of the doer's can follow the agent behind a "who"."""
    if sharing_verb(layout):
        return takes_relative(layout)
    return not layout.comment or relative_for_comment(layout) is not None


def hand_over_comment(participle: Token, layout: Layout, agent_end: Token) -> Edit:
    """ "The plan was rejected by Holt, who said it cost too much", or failing that ", with Holt saying ..." """
    refuse_if(layout.link or layout.group.negation or is_covered(layout.group, layout.article.book), "dangling")
    pronoun = relative_for_comment(layout)
    if pronoun is None:
        refuse_if(layout.subject.head.tag == "PRP" or layout.verb.head, "dangling")
        comma = required(participle.neighbor(-1), "unclear")
        return Edit(comma.span, (f", with {repeated_subject(layout, 'dangling')}",))
    past = inflect(participle.lemma, "VBD", layout.article.book)
    return Edit(Span(agent_end.end, participle.end), (f", {pronoun} ", Form(participle.span, "VBD", past)))


def relative_for_comment(layout: Layout) -> str | None:
    if layout.group.tense != "past" or layout.group.auxiliaries or layout.subject.head.tag == "PRP":
        return None
    return _relative_for_agent(layout, required(layout.comment, "unclear"))


def absolute_of_agent(layout: Layout) -> list[Token]:
    """The "with Holt saying" of "was rejected by Holt, with Holt saying ..."."""
    after = layout.rest[len(layout.near) :]
    if [token.lower for token in after[:2]] != [",", "with"]:
        return []
    name = list(takewhile(lambda token: token.tag != "VBG", after[2:]))
    return after[1 : len(name) + 3] if name and len(after) > len(name) + 2 and says_again(name, layout.other) else []


def _relative_for_agent(layout: Layout, following: Token) -> str | None:
    """ "who" or "which", if the agent ends the clause and nothing else in its phrase could be meant."""
    article, subject = layout.article, layout.subject
    head = subject.head
    between = head.sentence.tokens[(layout.near or [layout.last])[-1].index + 1 : following.index]
    simple = subject.tokens[-1] is head or (head.is_proper and not has_verb(subject.tokens))
    simple = simple or (subject.tokens[-1].role is Role.APPOSITIVE and subject.tokens[-1].head is head)
    if any(token.is_word for token in between) or not simple:
        return None
    if layout.verb.head or layout.group.negation or head.child(Role.CONJUNCT):
        return None
    if is_person(head, article):
        return "who"
    is_name = head.is_proper or article.entities.is_name(head)
    return None if is_name and not (head.child(Role.DETERMINER) or head.text.isupper()) else "which"


def resume_with_pronoun(second: Token, layout: Layout) -> Edit:
    """ "A storm hit the pier, and it was closed" """
    link = _link_before(second, layout)
    return Edit(link.span, (f"{link.lower} {resumption(layout)}",))


def _new_clause(link: Token, subject: str, layout: Layout) -> Edit:
    refuse_if(layout.verb.head or layout.group.negation, "shared-subject")
    before = required(link.neighbor(-1), "unclear")
    return Edit(Span(before.end, link.end), (f"{'' if before.text == ',' else ','} {link.lower} {subject}",))


def continues_subject(layout: Layout) -> bool:
    """In "Holt came, and a speech was made by her", the active needs no second subject."""
    first, agent = layout.verb.head, layout.other.head
    if (
        first is None
        or layout.verb.role is not Role.CONJUNCT
        or layout.subject.tokens[0].word_at(-1) not in ("and", "but")
    ):
        return False
    subject, group = first.child(*SUBJECTS), read_group(first)
    if subject is None or group is None or group.passive or first.head or layout.link:
        return False
    rivals = any(may_stand_for(agent, rival, layout.article) for rival in first.children_as(Role.OBJECT))
    own_tense = len(layout.group.auxiliaries) > 1 or not group.auxiliaries
    earlier = phrase_of(subject)
    same = earlier is not None and says_again(layout.other.tokens, earlier)
    return own_tense and (same or (not rivals and may_stand_for(agent, subject, layout.article)))


def second_predicate_of_agent(agent: Token, group: VerbGroup, article: Article) -> Token | None:
    """The "who" of "by Holt, who also built a mill" or "by Holt, who said ...", in a main clause."""
    lists = article.book.lists
    clause = agent.child(Role.RELATIVE_CLAUSE)
    if clause is None or group.verb.head or group.negation:
        return None
    relative = clause.child(*SUBJECTS)
    if relative is None or relative.lower not in ("who", "which") or relative.word_at(-1) != ",":
        return None
    plain_past = group.tense == "past" and len(group.auxiliaries) == 1 and clause.index == relative.index + 1
    comments = plain_past and clause.tag == "VBD" and clause.lemma in lists["verb.commenting"]
    return relative if comments or relative.word_at(1) in lists["voice.sequence_adverbs"] else None


def take_back_from_agent(relative: Token, layout: Layout) -> Edit:
    """The reverse of handing over."""
    following = required(relative.neighbor(1), "unclear")
    start = layout.last.end
    if following.tag == "VBD":
        refuse_if(following.child(Role.CONJUNCT), "heavy")
        participle = inflect(following.lemma, "VBG", layout.article.book)
        return Edit(Span(start, following.end), (", ", Form(following.span, "VBG", participle)))
    return Edit(Span(start, (following if following.lower == "also" else relative).end), (" and",))
