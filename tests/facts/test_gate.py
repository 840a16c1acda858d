import pytest

import framing
from framing.facts.compare import Trial
from framing.facts.gate import check_trials


def fault(engine, text, *rewrites, restructures=False, dropped_agent=None):
    article = engine.parse(text)
    trial = Trial(article.sentences[: len(rewrites)], rewrites, restructures, dropped_agent)
    return check_trials([trial], article, engine._reader)[0]


@pytest.mark.parametrize("restructures", [False, True])
@pytest.mark.parametrize(
    ("text", "rewrite", "named"),
    [
        ("Holt hired at least 12 clerks.", "Holt hired 12 clerks.", "at least 12"),
        ("Holt hired 12 clerks in May.", "Holt hired 12 clerks.", "May"),
        ("Holt hired clerks in Marlow.", "Holt hired clerks.", "Marlow"),
        ("Holt never hired clerks.", "Holt hired clerks.", "never"),
        ("Holt may hire clerks.", "Holt will hire clerks.", "may"),
        ("Holt allegedly hired clerks.", "Holt hired clerks.", "allegedly"),
        ('Holt called it "a bold plan".', 'Holt called it "a plan".', "a bold plan"),
        ("Marsh said that Holt hired clerks.", "Holt hired clerks.", "Marsh said"),
        ("The union sued the firm.", "The firm sued the union.", "roles"),
    ],
)
def test_a_broken_fact_is_named(engine, text, rewrite, named, restructures):
    assert named in fault(engine, text, rewrite, restructures=restructures)


def test_a_wrong_passive_is_refused(engine):
    text = "The union sued the firm."
    assert fault(engine, text, "The firm was sued by the union.", restructures=True) is None
    assert "roles" in fault(engine, text, "The union was sued by the firm.", restructures=True)


def test_one_noun_on_both_sides_of_the_verb_is_no_swap(engine):
    text = "The northern council would press the southern council."
    assert (
        fault(engine, text, "The southern council would be pressed by the northern council.", restructures=True) is None
    )
    assert fault(engine, text, "The southern council would press the northern council.", restructures=True)


def test_only_the_declared_agent_may_go(engine):
    text, agent = "Two Marlow officers arrested 12 people.", "Two Marlow officers"
    assert "officers" in fault(engine, text, "12 people were arrested.", restructures=True)
    assert fault(engine, text, "12 people were arrested.", restructures=True, dropped_agent=agent) is None
    assert "12" in fault(engine, text, "People were arrested.", restructures=True, dropped_agent=agent)


def test_a_full_name_may_pass_between_sentences_but_not_vanish(engine):
    text = "Mayor Ida Holt, 54, opened the fair. Holt cut the budget."
    assert fault(engine, text, "Holt opened the fair.", "Mayor Ida Holt, 54, cut the budget.") is None
    assert fault(engine, text, "Holt opened the fair.")


def test_only_restructured_sentences_are_parsed_and_in_one_batch(engine, monkeypatch):
    article = engine.parse("Holt signed the order. Marsh sold the mill. Lund led the choir.")
    rewrites = ["The order was signed by Holt.", "Marsh wisely sold the mill.", "The choir was led by Lund."]
    trials = [Trial([s], [text], "by" in text, None) for s, text in zip(article.sentences, rewrites, strict=True)]
    batches, read = [], engine._reader.read_sentences
    monkeypatch.setattr(engine._reader, "read_sentences", lambda texts: batches.append(texts) or read(texts))
    assert check_trials(trials, article, engine._reader) == [None] * 3
    assert batches == [rewrites[::2]]


def test_a_users_rule_that_breaks_a_fact_is_refused(tmp_path):
    scale = "{id: verb.mine, pos: verb, unfavorable: [acquit], neutral: [convict]}"
    (tmp_path / "mine.yaml").write_text(f"version: 1\nscales: [{scale}]\n", encoding="utf-8")
    result = framing.Engine(tmp_path).neutralize("The jury acquitted the clerk.")
    assert result.text == "The jury acquitted the clerk."
    assert "the fact check refused it" in result.skipped[0].reason


TREE_RULE = """{id: my.aside, operator: lexical, reason: An aside., lean: 2,
  match: {aside: {run: ', a welcome|reportedly ... $'}}, tellings: {plain: {loses: aside}}}"""
FIRST_FORMAT = r"""{id: my.aside, kind: comment, operator: lexical, reason: An aside., lean: 2,
  patterns: [', a (?:welcome|reportedly) [^.]*']}"""


@pytest.fixture(scope="module", params=[TREE_RULE, FIRST_FORMAT], ids=["tree", "expression"])
def with_wildcard(request, tmp_path_factory):
    folder = tmp_path_factory.mktemp("rules")
    rules = f"version: 1\ndisable: [lexical.comment.appositive]\nrules: [{request.param}]\n"
    (folder / "mine.yaml").write_text(rules, encoding="utf-8")
    return framing.Engine(folder)


def test_a_wildcard_may_swallow_a_judgment(with_wildcard):
    result = with_wildcard.neutralize("The town dredged the harbor, a welcome boost for the region.")
    assert (result.text, result.edits[0].rule) == ("The town dredged the harbor.", "my.aside")


@pytest.mark.parametrize(
    "aside",
    [
        "a welcome boost to 40 crews",
        "a welcome boost from Skarra",
        "a welcome boost that drowned a diver",
        "a welcome boost from the cannery owners",
        "a welcome sign of the failure of the pumps",
        "a reportedly fine thing",
    ],
)
def test_a_wildcard_that_swallows_a_fact_is_refused(with_wildcard, aside):
    text = f"The town dredged the harbor, {aside}."
    result = with_wildcard.neutralize(text)
    assert aside.split(maxsplit=2)[2] in result.text
    assert any(skip.rule == "my.aside" and "the fact check refused it" in skip.reason for skip in result.skipped)


@pytest.mark.parametrize(
    "rewrite", ["Holt hired clerks.", "Holt hired wooden clerks at the depot.", "Holt fed clerks."]
)
def test_no_word_comes_or_goes_unexplained(engine, rewrite):
    assert "detail" in fault(engine, "Holt hired clerks at the depot.", rewrite)
