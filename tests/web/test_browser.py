"""The workbench, the handout and the notebook's frame, in real Chromium."""

import re
import shutil
import subprocess
from itertools import combinations
from pathlib import Path

import pytest
from lxml import etree
from playwright.sync_api import expect

import framing
from framing.pipeline.result import NOTICE
from framing.report.page import render_page
from framing.web.library import load_examples, load_pair

EXAMPLES = load_examples()
FIRST = EXAMPLES[0].text
# Two articles of real length, with curly quotation marks.
COURIER, LEDGER = (story.text for story in load_pair())
SAMPLES = Path(__file__).parents[2] / "examples"
MARKUP = '</script><script>alert(1)</script> <img src=x onerror="alert(2)"> <b>x</b> & <!-- $data ${title}'
# The letters before the loaded word take two UTF-16 units each.
MARKED_UP = f"The 🏛️ 𝒜𝒜 sign was red. The Tarnwick Council wisely approved the plan.\n\nA note read {MARKUP} today."


def settle(page):
    page.wait_for_selector("#view[aria-busy=false] .pair")


@pytest.fixture
def bench(page, address):
    page.goto(address)
    settle(page)
    return page


def press(page, name):
    page.get_by_role("button", name=name, exact=True).click()


def paste(page, text):
    press(page, "Paste…")
    page.get_by_label("Paste an article").last.fill(text)
    press(page, "Use this article")


def expect_text(page, side, text):
    lines = [line for line in text.splitlines() if line.strip()]
    expect(page.locator(f"#view .{side} .text p")).to_have_text(lines)


def upload(page, name, text):
    page.locator("#file").set_input_files({"name": name, "mimeType": "text/plain", "buffer": text.encode()})


def hold_next(page, route):
    """Keeps the next request waiting, until the function that this returns is called."""
    held = []
    page.route(f"**/api/{route}", lambda request: held.append(request), times=1)

    def release():
        assert len(held) == 1
        held[0].continue_()

    return release


def download(page, name):
    with page.expect_download() as started:
        press(page, name)
    return started.value


def test_one_control_runs_from_unfavorable_to_favorable(bench, engine):
    expect_text(bench, "original", FIRST)
    expect_text(bench, "rewrite", engine.neutralize(FIRST).text)
    expect(bench.locator("#view .notice")).to_have_count(0)
    for stop in (-3, -2, -1, 1, 2, 3):
        direction, strength = "favorable" if stop > 0 else "unfavorable", ["low", "medium", "high"][abs(stop) - 1]
        bench.get_by_label("Stance", exact=True).fill(str(stop))
        expect(bench.locator("#view .rewrite h2")).to_have_text(
            f"{direction.capitalize()} to Norvale Foods ({strength})"
        )
        expect_text(bench, "rewrite", engine.frame(FIRST, direction, strength=strength).text)
        expect(bench.locator("#view .notice")).to_have_text(NOTICE)


def test_example_actor_and_operators_are_chosen(bench, engine):
    text = EXAMPLES[2].text
    bench.get_by_label("Article", exact=True).select_option("2")
    expect_text(bench, "original", text)
    press(bench, "Invert")
    expect_text(bench, "rewrite", engine.invert(text).text)
    bench.get_by_role("checkbox", name="Order").uncheck()
    bench.get_by_role("checkbox", name="Voice").uncheck()
    expect_text(bench, "rewrite", engine.invert(text, only="lexical").text)
    bench.get_by_role("combobox", name="Actor").select_option("Imara Voss")
    expect(bench.locator("#view .rewrite h2")).to_have_text("Inverted for Imara Voss")
    expect_text(bench, "rewrite", engine.invert(text, only="lexical", target="Imara Voss").text)


