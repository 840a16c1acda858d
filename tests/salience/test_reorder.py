import random

import pytest

LEAD = "Norvik Ferries opened a new ferry route to Skarra on Monday."
GOOD = "Norvik Ferries has won an award for safe ferry design."
PLAIN = "Norvik Ferries runs six ferry crossings a day."
BAD = "Transport Minister Ida Holt condemned Norvik Ferries for delays and pollution on every route."
STORY = [LEAD, GOOD, PLAIN, BAD]


def unfavorable(engine, text, strength="high"):
    return engine.frame(text, "unfavorable", target="Norvik Ferries", only="salience", strength=strength)


def test_low_strength_keeps_the_lead_and_medium_replaces_it(engine):
    assert unfavorable(engine, " ".join(STORY), "low").text == " ".join([LEAD, BAD, GOOD, PLAIN])
    assert unfavorable(engine, " ".join(STORY), "medium").text == " ".join([BAD, LEAD, GOOD, PLAIN])


def test_high_strength_also_buries_the_good_news(engine):
    assert unfavorable(engine, " ".join(STORY)).text == " ".join([BAD, LEAD, PLAIN, GOOD])


def test_invert_turns_the_order_against_its_lean(engine):
    result = engine.invert(" ".join(STORY), only="salience")
    assert result.text.startswith(BAD)
    assert "bad news that was buried now leads" in [edit.reason for edit in result.edits]
    assert result.without([1]).text == " ".join(STORY)


def test_paragraphs_move_whole_and_the_headline_stays(engine):
    head = "Ferry route to Skarra opens\n\nBy Arne Voss\n\n"
    worst = f"{BAD} She wants an inquiry."
    result = unfavorable(engine, head + "\n\n".join([LEAD, GOOD, worst]) + "\n", "medium")
    assert result.text == head + "\n\n".join([worst, LEAD, GOOD]) + "\n"
    assert "the headline no longer matches the lead" in result.notes


@pytest.mark.parametrize(
    "dependent",
    [
        "He warned of delays and pollution on ferry routes.",
        "This caused delays and pollution on ferry routes.",
        "However, inspectors warned of delays on ferry routes.",
        "The company faces a fraud lawsuit over ferry routes.",
        "Second place went to a ferry with serious faults.",
        "Inspectors had warned of ferry delays the previous day.",
        "Two were cancelled after a ferry dispute.",
        "Within the first hour, two ferry routes failed.",
        "Each ferry has serious faults.",
        "Ferry passengers were more worried.",
        '"Every ferry is a danger and a scandal."',
    ],
)
def test_a_dependent_sentence_keeps_its_neighbour(engine, dependent):
    pair = f"Arne Voss of Skarra Lines runs six ferry crossings a day. {dependent}"
    result = unfavorable(engine, f"{LEAD} {GOOD} {pair}")
    assert result.edits
    assert pair in result.text


def test_the_full_name_and_role_stay_at_the_first_mention(engine):
    praise = "Ida Holt, the harbour master of Skarra, praised a safe ferry design."
    blame = "Holt condemned Norvik Ferries for delays and pollution on every route."
    assert unfavorable(engine, f"{LEAD} {praise} {blame}", "medium").text == (
        "Ida Holt, the harbour master of Skarra, condemned Norvik Ferries for delays and pollution on every route. "
        f"{LEAD} Holt praised a safe ferry design."
    )


def test_an_acronym_is_spelled_out_at_the_first_mention(engine):
    praise = "The Coastal Safety Board (CSB) praised a safe ferry design."
    blame = "The CSB condemned Norvik Ferries for delays and pollution on every route."
    text = unfavorable(engine, f"{LEAD} {praise} {blame}").text
    assert text.startswith("The Coastal Safety Board (CSB) condemned")
    assert "The CSB praised" in text


def test_a_name_never_takes_a_second_person_along(engine):
    both = "President Arne Voss and Prime Minister Ida Holt praised a safe ferry design."
    assert both in unfavorable(engine, f"{LEAD} {both} Holt warned of delays on every Norvik Ferries route.").text


def test_an_undated_event_does_not_move_under_an_old_date(engine):
    old = "In 1998, Norvik Ferries lost a ferry in a fraud scandal."
    undated = "Norvik Ferries hired forty ferry workers."
    assert f"{old} {undated}" not in unfavorable(engine, f"{LEAD} {undated} {GOOD} {old}").text


def test_burying_casualties_is_warned_of(engine):
    text = f"{LEAD} A Norvik Ferries crash killed three ferry workers in May. {GOOD}"
    result = engine.frame(text, "favorable", target="Norvik Ferries", only="salience", strength="low")
    assert "the new order moves deaths or injuries further down the article" in result.notes


def test_a_killed_plan_is_no_casualty(engine):
    text = f"{LEAD} A Norvik Ferries fraud scandal killed a ferry plan in May. {GOOD}"
    result = engine.frame(text, "favorable", target="Norvik Ferries", only="salience", strength="low")
    assert result.text != text
    assert not any("deaths" in note for note in result.notes)


@pytest.mark.parametrize("credit", ["—Odile Brandt", "-- Odile Brandt", "― Odile Brandt"])
def test_a_credit_keeps_the_block_above_it(engine, credit):
    ending = f'{BAD} "We are sorry," Norvik Ferries said.\n\n{credit}'
    assert unfavorable(engine, "\n\n".join([LEAD, GOOD, PLAIN, ending])).text.endswith(ending)


def test_a_correction_stays_as_and_where_it_is(engine):
    correction = "Correction: Norvik Ferries was fined in a shocking fraud scandal in May."
    assert engine.invert("\n\n".join([LEAD, GOOD, BAD, PLAIN, correction])).text.endswith(correction)


def test_an_ending_without_a_full_stop_stays_last(engine):
    assert unfavorable(engine, " ".join([LEAD, GOOD, BAD, PLAIN[:-1]])).text.endswith(PLAIN[:-1])


def test_a_list_stays_with_its_introduction(engine):
    listed = "Inspectors listed two ferry faults:\n\n- late boats\n- dirty decks"
    result = unfavorable(engine, "\n\n".join([LEAD, GOOD, BAD, listed]))
    assert result.edits
    assert result.text.endswith(listed)


def test_an_article_that_cannot_move_says_why(engine):
    result = engine.invert(f"{LEAD} It will run daily. However, fares will rise.", only="salience")
    assert not result.edits
    assert [skipped.reason for skipped in result.skipped] == [
        "no passage can move: each depends on what comes before it"
    ]


@pytest.mark.parametrize("seed", range(25))
def test_every_command_only_permutes_whole_units(engine, seed):
    generator = random.Random(seed)
    pool = [
        *STORY,
        "It will run daily.",
        'A union leader said: "We object. Fares are unfair."',
        "In 1998, a storm sank two boats near Skarra.",
        "The route takes 40 minutes.",
        "Meanwhile, rail fares fell by 3 percent.",
    ]
    units = generator.sample(pool, generator.randint(2, len(pool)))
    text = generator.choice([" ", "\n\n", "\r\n\r\n"]).join(units)
    for result in (
        engine.invert(text, only="salience", strength=generator.choice(["low", "medium", "high"])),
        engine.frame(text, "favorable", only="salience", strength="high"),
        engine.neutralize(text, only="salience"),
        engine.neutralize(text, only="salience", by_rank=True),
    ):
        assert sorted(result.text) == sorted(text)
        assert all(unit in result.text for unit in units)
        assert result.text.startswith(units[0]) or not result.text.startswith(("It ", "Meanwhile"))
        assert len({edit.group for edit in result.edits if edit.kind == "move"}) <= 1
