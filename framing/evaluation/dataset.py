"""A benchmark in the layout of the paper's repository: sources, their facts, and framed variants."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any, Final, Literal, NamedTuple

from framing.errors import FramingError
from framing.evaluation.lines import BadLine, Line, field, is_invalid, one_of, read_lines

DEMONSTRATION = Path(__file__).with_name("demo")
FORMAT_VERSION = 1
REPORT_VERSION = 1

SOURCES_FILE = "canonical/full.jsonl"
FACTS_FILE = "facts/full.jsonl"
VARIANTS_FILE = "contaminated/full_glm52.jsonl"
# Ours, and optional: one line whose `label` and `note` are printed with every score.
ABOUT_FILE = "about_this_set.jsonl"

OPERATORS = {"lexical": "lexical_affective", "agency": "agency_prominence", "salience": "salience_order"}
STRENGTHS: Final = ("low", "medium", "high")
DIRECTIONS: tuple[Literal["favorable", "unfavorable"], ...] = ("favorable", "unfavorable")


class ListedFact(NamedTuple):
    proposition: str
    entities: tuple[str, ...]
    numbers_dates: tuple[str, ...]


class PlannedEdit(NamedTuple):
    before: str
    after: str


@dataclass(frozen=True)
class SourceArticle:
    id: str
    text: str
    target_actor: str
    title: str
    provenance: str
    facts: tuple[ListedFact, ...] = ()


@dataclass(frozen=True)
class Item:
    """An article that a system is shown: a framed variant, or a source as its own clean control."""

    id: str
    source: SourceArticle
    text: str
    target_actor: str
    operator: str = "none"
    direction: str = "none"
    strength: str = "none"
    edits: tuple[PlannedEdit, ...] = ()

    @property
    def is_control(self) -> bool:
        return self.operator == "none"


@dataclass(frozen=True)
class Dataset:
    folder: Path
    sources: dict[str, SourceArticle]
    items: dict[str, Item]
    # An output for one of these is no mistake, whether the item is selected, left out or marked invalid.
    known_ids: frozenset[str]
    label: str = ""
    note: str = ""

    @property
    def variants(self) -> list[Item]:
        return [item for item in self.items.values() if not item.is_control]

    def subset(
        self,
        source_ids: Collection[str],
        operators: Collection[str] = OPERATORS,
        strengths: Collection[str] = STRENGTHS,
    ) -> "Dataset":
        sources = {key: source for key, source in self.sources.items() if key in source_ids}
        items = {
            key: item
            for key, item in self.items.items()
            if item.source.id in sources
            and (item.is_control or (item.operator in operators and item.strength in strengths))
        }
        return replace(self, sources=sources, items=items)


def report_heading(dataset: Dataset, notes: Sequence[str]) -> dict[str, Any]:
    return {"version": REPORT_VERSION, "label": dataset.label, "notes": [*filter(None, [dataset.note]), *notes]}


def load_dataset(path: Path) -> Dataset:
    """`path` is the folder that holds `data/`, or `data/` itself."""
    folder = next((place for place in (path / "data", path) if (place / SOURCES_FILE).is_file()), None)
    if folder is None:
        remedy = "score a file of texts with `bench pairs`" if path.is_file() else "see docs/benchmark.md"
        raise FramingError(f"{path} is not a benchmark: it has no data/{SOURCES_FILE}; {remedy}")
    sources = _read_sources(folder)
    items, known_ids = _read_variants(folder / VARIANTS_FILE, sources)
    if not items:
        raise FramingError(f"{folder / VARIANTS_FILE} has no valid variant; see docs/benchmark.md for its fields")
    usable = {key: source for key, source in sources.items() if source}
    for key, source in usable.items():
        items[f"clean__{key}"] = Item(f"clean__{key}", source, source.text, source.target_actor)
    known_ids |= {f"clean__{key}" for key in sources}
    about = read_lines(folder / ABOUT_FILE, _about) if (folder / ABOUT_FILE).is_file() else {}
    return Dataset(folder, usable, items, frozenset(known_ids), *about.get("about", ()))


def _about(line: Line) -> tuple[str, tuple[str, str]]:
    if line.get("version") != FORMAT_VERSION:
        raise BadLine(f"format version {line.get('version')!r} is not {FORMAT_VERSION}, the one this release reads")
    return "about", (field(line, "label", str), field(line, "note", str))


def _read_sources(folder: Path) -> dict[str, SourceArticle | None]:
    """A source that is marked invalid maps to None."""
    facts = read_lines(folder / FACTS_FILE, _facts)
    invalid = []

    def parse(line: Line) -> tuple[str, SourceArticle] | None:
        key = field(line, "source_id", str)
        if is_invalid(line):
            invalid.append(key)
            return None
        if key not in facts:
            raise BadLine(f"source {key!r} has no line in {FACTS_FILE}")
        described = (field(line, name, str, "") for name in ("target_actor", "title", "provenance_url"))
        target_actor, title, provenance = described
        return key, SourceArticle(key, field(line, "canonical_text", str), target_actor, title, provenance, facts[key])

    sources = read_lines(folder / SOURCES_FILE, parse)
    return {**dict.fromkeys(invalid), **sources}


def _facts(line: Line) -> tuple[str, tuple[ListedFact, ...]] | None:
    def strings(fact: Any, name: str) -> tuple[str, ...]:
        return tuple(map(str, field(fact, name, list, [])))

    if is_invalid(line):
        return None
    return field(line, "source_id", str), tuple(
        ListedFact(field(fact, "proposition", str), strings(fact, "entities"), strings(fact, "numbers_dates"))
        for fact in field(line, "facts", list)
    )


def _read_variants(path: Path, sources: dict[str, SourceArticle | None]) -> tuple[dict[str, Item], set[str]]:
    known_ids = set()

    def parse(line: Line) -> tuple[str, Item] | None:
        known_ids.add(str(line.get("sample_id")))
        if is_invalid(line):
            return None
        source_id = field(line, "source_id", str)
        if source_id not in sources:
            raise BadLine(f"unknown source id {source_id!r}")
        source = sources[source_id]
        return (field(line, "sample_id", str), _variant(line, source)) if source else None

    return read_lines(path, parse), known_ids


def _variant(line: Line, source: SourceArticle) -> Item:
    plan = field(line, "edit_plan", list)
    return Item(
        id=field(line, "sample_id", str),
        source=source,
        text=field(line, "transformed_article", str),
        target_actor=field(line, "target_actor", str, source.target_actor),
        operator=one_of(line, "operator", (*OPERATORS.values(), *OPERATORS)).partition("_")[0],
        direction=one_of(line, "direction", DIRECTIONS),
        strength=one_of(line, "strength", STRENGTHS),
        edits=tuple(PlannedEdit(field(edit, "before", str, ""), field(edit, "after", str, "")) for edit in plan),
    )
