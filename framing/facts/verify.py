"""`verify`: whether a rewrite, whoever made it, kept the facts."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cache
from typing import Any

from framing.analysis.article import Article
from framing.facts.alignment import align
from framing.facts.compare import compare
from framing.facts.context import Context, index_of
from framing.facts.details import check_trades_between
from framing.facts.findings import Excerpt, Finding
from framing.facts.pairing import Side, cite
from framing.facts.terms import Line, read_line
from framing.facts.vocabulary import vocabulary_of
from framing.parse.reader import SpanSet
from framing.version import RESULT_FORMAT


@dataclass(frozen=True)
class Verdict:
    # Those that fail come first, each part in the order of the text.
    findings: list[Finding]
    signature: str

    @property
    def preserved(self) -> bool:
        return not any(finding.fails for finding in self.findings)

    def to_dict(self) -> dict[str, Any]:
        return {
            "format_version": RESULT_FORMAT,
            "preserved": self.preserved,
            "findings": [finding.to_dict() for finding in self.findings],
            "signature": self.signature,
        }


def verify_rewrite(original: Article, rewrite: Article, signature: str) -> Verdict:
    vocabulary = vocabulary_of(original.book)
    (before, old_context), (after, new_context) = _read(original), _read(rewrite)
    findings: list[Finding] = []
    pairings = []
    for old, new in align(before, after, vocabulary):
        if old and new:
            pairings.append(compare(Side(old, old_context), Side(new, new_context), vocabulary))
        else:
            findings += _whole_sentences(old, new)
    check_trades_between(pairings)
    findings += (finding for pairing in pairings for finding in pairing.findings)
    return Verdict(
        sorted(dict.fromkeys(findings), key=lambda finding: (not finding.fails, _position(finding))), signature
    )


def _read(article: Article) -> tuple[list[Line], Context]:
    quotations = SpanSet(article.quotations)
    lines = [read_line(sentence, vocabulary_of(article.book), quotations) for sentence in article.sentences]
    return [line for line in lines if line.terms], Context(article, cache(lambda: index_of(lines)))


def _whole_sentences(lost: Sequence[Line], added: Sequence[Line]) -> Iterator[Finding]:
    for line in lost:
        message = f"the sentence {cite(line.text)} was dropped"
        yield Finding("sentence", "lost", True, message, Excerpt(line.text, *line.span), None)
    for line in added:
        message = f"the sentence {cite(line.text)} was added"
        yield Finding("sentence", "added", True, message, None, Excerpt(line.text, *line.span))


def _position(finding: Finding) -> int:
    excerpt = finding.original or finding.rewrite
    return excerpt.start if excerpt else 0
