"""`serve`: start the local workbench."""

import argparse
from importlib.util import find_spec

from framing.commands import options
from framing.commands.streams import note
from framing.errors import FramingError

_LAST_PORT = 65535


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--port", metavar="N", type=_port, default=8000, help="default: 8000; 0 takes any free port")
    parser.add_argument("--host", metavar="ADDRESS", default="127.0.0.1", help="default: 127.0.0.1, this machine alone")
    options.add_engine_options(parser)


def run(args: argparse.Namespace) -> int:
    if not (find_spec("fastapi") and find_spec("uvicorn")):
        raise FramingError('the workbench is an extra: run pip install ".[web]" in a clone of the project')
    from framing.web.server import serve

    serve(options.make_engine(args), args.host, args.port, note)
    return 0


def _port(text: str) -> int:
    if not text.isdecimal() or int(text) > _LAST_PORT:
        raise argparse.ArgumentTypeError(f"expected a port from 0 to {_LAST_PORT}, not '{text}'")
    return int(text)
