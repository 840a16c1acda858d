"""After a run in place, all that the user had is still there, except the text that they asked us to rewrite."""

import csv
import gzip
import io
import json
import os

import pytest

from framing.corpus import drafts, job

LOADED = "The council slashed the budget."
PLAIN = "The council cut the budget."
NEUTRALIZE = ("neutralize", "--only", "lexical", "--in-place")
DETECT = ("detect", "--only", "lexical", "--in-place")


@pytest.fixture
def write(tmp_path):
    def call(name, content):
        (path := tmp_path / name).parent.mkdir(exist_ok=True)
        path.write_bytes(content.encode() if isinstance(content, str) else content)
        return path

    return call


def records_of(path):
    text = path.read_text(encoding="utf-8")
    if path.suffix == ".jsonl":
        return [json.loads(line) for line in text.splitlines()]
    return list(csv.DictReader(io.StringIO(text)))


def one_record(write, name, record):
    is_json = name.endswith(".jsonl")
    return write(name, json.dumps(record) if is_json else f"{','.join(record)}\n{','.join(record.values())}\n")


@pytest.mark.parametrize("name", ["in.csv", "in.jsonl"])
def test_the_rewrite_goes_where_its_article_was(run, write, name):
    own = {"Text": "My summary", "story": LOADED, "phone": "+1 555 0100", "edits": "=2+2", "error": "mine"}
    path = one_record(write, name, own)
    assert run(*NEUTRALIZE, path, "--text-field", "story").code == 0
    (record,) = records_of(path)
    assert {field: record[field] for field in own} == own | {"story": PLAIN}
    assert record["original_text"] == LOADED and record["framing_edits"] and "text" not in record


@pytest.mark.parametrize("name", ["in.csv", "in.jsonl"])
def test_the_users_labels_outlast_any_number_of_runs_and_results_do_not_pile_up(run, write, name):
    own = {"text": LOADED, "direction": "north", "confidence": "0.90", "signature": "Jo", "format_version": "7"}
    path = one_record(write, name, own | {"framing_confidence": "high"})
    assert "'direction' is in 'framing_direction'" in run(*DETECT, path).err
    run(*NEUTRALIZE, path)
    (before,) = records_of(path)
    run(*DETECT, path)
    (after,) = records_of(path)
    assert list(after) == list(before) and "command:detect" in after["framing_signature"]
    assert {field: after[field] for field in own} == own | {"text": PLAIN} and after["framing_confidence"] == "high"


def test_a_result_column_in_which_the_user_added_a_row_becomes_theirs(run, write):
    path = write("in.csv", f"text,id\n{LOADED},1\n")
    run(*DETECT, path)
    columns = list(records_of(path)[0])
    with path.open("a", newline="") as file:
        csv.DictWriter(file, columns).writerow({"text": PLAIN, "direction": "north"})
    run(*DETECT, path)
    assert records_of(path)[1]["direction"] == "north" and "framing_direction" in records_of(path)[1]


@pytest.mark.parametrize("name", ["in.csv", "in.jsonl"])
def test_a_record_that_fails_gains_an_error_until_it_succeeds(run, write, name):
    path = one_record(write, name, {"text": LOADED})
    assert run(*NEUTRALIZE, path, "--target", "Zorn").code == 1
    assert "Zorn" in records_of(path)[0]["error"] and records_of(path)[0]["text"] == LOADED
    assert run(*NEUTRALIZE, path).code == 0
    assert not records_of(path)[0]["error"]


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
def test_what_is_not_a_readable_record_is_copied_byte_for_byte(run, write, low_limit, encoding):
    above, below = "Spring, café\r\n\r\n", '\r\n,,\r\n3,Too, many\r\n4,"A "stray" one.\r\n\r\nIts end."\r\n'
    below += f"5,{'Long. ' * 100}\r\nid,text\r\n6,\r\n\x1a"
    path = write("in.csv", f'{above}id,text\r\n"1",{LOADED}{below}'.encode(encoding))
    assert run(*NEUTRALIZE, path).err.count("in.csv:") == 4
    written = path.read_bytes()
    assert written.startswith(f"{above}id,text,".encode(encoding))
    assert f'\r\n"1",{PLAIN},' in written.decode(encoding) and written.decode(encoding).endswith(below)


def test_a_row_with_too_many_cells_is_still_bad_once_the_header_has_grown(run, write):
    below = f"2,{LOADED}, it said\n3,{LOADED},,x\nid,text\n"
    path = write("in.csv", f"id,text\n1,{LOADED}\n{below}")
    for _ in range(2):
        assert "records: 3; failed: 2" in run(*NEUTRALIZE, path).err
        assert path.read_text().endswith(below) and "framing_edits" not in path.read_text()


def test_json_stays_as_it_was_written(run, write, low_limit):
    start = b'  { "n":1.10,"n":1e400,"odd":"caf\xc3\xa9 \xff\\u00e9",\t"text" : '
    bad = b'\r\n\r\n{oops \xfe\n[1]\n{"text": 5}\n{"text": "' + b"Long. " * 100 + b'"}'
    path = write("in.jsonl", start + f'"{LOADED}" }} '.encode() + bad)
    assert run(*NEUTRALIZE, path).code == 1
    assert path.read_bytes().startswith(start + f'"{PLAIN}", '.encode()) and path.read_bytes().endswith(b" } " + bad)