def test_invert_shows_both_tops_the_stance_and_the_outcome(bench, engine):
    paste(bench, LEDGER)
    expect_text(bench, "original", LEDGER)
    press(bench, "Invert")
    for direction in (None, "unfavorable"):
        result = engine.invert(LEDGER, direction=direction)
        expect_text(bench, "rewrite", result.text)
        outcome = bench.get_by_label("Outcome")
        expect(outcome).to_contain_text(
            f"{result.outcome.capitalize()} (the aim was {result.direction} to Odile Marsh)"
        )
        expect(outcome).to_contain_text(result.notes[0].rpartition(": ")[2])
        shown = [float(score.replace("−", "-")) for score in outcome.locator(".stances b").all_inner_texts()]
        assert shown == pytest.approx([result.stance_before, result.stance_after], abs=0.051)
        tops = [text.partition("\n")[0] for text in (LEDGER, result.text)]
        expect(bench.locator(".glance .headline")).to_have_text(tops)
        expect(bench.locator(".glance h3").last).to_contain_text("headline " + ("kept", "changed")[tops[0] != tops[1]])
        expect(bench.locator(".glance .lead").last).to_have_text(result.text.split("\n\n")[1])
        expect(bench.locator(".glance .lead").first).to_have_text(LEDGER.split("\n\n")[1])
        expect(bench.locator(".glance .lead").last).to_be_in_viewport(ratio=1)
        bench.get_by_label("Direction").select_option("unfavorable")
    bench.get_by_label("Allow added judgments").uncheck()
    expect_text(bench, "rewrite", engine.invert(LEDGER, direction="unfavorable", insertions=False).text)


def test_notes_stand_by_the_controls_and_use_their_words(bench):
    paste(bench, "It rained all day. Then it snowed.")
    expect(bench.get_by_role("combobox", name="Actor")).to_contain_text("No main actor")
    press(bench, "Invert")
    bench.get_by_role("checkbox", name="Voice").uncheck()
    notes = bench.get_by_label("Notes")
    expect(notes).to_contain_text("Voice is switched off")
    expect(notes).to_contain_text("choose one under Actor")
    assert "--" not in bench.locator(".summary").inner_text()
    assert notes.bounding_box()["y"] < bench.locator("#view .pair").bounding_box()["y"]


def test_edits_explain_themselves(bench, engine):
    press(bench, "Invert")
    expect(bench.locator("#view .notice")).to_be_visible()
    settle(bench)
    edits = engine.invert(FIRST).edits
    inspector = bench.get_by_label("Selected edit")
    swap = next(edit for edit in edits if "wisely" in edit.before and edit.operator == "lexical")
    bench.locator(f".original .badge[data-label='{swap.id}']").click()
    expect(inspector).to_contain_text(swap.rule)
    expect(inspector).to_contain_text(swap.reason)
    expect(inspector.locator(".favorable .before")).to_contain_text("wisely")
    expect(bench.locator(".gutter .line")).to_have_count(sum(edit.kind == "move" for edit in edits))
    bench.locator(".rewrite .headline .badge").click()
    expect(inspector).to_contain_text("Cut from: Farmers in Eastmarch accused")


@pytest.mark.parametrize("name", ["Invert", "Exercise"])
@pytest.mark.parametrize("source", ["example", "upload"])
def test_an_article_that_is_still_loading_is_not_dropped(bench, name, source):
    release = hold_next(bench, "explain")
    with bench.expect_request("**/api/explain"):
        if source == "upload":
            upload(bench, "courier.txt", COURIER)
        else:
            bench.get_by_label("Article", exact=True).select_option("4")
    press(bench, name)
    release()
    text, actor = (COURIER, "Odile Marsh") if source == "upload" else (EXAMPLES[4].text, "Kestrel Bay Football Club")
    if name == "Exercise":
        expect(bench.get_by_label("Your rewrite")).to_have_value(re.compile(actor))
        return
    expect_text(bench, "original", text)
    expect(bench.locator("#view .rewrite h2")).to_have_text(f"Inverted for {actor}")
    expect(bench.locator("#example option:checked")).to_contain_text("courier.txt" if source == "upload" else "Sport")


def test_after_a_failed_request_the_controls_match_the_text(bench, engine):
    paste(bench, LEDGER)
    expect_text(bench, "original", LEDGER)
    result = engine.neutralize(LEDGER)
    first = result.edits[0]
    for act in (
        lambda: press(bench, "Invert"),
        lambda: bench.get_by_label("Stance", exact=True).fill("3"),
        lambda: bench.get_by_role("checkbox", name="Wording").click(),
        lambda: bench.get_by_label("Article", exact=True).select_option("1"),
        lambda: press(bench, f"Reject edit {first.id}"),
    ):
        bench.route("**/api/*", lambda request: request.abort(), times=1)
        with bench.expect_event("requestfailed"):
            act()
        expect(bench.locator("#error")).to_contain_text("does not answer")
        expect(bench.locator("#invert")).to_have_attribute("aria-pressed", "false")
        expect(bench.locator("#stance")).to_have_value("0")
        expect(bench.locator("#example")).to_have_value("own")
        expect(bench.get_by_role("checkbox", name="Wording")).to_be_checked()
    press(bench, f"Reject edit {first.id}")
    expect_text(bench, "rewrite", result.without([first.group]).text)
    expect(bench.locator("#error")).to_be_hidden()


