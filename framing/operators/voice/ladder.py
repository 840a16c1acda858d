"""The rungs below the passive: "Protesters were dispersed", "Protesters experienced a dispersal"."""

from dataclasses import replace

from framing.analysis.actors import Naming
from framing.analysis.article import Article
from framing.analysis.by_phrases import by_phrases
from framing.analysis.clauses import Clause
from framing.analysis.dates import is_time
from framing.analysis.phrases import Phrase
from framing.document.edits import Edit, Piece
from framing.document.model import Span
from framing.grammar.inflection import respell
from framing.grammar.verb_group import VerbGroup, spaced
from framing.operators.voice.coordination import sharing_verb
from framing.operators.voice.layout import Layout, agreeing, carried, final_stop, group_of, subject_and_middle
from framing.operators.voice.passive import clause_edit, new_subject, passive_clause
from framing.parse.tree import BREAKS, Role, Token, preposition_object
from framing.patterns.cue import refuse_if, required


def to_agentless(layout: Layout) -> list[Edit]:
    _check_agent_can_go(layout)
    if not layout.group.passive:
        return [clause_edit(layout, layout.last, passive_clause(layout))]
    by = required(layout.other.head.head, "unclear")
    before = required(by.neighbor(-1), "unclear")
    return [Edit(Span(before.end, layout.last.end), tuple(final_stop(layout.last)))]


def to_nominal(layout: Layout) -> list[Edit]:
    _check_agent_can_go(layout)
    refuse_if(layout.joined or layout.link or layout.is_relative or sharing_verb(layout), "no-noun")
    thing = layout.undergoer
    verbs = _nominal_group(layout.group, layout.particles, thing, [*layout.between, *layout.tail], layout.article)
    pieces = spaced(new_subject(thing, layout), carried(layout.middle), verbs, carried(layout.between))
    return [clause_edit(layout, layout.last, pieces)]


def agentless_to_nominal(clause: Clause, article: Article) -> list[Edit]:
    verb, group = clause.verb, group_of(clause.verb)
    subject, _ = subject_and_middle(clause, group, article)
    refuse_if(verb.child(Role.CONJUNCT) or by_phrases(verb, article.book) or group.negation, "no-noun")
    particles = [token for token in verb.children_as(Role.PARTICLE) if token.index == verb.index + 1]
    last = (particles or [verb])[-1]
    pieces = _nominal_group(group, particles, subject, verb.sentence.tokens[last.index + 1 :], article)
    return [Edit(Span(group.span.start, last.end), tuple(pieces))]


def _nominal_group(
    group: VerbGroup, particles: list[Token], subject: Phrase, after: list[Token], article: Article
) -> list[Piece]:
    """ "experienced a dispersal" for "were dispersed". Only a time or a place may follow it."""
    book = article.book
    key = " ".join([group.verb.lemma, *(particle.lower for particle in particles)])
    light, _, noun = required(book.maps["nominal.phrases"].get(key), "no-noun").partition(" ")
    first = after[0] if after else None
    if first and first.text not in BREAKS and first.head is group.verb:
        setting = first.lower in book.lists["nominal.settings"] or is_time(preposition_object(first) or first, book)
        refuse_if(not setting, "no-noun")
    refuse_if(first and first.tag == "TO", "no-noun")
    adverbs = [token.lower for _, run in group.adverbs for token in run]
    refuse_if(any(word.endswith("ly") and word not in book.lists["adverb.of_sentence"] for word in adverbs), "no-noun")
    verbs = agreeing(replace(group, passive=False), subject.head, article, light)
    return spaced(verbs, [respell(noun, book, article.british)])


def _check_agent_can_go(layout: Layout) -> None:
    article, agent = layout.article, layout.doer
    layout.check("agentless")
    hands_over = not layout.group.passive and (sharing_verb(layout) or layout.comment)
    refuse_if(hands_over or layout.relative, "agent-holds-facts")
    refuse_if(_introduces_actor(agent, article), "agent-holds-facts")


def _introduces_actor(agent: Phrase, article: Article) -> bool:
    """Whether a later "Holt" or "the company" would be left with nobody behind it."""
    actor = article.actor_of(agent.head)
    if actor is None or not actor.named or actor.mentions[0].head not in agent.tokens:
        return False
    later = next((mention for mention in actor.mentions if mention.head not in agent.tokens), None)
    described = any(token.role is Role.APPOSITIVE for token in agent.tokens)
    return later is not None and (later.naming is not Naming.FULL or described)
