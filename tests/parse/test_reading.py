import random
from itertools import pairwise

import pytest

from framing.document.model import Span
from framing.parse.quotations import find_quotations


def quotations(text):
    return [text[start:end] for start, end in find_quotations(text, Span(0, len(text)))]


@pytest.mark.parametrize(
    ("text", "found"),
    [
        ('She said, “It was rash," and left.', ['“It was rash,"']),
        ('"It runs on to the next paragraph.', ['"It runs on to the next paragraph.']),
        ('and so it ends," she said.', ['and so it ends,"']),
        ("In the '90s the miners' union didn't strike.", []),
        ("He called it 'the workers' last stand' on Monday.", ["'the workers' last stand'"]),
        ("‘It’s over,’ he said.", ["‘It’s over,’"]),
        ("\"She said 'no' twice,\" he said.", ["\"She said 'no' twice,\""]),
        ('A 12" pipe burst in the "old" mill.', ['"old"']),
    ],
)
def test_quotations(text, found):
    assert quotations(text) == found


@pytest.mark.parametrize(
    "speech",
    [
        "\"The plan is bad.\n\nThe reckless board 'slashed' our pay.\n\nIt slammed us.\n\nWe are done,\" she said.",
        "‘It is bad,’ she said. ‘The workers’ reckless union ignored us.\n\n‘We are done.’",
        "'It is bad,' she said. 'The reckless union ignored us.\n\n'We are done.'",
    ],
)
def test_a_quotation_over_several_paragraphs_is_left_whole(engine, speech):
    result = engine.invert(f"The senator slammed the plan.\n\n{speech}")
    assert speech in result.text
    assert "senator slammed" not in result.text


def test_a_mark_that_never_closes_ends_with_its_paragraph(engine):
    result = engine.neutralize('"The plan is bad.\n\nThe senator slammed the plan.\n\n"We are done," she said.')
    assert "slammed" not in result.text


def test_quotations_of_any_text_are_ordered_and_apart():
    chance = random.Random(0)
    for _ in range(3000):
        text = "".join(chance.choices(["a", "s", "9", " ", " ", ",", *"\"'“”‘’`«»("], k=chance.randint(1, 25)))
        edges = [0, *(edge for span in find_quotations(text, Span(0, len(text))) for edge in span), len(text)]
        assert all(earlier <= later for earlier, later in pairwise(edges))


@pytest.mark.parametrize(
    "sentences",
    [
        ["Dr. Ida B. Holt met U.S. Navy staff at 5 p.m. on Jan. 3.", "She left."],
        ["The firm moved to the U.S.", "It grew by 2.5 percent."],
        ['"Why?" Holt asked.', '"We won."', "Nobody replied."],
        ["the vote failed.", "nobody left."],
    ],
)
def test_sentences(engine, sentences):
    assert [sentence.text for sentence in engine.parse(" ".join(sentences)).sentences] == sentences


def test_an_endless_sentence_is_left_unedited(engine):
    text = "The council approved " + "an ambitious plan and " * 200 + "a budget."
    assert engine.neutralize(text).text == text


STORY = (
    "The Office of Rural Affairs (ORA) fined Orvia Foods on Monday. The agency said that Orvia had sold stale flour. "
    "ORA director Ida van Holt signed the order. She said the fine was final. Holt joined ORA in 2020."
)


def test_names_short_forms_acronyms_and_pronouns_are_gathered(engine):
    mentions = {actor.name: [m.tokens[-1].text for m in actor.mentions] for actor in engine.parse(STORY).actors}
    assert mentions["Office of Rural Affairs"] == ["Affairs", "ORA", "agency", "ORA", "ORA"]
    assert mentions["Orvia Foods"] == ["Foods", "Orvia"]
    assert mentions["Ida van Holt"] == ["Holt", "She", "Holt"]


def test_the_main_actor_is_inferred(engine):
    assert engine.detect(STORY).target_actor == "Office of Rural Affairs"


@pytest.mark.parametrize(
    ("target", "actor"),
    [("ora", "Office of Rural Affairs"), ("the director", "Ida van Holt"), ("Orvia Foods Ltd", "Orvia Foods")],
)
def test_a_target_matches_by_words_or_acronym(engine, target, actor):
    assert engine.invert(STORY, target=target).request.target.actors[0].name == actor


def test_a_victim_is_never_the_inferred_target(engine):
    text = "Mayor Ida Holt was killed on Monday. Holt had led the town since 2019. Police arrested a suspect."
    assert engine.detect(text).target_actor != "Ida Holt"


@pytest.mark.parametrize(
    ("text", "first", "joined"),
    [
        ("The Ostwick ferry has the backing of the teachers, the nurses and the mayor.", "teachers", 3),
        ("The ferry has the backing of the teachers and the approval of the mayor.", "backing", 2),
    ],
)
def test_like_joins_like(engine, text, first, joined):
    (sentence,) = engine.parse(text).sentences
    assert len(next(token for token in sentence.tokens if token.text == first).conjuncts()) == joined


def test_a_post_is_held_by_whoever_is_named_after_it(engine):
    article = engine.parse(
        "Grain Board chairman Per Lund attacked the trust. "
        "But the chairman of Norvik International, Ida Holt, says the Grain Board has got it all wrong."
    )
    chairman = next(token for token in article.sentences[1].tokens if token.text == "chairman")
    assert article.actor_of(chairman).name == "Ida Holt"


@pytest.mark.parametrize(
    ("text", "is_name"),
    [
        ("Harbour Architects director Ida Holt says the pier is safe.", True),
        ("Department of Ferries agronomist Ida Holt says the pier is safe.", True),
        ("Farmer Ida Holt says the pier is safe.", False),
        ("Pharmaceutical company Orvia cut its prices. It has a mill. It is old.", False),
        ("Pentagon officials said the pier is safe.", True),
        ("Apples and Pears Skarra chairman Per Lund says the fruit is safe.", True),
        ("Single Vision is funded by the town. Lund runs Single Vision from a single desk.", True),
        ("National Senator Per Lund says the mill will open.", True),
        ("New owner Per Lund says the mill in New Orby will open.", False),
    ],
)
def test_the_capital_that_opens_a_sentence(engine, text, is_name):
    article = engine.parse(text)
    assert article.entities.is_name(article.sentences[0].tokens[0]) is is_name