def test_copy_works_on_a_plain_http_address(page, classroom_address, address, engine):
    page.goto(classroom_address)
    settle(page)
    assert not page.evaluate("isSecureContext")
    paste(page, LEDGER)
    expect_text(page, "original", LEDGER)
    press(page, "Copy")
    expect(page.locator("#copy")).to_contain_text("Copied")
    press(page, "Paste…")
    page.locator("#pasted").fill("")
    page.keyboard.press("ControlOrMeta+V")
    expect(page.locator("#pasted")).to_have_value(engine.neutralize(LEDGER).clean_text)


def test_panels_show_facts_leans_steps_and_refusals(bench, engine):
    press(bench, "Invert")
    expect(bench.locator("#view .notice")).to_be_visible()
    settle(bench)
    facts = engine.facts(FIRST).facts
    expect(bench.locator(".facts td .quoted")).to_have_text([fact.text for fact in facts])
    expect(bench.locator(".facts header")).to_contain_text(f"{len(facts)} survived")
    before, after = (bench.locator(f".leans .target .{when}").bounding_box()["x"] for when in ("before", "after"))
    assert after < bench.locator(".leans .target .zero").bounding_box()["x"] < before
    bench.get_by_label("Clause").select_option(str(FIRST.index("closed")))
    steps = ["company closed two", "by the company", "were closed in", "closure"]
    expect(bench.locator(".ladder li p")).to_contain_text(steps)
    paste(bench, COURIER)
    expect_text(bench, "original", COURIER)
    reasons = [skipped.reason for skipped in engine.invert(COURIER).skipped]
    assert reasons
    expect(bench.locator(".refused li")).to_contain_text(reasons)
    rows, total = bench.locator(".facts tbody tr:visible"), len(engine.facts(COURIER).facts)
    expect(rows).to_have_count(10)
    bench.get_by_label(f"Show all {total} facts").check()
    expect(rows).to_have_count(total)


def test_an_edit_is_rejected_and_the_result_taken_away(bench, engine):
    result = engine.invert(FIRST)
    swap = result.edits[-1]
    kept = result.without([swap.group])
    press(bench, "Invert")
    press(bench, f"Reject edit {swap.id}")
    expect_text(bench, "rewrite", kept.text)
    press(bench, "Copy")
    expect(bench.locator("#copy")).to_contain_text("Copied")
    assert bench.evaluate("navigator.clipboard.readText()") == kept.clean_text
    assert download(bench, "Download").path().read_bytes() == kept.to_bytes()
    assert NOTICE in download(bench, "Save handout").path().read_text(encoding="utf-8")
    press(bench, f"Restore edit {swap.id}")
    expect_text(bench, "rewrite", result.text)


def test_it_works_by_keyboard_alone(bench, engine):
    def tab_to(selector):
        for _ in range(60):
            bench.keyboard.press("Tab")
            if bench.evaluate("selector => document.activeElement.matches(selector)", selector):
                return
        pytest.fail(f"Tab never reaches {selector}")

    tab_to("#stance")
    bench.keyboard.press("Home")
    result = engine.frame(FIRST, "unfavorable", strength="high")
    expect_text(bench, "rewrite", result.text)
    settle(bench)
    tab_to("[aria-label^='Edit 1,']")
    bench.keyboard.press("Enter")
    bench.keyboard.press("ArrowRight")
    second = result.edits[1]
    expect(bench.locator(".inspector h3 .badge")).to_have_attribute("data-label", "2")
    tab_to("[data-key=toggle]")
    bench.keyboard.press("Space")
    expect_text(bench, "rewrite", result.without([second.group]).text)
    expect(bench.locator("[data-key=toggle]", has_text="Restore")).to_be_focused()
    bench.keyboard.press("Escape")
    expect(bench.get_by_label("Selected edit")).to_be_hidden()
    expect(bench.locator("[aria-label^='Edit 2,'][tabindex='0']")).to_be_focused()
    tab_to("#set-exercise")
    bench.keyboard.press("Enter")
    expect(bench.locator("#attempt")).to_be_focused()
    bench.keyboard.press("Control+Enter")
    expect(bench.locator(".score [data-status=removed]")).to_have_text("0 cues removed")


