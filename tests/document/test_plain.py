import textwrap
import unicodedata

import pytest

from framing.document.plain import read_text, split_title
from framing.errors import FramingError
from tests.document.support import blocks, covered, reorder, rewrite, unchanged

ARTICLE = (
    "Board slashes ferry budget\n\n"
    "The Tessaly Harbor Board slashed the ferry budget on Monday, according to its long-serving chair, Renée Brandt. "
    "The café on the pier will close in June. Residents of Upper Tessaly and Lower Tessaly plan to appeal.\n\n"
    "The ferry has served the island since 1962 and carries about 400 people a day.\n"
)


def wrap(text, width):
    return "\n".join(textwrap.fill(line, width) for line in text.split("\n"))


def test_ordinary_text_is_its_own_clean_text():
    text = "  First line.  Two spaces.\n\n\n\tSecond line. \nThird line 👩‍🚀.\n"
    assert read_text(text).text == text


@pytest.mark.parametrize(
    "variant",
    [
        ARTICLE.replace("\n", "\r\n"),
        ARTICLE.replace("\n", "\r"),
        "\ufeff" + ARTICLE,
        ARTICLE.replace("slashed", "\x1b[1;31mslashed\x1b[0m"),
        unicodedata.normalize("NFD", ARTICLE),
        ARTICLE.replace(" the ", "\xa0the\u202f"),
        ARTICLE.replace("slashed ", "\u200bslashed\u200b ").replace("Harbor", "Har\xadbor"),
        *(wrap(ARTICLE, width) for width in (40, 60, 72, 80, 100)),
        wrap(ARTICLE, 72).replace("\n", "\r\n"),
    ],
)
def test_variants_read_alike_and_keep_their_bytes(variant):
    document = read_text(variant)
    assert document.text == ARTICLE
    assert document.source.as_text(unchanged(document)) == variant
    assert document.source.as_text(rewrite(document, "slashed", "cut")) == variant.replace("slashed", "cut")


def test_a_byte_order_mark_outlives_the_first_word():
    document = read_text("\ufeffCronies met.")
    assert document.source.as_text(rewrite(document, "Cronies", "Allies")) == "\ufeffAllies met."


def test_a_soft_hyphen_goes_with_its_word():
    document = read_text("The re\xadgime fell.")
    assert document.source.as_text(rewrite(document, "regime", "government")) == "The government fell."


def test_one_paragraph_a_line_is_not_wrapping():
    text = "Board slashes ferry budget after a long night\nThe board met on Monday.\nResidents objected to the plan.\n"
    assert [kind for kind, _ in blocks(read_text(text))] == ["headline", "paragraph", "paragraph"]


def test_a_wrapped_line_of_names_is_no_heading():
    text = (
        "It met.\n\nThe Tessaly Harbor and Ferry Safety Board of Upper Tessaly heard from the editor of The Courier, "
        "who had been followed closely all week by Jo Wit and Ann Lee."
    )
    assert all(read_text(wrap(text, width)).text == text for width in range(35, 90))


def test_an_edit_across_a_wrap_keeps_the_two_lines():
    document = read_text("On Monday the board\r\nhired the crew.")
    segments = rewrite(document, "the board hired the crew", ["the crew"], " was hired by ", ["the board"])
    assert document.source.as_text(segments) == "On Monday the crew was hired by\r\nthe board."


def test_a_hanging_hyphen_keeps_its_space():
    assert read_text("Both the pre-\nand post-war ferries sank.").text == "Both the pre- and post-war ferries sank."


@pytest.mark.parametrize(
    ("line", "kind"),
    [
        ("By Imke Varga", "byline"),
        ("BY IMKE VARGA AND JO DE WIT", "byline"),
        ("By Imke Varga, transport correspondent", "byline"),
        ("(Reporting by Imke Varga; editing by Jo Wit)", "byline"),
        ("Saturday, January 5, 2019\xa0", "dateline"),
        ("Updated 5 Jan 2019, 10:32 GMT", "dateline"),
        ("Photo: The ferry at dawn.", "caption"),
        ("The ferry at dawn. Image: Jo Wit.", "caption"),
        ("Correction: An earlier version misstated the day.", "note"),
        ("Update, 5 p.m.: The first ship has left.", "note"),
        ("Copyright 2024 Tessaly Times. All rights reserved.", "note"),
        ("This article was amended on 5 May.", "note"),
        ("Imke J. Varga contributed to this report.", "note"),
        ("Copyright holders sued the board.", "paragraph"),
        ("Corrections officers went on strike.", "paragraph"),
        ("The board cut fares. Imke Varga contributed to this report.", "paragraph"),
        ("What comes next", "heading"),
        ("* * *", "verbatim"),
        ("> The board slashed it.", "quotation"),
        ("By Monday, Tessaly had no ferry.", "paragraph"),
        ("By March the board had resigned.", "paragraph"),
        ("May 5 was the deadline.", "paragraph"),
        ("NATO — Europe's alliance — objected.", "paragraph"),
        ("Video by residents showed the pier.", "paragraph"),
    ],
)
def test_kinds_of_line(line, kind):
    assert blocks(read_text(f"The board met.\n\n{line}\n\nIt voted."))[1] == (kind, line.strip())


