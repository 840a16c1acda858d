"""Telling headlines, bylines, date lines, captions and lists from paragraphs, by their wording and place."""

import re
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from framing.document.conventions import pattern, words
from framing.document.model import Block, BlockKind, Span
from framing.document.speech import spoken_lines

_LINE = re.compile(r"\S(?:.*\S)?")
_CLOSERS = "\"'”’»)] "
_LONGEST_LABEL = 300
_HEADLINE_WORDS = 25
_LINES_OF_STORY = 5
_HEADING_WORDS = 12
_PULL_QUOTE_WORDS = 45
_FURNITURE = (BlockKind.BYLINE, BlockKind.DATELINE, BlockKind.CAPTION, BlockKind.NOTE, BlockKind.VERBATIM)


class BlockLine(NamedTuple):
    """A line of clean text. `kind` is set where the markup tells it; lines of unlike `group` never trade places."""

    span: Span
    kind: BlockKind | None = None
    group: int = 0


def lines_of(text: str, start: int = 0, end: int | None = None) -> Iterator[BlockLine]:
    return (BlockLine(Span(*line.span())) for line in _LINE.finditer(text, start, len(text) if end is None else end))


def has_stop(text: str) -> bool:
    """Whether the text ends as a sentence or a lead-in does, before any closing marks, footnote or emoji."""
    return bool(re.search(r"[.!?…:;][^\w]*(?:\[\w{1,3}\])*$", text[-24:]))


def is_title_case(text: str) -> bool:
    major = [word for word in re.findall(r"[^\W\d_][\w'’.-]*", text) if word not in words("minor")]
    return len(major) > 1 and all(word != word.lower() for word in major)


def label_kind(text: str) -> BlockKind | None:
    """The kind of a line that its wording alone gives away."""
    if not any(map(str.isalnum, text)):
        return BlockKind.VERBATIM
    if text.startswith(">"):
        return BlockKind.QUOTATION
    if len(text) <= _LONGEST_LABEL:
        text = " ".join(text.split())
        for name, kind in (
            ("date_line", BlockKind.DATELINE),
            ("byline", BlockKind.BYLINE),
            ("caption", BlockKind.CAPTION),
            ("note", BlockKind.NOTE),
        ):
            if pattern(name).match(text):
                return kind
    return None


def find_blocks(text: str, lines: Sequence[BlockLine]) -> tuple[Block, ...]:
    blocks: list[Block] = []
    section, run = 0, None
    for line, kind in zip(lines, _kinds(text, lines), strict=True):
        start, end = line.span
        if kind is BlockKind.PARAGRAPH and (opener := pattern("opener").match(text, start, end)):
            section, run = section + 1, None
            blocks.append(Block(Span(*opener.span()), BlockKind.DATELINE, section))
            start = end - len(text[opener.end() : end].lstrip())
        elif line.kind is None and kind in (BlockKind.LIST_ITEM, BlockKind.HEADING, BlockKind.HEADLINE):
            marker = pattern("list_marker").match(text, start, end) or pattern("heading_marker").match(text, start, end)
            start = marker.end() if marker else start
        group = line.group if kind is BlockKind.PARAGRAPH else None
        section += group is None or group != run
        run = group
        blocks.append(Block(Span(start, end), kind, section))
    return tuple(blocks)


def _kinds(text: str, lines: Sequence[BlockLine]) -> list[BlockKind]:
    texts = [text[line.span.start : line.span.end] for line in lines]
    kinds: list[BlockKind] = []
    at_top = all(line.kind is not BlockKind.HEADLINE for line in lines)
    for index, line in enumerate(lines):
        kind = line.kind or label_kind(texts[index])
        if kind is None and _is_credit(texts, index):
            kind = BlockKind.BYLINE
            if lines[index - 1].kind is None and index > 1 and _is_pull_quote(texts[index - 1]):
                kinds[-1] = BlockKind.QUOTATION
        if line.kind is None and _lacks_initial(texts, index):
            kind = BlockKind.NOTE
        # Scraped text often has its headline twice.
        if kind is None and 0 < index < 3 and kinds[0] is BlockKind.HEADLINE and texts[index] == texts[0]:
            kind = BlockKind.HEADLINE
        kinds.append(kind or _kind_by_place(texts, index, at_top))
        at_top = at_top and kinds[-1] in _FURNITURE
    top = (BlockKind.HEADLINE, *_FURNITURE)
    for index in spoken_lines(texts, next((n for n, kind in enumerate(kinds) if kind not in top), len(kinds))):
        if kinds[index] not in (BlockKind.HEADLINE, BlockKind.VERBATIM, BlockKind.BYLINE):
            kinds[index] = BlockKind.QUOTATION
    return kinds


