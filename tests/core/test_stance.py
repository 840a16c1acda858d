"""Good or bad for whom: clauses, camps and the whole story."""

import pytest


def score(engine, text, target="Holt"):
    return engine.detect(text, target=target).stance_score


@pytest.mark.parametrize(
    ("text", "stance"),
    [
        ("Auditors accused Holt of fraud.", "unfavorable"),
        ("Holt was indicted on Monday.", "unfavorable"),
        ("Holt came under fire on Monday.", "unfavorable"),
        ("Holt backed off on Monday.", "unfavorable"),
        ("Holt won the election.", "favorable"),
        ("The union endorsed Holt.", "favorable"),
        ("Holt cut delays on the ferry.", "favorable"),
        ("Holt lives in Skarra.", "level"),
    ],
)
def test_a_sentence_has_a_stance(engine, text, stance):
    assert engine.detect(text, target="Holt").stance == stance


def test_doer_and_undergoer_fare_differently(engine):
    text = "Holt defeated Lund."
    assert score(engine, text, "Holt") > 0 > score(engine, text, "Lund")


def test_negation_turns_and_a_hedge_weakens(engine):
    assert score(engine, "Holt did not win.") < 0 < score(engine, "Holt may win.") < score(engine, "Holt won.")


def test_the_headline_and_lead_weigh_most(engine):
    good, bad, plain = "Holt won an award.", "Holt lost an appeal.", "Boats sail daily."
    assert score(engine, f"{good} {plain} {plain} {bad}") > 0 > score(engine, f"{bad} {plain} {plain} {good}")


def test_a_headline_in_the_passive_is_about_its_subject(engine):
    assert score(engine, "Holt Challenged On Budget By Faculty\n\nIda Holt spoke on Monday.") < -0.4


def test_a_story_of_charges_is_not_favorable_for_quoting_the_accused(engine):
    text = (
        "Holt Faces Harassment Complaint\n\nA former aide accused Rep. Ivo Holt of harassment.\n\n"
        "Holt said he was proud of his work. He thanked his supporters and promised to keep serving."
    )
    assert engine.detect(text, target="Holt").stance == "unfavorable"


def test_detect_shows_the_camps_and_the_evidence(engine):
    text = "Arne Lund accused Mayor Ida Holt of fraud. Holt's lawyer, Peter Voss, denied it. Eva Brandt praised Holt."
    detection = engine.detect(text, target="Holt")
    assert detection.camps["against"] == ["Arne Lund"]
    assert {"Peter Voss", "Eva Brandt"} <= set(detection.camps["for"])
    assert "accused" in " ".join(detection.stance_evidence[0].reasons)
