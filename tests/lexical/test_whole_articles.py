"""What depends on the rest of the article: how one-sided it is, and whether it tells of a dispute."""

import pytest

PLAIN = (
    "The council met in the town hall on Monday. Nine members took part. The meeting lasted two hours. "
    "The clerk read the minutes. Two residents asked about the ferry. The next meeting is in May. "
) * 12
# Enough slant for mild words to be cues, but no judgment.
SLANTED = PLAIN + "The union slammed the fee. The port blasted the plan. A pilot assailed the tax. "
ONE_SIDED = "The council wisely bought the mill. It bravely kept the ferry. It opened a library. It met on Monday. "


def last_sentence(engine, before, sentence):
    result = engine.neutralize(before + sentence, only="lexical")
    return result.text.rsplit(". ", 1)[-1], [skip.reason for skip in result.skipped]


@pytest.mark.parametrize(
    ("sentence", "plain", "reason"),
    [
        ("The mayor hired a key adviser.", "The mayor hired an adviser.", "may be meant as a fact"),
        ("The mayor visited the thriving port.", "The mayor visited the port.", "may be meant as a fact"),
        ("Holt said she backed the ambitious plan.", "Holt said she backed the plan.", "may be the source's own"),
    ],
)
def test_a_doubtful_word_goes_only_from_a_one_sided_article(engine, sentence, plain, reason):
    kept, reasons = last_sentence(engine, SLANTED, sentence)
    assert kept == sentence
    assert any(reason in each for each in reasons)
    assert last_sentence(engine, ONE_SIDED, sentence)[0] == plain


@pytest.mark.parametrize(
    "sentence",
    [
        "The mayor withdrew her divisive remarks.",
        "The mayor met ruthless landlords.",
        "The mayor gave a long and bombastic speech.",
        "The mayor was an extraordinary neighbor to them.",
        "The mayor met the Orvia prize-winning author.",
        "The club invited 900 people, but only 17 came.",
        "Small boats are particularly vulnerable.",
        "The US has agreed not to repeat claims the port's board bugged the mayor.",
        "Holt noted a Harbor Board report out last week showing more than 200 boats delayed.",
        "The firm unveiled its first production vehicle in May.",
        "The mayor compares hypocritical Democrats to pirates.",
    ],
)
def test_a_word_that_says_which_stays_even_there(engine, sentence):
    assert last_sentence(engine, ONE_SIDED, sentence)[0] == sentence


@pytest.mark.parametrize(
    ("sentence", "plain"),
    [
        ("The mayor sharply criticized the board.", "The mayor criticized the board."),
        ("The mayor signed the landmark bill.", "The mayor signed the bill."),
        ("The remark drew the ire of drivers.", "The remark drew the anger of drivers."),
    ],
)
def test_mere_tone_goes_from_any_slanted_article(engine, sentence, plain):
    assert last_sentence(engine, SLANTED, sentence)[0] == plain


DISPUTE = "Mayor Ida Holt opened a toll road. Critics opposed the road. "


@pytest.mark.parametrize(
    ("before", "sentence", "verb"),
    [
        (DISPUTE, "Holt said she had consulted the drivers.", "claimed"),
        ("Mayor Ida Holt opened a toll road. ", "Holt said she had consulted the drivers.", "said"),
        (DISPUTE, "Holt said she would visit the site on Monday.", "said"),
        (DISPUTE + "Rain fell. Cars came. ", "Holt said she had spent the day at the site.", "said"),
        (DISPUTE, '"I consulted the drivers," Holt said.', "said"),
        (DISPUTE, '"I support the drivers," Holt said.', "insisted"),
        (DISPUTE, '"I should have paid more attention," Holt said.', "said"),
        (DISPUTE, '"I have not yet read the audit," Holt said.', "said"),
        (DISPUTE, "Holt defended the toll, saying trucks use the road most.", "claiming"),
    ],
)
def test_only_a_partys_paraphrased_case_is_claimed(engine, before, sentence, verb):
    result = engine.frame(before + sentence, "unfavorable", target="Ida Holt", only="lexical", insertions=False)
    assert verb in result.text.removeprefix(before).replace(".", "").split()


@pytest.mark.parametrize(
    "sentence",
    ["The mayor spent four nights in intensive care.", "She gave birth prematurely.", "The tax had limited success."],
)
def test_a_word_that_states_a_fact_stays_even_in_a_one_sided_article(engine, sentence):
    assert last_sentence(engine, ONE_SIDED, sentence)[0] == sentence


def test_criticism_tells_against_either_party(engine):
    def framed(direction):
        return engine.frame("Ida Holt criticized Tom Vane.", direction, target="Tom Vane", only="lexical").text

    assert framed("unfavorable") == "Ida Holt slammed Tom Vane."
    assert framed("favorable") == "Ida Holt lashed out at Tom Vane."


def test_a_name_is_not_taken_for_the_thing_that_it_spells(engine):
    text = "Senator Ida Fox slammed the governor for the delay."
    assert engine.neutralize(text).text == "Senator Ida Fox criticized the governor for the delay."


@pytest.mark.parametrize(
    ("sentence", "word"),
    [("The union resisted the fee.", "stubbornly"), ("The union said it was not closing its office.", "insisted")],
)
def test_a_whole_story_without_a_quarrel_gets_no_slur(engine, sentence, word):
    def turned(text):
        return engine.invert(text, direction="unfavorable", target="union", only="lexical").text

    assert word in turned(sentence)
    assert word not in turned(f"{sentence} {PLAIN}")


def test_two_words_of_a_sentence_do_not_become_the_same_plain_word(engine):
    text = engine.neutralize("Before the ruckus could die down, the mayor set off another furor.").text
    assert text.count("controversy") == 1
