import pytest

from framing.grammar.indefinite import indefinite_article
from framing.grammar.inflection import inflect


@pytest.mark.parametrize(
    "phrase",
    [
        *("an FBI agent", "a European", "an hour", "an 18% rise", "an $8 fee", "a 180-seat hall", "an 11,000-strong"),
        *(
            "a one-off",
            "an unusual day",
            "a unanimous vote",
            "an uninformed vote",
            "a NATO base",
            "an MP",
            "a U.S. firm",
        ),
        *("an X-ray", "a UN envoy", "an honest broker", "a 1,100-page file", "an onerous rule", "a “plan”"),
    ],
)
def test_a_or_an_goes_by_sound(engine, phrase):
    article, rest = phrase.split(" ", 1)
    assert indefinite_article(rest, engine.rulebook) == article


@pytest.mark.parametrize(
    ("phrase", "tag", "british", "form"),
    [
        ("gun down", "VBD", False, "gunned down"),
        ("attorney general", "NNS", False, "attorneys general"),
        ("act of war", "NNS", False, "acts of war"),
        ("lie", "VBD", False, "lied"),
        ("rubber-stamp", "VBG", False, "rubber-stamping"),
        ("criticize", "VBZ", True, "criticises"),
        ("cancel", "VBD", True, "cancelled"),
    ],
)
def test_inflection(engine, phrase, tag, british, form):
    assert inflect(phrase, tag, engine.rulebook, british) == form
