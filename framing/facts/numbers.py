"""Read a number, however it is spelled, with its sign, unit and bound: "at least $1.5m", "minus two and a half"."""

import re
import unicodedata
from collections.abc import Sequence
from decimal import Decimal
from typing import NamedTuple

from framing.facts.vocabulary import Phrases, Vocabulary
from framing.facts.words import FactWord

_DIGITS = re.compile(r"(-?\d{0,20}\.?\d{1,20})(?::00)?(?:st|nd|rd|th)?")
_SLASHED = re.compile(r"(\d\d?)/([23458]|10|16)")


class Quantity(NamedTuple):
    value: str
    unit: str = ""
    # The class of its qualifier: "at_least".
    bound: str = ""


def read_quantity(words: Sequence[FactWord], start: int, vocabulary: Vocabulary) -> tuple[int, Quantity] | None:
    """The quantity that starts at this word, and the index after its last."""
    if words[start].lower.isalpha() and words[start].lower not in vocabulary.number_starts:
        return None
    reader = _NumberReader(words, start, vocabulary)
    quantity = reader.quantity()
    return (reader.at, quantity) if quantity else None


class _NumberReader:
    """Each method that finds its part moves `at` past it."""

    def __init__(self, words: Sequence[FactWord], start: int, vocabulary: Vocabulary) -> None:
        self.at = start
        self._words, self._vocabulary, settings = words, vocabulary, vocabulary.book.settings
        self._cardinals, self._ordinals = settings["fact.number_words"], settings["fact.ordinal_words"]
        self._multipliers, self._parts = settings["fact.multipliers"], settings["fact.fractions"]

    def quantity(self) -> Quantity | None:
        vocabulary = self._vocabulary
        bound = self._phrase(vocabulary.bounds)
        is_negative = self._skip(*vocabulary.lists["fact.minus_signs"])
        unit = self._currency()
        if self._word() in vocabulary.lists["fact.vague_numbers"] or self._is_code():
            self.at += 1
            return Quantity(self._word(-1), self._unit() or unit, bound)
        value = self._whole()
        part = self._fraction(after_whole=value is not None)
        if value is None and part and not (unit or self._is_part_of_one()):
            percent = 100 * part
            return Quantity(_written(percent if percent == round(percent, 1) else round(percent, 0)), "percent", bound)
        if value is None and not part:
            return None
        value = (value or Decimal(0)) + part.copy_sign(value or 1)
        if unit and (factor := vocabulary.book.settings["fact.money_multipliers"].get(self._word())):
            self.at, value = self.at + 1, value * int(factor)
        value, unit = self._multiplied(value), self._unit() or unit
        if self._word(1) == "zero" and self._skip("below"):
            self.at, is_negative = self.at + 1, True
        return Quantity(
            _written(-value if is_negative else value), unit, self._phrase(vocabulary.bounds_after) or bound
        )

    def _word(self, ahead: int = 0) -> str:
        return self._words[self.at + ahead].lower if self.at + ahead < len(self._words) else ""

    def _runs_on(self) -> bool:
        return self.at < len(self._words) and not self._words[self.at].after_pause

    def _skip(self, *words: str) -> bool:
        found = self._word() in words
        self.at += found
        return found

    def _phrase(self, phrases: Phrases[str]) -> str:
        length, name = phrases.longest_at(self._words, self.at) or (0, "")
        self.at += length
        return name

    def _unit(self) -> str:
        return self._phrase(self._vocabulary.units) if self._runs_on() else ""

    def _currency(self) -> str:
        """A sign that no list has, such as "Z$", is a currency of its own."""
        sign = self._word()
        is_sign = bool(sign) and unicodedata.category(sign[-1]) == "Sc"
        name = self._vocabulary.book.maps["fact.currency_signs"].get(sign, sign if is_sign else "")
        self.at += bool(name)
        return name

    def _is_code(self) -> bool:
        """Digits that are no amount: "3:15", "1990s", "9/11"."""
        word = self._word()
        return word[:1].isdecimal() and not _DIGITS.fullmatch(word.replace(",", "")) and not _part_in_digits(word)

    def _whole(self) -> Decimal | None:
        word = self._word()
        if digits := _DIGITS.fullmatch(word.replace(",", "")):
            self.at += 1
            return Decimal(digits[1])
        if word in self._multipliers or (word == "a" and self._word(1) in self._multipliers):
            self._skip("a")
            return Decimal(1)
        if word in self._cardinals and int(self._cardinals[word]) < int(self._parts.get(self._word(1), 0)):
            return None
        return self._below_hundred() if word in self._cardinals or word in self._ordinals else None

    def _below_hundred(self) -> Decimal:
        first = self._word()
        value, ones = (int(self._cardinals.get(word, self._ordinals.get(word, 0))) for word in (first, self._word(1)))
        self.at += 1
        if first in self._cardinals and value >= 20 and 0 < ones < 10 and self._runs_on():
            self.at, value = self.at + 1, value + ones
        return Decimal(value)

    def _fraction(self, after_whole: bool) -> Decimal:
        """ "½", "3/4", "half", "two thirds", or after a whole number "and a half"; 0 if there is none."""
        if (part := _part_in_digits(self._word())) and (not after_whole or self._runs_on()):
            self.at += 1
            return part
        if not after_whole and self._skip("half"):
            return Decimal("0.5")
        count, name, following = (self._word(after_whole + ahead) for ahead in range(3))
        if name not in self._parts or (after_whole and self._word() != "and"):
            return Decimal(0)
        # "A third try" counts tries, and "a quarter" alone is a season.
        is_measure = name not in self._ordinals and self._measures(after_whole + 2)
        is_one = count in ("a", "an") and (after_whole or following in ("of", "") or is_measure)
        parts = 1 if is_one else int(self._cardinals.get(count, 0))
        if not 0 < parts < int(self._parts[name]):
            return Decimal(0)
        self.at += after_whole + 2
        return Decimal(parts) / int(self._parts[name])

    def _measures(self, ahead: int) -> bool:
        unit = self._vocabulary.units.longest_at(self._words, self.at + ahead)
        return self._word(ahead) in self._multipliers or unit is not None

    def _is_part_of_one(self) -> bool:
        """ "Half a mile" and "a quarter of a million" are amounts, and "half of the staff" is a share."""
        ahead = self._word() == "of"
        article = self._word(ahead) in ("a", "an")
        if (ahead and not article) or not (self._measures(ahead + article) or (article and not ahead)):
            return self._word(-1)[:1].isnumeric() and not ahead
        self.at += ahead + article
        return True

    def _multiplied(self, value: Decimal) -> Decimal:
        """Goes on through "... thousand two hundred and six" and "... million and a half"."""
        total, previous = Decimal(0), 0
        while (factor := int(self._multipliers.get(self._word(), 0))) and factor != previous:
            self.at, value, previous = self.at + 1, value * factor, factor
            value += factor * self._fraction(after_whole=True)
            if factor >= 1000 and self._word() not in self._multipliers:
                total, value = total + value, Decimal(0)
            end = self.at
            if self._runs_on() and self._word(self._word() == "and") in self._cardinals:
                self._skip("and")
                small = self._below_hundred()
                # "two million and three million" are two numbers.
                is_another = int(self._multipliers.get(self._word(), 0)) == factor
                self.at, value = (end, value) if is_another else (self.at, value + small)
        return total + value


def _part_in_digits(word: str) -> Decimal | None:
    if len(word) == 1 and "VULGAR FRACTION" in unicodedata.name(word, ""):
        word = unicodedata.normalize("NFKC", word).replace("\u2044", "/")
    found = _SLASHED.fullmatch(word)
    return Decimal(found[1]) / int(found[2]) if found and 0 < int(found[1]) < int(found[2]) else None


def _written(value: Decimal) -> str:
    return f"{value.normalize():f}"
