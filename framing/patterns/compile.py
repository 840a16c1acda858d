"""From a rule's YAML to a Pattern. Whatever it names must exist, or the error gives its line."""

import re
from collections import defaultdict
from collections.abc import Collection, Iterator
from dataclasses import replace
from fnmatch import fnmatchcase
from functools import lru_cache
from inspect import signature

from framing.parse.tree import Role
from framing.patterns.guards import GUARDS
from framing.patterns.model import (
    LINK_PARTS,
    OWNERS,
    SITUATIONS,
    Call,
    NodeSpec,
    Pattern,
    RunStep,
    Shape,
    Slot,
    TellingSpec,
)
from framing.patterns.version_1 import as_tree_rule
from framing.rulebook.model import OPERATORS, Rule, Rulebook, Words
from framing.rulebook.nodes import YamlNode, suggestion

MARKS = ("*", "...", "**", "^", "$")
_VERB_FORMS = ("verb", "base", "gerund", "participle")
FORMS = (
    "phrase",
    "word",
    "subject",
    "object",
    "rest",
    *_VERB_FORMS,
    "pronoun",
    "name",
    "description",
    "relative",
    "conjunction",
)
# The values of each option. "like" and "agree" also take a node.
_OPTIONS = {
    "like": (),
    "agree": ("singular", "plural"),
    "tense": ("past", "present"),
    "voice": ("active", "passive"),
    "aspect": ("progressive",),
}
# The more exact come first, as the first that a node has is searched.
PLACES = ("after", "before", "starts", "ends", "above", "of", "in")
_TESTS = ("role", "word", "lemma", "tag", "tense", "is", "not", "without", "over")
_TAGS = re.findall(
    r"\S+",
    "CC CD DT EX FW IN JJ JJR JJS LS MD NN NNP NNPS NNS PDT POS PRP PRP$ RB RBR RBS RP SYM TO UH VB VBD VBG VBN VBP "
    "VBZ WDT WP WP$ WRB ADD AFX HYPH NFP XX -LRB- -RRB- $ , . : `` ''",
)
_CALL = re.compile(r"(not )?(\w+)\(([\w, ]*)\)")
# In `is`, the node itself comes first: "precedes(verb)".
_OTHER_NODE = re.compile(r"(?:\((\w+)\))?$")
_SLOT = re.compile(r"\{([^{}]*)\}")
_PIECE = re.compile(r"'s\b|n't\b|-|[^\s-]+?(?='s\b|n't\b|[\s-]|$)")


class Patterns:
    """All that are switched on, and an index of them by operator and by the word that a match begins with."""

    def __init__(self, book: Rulebook) -> None:
        self.all: list[Pattern] = []
        # By situation, the shapes that stop a change of voice, each with its rule.
        self.stops: dict[str, list[tuple[Rule, Shape]]] = defaultdict(list)
        self.attachments: list[tuple[str, Shape]] = []
        for rule in book.rules.values():
            fields = rule.tree or as_tree_rule(rule)
            if "stops" in fields:
                for situation, shape in _Reader(rule, fields, book).listed("stops", SITUATIONS):
                    self.stops[situation].append((rule, shape))
            elif "attaches" in fields:
                owners = list(_Reader(rule, fields, book).listed("attaches", dict.fromkeys(OWNERS, LINK_PARTS)))
                if rule.id not in book.disabled:
                    # The first that fits decides, so a user's come before ours.
                    at = 0 if rule.layer else len(self.attachments)
                    self.attachments[at:at] = owners
            elif fields and rule.id not in book.disabled:
                self.all.append(_Reader(rule, fields, book).pattern())
        self.by_word: dict[str, dict[str, list[tuple[Pattern, Shape]]]] = {operator: {} for operator in OPERATORS}
        for pattern in self.all:
            for shape in pattern.shapes if not pattern.expressions else ():
                for word in dict.fromkeys(_first_words(shape[0])):
                    self.by_word[pattern.rule.operator].setdefault(word, []).append((pattern, shape))


@lru_cache(maxsize=8)
def patterns_of(book: Rulebook) -> Patterns:
    return Patterns(book)


def _first_words(node: NodeSpec) -> Iterator[str]:
    """ "^" stands for the start of a sentence, and "*" for any word."""
    for run in node.runs:
        for step in run:
            yield from step.phrases or ["^" if step.mark == "^" else "*"]
            if not step.optional:
                break
    if not node.runs:
        yield from sorted(node.words or node.lemmas) or ["*"]


