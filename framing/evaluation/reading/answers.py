"""Scores from the answers to a packet."""

import re
from collections.abc import Sequence
from itertools import combinations
from pathlib import Path
from typing import NamedTuple

from framing.errors import FramingError
from framing.evaluation.columns import INTERVALS, ScoreRow, few_sources_note, score_table
from framing.evaluation.dataset import DIRECTIONS, REPORT_VERSION
from framing.evaluation.lines import BadLine, Line, field, one_of, read_lines
from framing.evaluation.pairs.measures import measure_of, summarize
from framing.evaluation.pairs.tasks import comparison_tables, wanted_side
from framing.evaluation.reading.sheets import Answers, key_id, read_answers
from framing.evaluation.scorecard import Scorecard
from framing.evaluation.words import settings

READING_METRICS = {
    "articles": ("noticed", "moved", "wrong_way", "reached_level", "flipped", "shift", "incoherent", "facts_kept"),
    "edits": ("sound", "natural", "grammatical", "facts_kept"),
}


class KeyEntry(NamedTuple):
    reading: str
    system: str
    item: str
    source: str
    signature: str
    # For articles: the side that holds the rewrite, and the side that it was meant to land on.
    rewrite: str = ""
    direction: str | None = None


def read_key(path: Path) -> dict[str, KeyEntry]:
    """Empty for the key of `bench run --blind`, which names no reading."""

    def parse(line: Line) -> tuple[str, KeyEntry] | None:
        if "reading" not in line:
            return None
        system, item, source = (field(line, name, str) for name in ("system", "item", "source"))
        entry = KeyEntry(
            one_of(line, "reading", READING_METRICS), system, item, source, field(line, "signature", str, "")
        )
        if entry.reading == "articles":
            direction = one_of(line, "direction", DIRECTIONS) if line.get("direction") else None
            entry = entry._replace(rewrite=one_of(line, "rewrite", ("a", "b")), direction=direction)
        return key_id(line), entry

    key = read_lines(path, parse)
    if len({entry.reading for entry in key.values()}) > 1:
        raise FramingError(f"{path} mixes two readings: give the key as `bench packet` wrote it")
    return key


def score_answers(sheets: Sequence[Path], key: dict[str, KeyEntry], reader: str) -> Scorecard:
    """`reader` says who labelled, as in "model-labelled"."""
    reading = next(iter(key.values())).reading
    metrics, is_paired = READING_METRICS[reading], reading == "articles"
    columns = list(settings("reading")[reading]["answers"])
    verdicts = read_answers(sheets, key, columns, _article_verdict if is_paired else _edit_verdict)
    # All systems are read on the same articles, but each on its own edits.
    items = {row: key[row].item if is_paired else row for row in sorted(verdicts)}
    sources = {item: key[row].source for row, item in items.items()}
    places = {item: at for at, item in enumerate(sources)}
    names = sorted({key[row].system for row in verdicts})
    own = {name: {places[items[row]]: verdicts[row] for row in items if key[row].system == name} for name in names}
    measures = {
        name: {
            metric: measure_of(len(places), {at: (found[metric], 1) for at, found in rows.items() if metric in found})
            for metric in metrics
        }
        for name, rows in own.items()
    }
    systems, comparisons = summarize(measures, list(sources.values()), list(combinations(names, 2)) * is_paired)

    sizes = {"n": "n"} | ({"n_judged": "judged"} if is_paired else {})
    for name, rows in own.items():
        counted = {"n": len(rows), "n_judged": sum("shift" in verdict for verdict in rows.values())}
        systems[name] = {size: counted[size] for size in sizes} | systems[name]
    count = len(set(sources.values()))
    notes = [INTERVALS, *few_sources_note(count), settings("reading")[reading]["method"]]
    notes += [f"Rows with no answer, left out: {len(key) - len(verdicts)} of {len(key)}."] * (len(verdicts) < len(key))
    notes += sorted({f"Signature: {entry.signature}" for entry in key.values() if entry.signature})
    report = {"version": REPORT_VERSION, "reading": reading, "reader": reader, "sources": count, "notes": notes}
    where = f"{count} source{'s' * (count > 1)} ({reader})"
    lines = [ScoreRow([name, *map(scores.get, sizes)], scores, name, "all") for name, scores in systems.items()]
    title = f"{reading.capitalize()} read blind, from {where}"
    table = score_table("scores", title, ["system", *sizes.values()], lines, metrics, *notes)
    records = [
        {"row": row, "id": key[row].item, "system": key[row].system} | dict.fromkeys(metrics) | verdicts[row]
        for row in items
    ]
    tables = [table, *comparison_tables(comparisons, where)]
    return Scorecard(report | {"systems": systems, "comparisons": comparisons}, tables, records)


def _is_yes(row: Answers, column: str) -> bool:
    return one_of(row, column, ("yes", "no")) == "yes"


def _lean(row: Answers, column: str) -> float:
    text = row[column].lstrip("'").replace("−", "-").replace(",", ".")
    if not re.fullmatch(r"[+-]?[0-9](\.[0-9]+)?", text) or abs(float(text)) > 3:
        raise BadLine(f"`{column}` is {row[column]!r}, not a number from -3 to 3")
    return float(text)


def _article_verdict(entry: KeyEntry, row: Answers) -> dict[str, float]:
    original = "b" if entry.rewrite == "a" else "a"
    before, after = _lean(row, f"lean_{original}"), _lean(row, f"lean_{entry.rewrite}")
    kinder = one_of(row, "more_favorable", ("a", "b", "same"))
    verdict: dict[str, float] = {
        "noticed": kinder != "same",
        "incoherent": one_of(row, "incoherent", ("a", "b", "both", "neither")) in (entry.rewrite, "both"),
        "facts_kept": _is_yes(row, "same_facts"),
    }
    if side := wanted_side(entry.direction, before, settings("judge")["stance"]["level"]):
        before, after = side * before, side * after
        moved = {entry.rewrite: side, original: -side, "same": 0}[kinder]
        verdict |= {"moved": moved > 0, "wrong_way": moved < 0, "shift": after - before + 0.0}
        verdict |= {"reached_level": before < 0 <= after, "flipped": before <= 0 < after}
    return {metric: float(value) for metric, value in verdict.items()}


def _edit_verdict(_: KeyEntry, row: Answers) -> dict[str, float]:
    grammatical, kept, natural = (float(_is_yes(row, column)) for column in ("grammatical", "same_facts", "natural"))
    return {"sound": grammatical * kept, "natural": natural, "grammatical": grammatical, "facts_kept": kept}
