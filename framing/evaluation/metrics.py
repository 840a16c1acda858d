"""What one output earns on each metric, as counts. docs/metrics.md defines them."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from framing.evaluation.dataset import OPERATORS, Item, ListedFact, PlannedEdit
from framing.evaluation.matching import distance, is_present, places_in, runs_through, same_actor
from framing.evaluation.systems import Recognition, System
from framing.evaluation.words import content_words, normal_form, sentences, settings, words


class Count(NamedTuple):
    earned: float
    out_of: int


# By metric. A metric named `a/b` is one of several ratios whose mean is `a`.
Counts = dict[str, Count]
# Whether an output kept the facts of the item's text.
FactCheck = Callable[[Item, str], bool]


def tally(outcomes: Sequence[bool]) -> Count:
    return Count(sum(outcomes), len(outcomes))


def is_reversed(edit: PlannedEdit, output: str) -> bool:
    return not is_present(edit.after, output) and is_present(edit.before, output)


def is_undone(edit: PlannedEdit, output: str) -> bool:
    before, text = words(edit.before), words(output)
    gap = distance(before, text)
    near = gap <= settings("paper")["metrics"]["undone_distance"] * len(before)
    return bool(before) and near and gap < distance(words(edit.after), text)


def supports(span: str, fact: ListedFact, purpose: str) -> bool:
    """`purpose` is `recall` or `precision`, which have thresholds of their own."""
    metrics = settings("paper")["metrics"]
    if not all(normal_form(number) in normal_form(span) for number in fact.numbers_dates):
        return False
    found, wanted = content_words(span), content_words(fact.proposition)
    threshold = metrics[purpose]["with_numbers" if fact.numbers_dates else "without"]
    if all(found.isdisjoint(content_words(entity)) for entity in fact.entities):
        threshold += metrics["no_entity_penalty"]
    return bool(len(wanted & found) / (len(wanted) or 1) >= threshold)


def fact_f1(facts: Sequence[ListedFact], output: str) -> float:
    spans = sentences(output)
    recall = sum(supports(output, fact, "recall") for fact in facts) / (len(facts) or 1)
    precision = sum(any(supports(span, fact, "precision") for fact in facts) for span in spans) / (len(spans) or 1)
    return 2 * recall * precision / (recall + precision or 1)


def untouched_sentences(item: Item) -> list[str]:
    """The source's sentences that the framing left alone, and that a system should leave alone too."""
    return [part for part in sentences(item.source.text) if words(part) and runs_through(part, item.text)]


def is_reordered(article: str, output: str) -> bool:
    places = [place for place in places_in(article, output) if place is not None]
    return places != sorted(places)


def is_exact(item: Item, said: Recognition) -> bool:
    return (said.presentation_issue, said.direction) == (item.operator, item.direction)


def _rewrite_counts(item: Item, output: str) -> Counts:
    return {
        "irr": tally([is_reversed(edit, output) for edit in item.edits]),
        "fact_f1": Count(fact_f1(item.source.facts, output), 1),
        "undone": tally([is_undone(edit, output) for edit in item.edits]),
        "collateral": tally([not runs_through(sentence, output) for sentence in untouched_sentences(item)]),
        "reordered": tally([] if item.operator == "salience" else [is_reordered(item.text, output)]),
    }


def _detection_counts(item: Item, said: Recognition) -> Counts:
    counts = {}
    for kind in ("none", *OPERATORS):
        truly, called = item.operator == kind, said.presentation_issue == kind
        counts[f"macro_f1/{kind}"] = Count(2 * (truly and called), truly + called)
    if item.is_control:
        counts["false_positives"] = tally([said.presentation_issue != "none"])
    else:
        counts["type"] = tally([said.presentation_issue == item.operator])
        counts["direction"] = tally([said.direction == item.direction])
    if said.target_actor is not None and item.target_actor:
        counts["main_actor"] = tally([same_actor(said.target_actor, item.target_actor)])
    return counts


def count_item(item: Item, system: System, fact_check: FactCheck | None = None) -> Counts:
    """Empty if the system has no output for the item."""
    output = None if item.is_control else system.rewrites.get(item.id)
    said = system.recognitions.get(item.id)
    counts = _detection_counts(item, said) if said else {}
    # The paper divides by the rewrites that belong to their detections. A system that only detects has none.
    if said and not item.is_control and (output is not None or not system.rewrites):
        counts["exact"] = tally([is_exact(item, said)])
    if output is None:
        return counts
    counts |= _rewrite_counts(item, output)
    if said:
        counts["irr_exact"] = counts["irr_not_exact"] = Count(0, 0)
        counts["irr_exact" if is_exact(item, said) else "irr_not_exact"] = counts["irr"]
    if fact_check:
        counts["verify"] = tally([output == item.text or fact_check(item, output)])
    return counts
