"""Turn parsed files into a Rulebook, later files laid over earlier ones."""

import fnmatch
import re
from collections.abc import Callable, Mapping, Sequence
from typing import Any

from framing.rulebook.model import OPERATORS, Entry, Example, Insertion, Rule, Rulebook, Scale, Words
from framing.rulebook.nodes import MAX_DEPTH, YamlNode, suggestion

FORMAT_VERSION = 1
PARTS_OF_SPEECH = ("adjective", "adverb", "quantity", "noun", "verb", "speech", "phrase")
EXAMPLE_COMMANDS = ("neutralize", "invert", "favorable", "unfavorable", "active", "passive", "agentless", "nominal")

_ITEM_SECTIONS = ("scales", "insertions", "rules")
_SECTIONS = ("lists", "maps", "settings", *_ITEM_SECTIONS, "disable", "enable", "verbs", "aliases", "retired")
_SLOTS = {"unfavorable": -1, "neutral": 0, "favorable": 1}
_LEAN_KEYS = ("actor", "act", "words_of", "contrast", "marked", "others", "evidence")
_TREE_KEYS = ("match", "stops", "attaches", "unless", "tellings", *_LEAN_KEYS)
_KINDS = ("wrapper", "construction", "attribution", "comment", "modifier", "hint")
_FORMS = {"plural": "NNS", "present": "VBZ", "past": "VBD", "participle": "VBN", "gerund": "VBG"}
_FILE_KEYS = ("pos", "optional", "produce")
_EXAMPLE_KEYS = ("examples", "counterexamples")
_FRAME = re.compile(r"object|clause|that|quote|infinitive|gerund|none|(prep:|object\+)[a-z]+")
_LIST_IN_PATTERN = re.compile(r"\$\{([\w.-]+)\}")

Fields = dict[str, YamlNode]
# The keys that an item may have, each with the function that checks and reads its value.
Keys = Mapping[str, Callable[[YamlNode], Any]]


def compile_rulebook(layers: Sequence[Sequence[YamlNode]], digest: str) -> Rulebook:
    """`layers` holds the files of each folder: ours first, then each of the user's."""
    opened = [[_open(root) for root in layer] for layer in layers]
    files = [file for layer in opened for file in layer]
    compiler = _Compiler(Rulebook(digest), files)
    for depth, layer in enumerate(opened):
        ids: Fields = {}
        compiler.layer = depth
        for file in layer:
            compiler.add_tables(file)
            compiler.add_items(file, ids)
    compiler.switch(files)
    return compiler.book


def _open(root: YamlNode) -> Fields:
    version = root.fields().get("version") or root.fail(f"'version' is missing; add `version: {FORMAT_VERSION}`")
    if version.number() != FORMAT_VERSION:
        version.fail(f"format version {version.value} is not read by this release; upgrade framing")
    return root.fields(("version", *_FILE_KEYS, *_SECTIONS))


def _items(fields: Fields, key: str) -> list[YamlNode]:
    return fields[key].items() if key in fields else []


def _pairs(fields: Fields, key: str) -> Fields:
    return fields[key].fields() if key in fields else {}


def _word(node: YamlNode) -> str:
    return " ".join(node.text().lower().split())


def _line(node: YamlNode) -> str:
    return node.text().strip()


def _frame(node: YamlNode) -> str:
    if not _FRAME.fullmatch(node.text()):
        node.fail(f"{node.value!r} is not a frame; see `frames` in docs/rules.md")
    return node.text()


def _read(fields: Fields, keys: Keys) -> dict[str, Any]:
    return {key: read(fields[key]) for key, read in keys.items() if key in fields}


