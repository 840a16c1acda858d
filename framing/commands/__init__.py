"""The command line. Each command is a module with `add_arguments(parser)` and `run(args) -> int`.

Command modules import heavy code inside `run`, so that `--help` and usage errors stay fast.
"""

import argparse
import atexit
import gc
import importlib
import io
import os
import sys
from collections.abc import Sequence
from typing import NoReturn

from framing.commands.streams import note
from framing.errors import FramingError
from framing.version import __version__

COMMANDS = {
    "invert": "reverse how an article is framed",
    "neutralize": "undo an article's framing",
    "frame": "add framing, toward or against an actor",
    "voice": "change the voice of clauses",
    "detect": "say how an article is framed, with the evidence",
    "compare": "set two or more outlets' stories of one event side by side",
    "facts": "list an article's facts by rank",
    "verify": "check that a rewrite kept the facts",
    "bench": "run, score or build a benchmark",
    "rules": "list, show, test or draft rules",
    "audit": "measure whether a rewriter treats groups alike",
    "serve": "start the local workbench",
}
# What a shell reports for a program that SIGINT or SIGPIPE ended.
_INTERRUPTED, _CLOSED_PIPE = 130, 141
_ALLOCATIONS_BETWEEN_COLLECTIONS = 100_000


class _Parser(argparse.ArgumentParser):
    def error(self, message: str) -> NoReturn:
        raise FramingError(f"{message}; see `{self.prog} --help`")


def main(argv: Sequence[str] | None = None) -> int:
    """Run a command and return its exit status. Never raises, unless FRAMING_DEBUG is set."""
    _prepare_process()
    try:
        status = _dispatch(list(sys.argv[1:] if argv is None else argv))
        sys.stdout.flush()
    except KeyboardInterrupt as interrupt:
        note(f"framing: {str(interrupt) or 'interrupted'}")
        return _INTERRUPTED
    except BrokenPipeError:
        _drop_unwritten_output()
        return _CLOSED_PIPE
    except Exception as error:
        if os.environ.get("FRAMING_DEBUG"):
            raise
        note(f"framing: {_explain(error)}")
        _drop_unwritten_output()
        return 2
    return status


def _prepare_process() -> None:
    # The parser's matrices are small, so BLAS threads only fight over cores. NumPy reads these as it loads.
    for variable in ("OMP_NUM_THREADS", "OPENBLAS_NUM_THREADS", "MKL_NUM_THREADS", "VECLIB_MAXIMUM_THREADS"):
        os.environ.setdefault(variable, "1")
    # Loading spaCy makes many objects and no garbage, so collecting at Python's usual pace, and at exit, is waste.
    gc.set_threshold(_ALLOCATIONS_BETWEEN_COLLECTIONS)
    atexit.register(gc.freeze)
    for name in ("stdout", "stderr"):
        if getattr(sys, name) is None:  # Started with it closed.
            setattr(sys, name, io.TextIOWrapper(io.FileIO(os.devnull, "w"), encoding="utf-8"))
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(encoding="utf-8", errors="backslashreplace", newline="")


def _dispatch(arguments: list[str]) -> int:
    parser = _Parser(
        prog="framing",
        description="Reverse how a news article is framed, and keep its facts.",
        epilog="Try: framing invert article.txt --format diff",
    )
    parser.add_argument("--version", action="version", version=f"framing {__version__}")
    commands = parser.add_subparsers(dest="command", required=True, metavar="COMMAND")
    for name, summary in COMMANDS.items():
        command = commands.add_parser(name, help=summary, description=summary)
        if arguments[:1] == [name]:
            module = importlib.import_module(f"framing.commands.{name}")
            module.add_arguments(command)
            command.set_defaults(run=module.run)
    try:
        args, rest = parser.parse_known_args(arguments)
    except SystemExit as finished:  # --help and --version
        return int(finished.code or 0)
    # argparse takes one run of names, and the systems of `bench` may stand on both sides of an option.
    if hasattr(args, "systems") and not any(word.startswith("-") for word in rest):
        args.systems = [*args.systems, *rest]
    elif rest:
        parser.error(f"unrecognized arguments: {' '.join(rest)}")
    return int(args.run(args))


def _explain(error: Exception) -> str:
    if isinstance(error, FramingError):
        return str(error)
    if isinstance(error, ModuleNotFoundError) and error.name and not error.name.startswith("framing"):
        return f"the Python package {error.name} is not installed: in the project's folder, run `pip install .`"
    if isinstance(error, OSError) and error.strerror:
        return f"{error.filename or 'cannot read or write'}: {error.strerror.lower()}; put that right and run again"
    if isinstance(error, MemoryError):
        return "out of memory: use fewer --jobs, or shorter articles"
    return f"internal error ({type(error).__name__}: {error}); set FRAMING_DEBUG=1 for details, and report it"


def _drop_unwritten_output() -> None:
    """Python flushes standard output again as it exits, and would print a traceback if that failed too."""
    try:
        sys.stdout.flush()
    except OSError:
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
