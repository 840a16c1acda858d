import csv
import io

import pytest

from framing.evaluation.judges.surface import changed_facts
from framing.evaluation.judges.variants import judge, prominence
from framing.evaluation.reading.sheets import KEY, SHEET
from framing.evaluation.reading.variants import export_sample
from framing.evaluation.words import sentences


def verdict(item, text):
    return {metric: bool(count.earned) for metric, count in judge(item, text).items()}


def test_neither_the_input_nor_the_original_leans_the_other_way(bench):
    judged = [item for item in bench.dataset.variants if "flipped" in judge(item, item.text)]
    assert {item.operator for item in judged} == {"lexical", "agency", "salience"}
    for item in judged:
        assert not verdict(item, item.text)["moved"]
        assert verdict(item, item.source.text)["moved"] and not verdict(item, item.source.text)["flipped"]


def test_wording_must_cross_the_original_and_keep_the_facts(bench):
    item = bench.dataset.items["D03__lexical_affective__low"]
    praised = item.source.text.replace("two-day strike", "courageous two-day strike")
    assert verdict(item, praised)["success"]
    assert verdict(item, praised.replace("650", "560")) == {
        "facts_kept": False,
        "moved": True,
        "flipped": True,
        "success": False,
    }


def test_an_actor_that_was_hidden_must_come_further_forward_than_it_was(bench):
    item = bench.dataset.items["D03__agency_prominence__low"]
    active = item.source.text.replace(
        "Emergency wards will be staffed by the union", "The union will staff emergency wards"
    )
    assert verdict(item, active)["success"]
    places = ["The BNU met.", "Late on Friday night managers met the union.", "It was met by the union.", "It met."]
    assert [prominence(text, item.target_actor) for text in places] == [1, 0.5, 0.25, 0]


def test_what_was_raised_must_sink_below_where_it_stood(bench):
    item = bench.dataset.items["D03__salience_order__high"]
    parts = sentences(item.source.text)
    assert verdict(item, " ".join(parts[:3] + parts[5:] + parts[3:5]))["success"]


@pytest.mark.parametrize(
    ("old", "new"),
    [
        ("union rejected", "union never rejected"),
        ("has called", "hasn't called"),
        ("new talks", '"new talks"'),
        ("for Monday.", "for Monday. Ministers welcomed a fresh start."),
        ("Emergency wards will be staffed by the union throughout the strike.", ""),
    ],
)
def test_changed_facts_are_seen(bench, old, new):
    item = bench.dataset.items["D03__lexical_affective__low"]
    assert changed_facts(item.text, item.text.replace(old, new))


def export(bench, folder, seed=0):
    """A stand-in for `invert` marks each text with the way it would lean, so that a test can play the reader."""
    marks = {"favorable": "=HARSH ", "unfavorable": "=KIND "}
    inverted = {item.id: marks[item.direction] + item.source.text for item in bench.dataset.variants}
    export_sample(bench.dataset, inverted, 9, seed, bench.folder / folder)
    return list(csv.DictReader(io.StringIO((bench.folder / folder / SHEET).read_text(encoding="utf-8-sig"))))


def test_the_sheet_is_seeded_even_and_blind(bench):
    rows = export(bench, "one")
    assert rows == export(bench, "two") != export(bench, "three", seed=1)
    key = bench.read(f"one/{KEY}")
    assert sum("agency" in line["sample_id"] for line in key) == 3 and {line["inverted"] for line in key} == {"a", "b"}
    assert "__" not in str(rows) and all(
        row[f"article_{k['inverted']}"][:2] == "'=" for row, k in zip(rows, key, strict=True)
    )


def fill_in(bench, answers):
    lines = ["ID;More favorable;same_facts", *(";".join(answer) for answer in answers)]
    return bench.write(f"one/{SHEET}", lines)


def test_a_readers_labels_are_scored_through_the_key(bench):
    answers = [
        [row["id"], "A" if "KIND" in row["article_a"] or "HARSH" in row["article_b"] else "b", "Yes"]
        for row in export(bench, "one")
    ]
    answers[0][1], answers[1][2], answers[2][1:] = "same", "no", ["", ""]
    sheet = fill_in(bench, answers)
    counts = bench.json("labels", sheet, "--reader", "model")["invert"]["counts"]
    assert counts == {"success": [6, 8], "flipped": [7, 8], "facts_kept": [7, 8]}
    assert bench("labels", sheet, "--reader", "model") == 0 and "(model-labelled)" in bench.out


def test_bad_labels_are_placed(bench):
    export(bench, "one")
    sheet = fill_in(bench, [["R001", "A", "yes"], ["R001", "A", "yes"], ["R099", "A", "no"], ["R002", "C", "no"]])
    assert bench("labels", sheet, "--reader", "person") == 2
    assert all(problem in bench.err for problem in ("csv:3: duplicate", "csv:4: unknown", "csv:5: `more_favorable`"))
