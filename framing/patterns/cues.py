"""From matches to cues."""

import math
from dataclasses import replace

from framing.analysis.article import Article
from framing.analysis.effects import is_blameworthy
from framing.analysis.wording import find_uses
from framing.parse.tree import span_of
from framing.patterns.cue import PLAIN, REVERSED, Cue, RefusalError, Request, Telling, lifting_disabled
from framing.patterns.guards import Scene, holds, objection, words_of
from framing.patterns.match import find_matches
from framing.patterns.model import Call, Match, TellingSpec
from framing.patterns.realize import realize
from framing.rulebook.model import Rulebook

_KEPT = Telling((PLAIN, REVERSED), 0, "no plainer telling is sure to keep the fact", refused=True)
_CLEAR = 2


def pattern_cues(article: Article, request: Request, operator: str) -> list[Cue]:
    scene = Scene(article, article.sides(request.target), request.command)
    found: list[tuple[Cue, str]] = []
    for sentence in (sentence for sentence in article.sentences if sentence.block.editable):
        taken: list[Cue] = []
        for match in sorted(find_matches(sentence, scene, operator), key=lambda match: -match.pattern.rule.layer):
            cue = None if held_back(match, scene) else cue_of(match, scene, request)
            if (
                cue
                and (cue.tellings or request.command != "voice")
                and not any(cue.span.overlaps(other.span) and other.marked for other in taken)
            ):
                # A hint changes nothing, so it leaves its words to the other rules.
                taken += [cue] if cue.tellings else []
                found.append((cue, match.pattern.marked))
    # Plain news has the mild constructions too, so they count only when they are several, or the target's.
    settings = article.book.settings
    words = sum(len(sentence.tokens) for sentence in article.sentences)
    needed = settings["agency.prominence"]["support"] * max(1, words / settings["detect.length"]["words"])
    supported = math.fsum(abs(cue.lean) * cue.evidence for cue, _ in found if cue.marked) >= needed
    return [cue if supported or marked != "supported" else replace(cue, marked=False) for cue, marked in found]


def held_back(match: Match, scene: Scene) -> str | None:
    """Why a match is no cue after all."""
    if any(token.protected for node in match.nodes.values() for token in node.fixed):
        return "its words are quoted or protected"
    call = objection(match.pattern.unless, match.nodes, scene)
    return f"{call}: {reason_of(call, scene.article.book)}" if call else None


def reason_of(call: Call, book: Rulebook) -> str:
    reason = book.rules[f"guard.{call.guard}"].reason
    return f"the rule applies only where {reason}" if call.negated else reason


def cue_of(match: Match, scene: Scene, request: Request) -> Cue | None:
    """None where the words that should give it a lean give none."""
    pattern, nodes, sides, rule = match.pattern, match.nodes, scene.sides, match.pattern.rule
    scale = _scale(match, scene, request)
    if not scale:
        return None
    named = scene.actor(nodes[pattern.actor]) if pattern.actor in nodes else None
    actor = named if pattern.others is not None else named or sides.owner(match.first.verb)
    own_side = sides.speaks_for_target(actor)
    bearing = 1.0 if own_side or "contrast" in pattern.scale[:1] else pattern.others or sides.bearing(actor)
    specs = [spec for spec in pattern.tellings if request.command != "voice" or request.to in spec.name.split("|")]
    tellings = tuple(_telling(match, spec, scale, scene) for spec in specs)
    marks = bool(pattern.marked_if) and all(holds(call, nodes, scene) for call in pattern.marked_if)
    marks = marks and not all(telling.refused for telling in tellings)
    lean = (pattern.marked_lean if marks else rule.lean or _CLEAR * ("words_of" in pattern.scale[:1])) * scale
    weights = scene.article.book.settings["agency.prominence"]
    spans = [edit.span for telling in tellings for edit in telling.edits[:1]]
    return Cue(
        operator=rule.operator,
        rule=rule.id,
        span=spans[0] if spans else span_of(match.first.tokens),
        message=rule.reason,
        actor=actor.name if actor else None,
        lean=lean,
        bearing=bearing,
        marked=marks or pattern.marked != "false",
        tellings=tellings or (() if pattern.evidence < 1 or request.command == "voice" else (_KEPT,)),
        priority=abs(lean) + weights["own_priority"] * own_side,
        evidence=pattern.evidence * (1 if own_side or rule.operator != "agency" else weights["other_actor"]),
    )


def _scale(match: Match, scene: Scene, request: Request) -> float:
    kind, *names = match.pattern.scale or ("",)
    nodes = [match.nodes[name] for name in names if name in match.nodes]
    article = scene.article
    if kind == "act" and nodes:
        return -1 if is_blameworthy(nodes[0].verb, article.book) else 1
    if kind == "contrast" and len(nodes) == 2:
        first, second = (article.stance(request.target).of_tokens(words_of(node)) for node in nodes)
        return math.tanh(first - second) * (
            abs(first - second) >= article.book.settings["salience.clauses"]["least_contrast"]
        )
    if kind != "words_of" or match.pattern.rule.lean or not nodes:
        return 1
    tokens, lists = [token for node in nodes for token in words_of(node)], article.book.lists
    votes = sum((t.lemma in lists["comment.favorable"]) - (t.lemma in lists["comment.unfavorable"]) for t in tokens)
    total = votes or sum(use.entry.lean for use in find_uses(tokens[0].sentence, article) if use.tokens[0] in tokens)
    return (total > 0) - (total < 0)


def _telling(match: Match, spec: TellingSpec, scale: float, scene: Scene) -> Telling:
    book = scene.article.book
    blank = Telling((*spec.name.split("|"), REVERSED), spec.lean * scale, spec.reason)
    if call := objection(spec.unless, match.nodes, scene):
        return replace(blank, reason=reason_of(call, book), refused=True)
    try:
        with lifting_disabled(book):
            return realize(match, spec, blank, scene.article)
    except RefusalError as refusal:
        reason = book.rules[refusal.rule].reason
        reason = f'{reason.removesuffix(".")}: "{refusal.words}".' if refusal.words else reason
        return replace(blank, reason=reason, refused=True)
