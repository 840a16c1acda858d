"""Cues for the loaded words that an article has."""

from collections.abc import Container, Iterator, Sequence
from math import copysign

from framing.analysis.actors import Actor
from framing.analysis.article import Article
from framing.analysis.senses import Use
from framing.analysis.sides import Sides
from framing.document.edits import Edit
from framing.document.model import Span
from framing.operators.wording import ownership, restraint
from framing.operators.wording.extent import clusters, deletion_span, has_other_modifier
from framing.operators.wording.replacements import Wording
from framing.parse.tree import Role, Token
from framing.patterns.cue import PLAIN, REVERSED, Cue, Telling

_REPORTERS = ("clear", "doubtful", "reported", "mild", "everyday")


def loaded_cues(uses: Sequence[Use], comments: Sequence[float], wording: Wording) -> list[Cue]:
    """All but clear words are cues only in an article that is slanted anyway: the leans of its `comments` count."""
    article = wording.article
    weights = article.book.settings["lexical.evidence"]
    own = clusters([use for use in uses if not ownership.is_anothers(use, article)])
    found = [(cluster, _kind(cluster, article), _objection(cluster, wording)) for cluster in own]
    words = sum(len(sentence.tokens) for sentence in article.sentences)
    length = max(1, words / article.book.settings["detect.length"]["words"])

    def slant(kinds: Container[str]) -> float:
        counted = (weights[kind] * (weights["kept"] if kept else 1) for _, kind, kept in found if kind in kinds)
        return (len(comments) * weights["clear"] + sum(counted)) / length

    kinds = set(_REPORTERS) if slant(_REPORTERS) >= weights["slanted"] else {"clear"}
    # Where slant runs all through a whole article, the judgments in its paraphrases are the reporter's too.
    is_whole = restraint.is_whole_story(article)
    if is_whole and slant(weights) >= weights["pervasive"]:
        kinds = {*_REPORTERS, "borrowed"}
    judgments = [copysign(weights["clear"], lean) for lean in comments]
    judgments += [copysign(weights[k], c[-1].entry.lean) for c, k, _ in found if c[-1].entry.pos in restraint.MODIFIERS]
    is_one_sided = abs(sum(judgments)) / length >= weights["one_sided"] * min(length, weights["long"])
    cues = []
    for cluster, kind, objection in found:
        if kind in kinds:
            evidence = weights[kind] * (weights["kept"] if objection else 1)
            reason = objection or (_doubt(cluster, kind, is_one_sided, wording) if is_whole else None)
            refusal = (Telling((PLAIN, REVERSED), 0, reason, refused=True),) if reason else ()
            tellings = refusal or tuple(_tellings(cluster, wording))
            # The last word of a cluster carries the edit of them all.
            cues += [word_cue(use, wording, tellings if use is cluster[-1] else (), evidence) for use in cluster]
    return cues


def word_cue(
    use: Use, wording: Wording, tellings: tuple[Telling, ...], evidence: float = 1, priority: float = 0
) -> Cue:
    entry = use.entry
    actor, sign = bearer(use, wording.article, wording.sides)
    # A stranded particle is left out, so that the cue does not take in the object.
    span = use.span if use.tokens[-1].index - use.tokens[0].index < len(use.tokens) else use.tokens[0].span
    message = entry.message or f"'{entry.word}' is {describe_lean(entry.lean)} wording"
    name, lean = actor.name if actor else None, entry.lean * sign
    bearing, priority = wording.sides.bearing(actor), priority or abs(lean)
    return Cue("lexical", entry.scale, span, message, name, lean, bearing, lean != 0, tellings, priority, evidence)


def bearer(use: Use, article: Article, sides: Sides) -> tuple[Actor | None, int]:
    """Whom the word bears on, and -1 if praise in it is blame for them."""
    actor = sides.owner(use.head if use.entry.bears_on == "object" and use.head else use.word)
    return actor, sign_for(use.head, actor, article, sides) if use.entry.pos == "adjective" and use.head else 1


def sign_for(noun: Token, actor: Actor | None, article: Article, sides: Sides) -> int:
    """To cut a *vital* budget is bad, and to cut a *bloated* one is good."""
    anothers = article.actor_of(noun) or article.actor_of(noun.child(Role.POSSESSOR))
    return -1 if restraint.is_undone(noun, article.book) and not anothers and abs(sides.bearing(actor)) >= 1 else 1


