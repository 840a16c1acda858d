"""What joins one passage to another below it: shared words, the parts that these play, speakers and times."""

import math
from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray

from framing.analysis.discourse import Discourse, Reading, stem_of
from framing.parse.tree import AUXILIARIES, SUBJECTS, Role, Token

Array = NDArray[np.float64]
# An entity grid: the part that a word plays in the upper passage, and in the lower.
_SHARED = {
    "subject_subject": ("subjects", "subjects"),
    "object_subject": ("objects", "subjects"),
    "object_object": ("objects", "objects"),
    "end_start": ("end", "start"),
    "start_end": ("start", "end"),
    "the_told": ("stems", "known"),
    "surname": ("names", "short"),
    "speaker_told": ("stems", "speaker"),
    "same_tense": ("tense", "tense"),
}
# How many content words make a sentence's start or end, and how many sentences a passage's.
_EDGE = 4
_CLOSING = 3


def find_links(passages: Sequence[Sequence[Reading]], discourse: Discourse) -> dict[str, Array]:
    """Each table has a row for the upper passage, and a column for the lower."""
    short = {name.last for introduction in discourse.introductions for name in introduction.short}
    uppers = [_parts(passage[-_CLOSING:], short) for passage in passages]
    lowers = [_parts(passage[:1], short) for passage in passages]

    def shared(upper: set[str], lower: set[str]) -> float:
        return math.fsum(1 / max(1, discourse.spread[stem] - 1) for stem in upper & lower)

    def similarity(upper: Sequence[Reading], lower: Sequence[Reading]) -> float:
        pairs = ((one, other) for one in upper[-_CLOSING:] for other in lower[:2])
        return 0 if upper is lower else max(discourse.similarity(*pair) for pair in pairs)

    alike = np.sqrt([[similarity(upper, lower) for lower in passages] for upper in passages])
    years = np.array([max(passage[0].years, default=0) for passage in passages])
    links = {
        "alike": alike,
        "unrelated": alike == 0,
        # No other passage is more like the lower one; or, like the upper one.
        "likest_above": (alike == alike.max(axis=0)) & (alike > 0),
        "likest_below": (alike == alike.max(axis=1)[:, None]) & (alike > 0),
        "later_year": np.sign(years - years[:, None]) * np.outer(years > 0, years > 0),
    }
    for name, (one, other) in _SHARED.items():
        links[name] = np.sqrt([[shared(upper[one], lower[other]) for lower in lowers] for upper in uppers])
    return {name: table * (1 - np.eye(len(passages))) for name, table in links.items()}


def _parts(readings: Sequence[Reading], short: set[Token]) -> dict[str, set[str]]:
    """The stems of some sentences, by the part that they play."""
    words = [(stem, token) for reading in readings for stem, token in reading.stems.items()]
    speakers = [reading.speaker for reading in readings if reading.speaker and reading.speaker.is_noun]
    root = readings[-1].sentence.root
    return {
        "stems": {stem for stem, _ in words},
        "names": {stem for stem, token in words if token.is_proper},
        "short": {stem for stem, token in words if token in short},
        "known": {stem_of(noun) for reading in readings for noun in reading.known},
        "subjects": {stem for stem, token in words if _phrase_role(token) in SUBJECTS},
        "objects": {stem for stem, token in words if _phrase_role(token) in (Role.OBJECT, Role.PREPOSITION_OBJECT)},
        "start": {stem for reading in readings for stem in list(reading.stems)[:_EDGE]},
        "end": {stem for reading in readings for stem in list(reading.stems)[-_EDGE:]},
        "speaker": {stem_of(speaker) for speaker in speakers[-1:]},
        "tense": {(root.child(*AUXILIARIES) or root).tag.replace("VBP", "VBZ")},
    }


def _phrase_role(token: Token) -> Role:
    return token.head.role if token.role is Role.COMPOUND and token.head else token.role
