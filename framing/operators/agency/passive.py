"""From active to passive."""

from dataclasses import replace

from framing.document.edits import Edit, Form, Piece, Ref
from framing.document.model import Span
from framing.grammar.agreement import agreement_of
from framing.grammar.inflection import inflect
from framing.grammar.noun_phrase import Phrase, phrase_of
from framing.grammar.verb_group import build_group, spaced
from framing.operators.agency.coordination import (
    comment_participle,
    hand_over_comment,
    hand_over_to_agent,
    pronoun_for,
    sharing_verb,
)
from framing.operators.agency.extent import lightened, movable_phrase
from framing.operators.agency.layout import (
    Layout,
    carried,
    final_stop,
    group_of,
    joined_verb,
    link_of,
    subject_and_middle,
)
from framing.operators.agency.meaning import check_meaning, check_verb_has_passive
from framing.operators.agency.placement import agent_goes_last
from framing.operators.agency.refusal import refuse_if, required
from framing.operators.agency.soundness import check_soundness
from framing.operators.agency.weight import check_weight
from framing.operators.agency.words import (
    BREAKS,
    FINITE_TAGS,
    RELATIVE_TAGS,
    antecedent,
    can_act,
    has_verb,
    is_time,
    preposition_object,
)
from framing.syntax.article import Article
from framing.syntax.clauses import Clause
from framing.syntax.tree import Role, Token


def object_of(verb: Token, article: Article) -> Token | None:
    """What would become the subject: the first of two objects, or what follows "dealt with"."""
    verb = joined_verb(verb) or verb
    objects = verb.children_as(Role.INDIRECT_OBJECT, Role.OBJECT)
    if objects:
        return objects[0]
    if verb.lemma in article.book.lists["voice.two_complements"]:
        # The parser often reads "found him guilty" as a clause without a verb.
        verdicts = verb.children_as(Role.COMPLEMENT_CLAUSE, Role.OBJECT_PREDICATE)
        if verdicts and not verdicts[0].is_verb and verdicts[0].index > verb.index:
            return verdicts[0].child(Role.SUBJECT)
    link = verb.neighbor(1)
    if link and link.head is verb and f"{verb.lemma} {link.lower}" in article.book.lists["voice.prepositional_verbs"]:
        return preposition_object(link)
    return None


def read_active(clause: Clause, head: Token, article: Article) -> Layout:
    verb, lists = clause.verb, article.book.lists
    refuse_if(verb.lemma in lists["voice.stative"] and not verb.child(Role.PARTICLE, Role.PREPOSITION), "stative")
    group = group_of(verb)
    joined = joined_verb(verb)
    subject, middle = subject_and_middle(clause, group, article)
    last_verb = joined or verb
    particles = last_verb.children_as(Role.PARTICLE)
    if head.role is Role.PREPOSITION_OBJECT and head.head:
        particles.append(head.head)
    if head.index < verb.index:
        refuse_if(head.tag not in RELATIVE_TAGS or head.index != subject.tokens[0].index - 1, "unclear")
        other = required(phrase_of(head), "unclear")
    else:
        other = movable_phrase(head, last_verb, article)
        other = (
            lightened(other, last_verb, article)
            if other.words > article.book.settings["voice.words"]["light"]
            else other
        )
        skipped = verb.sentence.tokens[last_verb.index + 1 : other.tokens[0].index]
        refuse_if(any(token not in particles for token in skipped), "unclear")
    layout = Layout(article, subject, middle, group, joined, particles, [], other, link_of(clause, group))
    for each in filter(None, (verb, joined)):
        check_verb_has_passive(each, head, subject.head, layout)
    refuse_if((group.perfect and group.progressive) or (group.tense == "modal" and group.progressive), "heavy")
    _check_particles(layout)
    _check_complements(layout)
    check_soundness(layout)
    check_meaning(layout)
    check_weight(layout)
    return layout


