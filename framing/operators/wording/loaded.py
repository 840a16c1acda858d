"""Cues for the loaded words that an article has."""

from collections.abc import Iterator, Sequence

from framing.analysis.article import Article
from framing.analysis.senses import Use
from framing.analysis.sides import Sides
from framing.document.edits import Edit
from framing.document.model import Span
from framing.operators.wording import restraint
from framing.operators.wording.extent import clusters, deletion_span, has_other_modifier, own_words
from framing.operators.wording.replacements import Wording
from framing.parse.tree import Token
from framing.patterns.cue import PLAIN, REVERSED, Cue, Telling

_REMOVABLE = ("adjective", "adverb", "quantity")


def loaded_cues(uses: Sequence[Use], comments: int, wording: Wording, sides: Sides) -> list[Cue]:
    """A mild word is a cue only in an article that is slanted anyway: `comments` counts toward that."""
    book = wording.article.book
    weights = book.settings["lexical.evidence"]
    own = [use for use in uses if not restraint.is_reported_opinion(use, wording.article)]
    found = [(cluster, _objection(cluster, wording)) for cluster in clusters(own)]
    kinds = [_kind(cluster, wording.article) for cluster, _ in found]
    changeable = [kind for kind, (_, objection) in zip(kinds, found, strict=True) if not objection]
    slant = comments * weights["clear"] + sum(weights[kind] for kind in changeable)
    words = sum(len(sentence.tokens) for sentence in wording.article.sentences)
    slanted = slant >= weights["slanted"] * max(1, words / book.settings["detect.length"]["words"])
    cues = []
    for (cluster, objection), kind in zip(found, kinds, strict=True):
        if kind != "clear" and not slanted:
            continue
        refusal = (Telling((PLAIN, REVERSED), 0, objection, refused=True),) if objection else ()
        tellings = refusal or tuple(_tellings(cluster, wording))
        # The last word of a cluster carries the edit of them all.
        evidence = weights[kind] * (weights["kept"] if objection else 1)
        cues += [word_cue(use, sides, tellings if use is cluster[-1] else (), evidence) for use in cluster]
    return cues


def word_cue(use: Use, sides: Sides, tellings: tuple[Telling, ...], evidence: float = 1, priority: float = 0) -> Cue:
    entry = use.entry
    actor = sides.owner(use.head if entry.bears_on == "object" and use.head else use.word)
    # A stranded particle is left out, so that the cue does not take in the object.
    span = use.span if use.tokens[-1].index - use.tokens[0].index < len(use.tokens) else use.tokens[0].span
    return Cue(
        operator="lexical",
        rule=entry.scale,
        span=span,
        message=f"'{entry.word}' is {describe_lean(entry.lean)} wording",
        actor=actor.name if actor else None,
        lean=entry.lean,
        bearing=sides.bearing(actor),
        marked=entry.lean != 0,
        tellings=tellings,
        priority=priority or abs(entry.lean),
        evidence=evidence,
    )


def describe_lean(lean: float) -> str:
    return "favorable" if lean > 0 else "unfavorable" if lean < 0 else "plain"


def _kind(cluster: Sequence[Use], article: Article) -> str:
    """A doubtful word is clearly loaded, but may be a source's own, or tell how something was really done."""
    use = cluster[-1]
    if all(abs(each.entry.lean) == 1 for each in cluster):
        return "mild"
    follows_verb = use.head is not None and use.shapes == {"verb"} and use.word.index > use.head.index
    return "doubtful" if follows_verb or article.reports.of(use.word) else "clear"


def _objection(cluster: Sequence[Use], wording: Wording) -> str | None:
    book = wording.article.book
    use = cluster[-1]
    for each in cluster:
        if objection := restraint.objection(each, book):
            return objection
    if use.entry.pos not in _REMOVABLE:
        return None if wording.plain_word(use) else "no plain word says the same"
    if use.head is None and use.entry.pos == "adverb":
        return "the word is all that the sentence says"
    if has_other_modifier(own_words(cluster, wording.article)[0], cluster):
        return "another word depends on it"
    if len({each.entry.lean > 0 for each in cluster if each.entry.pos == use.entry.pos}) > 1:
        return "praise and blame balance here"
    return None if wording.plain_word(use) else restraint.deletion_objection(use, book)


def _tellings(cluster: Sequence[Use], wording: Wording) -> Iterator[Telling]:
    use = cluster[-1]
    sentence = use.word.sentence
    words = sentence.text_of(Span(cluster[0].span.start, use.span.end)) if len(cluster) > 1 else _text(use.tokens)
    leaning = f"'{words}' is {describe_lean(use.entry.lean)}"
    # In indirect speech, the opposite word would be put into the source's mouth.
    reported = use.entry.pos != "speech" and wording.article.reports.of(use.word)
    opposite = None if reported else wording.loaded_word(use, -use.entry.lean)
    if opposite:
        reason = f"{leaning}; '{opposite.word}' judges the same fact the other way"
        yield Telling((REVERSED,), opposite.lean, reason, wording.edits(cluster, opposite))
    if plain := wording.plain_word(use):
        yield Telling(
            (PLAIN, REVERSED), 0, f"{leaning}; '{plain.word}' is the plain word", wording.edits(cluster, plain)
        )
    else:
        deletion = Edit(deletion_span(cluster, wording.article), ())
        yield Telling((PLAIN, REVERSED), 0, f"{leaning}, and adds no fact", (deletion,))


def _text(tokens: Sequence[Token]) -> str:
    return " ".join(token.text for token in tokens).replace(" - ", "-")
