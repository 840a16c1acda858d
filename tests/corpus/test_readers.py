import csv
import io
import json
import random
import tracemalloc

import pytest

from framing.corpus import jsonl, table, textfile
from framing.corpus.jsonl import JsonLines
from framing.corpus.records import Field, Schema
from framing.corpus.table import CsvTable
from framing.corpus.textfile import TextFile
from framing.errors import FramingError

SCHEMA = Schema((Field("text", "--text-field"),))
TEXTS = ['The café shut, and "nobody" minded.', "One line.\nAnother; with | and\ta tab."]


@pytest.fixture
def read(tmp_path):
    def call(content, name="in.csv", schema=SCHEMA):
        (tmp_path / name).write_bytes(content.encode() if isinstance(content, str) else content)
        file = TextFile(tmp_path / name, name)
        return list((JsonLines(file, schema) if name.endswith("jsonl") else CsvTable(file, schema, ",")).records())

    return call


def as_table(rows, separator=",", end="\r\n"):
    lines = []
    for row in rows:
        csv.writer(line := io.StringIO(), delimiter=separator).writerow(row)
        lines.append(line.getvalue().removesuffix("\r\n") + end)
    return "".join(lines)


def texts(records):
    return [None if record.error else record.articles[0].content for record in records]


@pytest.mark.parametrize("separator", table.SEPARATORS)
@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
@pytest.mark.parametrize("end", ["\n", "\r\n", "\r"])
def test_tables_as_spreadsheets_save_them(read, separator, encoding, end):
    rows = [["Harbour news, spring", ""], [], ["ID", " Text "], [1, TEXTS[0]], ["", ""], [], [2, TEXTS[1]]]
    records = read(as_table(rows, separator, end).encode(encoding))
    assert texts(records) == TEXTS
    assert [(record.place, record.fields["ID"]) for record in records] == [("in.csv:4", "1"), ("in.csv:7", "2")]


@pytest.mark.parametrize(
    ("content", "expected"),
    [
        ("sep=;\nid;text\n1;Yes, it did.\n", ["Yes, it did."]),
        ('id, text\n1, "Yes, it did."\n', ["Yes, it did."]),
        ("text\nYes, it did.\nSo, so.\n", ["Yes, it did.", "So, so."]),
        ('text\n"Yes, it did; twice."\n', ["Yes, it did; twice."]),
        ('id\ttext\n1\t"We won," she said.\n2\t"Open\n3\tPlain.\n', ['"We won," she said.', '"Open', "Plain."]),
        ("text,id,,\nOne.\nTwo.,2,,,,\n", ["One.", "Two."]),
        ("id,text\n1,One.\nid,text\n2,Two.", ["One.", "Two."]),
        (f"id,text\n1,{'word ' * 60_000}\n", ["word " * 60_000]),
    ],
    ids=["sep", "spaced", "one column", "one quoted column", "unquoted tsv", "ragged", "joined", "long cell"],
)
def test_tables_as_people_write_them(read, content, expected):
    assert texts(read(content)) == expected


def test_a_bad_row_costs_only_itself_and_keeps_its_cells(read):
    content = b'id,text\n1,"Never closed\n2,"Caf\xc3\xa9."\n3,Too, many\n4,\n5,Bad \xff byte\n6,"Also open\n7,Fine.\n'
    records = read(content)
    assert texts(records) == [None, "Café.", None, None, None, None, "Fine."]
    assert [record.place for record in records] == [f"in.csv:{line}" for line in range(2, 9)]
    assert records[2].fields == {"id": "3", "text": "Too, many"}


def test_columns_with_the_same_name_or_none_are_all_kept(read):
    (record,) = read("tag,tag,,text\na,b,c,Fine.\n")
    assert list(record.fields.values()) == ["a", "b", "c", "Fine."]


@pytest.mark.parametrize(
    ("content", "name", "message"),
    [
        ("id;body\n1;Hello.\n", "in.csv", r"found: id, body.*--text-field"),
        ("text,text\na,b\n", "in.csv", "two columns"),
        ("\n\n", "in.csv", "empty"),
        (b"PK\x03\x04 a workbook", "in.csv", "not a text file"),
        ('{"body": "Hello."}\n' * 20, "in.jsonl", r"found: body.*--text-field"),
        ('[{"text": "Hello."}]', "in.jsonl", "JSON array"),
        (json.dumps({"text": list(range(20))}, indent=1), "in.jsonl", "not JSON Lines"),
    ],
    ids=range(7),
)
def test_a_file_that_cannot_be_read_at_all(read, content, name, message):
    with pytest.raises(FramingError, match=message):
        read(content, name)


