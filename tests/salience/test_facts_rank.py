import json
import subprocess
import sys
from pathlib import Path

import pytest

import framing

BENCHMARKS = Path(__file__).resolve().parents[2] / "benchmarks"
TEXT = (
    "Norvik Ferries was founded in 1971. A Norvik Ferries crash killed three people in Skarra on Monday. "
    "Norvik Ferries won an award, which may not help."
)


def test_the_news_ranks_first_wherever_it_stands(engine):
    first = engine.facts(TEXT, target="Norvik Ferries").facts[0]
    assert (first.rank, first.sentence, first.action, first.dates) == (1, 2, "kill", ["Monday"])
    assert TEXT[first.start : first.end] == first.text
    assert first.features["recency"] > 0


def test_a_score_is_the_sum_of_its_features(engine):
    facts = engine.facts(TEXT).facts
    assert [fact.score for fact in facts] == sorted((fact.score for fact in facts), reverse=True)
    assert all(fact.score == pytest.approx(sum(fact.features.values()), abs=0.02) for fact in facts)


def test_lean_follows_the_news_and_its_negation(engine):
    leans = {fact.action: fact.lean for fact in engine.facts(TEXT, target="Norvik Ferries").facts}
    assert max(leans["kill"], leans["help"]) < 0 < leans["win"]


def test_the_command_lists_the_same_facts(run, engine):
    listed = json.loads(run("facts", "-", "--format", "json", stdin=TEXT).out)
    assert listed["facts"] == engine.facts(TEXT).to_dict()["facts"]
    assert listed["format_version"] == 1


def test_fitted_weights_can_be_laid_over_ours(tmp_path):
    for number, town in enumerate(["Skarra", "Norvik", "Holm", "Brede", "Tarn", "Ostby"]):
        story = f"{town} was founded in 187{number}. Boats sail daily. A fire killed two people in {town} on Monday."
        (tmp_path / f"{number}.txt").write_text(story)
    weights = tmp_path / "rules" / "rank.yaml"
    command = [sys.executable, BENCHMARKS / "fit_rank.py", tmp_path, "-o", weights]
    assert "2 of 2" in subprocess.run(command, capture_output=True, text=True, check=True).stderr
    assert framing.Engine(rules=weights.parent).facts(TEXT).facts[0].action == "found"


def test_fitting_says_what_is_wrong_with_an_empty_folder(tmp_path):
    done = subprocess.run([sys.executable, BENCHMARKS / "fit_order.py", tmp_path], capture_output=True, text=True)
    assert (done.returncode, done.stderr.count("\n")) == (2, 1)
    assert "holds no articles" in done.stderr
