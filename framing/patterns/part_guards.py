"""The guards that the shapes of refusals and doubts need: how one word stands to another."""

from framing.analysis.agreement import Agreement, agreement_of
from framing.analysis.clauses import antecedent
from framing.analysis.dates import is_date
from framing.analysis.phrases import is_outfit, selects
from framing.analysis.referents import can_act, is_given, may_be_person, may_stand_for
from framing.parse.tree import AUXILIARIES, BREAKS, FINITE_TAGS, RELATIVE_TAGS, Role, span_of
from framing.patterns.guards import GUARDS, Scene, guard, words_of
from framing.patterns.model import Bound
from framing.rulebook.morphology import is_verb


@guard
def _agrees(scene: Scene, verb: Bound, subject: Bound) -> bool:
    first, head, book = verb.head.child(*AUXILIARIES) or verb.head, subject.head, scene.article.book
    if head.tag in RELATIVE_TAGS or head.is_proper or head.lemma in book.lists["noun.organization"]:
        return True
    if first.tag == "VBZ" or first.lower == "was":
        return agreement_of(head, book) is not Agreement.PLURAL
    return agreement_of(head, book) is not Agreement.SINGULAR or not (first.tag == "VBP" or first.lower == "were")


@guard
def _joins_verbs(scene: Scene, node: Bound) -> bool:
    link, tokens = node.head, node.head.sentence.tokens
    if link.word_at(1) == "that" and not any(token.lower == "that" for token in tokens[: link.index]):
        return False
    goes_on = any(token.is_verb and token.role in (Role.CONJUNCT, Role.ROOT) for token in tokens[link.index :])
    return link.head is not None and link.head.is_verb and goes_on


@guard
def _stray_verb(scene: Scene, node: Bound, verb: Bound) -> bool:
    first = next((token for token in node.tokens if token.tag in FINITE_TAGS), None)
    if first is None:
        return False
    later = first.head if first.role in AUXILIARIES and first.head else first
    if later.role is Role.CONJUNCT:
        return not any(token.tag == "CC" and token.index < first.index for token in node.tokens)
    is_tag = later.lemma in scene.article.book.lists["verb.speech"] and verb.head.role is not Role.ROOT
    return not is_tag and later.role not in (Role.RELATIVE_CLAUSE, Role.ADVERBIAL_CLAUSE)


@guard
def _set_off(scene: Scene, node: Bound) -> bool:
    first = words_of(node)[0]
    return not (BREAKS | {"("}).isdisjoint((first.text, first.word_at(-1)))


@guard
def _usual_passive(scene: Scene, node: Bound) -> bool:
    verb, lists = node.head, scene.article.book.lists
    phrasal = " ".join([verb.lemma, *(particle.lower for particle in verb.children_as(Role.PARTICLE))])
    return phrasal in lists["verb.reads_well_passive"] and phrasal not in lists["verb.stilted"]


@guard
def _definite(scene: Scene, node: Bound) -> bool:
    head, determiner = node.head, node.head.child(Role.DETERMINER)
    return bool(head.is_proper or head.child(Role.POSSESSOR) or (determiner and determiner.lower.startswith("th")))


def _excess(node: Bound, other: Bound) -> int:
    first, second = (len(node.head.sentence.text_of(span_of(words_of(each))).split()) for each in (node, other))
    return first - second


GUARDS |= {
    "precedes": lambda scene, node, other: node.head.index < other.head.index,
    "under": lambda scene, node, other: other.head in node.head.ancestors(),
    "head_of": lambda scene, node, other: node.head is other.head,
    "selected_by": lambda scene, node, other: selects(other.head, node.head, "verb", scene.article.book),
    "taken_by": lambda scene, node, other: selects(other.head, node.head, "noun", scene.article.book),
    "outfit": lambda scene, node: is_outfit(node.head, scene.article.book),
    "joined_to": lambda scene, node, other: other.head.end == node.head.start,
    "meant_by": lambda scene, node, other: may_stand_for(other.head, node.head, scene.article),
    "longer": lambda scene, node, other: _excess(node, other) > 0,
    "much_longer": lambda scene, node, other: (
        _excess(node, other) > scene.article.book.settings["voice.words"]["slack"]
    ),
    "in_quotes": lambda scene, node: node.head.quoted,
    "capitalized": lambda scene, node: node.head.text != node.head.lower and not node.head.sentence.styled,
    "may_be_verb": lambda scene, node: is_verb(node.head.lower),
    "may_be_person": lambda scene, node: may_be_person(node.head, scene.article),
    "can_act": lambda scene, node: can_act(antecedent(node.head), scene.article),
    "given": lambda scene, node: is_given(node.head, scene.article),
    "date": lambda scene, node: is_date(node.tokens, scene.article.book),
}
