import subprocess
import sys
from pathlib import Path

import pytest

from framing.evaluation.dataset import load_dataset
from framing.evaluation.splits import fingerprint, is_papers, split_sources
from framing.evaluation.words import settings

RESULTS = "set/data/results/evaluated"


def said(item):
    return {"presentation_issue": item.operator, "direction": item.direction, "evidence": ["..."]}


def output(item, text=None, **more):
    return {"sample_id": item.id, "reconstructed_article": text or item.source.text, **more}


def test_floor_and_ceiling_are_always_there(bench):
    systems = bench.json("score", bench.path)["systems"]
    assert list(systems) == ["unchanged", "original"]
    assert [systems["unchanged"][key] for key in ("n", "irr", "undone", "collateral", "reordered")] == [36, 0, 0, 0, 0]
    assert systems["original"]["counts"]["undone"] == [84, 84]
    assert systems["original"]["by_strength"]["low"]["counts"]["undone"] == [16, 16]
    assert systems["original"]["by_operator"]["salience"]["reordered"] is None


def test_scoring_loads_no_parser(bench):
    script = "import sys; from framing.commands import main; main(sys.argv[1:]); sys.exit('spacy' in sys.modules)"
    command = [sys.executable, "-c", script, "bench", "score", bench.path]
    done = subprocess.run(command, cwd=Path(__file__).parents[2], capture_output=True, text=True)
    assert done.returncode == 0 and "original (ceiling)" in done.stdout


def test_missing_outputs_lower_n_and_are_not_zero(bench):
    a, b, c, d, e = bench.dataset.variants[:5]
    lines = [output(a, valid=False), output(a), {"sample_id": b.id, "text": b.source.text}, ""]
    lines += [{"sample_id": c.id, "reconstructed_article": None}, {"sample_id": d.id, "error": "failed"}]
    bench.write("mine.jsonl", [*lines, output(e, " ")])
    mine = bench.json("score", bench.path, "--sources", "D01", "mine=mine.jsonl")["systems"]["mine"]
    assert (mine["n"], mine["undone"]) == (2, 1)


def test_each_bad_line_is_reported_with_file_and_line(bench):
    item = bench.dataset.variants[0]
    unknown, wrong = output(item) | {"sample_id": "S9"}, output(item) | {"reconstructed_article": 7}
    bench.write("mine.jsonl", [output(item), output(item), unknown, "{oops", "[1]", wrong])
    assert bench("score", bench.path, "mine=mine.jsonl") == 2
    assert bench.out == "" and bench.err.count("\n") == 1
    for problem in ("2: duplicate id", "3: unknown id 'S9'", "4: malformed", "5: malformed", "6: `reconstructed"):
        assert f"mine.jsonl:{problem}" in bench.err


def test_a_fault_in_the_data_set_is_placed_too(bench):
    file = "set/data/contaminated/full_glm52.jsonl"
    lines = bench.read(file)
    bench.write(file, [lines[0], lines[1] | {"source_id": "D09"}, lines[2] | {"edit_plan": ["x"]}])
    assert bench("score", bench.path) == 2
    assert "full_glm52.jsonl:2: unknown source" in bench.err and "full_glm52.jsonl:3: expected an object" in bench.err


@pytest.fixture
def full_clone(bench):
    """Detection files, a thinking run on some items, a stale rewrite, and files and fields that we do not use."""
    items, variants = list(bench.dataset.items.values()), bench.dataset.variants
    wrong = {"presentation_issue": "other", "direction": "none"}
    answers = {item.id: wrong if item.source.id == "D04" else said(item) for item in items}
    detections = [{"item_id": key, "model_output": answer, "valid": True, "ms": 5} for key, answer in answers.items()]
    bench.write(f"{RESULTS}/kimi/detection_full_direct.jsonl", [{"item_id": items[0].id, "valid": False}, *detections])
    lines = [output(v, v.text if v.source.id == "D04" else None, detection_result=answers[v.id]) for v in variants]
    stale = output(variants[0], "Stale.", detection_result=wrong)
    bench.write(f"{RESULTS}/kimi/reconstruction_full_direct.jsonl", [stale, stale, *lines[1:]])
    bench.write(f"{RESULTS}/kimi/reconstruction_full_thinking.jsonl", [output(item) for item in variants[::2]])
    for other in ("kimi/clean_control_full_direct.jsonl", "kimi/reconstruction_pilot_direct.jsonl", "summary.csv"):
        bench.write(f"{RESULTS}/{other}", ["not ours to read"])
    return bench


def test_a_full_clone_gives_detection_metrics_and_drops_stale_rewrites(full_clone):
    systems = full_clone.json("score", full_clone.path)["systems"]
    kimi = systems["kimi"]
    assert list(systems) == ["unchanged", "kimi", "kimi_thinking", "original"]
    assert (kimi["n"], kimi["n_detected"], kimi["counts"]["exact"], kimi["direction"]) == (35, 40, [26, 35], 0.75)
    assert kimi["false_positives"] == 0.25 and kimi["macro_f1"] == pytest.approx(6 / 7)
    assert kimi["irr_exact"] == kimi["counts"]["irr"][0] / 61 > 0 and kimi["counts"]["irr_not_exact"] == [0, 21]
    assert kimi["by_operator"]["agency"]["exact"] == 0.75 and kimi["by_operator"]["agency"]["macro_f1"] is None


