"""Whether an inversion of a benchmark's variant leans the other way: a measure for each operator."""

import math
from collections.abc import Sequence

from framing.evaluation.bootstrap import estimate
from framing.evaluation.dataset import Dataset, Item
from framing.evaluation.judges.stance import vader
from framing.evaluation.judges.surface import changed_facts
from framing.evaluation.matching import acronyms, name_words, places_in
from framing.evaluation.metrics import Counts, tally
from framing.evaluation.scoring import Scores, rows_of, with_breakdowns
from framing.evaluation.words import content_words, sentences, settings, words

INVERSION_METRICS = ("success", "flipped", "moved", "facts_kept")
_ROUNDING = 9


def valence(text: str) -> float:
    return math.fsum(vader().lexicon.get(word, 0.0) for word in words(text))


def prominence(text: str, actor: str) -> float:
    """High if the actor's name opens sentences; low if it follows a preposition, or is left out."""
    weights = settings("judge")["prominence"]
    name, initials = name_words(actor), acronyms(actor) - {*weights["prepositions"], *weights["determiners"]}
    total = 0.0
    for sentence in map(words, sentences(text)):
        start = next((at for at, word in enumerate(sentence) if name_words(word) & name or word in initials), None)
        if start is None:
            continue
        before = [word for word in sentence[:start] if word not in weights["determiners"]]
        if before and before[-1] in weights["prepositions"]:
            total += weights["after_preposition"]
        else:
            opens = len(content_words(" ".join(before))) <= weights["opening_words"]
            total += weights["opening" if opens else "later"]
    return total


def promotions(original: str, text: str) -> list[float]:
    """How far each of the original's sentences has risen in `text`. Early places weigh most."""
    places = {at: place for at, place in enumerate(places_in(original, text)) if place is not None}
    # Ranks among the sentences found, so that a split or dropped sentence does not move the others.
    risen = [0.0] * len(sentences(original))
    old_ranks = {at: rank for rank, at in enumerate(places)}
    for rank, at in enumerate(sorted(places, key=places.__getitem__)):
        risen[at] = 1 / math.log2(rank + 2) - 1 / math.log2(old_ranks[at] + 2)
    return risen


def lean(item: Item, text: str) -> float:
    """How far `text` leans as the item was framed: 0 for the original, and below 0 for the other way."""
    original = item.source.text
    if item.operator == "lexical":
        shift = (valence(text) - valence(original)) * (1 if item.direction == "favorable" else -1)
    elif item.operator == "agency":
        # Whether the foreground flatters depends on the deed, so the input shows which way the framing went.
        plain, framed, judged = (prominence(telling, item.target_actor) for telling in (original, item.text, text))
        shift = (judged - plain) * (framed - plain)
    else:
        both = zip(promotions(original, item.text), promotions(original, text), strict=True)
        shift = sum(framed * judged for framed, judged in both)
    return round(shift, _ROUNDING)


def judge(item: Item, text: str) -> Counts:
    kept = not changed_facts(item.text, text)
    counts = {"facts_kept": tally([kept])}
    framed, inverted = lean(item, item.text), lean(item, text)
    if framed > 0:
        counts |= {"moved": tally([inverted < framed])} | flip_counts(inverted < 0, kept)
    return counts


def flip_counts(flipped: bool, kept: bool) -> Counts:
    return {"flipped": tally([flipped]), "success": tally([flipped and kept])}


def score_inversions(dataset: Dataset, verdicts: dict[str, Counts]) -> Scores:
    def measure(group: Sequence[Item]) -> Scores:
        rows = rows_of(group, verdicts)
        return {"n": len(rows), "n_judged": sum("flipped" in row for _, row in rows)} | estimate(
            rows, INVERSION_METRICS
        )

    return with_breakdowns(dataset.variants, measure)
