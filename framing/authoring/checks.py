"""Faults of a lexicon that no example would show: duplicates, contradictions and words that inflect badly."""

from collections import defaultdict
from collections.abc import Iterator
from itertools import combinations
from typing import NamedTuple

from framing.grammar.inflection import inflect
from framing.rulebook.model import Entry, Rulebook
from framing.rulebook.morphology import is_verb, known_lemma

_Index = dict[tuple[str, str], list[Entry]]


class Fault(NamedTuple):
    place: str
    rule: str
    problem: str

    def __str__(self) -> str:
        return f"{self.place}: {self.rule}: {self.problem}"


def check_lexicon(book: Rulebook) -> Iterator[Fault]:
    index: _Index = defaultdict(list)
    for scale in book.scales.values():
        for entry in scale.entries:
            if not {scale.id, entry.word} & book.disabled:
                index[entry.word.lower(), entry.pos].append(entry)
                yield from _bad_inflection(entry, book)
    for entries in index.values():
        yield from filter(None, (_clash(earlier, later) for earlier, later in combinations(entries, 2)))
    yield from _stray_insertions(book, index)


def _clash(earlier: Entry, later: Entry) -> Fault | None:
    if (not earlier.lean and not later.lean and earlier.scale != later.scale) or _told_apart(earlier, later):
        return None
    where = f"on {earlier.scale} ({earlier.place})"
    if earlier.lean * later.lean > 0 or earlier.lean == later.lean:
        return Fault(later.place, later.scale, f"duplicate: '{later.word}' is also {where}")
    # A mild word may serve as the plain word for a stronger one.
    if abs(earlier.lean) + abs(later.lean) == 1 and earlier.scale != later.scale:
        return None
    return Fault(later.place, later.scale, f"contradiction: '{later.word}' leans another way {where}")


def _told_apart(one: Entry, other: Entry) -> bool:
    contexts = ("only_with", "not_with", "subject", "not_subject", "frames", "modifies")
    return any(getattr(one, context) != getattr(other, context) for context in contexts)


def _bad_inflection(entry: Entry, book: Rulebook) -> Iterator[Fault]:
    if entry.pos not in ("verb", "speech"):
        return
    stem = entry.word.split()[0].rpartition("-")[2]
    if is_verb(stem) or f"{stem} VBD" in book.maps["inflections"]:
        return
    if lemma := next(filter(None, (known_lemma(stem, tag) for tag in ("VBD", "VBN", "VBZ", "VBG"))), None):
        yield Fault(entry.place, entry.scale, f"'{entry.word}' is already inflected; write '{lemma}'")
        return
    past = inflect(stem, "VBD", book)
    if past not in (stem + "ed", stem + "d", stem[:-1] + "ied", stem + stem[-1] + "ed"):
        remedy = f"give its forms under `maps: inflections`, as `{stem} VBD: ...`"
        yield Fault(entry.place, entry.scale, f"'{entry.word}' would inflect as '{past}'; {remedy}")


def _stray_insertions(book: Rulebook, index: _Index) -> Iterator[Fault]:
    for insertion in book.insertions.values():
        for side, words in ((1, insertion.favorable), (-1, insertion.unfavorable)):
            for word in words:
                known = any(entry.lean * side > 0 for entry in index.get((word, insertion.pos), ()))
                if not known and word not in book.disabled:
                    problem = f"'{word}' is on no scale with that lean, so `neutralize` could not take it out"
                    yield Fault(insertion.place, insertion.id, problem)
