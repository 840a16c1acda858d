import codecs

import pytest

from framing.document.encoding import decode
from framing.document.files import read_bytes, read_file
from framing.errors import FramingError
from tests.document.support import EXAMPLES, rewrite, unchanged

TEXT = "The café’s owner slashed prices.\r\n\r\n“It worked,” she said.\r\n"


@pytest.mark.parametrize("name", ["a.txt", "a.md", "a.html", "-"])
@pytest.mark.parametrize(
    ("mark", "codec"),
    [
        (b"", "utf-8"),
        (codecs.BOM_UTF8, "utf-8"),
        (codecs.BOM_UTF16_LE, "utf-16-le"),
        (codecs.BOM_UTF16_BE, "utf-16-be"),
        (b"", "utf-16-le"),
        (b"", "utf-16-be"),
        (codecs.BOM_UTF32_LE, "utf-32-le"),
        (b"", "cp1252"),
    ],
)
def test_a_file_keeps_its_encoding_and_line_ends(mark, codec, name):
    data = mark + TEXT.encode(codec)
    document = read_bytes(data, name)
    assert document.text.startswith("The café’s owner")
    written = document.source.as_bytes(rewrite(document, "slashed", "cut"))
    assert written == mark + TEXT.replace("slashed", "cut").encode(codec)
    assert decode(data) == (TEXT, (codec, mark))


@pytest.mark.parametrize("name", ["a.txt", "a.md", "a.html"])
def test_a_word_that_the_encoding_cannot_hold_is_not_lost(name):
    document = read_bytes(TEXT.encode("cp1252"), name)
    written = document.source.as_bytes(rewrite(document, "prices", "złoty prices"))
    assert read_bytes(written, name).text == document.text.replace("prices", "złoty prices")


@pytest.mark.parametrize("name", ["article.md", "article.html", "article.docx"])
def test_examples_come_back_whole_and_are_told_by_content(name):
    data = (EXAMPLES / name).read_bytes()
    document = read_file(EXAMPLES / name)
    assert document.source.as_bytes(unchanged(document)) == data
    assert read_bytes(data, "-").text == document.text


def test_a_suffix_beats_the_content():
    assert read_bytes(b"It was *big*.", "a.TXT").text == "It was *big*."


@pytest.mark.parametrize(
    ("data", "name", "message"),
    [
        (b"", "a.txt", "a.txt: the article is empty"),
        (b"", "a.docx", "empty"),
        (b"", "a.md", "empty"),
        (b"\n", "-", "standard input: the article is empty"),
        (b"%PDF-1.7\n", "a.txt", "PDF files are not read"),
        (b"{\\rtf1 Hello}", "-", "RTF"),
        (b"PK\x03\x04", "a.odt", "OpenDocument"),
        (b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR\x81\x8d", "a.png", "binary"),
        (b"Plain text.", "a.docx", "not a readable .docx"),
        ("“One.”\n“Two".encode() + b"\xff", "a.txt", "line 2 has bytes that are not valid utf-8"),
        (b"<script>draw()</script>", "a.html", "no article text"),
    ],
)
def test_refusals(data, name, message):
    with pytest.raises(FramingError, match=message):
        read_bytes(data, name)


def test_paths_that_are_not_files(tmp_path):
    with pytest.raises(FramingError, match="no such file"):
        read_file(tmp_path / "missing.txt")
    with pytest.raises(FramingError, match="cannot be read"):
        read_file(tmp_path)
