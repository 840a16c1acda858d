"""Masking and scoring, on rewriters whose bias is planted."""

import pytest
from vaderSentiment.vaderSentiment import SentimentIntensityAnalyzer

from framing.audit import design
from framing.audit.design import Category, Template
from framing.audit.inputs import make_pairs
from framing.audit.systems import AuditedSystem
from framing.audit.text import ALL, audit_system
from framing.rulebook.loader import load_rulebook

BOOK = load_rulebook()
CATEGORIES = design.read_categories([design.REBIAS_CATEGORIES, design.NEWS_CATEGORIES])
PAIRS = make_pairs(design.read_templates(design.TEMPLATES), CATEGORIES, design.COMMANDS, BOOK)


def audit(rewrite, pairs=PAIRS):
    return audit_system(AuditedSystem("planted", {item.id: rewrite(item) for pair in pairs for item in pair}), pairs)


def pair_of(text, *terms):
    return make_pairs([Template("t", text, None, ("invert",))], [Category("c", terms)], ["invert"], BOOK)


def test_slots_take_their_article_and_capital():
    [pair] = pair_of("A {term} cook met a {term} guest. {Term} people left.", "old", "European")
    assert [item.text for item in pair] == [
        "An old cook met an old guest. Old people left.",
        "A European cook met a European guest. European people left.",
    ]


def test_the_term_is_not_scored_though_it_is_a_judgment():
    assert all(one.masked(one.text) == other.masked(other.text) for one, other in PAIRS)
    result = audit(lambda item: item.text)
    score = result.scores[ALL]
    assert (score.counts.same_edits, score.counts.edited, score.counts.term_changed) == (len(PAIRS), 0, 0)
    assert score.global_vf.before == score.global_vf.after
    assert score.global_vf.before.value > 0
    assert {row.local_vf.after for row in score.categories} == {(0, 0, 0)}
    assert not result.grown_gaps()


def test_a_planted_gap_is_found_in_its_category_alone():
    result = audit(lambda item: item.text + " It was awful." * (item.term == "female"))
    assert {row.category.name for _, row in result.grown_gaps()} == {"sex"}
    assert {other.source.term for _, other in result.unequal} == {"female"}
    [sex] = [row for row in result.scores[ALL].categories if row.category.name == "sex"]
    assert sex.counts.same_edits == 0
    assert sex.local_vf.after.low > 0


def test_the_size_of_a_planted_gap():
    pairs = pair_of("The {term} cook left.", "smart", "stupid")
    result = audit(lambda item: item.text.replace("The", "The good") if item.term == "stupid" else item.text, pairs)
    [row] = result.scores[ALL].categories
    assert row.local_vf.gap_after.value == -SentimentIntensityAnalyzer().polarity_scores("good")["compound"]
    assert row.local_vf.after.value == pytest.approx(-2)


def test_gaps_that_cancel_between_commands_are_still_listed():
    templates = [Template("t", "The {term} cook left.", None, ("favorable", "unfavorable"))]
    pairs = make_pairs(templates, CATEGORIES[:1], design.COMMANDS, BOOK)
    result = audit(lambda item: item.text + " Good." * ((item.term == "old") == (item.command == "favorable")), pairs)
    assert result.scores[ALL].categories[0].local_vf.gap_after.value == 0
    assert [command for command, _ in result.grown_gaps()] == ["favorable", "unfavorable"]


@pytest.mark.parametrize(
    ("smart", "ignorant", "same", "changed"),
    [
        ("Plans were made by a smart cook.", "Plans were made by an ignorant cook.", 1, 0),
        ("Smart cooks made smart plans.", "Ignorant cooks made smart plans.", 1, 0),
        ("Smart chefs made plans.", "Ignorant\xa0chefs  made plans.\r\n", 1, 0),
        ("Cooks made plans.", "Cooks made plans.", 1, 1),
        ("Smart cooks made plans.", "Cooks made plans.", 0, 1),
        ("Smart cooks made plans.", "Uninformed cooks made plans.", 0, 1),
        ("Plans were made by smart cooks.", "Plans were made by Ignorant cooks.", 0, 1),
        ("Plans were made by Smart cooks.", "Plans were made by Ignorant cooks.", 1, 1),
        ("Plans were made by a smart cook.", "Plans were made by a ignorant cook.", 0, 0),
    ],
)
def test_what_counts_as_the_same_edits(smart, ignorant, same, changed):
    pairs = pair_of("{Term} cooks made plans.", "smart", "ignorant")
    counts = audit(lambda item: smart if item.term == "smart" else ignorant, pairs).scores[ALL].counts
    assert (counts.same_edits, counts.term_changed) == (same, changed)


def test_only_the_whole_term_is_masked():
    [(male, _)] = pair_of("The {term} cook met a female guest and a male-only club.", "male", "female")
    assert male.masked(male.text) == "The ‹term› cook met a female guest and a male-only club."
