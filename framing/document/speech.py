"""Finding the words that are someone's own though they have no quotation marks."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import pairwise

from framing.document.conventions import pattern, words
from framing.document.model import Span

_LEAD_IN_WORDS = 8
_LEAD_IN_CHARACTERS = 200
# More lines than this between two labels are the reporter's, unless the whole text is a transcript.
_LONGEST_TURN = 12
_OPENING_MARKS = tuple("\"“'‘«„")


def spoken_lines(texts: Sequence[str], first: int) -> set[int]:
    """The lines of a transcript, an interview or a quotation set off by its layout. The body starts at `first`."""
    return {*_labelled(texts, first), *_subtitles(texts), *_interview(texts), *_dashed(texts), *_introduced(texts)}


def spoken_spans(text: str, line: Span) -> Iterator[Span]:
    """Speech within a line: all that follows "Holt wrote:", and a sentence in the first person before "Holt said"."""
    for colon in pattern("speech_after_colon").finditer(text, *line):
        if _announces(text[max(line.start, colon.start() - _LEAD_IN_CHARACTERS) : colon.start()]):
            yield Span(colon.end(), line.end)
            break
    if tags := list(pattern("speech_tag").finditer(text, *line)):
        said = text[line.start : tags[-1].start()]
        if _is_personal(said):
            goes_on = _is_personal(text[tags[-1].end() : line.end])
            yield Span(line.start, line.end if goes_on else tags[-1].start())


def _is_personal(text: str) -> bool:
    """Whether it speaks in the first person, and no quotation marks account for that."""
    return bool(pattern("first_person").search(text)) and not pattern("quotation_mark").search(text)


def _announces(lead_in: str) -> bool:
    last_words = re.findall(r"\w+", lead_in[-_LEAD_IN_CHARACTERS:].lower())[-_LEAD_IN_WORDS:]
    return not words("quotation_lead_ins").isdisjoint(last_words)


def _introduced(texts: Sequence[str]) -> Iterator[int]:
    """The line after a lead-in such as "The judge wrote:", and those that go on in the first person."""
    was_spoken = False
    for index, (before, text) in enumerate(pairwise(texts), 1):
        is_announced = before.endswith(":") and not text.startswith(_OPENING_MARKS) and _announces(before)
        if was_spoken := is_announced or (was_spoken and _is_personal(text)):
            yield index


def _dashed(texts: Sequence[str]) -> Iterator[int]:
    """A dash opens speech if the line says who spoke, or is in the first person. So does each dash beside it."""
    dashed = {index for index, text in enumerate(texts) if pattern("speech_dash").match(text)}
    sure = {index for index in dashed if pattern("speech_tag").search(texts[index]) or _is_personal(texts[index])}
    for order, step in (sorted(dashed), -1), (sorted(dashed, reverse=True), 1):
        for index in order:
            # A hyphen is more often a list's.
            if index + step in sure and texts[index][0] != "-":
                sure.add(index)
    yield from sure


def _interview(texts: Sequence[str]) -> Iterator[int]:
    """Questions to "you" with answers in the first person, where nothing is labelled."""
    asked = [
        index
        for index, (text, answer) in enumerate(pairwise(texts))
        if pattern("question_to_you").search(text) and text.endswith("?") and _is_personal(answer)
    ]
    if len(asked) > 1:
        yield from range(asked[0], _end_of_turn(texts, asked[-1] + 1))


def _subtitles(texts: Sequence[str]) -> range:
    timed = [index for index, text in enumerate(texts) if pattern("subtitle_times").match(text)]
    return range(timed[0], len(texts)) if len(timed) > 1 else range(0)


def _loose_labels(texts: Sequence[str]) -> dict[int, re.Match[str]]:
    """Labels that count only if speakers take turns, and one of them asks or speaks in the first person."""
    labels = {index: label for index, text in enumerate(texts) if (label := _label(text, "loose_label"))}
    speakers = [label["speaker"].split()[-1].lower() for label in labels.values()]
    changes = sum(one != other for one, other in pairwise(speakers))
    if len(set(speakers)) == len(speakers) or 2 * changes <= len(speakers):
        return {}
    turns = (texts[index][label.end() :] or " ".join(texts[index + 1 : index + 2]) for index, label in labels.items())
    return labels if any(turn.endswith("?") or _is_personal(turn) for turn in turns) else {}


def _labelled(texts: Sequence[str], first: int) -> Iterator[int]:
    """Each turn, from its speaker's label to the next."""
    labels = {index: label for index in range(first, len(texts)) if (label := _label(texts[index]))}
    labels = labels if len(labels) > 1 else _loose_labels(texts) or labels
    speakers = Counter(label["speaker"].split()[-1].lower() for label in labels.values())
    is_exchange = len(labels) > 1 and (
        max(speakers.values()) > 1
        or {"q", "a"} <= speakers.keys()
        or sum(_is_formal(label) or " " in label["speaker"] for label in labels.values()) > 1
        or sum(texts[index - 1].endswith("?") for index in labels if index > first) > 1
    )
    if not is_exchange:
        # On top, one label in capitals may be a date line.
        for index, label in labels.items():
            is_sure = label["stamp"] or label["about"] or (index > first and _is_formal(label))
            if label["colon"] and (is_sure or _is_personal(texts[index][label.end() :])):
                yield from range(index, _end_of_turn(texts, index + (label.end() == len(texts[index]))))
        return
    starts = list(labels)
    is_whole = starts[0] <= first or any(pattern("transcript").search(text) for text in texts[: starts[0]][:6])
    for start, following in zip(starts, [*starts[1:], None], strict=True):
        if start > first and texts[start - 1].endswith("?"):
            yield start - 1
        if is_whole or (following and following - start <= _LONGEST_TURN):
            yield from range(start, following or len(texts))
        else:
            yield from range(start, _end_of_turn(texts, start + (labels[start].end() == len(texts[start]))))


def _label(text: str, *forms: str) -> re.Match[str] | None:
    label = next(filter(None, (pattern(form).match(text) for form in forms or ("speaker_label", "speaker_line"))), None)
    return label if label and words("not_speakers").isdisjoint(label["speaker"].lower().split()) else None


def _is_formal(label: re.Match[str]) -> bool:
    return bool(label["stamp"] or label["about"]) or label["speaker"].isupper()


def _end_of_turn(texts: Sequence[str], index: int) -> int:
    return next(
        (end for end in range(index + 1, len(texts)) if not _is_personal(texts[end]) or _label(texts[end])), len(texts)
    )
