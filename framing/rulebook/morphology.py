"""LemmInflect's dictionary as small tables. Its own first call takes half a second; these load from the cache."""

from dataclasses import dataclass
from functools import cache, lru_cache
from importlib.metadata import version

from framing.rulebook.cache import cached

_INFLECTED_TAGS = ("VBD", "VBN", "VBG", "VBZ", "NNS")
_TABLE_FORMAT = 1


@dataclass(frozen=True)
class _Tables:
    # tag -> lemma -> its spellings, joined by "/"; and tag -> spelling -> lemma.
    forms: dict[str, dict[str, str]]
    lemmas: dict[str, dict[str, str]]
    words: frozenset[str]


@cache
def inflector_version() -> str:
    return version("lemminflect")


@cache
def _tables() -> _Tables:
    return cached(f"morphology-{_TABLE_FORMAT}-{inflector_version()}", _build)


def _build() -> _Tables:
    import lemminflect

    words = [word for word in lemminflect.Inflections()._getInflDict() if word.islower()]
    tables = _Tables({tag: {} for tag in _INFLECTED_TAGS}, {tag: {} for tag in _INFLECTED_TAGS}, frozenset(words))
    for lemma in words:
        known = lemminflect.getAllInflections(lemma)
        for tag in _INFLECTED_TAGS:
            spellings = known.get(tag) or (known.get("VBD", ()) if tag == "VBN" else ())
            if spellings:
                tables.forms[tag][lemma] = "/".join(spellings)
            for spelling in spellings:
                # Where two lemmas share a spelling, LemmInflect lists the likelier first.
                likeliest = lemminflect.getAllLemmas(spelling).get("NOUN" if tag == "NNS" else "VERB", ())[:1]
                if spelling not in tables.lemmas[tag] or lemma in likeliest:
                    tables.lemmas[tag][spelling] = lemma
    return tables


def is_common_word(word: str) -> bool:
    """Whether the dictionary has this lower-case word, in any form."""
    tables = _tables()
    return word in tables.words or any(word in lemmas for lemmas in tables.lemmas.values())


def is_verb(lemma: str) -> bool:
    return lemma in _tables().forms["VBD"]


def is_noun(lemma: str) -> bool:
    return lemma in _tables().forms["NNS"]


def known_lemma(word: str, tag: str) -> str | None:
    """The lemma of which the dictionary lists `word` as the `tag` form."""
    return _tables().lemmas.get(tag, {}).get(word)


def is_third_person(word: str) -> bool:
    """Whether a lower-case word could be a verb such as "opens", whatever the tagger took it for."""
    return word.endswith("s") and known_lemma(word, "VBZ") not in (None, word)


def lemma_of(word: str, tag: str) -> str:
    """The lemma of a lower-case word with a Penn tag. The tagger confuses the two past forms, so either serves."""
    if tag not in _INFLECTED_TAGS:
        return word
    other_past = {"VBD": "VBN", "VBN": "VBD"}.get(tag, "")
    return known_lemma(word, tag) or known_lemma(word, other_past) or _guess_lemma(word, tag)


@lru_cache(maxsize=4096)
def _guess_lemma(word: str, tag: str) -> str:
    if tag == "NNS":
        return word[:-3] + "y" if word.endswith("ies") else word.removesuffix("s")
    if not word.isalpha() or word in _tables().words:
        return word
    import lemminflect

    return str(next(iter(lemminflect.getAllLemmasOOV(word, "VERB").get("VERB", ())), word))


def spellings_of(lemma: str, tag: str) -> list[str]:
    """The `tag` forms of one word, likeliest first."""
    if tag not in _INFLECTED_TAGS:
        return [lemma]
    if known := _tables().forms[tag].get(lemma):
        return known.split("/")
    import lemminflect

    guessed = lemminflect.getAllInflectionsOOV(lemma, "NOUN" if tag == "NNS" else "VERB")
    return list(guessed.get(tag, ())) or [lemma]
