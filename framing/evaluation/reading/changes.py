"""The sentences that a rewrite changed, found from the two texts alone."""

from collections.abc import Sequence
from typing import NamedTuple

from framing.evaluation.judges.prose import read_sentences, split_headline
from framing.evaluation.words import content_words, overlap, settings


class ChangedSentence(NamedTuple):
    previous: str
    old: str
    new: str


def changed_sentences(source: str, output: str) -> list[ChangedSentence]:
    """A sentence that only moved is no change. Those that were split or joined make one change."""
    before, after = read_sentences(source), read_sentences(output)
    lost = {at: sentence for at, sentence in enumerate(before) if sentence not in after}
    gained = {at: sentence for at, sentence in enumerate(after) if sentence not in before}
    groups: list[tuple[set[int], set[int]]] = []
    if 0 in lost and 0 in gained and split_headline(source)[0] and split_headline(output)[0]:
        del lost[0], gained[0]
        groups.append(({0}, {0}))
    if len(lost) == len(gained) == 1:
        links = [({*lost}, {*gained})]
    else:
        links = [({at}, _closest(sentence, gained)) for at, sentence in lost.items()]
        links += [(_closest(sentence, lost), {at}) for at, sentence in gained.items()]
    for old, new in links:
        for group in [group for group in groups if group[0] & old or group[1] & new]:
            groups.remove(group)
            old, new = old | group[0], new | group[1]
        groups.append((old, new))
    groups.sort(key=lambda group: min(group[0] or group[1]))
    return [
        ChangedSentence(
            _previous(before, old) if old else _previous(after, new), _joined(before, old), _joined(after, new)
        )
        for old, new in groups
    ]


def _closest(sentence: str, candidates: dict[int, str]) -> set[int]:
    """One place, or none."""
    wanted = content_words(sentence)
    least = max(1, settings("reading")["paired_share"] * len(wanted))
    near = {at: found for at, other in candidates.items() if len(wanted & (found := content_words(other))) >= least}
    return {max(near, key=lambda at: overlap(wanted, near[at]))} if near else set()


def _previous(sentences: Sequence[str], places: set[int]) -> str:
    return sentences[min(places) - 1] if min(places) else ""


def _joined(sentences: Sequence[str], places: set[int]) -> str:
    return " ".join(sentences[at] for at in sorted(places))
