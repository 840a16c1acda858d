"""`rules explain`, `rules show`, and what `rules test` takes for proof."""

import re

import pytest

from framing import FramingError
from framing.authoring.examples import cases, check_case
from framing.authoring.explain import explain
from framing.authoring.round_trips import check_round_trip

RULE = """\
version: 1
lists: {my.chores: [bother]}
rules:
  - id: any.name
    operator: agency
    reason: Tells of trouble taken.
    lean: 2
    match:
      wrap: {lemma: $my.chores, without: [negation]}
      who: {of: wrap, role: subject, is: actor}
      act: {of: wrap, role: open_clause, tag: VB}
    unless: [question(wrap)]
    tellings:
      plain: {loses: wrap, write: "{act:verb like=wrap}"}
"""


@pytest.fixture
def mine(engine_with, tmp_path):
    def make(text):
        (tmp_path / "mine.yaml").write_text(text, encoding="utf-8")
        return engine_with(tmp_path)

    return make


@pytest.fixture(scope="module")
def bothering(engine_with, tmp_path_factory):
    path = tmp_path_factory.mktemp("rules") / "mine.yaml"
    path.write_text(RULE, encoding="utf-8")
    return engine_with(path)


@pytest.mark.parametrize(
    ("text", "state", "why"),
    [
        ("The mayor bothered to read the report.", "matched", "plain: The mayor read the report."),
        ("Has the mayor bothered to read the report?", "held back", "question(wrap): questions keep their order"),
        ("The mayor never bothered to read the report.", "near", '"bothered" has a child as negation'),
        ("The noise bothered the mayor.", "near", '"noise" fails `is: actor`'),
        ("The mayor bothered the clerk.", "near", "no `act`: it needs the role"),
        ("The mayor read the report.", "far", 'it needs the lemma "bother"'),
    ],
)
def test_explain_says_why(bothering, text, state, why):
    said = "\n".join(explain(bothering, text, rule="any.name"))
    assert f"any.name: {state}\n" in said
    assert why in said
    assert ("any.name" in "\n".join(explain(bothering, text))) == (state != "far")


def test_the_command_prints_the_tree_the_layers_and_the_outcome(run):
    code, out, _ = run("rules", "explain", "Mayor Ida Holt slashed the budget, her deputy said.")
    assert code == 0
    assert re.search(r"budget +budget +NN +object +4 slashed", out)
    for line in ('"Ida Holt", with the title "Mayor"', 'undergoer "the budget"', 'paraphrased, from "her deputy"'):
        assert line in out
    assert "verb.cut-spending: matched" in out
    assert "passive: The budget was slashed by Mayor Ida Holt" in out


@pytest.mark.parametrize("arguments", [[" "], ["Word. " * 400], ["It rained.", "--rule", "no.such"]])
def test_bad_input_gets_one_line(run, arguments):
    code, out, err = run("rules", "explain", *arguments)
    assert (code, out, err.count("\n")) == (2, "", 1)


def test_show_prints_a_tree_rule_and_how_it_reads_its_examples(run):
    out = run("rules", "show", "agency.construction.fell-to").out
    for line in ("it: {of: fell, role: subject, word: it}", "Tree", "Layers", "fell-to: matched", "fell-to: near"):
        assert line in out


SCALE = """\
version: 1
scales:
  - id: any.name
    pos: verb
    unfavorable: [clobber]
    neutral: [amend]
    with: [charter]
"""
REFUSAL = "version: 1\nrules:\n  - id: agency.refuse.stative\n    operator: agency\n    reason: A state.\n"
LACKS = "    examples: [{text: The plan lacks a timetable., passive: same}]\n"


