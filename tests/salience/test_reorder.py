"""Lifting a block to the lead or just below it, and mending its references."""

import random

import pytest

LEAD = "Norvik Ferries opened a new ferry route to Skarra on Monday."
GOOD = "Norvik Ferries has won an award for safe ferry design."
PLAIN = "Norvik Ferries runs six ferry crossings a day."
BAD = "Transport Minister Ida Holt condemned Norvik Ferries for delays and pollution on every route."
STORY = [LEAD, GOOD, PLAIN, BAD]


def unfavorable(engine, text, strength="high"):
    return engine.frame(text, "unfavorable", target="Norvik Ferries", only="salience", strength=strength)


def paragraphs(*texts):
    return "\n\n".join(texts)


def test_only_high_strength_replaces_the_lead(engine):
    assert unfavorable(engine, " ".join(STORY), "low").text == " ".join([LEAD, BAD, GOOD, PLAIN])
    assert unfavorable(engine, " ".join(STORY)).text == " ".join([BAD, LEAD, GOOD, PLAIN])


def test_invert_turns_the_order_against_the_stance_and_says_for_whom(engine):
    result = engine.invert(" ".join(STORY), only="salience")
    assert result.text.startswith(BAD)
    assert "bad news for Norvik Ferries that was buried now leads" in [edit.reason for edit in result.edits]
    assert result.without([1]).text == " ".join(STORY)


def test_a_sentence_leaves_its_paragraph_with_its_companion_and_the_date_line_stays(engine):
    worst = f"{BAD} She wants an inquiry."
    result = unfavorable(engine, paragraphs(f"SKARRA — {LEAD}", GOOD, f"{PLAIN} {worst}"))
    assert result.text == paragraphs(f"SKARRA — {worst}", LEAD, GOOD, PLAIN)


@pytest.mark.parametrize(
    "dependent",
    [
        "This brought Norvik Ferries a fraud lawsuit over its ferry routes.",
        "Inspectors had condemned Norvik Ferries for ferry delays the previous day.",
        "Two were condemned as a Norvik Ferries fraud.",
        "Inspectors condemned Norvik Ferries for the same fault on its ferry routes.",
        '"Norvik Ferries has cheated every ferry passenger in Skarra."',
    ],
)
def test_a_dependent_sentence_keeps_its_neighbour(engine, dependent):
    pair = f"Arne Voss of Skarra Lines sold six boats. {dependent}"
    assert pair in unfavorable(engine, f"{LEAD} {GOOD} {pair}").text
    assert unfavorable(engine, f"{LEAD} {GOOD} {BAD} {pair}").edits


def test_a_connective_goes_when_its_neighbour_does(engine):
    text = paragraphs(LEAD, GOOD, f"However, {BAD}")
    assert unfavorable(engine, text).text == paragraphs(BAD, LEAD, GOOD)


def test_the_full_name_and_role_stay_at_the_first_mention(engine):
    visit = "Ida Holt, the harbour master of Skarra, visited a shipyard."
    blame = "Holt condemned Norvik Ferries for delays and pollution on every route."
    assert unfavorable(engine, paragraphs(LEAD, visit, blame)).text == paragraphs(
        "Ida Holt, the harbour master of Skarra, condemned Norvik Ferries for delays and pollution on every route.",
        LEAD,
        "Holt visited a shipyard.",
    )


@pytest.mark.parametrize("rest", ["to visit a shipyard", "on a tour of a shipyard"])
def test_a_role_takes_both_its_commas_along(engine, rest):
    visit = f"The council sent Ida Holt, the harbour master of Skarra, {rest}."
    blame = "Holt condemned Norvik Ferries for delays and pollution on every route."
    assert unfavorable(engine, paragraphs(LEAD, visit, blame)).text.endswith(f"The council sent Holt {rest}.")


def test_a_pronoun_gets_its_name(engine):
    visit = "Transport Minister Ida Holt visited a shipyard."
    blame = "She condemned Norvik Ferries for delays and pollution on every route."
    assert unfavorable(engine, paragraphs(LEAD, visit, blame)).text == paragraphs(BAD, LEAD, "Holt visited a shipyard.")


