"""The two tasks on anyone's texts: likeness to references, and reversal of stance. Both check facts and fluency."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from typing import TYPE_CHECKING, Any

import numpy as np
from rapidfuzz.distance import Levenshtein

from framing.errors import FramingError
from framing.evaluation.bootstrap import Floats, mean_ratio
from framing.evaluation.columns import INTERVALS, ScoreRow, few_sources_note, heading, score_table, tests_table
from framing.evaluation.dataset import REPORT_VERSION
from framing.evaluation.judges.models import EntailmentJudge, FluencyJudge
from framing.evaluation.judges.stance import SentenceRater, StanceFunction, call_stances, names_target, rate_stances
from framing.evaluation.judges.surface import changed_facts
from framing.evaluation.pairs.measures import Formula, Measures, measure_of, summarize
from framing.evaluation.pairs.passages import Passage
from framing.evaluation.pairs.rewriters import Rewrites
from framing.evaluation.runner import ENGINE, progress
from framing.evaluation.scorecard import Scorecard
from framing.evaluation.scoring import Scores, default_pairs
from framing.evaluation.systems import FLOOR
from framing.evaluation.words import settings, words
from framing.report.tables import Table
from framing.version import __version__

if TYPE_CHECKING:
    from framing.pipeline.engine import Engine

REFERENCE_METRICS = ("exact", "bleu", "chrf", "sari")
STANCE_METRICS = ("shift_kept", "shift", "moved", "wrong_way", "flipped", "success")
CHECK_METRICS = ("facts_kept", "verify", "nli", "nli_sentences", "perplexity", "words_changed")
# The judges that give several metrics. Any other signature is that of the metric of its name.
_SIGNED = {"judge": STANCE_METRICS, "nli": ("nli", "nli_sentences")}
# One system's output for one passage, by the passage's place.
_Key = tuple[str, int]


@dataclass(frozen=True)
class Checks:
    """The optional ones."""

    verifier: "Engine | None" = None
    entailment: EntailmentJudge | None = None
    fluency: FluencyJudge | None = None


@dataclass
class TaskMarks:
    """What has been measured so far of the systems' rewrites."""

    rewrites: Rewrites
    measures: Measures = field(default_factory=dict)
    # More fields for the record of each item.
    details: dict[str, Mapping[_Key, Any]] = field(default_factory=dict)
    notes: list[str] = field(default_factory=list)
    signatures: dict[str, str] = field(default_factory=dict)

    def texts(self) -> dict[_Key, tuple[str, str]]:
        """Each output that is there, after its source."""
        return {
            (name, at): (self.rewrites.passages[at].text, text)
            for name, outputs in self.rewrites.outputs.items()
            for at, text in enumerate(outputs)
            if text is not None
        }

    def add(self, metric: str, counts: Mapping[_Key, Sequence[float]], formula: Formula = mean_ratio) -> None:
        for name, outputs in self.rewrites.outputs.items():
            own = {at: row for (system, at), row in counts.items() if system == name}
            self.measures.setdefault(name, {})[metric] = measure_of(len(outputs), own, formula)


def score_likeness(rewrites: Rewrites, checks: Checks, compare: Sequence[tuple[str, str]] | None) -> Scorecard:
    from framing.evaluation.pairs.references import ReferenceScorer

    marks = TaskMarks(rewrites)
    lacking = sum(not passage.references for passage in rewrites.passages)
    if lacking == len(rewrites.passages):
        for metric in REFERENCE_METRICS:
            marks.add(metric, {})
    else:
        scorer = ReferenceScorer(rewrites.passages)
        marks.measures = {name: scorer.measures(outputs) for name, outputs in rewrites.outputs.items()}
        marks.signatures |= scorer.signatures
        if lacking:
            marks.notes.append(f"Items with no reference, left out of exact, BLEU, chrF and SARI: {lacking}.")
    _check(marks, checks)
    return _scorecard("pairs", "Rewrites", marks, (*REFERENCE_METRICS, *CHECK_METRICS), compare)


def check_judge(judge: SentenceRater | StanceFunction, passages: Sequence[Passage]) -> None:
    if getattr(judge, "needs_target", False) and not any(passage.target for passage in passages):
        raise FramingError("this judge rates stance toward a target: give --target-field, or targets= in Python")


