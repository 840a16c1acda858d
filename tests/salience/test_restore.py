import random

import pytest

STORY = [
    "A ferry crash killed three people in Skarra harbour on Monday.",
    "The crash closed the harbour for six hours.",
    "Mayor Ida Holt said the ferry had struck a pier in thick fog.",
    "Holt praised the rescue crews and thanked volunteers for their help.",
    "The Coastal Safety Board (CSB) will examine the ferry.",
    "The CSB has blamed fog for two accidents since 2015.",
]


def ordered(*order):
    return " ".join(STORY[index] for index in order)


def test_a_plain_article_is_left_alone(engine):
    text = " ".join(STORY)
    assert engine.neutralize(text, only="salience").text == text
    assert engine.detect(text, only="salience").presentation_issue == "none"


@pytest.mark.parametrize("order", [(3, 0, 1, 2, 4, 5), (0, 3, 1, 2, 4, 5), (5, 0, 1, 2, 3, 4)])
def test_a_lifted_sentence_goes_back(engine, order):
    assert engine.neutralize(ordered(*order), only="salience").text == " ".join(STORY)


def test_detect_points_at_the_name_used_too_early(engine):
    found = engine.detect(ordered(3, 0, 1, 2, 4, 5), only="salience")
    assert (found.presentation_issue, found.direction) == ("salience", "favorable")
    assert ("salience.early-name", "Holt") in [(cue.rule, cue.text) for cue in found.cues]


def test_invert_buries_what_was_lifted(engine):
    assert engine.invert(ordered(3, 0, 1, 2, 4, 5), only="salience").text == ordered(0, 1, 2, 4, 5, 3)


def test_by_rank_needs_no_evidence(engine):
    minor, news = "Skarra has a small harbour.", STORY[0]
    assert engine.neutralize(f"{minor} {news}", only="salience").text == f"{minor} {news}"
    assert engine.neutralize(f"{minor} {news}", only="salience", by_rank=True).text == f"{news} {minor}"


@pytest.mark.parametrize("seed", range(20))
def test_a_second_pass_changes_nothing(engine, seed):
    once = engine.neutralize(" ".join(random.Random(seed).sample(STORY, len(STORY))), only="salience").text
    assert engine.neutralize(once, only="salience").text == once


def test_a_block_goes_back_whole_and_the_rest_keeps_its_order(engine):
    text = engine.neutralize(ordered(4, 5, 0, 1, 2, 3), only="salience").text
    assert text.startswith(ordered(0, 1))
    assert text.replace(f" {ordered(4, 5)}", "") == ordered(0, 1, 2, 3)


def test_a_hook_keeps_its_place(engine):
    text = "\n\n".join(["It was the fog again.", *STORY])
    assert engine.neutralize(text, only="salience").text == text


def test_a_lead_that_the_headline_repeats_keeps_its_place(engine):
    body = " ".join(["Volunteers have often towed stranded boats off the reef.", *STORY])
    headed = f"Volunteers tow stranded boats off reef\n\n{body}"
    assert engine.neutralize(body, only="salience").text.startswith(STORY[0])
    assert engine.neutralize(headed, only="salience").text == headed


def test_sentences_that_tell_no_one_story_have_no_order_to_restore(engine):
    text = f"Bread is often dear. Two guards were tired. Some rivers run dry. Nobody sang. {STORY[0]} Owls hunt mice."
    assert engine.neutralize(text, only="salience").text == text
