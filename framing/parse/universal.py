"""From a Universal Dependencies tree to ours, in which prepositions and "be" are heads and conjuncts form a chain."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from framing.parse.parser import Word
from framing.parse.tree import Role

_ROLES = {
    "root": Role.ROOT,
    "nsubj": Role.SUBJECT,
    "nsubj:pass": Role.PASSIVE_SUBJECT,
    "csubj": Role.CLAUSAL_SUBJECT,
    "expl": Role.EXPLETIVE,
    "obj": Role.OBJECT,
    "iobj": Role.INDIRECT_OBJECT,
    "ccomp": Role.COMPLEMENT_CLAUSE,
    "xcomp": Role.OPEN_CLAUSE,
    "advcl": Role.ADVERBIAL_CLAUSE,
    "acl": Role.NOUN_CLAUSE,
    "acl:relcl": Role.RELATIVE_CLAUSE,
    "parataxis": Role.ASIDE,
    "aux": Role.AUXILIARY,
    "aux:pass": Role.PASSIVE_AUXILIARY,
    "compound:prt": Role.PARTICLE,
    "mark": Role.SUBORDINATOR,
    "advmod": Role.ADVERB,
    "obl": Role.ADVERBIAL_NOUN,
    "nmod": Role.ADVERBIAL_NOUN,
    "nmod:desc": Role.COMPOUND,
    "nmod:poss": Role.POSSESSOR,
    "amod": Role.ADJECTIVE,
    "compound": Role.COMPOUND,
    "flat": Role.COMPOUND,
    "det": Role.DETERMINER,
    "nummod": Role.NUMBER,
    "appos": Role.APPOSITIVE,
    "conj": Role.CONJUNCT,
    "cc": Role.CONJUNCTION,
    "punct": Role.PUNCTUATION,
}
# What hangs on a predicate in UD, but on its "be" here.
_OF_THE_CLAUSE = ("nsubj", "csubj", "expl", "aux", "mark", "advcl", "parataxis", "discourse", "punct")
_SUBJECTS = ("nsubj", "csubj", "expl")
_NEGATIONS = ("not", "n't", "never")


class UniversalWord(NamedTuple):
    start: int
    end: int
    text: str
    tag: str
    # Counted from 1; 0 for the root.
    head: int
    relation: str


@dataclass(eq=False)
class _Node:
    index: int
    word: UniversalWord
    relation: str
    # Set where restructuring decides it; otherwise it follows from the relation.
    role: Role | None = None
    head: "_Node | None" = None
    children: list["_Node"] = field(default_factory=list)

    @property
    def kind(self) -> str:
        return self.relation.partition(":")[0]

    def having(self, *kinds: str) -> list["_Node"]:
        return sorted((child for child in self.children if child.kind in kinds), key=lambda child: child.index)

    def attach(self, head: "_Node | None") -> None:
        if self.head:
            self.head.children.remove(self)
        self.head = head
        if head:
            head.children.append(self)

    def yield_to(self, child: "_Node", relation: str, role: Role | None = None) -> None:
        """The child takes this node's place in the tree, and this node hangs on it."""
        child.attach(self.head)
        child.relation, child.role = self.relation, self.role
        self.attach(child)
        self.relation, self.role = relation, role


def from_universal(words: Sequence[UniversalWord]) -> list[Word]:
    nodes = [_Node(index, word, word.relation) for index, word in enumerate(words)]
    root = next(node for node in nodes if not node.word.head)
    for node in nodes:
        if node is not root:
            node.attach(nodes[node.word.head - 1] if node.word.head else root)
    for step in (_head_last, _raise_copula, _raise_preposition, _chain_conjuncts):
        for node in nodes:
            step(node)
    return [
        Word(n.word.start, n.word.end, n.word.tag, n.role or _role(n), n.head.index if n.head else None) for n in nodes
    ]


