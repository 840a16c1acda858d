"""Many articles from Python: one command on each, and the results as flat records."""

import inspect
from collections.abc import Callable, Iterable, Iterator, Mapping
from itertools import repeat
from typing import Any

from framing.errors import FramingError
from framing.pipeline.options import check_options, operator_names

COMMANDS = ("invert", "neutralize", "frame", "voice", "detect", "facts")
_LACKING = object()


def run_each(
    command: Callable[..., Any], articles: Any, targets: Any, keep_going: bool, options: Mapping[str, Any]
) -> Iterator[Any]:
    """A slip in the call is an error at once, and is never taken for a fault of one article."""
    for name, values in (("articles", articles), ("targets", () if targets is None else targets)):
        if not is_column(values):
            raise FramingError(f"`{name}` is a {type(values).__name__}: give a list, or one column of a DataFrame")
    try:
        inspect.signature(command).bind("", **options)
    except TypeError as error:
        raise FramingError(f"{command.__name__}: {error}; give pipe that command's own options") from None
    check_options({name: value for name, value in options.items() if value is not None})
    operator_names(options.get("only"))

    def results() -> Iterator[Any]:
        names = repeat(None) if targets is None else iter(targets)
        for at, article in enumerate(articles):
            if (target := next(names, _LACKING)) is _LACKING:
                raise FramingError(f"`targets` ends before article {at}: give one for each, None if unknown")
            try:
                # pandas has NaN for an empty cell.
                yield command(article, **{**options, **({"target": target} if isinstance(target, str) else {})})
            except FramingError as error:
                if not keep_going:
                    raise FramingError(f"article {at}: {error}") from None
                yield error

    return results()


def is_column(values: object) -> bool:
    """A text, a dict and a DataFrame can be iterated over too, but give their letters or their keys."""
    return (
        isinstance(values, Iterable)
        and not isinstance(values, str | bytes | Mapping)
        and not hasattr(values, "columns")
    )


def to_records(results: Iterable[Any], part: str | None = None) -> list[dict[str, Any]]:
    """Flat records, as `pandas.DataFrame` takes: one for each result, or for each entry of its list named `part`."""
    records: list[dict[str, Any]] = []
    for at, result in enumerate(results if isinstance(results, Iterable) else [results]):
        if isinstance(result, FramingError):
            records += [] if part else [{"error": str(result)}]
        elif not part:
            records.append(_flat(result.to_dict()))
        elif part in (parts := {name: value for name, value in result.to_dict().items() if isinstance(value, list)}):
            records += ({"article": at} | _flat(one if isinstance(one, dict) else {part: one}) for one in parts[part])
        else:
            raise FramingError(f"a {type(result).__name__} has no list named {part!r}; choose from {', '.join(parts)}")
    return records


def _flat(fields: Mapping[str, Any], prefix: str = "") -> dict[str, Any]:
    """A list stands as its length."""
    record: dict[str, Any] = {}
    for name, value in fields.items():
        if isinstance(value, dict):
            record |= _flat(value, f"{prefix}{name}_")
        else:
            record |= {f"n_{prefix}{name}": len(value)} if isinstance(value, list | tuple) else {prefix + name: value}
    return record
