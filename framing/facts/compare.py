"""The one fact comparison, behind both the engine's gate and `verify`."""

from collections.abc import Collection, Sequence

from framing.document.model import Span
from framing.facts.agents import check_agents
from framing.facts.details import check_details
from framing.facts.figures import check_figures
from framing.facts.marks import check_marks
from framing.facts.meaning import pair_rewordings, settle_declared
from framing.facts.names import check_names, settle_descriptions
from framing.facts.pairing import Pairing, Side
from framing.facts.quotes import check_quotations, check_sources
from framing.facts.roles import check_roles
from framing.facts.vocabulary import Vocabulary


def compare(
    old: Side,
    new: Side,
    vocabulary: Vocabulary,
    dropped_agent: str | None = None,
    loses: Sequence[Span] = (),
    writes: Collection[str] = (),
) -> Pairing:
    """How a few sentences differ from their retelling. Each check judges only words that none before it explained."""
    pairing = Pairing(old, new, vocabulary)
    check_quotations(pairing)
    pair_rewordings(pairing)
    settle_declared(pairing, loses, writes)
    check_sources(pairing)
    settle_descriptions(pairing)
    check_agents(pairing, dropped_agent)
    check_names(pairing)
    check_figures(pairing)
    check_marks(pairing)
    check_roles(pairing)
    check_details(pairing)
    return pairing
