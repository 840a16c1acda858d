"""Sentences as a reader sees them. The paper's metrics have their own, which end at "Mr." and at every line's end."""

import re
from functools import lru_cache

from framing.evaluation.words import settings

_ENDED = re.compile(r"[.!?…][\"”’')\]]*$")
_POSSIBLE_END = re.compile(r"(\w*)([.!?])[\"”’')\]]* (?=[\"“‘'(\[]?[A-Z0-9])")


def split_headline(text: str) -> tuple[str, str]:
    """The headline, which is empty if there is none, and the rest."""
    first, _, rest = text.strip().partition("\n")
    is_short = len(first.split()) <= settings("judge")["headline_words"]
    stands_apart = not rest.partition("\n")[0].strip() or not rest.lstrip()[:1].islower()
    has_stop = re.search(r"[a-z0-9]\.[\"”’')\]]*$|[,;]$", first.strip())
    return (first.strip(), rest) if rest and is_short and stands_apart and not has_stop else ("", text)


def paragraphs(text: str) -> list[str]:
    """A line that stops in mid-sentence runs on."""
    found: list[list[str]] = [[]]
    for line in (" ".join(line.split()) for line in text.splitlines()):
        found[-1] += [line] * bool(line)
        if not line or (_ENDED.search(line) and not _is_abbreviation(re.split(r"\W", line[:-1])[-1])):
            found.append([])
    return [" ".join(lines) for lines in found if lines]


@lru_cache(maxsize=8192)
def body_sentences(body: str) -> tuple[str, ...]:
    found = []
    for paragraph in paragraphs(body):
        start = 0
        for end in _POSSIBLE_END.finditer(paragraph):
            if end[2] != "." or not _is_abbreviation(end[1]):
                found.append(paragraph[start : end.end()].strip())
                start = end.end()
        found.append(paragraph[start:])
    return tuple(found)


def read_sentences(text: str) -> tuple[str, ...]:
    """The headline, if there is one, comes first."""
    headline, body = split_headline(text)
    return (headline,) * bool(headline) + body_sentences(body)


def _is_abbreviation(word: str) -> bool:
    return (len(word) == 1 and word.isalpha()) or word.lower() in settings("judge")["abbreviations"]
