"""Tracked changes, accepted and rejected by a real word processor. Skipped where there is none."""

import random
import re
import shutil
import subprocess

import pytest
from lxml import etree

from framing.document.edits import Edit, Lift, Ref, Retitle
from framing.document.files import read_bytes
from framing.document.model import BlockKind, Span
from framing.pipeline.result import NOTICE
from tests.document.support import (
    note_mark,
    notes,
    paragraph,
    placed,
    random_placements,
    reorder,
    run,
    simple_link,
    span_of,
    text_of,
    word_file,
)

pytestmark = pytest.mark.skipif(not shutil.which("soffice"), reason="needs LibreOffice Writer")

OFFICE, TEXT = (f"{{urn:oasis:names:tc:opendocument:xmlns:{name}:1.0}}" for name in ("office", "text"))
MACRO = """<script:module xmlns:script="http://openoffice.org/2000/script" script:name="Module1"
script:language="StarBasic"><![CDATA[
Sub Resolve(folder, count)
  Dim hidden(0) As New com.sun.star.beans.PropertyValue, flat(0) As New com.sun.star.beans.PropertyValue
  hidden(0).Name = "Hidden" : hidden(0).Value = True
  flat(0).Name = "FilterName" : flat(0).Value = "OpenDocument Text Flat XML"
  dispatcher = createUnoService("com.sun.star.frame.DispatchHelper")
  On Error Resume Next
  For n = 0 To CInt(count) - 1
    For Each verb In Array("Accept", "Reject")
      file = StarDesktop.loadComponentFromURL(folder & "/" & n & ".docx", "_blank", 0, hidden())
      dispatcher.executeDispatch(file.CurrentController.Frame, ".uno:" & verb & "AllTrackedChanges", "", 0, Array())
      file.storeToURL(folder & "/" & n & verb & ".fodt", flat())
      file.close(True)
    Next
  Next
End Sub]]></script:module>"""

TITLE = paragraph("Board slashes budget", '<w:pStyle w:val="Title"/>')
BYLINE = paragraph(run("By Imke Varga") + note_mark(1))
ANN, BO = simple_link("Ann", "https://a.example/"), simple_link("Bo", "https://b.example/")
MINUTES = f'<w:hyperlink w:anchor="m">{run("minutes")}</w:hyperlink>'
PARAGRAPHS = [
    paragraph(run("The board met.") + note_mark(2) + run(" ") + ANN + run(" hired ") + BO + run(".")),
    paragraph(run("Fares rose.") + note_mark(3) + run(" Crews read the ") + MINUTES + run(".")),
    paragraph(run("Nobody spoke.") + note_mark(4)),
]
NOTES = notes("Staff", "On the board", "On fares", "On silence")
GRID = "<w:tblPr/><w:tblGrid><w:gridCol w:w='900'/></w:tblGrid>"
TABLE = f"<w:tbl>{GRID}<w:tr><w:tc>{paragraph('Sum')}</w:tc></w:tr></w:tbl>"
JOINED = paragraph("It did", '<w:rPr><w:del w:id="1" w:author="Ed"/></w:rPr>') + paragraph(" not vote. It left.")
FILES = {
    "plain": word_file(TITLE + BYLINE + "".join(PARAGRAPHS), NOTES),
    # LibreOffice treats the paragraph with a file's first footnote unlike the others. Here that one moves.
    "first": word_file(
        TITLE + re.sub(r'(?<=Reference w:id=")\d', lambda number: str(int(number[0]) - 1), "".join(PARAGRAPHS)),
        notes("On the board", "On fares", "On silence"),
    ),
    "spaced": word_file("<w:p/>".join([TITLE, BYLINE, *PARAGRAPHS]), NOTES),
    "bare": word_file(TITLE + "".join(re.sub(note_mark(r"\d"), "", each) for each in PARAGRAPHS)),
    "table": word_file(TITLE + BYLINE + "".join(PARAGRAPHS) + TABLE + "<w:p/>", NOTES),
    "pending": word_file(TITLE + BYLINE + JOINED + "".join(PARAGRAPHS), NOTES),
}
# How the notes and links read here, each beside the words that it belongs to.
MARKED = {
    "Varga": "Varga[Staff]",
    "met.": "met.[On the board]",
    "rose.": "rose.[On fares]",
    "spoke.": "spoke.[On silence]",
    "Ann": "<https://a.example/ Ann>",
    "Bo.": "<https://b.example/ Bo>.",
    "Bo was": "<https://b.example/ Bo> was",
    "minutes": "<#m minutes>",
}


