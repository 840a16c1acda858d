import pytest

from framing.document.files import read_bytes, read_file
from framing.errors import FramingError
from tests.document.support import EXAMPLES, blocks, covered, reorder, rewrite, unchanged

FIRST = "The harbor board slashed the ferry budget on Monday after a long meeting."
SECOND = "Residents of the island said that they would appeal to the county."
BODY = f"<p>{FIRST}</p><p>{SECOND}</p>"
OTHER = "<p>Readers wrote to us about the bus.</p>"


def read(source):
    return read_bytes(source.encode(), "a.html")


def test_the_example():
    document = read_file(EXAMPLES / "article.html")
    assert [kind for kind, _ in blocks(document)] == ["headline", "byline", *["paragraph"] * 3, "quotation"]
    assert "The board’s chair, Odile Brandt, claimed that fares would not rise." in document.text
    assert covered(document, document.protected) == ["the minutes"]


@pytest.mark.parametrize(
    "page",
    [
        f"<h1>Cuts</h1>{BODY}",
        f"<title>Cuts</title><h1>Cuts</h1><p>{FIRST}<p>{SECOND}",
        f"<header><h1>Courier</h1>{OTHER}</header><article><h2>Cuts</h2>{BODY}</article>",
        f"<h1 id=logo>Courier</h1><div id=story><h1><a href=/>Cuts</a></h1>{BODY}</div><div id=x>{OTHER}</div>",
        f"{OTHER}<h1>Cuts</h1><div class=shareBar>{OTHER}</div><div itemprop=articleBody>{BODY}</div>{OTHER}",
        f"<article><header><h1>Cuts</h1></header>{BODY}<aside>{OTHER}</aside></article><article>{OTHER * 9}</article>",
        f"<div class='page sidebar-left'><h1>Cuts</h1>{BODY}<div class=comments>{OTHER * 30}</div></div>",
        f"<main><h1>Cuts</h1><div class=t><p>{FIRST}</p></div><aside>{OTHER}</aside><div class=t><p>{SECOND}</p></div>",
        f"<main><h1 class=text-brand>Cuts</h1><div class='story-body share-quotes'>{BODY}</div></main>",
        f"<h1>Cuts</h1>{BODY}<div class=related><h1>More</h1><div class=post-content>{OTHER}</div></div>",
        f"<div class=menu-bar><h1 class=menu-title>Courier</h1></div><main><h2>Cuts</h2>{BODY}</main>",
        f"<form><table><tr><td><a href=/>Home</a><td><h1>Cuts</h1>{BODY}</table></form>",
        f"<h1>Cuts</h1>{BODY}<pre>x y</pre><p hidden>Hidden.</p><script>a = '<p>b</p>'</script><!-- {OTHER} -->",
    ],
)
def test_only_the_headline_and_body_are_read(page):
    document = read(page)
    assert blocks(document) == [("headline", "Cuts"), ("paragraph", FIRST), ("paragraph", SECOND)]
    assert document.source.as_text(unchanged(document)) == page


@pytest.mark.parametrize(
    ("source", "edit", "expected"),
    [
        ("<P title='slashed'>It <B>slashed</B> it", ("slashed", "cut"), "<P title='slashed'>It <B>cut</B> it"),
        ("<p>A <em>very</em> big cut.</p>", ("very ",), "<p>A big cut.</p>"),
        ("<p>A very<img src=a> big cut.</p>", ("very ",), "<p>A <img src=a>big cut.</p>"),
        ("<p>It sl<b>ash</b>ed it.</p>", ("slashed", "cut"), "<p>It cut it.</p>"),
        ("<p>It&#32;slashed&nbsp;it.</p>", ("slashed", "<é> &"), "<p>It&#32;&lt;&#233;&gt; &amp;&nbsp;it.</p>"),
        (
            "<p><a href=/a>Ann</a> hired <i>Bo</i><sup>[1]</sup>.</p>",
            ("Ann hired Bo", ["Bo"], " was hired by ", ["Ann"]),
            "<p><i>Bo</i><sup>[1]</sup> was hired by <a href=/a>Ann</a>.</p>",
        ),
        (
            "<p><b>One. Two.</b> Three.</p>",
            ("Two. Three.", ["Three."], [" "], ["Two."]),
            "<p><b>One. </b>Three. <b>Two.</b></p>",
        ),
    ],
)
def test_edits(source, edit, expected):
    document = read(source)
    assert document.source.as_text(rewrite(document, *edit)) == expected


@pytest.mark.parametrize(
    ("source", "expected"),
    [
        ("<p id=a>One.</p>\n<p class=b>Two.</p>", "<p class=b>Two.</p>\n<p id=a>One.</p>"),
        ("<p id=a>OSLO (AP) — One.</p><p>Two.</p>", "<p>OSLO (AP) — Two.</p><p id=a>One.</p>"),
        ("<div>One.<br><br>\nTwo.</div>", "<div>Two.<br><br>\nOne.</div>"),
        ("<div><p>One.</p></div><div><p>Two.</p></div>", "<div><p>Two.</p></div><div><p>One.</p></div>"),
    ],
)
def test_paragraphs_move_with_their_attributes(source, expected):
    document = read(source)
    assert document.blocks[-1].section == document.blocks[-2].section
    assert document.source.as_text(reorder(document, 1, 0)) == expected


def test_a_figure_ends_a_section():
    document = read(
        "<p>One.</p><figure><img src=a><figcaption>A ferry.</figcaption></figure><p>Two.</p><hr><p>Three.</p>"
    )
    assert [(block.kind.value, block.section) for block in document.blocks] == [
        ("paragraph", 1),
        ("caption", 2),
        ("paragraph", 3),
        ("paragraph", 4),
    ]


def test_text_under_the_first_of_two_headlines_is_read():
    assert read("<h1>Cuts</h1><p>It met.</p><h1>More</h1><p>It left.</p>").text == "Cuts\n\nIt met.\n\nMore\n\nIt left."


def test_a_line_break_in_a_sentence_is_a_space():
    assert read("<p>The board slashed the<br>\nbudget.</p>").text == "The board slashed the budget."


def test_the_notice_stands_once_above_the_headline():
    document = read_file(EXAMPLES / "article.html")
    page = document.source.as_text(unchanged(document), "Made by <machine>.")
    assert "<strong>Made by &lt;machine&gt;.</strong></p><h1>" in page
    again = read(page)
    assert again.text == document.text
    assert again.source.as_text(unchanged(again), "Made by <machine>.") == page


def test_limits():
    assert read("<div>" * 190 + "Deep.").text == "Deep."
    assert len(read("<ul>" + "<li><p>One." * 500).blocks) == 500
    with pytest.raises(FramingError, match="200 levels"):
        read("<div>" * 201 + "Deep.")
    with pytest.raises(FramingError, match="500,000"):
        read(f"<p>{'word' * 1000}</p>" * 126)
