"""An answer as one self-contained web page, and as a frame for a notebook."""

import json
from base64 import b64encode
from collections.abc import Iterable
from hashlib import sha256
from html import escape
from pathlib import Path
from string import Template

from framing.comparison.stories import Comparison
from framing.pipeline.detection import Detection
from framing.pipeline.result import Result
from framing.report.cue_view import build_cue_view
from framing.report.marked import render_detection
from framing.report.runs import Json
from framing.report.side_by_side import build_comparison_view, render_comparison
from framing.report.view import build_view

_STATIC = Path(__file__).with_name("static")
# In the order that they run.
SCRIPTS = tuple(
    _STATIC / f"{name}.js" for name in ("dom", "texts", "stance", "inspector", "panels", "view", "cues", "comparison")
)
STYLES = tuple(_STATIC / f"{name}.css" for name in ("base", "texts", "stance", "panels", "comparison", "print"))


def bundle(files: Iterable[Path]) -> str:
    return "\n".join(file.read_text(encoding="utf-8") for file in files)


def render_page(answer: Result | Detection | Comparison) -> str:
    if isinstance(answer, Comparison):
        title = f"Compared: {', '.join(story.name for story in answer.articles)}"
        view = build_comparison_view(answer)
        return _page("comparison", "One event, told by different outlets", title, view, render_comparison(answer))
    first_line = answer.article.text.strip().partition("\n")[0][:80]
    if isinstance(answer, Detection):
        view = build_cue_view(answer)
        return _page("cues", "How this story is framed", f"Cues: {first_line}", view, render_detection(answer))
    view = build_view(answer)
    texts = "\n\n".join(filter(None, ["ORIGINAL", answer.original_text, "REWRITE", answer.notice, answer.clean_text]))
    return _page("rewrite", "The same facts, told another way", f"{view['title']}: {first_line}", view, texts)


def _page(kind: str, heading: str, title: str, view: Json, unscripted: str) -> str:
    """The page loads nothing, and its policy lets only its own script run."""
    script, style = bundle([*SCRIPTS, _STATIC / "handout.js"]), bundle(STYLES)
    return Template(bundle([_STATIC / "handout.html"])).substitute(
        policy=f"default-src 'none'; script-src {_digest(script)}; style-src {_digest(style)}",
        kind=kind,
        heading=heading,
        title=escape(title),
        unscripted=escape(unscripted),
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