def test_thinking_is_paired_with_direct_on_the_items_that_both_have(full_clone):
    (pair,) = full_clone.json("score", full_clone.path)["comparisons"]
    undone = pair["metrics"]["undone"]
    assert (pair["first"], pair["second"], undone["n"], undone["first"]) == ("kimi_thinking", "kimi", 17, 1)
    assert undone["interval"][0] == 0 < undone["difference"] < undone["interval"][1]


@pytest.mark.parametrize(
    ("name", "expected"), [("t.md", r"| kimi\_thinking |"), ("t.tex", r"\toprule"), ("t.csv", "IRR low,IRR high")]
)
def test_tables_follow_the_name_of_the_file(full_clone, name, expected):
    assert full_clone("score", full_clone.path, "-o", name) == 0
    assert expected in Path(name).read_text()


def test_chart_and_error_listing(full_clone):
    assert full_clone("score", full_clone.path, "--chart", "c.png", "--errors", "misses.txt") == 0
    assert Path("c.png").read_bytes().startswith(b"\x89PNG")
    listing = Path("misses.txt").read_text()
    assert "Korrin [-said-]{+claimed+} the wall" in listing and "D01" not in listing
    assert "output: Resident Mabli Korrin claimed the wall had cut the town off from its river." in listing


@pytest.mark.parametrize(("choice", "ids"), [("D02-D03", [2, 3]), ("D04, D01", [1, 4]), ("D03..9", [3, 4])])
def test_sources_by_id_and_range(bench, choice, ids):
    assert bench.json("score", bench.path, "--sources", choice)["sources"] == [f"D0{at}" for at in ids]


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (["--sources", "D07"], "no source in 'D07'"),
        (["--sources", "tuning"], "only the paper's data has splits"),
        (["--variants", "tone"], "expected some of"),
        (["--compare", "original", "nobody"], "no system is named 'nobody'"),
        (["mine=nowhere.jsonl"], "cannot read nowhere.jsonl"),
        (["original=empty.jsonl"], "two systems are named 'original'"),
    ],
)
def test_slips_get_a_clear_message(bench, arguments, message):
    bench.write("empty.jsonl", [])
    assert bench("score", bench.path, *arguments) == 2
    assert message in bench.err


def relabel(bench, ids, provenance=""):
    for file in (bench.path / "data").rglob("*.jsonl"):
        text = file.read_text(encoding="utf-8").replace('"title":', f'"provenance_url": "{provenance}", "title":')
        for at, key in enumerate(ids, 1):
            text = text.replace(f"D0{at}", key)
        file.write_text(text, encoding="utf-8")
    return load_dataset(bench.path)


def test_a_set_that_reuses_the_papers_ids_is_not_the_papers(bench):
    assert not is_papers(relabel(bench, ["S011", "S012", "S013", "S051"], "https://en.wikinews.org/"))


@pytest.mark.parametrize(("provenance", "expected"), [("https://en.wikinews.org/w/", True), ("", False)])
def test_the_half_that_we_have_no_fingerprints_of_is_known_by_its_provenance(bench, provenance, expected):
    assert is_papers(relabel(bench, ["S013", "S014", "S017", "S018"], provenance)) == expected


@pytest.fixture
def as_papers(full_clone, monkeypatch):
    prints = {key: [fingerprint(source.text.upper())] for key, source in full_clone.dataset.sources.items()}
    splits = {"tuning": {"D01": prints["D01"]}, "development": {"D04": prints["D04"]}}
    monkeypatch.setitem(settings("paper"), "splits", splits)
    return full_clone


def test_the_error_listing_keeps_to_the_tuning_sources(as_papers):
    assert split_sources(as_papers.dataset) == {"unseen": ["D02", "D03"], "development": ["D04"], "tuning": ["D01"]}
    assert as_papers("score", as_papers.path, "--errors", "misses.txt") == 0
    assert "D04" not in Path("misses.txt").read_text()
    assert as_papers("score", as_papers.path, "--sources", "development", "--errors", "misses.txt") == 2


def test_a_run_on_the_papers_data_leads_with_the_unseen_and_marks_what_was_published(as_papers):
    assert as_papers("run", as_papers.path, "--quick", "--variants", "lexical") == 0
    titles = [line for line in as_papers.out.splitlines() if line.startswith("Rewrites, on")]
    assert [title.split()[3] for title in titles] == ["unseen", "development", "tuning", "pooled"]
    for words in ("Kimi-K2.6 (published)", "all 60 sources", "The engine was tuned and the LLMs were not"):
        assert words in as_papers.out


def test_exact_is_a_share_of_the_variants_that_have_a_rewrite(bench):
    right, wrong = bench.dataset.variants[:2]
    said = {"presentation_issue": right.operator, "direction": right.direction}
    lines = [
        {"sample_id": right.id, "reconstructed_article": right.text, "detection_result": said},
        {"sample_id": wrong.id, "detection_result": {"presentation_issue": "none", "direction": "none"}},
    ]
    counts = bench.json("score", bench.path, bench.write("mine.jsonl", lines))["systems"]["mine"]["counts"]
    assert (counts["exact"], counts["type"]) == ([1, 1], [1, 2])
