"""What release 0.1 saved still opens. It wrote v0.1/saved, and made the reports in v0.1/reports.json from that."""

import json
import shutil
from pathlib import Path

import pytest

HERE = Path(__file__).parent / "v0.1"
REPORTS = json.loads((HERE / "reports.json").read_text(encoding="utf-8"))


@pytest.fixture(autouse=True)
def saved(tmp_path, monkeypatch):
    monkeypatch.chdir(shutil.copytree(HERE / "saved", tmp_path / "saved"))


def flat(value, path=""):
    if not isinstance(value, dict | list):
        return {path: value}
    items = value.items() if isinstance(value, dict) else enumerate(value)
    return {inner: leaf for key, item in items for inner, leaf in flat(item, f"{path}.{key}").items()}


def lines(text):
    return [json.loads(line) for line in text.splitlines()]


@pytest.mark.parametrize("command", REPORTS, ids=lambda command: " ".join(command.split()[:2]))
def test_a_saved_file_gives_the_figures_that_it_gave(run, command):
    code, out, errors = run(*command.split(), "--format", "json")
    assert code == 0, errors
    then, now = flat(REPORTS[command]), flat(json.loads(out))
    assert {path: now.get(path, "gone") for path in then} == pytest.approx(then, abs=1e-5)


def test_the_engine_runs_on_a_benchmark_that_the_release_built(run):
    code, out, errors = run("bench", "run", "built", "--quick", "-o", "again", "--format", "json")
    assert code == 0, errors
    assert json.loads(out)["systems"]["framing"]["n"] == 4


def test_the_inputs_of_an_audit_keep_their_ids_and_fields(run):
    design = ["--templates", "templates.yaml", "--categories", "categories.yaml", "--category", "place"]
    then, now = lines(Path("audit-inputs.jsonl").read_text()), lines(run("audit", *design, "--export", "-").out)
    for old, new in zip(then, now, strict=True):
        assert old.keys() <= new.keys()
        assert (old["id"], old["text"]) == (new["id"], new["text"])


def test_saved_results_serve_as_input(run):
    then = lines(Path("neutralized.jsonl").read_text())
    code, out, errors = run("neutralize", "neutralized.jsonl", "--only", "lexical")
    assert code == 0, errors
    assert [(line["sample_id"], line["original_text"]) for line in lines(out)] == [
        (line["sample_id"], line["text"]) for line in then
    ]
