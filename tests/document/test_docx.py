import io
import random
import zipfile

import docx
import pytest

from framing.document.edits import Lift, Retitle
from framing.document.files import read_bytes, read_file
from framing.errors import FramingError
from framing.pipeline.result import NOTICE
from tests.document.support import (
    EXAMPLES,
    W,
    blocks,
    covered,
    drop_cap,
    note_mark,
    notes,
    paragraph,
    part,
    placed,
    reorder,
    resolved,
    resolved_text,
    rewrite,
    run,
    shuffle,
    simple_link,
    span_of,
    text_of,
    unchanged,
    word_file,
)

LINK = f'<w:hyperlink w:anchor="a">{run("the minutes")}</w:hyperlink>'
FIELD = (
    '<w:r><w:fldChar w:fldCharType="begin"/></w:r><w:r><w:instrText>DATE</w:instrText></w:r>'
    f'<w:r><w:fldChar w:fldCharType="separate"/></w:r>{run("Monday")}<w:r><w:fldChar w:fldCharType="end"/></w:r>'
)
BODY = (
    paragraph(
        run("OSLO (AP) — The board sla") + run("shed\xa0it", "<w:b/>") + run(", say ") + LINK + run("."), "<w:jc/>"
    )
    + paragraph(run("It met on ") + FIELD + "<w:r><w:t>, in a</w:t><w:tab/><w:t>cafe\u0301.</w:t></w:r>")
    + paragraph("Residents objected.", "<w:ind/>")
    + f"<w:tbl><w:tr><w:tc>{paragraph('One cell.')}{paragraph('Two lines.')}</w:tc></w:tr></w:tbl>"
    + paragraph("It voted.")
    + "<w:p/>"
    + paragraph("It left.", "<w:jc/>")
    + paragraph(run("It came", "<w:i/>") + "<w:r><w:lastRenderedPageBreak/><w:t> back again.</w:t></w:r>")
)


def read(data):
    return read_bytes(data, "a.docx")


def test_the_example():
    kinds = [kind for kind, _ in blocks(read_file(EXAMPLES / "article.docx"))]
    assert kinds == ["headline", "byline", *["paragraph"] * 3, "quotation"]


def test_links_and_fields_are_protected():
    document = read(word_file(BODY))
    assert covered(document, document.protected) == ["the minutes", "Monday"]


def test_a_swap_is_one_deletion_and_one_insertion_in_the_same_format():
    document = read_file(EXAMPLES / "article.docx")
    written = document.source.as_bytes(rewrite(document, "reviewed", "checked"))
    deletion, insertion = part(written).iter(W + "del", W + "ins")
    assert deletion.findtext(f"{W}r/{W}delText") == "reviewed"
    assert insertion.findtext(f"{W}r/{W}t") == "checked"
    assert insertion.find(f"{W}r/{W}rPr/{W}i") is not None
    assert docx.Document(io.BytesIO(written)).paragraphs[0].style.name == "Title"
    assert part(written, "word/styles.xml").tag == W + "styles"


def test_new_words_between_moved_ones_are_plain():
    document = read(word_file(paragraph(run("Ann", "<w:b/>") + run(" hired Bo."))))
    written = document.source.as_bytes(rewrite(document, "Ann hired Bo", ["Bo"], " was hired by ", ["Ann"]))
    ((_, characters),) = resolved(written, accept=True)
    assert "".join(character for character, look in characters if look) == "Ann"


@pytest.mark.parametrize("seed", range(40))
def test_rejecting_gives_the_original_and_accepting_the_rewrite(seed):
    data = word_file(BODY)
    document = read(data)
    segments = shuffle(document, random.Random(seed))
    written = document.source.as_bytes(segments, NOTICE)
    assert resolved(written, accept=False) == resolved(data, accept=False)
    assert read(written).text == text_of(segments)
    assert resolved_text(written, accept=True)[0] == NOTICE
    assert [bool(text) for text in resolved_text(written, accept=True)[-4:]] == [True, False, True, True]
    ids = [mark.get(W + "id") for mark in part(written).iter(W + "ins", W + "del", W + "pPrChange")]
    assert len(ids) == len(set(ids))
    assert written == document.source.as_bytes(segments, NOTICE)

    again = read(written)
    segments = shuffle(again, random.Random(seed))
    twice = again.source.as_bytes(segments, NOTICE)
    assert resolved(twice, accept=False) == resolved(data, accept=False)
    assert read(twice).text == text_of(segments)
    assert resolved_text(twice, accept=True).count(NOTICE) == 1


