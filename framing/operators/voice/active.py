"""From passive to active."""

from dataclasses import replace
from itertools import takewhile

from framing.analysis.article import Article
from framing.analysis.by_phrases import agent_marker, is_adjective
from framing.analysis.clauses import Clause, joined_verb
from framing.analysis.dates import is_date, is_time
from framing.analysis.phrases import object_case, phrase_between
from framing.analysis.referents import may_stand_for
from framing.document.edits import Edit
from framing.document.model import Span
from framing.grammar.verb_group import spaced
from framing.operators.voice.coordination import (
    absolute_of_agent,
    continues_subject,
    resume_with_pronoun,
    second_predicate_of_agent,
    sharing_verb,
    take_back_from_agent,
)
from framing.operators.voice.layout import (
    Layout,
    agreeing,
    carried,
    final_stop,
    group_of,
    link_of,
    subject_and_middle,
    whole_phrase,
)
from framing.operators.voice.passive import clause_edit, new_subject, old_subject
from framing.operators.voice.resumption import resumption, says_again
from framing.parse.tree import RELATIVE_TAGS, SUBJECTS, Role, Token, has_verb, preposition_object
from framing.patterns.cue import refuse_if, required
from framing.rulebook.model import Rulebook


def read_passive(clause: Clause, article: Article) -> Layout:
    verb, book = clause.verb, article.book
    group, joined = group_of(verb), joined_verb(verb, book)
    subject, middle = subject_and_middle(clause, group, article)
    last_verb, agent = joined or verb, whole_phrase(clause.agent, article)
    by = required(agent.head.head if group.passive else None, "unclear")
    relative = second_predicate_of_agent(agent.head, group, article)
    if relative:
        agent = required(phrase_between(agent.head, by.index + 1, relative.index - 1), "unclear")
    refuse_if(agent.tokens[0].index != by.index + 1, "unclear")
    between = verb.sentence.tokens[last_verb.index + 1 : by.index]
    if by.index < verb.index:
        refuse_if(agent.head.tag not in RELATIVE_TAGS or agent.head.index != subject.tokens[0].index - 1, "unclear")
        between = [token for token in last_verb.children_as(Role.PARTICLE) if token.index == last_verb.index + 1]
    particles = _particles(between, book)
    link, between = link_of(clause, group), between[len(particles) :]
    layout = Layout(article, subject, middle, group, joined, particles, between, agent, link, relative)
    refuse_if(is_adjective(verb, book), "adjective")
    layout.check_parse(clause)
    layout.check("clause")
    return layout


def _particles(between: list[Token], book: Rulebook) -> list[Token]:
    """Particles, and prepositions that have lost their object to the subject."""
    count = 0
    for token in between:
        stranded = token.tag in ("IN", "TO") and (
            token is between[-1] or token.word_at(1) in book.lists["voice.plain_places"]
        )
        if not (token.role is Role.PARTICLE or stranded or token.lower in book.lists["voice.particle_adverbs"]):
            break
        count += 1
    return between[:count]


def to_active(layout: Layout) -> list[Edit]:
    article, subject, agent = layout.article, layout.subject, layout.other
    book = article.book
    verbs, particles = layout.turned_verbs(), layout.carried_particles
    doer = [] if continues_subject(layout) else new_subject(agent, layout)
    date, between = (layout.between, []) if doer and _date_leads(layout) else ([], layout.between)
    front = spaced(doer, carried(layout.middle), carried(date), verbs)
    if layout.is_relative:
        refuse_if(sharing_verb(layout), "shared-subject")
        again = [object_case(subject.head.lower, book)]
        pieces = spaced(again if layout.link else subject.as_object(book), front, particles, carried(between))
        return [clause_edit(layout, layout.last, pieces)]
    thing = old_subject(layout, layout.verb if between else layout.last)
    is_pronoun = subject.head.tag == "PRP" or layout.link is not None
    splits = is_pronoun and [particle.role for particle in layout.particles] == [Role.PARTICLE]
    pieces = spaced(front, *((thing, particles) if splits else (particles, thing)), carried(between))
    edit = clause_edit(layout, layout.last, pieces)
    if layout.other_is_fronted:
        refuse_if(sharing_verb(layout), "shared-subject")
        by = required(agent.head.head, "unclear")
        defines = agent.head.lower == "which" and by.word_at(-1) != "," and not article.british
        return [Edit(Span(by.start, edit.span.end), ("that", *edit.pieces[1:]) if defines else edit.pieces)]
    return [edit, *_later_predicate(layout)]


def _date_leads(layout: Layout) -> bool:
    """A date before the agent stays early: "The court on Friday blocked it"."""
    agent, book = layout.other, layout.article.book
    is_plain = layout.group.tense == "past" and len(layout.group.tokens) == 2 and not layout.middle
    is_short = agent.head.tag != "PRP" and not has_verb(agent.tokens) and not is_time(agent.tokens[-1], book)
    names_day = any(token.lower in book.lists["time.names"] for token in layout.between)
    stands_alone = not (layout.is_relative or layout.other_is_fronted) and len(layout.between) <= 3
    return is_plain and is_short and names_day and stands_alone and is_date(layout.between, book)


def _later_predicate(layout: Layout) -> list[Edit]:
    if layout.relative:
        return [take_back_from_agent(layout.relative, layout)]
    rest, agent = layout.rest, layout.other.head
    link = next((token for token in rest[len(layout.near) :][:2] if token.tag == "CC"), None)
    after = rest[rest.index(link) + 1 :] if link else []
    repeated = list(takewhile(lambda token: token.tag.startswith(("DT", "NN", "PRP", "JJ")), after))
    if link and repeated and repeated[-1].role in SUBJECTS:
        same = may_stand_for(repeated[0], agent, layout.article) if agent.tag == repeated[-1].tag == "PRP" else False
        if same or says_again(repeated, layout.other):
            own_tense = len(layout.group.auxiliaries) == 1 and not repeated[-1].word_at(1).startswith("'")
            return [Edit(Span(link.end, repeated[-1].end), ())] if own_tense else []
    if absolute := absolute_of_agent(layout):
        return [Edit(Span(absolute[0].start, absolute[-1].start), ())]
    second = sharing_verb(layout)
    if second and second.word_at(-1) in ("and", "but") and (by := agent_marker(second, layout.article.book)):
        return [_second_passive(second, by, layout)]
    return [resume_with_pronoun(second, layout)] if second else []


def _second_passive(verb: Token, by: Token, layout: Layout) -> Edit:
    """The end of "was written by Holt and sung by Vane" becomes ", and Vane sang it"."""
    article, group = layout.article, layout.group
    refuse_if(group.negation or group.adverbs or group.lead or layout.verb.head, "shared-subject")
    refuse_if(by.index != verb.index + 1 or verb.child(Role.CONJUNCT), "shared-subject")
    agent = whole_phrase(preposition_object(by), article)
    last = agent.tokens[-1]
    is_plain = agent.sure and not any(token.tag.startswith("PRP") or token.text == "," for token in agent.tokens)
    following = last.neighbor(1)
    refuse_if(not is_plain or has_verb(agent.tokens) or (following and following.tag not in (".", "IN")), "unclear")
    verbs = agreeing(replace(group, verb=verb, passive=False), agent.head, article)
    thing = object_case(resumption(layout), article.book)
    link = required(verb.neighbor(-1), "unclear")
    before = required(link.neighbor(-1), "unclear")
    pieces = spaced([f", {link.lower}"], agent.as_subject(article.book), verbs, [thing])
    return Edit(Span(before.start if before.text == "," else before.end, last.end), (*pieces, *final_stop(last)))