@pytest.mark.parametrize(
    "opener", ["LONDON (Reuters) -", "TESSALY, Maine (AP) —", "NEW YORK, Jan 5 (Reuters) -", "PORT ELLEN —", "(CNN) --"]
)
def test_an_opener_stays_when_its_paragraph_moves(opener):
    document = read_text(f"{opener} The board met.\n\nIt voted.")
    assert blocks(document)[0] == ("dateline", opener)
    assert document.source.as_text(reorder(document, 1, 0)) == f"{opener} It voted.\n\nThe board met."


@pytest.mark.parametrize(
    ("text", "quoted"),
    [
        ("It met.|Brandt wrote in her ruling:|The order is reckless.|It left.", [2]),
        ("It met.|Here is what happened next:|The board resigned.", []),
        ('It met.|Brandt said:|"No," and the board resigned.', []),
        ("It met.|Q: Why strike?|A: They gutted our pay.|It left.", [1, 2]),
        (
            "It met.|Why strike?|Jo Wit: Pay fell.|It fell twice.|And now?|JW: We wait.|JW: And hope.|It left.",
            range(1, 7),
        ),
        ("Analysis: Will The Ferry Sail?|TESSALY: The board met.|It left.", []),
    ],
)
def test_speech_without_marks_is_a_quotation(text, quoted):
    kinds = [kind for kind, _ in blocks(read_text(text.replace("|", "\n\n")))]
    assert [index for index, kind in enumerate(kinds) if kind == "quotation"] == list(quoted)


def test_lists_and_pull_quotes_end_a_section():
    document = read_text(
        "It met.\n\nIt chose:\n- one ferry\n2. two buses\n\nWe had no choice\n\n—Odile Brandt\n\nIt left."
    )
    assert blocks(document)[2:6] == [
        ("list_item", "one ferry"),
        ("list_item", "two buses"),
        ("quotation", "We had no choice"),
        ("byline", "—Odile Brandt"),
    ]
    assert [block.section for block in document.blocks] == [1, 1, 2, 3, 4, 5, 6]


@pytest.mark.parametrize(
    ("text", "kind"),
    [
        ("Police dispersed protesters", "paragraph"),
        ("Police Disperse Crowd After Match", "headline"),
        ("Ana Left Tessaly.", "paragraph"),
        ("Le conseil a voté.", "paragraph"),
    ],
)
def test_a_lone_line(text, kind):
    assert blocks(read_text(text)) == [(kind, text)]


def test_addresses_are_protected():
    document = read_text("See https://x.example/slashed-budget, (www.x.example) or write to regime@x.example.")
    assert covered(document, document.protected) == [
        "https://x.example/slashed-budget",
        "www.x.example",
        "regime@x.example",
    ]


def test_a_title_is_a_headline_and_comes_off_again():
    title, body = "Board slashes budget.", "\nThe board met.\r\n\r\nIt voted."
    document = read_text(body, title)
    assert blocks(document)[0] == ("headline", title)
    rewritten = document.source.as_text(rewrite(document, "slashes", "cuts"))
    assert split_title(rewritten, title) == ("Board cuts budget.", body)
    assert split_title(body, None) == (None, body)


@pytest.mark.parametrize(
    ("text", "message"),
    [
        (" \n\u200b", "empty"),
        ("word " * 100_001, "500,000"),
        ("ab\0cd", "binary"),
        ("Der Rat hat den Haushalt am Montag gekürzt. Die Fähre fährt nicht mehr auf die Insel.", "English"),
        ("El consejo recortó el presupuesto el lunes. Los vecinos de la isla protestaron en la plaza.", "English"),
        ("Совет сократил бюджет в понедельник. Жители острова возражали.", "English"),
        ("港务委员会周一削减了渡轮预算。岛上居民对此表示强烈反对，并计划在下周提出上诉。", "English"),
    ],
    ids=range(7),
)
def test_refusals(text, message):
    with pytest.raises(FramingError, match=message):
        read_text(text)


def test_english_that_quotes_another_language_is_read():
    text = 'The mayor of La Paz de los Andes spoke on Monday. "No hay dinero para el ferry," she said to the crowd.'
    assert read_text(text).text == text


@pytest.mark.parametrize(
    ("first", "paragraphs", "kind"),
    [
        ("Who pays for the pier?", 5, "headline"),
        ("Mayor Holt to critics: We will not pay!", 5, "headline"),
        ("Holt Promised The Town A Pier. She Built It A Jetty.", 5, "headline"),
        ("Holt promised the town a pier. She built it a jetty.", 5, "paragraph"),
        ("Who pays for the pier?", 2, "paragraph"),
        ("“Who pays for the pier?”", 5, "paragraph"),
    ],
)
def test_a_question_is_a_headline_only_above_a_whole_story(first, paragraphs, kind):
    text = "\n\n".join([first, *(f"The council met {n} times in May." for n in range(paragraphs))])
    assert blocks(read_text(text))[0] == (kind, first)
