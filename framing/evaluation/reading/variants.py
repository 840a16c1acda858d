"""A blind reading of the engine's inversions of a benchmark's variants, each against the plain original."""

import random
from collections.abc import Sequence
from pathlib import Path

from framing.evaluation.dataset import FORMAT_VERSION, OPERATORS, Dataset, Item
from framing.evaluation.judges.variants import flip_counts
from framing.evaluation.lines import BadLine, Line, field, one_of, read_lines, write_lines
from framing.evaluation.metrics import Counts, tally
from framing.evaluation.reading.sheets import KEY, SHEET, Answers, key_id, read_answers, row_id, write_sheet

_ANSWERS = {"more_favorable": ("a", "b", "same"), "same_facts": ("yes", "no")}


def export_sample(dataset: Dataset, inversions: dict[str, str], size: int, seed: int, folder: Path) -> int:
    """Each row has the original and the inverted article in random order. Returns the number of rows."""
    chance = random.Random(seed)
    rows, key = [], []
    for number, item in enumerate(_draw(dataset, inversions, size, chance), 1):
        side = chance.choice("ab")
        first, second = (inversions[item.id], item.source.text)[:: 1 if side == "a" else -1]
        rows.append({"id": row_id(number), "target_actor": item.target_actor, "article_a": first, "article_b": second})
        key.append({"version": FORMAT_VERSION, "id": row_id(number), "sample_id": item.id, "inverted": side})
    write_sheet(folder / SHEET, rows, _ANSWERS)
    write_lines(folder / KEY, key)
    return len(key)


def _draw(dataset: Dataset, inversions: dict[str, str], size: int, chance: random.Random) -> list[Item]:
    """As many of each operator as of the others, in an order that does not give it away."""
    turns: list[tuple[int, Item]] = []
    for operator in OPERATORS:
        items = [item for item in dataset.variants if item.operator == operator and item.id in inversions]
        turns += enumerate(chance.sample(items, len(items)))
    drawn = [item for _, item in sorted(turns, key=lambda turn: turn[0])[:size]]
    return chance.sample(drawn, len(drawn))


def read_labels(dataset: Dataset, sheets: Sequence[Path], key_file: Path) -> dict[str, Counts]:
    """A reader's verdicts by item id."""
    key = read_lines(key_file, lambda line: (key_id(line), _key_entry(line, dataset)))
    return {key[row][0].id: verdict for row, verdict in read_answers(sheets, key, list(_ANSWERS), _verdict).items()}


def _key_entry(line: Line, dataset: Dataset) -> tuple[Item, str]:
    if (sample_id := field(line, "sample_id", str)) not in dataset.items:
        raise BadLine(f"unknown id {sample_id!r}")
    return dataset.items[sample_id], one_of(line, "inverted", ("a", "b"))


def _verdict(entry: tuple[Item, str], row: Answers) -> Counts:
    item, inverted_side = entry
    kinder, same_facts = (one_of(row, column, allowed) for column, allowed in _ANSWERS.items())
    flipped = kinder != "same" and (kinder == inverted_side) == (item.direction == "unfavorable")
    return {"facts_kept": tally([same_facts == "yes"])} | flip_counts(flipped, same_facts == "yes")
