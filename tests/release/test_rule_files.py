"""Rule files written for release 0.1 load, and act as they did."""

import re
from pathlib import Path

import pytest
import yaml

from framing.authoring.examples import cases, check_case
from framing.paths import data_folder
from framing.rulebook.loader import load_rulebook
from tests.release import surface

HERE = Path(__file__).parent / "v0.1"
SECTIONS = re.findall(r"\[(\w+)\]\n(.*?)(?:\n\n|\Z)", (HERE / "names.txt").read_text(encoding="utf-8"), re.DOTALL)
THEN = {kind: [name.replace("~", " ") for name in names.split()] for kind, names in SECTIONS}
FORMER = yaml.load((data_folder("rules") / "former-names.yaml").read_bytes(), yaml.BaseLoader)
EXAMPLES = [case for case in cases(load_rulebook([HERE / "rules"])) if str(HERE) in case.example.place]


@pytest.fixture(scope="module")
def theirs(engine_with):
    return engine_with(HERE / "rules")


@pytest.mark.parametrize("kind", THEN)
def test_every_name_of_the_release_exists_or_is_accounted_for(engine, kind):
    now, aliases, retired = set(surface.names(engine.rulebook)[kind]), FORMER["aliases"], set(FORMER["retired"])

    def is_known(name):
        table, slash, key = name.partition("/") if kind == "settings" else (name, "", "")
        return {name, aliases.get(name), aliases.get(table, table) + slash + key} & now or {name, table} & retired

    gone = [name for name in THEN[kind] if not is_known(name)]
    assert not gone, (
        f"Users' files may give these {kind} of release 0.1. In rules/former-names.yaml, put each under `aliases` as "
        f"`old: new` if it was renamed, or else under `retired`:\n" + "\n".join(f"  - {name}" for name in gone)
    )


def test_a_file_that_gives_every_name_of_the_release_loads(engine_with, tmp_path):
    settings = {}
    for table, key in (name.split("/") for name in THEN["settings"]):
        settings.setdefault(table, {})[key] = 1
    file = {
        "version": 1,
        "lists": {name: ["zonk"] for name in THEN["lists"]} | {"my.all": [f"${name}" for name in THEN["lists"]]},
        "maps": {name: {"zonk": "zonk"} for name in THEN["maps"]},
        "settings": settings,
        "disable": THEN["ids"] + THEN["words"],
        "enable": THEN["optional"],
    }
    (tmp_path / "all.yaml").write_text(yaml.safe_dump(file), encoding="utf-8")
    assert engine_with(tmp_path).neutralize("The council slashed the budget.").edits == []


@pytest.mark.parametrize("case", EXAMPLES, ids=lambda case: case.rule)
def test_an_example_that_the_release_passed(theirs, case):
    assert check_case(case, theirs) is None


@pytest.mark.parametrize(
    ("text", "rule"),
    [
        ("The mayor shepherded the plan. The mayor piloted the merger.", "agency.hint.my-verbs"),
        ("The mayor breathed life into the harbor.", "agency.wrapper.my-kept"),
    ],
)
def test_a_rule_that_only_reports(theirs, text, rule):
    assert rule in {cue.rule for cue in theirs.detect(text, target="mayor").cues}


@pytest.mark.parametrize(
    ("command", "text"),
    [
        (lambda engine, text: engine.neutralize(text), "The council approved an ambitious plan."),
        (lambda engine, text: engine.voice(text, "passive"), "Two guards flanked the mayor."),
    ],
    ids=["disable a word", "extend a renamed list"],
)
def test_a_file_holds_the_engine_back(engine, theirs, command, text):
    assert command(engine, text).text != text
    assert command(theirs, text).text == text


def test_switches_and_settings_take_effect(engine, theirs):
    book = theirs.rulebook
    assert {"agency.wrapper.drift", "lexical.comment.opener"} <= book.disabled
    assert {id for id in book.rules if id.startswith("salience.concession")} <= book.disabled
    text = "The senator opposed the death tax."
    assert (engine.neutralize(text).text, theirs.neutralize(text).text) == (text, text.replace("death", "estate"))


def test_former_names_lead_to_the_present_ones(tmp_path):
    (tmp_path / "1.yaml").write_text(
        "version: 1\nlists: {new.list: [a]}\nmaps: {new.map: {a: b}}\n"
        "rules: [{id: new.rule, operator: agency, reason: Ours., match: {word: {word: a}}}]\n"
        "aliases: {old.list: new.list, old.map: new.map, old.rule: new.rule, old.table: agency.attribution,\n"
        "  old.weights/one: agency.attribution/habit}\nretired: [gone.list, gone.table, gone.labels, gone word]\n"
    )
    (tmp_path / "2.yaml").write_text(
        "version: 1\nlists: {old.list: [b]}\nmaps: {old.map: {c: d}}\n"
        "settings: {old.table: {longest_statement: 7}, old.weights: {one: 8}, gone.table: {any: 9}}\n"
        "rules: [{id: old.rule, operator: agency, reason: Theirs.}]\n"
        "scales: [{id: my.scale, pos: adjective, unfavorable: [zonky], with: [$gone.list]}]\n"
        "disable: [Gone word]\nenable: [gone.labels]\n"
    )
    book = load_rulebook([tmp_path / "1.yaml", tmp_path / "2.yaml"])
    assert (book.lists["new.list"], book.maps["new.map"]) == ({"a", "b"}, {"a": "b", "c": "d"})
    assert book.settings["agency.attribution"].items() >= {"longest_statement": 7, "habit": 8}.items()
    assert (book.rules["new.rule"].reason, list(book.rules["new.rule"].tree)) == ("Theirs.", ["match"])
    assert book.scales["my.scale"].entries[0].only_with, "a retired list must not lift the limit"
