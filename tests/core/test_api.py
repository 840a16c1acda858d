import json
import subprocess
import sys
from pathlib import Path

import pytest

import framing

EXAMPLE = (Path(__file__).parents[2] / "examples/article.txt").read_text(encoding="utf-8")


def test_the_example_shows_all_three_operators(engine):
    result = engine.invert(EXAMPLE)
    assert {edit.operator for edit in result.edits} == {"lexical", "agency", "salience"}
    assert result.target_actor == "Tarnwick Harbor Council"
    assert engine.verify(EXAMPLE, result.text).preserved


def test_a_result_is_json_with_the_promised_fields(engine):
    result = json.loads(json.dumps(engine.invert(EXAMPLE).to_dict()))
    assert {"format_version", "text", "target_actor", "edits", "skipped", "signature"} <= set(result)
    fields = {"id", "group", "parent", "kind", "operator", "rule", "start", "end", "to", "before", "after", "reason"}
    assert all(set(edit) == fields and edit["reason"] for edit in result["edits"])


def test_every_public_name_loads():
    assert all(getattr(framing, name) is not None for name in framing.__all__)
    assert framing.neutralize("The council approved an ambitious plan.").text == "The council approved a plan."


def test_importing_the_package_leaves_spacy_alone():
    code = "import sys, framing; sys.exit('spacy' in sys.modules)"
    assert subprocess.run([sys.executable, "-c", code], cwd=Path(__file__).parents[2]).returncode == 0


def test_the_signature_names_the_options(engine):
    signatures = {engine.invert(EXAMPLE, strength=strength).signature for strength in ("low", "high")}
    assert len(signatures) == 2
    assert all(engine.rulebook.digest in signature and "en_core_web_sm-3.8.0" in signature for signature in signatures)


def test_a_lower_strength_turns_fewer_words(engine):
    counts = [len(engine.invert(EXAMPLE, only="lexical", strength=s).edits) for s in ("low", "medium", "high")]
    assert 0 < counts[0] < counts[1] < counts[2]


@pytest.mark.parametrize(
    ("call", "message"),
    [
        (lambda engine: engine.invert(EXAMPLE, strength="extreme"), "low, medium, high"),
        (lambda engine: engine.invert(EXAMPLE, only="tone"), "unknown operator 'tone'"),
        (lambda engine: engine.frame(EXAMPLE, "up"), "favorable, unfavorable"),
        (lambda engine: engine.voice(EXAMPLE, "middle"), "active, passive"),
        (lambda engine: engine.invert(EXAMPLE.encode()), "must be text"),
        (lambda engine: engine.invert(EXAMPLE, target="Zork"), "its actors are: Tarnwick Harbor Council"),
    ],
)
def test_bad_arguments_name_the_remedy(engine, call, message):
    with pytest.raises(framing.FramingError, match=message):
        call(engine)


def test_with_no_actor_invert_says_so_and_turns_each_word(engine):
    result = engine.invert("An ambitious plan was under discussion.", only="lexical")
    assert result.target_actor is None
    assert "unrealistic" in result.text
    assert any("--target" in note for note in result.notes)
