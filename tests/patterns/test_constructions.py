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


FRONTED = """\
version: 1
maps: {verb_of_noun: {backing: back}}
rules:
  - id: backing
    operator: agency
    reason: Tells an act as a possession.
    lean: -2
    match:
      have: {lemma: have}
      whom: {of: have, role: subject}
      who: {after: have, tag: PRP$}
      noun: {after: who, word: backing}
    tellings:
      plain: {loses: have, write: "{who:subject} {noun:verb like=have} {whom:object}"}
  - id: the-one
    operator: agency
    reason: Holds the subject back.
    lean: 2
    match:
      the: {word: the}
      one: {after: the, word: one}
      rel: {after: one, word: who}
      act: {of: one, role: relative_clause}
      be: {above: one, lemma: be}
      who: {of: be, role: predicate}
    tellings:
      plain: {loses: [the, one, rel, be], write: "{who:subject} {act:verb like=act} {act:rest}"}
"""


@pytest.mark.parametrize(
    ("text", "told"),
    [
        ("She had his backing.", "He backed her."),
        ("The plan has her backing.", "She backs the plan."),
        ("The plan has their backing.", "They back the plan."),
        ("The plan has my backing.", "I back the plan."),
        ("The plan will have our backing.", "We will back the plan."),
        ("The one who signed the lease was Ida Brenn.", "Ida Brenn signed the lease."),
        ("The one who was arrested by police was Ida Brenn.", "Ida Brenn was arrested by police."),
        ("The one who was hired was Ida Brenn.", "Ida Brenn was hired."),
    ],
)
def test_a_new_subject_takes_its_case_and_a_verb_keeps_its_voice(engine_with, tmp_path, text, told):
    (tmp_path / "fronted.yaml").write_text(FRONTED, encoding="utf-8")
    assert engine_with(tmp_path).neutralize(text, only="agency").text == told