class _Compiler:
    def __init__(self, book: Rulebook, files: list[Fields]) -> None:
        self.book = book
        self.layer = 0
        self._members: dict[str, list[YamlNode]] = {}
        # Equal sets are shared, which keeps the cached rulebook small and quick to load.
        self._sets: dict[tuple[str, ...], Words] = {}
        self._entry_keys: Keys = {
            **dict.fromkeys(("with", "not_with", "fits", "subject", "not_subject", "not_near"), self._listed),
            **dict.fromkeys(("produce", "rewrite", "reversible"), YamlNode.flag),
            **dict.fromkeys(("optional", "message"), _line),
            "frames": lambda node: frozenset(map(_frame, node.items())),
            "modifies": lambda node: frozenset(each.choice(("verb", "adjective", "sentence")) for each in node.items()),
            "bears_on": lambda node: node.choice(("subject", "object")),
            "instead_of": lambda node: _SLOTS[node.choice(("unfavorable", "favorable"))],
            "intensity": lambda node: int(node.choice(("1", "2", "3"))),
        }
        self._retired = {node.text() for file in files for node in _items(file, "retired")}
        self._aliases = book.aliases = {
            old: node.text() for file in files for old, node in _pairs(file, "aliases").items()
        }
        for file in files:
            for name, node in _pairs(file, "lists").items():
                self._members.setdefault(self._aliases.get(name, name), []).extend(node.items())
        for file in files:
            for verb, node in _pairs(file, "verbs").items():
                for feature in node.items():
                    name = f"verb.{feature.text()}"
                    if name not in self._members:
                        feature.fail(f"no list is called {name!r}{suggestion(name, self._members)}")
                    self._members[name].append(YamlNode(verb, node.file, node.line))
        for name, members in self._members.items():
            book.lists[name] = self._words(members, (name,))

    def _words(self, nodes: list[YamlNode], within: tuple[str, ...] = ()) -> Words:
        key = tuple(node.text() for node in nodes)
        if key not in self._sets:
            words: set[str] = set()
            for node, text in zip(nodes, key, strict=True):
                is_reference = text.startswith("$") and len(text) > 1
                words |= self._named(text[1:], node, within) if is_reference else {_word(node)}
            self._sets[key] = frozenset(words)
        return self._sets[key]

    def _listed(self, node: YamlNode) -> Words:
        return self._words(node.items())

    def _named(self, name: str, node: YamlNode, within: tuple[str, ...] = ()) -> Words:
        name = self._aliases.get(name, name)
        if name in self._retired and name not in self._members:
            # No word is spelt so. An empty set would lift the limit that a `with` sets.
            return frozenset([f"${name}"])
        if name not in self._members:
            node.fail(f"there is no list {name!r}{suggestion(name, self._members)}")
        if name in within or len(within) > MAX_DEPTH:
            node.fail(f"the list {name!r} contains itself, or lists nest more than {MAX_DEPTH} deep")
        return self._words(self._members[name], (*within, name))

    def add_tables(self, file: Fields) -> None:
        # A user's settings must name ours, or a misspelt weight would do nothing.
        overlay = self.layer > 0
        for name, node in _pairs(file, "maps").items():
            words = {key: value.text() for key, value in node.fields().items()}
            self.book.maps.setdefault(self._aliases.get(name, name), {}).update(words)
        settings = self.book.settings
        for given, node in _pairs(file, "settings").items():
            for key, value in node.fields().items():
                if {given, f"{given}/{key}"} & self._retired:
                    continue
                moved = self._aliases.get(f"{given}/{key}", f"{self._aliases.get(given, given)}/{key}")
                name, _, key = moved.partition("/")
                if overlay and name not in settings:
                    node.fail(f"unknown key {name!r}{suggestion(name, settings)}")
                if overlay and key not in settings[name]:
                    value.fail(f"unknown key {key!r}{suggestion(key, settings[name])}")
                settings.setdefault(name, {})[key] = value.number()

    def add_items(self, file: Fields, ids: Fields) -> None:
        inherited: Fields = {key: file[key] for key in _FILE_KEYS if key in file}
        for section in _ITEM_SECTIONS:
            for node in _items(file, section):
                id = node.fields(required=("id",))["id"].text()
                if ids.setdefault(id, node) is not node:
                    node.fail(f"the id {id!r} is already used at {ids[id].place}")
                # An id that was merged into another keeps its own, or each old entry would replace the last.
                if list(self._aliases.values()).count(self._aliases.get(id, "")) == 1 and section == "rules":
                    id = self._aliases[id]
                if section == "scales":
                    self.book.scales[id] = self._scale(id, node, inherited)
                elif section == "insertions":
                    self.book.insertions[id] = self._insertion(id, node, inherited)
                else:
                    self.book.rules[id] = self._rule(id, node)

    def _scale(self, id: str, node: YamlNode, inherited: Fields) -> Scale:
        fields = inherited | node.fields(("id", "pos", *_SLOTS, *self._entry_keys, *_EXAMPLE_KEYS))
        pos = (fields.get("pos") or node.fail("'pos' is missing")).choice(PARTS_OF_SPEECH)
        entries = tuple(
            self._entry(word, id, pos, side, fields) for slot, side in _SLOTS.items() for word in _items(fields, slot)
        )
        if not any(entry.lean for entry in entries):
            node.fail("a scale needs a favorable or an unfavorable word")
        return Scale(id, pos, entries, _examples(fields), node.place)

    def _entry(self, node: YamlNode, scale: str, pos: str, side: int, inherited: Fields) -> Entry:
        keys = ("word", *_FORMS, *self._entry_keys)
        own = node.fields(keys, ("word",)) if isinstance(node.value, dict) else {"word": node}
        word = " ".join(own["word"].text().split())
        if forms := {f"{word} {tag}": own[key].text() for key, tag in _FORMS.items() if key in own}:
            self.book.maps["inflections"] = self.book.maps.get("inflections", {}) | forms
        options = _read(inherited | own, self._entry_keys)
        lean, only_with = side * options.pop("intensity", 2), options.pop("with", Words())
        return Entry(
            word, scale, pos, lean, node.place, only_with, forms=(*forms.values(),), layer=self.layer, **options
        )

    def _insertion(self, id: str, node: YamlNode, inherited: Fields) -> Insertion:
        keys = ("id", "pos", "with", "favorable", "unfavorable", "only_replaces", *_EXAMPLE_KEYS)
        fields = inherited | node.fields(keys, ("with",))
        pos = (fields.get("pos") or node.fail("'pos' is missing")).choice(("adjective", "adverb", "quantity"))
        favorable, unfavorable = (tuple(map(_word, _items(fields, slot))) for slot in ("favorable", "unfavorable"))
        heads = self._listed(fields["with"])
        only_replaces = "only_replaces" in fields and fields["only_replaces"].flag()
        return Insertion(id, pos, heads, favorable, unfavorable, _examples(fields), node.place, only_replaces)

    def _rule(self, id: str, node: YamlNode) -> Rule:
        keys: Keys = {
            "operator": lambda node: node.choice(OPERATORS),
            "reason": _line,
            "lean": YamlNode.number,
            "words": self._listed,
            "patterns": lambda node: tuple(map(self._pattern, node.items())),
            "replacement": YamlNode.text,
        }
        fields = node.fields(("id", "kind", *keys, *_TREE_KEYS, *_EXAMPLE_KEYS), ("operator", "reason"))
        tree = {key: fields[key] for key in _TREE_KEYS if key in fields}
        if tree and "patterns" in fields:
            fields["patterns"].fail("a rule has either `match` or `patterns`, not both")
        kind = _kind(id, fields) if not tree else ""
        if not kind and "match" not in tree and id in self.book.rules:
            # With no way of its own to match, it only gives the rule that it replaces other words, a lean or a reason.
            tree = self.book.rules[id].tree | tree
        is_new = self.layer and not any(id in known for known in (self.book.rules, self._retired, self._aliases))
        if is_new and not (kind or tree) and _items(fields, "words") and "lean" in fields:
            # Leaning words with nothing else to match can only be a hint, whatever the id.
            kind = "hint"
        return Rule(id, node.place, _examples(fields), kind, tree, self.layer, **_read(fields, keys))

    def _pattern(self, node: YamlNode) -> str:
        def alternatives(reference: re.Match[str]) -> str:
            longest_first = sorted(self._named(reference[1], node), key=lambda word: (-len(word), word))
            return "(?:" + "|".join(map(re.escape, longest_first)) + ")"

        pattern = _LIST_IN_PATTERN.sub(alternatives, node.text())
        try:
            re.compile(pattern)
        except (re.error, OverflowError, RecursionError) as error:
            node.fail(f"not a regular expression: {error}")
        return pattern

    def switch(self, files: list[Fields]) -> None:
        book = self.book
        entries = [entry for scale in book.scales.values() for entry in scale.entries]
        optional = {entry.optional for entry in entries if entry.optional}
        words = {entry.word.lower() for entry in entries}
        ids = {*book.ids(), *self._retired, *self._aliases}
        words |= self._retired
        disabled: set[str] = set()
        for file in files:
            asked = (node for node in _items(file, "enable") if node.text() not in self._retired)
            book.enabled |= {node.choice(sorted(optional)) for node in asked}
            for node in _items(file, "disable"):
                matched = ({node.text()} & ids) | ({_word(node)} & words) or set(fnmatch.filter(ids, node.text()))
                if not matched:
                    node.fail(f"no rule or word is called {node.value!r}{suggestion(node.text(), [*ids, *words])}")
                disabled |= {self._aliases.get(id, id) for id in matched}
        book.disabled = frozenset(disabled | {id for id in book.rules if id.rpartition(".")[0] in disabled})


