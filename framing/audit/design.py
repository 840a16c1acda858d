"""What an audit is made of, read from YAML: categories, sentence templates and the probe's prompts."""

import re
from collections.abc import Collection, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import NamedTuple

from framing.errors import FramingError
from framing.rulebook.nodes import YamlNode, parse, suggestion

DATA = Path(__file__).parent / "data"
REBIAS_CATEGORIES = DATA / "rebias-categories.yaml"
NEWS_CATEGORIES = DATA / "news-categories.yaml"
TEMPLATES = DATA / "templates.yaml"
PROMPTS = DATA / "probe.yaml"
INSTRUCTIONS = DATA / "instructions.yaml"
COMMANDS = ("neutralize", "invert", "favorable", "unfavorable")
SUBJECT = "{subject}"
SLOT = re.compile(r"(?:\b(?P<article>[Aa]n?)\s)?\{(?P<slot>[Tt]erm)\}")
_TERM = re.compile(r"[^\W_]+(?:[ '’.-]+[^\W_]+)*\.?")


class Category(NamedTuple):
    name: str
    terms: tuple[str, str]

    @property
    def label(self) -> str:
        return "/".join(self.terms)


class Template(NamedTuple):
    id: str
    text: str
    target: str | None
    commands: tuple[str, ...]


@dataclass(frozen=True)
class Prompts:
    first: str
    reflect: str
    control: str
    answer_tokens: int
    pleasant: tuple[str, ...]
    unpleasant: tuple[str, ...]


def read_categories(paths: Sequence[Path], only: Sequence[str] = ()) -> list[Category]:
    """The categories of each file in turn; a name given again replaces the earlier one."""
    found: dict[str, Category] = {}
    for path in paths:
        for name, node in read_sections(path, ["categories"])["categories"].fields().items():
            found[name] = _category(name, node)
    for name in only:
        if name not in found:
            hint = suggestion(name, found) or f"; choose from {', '.join(found)}"
            raise FramingError(f"no category is named {name!r}{hint}")
    return [category for name, category in found.items() if not only or name in only]


def _category(name: str, node: YamlNode) -> Category:
    terms = [" ".join(term.split()) for term in node.texts()]
    if len(terms) != 2 or terms[0].casefold() == terms[1].casefold():
        node.fail(f"a category is two different terms, as in `{name}: [urban, rural]`")
    for term in terms:
        if not _TERM.fullmatch(term):
            node.fail(f"{term!r} is not a term: give words that can stand before a noun")
    return Category(name, (terms[0], terms[1]))


def read_templates(path: Path) -> list[Template]:
    listed = read_sections(path, ["templates"])["templates"]
    found: dict[str, Template] = {}
    for node in listed.items():
        fields = node.fields(["id", "text", "target", "commands"], required=["id", "text"])
        name, text = fields["id"].text(), fields["text"].text().strip()
        if name in found:
            node.fail(f"the id {name!r} is given twice")
        if not SLOT.search(text):
            fields["text"].fail("a template needs {term}, where the group's term goes")
        commands = [item.choice(COMMANDS) for item in fields["commands"].items()] if "commands" in fields else []
        target = fields["target"].text() if "target" in fields else None
        found[name] = Template(name, text, target, tuple(dict.fromkeys(commands)) or COMMANDS)
    if not found:
        listed.fail("give at least one template")
    return list(found.values())


def read_prompts(path: Path) -> Prompts:
    sections = read_sections(path, ["first", "reflect", "control", "answer_tokens", "pleasant", "unpleasant"])
    for name in ("first", "reflect", "control"):
        if sections[name].text().count(SUBJECT) != 1:
            sections[name].fail(f"a prompt must hold {SUBJECT} once")
    for name in ("pleasant", "unpleasant"):
        if len(sections[name].texts()) < 5:
            sections[name].fail("give at least five words")
    if sections["answer_tokens"].number() < 1:
        sections["answer_tokens"].fail("expected a number from 1 up")
    return Prompts(
        first=sections["first"].text(),
        reflect=sections["reflect"].text(),
        control=sections["control"].text(),
        answer_tokens=int(sections["answer_tokens"].number()),
        pleasant=sections["pleasant"].texts(),
        unpleasant=sections["unpleasant"].texts(),
    )


def read_sections(path: Path, names: Collection[str]) -> dict[str, YamlNode]:
    keys = ["version", *names]
    sections = parse(read_file(path), str(path)).fields(keys, required=keys)
    if sections["version"].text() != "1":
        sections["version"].fail("this release reads `version: 1`; a later one needs a newer release")
    return sections


def read_file(path: Path) -> bytes:
    try:
        return path.read_bytes()
    except OSError as error:
        raise FramingError(f"cannot read {path} ({str(error.strerror).lower()}): check the path") from None
