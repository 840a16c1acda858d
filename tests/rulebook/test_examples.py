import pytest

from framing.authoring.checks import check_lexicon
from framing.authoring.examples import cases, check_case
from framing.authoring.round_trips import check_round_trip, untried_scales
from framing.rulebook.loader import load_rulebook

BOOK = load_rulebook()


@pytest.mark.parametrize("case", list(cases(BOOK)), ids=lambda case: f"{case.rule}:{case.example.command or 'counter'}")
def test_example(engine, case):
    assert check_case(case, engine) is None


def test_every_scale_without_an_example_makes_a_round_trip(engine):
    scales = untried_scales(BOOK)
    assert scales
    assert [str(fault) for scale in scales if (fault := check_round_trip(scale, engine))] == []


@pytest.mark.parametrize("word", ["barely", "fatally", "narrowly"])
def test_a_word_that_carries_a_fact_is_on_no_scale(word):
    assert [id for id, scale in BOOK.scales.items() if any(e.word == word and e.rewrite for e in scale.entries)] == []


def test_the_lexicon_has_no_duplicates_contradictions_or_bad_forms():
    assert list(map(str, check_lexicon(BOOK))) == []
