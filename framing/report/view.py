"""The data of the one view that the workbench, `--format html` and notebooks share."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import asdict, replace

from framing.compose import AppliedEdit
from framing.document.model import Span
from framing.facts.findings import Finding
from framing.facts.listing import list_facts
from framing.facts.verify import verify_rewrite
from framing.report.grammar_view import clause_tree, ladders
from framing.report.lean_view import actor_leans, scale_of, words_in
from framing.report.runs import Json, Marks, original_runs, paragraphs, places_of, reread, rewrite_runs
from framing.result import Result
from framing.syntax.article import Article


def build_view(result: Result) -> Json:
    """The rewrite is parsed afresh, so its trees, leans and facts are read from it and not taken on trust."""
    before, after = result.article, reread(result)
    edits = (replace(result, rejected=frozenset()) if result.rejected else result).edits
    # Live edits have their own spans, which take in the seams as they are mended now.
    current = {edit.id: edit for edit in (*edits, *result.edits)}
    length = len(before.text)
    new_runs = rewrite_runs(result, Marks({edit.id: Span(edit.start, edit.end) for edit in result.edits}, length))
    old_runs = original_runs(result, Marks({id: Span(edit.start, edit.end) for id, edit in current.items()}, length))
    places = places_of(new_runs)
    verdict = verify_rewrite(before, after, result.signature)
    return {
        "title": _title(result),
        "notice": result.notice,
        "original": paragraphs(old_runs, before.document),
        "rewrite": paragraphs(new_runs, after.document),
        "edits": [_explained(edit, result, after, places.get(edit.id)) for edit in current.values()],
        "refused": [asdict(skipped) for skipped in result.skipped],
        "ladders": ladders(before),
        "facts": _facts(result, verdict.findings),
        "findings": [finding.to_dict() for finding in verdict.findings],
        "actors": actor_leans(before, after, result.request.target),
        "notes": result.notes,
        "signature": result.signature,
    }


def _title(result: Result) -> str:
    request, name = result.request, result.target_actor
    if request.command == "frame":
        toward = f" to {name}" if name else ""
        return f"{str(request.direction).capitalize()}{toward} ({request.strength})"
    if request.command == "invert":
        return f"Inverted for {name}" if name else "Inverted"
    return "Neutral" if request.command == "neutralize" else f"Voice: {request.to}"


def _explained(edit: AppliedEdit, result: Result, after: Article, place: Span | None) -> Json:
    before, span = result.article, Span(edit.start, edit.end)
    explained = {**asdict(edit), "rejected": edit.group in result.rejected, "scale": None, "trees": None}
    if edit.operator == "lexical":
        explained["scale"] = scale_of(edit.rule, before.book, words_in(before, span), words_in(after, place))
    elif edit.operator == "agency" and not explained["rejected"]:
        # An edit that only takes words away leaves no place of its own.
        place = place or _place_before(span.start, result)
        explained["trees"] = {
            "before": clause_tree(before, _with_verb(span, result, edit)),
            "after": clause_tree(after, place),
        }
    return explained


def _with_verb(span: Span, result: Result, edit: AppliedEdit) -> Span:
    cue = result.choices[edit.group].cue.span
    same_sentence = result.article.sentence_at(cue.start) is result.article.sentence_at(span.start)
    return Span(min(span.start, cue.start), max(span.end, cue.end)) if same_sentence else span


def _place_before(offset: int, result: Result) -> Span:
    """The place in the rewrite of the character that stood last before `offset`."""
    position, best = 0, (-1, 0)
    for segment in result.segments:
        if segment.span.start < offset:
            reach = min(segment.span.end, offset)
            length = reach - segment.span.start if segment.copied else len(segment.text)
            best = max(best, (reach, position + length))
        position += len(segment.text)
    return Span(max(best[1] - 1, 0), max(best[1], 1))


def _facts(result: Result, findings: Sequence[Finding]) -> list[Json]:
    article = result.article
    faults: dict[int, list[tuple[Span, str]]] = defaultdict(list)
    for finding in findings:
        if finding.fails and (old := finding.original):
            faults[article.sentence_at(old.start).index + 1].append((Span(old.start, old.end), finding.message))
    order = _new_order(result)
    return [
        {
            "rank": fact.rank,
            "text": fact.text,
            "source": fact.source,
            "sentence": fact.sentence,
            "new_sentence": order[fact.sentence],
            "faults": [message for span, message in faults[fact.sentence] if span.overlaps(Span(fact.start, fact.end))],
        }
        for fact in list_facts(article, result.request.target, result.signature).facts
    ]


def _new_order(result: Result) -> dict[int, int]:
    """Each sentence's number in the rewrite, by its number in the original."""
    moves = {edit.id: edit for edit in result.edits if edit.kind == "move"}
    marks = Marks({id: Span(move.start, move.end) for id, move in moves.items()}, len(result.original_text))

    def new_place(start: int) -> tuple[int, int]:
        return next(((moves[id].to or 0, start) for id in marks.at(start)), (start, start))

    ordered = sorted(result.article.sentences, key=lambda sentence: new_place(sentence.span.start))
    return {sentence.index + 1: number for number, sentence in enumerate(ordered, 1)}
