"""From active to passive."""

from framing.analysis.clauses import antecedent
from framing.analysis.dates import is_time
from framing.analysis.phrases import Phrase, is_outfit, object_case, selects
from framing.analysis.referents import is_person
from framing.document.edits import Edit, Piece
from framing.document.model import Span
from framing.grammar.verb_group import spaced
from framing.operators.voice.coordination import (
    hand_over_comment,
    hand_over_to_agent,
    sharing_verb,
)
from framing.operators.voice.layout import Layout, carried, final_stop
from framing.operators.voice.placement import agent_goes_last
from framing.operators.voice.resumption import resumption
from framing.parse.tree import BREAKS, Role, Token, has_verb
from framing.patterns.cue import refuse_if, required


def to_passive(layout: Layout) -> list[Edit]:
    second, comment = sharing_verb(layout), layout.comment
    if layout.is_relative:
        refuse_if(second or comment, "shared-subject")
        return [_relative_to_passive(layout)]
    refuse_if(second and comment, "dangling")
    agent = resumption(layout, as_agent=True) if layout.link else layout.subject.text
    refuse_if(agent.lower() in layout.lists["voice.weak_agents"], "stilted")
    before_agent = layout.near if second or comment or agent_goes_last(layout) else []
    end = (before_agent or [layout.last])[-1]
    _check_agent_ends(layout, end.neighbor(1))
    pieces = spaced(passive_clause(layout), carried(before_agent), ["by ", *old_subject(layout, end)])
    edit = clause_edit(layout, end, pieces)
    if comment:
        return [edit, hand_over_comment(comment, layout, end)]
    return [edit, hand_over_to_agent(second, layout, end)] if second else [edit]


def _check_agent_ends(layout: Layout, following: Token | None) -> None:
    """The words after the agent must not read as more of its list, or of a clause inside it."""
    subject, book = layout.subject, layout.article.book
    if following is None or following.text in BREAKS or layout.link:
        return
    if following.tag == "CC":
        refuse_if(subject.head.child(Role.CONJUNCT), "heavy")
    elif following in layout.tail:
        # "by the pilot with a parachute", "by the editors in running shorts"
        is_worn = is_person(subject.head, layout.article) and not subject.head.is_proper and is_outfit(following, book)
        is_open = (following.lower in layout.lists["voice.clinging"] or is_worn) and subject.head.tag != "PRP"
        is_verbs = selects(layout.last_verb, following, "verb", book)
        refuse_if(is_open and not is_verbs, "heavy")
        refuse_if(has_verb(subject.tokens) and not subject.needs_closing_comma, "heavy")


def _relative_to_passive(layout: Layout) -> Edit:
    """ "The officer by whom the driver was arrested" """
    article, pronoun = layout.article, layout.subject.head
    owner = antecedent(pronoun).head
    tells = layout.verb.lemma in layout.lists["verb.telling"]
    refuse_if(tells or layout.takes_two or (owner and owner.lower == "by"), "heavy")
    is_human = pronoun.lower == "who" or (pronoun.lower == "that" and is_person(antecedent(pronoun), article))
    link = "by whom" if is_human else "by which"
    return clause_edit(layout, layout.last, spaced([link], passive_clause(layout)))


def passive_clause(layout: Layout) -> list[Piece]:
    """The undergoer as subject, and the passive verb."""
    article, other = layout.article, layout.other
    verbs = layout.turned_verbs()
    is_clipped = layout.in_headline and not any(
        phrase.head.child(Role.DETERMINER) for phrase in (layout.subject, other)
    )
    if is_clipped and layout.group.tense == "present" and not layout.group.auxiliaries and not layout.verb.head:
        # A headline that drops articles and tells the past in the present also leaves out "be".
        verbs = verbs[2:]
    # After a common noun, a date would seem to describe it.
    if any(is_time(token, article.book) for token in layout.middle) and layout.middle[0].text != ",":
        refuse_if(layout.tail and layout.tail[0].tag not in ("IN", "TO", "CC", ",", "."), "heavy")
        # "was signed in May by Holt into law"
        refuse_if(layout.near and selects(layout.verb, layout.near[0], "verb", article.book), "heavy")
        return spaced(new_subject(other, layout), verbs, layout.carried_particles, carried(layout.middle))
    return spaced(new_subject(other, layout), carried(layout.middle), verbs, layout.carried_particles)


def new_subject(phrase: Phrase, layout: Layout) -> list[Piece]:
    return [*phrase.as_subject(layout.article.book), *([","] if phrase.needs_closing_comma else [])]


def old_subject(layout: Layout, end: Token) -> list[Piece]:
    """As an object or an agent, to be put after `end`. The seams drop a comma before a stop."""
    book, subject = layout.article.book, layout.subject
    if layout.link:
        return [object_case(resumption(layout, as_agent=not layout.group.passive), book)]
    return [*subject.as_object(book), *([","] if subject.needs_closing_comma and end.neighbor(1) else [])]


def clause_edit(layout: Layout, end: Token, pieces: list[Piece]) -> Edit:
    start = min(layout.subject.span.start, layout.other.span.start)
    if link := layout.link:
        # Taking in the "and" keeps the first predicate from being turned as well.
        is_parted = link.word_at(-1) == "," or layout.is_relative
        start = link.start if is_parted else required(link.neighbor(-1), "unclear").end
        pieces = [f"{'' if is_parted else ', '}{link.lower} ", *pieces]
    comma = end.neighbor(1)
    # The comma that closed the moved phrase's aside goes with it.
    if comma and comma.text == "," and end is layout.other.tokens[-1] and layout.other.needs_closing_comma:
        after = comma.neighbor(1)
        runs_on = after is not None and after in layout.tail and after.tag in ("IN", "TO") and after.lower != "while"
        end = comma if runs_on else end
    return Edit(Span(start, end.end), (*pieces, *final_stop(end)))
