"""New headlines and leads, built by hand, in every format."""

import random
import re
import textwrap

import pytest

from framing.document.edits import Edit, Lift, Move, Ref, Retitle
from framing.document.files import read_bytes
from framing.document.model import BlockKind, Span
from framing.document.plain import read_text, split_title
from tests.document.support import (
    W,
    blocks,
    paragraph,
    part,
    placed,
    random_placements,
    resolved,
    resolved_text,
    run,
    span_of,
    text_of,
    word_file,
)

OLD, NEW = "Board slashes ferry budget", "Chair defends R&D *and* fares"
A, B = "The harbor board slashed the ferry budget on Monday.", "Residents of the island objected."
C, D, E = "Brandt defended the vote at a long meeting.", "She said that fares would not rise.", "Nobody spoke."
F = "The county will review the decision in the spring, after the election."
BODY = [f"{A} {B}", f"{C} {D} {E}", F]
TITLE = '<w:pStyle w:val="Title"/>'
PENDING = (
    paragraph(run(A), '<w:rPr><w:del w:id="1" w:author="Ed"/></w:rPr>')
    + paragraph(f'<w:ins w:id="2" w:author="Ed">{run(" " + B)}</w:ins>')
    + paragraph(run(BODY[1]) + '<w:del w:id="3" w:author="Ed"><w:r><w:delText> No.</w:delText></w:r></w:del>')
    + paragraph(F)
)
FILES = {
    "a.txt": "\n\n".join([OLD, *BODY]).encode(),
    "wrapped.txt": "\n\n".join(textwrap.fill(text, 50) for text in [OLD, *BODY]).replace("\n", "\r\n").encode(),
    "a.md": "\n\n".join([f"# {OLD} #\n{BODY[0]}", *BODY[1:]]).replace("fares", "**fares**").encode(),
    "underlined.md": "\n\n".join([f"{OLD}\n===", *(textwrap.fill(text, 30) for text in BODY)]).encode(),
    "a.html": "\n".join([f"<h1><b>{OLD}</b></h1>", *(f"<p id=p{n}>{t}</p>" for n, t in enumerate(BODY))]).encode(),
    "unclosed.html": f"<h1>{OLD}</h1><p>{'<p>'.join(BODY)}".encode(),
    "breaks.html": f"<h1>{OLD}</h1><div>{'<br><br>'.join(BODY)}</div>".encode(),
    "a.docx": word_file(paragraph(OLD, TITLE) + "".join(map(paragraph, BODY))),
    "spaced.docx": word_file("<w:p/>".join([paragraph(OLD, TITLE), *map(paragraph, BODY)])),
    "pending.docx": word_file(paragraph(OLD, TITLE) + PENDING),
}
CASES = {
    "headline": (lambda at: [Retitle(at(OLD), NEW)], [NEW, *BODY]),
    "old headline kept": (lambda at: [Retitle(at(OLD), NEW, keeps_old=True)], [NEW, OLD, *BODY]),
    "first sentence": (lambda at: [Lift(at(C), at(A).start)], [OLD, C, BODY[0], f"{D} {E}", F]),
    "middle sentence": (lambda at: [Lift(at(D), at(A).start)], [OLD, D, BODY[0], f"{C} {E}", F]),
    "last sentence": (lambda at: [Lift(at(E), at(A).start)], [OLD, E, BODY[0], f"{C} {D}", F]),
    "from the lead itself": (lambda at: [Lift(at(B), at(A).start)], [OLD, B, A, *BODY[1:]]),
    "last paragraph": (lambda at: [Lift(at(F), at(A).start)], [OLD, F, *BODY[:2]]),
    "to the end": (lambda at: [Lift(at(A), at(F).end)], [OLD, B, *BODY[1:], A]),
    "emptied by two": (
        lambda at: [Lift(at(B), at(E).end), Lift(at(A), at(E).end)],
        [OLD, BODY[1], B, A, F],
    ),
    "old lead leaves too": (
        lambda at: [Lift(at(D), at(A).start), Lift(at(BODY[0]), at(F).start)],
        [OLD, D, f"{C} {E}", BODY[0], F],
    ),
    "among moves": (
        lambda at: [
            Move(at(F), at(BODY[0])),
            Move(at(BODY[0]), at(F)),
            Lift(at(B), at(A).start),
            Retitle(at(OLD), NEW, keeps_old=True),
        ],
        [NEW, OLD, B, F, BODY[1], A],
    ),
}