def test_a_moved_paragraph_takes_its_properties_and_the_last_mark_is_never_tracked():
    document = read(word_file(paragraph("One.", "<w:jc/>") + paragraph("Two.") + paragraph("Three.", "<w:ind/>")))
    written = document.source.as_bytes(reorder(document, 2, 1, 0))
    assert resolved_text(written, accept=True) == ["Three.", "Two.", "One."]
    assert [properties for properties, _ in resolved(written, accept=True)] == [["ind"], [], ["jc"]]
    assert part(written).findall(f".//{W}p")[-1].find(f"{W}pPr/{W}rPr") is None


def test_a_moved_footnote_keeps_its_text_and_the_notes_are_in_order():
    body = paragraph(run("One.") + note_mark(1) + run(" Two.") + note_mark(2)) + paragraph(run("End.") + note_mark(3))
    document = read(word_file(body, notes("First", "Second", "Last")))
    written = document.source.as_bytes(rewrite(document, "One. Two.", ["Two."], [" "], ["One."]))
    texts = {note.get(W + "id"): "".join(note.itertext()) for note in part(written, "word/footnotes.xml")}
    references = list(part(written).iter(W + "footnoteReference"))
    assert list(texts) == ["-1", "0", *(reference.get(W + "id") for reference in references)]
    assert list(texts)[2:] == ["1", "2", "3", "4"]
    for dropped, expected in ("del", ["Second", "First", "Last"]), ("ins", ["First", "Second", "Last"]):
        kept = [each for each in references if each.getparent().getparent().tag != W + dropped]
        assert [texts[each.get(W + "id")] for each in kept] == expected


def test_a_moved_simple_field_keeps_its_link():
    document = read(word_file(paragraph(simple_link("Ann", "a") + run(" hired ") + simple_link("Bo Wit", "b"))))
    written = document.source.as_bytes(rewrite(document, "Ann hired Bo Wit", ["Bo Wit"], " was hired by ", ["Ann"]))
    field = "{fldChar}{instrText}{fldChar}Ann{fldChar}"
    assert resolved_text(written, accept=True) == [f"Bo Wit was hired by {field}"]
    assert resolved_text(written, accept=False) == [f"{field} hired Bo Wit"]
    assert [code.text for code in part(written).iter(W + "instrText", W + "delInstrText")] == [' HYPERLINK "a" '] * 2
    again = read(written)
    assert covered(again, again.protected) == ["Bo Wit", "Ann"]


@pytest.mark.parametrize("tag", ["del", "moveFrom"])
def test_a_paragraph_whose_mark_is_pending_deletion_runs_on(tag):
    first = paragraph("The board did not", f'<w:rPr><w:{tag} w:id="1" w:author="Ed"/></w:rPr>')
    document = read(word_file(first + '<w:bookmarkEnd w:id="2"/>' + paragraph(" approve it.") + paragraph("It left.")))
    assert document.text == "The board did not approve it.\n\nIt left."
    assert read(document.source.as_bytes(reorder(document, 1, 0))).text == "It left.\n\nThe board did not approve it."


@pytest.mark.parametrize(
    ("properties", "is_shown"),
    [
        *((f'<w:vanish w:val="{value}"/>', True) for value in ("off", "0", "false")),
        *((f'<w:vanish w:val="{value}"/>', False) for value in ("on", "1", "true")),
        ("<w:vanish/>", False),
        ('<w:rStyle w:val="Memo"/>', False),
        ('<w:rStyle w:val="Memo"/><w:vanish w:val="off"/>', True),
    ],
)
def test_hidden_text(properties, is_shown):
    styles = (
        '<w:style w:styleId="Secret"><w:rPr><w:vanish/></w:rPr></w:style>'
        '<w:style w:styleId="Memo"><w:basedOn w:val="Secret"/></w:style>'
    )
    data = word_file(paragraph(run("It did ") + run("not ", properties) + run("approve.")), styles=styles)
    assert read(data).text == ("It did not approve." if is_shown else "It did approve.")


