"""Tables are compiled, and TeX itself says whether they fit."""

import json
import re
import shutil
import subprocess
from pathlib import Path

import pytest

from framing.evaluation import score_pairs
from framing.evaluation.tables import report_tables
from framing.report.tables import Estimate, Table, render_tables

EXAMPLES = Path(__file__).parents[2] / "examples"
# An ACL paper has columns of 219 pt.
PAPERS = {
    "page": r"\documentclass{article}",
    "column": r"\documentclass[twocolumn,11pt]{article}\setlength{\textwidth}{455pt}\setlength{\columnsep}{17pt}",
}
needs_latex = pytest.mark.skipif(not shutil.which("pdflatex"), reason="needs pdflatex")
each_width = pytest.mark.parametrize("width", PAPERS)


def faults(tables, width):
    """What does not fit the line or the page. Any error of LaTeX's fails the test."""
    document = PAPERS[width] + r"\usepackage{booktabs}\begin{document}Text." + f"\n{tables}\n" + r"\end{document}"
    Path("paper.tex").write_text(document, encoding="utf-8")
    done = subprocess.run(["pdflatex", "-interaction=nonstopmode", "-halt-on-error", "paper.tex"], capture_output=True)
    log = Path("paper.log").read_text(encoding="latin-1")
    assert done.returncode == 0, log[-2000:]
    return re.findall(r"Overfull.*|.*Float too large.*|.*multiply defined.*", log)


@needs_latex
def test_tex_reports_a_table_that_is_too_wide(bench):
    table = Table("Wide", [f"column {at}" for at in range(13)], [[0.5] * 13])
    assert faults(render_tables([table], "latex", 900), "page")
    assert not faults(render_tables([table], "latex", "page"), "page")


@needs_latex
def test_every_table_of_the_benchmark_fits(bench):
    for name in ("a_model_with_a_long_name-2.5", "other"):
        run = f"set/data/results/evaluated/{name}/reconstruction_full_"
        said = {"presentation_issue": "lexical", "direction": "favorable", "target_actor": "the council"}
        lines = [
            {"sample_id": item.id, "reconstructed_article": item.source.text, "detection_result": said}
            for item in bench.dataset.items.values()
        ]
        bench.write(f"{run}direct.jsonl", lines)
        bench.write(f"{run}thinking.jsonl", [line for line in lines if line["sample_id"].endswith("high")])
    report = bench.json("run", bench.path, "--sources", "D01-D02", "--ablation")
    tables = report_tables(report)
    assert len(tables) == 10
    for width in PAPERS:
        latex = render_tables(tables, "latex", width)
        assert faults(latex, width) == []
    assert "other_thinking (high-strength only)" in render_tables(tables[:1], "text")


@needs_latex
@each_width
def test_the_tables_of_a_users_file_and_of_the_audit_fit(bench, run, width):
    printed = ""
    for action in ("pairs", "reversal"):
        systems = ["baseline", "50%_of_{x} & é=reference", "--command", "none"]
        assert (
            bench(action, EXAMPLES / "pairs.csv", *systems, "--format", "latex", "--width", width, "--label", action)
            == 0
        )
        printed += bench.out
    printed += run(
        "audit", "--category", "age", "--only-command", "neutralize", "--format", "latex", "--width", width
    ).out
    assert "tab:global" in printed and faults(printed, width) == []


@needs_latex
@each_width
def test_a_long_table_of_wide_letters_fits(bench, width):
    rows = [["W" * 40 + r" \$^~#[", Estimate(-1000.5, -2000.25, 3000.0), "m" * 30]] * 40
    table = Table("Wide letters", ["system", "W" * 25, "note"], rows, ["@" * 200], best={(0, 1)})
    assert faults(render_tables([table], "latex", width), width) == []


def test_one_table_is_picked_with_its_label_and_metrics(bench):
    choice = ["--table", "scores", "--metrics", "sari,exact", "--label", "tab:mine", "-o", "one.tex"]
    assert bench("pairs", EXAMPLES / "pairs.csv", "reference", "--command", "none", *choice) == 0
    latex = Path("one.tex").read_text()
    assert re.findall(r"\\label\{(.*)\}", latex) == ["tab:mine"] and "system & n & SARI & exact" in latex
    assert re.findall(r"\\textbf\{(.*?)\}", latex) == ["100.0", "1.000"]


def test_neither_doing_nothing_nor_a_row_with_gaps_takes_the_bold():
    sources = ["It cost 5 crowns.", "It has 3 piers."]
    systems = {"half": [sources[0], "No."], "none": ["No.", "No."], "gaps": [sources[0], None]}
    printed = score_pairs(sources, systems, command=None).render("markdown", "scores")
    assert re.findall(r"\| (\w+) \| \d \| \*\*", printed) == ["half"]


@needs_latex
def test_the_notebook_goes_from_a_dataframe_to_a_table_that_fits(bench):
    shutil.copy(EXAMPLES / "pairs.csv", ".")
    names = {}
    for cell in json.loads((EXAMPLES / "scoring.ipynb").read_text(encoding="utf-8"))["cells"]:
        if cell["cell_type"] == "code":
            exec("".join(cell["source"]), names)
    assert list(names["scores"].system) == ["unchanged", "framing", "baseline", "no adverbs"]
    assert faults(Path("scores.tex").read_text(encoding="utf-8"), "column") == []
