"""`detect`: add up the marked cues, and say how the article is framed."""

import math
from collections.abc import Sequence
from dataclasses import asdict, dataclass, field
from statistics import fmean
from typing import Any

from framing.analysis.article import Article
from framing.analysis.stance import Stance
from framing.analysis.target import Target, rank_actors
from framing.parse.tree import Sentence
from framing.patterns.cue import Cue
from framing.pipeline.advice import plain_wordings
from framing.rulebook.model import OPERATORS
from framing.version import RESULT_FORMAT

_PROFILES = 12
_SENTENCES = 8
# Smaller terms are counted, and not listed.
_LEAST_TERM = 0.1


@dataclass(frozen=True)
class Evidence:
    """A marked cue. `lean` is toward `actor`; `lean_toward_target` is what of it reaches the target."""

    operator: str
    rule: str
    start: int
    end: int
    text: str
    lean: float
    actor: str | None
    lean_toward_target: float
    message: str
    # What plain reporting would write here: empty if the words would just go, and None if no wording is offered.
    plain: str | None = None
    # False for a cue that is only reported, and adds nothing to a score.
    counted: bool = True


@dataclass(frozen=True)
class Profile:
    """How an actor is presented. `first_sentence` counts from 1; `wording` sums the leans of loaded words."""

    actor: str
    mentions: int
    wording: float
    as_agent: int
    as_patient: int
    first_sentence: int


@dataclass(frozen=True)
class StanceEvidence:
    """A sentence that counts toward the stance: its `value` for the target, the `weight` of its place, and why."""

    start: int
    end: int
    text: str
    value: float
    weight: float
    reasons: list[str]


@dataclass(frozen=True, eq=False)
class Detection:
    presentation_issue: str
    direction: str
    target_actor: str | None
    # The estimated chance that `presentation_issue` is right.
    confidence: float
    # Each operator's sum, as a multiple of its threshold.
    scores: dict[str, float]
    cues: list[Evidence]
    profiles: list[Profile]
    notes: list[str]
    signature: str
    article: Article = field(repr=False)
    # How the whole telling leans toward the target, where `direction` is that of the marked cues alone.
    stance: str = "level"
    stance_score: float = 0.0
    stance_evidence: list[StanceEvidence] = field(default_factory=list)
    # The names of those "for" the target and "against" it.
    camps: dict[str, list[str]] = field(default_factory=dict)

    def to_dict(self) -> dict[str, Any]:
        return {
            "format_version": RESULT_FORMAT,
            "presentation_issue": self.presentation_issue,
            "direction": self.direction,
            "target_actor": self.target_actor,
            "confidence": self.confidence,
            "scores": self.scores,
            "stance": self.stance,
            "stance_score": self.stance_score,
            "stance_evidence": [asdict(sentence) for sentence in self.stance_evidence],
            "camps": self.camps,
            "cues": [asdict(cue) for cue in self.cues],
            "profiles": [asdict(profile) for profile in self.profiles],
            "notes": self.notes,
            "signature": self.signature,
        }


def decide(article: Article, target: Target | None, cues: Sequence[Cue], notes: list[str], signature: str) -> Detection:
    settings = article.book.settings
    marked = sorted((cue for cue in cues if cue.marked), key=lambda cue: cue.span)
    scores = {operator: _score(article, operator, marked) for operator in OPERATORS}
    issue, margin = verdict(scores)
    curve = settings[f"detect.confidence.{issue}"]
    odds = curve["intercept"] + curve["slope"] * margin
    stance = article.stance(target)
    return Detection(
        presentation_issue=issue,
        direction=_direction(issue, cues),
        target_actor=target.name if target else None,
        confidence=round((1 + math.tanh(odds / 2)) / 2, 3),
        scores={operator: round(score, 3) for operator, score in scores.items()},
        cues=[
            _evidence(cue, article, *advice)
            for cue, advice in zip(marked, plain_wordings(article, marked), strict=True)
        ],
        profiles=_profiles(article, marked),
        notes=notes,
        signature=signature,
        article=article,
        stance=stance.label,
        stance_score=stance.score,
        stance_evidence=[_stance_evidence(stance, *placed) for placed in stance.evidence[:_SENTENCES]],
        camps=_camps(article, target),
    )