def score_stance(
    rewrites: Rewrites, judge: SentenceRater | StanceFunction, checks: Checks, compare: Sequence[tuple[str, str]] | None
) -> Scorecard:
    marks, passages = TaskMarks(rewrites), rewrites.passages
    _check(marks, checks)
    texts = marks.texts()
    asked = [(output, passages[at].target) for (_, at), (_, output) in texts.items()]
    after = dict(zip(texts, call_stances(judge, asked) if callable(judge) else rate_stances(judge, asked), strict=True))
    before = {(name, at): after[FLOOR, at] for name, at in texts}
    level = settings("judge")["stance"]["level"]
    verdicts = {
        key: _stance_verdict(side * before[key], side * after[key], not marks.details["facts_changed"][key], level)
        for key in texts
        if (side := wanted_side(passages[key[1]].direction, before[key], level))
    }
    for metric in STANCE_METRICS:
        marks.add(metric, {key: (verdict[metric], 1) for key, verdict in verdicts.items()})
    marks.details |= {"stance_before": before, "stance_after": after}
    marks.signatures["judge"] = getattr(judge, "signature", None) or getattr(judge, "__name__", type(judge).__name__)
    marks.notes = [*_stance_notes(passages, judge), *marks.notes]
    return _scorecard("reversal", "Reversal of stance", marks, (*STANCE_METRICS, *CHECK_METRICS), compare)


def wanted_side(direction: str | None, before: float, level: float) -> int:
    """1 for favorable and -1 for unfavorable; 0 if no side was asked for and the source has none to leave."""
    if direction:
        return 1 if direction == "favorable" else -1
    return 0 if abs(before) < level else -1 if before > 0 else 1


def _stance_verdict(before: float, after: float, kept: bool, level: float) -> dict[str, float]:
    """`before` and `after` are signed so that the wanted side is above 0."""
    shift, flipped = after - before, before < level <= after
    return {
        # Breaking a fact earns nothing, and does not hide a move the wrong way.
        "shift_kept": (shift if kept else min(shift, 0.0)) + 0.0,
        "shift": shift + 0.0,
        "moved": shift >= level,
        "wrong_way": shift <= -level,
        "flipped": flipped,
        "success": flipped and kept,
    }


def _stance_notes(passages: Sequence[Passage], judge: SentenceRater | StanceFunction) -> list[str]:
    notes = ["Stance runs from -1 to 1, and shift is its mean change toward the wanted side."]
    if not all(passage.direction for passage in passages):
        notes[0] += " Where none is given, that is the side opposite the source's, and a level source is not judged."
    if callable(judge):
        return notes
    if unnamed := sum(not (passage.target and names_target(passage.text, passage.target)) for passage in passages):
        fate = "they count as level" if judge.needs_target else "their whole tone is rated"
        notes.append(f"Sources that have no target, or never name it: {unnamed}; {fate}.")
    return notes


def _check(marks: TaskMarks, checks: Checks) -> None:
    texts = marks.texts()
    distinct = list(dict.fromkeys(texts.values()))
    changed = {pair: changed_facts(*pair) for pair in distinct}
    marks.add("facts_kept", {key: (not changed[pair], 1) for key, pair in texts.items()})
    marks.details["facts_changed"] = {key: ", ".join(changed[pair]) for key, pair in texts.items()}
    marks.notes.append(settings("judge")["facts_note"])
    if checks.verifier:
        passed = {pair: _verified(checks.verifier, *pair) for pair in progress(distinct, "verify")}
        marks.add("verify", {key: (passed[pair], 1) for key, pair in texts.items()})
        marks.signatures["verify"] = checks.verifier.signature()
    if checks.entailment:
        claims = dict(zip(texts, checks.entailment.entailed(list(texts.values())), strict=True))
        marks.add("nli", {key: (all(own), 1) for key, own in claims.items()})
        marks.add("nli_sentences", {key: (sum(own), len(own)) for key, own in claims.items()})
        marks.signatures["nli"] = checks.entailment.signature
    if checks.fluency:
        surprise = checks.fluency.surprise([output for _, output in texts.values()])
        marks.add("perplexity", dict(zip(texts, surprise, strict=True)), _perplexity)
        marks.signatures["perplexity"] = checks.fluency.signature
    edits = {(old, new): (Levenshtein.distance(words(old), words(new)), len(words(old))) for old, new in distinct}
    marks.add("words_changed", {key: edits[pair] for key, pair in texts.items()})


