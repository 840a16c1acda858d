"""`bench pairs`, and the same from Python."""

import csv
import json
import sys
from pathlib import Path

import pandas as pd
import pytest

from framing import FramingError
from framing.evaluation import changed_facts, score_benchmark, score_pairs
from framing.evaluation.bootstrap import correct_by_holm

ROWS = [
    {"id": "a", "source": "The board wisely cut 12 jobs.", "reference": "The board cut 12 jobs."},
    {"id": "b", "source": "The mayor rashly shut the pool.", "reference": "The mayor shut the pool."},
    {"id": "c", "source": "The union signed the deal.", "reference": "The deal was signed by the union."},
]
SOURCES, REFERENCES = ([row[field] for row in ROWS] for field in ("source", "reference"))
PROGRAM = """
import re
def rewrite(text):
    print("working")
    return re.sub(r" \\w+ly", "", text)
def fussy(text):
    return text + " " * (1 // ("mayor" not in text))
def count(text):
    return len(text)
def mute(text):
    text.upper()
"""
NO_ENGINE = ("--command", "none")


@pytest.fixture(autouse=True)
def files(bench, monkeypatch):
    monkeypatch.setattr(sys, "path", [*sys.path])
    table = pd.DataFrame(ROWS).assign(old=["The board cut 13 jobs.", "=1+1", None])
    table.to_csv("own.csv", index=False)
    table.to_json("own.jsonl", orient="records", lines=True)
    Path("mine.py").write_text(PROGRAM)


@pytest.mark.parametrize("file", ["own.csv", "own.jsonl"])
def test_a_field_a_file_and_a_function_stand_beside_the_input_and_the_engine(bench, file):
    bench.write("best.txt", REFERENCES)
    report = bench.json("pairs", file, "old", "best.txt", "--command", "voice", "--to", "passive", "f=mine:rewrite")
    systems = report["systems"]
    assert list(systems) == ["unchanged", "framing", "old", "best", "f"]
    assert [systems["best"][key] for key in ("n", "exact", "bleu", "chrf", "sari")] == pytest.approx([3, 1, *[100] * 3])
    assert [systems["unchanged"][key] for key in ("exact", "facts_kept", "words_changed")] == [0, 1, 0]
    assert systems["f"]["counts"] == {"exact": [2, 3], "facts_kept": [3, 3], "words_changed": [2, 17]}
    assert (systems["old"]["n"], systems["old"]["facts_kept"]) == (2, 0)
    assert systems["framing"]["exact"] == pytest.approx(1 / 3) and "command:voice|to:passive" in report["signature"]
    test = next(pair for pair in report["comparisons"] if (pair["first"], pair["second"]) == ("old", "best"))
    assert {key: test["metrics"]["exact"][key] for key in ("n", "difference", "few_sources")} == {
        "n": 2,
        "difference": -1,
        "few_sources": True,
    }


def test_without_references_it_scores_facts_and_words(bench):
    bench.write("bare.jsonl", [{"sentence": text} for text in SOURCES])
    systems = bench.json("pairs", "bare.jsonl", "--source-field", "sentence", "mine.py:rewrite", "--verify")["systems"]
    assert [systems["rewrite"][key] for key in ("bleu", "sari", "facts_kept")] == [None, None, 1]
    assert systems["unchanged"]["verify"] == 1 and systems["framing"]["n"] == 3 and "--reference-field" in bench.err


def test_outputs_with_ids_come_in_any_order_and_may_be_missing(bench):
    bench.write("out.jsonl", [{"id": row["id"], "output": row["reference"]} for row in ROWS[:0:-1]])
    scores = bench.json("pairs", "own.csv", "out.jsonl", *NO_ENGINE)["systems"]["out"]
    assert (scores["n"], scores["exact"]) == (2, 1)


def test_spaces_and_blank_lines_at_the_end_change_no_score(bench):
    bench.write("loose.txt", [*(text.replace(" ", "\xa0") + " " for text in REFERENCES), "", " "])
    systems = bench.json("pairs", "own.csv", "loose.txt", "reference", *NO_ENGINE)["systems"]
    assert systems["loose"] == systems["reference"]


