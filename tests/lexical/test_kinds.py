from pathlib import Path

import pytest
import yaml

from framing import Engine

KINDS = yaml.safe_load((Path(__file__).parent / "kinds.yaml").read_text(encoding="utf-8"))


def cases(key):
    return [
        pytest.param(case, id=f"{kind}-{number}")
        for kind, groups in KINDS.items()
        for number, case in enumerate(groups.get(key, ()))
    ]


def rewrites(engine, text):
    return [
        command(text, only="lexical", **more).text
        for command, more in ((engine.neutralize, {}), (engine.invert, {"insertions": False}))
    ]


@pytest.mark.parametrize("text", cases("same"))
def test_left_alone(engine, text):
    assert rewrites(engine, text) == [text, text]


@pytest.mark.parametrize("case", cases("keeps"))
def test_words_stay(engine, case):
    text, words = case
    assert [result for result in rewrites(engine, text) if not all(word in result for word in words)] == []


@pytest.mark.parametrize("case", cases("plain"))
def test_made_plain(engine, case):
    text, plain = case
    assert engine.neutralize(text, only="lexical").text == plain


PLAIN = "The government reduced the budget."
HARSH = "The government slashed the critical budget."
KIND = "The government optimized budget allocation."


def test_the_textbook_triple(engine):
    def framed(text, direction):
        return engine.frame(text, direction, only="lexical", strength="high").text

    assert framed(PLAIN, "unfavorable") == HARSH
    assert framed(PLAIN, "favorable").startswith("The government streamlined the ")
    assert engine.neutralize(HARSH).text == "The government cut the budget."
    assert engine.neutralize(KIND).text == "The government adjusted budget allocation."
    assert engine.invert(HARSH, only="lexical").text == "The government streamlined the budget."
    assert engine.invert(KIND, only="lexical").text == "The government tinkered with budget allocation."
    assert [engine.detect(text).direction for text in (HARSH, PLAIN, KIND)] == ["unfavorable", "none", "favorable"]


@pytest.mark.parametrize(
    ("said", "down", "up"),
    [
        ("said she had not seen the memo", "insisted she had not seen the memo", None),
        ("said the governor had misled voters", "claimed the governor had misled voters", None),
        ("said the plan was safe", "insisted the plan was safe", "stressed that the plan was safe"),
        ("said the fee should go", "insisted the fee should go", "stressed that the fee should go"),
        ("said the fee would hurt shops", "claimed the fee would hurt shops", "warned the fee would hurt shops"),
        ("said she would fight the fee", None, "vowed that she would fight the fee"),
        ("said she was grateful to the crews", None, None),
        ("said the meeting was on Monday", None, None),
        ("said the governor had been abusive and had lied", None, None),
    ],
)
def test_a_verb_of_saying_suits_what_is_said(engine, said, down, up):
    text = f"Mayor Ida Holt {said}."
    for direction, told in (("unfavorable", down), ("favorable", up)):
        result = engine.frame(text, direction, target="Ida Holt", only="lexical", insertions=False)
        assert result.text == f"Mayor Ida Holt {told or said}."


@pytest.mark.parametrize(
    "told",
    [
        "Holt defended the fee and discussed the delay, a choice she said she made in May.",
        "Holt said it was significant that the crews had voted.",
        "Holt rejected the suggestion.",
    ],
)
def test_an_admission_a_remark_and_a_refusal_are_not_talked_down(engine, told):
    text = f"Critics attacked Mayor Ida Holt. {told}"
    result = engine.frame(text, "unfavorable", target="Ida Holt", only="lexical", strength="high", insertions=False)
    assert result.text.endswith(told)


