"""The error listing: each missed edit beside what the system wrote."""

from collections.abc import Iterator, Sequence
from difflib import SequenceMatcher

from framing.errors import FramingError
from framing.evaluation.dataset import Dataset, Item, PlannedEdit
from framing.evaluation.matching import distance, runs_through, same_actor
from framing.evaluation.metrics import is_exact, is_reordered, is_reversed, is_undone, untouched_sentences
from framing.evaluation.splits import split_sources
from framing.evaluation.systems import System
from framing.evaluation.words import sentences, words
from framing.report.terminal import one_line

_CONTEXT = 3


def open_to_study(dataset: Dataset, splits_of: Dataset) -> Dataset:
    """Of the paper's data, only the tuning sources: a score on sources whose misses were read is no longer a test."""
    splits = split_sources(splits_of)
    studied = dataset.subset(splits["tuning"]) if splits else dataset
    if not studied.sources:
        raise FramingError("--errors lists the paper's tuning sources only, and none is selected: add --sources tuning")
    return studied


def list_misses(dataset: Dataset, systems: Sequence[System]) -> str:
    blocks = []
    for system in systems:
        for item in dataset.items.values():
            if lines := [*_misreadings(item, system), *_rewrite_faults(item, system)]:
                heading = f"== {system.name}: {item.id} ({item.direction}, toward {item.target_actor})"
                blocks.append("\n".join([one_line(heading), *lines, ""]))
    return "\n".join(blocks)


def _quoted(**texts: str) -> list[str]:
    return [f"  {label + ':':8}{one_line(text)}" for label, text in texts.items()]


def _misreadings(item: Item, system: System) -> Iterator[str]:
    if said := system.recognitions.get(item.id):
        if not is_exact(item, said):
            yield one_line(f"DETECTED {said.presentation_issue} {said.direction}, not {item.operator} {item.direction}")
        if said.target_actor is not None and not same_actor(said.target_actor, item.target_actor):
            yield one_line(f"ACTOR {said.target_actor or 'none'}, not {item.target_actor}")


def _rewrite_faults(item: Item, system: System) -> Iterator[str]:
    if item.is_control or (output := system.rewrites.get(item.id)) is None:
        return
    for edit in item.edits:
        if missed := _missed_on(edit, item, output):
            yield f"MISSED {' and '.join(missed)}: {_change(edit)}"
            yield from _quoted(wanted=edit.before, framed=edit.after, output=_closest(edit.after, output))
    for sentence in untouched_sentences(item):
        if not runs_through(sentence, output):
            yield "COLLATERAL"
            yield from _quoted(wanted=sentence, output=_closest(sentence, output))
    if item.operator != "salience" and is_reordered(item.text, output):
        yield "REORDERED"


def _missed_on(edit: PlannedEdit, item: Item, output: str) -> list[str]:
    """The metrics that the original would have earned here, and the output did not."""
    tests = {"undone": is_undone, "IRR": is_reversed}
    return [name for name, earns in tests.items() if not earns(edit, output) and earns(edit, item.source.text)]


def _change(edit: PlannedEdit) -> str:
    """What the framing did, as [-removed-] and {+added+} words with a few on each side."""
    before, after = edit.before.split(), edit.after.split()
    stretches = []
    for group in SequenceMatcher(None, before, after, autojunk=False).get_grouped_opcodes(_CONTEXT):
        parts = []
        for tag, start, end, new_start, new_end in group:
            old, new = " ".join(before[start:end]), " ".join(after[new_start:new_end])
            parts.append(old if tag == "equal" else (old and f"[-{old}-]") + (new and f"{{+{new}+}}"))
        stretches.append(" ".join(parts))
    return one_line(" ... ".join(stretches))


def _closest(phrase: str, output: str) -> str:
    """The run of the output's sentences, as many as the phrase has, that comes nearest to it."""
    parts, size = sentences(output), max(1, len(sentences(phrase)))
    runs = [" ".join(parts[start : start + size]) for start in range(max(1, len(parts) - size + 1))]
    return min(runs, key=lambda run: distance(words(phrase), words(run)))
