"""Which view shows which answer."""

from framing.comparison.stories import Comparison
from framing.facts.listing import FactList
from framing.facts.verify import Verdict
from framing.pipeline.detection import Detection
from framing.pipeline.result import Result
from framing.report.diff import render_diff
from framing.report.listings import render_facts, render_verdict
from framing.report.marked import render_detection, render_lines
from framing.report.side_by_side import render_comparison
from framing.report.terminal import as_json

Answer = Result | Detection | Comparison | FactList | Verdict


def render_view(answer: Answer, view: str, place: str, is_file: bool, colour: bool) -> str:
    """`view` is a value of --format. `place` is a file's name, or else a record's "file:line"."""
    if view == "json":
        return as_json(answer.to_dict()) + "\n"
    if view == "html" and isinstance(answer, Result | Detection | Comparison):
        from framing.report.page import render_page

        return render_page(answer)
    if isinstance(answer, Comparison):
        return render_comparison(answer, colour)
    if isinstance(answer, Result):
        return render_diff(answer, colour) if view == "diff" else answer.text
    if isinstance(answer, Detection):
        return render_lines(answer, place, is_file) if view == "line" else render_detection(answer, colour)
    return render_verdict(answer, colour) if isinstance(answer, Verdict) else render_facts(answer, colour)