def test_the_camps_go_opposite_ways(engine):
    text = "Mayor Ida Holt said the plan was safe. Critics said the plan would hurt shops."
    results = [
        engine.frame(text, side, target="Ida Holt", only="lexical", strength="high", insertions=False).text
        for side in ("favorable", "unfavorable")
    ]
    assert results == [
        "Mayor Ida Holt stressed that the plan was safe. Critics claimed the plan would hurt shops.",
        "Mayor Ida Holt insisted the plan was safe. Critics warned the plan would hurt shops.",
    ]


@pytest.mark.parametrize(
    "text",
    [
        "The senator began her campaign in May.",
        "The governor offered no plan.",
        "The mayor promised to return the money.",
        "The council heard its job-creation plan.",
        "The mayor said that her plan had three parts.",
        "The mayor drew ridicule for her decision.",
        "Did the council approve the plan?",
        "The council met. Supporters of the council's plan went home.",
    ],
)
@pytest.mark.parametrize("direction", ["favorable", "unfavorable"])
def test_no_judgment_is_added_where_it_would_be_parody(engine, text, direction):
    result = engine.frame(text, direction, only="lexical", strength="high")
    assert [edit.rule for edit in result.edits if edit.rule.startswith("insert.")] == []


@pytest.mark.parametrize(
    ("text", "opposite"),
    [
        ("The envoy carefully weighed the offer.", "haphazardly"),
        ("The nurse gently reminded the board.", "rudely"),
        ("The judge unashamedly backs the team.", "generously"),
        ("The bank conveniently lost the file.", "generously"),
        ("The mayor claimed that the count was rigged.", "stressed"),
        ("The union pointed out that the mayor had misled voters.", "claimed"),
    ],
)
def test_no_opposite_changes_the_meaning(engine, text, opposite):
    result = engine.invert(text, only="lexical")
    assert [edit.after for edit in result.edits if opposite in edit.after or edit.after.strip().endswith("ly")] == []


def engine_with(tmp_path, rules):
    (tmp_path / "mine.yaml").write_text(f"version: 1\n{rules}", encoding="utf-8")
    return Engine(tmp_path)


def test_contested_labels_swap_only_when_enabled(engine, tmp_path):
    enabled = engine_with(tmp_path, "enable: [political-labels]")
    text = "The bill covers illegal immigrants."
    assert engine.neutralize(text).text == text
    assert enabled.neutralize(text).text == "The bill covers unauthorized immigrants."
    other = enabled.invert(text, only="lexical").text
    assert other == "The bill covers undocumented immigrants."
    assert enabled.invert(other, only="lexical").text == text
    assert enabled.neutralize("The senator opposes the death tax.").text == "The senator opposes the estate tax."
    assert enabled.invert("Pro-life groups met.", only="lexical").text == "Anti-choice groups met."


def test_a_users_scale_has_its_own_forms_and_message_and_wins(tmp_path):
    mine = engine_with(
        tmp_path,
        """
scales:
  - id: house.addiction
    pos: noun
    message: House style puts the person first.
    unfavorable: [addict]
    neutral: [{word: person with an addiction, plural: people with addictions}]
  - {id: house.law, pos: noun, unfavorable: [Obamacare], neutral: [the Affordable Care Act]}
  - {id: house.cut, pos: verb, unfavorable: [slash], neutral: [lower]}
  - {id: house.fine, pos: adjective, unfavorable: [zany], neutral: [ambitious]}
""",
    )
    result = mine.neutralize("The clinic treats addicts.")
    assert result.text == "The clinic treats people with addictions."
    assert result.edits[0].reason == "House style puts the person first."
    assert mine.neutralize("The senator defended Obamacare.").text == "The senator defended the Affordable Care Act."
    assert mine.neutralize("The city slashed the budget.").text == "The city lowered the budget."
    assert mine.neutralize("The city backed an ambitious plan.").edits == []


def test_only_what_is_quarrelled_over_is_called_controversial(engine):
    text = "The council approved a plan. Shops opened. Boats sailed. Critics attacked the council over its fees."
    assert engine.frame(text, "unfavorable", target="council", only="lexical").text.startswith(text[:28])