def _head_last(node: _Node) -> None:
    """UD heads a name by its first word, and a sum by its currency sign."""
    later = node.having("nummod") if node.word.tag == "$" else [n for n in node.having("flat") if n.word.tag != "CD"]
    if later and later[-1].index > node.index:
        others = [child for child in node.children if child is not later[-1]]
        node.yield_to(later[-1], "compound")
        for child in others:
            child.attach(later[-1])


def _raise_copula(node: _Node) -> None:
    for copula in node.having("cop")[:1]:
        moving = [child for child in node.children if child is not copula and _belongs_to_clause(child, copula, node)]
        node.yield_to(copula, "obl" if node.having("case") else "predicate")
        for child in moving:
            child.attach(copula)


def _belongs_to_clause(child: _Node, copula: _Node, predicate: _Node) -> bool:
    if child.kind == "conj":
        return child.word.tag.startswith("VB") or bool(child.having("cop", *_SUBJECTS))
    follows_copula = child.kind == "advmod" and child.word.text.lower() in _NEGATIONS
    return child.kind in _OF_THE_CLAUSE or child.index < min(copula.index, predicate.index) or follows_copula


def _raise_preposition(node: _Node) -> None:
    is_gerund = not node.having(*_SUBJECTS) and any(n.word.tag == "VBG" for n in (node, *node.having("aux")))
    markers = node.having("case", "mark") if is_gerund else node.having("case")
    for marker in [marker for marker in markers if marker.index < node.index and marker.word.tag != "POS"]:
        if marker.kind == "mark" and marker.word.text.lower() in ("while", "when", "although", "though", "if"):
            continue
        conjunctions = node.having("cc") if node.kind == "conj" else []
        of_passive = node.kind == "obl" and node.head is not None and _is_passive(node.head)
        role = Role.PREPOSITION_CLAUSE if marker.kind == "mark" else Role.PREPOSITION_OBJECT
        node.yield_to(marker, "object of preposition", role)
        if marker.kind != "conj":
            marker.role = Role.AGENT if of_passive and marker.word.text.lower() == "by" else Role.PREPOSITION
        for child in conjunctions:
            child.attach(marker)
        # "according to", "because of": each word heads the next.
        for fixed in marker.having("fixed"):
            fixed.attach(node.head)
            fixed.role = Role.PREPOSITION
            node.attach(fixed)


def _is_passive(verb: _Node) -> bool:
    relations = {child.relation for child in verb.children}
    return verb.word.tag == "VBN" and bool("aux:pass" in relations or not relations & {"aux", "nsubj", "obj"})


def _chain_conjuncts(node: _Node) -> None:
    previous = node
    for conjunct in [child for child in node.having("conj") if child.role is None]:
        for link in conjunct.having("cc", "punct"):
            if link.index < conjunct.index and link.word.tag in ("CC", ",") and link.relation != "cc:preconj":
                link.attach(previous)
        conjunct.attach(previous)
        conjunct.role = Role.CONJUNCT
        previous = conjunct


def _role(node: _Node) -> Role:
    tag, head = node.word.tag, node.head
    if head is None:
        return Role.ROOT
    if node.kind == "case":
        return Role.POSSESSIVE_MARK if tag == "POS" else Role.OTHER
    if node.kind == "mark" and tag == "TO":
        return Role.AUXILIARY
    if node.kind == "advmod" and node.word.text.lower() in _NEGATIONS:
        return Role.NEGATION
    if node.kind == "advmod" and head.word.tag == "CD":
        return Role.NUMBER_MODIFIER
    if node.kind == "predicate" or (node.kind == "xcomp" and not tag.startswith("VB")):
        return Role.OBJECT_PREDICATE if head.having("obj") or _is_passive(head) else Role.PREDICATE
    if node.kind == "root":
        return Role.OTHER
    return _ROLES.get(node.relation) or _ROLES.get(node.kind, Role.OTHER)
