import json
import random

import pytest

import framing
from framing.web.library import load_pair

COURIER, LEDGER = (story.text for story in load_pair())


@pytest.fixture(scope="module")
def comparison(engine):
    return engine.compare(COURIER, LEDGER)


@pytest.fixture
def files(tmp_path):
    paths = tmp_path / "courier.txt", tmp_path / "ledger.md"
    for path, text in zip(paths, (COURIER, f"# {LEDGER}"), strict=True):
        path.write_text(text, encoding="utf-8")
    return paths


def fact_with(comparison, words):
    (fact,) = (fact for fact in comparison.aligned if words in fact.sentences[0].text)
    return fact


def pairs(comparison):
    return {frozenset(sentence.text for sentence in fact.sentences) for fact in comparison.aligned}


def test_each_story_has_its_stance_headline_and_lead(comparison, engine):
    assert comparison.target_actor == "Odile Marsh"
    assert [story.stance for story in comparison.articles] == ["favorable", "unfavorable"]
    for story, text in zip(comparison.articles, (COURIER, LEDGER), strict=True):
        assert [story.headline, story.lead] == text.split("\n\n")[:2]
        assert story.stance_score == engine.detect(text, target="Odile Marsh").stance_score


@pytest.mark.parametrize(
    ("words", "told"),
    [
        ("parks budget", [("trimmed", "active"), ("slashed", "active")]),
        ("7 to 4", [("passed", "active"), ("passed", "passive")]),
        ("protesters", [("arrested", "agentless"), ("arrested", "active")]),
        ("auditors", [("criticized", "active"), ("slammed", "active")]),
        ("waited long enough", [("said", "active"), ("insisted", "active")]),
        ("cheaper alternatives", [("claimed", "active"), ("pointed out", "active")]),
    ],
)
def test_an_aligned_fact_gives_each_outlets_word_and_voice(comparison, words, told):
    fact = fact_with(comparison, words)
    assert words in fact.sentences[1].text
    assert [(each.word, each.voice) for each in fact.acts[0]] == told
    assert [text[each.start : each.end] for text, each in zip((COURIER, LEDGER), fact.acts[0], strict=True)] == [
        word for word, _ in told
    ]


def test_it_says_how_high_each_outlet_puts_a_fact(comparison):
    low, high = (sentence.place for sentence in fact_with(comparison, "auditors").sentences)
    assert (high, low > 20) == (2, True)


def test_it_counts_who_is_quoted(comparison):
    quoted = [{speaker.name: speaker.quoted for speaker in story.speakers} for story in comparison.articles]
    assert [each["Odile Marsh"] for each in quoted] == [15, 8]
    assert [each.get("Wenna Carrick") for each in quoted] == [None, 20]


def test_a_bare_pronoun_is_not_listed_as_a_speaker(engine):
    story = "The harbor flooded on Monday. “The water came at night,” they said. A ferryman said the pier was safe."
    assert [speaker.name for speaker in engine.compare(story, story).articles[0].speakers] == ["A ferryman", None]


def test_an_untagged_quotation_is_not_given_to_a_thing(engine):
    story = "The ferry has served the island since 1962.\n\n“We have lost our only link to the mainland.”"
    assert [speaker.name for speaker in engine.compare(story, story).articles[0].speakers] == [None]


def test_a_storys_own_facts_are_not_in_the_other(comparison):
    own = [" ".join(sentence.text for sentence in story) for story in comparison.only_in]
    assert "350 jobs" in own[0] and "swimming pools" in own[1]
    assert [words for words in ("parks budget", "protesters", "two-thirds") if words in own[0] + own[1]] == []


@pytest.mark.parametrize(
    ("one", "other"),
    [
        ("Mayor Ida Holt of Orby opened a library on Monday.", "Mayor Ida Holt of Orby closed a bridge on Monday."),
        ("“I don’t think I can do that,” Ida Holt said.", "“I don’t think I can win the harbor vote,” Ben Marr said."),
    ],
)
def test_the_same_people_or_turn_of_speech_is_not_the_same_fact(engine, one, other):
    assert engine.compare(one, other).aligned == []


def test_a_fact_in_other_words_is_not_called_one_storys_own(engine):
    one = "Ida Holt is pulling out of the Orby harbor debate. Her brother sells rare tulip bulbs."
    other = "Ida Holt will not attend. The debate in Orby is about the harbor."
    assert [sentence.place for sentence in engine.compare(one, other).only_in[0]] == [2]


def test_neither_the_order_of_stories_nor_of_paragraphs_changes_the_pairs(comparison, engine):
    headline, lead, *paragraphs = COURIER.strip().split("\n\n")
    random.Random(1).shuffle(paragraphs)
    assert pairs(engine.compare(LEDGER, "\n\n".join([headline, lead, *paragraphs]))) == pairs(comparison)


def test_a_third_story_joins_the_rows_that_it_shares(engine):
    third = "Marsh Speaks\n\nOdile Marsh spoke to sailors. The parks budget was cut by $2 million by the council."
    comparison = engine.compare([COURIER, LEDGER, third], names=["a", "b", "c"])
    assert [told.word for told in fact_with(comparison, "parks budget").acts[0]] == ["trimmed", "slashed", "cut"]
    assert [each.article for each in fact_with(comparison, "auditors").sentences] == [0, 1]


def test_unrelated_stories_are_said_to_be_so(engine):
    comparison = engine.compare(COURIER, "Norvik Ferries opened a route to Skarra.")
    assert (comparison.target_actor, comparison.aligned, len(comparison.notes)) == (None, [], 2)


def test_the_function_names_what_is_wrong(engine):
    assert framing.compare.__func__ is framing.Engine.compare
    for articles, options, words in (
        ([COURIER], {}, "two or more"),
        ([COURIER, " "], {}, "^Story 2: .*empty"),
        ([COURIER, LEDGER], {"names": ["a"]}, "as many names"),
        ([COURIER, LEDGER], {"target": "Okonde"}, "^Story 2: the target 'Okonde' is not in"),
    ):
        with pytest.raises(framing.FramingError, match=words):
            engine.compare(*articles, **options)


def test_the_command_gives_json_and_a_report(run, files, comparison):
    answer = json.loads(run("compare", *files, "--format", "json").out)
    assert (answer["format_version"], answer["target_actor"]) == (1, "Odile Marsh")
    assert [story["name"] for story in answer["articles"]] == ["courier.txt", "ledger.md"]
    assert (len(answer["aligned"]), len(answer["only_in"])) == (len(comparison.aligned), 2)
    report = run(
        "compare", "-", files[1], "--target", "Teller", stdin=f"{COURIER}\nA red \x1b[31m sign hung over the old gate."
    )
    assert report.out.startswith("Target: Teller\n") and "\x1b" not in report.out
    assert '[1] "trimmed" (active, favorable) | [2] "slashed" (active, unfavorable)' in report.out


def test_the_command_refuses_bad_input_in_one_line(run, files, tmp_path):
    for arguments, words in (
        ([files[0]], "required"),
        ([files[0], tmp_path], "not a single one"),
        ([files[0], tmp_path / "missing.txt"], "cannot read"),
        (["-", "-"], "standard input"),
        ([*files, "-o", files[1]], "is the input"),
    ):
        done = run("compare", *arguments)
        assert (done.code, done.out, done.err.count("\n"), words in done.err) == (2, "", 1, True), done.err
