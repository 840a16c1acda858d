"""Lists of facts and of findings, on a terminal."""

from framing.facts.findings import Finding
from framing.facts.listing import FactList, RankedFact
from framing.facts.verify import Verdict
from framing.report.terminal import Style, excerpt, one_line, paint

_FEATURES_SHOWN = 4


def render_facts(facts: FactList, colour: bool = False) -> str:
    heading = (
        f"Facts: {len(facts.facts)}, the highest rank first. Target: {facts.target_actor or 'no clear main actor'}"
    )
    entries = (_fact_entry(fact, colour) for fact in facts.facts)
    return "\n\n".join([paint(one_line(heading), Style.BOLD, colour), *entries]) + "\n"


def _fact_entry(fact: RankedFact, colour: bool) -> str:
    parts = {
        "who": fact.doer,
        "did": f"not {fact.action}" if fact.negated else fact.action,
        "to": fact.undergoer,
        "numbers": ", ".join(fact.numbers),
        "when": ", ".join(fact.dates),
        "modality": ", ".join(fact.modality),
        "source": fact.source,
    }
    features = ", ".join(f"{name} {part:+.2f}" for name, part in list(fact.features.items())[:_FEATURES_SHOWN])
    lean = paint(f"{fact.lean:+.2f}", Style.GREEN if fact.lean > 0 else Style.RED, colour) if fact.lean else "none"
    lines = [
        f"{paint(f'{fact.rank:>3}.', Style.CYAN, colour)} {one_line(fact.text)}",
        one_line("; ".join(f"{label}: {value}" for label, value in parts.items() if value)),
        f"sentence {fact.sentence}; lean {lean}; score {fact.score:.2f}" + (f" ({features})" if features else ""),
    ]
    return "\n     ".join(lines)


def render_verdict(verdict: Verdict, colour: bool = False) -> str:
    if verdict.preserved:
        parts = [paint("The facts are preserved.", Style.GREEN, colour)]
    else:
        parts = [paint("The facts are not preserved.", Style.RED, colour)]
    for title, fails in (("Facts lost, added or changed", True), ("Other changes, which do not fail", False)):
        if entries := [_finding_entry(finding, colour) for finding in verdict.findings if finding.fails == fails]:
            parts.append("\n".join([paint(title, Style.BOLD, colour), *entries]))
    return "\n\n".join(parts) + "\n"


def _finding_entry(finding: Finding, colour: bool) -> str:
    label = paint(f"{finding.kind}, {finding.change}", Style.RED if finding.fails else Style.YELLOW, colour)
    sides = {"original:": finding.original, "rewrite: ": finding.rewrite}
    lines = [
        f"{name} {excerpt(side.text, 110)}" for name, side in sides.items() if side and side.text not in finding.message
    ]
    return "\n      ".join([f"  {label}: {one_line(finding.message)}", *lines])
