"""A new controlled benchmark from any articles, framed by the engine."""

import random
from collections import Counter
from collections.abc import Iterator
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

from framing.document.model import BlockKind, Document
from framing.evaluation import dataset
from framing.evaluation.dataset import DIRECTIONS, FORMAT_VERSION, OPERATORS, STRENGTHS, PlannedEdit
from framing.evaluation.lines import Line, write_lines
from framing.evaluation.metrics import is_undone
from framing.evaluation.plans import edit_plan
from framing.evaluation.splits import fingerprint
from framing.facts.extract import Fact, extract_facts
from framing.patterns.cue import Direction

if TYPE_CHECKING:
    from framing.pipeline.engine import Engine

LABEL = "made by this engine"
NOTE = "The framing engine made these variants, so its own score on them is no evidence of its quality."
PAIR_FILES = {split: f"pairs/{split}.jsonl" for split in ("train", "validation", "test")}
# Of the sources, in each of validation and test.
_HELD_OUT = 0.1


class Unsuitable(Exception):
    """Why an article makes no source."""


class Original(NamedTuple):
    text: str
    title: str
    target: str | None
    # Where it came from, such as a file and line.
    origin: str

    @classmethod
    def of(cls, document: Document, target: str | None, origin: str) -> "Original":
        """As in the paper, the text is the article's clean text without its headline."""
        start, end = next((block.span for block in document.blocks if block.kind == BlockKind.HEADLINE), (0, 0))
        return cls((document.text[:start] + document.text[end:]).strip(), document.text[start:end], target, origin)


class Builder:
    def __init__(self, engine: "Engine", seed: int) -> None:
        self._engine = engine
        self._seed = seed
        self._chance = random.Random(seed)
        self._origins: dict[str, str] = {}
        self.signature = engine.signature(seed=seed)
        self.sources: list[Line] = []
        self.variants: list[Line] = []
        self._facts: list[Line] = []
        # Variants by operator and direction.
        self._balance: Counter[tuple[str, str]] = Counter()

    def add(self, original: Original) -> None:
        if twin := self._origins.get(fingerprint(original.text)):
            raise Unsuitable(f"it repeats {twin}")
        if not (actor := self._engine.detect(original.text, target=original.target).target_actor):
            raise Unsuitable("no main actor was found")
        source = {
            "source_id": f"B{len(self.sources) + 1:04}",
            "title": original.title,
            "origin": original.origin,
            "target_actor": original.target or actor,
            "canonical_text": original.text,
        }
        variants = [variant for operator in OPERATORS for variant in self._balanced(source, operator, original.target)]
        if not variants:
            raise Unsuitable("the engine found nothing to frame")
        article = self._engine.parse(original.text)
        facts = [fact for sentence in article.body for fact in extract_facts(sentence, article)]
        lines = [{"fact_id": f"F{number:02}"} | _fact_line(fact) for number, fact in enumerate(facts, 1)]
        self._facts.append({"source_id": source["source_id"], "facts": lines})
        self._origins[fingerprint(original.text)] = original.origin
        self.sources.append(source)
        self.variants += variants
        self._balance.update((variant["operator"], variant["direction"]) for variant in variants)

    def _balanced(self, source: Line, operator: str, target: str | None) -> list[Line]:
        """One direction for all three strengths: the one behind, unless the other gives more and is not far ahead."""
        used = {direction: self._balance[OPERATORS[operator], direction] for direction in DIRECTIONS}
        behind, ahead = sorted(self._chance.sample(DIRECTIONS, 2), key=used.__getitem__)
        variants = list(self._framed(source, operator, behind, target))
        if len(variants) < len(STRENGTHS) and used[ahead] - used[behind] < len(STRENGTHS):
            return max(variants, list(self._framed(source, operator, ahead, target)), key=len)
        return variants

    def _framed(self, source: Line, operator: str, direction: Direction, target: str | None) -> Iterator[Line]:
        """A strength is left out if it changes nothing, or no more than the one below."""
        text = source["canonical_text"]
        seen = {text}
        for strength in STRENGTHS:
            result = self._engine.frame(text, direction, target=target, only=operator, strength=strength)
            plan = [edit for edit in edit_plan(text, result.text, operator) if _can_score(edit, text, result.text)]
            if plan and result.text not in seen:
                seen.add(result.text)
                yield {
                    "sample_id": f"{source['source_id']}__{OPERATORS[operator]}__{strength}",
                    "source_id": source["source_id"],
                    "operator": OPERATORS[operator],
                    "strength": strength,
                    "direction": direction,
                    "target_actor": source["target_actor"],
                    "transformed_article": result.text,
                    "edit_plan": [{"edit_id": f"E{at:02}", **edit._asdict()} for at, edit in enumerate(plan, 1)],
                    "engine_edits": result.to_dict()["edits"],
                    "generator": self.signature,
                    "valid": True,
                }

    def write(self, root: Path, with_pairs: bool) -> None:
        about = {"version": FORMAT_VERSION, "label": LABEL, "note": NOTE, "signature": self.signature}
        # The sources go last, as a folder counts as a benchmark once it has them.
        write_lines(root / "data" / dataset.ABOUT_FILE, [about])
        write_lines(root / "data" / dataset.FACTS_FILE, self._facts)
        write_lines(root / "data" / dataset.VARIANTS_FILE, self.variants)
        if with_pairs:
            for split, ids in self._split_ids().items():
                write_lines(root / PAIR_FILES[split], self._pairs(ids))
        write_lines(root / "data" / dataset.SOURCES_FILE, self.sources)

    def _split_ids(self) -> dict[str, set[str]]:
        ids = [source["source_id"] for source in self.sources]
        random.Random(self._seed).shuffle(ids)
        size = max(1, round(len(ids) * _HELD_OUT)) if len(ids) >= len(PAIR_FILES) else 0
        return {"test": set(ids[:size]), "validation": set(ids[size : 2 * size]), "train": set(ids[2 * size :])}

    def _pairs(self, source_ids: set[str]) -> Iterator[Line]:
        plain = {source["source_id"]: source["canonical_text"] for source in self.sources}
        labels = ("sample_id", "source_id", "operator", "strength", "direction", "target_actor", "generator")
        for variant in self.variants:
            if variant["source_id"] in source_ids:
                texts = {"framed": variant["transformed_article"], "plain": plain[variant["source_id"]]}
                yield {"version": FORMAT_VERSION} | texts | {label: variant[label] for label in labels}


def _can_score(edit: PlannedEdit, original: str, framed: str) -> bool:
    """Not so where the phrase also stands elsewhere in the article."""
    return is_undone(edit, original) and not is_undone(edit, framed)


def _fact_line(fact: Fact) -> Line:
    return {
        "proposition": fact.text,
        "entities": [phrase.text for phrase in (fact.source, fact.doer, fact.undergoer) if phrase],
        "numbers_dates": list(dict.fromkeys(phrase.text for phrase in (*fact.numbers, *fact.dates))),
    }
