import random

import pytest


def shape(engine, text):
    [sentence] = engine.parse(text).sentences
    assert all(text[token.start : token.end] == token.text for token in sentence.tokens)
    assert "".join(token.text for token in sentence.tokens) == text.replace(" ", "")
    return [(token.tag, token.role, token.head and token.head.index) for token in sentence.tokens]


def test_the_parse_is_the_same_for_every_group(engine):
    terms = random.Random(0).sample(sorted(engine.rulebook.lists["group_terms"]), 30)
    text = '"It is a deal," {} resident fumed after two {} nurses left.'
    phrases = ["a tall", "a short", "an affluent", "a Muslim", *(f"a {term}" for term in terms)]
    shapes = [shape(engine, text.format(phrase, phrase.split()[1])) for phrase in phrases]
    assert all(other == shapes[0] for other in shapes)


@pytest.mark.parametrize(("text", "at"), [("The firm employed workers from Elsby.", 2), ("She educated children.", 1)])
def test_a_verb_is_not_taken_for_a_term(engine, text, at):
    assert shape(engine, text)[at][0].startswith("VB")


def test_a_term_loses_the_capital_that_it_owed_to_its_place(engine):
    for term in ("illiterate", "transgender", "low-income", "older", "Muslim", "Aboriginal", "Swiss"):
        passive = engine.voice(f"{term.capitalize()} doctors opened a clinic.", "passive").text
        assert passive == f"A clinic was opened by {term} doctors."


def test_terms_in_a_row_are_all_hidden(engine):
    text = "Records showed {} bomber had attacked a vessel."
    phrases = ("a Japanese Republican", "an Austrian Democratic", "a young black", "an illiterate Muslim")
    assert len({tuple(shape(engine, text.format(phrase))) for phrase in phrases}) == 1
