"""One article in every format, through the real engine and command."""

import html
import textwrap
import unicodedata

import pytest

from framing.commands import main
from framing.document.files import read_bytes, read_file
from framing.pipeline.result import NOTICE
from tests.document.support import EXAMPLES, paragraph, resolved, resolved_text, word_file

HEADLINE = "Harbor board slashed ferry budget"
PARAGRAPHS = [
    "The Tessaly Harbor Board slashed the ferry budget by 18% on Monday. The board dismissed the café’s manager.",
    "The board’s chair, Renée Brandt, claimed that fares would not rise. “Nobody slashed anything,” she said.",
    "A ferry has served the island since 1962, and about 400 people use the crossing on an ordinary day.",
]
TEXT = "\n\n".join([HEADLINE, *PARAGRAPHS])
FILES = {
    "wrapped.txt": "\n\n".join(textwrap.fill(line, 60) for line in TEXT.split("\n\n")).encode("utf-16"),
    "windows.txt": TEXT.replace("\n", "\r\n").replace("18% ", "18%\xa0").encode("cp1252"),
    "decomposed.txt": unicodedata.normalize("NFD", TEXT).encode("utf-8-sig"),
    "a.md": ("# " + TEXT.replace("slashed", "**slashed**").replace("manager", "_manager_")).encode(),
    "a.html": "".join(
        [f"<nav>They slashed it.</nav><h1>{HEADLINE}</h1>", *(f"<p>{html.escape(line)}</p>\n" for line in PARAGRAPHS)]
    ).encode("ascii", "xmlcharrefreplace"),
    "a.docx": word_file(paragraph(HEADLINE, '<w:pStyle w:val="Title"/>') + "".join(map(paragraph, PARAGRAPHS))),
}


@pytest.mark.parametrize("command", ["invert", "neutralize"])
@pytest.mark.parametrize("name", FILES)
def test_every_format_gets_the_edits_of_the_clean_text(engine, command, name):
    expected = getattr(engine, command)(TEXT)
    result = getattr(engine, command)(read_bytes(FILES[name], name))
    assert expected.edits
    assert result.edits == expected.edits
    assert read_bytes(result.to_bytes(), name).text == expected.text


@pytest.mark.parametrize(("command", "notices"), [("invert", 1), ("neutralize", 0)])
def test_a_saved_page_changes_only_in_its_article(run, tmp_path, command, notices):
    assert run(command, EXAMPLES / "article.html", "-o", tmp_path / "out.html").code == 0
    before, after = (path.read_text(encoding="utf-8") for path in (EXAMPLES / "article.html", tmp_path / "out.html"))
    assert "<strong>slashed</strong>" not in after
    assert after.count(NOTICE) == notices
    assert after.startswith(before.partition("<h1>")[0])
    assert after.endswith(before.partition("<blockquote>")[2])


def test_a_piped_page_keeps_the_encoding_that_it_declares(tmp_path, capsysbinary):
    page = tmp_path / "page.html"
    page.write_bytes('<meta charset="windows-1252"><p>The senator slammed the café plan.</p>'.encode("cp1252"))
    assert main(["neutralize", str(page)]) == 0
    assert "criticized the café".encode("cp1252") in capsysbinary.readouterr().out


def test_a_word_file_gets_tracked_changes(run, engine, tmp_path):
    assert run("invert", EXAMPLES / "article.docx", "-o", tmp_path / "out.docx").code == 0
    written = (tmp_path / "out.docx").read_bytes()
    rewrite = engine.invert(read_file(EXAMPLES / "article.docx")).text
    assert resolved_text(written, accept=True) == [NOTICE, *rewrite.split("\n\n")]
    assert resolved(written, accept=False) == resolved((EXAMPLES / "article.docx").read_bytes(), accept=False)


@pytest.mark.parametrize("name", ["out.txt", "out.md"])
@pytest.mark.parametrize("source", ["a.html", "a.docx", "-"])
def test_an_output_that_is_named_as_text_gets_text(run, engine, tmp_path, source, name):
    data = FILES.get(source, b"<body>" + FILES["a.html"])
    (tmp_path / source).write_bytes(data)
    assert run("invert", "-" if source == "-" else tmp_path / source, "-o", tmp_path / name, stdin=data).code == 0
    assert (tmp_path / name).read_text(encoding="utf-8") == engine.invert(TEXT).text


def test_a_page_under_a_name_for_text_stays_a_page_in_place(run, tmp_path):
    (tmp_path / "a.txt").write_text("<p>The council slashed the budget.</p>")
    assert run("neutralize", tmp_path / "a.txt", "--input-format", "html", "--in-place").code == 0
    assert (tmp_path / "a.txt").read_text() == "<p>The council cut the budget.</p>"
