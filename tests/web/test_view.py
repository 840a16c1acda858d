import random
from itertools import groupby
from pathlib import Path

import pytest

import framing
from framing.pipeline.result import NOTICE
from framing.report.page import render_page
from framing.report.view import build_view
from framing.web.library import load_examples

SAMPLES = Path(__file__).parents[2] / "examples"
each_example = pytest.mark.parametrize("example", load_examples(), ids=lambda example: example.subject)


def lines(text):
    return [line for line in text.split("\n") if line.strip()]


def spelled(paragraphs):
    return ["".join(run["text"] for run in paragraph["runs"]) for paragraph in paragraphs]


def under(paragraphs, id):
    return "".join(run["text"] for paragraph in paragraphs for run in paragraph["runs"] if id in run["marks"])


@each_example
@pytest.mark.parametrize("operator", ["lexical", "agency", "salience"])
def test_an_example_follows_its_label_at_every_position(engine, example, operator):
    """What moves to the top is judged by a fresh reading of the rewrite, and not by the planner's own account."""
    detection = engine.detect(example.text)
    for direction, side in (("unfavorable", -1), ("favorable", 1)):
        results = [engine.frame(example.text, direction, strength=s, only=operator) for s in ("low", "medium", "high")]
        steps = [side * score for score in (detection.stance_score, *(result.stance_after for result in results))]
        assert steps[0] < steps[1] <= steps[2] <= steps[3], direction
        if operator == "salience":
            read = [side * engine.detect(each.text, target=detection.target_actor).stance_score for each in results]
            assert steps[0] < read[0] <= read[1] <= read[2], direction


@each_example
def test_an_example_has_news_for_both_sides_and_keeps_its_facts(engine, example):
    assert engine.invert(example.text).outcome == "reversed"
    leans = {}
    for direction in ("unfavorable", "favorable"):
        view = build_view(engine.frame(example.text, direction, strength="high"))
        assert any(edit["operator"] == "salience" for edit in view["edits"]), direction
        assert [finding["message"] for finding in view["findings"] if finding["fails"]] == []
        leans["before"], leans[direction] = (sum(view["actors"][0][when].values()) for when in ("before", "after"))
    assert leans["unfavorable"] < leans["before"] < leans["favorable"]
    assert any(all(step["runs"] for step in ladder["steps"]) for ladder in view["ladders"])


@each_example
def test_marks_spell_the_texts_whatever_is_rejected(engine, example):
    whole = engine.invert(example.text)
    chance = random.Random(example.subject)
    for share in (0, 0.3, 0.6, 1):
        result = whole.without({edit.group for edit in whole.edits if chance.random() < share})
        view = build_view(result)
        assert spelled(view["original"]) == lines(example.text)
        assert spelled(view["rewrite"]) == lines(result.text)
        assert [edit["id"] for edit in view["edits"] if not edit["rejected"]] == [edit.id for edit in result.edits]
        for edit in result.edits:
            assert under(view["original"], edit.id) == edit.before.replace("\n", "")
            assert under(view["rewrite"], edit.id) == edit.after.replace("\n", "")


@pytest.mark.parametrize("name", ["article.md", "article.html", "article.docx"])
def test_a_rewrite_keeps_the_kinds_of_its_lines(engine, name):
    view = build_view(engine.invert(framing.read_file(SAMPLES / name)))
    kinds = [[line["kind"] for line in view[side]] for side in ("original", "rewrite")]
    # A lifted sentence is a new paragraph, and the old headline may stay under the new one.
    assert [kind for kind, _ in groupby(kinds[0])] == [kind for kind, _ in groupby(kinds[1])]
    assert "headline" in kinds[0]
    assert not any(fact["faults"] for fact in view["facts"])


def test_a_lead_keeps_the_word_that_touches_its_dateline(engine):
    lead = "Joining a long queue, the council wisely approved the plan."
    view = build_view(engine.invert(f"Council Backs Ferry Plan\n\nTARNWICK—{lead}", only="lexical"))
    assert view["tops"][0]["lead"] == lead != view["tops"][1]["lead"]
    assert view["tops"][1]["lead"].startswith("Joining")
    assert not any(finding["fails"] for finding in view["findings"])


def test_facts_say_where_their_sentences_went(engine):
    result = engine.invert(load_examples()[0].text, only="salience")
    old, new = (
        [sentence.text for sentence in engine.parse(text).sentences] for text in (result.original_text, result.text)
    )
    facts = build_view(result)["facts"]
    assert old != new
    assert [old[fact["sentence"] - 1] for fact in facts] == [new[fact["new_sentence"] - 1] for fact in facts]


def test_a_new_headline_names_the_sentence_that_it_was_cut_from(engine):
    result = engine.frame(load_examples()[0].text, "unfavorable", strength="high")
    (source,) = (edit["cut_from"] for edit in build_view(result)["edits"] if "cut_from" in edit)
    assert source.startswith("Farmers in Eastmarch accused")


def test_no_two_actors_are_offered_under_one_name(engine):
    text = (
        "Mayor Odile Marsh hired a security company on Monday. A shipping company sued Marsh on Tuesday. "
        "The security company praised her. The shipping company wants damages."
    )
    names = [actor["name"] for actor in build_view(engine.neutralize(text))["actors"]]
    assert 1 < len(names) == len(set(names))


def test_a_dropped_agent_is_not_passed_off_as_kept(engine):
    view = build_view(engine.voice("It rained. Two factories were closed by Norvale Foods in June.", "agentless"))
    assert [fact["text"][:3] for fact in view["facts"] if fact["faults"]] == ["Two"]
    before, after = ([node["role"] for node in tree] for tree in view["edits"][0]["trees"].values())
    assert "agent" in before
    assert "agent" not in after
    assert "passive_subject" in after


def test_a_page_is_labelled_even_without_its_script(engine):
    text = "The council wisely approved the plan."
    assert NOTICE in render_page(engine.invert(text)).partition("<noscript>")[2].partition("</noscript>")[0]
    assert NOTICE not in render_page(engine.neutralize(text))
