"""What makes a cut a better or a worse headline, apart from the side that it takes."""

import math

from framing.analysis.actors import Actor
from framing.analysis.clauses import clause_of
from framing.analysis.discourse import stem_of
from framing.analysis.entities import Kind
from framing.operators.order.angles import Angles
from framing.operators.order.cut import Cut
from framing.parse.tree import Role


def marks_of(cut: Cut, angles: Angles, angle: float) -> dict[str, float]:
    """Each has its weight in `headline.marks`."""
    article, sides, subject, words = angles.article, angles.sides, cut.subject, cut.words
    limits, on_topic = article.book.settings["headline.words"], angles.on_topic(words)
    names_target = any(map(sides.is_target, cut.actors)) or angles.target.name.split()[-1] in cut.text
    said = [token for token in words if token.lemma not in article.book.lists["angle.no_topic"]]
    said = [token for token in said if article.actor_of(token) is not subject]
    sentence, kept, lists = cut.verb.sentence, set(cut.tokens), article.book.lists
    tones = [effect for effect in article.effects.with_tones(sentence) if effect.token in kept and not effect.actor]
    last = cut.tokens[-1]
    length, is_act = len(cut.text.split()), cut.kind == "act"
    return (_of_act if is_act else _of_speech)(cut, angles) | {
        cut.kind: 1,
        "on_topic": min(on_topic, 2),
        "as_before": min(2, len({stem_of(token) for token in said} & angles.article.discourse.headline_stems)),
        "colorful": min(2, sum(tone.value != 0 for tone in tones)),
        "quotes": cut.kind in ("act", "statement") and any(token.quoted for token in kept),
        "old": article.discourse.readings[sentence].background,
        "vague": any(token.lower in lists["headline.vague"] and token.tag[:2] in ("PR", "DT") for token in kept),
        "of_old_lead": sentence is article.body[0],
        "no_target": not names_target,
        "stranger": any(_is_stranger(actor, cut, angles) for actor in cut.actors),
        "addresses": any(token.lower in ("you", "your") for token in kept),
        "opens_paragraph": sentence.span.start == sentence.block.span.start,
        "tagged": article.reports.told(sentence) is not None,
        "ends": not any(t.is_word and t.quoted == last.quoted for t in last.sentence.tokens[last.index + 1 :]),
        "modal": any(token.tag == "MD" for token in kept),
        "angle": min(1, abs(angle)),
        "thin": max(0, limits["fewest"] - len(said)),
        "overlong": max(0, length - limits["overlong"]),
        "late": math.log1p(article.body.index(sentence)),
    }


def _of_act(cut: Cut, angles: Angles) -> dict[str, float]:
    verb, clause = cut.verb, clause_of(cut.verb)
    is_undone = bool(clause.negation) or any(helper.tag == "MD" for helper in clause.auxiliaries)
    first = (clause.auxiliaries or [verb])[0]
    return {
        "aside": verb is not verb.sentence.root,
        "stale": verb.role is Role.RELATIVE_CLAUSE or is_undone,
        "perfect": first.lemma == "have" and first is not verb and first.text in cut.text.split(),
        "past": first.tag == "VBD" and first.text in cut.text.split(),
    }


def _of_speech(cut: Cut, angles: Angles) -> dict[str, float]:
    said = (t for t in cut.tokens if t is not cut.verb and not t.quoted and t.text in cut.text.split())
    return {
        "press": cut.subject is not None and angles.sides.is_impartial(cut.subject),
        "said_in_past": any(token.tag == "VBD" or token.lower == "would" for token in said),
        "quoted_past": any(token.tag == "VBD" and token.quoted for token in cut.tokens),
    }


def _is_stranger(actor: Actor, cut: Cut, angles: Angles) -> bool:
    """A bare name that neither the old headline nor the lead has, and the story seldom."""
    article = angles.article
    is_part = any(mention.head in cut.tokens and mention.head.role is not Role.COMPOUND for mention in actor.mentions)
    is_bare = cut.who == actor.name if actor is cut.subject else actor.kind is Kind.PERSON and is_part
    # "Democrats" and "Orby Taxpayers League" say what they are.
    is_plain = actor.kind is Kind.GROUP or (
        actor.kind is Kind.ORGANIZATION and (actor.descriptions or " " in actor.name)
    )
    if not (actor.named and is_bare) or is_plain or angles.sides.is_target(actor):
        return False
    is_rare = len(actor.mentions) < article.book.settings["headline.words"]["well_known"]
    return is_rare and not any(mention.head.sentence in article.opening for mention in actor.mentions)