def _verified(engine: "Engine", source: str, output: str) -> bool:
    """A check that cannot be run is no pass."""
    try:
        return source == output or engine.verify(source, output).preserved
    except FramingError:
        return False


def _perplexity(sums: Floats) -> Floats:
    return np.exp(mean_ratio(sums))


def _scorecard(
    task: str, title: str, marks: TaskMarks, metrics: Sequence[str], compare: Sequence[tuple[str, str]] | None
) -> Scorecard:
    rewrites = marks.rewrites
    names, sources = list(rewrites.outputs), [passage.source for passage in rewrites.passages]
    own = [name for name in names[1:] if name != ENGINE or not rewrites.signature]
    measures = {name: {key: found[key] for key in metrics if key in found} for name, found in marks.measures.items()}
    systems, comparisons = summarize(measures, sources, compare or default_pairs(names, own or names[1:]))
    for name, scores in systems.items():
        sizes = {"n": int(measures[name]["facts_kept"].scored.sum())}
        sizes |= {"n_judged": int(measures[name]["shift"].scored.sum())} if "shift" in scores else {}
        systems[name] = sizes | scores
    signatures = {"scorer": f"framing:{__version__}"} | marks.signatures
    notes = [INTERVALS, *few_sources_note(len(set(sources)))]
    if any(scores["n"] < len(sources) for scores in systems.values()):
        notes.append(
            "A missing output lowers n, and is not scored as zero. Only rows with every output compete for bold."
        )
    notes += marks.notes
    report = {
        **{
            "version": REPORT_VERSION,
            "task": task,
            "items": len(sources),
            "sources": len(set(sources)),
            "notes": notes,
        },
        **{"signature": rewrites.signature, "signatures": signatures, "systems": systems, "comparisons": comparisons},
    }
    return Scorecard(report, _tables(title, report, metrics), _item_records(marks, measures), rewrites.failures)


def _tables(title: str, report: Scores, metrics: Sequence[str]) -> list[Table]:
    where = f"{report['items']:,} item{'s' * (report['items'] > 1)}"
    where += f" from {report['sources']:,} sources" * (report["sources"] < report["items"])
    sizes = {"n": "n"} | ({"n_judged": "judged"} if "shift" in metrics else {})
    rows = [
        ScoreRow([name, *map(scores.get, sizes)], scores, name, "all" if scores["n"] == report["items"] else None)
        for name, scores in report["systems"].items()
    ]
    keys = ["system", *sizes.values()]
    scores = score_table("scores", f"{title}, on {where}", keys, rows, metrics, *report["notes"])
    signed: dict[str, Sequence[str]] = {report["signature"]: ()} if report["signature"] else {}
    for key, text in report["signatures"].items():
        if key != "scorer":
            signed[f"{heading(key)} {text}"] = _SIGNED.get(key, [key])
    return [replace(scores, signatures=signed), *comparison_tables(report["comparisons"], where)]


def comparison_tables(comparisons: Sequence[Scores], where: str) -> list[Table]:
    tests = [
        (f"{pair['first']} vs {pair['second']}", metric, test)
        for pair in comparisons
        for metric, test in pair["metrics"].items()
    ]
    return [tests_table("tests", f"Paired tests, on {where}", tests)] if tests else []


def _item_records(marks: TaskMarks, measures: Measures) -> list[dict[str, Any]]:
    records = []
    for name, outputs in marks.rewrites.outputs.items():
        values = {metric: measure.by_item() for metric, measure in measures[name].items()}
        for at, passage in enumerate(marks.rewrites.passages):
            record = {"id": passage.id, "system": name, "source": passage.text, "output": outputs[at]}
            scores = {metric: column[at] for metric, column in values.items()}
            records.append(record | scores | {key: found.get((name, at)) for key, found in marks.details.items()})
    return records
