"""Descriptions in a headline, things with one author, and pronouns."""

import pytest

LEAD = "Orby Gov. Ida Holt, a Republican, met Sen. Per Lund on Monday. Holt left at noon."


def token(article, word):
    return next(t for sentence in article.sentences for t in sentence.tokens if t.text == word)


@pytest.mark.parametrize(
    ("headline", "word", "meant"),
    [
        ("Orby Governor Vetoes Bill on Ferries", "Governor", "Ida Holt"),
        ("Governor Scolds Senator Over Ferries", "Senator", "Per Lund"),
        ("Orby Republican Faces Angry Crowd", "Republican", "Ida Holt"),
        ("Orby hopeful stumbles at debate", "hopeful", "Ida Holt"),
        ("Governor Admits She Was Late", "She", "Ida Holt"),
        ("Senate Blocks Republican Bill on Ferries", "Republican", None),
        ("Orby Governor's Race Is Close", "Governor", None),
        ("Holt Praises Her Sister", "Sister", None),
    ],
)
def test_a_headline_describes_the_people_of_the_lead(engine, headline, word, meant):
    article = engine.parse(f"{headline}\n\n{LEAD}")
    person = article.holders.headliners.get(token(article, word))
    assert (person and person.name) == meant


def test_a_name_in_title_case_is_no_insult(engine):
    article = engine.parse("Who Is Dave Crook?\n\nSen. Dave Crook spoke on Monday. Crook left at noon.")
    assert article.effects.with_tones(article.headline[0]) == []


@pytest.mark.parametrize(
    ("more", "author"),
    [("Fares rose.", "Ida Holt"), ("Gov. Per Lund vetoed a fee in Skarra.", None), ("A veto is rare.", None)],
)
def test_a_thing_has_an_author_only_if_it_has_no_rival(engine, more, author):
    found = engine.parse(f"Gov. Ida Holt vetoed a bill on Monday. {more}").holders.authors.get("veto")
    assert (found and found.name) == author


@pytest.mark.parametrize("told", ["Holt fired the chief over his remarks.", "Holt scolded Lund, calling him a liar."])
def test_a_doer_does_not_take_the_sex_of_its_object(engine, told):
    article = engine.parse(f"Mayor Ida Holt runs Orby. {told}")
    assert article.actor_of(token(article, "Holt")).pronoun is None


@pytest.mark.parametrize(("between", "sure"), [("The figures show a deficit.", True), ("The 49-year-old left.", False)])
def test_a_pronoun_is_sure_across_a_sentence_about_things(engine, between, sure):
    article = engine.parse(f"Ms. Ida Holt signed the budget. {between} She went home.")
    assert article.mentions.mention_of(token(article, "She")).sure is sure


def test_the_president_is_the_storys_own(engine):
    article = engine.parse(
        "President Ida Holt signed the order. Holt spoke at noon. Holt then left. Holt flew to Orby. "
        "Union President Per Lund spoke too. Farmers thanked the president."
    )
    assert article.actor_of(token(article, "president")).name == "Ida Holt"


@pytest.mark.parametrize(("speaker", "sure"), [("Mr. Per Lund", True), ("Sen. Per Lund", False)])
def test_a_pronoun_may_be_the_speaker_unless_a_title_rules_that_out(engine, speaker, sure):
    article = engine.parse(f"{speaker} sold his boat. Ms. Ida Holt runs Orby. Lund said she lied.")
    assert article.mentions.mention_of(token(article, "she")).sure is sure
