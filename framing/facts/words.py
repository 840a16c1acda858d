"""Words from the text alone. The parser may tag one phrase in two ways, so what a text says is read without it."""

import re
import unicodedata
from collections.abc import Callable, Mapping
from typing import NamedTuple

from framing.rulebook.morphology import known_lemma

_WORD = re.compile(
    r"""(?!cannot)[a-z]{2,}(?=[ ,])  # The usual case, first for speed.
      | \d{1,4}(?:/\d{1,4})+ | (?<![\w)%])[-−–](?=[$£€])
      | (?:(?<![\w)%])[-−–](?=\d))?(?:\d{1,3}(?:,\d\d)*(?:,\d{3})+(?!\d)|\d+|(?<![\w.])(?=\.\d))
        (?:[.:]\d+)*(?:(?:st|nd|rd|th|s)\b)?
      | (?:[^\W\d_]\.){2,} | (?:\b[a-z]{1,3})?\$ | [£¥¢฿₠-₿%&°¼-¾⅐-⅞]
      | can(?=not\b) | [^\W\d_]+?(?=n['’]t\b) | n['’]t\b | (?<=\w)['’](?:s|ll|re|ve|m|d)\b
      | [^\W\d_](?:[^\W_]|[\u0300-\u036f])*""",
    re.VERBOSE | re.IGNORECASE,
)
_PAUSE = re.compile(r"[,;:()\[\]—―–]| - ")
_ENDING = re.compile(
    r"(?:ications?|ations?|itions?|ions?|ments?|ances?|ences?|ings?|ally|ness|ure|ery|al|ly|ed|e|y|s)$"
)
_SHORTEST_STEM = 4


class FactWord(NamedTuple):
    start: int
    end: int
    text: str
    lower: str
    lemma: str
    # A comma, bracket or dash stands before it.
    after_pause: bool


def split_words(text: str, offset: int, contractions: Mapping[str, str], lemma: Callable[[str], str]) -> list[FactWord]:
    words = []
    position = 0
    for match in _WORD.finditer(text):
        start, end = match.span()
        written = match[0]
        lower = written.lower()
        if not lower.isascii():
            lower = _without_accents(lower.replace("’", "'").replace("−", "-").replace("–", "-"))
        if "'" in lower or text[end : end + 3].lower() in ("n't", "n’t"):
            lower = contractions.get(lower, lower)
        elif lower.endswith("."):
            lower = lower.replace(".", "")
        pause = start - position > 0 and text[position:start] != " " and bool(_PAUSE.search(text, position, start))
        words.append(FactWord(offset + start, offset + end, written, lower, lemma(lower), pause))
        position = end
    return words


def _without_accents(word: str) -> str:
    return "".join(letter for letter in unicodedata.normalize("NFD", word) if not unicodedata.combining(letter))


def base_form(lower: str) -> str:
    return next(filter(None, (known_lemma(lower, tag) for tag in ("VBZ", "VBD", "VBN", "VBG", "NNS"))), lower)


def stem(lemma: str) -> str:
    """What "approve" and "approval" share."""
    cut = _ENDING.sub("", lemma)
    return cut.removesuffix("at") if len(cut) > _SHORTEST_STEM + 1 else cut if len(cut) >= _SHORTEST_STEM else lemma