def written(source, name, *placements, edits=lambda at: ()):
    """The rewrite of a text format. Each placement is a function of `at`, which gives the span of some words."""
    document = read_bytes(source.encode(), name)
    at = span_of(document)
    return document.source.as_text(placed(document, [each(at) for each in placements], edits(at)))


@pytest.mark.parametrize("case", CASES)
@pytest.mark.parametrize("name", FILES)
def test_every_format_takes_every_placement(name, case):
    document = read_bytes(FILES[name], name)
    placements, expected = CASES[case]
    segments = placed(document, placements(span_of(document)))
    data = document.source.as_bytes(segments)
    again = read_bytes(data, name)
    assert again.text == text_of(segments) == "\n\n".join(expected)
    assert [text for kind, text in blocks(again) if kind == "headline"] == expected[:1]
    if name.endswith(".docx"):
        assert resolved(data, accept=False) == resolved(FILES[name], accept=False)
        spaced = "\n\n".join(expected).split("\n")
        assert resolved_text(data, accept=True) == (spaced if name == "spaced.docx" else expected)
        assert sum("pStyle" in properties for properties, _ in resolved(data, accept=True)) == 1
    elif name.endswith(".html"):
        assert data.count(b"<h1>") == 1 and not re.search(rb"<p[^>]*>\s*(</?p|$)| </p>", data)
        assert len(ids := re.findall(rb"id=\w+", data)) == len(set(ids))
    else:
        assert not re.search(rb"(\r?\n){3}| \r?\n|\n |  ", data)


@pytest.mark.parametrize("name", FILES)
def test_any_placements_read_back_as_the_rewrite(name):
    document = read_bytes(FILES[name], name)
    for seed in range(40):
        segments = placed(document, random_placements(document, random.Random(seed)))
        data = document.source.as_bytes(segments)
        assert read_bytes(data, name).text == text_of(segments), seed
        assert all(text_of(segments).count(sentence) == 1 for sentence in (A, B, C, D, E, F))
        assert not name.endswith(".docx") or resolved(data, accept=False) == resolved(FILES[name], accept=False)


@pytest.mark.parametrize("name", FILES)
def test_a_lifted_sentence_takes_words_from_elsewhere(name):
    document = read_bytes(FILES[name], name)
    at = span_of(document)
    edits = [Edit(at("She"), ("The board’s chair, Odile Brandt,",)), Edit(at("Brandt"), ("Ms. ", Ref(at("Brandt"))))]
    data = document.source.as_bytes(placed(document, [Lift(at(D), at(A).start)], edits))
    lead = D.replace("She", "The board’s chair, Odile Brandt,")
    assert read_bytes(data, name).text == "\n\n".join([OLD, lead, BODY[0], f"Ms. {C} {E}", F])


def test_words_put_before_a_link_stay_out_of_it():
    def edits(at):
        return [Edit(at("Holt"), ("Mayor Ida ", Ref(at("Holt"))))]

    assert written("*[Holt] left.*\n\n[Holt]: /h", "a.md", edits=edits) == "*Mayor Ida [Holt] left.*\n\n[Holt]: /h"


def lead(words, above):
    return lambda at: Lift(at(words), at(above).start)