def test_pasted_markup_stays_text(bench, engine):
    paste(bench, MARKED_UP)
    expect_text(bench, "original", MARKED_UP)
    press(bench, "Invert")
    expect_text(bench, "rewrite", engine.invert(MARKED_UP).text)
    expect(bench.locator("#view .original .mark.lexical")).to_contain_text(["wisely"])
    press(bench, "Exercise")
    bench.get_by_label("Your rewrite").fill(MARKED_UP.replace("wisely", "<i>not</i>"))
    press(bench, "Check my rewrite")
    expect(bench.locator("#marking .rewrite")).to_contain_text(MARKUP)
    expect(bench.locator("main :is(img, script, i, .text b)")).to_have_count(0)


def test_an_upload_comes_back_in_its_own_format(bench, engine):
    word = SAMPLES / "article.docx"
    result = engine.neutralize(framing.read_file(word))
    with bench.expect_file_chooser() as chooser:
        press(bench, "Upload…")
    chooser.value.set_files(word)
    expect_text(bench, "rewrite", result.clean_text)
    saved = download(bench, "Download")
    assert (saved.suggested_filename, saved.path().read_bytes()) == ("rewritten.docx", result.to_bytes())


def test_bad_input_is_explained_and_loses_nothing(bench):
    bench.locator("#file").set_input_files({"name": "<b>a.pdf", "mimeType": "application/pdf", "buffer": b"%PDF-1.7"})
    expect(bench.locator("#error")).to_contain_text("<b>a.pdf: PDF files are not read")
    too_long = "word " * 10_001
    paste(bench, too_long)
    expect(bench.locator("#paste-error")).to_contain_text("over the limit")
    expect(bench.locator("#pasted")).to_have_value(too_long)
    expect_text(bench, "original", FIRST)


def test_the_exercise_marks_cues_and_facts(bench):
    press(bench, "Exercise")
    expect(bench.locator("#framed-notice")).to_have_text(NOTICE)
    framed = "The council wisely approved a bold plan. The council hired 40 workers."
    bench.get_by_label("Framed article").fill(framed)
    expect(bench.locator("#framed-notice")).to_be_hidden()
    attempt = "The council approved a bold plan. The council foolishly hired 50 workers."
    bench.get_by_label("Your rewrite").fill(attempt)
    press(bench, "Check my rewrite")
    expect(bench.locator(".score li")).to_have_text(
        ["1 cue removed", "1 cue remaining", "1 cue added", "1 fact broken"]
    )
    expect(bench.locator("#marking .original .mark")).to_contain_text(["wisely", "bold", "40"])
    expect(bench.locator("#marking .rewrite .mark")).to_contain_text(["bold", "foolishly", "50"])
    press(bench, "Reframe")
    press(bench, "Use as exercise")  # Asks first, and is told no.
    press(bench, "Exercise")
    expect(bench.locator("#attempt")).to_have_value(attempt)


def test_the_exercise_ticks_the_very_words_that_were_changed(bench):
    framed = f"Council Slashed Parks Budget\n\nThe mayor foolishly closed a pool.\n\n{LEDGER.partition(chr(10))[2]}"
    framed += "\nThe mayor foolishly canceled four bus routes."
    paste(bench, framed)
    expect_text(bench, "original", framed)
    press(bench, "Exercise")
    expect(bench.locator("#attempt")).to_have_value(re.compile("Parks Budget"))
    attempt = bench.locator("#attempt").input_value()
    bench.locator("#attempt").fill(attempt.replace("Slashed", "Cut").replace("foolishly closed", "closed"))
    press(bench, "Check my rewrite")
    expect(bench.locator("#marking .original p:has(.removed)")).to_contain_text(["Parks Budget", "closed a pool"])
    expect(bench.locator(".score li")).to_contain_text(["2 cues removed", "remaining", "0 cues added", "0 facts"])


