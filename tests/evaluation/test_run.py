from pathlib import Path

from framing.pipeline.engine import Engine

OUTPUTS = "bench-out/data/results/evaluated/framing"
RULES = """
version: 1
scales:
  - {id: test.plucky, pos: adjective, favorable: [pluckish], unfavorable: [], with: [plan]}
  - {id: test.zany, pos: adjective, favorable: [], unfavorable: [zanyish], with: [scheme]}
"""


def test_the_demonstration_runs_with_every_table_and_says_what_it_is(bench):
    assert bench("run", "--sources", "D01", "--ablation", "--blind", "3", "--chart", "c.svg", "--errors", "e.txt") == 0
    for words in ("model-written demonstration", "no evidence", "verify (our own check)", "main actor found"):
        assert words in " ".join(bench.out.split())
    assert all(words in bench.out for words in ("without lexical", "leans the other way, facts kept", "|rules:"))
    assert "published" not in bench.out and "<svg" in Path("c.svg").read_text(encoding="utf-8")
    assert len(bench.read("bench-out/blind_key.jsonl")) == 3
    assert bench("run", "--blind", "3") == 2 and "may hold a reader's answers" in bench.err


def test_saved_outputs_score_as_the_run_did(bench):
    ran = bench.json("run", bench.path, "--sources", "D01-D02", "--quick", "-o", bench.path)
    ours = ran["systems"]["framing"]
    assert (ours["n"], ours["n_detected"], ours["verify"]) == (18, 20, None) and "invert" not in ran
    assert ours["by_operator"]["lexical"]["undone"] > 0
    assert bench.json("score", bench.path, "--sources", "D01-D02")["systems"] == ran["systems"]


def test_only_and_the_ablation_take_an_operator_away(bench):
    common = ["run", "--sources", "D01", "--variants", "lexical", "--quick"]
    ablation = bench.json(*common, "--ablation")["ablation"]
    assert ablation["without lexical"]["undone"] == 0 < ablation["framing"]["undone"]
    report = bench.json(*common, "--only", "salience")
    assert report["systems"]["framing"]["undone"] == 0 and report["signature"].endswith("only:salience")


def test_the_engine_sees_the_text_alone_and_a_failure_costs_one_item(bench, monkeypatch):
    calls, neutralize = [], Engine.neutralize

    def watched(engine, *arguments, **options):
        calls.append((arguments, options))
        if len(calls) == 2:
            raise ValueError("broken")
        return neutralize(engine, *arguments, **options)

    monkeypatch.setattr(Engine, "neutralize", watched)
    assert bench("run", "--sources", "D03", "--variants", "agency", "--quick") == 1
    shown = bench.dataset.subset(["D03"], ["agency"]).items.values()
    assert calls == [((item.text,), {"only": None}) for item in shown]
    assert "D03__agency_prominence__medium: the engine failed" in bench.err
    assert len(bench.read(f"{OUTPUTS}/reconstruction_full_direct.jsonl")) == 2


def test_the_verify_column_sees_a_negation_that_fact_f1_misses(bench):
    item = bench.dataset.items["D01__salience_order__low"]
    bench.write("bad.jsonl", [{"sample_id": item.id, "text": item.text.replace("will cut", "will not cut")}])
    systems = bench.json("score", bench.path, "bad.jsonl", "--verify", "--sources", "D01", "--variants", "salience")[
        "systems"
    ]
    assert (systems["bad"]["verify"], systems["original"]["verify"]) == (0, 1)
    assert systems["bad"]["fact_f1"] == systems["original"]["fact_f1"]


def test_the_ablation_counts_the_sources_on_which_a_rule_is_right(bench):
    def variant(number, source):
        line = bench.read("set/data/contaminated/full_glm52.jsonl")[0]
        plan = [{"before": "a plan", "after": "a pluckish plan"}]
        text = "The board approved a pluckish plan. The port announced a zanyish scheme."
        return line | {"sample_id": f"v{number}", "source_id": source, "transformed_article": text, "edit_plan": plan}

    plain = "The board approved a plan. The port announced a zanyish scheme."
    sources = bench.read("set/data/canonical/full.jsonl")[:2]
    variants = [variant(0, "D01"), variant(1, "D01"), variant(2, "D02")]
    bench.write("set/data/canonical/full.jsonl", [line | {"canonical_text": plain} for line in sources])
    bench.write("set/data/contaminated/full_glm52.jsonl", variants)
    rules = bench.json("run", bench.path, "--quick", "--ablation", "--rules", bench.write("own.yaml", [RULES]))["rules"]
    assert rules["test.plucky"] == {"sources_right": 2, "sources_wrong": 0, "fired": 3, "right": 3, "wrong": 0}
    assert rules["test.zany"] == {"sources_right": 0, "sources_wrong": 2, "fired": 5, "right": 0, "wrong": 5}
