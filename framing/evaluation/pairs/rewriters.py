"""Getting each system's outputs: from a list, from a function, or from the engine."""

import inspect
import sys
from collections.abc import Callable, Iterable, Mapping, Sequence
from contextlib import redirect_stdout
from dataclasses import dataclass, field
from functools import partial
from typing import TYPE_CHECKING, Any

from framing.errors import FramingError
from framing.evaluation.pairs.passages import Outputs, Passage, as_column, as_text
from framing.evaluation.runner import ENGINE, progress
from framing.evaluation.systems import FLOOR

if TYPE_CHECKING:
    from framing.pipeline.engine import Engine

COMMANDS = ("neutralize", "invert", "frame", "voice")
# A list of outputs, or a function from a text to its rewrite.
Rewriter = Iterable[str | None] | Callable[..., Any]
# A function that fails on so many texts before it has worked on any is broken.
_FALSE_STARTS = 10


@dataclass
class Rewrites:
    """Every system's outputs, by name."""

    passages: Sequence[Passage]
    outputs: dict[str, Outputs] = field(default_factory=dict)
    # A line for each text on which a function failed.
    failures: list[str] = field(default_factory=list)
    # The engine's, if it is among the systems.
    signature: str | None = None


def system_names(systems: Iterable[str], command: str | None) -> list[str]:
    """The rows, in order."""
    ours = [FLOOR, *[ENGINE] * bool(command)]
    for name in systems:
        if not isinstance(name, str) or not name.strip() or name in ours:
            raise FramingError(f"a system cannot be named {name!r}: give it another name, such as mine")
    return [*ours, *systems]


def collect_rewrites(
    passages: Sequence[Passage],
    systems: Mapping[str, Rewriter],
    command: str | None,
    engine: "Engine | None",
    options: Mapping[str, Any],
) -> Rewrites:
    """The unchanged input, the engine's `command` unless that is None, and `systems`."""
    names = system_names(systems, command)
    rewrites = Rewrites(passages, {FLOOR: [passage.text for passage in passages]})
    functions = {}
    # Lists first, so that a slip in one costs no time.
    for name, system in systems.items():
        if callable(system):
            functions[name] = system
        else:
            column = as_column(system, f"the system {name!r}", len(passages))
            rewrites.outputs[name] = [_output(one, f"output {at} of {name!r}") for at, one in enumerate(column)]
            if not any(rewrites.outputs[name]):
                raise FramingError(f"{name} has no output at all, as each is blank or failed: check its field or file")
    if command:
        functions[ENGINE], rewrites.signature = _engine_function(passages, command, engine, options)
    for name, function in functions.items():
        rewrites.outputs[name] = run_function(name, function, passages, rewrites.failures)
        if not any(rewrites.outputs[name]):
            raise FramingError(
                f"{name} has no output at all, as it returned None or a blank: make it `return` its rewrite"
            )
    rewrites.outputs = {name: rewrites.outputs[name] for name in names}
    return rewrites


def engine_or_default(engine: "Engine | None") -> "Engine":
    from framing.api import shared_engine

    return engine or shared_engine


def _engine_function(
    passages: Sequence[Passage], command: str, engine: "Engine | None", options: Mapping[str, Any]
) -> tuple[Callable[..., Any], str]:
    if command not in COMMANDS:
        raise FramingError(f"the command cannot be {command!r}; choose from {', '.join(COMMANDS)}")
    engine = engine_or_default(engine)
    method = getattr(engine, command)
    parameters = inspect.signature(method).parameters
    if unknown := [name for name in options if name not in parameters]:
        raise FramingError(f"{command} has no option `{unknown[0]}`: leave it out, or choose another command")
    if command == "voice" and "to" not in options:
        raise FramingError("voice needs a form: give --to, or options={'to': 'passive'} in Python")
    if command == "frame" and "direction" not in options and not all(passage.direction for passage in passages):
        raise FramingError("frame needs a side for every text: give --direction, or directions= in Python")
    shown = {name: ",".join(value) if isinstance(value, list | tuple) else value for name, value in options.items()}
    return partial(method, **options), engine.signature(command=command, **shown)


def run_function(name: str, function: Callable[..., Any], passages: Sequence[Passage], failures: list[str]) -> Outputs:
    """A text on which the function fails has a missing output."""
    wanted = _keywords(function)
    outputs: list[str | None] = []
    faults: list[str] = []
    # What it prints must not end up in a table.
    with redirect_stdout(sys.stderr):
        for passage in progress(passages, name):
            known = {key: getattr(passage, key) for key, needed in wanted.items() if needed or getattr(passage, key)}
            try:
                outputs.append(_output(function(passage.text, **known), "what it returned"))
            except (Exception, SystemExit) as error:
                cause = str(error) if isinstance(error, FramingError) else f"{type(error).__name__}: {error}"
                faults.append(f"{name} failed on item {passage.id} ({cause[:300]})")
                outputs.append(None)
                if len(faults) == len(outputs) == min(_FALSE_STARTS, len(passages)):
                    remedy = "it must take one text and return its rewrite" if name != ENGINE else "check its options"
                    raise FramingError(f"{faults[0]}, and on every other that it was given: {remedy}") from error
    failures += faults
    return outputs


def _keywords(function: Callable[..., Any]) -> dict[str, bool]:
    """Which of `target` and `direction` the function takes after the text, and whether it has no default for them."""
    try:
        parameters = list(inspect.signature(function).parameters.values())[1:]
    except ValueError:  # Some built-in functions do not say.
        return {}
    return {one.name: one.default is one.empty for one in parameters if one.name in ("target", "direction")}


def _output(value: Any, what: str) -> str | None:
    """The engine's results, among others, hold theirs as `text`."""
    return as_text(getattr(value, "text", value), what)
