"""The corpus that a measuring script is pointed at."""

import csv
import json
from pathlib import Path


def read_articles(path: Path) -> list[str]:
    """The texts of a folder of .txt files, or the `text` field of a .csv or .jsonl file."""
    if path.is_dir():
        return [file.read_text(encoding="utf-8") for file in sorted(path.rglob("*.txt"))]
    with path.open(encoding="utf-8-sig", newline="") as file:
        records = csv.DictReader(file) if path.suffix == ".csv" else map(json.loads, filter(str.strip, file))
        return [record["text"] for record in records]
