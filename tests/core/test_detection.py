import subprocess
import sys
from pathlib import Path

import pytest

from framing.pipeline.detection import verdict

ROOT = Path(__file__).resolve().parents[2]
PLAIN = "The council met on Monday. It approved a plan for the harbour."


@pytest.fixture(scope="module")
def mild(engine_with, tmp_path_factory):
    """An engine for which a loaded word or two stay under the threshold."""
    folder = tmp_path_factory.mktemp("rules")
    (folder / "detect.yaml").write_text("version: 1\nsettings:\n  detect.threshold: {lexical: 12}\n")
    return engine_with(folder)


def test_the_plainer_the_text_the_surer_is_none(mild):
    one = PLAIN.replace("a plan", "a reckless plan")
    found = [mild.detect(text) for text in (PLAIN, one, one.replace("approved", "foolishly approved"))]
    assert {each.presentation_issue for each in found} == {"none"}
    assert found[0].confidence > found[1].confidence > found[2].confidence


def test_a_lesser_score_also_narrows_the_margin_of_none():
    scores = {"lexical": 0.8, "agency": 0.0, "salience": 0.0}
    assert verdict(scores)[1] > verdict(scores | {"agency": 0.5})[1]


def test_one_loaded_word_frames_a_sentence_but_not_an_article(engine):
    loaded = "The council slashed the budget."
    assert engine.detect(loaded).presentation_issue == "lexical"
    assert engine.detect(" ".join([loaded, *[PLAIN] * 30]), only="lexical").presentation_issue == "none"


def test_fitted_thresholds_can_be_laid_over_ours(engine, engine_with, tmp_path):
    fitted = tmp_path / "detect.yaml"
    command = [sys.executable, ROOT / "benchmarks/calibrate_detect.py", ROOT / "framing/evaluation/demo", "-o", fitted]
    assert "macro-F1" in subprocess.run(command, capture_output=True, text=True, check=True).stderr
    ours, theirs = engine.rulebook.settings, engine_with(tmp_path).rulebook.settings
    assert theirs["detect.confidence.lexical"] != ours["detect.confidence.lexical"]
    assert theirs["detect.confidence.none"]["slope"] > 0
