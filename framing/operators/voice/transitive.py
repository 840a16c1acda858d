"""Read an active clause, and check that it has a passive."""

from framing.analysis.agreement import Agreement, agreement_of
from framing.analysis.article import Article
from framing.analysis.clauses import Clause, antecedent, joined_verb
from framing.analysis.dates import is_time
from framing.analysis.referents import can_act, is_person
from framing.grammar.inflection import inflect
from framing.operators.voice.layout import Layout, group_of, link_of, subject_and_middle, whole_phrase
from framing.parse.tree import RELATIVE_TAGS, Role, Token, preposition_object
from framing.patterns.cue import refuse_if


def object_of(verb: Token, article: Article) -> Token | None:
    """What would become the subject: the first of two objects, or what follows "dealt with"."""
    verb, lists = joined_verb(verb, article.book) or verb, article.book.lists
    objects = verb.children_as(Role.INDIRECT_OBJECT, Role.OBJECT)
    if objects:
        return objects[0]
    for verdict in verb.children_as(Role.COMPLEMENT_CLAUSE, Role.OBJECT_PREDICATE)[:1]:
        results = verb.lemma in lists["verb.resultative"] and verdict.tag == "JJ"
        if (results or verb.lemma in lists["verb.two_complements"]) and not verdict.is_verb:
            return verdict.child(Role.SUBJECT) if verdict.index > verb.index else None
    # Not an object, but it looks like one, so it is refused by name: "rose 7 percent".
    amounts = [noun for noun in verb.children_as(Role.ADVERBIAL_NOUN) if noun.lemma in lists["voice.units"]]
    if amounts and verb.lemma in lists["verb.change"] and amounts[0].subtree()[0].index == verb.index + 1:
        return amounts[0]
    link = verb.neighbor(1)
    if link and link.head is verb and f"{verb.lemma} {link.lower}" in lists["voice.prepositional_verbs"]:
        return preposition_object(link)
    return None


def read_active(clause: Clause, head: Token, article: Article) -> Layout:
    verb, book = clause.verb, article.book
    is_stative = verb.lemma in book.lists["verb.stative"] and not verb.child(Role.PARTICLE, Role.PREPOSITION)
    refuse_if(is_stative, "stative")
    group, joined = group_of(verb), joined_verb(verb, book)
    subject, middle = subject_and_middle(clause, group, article)
    last, adverbs = joined or verb, book.lists["voice.particle_adverbs"]
    particles = [t for t in last.children if t.role is Role.PARTICLE or (t is last.neighbor(1) and t.lower in adverbs)]
    if head.role is Role.PREPOSITION_OBJECT and head.head and head.head not in particles:
        particles.append(head.head)
    other = whole_phrase(head, article)
    layout = Layout(article, subject, middle, group, joined, particles, [], other, link_of(clause, group))
    _check_order(layout)
    for each in filter(None, (verb, joined)):
        _check_verb_has_passive(each, layout)
    layout.check_parse(clause)
    refuse_if(_has_open_tense(layout), "verb-group")
    layout.check("clause")
    return layout


def _check_order(layout: Layout) -> None:
    """Only particles may stand between the verb and its object."""
    verb, other = layout.last_verb, layout.other
    if layout.other_is_fronted:
        refuse_if(
            other.head.tag not in RELATIVE_TAGS or other.head.index != layout.subject.tokens[0].index - 1, "unclear"
        )
    skipped = verb.sentence.tokens[verb.index + 1 : other.tokens[0].index]
    refuse_if(any(token not in layout.particles for token in skipped), "unclear")
    places = (verb.index + 1, verb.index + 2, other.tokens[-1].index + 1)
    refuse_if(any(particle.index not in places for particle in layout.particles), "unclear")


def _check_verb_has_passive(verb: Token, layout: Layout) -> None:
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


def _has_open_tense(layout: Layout) -> bool:
    """The verb of "their jobs put them" may be past or present, and its tag goes against the rest of the sentence."""
    verb, book = layout.verb, layout.article.book
    if layout.group.auxiliaries or verb.lower != verb.lemma or inflect(verb.lemma, "VBD", book) != verb.lower:
        return False
    others = {token.tag for token in verb.sentence.tokens if token is not verb and not token.quoted}
    in_past, in_present = "VBD" in others, bool(others & {"VBZ", "VBP"})
    is_open = in_past != in_present and agreement_of(layout.subject.head, book) is not Agreement.SINGULAR
    return is_open and in_present == (verb.tag == "VBD")
