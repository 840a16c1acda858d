import codecs
import csv
import gzip
import io
import json

import pytest

LOADED = "The council slashed the budget."
PLAIN = "The council cut the budget."
NEUTRALIZE = ("neutralize", "--only", "lexical")


def lines(text):
    return [json.loads(line) for line in text.splitlines()]


def rows(text, separator=","):
    return list(csv.DictReader(io.StringIO(text, newline=""), delimiter=separator))


def write(path, content):
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_bytes(content.encode() if isinstance(content, str) else content)
    return path


def as_lines(*records):
    return "".join(json.dumps(record) + "\n" for record in records)


@pytest.fixture
def folder(tmp_path):
    write(tmp_path / "news/b.txt", codecs.BOM_UTF8 + f"{LOADED}\r\n".encode())
    write(tmp_path / "news/a/c.txt", LOADED)
    write(tmp_path / "news/.hidden.txt", LOADED)
    write(tmp_path / "news/photo.jpg", b"\xff\xd8\0")
    return tmp_path / "news"


@pytest.mark.parametrize(
    "command",
    [
        ["invert"],
        ["neutralize"],
        ["frame", "--direction", "favorable"],
        ["voice", "--to", "passive"],
        ["detect"],
        ["facts"],
    ],
    ids=lambda command: command[0],
)
def test_a_record_gets_what_its_article_gets_alone(run, tmp_path, command):
    alone = json.loads(run(*command, "-", "--format", "json", stdin=LOADED).out)
    done = run(*command, write(tmp_path / "in.jsonl", as_lines({"id": [7], "text": LOADED})))
    assert (done.code, lines(done.out)) == (0, [{"id": [7], "text": LOADED, **alone}])
    (row,) = rows(run(*command, write(tmp_path / "in.csv", f"id,text\n7,{LOADED}\n")).out)
    assert (row["id"], row["signature"], row["error"]) == ("7", alone["signature"], "")


def test_bad_records_are_reported_and_marked_and_the_rest_go_on(run, tmp_path):
    content = (
        as_lines({"text": LOADED}, {"id": 2}) + "{oops\n" + as_lines({"text": LOADED, "who": "Zorn"}, {"text": LOADED})
    )
    done = run(*NEUTRALIZE, path := write(tmp_path / "in.jsonl", content), "--target-field", "who")
    assert done.code == 1
    assert ["error" in record for record in lines(done.out)] == [False, True, True, True, False]
    assert lines(done.out)[2]["raw"] == "{oops" and lines(done.out)[4]["text"] == PLAIN
    *faults, summary = done.err.splitlines()
    assert [fault.split(": ")[0] for fault in faults] == [f"{path}:{line}" for line in (2, 3, 4)]
    assert summary.startswith("records: 5; failed: 3; edits: 2 lexical")


def test_a_fault_in_the_engine_costs_one_record(run, engine, monkeypatch):
    detect = engine.detect
    monkeypatch.setattr(engine, "detect", lambda text, **options: 1 / ("odd" not in text.text) and detect(text))
    done = run("detect", "-", stdin=as_lines({"text": "An odd one."}, {"text": PLAIN}))
    assert done.code == 1 and ["error" in record for record in lines(done.out)] == [True, False]


def test_bad_rules_stop_the_run_before_any_record(run, corpus, tmp_path):
    write(tmp_path / "rules/own.yaml", "version: 1\nscails: []\n")
    done = run("invert", corpus, "--rules", tmp_path / "rules", "-o", tmp_path / "out.jsonl")
    assert done.code == 2 and "own.yaml:2" in done.err and done.err.count("\n") == 1
    assert sorted(path.name for path in tmp_path.iterdir()) == ["in.jsonl", "rules"]


def test_named_fields(run):
    record = {"body": f"{LOADED} The union objected.", "head": "The council slashed the budget", "who": "union"}
    fields = ("--text-field", "body", "--title-field", "head", "--target-field", "who")
    (result,) = lines(run(*NEUTRALIZE, "-", *fields, stdin=as_lines(record)).out)
    assert (result["body"], result["text"]) == (record["body"], f"{PLAIN} The union objected.")
    assert (result["head"], result["target_actor"]) == ("The council cut the budget", "union")


def test_the_users_own_notes_are_kept_through_two_commands(run):
    first = run(*NEUTRALIZE, "-", stdin=as_lines({"notes": "mine", "text": LOADED})).out
    (second,) = lines(run(*NEUTRALIZE, "-", stdin=first).out)
    assert (second["notes"], second["framing_notes"], second["original_text"]) == ("mine", [], PLAIN)


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
def test_a_table_comes_back_as_it_was_written(run, tmp_path, encoding):
    source = write(tmp_path / "in.csv", f'Spring;\r\nCafé;TEXT\r\n"a\rb";{LOADED}\r\n'.encode(encoding))
    assert run(*NEUTRALIZE, source, "-o", tmp_path / "out.csv").code == 0
    written = (tmp_path / "out.csv").read_bytes()
    assert written.startswith("Café;TEXT;".encode(encoding)) and written.decode(encoding).endswith("\r\n")
    (row,) = rows(written.decode(encoding), ";")
    assert (row["Café"], row["TEXT"]) == ("a\rb", PLAIN) and json.loads(row["edits"])[0]["operator"] == "lexical"


