"""What a change of voice must not alter: the verb's sense and tense, and whom a participle describes.

Whatever is a shape of the clause, such as the scope of quantifiers, is under `stops` in the refusals' rules.
"""

from framing.analysis.agreement import Agreement, agreement_of
from framing.analysis.clauses import antecedent
from framing.analysis.dates import is_time
from framing.analysis.referents import can_act, is_person
from framing.grammar.inflection import inflect
from framing.operators.voice.coordination import comment_participle
from framing.operators.voice.layout import Layout
from framing.parse.tree import AUXILIARIES, FINITE_TAGS, SUBJECTS, Role, Token
from framing.patterns.cue import refuse_if


def check_verb_has_passive(verb: Token, layout: Layout) -> None:
    article, lists, lemma = layout.article, layout.lists, verb.lemma
    thing = antecedent(layout.other.head)
    phrasal = " ".join([lemma, *(particle.lower for particle in layout.particles)])
    if phrasal not in lists["voice.passive_phrases"] and phrasal not in lists["voice.prepositional_verbs"]:
        refuse_if(lemma in lists["verb.stative"] or phrasal in lists["voice.no_passive_phrases"], "stative")
        refuse_if(lemma in lists["verb.intransitive"], "measure")
    amount = thing.lemma in lists["voice.units"] or (thing.tag == "CD" and not thing.child(Role.PREPOSITION))
    refuse_if(amount and lemma in lists["verb.measuring"], "measure")
    bare_number = thing.tag == "CD" and not any(child.lower == "of" or child.tag == "$" for child in thing.children)
    refuse_if(bare_number and lemma not in lists["verb.counting_people"], "measure")
    refuse_if(is_time(thing, article.book) and lemma not in lists["verb.acts_on_time"], "measure")
    refuse_if(not lists["voice.idioms"].isdisjoint((f"{lemma} {thing.lemma}", f"{lemma} {thing.lower}")), "idiom")
    if layout.has_verdict:
        return
    inert = not can_act(antecedent(layout.subject.head), article)
    refuse_if(inert and phrasal in lists["verb.stative_of_things"], "stative")
    is_meeting = lemma in lists["verb.meeting"] and is_person(thing, article) and thing.tag != "NN"
    refuse_if(phrasal in lists["verb.stative_with_actors"] and can_act(thing, article) and not is_meeting, "stative")


def check_meaning(layout: Layout) -> None:
    refuse_if(_has_open_tense(layout), "verb-group")
    layout.check("clause")
    verbs = (token for token in (*layout.front, *layout.between, *layout.tail) if token.is_verb and not token.quoted)
    refuse_if(any(_borrows_subject(token, layout) for token in verbs), "dangling")


def _has_open_tense(layout: Layout) -> bool:
    """The verb of "their jobs put them" may be past or present, and its tag goes against the rest of the sentence."""
    verb, book = layout.verb, layout.article.book
    if layout.group.auxiliaries or verb.lower != verb.lemma or inflect(verb.lemma, "VBD", book) != verb.lower:
        return False
    others = {token.tag for token in verb.sentence.tokens if token is not verb and not token.quoted}
    in_past, in_present = "VBD" in others, bool(others & {"VBZ", "VBP"})
    is_open = in_past != in_present and agreement_of(layout.subject.head, book) is not Agreement.SINGULAR
    return is_open and in_present == (verb.tag == "VBD")


def _borrows_subject(token: Token, layout: Layout) -> bool:
    """A verb with no subject of its own borrows the clause's, and would borrow the wrong one."""
    lists = layout.lists
    fronted = token.index < layout.verb.index
    if token.child(*SUBJECTS) or token is comment_participle(layout):
        return False
    if token.lower in lists["voice.prepositional_participles"]:
        return fronted and token.lower == "using"
    if token.tag == "VBG" and token.lemma in lists["verb.resulting"] and token.word_at(-1) == "," and not fronted:
        return bool(token.child(Role.CONJUNCT)) or any(word.tag.startswith("PRP") for word in token.subtree())
    contrasts = token.tag == "VBG" and token.word_at(-2) in lists["voice.contrasting"]
    if contrasts or (fronted and token.role is Role.PREPOSITION_CLAUSE):
        return True
    if token.role in (*AUXILIARIES, Role.ADJECTIVE, Role.COMPOUND, Role.CONJUNCT):
        return False
    link = token.head if token.role is Role.PREPOSITION_CLAUSE else token.child(Role.SUBORDINATOR, Role.ADVERB)
    owner = token.head.head if token.head and token.role is Role.PREPOSITION_CLAUSE else token.head
    first = token.subtree()[0]
    if token.tag == "VBG" and "," in (first.word_at(-1), first.text) and not fronted:
        between = token.sentence.tokens[layout.last.index + 1 : token.index]
        if not any(word.tag in FINITE_TAGS for word in between):
            return True
    if owner not in (layout.verb, layout.last_verb, *layout.other.tokens):
        return False
    if link and link.lower in lists["voice.controlled_links"]:
        return True
    if token.role is Role.PREPOSITION_CLAUSE or owner in layout.other.tokens:
        return fronted
    if token.child(Role.AUXILIARY) and token.tag != "VBG" and first.lower in lists["voice.aims"]:
        # An aim stays with the doer of a passive; the aim of a passive's subject does not survive an active.
        return False
    if layout.group.passive and token.tag == "VBG" and token.index > layout.verb.index:
        return first.word_at(-1) == ","
    reports = layout.other.head.lemma in lists["voice.nouns_with_content"] and first.index == layout.last.index + 1
    return token.tag in ("VBG", "VBN") and not reports
