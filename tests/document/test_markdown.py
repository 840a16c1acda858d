import pytest

from framing.document.files import read_bytes, read_file
from tests.document.support import EXAMPLES, blocks, covered, reorder, rewrite

PASSIVE = ("Police dispersed protesters", ("protesters", "Protesters"), " were dispersed by ", ("Police", "police"))


def read(source):
    return read_bytes(source.encode(), "a.md")


def test_the_example():
    document = read_file(EXAMPLES / "article.md")
    kinds = "headline byline paragraph paragraph paragraph quotation heading list_item list_item"
    assert [kind for kind, _ in blocks(document)] == kinds.split()
    assert covered(document, document.protected) == ["the minutes", "TX-4"]
    assert covered(document, document.inline) == ["slashed", "the minutes", "reviewed", "TX-4"]


@pytest.mark.parametrize(
    "other",
    [
        "```\nslashed\n```",
        "    slashed",
        "| a |\n|---|\n| slashed |",
        "<div>slashed</div>",
        "<!-- slashed -->",
        "[x]: /slashed",
        "![slashed](slashed.png)",
        "{{< note slashed >}}",
    ],
)
def test_what_is_not_prose_is_left_out_and_ends_a_section(other):
    document = read(f"+++\nx = 'slashed'\n+++\nIt met.\n\n{other}\n\nIt voted.\n")
    assert document.text == "It met.\n\nIt voted."
    assert document.blocks[0].section != document.blocks[1].section


@pytest.mark.parametrize(
    ("source", "edit", "expected"),
    [
        ("It **slashed** jobs.", ("slashed", "cut"), "It **cut** jobs."),
        ("A *very* big cut.", ("very ",), "A big cut."),
        ("A **very big** cut.", ("very ",), "A **big** cut."),
        ("It **cut harshly** today.", ("harshly",), "It **cut**  today."),
        ("It slashed[^1] jobs.", ("slashed", "cut"), "It cut[^1] jobs."),
        ("It slashed jobs.", ("slashed", "*cut* [x]"), r"It \*cut\* \[x\] jobs."),
        ("AT&amp;T \\*slashed jobs.", ("slashed", "cut"), "AT&amp;T \\*cut jobs."),
        ("1. It\r\n   slashed jobs.\r\n", ("slashed", "cut"), "1. It\r\n   cut jobs.\r\n"),
        ("**Police** dispersed _protesters_.", PASSIVE, "_Protesters_ were dispersed by **police**."),
        ("<b>Police</b> dispersed protesters.", PASSIVE, "Protesters were dispersed by <b>police</b>."),
        ("*Police dispersed protesters.*", PASSIVE, "*Protesters were dispersed by police.*"),
        (
            "[Ann](/a 'A') hired [Bo][b].\n\n[b]: /b",
            ("Ann hired Bo", ["Bo"], " was hired by ", ["Ann"]),
            "[Bo][b] was hired by [Ann](/a 'A').\n\n[b]: /b",
        ),
        ("# 1. It slashed jobs", ("slashed", "cut"), "# 1. It cut jobs"),
        ("It won. 1. That is all.", ("It won. ",), r"1\. That is all."),
        ("An _(old)_ [*x*].\n\n[*x*]: /x", ("An ", "A"), "A<em>(old)</em> [*x*].\n\n[*x*]: /x"),
        ("An _(old)_ plan.", ("An ", "A"), "A<em>(old)</em> plan."),
    ],
)
def test_edits(source, edit, expected):
    document = read(source)
    assert document.source.as_text(rewrite(document, *edit)) == expected


def test_paragraphs_move_with_their_markup():
    document = read("# Head\n\nOne *a*.[^1]\n\nTwo\n`b`.\n")
    assert document.source.as_text(reorder(document, 1, 0)) == "# Head\n\nTwo\n`b`.\n\nOne *a*.[^1]\n"


def test_a_byline_directly_above_the_text():
    assert blocks(read("*By Imke Varga*\nThe board\nmet.")) == [
        ("byline", "By Imke Varga"),
        ("paragraph", "The board met."),
    ]


@pytest.mark.parametrize(
    ("source", "text", "protected"),
    [
        ("See [[The bold plan]] now.", "See The bold plan now.", ["The bold plan"]),
        ("See [[Plans#Bold one|the plan]] now.", "See the plan now.", ["the plan"]),
        ("It met. ![[a bold plan.png]]", "It met. ", []),
        ("See [[1]](/a) now.", "See [1] now.", ["[1]"]),
    ],
)
def test_the_target_of_a_wikilink_is_not_prose(source, text, protected):
    document = read(source)
    assert (document.text, covered(document, document.protected)) == (text, protected)


def test_a_wikilink_that_moves_keeps_its_capital():
    document = read("[[Police]] dispersed protesters.")
    assert document.source.as_text(rewrite(document, *PASSIVE)) == "Protesters were dispersed by [[Police]]."


@pytest.mark.parametrize("tag", ["blockquote", 'div class="wide pullquote"', "aside class=tweet"])
def test_markdown_within_a_quoting_element_is_a_quotation(tag):
    source = f"<div class=body>\n\nIt met.\n\n<{tag}>\n\nWe won.\n\n</{tag.split()[0]}>\n\nIt left.\n\n</div>"
    assert [kind for kind, _ in blocks(read(source))] == ["paragraph", "quotation", "paragraph"]


def test_a_picture_of_a_first_letter_is_that_letter():
    assert read("![T](t.png)he board met.").text == "The board met."


@pytest.mark.parametrize(
    ("opening", "closing"),
    [
        ("{{< quote >}}", "{{< /quote >}}"),
        ("{% blockquote Ida Holt %}", "{% endblockquote %}"),
        ("::: {.pullquote}", ":::"),
        ("<PullQuote>", "</PullQuote>"),
    ],
)
def test_a_site_generators_quotation_is_one(opening, closing):
    document = read(f"It met.\n\n{opening}\n\nNobody asked.\n\n{closing}\n\nIt left.")
    assert [kind for kind, _ in blocks(document)] == ["paragraph", "quotation", "paragraph"]


def test_citation_keys_and_comments_are_not_prose():
    assert read("It met[@bold; p. 4]%%a bold note%%.").text == "It met."