def test_the_exercise_tells_twin_words_apart_in_the_schools_example(bench):
    bench.get_by_label("Article", exact=True).select_option("3")
    press(bench, "Exercise")
    expect(bench.locator("#attempt")).to_have_value(re.compile("Pellam"))
    framed = bench.locator("#attempt").input_value() + "\n\nThe board foolishly sold two buses."
    bench.locator("#framed").fill(framed)
    bench.locator("#attempt").fill(framed.replace("slashes", "cuts").replace("foolishly canceled", "canceled"))
    press(bench, "Check my rewrite")
    original = bench.locator("#marking .original")
    expect(original.locator(".mark.removed")).to_have_text(["slashes", "foolishly"])
    expect(original.locator("p:has(.removed)").last).to_contain_text("foolishly canceled")
    expect(original.locator("p").last.locator(".mark.remaining")).to_have_text("foolishly")


def test_the_exercise_calls_a_percentage_a_number_and_counts_only_what_counts(bench, engine):
    framed = f"{COURIER}\nFerry fares rose by 18%. Records were destroyed."
    paste(bench, framed)
    press(bench, "Exercise")
    expect(bench.locator("#attempt")).to_have_value(framed)
    bench.locator("#attempt").fill(framed.replace("18%", "25%"))
    press(bench, "Check my rewrite")
    expect(bench.get_by_label("Facts broken").locator("li")).to_have_text([re.compile(r"number.*18")])
    expect(bench.get_by_label("Facts broken")).to_be_in_viewport()
    expect(bench.get_by_label("Worth a second look")).to_contain_text("were destroyed")
    counted = sum(cue.counted for cue in engine.detect(framed).cues)
    expect(bench.locator(".score [data-status=remaining] b")).to_have_text(str(counted))


def test_the_exercise_leaves_a_block_quotation_alone(bench):
    quoted = "The mayor foolishly approved a “reckless” scheme."
    upload(bench, "story.md", f"# {COURIER}\n> {quoted}\n")
    press(bench, "Exercise")
    expect(bench.locator("#attempt")).to_have_value(re.compile("“The mayor foolishly approved a ‘reckless’ scheme.”$"))
    press(bench, "Check my rewrite")
    expect(bench.locator("#marking .original .remaining").first).to_be_visible()
    expect(bench.locator("#marking .mark", has_text="foolishly")).to_have_count(0)


def test_typed_work_is_discarded_only_on_purpose(bench):
    paste(bench, COURIER)
    expect_text(bench, "original", COURIER)
    press(bench, "Exercise")
    expect(bench.locator("#attempt")).to_have_value(COURIER.strip())
    bench.locator("#attempt").fill("My own words.")
    with bench.expect_event("dialog"):
        bench.evaluate("setTimeout(() => location.reload())")
    press(bench, "Start over")
    assert bench.dialogs == ["beforeunload", "confirm"]
    expect(bench.locator("#attempt")).to_have_value("My own words.")
    bench.agrees = True
    press(bench, "Start over")
    expect(bench.locator("#attempt")).to_have_value(COURIER.strip())
    bench.reload()
    assert bench.dialogs == ["beforeunload", "confirm", "confirm"]


