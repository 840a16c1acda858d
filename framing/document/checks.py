"""What is refused as an article, and the limits on size."""

import re

from framing.document.conventions import words
from framing.errors import FramingError

MAX_CHARACTERS = 500_000

_CONTROL = re.compile(r"[\x00-\x08\x0e-\x1a\x1c-\x1f\x7f-\x84\x86-\x9f\ufffd]")
_WORD = re.compile(r"[^\W\d_]+")
_SENTENCE_END = re.compile(r"\w\w[.!?](?:\s|$)|[。！？।؟]")
_LAST_LATIN_LETTER = "\u024f"
_SAMPLE = 20_000


def check_length(characters: int) -> None:
    if characters > MAX_CHARACTERS:
        raise FramingError(f"the article is over the limit of {MAX_CHARACTERS:,} characters; split it into parts")


def check_not_binary(text: str) -> None:
    if "\0" in text or len(_CONTROL.findall(text, 0, _SAMPLE)) > 2 + min(len(text), _SAMPLE) // 20:
        raise FramingError("the input is binary data, not text; give plain text, Markdown, HTML or a .docx file")


def check_article(text: str) -> None:
    """Refuse clean text that is empty or clearly not English."""
    if not text.strip():
        raise FramingError("the article is empty; give at least one sentence")
    step = len(text) // 4
    sample = text if len(text) <= _SAMPLE else " ".join(text[n * step :][: _SAMPLE // 4] for n in range(4))
    if _is_foreign(sample):
        raise FramingError("the article does not seem to be in English, the only language read; translate it first")


def _is_foreign(text: str) -> bool:
    found = _WORD.findall(text)
    english = sum(word.lower() in words("english") for word in found)
    if english > 0.1 * len(found):
        return False
    several_sentences = len(_SENTENCE_END.findall(text)) > 1
    letters = "".join(found)
    if sum(letter > _LAST_LATIN_LETTER for letter in letters) > len(letters) / 2:
        return len(letters) >= (30 if several_sentences else 120)
    if len(found) < (12 if several_sentences else 25):
        return False
    if english < 0.02 * len(found) and len({word for word in found if word.islower()}) >= 60:
        return True
    foreign = sum(word in words("foreign") for word in found)
    accented = sum(len(word) > 1 and word.islower() and not word.isascii() for word in found)
    return foreign + accented > max(2 * english, 0.08 * len(found))
