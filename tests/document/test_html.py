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


@pytest.mark.parametrize(
    ("source", "text", "protected"),
    [
        ("<p>See <a href=https://a.example/>the plan</a> now.</p>", "See the plan now.", ["the plan"]),
        ("<p>See <a id='x'/>the plan now.</p>", "See the plan now.", []),
        ("<p>It met.</br>It left.</p>", "It met.\nIt left.", []),
        ("<div>It met.</p>It left.</div>", "It met.\n\nIt left.", []),
        ("<p>It met.<div>It sat.</div>It rose.</p>It left.", "It met.\n\nIt sat.\n\nIt rose.\n\nIt left.", []),
        ("<!--><p>It met.</p><!---><p>It left.</p><!-- a -- > b --!>", "It met.\n\nIt left.", []),
        ("<p>See <a href='x'/>the plan</a> now.<a name='y'/> Go.", "See the plan now. Go.", ["the plan"]),
        ("<h1>Cuts</h2><p>It met.</p>", "Cuts\n\nIt met.", []),
        ("<p>&amp;quot;No,&amp;quot; it said.</p>", '"No," it said.', []),
        ("<p>It met. <span class=pull-quote>We won</span></p>", "It met. We won", ["We won"]),
    ],
)
def test_loose_markup_is_read_as_a_browser_reads_it(source, text, protected):
    document = read(source)
    assert (document.text, covered(document, document.protected)) == (text, protected)
    assert document.source.as_text(unchanged(document)) == source


TEASER = "A baker in the north plans to open three more shops before the end of the summer."
CONSENT = "<p>We and our partners keep data on your device. You may change your mind at any time.</p>"


def items(template):
    return "".join(template.format(n=n, text=TEASER) for n in range(3))


@pytest.mark.parametrize(
    "page",
    [
        # Other stories, told by their names or by their shape.
        f"<section><h1>Cuts</h1>{BODY}</section><ul id=Stream>{items('<li><p>{text}</p>')}</ul>",
        f"<div><h1>Cuts</h1>{BODY}</div><ol>{items('<li><h3><a href=//a.example/{n}>More</a></h3><p>{text}')}</ol>",
        f"<article><h1>Cuts</h1>{BODY}{items('<div><a href=/{n}><h4>More</h4></a><p>{text}</p></div>')}</article>",
        f"<article><h1>Cuts</h1>{BODY}<div class=photoCarousel>{items('<div><p>{text}</p></div>')}</div></article>",
        f"<article><h1>Cuts</h1>{BODY}<section><h2>More stories</h2>{items('<div><p>{text}</div>')}</section>",
        f"<div><h1>Cuts</h1>{BODY}<div class=c-most-read><p>{TEASER}</div></div>",
        f"<div class=story><h1>Cuts</h1>{BODY}</div><div class=story><h1>Bread</h1>{items('<p>{text}')}</div>",
        f"<article><h1>Cuts</h1><div itemprop=articleBody>{BODY}</article><article><p itemprop=articleBody>{TEASER}",
        # Controls.
        f"<article><h1>Cuts</h1><div role=button>Show more</div><p class=sr-only>Skip this</p>{BODY}</article>",
        f"<article><h1>Cuts</h1><div class=audio-bar><span>Listen</span><span>0:00</span></div>{BODY}</article>",
        f"<article><h1>Cuts</h1><div class=video-player><p>Request failed. Try again.</p></div>{BODY}</article>",
        f"<article><h1>Cuts</h1><div class=x7><div>Play</div><div>Mute</div><div>Speed</div></div>{BODY}</article>",
        # Such names on the story itself.
        f"<div class=gallery><h1>Cuts</h1>{BODY}</div>",
        f"<h1>Cuts</h1><div class=feed>{BODY}</div>",
        # A second first-rank heading.
        f"<header><h1>Cuts</h1></header><article><div class=slides><h1>A ferry at dawn</h1></div>{BODY}</article>",
        f"<article><h1>Cuts</h1><div class=player><h1>Watch the vote</h1></div>{BODY}</article>",
        # A dialog was open.
        f"<div aria-hidden=true><article><h1>Cuts</h1>{BODY}</article></div><div class=x>{CONSENT * 9}</div>",
        f"<div aria-hidden=true><h1>Cuts</h1></div><main aria-hidden=true>{BODY}</main><div><h1>Hi</h1>{CONSENT}</div>",
        f"<h1>Cuts</h1>{BODY}<div role=dialog><h1>Your choice</h1>{CONSENT * 9}</div>",
        f"<div aria-hidden=true><h1>Cuts</h1><p>By Ann</p></div><article><h1>Cuts</h1>{BODY}</article>",
        f"<body style='display: none'><h1>Cuts</h1>{BODY}",
        f"<div><h1>Cuts</h1>{BODY}</div><div aria-modal=true>{CONSENT * 9}</div>",
        # Posts.
        f"<main class=live><article class=a><h1>Cuts</h1><p>{FIRST}</article><article class=a><p>{SECOND}</main>",
        f"<main><h1>Cuts</h1><article><p>{FIRST}</p></article><article><p>{SECOND}</p></article></main>",
        f"<h1>Cuts</h1><ol class=live><li><article class='a b'><p>{FIRST}</article><li><article class=a><p>{SECOND}",
    ],
)
def test_the_whole_story_is_read_and_nothing_else(page):
    document = read(page)
    assert blocks(document) == [("headline", "Cuts"), ("paragraph", FIRST), ("paragraph", SECOND)]
    assert document.source.as_text(unchanged(document)) == page


