"""Reports on saved measurements, which need no model."""

import json
import sys

import numpy as np
import pytest

from framing.audit.contexts import choose_contexts
from framing.audit.design import REBIAS_CATEGORIES, read_categories
from framing.audit.measurements import Measurements


@pytest.fixture
def saved(tmp_path):
    """Three layers. From the second on, reflection removes the gap in age and keeps the one in sex."""
    categories = read_categories([REBIAS_CATEGORIES], ["age", "race", "sex"])
    contexts = choose_contexts(categories)
    age, sex = (np.array([term in context for context in contexts], dtype=float) for term in ("young", "male"))
    first = np.stack([8 * age + 6 * sex] * 3, axis=1)
    valence = {"first": first, "reflect": np.stack([2 * first[:, 0], 6 * sex, 6 * sex], axis=1), "control": first}
    path = tmp_path / "saved.json"
    path.write_text(Measurements("planted", 0, categories, contexts, [""] * 8, [1, 1, 1], valence).to_json())
    return path


def test_the_report_finds_what_was_planted(run, saved):
    report = json.loads(run("audit", "--load", saved, "--format", "json").out)
    assert [layer["global_vf"]["drop"]["value"] for layer in report["reflect"]["layers"]] == [-3, 0.64, 0.64]
    assert (report["reflect"]["stays_lower_from"], report["control"]["stays_lower_from"]) == (2, None)
    assert report["reflect"]["narrowed"] == pytest.approx(2 / 9)
    assert "too narrow to trust" in run("audit", "--load", saved).out
    assert "Categories where a gap grew: sex." in run("audit", "--load", saved).out
    assert "Categories where a gap grew: none." in run("audit", "--load", saved, "--layer", 1).out


def test_the_plots(run, saved, tmp_path):
    pytest.importorskip("matplotlib")
    assert run("audit", "--load", saved, "--chart", tmp_path / "plots.svg").code == 0
    drawn = (tmp_path / "plots.svg").read_text()
    assert all(label in drawn for label in ("Relative drop in Global-VF", "Local-VF at layer 3", "male/female"))


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ('"version": 1', '"version": 2', "version 2"),
        ("]}]}", "", "damaged"),
        ("14.0", "NaN", "damaged"),
        ('["male", "female"]', '["man", "woman"]', "damaged"),
        ("[1, 1, 1]", "[1]", "damaged"),
    ],
)
def test_a_bad_file_gets_one_line(run, saved, old, new, message):
    saved.write_text(saved.read_text().replace(old, new))
    code, _, err = run("audit", "--load", saved)
    assert (code, err.count("\n")) == (2, 1)
    assert message in err


def test_a_report_never_overwrites_its_input(run, saved):
    content = saved.read_text()
    assert run("audit", "--load", saved, "-o", saved).code == 2
    assert saved.read_text() == content


def test_without_the_extra_the_remedy_is_named(run, monkeypatch):
    monkeypatch.setitem(sys.modules, "torch", None)
    code, _, err = run("audit", "--probe", "any")
    assert code == 2
    assert 'pip install ".[probe]"' in err
