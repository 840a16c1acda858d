from pathlib import Path

import pytest

from framing.authoring.examples import cases, check_case
from framing.rulebook.loader import load_rulebook

FILE = Path(__file__).parents[2] / "examples" / "constructions.yaml"


@pytest.fixture(scope="module")
def mine(engine_with):
    return engine_with(FILE)


@pytest.mark.parametrize(
    "case", [c for c in cases(load_rulebook([FILE])) if c.rule.startswith("mine.")], ids=lambda case: case.example.text
)
def test_a_construction_in_yaml_alone(mine, case):
    assert check_case(case, mine) is None


KEEN = """\
version: 1
maps: {verb_of_noun: {opening: open}}
rules:
  - id: keen
    operator: agency
    reason: Dwells on the will.
    lean: 2
    match:
      make: {run: make a habit of}
      act: {after: make}
      when: {of: act, role: adverbial_noun, optional: true}
    unless: [GUARD]
    tellings:
      plain: {loses: make, write: "{act:verb like=make}"}
"""


@pytest.mark.parametrize(
    ("guard", "text", "told"),
    [
        ("", "She has made a habit of opening and reading the letters.", "She has opened and read the letters."),
        ("", "She has made a habit of openings and speeches.", None),
        ("present(when)", "She made a habit of calling the clerk.", "She called the clerk."),
        ("present(when)", "She made a habit of calling the clerk every day.", None),
        ("not present(when)", "She made a habit of calling the clerk.", None),
        ("not present(when)", "She made a habit of calling the clerk every day.", "She called the clerk every day."),
    ],
)
def test_joined_words_and_optional_nodes(engine_with, tmp_path, guard, text, told):
    (tmp_path / "keen.yaml").write_text(KEEN.replace("GUARD", guard), encoding="utf-8")
    assert engine_with(tmp_path).neutralize(text, only="agency").text == (told or text)
