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
    first = next((n for n, text in enumerate(texts) if text), 0)
    breaks = [n for n, pair in enumerate(pairwise(texts)) if all(pair) and not _stand_apart(*pair, n == first)]
    wrapped = {n for n in breaks if _is_mid_sentence(texts[n], texts[n + 1])}
    lengths = sorted(len(lines[n].rstrip()) for n in wrapped or breaks if not has_stop(texts[n]))
    width = lengths[len(lengths) * 9 // 10] if lengths else 0
    if _NARROWEST <= width <= _WIDEST:
        _add_wraps_at_margin(wrapped, breaks, lines, width)
    return wrapped


def _add_wraps_at_margin(wrapped: set[int], breaks: Sequence[int], lines: Sequence[str], width: int) -> None:
    """If the text is wrapped at `width`, add the breaks that the wording alone does not give away."""
    texts = [line.strip() for line in lines]
    first = next(n for n, text in enumerate(texts) if text)
    unstopped = {n for n in breaks if not has_stop(texts[n])}

    def is_full(n: int, share: float) -> bool:
        return len(lines[n].rstrip()) + 1 + len(texts[n + 1].split(None, 1)[0]) > share * width

    full = {n for n in breaks if is_full(n, 0.85)}
    likely = wrapped | {n for n in full & unstopped if not _may_be_heading(texts[n], texts[n + 1])}
    too_long = sum(len(text) > 1.5 * width and " " in text for text in texts)
    if not likely or 3 * len(likely) < len(full) + too_long:
        return
    # Where blank lines part the paragraphs, a line end within one is never more than wrapping.
    ends = [n for n in range(1, len(texts) - 1) if n - 1 in likely and has_stop(texts[n])]
    is_spaced = sum(not texts[n + 1] for n in ends) > sum(n not in full and bool(texts[n + 1]) for n in ends)
    for n in breaks:
        if n - 1 in wrapped and (is_spaced or n in unstopped):
            wrapped.add(n)
        elif n in unstopped:
            at_margin = is_full(n, 1) and not (n == first and _starts_sentence(texts[n + 1]))
            # An edited paragraph is not refilled, so its lines may stop well short of the margin.
            is_ragged = is_spaced and is_full(n, 0.5) and not _may_be_heading(texts[n], texts[n + 1])
            is_last_break = not any(texts[n + 2 : n + 3])
            if n in likely or at_margin or (is_ragged and (n != first or is_last_break)):
                wrapped.add(n)
        elif n in full and (is_spaced or is_full(n, 1) or not ends):
            wrapped.add(n)


def _stand_apart(line: str, following: str, at_top: bool) -> bool:
    if pattern("heading_marker").match(line) or pattern("heading_marker").match(following):
        return True
    if pattern("list_marker").match(following) and (
        has_stop(line) or pattern("list_marker").match(line) or following[0] in "*•" or following.startswith("1. ")
    ):
        return True
    if has_stop(line) and (label := pattern("speaker_label").match(following)) and label["speaker"].isupper():
        return True
    if {label_kind(line), label_kind(following)} & {BlockKind.VERBATIM, BlockKind.QUOTATION}:
        return True
    if _is_mid_sentence(line, following):
        return at_top and label_kind(following) is BlockKind.BYLINE and not has_stop(following)
    return label_kind(line) in (BlockKind.BYLINE, BlockKind.DATELINE) or (
        label_kind(following) is not None and not has_stop(following)
    )


def _is_mid_sentence(line: str, following: str) -> bool:
    if has_stop(line):
        return False
    first = following.split(None, 1)[0]
    runs_on = first[0].islower() and first.islower() and not pattern("address").fullmatch(following)
    return runs_on or line.endswith(",") or line.rsplit(None, 1)[-1] in words("linking")


def _may_be_heading(line: str, following: str) -> bool:
    return is_title_case(line) or _starts_sentence(following)


def _starts_sentence(line: str) -> bool:
    return line.split(None, 1)[0].lower() in words("sentence_openers") or bool(pattern("opener").match(line))


def join_broken_lines(pieces: list[Piece]) -> list[Piece]:
    """Make a space of each forced line break that falls in the middle of a sentence."""
    breaks = [index for index, piece in enumerate(pieces) if piece.text == "\n"]
    edges = [-1, *breaks, len(pieces)]
    lines = ["".join(piece.text for piece in pieces[start + 1 : end]) for start, end in pairwise(edges)]
    for number in wrapped_lines(lines) if breaks else ():
        is_spaced = lines[number].endswith(" ") or lines[number + 1].startswith(" ")
        pieces[breaks[number]] = pieces[breaks[number]]._replace(text="" if is_spaced else " ")
    return pieces
