import json

import pytest

ACTORS = ["The council", "The union", "The ministry", "The board", "The airline"]


@pytest.fixture
def corpus(tmp_path):
    """130 short articles, which make several batches. The 51st line is not JSON."""
    lines = [json.dumps({"id": n, "text": f"{ACTORS[n % 5]} approved a zany plan on day {n}."}) for n in range(130)]
    lines[50] = "{oops"
    (tmp_path / "in.jsonl").write_text("\n".join(lines) + "\n")
    return tmp_path / "in.jsonl"
