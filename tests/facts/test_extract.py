import pytest

from framing.facts.extract import extract_facts


def facts_of(engine, text):
    article = engine.parse(text)
    return [fact for sentence in article.sentences for fact in extract_facts(sentence, article)]


def test_a_reported_passive_gives_its_roles_figures_and_source(engine):
    (fact,) = facts_of(engine, "Mayor Ida Holt said on Monday that at least 12 workers were not paid by the firm.")
    assert (fact.doer.text, fact.action, fact.undergoer.text) == ("the firm", "pay", "at least 12 workers")
    assert [phrase.text for phrase in (*fact.numbers, *fact.dates)] == ["at least 12 workers", "Monday"]
    assert (fact.negated, fact.source.text, fact.main) == (True, "Mayor Ida Holt", True)


def test_a_relative_clause_is_a_background_fact_of_its_own(engine):
    main, background = facts_of(engine, "The town bought the mill, which may close on May 3, 2020.")
    assert (main.text, main.main, main.modality) == ("The town bought the mill", True, ())
    assert (background.doer.text, background.main, background.modality) == ("the mill", False, ("may",))
    assert [date.text for date in background.dates] == ["May 3, 2020"]


def test_sources_before_and_after(engine):
    facts = facts_of(engine, 'According to police, the driver fled. "We won," said Holt.')
    assert [(fact.action, fact.source.text) for fact in facts] == [("flee", "police"), ("win", "Holt")]


def test_a_fragment_is_one_fact_and_bare_marks_are_none(engine):
    assert [fact.text for fact in facts_of(engine, "Big news.\n\n* * *")] == ["Big news"]


@pytest.mark.parametrize(
    "clauses",
    [
        ["The storm hit", "the power failed", "the pumps stopped"],
        ["Holt won", "Marsh conceded", "Lund agreed"],
        ["The board met on Monday", "fired the director", "hired a firm"],
    ],
)
def test_each_of_several_joined_clauses_is_a_main_fact(engine, clauses):
    facts = facts_of(engine, "{}, {}, and {}.".format(*clauses))
    assert [(fact.text, fact.main, fact.source) for fact in facts] == [(clause, True, None) for clause in clauses]


def test_joined_statements_share_their_source(engine):
    facts = facts_of(engine, "Holt said that the dam leaked, the road flooded and the school closed.")
    assert [(fact.action, fact.source.text) for fact in facts] == [
        (verb, "Holt") for verb in ("leak", "flood", "close")
    ]
