"""Words that are someone else's, or not whole, come through the real engine as they were."""

import textwrap

import pytest

from framing.document.files import read_bytes
from framing.document.plain import read_text
from tests.document.support import blocks, covered, paragraph, unchanged, word_file

SLASHED, CUT = "The council slashed the budget", "The council cut the budget"


def misread(codec, times=1):
    marks = "“”"
    for _ in range(times):
        marks = ["".join(bytes([b]).decode(codec, "ignore") or chr(b) for b in mark.encode()) for mark in marks]
    return marks


MARKS = [
    ("&quot;", "&quot;"),
    ("&ldquo;", "&rdquo;"),
    ("&lsquo;", "&rsquo;"),
    ("&#8220;", "&#8221;"),
    ("&#x201C;", "&#x201d;"),
    ("&#147;", "&#148;"),
    ("&amp;quot;", "&amp;quot;"),
    ("\\u201c", "\\u201d"),
    ('\\"', '\\"'),
    ("=E2=80=9C", "=E2=80=9D"),
    *map(misread, ("cp1252", "latin-1", "mac-roman", "cp437", "cp1251")),
    misread("cp1252", times=2),
    ("â€œ", "â€"),
    ("â€œ", "â€\ufffd"),
    ("\x93", "\x94"),
    ("Ò", "Ó"),
    ("\ufffd", "\ufffd"),
    ("?", "?"),
    ("???", "???"),
]


@pytest.mark.parametrize(("opening", "closing"), MARKS)
def test_a_quotation_in_escaped_or_garbled_marks_stays(engine, opening, closing):
    quotation = f"{opening}Police dispersed protesters. {SLASHED},{closing} Holt said."
    assert engine.neutralize(f"{quotation} {SLASHED}.").text == f"{quotation} {CUT}."
    assert engine.voice(quotation, "passive").text == quotation


@pytest.mark.parametrize("name", ["a.md", "a.html", "a.docx"])
@pytest.mark.parametrize("marks", [("â€œ", "â€\x9d"), ("&amp;ldquo;", "&amp;rdquo;")])
def test_garbled_marks_are_read_in_every_format(name, marks):
    source = "{}No,{} Holt said.".format(*marks)
    data = word_file(paragraph(source)) if name == "a.docx" else source.encode()
    document = read_bytes(data, name)
    assert document.text == "“No,” Holt said."
    assert document.source.as_bytes(unchanged(document)) == data


@pytest.mark.parametrize(
    ("source", "text"),
    [
        ("The cafÃ©â€™s Â£5 ofﬁce at AT&amp;T.", "The café’s £5 office at AT&T."),
        ("ItÕs late, and it\ufffds dark.", "It’s late, and it’s dark."),
        *((text, text) for text in ("“CAFÉ” and “IRMÃ” met Òscar.", "R&D; Q&A; a=1&copy=2", "Âge, SÃO, C:\\users")),
    ],
)
def test_only_what_is_garbled_is_restored(source, text):
    assert read_text(source).text == text


@pytest.mark.parametrize(
    "speech",
    [
        f"— {SLASHED}. It was wrong, Holt said.",
        f"– {SLASHED}, says Ida Holt.\n\n– {SLASHED} twice.",
        f"—{SLASHED} and we lost.",
        f"- {SLASHED} and I objected, she adds.",
        f"Holt wrote on X: {SLASHED}.",
        f"In a statement on Monday the union said: {SLASHED}. {SLASHED} again.",
        f"{SLASHED} and we lost, Holt said.",
        f"Holt wrote:\n\nNobody asked.\n\n{SLASHED}, and I object.",
        f"HOLT: {SLASHED}.",
        f"Holt: I think so. {SLASHED}.",
        f"Q. Why strike?\n\nA. {SLASHED}.",
        f"TAPSELL: Why?\n\nHOLT: Money.\n\n{SLASHED}.\n\n(LAUGHTER)\n\nTAPSELL: {SLASHED}",
        f"Sen. Ida Holt (D-Ohio): {SLASHED}.\n\nJo de Wit: {SLASHED}.",
        f"[00:01:12] Speaker 1: {SLASHED}.",
        f"Ida Holt (00:12):\n{SLASHED}.\n\nJo Wit (00:20):\n{SLASHED}.",
        f"Ida Holt 00:12\n\n{SLASHED}.\n\nJo Wit 00:20\n\n{SLASHED}.",
        f"HOLT - Why strike?\n\nWIT - {SLASHED}.\n\nHOLT - I see.",
        f"Mr. HOLT. I object.\n\nThe CHAIR. {SLASHED}.\n\nMr. HOLT. {SLASHED}.",
        f"[Holt] Why?\n\n[Wit] {SLASHED}.\n\n[Holt] {SLASHED}.",
        f"IDA HOLT\nWhy?\n\nJO WIT\n{SLASHED}.\n\nIDA HOLT\n{SLASHED}.",
        f"Why did you strike?\n\n{SLASHED}, so we left.\n\nWill you return?\n\nI may. {SLASHED}.",
    ],
)
def test_speech_without_marks_stays_and_the_reporter_is_edited(engine, speech):
    assert engine.neutralize(f"{SLASHED}.\n\n{speech}\n\n{SLASHED}.").text == f"{CUT}.\n\n{speech}\n\n{CUT}."


