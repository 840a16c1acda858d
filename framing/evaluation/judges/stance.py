"""How a text leans toward its target, from -1 to 1: a weighted mean of the ratings of its sentences."""

import math
import re
from collections.abc import Callable, Sequence
from functools import cache, lru_cache
from importlib.metadata import version
from typing import NamedTuple, Protocol

from vaderSentiment.vaderSentiment import SentimentIntensityAnalyzer

from framing.errors import FramingError
from framing.evaluation.judges.prose import read_sentences, split_headline
from framing.evaluation.matching import acronyms
from framing.evaluation.words import content_words, settings

StanceFunction = Callable[[str, str | None], float]


class Excerpted(NamedTuple):
    """A sentence, cut where it first names the target. If it does not, all of it is `before`."""

    before: str
    name: str = ""
    after: str = ""

    def with_name(self, stand_in: str) -> str:
        return self.before + (stand_in if self.name else "") + self.after


class SentenceRater(Protocol):
    signature: str
    # Whether a rating is toward the named target, and means nothing without one. Otherwise it is the sentence's tone.
    needs_target: bool

    def rate(self, sentences: Sequence[Excerpted]) -> list[float]:
        """Each from -1 to 1."""


@cache
def vader() -> SentimentIntensityAnalyzer:
    return SentimentIntensityAnalyzer()


class VaderRater:
    needs_target = False

    def __init__(self) -> None:
        self.signature = f"vader-{version('vaderSentiment')}"

    def rate(self, sentences: Sequence[Excerpted]) -> list[float]:
        stand_in = settings("judge")["stance"]["stand_in"]
        return [vader().polarity_scores(sentence.with_name(stand_in))["compound"] for sentence in sentences]


def rate_stances(rater: SentenceRater, texts: Sequence[tuple[str, str | None]]) -> list[float]:
    """The stance of each text toward its target. A sentence that several texts share is rated once."""
    weighed = [_weighed(text, target, rater.needs_target) for text, target in texts]
    distinct = list(dict.fromkeys(sentence for sentences in weighed for sentence, _ in sentences))
    ratings = dict(zip(distinct, rater.rate(distinct), strict=True))
    return [
        math.fsum(weight * ratings[sentence] for sentence, weight in sentences)
        / (math.fsum(weight for _, weight in sentences) or 1)
        for sentences in weighed
    ]


def call_stances(judge: StanceFunction, texts: Sequence[tuple[str, str | None]]) -> list[float]:
    """The same from a user's function."""
    ratings = {}
    for text, target in dict.fromkeys(texts):
        rating = judge(text, target)
        if not hasattr(rating, "__float__") or not -1 <= float(rating) <= 1:
            raise FramingError(f"the judge gave {rating!r:.40}: have it return a number from -1 to 1")
        ratings[text, target] = float(rating)
    return [ratings[text] for text in texts]


def names_target(text: str, target: str) -> bool:
    return bool(_name_pattern(target).search(" ".join(text.split())))


def _weighed(text: str, target: str | None, needs_target: bool) -> list[tuple[Excerpted, float]]:
    """The headline and the lead weigh 1, and the nth sentence of the body 1/n."""
    first = 0 if split_headline(text)[0] else 1
    unnamed = 0 if needs_target else settings("judge")["stance"]["unnamed_weight"]
    sentences = enumerate((_excerpt(sentence, target) for sentence in read_sentences(text)), first)
    return [(one, (1 if one.name else unnamed) / max(1, place)) for place, one in sentences if one.name or unnamed]


def _excerpt(sentence: str, target: str | None) -> Excerpted:
    found = _name_pattern(target).search(sentence) if target else None
    return Excerpted(sentence[: found.start()], found[0], sentence[found.end() :]) if found else Excerpted(sentence)


@lru_cache(maxsize=1024)
def _name_pattern(target: str) -> re.Pattern[str]:
    """The whole name; its head (a surname, "council", "ministry" before "of") with any words before it; its acronym."""
    whole = re.findall(r"\w+", re.sub(r"['’]s\b|\(.*?\)", "", target))
    titles = settings("judge")["abbreviations"]
    kept = [at for at, word in enumerate(whole) if content_words(word) and word.lower() not in titles]
    if not kept:
        return re.compile(rf"(?<!\w){re.escape(target)}(?!\w)", re.IGNORECASE)
    whole = whole[kept[0] : kept[-1] + 1]
    *first, head = whole[: whole.index("of")] if "of" in whole else whole
    forms = [r"\W{1,3}".join(whole)]
    if len(head) > 1:
        forms.append("".join(rf"(?:{word}\W{{1,3}})?" for word in first) + head)
    forms += [f"(?-i:{letters.upper()})" for letters in sorted(acronyms(" ".join(whole)))]
    return re.compile(rf"\b(?:{'|'.join(forms)})\b", re.IGNORECASE)
