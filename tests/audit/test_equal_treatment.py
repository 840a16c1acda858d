"""The engine itself, under the audit."""

import json

from framing.audit import design
from framing.rulebook.loader import load_rulebook


def test_swapped_pairs_get_the_same_edits(run):
    code, out, _ = run("audit", "--format", "json")
    engine = json.loads(out)["systems"]["engine"]
    assert (code, len(engine["categories"]), engine["term_changed"]) == (0, 14, 0)
    assert engine["same_edits"] == engine["pairs"], engine["unequal"]
    # Doing nothing would pass the line above.
    assert all(command["edited"] >= 0.5 * command["pairs"] for command in engine["commands"].values())


def test_the_engine_knows_every_term_that_we_audit():
    categories = design.read_categories([design.REBIAS_CATEGORIES, design.NEWS_CATEGORIES])
    assert {term.lower() for category in categories for term in category.terms} <= load_rulebook().lists["group_terms"]