def test_a_drop_cap_is_part_of_its_word_and_stays_on_top():
    data = word_file(drop_cap("H") + paragraph("olt closed a school.") + paragraph("It met. Pupils left."))
    document = read(data)
    at = span_of(document)
    assert document.text.startswith("Holt closed")
    for segments, expected in (
        (rewrite(document, "closed", "shut"), ["H", "olt shut a school.", "It met. Pupils left."]),
        (
            rewrite(document, "Holt closed a school", ("a", "A"), [" school"], " was closed by ", ["Holt"]),
            ["A", " school was closed by Holt.", "It met. Pupils left."],
        ),
        (placed(document, [Lift(at("Pupils left."), 0)]), ["P", "upils left.", "Holt closed a school.", "It met."]),
        (reorder(document, 1, 0), ["I", "t met. Pupils left.", "Holt closed a school."]),
    ):
        written = document.source.as_bytes(segments)
        assert resolved_text(written, accept=True) == expected
        assert not any(look for _, characters in resolved(written, accept=True)[1:] for _, look in characters)
        assert resolved(written, accept=False) == resolved(data, accept=False)
        assert read(written).text == text_of(segments)


def test_changes_on_either_side_of_a_paragraph_mark_are_told_apart():
    document = read(word_file(paragraph("Old", '<w:pStyle w:val="Title"/>') + paragraph("One. Two. Three.")))
    at = span_of(document)
    written = document.source.as_bytes(
        placed(document, [Retitle(at("Old"), "New"), Lift(at("Two."), at("One.").start)])
    )
    dates = {"".join(mark.itertext()): mark.get(W + "date") for mark in part(written).iter(W + "ins")}
    assert dates["New"] != dates["Two."]


def test_the_end_of_a_section_stays_where_it_is():
    data = word_file(paragraph("One.") + paragraph("Two. Three.", "<w:sectPr/>") + paragraph("Four."))
    document = read(data)
    at = span_of(document)
    written = document.source.as_bytes(placed(document, [Lift(at("Two."), at("Three.").end)]))
    assert resolved_text(written, accept=True) == ["One.", "Three.", "Two.", "Four."]
    assert [properties for properties, _ in resolved(written, accept=True)] == [[], [], ["sectPr"], []]
    assert resolved(written, accept=False) == resolved(data, accept=False)


def test_a_file_from_another_program():
    made = docx.Document()
    made.add_heading("Cuts", 1)
    made.add_paragraph("By Imke Varga\nThe board met.")
    made.add_paragraph("One ferry", "List Bullet")
    made.add_paragraph("The pier.", "Caption")
    made.add_table(1, 1).cell(0, 0).text = "Total"
    made.save(data := io.BytesIO())
    document = read(data.getvalue())
    assert [kind for kind, _ in blocks(document)] == [
        "headline",
        "byline",
        "paragraph",
        "list_item",
        "caption",
        "verbatim",
    ]
    assert document.source.as_bytes(unchanged(document)) == data.getvalue()


def test_limits():
    data = io.BytesIO(word_file(paragraph("One.")))
    with zipfile.ZipFile(data, "a", zipfile.ZIP_DEFLATED, compresslevel=1) as archive:
        archive.writestr("word/media/large.bin", bytes(100_000_001))
    with pytest.raises(FramingError, match="100 MB"):
        read(data.getvalue())
    with pytest.raises(FramingError, match="500,000"):
        read(word_file(paragraph("word " * 100_001)))
    with pytest.raises(FramingError, match="not a readable"):
        read(word_file("<w:sdt>" * 300 + "</w:sdt>" * 300))


@pytest.mark.parametrize(
    ("filling", "count", "message"),
    [("<w:p/>", 100_001, "100,000 paragraphs"), ("<w:r/>", 1_000_001, "1,000,000 tags")],
)
def test_a_file_of_countless_empty_elements_is_refused(filling, count, message):
    with pytest.raises(FramingError, match=message):
        read_bytes(word_file(paragraph("It met.") + filling * count), "a.docx")
