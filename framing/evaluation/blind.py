"""A blind reading of `invert`: a sheet for a reader to fill in, a key that is kept from them, and their score."""

import csv
import io
import random
from pathlib import Path

from framing.atomic import write_atomically
from framing.errors import FramingError
from framing.evaluation.dataset import FORMAT_VERSION, OPERATORS, Dataset, Item
from framing.evaluation.judge import flip_counts
from framing.evaluation.lines import BadLine, Line, field, one_of, read_lines, read_text, reject, write_lines
from framing.evaluation.metrics import Counts, tally
from framing.report.tables import spreadsheet_text

SHEET, KEY = "blind_sheet.csv", "blind_key.jsonl"
_ANSWERS = {"more_favorable": ("a", "b", "same"), "same_facts": ("yes", "no")}


def export_sample(dataset: Dataset, inversions: dict[str, str], size: int, seed: int, folder: Path) -> int:
    """Each row has the original and the inverted article in random order. Returns the number of rows."""
    chance = random.Random(seed)
    sheet = io.StringIO()
    writer = csv.writer(sheet)
    writer.writerow(["id", "target_actor", "article_a", "article_b", *_ANSWERS])
    key = []
    for number, item in enumerate(_draw(dataset, inversions, size, chance), 1):
        side = chance.choice("ab")
        texts = [inversions[item.id], item.source.text]
        cells = [item.target_actor, *(texts if side == "a" else texts[::-1])]
        writer.writerow([f"R{number:03}", *map(spreadsheet_text, cells), "", ""])
        key.append({"version": FORMAT_VERSION, "id": f"R{number:03}", "sample_id": item.id, "inverted": side})
    # The mark tells a spreadsheet that this is UTF-8.
    write_atomically(folder / SHEET, "\ufeff" + sheet.getvalue())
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


def read_labels(dataset: Dataset, sheet: Path, key_file: Path) -> dict[str, Counts]:
    """A reader's verdicts by item id. A row with no answers is left out."""
    key = read_lines(key_file, lambda line: _key_entry(line, dataset))
    verdicts: dict[str, Counts] = {}
    problems = []
    for number, row in _rows(sheet):
        try:
            if not any(row.get(column, "").strip() for column in _ANSWERS):
                continue
            if (row_id := field(row, "id", str).strip().upper()) not in key:
                raise BadLine(f"unknown id {row_id!r}")
            item, side = key[row_id]
            if item.id in verdicts:
                raise BadLine(f"duplicate id {row_id!r}")
            verdicts[item.id] = _verdict(item, side, row)
        except BadLine as problem:
            problems.append(f"{sheet}:{number}: {problem}")
    reject(problems)
    if not verdicts:
        raise FramingError(f"{sheet} has no answers: fill in more_favorable (A, B or same) and same_facts (yes or no)")
    return verdicts


def _key_entry(line: Line, dataset: Dataset) -> tuple[str, tuple[Item, str]]:
    if line.get("version") != FORMAT_VERSION:
        raise BadLine(f"not a key of format version {FORMAT_VERSION}")
    if (sample_id := field(line, "sample_id", str)) not in dataset.items:
        raise BadLine(f"unknown id {sample_id!r}")
    return field(line, "id", str), (dataset.items[sample_id], one_of(line, "inverted", ("a", "b")))


def _rows(sheet: Path) -> list[tuple[int, dict[str, str]]]:
    """Each row below the header, with the line on which it ends. Spreadsheets save with commas, semicolons or tabs."""
    text = read_text(sheet)
    csv.field_size_limit(max(csv.field_size_limit(), len(text)))
    for delimiter in ",;\t":
        reader = csv.reader(io.StringIO(text, newline=""), delimiter=delimiter, skipinitialspace=True)
        for cells in reader:
            header = [cell.strip().lower().replace(" ", "_") for cell in cells]
            if {"id", *_ANSWERS} <= set(header):
                return [(reader.line_num, dict(zip(header, row, strict=False))) for row in reader]
    raise FramingError(f"{sheet} lacks the columns id, {', '.join(_ANSWERS)}: save the filled-in sheet as CSV")


def _verdict(item: Item, inverted_side: str, row: dict[str, str]) -> Counts:
    kinder, same_facts = (one_of(row, column, allowed) for column, allowed in _ANSWERS.items())
    flipped = kinder != "same" and (kinder == inverted_side) == (item.direction == "unfavorable")
    return {"facts_kept": tally([same_facts == "yes"])} | flip_counts(flipped, same_facts == "yes")
