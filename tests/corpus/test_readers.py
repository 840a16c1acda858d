import csv
import gzip
import io
import json
import random
import tracemalloc

import pytest

from framing.corpus import table, textfile
from framing.corpus.inputs import open_input
from framing.corpus.records import Field, Schema
from framing.corpus.table import CsvTable
from framing.corpus.textfile import TextFile
from framing.errors import FramingError

SCHEMA = Schema((Field("text", "--text-field"),))
TEXTS = ['The café shut, and "nobody" minded.', "One line.\nAnother; with | and\ta tab."]


@pytest.fixture
def read(tmp_path, monkeypatch):
    def call(content, name="in.csv", schema=SCHEMA, encoding=None):
        (tmp_path / name).write_bytes(content.encode() if isinstance(content, str) else content)
        with monkeypatch.context() as patch:
            patch.chdir(tmp_path)
            with open_input(name) as source:
                return list(source.as_records(schema, encoding).records())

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
        ('["Hello."]', "in.json", "JSON array with no objects"),
        ('[\n{"text": "One."},\n{"text": "Two."}\n{"text": "Three."}]', "in.json", "in.json:4: not a valid JSON array"),
        ('[{"text": "One."},\n\n{"text": "Tw', "in.json", "in.json:3: .*unterminated string"),
        ('[{"text": "One."}', "in.json", "not closed"),
        ('[{"text": "One."}]\n[{"text": "Two."}]', "in.json", "in.json:2: .*more follows"),
        (json.dumps({"text": "Hello."}, indent=1), "in.json", "jq -c"),
        (gzip.compress(b"text\nHello.\n")[:-9], "in.csv.gz", "damaged or cut short"),
        (gzip.compress(b"Hello."), "in.txt.gz", "gunzip"),
        (b"PK\x03\x04", "in.xlsx", "CSV UTF-8"),
        (b"PK\x03\x04 xl/workbook.xml", "in.csv", "CSV UTF-8"),
        (b"PAR1", "in.parquet", "export its records"),
        (b"BZh9", "in.jsonl.bz2", "unpack it"),
        (json.dumps({"text": list(range(20))}, indent=1), "in.jsonl", "not JSON Lines"),
    ],
    ids=range(18),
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


@pytest.mark.parametrize(
    ("content", "name"),
    [
        ('{"text": "%s"}\n{"text": "Fine."}' % ("x" * 1000), "in.jsonl"),
        ("text\n%s\nFine.\n" % ("x" * 1000), "in.csv"),
        ('id,text\n1,"%s"\n2,Fine.\n' % ("A line, and more.\n" * 100), "in.csv"),
        ('id,text\n1,"{}\nShort, this.\n{}"\n2,Fine.\n'.format("x" * 1000, '""y' * 1000), "in.csv"),
        ('id\ttext\n1\t%s 12"\n2\tFine.\n' % ("x" * 1000), "in.tsv"),
    ],
    ids=["json", "one line", "many lines", "long lines", "tsv"],
)
def test_a_record_over_the_limit_is_one_bad_record(read, low_limit, content, name):
    found = read(content, name)
    assert texts(found) == [None, "Fine."]
    assert "limit of 300" in found[0].error


def test_a_cell_that_is_never_closed_does_not_cost_the_rest_of_a_large_table(read, low_limit):
    assert texts(read('id,text\n0,"Open\n' + "1,Fine.\n" * 200)) == [None] + ["Fine."] * 200


@pytest.mark.parametrize(
    ("row", "lines"),
    [
        ('1,"The ferry stopped.\n\nThe pilot said "enough" at noon.\n\nIt rained, and 1,000 left.\n\nSo it ended."', 7),
        ('1,"She said "stop."\nThen, he left."', 2),
        ('1,"She said "stop" twice."', 1),
        ('1,"The hull is 12" thick."', 1),
        ('1,"Never closed.\n\nA second paragraph, this.', 3),
        ('1,"It began.\n"We are done," she said.\n"Quite done."\nIt ended."', 4),
    ],
    ids=range(6),
)
@pytest.mark.parametrize("after", ["Fine.", '"Fine."'])
def test_a_stray_quotation_mark_costs_one_record_of_any_length(read, row, lines, after):
    found = read(f"id,text\n{row}\n2,{after}\n3,Also fine.\n")
    assert texts(found) == [None, "Fine.", "Also fine."]
    assert [record.place for record in found[:2]] == ["in.csv:2", f"in.csv:{2 + lines}"]
    assert ",".join(found[0].fields.values()) == row