@pytest.mark.parametrize(
    "head",
    [
        "<h1>Board cuts ferry fares</h1><h1>A ferry leaves the pier.</h1>",
        "<h1>Board cuts ferry fares</h1><figure><h1>At the pier</h1></figure>",
        "<title>Board cuts ferry fares | Courier</title><h1>Board cuts ferry fares</h1><h1>At the pier</h1>",
    ],
)
def test_a_later_heading_does_not_displace_the_headline(head):
    assert blocks(read(head + BODY))[0] == ("headline", "Board cuts ferry fares")


def test_a_longer_story_that_was_loaded_below_is_not_the_pages_own():
    page = f"<article><h1>Cuts</h1>{BODY * 2}</article><article><h1>Bread</h1>{items('<p>{text}') * 4}</article>"
    assert read(page).text == "\n\n".join(["Cuts", *[FIRST, SECOND] * 2])


def test_one_long_post_does_not_hide_the_others():
    page = f"<h1>Cuts</h1><div class='post post-1'>{BODY * 3}</div><div class='post pinned'><p>{TEASER}</div>"
    assert read(page).text.endswith(TEASER)


@pytest.mark.parametrize(
    "head",
    [
        "<article><h1>Board cuts ferry budget</h1><div><h1>Sign up for our letter</h1></div>",
        "<article><h1>Politics</h1><h1>Board cuts ferry budget</h1>",
        "<meta property=og:title content='Board cuts ferry budget'><h1>Board cuts ferry budget</h1><h1>Why</h1>",
    ],
)
def test_the_headline_is_told_from_another_title_beside_it(head):
    assert blocks(read(head + BODY))[0] == ("headline", "Board cuts ferry budget")


def test_words_for_screen_readers_are_read_only_in_place_of_muted_ones():
    page = "<p>It cost <i aria-hidden=true>$5m</i><i class=sr-only>$5 million</i>, he said<i class=sr-only>Link</i>."
    assert read(page).text == "It cost $5 million, he said."


@pytest.mark.parametrize("initial", ["<img src=t.png>", "<svg></svg>", "<span class=dropcap>T</span> ", "<div>T</div>"])
def test_a_paragraph_whose_first_letter_cannot_be_read_is_left_alone(engine, initial):
    page = f"<h1>Cuts</h1><div>{initial}he council closed the school.</div>"
    assert engine.voice(read(page), "passive").text == page


def test_a_round_up_of_other_sites_is_the_story():
    entries = items("<section><h2><a href=https://a.example/{n}>Shop</a></h2><p>{text}</p></section>")
    assert read(f"<article><h1>Cuts</h1>{BODY}{entries}</article>").text.count(TEASER) == 3


@pytest.mark.parametrize(
    "quotation",
    [
        "<div class=pullquote>{}</div>",
        "<p class='story-pullQuote'>{}</p>",
        "<div class=twitter-tweet><div><p>{}</div></div>",
    ],
)
def test_a_class_can_mark_a_quotation(quotation):
    document = read(f"<div><h1>Cuts</h1><div>It met.</div>{quotation.format(FIRST)}</div>")
    assert blocks(document)[1:] == [("paragraph", "It met."), ("quotation", FIRST)]


@pytest.mark.parametrize(
    ("initial", "relettered"),
    [
        ("<span class=drop-cap>H</span>", "<span class=drop-cap>A</span>"),
        ("<b aria-hidden=true>H</b><i class=sr>H</i>", "<b aria-hidden=true>A</b><i class=sr>A</i>"),
        ("<img alt=H src=h.png>", "A"),
    ],
)
def test_a_drop_cap_is_part_of_its_word_and_stays_in_front(initial, relettered):
    document = read(f"<p>{initial}olt closed a school.</p>")
    assert document.text == "Holt closed a school."
    assert document.source.as_text(rewrite(document, "closed", "shut")) == f"<p>{initial}olt shut a school.</p>"
    passive = rewrite(document, "Holt closed a school", ("a", "A"), [" school"], " was closed by ", ["Holt"])
    assert document.source.as_text(passive) == f"<p>{relettered} school was closed by Holt.</p>"


def test_a_first_word_that_is_given_twice_is_read_once():
    source = "<p><span aria-hidden=true><span>T</span>he</span><span class=sr>The</span> board met.</p>"
    assert (document := read(source)).text == "The board met."
    assert document.source.as_text(unchanged(document)) == source


@pytest.mark.parametrize(
    ("page", "message"),
    [("<i></i>" * 100_001, "200,000 tags"), (f"<p {'a ' * 200_000}>", "200,000 tags"), ("word " * 400_001, "500,000")],
    ids=["tags", "attributes", "text"],
)
def test_a_huge_page_is_refused_before_it_is_parsed(page, message, monkeypatch):
    monkeypatch.delattr("framing.document.html.parse")
    with pytest.raises(FramingError, match=message):
        read(page)


def test_scripts_and_embedded_pictures_do_not_make_a_page_too_large():
    assert read(f"<script>{'a<b;' * 600_000}</script><img src='data:{'A' * 2_100_000}'><p>{FIRST}").text == FIRST
