"""A subject that two verbs share: "The firm bought the site and built a mill"."""

from framing.document.edits import Edit, Form
from framing.document.model import Span
from framing.grammar.agreement import Agreement, agreement_of
from framing.grammar.inflection import inflect
from framing.grammar.verb_group import VerbGroup, read_group
from framing.operators.agency.layout import Layout
from framing.operators.agency.refusal import RefusalError, refuse_if, required
from framing.operators.agency.words import has_verb, is_person, may_be_person, may_stand_for
from framing.syntax.article import Article
from framing.syntax.tree import Role, Token

_SUBJECTS = (Role.SUBJECT, Role.PASSIVE_SUBJECT, Role.EXPLETIVE, Role.CLAUSAL_SUBJECT)


def sharing_verb(layout: Layout) -> Token | None:
    """The later verb that borrows this clause's subject."""
    found: list[Token] = []
    own_subject_seen = False
    for token in layout.rest:
        if token.quoted or not token.is_verb or token.role in (Role.AUXILIARY, Role.PASSIVE_AUXILIARY):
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
    covering = layout.article.book.lists["voice.covering_adverbs"]
    refuse_if(any(token.lower in covering for token in layout.group.tokens), "shared-subject")
    own_tense = bool(group.auxiliaries) or not layout.group.auxiliaries or _is_plainly_active(second, layout)
    refuse_if(link.tag != "CC" or not own_tense or layout.is_relative or layout.other_is_fronted, "shared-subject")
    return link


def _is_plainly_active(second: Token, layout: Layout) -> bool:
    """The "left" of "was hit by a car and left the road" cannot share the "was"."""
    lists = layout.article.book.lists
    takes_object = second.child(Role.OBJECT) and second.lemma not in lists["voice.two_complements"]
    is_active = bool(takes_object) or second.lemma in lists["voice.intransitive"]
    return is_active and second.tag == "VBD" and layout.group.passive and layout.group.tense == "past"


def hand_over_to_agent(second: Token, layout: Layout, agent_end: Token) -> Edit:
    """ "The site was bought by the firm, which also built a mill" """
    article, head = layout.article, layout.subject.head
    link = _link_before(second, layout)
    if head.tag == "PRP":
        return Edit(link.span, (f"{link.lower} {pronoun_for(layout)}",))
    if not takes_relative(layout):
        return _new_clause(link, _repeated_subject(layout), layout)
    pronoun = _relative_for_agent(layout, agent_end, link, "shared-subject")
    also = "" if link.word_at(1) in article.book.lists["voice.sequence_adverbs"] else " also"
    return Edit(Span(agent_end.end, link.end), (f", {pronoun}{also}",))


def takes_relative(layout: Layout) -> bool:
    """Whether the second predicate can follow the agent as "who also ...", with no need to name the agent twice."""
    link = _link_before(required(sharing_verb(layout), "unclear"), layout)
    try:
        _relative_for_agent(layout, (layout.near or [layout.last])[-1], link, "shared-subject")
    except RefusalError:
        return False
    return link.lower == "and"


def comment_participle(layout: Layout) -> Token | None:
    """The "saying" of "Holt rejected the plan, saying it cost too much"."""
    after = layout.rest[len(layout.near) :]
    if len(after) < 3 or after[0].text != "," or after[1].tag != "VBG" or after[1].child(Role.CONJUNCT):
        return None
    plain_past = layout.group.tense == "past" and not layout.group.auxiliaries
    return after[1] if plain_past and after[1].lemma in layout.article.book.lists["voice.commenting"] else None


def hand_over_comment(participle: Token, layout: Layout, agent_end: Token) -> Edit:
    """ "The plan was rejected by Holt, who said it cost too much" """
    refuse_if(layout.subject.head.tag == "PRP" or layout.link, "dangling")
    pronoun = _relative_for_agent(layout, agent_end, participle, "dangling")
    past = inflect(participle.lemma, "VBD", layout.article.book)
    return Edit(Span(agent_end.end, participle.end), (f", {pronoun} ", Form(participle.span, "VBD", past)))


def _relative_for_agent(layout: Layout, agent_end: Token, following: Token, refusal: str) -> str:
    """ "who" or "which", if the agent ends the clause and nothing else in its phrase could be meant."""
    article, subject = layout.article, layout.subject
    head = subject.head
    between = agent_end.sentence.tokens[agent_end.index + 1 : following.index]
    simple = subject.tokens[-1] is head or (head.is_proper and not has_verb(subject.tokens))
    simple = simple or (subject.tokens[-1].role is Role.APPOSITIVE and subject.tokens[-1].head is head)
    refuse_if(any(token.is_word for token in between) or not simple, refusal)
    refuse_if(layout.verb.head or layout.group.negation or head.child(Role.CONJUNCT), refusal)
    if is_person(head, article):
        return "who"
    refuse_if(head.is_proper and not (head.child(Role.DETERMINER) or head.text.isupper()), refusal)
    return "which"


