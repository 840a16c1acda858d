"""Open the port, and run the workbench on it."""

import errno
import gc
import socket
from collections.abc import Callable
from contextlib import suppress
from ipaddress import ip_address

import uvicorn

from framing.errors import FramingError
from framing.pipeline.engine import Engine
from framing.report.view import build_view
from framing.web.app import create_app
from framing.web.library import load_examples


def serve(engine: Engine, host: str, port: int, say: Callable[[str], None]) -> None:
    """Runs until it is interrupted."""
    with _listen(host, port) as listener:
        address, port = listener.getsockname()[:2]
        is_local = ip_address(address).is_loopback
        # Faults in the rules or the model show now, and the first request finds the parser warm.
        build_view(engine.invert(load_examples()[0].text))
        # The parser and the rules live for good, so the collector need not walk them again during requests.
        gc.freeze()
        if not is_local:
            say("warning: anyone who can reach this machine can use the workbench; it has no password")
        config = uvicorn.Config(create_app(engine, host, is_local), access_log=False, log_level="error", ws="none")
        shown = "localhost" if ip_address(address).is_unspecified else f"[{host}]" if ":" in host else host
        say(f"The workbench is at http://{shown}:{port}/ (Ctrl+C stops it)")
        with suppress(KeyboardInterrupt):
            uvicorn.Server(config).run([listener])


def _listen(host: str, port: int) -> socket.socket:
    if not host.strip():
        raise FramingError("--host is empty; leave it out, or give an address of this machine")
    try:
        listener = socket.create_server((host, port), family=socket.AF_INET6 if ":" in host else socket.AF_INET)
    except OSError as error:
        if error.errno == errno.EADDRINUSE:
            raise FramingError(f"port {port} is in use; choose another with --port, or --port 0 for any") from None
        raise FramingError(f"cannot listen on {host} port {port} ({error.strerror}); check --host and --port") from None
    # Connections inherit this. Without it, each small answer waits 40 ms for an acknowledgement.
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    return listener