@pytest.mark.parametrize(
    ("source", "name", "expected"),
    [
        ("OSLO (AP) — One.\n\nTwo. Up.\n", "a.txt", "OSLO (AP) — Up.\n\nOne.\n\nTwo.\n"),
        ("Cuts\nOne.\nUp. Two.\n", "a.txt", "Cuts\nUp.\nOne.\nTwo.\n"),
        ("\tOne.\r\n\tUp.\r\n\tTwo.", "a.txt", "\tUp.\r\n\tOne.\r\n\tTwo."),
        ("One. Up.", "a.txt", "Up.\n\nOne."),
        ("One.\n\n![a](a)\n\nUp.[^1]\n## Then\n\nTwo.", "a.md", "Up.[^1]\n\nOne.\n\n![a](a)\n\n## Then\n\nTwo."),
        ("One.\n\n![a](a)\n\nUp.\n", "a.md", "Up.\n\nOne.\n\n![a](a)\n"),
        ("One.\n\n**Two. Up.** Three.", "a.md", "**Up.**\n\nOne.\n\n**Two.** Three."),
        (
            "\n<p id=a>One.</p>\n<p id=b class=t><img src=a>Two. <i>Up.</i></p>",
            "a.html",
            '\n<p class="t"><i>Up.</i></p>\n<p id=a>One.</p>\n<p id=b class=t><img src=a>Two.</p>',
        ),
        (
            "<p>One.</p><hr><div><p id=b>Up.</p></div><hr><p>Two.</p>",
            "a.html",
            "<div><p id=b>Up.</p></div><p>One.</p><hr><hr><p>Two.</p>",
        ),
        ("<p>One.</p>Two.<p>Up.</p>Three.", "a.html", "<p>Up.</p><p>One.</p>Two.<br/><br/>Three."),
    ],
)
def test_a_new_lead_leaves_all_else_where_it_was(source, name, expected):
    assert written(source, name, lead("Up.", "One.")) == expected


def test_a_date_line_whose_paragraph_leaves_opens_the_next():
    source = "OSLO (AP) — One.\n\nTwo.\n\nThree."
    assert written(source, "a.txt", lead("One.", "Three.")) == "OSLO (AP) — Two.\n\nOne.\n\nThree."


def test_wrapped_paragraphs_that_are_cut_are_filled_again():
    source = FILES["wrapped.txt"].decode()
    expected = "\n\n".join(textwrap.fill(text, 50) for text in [OLD, D, BODY[0], f"{C} {E}", F])
    assert written(source, "a.txt", lead(D, A)) == expected.replace("\n", "\r\n")


@pytest.mark.parametrize(
    ("source", "name", "expected"),
    [
        ("# 1. Old {#top}\nIt met.", "a.md", "# New {#top}\n\n1\\. Old\n\nIt met."),
        (
            "<title>1. Old</title><h1 id=a><a href=/>1. Old</a>\n</h1><p>It met.</p>",
            "a.html",
            "<title>1. Old</title><h1 id=a><a href=/>New</a>\n</h1>"
            '<p class="subheadline"><a href=/>1. Old</a></p><p>It met.</p>',
        ),
    ],
)
def test_the_old_headline_stands_outside_the_new_one(source, name, expected):
    assert written(source, name, lambda at: Retitle(at("1. Old"), "New", keeps_old=True)) == expected


def test_the_old_headline_of_a_word_file_is_a_subtitle():
    style = '<w:style w:styleId="Untertitel"><w:name w:val="Subtitle"/></w:style>'
    document = read_bytes(word_file(paragraph(OLD, TITLE) + paragraph(A), styles=style), "a.docx")
    data = document.source.as_bytes(placed(document, [Retitle(span_of(document)(OLD), NEW, keeps_old=True)]))
    assert [each.get(W + "val") for each in part(data).iter(W + "pStyle")] == ["Title", "Untertitel"]


def test_the_old_title_of_a_record_opens_its_text():
    document = read_text(f"{A}\r\n\r\n{B}", OLD)
    text = document.source.as_text(placed(document, [Retitle(document.blocks[0].span, NEW, keeps_old=True)]))
    assert split_title(text, OLD) == (NEW, f"{OLD}\n\n{A}\r\n\r\n{B}")


def test_placements_that_would_break_the_page_are_a_fault_of_the_caller():
    document = read_text(f"{OLD}\n\n{A} {B}\n\n- {C}")
    at = span_of(document)
    assert document.blocks[-1].kind is BlockKind.LIST_ITEM
    for wrong in Lift(at(C), at(A).start), Lift(at(A), at(B).start), Retitle(Span(0, 5), NEW), Retitle(at(OLD), " "):
        with pytest.raises(ValueError, match="not"):
            placed(document, [wrong])
