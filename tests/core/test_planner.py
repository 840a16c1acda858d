"""`invert` and `frame` go toward a goal, and say how far they got."""

import json
from itertools import pairwise
from pathlib import Path

import pytest

EXAMPLE = Path(__file__).parents[2] / "examples/article.txt"
PAIR = Path(__file__).parents[2] / "framing/web/examples/pair"
STORY = EXAMPLE.read_text(encoding="utf-8")
GRAVE = """Mayor Holt Accused of Sexual Harassment

Three former aides accused Mayor Ivo Holt of sexual harassment on Monday.

The aides filed a complaint with the city.

Holt denied the harassment allegations. “I never harassed anyone,” he said.
"""


def test_invert_reverses_the_example_by_its_own_reading_and_by_detect(engine):
    result = engine.invert(STORY)
    assert (result.direction, result.outcome) == ("unfavorable", "reversed")
    assert result.stance_before == engine.detect(STORY).stance_score > 0 > result.stance_after
    assert engine.detect(result.text, target=result.target_actor).stance_score < 0
    assert "reversed, toward unfavorable" in result.summary()
    assert "a new headline, a new lead" in result.notes[0]


def test_the_outcome_follows_what_is_rejected(engine):
    result = engine.invert(STORY)
    placed = {edit.group for edit in result.edits if edit.operator == "salience"}
    assert result.without(placed).outcome == "softened"
    nothing = result.without(edit.group for edit in result.edits)
    assert (nothing.outcome, nothing.stance_after) == ("unchanged", result.stance_before)


@pytest.mark.parametrize("path", [EXAMPLE, *sorted(PAIR.glob("*.txt"))], ids=lambda path: path.stem)
def test_the_seven_steps_never_go_backward(engine, path):
    story = path.read_text(encoding="utf-8")
    target = engine.detect(story).target_actor
    steps = [engine.frame(story, "unfavorable", strength=strength) for strength in ("high", "medium", "low")]
    steps += [engine.neutralize(story)]
    steps += [engine.frame(story, "favorable", strength=strength) for strength in ("low", "medium", "high")]
    scores = [engine.detect(step.text, target=target).stance_score for step in steps]
    assert all(lower <= higher for lower, higher in pairwise(scores)), scores
    assert scores[0] < scores[3] <= scores[-1]


def test_a_direction_overrules_the_stance(run):
    out = json.loads(run("invert", EXAMPLE, "--direction", "favorable", "--format", "json").out)
    assert out["stance_after"] >= out["stance_before"] > 0
    assert out["outcome"] != "reversed"
    assert "direction:favorable" in out["signature"]


def test_no_insertions_adds_no_word(engine, run):
    text = "The council approved a plan. The council made a decision. The council gave an explanation."
    inserted = [edit for edit in engine.frame(text, "unfavorable").edits if edit.rule in engine.rulebook.insertions]
    assert inserted
    out = run("frame", "-", "--direction", "unfavorable", "--no-insertions", "--format", "json", stdin=text).out
    assert not any(edit["rule"] in engine.rulebook.insertions for edit in json.loads(out)["edits"])


@pytest.mark.parametrize("target", ["Ivo Holt", "aides"])
@pytest.mark.parametrize("direction", ["favorable", "unfavorable"])
def test_a_story_of_abuse_is_not_turned(engine, target, direction):
    result = engine.frame(GRAVE, direction, target=target, strength="high")
    assert result.text == GRAVE
    assert result.outcome == "unchanged"
    assert any("sexual abuse or harassment" in note for note in result.notes)


def test_a_story_of_images_of_abuse_is_one_of_abuse(engine):
    text = "Police Close Child Porn Site\n\nPolice closed a site on Monday. Critics condemned the police as slow."
    assert any("sexual abuse" in note for note in engine.invert(text, target="Police").notes)


def test_a_short_text_still_turns(engine):
    assert engine.invert("Police dispersed protesters.").text == "Protesters were dispersed by police."


def test_only_invert_and_frame_have_an_outcome(engine):
    assert engine.frame(STORY, "favorable", strength="low").outcome == "reached"
    assert "outcome" not in engine.neutralize(STORY).to_dict()


def test_a_story_of_death_keeps_its_headline_and_its_victim_is_no_target(engine):
    text = (
        "Mayor of Skarra stabbed on stage\n\nA man was held after Ida Holt, mayor of the town, was stabbed on Monday."
        "\n\nHolt defended the town pier. Holt won praise for the pier. Holt said she loved the town."
    )
    assert "Holt" not in (engine.invert(text).target_actor or "")
    result = engine.frame(text, "favorable", target="Holt", strength="high")
    assert not any(edit.operator == "salience" for edit in result.edits)
    assert any("death or injury" in note for note in result.notes)


def test_the_readme_shows_what_the_example_becomes(engine):
    readme = (EXAMPLE.parents[1] / "README.md").read_text(encoding="utf-8")
    for text in (STORY, engine.invert(STORY).text):
        assert all(line in readme for line in text.split("\n\n")[:2])


def test_words_introduced_by_saying_and_a_colon_are_the_speakers(engine):
    post = "The mayor has made very dumb statements about me. Resign!"
    assert post in engine.neutralize(f"Holt went on Twitter, saying:\n\n{post}\n\nThe mayor did not reply.").text


def test_a_story_is_reversed_only_by_a_large_move_to_level_or_beyond(engine):
    def invert(lead):
        defence = "“I am proud of the pier, and I will protect every job on it,” Holt said."
        return engine.invert("\n\n".join(["Critics Blame Holt for Pier", lead, "Work began in May.", defence]))

    turned = invert("Mayor Ida Holt spoke on Monday about the pier.")
    short = invert("Mayor Ida Holt was accused of fraud on Monday, and blamed for the failure of the pier.")
    assert turned.stance_before < 0 <= turned.stance_after and turned.outcome == "reversed"
    assert short.stance_before < short.stance_after < 0 and short.outcome == "softened"