def test_a_pronoun_that_may_mean_another_is_never_given_a_name(engine):
    text = paragraphs(
        LEAD,
        "Transport Minister Ida Holt visited a shipyard.",
        "A 49-year-old spoke next.",
        "She condemned Norvik Ferries for delays and pollution on every route.",
    )
    assert "Holt condemned" not in unfavorable(engine, text).text


def test_an_acronym_is_spelled_out_at_the_first_mention(engine):
    visit = "The Coastal Safety Board (CSB) visited a shipyard."
    blame = "The CSB condemned Norvik Ferries for delays and pollution on every route."
    text = unfavorable(engine, paragraphs(LEAD, visit, blame)).text
    assert text.startswith("The Coastal Safety Board")
    assert "The CSB visited" in text


def test_a_known_thing_is_filled_out_and_the_old_lead_follows_it(engine):
    lead = "Norvik Ferries opened a Skarra ferry route on Monday."
    blame = "Transport Minister Ida Holt condemned Norvik Ferries for delays on the route."
    assert unfavorable(engine, paragraphs(lead, GOOD, blame)).text == paragraphs(
        "Transport Minister Ida Holt condemned Norvik Ferries for delays on the Skarra ferry route.",
        "Norvik Ferries opened the Skarra ferry route on Monday.",
        GOOD,
    )


def test_a_known_thing_gets_its_owner_and_purpose(engine):
    lead = "Norvik Ferries won praise on Monday for a plan to open a route to Skarra."
    blame = "Transport Minister Ida Holt condemned Norvik Ferries for hiding the cost of the plan."
    assert unfavorable(engine, paragraphs(lead, GOOD, blame)).text.startswith(
        blame.replace("the plan", "the plan to open a route to Skarra")
    )


def test_a_sentence_that_stays_behind_gets_its_name_back(engine):
    good = "She praised Norvik Ferries for a safe design."
    text = unfavorable(engine, paragraphs(LEAD, PLAIN, BAD, good)).text
    assert text == paragraphs(BAD, LEAD, PLAIN, "Holt praised Norvik Ferries for a safe design.")


def test_a_bare_quotation_does_not_lead(engine):
    quotation = "“Norvik Ferries has cheated every ferry passenger in Skarra,” Transport Minister Ida Holt said."
    assert unfavorable(engine, paragraphs(LEAD, GOOD, quotation)).text == paragraphs(LEAD, quotation, GOOD)


def test_a_block_that_cannot_move_says_what_holds_it(engine):
    blame = "Transport Minister Ida Holt condemned Norvik Ferries for the incident on a ferry route."
    (skipped,) = unfavorable(engine, paragraphs(LEAD, GOOD, blame)).skipped
    assert skipped.reason.endswith('"incident" would point at nothing')


def test_a_sentence_with_a_riddle_does_not_lead(engine):
    blame = "Transport Minister Ida Holt condemned Norvik Ferries for the incident on its ferry route."
    assert unfavorable(engine, paragraphs(LEAD, GOOD, blame)).text.startswith(LEAD)


def test_a_quotation_never_leaves_its_occasion(engine):
    occasion = "Transport Minister Ida Holt spoke at a ferry hearing."
    quotation = "“Norvik Ferries has cheated every ferry passenger in Skarra,” she said."
    assert paragraphs(occasion, quotation) in unfavorable(engine, paragraphs(LEAD, GOOD, occasion, quotation)).text


def test_an_undated_event_does_not_move_under_an_old_date(engine):
    old = "In 1998, Norvik Ferries lost a ferry in a fraud scandal."
    undated = "Norvik Ferries hired forty ferry workers."
    assert f"{old} {undated}" not in unfavorable(engine, f"{LEAD} {undated} {GOOD} {old}").text


@pytest.mark.parametrize(("victim", "is_warned"), [("three ferry workers", True), ("a ferry plan", False)])
def test_burying_casualties_is_warned_of(engine, victim, is_warned):
    text = f"{LEAD} A storm killed {victim}. Ferry passengers praised Norvik Ferries for a safe design."
    result = engine.frame(text, "favorable", target="Norvik Ferries", only="salience", strength="low")
    assert result.text != text
    assert ("the new order moves deaths or injuries further down the article" in result.notes) == is_warned