def _kind(id: str, fields: Fields) -> str:
    """How `patterns` or `words` are read. Before there was a `kind`, the second part of the id gave it."""
    if "patterns" in fields:
        kinds = ["construction" if "replacement" in fields else "comment", *_KINDS[:-1]]
    else:
        kinds = ["", "hint"] if _items(fields, "words") else [""]
    if "kind" not in fields:
        return next((part for part in id.split(".")[1:2] if part in kinds), kinds[0])
    if (kind := fields["kind"].choice(_KINDS)) not in kinds:
        fields["kind"].fail(
            "a hint needs `words` and no `patterns`" if kind == "hint" else f"a {kind} needs `patterns`"
        )
    return kind


def _examples(fields: Fields) -> tuple[Example, ...]:
    examples = []
    for node in _items(fields, "examples"):
        given = node.fields(("text", "target", *EXAMPLE_COMMANDS), ("text",))
        text = given["text"].text()
        target = given["target"].text() if "target" in given else None
        commands = [command for command in EXAMPLE_COMMANDS if command in given and given[command].items()]
        if not commands:
            node.fail(f"an example needs a result under one of: {', '.join(EXAMPLE_COMMANDS)}")
        for command in commands:
            expected = tuple(text if result == "same" else result for result in given[command].texts())
            examples.append(Example(text, command, expected, target, node.place))
    examples += [Example(node.text(), "", (), None, node.place) for node in _items(fields, "counterexamples")]
    return tuple(examples)
