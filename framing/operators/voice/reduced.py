"""Reduced passives: "a ship owned by the navy" becomes "a ship that the navy owns"."""

from framing.analysis.agreement import agreement_of
from framing.analysis.article import Article
from framing.analysis.dates import is_time
from framing.analysis.referents import is_person, may_be_person
from framing.document.edits import Edit, Ref
from framing.document.model import Span
from framing.grammar.verb_group import Tense, VerbGroup, build_group, read_group, spaced
from framing.operators.voice.by_phrase import is_adjective
from framing.operators.voice.extent import movable_phrase
from framing.operators.voice.layout import final_stop
from framing.parse.tree import BREAKS, Role, Token, has_verb, preposition_object
from framing.patterns.cue import refuse_if, required


def is_reduced(verb: Token) -> bool:
    return (
        verb.role is Role.NOUN_CLAUSE and verb.tag == "VBN" and not verb.child(Role.AUXILIARY, Role.PASSIVE_AUXILIARY)
    )


def reduced_to_active(verb: Token, by: Token, article: Article) -> list[Edit]:
    book = article.book
    refuse_if(is_adjective(verb, article) or verb.lemma in book.lists["voice.linking_participles"], "adjective")
    refuse_if(any(token.text == "?" and not token.quoted for token in verb.sentence.tokens), "question")
    noun = required(verb.head, "unclear")
    particles = [token for token in verb.children_as(Role.PARTICLE) if token.index == verb.index + 1]
    refuse_if(by.index != verb.index + 1 + len(particles) or verb.child(Role.CONJUNCT, Role.OBJECT), "unclear")
    adverb = [token for token in verb.children_as(Role.ADVERB) if token.index == verb.index - 1 and not token.children]
    first = (adverb or [verb])[0]
    set_off = first.word_at(-1) == ","
    refuse_if(not noun.is_noun or noun.index != first.index - 1 - set_off or is_time(noun, book), "unclear")
    # "was gang raped" has no noun phrase.
    before = noun.neighbor(-1)
    refuse_if(noun.tag == "NN" and before and before.lemma == "be" and not noun.child(Role.DETERMINER), "unclear")
    # In "had the wall rebuilt by masons" and "left the town cut off by floods" the participle belongs to the verb.
    governor = noun.head if noun.head and noun.head.index < noun.index else None
    refuse_if(governor and (governor.lemma in book.lists["verb.small_clause"] or governor.lower == "with"), "unclear")
    agent = movable_phrase(required(preposition_object(by), "unclear"), verb, article)
    refuse_if(agent.words > book.settings["voice.words"]["light"] or has_verb(agent.tokens), "heavy")
    refuse_if(agent.needs_closing_comma or any(token.tag.startswith("PRP") for token in agent.tokens), "heavy")
    _check_end(agent.tokens[-1], verb, set_off)
    tense = _tense(verb, noun, article)
    group = VerbGroup(verb, [*adverb, verb], [], tense, False, False, False, None, tuple((0, [a]) for a in adverb))
    verbs = required(build_group(group, agreement_of(agent.head, book), article), "agreement")
    refuse_if(set_off and may_be_person(noun, article) and not is_person(noun, article), "unclear")
    pronoun = "whom" if is_person(noun, article) else "which" if set_off else "that"
    pieces = spaced([pronoun], agent.as_subject(book), verbs, *([Ref(particle.span)] for particle in particles))
    return [Edit(Span(first.start, agent.span.end), (*pieces, *final_stop(agent.tokens[-1])))]


def _check_end(last: Token, verb: Token, set_off: bool) -> None:
    """Nothing may follow that says more about the agent."""
    following = last.neighbor(1)
    if following is None or following.text in BREAKS - {","}:
        return
    after = following.neighbor(1) if following.text == "," else following
    closes = (after is not None and after.is_verb and after.tag not in ("VBG", "VBN")) or (after and after.tag == "MD")
    is_setting = following.head is verb and following.lower in ("in", "on", "at", "during", "last", "after")
    refuse_if(not (closes or is_setting), "unclear")


def _tense(verb: Token, noun: Token, article: Article) -> Tense:
    """A participle has no tense. It shares a past; under a present, only lasting states and single acts are sure."""
    groups = (read_group(above) for above in verb.ancestors() if above.is_verb)
    main = next(filter(None, groups), None)
    lasting = verb.lemma in article.book.lists["verb.lasting"]
    tense = required(main, "no-tense").tense
    if tense == "past":
        above = list(verb.ancestors())
        refuse_if(any(word.tag == "VB" for word in above), "no-tense")
        return "past"
    refuse_if(not lasting and not (noun.tag == "NN" and verb.lemma in article.book.lists["verb.done_once"]), "no-tense")
    return "present" if lasting else "past"
