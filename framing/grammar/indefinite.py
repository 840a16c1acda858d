"""A or an, by sound."""

import re

from framing.rulebook.model import Rulebook

_LETTERS_WITH_VOWEL_NAMES = "AEFHILMNORSX"
# 8, 80, 8,000; 11 and 18 alone, in thousands, or as a century ("an 1850s house").
_NUMBER_WITH_VOWEL = re.compile(r"8|1[18](?:\d\d)?(?:,\d{3})*(?![\d,])")


def indefinite_article(following: str, book: Rulebook) -> str:
    """`following` is the text after the article; currency signs and opening marks are silent."""
    match = re.search(r"\w[\w,]*", following)
    if match is None:
        return "a"
    word = match[0].rstrip(",")
    if word[0].isdigit():
        return "an" if _NUMBER_WITH_VOWEL.match(word) else "a"
    if _is_spelled_out(word, book):
        return "an" if word[0].upper() in _LETTERS_WITH_VOWEL_NAMES else "a"
    lower = word.lower()
    if lower.startswith(tuple(book.lists["sound.vowel"])):
        return "an"
    if lower.startswith(tuple(book.lists["sound.consonant"])) or lower in book.lists["sound.consonant_words"]:
        return "a"
    return "an" if lower[0] in "aeiouàáâäèéêëíîïóôöü" else "a"


def _is_spelled_out(word: str, book: Rulebook) -> bool:
    letters = re.split(r"\d", word)[0]
    # One letter stands alone, or before a word: "mRNA", "uPVC", "MSc", "Xbox".
    if re.fullmatch(r".|[b-df-hj-z][A-Z].*|[A-Z]{2}[a-z]+|X[^aeiouyAEIOUY].*", letters):
        return True
    if not letters.isupper() or letters.lower() in book.lists["sound.spoken_acronyms"]:
        return False
    # Long acronyms that begin like a syllable are read as words: NATO, SWAT, UNESCO.
    return len(letters) < 4 or not re.match(r"[AEIOU]|(?:[^AEIOU]|S[CKLMNPTW]|[FBCGP][LR])[AEIOU]", letters)
