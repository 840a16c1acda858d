"""Prominence without a change of voice: attribution, clefts, emphatic pronouns and wrappers around a verb."""

from collections.abc import Iterator
from dataclasses import replace

from framing.analysis.article import Article
from framing.analysis.sides import Sides
from framing.operators.voice.acts import foreground_lean
from framing.operators.voice.prominence.attribution import attribution_cues
from framing.operators.voice.prominence.hints import hint_cues
from framing.operators.voice.prominence.templates import find_constructions, rewrite
from framing.operators.wrappers import KEEP, KEPT, find_wrappers
from framing.parse.tree import Role, span_of
from framing.patterns.cue import PLAIN, REVERSED, Cue, Request, Telling, marked_cue


def find(article: Article, request: Request) -> list[Cue]:
    if request.command == "voice":
        return []
    sides = Sides(article, request.target)
    cues = _keep_if_supported([*_wrapper_cues(article, sides), *_construction_cues(article, sides)], article)
    cues += attribution_cues(article, sides, framed=bool(cues))
    hints = list(hint_cues(article, sides)) if request.command in ("detect", "invert") else []
    # One such word alone is no departure from plain reporting.
    return cues + hints if len(hints) + sum(cue.marked for cue in cues) > 1 else cues


def _keep_if_supported(cues: list[Cue], article: Article) -> list[Cue]:
    """Plain news has the mild constructions too, so they count only when they are several, or the target's."""
    weights = article.book.settings["agency.prominence"]
    weighed = [
        cue if cue.bearing == 1 else replace(cue, evidence=cue.evidence * weights["other_actor"]) for cue in cues
    ]
    words = sum(len(sentence.tokens) for sentence in article.sentences)
    needed = weights["support"] * max(1, words / article.book.settings["detect.length"]["words"])
    supported = sum(abs(cue.lean) * cue.evidence for cue in weighed if not cue.tellings[0].refused) >= needed
    return [cue for cue in weighed if supported or abs(cue.lean) >= 2]


def _wrapper_cues(article: Article, sides: Sides) -> Iterator[Cue]:
    for rule, verb, span, telling in find_wrappers(article, "agency.wrapper"):
        actor = sides.owner(verb)
        inner = next((token for token in verb.sentence.tokens if token.start >= span.end), verb)
        lean = rule.lean * foreground_lean(inner if inner.is_verb else verb, article.book)
        yield marked_cue(sides, rule, span, actor, lean, telling)


def _construction_cues(article: Article, sides: Sides) -> Iterator[Cue]:
    rules = article.book.rules_under("agency.construction")
    for sentence in article.sentences:
        for found in find_constructions(sentence, rules, article):
            rule = found.rule
            actor = found.actor or sides.owner(found.tokens[0])
            verbs = [
                token for token in found.groups.get("rest", []) if token.is_verb and token.role is not Role.AUXILIARY
            ]
            lean = rule.lean * foreground_lean(verbs[0] if verbs else sentence.root, article.book)
            if rule.replacement == KEEP:
                telling = KEPT
            else:
                telling = Telling((PLAIN, REVERSED), 0, rule.reason, (rewrite(found, article),), restructures=True)
            yield marked_cue(sides, rule, span_of(found.tokens), actor, lean, telling)
