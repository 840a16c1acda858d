import pytest

from framing.authoring.examples import cases, run_example
from framing.patterns.cue import REFUSALS


@pytest.fixture
def without(engine_with, tmp_path):
    def make(id):
        (tmp_path / "mine.yaml").write_text(f"version: 1\ndisable: ['{id}']\n", encoding="utf-8")
        return engine_with(tmp_path)

    return make


@pytest.mark.parametrize(
    ("name", "text", "passive"),
    [
        ("stative", "The plan lacks a timetable.", "A timetable is lacked by the plan."),
        ("bound-pronoun", "The firm closed its mill.", "Its mill was closed by the firm."),
    ],
)
def test_disabling_a_refusal_lifts_it_for_that_engine_alone(engine, without, name, text, passive):
    assert without(REFUSALS + name).voice(text, "passive").text == passive
    assert engine.voice(text, "passive").text == text


def test_with_every_refusal_lifted_the_engine_still_runs(engine, without):
    bold = without(REFUSALS + "*")
    refused = [case for case in cases(engine.rulebook) if case.rule.startswith(REFUSALS) and case.example.command]
    changed = {case.rule for case in refused if run_example(bold, case, case.example.command, case.example.text).edits}
    assert changed >= {REFUSALS + name for name in ("stative", "scope", "heavy", "dangling")}
    assert REFUSALS + "no-agent" not in changed
