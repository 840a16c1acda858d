"""Seeded packets for blind readers, of any systems' rewrites: pairs of whole articles, or changed sentences."""

import json
import random
from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

from framing.atomic import write_atomically
from framing.errors import FramingError
from framing.evaluation.dataset import FORMAT_VERSION
from framing.evaluation.lines import Line, write_lines
from framing.evaluation.pairs.passages import Outputs, Passage
from framing.evaluation.pairs.rewriters import Rewrites
from framing.evaluation.reading.changes import changed_sentences
from framing.evaluation.reading.sheets import KEY, SHEET, row_id, write_sheet
from framing.evaluation.runner import ENGINE
from framing.evaluation.splits import fingerprint
from framing.evaluation.systems import FLOOR
from framing.evaluation.words import settings


class _BlindRow(NamedTuple):
    shown: dict[str, str]
    system: str
    passage: Passage
    # More for the key.
    hidden: Line


def draw_articles(passages: Sequence[Passage], count: int, max_words: int | None, seed: int) -> list[int]:
    """Their places. Every system is read on the same articles, whether or not it changes them."""
    usable = [at for at, passage in enumerate(passages) if passage.target]
    if not usable:
        raise FramingError(
            "the reader is asked about a target, and no article has one: give --target-field or --target"
        )
    usable = [at for at in usable if not max_words or len(passages[at].text.split()) <= max_words]
    if not usable:
        raise FramingError(f"every article has more than {max_words} words: raise --max-words")
    return random.Random(seed).sample(usable, min(count, len(usable)))


def write_articles(rewrites: Rewrites, seed: int, folder: Path) -> dict[Path, int]:
    """A sheet for each system, with the systems taking turns on each. A reader who saw an article twice could tell
    which telling was the original. Returns each sheet's number of rows."""
    chance = random.Random(seed)
    systems = _read_systems(rewrites)
    sheets: list[list[_BlindRow]] = [[] for _ in systems]
    for at, passage in enumerate(rewrites.passages):
        for turn, (name, outputs) in enumerate(systems.items(), at):
            if (output := outputs[at]) is None:
                continue
            side = chance.choice("ab")
            first, second = (text.strip() for text in ((output, passage.text)[:: 1 if side == "a" else -1]))
            shown = {"target_actor": passage.target or "", "article_a": first, "article_b": second}
            hidden = {"rewrite": side, "direction": passage.direction}
            sheets[turn % len(systems)].append(_BlindRow(shown, name, passage, hidden))
    return _write("articles", [chance.sample(rows, len(rows)) for rows in sheets if rows], rewrites, folder)


def write_edits(rewrites: Rewrites, count: int, seed: int, folder: Path) -> dict[Path, int]:
    """One sheet, with up to `count` changed sentences of each system."""
    chance = random.Random(seed)
    rows = []
    for name, outputs in _read_systems(rewrites).items():
        changes = [
            _BlindRow(change._asdict(), name, passage, {})
            for passage, output in zip(rewrites.passages, outputs, strict=True)
            if output is not None
            for change in changed_sentences(passage.text, output)
        ]
        rows += chance.sample(changes, min(count, len(changes)))
    return _write("edits", [chance.sample(rows, len(rows))] if rows else [], rewrites, folder)


def _read_systems(rewrites: Rewrites) -> dict[str, Outputs]:
    return {name: outputs for name, outputs in rewrites.outputs.items() if name != FLOOR}


def _write(reading: str, sheets: Sequence[Sequence[_BlindRow]], rewrites: Rewrites, folder: Path) -> dict[Path, int]:
    if not sheets:
        raise FramingError("there is nothing to read: name a system that rewrites these texts")
    key: list[Line] = []
    written = {}
    for number, rows in enumerate(sheets, 1):
        shown = [{"id": row_id(at)} | row.shown for at, row in enumerate(rows, len(key) + 1)]
        for cells, row in zip(shown, rows, strict=True):
            about = {"system": row.system, "item": row.passage.id, "source": fingerprint(row.passage.source)}
            about |= {"signature": rewrites.signature} if row.system == ENGINE and rewrites.signature else {}
            key.append({"version": FORMAT_VERSION, "reading": reading, "id": cells["id"]} | about | row.hidden)
        path = folder / (SHEET if len(sheets) == 1 else SHEET.replace(".", f"_{number}."))
        write_sheet(path, shown, settings("reading")[reading]["answers"])
        write_atomically(packet_of(path), _packet(reading, shown))
        written[path] = len(rows)
    write_lines(folder / KEY, key)
    return written


def packet_of(sheet: Path) -> Path:
    return sheet.with_name(sheet.stem.replace("sheet", "packet") + ".txt")


def _packet(reading: str, rows: Sequence[dict[str, str]]) -> str:
    """The questions and the items, to be read from top to bottom."""
    asked = settings("reading")[reading]
    questions = "\n".join(f"- {column}: {question}" for column, question in asked["answers"].items())
    parts = [
        asked["task"],
        questions,
        f"{settings('reading')['reply']}\n{json.dumps({'id': 'R000'} | asked['example'])}",
    ]
    for row in rows:
        if reading == "articles":
            parts.append(
                "======== {id}. Target: {target_actor}\n\n---- A\n{article_a}\n\n---- B\n{article_b}".format(**row)
            )
        else:
            parts.append("==== {id}\nsentence before: {previous}\nOLD: {old}\nNEW: {new}".format(**row))
    return "\n\n".join(parts) + "\n"
