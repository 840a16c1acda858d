"""What can trade places with what, and how a new order becomes moves."""

from collections.abc import Callable, Container, Iterator, Mapping, Sequence
from dataclasses import dataclass
from itertools import groupby

from framing.analysis.actors import Actor
from framing.analysis.article import Article
from framing.analysis.discourse import Discourse, stem_of
from framing.analysis.ties import Tie
from framing.document.edits import Move
from framing.document.model import BlockKind, Span
from framing.parse.tree import SUBJECTS, Sentence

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


def is_bound(sentence: Sentence, article: Article) -> bool:
    """Whether punctuation or markup joins it to the sentence before, so that no mend could part them."""
    if not sentence.index:
        return False
    before = article.sentences[sentence.index - 1]
    is_prose = before.block.kind is BlockKind.PARAGRAPH
    runs_on = before.text.endswith((":", ",", "?")) or (before.block is sentence.block and not _is_finished(before))
    # A quoted question has its answer next.
    runs_on = runs_on or any(token.text == "?" and token.quoted for token in before.tokens[-6:])
    signs_it = sentence.text.startswith(("—", "–", "―", "--")) or (is_prose and sentence.text.split()[0].islower())
    return (is_prose and runs_on) or signs_it or article.unsplittable.splits_at(sentence.span.start)


def leans_on_previous(sentence: Sentence, discourse: Discourse) -> bool:
    """Whether it belongs to the block of the sentence before it."""
    return points_back(sentence, discourse) or continues_turn(sentence, discourse.article)


def continues_turn(sentence: Sentence, article: Article) -> bool:
    """A quotation bears out what the sentence before it said of its speaker."""
    speaker = voice_of(sentence, article) if sentence.tokens[0].quoted and article.reports.main(sentence) else None
    return speaker is not None and speaker is voice_of(article.sentences[sentence.index - 1], article)


def voice_of(sentence: Sentence, article: Article) -> Actor | None:
    """Who speaks in it, or else whose act it tells of."""
    report = article.reports.main(sentence)
    return article.actor_of(report.speaker if report else sentence.root.child(*SUBJECTS))


def points_back(sentence: Sentence, discourse: Discourse, ignoring: Container[Tie] = ()) -> bool:
    """Whether its words or marks need the very sentence before it."""
    ties = discourse.readings[sentence].ties
    return any(tie.tight and tie not in ignoring for tie in ties) or needs_previous(sentence, discourse)


def needs_previous(sentence: Sentence, discourse: Discourse) -> bool:
    """Whether it needs that sentence for more than a word that could be mended."""
    article, reading = discourse.article, discourse.readings[sentence]
    if is_bound(sentence, article):
        return True
    before = article.sentences[sentence.index - 1]
    # "The standards", of which only that sentence has told.
    told = discourse.readings[before].stems if before in discourse.readings else {}
    if any(stem_of(noun) in told and discourse.spread[stem_of(noun)] == 2 for noun in reading.known):
        return True
    subject = reading.subject
    return subject in reading.known and subject is not None and subject.lemma in article.book.lists["definite.fleeting"]


def find_runs(article: Article, tied: Container[Sentence]) -> Iterator[Run]:
    """Runs of paragraphs first, then runs of sentences. A `tied` sentence stays right after the one before it."""
    blocks = [tuple(group) for _, group in groupby(article.sentences, key=lambda sentence: sentence.block)]
    places = {block: place for place, block in enumerate(article.document.blocks)}

    def is_joined(index: int) -> bool:
        sentences = article.sentences
        return 0 < index < len(sentences) and (sentences[index] in tied or is_bound(sentences[index], article))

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
