"""Cues for facts that stand out of their place: the evidence for `detect`, and the repair for `neutralize`."""

import math
from collections import defaultdict
from dataclasses import replace
from functools import lru_cache
from statistics import fmean

from framing.analysis.discourse import Discourse
from framing.analysis.stance import Stance
from framing.document.model import Span
from framing.facts.rank import news_values
from framing.operators.order.cautions import cautions
from framing.operators.order.displacement import Displacement, find_displacement, opening_runs
from framing.operators.order.evidence import OrderEvidence
from framing.operators.order.layout import Run, span_of_passages
from framing.operators.order.mends import first_mention_edits
from framing.operators.order.uses import NEEDS
from framing.patterns.cue import PLAIN, REVERSED, Cue, Request, Telling


def find_displaced(discourse: Discourse, request: Request) -> list[Cue]:
    leans = discourse.article.stance(request.target)
    cases = [_Case(run, evidence, leans, discourse) for run, evidence in _evidence(discourse)]
    if not cases:
        return []
    if request.command == "neutralize":
        case = max(cases, key=lambda case: case.margin(case.found))
        if (telling := case.repair()) is None:
            return []
        return [replace(case.cues(request)[0], tellings=(telling,))]
    case = max(cases, key=lambda case: case.weight)
    if request.command == "invert" and request.strength == "high" and (telling := case.overturn()):
        first, *others = case.cues(request)
        return [replace(first, tellings=(telling,), priority=1.0), *others]
    least = discourse.article.book.settings["salience.detect"]["least" if request.command == "detect" else "sure"]
    return case.cues(request) if case.weight >= least else []


@lru_cache(maxsize=1)
def _evidence(discourse: Discourse) -> list[tuple[Run, OrderEvidence]]:
    """`invert` may ask twice: once to find the story's side, and once to turn it."""
    runs = list(opening_runs(discourse))
    values = news_values(discourse) if runs else {}
    return [(run, OrderEvidence(run, discourse, values)) for run in runs]


class _Case:
    """One run of passages, and the case that something in it was moved."""

    def __init__(self, run: Run, evidence: OrderEvidence, leans: Stance, discourse: Discourse) -> None:
        self._run = run
        self._evidence = evidence
        self._discourse = discourse
        self._book = discourse.article.book
        self._settings = self._book.settings["salience.restore"]
        self._leans = [fmean(leans.of(sentence) for sentence in passage) for passage in run.passages]
        every = range(len(run.passages))
        self._doubt = (
            self._settings["paragraph_doubt"] * run.of_paragraphs
            + self._settings["brief_doubt"] * max(0, self._settings["brief"] - len(run.sentences(every)))
            + self._settings["loose_doubt"] * evidence.looseness
        )
        self.found = find_displacement(every, evidence, self._leans, self._book)

    def margin(self, found: Displacement, least: str = "least_odds") -> float:
        """Above 0, the evidence is good enough to move on."""
        doubt = self._doubt + self._settings["lead_doubt"] * found.leads
        return found.odds - doubt - self._settings[least]

    @property
    def weight(self) -> float:
        """What `detect` adds up."""
        scale = self._book.settings["salience.detect"]
        odds = min(self.found.odds_of_any - self._doubt, scale["most_odds"])
        return scale["at_even_odds"] * math.exp(scale["slope"] * odds)

    def repair(self) -> Telling | None:
        """Moves are undone until no evidence is left, so a second pass finds nothing."""
        found, margin = self.found, self.margin(self.found)
        orders: list[list[int]] = []
        reasons: dict[int, str] = {}
        while margin > 0 and found.restored not in orders and len(orders) < len(found.restored):
            orders.append(found.restored)
            reasons[found.lifted[0]] = f"goes back down: {self._book.rules[next(iter(self._shares(found)))].reason}"
            found = find_displacement(found.restored, self._evidence, self._leans, self._book)
            margin = max(self.margin(found), found.odds - self._doubt - self._settings["least_further_odds"])
        return self._telling(PLAIN, orders[-1], reasons) if orders else None

    def overturn(self) -> Telling | None:
        """What was lifted goes past its old place, to the end, unless something there needs it."""
        lifted = self.found.lifted
        if self.margin(self.found, "least_odds_to_invert") <= 0:
            return None
        order = [index for index in range(len(self._run.passages)) if index not in lifted] + lifted
        readings = self._discourse.readings
        new_neighbours = (self._run.passages[index][0] for index in (lifted[0], lifted[-1] + 1))
        if any(tie.tight for sentence in new_neighbours for tie in readings[sentence].ties):
            return None
        needed = (use for use in self._evidence.uses if use.passage not in lifted and {*use.sources} <= {*lifted})
        if any(use.kind in NEEDS and use.kind not in ("early_reaction", "early_likeness") for use in needed):
            return None
        return self._telling(REVERSED, order, {lifted[0]: "it had been lifted above the news, and is now buried"})

    def _telling(self, form: str, order: list[int], reasons: dict[int, str]) -> Telling | None:
        moves = self._run.moves(order, reasons, "returns to its place above what was lifted")
        sentences = self._run.sentences(order)
        edits = first_mention_edits(sentences, self._discourse)
        reason = "the full name stays at the first mention" if edits else "a displaced fact goes back"
        warnings = cautions(sentences, self._discourse)
        return Telling((form,), 0.0, reason, edits, moves, warnings=warnings) if moves else None

    def cues(self, request: Request) -> list[Cue]:
        """One for each kind of evidence, the strongest first. They share the weight."""
        lean = math.copysign(self.weight, self._side())
        actor = request.target.name if request.target else None
        return [
            Cue("salience", rule, self._span(rule), self._book.rules[rule].reason, actor, lean * share, 1.0, True)
            for rule, share in self._shares(self.found).items()
        ]

    def _shares(self, found: Displacement) -> dict[str, float]:
        sums: dict[str, float] = defaultdict(float)
        for kind, ground in found.grounds.items():
            sums[self._rule_of(kind)] += ground
        strongest, *others = sorted(sums, key=lambda rule: -round(sums[rule], 6))
        kept = {strongest: max(sums[strongest], 1e-9)}
        kept |= {rule: sums[rule] for rule in others if sums[rule] >= self._book.settings["salience.detect"]["listed"]}
        return {rule: ground / math.fsum(kept.values()) for rule, ground in kept.items()}

    def _rule_of(self, kind: str) -> str:
        rules = self._book.maps["salience.evidence_rules"]
        return rules.get(kind) or rules[kind.split("_")[0]]

    def _span(self, rule: str) -> Span:
        """The words used too early, where the rule is about such; or else all that was lifted."""
        lifted, passed = self.found.lifted, self.found.passed
        for use in self._evidence.uses:
            too_early = use.passage in lifted and min(use.sources) in passed
            if too_early and use.kind in NEEDS and self._rule_of(use.kind) == rule:
                return use.span
        return span_of_passages([self._run.passages[index] for index in lifted])

    def _side(self) -> float:
        """Whom the order favours: a false lead's lean against what it buried, or else the top's against the rest."""
        scale, leans = self._book.settings["salience.detect"], self._leans
        if self.found.leads:
            lifted, passed = (
                fmean(leans[index] for index in block) for block in (self.found.lifted, self.found.passed)
            )
            return lifted - passed + scale["buried_lead"]
        return fmean(leans, [1 / place for place in range(1, len(leans) + 1)]) - fmean(leans) + scale["kept_lead"]
