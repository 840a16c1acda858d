"""A program written against release 0.1 still works. v0.1/interface.json is what surface.py recorded there."""

import base64
import json
from importlib import import_module
from pathlib import Path

import pytest

import framing
from tests.release import surface

THEN = json.loads((Path(__file__).parent / "v0.1/interface.json").read_text(encoding="utf-8"))


@pytest.fixture(scope="module")
def client(engine):
    return surface.workbench(engine)


def test_every_function_takes_the_calls_that_it_took():
    now = surface.functions()
    assert THEN["functions"].keys() - now.keys() == set()
    for name, then in THEN["functions"].items():
        if then is not None:
            by_place = [each for each in then if not each.startswith("*")]
            assert [each for each in now[name] if not each.startswith("*")][: len(by_place)] == by_place, name
            assert {each.lstrip("*") for each in then} <= {each.lstrip("*") for each in now[name]}, name
            assert all("=" in each for each in now[name] if each not in then), f"{name} needs a new argument"


@pytest.mark.parametrize("name", ["invert", "neutralize", "frame", "voice", "detect", "verify", "list_facts"])
def test_a_function_of_the_package_takes_what_the_engine_takes(engine, name):
    method = getattr(engine, name.removeprefix("list_"))
    assert surface.parameters(getattr(framing, name)) == surface.parameters(method)


@pytest.mark.parametrize("name", ["engine.Engine", "result.Result", "detection.Detection", "errors.FramingError"])
def test_a_class_is_found_where_it_was(name):
    module, _, thing = name.partition(".")
    assert getattr(import_module(f"framing.{module}"), thing) is getattr(framing, thing)


@pytest.mark.parametrize("command", THEN["command_lines"])
def test_every_command_line_still_parses(command):
    then, now = THEN["command_lines"][command], surface.command_lines()[command]
    for flag, old in then.items():
        assert flag in now, f"{command} {flag} is gone"
        new = now[flag]
        assert new.get("values") in (old.get("values"), *("?*+" if flag.startswith("argument") else "")), flag
        assert "default" not in old or new.get("default") == old["default"], flag
        assert "choices" not in new or set(old.get("choices", ["any text"])) <= set(new["choices"]), flag
    assert [flag for flag in now if now[flag].get("required") and not then.get(flag, {}).get("required")] == []


def missing(then, now):
    """Where a field is null in either, its type cannot be compared."""
    paths = {field.partition(": ")[0] for field in now}
    typed = {field.partition(": ")[0] for field in now if not field.endswith(": null")}
    pairs = (field.split(": ") for field in then if field not in now)
    return [
        path
        for path, kind in pairs
        if (kind != "null" and (path in typed or path not in paths))
        or not any(other.startswith(path) for other in paths)
    ]


def test_every_json_result_has_the_fields_that_it_had(engine):
    now = surface.results(engine)
    assert {name: gone for name, then in THEN["results"].items() if (gone := missing(then, now[name]))} == {}
    assert engine.neutralize(surface.TEXT).to_dict()["format_version"] == 1


def test_a_lost_or_retyped_field_is_noticed():
    then = sorted(surface.fields({"a": 1, "b": [{"c": "text"}], "d": None, "e": None}))
    assert missing(then, surface.fields({"a": "1", "b": [{}], "d": 2, "f": 3})) == [".a", ".b[].c", ".e"]


def test_every_route_takes_and_gives_what_it_did(client):
    takes, gives = surface.requests(client), surface.answers(client)
    for route, then in THEN["requests"].items():
        assert {name.rstrip("!") for name in then} <= {name.rstrip("!") for name in takes[route]}, route
        assert {name for name in takes[route] if name.endswith("!")} <= set(then), route
    assert {route: gone for route, then in THEN["answers"].items() if (gone := missing(then, gives[route]))} == {}


def test_a_client_of_the_workbench(client):
    file = {"name": "story.md", "base64": base64.b64encode(b"The council *slashed* the budget.\n").decode()}
    exported = client.post("/api/export", json={"file": file, "command": "neutralize"})
    assert exported.content == b"The council *cut* the budget.\n"
    refused = client.post("/api/rewrite", json={"text": surface.TEXT, "command": "frame"})
    assert (refused.status_code, list(refused.json())) == (422, ["error"])
    assert client.get("/").status_code == 200


def test_a_program_that_uses_the_library(engine, tmp_path):
    (tmp_path / "story.txt").write_bytes(b"The council slashed the budget.\r\n")
    document = framing.read_file(tmp_path / "story.txt")
    result = engine.neutralize(document, target="council", only="lexical,agency", by_rank=False)
    (edit,) = result.edits
    assert (edit.before, edit.after, edit.kind, edit.operator, edit.parent) == (
        "slashed",
        "cut",
        "replace",
        "lexical",
        None,
    )
    assert result.original_text[edit.start : edit.end] == "slashed"
    assert result.to_bytes() == b"The council cut the budget.\r\n"
    assert result.without([edit.group]).text == "The council slashed the budget.\r\n"
    assert engine.verify(document, result.text).preserved
    found = engine.detect(document, target="council")
    assert (found.presentation_issue, found.direction, found.cues[0].text) == ("lexical", "unfavorable", "slashed")
    with pytest.raises(framing.FramingError):
        engine.frame("The council met.", "sideways")


def test_a_script_that_uses_the_commands(run, tmp_path):
    loaded, other = tmp_path / "loaded.txt", tmp_path / "other.txt"
    loaded.write_text(surface.TEXT)
    other.write_text(surface.REWRITE)
    assert run("neutralize", "-", stdin="The council slashed the budget.\n")[:2] == (0, "The council cut the budget.\n")
    linted = run("detect", loaded, "--format", "line", "--fail-on-findings")
    assert linted.code == 1
    assert f"{loaded}:1:13: " in linted.out
    assert [run("verify", loaded, path).code for path in (loaded, other, tmp_path / "none.txt")] == [0, 1, 2]
