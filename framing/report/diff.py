"""A rewrite as a word diff, with each edit's rule and reason. The marks are those of `git diff --word-diff`."""

import re
from collections import defaultdict
from collections.abc import Iterator, Sequence
from difflib import SequenceMatcher

from framing.pipeline.compose import AppliedEdit
from framing.pipeline.result import Result
from framing.report.terminal import Style, excerpt, one_line, paint, printable

# Each word with the space before it, so that spaces alone never count as a match.
_WORD = re.compile(r"\s*(?:\w+(?:['’.,-]\w+)*|\S)|\s+")


def render_diff(result: Result, colour: bool = False) -> str:
    parts = [paint(result.notice, Style.DIM, colour)] if result.notice else []
    parts.append(_Marker(result, colour).text().strip("\n"))
    parts.append(_section("Edits", [_edit_entry(edit, colour) for edit in result.edits], colour) or "No edits.")
    refusals = [
        f"  {skipped.operator} {one_line(skipped.rule)}: {excerpt(skipped.text)}\n      {one_line(skipped.reason)}"
        for skipped in result.skipped
    ]
    parts.append(_section("Refused", refusals, colour))
    return "\n\n".join(filter(None, parts)) + "\n"


def word_diff(before: str, after: str, colour: bool) -> str:
    old, new = _WORD.findall(before), _WORD.findall(after)
    marked = []
    for change, old_start, old_end, new_start, new_end in SequenceMatcher(None, old, new).get_opcodes():
        removed, added = (printable("".join(words)) for words in (old[old_start:old_end], new[new_start:new_end]))
        if change == "equal":
            marked.append(added)
            continue
        marks = paint(f"[-{removed.strip()}-]", Style.RED, colour) if removed.strip() else ""
        marks += paint(f"{{+{added.strip()}+}}", Style.GREEN, colour) if added.strip() else ""
        # The spaces around the words stay outside the marks.
        spaced = added if added.strip() else removed if removed.strip() else added
        marked.append(spaced.replace(spaced.strip(), marks, 1))
    return "".join(marked)


class _Marker:
    """The rewrite in its new order, with each outermost replacement as a word diff."""

    def __init__(self, result: Result, colour: bool) -> None:
        self._original, self._colour = result.original_text, colour
        self._inside: dict[int | None, list[AppliedEdit]] = defaultdict(list)
        for edit in result.edits:
            self._inside[edit.parent].append(edit)

    def text(self) -> str:
        moves_to = {edit.to: edit for edit in self._inside[None] if edit.kind == "move"}
        return self._span(0, len(self._original), self._inside[None], moves_to)

    def _span(self, start: int, end: int, edits: Sequence[AppliedEdit], moves_to: dict[int | None, AppliedEdit]) -> str:
        parts = []
        for edit in sorted(edits, key=lambda edit: edit.start):
            parts.append(printable(self._original[start : edit.start]))
            if edit.kind == "move":
                arrival = moves_to[edit.start]
                label = paint(f"[{arrival.id}: {_movement(arrival)}] ", Style.CYAN, self._colour)
                parts.append(label + self._span(arrival.start, arrival.end, self._inside[arrival.id], {}))
            else:
                label = paint(f"[{','.join(map(str, self._family(edit)))}]", Style.CYAN, self._colour)
                marked = word_diff(edit.before, edit.after, self._colour)
                parts.append(marked.rstrip() + label + marked[len(marked.rstrip()) :])
            start = edit.end
        return "".join(parts) + printable(self._original[start:end])

    def _family(self, edit: AppliedEdit) -> Iterator[int]:
        yield edit.id
        for inner in self._inside[edit.id]:
            yield from self._family(inner)


def _movement(move: AppliedEdit) -> str:
    return "kept" if move.to == move.start else "moved up" if (move.to or 0) < move.start else "moved down"


def _edit_entry(edit: AppliedEdit, colour: bool) -> str:
    change = (
        f"{_movement(edit)} {excerpt(edit.before)}"
        if edit.kind == "move"
        else f"{excerpt(edit.before)} -> {excerpt(edit.after)}"
    )
    label = paint(f"[{edit.id}]", Style.CYAN, colour)
    return f"  {label} {edit.operator} {one_line(edit.rule)}: {change}\n      {one_line(edit.reason)}"


def _section(title: str, entries: Sequence[str], colour: bool) -> str:
    return "\n".join([paint(title, Style.BOLD, colour), *entries]) if entries else ""
