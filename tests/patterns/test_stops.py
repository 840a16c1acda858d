"""Users' own shapes: refusals, doubts and attachments."""

import pytest

from framing.errors import FramingError

STOP = """version: 1
rules:
  - id: mine.no-years
    operator: agency
    reason: We keep a dated act as it is.
    stops:
      clause/active:
        - {year: {in: [front, near], tag: CD}, sale: {in: other, word: mill, absent: true}}
"""
ATTACH = """version: 1
rules:
  - id: mine.boat-on
    operator: agency
    reason: A boat keeps its place.
    attaches:
      noun:
        - {link: {word: at}, noun: {lemma: boat}}
"""


@pytest.fixture
def using(engine_with, tmp_path):
    def make(text):
        (tmp_path / "mine.yaml").write_text(text, encoding="utf-8")
        return engine_with(tmp_path)

    return make


def test_a_shape_stops_a_change_of_voice_and_gives_its_reason(engine, using):
    mine, text = using(STOP), "The port sold the crane in 1990."
    assert engine.voice(text, "passive").edits
    result = mine.voice(text, "passive")
    assert result.text == text
    assert [(each.rule, each.reason) for each in result.skipped] == [("mine.no-years", "We keep a dated act as it is.")]
    assert mine.voice("The port sold the mill in 1990.", "passive").edits
    assert mine.voice("In 1990, the crane was sold by the mayor.", "active").edits


def test_a_users_attachment_comes_before_ours(engine, using):
    text = "The mayor praised the boat at the ceremony."
    assert engine.voice(text, "passive").text.startswith("The boat was praised")
    assert using(ATTACH).voice(text, "passive").text == "The boat at the ceremony was praised by the mayor."


@pytest.mark.parametrize(
    ("doubt", "text"),
    [
        ("hidden-complement", "Tourists watched the glacier melt."),
        ("after-mark", "The port sold the crane — and the clerk resigned."),
        ("runs-on", "The clerk rejected an offer in May of two years in prison."),
    ],
)
def test_disabling_a_doubt_lifts_it(engine, using, doubt, text):
    assert not engine.voice(text, "passive").edits
    assert using(f"version: 1\ndisable: [doubt.{doubt}]\n").voice(text, "passive").edits


@pytest.mark.parametrize(
    ("right", "wrong", "message"),
    [
        ("clause/active", "clause/activ", "unknown key 'clause/activ'"),
        ("in: other", "in: othr", "no node 'othr'"),
        ("tag: CD", "over: huge", "'huge' is not one of"),
        ("    stops:", "    act: verb\n    stops:", "no other keys"),
    ],
)
def test_a_fault_in_a_shape_is_an_error_with_its_line(using, right, wrong, message):
    with pytest.raises(FramingError, match=rf"mine.yaml:\d+: .*{message}"):
        using(STOP.replace(right, wrong))