@pytest.mark.parametrize(
    "cells",
    [
        ['"We sail at dawn, he said.', "The ferry left.", 'The mast was cracked for 18"'],
        ['"We were robbed."', 'She said "no" twice.'],
        ['"We sail," he said.', '"We stay."'],
    ],
    ids=range(3),
)
def test_in_a_tsv_without_quoting_every_quotation_mark_is_text(read, cells):
    assert texts(read("id\ttext\n" + "".join(f"{n}\t{cell}\n" for n, cell in enumerate(cells)), "in.tsv")) == cells


@pytest.mark.parametrize(
    "content", ['id\ttext\ttag\n1\t"One.\nA "stray" end."\tx\n2\tFine.\tx', 'text\n"One.\n\nA "stray" end."\nFine.']
)
def test_a_stray_quotation_mark_in_a_quoted_tsv_or_a_single_column(read, content):
    assert texts(read(content)) == [None, "Fine."]


def test_a_quoted_tsv_keeps_its_paragraphs(read):
    cells = ["One.\n\tAn indented second.", "Yes, it did.", "Ship\tTons\nAsk\t40"]
    found = read("id\ttext\n" + "".join(f'{n}\t"{cell}"\n' for n, cell in enumerate(cells)), "in.tsv")
    assert texts(found) == cells


@pytest.mark.parametrize("separator", ",\t")
@pytest.mark.parametrize("columns", ["id text tag", "text id", "id text"])
def test_a_cell_of_two_lines_is_not_doubted(read, separator, columns):
    row = {"id": "7", "text": "It rained.\nStill, 2 came.", "tag": "x"}
    (record,) = read(as_table([columns.split(), map(row.get, columns.split())], separator))
    assert (texts([record]), record.warning) == ([row["text"]], None)


def test_rows_that_a_quotation_mark_may_have_joined_bring_a_warning(read):
    joined, prose = read('id,text\n1,"We sail.\n2,It left.\n3,It was 18"\n4,"One.\nStill, 1,000 came."\n')
    assert "lines 2 to 4" in joined.warning and prose.warning is None


@pytest.mark.parametrize("indent", [None, 0, 2])
@pytest.mark.parametrize("name", ["in.json", "in.jsonl", "in"])
def test_a_json_array_is_read_across_chunks(read, monkeypatch, indent, name):
    monkeypatch.setattr(textfile, "_CHUNK", 7)
    items = [{"text": text, "more": [1.5e10, None, {"a": "]}" * 600}]} for text in TEXTS]
    assert texts(read(json.dumps([*items, 12345, *items], indent=indent), name)) == [*TEXTS, None, *TEXTS]


def test_json_lines_that_begin_with_an_array_are_still_json_lines(read):
    assert texts(read('[{"text": "No."}]\n{"text": "Yes."}\n', "in.jsonl")) == [None, "Yes."]


@pytest.mark.parametrize(
    ("content", "name"),
    [("id,text\n1,Café.\n", "in.csv.gz"), ('{"text": "Café."}', "in.JSONL.GZ"), ('[{"text": "Café."}]', "in.gz")],
)
def test_records_packed_with_gzip(read, content, name):
    assert texts(read(gzip.compress(content.encode()), name)) == ["Café."]


@pytest.mark.parametrize("encoding", ["utf-8", "cp1252", "utf-16-le", "utf-16-be", "utf-32"])
def test_the_encoding_is_found_however_late_it_shows(read, monkeypatch, encoding):
    monkeypatch.setattr(textfile, "_CHUNK", 1000)
    content = "id,text\n" + "1,The ferry left.\n" * 500 + "2,“It cost £5,000”\n".replace(",0", " 0")
    assert texts(read(content.encode(encoding)))[-1] == "“It cost £5 000”"


@pytest.mark.parametrize(("encoding", "damage"), [("utf-8", b"\xe9"), ("cp1252", b"\x81")])
def test_a_damaged_byte_does_not_decide_the_encoding(read, encoding, damage):
    assert texts(read(b"text\nBad " + damage + " byte.\nIt cost £5.\n".encode(encoding))) == [None, "It cost £5."]


@pytest.mark.parametrize(("encoding", "text"), [("cp1250", "Łódź voted."), ("gbk", "“北京” voted.")])
def test_a_named_encoding(read, encoding, text):
    assert texts(read(f"text\n{text}\n".encode(encoding), encoding=encoding)) == [text]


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
