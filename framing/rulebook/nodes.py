"""YAML as a tree that remembers its lines, so that every complaint can point at one."""

import difflib
import math
from collections.abc import Collection, Iterator
from dataclasses import dataclass
from typing import NoReturn

import yaml

from framing.errors import FramingError

MAX_DEPTH = 20
_TOO_DEEP = f"nested more than {MAX_DEPTH} levels deep, which is the limit"
_LOADER = getattr(yaml, "CSafeLoader", yaml.SafeLoader)


@dataclass(slots=True)
class YamlNode:
    """Scalars stay text until asked for, so the words "no" and "on" need no quoting."""

    value: "str | list[YamlNode] | dict[str, YamlNode]"
    file: str
    line: int

    def __str__(self) -> str:
        if isinstance(self.value, dict):
            return "{" + ", ".join(f"{key}: {node}" for key, node in self.value.items()) + "}"
        if isinstance(self.value, list):
            return f"[{', '.join(map(str, self.value))}]"
        return self.value if set(self.value).isdisjoint("{},:*") else f'"{self.value}"'

    @property
    def place(self) -> str:
        return f"{self.file}:{self.line}"

    def fail(self, problem: str) -> NoReturn:
        raise FramingError(f"{self.place}: {problem}")

    def text(self) -> str:
        if not isinstance(self.value, str) or not self.value.strip():
            self.fail("expected some text here")
        return self.value

    def choice(self, allowed: Collection[str]) -> str:
        if self.text() not in allowed:
            self.fail(f"{self.value!r} is not one of: {', '.join(allowed)}")
        return self.text()

    def flag(self) -> bool:
        return YamlNode(self.text().lower(), self.file, self.line).choice(("true", "false")) == "true"

    def number(self) -> float:
        try:
            number = float(self.text())
        except ValueError:
            number = math.nan
        if not math.isfinite(number):
            self.fail(f"expected a number, not {self.value!r}")
        return number

    def items(self) -> list["YamlNode"]:
        """A list; a lone text counts as a list of one, and nothing as a list of none."""
        if isinstance(self.value, dict):
            self.fail("expected a list here")
        if isinstance(self.value, str):
            return [self] if self.value else []
        return self.value

    def texts(self) -> tuple[str, ...]:
        return tuple(item.text() for item in self.items())

    def fields(self, allowed: Collection[str] | None = None, required: Collection[str] = ()) -> dict[str, "YamlNode"]:
        if not isinstance(self.value, dict):
            self.fail("expected `key: value` pairs here")
        for key, node in self.value.items():
            if allowed is not None and key not in allowed:
                node.fail(f"unknown key {key!r}{suggestion(key, allowed)}")
        for key in required:
            if key not in self.value:
                self.fail(f"{key!r} is missing")
        return self.value


def suggestion(wrong: str, known: Collection[str]) -> str:
    close = difflib.get_close_matches(wrong, sorted(known), n=1)
    return f"; did you mean {close[0]!r}?" if close else ""


def parse(content: bytes, file: str) -> YamlNode:
    try:
        events = (event for event in yaml.parse(content, Loader=_LOADER) if _carries_content(event))
        first = next(events, None)
        if first is None:
            raise FramingError(f"{file}:1: the file is empty; start it with `version: 1`")
        root = _build(first, events, file, 0)
        for extra in events:
            _blank(extra, file).fail("a second YAML document; put it in a file of its own")
    except yaml.MarkedYAMLError as error:
        line = error.problem_mark.line + 1 if error.problem_mark else 1
        # The scanner reads ahead, and may meet its own limit before we meet ours.
        problem = _TOO_DEEP if "nesting depth" in str(error.problem) else f"not valid YAML: {error.problem}"
        raise FramingError(f"{file}:{line}: {problem}") from None
    except yaml.YAMLError:
        raise FramingError(f"{file}:1: not valid YAML text; save it as UTF-8") from None
    return root


def _carries_content(event: yaml.Event) -> bool:
    return isinstance(event, yaml.NodeEvent | yaml.CollectionEndEvent)


def _blank(event: yaml.Event, file: str) -> YamlNode:
    return YamlNode("", file, event.start_mark.line + 1 if event.start_mark else 1)


def _build(event: yaml.Event, events: Iterator[yaml.Event], file: str, depth: int) -> YamlNode:
    node = _blank(event, file)
    if depth > MAX_DEPTH:
        node.fail(_TOO_DEEP)
    if isinstance(event, yaml.AliasEvent):
        node.fail("YAML aliases are not read; name a list under `lists` and write $name")
    if isinstance(event, yaml.ScalarEvent):
        node.value = "" if not event.style and event.value in ("~", "null") else event.value
        return node
    children = []
    while not isinstance(child := next(events), yaml.CollectionEndEvent):
        children.append(_build(child, events, file, depth + 1))
    node.value = children if isinstance(event, yaml.SequenceStartEvent) else _pair_up(children)
    return node


def _pair_up(children: list[YamlNode]) -> dict[str, YamlNode]:
    pairs: dict[str, YamlNode] = {}
    for key, value in zip(children[::2], children[1::2], strict=True):
        if key.text() in pairs:
            key.fail(f"{key.value!r} is given twice")
        value.line = key.line
        pairs[key.text()] = value
    return pairs