def _lacks_initial(texts: Sequence[str], index: int) -> bool:
    """Whether a large first letter stands apart from the rest of its word, on this line or on one of its own."""
    above = texts[index - 1] if index else ""
    is_above = len(above) == 1 and above.isupper() and texts[index][0].islower()
    return is_above or bool(pattern("parted_initial").match(texts[index]))


def _is_credit(texts: Sequence[str], index: int) -> bool:
    """Whether the line names who said a pull quote, and is not one of a list set off by dashes."""
    if index == 0 or not pattern("quotation_credit").match(texts[index]):
        return False
    return not any(other[0] == texts[index][0] for other in (texts[index - 1], *texts[index + 1 : index + 2]))


def _is_pull_quote(text: str) -> bool:
    """Scraped text often has the credit alone, under a paragraph that is no quotation."""
    return len(text.split()) <= _PULL_QUOTE_WORDS and not re.search(r'["“”]', text.strip('"“” '))


def _kind_by_place(texts: Sequence[str], index: int, at_top: bool) -> BlockKind:
    text, is_last = texts[index], index == len(texts) - 1
    if pattern("list_marker").match(text):
        return BlockKind.LIST_ITEM
    if pattern("heading_marker").match(text):
        return BlockKind.HEADLINE if at_top else BlockKind.HEADING
    if at_top and _is_label(text, _HEADLINE_WORDS) and (not is_last or is_title_case(text)):
        return BlockKind.HEADLINE
    if (
        at_top
        and (_asks_or_exclaims(text) or _is_title_with_stops(text))
        and len(texts) - index > _LINES_OF_STORY
        and not texts[index + 1].endswith("?")
    ):
        return BlockKind.HEADLINE
    if at_top or not _is_label(text, _HEADING_WORDS):
        return BlockKind.PARAGRAPH
    if is_last:
        return BlockKind.CAPTION if is_title_case(text) or not has_stop(texts[index - 1]) else BlockKind.PARAGRAPH
    # A heading has prose under it; a run of short lines is the captions of a gallery.
    return BlockKind.HEADING if has_stop(texts[index + 1]) else BlockKind.CAPTION


def _asks_or_exclaims(text: str) -> bool:
    """ "Who pays for the pier?" is a headline if a whole story follows; a speaker's words are not."""
    line = text.rstrip(_CLOSERS)
    is_spoken = text[0] in "\"“'‘" or re.match(r"[\w.]+:", text)
    return line.endswith(("?", "!")) and not is_spoken and _is_label(line.rstrip("?!"), _HEADLINE_WORDS)


def _is_title_with_stops(text: str) -> bool:
    """ "Holt Promised A Pier. She Built A Jetty." """
    return _HEADING_WORDS // 2 < len(text.split()) <= _HEADLINE_WORDS and ". " in text and is_title_case(text)


def _is_label(text: str, most_words: int) -> bool:
    if len(text) > _LONGEST_LABEL or len(text.split()) > most_words or text.endswith(","):
        return False
    if not has_stop(text):
        return not re.search(r"[a-z]{4}[.!?] +[A-Z]", text)
    ends_without_full_stop = re.search(r"(?:[!?]|\b(?:[A-Z]\.){2,})$", text.rstrip(_CLOSERS))
    return bool(ends_without_full_stop) and is_title_case(text)
