import json
import re

import pytest

LOADED = "The council approved the reckless plan."
ARTICLE = f"{LOADED} Inspectors closed the old harbour on Friday.\n\nThe council hired 12 engineers.\n"


@pytest.fixture
def article(tmp_path):
    (tmp_path / "article.txt").write_text(ARTICLE)
    return tmp_path / "article.txt"


@pytest.mark.parametrize(
    ("arguments", "options"),
    [
        ("invert", {}),
        ("invert --strength low --only lexical,agency", {"strength": "low", "only": ["lexical", "agency"]}),
        ("invert --drop-agents --target inspectors", {"drop_agents": True, "target": "inspectors"}),
        ("neutralize --by-rank", {"by_rank": True}),
        ("frame --direction favorable", {"direction": "favorable"}),
        ("voice --to passive", {"to": "passive"}),
    ],
)
def test_a_rewrite_is_the_engines_with_its_summary_on_standard_error(run, engine, article, arguments, options):
    command, *flags = arguments.split()
    result = getattr(engine, command)(ARTICLE, **options)
    # The first note of `invert` and `frame` is the outcome, which the summary already gives.
    notes = result.notes[1:] if result.outcome else result.notes
    assert run(command, article, *flags) == (0, result.text, "\n".join([result.summary(), *notes, ""]))
    assert json.loads(run(command, "-", *flags, "--format", "json", stdin=ARTICLE).out) == result.to_dict()


def test_a_written_file_keeps_its_encoding_and_line_ends(run, tmp_path):
    (tmp_path / "in.txt").write_bytes(f"{LOADED}\r\n".encode("utf-16"))
    done = run("neutralize", tmp_path / "in.txt", "-o", tmp_path / "new/out.txt")
    assert (done.code, done.out) == (0, "")
    assert (tmp_path / "new/out.txt").read_bytes() == "The council approved the plan.\r\n".encode("utf-16")


def test_the_input_is_written_over_only_when_asked(run, article):
    article.chmod(0o600)
    mode = article.stat().st_mode
    assert run("neutralize", article, "-o", article).code == 2 and article.read_text() == ARTICLE
    assert run("neutralize", article, "--in-place").code == 0 and "reckless" not in article.read_text()
    assert article.stat().st_mode == mode and list(article.parent.iterdir()) == [article]


def test_the_outputs_ending_picks_the_format(run, article, tmp_path):
    for name in ("out.json", "out.html"):
        run("invert", article, "-o", tmp_path / name)
    assert json.loads((tmp_path / "out.json").read_text())["original_text"] == ARTICLE
    page = (tmp_path / "out.html").read_text(encoding="utf-8")
    assert page == run("invert", article, "--format", "html").out and "machine-made" in page


def test_standard_input_may_be_given_a_format(run):
    page = f"<html><body><p>{LOADED}</p></body></html>"
    assert run("neutralize", "-", "--input-format", "html", stdin=page).out == page.replace("reckless ", "")


def test_the_diff_gives_each_edits_rule_and_reason_and_each_refusal(run, engine, article):
    result, diff = engine.invert(ARTICLE), run("invert", article, "--format", "diff").out
    assert result.edits and "\x1b" not in diff and "reckless-]" in diff
    for entry in (*result.edits, *result.skipped):
        assert entry.rule in diff and entry.reason in diff
    body = diff.split("\n\nEdits\n")[0].split("\n\n", 1)[1]
    rewrite = re.sub(r"\[-.*?-\]|\{\+|\+\}|\[\d[^]]*\]", "", body)
    assert "".join(rewrite.split()) == "".join(result.text.split())


@pytest.mark.parametrize("command", [["invert", "--format", "diff"], ["detect"], ["facts"]], ids=lambda c: c[0])
def test_colour_is_for_terminals_and_no_control_of_the_users_gets_through(run, monkeypatch, command):
    text = f"{LOADED} The \x1b[2J clerk \x07 rang the \u202e bell."
    piped = run(*command, "-", stdin=text).out
    assert "clerk" in piped and not re.search("[\x1b\x07\u202e]", piped)
    monkeypatch.setattr("sys.stdout.isatty", lambda: True)
    monkeypatch.setenv("TERM", "xterm")
    monkeypatch.delenv("NO_COLOR", raising=False)
    coloured = run(*command, "-", stdin=text).out
    assert coloured != piped == re.sub(r"\x1b\[\d+m", "", coloured)
    monkeypatch.setenv("NO_COLOR", "1")
    assert run(*command, "-", stdin=text).out == piped


def test_detect_shows_the_verdict_the_actors_and_the_cues(run, engine, article):
    detection, done = engine.detect(ARTICLE), run("detect", article)
    assert done.code == 0 and done.out.startswith(f"Framing: {detection.presentation_issue}")
    assert "«reckless»[" in done.out and "as agent" in done.out and detection.cues[0].rule in done.out


@pytest.mark.parametrize(
    ("name", "content"),
    [
        ("a.txt", "The port opened on Friday.\r\n\r\nThe cafe\u0301 owners backed the\r\nreckless plan on Monday.\r\n"),
        ("a.md", "---\ntitle: x\n---\n\n# Port\n\nThe **council** backed [it](x) and\nthe reckless plan.\n"),
        (
            "a.html",
            "<html>\n<body>\n<p>The <b>council</b> &amp; the port\n  backed the reckless plan.</p></body></html>",
        ),
    ],
    ids=["text", "markdown", "html"],
)
def test_lines_point_into_the_users_own_file(run, tmp_path, name, content):
    (path := tmp_path / name).write_bytes(content.encode())
    done = run("detect", path, "--format", "line", "--only", "lexical", "--fail-on-findings")
    line, column = map(int, re.fullmatch(rf"{re.escape(str(path))}:(\d+):(\d+): \S+ .+\n", done.out).groups())
    assert done.code == 1 and content.splitlines()[line - 1][column - 1 :].startswith("reckless")


def test_plain_reporting_passes_the_linter(run):
    done = run("detect", "-", "--format", "line", "--fail-on-findings", stdin="The council approved the plan.")
    assert (done.code, done.out) == (0, "")


def test_facts(run, engine, article):
    assert json.loads(run("facts", article, "--format", "json").out) == engine.facts(ARTICLE).to_dict()
    assert "12 engineers" in run("facts", article).out


def test_verify_two_articles(run, article):
    kept = run("verify", article, "-", stdin=ARTICLE.replace("reckless ", ""))
    changed = run("verify", article, "-", stdin=ARTICLE.replace("12", "21"))
    assert (kept.code, changed.code) == (0, 1) and "21" in changed.out


def test_verify_pairs_in_records_and_folders(run, tmp_path):
    original = "Police arrested 12 protesters."
    (tmp_path / "pairs.csv").write_text(
        f"Original,LLM\n{original},{original}\n{original},Police arrested 21 protesters.\n"
    )
    done = run("verify", tmp_path / "pairs.csv", "--rewrite-field", "llm", "--format", "json")
    assert (done.code, [json.loads(line)["preserved"] for line in done.out.splitlines()]) == (1, [True, False])
    for name in ("old/a.txt", "new/a.txt", "old/b.txt"):
        (tmp_path / name).parent.mkdir(exist_ok=True)
        (tmp_path / name).write_text(original)
    both, alone = map(json.loads, run("verify", tmp_path / "old", tmp_path / "new").out.splitlines())
    assert both["preserved"] and "b.txt" in alone["error"]
