"""Mark someone's rewrite: the cues that it removed, kept and added, and the facts that it broke."""

from collections import defaultdict, deque
from collections.abc import Callable, Hashable, Sequence

from framing.document.model import Document, Span
from framing.errors import FramingError
from framing.facts.findings import Finding
from framing.facts.verify import verify_rewrite
from framing.pipeline.detection import Detection, Evidence
from framing.pipeline.engine import Engine
from framing.report.runs import Json, marked_paragraphs

# The same cue is sought by its words, then by its rule and message, since words within a clause may change.
_LIKENESSES: tuple[Callable[[Evidence], Hashable], ...] = (
    lambda cue: (cue.rule, cue.text.lower(), cue.actor),
    lambda cue: (cue.rule, cue.text.lower()),
    lambda cue: (cue.rule, cue.message),
)


def check_rewrite(engine: Engine, original: Document, rewrite: Document, target: str | None) -> Json:
    before = engine.detect(original, target=target)
    after = _detect_toward(engine, rewrite, before.target_actor)
    verdict = verify_rewrite(before.article, after.article, engine.signature(command="verify"))
    twins = _twins(before.cues, after.cues)
    kept = set(twins.values())
    items = [
        _cue_item("remaining", cue, cue, after.cues[twins[index]]) if index in twins else _cue_item("removed", cue, cue)
        for index, cue in enumerate(before.cues)
    ]
    items += [_cue_item("added", cue, None, cue) for index, cue in enumerate(after.cues) if index not in kept]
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


def _twins(old: Sequence[Evidence], new: Sequence[Evidence]) -> dict[int, int]:
    """For each old cue that is still there, by index, the new cue that it has become."""
    twins: dict[int, int] = {}
    for likeness in _LIKENESSES:
        taken = set(twins.values())
        free: dict[Hashable, deque[int]] = defaultdict(deque)
        for index, cue in enumerate(new):
            if index not in taken:
                free[likeness(cue)].append(index)
        for index, cue in enumerate(old):
            if index not in twins and free[likeness(cue)]:
                twins[index] = free[likeness(cue)].popleft()
    return twins


def _cue_item(status: str, cue: Evidence, old: Evidence | None, new: Evidence | None = None) -> Json:
    places = {
        side: {"text": found.text, "start": found.start, "end": found.end} if found else None
        for side, found in (("original", old), ("rewrite", new))
    }
    return {"status": status, "operator": cue.operator, "rule": cue.rule, "message": cue.message, **places}


def _marked(document: Document, items: Sequence[Json], side: str) -> list[Json]:
    spans = {item["id"]: Span(item[side]["start"], item[side]["end"]) for item in items if item[side]}
    return marked_paragraphs(document, spans)
