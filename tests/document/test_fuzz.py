"""Seeded fuzzing: a reader refuses in one line, or else keeps every byte and takes any rewrite."""

import random

import pytest

from framing.document.files import read_bytes
from framing.errors import FramingError
from tests.document.support import EXAMPLES, shuffle, text_of, unchanged

PROSE = [
    *("The board met. ", "it was slashed ", "and the ", "Word", "By Ann Lee", "OSLO (AP) — ", "—Ann", "x@y.example"),
    *(
        " ",
        "  ",
        "\t",
        "\n",
        "\n\n",
        "\r\n",
        "\r",
        "\xa0",
        "\u200b",
        "\xad",
        "e\u0301",
        "\u0301",
        "👩‍🚀",
        "\u2028",
        "\f",
    ),
    *("-", "- ", "1. ", ".", '"', "\ufeff"),
]
MARKUP = {
    "a.txt": [],
    "a.md": [
        *(
            "*",
            "**",
            "_",
            "~~",
            "`",
            "``",
            "```",
            "[",
            "]",
            "](/a)",
            "![",
            "[^1]",
            "[a]: /b",
            "[a]",
            "\\",
            "\\\n",
            "  \n",
        ),
        *("# ", "> ", "    ", "---", "===", "|", "<b>", "</b>", "<br>", "<http://a.b/%41>", "&amp;", "&#10;", "{{x}}"),
    ],
    "a.html": [
        *(
            f"<{end}{tag}>"
            for tag in ["p", "p", "div", "b", "a", "li", "h1", "td", "article", "nav", "sup", "br", "blockquote"]
            for end in ("", "/")
        ),
        *(
            "<",
            ">",
            "&",
            "&amp;",
            "&nbsp",
            "&#0;",
            "&#10;",
            "<!--",
            "-->",
            "<![",
            "<?",
            "</>",
            "<img src='",
            "'>",
            "<b/>",
        ),
    ],
}


def check(data, name, chance):
    try:
        document = read_bytes(data, name)
    except FramingError as error:
        assert "\n" not in str(error)
        return None
    assert document.source.as_bytes(unchanged(document)) == data
    position = 0
    for block in document.blocks:
        text = document.text[slice(*block.span)]
        assert text and text == text.strip() and "\n" not in text and block.span.start >= position
        position = block.span.end
    segments = shuffle(document, chance)
    return document.source.as_bytes(segments, "Notice."), text_of(segments)


@pytest.mark.parametrize("name", MARKUP)
def test_soup(name):
    for seed in range(600):
        chance = random.Random(seed)
        check("".join(chance.choices(PROSE + MARKUP[name], k=chance.randrange(1, 30))).encode(), name, chance)


@pytest.mark.parametrize("name", ["article.md", "article.html", "article.docx"])
def test_damaged_files(name):
    for seed in range(150):
        chance = random.Random(seed)
        data = bytearray((EXAMPLES / name).read_bytes())
        for _ in range(chance.randrange(1, 4)):
            at = chance.randrange(len(data))
            data[at : at + chance.choice((1, 1, 1, 20))] = chance.randbytes(1)
        check(bytes(data), name, chance)


@pytest.mark.parametrize("name", ["article.md", "article.html"])
def test_a_written_file_reads_as_the_rewrite(name):
    for seed in range(60):
        written, text = check((EXAMPLES / name).read_bytes(), name, random.Random(seed))
        assert read_bytes(written, name).text == text
