"""Text as the metrics see it: the normal form, words, content words and sentences. No parser is involved."""

import re
import unicodedata
from functools import cache, lru_cache
from pathlib import Path
from typing import Any

import yaml

_PLAIN_MARKS = str.maketrans("‘’“”–—", "''\"\"--")
_SENTENCE_BREAK = re.compile(r"(?<=[.!?。！？])\s+|\n+")


@cache
def settings(name: str) -> Any:
    """The YAML file of that name in this folder."""
    return yaml.safe_load(Path(__file__).with_name(f"{name}.yaml").read_text(encoding="utf-8"))


@cache
def _stop_words() -> frozenset[str]:
    return frozenset(settings("paper")["metrics"]["stop_words"].split())


@lru_cache(maxsize=8192)
def normal_form(text: str) -> str:
    return " ".join(unicodedata.normalize("NFKC", text).translate(_PLAIN_MARKS).split()).lower()


@lru_cache(maxsize=8192)
def words(text: str) -> tuple[str, ...]:
    return tuple(re.findall(r"\w+", normal_form(text)))


@lru_cache(maxsize=8192)
def content_words(text: str) -> frozenset[str]:
    return frozenset(words(text)) - _stop_words()


def sentences(text: str) -> list[str]:
    return [sentence.strip() for sentence in _SENTENCE_BREAK.split(text) if sentence.strip()]


def overlap(first: frozenset[str], second: frozenset[str]) -> float:
    """Jaccard's index."""
    return len(first & second) / (len(first | second) or 1)
