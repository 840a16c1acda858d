"""Read a number, however it is spelled, with its unit and its bound: "at least $1.5m", "twenty-one per cent"."""

import re
from collections.abc import Sequence
from decimal import Decimal
from typing import NamedTuple

from framing.facts.vocabulary import Vocabulary
from framing.facts.words import FactWord

_DIGITS = re.compile(r"(-?\d{0,20}\.?\d{1,20})(?::00)?(?:st|nd|rd|th)?")
_SIGNS = {"½": Decimal("0.5"), "¼": Decimal("0.25"), "¾": Decimal("0.75")}
_HALF = _SIGNS["½"]


class Quantity(NamedTuple):
    value: str
    unit: str = ""
    # The class of its qualifier: "at_least".
    bound: str = ""


def read_quantity(words: Sequence[FactWord], start: int, vocabulary: Vocabulary) -> tuple[int, Quantity] | None:
    """The quantity that starts at this word, and the index after its last."""
    if words[start].lower.isalpha() and words[start].lower not in vocabulary.number_starts:
        return None
    length, bound = vocabulary.bounds.longest_at(words, start) or (0, "")
    index = start + length
    unit = vocabulary.book.maps["fact.currency_signs"].get(_lower(words, index), "")
    index += bool(unit)
    if share := _fraction(words, index, vocabulary):
        return share[0], Quantity(_written(share[1] * 100), "percent", bound)
    found = _value(words, index, vocabulary, money=bool(unit))
    if found is None:
        return None
    index, value = found
    if (named := vocabulary.units.longest_at(words, index)) and not words[index].after_pause:
        index, unit = index + named[0], named[1]
    if after := vocabulary.bounds_after.longest_at(words, index):
        index, bound = index + after[0], after[1]
    return index, Quantity(value, unit, bound)


def _lower(words: Sequence[FactWord], index: int) -> str:
    return words[index].lower if index < len(words) else ""


def _written(value: Decimal) -> str:
    return f"{value.normalize():f}"


def _fraction(words: Sequence[FactWord], index: int, vocabulary: Vocabulary) -> tuple[int, Decimal] | None:
    settings = vocabulary.book.settings
    first, second, third = _lower(words, index), _lower(words, index + 1), _lower(words, index + 2)
    if first == "half":
        return None if third in settings["fact.multipliers"] else (index + 1, _HALF)
    parts = settings["fact.fractions"].get(second)
    if not parts:
        return None
    count = 1 if first == "a" and third in ("of", "") else settings["fact.number_words"].get(first)
    return (index + 2, round(Decimal(int(count)) / int(parts), 2)) if count and count < parts else None


def _value(words: Sequence[FactWord], index: int, vocabulary: Vocabulary, money: bool) -> tuple[int, str] | None:
    settings = vocabulary.book.settings
    first, multipliers = _lower(words, index), settings["fact.multipliers"]
    if first in vocabulary.lists["fact.vague_numbers"]:
        return index + 1, first
    if first[-1:].isdigit() or first[:1].isdigit():
        if not (digits := _DIGITS.fullmatch(first.replace(",", ""))) or first[0].isalpha():
            return None if first[0].isalpha() else (index + 1, first)
        index, value = index + 1, Decimal(digits[1])
    elif first in _SIGNS:
        index, value = index + 1, _SIGNS[first]
    elif first == "half":
        index, value = index + 2, _HALF
    elif first == "a" and _lower(words, index + 1) in multipliers:
        index, value = index + 1, Decimal(1)
    elif first in multipliers:
        value = Decimal(1)
    elif first in settings["fact.number_words"] or first in settings["fact.ordinal_words"]:
        index, value = _below_hundred(words, index, vocabulary)
    else:
        return None
    if money and (factor := settings["fact.money_multipliers"].get(_lower(words, index))):
        return index + 1, _written(value * int(factor))
    index, value = _multiplied(words, index, value, vocabulary)
    return index, _written(value)


def _below_hundred(words: Sequence[FactWord], index: int, vocabulary: Vocabulary) -> tuple[int, Decimal]:
    cardinals, ordinals = (vocabulary.book.settings[name] for name in ("fact.number_words", "fact.ordinal_words"))
    first, second = words[index].lower, _lower(words, index + 1)
    value = int(cardinals.get(first, ordinals.get(first, 0)))
    ones = int(cardinals.get(second, ordinals.get(second, 0)))
    if first in cardinals and value >= 20 and 0 < ones < 10 and not words[index + 1].after_pause:
        return index + 2, Decimal(value + ones)
    return index + 1, Decimal(value)


def _multiplied(words: Sequence[FactWord], index: int, value: Decimal, vocabulary: Vocabulary) -> tuple[int, Decimal]:
    """Goes on through "... and a half million" and "... thousand two hundred and six"."""
    multipliers, cardinals = (vocabulary.book.settings[name] for name in ("fact.multipliers", "fact.number_words"))
    if [word.lower for word in words[index : index + 3]] == ["and", "a", "half"]:
        index, value = index + 3, value + _HALF
    total, previous = Decimal(0), 0
    while (factor := int(multipliers.get(_lower(words, index), 0))) and factor != previous:
        index, value, previous = index + 1, value * factor, factor
        if factor >= 1000 and _lower(words, index) not in multipliers:
            total, value = total + value, Decimal(0)
        rest = index + (_lower(words, index) == "and")
        if _lower(words, rest) in cardinals and not words[index].after_pause:
            end, small = _below_hundred(words, rest, vocabulary)
            # "two million and three million" are two numbers.
            if multipliers.get(_lower(words, end)) != factor:
                index, value = end, value + small
    return index, total + value