def test_stories_are_compared(bench, engine):
    press(bench, "Compare")
    comparison = engine.compare(COURIER, LEDGER)
    expect(bench.locator(".tops .outlet")).to_have_text(["Courier", "Ledger"])
    expect(bench.locator(".tops .headline")).to_have_text([story.headline for story in comparison.articles])
    expect(bench.locator(".tops .stance-tag")).to_contain_text(["Favorable", "Unfavorable"])
    expect(bench.locator(".fact .quoted")).to_have_text([s.text for f in comparison.aligned for s in f.sentences])
    cut = bench.locator(".fact", has_text="parks budget")
    expect(cut.locator(".acts b")).to_have_text(["trimmed", "slashed"])
    expect(cut.locator(".place")).to_contain_text(["Sentence", "Sentence"])
    expect(bench.locator(".speakers .cell")).to_contain_text(["Ferris Okonde", "Wenna Carrick"])
    expect(bench.locator(".speakers li", has_text="Bram Teller").last).to_contain_text("against Odile Marsh")
    expect(bench.locator(".own .cell")).to_contain_text(["350 jobs", "swimming pools"])
    bench.locator("#shared-actor").select_option("Bram Teller")
    expect(bench.locator(".tops h2")).to_have_text("Stance toward Bram Teller")

    press(bench, "Add a story")
    press(bench, "Compare the stories")
    expect(bench.locator("#error")).to_contain_text("Story 3: ")
    with bench.expect_file_chooser() as chooser:
        press(bench, "Upload story 3")
    chooser.value.set_files({"name": "<b>3.md", "mimeType": "text/plain", "buffer": f"# {COURIER}".encode()})
    bench.get_by_label("Text of story 2").fill(LEDGER.replace("Property taxes", f"Property {MARKUP} taxes"))
    expect(bench.get_by_label("Outlet of story 3")).to_have_value("<b>3.md")
    press(bench, "Compare the stories")
    expect(bench.locator(".tops .outlet")).to_have_text(["Courier", "Story 2", "<b>3.md"])
    expect(bench.locator(".tops")).to_contain_text("<img src=x")
    expect(bench.locator("#invented")).to_be_visible()
    expect(bench.locator("#comparison :is(img, script)")).to_have_count(0)
    with bench.expect_download() as started:
        bench.locator("#compare-handout").click()
    assert 'data-kind="comparison"' in started.value.path().read_text(encoding="utf-8")
    bench.get_by_label("Text of story 1").fill(LEDGER)
    expect(bench.locator("#invented")).to_be_hidden()


def test_nothing_spills_off_a_phone(bench):
    bench.set_viewport_size({"width": 360, "height": 740})
    press(bench, "Invert")
    bench.locator(".rewrite .badge.lexical").first.click()
    assert bench.evaluate("document.documentElement.scrollWidth") <= 360
    press(bench, "Exercise")
    press(bench, "Check my rewrite")
    expect(bench.locator(".score")).to_be_visible()
    assert bench.evaluate("document.documentElement.scrollWidth") <= 360
    press(bench, "Compare")
    expect(bench.locator(".comparison")).to_be_visible()
    assert bench.evaluate("document.documentElement.scrollWidth") <= 360


def expect_nothing_cut_off(page, edits):
    """Steps through the edits, from the one that is selected."""
    is_cut = "all => all.some(box => box.scrollWidth > box.clientWidth + 1 || box.scrollHeight > box.clientHeight + 1)"
    for _ in edits:
        assert not page.locator(".inspector, .tree").evaluate_all(is_cut)
        page.keyboard.press("ArrowRight")


def test_trees_fit_a_small_projector(page, engine, tmp_path):
    long_clause = (
        "On Tuesday evening, after a long debate, the divided Tollen Bay City Council approved an expensive plan for a "
        "flood wall in a crowded hall despite protests from the fishing crews, ending a year of delay."
    )
    result = engine.voice(f"{COURIER}\n{long_clause}", "passive")
    (handout := tmp_path / "handout.html").write_text(render_page(result), encoding="utf-8")
    page.set_viewport_size({"width": 1024, "height": 768})
    page.goto(handout.as_uri())
    assert result.edits[-1].start > len(COURIER)
    page.locator(".rewrite .badge.agency").last.click()
    expect(page.locator(".phrase.doer")).to_contain_text(["subject", "agent"])
    expect_nothing_cut_off(page, result.edits)


def test_every_edit_fits_a_small_projector_in_the_workbench(bench, engine):
    bench.set_viewport_size({"width": 1024, "height": 768})
    paste(bench, COURIER)
    expect_text(bench, "original", COURIER)
    bench.get_by_label("Stance", exact=True).fill("-3")
    result = engine.frame(COURIER, "unfavorable", strength="high")
    expect_text(bench, "rewrite", result.text)
    settle(bench)
    bench.locator(".rewrite .badge.agency").last.click()
    expect(bench.locator(".tree")).to_have_count(2)
    expect_nothing_cut_off(bench, result.edits)


