"""`rules suggest`: draft scales from WordNet's synonyms and derived forms. A person has to finish them."""

import io
import json
import os
import re
import warnings
from collections.abc import Callable, Iterator
from functools import cache
from pathlib import Path
from typing import Any

from framing.analysis.lexicon import lexicon_of
from framing.analysis.wording import adverb_from
from framing.errors import FramingError
from framing.rulebook.compiler import FORMAT_VERSION
from framing.rulebook.model import Rulebook

_PARTS = {"adjective": "a", "adverb": "r", "verb": "v", "noun": "n"}
_SENSES = 3
_LEXICOGRAPHER_FILES = 45
_RATED = 0.5


def draft_scales(word: str, lean: str | None, book: Rulebook) -> str:
    """A rule file with one scale for each part of speech that the word has."""
    word = " ".join(word.lower().split())
    wordnet = open_wordnet()
    leaning = _leaning(book)
    lines: list[str] = []
    for pos, code in _PARTS.items():
        lemma = wordnet.morphy(word.replace(" ", "_"), code)
        if senses := lemma and wordnet.synsets(lemma, code)[:_SENSES]:
            lines += _draft(lemma.replace("_", " "), pos, senses, lean, leaning)
    if not lines:
        raise FramingError(
            f"WordNet does not have {word!r}; check the spelling, or write the scale as docs/rules.md shows"
        )
    known = sorted({entry.scale for entry in lexicon_of(book).entries(word)})
    header = ["# A draft from WordNet (Princeton University). Strike out what does not fit, and add examples."]
    header += [f"# The word is already on: {', '.join(known)}"] if known else []
    return "\n".join([*header, f"version: {FORMAT_VERSION}", "scales:", *lines, ""])


def _draft(word: str, pos: str, senses: list[Any], lean: str | None, leaning: Callable[[str], float]) -> Iterator[str]:
    related = [*senses, *(other for sense in senses for other in (*sense.similar_tos(), *sense.hypernyms()))]
    names = (name.replace("_", " ") for sense in related for name in sense.lemma_names() if name.islower())
    synonyms = [name for name in dict.fromkeys(names) if name != word]
    guess = leaning(word) or sum(map(leaning, synonyms))
    slots = {
        "unfavorable": [name for name in synonyms if leaning(name) < 0],
        "neutral": [name for name in synonyms if not leaning(name)],
        "favorable": [name for name in synonyms if leaning(name) > 0],
    }
    slots[lean or ("favorable" if guess > 0 else "unfavorable")].insert(0, word)
    yield from (f"  # {number}. {sense.definition()}" for number, sense in enumerate(senses, 1))
    if not (lean or guess):
        yield "  # Nothing shows which way the word leans: check its slot."
    yield f"  - id: my.{pos}.{re.sub(r'[^a-z0-9]+', '-', word)}"
    yield f"    pos: {pos}"
    for slot, words in slots.items():
        # A modifier with no neutral word is deleted, which is mostly right.
        unrated = slot == "neutral" and pos in ("adjective", "adverb") and words
        yield f"    {slot}: []  # unrated: {', '.join(words)}" if unrated else f"    {slot}: {json.dumps(words)}"
    own = [lemma for sense in senses for lemma in sense.lemmas() if lemma.name().replace("_", " ") == word]
    derived = [form.name() for lemma in own for form in (*lemma.derivationally_related_forms(), *lemma.pertainyms())]
    derived += [adverb_from(word)] if pos == "adjective" and open_wordnet().synsets(adverb_from(word), "r") else []
    if forms := sorted(set(derived) - {word}):
        yield f"    # derived forms, which may want scales too: {', '.join(forms).replace('_', ' ')}"


def _leaning(book: Rulebook) -> Callable[[str], float]:
    """Our own lean for a word, or else VADER's rating."""
    from vaderSentiment.vaderSentiment import SentimentIntensityAnalyzer

    ratings = SentimentIntensityAnalyzer().lexicon

    def leaning(word: str) -> float:
        rating = ratings.get(word, 0.0)
        return float(sum(entry.lean for entry in lexicon_of(book).entries(word)) or rating * (abs(rating) >= _RATED))

    return leaning


@cache
def open_wordnet() -> Any:
    try:
        import nltk
        from nltk.corpus.reader.wordnet import WordNetCorpusReader
    except ImportError:
        raise FramingError(
            '`rules suggest` needs NLTK: run pip install ".[suggest]" in a clone of the project'
        ) from None

    class WordNet(WordNetCorpusReader):  # type: ignore[misc]
        """Debian's WordNet lacks the names of the lexicographers' files and the multilingual map. We use neither."""

        def open(self, file: str) -> Any:
            if file == "lexnames":
                return io.StringIO("".join(f"{number} {number} 0\n" for number in range(_LEXICOGRAPHER_FILES)))
            return super().open(file)

        def map_wn(self, version: str = "wordnet") -> None:
            return None

    with warnings.catch_warnings():
        warnings.simplefilter("ignore")
        return WordNet(_find_wordnet(nltk), None)


def _find_wordnet(nltk: Any) -> Any:
    for folder in filter(None, (os.environ.get("WNSEARCHDIR"), "/usr/share/wordnet")):
        if Path(folder, "data.adj").is_file():
            nltk.data.path.append(str(folder))
            return str(folder)
    for resource in ("corpora/wordnet", "corpora/wordnet.zip/wordnet/"):
        try:
            return nltk.data.find(resource)
        except LookupError:
            continue
    raise FramingError("WordNet's data is missing: run `python -m nltk.downloader wordnet`, or install wordnet-base")
