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
maps: {verb_of_noun: {backing: back, distrustful: distrust, resentful: resent}}
rules:
  - id: attitude
    operator: agency
    reason: Tells an attitude as a quality.
    lean: -2
    match:
      be: {lemma: be}
      how: {of: be, word: [distrustful, resentful]}
      and: {after: how, word: and, optional: true}
      also: {after: and, word: [distrustful, resentful], optional: true}
      of: {after: also, word: of}
    tellings:
      plain: {loses: [be, of], write: "{how:verb like=be} {and:word} {also:verb like=be}"}
  - id: intent
    operator: agency
    reason: Tells a will as a thing.
    lean: -2
    match:
      it: {word: it}
      be: {after: it, lemma: be}
      wrap: {after: be, run: the wish of}
      who: {after: wrap, run: "..."}
      to: {after: who, word: to}
    tellings:
      plain: {loses: [it, be, wrap], write: "{who:subject} {=wish:verb like=be}"}
  - id: process
    operator: agency
    reason: Draws the act out.
    lean: -2
    match:
      be: {lemma: be}
      wrap: {after: be, run: in the process of}
      act: {after: wrap, tag: VBG}
    tellings:
      plain: {loses: [be, wrap], write: "{act:verb like=be aspect=progressive}"}
  - id: backing
    operator: agency
    reason: Tells an act as a possession.
    lean: -2
    match:
      have: {lemma: have}
      whom: {of: have, role: subject}
      noun: {of: have, word: backing}
      who: {of: noun, role: possessor}
    tellings:
      plain: {loses: have, write: "{who:subject} {noun:verb like=have} {whom:object}"}
  - id: support
    operator: agency
    reason: Tells an act as a possession.
    lean: -2
    match:
      have: {lemma: have}
      whom: {of: have, role: subject}
      the: {after: have, word: the}
      noun: {after: the, word: support}
      of: {after: noun, word: of}
      who: {of: of, role: preposition_object}
    unless: ["refers_back(who, whom)"]
    tellings:
      plain: {loses: [have, the, of], write: "{who:subject} {noun:verb like=have} {whom:object}"}
  - id: under-audit
    operator: agency
    reason: Tells an act as a state.
    lean: -2
    match:
      be: {lemma: be}
      whom: {of: be, role: subject}
      under: {after: be, word: under}
      noun: {after: under, word: audit}
      by: {after: noun, word: by}
      who: {of: by, role: preposition_object}
    unless: ["refers_back(who, whom)"]
    tellings:
      plain: {loses: [be, under, by], write: "{who:subject} {noun:verb like=be aspect=progressive} {whom:object}"}
  - id: eyes
    operator: agency
    reason: A figure of speech.
    lean: -2
    match:
      eyes: {run: all eyes}
      be: {above: eyes, lemma: be}
      upon: {after: be, word: upon}
    tellings:
      plain: {loses: [eyes, be, upon], write: "everyone {=watch:verb like=be agree=singular}"}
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
        ("We do not have Ida Brenn's backing.", "Ida Brenn does not back us."),
        ("The plan has had the support of the council.", "The council has supported the plan."),
        ("The plan does not have the support of the council.", "The council does not support the plan."),
        ("The mayor has the support of her deputy.", None),
        ("The treasurer is under audit by her.", "She is auditing the treasurer."),
        ("The mill has been under audit by the clerks.", "The clerks have been auditing the mill."),
        ("All eyes are upon the mayor.", "Everyone watches the mayor."),
        ("All eyes will be upon the mayor.", "Everyone will watch the mayor."),
        ("The one who teaches the children and drives the bus is me.", "I teach the children and drive the bus."),
        ("The one who hires the guards but does not pay them is you.", "You hire the guards but do not pay them."),
        ("The one who has hired and trained the guards is you.", "You have hired and trained the guards."),
        ("Tenants were distrustful and resentful of the landlord.", "Tenants distrusted and resented the landlord."),
        ("The mayor is still distrustful of the police.", "The mayor still distrusts the police."),
        ("The mayor is still not distrustful of the police.", "The mayor still does not distrust the police."),
        ("The mayor is very distrustful of the police.", None),
        ("The mayor is distrustful of the police and of the courts.", None),
        ("The mayor is distrustful of the police and happy with the courts.", None),
        ("The plan has the support of the mayor and of the council.", None),
        (
            "She is in the process of selling the mill and of paying the debt.",
            "She is selling the mill and paying the debt.",
        ),
        ("It is the wish of the mayor and the clerk to sell.", "The mayor and the clerk wish to sell."),
        ("The club had the support of the town, rising to first place.", None),
        ("The club had the support of the town after losing its captain.", None),
        ("The club has the mayor's and the clerk's backing.", None),
        ("The one who signed the lease was Ida Brenn.", "Ida Brenn signed the lease."),
        ("The one who was arrested by police was Ida Brenn.", "Ida Brenn was arrested by police."),
        ("The one who was hired was Ida Brenn.", "Ida Brenn was hired."),
    ],
)
def test_a_new_subject_takes_its_case_and_a_verb_keeps_its_voice(engine_with, tmp_path, text, told):
    (tmp_path / "fronted.yaml").write_text(FRONTED, encoding="utf-8")
    assert engine_with(tmp_path).neutralize(text, only="agency").text == (told or text)


BUSINESS = """\
version: 1
rules:
  - id: business
    operator: agency
    reason: Dwells on the will.
    lean: 2
    match:
      make: {run: make it her|their business to}
      act: {after: make, tag: VB}
    tellings:
      plain: {loses: make, write: "{act:verb like=make}"}
"""


@pytest.mark.parametrize(
    ("text", "plain"),
    [
        (
            "They have made it their business to hire, train and pay the guards.",
            "They have hired, trained and paid the guards.",
        ),
        ("She's made it her business to be present.", "She has been present."),
        ("They made it their business to meet the nurses and staff.", "They met the nurses and staff."),
        ("They made it their business to cut taxes and benefit payments.", None),
    ],
)
def test_a_list_of_verbs_is_converted_whole_or_not_at_all(engine_with, tmp_path, text, plain):
    (tmp_path / "mine.yaml").write_text(BUSINESS, encoding="utf-8")
    assert engine_with(tmp_path).neutralize(text).text == (plain or text)