def test_a_cell_that_would_start_a_formula_stays_text(run, tmp_path):
    cells = ["=1+1", "@SUM(A1)", " +A1", "-2+3", "-3.5", "+12%", "-"]
    source = write(tmp_path / "in.csv", "=A1,text\n" + "".join(f"{cell},- {PLAIN}\n" for cell in cells))
    table = rows(run(*NEUTRALIZE, source).out)
    assert [row["'=A1"] for row in table] == [f"'{cell}" for cell in cells[:4]] + cells[4:]
    assert table[0]["text"] == f"'- {PLAIN}"


def test_the_outputs_ending_converts_a_table(run, tmp_path):
    source = write(tmp_path / "in.csv", f"id,text\n=1,{LOADED}\n")
    for name in ("out.tsv", "out.jsonl"):
        run(*NEUTRALIZE, source, "-o", tmp_path / name)
    assert rows((tmp_path / "out.tsv").read_text(), "\t")[0]["text"] == PLAIN
    assert lines((tmp_path / "out.jsonl").read_text())[0]["id"] == "=1"


def test_the_input_is_written_over_only_when_asked(run, tmp_path):
    source = write(tmp_path / "in.csv", content := f"Spring\ntext\n{LOADED}\n")
    (tmp_path / "link.csv").hardlink_to(source)
    refused = run(*NEUTRALIZE, source, "-o", tmp_path / "link.csv")
    assert refused.code == 2 and "--in-place" in refused.err and source.read_text() == content
    assert run(*NEUTRALIZE, source, "--in-place").code == 0
    assert rows(source.read_text().removeprefix("Spring\n"))[0]["text"] == PLAIN


def test_a_folder_comes_back_as_a_folder(run, folder, tmp_path):
    write(folder / "empty.txt", "")
    done = run(*NEUTRALIZE, folder, "-o", tmp_path / "out")
    assert done.code == 1 and "photo.jpg" in done.err and "empty.txt" in done.err
    assert (tmp_path / "out/b.txt").read_bytes() == codecs.BOM_UTF8 + f"{PLAIN}\r\n".encode()
    assert (tmp_path / "out/a/c.txt").read_text() == PLAIN
    assert "empty" in (tmp_path / "out/empty.txt.error").read_text()
    write(folder / "empty.txt", LOADED)
    assert run(*NEUTRALIZE, folder, "-o", tmp_path / "out").code == 0
    assert sorted(path.name for path in (tmp_path / "out").iterdir()) == ["a", "b.txt", "empty.txt"]


def test_a_folder_comes_back_as_records_or_views(run, folder, tmp_path):
    assert [record["file"] for record in lines(run("detect", folder).out)] == ["a/c.txt", "b.txt"]
    run("detect", folder, "-o", tmp_path / "out.csv")
    assert [row["file"] for row in rows((tmp_path / "out.csv").read_text())] == ["a/c.txt", "b.txt"]
    assert run("detect", folder, "--format", "line").out.startswith(f"{folder / 'a/c.txt'}:1:13: ")
    assert run(*NEUTRALIZE, folder, "--format", "diff").out.count("[-slashed-]") == 2
    run(*NEUTRALIZE, folder, "--format", "json", "-o", tmp_path / "out")
    assert json.loads((tmp_path / "out/a/c.txt.json").read_text())["text"] == PLAIN


def test_no_output_lands_on_an_article_of_the_folder(run, folder, tmp_path):
    write(folder / "news/b.txt", PLAIN)
    for output in (folder, folder / "b.txt", folder / "a", tmp_path):
        assert run(*NEUTRALIZE, folder, "-o", output).code == 2
    assert LOADED in (folder / "b.txt").read_text()


def test_json_lines_hold_no_stray_line_end_or_control(run):
    record = {"text": PLAIN, "odd": "a\u2028b\x85c\x1b[2J\x9b\ud800"}
    out = run("detect", "-", stdin=as_lines(record)).out
    assert out.isascii() and lines(out)[0]["odd"] == record["odd"]


def test_the_users_json_values_come_back_as_written(run):
    own = '"price":2.50,"huge":1e999,"exact":[0.10000000000000000001,-0],"tag":1,"tag":2'
    out = run(*NEUTRALIZE, "-", stdin=f'{{{own},"text":"{LOADED}"}}').out
    assert out.replace(" ", "").startswith(f"{{{own},") and lines(out)[0]["text"] == PLAIN


