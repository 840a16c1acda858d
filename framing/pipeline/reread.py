"""A rewrite, read as an article of its own."""

import re
from bisect import bisect_right
from collections.abc import Iterator
from dataclasses import replace
from itertools import pairwise

from framing.analysis.article import Article
from framing.document.model import Block, Document, Span
from framing.pipeline.result import Result

_WORD = re.compile(r"\S+")


def reread(result: Result) -> Article:
    """Only its changed sentences are parsed again."""
    article = result.article
    if result.clean_text == article.text:
        return article
    return Article(rewritten_document(result), article.reader, article.parses)


def rewritten_document(result: Result) -> Document:
    """Each stretch of the rewrite is of the kind of block that it came from, wherever it stands now."""
    document, text = result.article.document, result.clean_text
    blocks: list[Block] = []
    for span, origin in _origins(result):
        last = blocks[-1] if blocks else None
        if last and last.kind is origin.kind and "\n" not in text[last.span.end : span.start]:
            blocks[-1] = replace(last, span=Span(last.span.start, span.end))
        else:
            blocks.append(replace(origin, span=span))
    return Document(text, tuple(blocks), document.source)


def _origins(result: Result) -> Iterator[tuple[Span, Block]]:
    """The place of each word of the rewrite, and the block of the original that it came from."""
    blocks, position = result.article.document.blocks, 0
    starts = [block.span.start for block in blocks]
    for segment in result.segments:
        start, end = segment.span
        # A block may begin with no space before it, as a lead does after "PARIS—".
        inner = starts[bisect_right(starts, start) : bisect_right(starts, end)] if segment.copied else []
        for first, last in pairwise([0, *(each - start for each in inner), len(segment.text)]):
            origin = blocks[max(0, bisect_right(starts, start + first) - 1)]
            for word in _WORD.finditer(segment.text, first, last):
                yield Span(position + word.start(), position + word.end()), origin
        position += len(segment.text)
