"""The workbench's routes. The server keeps nothing between requests."""

import json
from pathlib import Path, PurePath
from threading import Lock
from typing import Any

from fastapi import FastAPI, Request, Response
from fastapi.exceptions import RequestValidationError
from fastapi.responses import HTMLResponse
from starlette.exceptions import HTTPException

from framing.document.files import ARTICLE_SUFFIXES
from framing.document.model import Document
from framing.errors import FramingError, naming
from framing.pipeline.engine import Engine
from framing.report.page import SCRIPTS, STYLES, bundle, render_page
from framing.report.side_by_side import build_comparison_view
from framing.report.view import build_outline, build_view
from framing.version import RESULT_FORMAT, __version__
from framing.web.bodies import CheckRequest, CompareRequest, ExportRequest, RewriteRequest, read_pasted
from framing.web.exercise import check_rewrite
from framing.web.guard import Guard, error_response
from framing.web.library import load_examples, load_pair

_STATIC = Path(__file__).with_name("static")
_SCRIPTS = (*SCRIPTS, *(_STATIC / name for name in ("api.js", "exercise.js", "compare.js", "workbench.js")))


def create_app(engine: Engine, host: str = "127.0.0.1", is_local: bool = True) -> FastAPI:
    # FastAPI's own pages of documentation load outside assets.
    app = FastAPI(title="framing", version=__version__, docs_url=None, redoc_url=None, openapi_url="/api/openapi.json")
    app.add_middleware(Guard, host=host, is_local=is_local)
    _add_page(app)
    _add_api(app, engine)
    _add_errors(app)
    return app


def _add_page(app: FastAPI) -> None:
    @app.get("/", include_in_schema=False)
    def page() -> Response:
        return HTMLResponse(bundle([_STATIC / "index.html"]))

    @app.get("/workbench.js", include_in_schema=False)
    def script() -> Response:
        return Response(bundle(_SCRIPTS), media_type="text/javascript")

    @app.get("/workbench.css", include_in_schema=False)
    def style() -> Response:
        return Response(bundle([*STYLES, _STATIC / "workbench.css"]), media_type="text/css")

    @app.get("/icon.svg", include_in_schema=False)
    def icon() -> Response:
        return Response(bundle([_STATIC / "icon.svg"]), media_type="image/svg+xml")


def _add_api(app: FastAPI, engine: Engine) -> None:
    # Routes run in threads, and the parser is not safe in two at once.
    turn = Lock()

    @app.get("/api/examples")
    def examples() -> Response:
        return _answer(
            {
                "examples": [example._asdict() for example in load_examples()],
                "pair": [story._asdict() for story in load_pair()],
            }
        )

    @app.post("/api/rewrite")
    def rewrite(body: RewriteRequest) -> Response:
        with turn:
            result = body.run(engine)
            return _answer({**result.to_dict(), "clean_text": result.clean_text, "view": build_outline(result)})

    @app.post("/api/explain")
    def explain(body: RewriteRequest) -> Response:
        with turn:
            result = body.run(engine)
            return _answer({**result.to_dict(), "clean_text": result.clean_text, "view": build_view(result)})

    @app.post("/api/export")
    def export(body: ExportRequest) -> Response:
        with turn:
            result = body.run(engine)
            content = render_page(result).encode() if body.format == "html" else result.to_bytes()
        suffix = PurePath(body.file.name).suffix.lower() if body.file else ""
        ending = "-handout.html" if body.format == "html" else suffix if suffix in ARTICLE_SUFFIXES else ".txt"
        return _attachment(content, f"{'reframed' if result.notice else 'rewritten'}{ending}")

    @app.post("/api/compare")
    def compare(body: CompareRequest) -> Response:
        with turn:
            comparison = body.run(engine)
        if body.format == "html":
            return _attachment(render_page(comparison).encode(), "comparison-handout.html")
        return _answer(build_comparison_view(comparison))

    @app.post("/api/check")
    def check(body: CheckRequest) -> Response:
        with turn:
            original, rewrite = _read("original", body.original), _read("rewrite", body.rewrite)
            return _answer(check_rewrite(engine, original, rewrite, body.target))


def _read(name: str, text: str) -> Document:
    with naming(name):
        return read_pasted(text)


def _attachment(content: bytes, name: str) -> Response:
    headers = {"Content-Disposition": f'attachment; filename="{name}"'}
    return Response(content, media_type="application/octet-stream", headers=headers)


def _answer(fields: dict[str, Any]) -> Response:
    return Response(json.dumps({"format_version": RESULT_FORMAT, **fields}), media_type="application/json")


def _add_errors(app: FastAPI) -> None:
    @app.exception_handler(FramingError)
    def cannot_be_done(_: Request, error: FramingError) -> Response:
        return error_response(422, str(error))

    @app.exception_handler(HTTPException)
    def refused(_: Request, error: HTTPException) -> Response:
        remedy = "; /api/openapi.json lists the routes" if error.status_code in (404, 405) else ""
        response = error_response(error.status_code, f"{error.detail}{remedy}")
        response.headers.update(error.headers or {})
        return response

    @app.exception_handler(RequestValidationError)
    def malformed(_: Request, error: RequestValidationError) -> Response:
        first = error.errors()[0]
        if first["type"] == "json_invalid":
            return error_response(400, f"the body is not valid JSON at character {first['loc'][-1]}; check its quotes")
        field = ".".join(map(str, first["loc"][1:])) or "the body"
        return error_response(422, f"{field}: {first['msg'][0].lower()}{first['msg'][1:]}")