def describe_lean(lean: float) -> str:
    return "favorable" if lean > 0 else "unfavorable" if lean < 0 else "plain"


def _kind(cluster: Sequence[Use], article: Article) -> str:
    """A doubtful word is clearly loaded, but may tell how something was really done."""
    use = cluster[-1]
    if any(ownership.is_likely_anothers(each, article) for each in cluster):
        return "borrowed"
    if use.entry.optional in article.book.enabled or (use.entry.layer and abs(use.entry.lean) > 1):
        return "clear"
    if all(abs(each.entry.lean) == 1 for each in cluster):
        return "everyday" if use.entry.word in article.book.lists["lexical.everyday"] else "mild"
    if ownership.report_of(use, article):
        return "reported"
    return "doubtful" if use.head and use.shapes == {"verb"} and use.word.index > use.head.index else "clear"


def _objection(cluster: Sequence[Use], wording: Wording) -> str | None:
    article, use = wording.article, cluster[-1]
    if objection := next(filter(None, (restraint.objection(each, article) for each in cluster)), None):
        return objection
    plain = wording.plain_word(use)
    if use.entry.pos not in restraint.MODIFIERS:
        return None if plain else "no plain word says the same"
    if plain and len(cluster) == 1 and (use.entry.optional or use.entry.layer):
        return None
    if use.entry.optional or (use.head is None and use.entry.pos == "adverb") or use.predicative:
        return "no plain word says the same"
    if has_other_modifier(cluster, article):
        return "another word depends on it"
    if len({each.entry.lean > 0 for each in cluster if each.entry.pos == use.entry.pos}) > 1:
        return "praise and blame balance here"
    if use.head and not plain and restraint.leaves_nothing(use, article):
        return f"'{use.head.text}' says nothing without it"
    return next(filter(None, (restraint.restriction(each, article) for each in cluster)), None)


def _doubt(cluster: Sequence[Use], kind: str, is_one_sided: bool, wording: Wording) -> str | None:
    """Why the word may be more than tone. Most such doubts fall where the writer heaps judgments on one side."""
    article, use = wording.article, cluster[-1]
    lists, scale = article.book.lists, use.entry.scale
    if use.entry.optional or use.entry.layer:
        return None
    is_dropped = use.entry.pos == "adjective" and not wording.plain_word(use)
    if is_dropped and restraint.may_select(cluster, article.book, is_one_sided):
        return "the word may say which ones are meant"
    if is_one_sided:
        return None
    if kind == "borrowed" or ownership.report_of(use, article):
        return "the word may be the source's own"
    is_tone = scale not in lists["lexical.informative"] if kind == "clear" else scale in lists["lexical.dispensable"]
    return None if is_tone else "the word may be meant as a fact"


def _fixed_words(use: Use, article: Article) -> list[Token]:
    """The fact check reads no rule, so it is told of one word that a rule found, or of those that it spells out."""
    rule = article.book.rules.get(use.entry.scale)
    spelled = " ".join(rule.patterns) if rule else ""
    return [token for token in use.tokens if " " not in use.entry.word or token.lower in spelled]


def _tellings(cluster: Sequence[Use], wording: Wording) -> Iterator[Telling]:
    use, article = cluster[-1], wording.article
    words = use.word.sentence.text_of(Span(cluster[0].span.start, use.span.end))
    leaning = f"'{words}' is {describe_lean(use.entry.lean)}"
    plain = wording.plain_word(use)
    loses = tuple(token.span for each in cluster for token in _fixed_words(each, article))
    # The opposite word would be put into a source's mouth, or deny what the word alone tells.
    honest = not (article.reports.of(use.word) or (plain and plain.instead_of))
    if honest and (opposite := wording.loaded_word(use, -use.entry.lean)):
        reason = use.entry.message or f"{leaning}; '{opposite.word}' judges the same fact the other way"
        lean = opposite.lean * bearer(use, article, wording.sides)[1]
        yield Telling((REVERSED,), lean, reason, wording.edits(cluster, opposite), loses=loses)
    if plain:
        reason = use.entry.message or f"{leaning}; '{plain.word}' is the plain word"
        yield Telling((PLAIN, REVERSED), 0, reason, wording.edits(cluster, plain))
    else:
        reason = use.entry.message or f"{leaning}, and adds no fact"
        yield Telling((PLAIN, REVERSED), 0, reason, (Edit(deletion_span(cluster, article), ()),), loses=loses)
