import json

import pytest

from framing.corpus import json_array, records, rows, textfile

ACTORS = ["The council", "The union", "The ministry", "The board", "The airline"]


@pytest.fixture
def low_limit(monkeypatch):
    """A record may have 300 characters, and files are read 64 at a time."""
    for module in (json_array, records, rows, textfile):
        monkeypatch.setattr(module, "MAX_RECORD_CHARACTERS", 300)
    monkeypatch.setattr(textfile, "_CHUNK", 64)


@pytest.fixture
def corpus(tmp_path):
    """130 short articles, which make several batches. The 51st line is not JSON."""
    lines = [json.dumps({"id": n, "text": f"{ACTORS[n % 5]} approved a zany plan on day {n}."}) for n in range(130)]
    lines[50] = "{oops"
    (tmp_path / "in.jsonl").write_text("\n".join(lines) + "\n")
    return tmp_path / "in.jsonl"