def test_a_table_with_tabs_and_stray_quotation_marks_keeps_its_rows(bench):
    lines = ['7\t"the isle" is a fine film\t"the isle" is a film', '7\t" a fine 5 inch nail\t" a 5 inch nail']
    bench.write("wnc.tsv", ["id\tsource\treference", *lines, "8\tits a great town .\tits a town ."])
    assert bench("pairs", "wnc.tsv", *NO_ENGINE, "--per-item", "items.jsonl") == 0
    assert [item["source"][:5] for item in bench.read("items.jsonl")] == ['"the ', '" a f', "its a"]


def test_a_function_that_fails_on_one_text_loses_that_one(bench):
    assert bench("pairs", "own.csv", "mine:fussy", *NO_ENGINE, "-o", "scores.json") == 1
    assert "fussy failed on item b (ZeroDivisionError" in bench.err
    assert json.loads(Path("scores.json").read_text())["systems"]["fussy"]["n"] == 2


def test_each_items_scores_are_saved_as_text(bench):
    assert bench("pairs", "own.csv", "old", *NO_ENGINE, "--per-item", "items.csv") == 0
    items = list(csv.DictReader(Path("items.csv").read_text().splitlines()))
    assert [(item["output"], item["facts_kept"]) for item in items[4:]] == [("'=1+1", "0.0"), ("", "")]
    assert items[3]["facts_changed"] == "number"


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (["--source-field", "body"], "no field named 'body' (found: id, source"),
        (["--reference-field", "gold"], "name the right one with --reference-field"),
        (["nothing"], "is no file, and no field of own.csv"),
        (["mine:absent"], "has no function absent (found: rewrite, fussy, count, mute)"),
        (["absent:rewrite"], "there is no module absent"),
        (["mine.py"], "name its function"),
        (["mine:count"], "what it returned is int, not text"),
        (["mine:mute"], "mute has no output at all, as it returned None"),
        (["blank.txt"], "blank has no output at all, as each is blank"),
        (["mine.py:rewrite()"], "leave out the parentheses, as in mine.py:rewrite"),
        (["short.txt"], "has 1 outputs for 3 sources: give one line for each"),
        (["broken.txt"], "holds a line break, use JSON Lines or CSV"),
        (["short.jsonl"], "give both files a field `id`"),
        (["-o", "t.pdf"], "give -o a .tex file and run pdflatex"),
        (["--metrics", "verify,sari"], "add --verify"),
        (["--metrics", "perplexity"], "add --fluency"),
        (["stray.jsonl"], "stray.jsonl:1: unknown id 'z'"),
        (["unchanged=old"], "cannot be named 'unchanged'"),
        (["old", "old"], "two systems are named 'old'"),
        (["--compare", "old", "new"], "no system is named 'old'"),
        (["--metrics", "rouge"], "choose from exact, bleu"),
        (["--width", "column"], "are for LaTeX"),
        (["-o", "t.tex", "--width", "3cm"], "give column, page, or points"),
        (["-o", "own.csv"], "would be overwritten"),
        (["--command", "frame"], "give --direction"),
    ],
)
def test_a_slip_gets_its_remedy(bench, arguments, message):
    bench.write("short.txt", ["One line."])
    bench.write("short.jsonl", [{"output": "One line."}])
    bench.write("broken.txt", ["One.", "Two,", "and more.", "Three."])
    bench.write("blank.txt", [""] * 3)
    bench.write("stray.jsonl", [{"id": "z", "output": "Text."}])
    assert bench("pairs", "own.csv", *NO_ENGINE, *arguments) == 2
    assert message in bench.err and not bench.out


@pytest.mark.parametrize(
    ("action", "metrics", "headings"),
    [
        ("pairs", "Facts kept, SARI", "facts kept | SARI"),
        ("reversal", "shift, facts kept,words changed", "shift, facts kept | words changed"),
        ("reversal", "shift,facts kept", "shift | facts kept"),
    ],
)
def test_metrics_are_picked_by_their_printed_headings(bench, action, metrics, headings):
    side = ("--direction", "favorable")
    assert bench(action, "own.csv", *NO_ENGINE, *side, "--metrics", metrics, "--format", "markdown") == 0
    assert f"| {headings} |\n" in bench.out


