"""What can trade places with what, and how a new order becomes moves."""

from collections.abc import Callable, Container, Iterator, Mapping, Sequence
from dataclasses import dataclass
from itertools import groupby

from framing.analysis.article import Article
from framing.document.edits import Move
from framing.document.model import BlockKind, Span
from framing.parse.reader import SpanSet
from framing.parse.tree import Sentence

# Sentences that move as one.
Passage = tuple[Sentence, ...]
_CLOSERS = "\"”’')]"


@dataclass(frozen=True)
class Run:
    """Neighbouring passages that may be put in any order: paragraphs of one section, or sentences of one paragraph."""

    passages: list[Passage]
    of_paragraphs: bool

    def sentences(self, order: Sequence[int]) -> list[Sentence]:
        return [sentence for index in order for sentence in self.passages[index]]

    def moves(self, order: Sequence[int], reasons: Mapping[int, str], otherwise: str) -> tuple[Move, ...]:
        """Passages that stay together make one move. `reasons` are those of the passages moved on purpose."""
        stretches: list[list[int]] = []
        for index in order:
            if stretches and stretches[-1][-1] == index - 1:
                stretches[-1].append(index)
            else:
                stretches.append([index])
        spans = [span_of_passages([self.passages[index] for index in stretch]) for stretch in stretches]
        return tuple(
            Move(span, slot, next((reasons[index] for index in stretch if index in reasons), otherwise))
            for stretch, span, slot in zip(stretches, spans, sorted(spans), strict=True)
            if span != slot
        )


def span_of_passages(passages: Sequence[Passage]) -> Span:
    return Span(passages[0][0].span.start, passages[-1][-1].span.end)


def find_runs(article: Article, tied: Container[Sentence]) -> Iterator[Run]:
    """Runs of paragraphs first, then runs of sentences. A `tied` sentence stays right after the one before it."""
    unsplittable = SpanSet((*article.document.inline, *article.document.protected, *article.quotations))
    blocks = [tuple(group) for _, group in groupby(article.sentences, key=lambda sentence: sentence.block)]
    places = {block: place for place, block in enumerate(article.document.blocks)}

    def is_joined(index: int) -> bool:
        if not 0 < index < len(article.sentences):
            return False
        before, sentence = article.sentences[index - 1 : index + 1]
        runs_on = before.text.endswith((":", ",", "?")) or (before.block is sentence.block and not _is_finished(before))
        signs_it = sentence.text.startswith(("—", "–", "―", "--"))
        return runs_on or signs_it or sentence in tied or unsplittable.splits_at(sentence.span.start)

    paragraphs = [block for block in blocks if block[0].block.kind is BlockKind.PARAGRAPH]
    # The paragraphs of one run have no other block between them.
    sections = groupby(enumerate(paragraphs), key=lambda p: (p[1][0].block.section, places[p[1][0].block] - p[0]))
    for _, section in sections:
        yield from _run(_without_credits([paragraph for _, paragraph in section]), is_joined, of_paragraphs=True)
    for paragraph in paragraphs:
        yield from _run([(sentence,) for sentence in paragraph], is_joined, of_paragraphs=False)


def _without_credits(paragraphs: list[Passage]) -> list[Passage]:
    """Captions and credits that close a text stay at its close."""
    while (
        len(paragraphs) > 1
        and not any(token.is_verb for token in paragraphs[-1][-1].tokens if not token.quoted)
        and not paragraphs[-1][-1].tokens[-1].quoted
    ):
        paragraphs.pop()
    return paragraphs


def _run(units: list[Passage], is_joined: Callable[[int], bool], of_paragraphs: bool) -> Iterator[Run]:
    passages: list[list[Sentence]] = []
    for unit in units:
        if passages and is_joined(unit[0].index):
            passages[-1] += unit
        else:
            passages.append(list(unit))
    # What is joined to text outside the run stays, as does a closing question or an ending with no full stop.
    last = passages[-1][-1]
    if is_joined(last.index + 1) or not _is_finished(last) or last.text.endswith("?"):
        passages.pop()
    if passages and is_joined(passages[0][0].index):
        passages.pop(0)
    if len(passages) > 1:
        yield Run([tuple(passage) for passage in passages], of_paragraphs)


def _is_finished(sentence: Sentence) -> bool:
    text = sentence.text
    unclosed = text.count("“") > text.count("”") or text.count("(") > text.count(")")
    ends = text.rstrip(_CLOSERS).endswith((".", "!", "?")) or (text.endswith(('"', "”")) and len(sentence.tokens) > 8)
    return (ends and (not unclosed or sentence.span.end < sentence.block.span.end)) or text.endswith("]")
