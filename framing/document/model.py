"""A Document: clean text, its blocks, and the way back to its source."""

from collections.abc import Sequence
from dataclasses import dataclass
from enum import StrEnum
from typing import Literal, NamedTuple, Protocol


class Span(NamedTuple):
    """Code-point offsets into the clean text."""

    start: int
    end: int

    def contains(self, other: "Span") -> bool:
        return self.start <= other.start and other.end <= self.end

    def overlaps(self, other: "Span") -> bool:
        return self.start < other.end and other.start < self.end


class BlockKind(StrEnum):
    PARAGRAPH = "paragraph"
    HEADLINE = "headline"
    HEADING = "heading"
    BYLINE = "byline"
    DATELINE = "dateline"
    CAPTION = "caption"
    NOTE = "note"
    LIST_ITEM = "list_item"
    QUOTATION = "quotation"
    VERBATIM = "verbatim"


_FIXED = (BlockKind.BYLINE, BlockKind.DATELINE, BlockKind.NOTE, BlockKind.QUOTATION, BlockKind.VERBATIM)


@dataclass(frozen=True, slots=True)
class Block:
    """One line of the clean text, or the part of it that is a date line, without white space at its ends."""

    span: Span
    kind: BlockKind = BlockKind.PARAGRAPH
    # Paragraphs trade places only within a section: a run with no heading, list, figure or container edge in it.
    section: int = 0

    @property
    def editable(self) -> bool:
        return self.kind not in _FIXED


class Segment(NamedTuple):
    """A stretch of a rewrite: a copy of `span`, or new `text` that is formatted like the text at `span.start`."""

    text: str
    span: Span
    copied: bool

    @property
    def is_break(self) -> bool:
        """Whether it parts a new paragraph from the block that starts or ends at its span, which is empty."""
        return not self.copied and "\n" in self.text


class Origin(Protocol):
    """The file that a Document came from, able to take a rewrite back in its own format.

    Segments cover the whole rewrite in order. `notice` is the line that formats with a page add at the top.
    """

    def as_text(self, segments: Sequence[Segment], notice: str | None = None) -> str:
        """The rewrite with the source's markup, wrapping and line ends; a binary format gives its plain text."""

    def as_bytes(self, segments: Sequence[Segment], notice: str | None = None) -> bytes:
        """The rewrite as a file, in the source's encoding."""


@dataclass(frozen=True, slots=True)
class Document:
    text: str
    blocks: tuple[Block, ...]
    source: Origin
    # No edit changes text in these (code, addresses, link text), though they may move whole.
    protected: tuple[Span, ...] = ()
    # Inline markup (emphasis, links): text may be moved from within one, or around it, but never across one end.
    inline: tuple[Span, ...] = ()
    # Where one paragraph element of the source gives way to the next, unlike a line break within one.
    element_starts: tuple[int, ...] = ()
    format: Literal["text", "markdown", "html", "docx"] = "text"
