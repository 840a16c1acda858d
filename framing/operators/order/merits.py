"""What makes a cut a better or a worse headline, apart from the side that it takes."""

from framing.analysis.clauses import clause_of
from framing.analysis.discourse import stem_of
from framing.analysis.entities import Kind
from framing.operators.order.angles import Angles
from framing.operators.order.cuts import Cut
from framing.parse.tree import SUBJECTS, Role, Token


def marks_of(cut: Cut, words: list[Token], angles: Angles) -> dict[str, float]:
    """Each has its weight in `headline.merit`. `words` are the cut's nouns, verbs and adjectives."""
    article, sides, subject = angles.article, angles.sides, cut.subject
    limits, on_topic = article.book.settings["headline.words"], angles.on_topic(words)
    names_target = any(map(sides.is_target, cut.actors)) or angles.target.name.split()[-1] in cut.text
    said = [token for token in words if token.lemma not in article.book.lists["angle.no_topic"]]
    said = [token for token in said if article.actor_of(token) is not subject]
    length, is_act = len(cut.text.split()), cut.kind == "act"
    return (_of_act if is_act else _of_speech)(cut, angles) | {
        cut.kind: 1,
        "on_topic": min(on_topic, 2),
        "off_topic": not on_topic,
        "aside": not names_target and not (on_topic and angles.side * sides.camp(subject) > 0),
        "no_target": not names_target,
        "riddle": sum(_is_riddle(token, angles) for token in said),
        "stranger": _opens_with_stranger(cut, angles),
        "thin": max(0, limits["fewest"] - len(said) - (is_act and _verb_tells(cut.verb, angles))),
        "long": max(0, length - limits["clipped"]),
        "overlong": max(0, length - limits["overlong"]),
        "late": article.body.index(cut.verb.sentence),
    }


def _of_act(cut: Cut, angles: Angles) -> dict[str, float]:
    verb, clause = cut.verb, clause_of(cut.verb)
    is_undone = bool(clause.negation) or any(helper.tag == "MD" for helper in clause.auxiliaries)
    must_tell = angles.sides.is_target(cut.subject) and (angles.side < 0 or clause.passive)
    first = (clause.auxiliaries or [verb])[0]
    return {
        "stale": verb.role is Role.RELATIVE_CLAUSE or is_undone,
        "past": first.tag == "VBD" and first.text in cut.text.split(),
        "mild": must_tell and not _verb_tells(verb, angles),
    }


def _of_speech(cut: Cut, angles: Angles) -> dict[str, float]:
    speaker, first_person = cut.subject, angles.article.book.lists["tie.first_person"]
    is_critic = cut.kind == "quotation" and angles.side < 0 and not angles.sides.is_target(speaker)
    subjects = (token for token in cut.tokens if token.quoted and token.role in SUBJECTS)
    return {
        "press": speaker is not None and angles.sides.is_impartial(speaker),
        # "I ran against her" tells little of her, unlike "I think she lied".
        "of_speaker": is_critic and all(token.lower in first_person for token in subjects),
    }


def _verb_tells(verb: Token, angles: Angles) -> bool:
    """Whether the verb itself is news for the side, or what it undergoes: "faces criticism"."""
    article = angles.article
    telling = {
        term.token for term in article.stance(angles.target).terms(verb.sentence) if angles.side * term.value > 0
    }
    undergoes = verb.lemma in article.book.lists["headline.undergoing"]
    return not telling.isdisjoint([verb, *verb.children_as(Role.OBJECT, Role.PREDICATE) * undergoes])


def _opens_with_stranger(cut: Cut, angles: Angles) -> bool:
    """A bare name that neither the old headline nor the lead has, and the story seldom."""
    article, subject = angles.article, cut.subject
    if not (subject and subject.named and cut.text.startswith(subject.name)) or angles.sides.is_target(subject):
        return False
    is_rare = len(subject.mentions) < article.book.settings["headline.words"]["well_known"]
    return is_rare and not any(mention.head.sentence in article.opening for mention in subject.mentions)


def _is_riddle(noun: Token, angles: Angles) -> bool:
    """ "The letter", "this deal" or "Holt", where neither the old headline nor the lead tells of one."""
    article = angles.article
    if noun.lower in article.book.lists["definite.needs_partner"]:
        return True
    if stem_of(noun) in angles.topic or noun.role is Role.COMPOUND:
        return False
    reading, actor = article.discourse.readings.get(noun.sentence), article.actor_of(noun)
    is_named = actor is not None and actor.kind in (Kind.PERSON, Kind.ORGANIZATION) and noun.is_proper
    is_stranger = actor is not None and is_named and len(actor.mentions) < 3
    pointed_at = any(child.lower in article.book.lists["tie.demonstratives"] for child in noun.children)
    is_known = reading is not None and noun in reading.known and not noun.child(Role.COMPOUND)
    return is_stranger or pointed_at or is_known
