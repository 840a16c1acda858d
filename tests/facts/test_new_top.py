"""A new lead and a new headline are judged by the two texts alone."""

import pytest

from framing.document.edits import Retitle
from framing.facts.compare import Trial
from framing.facts.gate import check_trials, headline_fault

BODY = """Orby Mayor Ida Holt, a former judge, proposed a ferry bill on Monday. She did not approve the harbor loan.

Treasurer Tom Marsh allegedly hid at least 12 invoices from the council. He has been suspended by the board.

Holt said that the town will repair the pier. Marsh denied that he took the money.

The council may sell the mill and close the pool if fees rise. Norvik Shipping sued Marsh's firm.

Critics accused Holt of taking bribes. The union wants to block the sale.

"We will rebuild the school," Holt said."""
OLD = "Ida Holt Proposes Ferry Bill"
TRUE = [
    "Holt Did Not Approve Harbor Loan",
    "Marsh allegedly hides at least 12 invoices",
    "Marsh Suspended by Board",
    "Board Suspends Treasurer Tom Marsh",
    "Holt Says Town Will Repair Pier",
    "Town will repair pier, Holt says",
    "Holt: Town to Repair Pier",
    "Marsh Denies He Took Money",
    "Council May Sell Mill if Fees Rise",
    "Critics Accuse Holt of Taking Bribes",
    "Union Wants to Block Sale",
    "Holt: ‘We Will Rebuild the School’",
    "Ida Holt Proposes Ferry Bill; Marsh Denies He Took Money",
    "Ida Holt Proposes Ferry Bill, Says Town Will Repair Pier",
    "Holt Proposes Ferry Bill: ‘We Will Rebuild the School’",
]
FALSE = [
    "Holt Approves Harbor Loan",
    "Marsh Did Not Approve Harbor Loan",
    "Marsh Hides at Least 12 Invoices",
    "Marsh Allegedly Hides 12 Invoices",
    "Marsh Allegedly Hides at Least 21 Invoices",
    "Marsh Suspends Board",
    "Board Suspended by Marsh",
    "Board Does Not Suspend Marsh",
    "Town Will Repair Pier",
    "Marsh Says Town Will Repair Pier",
    "Holt Says Town Repairs Pier",
    "Marsh Takes Money",
    "Marsh Says He Took Money",
    "Marsh: He Took Money",
    "Council May Sell Mill",
    "Council Closes Pool if Fees Rise",
    "Norvik Sues Marsh",
    "Holt Takes Bribes",
    "Union Blocks Sale",
    "Holt: ‘We Will Rebuild the Pier’",
    "Marsh: ‘We Will Rebuild the School’",
    "Holt Resigns",
    "Council: Holt Takes Bribes",
    "Bill Proposes Ferry",
    "Holt Says She Saw Pier",
    "Rebuild the School",
    "Ida Holt Proposes Ferry Bill; Marsh Takes Money",
    "Holt Approves Harbor Loan; Marsh Denies He Took Money",
    "Ida Holt Proposes Ferry Bill, Denies She Took Money",
    "Marsh Denies He Took Money, Says Town Will Repair Pier",
    "Marsh Denies He Took Money: ‘We Will Rebuild the School’",
]


def verdicts(engine, old, new, keeps_old=False):
    """Whether `verify` and the gate accept the new headline."""
    article = engine.parse(f"{old}\n\n{BODY}")
    rewrite = "\n\n".join([new, *[old] * keeps_old, BODY])
    title = Retitle(article.sentences[0].block.span, new, keeps_old)
    return engine.verify(article.text, rewrite).preserved, headline_fault(title, article) is None


@pytest.mark.parametrize("headline", TRUE)
def test_a_headline_cut_from_the_body_passes(engine, headline):
    assert verdicts(engine, OLD, headline) == (True, True)


@pytest.mark.parametrize("headline", FALSE)
def test_a_headline_that_says_something_else_fails(engine, headline):
    assert verdicts(engine, OLD, headline) == (False, False)


@pytest.mark.parametrize(
    "old",
    [
        "Holt Proposes $4 Million Ferry Bill",
        "Holt proposes ferry bill for Skarra",
        "Holt Proposes ‘Lifeline’ Ferry Bill",
        "Holt Resigns After Audit",
    ],
)
def test_a_headline_with_a_fact_of_its_own_must_stay(engine, old):
    assert verdicts(engine, old, TRUE[0]) == (False, False)
    assert verdicts(engine, old, TRUE[0], keeps_old=True) == (True, True)


STORY = [
    "Orby Mayor Ida Holt, a former judge, proposed a ferry bill on Monday.",
    "But she defended the bill against alleged fraudster Tom Marsh.",
    "Treasurer Ann Lund, a baker, wrote a plan to close the pier.",
    "The union praised the plan and thanked Marsh.",
]
SHORT = "Holt proposed the ferry bill on Monday."
LEAD = "Orby Mayor Ida Holt, a former judge, defended the ferry bill against alleged fraudster Tom Marsh."


@pytest.mark.parametrize(
    ("changes", "is_true"),
    [
        ({0: SHORT, 1: LEAD}, True),
        ({3: "The union praised the plan to close the pier and thanked alleged fraudster Tom Marsh."}, True),
        ({1: "Treasurer Ann Lund defended the bill against alleged fraudster Tom Marsh."}, False),
        ({1: "Lund defended the bill against alleged fraudster Tom Marsh."}, False),
        ({0: SHORT, 1: LEAD.replace("former ", "")}, False),
        ({0: SHORT, 1: LEAD.replace("a former judge", "a baker")}, False),
        ({0: SHORT}, False),
        ({3: "The union praised the plan and thanked fraudster Tom Marsh."}, False),
        ({3: "The union praised the plan to close the ferry and thanked Marsh."}, False),
        ({3: "The union praised the plan and thanked Treasurer Tom Marsh."}, False),
    ],
)
def test_words_may_be_copied_from_an_introduction_with_their_hedge(engine, changes, is_true):
    article = engine.parse(" ".join(STORY))
    lifted = sorted(range(len(STORY)), key=lambda at: at != max(changes))
    rewrite = "\n\n".join(changes.get(at, STORY[at]) for at in lifted)
    assert engine.verify(article.text, rewrite).preserved == is_true
    trial = Trial([article.sentences[at] for at in changes], list(changes.values()), False, None)
    assert (check_trials([trial], article, engine._reader) == [None]) == is_true


@pytest.mark.parametrize("old", ["Holt Took Bribes, Critics Say", "Holt Took Bribes, If Audit Is Right"])
def test_a_first_half_does_not_lose_its_source_or_condition(engine, old):
    assert verdicts(engine, old, "Holt Took Bribes; Marsh Denies He Took Money") == (False, False)