def resume_with_pronoun(second: Token, layout: Layout) -> Edit:
    """ "A storm hit the pier, and it was closed" """
    link = _link_before(second, layout)
    return Edit(link.span, (f"{link.lower} {resumption(layout)}",))


def _new_clause(link: Token, subject: str, layout: Layout) -> Edit:
    refuse_if(layout.verb.head or layout.group.negation, "shared-subject")
    before = required(link.neighbor(-1), "unclear")
    return Edit(Span(before.end, link.end), (f"{'' if before.text == ',' else ','} {link.lower} {subject}",))


def resumption(layout: Layout, as_agent: bool = False) -> str:
    """The shared subject once more: a pronoun where one is safe, or else its own few words."""
    try:
        pronoun = pronoun_for(layout)
    except RefusalError:
        return _repeated_subject(layout)
    return _repeated_subject(layout) if as_agent and pronoun == "it" else pronoun


def _repeated_subject(layout: Layout) -> str:
    """Only a name or a short phrase with "the" means the same when it is said twice."""
    subject, article = layout.subject, layout.article
    first, head = subject.tokens[0], subject.head
    is_definite = first.lower == "the" or all(token.is_proper for token in subject.tokens)
    is_short = subject.words <= article.book.settings["voice.words"]["repeated"] and subject.tokens[-1] is head
    refuse_if(not is_definite or not is_short or any(token.protected for token in subject.tokens), "shared-subject")
    return subject.text if first.is_proper else first.lower + subject.text[len(first.text) :]


def pronoun_for(layout: Layout) -> str:
    """For the shared subject, in the subject case. Nobody's sex is guessed, and nobody else nearby may fit it."""
    article, head = layout.article, layout.subject.head
    referents = article.book.maps["pronoun.referent"]
    if head.tag == "PRP":
        return required(referents.get(head.lower), "reflexive")
    refuse_if(any(token.lower in article.book.lists["scope.negative"] for token in layout.subject.tokens), "scope")
    agreement = required(agreement_of(head, article.book), "shared-subject")
    first = required(head.head, "unclear")
    rivals = [layout.other.head, *(first.children_as(Role.OBJECT))]
    if agreement is Agreement.PLURAL:
        refuse_if(
            any(agreement_of(rival, article.book) is not Agreement.SINGULAR for rival in rivals), "shared-subject"
        )
        return "they"
    if not may_be_person(head, article):
        things = [rival for rival in rivals[1:] if rival.tag != "NNS" and not is_person(rival, article)]
        refuse_if(things, "shared-subject")
        return "it"
    actor = required(article.actor_of(head), "shared-subject")
    used = {referents.get(mention.head.lower) for mention in actor.mentions if mention.head.tag == "PRP"}
    refuse_if(len(used) != 1 or any(may_be_person(rival, article) for rival in rivals), "shared-subject")
    return required(used.pop(), "shared-subject")


def continues_subject(layout: Layout) -> bool:
    """In "Holt came, and a speech was made by her", the active needs no second subject."""
    first, agent = layout.verb.head, layout.other.head
    if (
        first is None
        or layout.verb.role is not Role.CONJUNCT
        or layout.subject.tokens[0].word_at(-1) not in ("and", "but")
    ):
        return False
    subject, group = first.child(Role.SUBJECT, Role.PASSIVE_SUBJECT), read_group(first)
    if subject is None or group is None or group.passive or first.head or layout.link:
        return False
    rivals = any(may_stand_for(agent, rival, layout.article) for rival in first.children_as(Role.OBJECT))
    own_tense = len(layout.group.auxiliaries) > 1 or not group.auxiliaries
    same = says_again(layout.other.tokens, subject.subtree())
    return own_tense and (same or (not rivals and may_stand_for(agent, subject, layout.article)))


def says_again(later: list[Token], earlier: list[Token]) -> bool:
    is_definite = earlier[0].lower == "the" or earlier[-1].is_proper
    return is_definite and [token.lower for token in later] == [token.lower for token in earlier]


def second_predicate_of_agent(agent: Token, group: VerbGroup, article: Article) -> Token | None:
    """The "who" of "by Holt, who also built a mill" or "by Holt, who said ...", in a main clause."""
    lists = article.book.lists
    clause = agent.child(Role.RELATIVE_CLAUSE)
    if clause is None or group.verb.head or group.negation:
        return None
    relative = clause.child(Role.SUBJECT, Role.PASSIVE_SUBJECT)
    if relative is None or relative.lower not in ("who", "which") or relative.word_at(-1) != ",":
        return None
    if has_verb(agent.sentence.tokens[agent.index : relative.index]):
        return None
    plain_past = group.tense == "past" and len(group.auxiliaries) == 1 and clause.index == relative.index + 1
    comments = plain_past and clause.tag == "VBD" and clause.lemma in lists["voice.commenting"]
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
