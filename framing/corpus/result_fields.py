"""Which field of a record takes each field of its result."""

import json
from collections.abc import Collection, Iterable, Mapping
from typing import Any

from framing.corpus.records import plain_name

# The field in which a run in place lists those that it wrote. Only these may the next run in place replace.
LEDGER = "framing_fields"
_PREFIX = "framing_"
# In a separate output these take the place of a record's own fields. Others, such as `notes`, step aside.
_LAID_OVER = frozenset(
    {"text", "target_actor", "edits", "skipped", "signature", "error"}
    | {"presentation_issue", "direction", "confidence", "cues", "facts", "preserved", "findings"}
)


def place_in_output(name: str, own: Mapping[str, Any]) -> str:
    if name == "text" and name not in own:
        return next((spelling for spelling in own if plain_name(spelling) == name), name)
    is_earlier_result = _holds_result(own) and _PREFIX + name not in own
    return name if name not in own or name in _LAID_OVER or is_earlier_result else _PREFIX + name


def users_own(fields: Mapping[str, Any]) -> list[str]:
    """The fields of a record, less those of an earlier result, which come last."""
    names = list(fields)
    return names[: names.index("format_version")] if _holds_result(fields) else names


def places_in_input(names: Iterable[str], own: Collection[str], ours: Collection[str]) -> dict[str, str]:
    """A field for each of `names` that is new or `ours`. One that differs only in case would hide the user's."""
    taken = {plain_name(name) for name in own if name not in ours}
    places = {}
    for name in names:
        places[name] = name
        while plain_name(places[name]) in taken and places[name] not in ours:
            places[name] = _PREFIX + places[name]
    return places


def listed_in(ledger: Any) -> list[str]:
    """The names in a record's ledger, or in a table's cell that holds one. Empty if it is anything else."""
    try:
        names = json.loads(ledger) if isinstance(ledger, str) else ledger
    except (ValueError, RecursionError):
        return []
    is_ledger = isinstance(names, list) and LEDGER in names and all(isinstance(name, str) for name in names)
    return names if is_ledger else []


def _holds_result(fields: Mapping[str, Any]) -> bool:
    return "format_version" in fields and "signature" in fields
