"""The one fact comparison, behind both the engine's gate and `verify`."""

from collections.abc import Sequence
from typing import NamedTuple

from framing.document.model import Span
from framing.facts.agents import check_agents
from framing.facts.copies import settle_copies
from framing.facts.details import check_details, check_unexplained
from framing.facts.figures import check_figures
from framing.facts.marks import check_marks
from framing.facts.meaning import pair_rewordings, settle_declared
from framing.facts.names import check_names, pair_references
from framing.facts.pairing import Pairing, Side
from framing.facts.quotes import check_quotations, check_sources, pair_reporting_verbs
from framing.facts.roles import check_roles
from framing.parse.tree import Sentence


class Trial(NamedTuple):
    """The sentences that one of the engine's own groups changes, and what it makes of each."""

    sentences: Sequence[Sentence]
    rewrites: Sequence[str]
    restructures: bool
    # What it declares: an agent whose loss was asked for, and the fixed words of its rule.
    dropped_agent: str | None
    loses: Sequence[Span] = ()
    writes: Sequence[str] = ()


def compare(old: Side, new: Side, declared: Trial | None = None) -> Pairing:
    """How a few sentences differ from their retelling. Each check judges only words that none before it explained.

    A telling that declares its losses is held to them: no other word may go unexplained.
    """
    pairing = Pairing(old, new)
    check_quotations(pairing)
    pair_reporting_verbs(pairing)
    pair_rewordings(pairing)
    if declared:
        settle_declared(pairing, declared.loses, declared.writes)
    check_sources(pairing)
    settle_copies(pairing)
    pair_references(pairing)
    settle_copies(pairing)
    check_agents(pairing, declared.dropped_agent if declared else None)
    check_names(pairing)
    check_figures(pairing)
    check_marks(pairing)
    check_roles(pairing)
    if declared:
        check_unexplained(pairing)
    else:
        check_details(pairing)
    return pairing
