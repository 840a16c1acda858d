"""Cut texts into runs for a page, so that the page never counts offsets: its own are UTF-16 units."""

import re
from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from itertools import pairwise
from typing import Any, NamedTuple

from framing.document.model import Block, Document, Span
from framing.pipeline.result import Result

Json = dict[str, Any]
_LINE = re.compile(r"\S(?:.*\S)?")


class TextRun(NamedTuple):
    """`marks` are the ids of what lies over it, outermost first. A changed run is not in the other text."""

    text: str
    marks: tuple[int, ...] = ()
    changed: bool = False


class Marks:
    """Spans with ids, which may nest or cross."""

    def __init__(self, spans: Mapping[int, Span], length: int) -> None:
        opening: dict[int, list[int]] = defaultdict(list)
        for id, span in spans.items():
            opening[span.start].append(id)
        self._spans = spans
        self._over: list[tuple[int, ...]] = []
        over: tuple[int, ...] = ()
        edges = sorted({0, length, *(edge for span in spans.values() for edge in span)})
        for start, end in pairwise(edges):
            opened = sorted(opening[start], key=lambda id: (-spans[id].end, id))
            over = tuple(id for id in (*over, *opened) if spans[id].end > start)
            self._over += [over] * (end - start)

    def at(self, offset: int) -> tuple[int, ...]:
        return self._over[offset]

    def around(self, span: Span) -> tuple[int, ...]:
        over = self._over[min(span.start, len(self._over) - 1)]
        return tuple(id for id in over if self._spans[id].contains(span))


def marked_runs(text: str, marks: Marks, span: Span, kept: bytearray | None = None) -> Iterator[TextRun]:
    """`kept` is 0 at each offset whose character the rewrite lacks."""
    start = span.start
    for end in range(span.start + 1, span.end + 1):
        if end == span.end or marks.at(end) != marks.at(start) or (kept and kept[end] != kept[start]):
            yield TextRun(text[start:end], marks.at(start), bool(kept and not kept[start]))
            start = end


def original_runs(result: Result, marks: Marks) -> list[TextRun]:
    text = result.original_text
    kept = bytearray(len(text))
    for segment in result.segments:
        start, end = segment.span
        if segment.copied or _is_recased(segment.text, text[start:end]):
            kept[start:end] = b"\1" * (end - start)
    return list(marked_runs(text, marks, Span(0, len(text)), kept))


def rewrite_runs(result: Result, marks: Marks) -> list[TextRun]:
    text = result.original_text
    runs: list[TextRun] = []
    for segment in result.segments:
        if segment.copied:
            runs += marked_runs(text, marks, segment.span)
        else:
            changed = not _is_recased(segment.text, text[slice(*segment.span)])
            runs.append(TextRun(segment.text, marks.around(segment.span), changed))
    return runs


def _is_recased(new: str, old: str) -> bool:
    return new.lower() == old.lower()


def places_of(runs: Iterable[TextRun]) -> dict[int, Span]:
    """Where each mark lies in the text that the runs spell."""
    places: dict[int, Span] = {}
    position = 0
    for run in runs:
        end = position + len(run.text)
        places.update({id: Span(places[id].start if id in places else position, end) for id in run.marks})
        position = end
    return places


def paragraphs(runs: Iterable[TextRun], document: Document) -> list[Json]:
    """The runs, which spell the document's text, line by line."""
    lines: list[list[TextRun]] = [[]]
    for run in runs:
        for index, part in enumerate(run.text.split("\n")):
            if index:
                lines.append([])
            if part:
                lines[-1].append(run._replace(text=part))
    filled = [line for line in lines if any(run.text.strip() for run in line)]
    return [
        {"kind": blocks[-1].kind if blocks else "paragraph", "runs": [run._asdict() for run in line]}
        for line, (_, blocks) in zip(filled, _blocks_by_line(document), strict=True)
    ]


def marked_paragraphs(document: Document, spans: Mapping[int, Span]) -> list[Json]:
    length = len(document.text)
    return paragraphs(marked_runs(document.text, Marks(spans, length), Span(0, length)), document)


def _blocks_by_line(document: Document) -> Iterator[tuple[Span, Sequence[Block]]]:
    blocks, first = document.blocks, 0
    for line in _LINE.finditer(document.text):
        last = first
        while last < len(blocks) and blocks[last].span.start < line.end():
            last += 1
        yield Span(*line.span()), blocks[first:last]
        first = last