def printed_words(pdf):
    """The box and the text of each word, page by page."""
    boxes = subprocess.run(["pdftotext", "-bbox", pdf, "-"], capture_output=True, check=True).stdout
    edges = ("xMin", "yMin", "xMax", "yMax")
    return [
        [(*(float(word.get(edge)) for edge in edges), word.text) for word in sheet if word.text != "\u2060"]
        for sheet in etree.fromstring(boxes).iter("{*}page")
    ]


def overlap(one, other):
    return all(min(one[axis + 2], other[axis + 2]) - max(one[axis], other[axis]) > 4 for axis in (0, 1))


@pytest.mark.skipif(not shutil.which("pdftotext"), reason="Poppler is not on PATH")
@pytest.mark.parametrize(("command", "heading"), [("invert", "Edits"), ("detect", "Cues"), ("compare", "heard")])
def test_a_long_handout_prints_legibly(page, run, tmp_path, command, heading):
    long, short, handout, pdf = (tmp_path / name for name in ("long.txt", "short.txt", "handout.html", "handout.pdf"))
    long.write_text(LEDGER + COURIER.partition("\n")[2], encoding="utf-8")
    short.write_text(COURIER, encoding="utf-8")
    assert run(command, long, *[short] * (command == "compare"), "-o", handout).code == 0
    page.goto(handout.as_uri())
    page.emulate_media(media="print")
    sizes = """all => all.filter(each => each.checkVisibility() && (each.innerText?.trim() || each.dataset.label))
        .map(each => parseFloat(getComputedStyle(each).fontSize) * 0.75)"""
    assert min(page.locator("body *").evaluate_all(sizes)) > 8.4
    page.pdf(path=pdf, format="A4")
    sheets = printed_words(pdf)
    assert len(sheets) > 1
    assert {heading, "referendum", "promenade,"} <= {word[4] for sheet in sheets for word in sheet}
    assert [
        (one[4], other[4]) for sheet in sheets for one, other in combinations(sheet, 2) if overlap(one, other)
    ] == []


def test_a_handout_of_cues_marks_and_lists_them(page, run, engine, tmp_path):
    text, handout = f"{LEDGER}\n{MARKED_UP}", tmp_path / "cues.html"
    assert run("detect", "-", "--input-format", "text", "--format", "html", "-o", handout, stdin=text).code == 0
    page.goto(handout.as_uri())
    cues = engine.detect(text).cues
    expect(page.locator(".sheet .text p")).to_have_text([line for line in text.splitlines() if line])
    expect(page.locator(".cues li")).to_contain_text([cue.message.removesuffix(".") for cue in cues])
    expect(page.locator(".text .badge")).to_have_count(len(cues))
    expect(page.locator(".text .mark", has_text="wisely")).to_have_text("wisely")
    expect(page.locator("main :is(img, script)")).to_have_count(0)


def test_the_handout_stands_alone_and_prints(page, run, engine, tmp_path):
    handout = tmp_path / "handout.html"
    assert run("invert", "-", "--input-format", "text", "--format", "html", "-o", handout, stdin=MARKED_UP).code == 0
    page.goto(handout.as_uri())
    expect_text(page, "rewrite", engine.invert(MARKED_UP).text)
    expect(page.locator("main :is(img, script, .text b)")).to_have_count(0)
    page.locator(".original .mark.lexical", has_text="wisely").click()
    expect(page.get_by_label("Lexicon scale")).to_contain_text("wisely")
    expect(page.get_by_role("button", name="Reject")).to_have_count(0)
    page.emulate_media(media="print", color_scheme="dark")
    expect(page.get_by_label("Selected edit")).to_be_hidden()
    expect(page.locator(".notice")).to_be_visible()
    expect(page.locator("body")).to_have_css("background-color", "rgb(255, 255, 255)")


def test_a_notebook_shows_the_view_in_a_sealed_frame(page, engine):
    result = engine.invert(MARKED_UP)
    page.set_content(f"<h1>Notebook</h1>{result._repr_html_()}")
    frame = page.frame_locator("iframe")
    expect_text(frame, "rewrite", result.text)
    expect(frame.locator(".notice")).to_have_text(NOTICE)
    frame.locator(".original .mark.lexical", has_text="wisely").click()
    expect(frame.get_by_label("Lexicon scale")).to_be_visible()
    assert page.evaluate("document.querySelector('iframe').contentDocument") is None
