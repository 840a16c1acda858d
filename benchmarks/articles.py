"""The corpus that a measuring script is pointed at."""

import sys
from pathlib import Path

sys.path.insert(0, str(Path(__file__).resolve().parents[1]))

from framing.corpus.inputs import open_input
from framing.corpus.records import Field, Schema


def read_articles(path: Path) -> list[str]:
    """The texts of a folder of .txt files, or the `text` field of a .csv or .jsonl file."""
    if path.is_dir():
        return [file.read_text(encoding="utf-8") for file in sorted(path.rglob("*.txt"))]
    wanted = Field("text", "a field called `text`")
    with open_input(str(path)) as source:
        records = list(source.as_records(Schema((wanted,))).records())
    for record in records:
        if record.error:
            print(f"{record.place} is passed over: {record.error}", file=sys.stderr)
    return [record.articles[0].content for record in records if not record.error]
