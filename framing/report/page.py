"""A result as one self-contained web page, and as a frame for a notebook."""

import json
from base64 import b64encode
from collections.abc import Iterable
from hashlib import sha256
from html import escape
from pathlib import Path
from string import Template

from framing.pipeline.result import Result
from framing.report.view import build_view

_STATIC = Path(__file__).with_name("static")
# In the order that they run.
SCRIPTS = tuple(_STATIC / name for name in ("dom.js", "texts.js", "inspector.js", "panels.js", "view.js"))
STYLES = tuple(_STATIC / name for name in ("base.css", "texts.css", "panels.css", "print.css"))


def bundle(files: Iterable[Path]) -> str:
    return "\n".join(file.read_text(encoding="utf-8") for file in files)


def render_page(result: Result) -> str:
    """The page loads nothing, and its policy lets only its own script run."""
    view = build_view(result)
    script, style = bundle([*SCRIPTS, _STATIC / "handout.js"]), bundle(STYLES)
    headline = "".join(run["text"] for line in view["original"][:1] for run in line["runs"])
    return Template(bundle([_STATIC / "handout.html"])).substitute(
        policy=f"default-src 'none'; script-src {_digest(script)}; style-src {_digest(style)}",
        title=escape(f"{view['title']}: {headline[:80]}"),
        notice=escape(result.notice or ""),
        original=escape(result.original_text),
        rewrite=escape(result.clean_text),
        # With no "<" in it, no text can end the element that holds the data.
        data=json.dumps(view).replace("<", "\\u003c"),
        style=style,
        script=script,
    )


def render_frame(result: Result) -> str:
    """The sandbox keeps the page's styles and script apart from the notebook's."""
    return (
        f'<iframe title="{escape(result.summary())}" sandbox="allow-scripts" '
        'style="width: 100%; height: 720px; border: 1px solid #8884; border-radius: 8px; resize: vertical" '
        f'srcdoc="{escape(render_page(result))}"></iframe>'
    )


def _digest(source: str) -> str:
    return f"'sha256-{b64encode(sha256(source.encode()).digest()).decode()}'"