def _check_particles(layout: Layout) -> None:
    places = (layout.last_verb.index + 1, layout.last_verb.index + 2, layout.other.tokens[-1].index + 1)
    refuse_if(any(particle.index not in places for particle in layout.particles), "unclear")


def _check_complements(layout: Layout) -> None:
    verb, lists = layout.last_verb, layout.article.book.lists
    second = [child for child in verb.children if child.index > layout.last.index]
    roles = {child.role for child in second}
    if layout.rest and (
        layout.rest[0].tag in ("IN", "TO") or layout.rest[0].lower in lists["voice.prepositional_participles"]
    ):
        roles -= {Role.OBJECT_PREDICATE}
    if roles & {Role.OBJECT, Role.OBJECT_PREDICATE, Role.PREDICATE, Role.INDIRECT_OBJECT}:
        refuse_if(verb.lemma not in lists["voice.two_complements"] or layout.other.head.lower == "it", "unclear")
    clauses = [
        child for child in second if child.role is Role.COMPLEMENT_CLAUSE and child is not layout.other.head.head
    ]
    # "elected her president"
    refuse_if(
        verb.lemma in lists["voice.two_complements"]
        and layout.other.tokens[0].lower == "her"
        and layout.other.words > 1,
        "unclear",
    )
    if any(clause.subtree()[0].word_at(-1) not in BREAKS for clause in clauses):
        refuse_if(verb.lemma not in lists["voice.telling"], "unclear")
    refuse_if(
        verb.lemma in lists["voice.naming"]
        and not roles & {Role.OBJECT, Role.OBJECT_PREDICATE, Role.COMPLEMENT_CLAUSE}
        and layout.other.head.tag == "NN",
        "unclear",
    )
    refuse_if(verb.lemma in lists["voice.giving"] and layout.last.word_at(1) == "until", "idiom")
    if verb.lemma in lists["voice.telling"] and layout.rest:
        # In "told Channel Four Holt was ...", nothing shows where the listener ends.
        following = layout.rest[0]
        refuse_if(following.is_proper and (layout.last.is_proper or layout.subject.tokens[-1].is_proper), "unclear")
        refuse_if(following.quoted and following.word_at(1) in ("was", "is", "had", "has", "will", "would"), "unclear")
    infinitive = layout.rest[:1] and layout.rest[0].tag == "TO" and layout.rest[0].role is Role.AUXILIARY
    refuse_if(infinitive and verb.lemma in lists["voice.subject_control"], "dangling")
    refuse_if(layout.other.head.role is Role.INDIRECT_OBJECT and verb.lemma not in lists["voice.giving"], "unclear")
    reports = any(child.role is Role.COMPLEMENT_CLAUSE and child.index < verb.index for child in verb.children)
    is_tag = (reports and verb.lemma in lists["verb.speech"]) or verb.role is Role.ASIDE
    refuse_if(is_tag and verb.lemma not in lists["voice.telling"], "unclear")
    quotes = layout.other.tokens[0].quoted and layout.other.tokens[-1].quoted
    refuse_if(quotes and (verb.lemma in lists["voice.clause_taking"] or has_verb(layout.other.tokens)), "quotation")


