"""Finding a phrase, a sentence or a name in a text."""

from collections.abc import Sequence
from difflib import SequenceMatcher

from rapidfuzz.distance import LCSseq

from framing.evaluation.words import content_words, normal_form, overlap, sentences, settings, words


def is_present(phrase: str, text: str) -> bool:
    """The paper's test: a substring, or a window of about the phrase's length that difflib finds close enough."""
    if normal_form(phrase) and normal_form(phrase) in normal_form(text):
        return True
    return bool(words(phrase)) and _has_close_window(*_as_letters(words(phrase), words(text)))


def _as_letters(phrase: Sequence[str], text: Sequence[str]) -> tuple[str, str]:
    """One character a word, which makes windows cheap to cut and compare."""
    letters = {word: chr(at) for at, word in enumerate(dict.fromkeys((*phrase, *text)))}
    return "".join(map(letters.__getitem__, phrase)), "".join(map(letters.__getitem__, text))


def _has_close_window(phrase: str, text: str) -> bool:
    """difflib's matches form a common subsequence, so the longest one bounds its ratio and rules out most windows."""
    metrics = settings("paper")["metrics"]
    threshold, slack = metrics["present_ratio"], metrics["window_slack"]
    shortest, longest = max(1, len(phrase) - slack), len(phrase) + slack

    def may_reach(window: str, size: int) -> bool:
        return bool(2.0 * LCSseq.similarity(phrase, window) / (len(phrase) + size) >= threshold)

    if not may_reach(text, shortest):
        return False
    for start in range(len(text) - shortest + 1):
        widest = text[start : start + longest]
        if not may_reach(widest, shortest):
            continue
        for size in range(shortest, len(widest) + 1):
            if may_reach(widest[:size], size) and SequenceMatcher(None, phrase, widest[:size]).ratio() >= threshold:
                return True
    return False


def distance(phrase: Sequence[str], text: Sequence[str]) -> int:
    """The least Levenshtein distance between `phrase` and any stretch of `text` (Myers, 1999, on bit vectors)."""
    if not phrase or _is_run(phrase, text):
        return 0
    places: dict[str, int] = {}
    for at, word in enumerate(phrase):
        places[word] = places.get(word, 0) | 1 << at
    every, last = (1 << len(phrase)) - 1, 1 << (len(phrase) - 1)
    rises, falls = every, 0
    least = current = len(phrase)
    for word in text:
        equal = places.get(word, 0)
        diagonal = (((equal & rises) + rises) ^ rises) | equal | falls
        gains, losses = falls | ~(diagonal | rises), rises & diagonal
        current += bool(gains & last) - bool(losses & last)
        least = min(least, current)
        rises, falls = (losses << 1 | ~(diagonal | gains << 1)) & every, gains << 1 & diagonal & every
    return least


def runs_through(sentence: str, text: str) -> bool:
    """Whether the sentence's words occur in `text` as one unbroken run."""
    return _is_run(words(sentence), words(text))


def _is_run(phrase: Sequence[str], text: Sequence[str]) -> bool:
    return f" {' '.join(phrase)} " in f" {' '.join(text)} "


def places_in(original: str, rewrite: str) -> list[int | None]:
    """For each sentence of `original`, its number among the sentences of `rewrite`, if it can be told."""
    metrics = settings("paper")["metrics"]
    candidates = [content_words(sentence) for sentence in sentences(rewrite)]
    places: list[int | None] = []
    for content in map(content_words, sentences(original)):
        overlaps = [overlap(content, candidate) for candidate in candidates]
        best = max(overlaps, default=0.0)
        placed = len(content) >= metrics["placed_words"] and best >= metrics["placed_overlap"]
        places.append(overlaps.index(best) if placed else None)
    return places


def name_words(name: str) -> frozenset[str]:
    """A name's content words, without plural or possessive endings and single letters."""
    return frozenset(word.removesuffix("s") for word in content_words(name) if len(word) > 1)


def acronyms(name: str) -> set[str]:
    initials = [word[0] for word in words(name)], [word[0] for word in words(name) if content_words(word)]
    return {"".join(letters) for letters in initials if len(letters) > 1}


def same_actor(first: str, second: str) -> bool:
    """One name lies within the other or is its acronym, or they have half of all their words in common."""
    for short, full in ((first, second), (second, first)):
        if "".join(words(short)).removeprefix("the") in acronyms(full):
            return True
    one, other = name_words(first), name_words(second)
    return bool(one and other) and (one <= other or other <= one or overlap(one, other) >= 0.5)
