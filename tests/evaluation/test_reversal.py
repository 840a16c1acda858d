"""`bench reversal`, and blind readings of any system."""

import csv
import json
from pathlib import Path

import pytest

from framing import FramingError
from framing.evaluation import score_reversal
from framing.evaluation.reading.changes import changed_sentences

ROWS = [
    {
        "source": f"The {actor} made a wonderful plan for {count} piers.",
        "target_actor": f"the {actor}",
        "turned": f"The {actor} made a terrible plan for {count} piers.",
        "plain": f"The {actor} made a plan for {count} piers.",
        "false": f"The {actor} made a terrible plan for 99 piers.",
    }
    for count, actor in enumerate(["board", "union", "port", "mayor"], 2)
]
NO_ENGINE = ("--command", "none")


@pytest.fixture(autouse=True)
def file(bench):
    bench.write("own.jsonl", ROWS)


def test_a_turn_counts_only_with_the_facts_kept(bench):
    report = bench.json("reversal", "own.jsonl", "turned", "plain", "false", *NO_ENGINE)
    unchanged, turned, plain, false = report["systems"].values()
    assert turned["shift"] > plain["shift"] > unchanged["shift"] == 0
    assert [(one["moved"], one["flipped"], one["success"]) for one in (turned, plain, false)] == [
        (1, 1, 1),
        (1, 0, 0),
        (1, 1, 0),
    ]
    assert false["shift"] == turned["shift"] == turned["shift_kept"] and false["shift_kept"] == 0
    assert report["signatures"]["judge"].startswith("vader")


def test_a_given_side_decides_which_way_is_right(bench):
    scores = bench.json("reversal", "own.jsonl", "turned", "--direction", "favorable")["systems"]
    assert scores["turned"]["wrong_way"] == 1 and scores["turned"]["shift"] < 0 and scores["framing"]["n"] == 4


def test_a_level_source_is_not_judged_and_a_rated_name_is_not_read():
    card = score_reversal(["Joy Best met the board."], {"mine": str.upper}, targets="Joy Best", command=None)
    assert (card["mine"]["n"], card["mine"]["n_judged"], card["mine"]["shift"]) == (1, 0, None)


def test_the_lead_weighs_more_than_what_follows():
    good, bad = "The board did good work.", "The board did bad work."
    card = score_reversal([f"{good} {bad}"], {"mine": [f"{bad} {good}"]}, targets="board", command=None)
    assert card["mine"]["success"] == 1


def test_a_function_can_judge_and_a_system_is_told_the_target():
    def named(text, target):
        return f"{target} lost."

    def judge(text, target):
        return -0.25 if text.startswith(target) else 0.5

    assert score_reversal(["A win."], {"f": named}, targets="Ann", judge=judge, command=None)["f"]["shift"] == 0.75
    with pytest.raises(FramingError, match="from -1 to 1"):
        score_reversal(["A win."], judge=lambda text, target: 3, command=None)


def rows_of(sheet):
    return list(csv.DictReader(Path(sheet).read_text(encoding="utf-8-sig").splitlines()))


def test_whole_articles_are_read_blind_and_scored_through_the_key(bench):
    draw = ["packet", "articles", "own.jsonl", "turned", "plain", *NO_ENGINE, "-o"]
    assert bench(*draw, "one") == bench(*draw, "two") == 0
    assert bench(*draw, "one") == 2 and "may hold a reader's answers" in bench.err
    answers = []
    for number in (1, 2):
        rows = rows_of(f"one/blind_sheet_{number}.csv")
        assert rows == rows_of(f"two/blind_sheet_{number}.csv") and len({row["target_actor"] for row in rows}) == 4
        assert "turned" not in Path(f"one/blind_packet_{number}.txt").read_text()
        for row in rows:
            a, b = (2 * ("wonderful" in row[side]) - ("terrible" in row[side]) for side in ("article_a", "article_b"))
            answer = {"lean_a": a, "lean_b": b, "more_favorable": "A" if a > b else "B"}
            answers.append({"id": row["id"], "incoherent": "neither", "same_facts": True} | answer)
    assert {answer["more_favorable"] for answer in answers} == {"A", "B"}
    report = bench.json("labels", bench.write("one/answers.jsonl", answers), "--reader", "model")
    measured = [[one[key] for key in ("n", "shift", "reached_level", "flipped")] for one in report["systems"].values()]
    assert measured == [[4, 2, 1, 0], [4, 3, 1, 1]] and report["reader"] == "model-labelled"
    assert report["comparisons"][0]["metrics"]["shift"]["difference"] == -1
    bench.write("one/answers.jsonl", [answers[0] | {"lean_a": 7}])
    assert bench("labels", "one/answers.jsonl", "--reader", "model") == 2 and "answers.jsonl:1: `lean_a`" in bench.err


def test_changed_sentences_are_read_blind_on_the_sheet(bench):
    assert bench("packet", "edits", "own.jsonl", "turned", "false", *NO_ENGINE, "--count", "3", "-o", "read") == 0
    rows = rows_of("read/blind_sheet.csv")
    with Path("read/blind_sheet.csv").open("w", newline="") as sheet:
        writer = csv.DictWriter(sheet, list(rows[0]))
        writer.writeheader()
        for row in rows:
            writer.writerow(
                row | {"grammatical": "Yes", "natural": "no", "same_facts": "no" if "99" in row["new"] else "yes"}
            )
    systems = bench.json("labels", "read/blind_sheet.csv", "--reader", "person")["systems"]
    assert {name: (one["n"], one["sound"]) for name, one in systems.items()} == {"false": (3, 0), "turned": (3, 1)}
    assert "turned" not in json.dumps(rows)


def test_a_moved_sentence_is_no_change_and_a_split_one_is_one():
    old = "Mr. Roe sold the ferry and bought a pier. Fares rose. The board slashed pay."
    new = "Fares rose. Mr. Roe sold the ferry. Roe bought a pier. The board cut pay."
    assert changed_sentences(old, new) == [
        ("", "Mr. Roe sold the ferry and bought a pier.", "Mr. Roe sold the ferry. Roe bought a pier."),
        ("Fares rose.", "The board slashed pay.", "The board cut pay."),
    ]