def to_passive(layout: Layout) -> list[Edit]:
    article, subject = layout.article, layout.subject
    second = sharing_verb(layout)
    pronoun = pronoun_for(layout) if layout.link else subject.text.lower()
    refuse_if(not layout.is_relative and pronoun in article.book.lists["voice.weak_agents"], "stilted")
    if layout.is_relative:
        refuse_if(second or comment_participle(layout), "shared-subject")
        # Only a short and bare relative clause reads well behind "by whom".
        stilted = layout.verb.lemma in article.book.lists["voice.stilted"] or layout.group.progressive
        plain_tail = (
            not layout.tail
            or layout.tail[0].text in BREAKS
            or is_time(preposition_object(layout.tail[0]) or layout.tail[0], article.book)
        )
        is_body = subject.head.lower != "who" and can_act(antecedent(subject.head), article)
        refuse_if(stilted or is_body or not plain_tail or layout.group.adverbs or layout.particles, "heavy")
        goes_on = layout.rest[1:2] if layout.last.word_at(1) == "," else []
        refuse_if(
            any(token.tag not in (*FINITE_TAGS, "DT", "PRP") or token in layout.tail for token in goes_on), "heavy"
        )
        link = "by whom" if subject.head.lower == "who" else "by which"
        return [clause_edit(layout, layout.last, spaced([link], passive_clause(layout)))]
    comment = comment_participle(layout)
    refuse_if(second and comment, "dangling")
    before_agent = layout.near if second or comment or agent_goes_last(layout) else []
    end = (before_agent or [layout.last])[-1]
    agent = ["by ", *old_subject(layout, end)]
    edits = [clause_edit(layout, end, spaced(passive_clause(layout), carried(before_agent), agent))]
    following = end.neighbor(1)
    refuse_if(following and following.tag == "CC" and subject.head.child(Role.CONJUNCT), "heavy")
    if has_verb(subject.tokens) and not (subject.needs_closing_comma or layout.link) and following in layout.tail:
        refuse_if(following and following.text not in BREAKS and following.tag != "CC", "heavy")
    if comment:
        return [*edits, hand_over_comment(comment, layout, end)]
    return [*edits, hand_over_to_agent(second, layout, end)] if second else edits


def passive_clause(layout: Layout) -> list[Piece]:
    """The undergoer as subject, and the passive verb."""
    article, other = layout.article, layout.other
    verbs = required(
        build_group(replace(layout.group, passive=True), agreement_of(other.head, article.book), article), "agreement"
    )
    if layout.in_headline and not layout.group.auxiliaries and layout.verb.head is None:
        verbs = verbs[2:]
    if layout.joined:
        participle = inflect(layout.joined.lemma, "VBN", article.book, article.british)
        verbs += [f" {layout.verb.word_at(1)} ", Form(layout.joined.span, "VBN", participle)]
    particles = ([Ref(particle.span)] for particle in layout.particles)
    # After a common noun, a date would seem to describe it.
    if any(is_time(token, article.book) for token in layout.middle) and layout.middle[0].text != ",":
        refuse_if(layout.tail and layout.tail[0].tag not in ("IN", "TO", "CC", ",", "."), "heavy")
        return spaced(new_subject(other, layout), verbs, *particles, carried(layout.middle))
    return spaced(new_subject(other, layout), carried(layout.middle), verbs, *particles)


def new_subject(phrase: Phrase, layout: Layout) -> list[Piece]:
    return [*phrase.as_subject(layout.article.book), *([","] if phrase.needs_closing_comma else [])]


def old_subject(layout: Layout, end: Token) -> list[Piece]:
    """As an object or an agent, to be put after `end`. The seams drop a comma before a stop."""
    book, subject = layout.article.book, layout.subject
    if layout.link:
        pronoun = pronoun_for(layout)
        return [book.maps["pronoun.object_case"].get(pronoun.lower(), pronoun)]
    return [*subject.as_object(book), *([","] if subject.needs_closing_comma and end.neighbor(1) else [])]


def clause_edit(layout: Layout, end: Token, pieces: list[Piece]) -> Edit:
    start = min(layout.subject.span.start, layout.other.span.start)
    if link := layout.link:
        # Taking in the "and" keeps the first predicate from being turned as well.
        has_comma = link.word_at(-1) == ","
        start = link.start if has_comma else required(link.neighbor(-1), "unclear").end
        pieces = [f"{'' if has_comma else ', '}{link.lower} ", *pieces]
    comma = end.neighbor(1)
    # The comma that closed the moved phrase's aside goes with it.
    if comma and comma.text == "," and end is layout.other.tokens[-1] and layout.other.needs_closing_comma:
        after = comma.neighbor(1)
        runs_on = after is not None and after in layout.tail and after.tag in ("IN", "TO") and after.lower != "while"
        end = comma if runs_on else end
    return Edit(Span(start, end.end), (*pieces, *final_stop(end)))