@pytest.mark.parametrize("name", ["in.csv", "in.jsonl"])
def test_a_misspelt_target_field_is_not_ignored(read, name):
    schema = Schema(SCHEMA.texts, target=Field("actr", "--target-field"))
    with pytest.raises(FramingError, match="--target-field"):
        read("text,actor\nHi.,Jo\n" if name == "in.csv" else '{"text": "Hi.", "actor": "Jo"}', name, schema)


def test_bad_json_lines_are_reported_with_their_lines(read):
    bad = ["{oops", "[1]", '{"text": 5}', '{"id": 1}', '{"text": "\\ud800"}', "[" * 5000, f'{{"n": {"9" * 5000}}}']
    bad.append('{"text": "Deep.", "x": ' + "[" * 200 + "]" * 200 + "}")
    records = read("\r\n".join(['{"Text": "One\u2028two."}', "", *bad, '\ufeff{"text": "Last."}']), "in.jsonl")
    assert texts(records) == ["One\u2028two.", *[None] * len(bad), "Last."]
    assert (records[1].place, records[1].fields) == ("in.jsonl:3", {"line": 3, "raw": "{oops"})


@pytest.mark.parametrize("name", ["in.csv", "in.jsonl"])
def test_a_line_over_the_limit_is_one_bad_record(read, monkeypatch, name):
    for module in (jsonl, table, textfile):
        monkeypatch.setattr(module, "MAX_RECORD_CHARACTERS", 100)
    head, row = ("text\n", "%s\n") if name == "in.csv" else ("", '{"text": "%s"}\n')
    records = read(head + row % ("x" * 1000) + row % "Fine.", name)
    assert texts(records) == [None, "Fine."]
    assert "limit of 100" in records[0].error


def test_reading_takes_the_same_memory_whatever_the_length(tmp_path):
    def peak(rows):
        (path := tmp_path / "in.csv").write_text("id,text\n" + f"1,{'word ' * 1000}\n" * rows)
        tracemalloc.start()
        assert sum(1 for _ in CsvTable(TextFile(path, "in.csv"), SCHEMA, ",").records()) == rows
        try:
            return tracemalloc.get_traced_memory()[1]
        finally:
            tracemalloc.stop()

    assert peak(3000) < 1.2 * peak(600)


def test_any_table_reads_back_as_it_was_written(read):
    rng = random.Random(1)
    for _ in range(300):
        cells = [["a" + "".join(rng.choices('ab ,;|\t"\r\né', k=rng.randrange(8))) for _ in "123"] for _ in "1234"]
        records = read(as_table([["id", "text", "more"], *cells], rng.choice(table.SEPARATORS)))
        assert [list(record.fields.values()) for record in records] == cells


@pytest.mark.parametrize("name", ["in.csv", "in.jsonl"])
def test_damaged_files_give_records_or_one_clear_error(read, name):
    rng = random.Random(2)
    lines = "".join(json.dumps({"id": 1, "text": text}) + "\n" for text in TEXTS * 2)
    whole = as_table([["id", "text"], *enumerate(TEXTS * 2)]) if name == "in.csv" else lines
    pieces = [b'"', b"\n", b"\r", b",", b"\0", b"\xff", b"\x81", b"{", b"\\", b"\xd8", b""]
    readable = 0
    for _ in range(600):
        content = bytearray(whole.encode(rng.choice(["utf-8", "utf-8-sig", "utf-16", "cp1252"])))
        for _ in range(rng.randrange(1, 5)):
            at = rng.randrange(len(content))
            content[at : at + rng.randrange(3)] = rng.choice(pieces)
        try:
            records = read(bytes(content), name)
        except FramingError as error:
            assert name in str(error)
        else:
            assert all(bool(record.error) != bool(record.articles) for record in records)
            readable += any(record.articles for record in records)
    assert readable > 300
