import pytest

from framing.authoring.checks import check_lexicon
from framing.authoring.examples import cases, check_case
from framing.rulebook.loader import load_rulebook

BOOK = load_rulebook()


@pytest.mark.parametrize("case", list(cases(BOOK)), ids=lambda case: f"{case.rule}:{case.example.command or 'counter'}")
def test_example(engine, case):
    assert check_case(case, engine) is None


def test_the_lexicon_has_no_duplicates_contradictions_or_bad_forms():
    assert list(map(str, check_lexicon(BOOK))) == []
