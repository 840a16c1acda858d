"""Mark someone's rewrite: the cues that it removed, kept and added, and the facts that it broke."""

from collections.abc import Sequence

from framing.document.model import Document, Span
from framing.errors import FramingError
from framing.facts.findings import Finding
from framing.facts.verify import verify_rewrite
from framing.pipeline.detection import Detection, Evidence
from framing.pipeline.engine import Engine
from framing.report.runs import Json, marked_paragraphs
from framing.web.twins import Counterparts


def check_rewrite(engine: Engine, original: Document, rewrite: Document, target: str | None) -> Json:
    before = engine.detect(original, target=target)
    after = _detect_toward(engine, rewrite, before.target_actor)
    verdict = verify_rewrite(before.article, after.article, engine.signature(command="verify"))
    items = _cue_items(before, after)
    findings = [finding for finding in verdict.findings if finding.fails or not _is_a_cue(finding, before, after)]
    items += [{"status": "broken" if finding.fails else "noted", **finding.to_dict()} for finding in findings]
    items = [{"id": id, **item} for id, item in enumerate(items, 1)]
    return {
        "target_actor": before.target_actor,
        "preserved": verdict.preserved,
        "items": items,
        "view": {"original": _marked(original, items, "original"), "rewrite": _marked(rewrite, items, "rewrite")},
        "signature": verdict.signature,
    }


def _detect_toward(engine: Engine, rewrite: Document, target: str | None) -> Detection:
    try:
        return engine.detect(rewrite, target=target)
    except FramingError:  # The rewrite has lost the target, which the fact check reports.
        return engine.detect(rewrite)


def _is_a_cue(finding: Finding, before: Detection, after: Detection) -> bool:
    """Whether the finding is about a loaded word, which is listed already."""
    return any(
        cue.operator == "lexical" and Span(cue.start, cue.end).overlaps(Span(words.start, words.end))
        for words, detection in ((finding.original, before), (finding.rewrite, after))
        if words
        for cue in detection.cues
    )


def _cue_items(before: Detection, after: Detection) -> list[Json]:
    """A mild word is a cue only among others, so one that has not moved is judged by its presence alone."""
    counterparts = Counterparts(before, after)
    items = []
    for cue in before.cues:
        now = counterparts.place_now(cue)
        items.append(_cue_item("remaining" if now else "removed", cue, Span(cue.start, cue.end), now, after))
    new = (cue for cue in after.cues if counterparts.is_new(cue))
    items += [_cue_item("added", cue, None, Span(cue.start, cue.end), after) for cue in new]
    return [item for item in items if item["original"] is None or item["rewrite"] or item["status"] != "noted"]


def _cue_item(status: str, cue: Evidence, old: Span | None, new: Span | None, after: Detection) -> Json:
    """A cue that `detect` does not count is only worth a second look, and only while it is there."""
    return {
        "status": status if cue.counted else "noted",
        "operator": cue.operator,
        "rule": cue.rule,
        "message": cue.message,
        "original": old and {"text": cue.text, **old._asdict()},
        "rewrite": new and {"text": after.article.text[new.start : new.end], **new._asdict()},
    }


def _marked(document: Document, items: Sequence[Json], side: str) -> list[Json]:
    spans = {item["id"]: Span(item[side]["start"], item[side]["end"]) for item in items if item[side]}
    return marked_paragraphs(document, spans)
