"""Whether a rewrite kept the facts, as far as the words alone show."""

import re
from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import cache, lru_cache
from typing import NamedTuple

from framing.evaluation.judges.prose import body_sentences, paragraphs, split_headline
from framing.evaluation.judges.stance import vader
from framing.evaluation.matching import name_words
from framing.evaluation.words import content_words, normal_form, overlap, settings, words

# Title Case leaves words up to this length in lower case.
_SMALL_WORD = 4


class _Statement(NamedTuple):
    """What a text is checked on. A headline may be replaced, so `numbers` and the fields below it leave it out."""

    all_stems: frozenset[str]
    all_names: frozenset[str]
    all_numbers: frozenset[str]
    headline_numbers: frozenset[str]
    numbers: frozenset[str]
    names: frozenset[str]
    quotations: tuple[str, ...]
    sentences: tuple[str, ...]


def changed_facts(source: str, output: str) -> list[str]:
    """The kinds of fact in which the two differ. It is empty if the facts are kept."""
    if source == output:
        return []
    old, new = _read(source), _read(output)
    lost = sorted(set(old.sentences).difference(new.sentences))
    gained = sorted(set(new.sentences).difference(old.sentences))
    kinds = {*_missing(old, new), *_missing(new, old)}
    found = {
        "number": bool(new.headline_numbers - old.all_numbers),
        "sentence": not (_retold(lost, gained, new) and _retold(gained, lost, old)),
        "negation": _differ_in(_negations, lost, gained),
        "hedge": _differ_in(_hedges, lost, gained),
        "roles": _swaps_roles(lost, gained),
    }
    return sorted(kinds.union(kind for kind, is_changed in found.items() if is_changed))


@cache
def _listed(name: str) -> frozenset[str]:
    return frozenset(settings("judge")[name])


@lru_cache(maxsize=4096)
def _read(text: str) -> _Statement:
    headline, body = split_headline(text)
    sentences = body_sentences(body)
    quoted = (part for block in paragraphs(body) for part in normal_form(block).split('"')[1::2])
    return _Statement(
        all_stems=_stems(content_words(text)),
        all_names=name_words(text),
        # "One" is often no number, so it need not stay, but it may stand for a 1.
        all_numbers=_numbers(text) | ({"1"} if "one" in words(text) else set()),
        headline_numbers=_numbers(headline),
        numbers=_numbers(body),
        names=frozenset(name for sentence in sentences for name in _names(sentence)),
        quotations=tuple(" ".join(words(part)) for part in quoted if words(part)),
        sentences=sentences,
    )


def _numbers(text: str) -> frozenset[str]:
    spelled = settings("judge")["numbers"]
    figures = (re.sub(r",(?=\d{3})", "", figure) for figure in re.findall(r"\d+(?:[.,]\d+)*", normal_form(text)))
    return frozenset([*figures, *(str(spelled[word]) for word in words(text) if word in spelled)])


def _names(sentence: str) -> Iterator[str]:
    """Capitalized words that open no sentence or quotation. In a line in Title Case, none can be told."""
    later = re.findall(r"(?:(?<=[\w,.;] )|(?<=[(-]))[^\W\d_]\w+", sentence)
    if sentence.rstrip("\"”’')").endswith(".") or any(word.islower() and len(word) > _SMALL_WORD for word in later):
        for word in later:
            if word[0].isupper() and word.lower() not in _listed("abbreviations"):
                yield from name_words(word)


def _missing(one: _Statement, other: _Statement) -> Iterator[str]:
    """The kinds of fact that `one` states and `other` lacks."""
    if one.numbers - other.all_numbers:
        yield "number"
    if one.names - other.all_names:
        yield "name"
    # Joined, since a speaker's name may be moved into the middle of a quotation, or out of it.
    quoted = f" {' '.join(other.quotations)} "
    if any(f" {quotation} " not in quoted for quotation in one.quotations):
        yield "quotation"


def _stems(content: Iterable[str]) -> frozenset[str]:
    return frozenset(word[: settings("judge")["stem_letters"]] for word in content)


def _retold(sentences: Sequence[str], in_their_place: Sequence[str], other: _Statement) -> bool:
    """Whether each has as many words in the other text's changed sentences as it has in none of its sentences."""
    told, rated = _stems(content_words(" ".join(in_their_place))), vader().lexicon
    for content in map(content_words, sentences):
        # Evaluative words are what a rewrite is meant to change.
        wanted = _stems([word for word in content if word not in rated] or content)
        if len(wanted & told) < len(wanted - other.all_stems):
            return False
    return True


def _negations(sentence: str) -> int:
    return sum(word in _listed("negations") for word in words(sentence)) + normal_form(sentence).count("n't")


def _hedges(sentence: str) -> int:
    before, spelled = ("|".join(settings("judge")[name]) for name in ("qualifiers", "numbers"))
    qualifiers = re.findall(rf"\b(?:{before}) \W?(?:\d|(?:one|{spelled})\b)", normal_form(sentence))
    return sum(word in _listed("hedges") for word in words(sentence)) + len(qualifiers)


def _differ_in(count: Callable[[str], int], lost: Sequence[str], gained: Sequence[str]) -> bool:
    """A free paraphrase may say "did not answer" for "ignored", so only sentences that are much alike are compared."""
    if sum(map(count, lost)) == sum(map(count, gained)):
        return False
    if min(len(lost), len(gained)) == 1:
        return True
    least = settings("judge")["alike_overlap"]
    return any(
        overlap(content_words(one), content_words(other)) >= least and count(one) != count(other)
        for one in lost
        for other in gained
    )


def _swaps_roles(lost: Sequence[str], gained: Sequence[str]) -> bool:
    def by_words(sentences: Sequence[str]) -> dict[tuple[str, ...], list[str]]:
        marked = (re.findall(r"\w+|[,;:]| - ", normal_form(sentence)) for sentence in sentences)
        return {tuple(sorted(tokens)): [token.strip() for token in tokens] for tokens in marked}

    old, new = by_words(lost), by_words(gained)
    return any(_is_exchange(old[key], new[key]) for key in old.keys() & new.keys())


def _is_exchange(old: list[str], new: list[str]) -> bool:
    """Whether all that happened is that X ... Y became Y ... X."""
    differing = [at for at, (one, other) in enumerate(zip(old, new, strict=True)) if one != other]
    if not differing:
        return False
    old, new = (tokens[differing[0] : differing[-1] + 1] for tokens in (old, new))
    sizes = range(1, settings("judge")["swapped_words"] + 1)
    cuts = ((old[:left], old[left:-right], old[-right:]) for left in sizes for right in sizes)
    middles = [middle for first, middle, last in cuts if middle and [*last, *middle, *first] == new]
    symmetrical = _listed("symmetrical")
    # "Was" in "was sued by" joins no equals.
    return bool(middles) and all("by" in middle or symmetrical.isdisjoint(middle) for middle in middles)