def verdict(scores: dict[str, float]) -> tuple[str, float]:
    """The kind of framing, and how clearly it wins: ln(1 + its margin over the threshold and the other kinds).

    The margin of `none` is how far the scores fall short on average, so every cue less makes it wider.
    """
    strongest, runner_up = sorted(OPERATORS, key=lambda operator: -scores[operator])[:2]
    if scores[strongest] < 1:
        return "none", math.log1p(1 - fmean(scores.values()))
    return strongest, math.log1p(scores[strongest] - max(1.0, scores[runner_up]))


def _score(article: Article, operator: str, marked: Sequence[Cue]) -> float:
    """A long article has more room for stray cues, so the threshold grows with its length."""
    settings = article.book.settings
    words = sum(len(sentence.text.split()) for sentence in article.sentences)
    length = settings["detect.length"]
    # The odds of a move do not shrink with the text.
    least = 1.0 if operator == "salience" else min(1.0, max(length["least_share"], words / length["brief_words"]))
    threshold = settings["detect.threshold"][operator] * max(least, words / length["words"])
    return math.fsum(abs(cue.lean) * cue.evidence for cue in marked if cue.operator == operator) / max(threshold, 1e-9)


def _direction(issue: str, cues: Sequence[Cue]) -> str:
    if issue == "none":
        return "none"
    own = [cue for cue in cues if cue.operator == issue]
    # Where the deciding cues cancel out, ever wider evidence breaks the tie.
    for evidence in ([cue for cue in own if cue.marked], own, cues):
        if lean := round(math.fsum(cue.lean_toward_target for cue in evidence), 9):
            return "favorable" if lean > 0 else "unfavorable"
    return "none"


def _evidence(cue: Cue, article: Article, plain: str | None, advice: str) -> Evidence:
    text = article.text[cue.span.start : cue.span.end]
    lean, toward_target = round(cue.lean, 3), round(cue.lean_toward_target, 3)
    message = f"{cue.message.removesuffix('.')}; {advice}" if advice else cue.message
    return Evidence(
        cue.operator, cue.rule, *cue.span, text, lean, cue.actor, toward_target, message, plain, cue.evidence > 0
    )


def _stance_evidence(stance: Stance, sentence: Sentence, weight: float) -> StanceEvidence:
    first, *rest = sorted(stance.terms(sentence), key=lambda term: -abs(term.value))
    reasons = [
        f"{term.value:+.2f} {term.reason}" for term in (first, *(t for t in rest if abs(t.value) >= _LEAST_TERM))
    ]
    return StanceEvidence(*sentence.span, sentence.text, stance.of(sentence), round(weight, 3), reasons)


def _camps(article: Article, target: Target | None) -> dict[str, list[str]]:
    sides = article.sides(target)
    others = [actor for actor in article.actors if not sides.is_target(actor)]
    return {
        name: list(dict.fromkeys(actor.name for actor in others if sides.camp(actor) == camp))
        for name, camp in (("for", 1), ("against", -1))
    }


def _profiles(article: Article, marked: Sequence[Cue]) -> list[Profile]:
    clauses = [clause for clauses in article.clauses.values() for clause in clauses if not clause.verb.quoted]
    agents = [article.actor_of(clause.doer) for clause in clauses]
    patients = [article.actor_of(clause.undergoer) for clause in clauses]
    wording = [cue for cue in marked if cue.operator == "lexical"]
    return [
        Profile(
            actor=actor.name,
            mentions=len(actor.mentions),
            wording=round(math.fsum(cue.lean for cue in wording if cue.actor == actor.name), 3),
            as_agent=agents.count(actor),
            as_patient=patients.count(actor),
            first_sentence=actor.mentions[0].head.sentence.index + 1,
        )
        for actor, prominence in rank_actors(article)[:_PROFILES]
        if prominence > 0
    ]
