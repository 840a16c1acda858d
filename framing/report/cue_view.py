"""The data of a handout of an article's cues."""

from framing.document.model import Span
from framing.pipeline.detection import Detection
from framing.report.runs import Json, marked_paragraphs


def build_cue_view(detection: Detection) -> Json:
    """A mark's id is its cue's number, from 1."""
    spans = {number: Span(cue.start, cue.end) for number, cue in enumerate(detection.cues, 1)}
    return {**detection.to_dict(), "text": marked_paragraphs(detection.article.document, spans)}
