import pytest

REWRITES = [
    ("The government slashed the budget.", "The government cut the budget."),
    ("The council approved an ambitious plan.", "The council approved a plan."),
    ("The agency made a reckless error-correction change.", "The agency made an error-correction change."),
    ("The firm hired a brilliant FBI veteran.", "The firm hired an FBI veteran."),
    ("The firm signed an outrageous European contract.", "The firm signed a European contract."),
    ("Shockingly, the board met on Tuesday.", "The board met on Tuesday."),
    ("The board, shockingly, met on Tuesday.", "The board met on Tuesday."),
    ("On Tuesday, shockingly, the board met.", "On Tuesday, the board met."),
    ("The mayor unveiled a bold, three-year programme.", "The mayor announced a three-year programme."),
    ("The mayor announced a bold and ambitious plan.", "The mayor announced a plan."),
    ("The mayor announced a new, very ambitious plan.", "The mayor announced a new plan."),
    ("The minister boasted that exports had doubled.", "The minister said that exports had doubled."),
    ("The senator slammed the proposal.", "The senator criticized the proposal."),
    ("The senator slammed the defence programme.", "The senator criticised the defence programme."),
    ("The city opened the clinic in May, a welcome boost for the region.", "The city opened the clinic in May."),
    ("The fund returned a staggering 40 percent.", "The fund returned 40 percent."),
    ("The fund reported a staggering 18 percent rise.", "The fund reported an 18 percent rise."),
    ("The fair showed an impressive 601 products.", "The fair showed 601 products."),
    ("The party rammed the bill through on Friday.", "The party passed the bill on Friday."),
    ("the council wisely approved an ambitious plan", "the council approved a plan"),
    ("Council Approves Reckless Plan\n\nThe vote was on Monday.", "Council Approves Plan\n\nThe vote was on Monday."),
    ("Council Slashes Library Budget\n\nThe vote was close.", "Council Cuts Library Budget\n\nThe vote was close."),
    ("The council heedlessly sold the park.", "The council sold the park."),
]
LEFT_ALONE = [
    'She called the vote "a disgraceful sham" on Monday.',
    'She said, “It was a reckless move," and left.',
    "She called it 'a reckless move' on Monday.",
    "He called the decision reckless.",
    "He described the sale as a reckless gamble.",
    "Critics said the reckless plan would fail.",
    "The plan is reckless.",
    "The driver slammed the door.",
    "The driver was charged with reckless driving.",
    "The driver acted in a reckless manner.",
    "Two people remain in critical condition.",
    "The difference was statistically significant.",
    "The storm claimed 14 lives.",
    "Police arrested the alleged gunman.",
    "The Brilliant Earth Group reported its results.",
    "Brilliant Earth Opens Shop\n\nBrilliant Earth opened a shop on Monday.",
    "The man was fatally shot.",
    "Four people were seriously injured.",
    "The defendant admitted his guilt.",
    "Both candidates claimed victory.",
    "The union insisted that the director resign.",
    "The board offered no credible plan.",
    "The town adopted the most ambitious plan in the state.",
    "The senator backed a repeal of the death tax.",
]


@pytest.mark.parametrize(("text", "plain"), REWRITES)
def test_neutralize(engine, text, plain):
    assert engine.neutralize(text).text == plain
    assert engine.neutralize(plain).text == plain


@pytest.mark.parametrize("text", LEFT_ALONE)
def test_restraint(engine, text):
    assert engine.neutralize(text).text == text


def lean(engine, text, target):
    return sum(cue.lean_toward_target for cue in engine.detect(text, target=target, only="lexical").cues)


@pytest.mark.parametrize(
    ("text", "target", "inverted"),
    [
        ("The government slashed the budget by 12 percent.", "government", "streamlined the budget by 12 percent"),
        ("The mayor bravely defended her ambitious plan.", "mayor", "brazenly defended her unrealistic plan"),
        ("The stubborn minister rejected the offer.", "minister", "The determined minister rejected the offer"),
    ],
)
def test_invert_leans_the_other_way(engine, text, target, inverted):
    result = engine.invert(text, only="lexical")
    assert inverted in result.text
    assert lean(engine, text, target) * lean(engine, result.text, target) < 0


def test_doubting_a_critic_favors_the_one_criticized(engine):
    text = "The council approved the dam. A critic claimed that the dam would leak."
    assert lean(engine, text, "council") > 0
    assert "critic said" in engine.invert(text, only="lexical").text


def test_invert_puts_no_opposite_into_a_sources_mouth(engine):
    text = "The council wisely bought the mill. The mayor said she backed the ambitious plan."
    assert engine.invert(text, only="lexical").text.endswith("The mayor said she backed the plan.")


def test_harm_gets_no_favorable_wording(engine):
    assert engine.invert("A staggering 200 people died in the flood.", only="lexical").text.startswith("200 people")


PLAIN = (
    "The council approved a plan for the harbor on Monday. The council also began a campaign against litter. "
    "It published a report in May and signed an agreement with two ferry firms. The council adopted a policy on "
    "moorings. The move followed a vote."
)


@pytest.mark.parametrize("direction", ["favorable", "unfavorable"])
def test_frame_makes_varied_edits_that_neutralize_undoes(engine, direction):
    result = engine.frame(PLAIN, direction, strength="high", only="lexical")
    assert len({edit.after for edit in result.edits}) == len(result.edits) > 0
    assert engine.detect(result.text).direction == direction
    assert engine.neutralize(result.text).text == PLAIN
