import random

import pytest

from framing.document.encoding import decode, find_encoding
from framing.document.files import read_bytes
from framing.errors import FramingError
from tests.document.support import rewrite

SPEECH = "Holt said “we slashed it” on Friday."


@pytest.mark.parametrize("codec", ["utf-8", "utf-8-sig", "utf-16", "utf-32", "cp1252"])
def test_short_and_noisy_texts_are_read_as_they_were_saved(codec):
    chance = random.Random(1)
    parts = ["“Yes”", "It’s £5.", "€5–€6", "Zoë", "½ ™ ©", "the board met", "…", "\x1b[1m", "{a:[0]};", "\r\n"]
    for _ in range(100):
        text = " ".join(["It met.", *chance.choices(parts, k=chance.randrange(6))])
        assert decode(text.encode(codec))[0] == text


@pytest.mark.parametrize(
    ("declaration", "codec"),
    [
        ("<meta charset=gbk>", "gbk"),
        ('<META HTTP-EQUIV="Content-Type" CONTENT="text/html; charset=Shift_JIS">', "cp932"),
        ("<?xml version='1.0' encoding='macintosh'?>", "mac-roman"),
        ('<meta charset="iso-8859-1">', "cp1252"),
        # An editor saved these again, and left the declaration as it was.
        ("<meta charset=gbk>", "utf-8"),
        ("<meta charset=windows-1252>", "utf-8"),
        ("<meta charset=utf-8>", "cp1252"),
        ("<meta charset=utf-16>", "cp1252"),
        ("<meta charset=nonsense>", "cp1252"),
        ("<meta charset=hex>", "cp1252"),
    ],
)
@pytest.mark.parametrize("name", ["a.html", "-"])
def test_a_page_is_read_as_it_declares(declaration, codec, name):
    page = f"{declaration}<p>{SPEECH}</p>"
    document = read_bytes(page.encode(codec), name)
    assert document.text == SPEECH
    written = document.source.as_bytes(rewrite(document, "Friday", "Monday"))
    assert written == page.replace("Friday", "Monday").encode(codec)


@pytest.mark.parametrize(("codec", "named"), [("cp1250", "Windows-1250"), ("utf-8", "cp1250"), ("utf-16-be", "utf-16")])
def test_a_named_encoding_serves_for_what_is_not_unicode(codec, named):
    text = "The council slashed the budget. Łucja Żak objected."
    document = read_bytes(text.encode(codec), "a.txt", named)
    assert document.text == text
    assert document.source.as_bytes(rewrite(document, "slashed", "cut")) == text.replace("slashed", "cut").encode(codec)


def test_the_command_takes_an_encoding(run, tmp_path):
    text = "The council slashed the budget. Łucja Żak objected."
    (tmp_path / "a.txt").write_bytes(text.encode("cp1250"))
    assert run("neutralize", tmp_path / "a.txt", "--encoding", "cp1250").out == text.replace("slashed", "cut")
    assert run("neutralize", tmp_path / "a.txt", "--encoding", "cp1250", "--in-place").code == 0
    assert (tmp_path / "a.txt").read_bytes() == text.replace("slashed", "cut").encode("cp1250")


@pytest.mark.parametrize("name", ["klingon", "base64", ""])
def test_an_unknown_encoding_is_named(run, name):
    outcome = run("neutralize", "-", "--encoding", name, stdin="It met.")
    assert outcome.code == 2 and f"unknown encoding '{name}'" in outcome.err


@pytest.mark.parametrize("start", ["It’s late.", "The café shut.", "\ufeffIt met."])
def test_damaged_utf_8_does_not_pass_for_windows_1252(start):
    data = f"{start}\nIt left.".encode() + b"\xe9"
    assert find_encoding(data).codec == "utf-8"
    with pytest.raises(FramingError, match=r"line 2 .* not valid utf-8.*--encoding"):
        decode(data)


def test_bytes_that_the_named_encoding_cannot_hold_are_refused():
    with pytest.raises(FramingError, match=r"line 1 .* not valid gbk"):
        decode(b"It met \xff.", "gbk")
