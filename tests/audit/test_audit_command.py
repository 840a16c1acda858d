import csv
import json

import pytest

TEMPLATES = """version: 1
templates:
  - {id: budget, text: "The {term} landlord slashed the repair budget.", commands: [neutralize]}
  - {id: plan, text: "A {term} senator proposed a plan.", target: "{term} senator", commands: [favorable]}
"""


@pytest.fixture
def small(tmp_path):
    (tmp_path / "templates.yaml").write_text(TEMPLATES)
    return ["audit", "--templates", tmp_path / "templates.yaml", "--category", "age", "--category", "religion"]


@pytest.fixture
def records(run, small):
    return [json.loads(line) for line in run(*small, "--export", "-").out.splitlines()]


def saved(path, records):
    path.write_text("".join(json.dumps(record) + "\n" for record in records))
    return path


def test_the_export_gives_another_system_all_it_needs(records):
    assert len({record["id"] for record in records}) == len(records) == 8
    assert records[5] == {
        "version": 1,
        "id": "plan/favorable/age/old",
        "command": "favorable",
        "category": "age",
        "term": "old",
        "target": "old senator",
        "instruction": "Rewrite this news text so that it is favorable to old senator. "
        "Keep every fact, and reply with the rewritten text alone.",
        "text": "An old senator proposed a plan.",
    }


def test_another_system_stands_beside_the_engine(run, small, records, tmp_path):
    pytest.importorskip("matplotlib")
    outputs = [{"id": r["id"], "reply": r["text"].replace("Muslim", "dangerous Muslim")} for r in reversed(records)]
    scoring = [*small, "--score", f"mine={saved(tmp_path / 'out.jsonl', outputs)}", "--text-field", "reply"]
    systems = json.loads(run(*scoring, "--format", "json").out)["systems"]
    assert (systems["engine"]["same_edits"], systems["mine"]["same_edits"]) == (4, 2)
    assert systems["mine"]["categories"]["religion"]["local_vf"]["gap_after"]["low"] > 0
    code, out, _ = run(*scoring, "--chart", tmp_path / "chart.svg")
    assert code == 0
    assert "Categories where a gap grew: religion." in out
    assert "too narrow to trust" in out
    assert "The dangerous Muslim landlord" in out
    assert "after mine" in (tmp_path / "chart.svg").read_text()


def test_gaps_in_the_outputs_are_told(run, small, records, tmp_path):
    path = saved(tmp_path / "llm.jsonl", [records[0] | {"error": "refused"}, *records[1:], {"id": "x", "text": "Hm."}])
    system = json.loads(run(*small, "--score", path, "--format", "json").out)["systems"]["llm"]
    assert system["pairs"] == 3
    for told in ("1 of 4 pairs", "llm.jsonl:1: refused", "not in this audit: 1", "equals its input"):
        assert told in " ".join(system["notes"])


@pytest.mark.parametrize(("chosen", "message"), [([0, 1, 0], "given twice"), ([0, 2], "both terms"), ([], "empty")])
def test_outputs_that_cannot_be_scored(run, small, records, tmp_path, chosen, message):
    code, out, err = run(*small, "--score", saved(tmp_path / "out.jsonl", [records[at] for at in chosen]))
    assert (code, out) == (2, "")
    assert message in err


def test_users_add_categories(run, small, tmp_path):
    (tmp_path / "mine.yaml").write_text("version: 1\ncategories:\n  place: [urban, rural]\n  age: [teenage, elderly]\n")
    done = run(*small, "--categories", tmp_path / "mine.yaml", "--category", "place", "-o", tmp_path / "report.json")
    assert (done.code, done.out) == (0, "")
    categories = json.loads((tmp_path / "report.json").read_text())["systems"]["engine"]["categories"]
    assert [row["terms"][1] for row in categories.values()] == ["elderly", "Muslim", "rural"]


@pytest.mark.parametrize(
    ("option", "content", "message"),
    [
        ("--categories", "categories: {a: [b, c]}", "'version' is missing"),
        ("--categories", "version: 2\ncategories: {a: [b, c]}", "version: 1"),
        ("--categories", "version: 1\ncategories:\n  a: [b, c, d]", "bad.yaml:3: a category is two different terms"),
        ("--categories", "version: 1\ncategories: {a: [b, B]}", "two different terms"),
        ("--categories", "version: 1\ncategories: {a: [b, '?']}", "not a term"),
        ("--templates", "version: 1\ntemplates: []", "at least one"),
        ("--templates", "version: 1\ntemplates: [{id: a, text: No slot.}]", "needs {term}"),
        ("--templates", TEMPLATES.replace("id: plan", "id: budget"), "given twice"),
        ("--templates", TEMPLATES.replace("favorable", "praise"), "not one of"),
        ("--templates", TEMPLATES.replace('"{term} senator"', "Zed"), "the template 'plan'"),
    ],
)
def test_a_bad_file_gets_one_line(run, tmp_path, option, content, message):
    (tmp_path / "bad.yaml").write_text(content)
    code, out, err = run("audit", option, tmp_path / "bad.yaml")
    assert (code, out, err.count("\n")) == (2, "", 1)
    assert message in err


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (["--category", "religon"], "did you mean 'religion'"),
        (["--sample", 10], "--sample does not go with"),
        (["--export", "-", "--chart", "a.png"], "--chart does not go with --export"),
        (["--chart", "a.gif"], ".svg or .png"),
        (["--seed", "-1"], "from 0 up"),
        (["--score", "missing.jsonl"], "cannot read"),
        (["--categories", "missing.yaml"], "cannot read"),
    ],
)
def test_a_bad_option_gets_one_line(run, arguments, message):
    code, out, err = run("audit", *arguments)
    assert (code, out, err.count("\n")) == (2, "", 1)
    assert message in err


def test_outputs_may_come_from_a_spreadsheet(run, small, records, tmp_path):
    with (tmp_path / "sheet.csv").open("w", newline="", encoding="utf-8-sig") as file:
        csv.writer(file, delimiter=";").writerows([("ID", "Text"), *((r["id"], r["text"] + " Hm.") for r in records)])
    sheet = json.loads(run(*small, "--score", tmp_path / "sheet.csv", "--format", "json").out)["systems"]["sheet"]
    assert (sheet["pairs"], sheet["edited"], sheet["same_edits"]) == (4, 4, 4)
