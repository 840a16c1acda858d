from pathlib import Path

import pytest

from framing.authoring.examples import cases, check_case
from framing.rulebook.loader import load_rulebook

FILE = Path(__file__).with_name("constructions.yaml")


@pytest.fixture(scope="module")
def mine(engine_with):
    return engine_with(FILE)


@pytest.mark.parametrize(
    "case", [c for c in cases(load_rulebook([FILE])) if c.rule.startswith("mine.")], ids=lambda case: case.example.text
)
def test_a_construction_in_yaml_alone(mine, case):
    assert check_case(case, mine) is None
