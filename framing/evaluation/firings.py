"""How often each rule fires in `neutralize`, and on how many different sources it fires rightly."""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from typing import TYPE_CHECKING, NamedTuple

from framing.evaluation.dataset import Dataset, Item
from framing.evaluation.matching import runs_through
from framing.evaluation.metrics import is_reordered, is_undone, untouched_sentences

if TYPE_CHECKING:
    from framing.pipeline.result import Result


class Firing(NamedTuple):
    """One group of edits on one item."""

    rule: str
    item: str
    source: str
    # It takes back a planned edit.
    right: bool
    # It does not, and changes something that had no framing.
    wrong: bool


def firings_of(item: Item, result: "Result") -> Iterator[Firing]:
    """A group is right if it undoes an edit alone, or if the others cannot undo that edit without it."""
    rules: dict[int, set[str]] = defaultdict(set)
    for edit in result.edits:
        rules[edit.group].add(edit.rule)

    def undone(text: str) -> set[int]:
        return {at for at, edit in enumerate(item.edits) if is_undone(edit, text)}

    together, untouched = undone(result.text), untouched_sentences(item)
    for group, names in rules.items():
        alone = result.without(rules.keys() - {group}).text
        right = bool(undone(alone) or (together and together - undone(result.without([group]).text)))
        wrong = not right and (
            item.is_control
            or not all(runs_through(sentence, alone) for sentence in untouched)
            or (item.operator != "salience" and is_reordered(item.text, alone))
        )
        yield from (Firing(name, item.id, item.source.id, right, wrong) for name in sorted(names))


def count_firings(firings: Iterable[Firing], dataset: Dataset) -> dict[str, dict[str, int]]:
    """By rule, those that are right on most sources first."""
    by_rule: dict[str, list[Firing]] = defaultdict(list)
    for firing in firings:
        if firing.item in dataset.items:
            by_rule[firing.rule].append(firing)
    counts = {
        rule: {
            "sources_right": len({firing.source for firing in own if firing.right}),
            "sources_wrong": len({firing.source for firing in own if firing.wrong}),
            "fired": len(own),
            "right": sum(firing.right for firing in own),
            "wrong": sum(firing.wrong for firing in own),
        }
        for rule, own in by_rule.items()
    }
    return {rule: counts[rule] for rule in sorted(counts, key=lambda rule: (-counts[rule]["sources_right"], rule))}
