"""The data of the one view that the workbench, `--format html` and notebooks share."""

import re
from collections import defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import asdict, replace

from framing.analysis.article import Article
from framing.document.model import BlockKind, Document, Span
from framing.facts.findings import Finding
from framing.facts.listing import list_facts
from framing.facts.verify import verify_rewrite
from framing.operators.order import headline
from framing.parse.tree import Sentence
from framing.pipeline.compose import AppliedEdit
from framing.pipeline.reread import reread, rewritten_document
from framing.pipeline.result import Result
from framing.report.grammar_view import clause_tree, ladders
from framing.report.lean_view import actor_leans, scale_of, words_in
from framing.report.runs import (
    Json,
    Marks,
    original_runs,
    paragraphs,
    places_of,
    rewrite_runs,
)


def build_outline(result: Result) -> Json:
    """The marked texts and the edits: the part of the view that is quick to make."""
    return _outline(result)[0]


def build_view(result: Result) -> Json:
    """The rewrite is parsed afresh, so its trees, leans and facts are read from it and not taken on trust."""
    outline, edits, places = _outline(result)
    before, after = result.article, reread(result)
    verdict = verify_rewrite(before, after, result.signature)
    for shown, edit in zip(outline["edits"], edits, strict=True):
        shown.update(_evidence(edit, result, after, places.get(edit.id)))
    return {
        **outline,
        "ladders": ladders(before),
        "facts": _facts(result, verdict.findings),
        "findings": [finding.to_dict() for finding in verdict.findings],
        "actors": actor_leans(before, after, result.request.target),
    }


def _outline(result: Result) -> tuple[Json, list[AppliedEdit], dict[int, Span]]:
    """With it come all edits, rejected ones too, and their places in the rewrite."""
    whole = replace(result, rejected=frozenset()) if result.rejected else result
    # Live edits have their own spans, which take in the seams as they are mended now.
    edits = list({edit.id: edit for edit in (*whole.edits, *result.edits)}.values())
    new_runs = rewrite_runs(result, _marks(result.edits, result))
    document = rewritten_document(result)
    outline = {
        "title": _title(result),
        "notice": result.notice,
        "original": paragraphs(original_runs(result, _marks(edits, result)), result.article.document),
        "rewrite": paragraphs(new_runs, document),
        "edits": [{**asdict(edit), "rejected": edit.group in result.rejected} for edit in edits],
        "refused": [asdict(skipped) for skipped in result.skipped],
        "notes": result.notes[1:] if result.outcome else result.notes,
        "turn": _turn(result) if result.outcome else None,
        "tops": [_top(result.article.document), _top(document)] if result.request.command == "invert" else None,
        "signature": result.signature,
    }
    return outline, edits, places_of(new_runs)


def _turn(result: Result) -> Json:
    """The first note gives the outcome, and after the figures its reason."""
    stance = result.article.stance(result.request.target)
    scores = (result.stance_before or 0.0, result.stance_after or 0.0)
    return {
        "outcome": result.outcome,
        "reason": result.notes[0].partition("): ")[2] or result.notes[0].partition(": ")[2],
        "direction": result.direction,
        "target": result.target_actor,
        "stances": [{"label": stance.label_of(score), "score": score} for score in scores],
    }


def _top(document: Document) -> Json:
    """The headline, and the first paragraph."""
    kinds = {"headline": BlockKind.HEADLINE, "lead": BlockKind.PARAGRAPH}
    return {
        name: next((document.text[slice(*block.span)] for block in document.blocks if block.kind is kind), None)
        for name, kind in kinds.items()
    }


def _marks(edits: Iterable[AppliedEdit], result: Result) -> Marks:
    return Marks({edit.id: Span(edit.start, edit.end) for edit in edits}, len(result.original_text))


def _title(result: Result) -> str:
    request, name = result.request, result.target_actor
    if request.command == "frame":
        toward = f" to {name}" if name else ""
        return f"{str(request.direction).capitalize()}{toward} ({request.strength})"
    if request.command == "invert":
        return f"Inverted for {name}" if name else "Inverted"
    return "Neutral" if request.command == "neutralize" else f"Voice: {request.to}"


def _evidence(edit: AppliedEdit, result: Result, after: Article, place: Span | None) -> Json:
    before, span = result.article, Span(edit.start, edit.end)
    if edit.operator == "lexical":
        return {"scale": scale_of(edit.rule, before.book, words_in(before, span), words_in(after, place))}
    if edit.rule == headline.RULE:
        return {"cut_from": _cut_from(edit.after, before)}
    if edit.operator != "agency" or edit.group in result.rejected:
        return {}
    # An edit that only takes words away leaves no place of its own.
    new_tree = clause_tree(after, place or _place_before(span.start, result))
    return {"trees": {"before": clause_tree(before, _with_verb(span, result, edit)), "after": new_tree}}


def _cut_from(title: str, article: Article) -> str:
    """The sentence that has most of a new headline's words, and the fewest others."""
    words = set(re.findall(r"\w+", title.lower()))

    def likeness(sentence: Sentence) -> tuple[int, int]:
        return len(words & {form for t in sentence.tokens for form in (t.lower, t.lemma)}), -len(sentence.tokens)

    return max(article.sentences, key=likeness).text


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
    marks = _marks(moves.values(), result)

    def new_place(start: int) -> tuple[int, int]:
        return next(((moves[id].to or 0, start) for id in marks.at(start)), (start, start))

    ordered = sorted(result.article.sentences, key=lambda sentence: new_place(sentence.span.start))
    return {sentence.index + 1: number for number, sentence in enumerate(ordered, 1)}
