"""Telling a line that was wrapped from a line that ends a paragraph."""

from collections.abc import Sequence
from itertools import pairwise

from framing.document.blocks import has_stop, is_title_case, label_kind
from framing.document.conventions import pattern, words
from framing.document.mapping import Piece
from framing.document.model import BlockKind

_NARROWEST, _WIDEST = 30, 200


def wrapped_lines(lines: Sequence[str]) -> set[int]:
    """The indexes of the lines that run on into the next."""
    texts = [line.strip() for line in lines]
    breaks = [n for n in range(len(texts) - 1) if texts[n] and texts[n + 1] and not _stand_apart(*texts[n : n + 2])]
    certain = {n for n in breaks if _is_mid_sentence(texts[n], texts[n + 1])}
    width = max((len(lines[n].rstrip()) for n in breaks if n in certain or not has_stop(texts[n])), default=0)
    if not _NARROWEST <= width <= _WIDEST:
        return certain

    def is_full(n: int, share: float) -> bool:
        length = len(lines[n].rstrip())
        return length <= width + 15 and length + 1 + len(texts[n + 1].split(None, 1)[0]) > share * width

    full = {n for n in breaks if is_full(n, 0.85)}
    likely = certain | {n for n in full if not has_stop(texts[n]) and _may_run_on(texts[n], texts[n + 1])}
    too_long = sum(len(text) > width + 15 and " " in text for text in texts)
    if not likely or 3 * len(likely) < len(full) + too_long:
        return certain
    # Where blank lines part the paragraphs, a full stop near the margin does not end one.
    spaced = "" in "\n".join(texts).strip().split("\n") or not any(has_stop(texts[n]) for n in set(breaks) - full)
    return likely | {n for n in full if _follows_on(texts, n, likely) and (spaced or is_full(n, 1))}


def _stand_apart(line: str, following: str) -> bool:
    if pattern("heading_marker").match(line) or pattern("heading_marker").match(following):
        return True
    if pattern("list_marker").match(following) and (
        has_stop(line) or pattern("list_marker").match(line) or following[0] in "*•" or following.startswith("1. ")
    ):
        return True
    if {label_kind(line), label_kind(following)} & {BlockKind.VERBATIM, BlockKind.QUOTATION}:
        return True
    if _is_mid_sentence(line, following):
        return following.startswith("by ") and label_kind(following) is not None and not has_stop(following)
    return label_kind(line) in (BlockKind.BYLINE, BlockKind.DATELINE) or (
        label_kind(following) is not None and not has_stop(following)
    )


def _is_mid_sentence(line: str, following: str) -> bool:
    if has_stop(line):
        return False
    first = following.split(None, 1)[0]
    runs_on = first[0].islower() and first.islower() and not pattern("address").fullmatch(following)
    return runs_on or line.endswith(",") or line.rsplit(None, 1)[-1] in words("linking")


def _may_run_on(line: str, following: str) -> bool:
    """False for what looks like a headline above the first sentence."""
    first = following.split(None, 1)[0].lower()
    return not (is_title_case(line) or first in words("sentence_openers") or pattern("opener").match(following))


def _follows_on(texts: Sequence[str], n: int, likely: set[int]) -> bool:
    return has_stop(texts[n]) or (n > 0 and (n - 1 in likely or has_stop(texts[n - 1])))


def join_broken_lines(pieces: list[Piece]) -> list[Piece]:
    """Make a space of each forced line break that falls in the middle of a sentence."""
    breaks = [index for index, piece in enumerate(pieces) if piece.text == "\n"]
    edges = [-1, *breaks, len(pieces)]
    lines = ["".join(piece.text for piece in pieces[start + 1 : end]) for start, end in pairwise(edges)]
    for number in wrapped_lines(lines) if breaks else ():
        is_spaced = lines[number].endswith(" ") or lines[number + 1].startswith(" ")
        pieces[breaks[number]] = pieces[breaks[number]]._replace(text="" if is_spaced else " ")
    return pieces
