"""An edit plan from an article and its variant. Each `before` stands in the one, and each `after` in the other."""

import re
from collections.abc import Sequence
from difflib import SequenceMatcher

from framing.evaluation.dataset import PlannedEdit
from framing.evaluation.words import sentences, words

# Words on each side of a change of wording: enough to find its place.
_CONTEXT = 2


def edit_plan(original: str, framed: str, operator: str) -> list[PlannedEdit]:
    """As in the paper: a phrase for a change of wording, a sentence for agency, and a passage for order."""
    if operator == "salience":
        edits = _moved_passages(sentences(original), sentences(framed))
    else:
        edits = _changed_sentences(sentences(original), sentences(framed))
    if operator == "lexical":
        edits = [phrase for edit in edits for phrase in _changed_phrases(edit)]
    return [edit for edit in edits if words(edit.before) != words(edit.after)]


def _joined(before: Sequence[str], after: Sequence[str]) -> PlannedEdit:
    return PlannedEdit(" ".join(before), " ".join(after))


def _changed_sentences(before: list[str], after: list[str]) -> list[PlannedEdit]:
    edits: list[PlannedEdit] = []
    for tag, start, end, new_start, new_end in SequenceMatcher(None, before, after, autojunk=False).get_opcodes():
        old, new = before[start:end], after[new_start:new_end]
        if tag != "equal":
            edits += map(PlannedEdit, old, new) if len(old) == len(new) else [_joined(old, new)]
    return edits


def _changed_phrases(edit: PlannedEdit) -> list[PlannedEdit]:
    before, after = (re.findall(r"\S+", text) for text in edit)
    groups = SequenceMatcher(None, before, after, autojunk=False).get_grouped_opcodes(_CONTEXT)
    return [_joined(before[group[0][1] : group[-1][2]], after[group[0][3] : group[-1][4]]) for group in groups]


def _moved_passages(before: list[str], after: list[str]) -> list[PlannedEdit]:
    """A passage ends where both orders have told the same sentences, or else where the two stop differing."""
    while before and after and before[-1] == after[-1]:
        before, after = before[:-1], after[:-1]
    edits, start = [], 0
    for end in range(1, min(len(before), len(after)) + 1):
        if sorted(before[start:end]) == sorted(after[start:end]):
            edits.append(_joined(before[start:end], after[start:end]))
            start = end
    return [*edits, _joined(before[start:], after[start:])]
