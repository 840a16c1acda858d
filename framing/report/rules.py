"""Rules and scales as terminal text."""

from collections.abc import Collection, Iterator, Sequence

from framing.errors import FramingError
from framing.rulebook.model import Entry, Example, Rulebook, Scale, Words
from framing.rulebook.nodes import YamlNode, suggestion

_SLOTS = {"unfavorable": -1, "neutral": 0, "favorable": 1}
_WORDS_SHOWN = 8


def list_rules(book: Rulebook, ids: Collection[str]) -> str:
    rows = [(rule.id, rule.operator, rule.reason) for rule in book.rules.values()]
    for scale in book.scales.values():
        slots = (", ".join(entry.word for entry in scale.slot(side)[:2]) or "-" for side in _SLOTS.values())
        rows.append((scale.id, scale.pos, " / ".join(slots)))
    rows += [(id, "insertion", f"before {_some(insertion.heads)}") for id, insertion in book.insertions.items()]
    rows = sorted(row for row in rows if row[0] in ids)
    width = max(len(id) for id, _, _ in rows)
    lines = (f"{id:{width}}  {kind:9}  {'(off) ' * (id in book.disabled)}{about}" for id, kind, about in rows)
    return "\n".join(lines)


def show_rule(book: Rulebook, name: str) -> str:
    """`name` is an id, a list, a map, or a word, for which every scale that has it is shown."""
    if rule := book.rules.get(name):
        lines = [f"{rule.id} ({rule.operator}, {rule.place})", f"  {rule.reason}", f"  lean: {rule.lean:+g}"]
        lines += [f"  words: {', '.join(sorted(rule.words))}"] if rule.words else []
        lines += [f"  pattern: {pattern}" for pattern in rule.patterns]
        lines += [line for key, node in rule.tree.items() for line in _tree_key(key, node)]
        return "\n".join([*lines, *_examples(rule.examples)])
    if insertion := book.insertions.get(name):
        lines = [f"{insertion.id} ({insertion.pos} insertion, {insertion.place})"]
        slots = {
            "before": sorted(insertion.heads),
            "unfavorable": insertion.unfavorable,
            "favorable": insertion.favorable,
        }
        lines += [f"  {slot}: {', '.join(words)}" for slot, words in slots.items()]
        return "\n".join([*lines, *_examples(insertion.examples)])
    scales = [
        scale
        for scale in book.scales.values()
        if scale.id == name or any(entry.word.lower() == name.lower() for entry in scale.entries)
    ]
    if not scales and name in book.maps:
        return "\n".join(f"{key}: {value}" for key, value in sorted(book.maps[name].items()))
    if not scales and name in book.lists:
        return "\n".join(sorted(book.lists[name]))
    if not scales:
        raise FramingError(f"no rule or word is called {name!r}{suggestion(name, book.ids()) or '; see `rules list`'}")
    return "\n\n".join("\n".join(_scale(scale)) for scale in scales)


def _tree_key(key: str, node: YamlNode) -> Iterator[str]:
    if key not in ("match", "tellings"):
        yield f"  {key}: {node}"
        return
    for at, shape in enumerate(node.value if isinstance(node.value, list) else [node]):
        yield "  or:" if at else f"  {key}:"
        yield from (f"    {name}: {inner}" for name, inner in shape.fields().items())


def _scale(scale: Scale) -> Iterator[str]:
    yield f"{scale.id} ({scale.pos}, {scale.place})"
    for slot, side in _SLOTS.items():
        yield f"  {slot}:" + ("" if scale.slot(side) else " (empty)")
        yield from (f"    {entry.word}{conditions_of(entry)}" for entry in scale.slot(side))
    yield from _examples(scale.examples)


def conditions_of(entry: Entry) -> str:
    contexts = {
        "with": entry.only_with,
        "not with": entry.not_with,
        "written with": entry.fits,
        "subject": entry.subject,
        "not subject": entry.not_subject,
        "not near": entry.not_near,
        "frames": entry.frames,
        "modifies": entry.modifies,
    }
    notes = [f"{entry.lean:+d}"] if entry.lean else []
    notes += [f"{name}: {_some(words)}" for name, words in contexts.items() if words]
    notes += ["never written"] * (not entry.produce) + ["only reported"] * (not entry.rewrite)
    notes += [f"instead of the {name} words" for name, side in _SLOTS.items() if side and side == entry.instead_of]
    notes += [f"optional: {entry.optional}"] if entry.optional else []
    return f"  ({'; '.join(notes)})" if notes else ""


def _some(words: Words) -> str:
    more = len(words) - _WORDS_SHOWN
    return ", ".join(sorted(words)[:_WORDS_SHOWN]) + (f" and {more} more" if more > 0 else "")


def _examples(examples: Sequence[Example]) -> Iterator[str]:
    for example in examples:
        if example.command:
            yield f"  {example.command}: {example.text}\n    -> {example.expected[0]}"
        else:
            yield f"  leaves alone: {example.text}"
