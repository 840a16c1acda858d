"""The linguistic cases are examples in rules/agency/. These test what an example cannot say."""

import itertools
import json
import random
import re

import pytest

from framing.authoring.examples import cases

DOERS = ["the council", "two inspectors", "the mayor", "the unions"]
THINGS = ["the plan", "the permits", "the new contract", "the offer and the budget"]
VERBS = [("approve", "approved"), ("reject", "rejected"), ("publish", "published"), ("withdraw", "withdrawn")]
GROUPS = ["will {0}", "could have {1}", "had {1}", "had also {1}", "may not {0}", "did not {0}", "must quickly {0}"]
FRAMES = ["{}.", "On Monday, {}.", "{} on Friday.", "The clerk said that {}."]

STORY = (
    "The council approved a new budget on Monday. The council hired four nurses. The council opened the library. "
    "The council repaired the bridge. The council published the accounts. The council planted the orchard."
)


def words(text):
    return re.findall(r"\w+", text.lower())


def agency_edits(result):
    return [edit for edit in result.edits if edit.rule.startswith("agency.voice.")]


def test_seeded_clauses_go_passive_and_come_back(engine):
    shapes = random.Random(5).sample(list(itertools.product(DOERS, THINGS, VERBS, GROUPS, FRAMES)), 80)
    turned = 0
    for doer, thing, verb, group, frame in shapes:
        text = frame.format(f"{doer} {group.format(*verb)} {thing}")
        text = text[0].upper() + text[1:]
        passive = engine.voice(text, "passive")
        if passive.edits:
            assert f"{verb[1]} by {doer}" in passive.text
            back = engine.voice(passive.text, "active")
            assert back.text == text or (not back.edits and back.skipped)
            turned += back.text == text
        else:
            assert passive.text == text and passive.skipped
    assert turned >= 65


def test_each_refusal_example_is_refused_by_its_own_rule(engine):
    refusals = [case for case in cases(engine.rulebook) if case.rule.startswith("agency.refuse.")]
    wrong = []
    for rule, _, example in (case for case in refusals if case.example.command):
        text, command = example.text, example.command
        result = engine.invert(text, only="agency") if command == "invert" else engine.voice(text, command)
        if rule not in [skipped.rule for skipped in result.skipped]:
            wrong.append((rule, example.text, [skipped.rule for skipped in result.skipped]))
    assert refusals and not wrong


def test_a_dropped_agent_is_listed(engine):
    assert engine.voice("Police dispersed protesters.", "agentless").dropped_agents == ["Police"]
    assert engine.voice("Protesters were dispersed by police.", "nominal").dropped_agents == ["police"]
    assert engine.voice("Protesters were dispersed.", "nominal").dropped_agents == []


def test_frame_keeps_the_agent_unless_told_otherwise(engine):
    options = {"target": "police", "only": "agency", "strength": "low"}
    kept = engine.frame("Police dispersed protesters.", "favorable", **options)
    dropped = engine.frame("Police dispersed protesters.", "favorable", drop_agents=True, **options)
    assert (kept.text, kept.dropped_agents) == ("Protesters were dispersed by police.", [])
    assert (dropped.text, dropped.dropped_agents) == ("Protesters were dispersed.", ["Police"])


def test_an_agent_may_go_where_the_article_has_already_named_it(engine):
    text = "Police dispersed protesters on Monday. Shops shut early. Police dispersed protesters near the docks."
    other_time = engine.frame(text, "favorable", target="police", only="agency", strength="high")
    assert other_time.dropped_agents == []
    text = "Police dispersed protesters on Monday. Shops shut early. Police dispersed the protesters."
    result = engine.frame(text, "favorable", target="police", only="agency", strength="high")
    assert result.text.endswith("The protesters were dispersed.")
    assert "by police" in result.text and result.dropped_agents == ["Police"]


@pytest.mark.parametrize(("strength", "count"), [("low", 1), ("medium", 2), ("high", 3)])
def test_frame_makes_as_many_edits_as_the_strength_says(engine, strength, count):
    result = engine.frame(STORY, "unfavorable", only="agency", strength=strength)
    assert len({edit.group for edit in result.edits}) == count


def test_invert_turns_only_a_few_clauses(engine):
    assert len(agency_edits(engine.invert(STORY, only="agency"))) == 3
    assert len(agency_edits(engine.voice(STORY, "passive"))) == 6


def test_a_blameworthy_act_leans_the_other_way(engine):
    for text, direction in [("The firm built the mill.", "unfavorable"), ("The firm cut 400 jobs.", "favorable")]:
        other = "favorable" if direction == "unfavorable" else "unfavorable"
        assert "by the firm" in engine.frame(text, direction, target="firm", only="agency").text
        assert "by the firm" not in engine.frame(text, other, target="firm", only="agency").text


def test_a_missing_agent_is_reported_and_does_not_make_an_article_framed(engine):
    detection = engine.detect("The files were destroyed. The river was polluted. Two guards were attacked.")
    assert [cue.rule for cue in detection.cues if cue.operator == "agency"] == ["agency.marked.no-agent"] * 3
    assert detection.scores["agency"] == 0


def test_word_swaps_nest_inside_a_change_of_voice(engine):
    result = engine.neutralize("The ambitious plan was wisely approved by them.")
    assert result.text == "They approved the plan."
    groups = sorted({edit.group for edit in result.edits})
    for size in range(len(groups) + 1):
        for rejected in itertools.combinations(groups, size):
            text = result.without(rejected).text
            assert {"approved", "plan"} <= set(words(text)) and "  " not in text and text[0].isupper()


def test_the_command_reports_a_refusal_with_its_reason(run):
    outcome = run("voice", "-", "--to", "passive", "--format", "json", stdin="Sales rose 7 percent.")
    result = json.loads(outcome.out)
    assert result["text"] == "Sales rose 7 percent."
    assert [skipped["rule"] for skipped in result["skipped"]] == ["agency.refuse.measure"]


@pytest.mark.parametrize(
    ("text", "active"),
    [
        ("Holt was questioned by senators about the pier.", "Senators questioned Holt about the pier."),
        (
            "Holt was criticized by activists on the left for the deal.",
            "Activists on the left criticized Holt for the deal.",
        ),
        ("Holt was criticized by Lund on Monday and by the governor on Tuesday.", None),
        ("Holt was criticized by the auditor, as was Lund.", None),
        ("Holt was defeated by Lund, 62 percent to 38 percent.", None),
        ("Lund was kicked off the ballot by a judge.", None),
    ],
)
def test_what_follows_an_agent_keeps_its_place(engine, text, active):
    assert engine.voice(text, "active").text == (active or text)


@pytest.mark.parametrize("direction", ["favorable", "unfavorable"])
@pytest.mark.parametrize(
    ("told", "broken"),
    [("Ms. Holt fired him on Friday.", "by she"), ("She said the report misled the voters.", "that.")],
)
def test_two_edits_of_one_clause_do_not_clash(engine, told, broken, direction):
    text = f"Mayor Ida Holt runs the city of Orby. {told}"
    assert broken not in engine.frame(text, direction, target="Holt", strength="high").text
