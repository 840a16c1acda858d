"""The workbench, the handout and the notebook's frame, in real Chromium."""

from pathlib import Path

import pytest
from playwright.sync_api import expect

import framing
from framing.pipeline.result import NOTICE
from framing.web.library import load_examples

EXAMPLES = load_examples()
FIRST = EXAMPLES[0].text
SAMPLES = Path(__file__).parents[2] / "examples"
MARKUP = '</script><script>alert(1)</script> <img src=x onerror="alert(2)"> <b>x</b> &amp; <!-- $data ${title}'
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
        bench.get_by_label("Stance").fill(str(stop))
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
    bench.get_by_label("Actor", exact=True).select_option("Imara Voss")
    expect(bench.locator("#view .rewrite h2")).to_have_text("Inverted for Imara Voss")
    expect_text(bench, "rewrite", engine.invert(text, only="lexical", target="Imara Voss").text)


def test_edits_explain_themselves(bench, engine):
    press(bench, "Invert")
    expect(bench.locator("#view .notice")).to_be_visible()
    edits = engine.invert(FIRST).edits
    inspector = bench.get_by_label("Selected edit")
    bench.locator(".original .mark.lexical", has_text="wisely").click()
    swap = next(edit for edit in edits if edit.before == "wisely")
    expect(inspector).to_contain_text(swap.rule)
    expect(inspector).to_contain_text(swap.reason)
    expect(inspector.locator(".favorable .before")).to_contain_text("wisely")
    expect(inspector.locator(".unfavorable .after")).to_contain_text(swap.after)
    expect(bench.locator(".gutter .line")).to_have_count(sum(edit.kind == "move" for edit in edits))


def test_panels_show_facts_leans_steps_and_refusals(bench, engine):
    press(bench, "Invert")
    expect(bench.locator("#view .notice")).to_be_visible()
    settle(bench)
    facts = engine.facts(FIRST).facts
    expect(bench.locator(".facts td .quoted")).to_have_text([fact.text for fact in facts])
    expect(bench.locator(".facts header")).to_contain_text(f"All {len(facts)} survived")
    before, after = (bench.locator(f".leans .target .{when}").bounding_box()["x"] for when in ("before", "after"))
    assert after < bench.locator(".leans .target .zero").bounding_box()["x"] < before
    bench.get_by_label("Clause").select_option(str(FIRST.index("closed")))
    steps = ["company closed two", "by the company", "were closed in", "closure"]
    expect(bench.locator(".ladder li p")).to_contain_text(steps)
    quoted = 'The council wisely approved the plan. The council chair called it "a brilliant plan". It has a budget.'
    paste(bench, quoted)
    expect_text(bench, "original", quoted)
    reasons = [skipped.reason for skipped in engine.invert(quoted).skipped]
    assert reasons
    expect(bench.locator(".refused li")).to_contain_text(reasons)


def test_an_edit_is_rejected_and_the_result_taken_away(bench, engine):
    result = engine.invert(FIRST)
    swap = next(edit for edit in result.edits if edit.before == "wisely")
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
        for _ in range(40):
            bench.keyboard.press("Tab")
            if bench.evaluate("selector => document.activeElement.matches(selector)", selector):
                return
        pytest.fail(f"Tab never reaches {selector}")

    tab_to("#stance")
    bench.keyboard.press("Home")
    result = engine.frame(FIRST, "unfavorable", strength="high")
    expect_text(bench, "rewrite", result.text)
    tab_to("[aria-label^='Edit 1,']")
    bench.keyboard.press("Enter")
    bench.keyboard.press("ArrowRight")
    second = result.edits[1]
    expect(bench.locator(".inspector h3 .badge")).to_have_attribute("data-label", "2")
    tab_to("[data-key=toggle]")
    bench.keyboard.press("Space")
    expect_text(bench, "rewrite", result.without([second.group]).text)
    expect(bench.get_by_role("button", name="Restore edit", exact=True)).to_be_focused()
    bench.keyboard.press("Escape")
    expect(bench.get_by_label("Selected edit")).to_be_hidden()
    expect(bench.locator("[aria-label^='Edit 2,'][tabindex='0']")).to_be_focused()
    tab_to("#set-exercise")
    bench.keyboard.press("Enter")
    bench.keyboard.press("Control+Enter")
    expect(bench.locator(".score [data-status=removed]")).to_have_text("0 cues removed")


def test_pasted_markup_stays_text(bench, engine):
    paste(bench, MARKED_UP)
    expect_text(bench, "original", MARKED_UP)
    press(bench, "Invert")
    expect_text(bench, "rewrite", engine.invert(MARKED_UP).text)
    expect(bench.locator(".original .mark.lexical")).to_contain_text(["wisely"])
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


def test_nothing_spills_off_a_phone(bench):
    bench.set_viewport_size({"width": 360, "height": 740})
    press(bench, "Invert")
    bench.locator(".rewrite .badge.lexical").first.click()
    assert bench.evaluate("document.documentElement.scrollWidth") <= 360
    press(bench, "Exercise")
    press(bench, "Check my rewrite")
    expect(bench.locator(".score")).to_be_visible()
    assert bench.evaluate("document.documentElement.scrollWidth") <= 360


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