@pytest.mark.parametrize(
    "text",
    [
        f"NEW TESSALY: {SLASHED}.",
        f"It met.\n\nBackground: {SLASHED}.\n\nAnalysis: It may sail.",
        f"It met.\n\nWhy it matters: {SLASHED}.",
        f"It chose:\n\n– {SLASHED}.\n\n– It left.",
        f"TARNWICK - It met.\n\nOSTER - {SLASHED}.\n\nTARNWICK - It left.",
        f"FARES\n\nIt met.\n\nADVERTISEMENT\n\nJoin us.\n\nJOBS\n\n{SLASHED}.\n\nADVERTISEMENT\n\nIt left.",
        f"The result was plain: {SLASHED}.",
    ],
)
def test_what_only_looks_like_speech_is_edited(engine, text):
    assert "slashed" not in engine.neutralize(text).text


@pytest.mark.parametrize("name", ["a.txt", "wrapped.txt", "a.md", "a.html", "a.docx"])
def test_a_transcript_is_speech_to_its_end(engine, name):
    lines = [
        "Harbor debate",
        f"IDA HOLT, HOST: {SLASHED}.",
        f"WIT: Police dispersed protesters. {SLASHED}, and the crews on the island heard of it from the radio.",
        "(APPLAUSE)",
        f"{SLASHED}.",
    ]
    data = {
        "a.txt": "\n".join(lines).encode(),
        "wrapped.txt": "\n\n".join(textwrap.fill(line, 60) for line in lines).encode(),
        "a.md": "\n\n".join(lines).replace("WIT:", "**WIT:**").encode(),
        "a.html": "<p>".join(lines).replace("WIT:", "<b>WIT</b>:").encode(),
        "a.docx": word_file("".join(map(paragraph, lines))),
    }[name]
    document = read_bytes(data, name)
    assert [kind for kind, _ in blocks(document)] == ["headline", *["quotation"] * 4]
    assert engine.neutralize(document).clean_text == engine.voice(document, "passive").clean_text == document.text


@pytest.mark.parametrize("joint", ["- ", "-\n", "-\r\n  ", "-\n\n", "\u2010 ", "¬ ", "¬"])
def test_half_a_word_is_never_edited(engine, joint):
    broken = f"The council approved an un{joint}ambitious plan and back{joint}slashed the budget."
    assert engine.neutralize(f"{broken} {SLASHED}.").text == f"{broken} {CUT}."


@pytest.mark.parametrize("joint", ["\xad ", "\xad\n"])
def test_a_word_that_was_broken_at_a_soft_hyphen_is_whole(joint):
    assert read_text(f"The mayor pro{joint}claimed a holiday.").text == "The mayor proclaimed a holiday."


def test_subtitles_are_speech(engine):
    text = f"1\n00:00:01,000 --> 00:00:04,000\n{SLASHED}.\n\n2\n00:00:04,000 --> 00:00:06,000\n{SLASHED}."
    assert engine.neutralize(text).text == text


def test_a_drop_cap_on_a_line_of_its_own_shields_the_rest(engine):
    text = "It met.\n\nP\n\nolice dispersed protesters."
    assert engine.voice(text, "passive").text == text


def test_names_of_files_and_notes_are_protected():
    document = read_text("See [[The bold plan]] and bold-plan.pdf now.")
    assert covered(document, document.protected) == ["[[The bold plan]]", "bold-plan.pdf"]


def test_tags_in_a_field_of_text_stay_where_they_are(engine):
    text = (
        f'<p class="lead">Police dispersed protesters.</p><blockquote><p>{SLASHED}.</p></blockquote>\n'
        f"<p>{SLASHED}. See <a title=slashed>how it slashed jobs</a>.</p><p>&ldquo;{SLASHED},&rdquo; she said.</p>"
    )
    assert engine.neutralize(text, only="lexical").text == text.replace(f"{SLASHED}. See", f"{CUT}. See")
    assert engine.voice(text, "passive").text.startswith('<p class="lead">Protesters were dispersed by police.</p>')
