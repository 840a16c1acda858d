"""The rulebook's words, as the tables that the fact comparison looks them up in."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from functools import cache, lru_cache
from itertools import permutations, product
from typing import Generic, NamedTuple, TypeVar

from framing.analysis.actors import Actor
from framing.analysis.lexicon import bare_word, lexicon_of
from framing.facts.words import FactWord, base_form, split_words
from framing.grammar.inflection import inflect
from framing.rulebook.model import Rulebook
from framing.rulebook.morphology import is_common_word

_T = TypeVar("_T")
_VERB_TAGS = ("VBZ", "VBD", "VBN", "VBG")
_TAGS = {"noun": ("NNS",), "verb": _VERB_TAGS, "speech": _VERB_TAGS}
_MODIFIERS = ("adjective", "adverb", "quantity")


class Sense(NamedTuple):
    """A scale or a set of synonyms that a word belongs to."""

    group: str
    lean: int = 0
    # It judges, and may come or go with no change of fact.
    optional: bool = False


def _spells(word: FactWord, piece: str) -> bool:
    return piece in (word.lower, word.lemma)


class Phrases(Generic[_T]):
    def __init__(self) -> None:
        self._by_first: dict[str, list[tuple[list[str], _T]]] = defaultdict(list)

    def add(self, pieces: list[str], value: _T) -> None:
        if pieces:
            self._by_first[pieces[0]].append((pieces, value))

    def at(self, words: Sequence[FactWord], index: int) -> Iterator[tuple[int, _T]]:
        """The length and value of each phrase that starts here, as written or by lemma."""
        first = words[index]
        for spelling in (first.lower,) if first.lower == first.lemma else (first.lower, first.lemma):
            for pieces, value in self._by_first.get(spelling, ()):
                found = words[index + 1 : index + len(pieces)]
                if len(found) == len(pieces) - 1 and all(map(_spells, found, pieces[1:])):
                    yield len(pieces), value

    def longest_at(self, words: Sequence[FactWord], index: int) -> tuple[int, _T] | None:
        if index >= len(words) or not (words[index].lower in self._by_first or words[index].lemma in self._by_first):
            return None
        return max(self.at(words, index), key=lambda found: found[0], default=None)


class Vocabulary:
    def __init__(self, book: Rulebook) -> None:
        self.book = book
        self.lists = book.lists
        self._forms = book.maps["fact.lemmas"] | dict(self._forms_of_users_words())
        self.lemma = lru_cache(maxsize=1 << 16)(self._lemma)
        self.marks = self._phrases("fact.mark.")
        self.bounds = self._phrases("fact.bound.")
        self.bounds_after = self._phrases("fact.bound_after.")
        self.units = self._phrases("fact.unit.")
        for unit in book.lists["fact.other_units"]:
            self.units.add([unit], unit)
            self.units.add([unit + "s"], unit)
        self.number_starts = {"a", "an", "half", *book.maps["fact.currency_signs"]}.union(
            (phrase.split()[0] for _, phrase in self._lists_under("fact.bound.")),
            *(book.lists[name] for name in ("fact.vague_numbers", "fact.minus_signs")),
            *(book.settings[name] for name in ("fact.number_words", "fact.ordinal_words", "fact.multipliers")),
        )
        self.pairs = cache(self._pairs)
        self.synonym = {phrase: name for name, phrase in self._lists_under("fact.same.")}
        self._synonyms: dict[str, list[str]] = defaultdict(list)
        self.senses: Phrases[Sense] = Phrases()
        self.speech = set(book.lists["fact.reporting_verbs"]) | {"accord"}
        self._add_senses()
        nominals = {phrase.split()[-1]: verb for verb, phrase in book.maps["nominal.phrases"].items()}
        self.verb_of_noun = {
            self.lemma(noun): self.lemma(verb) for noun, verb in (nominals | book.maps["verb_of_noun"]).items()
        }

    def words(self, text: str, offset: int = 0) -> list[FactWord]:
        return split_words(text, offset, self.book.maps["fact.contractions"], self.lemma)

    def names_of(self, actor: Actor) -> set[str]:
        names = {mention.name.text for mention in actor.mentions if mention.name}
        return {word.lemma for name in names for word in self.words(name)}

    def words_for(self, actor: Actor) -> set[str]:
        """Its names, and the titles and nouns that say what it is."""
        titles = {token.text for mention in actor.mentions if mention.name for token in mention.name.title[-1:]}
        return self.names_of(actor) | {w.lemma for text in titles | actor.descriptions for w in self.words(text)}

    def is_idle(self, word: FactWord) -> bool:
        """Whether the word only wraps or judges, whatever its part of speech."""
        return word.lemma in self.lists["fact.light_words"] or self._is_evaluative(word)

    def judges(self, word: FactWord) -> bool:
        return self._is_evaluative(word) or any(sense.optional for _, sense in self.senses.at([word], 0))

    def _is_evaluative(self, word: FactWord) -> bool:
        return not self.lists["fact.evaluative_words"].isdisjoint((word.lemma, word.lower))

    def _pairs(self, name: str) -> set[tuple[str, ...]]:
        """Each two members of each "a | b | c" line of a list, both ways round."""
        return {pair for line in self.lists[name] for pair in permutations(map(str.strip, line.split("|")), 2)}

    def meanings(self, lemma: str) -> set[str]:
        """The word itself, and the names of the synonym sets that it is in."""
        return {lemma, *self._synonyms.get(self.verb_of_noun.get(lemma, lemma), ()), *self._synonyms.get(lemma, ())}

    def exclude_each_other(self, first: str, second: str) -> bool:
        return self._related(first, second, "fact.contrasts") and self.meanings(first).isdisjoint(self.meanings(second))

    def are_converses(self, first: str, second: str) -> bool:
        return self._related(first, second, "fact.converses")

    def _related(self, first: str, second: str, relation: str) -> bool:
        return not self.pairs(relation).isdisjoint(product(self.meanings(first), self.meanings(second)))

    def _forms_of_users_words(self) -> Iterator[tuple[str, str]]:
        """The dictionary may not have them."""
        for entry in (entry for scale in self.book.scales.values() for entry in scale.entries if entry.layer):
            word = bare_word(entry).lower().split()[-1 if entry.pos == "noun" else 0]
            yield from ((inflect(word, tag, self.book), word) for tag in _TAGS.get(entry.pos, ()))

    def _lemma(self, lower: str) -> str:
        lemma = self._forms.get(lower) or base_form(lower)
        american = lexicon_of(self.book).american(lemma)
        return base_form(american) if american != lemma and is_common_word(base_form(american)) else lemma

    def _pieces(self, phrase: str) -> list[str]:
        return [word.lower for word in self.words(phrase)]

    def _lists_under(self, prefix: str) -> Iterator[tuple[str, str]]:
        for name in sorted(name for name in self.lists if name.startswith(prefix)):
            for phrase in sorted(self.lists[name]):
                yield name.removeprefix(prefix), phrase

    def _phrases(self, prefix: str) -> Phrases[str]:
        table: Phrases[str] = Phrases()
        for name, phrase in self._lists_under(prefix):
            table.add(self._pieces(phrase), name)
        return table

    def _add_senses(self) -> None:
        for name, phrase in self._lists_under("fact.same."):
            self.senses.add(self._pieces(phrase), Sense(name))
            self._synonyms[phrase].append(name)
        for scale in self.book.scales.values():
            for entry in scale.entries:
                word = bare_word(entry).lower()
                pieces = [word] if word.isalpha() else self._pieces(word)
                optional = bool(entry.lean) and entry.pos in _MODIFIERS and entry.rewrite
                self.senses.add(pieces, Sense(scale.id, entry.lean, optional))
                if entry.pos == "speech" and len(pieces) == 1:
                    self.speech.add(word)
        for insertion in self.book.insertions.values():
            for lean, words in ((2, insertion.favorable), (-2, insertion.unfavorable)):
                for word in words:
                    self.senses.add([word] if word.isalpha() else self._pieces(word), Sense("inserted", lean, True))


@lru_cache(maxsize=8)
def vocabulary_of(book: Rulebook) -> Vocabulary:
    return Vocabulary(book)
