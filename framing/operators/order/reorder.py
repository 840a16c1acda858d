"""New orders for `invert` and `frame`, and the order by rank."""

import math
from collections.abc import Iterable, Iterator, Sequence
from itertools import islice

from framing.analysis.discourse import Discourse
from framing.facts.rank import sentence_scores
from framing.facts.rank_lean import Leans
from framing.operators.order.arrangement import Arranger, Shift, attention
from framing.operators.order.cautions import cautions
from framing.operators.order.layout import Run, find_runs
from framing.operators.order.mends import mend_first_mentions
from framing.operators.order.needs import Needs
from framing.patterns.cue import PLAIN, REVERSED, Cue, Request, Telling

_RULE = "salience.reorder"
_BY_RANK = "salience.by-rank"
_MAKES_ROOM = "makes room for the passage that moved"
# What is lifted and what is sunk, by the side that the order is to take.
_NEWS = {1: ("good news", "bad news"), -1: ("bad news", "good news"), 0: ("a later fact", "an early fact")}


class Reordering:
    def __init__(self, discourse: Discourse, request: Request, leans: Leans) -> None:
        self._discourse = discourse
        self._request = request
        self._book = discourse.article.book
        self._settings = self._book.settings["salience.reorder"]
        self._needs = Needs(discourse)
        self._scores = sentence_scores(discourse)
        self._leans = leans

    def reframed(self) -> Cue:
        """One cue for the article's order. Its tellings lean each way, and reverse the order of importance."""
        reach = int(self._settings["passages"])
        runs = islice(find_runs(self._discourse.article, self._needs.tied), int(self._settings["runs"]))
        arrangers = [Arranger(Run(run.passages[:reach], run.of_paragraphs), self._needs) for run in runs]
        leans = [self._passage_leans(arranger.run) for arranger in arrangers]
        lean = self._settings["lean"] * math.tanh(attention(range(len(leans[0])), leans[0])) if leans else 0.0
        sides = {"favorable": (1,), "unfavorable": (-1,)}.get(self._request.direction or "", (1, -1, 0))
        tellings = [telling for side in sides for telling in islice(self._tellings(arrangers, leans, side, lean), 1)]
        why_not = "no passage can move: each depends on what comes before it"
        tellings.append(Telling((REVERSED,), lean, why_not, refused=True))
        target = self._request.target
        return Cue(
            operator="salience",
            rule=_RULE,
            span=self._needs.lead.sentence.span,
            message="the order of the facts",
            actor=target.name if target else None,
            lean=lean,
            bearing=1.0,
            marked=False,
            tellings=tuple(tellings),
            priority=1.0,
        )

    def by_rank(self) -> list[Cue]:
        """One permutation: of the paragraphs in every section, or of the sentences where there are none to move."""
        runs = list(find_runs(self._discourse.article, self._needs.tied))
        runs = [run for run in runs if run.of_paragraphs] or runs
        reason = self._book.rules[_BY_RANK].reason
        parts = [self._telling(run, Arranger(run, self._needs).by_score(self._ranks(run)), {}, reason) for run in runs]
        moves = tuple(move for part in parts for move in part.moves)
        edits = tuple(edit for part in parts for edit in part.edits)
        warnings = tuple(warning for part in parts for warning in part.warnings)
        telling = Telling((PLAIN,), 0.0, reason, edits, moves, warnings=warnings)
        span = self._needs.lead.sentence.span
        return [Cue("salience", _BY_RANK, span, reason, None, 0.0, 0.0, True, (telling,))] if moves else []

    def _passage_leans(self, run: Run) -> list[float]:
        return [
            math.fsum(self._leans.of(sentence.tokens) / (1 + place) for place, sentence in enumerate(passage))
            for passage in run.passages
        ]

    def _ranks(self, run: Run) -> list[float]:
        return [self._scores[passage[0]] for passage in run.passages]

    def _tellings(
        self, arrangers: list[Arranger], leans: list[list[float]], side: int, lean: float
    ) -> Iterator[Telling]:
        for arranger, own in zip(arrangers, leans, strict=True):
            ranks = self._ranks(arranger.run)
            # With no side to take, what stood lowest and ranks lowest rises.
            values = [side * value for value in own] if side else [i - rank for i, rank in enumerate(ranks)]
            if side and self._request.command == "invert":
                values = [value + self._settings["depth"] * i / len(values) for i, value in enumerate(values)]
            order, reasons = self._arrange(arranger, values, own, side)
            if not reasons and not side:
                order, reasons = self._arrange(arranger, list(range(len(ranks))), own, side)
            if reasons:
                gain = attention(order, own) - attention(sorted(order), own)
                telling = self._telling(arranger.run, order, reasons, _MAKES_ROOM)
                yield Telling(
                    forms=() if side else (REVERSED,),
                    lean=lean + gain if side else lean,
                    reason="the full name stays at the first mention" if telling.edits else telling.reason,
                    edits=telling.edits,
                    moves=telling.moves,
                    warnings=telling.warnings,
                )

    def _telling(self, run: Run, order: list[int], reasons: dict[int, str], otherwise: str) -> Telling:
        sentences = run.sentences(order)
        edits = mend_first_mentions(self._needs.reliances, sentences)
        moves = run.moves(order, reasons, otherwise)
        return Telling(
            (), 0.0, self._book.rules[_RULE].reason, edits, moves, warnings=cautions(sentences, self._discourse)
        )

    def _arrange(
        self, arranger: Arranger, values: Sequence[float], leans: Sequence[float], side: int
    ) -> tuple[list[int], dict[int, str]]:
        """Low strength makes one local move, medium one move to the top, and high a new lead and further moves."""
        strength = self._request.strength
        order = list(range(len(values)))
        reasons: dict[int, str] = {}
        for step in range(int(self._book.settings["salience.moves"][strength])):
            free = [shift for shift in arranger.shifts(order) if order[shift.source] not in reasons]
            least = self._settings["least_further_gain" if step else "least_gain"]
            kinds: list[Iterable[Shift]] = [free]
            if strength == "low":
                kinds = [[shift for shift in free if abs(shift.source - shift.place) <= self._settings["local"]]]
            elif step == 0:
                kinds = [arranger.new_leads(order), [shift for shift in free if shift.place == 1], free]
            shift = next(filter(None, (_best(arranger, order, shifts, values, least) for shifts in kinds)), None)
            if shift is None:
                break
            for_its_lean = side * leans[order[shift.source]] * (shift.source - shift.place) > 0
            reasons[order[shift.source]] = _reason(shift, side if for_its_lean else 0)
            order = shift.applied_to(order)
        return order, reasons


def _best(
    arranger: Arranger, order: list[int], shifts: Iterable[Shift], values: Sequence[float], least: float
) -> Shift | None:
    gains = {shift: _gain(shift, order, values) for shift in shifts}
    worthwhile = sorted((shift for shift in gains if gains[shift] > least), key=lambda shift: -gains[shift])
    return next((shift for shift in worthwhile if arranger.is_safe(shift, order)), None)


def _gain(shift: Shift, order: list[int], values: Sequence[float]) -> float:
    """Each passage that it passes is one trade of places, worth less the further down it happens."""
    own = values[order[shift.source]]
    if shift.place < shift.source:
        return math.fsum((own - values[order[place]]) / (1 + place) for place in range(shift.place, shift.source))
    return math.fsum((values[order[place]] - own) / place for place in range(shift.source + 1, shift.place + 1))


def _reason(shift: Shift, side: int) -> str:
    lifted, sunk = _NEWS[side]
    if shift.place == 0:
        return f"{lifted} that was buried now leads"
    return f"{lifted} moves up, where more readers reach it" if shift.place < shift.source else f"{sunk} is buried"