class _Reader:
    def __init__(self, rule: Rule, fields: dict[str, YamlNode], book: Rulebook) -> None:
        self._rule, self._fields, self._book = rule, fields, book
        self._names: list[str] = []
        self._follows: dict[str, tuple[str, ...]] = {}

    def pattern(self) -> Pattern:
        fields, rule = self._fields, self._rule
        match = fields.get("match") or next(iter(fields.values())).fail("'match' is missing")
        shapes = tuple(map(self._shape, match.value if isinstance(match.value, list) else [match]))
        self._names = [node.name for shape in shapes for node in shape]
        scale = next(
            ((key, *map(self._name, fields[key].items())) for key in ("act", "words_of", "contrast") if key in fields),
            (),
        )
        if scale[:1] == ("contrast",) and len(scale) != 3:
            fields["contrast"].fail("expected two nodes here")
        marked = fields.get("marked")
        when = marked.fields(("if", "lean"), ("if", "lean")) if marked and isinstance(marked.value, dict) else {}
        is_mild = rule.operator == "agency" and abs(rule.lean) < 2
        given = "false" if when else marked.choice(("true", "false", "supported")) if marked else None
        tellings = fields["tellings"].fields() if "tellings" in fields else {}
        return Pattern(
            rule=rule,
            shapes=shapes,
            unless=self._calls(fields.get("unless")),
            tellings=tuple(self._telling(name, node) for name, node in tellings.items()),
            actor=self._name(fields["actor"]) if "actor" in fields else "who" if "who" in self._names else None,
            scale=scale,
            marked=given or ("supported" if is_mild else "true"),
            marked_if=self._calls(when.get("if")),
            marked_lean=when["lean"].number() if when else 0.0,
            others=fields["others"].number() if "others" in fields else None,
            evidence=fields["evidence"].number() if "evidence" in fields else 1.0,
            expressions=() if rule.tree else rule.expressions,
        )

    def listed(self, key: str, parts: dict[str, tuple[str, ...]]) -> Iterator[tuple[str, Shape]]:
        """The shapes under `stops` or `attaches`, each with its heading."""
        if len(self._fields) > 1:
            self._fields[key].fail(f"a rule that `{key}` has no other keys of a tree rule")
        for heading, shapes in self._fields[key].fields(parts).items():
            yield from ((heading, self._shape(shape, parts[heading])) for shape in shapes.items())

    def _shape(self, shape: YamlNode, parts: tuple[str, ...] = ()) -> Shape:
        self._names, self._follows = list(parts), {}
        nodes = tuple(self._node(name, node, name in parts) for name, node in shape.fields().items())
        return nodes or shape.fail("a match needs at least one node")

    def _node(self, name: str, node: YamlNode, is_part: bool) -> NodeSpec:
        fields = node.fields((*_TESTS, "unlike", "absent", *(() if is_part else (*PLACES, "optional", "run"))))
        places = {key: tuple(map(self._name, fields[key].items())) for key in PLACES if key in fields}
        if self._names and not (places or is_part) and self._rule.tree:
            node.fail(f"say where {name!r} stands, with `of`, `above` or `after` and a node before it")
        optional, absent = (key in fields and fields[key].flag() for key in ("optional", "absent"))
        if (optional or absent) and not self._names:
            node.fail(f"the first node cannot be {'optional' if optional else 'absent'}")
        self._names.append(name)
        if "after" in places:
            # Where an optional node is missing, this one starts where that would have.
            places["after"] = tuple(
                each for first in places["after"] for each in (first, *self._follows.get(first, ()))
            )
            self._follows[name] = places["after"]
        unlike = fields.get("unlike")
        others = [] if unlike is None else unlike.value if isinstance(unlike.value, list) else [unlike]
        unlikes = tuple(self._tests(name, other.fields(_TESTS)) for other in others)
        return replace(self._tests(name, fields), places=places, optional=optional, absent=absent, unlike=unlikes)

    def _tests(self, name: str, fields: dict[str, YamlNode]) -> NodeSpec:
        limits = self._book.settings["voice.words"]
        roles = [role.value for role in Role]

        def items(key: str) -> list[YamlNode]:
            return fields[key].items() if key in fields else []

        def words(key: str) -> Words:
            return frozenset(word for item in items(key) for word in self._words(item.text(), item))

        return NodeSpec(
            name=name,
            roles=frozenset(Role(_one_of(item.text(), roles, "role", item)) for item in items("role")),
            words=words("word"),
            lemmas=words("lemma"),
            tags=tuple(map(_tag, items("tag"))),
            tense=fields["tense"].choice(("past", "present", "modal")) if "tense" in fields else None,
            excluded=words("not"),
            without=frozenset(_one_of(item.text(), roles, "role", item) for item in items("without")),
            tests=tuple(self._call(_OTHER_NODE.sub(rf"({name} \1)", item.text(), 1), item) for item in items("is")),
            over=limits[fields["over"].choice(limits)] if "over" in fields else 0,
            runs=tuple(tuple(self._step(part, item) for part in item.text().split()) for item in items("run")),
        )

    def _words(self, text: str, node: YamlNode) -> Words:
        if not text.startswith("$") or text == "$":
            return frozenset([text.lower().replace("_", " ")])
        name = self._book.aliases.get(text[1:], text[1:])
        if name not in self._book.lists and name in self._book.rules:
            return self._book.rules[name].words or node.fail(f"the rule {name!r} has no `words`")
        return self._book.lists[_one_of(name, self._book.lists, "list", node)]

    def _step(self, text: str, node: YamlNode) -> RunStep:
        optional = text.endswith("?") and len(text) > 1
        text = text[:-1] if optional else text
        phrases: dict[str, list[tuple[str, ...]]] = {}
        for choice in text.split("|") if text not in MARKS else ():
            for phrase in sorted(self._words(choice, node), key=lambda phrase: (-len(phrase), phrase)):
                pieces = (phrase,) if phrase.isalpha() or phrase == "--" else tuple(_PIECE.findall(phrase))
                phrases.setdefault(pieces[0] if pieces else node.fail("an empty choice in this run"), []).append(pieces)
        return RunStep(text if text in MARKS else "", phrases, optional)

    def _name(self, node: YamlNode) -> str:
        return _one_of(node.text(), self._names, "node", node)

    def _calls(self, node: YamlNode | None) -> tuple[Call, ...]:
        """In a YAML list, the comma of "same(a, b)" parts two items."""
        calls, text = [], ""
        for item in node.items() if node else ():
            text += item.text()
            if text.count("(") <= text.count(")"):
                calls.append(self._call(text, item))
            text = "" if text.count("(") <= text.count(")") else text + ","
        return node.fail("a bracket is not closed") if node and text else tuple(calls)

    def _call(self, text: str, node: YamlNode) -> Call:
        parts = _CALL.fullmatch(text) or node.fail(f"write a guard as `name(node)`, not {text!r}")
        guard = _one_of(parts[2], GUARDS, "guard", node)
        names = tuple(_one_of(name, self._names, "node", node) for name in re.findall(r"\w+", parts[3]))
        if len(names) != (count := len(signature(GUARDS[guard]).parameters) - 1):
            node.fail(f"the guard {guard!r} takes {count} node{'s' * (count != 1)}")
        return Call(guard, names, bool(parts[1]))

    def _telling(self, name: str, node: YamlNode) -> TellingSpec:
        fields = node.fields(("lean", "reason", "loses", "write", "unless"))
        loses = tuple(map(self._name, fields["loses"].items())) if "loses" in fields else ()
        parts = _SLOT.split(fields["write"].text()) if "write" in fields else []
        if any("{" in part or "}" in part for part in parts):
            fields["write"].fail("a brace is not closed")
        write = tuple(self._slot(part, fields["write"]) if at % 2 else part for at, part in enumerate(parts) if part)
        if not loses and not write:
            node.fail("a telling needs `write`, `loses` or both")
        return TellingSpec(
            name,
            fields["lean"].number() if "lean" in fields else 0.0,
            fields["reason"].text() if "reason" in fields else self._rule.reason,
            loses,
            write,
            self._calls(fields.get("unless")),
        )

    def _slot(self, text: str, node: YamlNode) -> Slot:
        name, _, rest = text.partition(":")
        form, *given = rest.split() or ["phrase"]
        options = {key: value for key, _, value in (option.partition("=") for option in given)}
        for key, value in options.items():
            values = _OPTIONS[_one_of(key, _OPTIONS, "option", node)]
            _one_of(value, [*values, *self._names * (key in ("like", "agree"))], f"value of {key}", node)
        if _one_of(form, FORMS, "slot form", node) == "verb" and not options.keys() & {"like", "tense"}:
            node.fail(f"say which tense {{{text}}} takes, with like=NODE or tense=past")
        if name.startswith("=") and (form != "verb" or not name[1:].strip()):
            node.fail(f"write a verb of your own as {{=decide:verb like=NODE}}, not {{{text}}}")
        return Slot(name if name.startswith("=") else _one_of(name, self._names, "node", node), form, options)


def _tag(node: YamlNode) -> str:
    tag = node.text().upper()
    return tag if any(fnmatchcase(known, tag) for known in _TAGS) else _one_of(tag, _TAGS, "tag", node)


def _one_of(name: str, known: Collection[str], what: str, node: YamlNode) -> str:
    return name if name in known else node.fail(f"there is no {what} {name!r}{suggestion(name, known)}")
