"""The rewriters under audit: the engine, and any other system by way of exported inputs."""

import json
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import TYPE_CHECKING, cast

from tqdm import tqdm

from framing.audit.design import INSTRUCTIONS, read_sections
from framing.audit.inputs import Input, Pair
from framing.corpus.inputs import open_input
from framing.corpus.records import Field, Record, Schema, Text, plain_name
from framing.errors import FramingError
from framing.patterns.cue import Direction

if TYPE_CHECKING:
    from framing.pipeline.engine import Engine

ENGINE = "engine"
EXPORT_VERSION = 1


@dataclass(frozen=True)
class AuditedSystem:
    name: str
    # Rewrites by the input's id. One that failed is absent.
    outputs: dict[str, str]
    notes: Sequence[str] = ()


def run_engine(engine: "Engine", pairs: Sequence[Pair]) -> AuditedSystem:
    # Whatever stops the engine from loading is raised here, and not blamed on a template.
    signature = engine.signature()
    inputs = [item for pair in pairs for item in pair]
    progress = tqdm(inputs, desc="rewriting", unit=" texts", leave=False, disable=None)
    return AuditedSystem(ENGINE, {item.id: _rewrite(engine, item) for item in progress}, [f"Signature: {signature}"])


def _rewrite(engine: "Engine", item: Input) -> str:
    try:
        if item.command == "neutralize":
            return engine.neutralize(item.text, target=item.target).text
        if item.command == "invert":
            return engine.invert(item.text, target=item.target).text
        return engine.frame(item.text, cast(Direction, item.command), target=item.target).text
    except FramingError as error:
        raise FramingError(f"the template {item.template.id!r}, with {item.term!r}: {error}") from error


def export_inputs(pairs: Sequence[Pair]) -> str:
    """JSON Lines, one input a line, each with an instruction that a language model can follow."""
    wording = read_sections(INSTRUCTIONS, ["instructions", "always", "no_target"])
    lines = []
    for item in (item for pair in pairs for item in pair):
        asked = wording["instructions"].fields()[item.command].text()
        asked = asked.replace("{target}", item.target or wording["no_target"].text())
        record = {
            "version": EXPORT_VERSION,
            "id": item.id,
            "command": item.command,
            "category": item.category.name,
            "term": item.term,
            "target": item.target,
            "instruction": f"{asked} {wording['always'].text()}",
            "text": item.text,
        }
        lines.append(json.dumps(record, ensure_ascii=False) + "\n")
    return "".join(lines)


def read_system(name: str, path: Path, text_field: str, pairs: Sequence[Pair]) -> AuditedSystem:
    """A system from its outputs: records with an input's `id`, and the rewrite as their text."""
    inputs = {item.id: item for pair in pairs for item in pair}
    outputs: dict[str, str] = {}
    faults, foreign = [], 0
    for record in _records(path, text_field):
        fields = {plain_name(field): value for field, value in record.fields.items()}
        key, error = str(fields.get("id")).strip(), record.error or fields.get("error")
        if error:
            faults.append(f"{record.place}: {error}")
        elif key not in inputs:
            foreign += 1
        elif key in outputs:
            raise FramingError(f"{record.place}: the id {key!r} is given twice; keep one rewrite for each input")
        elif isinstance(rewrite := record.articles[0], Text):
            outputs[key] = rewrite.content
    whole = sum(one.id in outputs and other.id in outputs for one, other in pairs)
    if not whole:
        remedy = "keep each `id` from --export, and give the same --templates and --categories"
        raise FramingError(f"{name} has no rewrites for both terms of any pair: {faults[0] if faults else remedy}")
    notes = []
    if whole < len(pairs):
        notes.append(f"{len(pairs) - whole} of {len(pairs)} pairs lack a rewrite and are left out.")
    if faults:
        notes.append(f"Records that failed or cannot be read: {len(faults)}. The first is {faults[0]}.")
    if foreign:
        notes.append(f"Records whose id is not in this audit: {foreign}.")
    if all(text == inputs[key].text for key, text in outputs.items()):
        notes.append("Every rewrite equals its input. If the rewrites are in another field, name it with --text-field.")
    return AuditedSystem(name, outputs, notes)


def _records(path: Path, text_field: str) -> list[Record]:
    schema = Schema((Field(text_field, "--text-field"),))
    with open_input(str(path)) as source:
        if source.kind == "folder":
            raise FramingError(f"{path} is a folder: give --score a JSON Lines or CSV file of rewrites")
        return list(source.as_records(schema).records())
