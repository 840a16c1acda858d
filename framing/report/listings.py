"""Lists of facts and of findings, on a terminal."""

from framing.facts.listing import FactList
from framing.facts.verify import Verdict
from framing.report.terminal import as_json


def render_facts(facts: FactList, colour: bool = False) -> str:
    return as_json(facts.to_dict(), indent=2) + "\n"


def render_verdict(verdict: Verdict, colour: bool = False) -> str:
    return as_json(verdict.to_dict(), indent=2) + "\n"
