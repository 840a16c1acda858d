import json

import pytest

import framing

LOADED = "The council foolishly slashed the budget. The mayor noted that fares would rise."
PLAIN = "The council approved the plan."


@pytest.fixture
def paths(tmp_path):
    (tmp_path / "desk").mkdir()
    for name, text in (("plain.txt", PLAIN), ("loaded.md", LOADED), ("desk/loaded.txt", LOADED)):
        (tmp_path / name).write_text(text, encoding="utf-8")
    return [tmp_path / name for name in ("plain.txt", "loaded.md", "desk")]


@pytest.mark.parametrize(
    ("text", "plain", "advice"),
    [
        ("The council slashed the budget.", "cut", 'write "cut" for "slashed"'),
        ("Foolishly, the council sold the bus.", "", 'leave out "Foolishly"'),
        ("The council approved a reckless plan.", "", 'leave out "reckless"'),
        ("The bridge was closed by them.", "They closed the bridge", 'write "They closed the bridge" for "The bridge'),
    ],
)
def test_a_message_gives_the_plain_wording(run, engine, text, plain, advice):
    assert engine.detect(text).cues[0].plain == plain
    assert advice in run("detect", "-", "--format", "line", stdin=text).out


def test_each_word_of_a_cluster_gets_the_advice(engine):
    cues = engine.detect("The council approved a reckless, foolish plan.").cues
    assert [cue.message.partition("; ")[2] for cue in cues] == ['leave out "reckless, foolish"'] * 2


def test_min_lean_hides_mild_cues_and_keeps_the_verdict(run, engine):
    whole, strong = (engine.detect(LOADED, min_lean=least) for least in (0, 2))
    assert [[cue.text for cue in each.cues] for each in (whole, strong)] == [
        ["foolishly", "slashed", "noted"],
        ["foolishly", "slashed"],
    ]
    assert strong.scores == whole.scores and strong.signature != whole.signature
    codes = [run("detect", "-", "--fail-on-findings", "--min-lean", n, stdin=LOADED).code for n in (2, 3.5, "nan", -1)]
    assert codes == [1, 0, 2, 2]
    with pytest.raises(framing.FramingError, match="from 0 up"):
        engine.detect(LOADED, min_lean="2")


def test_several_paths_are_linted_in_order(run, paths):
    done = run("detect", *paths, "--format", "line", "--min-lean", 2, "--fail-on-findings")
    places = [line.partition(": ")[0] for line in done.out.splitlines()]
    assert places == [f"{path}:1:{column}" for path in (paths[1], paths[2] / "loaded.txt") for column in (13, 23)]
    assert (done.code, "records: 3" in done.err) == (1, True)
    assert run("detect", paths[0], "-", "--format", "line", "--fail-on-findings", stdin=PLAIN)[:2] == (0, "")
    assert run("detect", *paths).out.count("==> ") == 3


def test_several_paths_give_a_record_each_and_one_bad_file_costs_no_other(run, paths, tmp_path):
    (empty := tmp_path / "empty.txt").write_text(" ")
    (records := tmp_path / "wire.jsonl").write_text(json.dumps({"id": 7, "text": LOADED}))
    assert run("detect", empty, *paths, records, "-o", tmp_path / "out.jsonl").code == 1
    rows = [json.loads(line) for line in (tmp_path / "out.jsonl").read_text(encoding="utf-8").splitlines()]
    names = [empty, *paths[:2], paths[2] / "loaded.txt"]
    assert [row.get("file") or row["id"] for row in rows] == [*map(str, names), 7]
    assert ["error" in row for row in rows] == [True, False, False, False, False]


def test_several_paths_never_write_over_an_article(run, paths):
    for options in (["-o", paths[0]], ["-o", paths[2] / "loaded.txt"], ["-o", paths[2]], ["--in-place"]):
        assert run("detect", *paths, *options).code == 2
    assert (paths[0].read_text(), (paths[2] / "loaded.txt").read_text()) == (PLAIN, LOADED)
