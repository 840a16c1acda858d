"""What every request passes first: its Host, its origin and its size. Nothing of a request is ever logged."""

import sys
from ipaddress import ip_address
from urllib.parse import urlsplit

from starlette.datastructures import Headers, MutableHeaders
from starlette.exceptions import HTTPException
from starlette.responses import JSONResponse
from starlette.types import ASGIApp, Message, Receive, Scope, Send

MAX_REQUEST_BYTES = 4_000_000

_TOO_LARGE = f"the request is over the limit of {MAX_REQUEST_BYTES // 10**6} MB; send the article's text alone"
_HEADERS = {
    "Cache-Control": "no-store",
    "Content-Security-Policy": "default-src 'self'; base-uri 'none'; form-action 'none'; frame-ancestors 'none'",
    "Referrer-Policy": "no-referrer",
    "X-Content-Type-Options": "nosniff",
}


def error_response(status: int, message: str) -> JSONResponse:
    return JSONResponse({"error": message.encode(errors="replace").decode()}, status)


class Guard:
    """`host` is the name that the server was started with; `is_local` says that it listens on loopback alone."""

    def __init__(self, app: ASGIApp, host: str, is_local: bool) -> None:
        self._app = app
        self._names = {"localhost", host.lower()}
        self._is_local = is_local

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] != "http":
            await self._app(scope, receive, send)
            return

        async def send_with_headers(message: Message) -> None:
            if message["type"] == "http.response.start":
                MutableHeaders(scope=message).update(_HEADERS)
            await send(message)

        answer = self._refusal(scope["method"], Headers(scope=scope)) or self._app
        try:
            await answer(scope, _limited(receive), send_with_headers)
        except Exception as error:
            # The server would log the error's message, which may quote the article.
            message = f"internal error ({type(error).__name__}); try the article on the command line, and report it"
            print(f"framing: {message}", file=sys.stderr)
            await error_response(500, message)(scope, receive, send_with_headers)

    def _refusal(self, method: str, headers: Headers) -> JSONResponse | None:
        host = headers.get("host", "")
        if not self._is_ours(host):
            return error_response(400, "the Host header does not name this server; use the address that it printed")
        if method != "POST":
            return None
        if headers.get("origin", f"http://{host}").partition("://")[2] != host:
            return error_response(403, "the request comes from another site's page; use the workbench's own")
        if headers.get("content-type", "").partition(";")[0].strip().lower() != "application/json":
            return error_response(415, "the body must be JSON, sent with Content-Type: application/json")
        return None

    def _is_ours(self, host: str) -> bool:
        """Another site can point its own name at this machine, so a name must be known. An address is no such risk."""
        try:
            name = urlsplit(f"//{host}").hostname or ""
            return "@" not in host and (name in self._names or ip_address(name).is_loopback or not self._is_local)
        except ValueError:
            return False


def _limited(receive: Receive) -> Receive:
    """Counts what arrives, since a request need not declare its length."""
    size = 0

    async def counting() -> Message:
        nonlocal size
        message = await receive()
        size += len(message.get("body", b""))
        if size > MAX_REQUEST_BYTES:
            raise HTTPException(413, _TOO_LARGE)
        return message

    return counting