def test_a_caption_heads_the_first_table_and_only_shown_metrics_are_signed(bench):
    assert bench("pairs", "own.csv", "old", *NO_ENGINE, "--caption", "5% of ours", "--format", "latex") == 0
    assert bench.out.count(r"\caption{5\% of ours.}") == 1 and "Signatures: BLEU" in bench.out
    card = score_pairs(SOURCES, {}, references=REFERENCES, command=None)
    latex = card.to_latex(metrics=["chrf"], caption="Ours")
    assert r"\caption{Ours.}" in latex and "Signatures: chrF" in latex and "BLEU" not in latex
    assert "Signatures" not in card.to_latex(metrics=["facts_kept"])


def test_the_usage_line_shows_that_systems_are_optional(run):
    assert "pairs FILE [[NAME=]SYSTEM ...]" in run("bench", "pairs", "--help").out


def test_python_takes_columns_and_callables_and_gives_records(bench):
    table = pd.read_csv("own.csv").set_index("id")
    card = score_pairs(table.source, {"old": table.old, "upper": str.upper}, references=table.reference, command=None)
    assert card["old"] == bench.json("pairs", "own.csv", "old", *NO_ENGINE)["systems"]["old"]
    records = pd.DataFrame(card.to_records()).set_index("system")
    assert list(records.n) == [3, 2, 3] and records.bleu_low["old"] <= records.bleu["old"]
    assert len(pd.DataFrame(card.item_records())) == 9


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (["one text"], "give a list"),
        ([[]], "is empty"),
        ([["Text.", None]], r"sources\[1\] is empty"),
        ([SOURCES, [str.upper]], "must name each one"),
        ([SOURCES, {"mine": REFERENCES[:2]}], "2 entries for 3 sources"),
    ],
)
def test_python_names_a_slip_too(arguments, message):
    with pytest.raises(FramingError, match=message):
        score_pairs(*arguments, command=None)


def test_rows_of_one_group_are_resampled_together():
    sources = [f"The board met on day {day}." for day in range(40)]
    systems = {"mine": sources[:20] + ["No."] * 20}
    apart, together = (
        score_pairs(sources, systems, groups=groups, command=None)["mine"]["intervals"]["facts_kept"]
        for groups in (None, [0] * 20 + [1] * 20)
    )
    assert together == [0, 1] and apart == pytest.approx([0.35, 0.65], abs=0.03)


def test_a_clear_difference_prints_as_below_a_thousandth_and_few_sources_are_flagged():
    def printed(count):
        sources = [f"The board met on day {day}." for day in range(count)]
        return score_pairs(sources, {"mine": ["No."] * count}, command=None).render("text", "tests")

    assert "< .001" in printed(20) and "only" not in printed(20)
    assert "only 19 sources" in printed(19)


def test_holm_multiplies_by_the_tests_left_and_keeps_their_order():
    tests = [{"p": p} for p in (0.04, 0.01, None, 0.03, 0.6)]
    correct_by_holm(tests)
    assert [test["p_holm"] for test in tests] == pytest.approx([0.09, 0.04, None, 0.09, 0.6])


def test_the_benchmark_is_scored_from_a_dict_or_a_function(bench):
    plain = {item.id: item.source.text for item in bench.dataset.variants}
    card = score_benchmark(bench.path, {"plain": plain, "idle": str}, sources="D01")
    assert card["plain"]["undone"] == card["original"]["undone"] > card["idle"]["undone"] == 0


@pytest.mark.parametrize(
    ("output", "kinds"),
    [
        ('The port was boldly sued by Ann Roe over two piers. She may win. "It is time," she said.', []),
        ('Ann Roe sued the port over 3 piers. She may win. "It is time," she said.', ["number"]),
        ('Ann Doe sued the port over 2 piers. She may win. "It is time," she said.', ["name"]),
        ('Ann Roe never sued the port over 2 piers. She may win. "It is time," she said.', ["negation"]),
        ('Ann Roe sued the port over 2 piers. She will win. "It is time," she said.', ["hedge"]),
        ('The port sued Ann Roe over 2 piers. She may win. "It is time," she said.', ["roles"]),
        ('Ann Roe sued the port over 2 piers. She may win. "It is high time," she said.', ["quotation"]),
        ('Ann Roe sued the port over 2 piers. She may win. Ferries stopped. "It is time," she said.', ["sentence"]),
    ],
)
def test_the_kinds_of_changed_fact(output, kinds):
    assert changed_facts('Ann Roe sued the port over 2 piers. She may win. "It is time," she said.', output) == kinds