@pytest.mark.parametrize("name", ["in.csv", "in.jsonl"])
def test_a_result_that_hides_a_field_of_the_users_brings_one_warning(run, tmp_path, name):
    record = {"text": LOADED, "direction": "north"}
    content = as_lines(record, record) if name == "in.jsonl" else "text,direction\n" + f"{LOADED},north\n" * 2
    done = run("detect", write(tmp_path / name, content), "--format", "json")
    assert done.err.count("takes the place of your 'direction'") == 1 and "north" not in done.out


def test_a_result_that_replaces_an_earlier_one_brings_no_warning(run):
    first = run(*NEUTRALIZE, "-", stdin=as_lines({"text": LOADED}))
    assert "takes the place" not in first.err + run(*NEUTRALIZE, "-", stdin=first.out).err


@pytest.mark.parametrize(
    ("content", "kind"),
    [(as_lines({"text": LOADED}) * 2, "jsonl"), (f"id\tText\r\n1\t{LOADED}\r\n".encode("utf-16"), "tsv")],
    ids=["jsonl", "tsv"],
)
def test_records_in_a_text_file_bring_a_hint(run, tmp_path, content, kind):
    path = write(tmp_path / "news/export.txt", content)
    for source, status in ((path, 2), (path.parent, 1)):
        done = run(*NEUTRALIZE, source)
        assert done.code == status and f"--input-format {kind}" in done.err
    assert PLAIN in run(*NEUTRALIZE, path, "--input-format", kind).out
    assert run(*NEUTRALIZE, path, "--input-format", "text").code == 0


def test_an_article_that_mentions_text_is_no_table(run):
    assert PLAIN in run(*NEUTRALIZE, "-", stdin=f"Call, text, or write\nOn Monday, it rained. {LOADED}").out


def test_a_json_array_comes_back_as_lines_or_as_an_array(run, tmp_path):
    source = write(tmp_path / "in.json", json.dumps([{"id": [1, 2], "text": LOADED}, {"text": PLAIN}], indent=2))
    records = lines(run(*NEUTRALIZE, source).out)
    assert [record["text"] for record in records] == [PLAIN, PLAIN]
    run(*NEUTRALIZE, source, "-o", tmp_path / "out.json")
    assert json.loads((tmp_path / "out.json").read_text()) == records


def test_an_output_named_gz_is_packed(run, tmp_path):
    source = write(tmp_path / "in.csv.gz", gzip.compress(f"id,text\n1,{LOADED}\n".encode()))
    run(*NEUTRALIZE, source, "-o", tmp_path / "out.tsv.gz")
    assert rows(gzip.decompress((tmp_path / "out.tsv.gz").read_bytes()).decode(), "\t")[0]["text"] == PLAIN


def test_no_table_is_written_under_a_workbooks_name(run, tmp_path):
    done = run(*NEUTRALIZE, write(tmp_path / "in.csv", f"text\n{LOADED}\n"), "-o", tmp_path / "out.xlsx")
    assert done.code == 2 and ".csv" in done.err


def test_a_record_over_the_limit_is_whole_in_a_separate_output(run, tmp_path, low_limit):
    line, row = json.dumps({"text": 'A "long" one. ' * 50}), '7,"' + 'A ""long"" one.\r\n' * 50 + '"'
    (record,) = lines(run("detect", write(tmp_path / "in.jsonl", f"{line}\r\n")).out)
    assert record["raw"] == line and "limit" in record["error"]
    (record,) = rows(run("detect", write(tmp_path / "in.csv", f"id,text\r\n{row}\r\n")).out)
    assert (record["id"], record["text"]) == ("7", row) and "limit" in record["error"]


def test_a_named_encoding_serves_tables_and_folders(run, tmp_path):
    text = "Łódź voted on Monday. "
    write(tmp_path / "news/a.txt", (text + LOADED).encode("cp1250"))
    write(tmp_path / "in.csv", f"text\n{text}{LOADED}\n".encode("cp1250"))
    for name in ("news", "in.csv"):
        assert text + PLAIN in run(*NEUTRALIZE, tmp_path / name, "--encoding", "cp1250").out


def test_a_terminal_gets_a_progress_bar(run, corpus, monkeypatch):
    monkeypatch.setattr("sys.stderr.isatty", lambda: True)
    assert "/130" in run("detect", corpus, "--only", "lexical").err


def test_markup_in_a_field_stays_and_its_quotation_marks_protect(run):
    page = "<p>The council slashed the budget.</p>\n<p>&ldquo;The board slashed our pay,&rdquo; Ida Holt said.</p>"
    done = run(*NEUTRALIZE, "-", stdin=json.dumps({"text": page}))
    assert json.loads(done.out)["text"] == page.replace("slashed the", "cut the")
