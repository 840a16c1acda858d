import io
import random
import zipfile

import docx
import pytest

from framing.document.files import read_bytes, read_file
from framing.errors import FramingError
from framing.pipeline.result import NOTICE
from tests.document.support import (
    EXAMPLES,
    W,
    blocks,
    covered,
    paragraph,
    part,
    reorder,
    resolved,
    resolved_text,
    rewrite,
    run,
    shuffle,
    text_of,
    unchanged,
    word_file,
)

LINK = f'<w:hyperlink w:anchor="a">{run("the minutes")}</w:hyperlink>'
NOTE = '<w:r><w:footnoteReference w:id="{}"/></w:r>'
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


def test_a_moved_footnote_keeps_its_text():
    notes = "".join(f'<w:footnote w:id="{n}">{paragraph(f"Note {n}.")}</w:footnote>' for n in (1, 2))
    document = read(word_file(paragraph(run("One.") + NOTE.format(1) + run(" Two.") + NOTE.format(2)), notes))
    written = document.source.as_bytes(rewrite(document, "One. Two.", ["Two."], [" "], ["One."]))
    texts = {note.get(W + "id"): "".join(note.itertext()) for note in part(written, "word/footnotes.xml")}
    references = list(part(written).iter(W + "footnoteReference"))
    assert len({reference.get(W + "id") for reference in references}) == 3
    kept = [each for each in references if each.getparent().getparent().tag != W + "del"]
    assert [texts[each.get(W + "id")] for each in kept] == ["Note 2.", "Note 1."]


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