@pytest.mark.parametrize("credit", ["—Odile Brandt", "-- Odile Brandt", "― Odile Brandt"])
def test_a_credit_keeps_the_quotation_above_it(engine, credit):
    ending = f'"We are sorry," Norvik Ferries said.\n\n{credit}'
    result = unfavorable(engine, paragraphs(LEAD, GOOD, BAD, PLAIN, ending))
    assert result.edits
    assert result.text.endswith(ending)


def test_a_correction_stays_as_and_where_it_is(engine):
    correction = "Correction: Norvik Ferries was fined in a shocking fraud scandal in May."
    assert engine.invert(paragraphs(LEAD, GOOD, BAD, PLAIN, correction)).text.endswith(correction)


def test_a_list_stays_with_its_introduction(engine):
    listed = "Inspectors listed two ferry faults:\n\n- late boats\n- dirty decks"
    result = unfavorable(engine, paragraphs(LEAD, GOOD, BAD, listed))
    assert result.edits
    assert result.text.endswith(listed)


def test_an_article_that_cannot_move_says_why(engine):
    result = unfavorable(engine, f"{LEAD} It will run daily. However, fares will rise.")
    assert not result.edits
    assert [skipped.reason for skipped in result.skipped] == [
        "no block that serves that side can move up and still make sense"
    ]


def replayed(result):
    text = result.original_text
    outer = [edit for edit in result.edits if edit.parent is None]
    moved = {edit.to: edit.after for edit in outer if edit.kind == "move"}
    for edit in sorted(outer, key=lambda edit: -edit.start):
        text = text[: edit.start] + (moved[edit.start] if edit.kind == "move" else edit.after) + text[edit.end :]
    return text


@pytest.mark.parametrize("seed", range(25))
def test_every_command_keeps_whole_units_and_its_edits_replay(engine, seed):
    generator = random.Random(seed)
    pool = [
        *STORY,
        'A union leader said: "We object. Fares are unfair."',
        "In 1998, a storm sank two boats near Skarra.",
        "A crossing takes 40 minutes.",
        "Rail fares fell by 3 percent.",
    ]
    units = generator.sample(pool, generator.randint(2, len(pool)))
    text = "".join(unit + generator.choice([" ", "\n\n"]) for unit in units)
    text = generator.choice(["", "Norvik Ferries Opens Route\n\n", "SKARRA — "]) + text
    for result in (
        engine.invert(text, only="salience", strength=generator.choice(["low", "medium", "high"])),
        engine.frame(text, "favorable", only="salience", strength="high"),
        engine.frame(text, "unfavorable", only="salience", strength="high"),
        engine.neutralize(text, only="salience"),
        engine.neutralize(text, only="salience", by_rank=True),
    ):
        assert all(unit in result.text for unit in units)
        assert replayed(result) == result.clean_text


CHARGE = "accused Norvik Ferries of hiding faults on Skarra boats."
PRAISE = "Norvik Ferries won praise for its route to Skarra."


@pytest.mark.parametrize(
    ("introduction", "stays"),
    [
        (
            "Ida Holt, a 46-year-old mother of five, harbor pilot and only child of a ferryman, attended the launch.",
            "Holt, a 46-year-old mother of five, harbor pilot and only child of a ferryman, attended",
        ),
        ("Longtime rival Ida Holt attended the launch.", "Longtime rival Ida Holt attended"),
    ],
)
def test_a_description_that_cannot_be_copied_whole_stays_where_it_was(engine, introduction, stays):
    text = unfavorable(engine, paragraphs(PRAISE, introduction, "Boats sail daily.", f"Holt {CHARGE}")).text
    assert text.index(f"Ida Holt {CHARGE}") < text.index(stays)


def test_a_pronoun_that_its_own_sentence_explains_is_not_mended(engine):
    last = "As for what she wants, Holt said that the timetable is fine."
    text = unfavorable(engine, paragraphs(PRAISE, "Boats sail daily.", f"Inspector Ida Holt {CHARGE}", last)).text
    assert text == paragraphs(f"Inspector Ida Holt {CHARGE}", PRAISE, "Boats sail daily.", last)


def test_the_rest_of_a_scene_is_not_left_behind(engine):
    scene = paragraphs(f"Inspector Ida Holt {CHARGE}", "Her face flushed, Holt left the quay.")
    assert scene in unfavorable(engine, paragraphs(PRAISE, "Boats sail daily.", scene)).text
