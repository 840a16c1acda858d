from difflib import SequenceMatcher

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from framing.evaluation.bootstrap import estimate, paired_test
from framing.evaluation.dataset import ListedFact, PlannedEdit
from framing.evaluation.matching import distance, is_present, runs_through, same_actor
from framing.evaluation.metrics import Count, fact_f1, is_reordered, is_reversed, is_undone, supports
from framing.evaluation.words import normal_form, sentences, words

WORD = st.sampled_from(["ash", "birch", "cedar", "dogwood", "elm"])


@st.composite
def phrase_and_near_copy(draw):
    """A text that holds the phrase with a few words changed, so that ratios fall on both sides of the threshold."""
    phrase = draw(st.lists(WORD, min_size=draw(st.integers(0, 20)), max_size=30))
    copy = list(phrase)
    for _ in range(draw(st.integers(0, 4))):
        at = draw(st.integers(0, len(copy)))
        copy[at : at + draw(st.integers(0, 1))] = draw(st.lists(WORD, max_size=2))
    return phrase, draw(st.lists(WORD, max_size=6)) + copy + draw(st.lists(WORD, max_size=6))


def present_by_definition(phrase, text):
    if phrase and " ".join(phrase) in " ".join(text):
        return True
    return any(
        SequenceMatcher(None, phrase, text[start : start + size]).ratio() >= 0.88
        for size in range(max(1, len(phrase) - 3), len(phrase) + 4)
        for start in range(len(text) - size + 1)
    )


@settings(max_examples=400, derandomize=True, deadline=None)
@given(phrase_and_near_copy())
def test_skipping_windows_gives_what_difflib_gives_on_every_window(pair):
    phrase, text = pair
    assert is_present(" ".join(phrase), " ".join(text)) == present_by_definition(phrase, text)


@pytest.mark.parametrize("vocabulary", [7, 150])
def test_long_phrases_follow_difflibs_rule_on_popular_words(vocabulary):
    phrase = [f"w{at % vocabulary}" for at in range(210)]
    text = ["x", *phrase[1:100], "y", *phrase[101:]]
    assert is_present(" ".join(phrase), " ".join(text)) == present_by_definition(phrase, text)


@settings(max_examples=200, derandomize=True, deadline=None)
@given(phrase_and_near_copy())
def test_distance_equals_the_textbook_table(pair):
    phrase, text = pair
    row = [0] * (len(text) + 1)
    for number, word in enumerate(phrase, 1):
        above, row = row, [number]
        for at, other in enumerate(text):
            row.append(min(above[at] + (word != other), above[at + 1] + 1, row[at] + 1))
    assert distance(phrase, text) == min(row)


def test_normal_form_words_and_sentences():
    assert normal_form("“ﬁve”\u00a0 Men—it’s") == '"five" men-it\'s'
    assert words("U.S. 3,200") == ("u", "s", "3", "200")
    assert sentences('One. Two? "Three." Four\nFive。 Six') == ["One.", "Two?", '"Three." Four', "Five。", "Six"]


def test_a_one_word_repair_of_a_long_phrase_is_undone_but_not_reversed():
    before = "The council said that the plan would keep five branches open"
    edit = PlannedEdit(before, before.replace("said", "claimed"))
    assert is_undone(edit, before) and not is_reversed(edit, before)
    assert not is_undone(edit, edit.after) and not is_undone(edit, before.replace("said", "added"))
    assert is_reversed(PlannedEdit("will cut jobs", "will slash jobs"), "It will cut jobs.")
    assert not is_undone(PlannedEdit("", "a blow"), "Nothing.")


def test_a_fact_needs_its_numbers_and_more_words_without_an_entity():
    fact = ListedFact("Velmora raised ferry fares sharply by 9%", ("Velmora",), ("9%",))
    assert supports("Velmora: 9%", fact, "precision") and not supports("Velmora: 9%", fact, "recall")
    assert not supports("Fares: 9%", fact, "precision")
    assert not supports("Velmora raised ferry fares sharply by 8%", fact, "recall")
    assert fact_f1([fact], "Velmora raised fares by 9%. It rained.") == pytest.approx(2 / 3)
    assert fact_f1([fact], "") == fact_f1([], "It rained.") == 0


def test_runs_cross_sentences_but_not_words_and_merged_sentences_are_in_order():
    assert runs_through("Fares rose, they said.", "So fares rose. They said so.")
    assert not runs_through("Fares rose.", "Airfares rose.")
    first, second = "Velmora ordered three electric ships.", "Island shopkeepers fear higher fares."
    assert is_reordered(f"{first} {second}", f"{second} {first}")
    assert not is_reordered(f"{first} {second}", f"{second[:-1]} and {first}")


@pytest.mark.parametrize(
    ("name", "same"),
    [
        ("the union", True),
        ("BNU", True),
        ("the B.N.U.", True),
        ("Brennock's nurse", True),
        ("Tarnwick Teachers Union", False),
        ("the", False),
        ("", False),
    ],
)
def test_same_actor(name, same):
    assert same_actor(name, "Brennock Nurses Union") == same


def test_intervals_resample_sources_not_items():
    rows = [(source, {"irr": Count(source == "a", 1)}) for source in "ab" for _ in range(200)]
    assert estimate(rows, ["irr"]) == {"irr": 0.5, "counts": {"irr": [200, 400]}, "intervals": {"irr": [0.0, 1.0]}}
    assert estimate(rows[:200], ["irr"])["intervals"] == {"irr": None}


def test_pairing_finds_a_small_steady_gain_and_passes_over_missing_items():
    first = [(str(at), {"irr": Count(at + 1, 20)}) for at in range(12)]
    second = [(str(at), {"irr": Count(at, 20)} if at else {}) for at in range(12)]
    test = paired_test(first, second, "irr")
    assert (test["n"], test["interval"]) == (11, pytest.approx([0.05, 0.05])) and test["p"] < 0.001
    assert paired_test(first, first, "irr")["p"] == 1
