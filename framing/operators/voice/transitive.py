"""Read an active clause, and check that it has a passive."""

from framing.analysis.article import Article
from framing.analysis.clauses import Clause, joined_verb
from framing.operators.voice.layout import Layout, group_of, link_of, subject_and_middle, whole_phrase
from framing.operators.voice.meaning import check_meaning, check_verb_has_passive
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
        check_verb_has_passive(each, layout)
    layout.check_parse(clause)
    check_meaning(layout)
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