def rewrites(document, seeds):
    at = span_of(document)
    clause = at("Ann hired Bo")
    passive = Edit(clause, (Ref(Span(clause.end - 2, clause.end)), " was hired by ", Ref(at("Ann"))))
    top = next(block.span.start for block in document.blocks if block.kind is BlockKind.PARAGRAPH)
    yield placed(document, [Retitle(document.blocks[0].span, "Fares rise", True), Lift(at("Nobody spoke."), top)])
    yield placed(document, [Lift(at("The board met."), at("Nobody spoke.").end)], [passive])
    for seed in range(seeds):
        yield placed(document, random_placements(document, random.Random(seed)))


def resolve(folder, files):
    """What LibreOffice makes of each file after Accept All, and after Reject All."""
    for number, data in enumerate(files):
        (folder / f"{number}.docx").write_bytes(data)
    office = ["soffice", f"-env:UserInstallation={(folder / 'profile').as_uri()}", "--headless", "--norestore"]
    subprocess.run([*office, "--terminate_after_init"], capture_output=True, timeout=300, check=True)
    (folder / "profile/user/basic/Standard/Module1.xba").write_text(MACRO)
    macro = f'macro:///Standard.Module1.Resolve("{folder.as_uri()}", "{len(files)}")'
    subprocess.run([*office, macro], capture_output=True, timeout=300, check=True)
    return [[lines(folder / f"{n}{verb}.fodt") for verb in ("Accept", "Reject")] for n in range(len(files))]


def lines(path):
    """Each paragraph's text, after "#" if it is a title."""
    root = etree.parse(path).getroot()
    assert root.find(f".//{TEXT}changed-region") is None
    style = "{urn:oasis:names:tc:opendocument:xmlns:style:1.0}"
    parents = {
        s.get(style + "name"): s.get(style + "parent-style-name") for s in root.find(OFFICE + "automatic-styles")
    }
    found = root.find(OFFICE + "body").iter(TEXT + "p")
    named = [(p, p.get(TEXT + "style-name")) for p in found if next(p.iterancestors(TEXT + "note"), None) is None]
    return ["#" * (parents.get(name, name) == "Title") + spelled(p) for p, name in named]


def spelled(element):
    if element.tag == TEXT + "note":
        return f"[{''.join(element.find(TEXT + 'note-body').itertext()).strip()}]"
    text = (element.text or "") + "".join(spelled(child) + (child.tail or "") for child in element)
    if element.tag == TEXT + "a":
        return f"<{element.get('{http://www.w3.org/1999/xlink}href')} {text}>"
    return " " if element.tag == TEXT + "s" else text


def expected(name, text):
    for words, marked in MARKED.items():
        text = text if name == "bare" and "[" in marked else text.replace(words, marked)
    return [NOTICE, *f"#{text}".split("\n" if name == "spaced" else "\n\n"), *[""] * (name == "table")]


def check(folder, seeds):
    cases = []
    for name, data in FILES.items():
        document = read_bytes(data, "a.docx")
        extra = [reorder(document, 2, 1, 0)] if name == "plain" else []
        for segments in (*rewrites(document, seeds), *extra):
            cases.append((name, document.source.as_bytes(segments, NOTICE), text_of(segments)))
    found = resolve(folder, [*FILES.values(), *(data for _, data, _ in cases)])
    originals = {name: rejected for name, (_, rejected) in zip(FILES, found, strict=False)}
    assert originals["plain"] == expected("plain", read_bytes(FILES["plain"], "a.docx").text)[1:]
    for number, ((name, _, text), (accepted, rejected)) in enumerate(zip(cases, found[len(FILES) :], strict=True)):
        yield f"{number + len(FILES)} {name}, accepted", accepted, expected(name, text)
        yield f"{number + len(FILES)} {name}, rejected", rejected, originals[name]


def test_accepting_gives_the_rewrite_and_rejecting_the_original(tmp_path):
    for case, found, wanted in check(tmp_path, seeds=3):
        assert found == wanted, case
