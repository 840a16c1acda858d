"""Plain text."""

import re
from collections.abc import Sequence

from framing.document.model import Block, Document, Segment, Span


class _PlainSource:
    def as_text(self, segments: Sequence[Segment], notice: str | None = None) -> str:
        return "".join(segment.text for segment in segments)

    def as_bytes(self, segments: Sequence[Segment], notice: str | None = None) -> bytes:
        return self.as_text(segments).encode()


def read_text(text: str, title: str | None = None) -> Document:
    blocks = tuple(Block(Span(*line.span())) for line in re.finditer(r"\S(?:.*\S)?", text))
    return Document(text, blocks, _PlainSource())