def test_a_table_with_spaces_after_its_commas_keeps_them(run, write):
    path = write("in.csv", f'text, place\n{LOADED}, "Oslo, Norway"\n')
    for _ in range(2):
        assert run(*NEUTRALIZE, path).code == 0
        assert path.read_text().splitlines()[1].startswith(f'{PLAIN}, "Oslo, Norway", "[')


def test_a_packed_array_stays_a_packed_array(run, write):
    path = write("in.json.gz", gzip.compress(json.dumps([{"text": LOADED}, None, {"text": PLAIN}], indent=1).encode()))
    run(*NEUTRALIZE, path)
    assert [item and item["text"] for item in json.loads(gzip.decompress(path.read_bytes()))] == [PLAIN, None, PLAIN]


def test_a_tsv_without_quoting_stays_so(run, write):
    cells = ['"We sail, he said.', LOADED, 'The crack ran for 18"']
    path = write("in.csv", "id\ttext\n" + "".join(f"{n}\t{cell}\n" for n, cell in enumerate(cells)))
    for _ in range(2):
        assert "records: 3; failed: 0" in run(*NEUTRALIZE, path).err
        table = [line.split("\t") for line in path.read_text().splitlines()]
        assert [row[1] for row in table[1:]] == [cells[0], PLAIN, cells[2]] and len(set(map(len, table))) == 1


def test_rows_that_a_quotation_mark_may_have_joined_are_left_alone(run, write):
    rows = f'1,"We sail.\n2,{LOADED}\n3,It was 18"\n'
    done = run(*NEUTRALIZE, path := write("in.csv", f"id,text\n{rows}"))
    assert done.code == 1 and "lines 2 to 4" in done.err and path.read_text().endswith(f"\n{rows}")


def test_an_encoding_that_would_not_give_the_same_bytes_is_refused(run, write):
    content = b"sign,text\n\x87\x90," + LOADED.encode()
    done = run(*NEUTRALIZE, path := write("in.csv", content), "--encoding", "cp932")
    assert done.code == 2 and "use -o" in done.err and path.read_bytes() == content


@pytest.mark.parametrize(
    ("name", "content"), [("a.txt", LOADED), ("in.csv", f"text\n{LOADED}"), ("news/a.txt", LOADED)], ids=range(3)
)
def test_a_file_saved_during_the_run_is_left_as_it_is(run, write, monkeypatch, name, content):
    path, outcome = write(name, content), job.Worker.outcome

    def save_meanwhile(*arguments):
        # With the same length and time, as a clock that ticks slowly would leave it.
        before = path.stat()
        path.write_text(content.replace("council", "cabinet"))
        os.utime(path, ns=(before.st_atime_ns, before.st_mtime_ns))
        return outcome(*arguments)

    monkeypatch.setattr(job.Worker, "outcome", save_meanwhile)
    done = run(*NEUTRALIZE, path.parent if "/" in name else path)
    assert done.code and f"{path.name} changed after it was read" in done.err
    assert path.read_text() == content.replace("council", "cabinet") and list(path.parent.iterdir()) == [path]


def test_articles_saved_after_a_failed_last_write_outlast_the_rerun(run, write, monkeypatch):
    first, last = write("news/a.txt", LOADED), write("news/b.txt", LOADED)
    publish = drafts.publish

    def disk_fills(draft, target, *rest):
        if target.name == last.name:
            raise OSError(28, "No space left on device")
        publish(draft, target, *rest)

    with monkeypatch.context() as patch:
        patch.setattr(drafts, "publish", disk_fills)
        assert run(*NEUTRALIZE, first.parent).code == 2
    last.write_text("The ferry left.")
    added = write("news/c.txt", LOADED)
    done = run(*NEUTRALIZE, f"{first.parent}/")
    assert [path.read_text() for path in (first, last, added)] == [PLAIN, "The ferry left.", LOADED]
    assert done.code == 1 and "b.txt changed" in done.err and "c.txt came after" in done.err


def test_a_folder_keeps_its_links_permissions_and_other_files(run, write, tmp_path):
    outside, private, plain = write("a.txt", LOADED), write("news/b.txt", LOADED), write("news/c.txt", PLAIN)
    (link := tmp_path / "news/link.txt").symlink_to(outside)
    private.chmod(0o440)
    notes = [write("news/b.txt.error", "mine"), write("news/empty.txt.error", "mine")]
    write("news/empty.txt", "")
    untouched = plain.stat().st_ino
    assert run(*NEUTRALIZE, link.parent).code == 1
    assert link.is_symlink() and outside.read_text() == private.read_text() == PLAIN
    assert private.stat().st_mode & 0o777 == 0o440 and plain.stat().st_ino == untouched
    assert [path.read_text() for path in notes] == ["mine", "mine"]


def test_an_articles_ending_does_not_turn_it_into_a_report(run, write):
    run(*NEUTRALIZE, path := write("story.json", LOADED), "--input-format", "text")
    assert path.read_text() == PLAIN
