from collections import Counter

from hypothesis import given, settings
from hypothesis import strategies as st

from framing.evaluation.plans import edit_plan

SENTENCES = [f"The {who} opened a depot." for who in ("mayor", "union", "port", "school", "council", "bank")]


def corpus(bench, *more):
    records = [{"text": source.text, "who": source.target_actor} for source in bench.dataset.sources.values()]
    return bench.write("articles.jsonl", [*records, *more])


def test_a_built_set_is_balanced_scorable_and_says_who_made_it(bench):
    assert bench("build", corpus(bench), "-o", "new", "--pairs", "--target-field", "who") == 0
    variants = bench.read("new/data/contaminated/full_glm52.jsonl")
    plain = {line["source_id"]: line["canonical_text"] for line in bench.read("new/data/canonical/full.jsonl")}
    for variant in variants:
        assert variant["engine_edits"] and {edit["operator"] for edit in variant["engine_edits"]} == {
            variant["operator"].partition("_")[0]
        }
        for edit in variant["edit_plan"]:
            assert edit["before"] in plain[variant["source_id"]] and edit["after"] in variant["transformed_article"]
    counts = Counter((variant["operator"], variant["direction"]) for variant in variants)
    assert {direction for _, direction in counts} == {"favorable", "unfavorable"}
    assert all(abs(counts[operator, "favorable"] - counts[operator, "unfavorable"]) <= 5 for operator, _ in counts)

    report = bench.json("score", "new")
    assert (report["systems"]["unchanged"]["undone"], report["systems"]["original"]["undone"]) == (0, 1)
    assert report["systems"]["original"]["fact_f1"] > 0.9 and "no evidence" in report["notes"][0]

    splits = [bench.read(f"new/pairs/{split}.jsonl") for split in ("train", "validation", "test")]
    sources = [{pair["source_id"] for pair in pairs} for pairs in splits]
    assert all(sources) and sum(map(len, sources)) == len(plain) and sum(map(len, splits)) == len(variants)
    assert all(pair["plain"] == plain[pair["source_id"]] != pair["framed"] for pairs in splits for pair in pairs)
    assert bench("build", "articles.jsonl", "-o", "new") == 2 and "holds a benchmark already" in bench.err


def test_bad_and_repeated_articles_are_named_and_cost_nothing(bench):
    text = bench.dataset.sources["D01"].text
    bench.write("clean.jsonl", [{"text": text}])
    bench.write("dirty.jsonl", [{"text": text}, "{oops", {"text": text.replace(". ", ".  ")}, {"text": "It rained."}])
    assert bench("build", "clean.jsonl", "-o", "clean") == 0
    assert bench("build", "dirty.jsonl", "-o", "dirty") == 1
    assert all(words in bench.err for words in ("dirty.jsonl:2", "3 is passed over: it repeats", "4 is passed over"))
    file = "data/contaminated/full_glm52.jsonl"
    assert bench.read(f"clean/{file}") == bench.read(f"dirty/{file}")


def test_a_folder_gives_text_without_markup_and_the_headline_as_title(bench):
    source = bench.dataset.sources["D02"]
    bench.write("news/a.md", [f"# {source.title}", "", source.text.replace("Skarholm", "*Skarholm*")])
    assert bench("build", "news", "-o", "new") == 0
    (line,) = bench.read("new/data/canonical/full.jsonl")
    assert (line["title"], line["canonical_text"], line["origin"]) == (source.title, source.text, "a.md")


@settings(max_examples=60, derandomize=True, deadline=None)
@given(st.permutations(SENTENCES))
def test_a_plan_of_moves_replays_to_the_variant(order):
    text, framed = " ".join(SENTENCES), " ".join(order)
    for edit in edit_plan(text, framed, "salience"):
        text = text.replace(*edit)
    assert text == framed


def test_plans_have_phrases_for_wording_and_sentences_for_agency():
    before = "The port said on Monday that it had at long last cut the fees for boats. It rained."
    after = before.replace("said", "claimed").replace("cut", "slashed")
    assert edit_plan(before, after, "lexical") == [
        ("The port said on Monday", "The port claimed on Monday"),
        ("long last cut the fees", "long last slashed the fees"),
    ]
    assert edit_plan(before, after, "agency") == [
        (before.removesuffix(" It rained."), after.removesuffix(" It rained."))
    ]