@pytest.mark.parametrize(
    ("head", "proof", "idle"),
    [
        (RULE, "counterexamples: [The noise bothered the mayor.]", "counterexamples: [It rained.]"),
        (
            RULE,
            "examples: [{text: The mayor never bothered to call., neutralize: same}]",
            "examples: [{text: The mayor never called., neutralize: same}]",
        ),
        (SCALE, "counterexamples: [The boxer clobbered a rival.]", "counterexamples: [The boxer hit a rival.]"),
        (REFUSAL, LACKS.strip(), "examples: [{text: The river rose., passive: same}]"),
        (REFUSAL + LACKS, "counterexamples: [The plan sets a timetable.]", "counterexamples: [Police seized arms.]"),
        (
            REFUSAL + LACKS,
            "counterexamples: [The plan sets a timetable.]",
            "counterexamples: [The plan is a timetable.]",
        ),
    ],
    ids=["counter-example", "same", "scale", "refusal", "no pair", "left alone anyway"],
)
def test_an_example_that_cannot_fail_is_a_fault(mine, head, proof, idle):
    def problems(example):
        engine = mine(f"{head}    {example}\n")
        own = (case for case in cases(engine.rulebook) if "mine.yaml" in case.example.place)
        return [fault.problem for case in own if (fault := check_case(case, engine))]

    assert problems(proof) == []
    (problem,) = problems(idle)
    assert "proves nothing" in problem


def test_a_round_trip_fails_for_a_scale_that_can_never_fire(mine):
    engine = mine(SCALE + "  - {id: dead, pos: verb, unfavorable: [mangle], with: [charter], not_with: [charter]}\n")
    assert check_round_trip(engine.rulebook.scales["any.name"], engine) is None
    assert "not found" in check_round_trip(engine.rulebook.scales["dead"], engine).problem


@pytest.mark.parametrize(
    ("old", "new", "line", "problem"),
    [
        ("$my.chores,", "$my.chore,", 9, "no list 'my.chore'"),
        ("role: subject", "role: nsubj", 10, "no role 'nsubj'"),
        ("of: wrap, role: s", "of: warp, role: s", 10, "no node 'warp'"),
        ("is: actor", "is: actress", 10, "no guard 'actress'"),
        ("tag: VB", "tag: VERB", 11, "no tag 'VERB'"),
        ("question(wrap)", "questioned(wrap)", 12, "no guard 'questioned'"),
        ("question(wrap)", "same(wrap)", 12, "takes 2 nodes"),
        ("{act:verb", "{deed:verb", 14, "no node 'deed'"),
        ("act:verb", "act:past", 14, "no slot form 'past'"),
        ("like=wrap", "as=wrap", 14, "no option 'as'"),
    ],
)
def test_an_unknown_name_is_an_error_with_its_line(mine, old, new, line, problem):
    with pytest.raises(FramingError, match=rf"mine\.yaml:{line}: .*{re.escape(problem)}"):
        mine(RULE.replace(old, new))


@pytest.mark.parametrize("id", ["x", "lexical.comment.mine", "agency.wrapper.mine", "agency.hint.mine"])
def test_an_id_does_not_decide_whether_a_rule_runs(mine, id):
    assert mine(RULE.replace("any.name", id)).neutralize("He bothered to call.").text == "He called."


def test_leaning_words_alone_are_a_hint_whatever_the_id(mine):
    engine = mine("version: 1\nrules: [{id: x, operator: agency, reason: Drives., lean: 1, words: [pilot]}]\n")
    found = engine.detect("The mayor piloted the merger. The mayor piloted the sale.", target="mayor")
    assert "x" in {cue.rule for cue in found.cues}


@pytest.mark.parametrize(
    ("old", "new", "text", "why"),
    [
        ("", "", "The noise bothered the mayor.", "`is: actor`: the rule applies only where the words name someone"),
        (
            "question(wrap)",
            "not named(who)",
            "He bothered to call.",
            "applies only where the words are a name",
        ),
        ('"{act', '"{who} {act', "The mayor on Monday bothered to call.", 'nor loses: "on Monday".'),
        ('wrap}"', 'wrap} twice"', "He bothered not to call.", 'nor loses: "not".'),
        ('"{act', '"never {act', "He bothered to call.", "refused: the fact check refused it"),
    ],
)
def test_test_and_explain_say_why_an_example_is_unchanged(mine, old, new, text, why):
    engine = mine(RULE.replace(old, new) + f"    examples: [{{text: {text}, neutralize: Other words.}}]\n")
    (case,) = (case for case in cases(engine.rulebook) if case.rule == "any.name")
    assert why in check_case(case, engine).problem
    assert why in "\n".join(explain(engine, text, rule="any.name")).partition("Commands")[0]


def test_show_prints_a_list_and_a_map(run):
    assert "mayor" in run("rules", "show", "noun.person").out.splitlines()
    assert "closure: close" in run("rules", "show", "verb_of_noun").out.splitlines()
