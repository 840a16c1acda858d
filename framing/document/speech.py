"""Finding the lines that are someone's own words though they have no quotation marks."""

import re
from collections.abc import Sequence

from framing.document.conventions import pattern, words

_LEAD_IN_WORDS = 8


def is_introduced(texts: Sequence[str], index: int) -> bool:
    """Whether the line follows a lead-in such as "The judge wrote:", and has no marks of its own."""
    if index == 0 or not texts[index - 1].endswith(":") or texts[index].startswith(tuple("\"“'‘«")):
        return False
    last_words = re.findall(r"\w+", texts[index - 1].lower())[-_LEAD_IN_WORDS:]
    return not words("quotation_lead_ins").isdisjoint(last_words)


def interview(texts: Sequence[str]) -> range:
    """The lines from an interview's first question to its last answer. An answer opens with its speaker's label."""
    labels = [pattern("speaker_label").match(text) for text in texts]
    answers = [index for index in range(1, len(texts)) if labels[index] and texts[index - 1].endswith("?")]
    # One label under one question may be a date line under a headline.
    if not answers or (len(answers) == 1 and not (labels[answers[0] - 1] and texts[answers[0]].startswith("A:"))):
        return range(0)
    speakers = {label[0] for index in answers if (label := labels[index])}
    last = max(index for index, label in enumerate(labels) if label and label[0] in speakers)
    return range(answers[0] - 1, last + 1)
