"""Good or bad for whom: clauses, camps and the whole story."""

import pytest

from framing.analysis.target import find_target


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


TROUBLE = "Holt Faces Criticism Over Ferry Plan\n\nGov. Ida Holt faced criticism over her plan to close the ferry.\n\n"


def last_value(engine, text):
    article = engine.parse(text)
    return article.stance(find_target(article, "Holt")).of(article.body[-1])


@pytest.mark.parametrize(
    ("sentence", "sign"),
    [
        ("The governor defended the plan.", 1),
        ("She denied that she had misled anyone.", 1),
        ("Holt apologized to the islanders.", 1),
        ("A spokeswoman for the governor rejected the claims.", 1),
        ("The plan drew praise from economists.", 1),
        ("The decision angered islanders.", -1),
        ("She later backed down.", -1),
        ("Holt declined to say who had written it.", -1),
        ("Holt won nothing.", -1),
    ],
)
def test_below_the_lead_an_answer_helps_and_a_retreat_hurts(engine, sentence, sign):
    assert sign * last_value(engine, TROUBLE + sentence) > 0.2


def test_a_denial_that_is_the_news_is_bad_news(engine):
    assert score(engine, "Holt Denies Fraud\n\nIda Holt denied the allegations of fraud on Monday.") < 0


def test_a_verdict_falls_on_whom_it_judges(engine):
    text = "Ida Holt criticized Arne Lund for his corrupt deals."
    assert score(engine, text, "Lund") < -1 < score(engine, text, "Holt")


def test_a_headline_that_describes_is_about_the_subject_of_the_lead(engine):
    article = engine.parse("Senate Candidate Faces Criticism\n\nMs. Ida Holt spoke in Skarra on Monday.")
    assert article.stance(find_target(article, "Holt")).values[0] < -1


def test_a_story_in_which_the_target_is_the_critic_is_not_against_it(engine):
    text = (
        "Holt Condemns Ferry Law\n\nMayor Ida Holt condemned the ferry law on Monday.\n\n"
        "The law has caused outrage. It is widely seen as cruel and unfair."
    )
    assert score(engine, text) > 0


def test_a_newspaper_is_of_no_camp(engine):
    text = "Mayor Ida Holt spoke on Monday. The Skarra Times reported that Holt had lied. Arne Lund criticized Holt."
    assert engine.detect(text, target="Holt").camps["against"] == ["Arne Lund"]


def test_the_wings_of_a_party_speak_for_it(engine):
    text = "Democrats passed the bill. Senate Democrats said it was fair. Republicans condemned Democrats."
    camps = engine.detect(text, target="Democrats").camps
    assert "Senate Democrats" in camps["for"]
    assert camps["against"] == ["Republicans"]


@pytest.mark.parametrize(
    ("passage", "camp"),
    [
        ("A spokesman for Ms. Holt, Eli Vance, said that the ferry was old.", "for"),
        ("A spokesman for the governor, Eli Vance, said that the ferry was old.", "for"),
        ("The ferry is old. “It must go,” spokesman Eli Vance said.", "for"),
        ("Arne Lund condemned Holt. “It must stay,” spokesman Eli Vance said.", "against"),
    ],
)
def test_a_spokesman_is_of_his_masters_camp(engine, passage, camp):
    assert "Eli Vance" in engine.detect(TROUBLE + passage, target="Holt").camps[camp]


@pytest.mark.parametrize(("first", "word"), [("Most Democrats met.", "conservatives"), ("MPs met.", "Conservatives")])
def test_conservatives_are_no_party_in_american_politics(engine, first, word):
    assert f"by {word}" in engine.voice(f"{first} Conservatives have criticized the plan.", "passive").text


@pytest.mark.parametrize(
    ("lead", "speaker"),
    [
        ("Senators attacked Ida Holt, the nominee to lead the ferry agency.", "White House spokesman Eli Vance"),
        ("Rivals attacked Ida Holt, a candidate for mayor.", "Campaign manager Eli Vance"),
    ],
)
def test_staff_with_no_other_master_speak_for_the_target(engine, lead, speaker):
    assert "Eli Vance" in engine.detect(f"{lead} {speaker} said the boats sail daily.", target="Holt").camps["for"]
